/* Where a game's seed comes from, and today's date. */
#ifndef PLAY_SEED_H
#define PLAY_SEED_H

#include <stdint.h>

#include "cli/command.h"
#include "games/calendar.h"

struct games_date utc_today(void);

/* A seed that is short enough to pass on to a friend, from the system's entropy. */
uint64_t fresh_seed(void);

/* The seed that --seed or --daily asks for, if either does. */
bool chosen_seed(const struct arguments *arguments, uint64_t *seed);

#endif
