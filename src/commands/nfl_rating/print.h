/* Showing a rated passer: as a card, a row of a table, a bare number, CSV or JSON. */
#ifndef COMMANDS_NFL_RATING_PRINT_H
#define COMMANDS_NFL_RATING_PRINT_H

#include "commands/nfl_rating/passer.h"
#include "table/table_writer.h"

/* Starts with only its first three set. */
struct printer {
    const struct request *request;
    struct report *report;
    const struct table_list *tables;

    struct table_writer writer;
    bool card_shown;

    /* For CSV */
    struct text header, cells, line; /* the first is the one in force */
    size_t merged_width;             /* of one header for tables that differ, or 0 */
    struct column_places {
        size_t *places, count;
    } * merged; /* for each table, where its columns are in that header */
};

/* `rank` is 0 unless the passers are sorted. */
void print_passer(struct printer *printer, const struct passer *passer, int64_t rank);

/* Prints what is held, and frees the memory. */
void print_finish(struct printer *printer);

/* print_csv.c */

#define FIGURE_HEADINGS "completions,attempts,yards,touchdowns,interceptions,"

/* Prints a header, unless it is the one in force. */
void print_csv_header(struct printer *printer, const char *header);

/* Works out one header for all the tables, if nothing has been printed yet, and prints it. */
void print_csv_merged_header(struct printer *printer);

/* `ratings` is the cells to add. */
void print_csv_row(struct printer *printer, const struct passer *passer, const char *ratings);

#endif
