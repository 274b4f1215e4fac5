/* What the parts of numbers-countdown share: its options, and the entry to each mode. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_NUMBERS_COUNTDOWN_H
#define COMMANDS_NUMBERS_COUNTDOWN_NUMBERS_COUNTDOWN_H

#include "games/countdown.h"
#include "play/game.h"

enum countdown_option {
    TRAINING,
    STRICT,
    LEVEL,
    MAX_NUMBER,
    MAX_TARGET,
    SAVE,
    LARGE,
    SOLVABLE,
    CLOCK,
    ROUNDS,
    USE_ALL,
    FRACTIONS,
    ALL,
    TARGET,
    TILES,
    RPN
};

extern const struct game target_clear_game, television_game, twenty_four_game;

void countdown_solve(const struct arguments *arguments, struct report *report);
void countdown_survey(const struct arguments *arguments, struct report *report);
void countdown_eval(const struct arguments *arguments, struct report *report);
void countdown_check(const struct arguments *arguments, struct report *report);

#endif
