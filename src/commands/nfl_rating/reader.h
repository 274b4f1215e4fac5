/* Reads passers from input that may be a table, stat lines, or five values one a line. */
#ifndef COMMANDS_NFL_RATING_READER_H
#define COMMANDS_NFL_RATING_READER_H

#include "cli/input.h"
#include "commands/nfl_rating/board.h"

/* `chosen` holds, for each meaning, the column that --column gave it, or NULL. */
void read_passers(struct input *input, const char *const *chosen, struct board *board);

#endif
