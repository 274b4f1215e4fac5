/* From a file to passers: its headers, their columns, its rows, and the lines outside any table. */
#ifndef COMMANDS_NFL_RATING_READ_H
#define COMMANDS_NFL_RATING_READ_H

#include "commands/nfl_rating/results.h"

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

/* Among headings of one meaning, the stronger is the one meant: "Y", "Yds", "Pass Yds". */
enum strength { VAGUE, PLAIN, SPECIFIC, MOST_SPECIFIC };

struct heading {
    int meaning;
    enum strength strength;
    enum section section;                    /* the one that it names, as "Rush" or "pass_yds" do */
    bool attempts_first, with_interceptions; /* in a shared cell, as "Att-Cmp-Int" */
    struct phrase key;                       /* its letters and digits, in lower case */
};

struct heading read_heading(const char *cell);

/* Returns the section that a cell in the row above a header names, such as "Rushing". */
enum section read_group(const char *cell);

/* Returns the length of a cell without the footnote marks at its end: "[a]", a dagger, `others`. */
size_t unmarked_length(const char *cell, const char *others);

/* Returns the column that --column means by a heading or a number, or NO_COLUMN. */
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

/* Whether a header has just the five figures, in the order of a stat line, after at most a name. */
bool heads_stat_lines(const struct row *header);

/* Whether a line heads, or is a row of, a table that gives each statistic a row of its own. */
bool holds_one_statistic(const char *line);

/* row.c */

enum { MAX_CANDIDATES = 4 };

struct candidates {
    int count;
    int columns[MAX_CANDIDATES]; /* likeliest first */
};

/* One way to read a table. Any column but a figure's may be NO_COLUMN. */
struct layout {
    int columns[MEANINGS];                  /* figures may share one, as in "23/28" or "23-28-1" */
    struct candidates candidates[MEANINGS]; /* a label comes from the first that a row fills */
    unsigned never_numbers; /* the labels whose columns may hold scores or row numbers instead */
    bool attempts_first;    /* in a shared cell */
    int sack_yards;         /* to add back to yards that are net of sacks */
    int first_name;         /* goes before the name, if the name is in two columns */
    int id;
    size_t width;
};

/* Starts with only its layout set. */
struct row_reader {
    struct layout layout;
    struct text name;   /* when it has to be put together */
    struct phrase year; /* of a "2TM" row, as the rows for its teams may leave it out */
    bool took_blank_for_zero;
};

enum row_content { HOLDS_NOTHING, HOLDS_STAT_LINE, HOLDS_PASSER };

/* Comments, notes and empty rows hold nothing. Nor does `groups`, the row above the header. */
enum row_content row_content(const struct layout *layout, const struct row *row,
                             const struct row *groups);

/* The labels point into the row's cells, which this tidies. */
void read_labels(struct row_reader *reader, const struct row *row, struct passer *passer);

/* Splits "23/28" or "23-28" into its halves. False if it is not of that form. */
bool split_pair(const char *text, struct phrase halves[2]);

/* False if they cannot be read. A row with none, such as "Did Not Play", is no fault. */
bool read_figures(struct row_reader *reader, const struct row *row, struct passer *passer,
                  struct fault *fault);

/* Returns what a passer's labels say that it is. `row` is NULL for a stat line. */
enum role stated_role(const struct row *row, const struct passer *passer);

/* Whether a row holds ranks or differences, where the others have figures. */
bool holds_ranks(const struct row *row, const struct passer *passer);

/* columns.c */

/* The start of a table. */
struct table_sample {
    struct row header;
    struct row groups; /* the row above the header, which may have no cells */
    struct row *rows;
    size_t count;
};

/* Starts as {0}. */
struct column_choice {
    struct layout layout;
    bool is_provisional; /* the table has figures of its own, but the rows had none to check */
    struct fault remark; /* for the user, if its `kind` is set */
};

/* False if a figure has no column, or may be in several and the rows do not show which. */
bool choose_columns(const struct table_sample *sample, const struct request *request,
                    struct column_choice *choice, struct fault *fault);

/* pasted.c */

enum { MOST_MERGED = 4 };

struct pasted {
    size_t count; /* of the first columns, which may be merged; 0 in any other table */
    struct phrase cells[MOST_MERGED]; /* their latest values */
};

/* Returns how many headings a browser may have left out, going by the row above the header. */
size_t mergeable_columns(const struct table_sample *sample);

/* Puts those back, going by how wide the rows are. */
struct pasted complete_header(struct table_sample *sample);
void complete_row(struct pasted *pasted, struct row *row, size_t width);

/* stat_lines.c */

bool read_figure(const char *text, int figure, struct passer *passer, struct fault *fault);

/* Starts as {0}, and needs its name freed. */
struct stat_line {
    struct passer passer;
    struct text name;
    int numbers; /* how many ended the words, whether or not that was the right count */
};

/* Reads "[NAME...] C A Y T I", where "C A" may be "C/A" or "C-A", or "C/A, Y YDS, T TD, I INT". */
bool read_stat_words(const char *const *words, int count, struct stat_line *line,
                     struct fault *fault);
bool read_stat_line(const char *text, struct stat_line *line, struct fault *fault);

/* A stat line or a single value is plain data, unless it ends a sentence or is in a list. */
enum likeness likeness_to_figures(const char *text);

enum { MAX_TITLE_LINES = 30 };

/* The lines outside any table. Starts with only its results set. */
struct loose_lines {
    struct results *results;
    bool past_titles; /* so a line that cannot be read is reported at once */
    struct held_fault {
        int64_t line;
        struct fault fault;
    } held[MAX_TITLE_LINES];
    int held_count;

    struct passer gathered; /* from values one a line; it has no figures once one is bad */
    int value_count;
};

void loose_lines_take(struct loose_lines *loose, const char *text, int64_t number);

/* Forgets the lines that could not be read, since a header has followed them. */
void loose_lines_were_titles(struct loose_lines *loose);

/* Reports whatever is held. No later line can be a title. */
void loose_lines_flush(struct loose_lines *loose);

/* read.c */

/* Reads a file in any of the formats that we know. */
void read_passers(struct input *input, struct results *results);

#endif
