/* How the library reports failure. New statuses are only ever added at the end. */
#ifndef GAMES_STATUS_H
#define GAMES_STATUS_H

#ifdef __cplusplus
extern "C" {
#endif

enum games_status {
    GAMES_OK,
    GAMES_NO_MEMORY,
    GAMES_INVALID, /* an argument is outside what the function documents */
    GAMES_STOPPED, /* the caller's progress callback asked to stop */
    GAMES_OVERFLOW,
    GAMES_DIVISION_BY_ZERO,

    /* Reading names, numbers and expressions */
    GAMES_UNKNOWN_NAME,
    GAMES_AMBIGUOUS_NAME,
    GAMES_NOT_A_NUMBER,
    GAMES_UNKNOWN_SYMBOL,
    GAMES_EXPECTED_NUMBER,
    GAMES_EXPECTED_OPERATOR,
    GAMES_MISSING_OPERAND,
    GAMES_UNCLOSED_BRACKET,
    GAMES_UNOPENED_BRACKET,
    GAMES_TOO_DEEP,
    GAMES_TOO_LONG,

    /* The numbers games */
    GAMES_NO_SUCH_TILE,
    GAMES_TILE_USED_UP,
    GAMES_TOO_FEW_TILES,
    GAMES_TOO_MANY_TILES,
    GAMES_STEP_NOT_POSITIVE,
    GAMES_STEP_NOT_WHOLE,

    /* Passing figures */
    GAMES_NO_ATTEMPTS,
    GAMES_NEGATIVE_COUNT,
    GAMES_TOO_MANY_COMPLETIONS,
    GAMES_TOO_MANY_TOUCHDOWNS,
    GAMES_TOO_MANY_INTERCEPTIONS,

    /* Projections */
    GAMES_BELOW_ZERO,
    GAMES_NEVER_REACHED,

    /* Written answers */
    GAMES_WRONG_RESULT,
    GAMES_AMBIGUOUS_PRODUCT,
    GAMES_NO_BRACKETS,
    GAMES_MIXED_NUMBER,
    GAMES_TOO_MANY_READINGS,

    /* Dealing */
    GAMES_TOO_RARE
};

/* A short English phrase for a status. Never NULL. */
const char *games_status_text(enum games_status status);

#ifdef __cplusplus
}
#endif

#endif
