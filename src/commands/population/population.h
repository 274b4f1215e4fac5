/* What the files of the population command share. */
#ifndef COMMANDS_POPULATION_POPULATION_H
#define COMMANDS_POPULATION_POPULATION_H

#include "cli/command.h"
#include "commands/population/quantities.h"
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
    YEAR_DAYS,
    QUIET,
    TABLE,
    EVERY,
    CSV,
    CHART,
    REACH
};

enum preset { US_2014, US_2025, WORLD_2025 };
extern const char *const preset_names[];

/* A year or a date. */
struct moment {
    struct games_date date;
    bool is_bare_year; /* then the date is its 1 January */
};

/* A baseline as it is written. A figure that was not given is NULL. */
struct figures {
    const char *start, *from, *rates[FLOWS], *growth;
};
enum { BASELINE_FIGURES = 2 + FLOWS }; /* growth stands in for all three rates */

/* A baseline and a model, ready to be projected. */
struct scenario {
    const struct setting *settings;
    struct report *report;
    struct figures own;                      /* the user's, which overrule the preset's */
    struct phrase answers[BASELINE_FIGURES]; /* the text of those, if they were asked for */

    int64_t start, year_seconds;
    struct moment from;
    struct rate rates[FLOWS];
    enum games_model model;
    struct games_projector *projector;

    bool csv_started, idle_year_noted; /* each happens once, however many targets there are */
};

/* What a projection is asked for. */
struct target {
    struct moment moment;
    int64_t seconds;   /* since the baseline */
    bool is_part_year; /* it lies inside a bare year, which is then the moment */
    struct span span;  /* as it was given, if it is a part year */
};

/* targets.c */

bool read_moment(const char *text, struct moment *moment, struct fault *fault);

/* Between two bare years, all years are as long. Otherwise the calendar counts the days. */
int64_t seconds_between(struct moment from, struct moment to, int64_t year_seconds);

struct moment days_after(struct moment from, int64_t days);

/* "2019" or "2019-07-04" */
struct phrase moment_text(struct moment moment);

/* "in 2019" or "on 2019-07-04" */
struct phrase moment_phrase(struct moment moment);

struct target target_at(const struct scenario *scenario, struct moment moment);

/* Reads a year, a date, or a span from the baseline such as "18 months". */
bool read_target(const struct scenario *scenario, const char *text, int64_t line,
                 struct target *target, struct fault *fault);

/* "2019", "2019-07-04" or "2015.50" */
struct phrase target_text(const struct scenario *scenario, struct target target);

/* "in 2019", "on 2019-07-04" or "after 18 months" */
struct phrase target_phrase(struct target target);

/* scenario.c */

/* Reads the options, and makes the projector. False after a usage error. */
bool scenario_open(struct scenario *scenario, const struct setting *settings,
                   struct report *report);

/* Asks a person for a whole baseline, and changes to it. False if they leave. */
bool ask_for_country(struct scenario *scenario);

/* How many of the BASELINE_FIGURES do not come from the preset. */
int count_own_figures(const struct scenario *scenario);

/* What a rate comes to among 1,000 people in a year. The start must be above 0. */
double per_thousand(const struct scenario *scenario, enum flow flow);

/* The projection for a time that is known to be in range. */
struct games_projection projection_at(const struct scenario *scenario, int64_t seconds);

/* chart.c */

void show_chart(const struct scenario *scenario, struct target target);

#endif
