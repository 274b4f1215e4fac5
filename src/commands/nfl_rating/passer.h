/* One passer's figures, from a stat line or a row of a table. */
#ifndef COMMANDS_NFL_RATING_PASSER_H
#define COMMANDS_NFL_RATING_PASSER_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/report.h"
#include "games/rating.h"

/* What a column can mean. The five figures come first, in the order of a stat line. */
enum meaning {
    COMPLETIONS,
    ATTEMPTS,
    YARDS,
    TOUCHDOWNS,
    INTERCEPTIONS,
    NAME,
    SEASON,
    WEEK,
    TEAM,
    OPPONENT,
    SOURCE, /* the file, which no column holds */
    MEANINGS,
    FIGURES = NAME,
    LABELS = MEANINGS - NAME
};

/* The meanings that --column can set. */
#define MEANING_NAMES "completions|attempts|yards|touchdowns|interceptions|name"

struct passer {
    const char *labels[LABELS]; /* the name, season and so on; empty if unknown */
    const char *id;             /* a site's own, which tells namesakes apart; empty if unknown */
    const char *csv;            /* its row as CSV cells; NULL unless --csv wants a table's row */
    int64_t line;
    int64_t table;            /* which of the input's tables it is from, counting from 1 */
    int64_t figures[FIGURES]; /* times 10 to the power of `places` */
    int places;               /* 0 unless the figures are projections */
    struct games_fraction rating, relative;
    bool has_figures, rated, has_relative;
    bool is_stat_line;
    bool is_summary; /* it adds up other rows, so a total must not count it */
};

struct passer passer_new(int64_t line);

static inline const char *label_of(const struct passer *passer, enum meaning meaning)
{
    return passer->labels[meaning - NAME];
}

/* The year that its season's label starts with, or 0. */
int passer_year(const struct passer *passer);

/* Whether it is the sum of a season with several teams: "2TM" or "TOT". */
bool passer_is_combined(const struct passer *passer);

/* What its figures have been multiplied by. */
int64_t passer_scale(const struct passer *passer);

/* A figure as digits, or nothing if it has none. */
void passer_figure(const struct passer *passer, int figure, char digits[GAMES_NUMBER_SIZE]);

struct games_passing passer_passing(const struct passer *passer);

/* Rates the figures, or says why they are impossible. Having no attempts leaves it unrated. */
bool passer_rate(struct passer *passer, enum games_formula formula, struct fault *fault);

#endif
