/* Sheets of numbers puzzles in a chosen shape, on which no puzzle comes twice. */
#ifndef GAMES_SHEET_H
#define GAMES_SHEET_H

#include "games/rounds.h"

#ifdef __cplusplus
extern "C" {
#endif

/*
 * A shape is given by any of `size`, `max_number` and `max_target`, or by the level of a starter or
 * a child. Its targets run from 1, and are never a tile. Without one the puzzles are the game's
 * own. Unless `max_target` asks for them, no target is too large for its tiles to reach.
 */
struct games_sheet_rules {
    enum games_rounds_kind kind; /* television or 24, which takes no shape and no technique */
    enum games_level level;
    bool is_rising; /* from easy to expert, in place of a level */
    bool solvable;  /* as they all are with a level or a technique */
    enum games_technique technique;

    /* Each is 0 for the level's own, or failing that the television's */
    int size;
    int64_t max_number, max_target;

    /* Of the television's tiles, how many are large in each puzzle. The list repeats. */
    const int *large;
    size_t large_count; /* 0 for what suits the size or the technique */
};

struct games_sheet_result {
    size_t count;                      /* how many puzzles were found */
    enum games_level easiest, hardest; /* on a rising sheet, as a shape may lack some levels */
};

/*
 * Deals `count` puzzles. Fails with GAMES_TOO_RARE if they run out, seem set to, or are too slow to
 * find, GAMES_TOO_MANY_TILES if a level or technique is wanted of more than
 * GAMES_MAX_LISTED_TILES, GAMES_TOO_FEW_TILES if there are more large tiles than tiles,
 * GAMES_OVERFLOW if the solver would, GAMES_INVALID or GAMES_NO_MEMORY.
 */
enum games_status games_sheet_deal(const struct games_sheet_rules *rules, uint64_t seed,
                                   struct games_puzzle *puzzles, size_t count,
                                   struct games_sheet_result *result);

/* Whether the starter level could have dealt a puzzle. */
bool games_puzzle_is_starter(const struct games_puzzle *puzzle);

#ifdef __cplusplus
}
#endif

#endif
