/* What the parts of the population command share. */
#ifndef COMMANDS_POPULATION_POPULATION_H
#define COMMANDS_POPULATION_POPULATION_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/command.h"
#include "cli/report.h"
#include "commands/population/quantities.h"
#include "games/calendar.h"
#include "games/population.h"

enum { FURTHEST_YEAR = 99999 };

struct moment {
    struct games_date date;
    bool is_bare_year; /* then the date is its 1 January */
};

struct moment year_moment(int32_t year);

bool read_moment(const char *text, struct moment *moment, struct fault *fault);

/* Between two bare years, all years are as long. Otherwise the calendar counts the days. */
int64_t seconds_between(struct moment from, struct moment to, int64_t year_seconds);

struct moment days_after(struct moment from, int64_t days);

/* The same day of the year, so many years on. 29 February may become the 28th. */
struct moment years_after(struct moment from, int32_t years);

/* "2019" or "2019-07-04" */
struct phrase moment_text(struct moment moment);

/* "in 2019" or "on 2019-07-04" */
struct phrase moment_phrase(struct moment moment);

enum population_option {
    PRESET,
    START,
    FROM,
    BIRTH,
    DEATH,
    MIGRATION,
    GROWTH,
    MODEL,
    YEAR_DAYS,
    QUIET,
    TABLE,
    EVERY,
    CSV,
    CHART,
    REACH
};

enum preset_name { US_2014, US_2025, WORLD_2025 };
extern const char *const preset_names[];

enum { FLOWS = 3 }; /* births, deaths and migration, in the order of their options */

enum { BASELINE_FIGURES = 2 + FLOWS };

struct scenario {
    struct setting settings[MAX_OPTIONS]; /* the options, and any answers to the prompts */
    struct phrase answers[BASELINE_FIGURES];
    struct report *report;
    int64_t start, year_seconds;
    enum games_model model;
    struct moment from;
    struct rate rates[FLOWS];
    struct phrase source; /* where the figures came from */
    struct games_projector *projector;
    bool csv_started, year_noted;
};

/* What a projection is asked for. */
struct target {
    struct moment moment;
    int64_t seconds; /* since the baseline */

    /* For a span that ends part-way through a bare year, which is then the moment: */
    bool is_part_year;
    struct games_fraction months, days;
};

/* Reads the settings, and makes the projector. False after a usage error. */
bool set_up_scenario(struct scenario *scenario);

/* What a rate comes to among 1,000 people in a year. The start must be above 0. */
double per_thousand(const struct scenario *scenario, const struct rate *rate);

/* How many of the start, its date and the three rates do not come from the preset. */
int own_figures(const struct scenario *scenario);

/* Asks a person for a whole baseline, and sets it up. False if they leave. */
bool ask_for_country(struct scenario *scenario);

struct target target_at(const struct scenario *scenario, struct moment moment);

/* Reads a year, a date, or a span from the baseline such as "18 months". */
bool read_target(const struct scenario *scenario, const char *text, int64_t line,
                 struct target *target, struct fault *fault);

/* "2019", "2019-07-04" or "2015.50" */
struct phrase target_text(const struct scenario *scenario, struct target target);

/* "in 2019", "on 2019-07-04" or "after 18 months" */
struct phrase target_phrase(struct target target);

/* Projects to a moment that is known to be in range. */
struct games_projection projection_at(const struct scenario *scenario, int64_t seconds);

void show_projection(const struct scenario *scenario, struct target target);
void show_table(struct scenario *scenario, struct target target);
void show_chart(const struct scenario *scenario, struct target target);

#endif
