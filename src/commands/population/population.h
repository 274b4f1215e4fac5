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
    GROWTH,
    MODEL,
    QUIET,
    TABLE,
    EVERY,
    CSV,
    CHART,
    REACH
};

#define PRESET_NAMES "us-2014|us-2025|world-2025"

enum { FLOWS = 3 }; /* births, deaths and migration, in the order of their options */

enum { BASELINE_FIGURES = 2 + FLOWS };

struct scenario {
    struct setting settings[MAX_OPTIONS]; /* the options, and any answers to the prompts */
    struct phrase answers[BASELINE_FIGURES];
    struct report *report;
    int64_t start;
    enum games_model model;
    struct moment from;
    struct rate rates[FLOWS];
    struct phrase source; /* where the figures came from */
    struct games_projector *projector;
    bool csv_started;
};

/* Reads the settings, and makes the projector. False after a usage error. */
bool set_up_scenario(struct scenario *scenario);

/* How many of the start, its date and the three rates do not come from the preset. */
int own_figures(const struct scenario *scenario);

/* Asks a person for a whole baseline, and sets it up. False if they leave. */
bool ask_for_country(struct scenario *scenario);

/* Projects to a moment that is known to be in range. */
struct games_projection projection_at(const struct scenario *scenario, int64_t seconds);

void show_projection(const struct scenario *scenario, struct moment target);
void show_table(struct scenario *scenario, struct moment target);
void show_chart(const struct scenario *scenario, struct moment target);

#endif
