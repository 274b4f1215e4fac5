/* The two ways to play a game. Both feed it the same moves. */
#ifndef PLAY_FRONT_ENDS_H
#define PLAY_FRONT_ENDS_H

#include "cli/command.h"

/* Moves come as lines: from the operands, a pipe, or a person at a prompt. */
void play_in_lines(const struct arguments *arguments, struct report *report);

/* Keys become moves, and the game is drawn. */
void play_on_screen(const struct arguments *arguments, struct report *report);

#endif
