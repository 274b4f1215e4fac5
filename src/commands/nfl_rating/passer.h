/* One passer's figures, the table that they came from, and a compact list for holding many. */
#ifndef COMMANDS_NFL_RATING_PASSER_H
#define COMMANDS_NFL_RATING_PASSER_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/report.h"
#include "games/rating.h"
#include "table/table_reader.h"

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

extern const char *const meaning_names[MEANINGS];

/* A set of meanings. */
#define BY(meaning) (1U << (meaning))

/* The labels that --by can name, in the order of their CSV columns. */
static const enum meaning total_labels[] = {NAME, TEAM, SEASON, SOURCE};

/* What the command line asks for. */
struct request {
    enum games_formula formula;
    const char *chosen[MEANINGS]; /* the column that --column gave each meaning, or NULL */
    int64_t table;                /* the one to read in each file, or 0 for all */
    unsigned by;                  /* the labels that totals are by, or 0 */
    bool relative, sort;
    int64_t top, min_attempts;
    int decimals;
    bool truncate, quiet, csv, markdown;
    int file_count;
};

/* What a row's labels say that it is. */
enum wording { SAYS_NOTHING, SAYS_TOTAL, SAYS_OTHERS /* the opponents', or an average */ };

enum { NO_TABLE = -1, NO_COLUMN = -1, MOST_PLACES = 6 };

struct passer {
    const char *labels[LABELS]; /* the name, season and so on; empty if unknown */
    const char *id;             /* a site's own, which tells namesakes apart; empty if unknown */
    const char *csv;            /* its row as CSV cells; NULL unless --csv wants a table's row */
    int64_t line;
    int64_t table;            /* its place in the list of tables, or NO_TABLE for a total */
    int64_t figures[FIGURES]; /* times 10 to the power of `places` */
    int places;               /* 0 unless the figures are projections */
    bool has_figures, is_stat_line, rated;
    enum wording wording;
    bool is_left_out; /* of totals and pools, so that each pass is counted once */
    struct games_fraction rating;
    const char *relative;                 /* as it is shown; empty if it has none */
    struct games_fraction relative_order; /* the same, for sorting */
};

struct passer passer_new(int64_t line);

static inline const char *label_of(const struct passer *passer, enum meaning meaning)
{
    return passer->labels[meaning - NAME];
}

/* The year in a label such as "2031*", "*2031" or "'31", or 0. */
int year_in(const char *label);
int passer_year(const struct passer *passer);

/* The length of its name without the honours and the id that Pro Football Reference adds. */
size_t passer_name_length(const struct passer *passer);

/* Whether it is the sum of a season with several teams: "2TM" or "TOT". */
bool passer_is_combined(const struct passer *passer);

enum wording read_wording(const char *label);

int64_t power_of_ten(int places);

/* What its figures have been multiplied by. */
int64_t passer_scale(const struct passer *passer);

/* A figure as digits, or nothing if it has none. */
void passer_figure(const struct passer *passer, int figure, char digits[GAMES_NUMBER_SIZE]);

struct games_passing passer_passing(const struct passer *passer);

/* Rates the figures, or says why they are impossible. Having no attempts leaves it unrated. */
bool passer_rate(struct passer *passer, enum games_formula formula, struct fault *fault);

/* A table of passing figures, or a file's stat lines. */
struct passing_table {
    const char *file; /* empty for standard input */
    int file_number;
    int64_t number, line; /* what --table calls it, which is 0 for stat lines; and its header's */
    bool is_on_page;
    char title[TITLE_SIZE];
    bool has_splits;        /* such as home and away, and then wins and losses */
    bool has_total_heading; /* a row such as "Season totals", with no figures of its own */
    bool has_plain_rows;    /* with attempts, and no word of being a total */
    int columns[MEANINGS];
    char *csv_header; /* cells, each with a comma after it; NULL without --csv */
};

struct table_list {
    struct passing_table *list;
    size_t count, capacity;
};

/* Passers that must wait for the end of the input. Starts with only its tables set. */
struct passer_list {
    const struct table_list *tables;
    struct text bytes;
    size_t count;
};

static inline const struct passing_table *table_of(const struct passer_list *list,
                                                   const struct passer *passer)
{
    return &list->tables->list[passer->table];
}

void passer_list_add(struct passer_list *list, const struct passer *passer);

/*
 * Reads the passer at a place, and moves the place on. The first is at 0, and it is false after
 * the last. The passer comes back unrated, and its text lasts until the list grows.
 */
bool passer_list_read(const struct passer_list *list, size_t *place, struct passer *passer);

void passer_list_leave_out(struct passer_list *list, size_t place);
void passer_list_free(struct passer_list *list);

#endif
