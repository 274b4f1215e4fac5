/* Reading puzzles and lists of tiles as people write them. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_PUZZLE_TEXT_H
#define COMMANDS_NUMBERS_COUNTDOWN_PUZZLE_TEXT_H

#include "cli/report.h"
#include "games/solver.h"

/*
 * Reads "312 75 4 2", "75, 4, 2 : 312", "R1: 75, 4, 2. Target: 312." or "75 - 4 - 2 - 312" from
 * some words, each of which is one number if it can be. A target or tiles that the puzzle has
 * already are not read again.
 */
bool read_puzzle(const char *const *words, int count, struct games_puzzle *puzzle,
                 struct fault *fault);

/* The same, and says whether the target seems to have been put last. */
bool read_puzzle_to_solve(const char *const *words, int count, struct games_puzzle *puzzle,
                          bool *seems_backwards, struct fault *fault);

/* Says so on stderr. There may be no file, or NO_LINE. */
void warn_target_is_first(const char *file, int64_t line, const struct games_puzzle *puzzle);

/* What such a list was meant to be. */
struct games_puzzle with_last_as_target(struct games_puzzle puzzle);

/* Whether a number is a card, or a tile from the show. */
bool is_usual_tile(int64_t number);

/* Reads the value of --tiles, in which every comma separates. */
bool read_tiles_option(const char *list, struct games_puzzle *puzzle, struct fault *fault);

/* Says why the solver refused a puzzle, and returns false. */
bool describe_refusal(enum games_status status, const struct games_puzzle *puzzle,
                      struct fault *fault);

/* Whether the solver would take a puzzle of whole steps. */
bool check_puzzle(const struct games_puzzle *puzzle, struct fault *fault);

#endif
