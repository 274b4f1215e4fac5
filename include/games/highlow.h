/* Finding a number from answers of "higher" and "lower", of which one may be a lie. */
#ifndef GAMES_HIGHLOW_H
#define GAMES_HIGHLOW_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "games/random.h"

#ifdef __cplusplus
extern "C" {
#endif

enum games_highlow_answer { GAMES_HIGHLOW_HIGHER, GAMES_HIGHLOW_LOWER, GAMES_HIGHLOW_YES };

enum games_highlow_strategy { GAMES_HIGHLOW_BINARY, GAMES_HIGHLOW_LINEAR, GAMES_HIGHLOW_RANDOM };

enum { GAMES_HIGHLOW_MAX_RUNS = 4, GAMES_HIGHLOW_MAX_CLUES = 4 };

/* Numbers that are still possible, provided that `lies` of the answers were false. */
struct games_highlow_run {
    int64_t first, last;
    int lies;
};

struct games_highlow_clue {
    uint64_t turn; /* from 1 */
    int64_t guess;
    enum games_highlow_answer answer;
};

enum games_highlow_answer games_highlow_truth(int64_t secret, int64_t guess);

/* The most guesses that the binary strategy needs without a lie: floor(log2(n)) + 1. */
int games_highlow_most_guesses(int64_t min, int64_t max);

/* What the answers so far reveal. */
struct games_highlow;

/* Needs min <= max, and 0 or 1 lies. NULL if it does not get them, or if memory is short. */
struct games_highlow *games_highlow_new(int64_t min, int64_t max, int lies);
void games_highlow_free(struct games_highlow *search);

/* Takes in an answer. A guess that is denied is never the number, even if the answer is a lie. */
void games_highlow_record(struct games_highlow *search, int64_t guess,
                          enum games_highlow_answer answer);

/* Lists the possible numbers in rising order. Returns the count of runs: 0 if answers conflict. */
size_t games_highlow_runs(const struct games_highlow *search,
                          struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS]);

/*
 * Lists the answers that bound the search, in the order given, and returns their count. They
 * include the lie if there was one, and when no number is left they are the ones that conflict.
 */
size_t games_highlow_clues(const struct games_highlow *search,
                           struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES]);

/* The next guess. Needs a number to be left. Only the random strategy uses `random`. */
int64_t games_highlow_guess(const struct games_highlow *search,
                            enum games_highlow_strategy strategy, struct games_random *random);

#ifdef __cplusplus
}
#endif

#endif
