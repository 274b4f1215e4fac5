/* What the game of higher or lower needs of the search, beyond what is public. */
#ifndef CORE_HIGHLOW_SEARCH_H
#define CORE_HIGHLOW_SEARCH_H

#include "games/highlow.h"

/* How many numbers an answer to a guess would leave possible. */
uint64_t games_highlow_left_after(const struct games_highlow *search, int64_t guess,
                                  enum games_highlow_answer answer);

#endif
