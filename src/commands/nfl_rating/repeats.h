/* Finding the rows that other rows already count. */
#ifndef COMMANDS_NFL_RATING_REPEATS_H
#define COMMANDS_NFL_RATING_REPEATS_H

#include "commands/nfl_rating/ledger.h"

/* Marks each "2TM" row as a summary if the rows for its teams are there, and add up to it. */
void mark_repeats(struct ledger *ledger);

#endif
