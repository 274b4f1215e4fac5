/* Giving rows back as CSV with a rating added, under one header where that can be known. */
#ifndef COMMANDS_NFL_RATING_CSV_ROWS_H
#define COMMANDS_NFL_RATING_CSV_ROWS_H

#include "commands/nfl_rating/passer.h"

struct csv_rows {
    bool relative; /* it has a column too */
    struct csv_table {
        char *header; /* cells, each with a comma after it */
        int columns[MEANINGS];
        size_t *places, width; /* where each of its columns is in a merged header */
    } * tables;
    size_t count, capacity;
    int64_t last_started; /* the table whose rows are coming, counting from 1 */

    struct text merged; /* the header for all the tables, if they differ */
    size_t merged_width;
    bool names_files;
    struct text printed, cells, line;
};

void csv_rows_start_table(struct csv_rows *rows, const char *header, const int columns[MEANINGS]);

/* Notes which table a passer is from. One from a stat line is given the usual columns. */
void csv_rows_claim(struct csv_rows *rows, struct passer *passer);

/* Prints the header of the table that was last started, unless it is the one in force. */
void csv_rows_print_header(struct csv_rows *rows);

/* Works out one header for all the tables, if nothing has been printed yet, and prints it. */
void csv_rows_merge(struct csv_rows *rows, struct report *report);

/* `ratings` is the cells to add. A total has columns for the labels in `by`. */
void csv_rows_print(struct csv_rows *rows, const struct passer *passer, unsigned by,
                    const char *ratings);

void csv_rows_free(struct csv_rows *rows);

#endif
