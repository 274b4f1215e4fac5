/* Reading passers from a file in any of the formats that we know. */
#ifndef COMMANDS_NFL_RATING_FORMATS_H
#define COMMANDS_NFL_RATING_FORMATS_H

#include "base/input.h"
#include "commands/nfl_rating/board.h"

/* `chosen` holds, for each meaning, the column that --column gave it, or NULL. */
void read_any_format(struct input *input, const char *const *chosen, struct board *board);

#endif
