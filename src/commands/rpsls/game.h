/* A game of rpsls in play, as its screen needs to see it. */
#ifndef COMMANDS_RPSLS_GAME_H
#define COMMANDS_RPSLS_GAME_H

#include "commands/rpsls/rpsls.h"

enum { RESULT_KINDS = 3 }; /* of `enum games_rpsls_result` */

/* How each result is shown. "Computer" is the second seat, whoever sits in it. */
struct result_look {
    const char *winner;     /* in JSON */
    const char *noun;       /* for the player */
    const char *remainders; /* of (computer - player) mod 5, for --explain */
    char mark;
    enum style style;
    enum contest contest;
};

extern const struct result_look rpsls_results[RESULT_KINDS];

struct rpsls {
    bool classic;
    int64_t best_of; /* 0 to play on until the player leaves */
    struct games_rpsls_match *match;
    const struct games_rpsls_score *score; /* of that match */
    int64_t tally[RESULT_KINDS];           /* of all matches */
    int waiting_move;                      /* the player's, or NO_MOVE between rounds */

    int bot_kind;
    struct games_rpsls_bot *bot; /* NULL if a second person plays */
    int *fixed_moves;            /* which overrule the bot */
    size_t fixed_count;
    struct games_random random;
    struct games_rpsls_bet bet; /* the computer's latest */
    struct games_rpsls_reason reason;

    int rung; /* from 1, or 0 off the ladder */
    int first_rung;
    int ladder[GAMES_RPSLS_RUNGS]; /* the kinds of bot */
};

/* game.c */

struct turn rpsls_turn(const void *state);
bool rpsls_rung_is_decided(const struct rpsls *game);
bool rpsls_rung_is_won(const struct rpsls *game);
bool rpsls_can_retry_rung(const struct rpsls *game);
bool rpsls_can_judge_habits(const struct rpsls *game);

/* Adds a line for each of the player's strongest habits. */
void rpsls_add_habits(const struct rpsls *game, struct text *lines);

/* "rock beats lizard, scissors" */
struct phrase rpsls_what_it_beats(int move, bool classic);

/* "Spock vaporizes rock" */
struct phrase rpsls_verdict(struct games_rpsls_round round);

/* A bot's name and habit, in two sentences. */
struct phrase rpsls_describe_bot(int kind);

/* screen.c */

void rpsls_draw(const void *state, struct view *view);

#endif
