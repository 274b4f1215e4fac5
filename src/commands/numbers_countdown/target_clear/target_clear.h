/* A game of Target Clear in progress. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_TARGET_CLEAR_H
#define COMMANDS_NUMBERS_COUNTDOWN_TARGET_CLEAR_H

#include "commands/numbers_countdown/numbers_countdown.h"
#include "commands/numbers_countdown/steps.h"
#include "games/target_clear.h"

struct target_clear {
    struct games_target_clear *core;
    const struct games_target_clear_board *board;
    const struct games_target_clear_progress *progress;
    struct games_ease *ease;
    struct games_notation notation;
    int64_t turn_limit; /* 0 for none */

    struct games_working working; /* this turn's */
    bool hinted;                  /* since the working last changed */
    int last_hits;
    struct phrase last_turn; /* what happened */
    struct phrase lesson;    /* after a loss: how the fatal target could have been made */
};

void target_clear_draw(const void *state, struct view *view);

#endif
