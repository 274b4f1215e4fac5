/* Where passers go once they have been read: to be rated, totalled, sorted and printed. */
#ifndef COMMANDS_NFL_RATING_RESULTS_H
#define COMMANDS_NFL_RATING_RESULTS_H

#include "commands/nfl_rating/passer.h"
#include "table/table_writer.h"

/* Starts with only its first three set. */
struct printer {
    const struct request *request;
    struct report *report;
    const struct table_list *tables;
    struct table_writer writer;
    bool has_shown_card;
    struct text csv_header, csv_cells; /* the header in force, and scratch */
    size_t merged_width;               /* of one CSV header for tables that differ, or 0 */
};

/* print_csv.c */

#define FIGURE_HEADINGS "completions,attempts,yards,touchdowns,interceptions,"

/* Prints a header, unless it is the one in force. */
void print_csv_header(struct printer *printer, const char *header);

/* Prints one header for all the tables, unless a header has been printed already. */
void print_csv_merged_header(struct printer *printer);

/* `ratings` is the cells to add. */
void print_csv_row(struct printer *printer, const struct passer *passer, const char *ratings);

/* print.c */

/* `rank` is 0 unless the passers are sorted. */
void print_passer(struct printer *printer, const struct passer *passer, int64_t rank);

/* results.c */

struct results {
    const struct request *request;
    struct report *report;
    struct printer printer;
    struct table_list tables;
    struct passer_list waiting, to_sort;
    bool has_table; /* in any file */

    /* The file under way */
    int file_number;
    int64_t table, stat_lines; /* their indexes among the tables, or NO_TABLE */
    bool file_has_rows;        /* good or bad */
};

void results_open(struct results *results, const struct request *request, struct report *report);

/* The file's name is the report's source. */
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

#endif
