/* A game of Target Clear in progress. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_TARGET_CLEAR_H
#define COMMANDS_NUMBERS_COUNTDOWN_TARGET_CLEAR_H

#include "commands/numbers_countdown/expressions.h"
#include "commands/numbers_countdown/numbers_countdown.h"
#include "games/target_clear.h"

struct target_clear {
    struct games_target_clear *core;
    struct games_solver *solver;
    struct games_notation notation;
    bool strict;
    bool hinted; /* this turn */
    int64_t turns;
    int last_hits;
    struct phrase last_turn; /* what happened */
    int64_t largest_target;
};

void target_clear_draw(const void *state, struct view *view);

#endif
