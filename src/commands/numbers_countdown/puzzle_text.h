/* Reading puzzles and lists of tiles as people write them, and saying what is wrong with them. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_PUZZLE_TEXT_H
#define COMMANDS_NUMBERS_COUNTDOWN_PUZZLE_TEXT_H

#include "cli/report.h"
#include "games/solver.h"

/*
 * Reads "312 75 4 2", "75, 4, 2 : 312" and the like from some words. If the puzzle has a target or
 * tiles already, the words must give only the rest. `seems_backwards`, unless NULL, is set if the
 * target seems to have been put last, with nothing to mark it.
 */
bool read_puzzle(const char *const *words, int count, struct games_puzzle *puzzle,
                 bool *seems_backwards, struct fault *fault);

/* Warns of that on stderr. `file` may be NULL, and `line` may be NO_LINE. */
void warn_target_is_first(const char *file, int64_t line, const struct games_puzzle *puzzle);

/* The puzzle that was meant, if the target was put last. */
struct games_puzzle with_last_as_target(struct games_puzzle puzzle);

/* Whether a number is a card, or a tile from the show. */
bool is_usual_tile(int64_t number);

/* Adds the tiles in the value of --tiles, in which every comma separates. */
bool read_tiles_option(const char *list, struct games_puzzle *puzzle, struct fault *fault);

/* Says why the solver refused a puzzle, and returns false. */
bool describe_refusal(enum games_status status, const struct games_puzzle *puzzle,
                      struct fault *fault);

/* Whether the solver would take a puzzle of whole steps. */
bool check_puzzle(const struct games_puzzle *puzzle, struct fault *fault);

#endif
