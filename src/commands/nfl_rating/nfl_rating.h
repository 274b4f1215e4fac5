/*
 * The way through nfl-rating. The table reader turns a file into rows of cells. read.c finds their
 * columns and makes passers of them, as stat_lines.c does of other lines. results.c rates them, has
 * them totalled if need be, and sends them to be printed.
 */
#ifndef COMMANDS_NFL_RATING_NFL_RATING_H
#define COMMANDS_NFL_RATING_NFL_RATING_H

#include "commands/nfl_rating/print.h"

/* results.c */

struct results {
    const struct request *request;
    struct report *report;
    struct printer printer;
    struct table_list tables;
    struct passer_list waiting, to_sort;
    int file_number;
    int64_t table, stat_lines; /* their places among the tables, for the file under way */
    int64_t arrivals;          /* rows offered, good or bad */
};

void results_open(struct results *results, const struct request *request, struct report *report);

/* The report names the file. */
void results_start_file(struct results *results);

/* Announces the table whose rows come next. Its file is filled in here, and its header copied. */
void results_start_table(struct results *results, struct passing_table table,
                         const char *csv_header);

/* Rates a passer, and reports it if the figures are impossible. */
void results_add(struct results *results, struct passer *passer);

/* Reports a row that cannot be rated. --csv still gives it back. */
void results_add_faulty(struct results *results, struct passer *passer, const struct fault *fault);

/* Shows whatever was held back, and frees the memory. */
void results_close(struct results *results);

/* read.c */

/* Reads a file in any of the formats that we know, and gives how many tables of passing it has. */
int64_t read_passers(struct input *input, struct results *results);

/* stat_lines.c */

bool read_figure(const char *text, enum meaning meaning, int64_t *value, struct fault *fault);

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

/*
 * Lines outside any table: stat lines, and five values one a line. Any other line is an error,
 * unless a header follows and shows it to be a title, so such lines are held until that is known.
 */
struct loose_lines {
    struct results *results;
    bool settled; /* something has been rated, so no header is expected */
    struct held_fault {
        int64_t line;
        struct fault fault;
    } held[MAX_TITLE_LINES];
    int held_count;

    struct passer gathered; /* from values one a line */
    int value_count;
    bool value_was_bad;
    struct stat_line line;
};

void loose_lines_take(struct loose_lines *loose, const char *text, int64_t number);
void loose_lines_were_titles(struct loose_lines *loose);

/* Reports whatever is left over, and frees the memory. */
void loose_lines_finish(struct loose_lines *loose);

#endif
