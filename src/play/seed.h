/* Where a game's seed comes from. */
#ifndef PLAY_SEED_H
#define PLAY_SEED_H

#include "cli/command.h"
#include "games/calendar.h"

/* The day of a daily game: what --date says, or the local date. */
bool read_daily_date(const struct arguments *arguments, struct games_date *date,
                     struct fault *fault);

/* A seed that is short enough to pass on to a friend, from the system's entropy. */
uint64_t fresh_seed(void);

/* Gives the seed that --seed, --daily or a daily game's date asks for. False if none does. */
bool chosen_seed(const struct arguments *arguments, uint64_t *seed);

#endif
