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

/* NULL unless min <= max and `lies` is 0 or 1, or if memory is short. */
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

/*
 * The most guesses that best play needs, with 0 or 1 lies. Needs min <= max. With a lie and more
 * than about 2,000 numbers it is the longest game found in a limited search.
 */
int games_highlow_par(int64_t min, int64_t max, int lies);

struct games_highlow_rules {
    int64_t min, max;
    int lies;
    enum games_highlow_strategy strategy;
    enum games_highlow_host {
        GAMES_HIGHLOW_PERSON_ANSWERS,
        GAMES_HIGHLOW_SECRET_GIVEN, /* the game answers, for `secret` */
        GAMES_HIGHLOW_SECRET_DRAWN  /* the game answers, for a number of its own */
    } host;
    int64_t secret;
};

enum { GAMES_HIGHLOW_RECENT = 80 }; /* more than the binary strategy ever needs */

struct games_highlow_turn {
    struct games_highlow_clue clue;
    uint64_t left;    /* how many numbers were still possible after it */
    uint64_t halving; /* the most that the best guess could have left */
};

struct games_highlow_board {
    struct games_highlow_rules rules; /* with the secret, if it was drawn */
    const struct games_highlow *search;
    int64_t guess, guesses;
    bool awaits_answer, found, over;
    struct games_highlow_clue lie; /* once the number is found; its turn is 0 if there was none */
    int recent_count;
    struct games_highlow_turn recent[GAMES_HIGHLOW_RECENT]; /* latest first */
};

/* A whole game, in which guesses and answers alternate, whoever gives them. */
struct games_highlow_game;

/* NULL if the rules are out of range, or if memory is short. */
struct games_highlow_game *games_highlow_game_new(const struct games_highlow_rules *rules,
                                                  uint64_t seed);
void games_highlow_game_free(struct games_highlow_game *game);

const struct games_highlow_board *games_highlow_game_view(const struct games_highlow_game *game);

/* What the computer would guess, and what it would answer, which is false once if it may lie. */
int64_t games_highlow_game_choose_guess(struct games_highlow_game *game);
enum games_highlow_answer games_highlow_game_choose_answer(const struct games_highlow_game *game);

void games_highlow_game_guess(struct games_highlow_game *game, int64_t guess);
void games_highlow_game_answer(struct games_highlow_game *game, enum games_highlow_answer answer);

enum { GAMES_HIGHLOW_MOST_UNDONE = 65536 }; /* answers in a row */

/* Takes back the latest answer, so that its guess awaits another. False if there is none. */
bool games_highlow_game_undo(struct games_highlow_game *game);

#ifdef __cplusplus
}
#endif

#endif
