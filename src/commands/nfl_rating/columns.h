/* From a table's header to its columns, and from a row's cells to a passer. */
#ifndef COMMANDS_NFL_RATING_COLUMNS_H
#define COMMANDS_NFL_RATING_COLUMNS_H

#include "commands/nfl_rating/passer.h"
#include "table/row.h"

/* headings.c */

/* Which part of the game a column is about. */
enum section { NO_SECTION, PASSING, SACKS, NOT_PASSING };

/* Meanings that only a heading can have. */
enum {
    COMPLETIONS_AND_ATTEMPTS = MEANINGS,
    FIRST_NAME,
    LAST_NAME,
    PLAYER_ID,
    OWN_RATING,
    YARDS_PER_ATTEMPT,
    NET_YARDS_PER_ATTEMPT,
    SACK_YARDS,
    PLAYS,
    UNKNOWN_MEANING
};

struct heading {
    int meaning;
    int strength;         /* among headings of one meaning, the stronger is the one meant */
    enum section section; /* the one that it names, as "Rush" or "pass_yds" do */
    bool attempts_first, with_interceptions; /* in a shared cell, as "Att-Cmp-Int" */
    struct phrase key;                       /* its letters and digits, in lower case */
};

struct heading read_heading(const char *cell);

/* Whether a key is so short that it may well stand for something else. */
bool is_initial(const char *key);

/* The section that a cell in the row above the header names, such as "Rushing". */
enum section read_group(const char *cell);

/* The length of a cell without the footnote marks at its end: "[a]", a dagger, or `others`. */
size_t unmarked_length(const char *cell, const char *others);

/* The column that --column means by a heading or a number, or NO_COLUMN. */
int chosen_column(const struct row *header, const char *choice);

bool has_letter(const char *text);

/* What a row has, if it is taken as a header. */
struct header_survey {
    unsigned figures;
    int figure_count;
    bool names_other_section, has_splits;
    bool has_own_figures; /* a rating or Y/A, against which its columns can be checked */
};

struct header_survey survey_header(const struct row *row, const char *const *chosen);

/* These two are for the table reader. The context is the request. */
int count_headings(const struct row *row, const void *context);
int label_column(const struct row *header);

/* Whether the first heading is one that a box score gives its names: none, or "Mesa Passing". */
bool may_head_names(const struct row *header);

/* Whether a row is a header over again, but for columns that a script has added. */
bool repeats_header(const struct row *row, const struct row *header, const char *const *chosen);

/* columns.c */

enum { MAX_CANDIDATES = 4 };

struct candidates {
    int count;
    int columns[MAX_CANDIDATES]; /* likeliest first */
};

/* One way to read a table. */
struct layout {
    int columns[MEANINGS];            /* figures may share one, as in "23/28" or "23-28-1" */
    bool attempts_first;              /* in such a cell */
    int sack_yards;                   /* a column to add back to yards that are net of sacks */
    struct candidates labels[LABELS]; /* of which the first that is filled is used */
    unsigned may_be_scores;           /* the labels for which a number is no label */
    int first_name;                   /* goes before the name column, if the name is in two */
    int id;
    bool name_is_guessed; /* so the column may turn out to hold row numbers */
    size_t width;
};

/* All that a header tells. The rows below it have the last say. */
struct layouts {
    struct layout likeliest;
    struct candidates figures[FIGURES], sack_yards;
    int rating, average; /* the table's own rating and yards per attempt */
    bool average_may_be_rushing;
    bool may_be_net;     /* it has a reason for yards that are net of sacks, and none to add back */
    bool is_usually_net; /* it looks like a table of whole offences */
    bool doubtful;       /* if so, it is an error unless the rows settle it */
    struct fault doubt;
};

/* `groups` is the row above the header. False if a figure has no column at all. */
bool find_layouts(const struct row *header, const struct row *groups, const char *const *chosen,
                  struct layouts *layouts, struct fault *fault);

/* row.c */

/* Starts with only its layout set. */
struct row_reader {
    struct layout layout;
    struct text name;   /* when it has to be put together */
    struct phrase year; /* of a "2TM" row, as the rows for its teams may leave it out */
    bool took_blank_for_zero;
};

/* A cell, trimmed in place. Empty for NO_COLUMN, and past the end of the row. */
const char *cell_at(const struct row *row, int column);

/* Splits "23/28" or "23-28" into its halves. False if it is not of that form. */
bool split_pair(const char *text, struct phrase halves[2]);

/* The labels point into the row's cells, which this tidies. */
void read_labels(struct row_reader *reader, const struct row *row, struct passer *passer);

/* False if they cannot be read. A row with none, such as "Did Not Play", is no fault. */
bool read_figures(struct row_reader *reader, const struct row *row, struct passer *passer,
                  struct fault *fault);

/* check_columns.c */

struct column_check {
    struct layout layout;
    bool had_figures;    /* the rows had something to check against */
    bool confirmed;      /* they fit this layout, and no other as well */
    struct fault remark; /* for the user, if its `kind` is set */
    bool is_warning;
};

struct column_check check_columns(const struct layouts *layouts, const struct row *rows,
                                  size_t count, enum games_formula formula);

/* What a passer's labels say that it is. `row` is NULL for a stat line. */
enum wording row_wording(const struct row *row, const struct passer *passer);

/* pasted.c */

enum { MOST_MERGED = 4 };

struct pasted {
    size_t count; /* of the first columns, which may be merged; 0 in any other table */
    struct phrase cells[MOST_MERGED]; /* their latest values */
};

/* Whether the row above a header shows that a browser may have left some of its headings out. */
bool may_be_pasted(const struct row *header, const struct row *groups);

/* Puts those back, going by how wide the first rows are. */
struct pasted complete_header(struct row *header, const struct row *groups, const struct row *rows,
                              size_t count);
void complete_row(struct pasted *pasted, struct row *row, size_t width);

#endif
