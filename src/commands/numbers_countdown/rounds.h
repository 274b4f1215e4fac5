/* The two games that are played in rounds: the television round, and 24. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_ROUNDS_H
#define COMMANDS_NUMBERS_COUNTDOWN_ROUNDS_H

#include "commands/numbers_countdown/expressions.h"
#include "commands/numbers_countdown/numbers_countdown.h"

struct rounds {
    bool television, solvable_only;
    int large;
    int64_t clock, round_count;
    struct games_notation notation;
    struct games_random random;
    struct games_solver *solver;

    int64_t round, score; /* round 0 is before the first deal */
    struct games_puzzle puzzle;
    struct games_solution best;
    bool answering, hinted;
    int last_points;
    struct phrase last_result;
};

/* "A best answer: 952 = ..." */
struct phrase rounds_best_answer(const struct rounds *game);

void rounds_draw(const void *state, struct view *view);

#endif
