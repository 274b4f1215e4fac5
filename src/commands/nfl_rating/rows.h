/* Reading a passer from a row of a table whose layout is known. */
#ifndef COMMANDS_NFL_RATING_ROWS_H
#define COMMANDS_NFL_RATING_ROWS_H

#include "commands/nfl_rating/layout.h"
#include "table/table_reader.h"

struct row_reader {
    struct layout layout;
    char separator;
    struct text name;   /* when it has to be put together */
    struct phrase year; /* of a "2TM" row, as the rows for its teams may leave it out */
    bool took_blank_for_zero;
};

enum row_kind {
    ROW_FIGURES,
    ROW_BLANK, /* no passing figures: nothing, "--" or "Did Not Play" in their place */
    ROW_WORDS, /* no figures, but varied enough that it may be another header */
    ROW_FAULTY
};

/* A cell, trimmed. Empty for NO_COLUMN, and past the end of the row. */
const char *cell_at(const struct table_reader *table, int column);

/* The passer's labels point into the table's cells, which this tidies. */
enum row_kind read_row(struct row_reader *reader, const struct table_reader *table,
                       struct passer *passer, struct fault *fault);

/* Whether a row adds up others: "Career", "Total", "3 Yrs". */
bool is_summary_row(const struct table_reader *table, const struct layout *layout);

#endif
