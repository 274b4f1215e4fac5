/* Reads passers from input that may be a table, stat lines, or five values one a line. */
#ifndef COMMANDS_NFL_RATING_READER_H
#define COMMANDS_NFL_RATING_READER_H

#include "base/input.h"
#include "commands/nfl_rating/board.h"

/* `chosen` holds, for each meaning, the column that --column gave it, or NULL. */
void read_passers(struct input *input, const char *const *chosen, struct board *board);

/* A document of many tables, of which most may be about something else. */
struct page {
    struct board *board;
    const char *const *chosen;

    /* Of the tables that could not be used, the one that named most of the figures. */
    int headings;
    struct fault fault;
    int64_t fault_line;
};

void read_page_table(struct input *table, struct page *page);

#endif
