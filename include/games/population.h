/* Projecting a population from its rates of birth, death and migration, in whole numbers. */
#ifndef GAMES_POPULATION_H
#define GAMES_POPULATION_H

#include <stdint.h>

#include "games/calendar.h"
#include "games/number.h"
#include "games/status.h"

#ifdef __cplusplus
extern "C" {
#endif

#define GAMES_YEAR_SECONDS INT64_C(31557600) /* 365.25 days */

enum { GAMES_SHORTEST_YEAR_DAYS = 360, GAMES_LONGEST_YEAR_DAYS = 366 };

/* A projection reaches at most this many years either way. */
#define GAMES_PROJECTION_YEARS INT64_C(200000)

struct games_baseline {
    int64_t population;
    struct games_fraction births, deaths, migration; /* events a second */
};

enum games_model {
    GAMES_MODEL_LINEAR,  /* the rates never change */
    GAMES_MODEL_COMPOUND /* the rates per head never change, and are applied year on year */
};

/* Backwards in time the counts are negative, so the population is always the start plus them. */
struct games_projection {
    int64_t population, births, deaths, net_migration;
};

/* It remembers the years that it has worked out, so that a run of projections is quick. */
struct games_projector;

/* Only migration may be negative, and the compound model needs a population of at least 1. */
enum games_status games_projector_new(const struct games_baseline *baseline, enum games_model model,
                                      struct games_projector **projector);

/* The same with a year of another length, within the limits above. */
enum games_status games_projector_new_with_year(const struct games_baseline *baseline,
                                                enum games_model model, int64_t year_seconds,
                                                struct games_projector **projector);
void games_projector_free(struct games_projector *projector);

/*
 * Projects `seconds` on from the baseline, or back if they are negative. Fails with GAMES_INVALID
 * if that is out of reach, GAMES_BELOW_ZERO or GAMES_OVERFLOW. After the last two, `when` (unless
 * it is NULL) has the second at which the projection breaks down. Compound rates that leave nobody
 * after one year would need an endless past population, which is an overflow.
 */
enum games_status games_project(struct games_projector *projector, int64_t seconds,
                                struct games_projection *projection, int64_t *when);

/*
 * Finds the earliest day, counted from the baseline and perhaps negative, at whose start a growing
 * population is at least a figure, or a shrinking one at most. Fails with GAMES_NEVER_REACHED.
 */
enum games_status games_project_reach(struct games_projector *projector, int64_t population,
                                      int64_t *day);

#ifdef __cplusplus
}
#endif

#endif
