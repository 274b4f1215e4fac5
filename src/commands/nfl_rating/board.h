/* Where passers go once they are read: to be rated, totalled, filtered, sorted and shown. */
#ifndef COMMANDS_NFL_RATING_BOARD_H
#define COMMANDS_NFL_RATING_BOARD_H

#include "commands/nfl_rating/display.h"
#include "commands/nfl_rating/ledger.h"

struct board {
    struct report *report;
    struct display display; /* which also knows what to total by, and whether to compare eras */
    bool sort;
    int64_t top; /* 0 for all */
    int64_t min_attempts;

    struct ledger waiting, to_sort;
    int64_t tables;
    int64_t arrivals; /* rows offered, good or bad */
};

/* Announces a table, with its header as CSV cells and the column of each meaning. */
void board_start_table(struct board *board, const char *header, const int columns[MEANINGS]);

/* Rates a passer, and reports it if the figures are impossible. */
void board_add(struct board *board, struct passer *passer);

/* Reports a row that cannot be rated. --csv still gives it back. */
void board_add_faulty(struct board *board, struct passer *passer, const struct fault *fault);

/* Shows whatever was held back, and frees the memory. */
void board_finish(struct board *board);

#endif
