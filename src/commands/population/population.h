/* A baseline and a model, ready to be projected and shown. */
#ifndef COMMANDS_POPULATION_POPULATION_H
#define COMMANDS_POPULATION_POPULATION_H

#include "cli/command.h"
#include "commands/population/moments.h"
#include "commands/population/rates.h"
#include "games/population.h"

enum population_option {
    PRESET,
    START,
    FROM,
    BIRTH,
    DEATH,
    MIGRATION,
    MODEL,
    QUIET,
    TABLE,
    EVERY,
    CSV,
    CHART,
    REACH
};

enum { FLOWS = 3 }; /* births, deaths and migration, in the order of their options */

struct scenario {
    const struct setting *settings;
    struct report *report;
    int64_t start;
    struct moment from;
    struct rate rates[FLOWS];
    struct phrase source; /* where the figures came from */
    struct games_projector *projector;
    bool csv_started;
};

/* Projects to a moment that is known to be in range. */
struct games_projection projection_at(const struct scenario *scenario, int64_t seconds);

void show_projection(const struct scenario *scenario, struct moment target);
void show_table(struct scenario *scenario, struct moment target);
void show_chart(const struct scenario *scenario, struct moment target);

#endif
