/* What every stage of nfl-rating shares: the request, a passer, its table, and a list of many. */
#ifndef COMMANDS_NFL_RATING_PASSER_H
#define COMMANDS_NFL_RATING_PASSER_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/report.h"
#include "games/rating.h"
#include "table/table_reader.h"

/* What a column can mean: the five figures, in the order of a stat line, and then the labels. */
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
    FIGURES = NAME
};

extern const char *const meaning_names[MEANINGS];

/* For sets of meanings. */
#define BIT(meaning) (1U << (meaning))

/* The labels that --by can name, in the order of their CSV columns. */
static const enum meaning total_labels[] = {NAME, TEAM, SEASON, SOURCE};

/* What the command line asks for. */
struct request {
    enum games_formula formula;
    const char *chosen[MEANINGS]; /* the column that --column gave each meaning, or NULL */
    int64_t table;                /* the one to read in each file, or 0 for all */
    unsigned by;                  /* the set of labels to total by, or 0 */
    bool relative, sort;
    int64_t top, min_attempts;
    int decimals;
    bool truncate, quiet, csv, markdown;
    int file_count;
};

/* Whether rows are to be added up, into totals or into the pools of --relative. */
static inline bool wants_sums(const struct request *request)
{
    return request->by != 0 || request->relative;
}

/* Whether the rows of the input are to be given back as CSV. */
static inline bool wants_csv_rows(const struct request *request)
{
    return request->csv && request->by == 0;
}

/* passer.c */

/* What a row's labels say that it is. Where two labels disagree, the greater role wins. */
enum role {
    ORDINARY_ROW,
    TOTAL_ROW,
    COMPARISON_ROW /* the opponents' figures, an average or a rank */
};

enum { NO_TABLE = -1, NO_COLUMN = -1, MOST_PLACES = 6 };

/* One row of a table, one stat line, or one total. */
struct passer {
    const char *labels[MEANINGS]; /* from NAME on; each is empty if unknown */
    const char *id;               /* a site's own, which tells namesakes apart; empty if unknown */
    const char *csv;              /* its row as CSV cells; NULL unless --csv wants a table's row */
    int64_t line;
    int64_t table;            /* its index in the list of tables, or NO_TABLE for a total */
    int64_t figures[FIGURES]; /* times 10 to the power of `places` */
    int places;               /* 0 unless the figures are projections */
    enum role role;
    bool has_figures, is_stat_line, is_rated;
    bool is_left_out; /* of totals and pools, so that each pass is counted once */
    struct games_fraction rating;
    const char *relative;                 /* as it is shown; empty if it has none */
    struct games_fraction relative_order; /* the same, for sorting */
    size_t place, next;                   /* where it starts and ends, if it came from a list */
};

struct passer passer_new(int64_t line);
struct passer passer_new_stat_line(int64_t line);

/* Returns the set of labels that are not empty. */
unsigned passer_labels(const struct passer *passer);

/* Returns the year in a label such as "2031*", "*2031" or "'31", or 0. */
int year_in(const char *label);
int passer_year(const struct passer *passer);

/* Returns the role that a label such as "Career" or "League Avg" states. */
enum role role_in(const char *label);

/* Returns the length of the name without its honours and id: 7 for "Ann Lee*+\LeeAn00". */
size_t passer_name_length(const struct passer *passer);

/* Whether the team is "2TM" or "TOT", which marks the sum of a season with several teams. */
bool passer_is_combined(const struct passer *passer);

int64_t power_of_ten(int places);

/* Returns what the figures have been multiplied by. */
int64_t passer_scale(const struct passer *passer);

/* Whether there are figures: with any attempts, or with at least so many whole ones. */
bool passer_has_passes(const struct passer *passer);
bool passer_has_attempts(const struct passer *passer, int64_t least);

/* Writes a figure as digits, or as nothing if there are no figures, and returns them. */
const char *passer_figure(const struct passer *passer, enum meaning figure,
                          char digits[GAMES_NUMBER_SIZE]);

struct games_passing passer_passing(const struct passer *passer);

/* False if the figures are impossible. A table's row with no figures or attempts stays unrated. */
bool passer_rate(struct passer *passer, enum games_formula formula, struct fault *fault);

/* passer_list.c */

/* A table of passing figures, or a file's stat lines. */
struct passing_table {
    const char *file; /* empty for standard input */
    int file_number;
    int64_t number;   /* what --table calls it, or 0 for stat lines */
    size_t first_row; /* its place among the rows that wait for the end of the input */
    bool is_on_page;
    char title[TITLE_SIZE];
    bool has_splits;        /* such as home and away, and then wins and losses */
    bool has_total_heading; /* a row such as "Season totals", with no figures of its own */
    bool has_ordinary_rows; /* with attempts */
    int columns[MEANINGS];
    char *csv_header;             /* cells, each with a comma after it; NULL without --csv */
    size_t *merged_places, width; /* where its columns go, under a header for several tables */
};

struct table_list {
    struct passing_table *list;
    size_t count, capacity;
};

/* Starts with only its tables set, and needs its bytes freed. */
struct passer_list {
    const struct table_list *tables;
    struct text bytes;
    size_t count;
};

void passer_list_add(struct passer_list *list, const struct passer *passer);

/*
 * Replaces a passer with the one at its `next`, so a walk through the list starts from {0}. False
 * after the last. The passer comes back unrated, and its strings last until the list grows.
 */
bool passer_list_next(const struct passer_list *list, struct passer *passer);

void passer_list_leave_out(struct passer_list *list, size_t place);

#endif
