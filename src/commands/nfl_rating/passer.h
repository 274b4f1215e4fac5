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
    int64_t figures[FIGURES];
    struct games_fraction rating;
    bool has_figures, rated;
    bool is_stat_line;
    bool is_summary; /* it adds up other rows, so a total must not count it */
};

struct passer passer_new(int64_t line);

/* A copy that owns its text, in one block for `free`. */
struct passer *passer_copy(const struct passer *passer);

struct games_passing passer_passing(const struct passer *passer);

/* Rates the figures, or says why they are impossible. Having no attempts leaves it unrated. */
bool passer_rate(struct passer *passer, enum games_formula formula, struct fault *fault);

/* Reads a figure that someone typed. */
bool read_figure(const char *text, enum meaning meaning, int64_t *value, struct fault *fault);

/*
 * Reads "[NAME...] C A Y T I", where "C A" may be "C/A" or "C-A". `name` holds the passer's name.
 * `numbers` is set to how many numbers ended the words, whether or not that was the right count.
 */
bool read_stat_words(const char *const *words, int count, struct passer *passer, struct text *name,
                     int *numbers, struct fault *fault);
bool read_stat_line(const char *line, struct passer *passer, struct text *name, int *numbers,
                    struct fault *fault);

/* Splits "23/28" or "23-28" into its halves. False if it is not of that form. */
bool split_pair(const char *text, struct phrase halves[2]);

#endif
