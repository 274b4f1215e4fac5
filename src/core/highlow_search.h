/* What the game of higher or lower needs of the search, beyond what is public. */
#ifndef CORE_HIGHLOW_SEARCH_H
#define CORE_HIGHLOW_SEARCH_H

#include "games/highlow.h"

/* How many numbers an answer to a guess would leave possible. */
uint64_t games_highlow_left_after(const struct games_highlow *search, int64_t guess,
                                  enum games_highlow_answer answer);

/* The one clue that recording this answer may discard. Keep it, to take the answer back. */
struct games_highlow_clue games_highlow_spare_clue(const struct games_highlow *search,
                                                   enum games_highlow_answer answer);

/* Takes back the latest answer, given the spare clue from just before it was recorded. */
void games_highlow_take_back(struct games_highlow *search, enum games_highlow_answer answer,
                             struct games_highlow_clue spare);

#endif
