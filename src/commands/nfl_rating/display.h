/* Showing a rated passer: as a card, a row of a table, a bare number, CSV or JSON. */
#ifndef COMMANDS_NFL_RATING_DISPLAY_H
#define COMMANDS_NFL_RATING_DISPLAY_H

#include "cli/table_writer.h"
#include "commands/nfl_rating/passer.h"

struct display {
    struct report *report;
    enum games_formula formula;
    int decimals;
    bool truncate, quiet, csv;

    struct table_writer writer;
    struct text csv_header, line;
    bool card_shown;
};

/* `rank` is 0 unless the passers are sorted. */
void display_passer(struct display *display, const struct passer *passer, int64_t rank);

/* Prints a CSV header, unless it is the one in force. False if it replaces another. */
bool display_csv_header(struct display *display, const char *cells);

void display_finish(struct display *display);

/* The rating with its four parts and, with --explain, the working. */
void show_card(const struct passer *passer, enum games_formula formula, const char *rating,
               struct report *report);

#endif
