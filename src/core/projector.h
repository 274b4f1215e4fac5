/* What the search for dates (population_dates.c) needs of the two models (population.c). */
#ifndef CORE_PROJECTOR_H
#define CORE_PROJECTOR_H

#include "games/population.h"

/* Projects to a time that is within reach. */
enum games_status games_projector_at(struct games_projector *projector, int64_t seconds,
                                     struct games_projection *result);

/* How many seconds are within reach, either way. */
int64_t games_projector_horizon(const struct games_projector *projector);

/* 1 if the population grows with time, -1 if it shrinks, and 0 if its rates cancel out. */
int games_projector_trend(const struct games_projector *projector);

#endif
