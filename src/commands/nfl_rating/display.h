/* Showing a rated passer: as a card, a row of a table, a bare number, CSV or JSON. */
#ifndef COMMANDS_NFL_RATING_DISPLAY_H
#define COMMANDS_NFL_RATING_DISPLAY_H

#include "commands/nfl_rating/csv_rows.h"
#include "table/table_writer.h"

struct display {
    struct report *report;
    enum games_formula formula;
    int decimals;
    bool truncate, quiet, csv, markdown, relative;
    unsigned by;          /* the labels that totals are by, or 0 */
    const char **sources; /* the files */
    int source_count;

    struct table_writer writer;
    struct csv_rows csv_rows;
    bool card_shown;
};

/* `rank` is 0 unless the passers are sorted. */
void display_passer(struct display *display, const struct passer *passer, int64_t rank);

/* A file's name as a string that lasts. */
const char *display_source(const struct display *display, const char *name);

void display_finish(struct display *display);

/* The rating with its four parts and, with --explain, the working. */
void show_card(const struct passer *passer, enum games_formula formula, const char *rating,
               struct report *report);

#endif
