/* What the files of the rpsls command share. */
#ifndef COMMANDS_RPSLS_RPSLS_H
#define COMMANDS_RPSLS_RPSLS_H

#include "games/rpsls.h"
#include "play/game.h"

enum rpsls_option { BEST_OF, CLASSIC, OPPONENT, COMPUTER, RUNG, BOT, PROGRAM, ROUNDS, CLOCK };
enum { NO_MOVE = -1, NO_BOT = -1 };

#define ABOUT_MOVES                                                                                \
    "A move is its name, its number, or enough of its name to tell it from the others. "           \
    "Ties count for neither side, and do not end a run of wins."

/* game.c */

extern const struct game rpsls_match_game, rpsls_ladder_game;

bool rpsls_read_move(const char *text, bool classic, int *move, struct fault *fault);

/* The core's number for a bot, or NO_BOT. */
int rpsls_bot_named(const char *name);

/* arena.c */

void rpsls_run_arena(const struct arguments *arguments, struct report *report);

#endif
