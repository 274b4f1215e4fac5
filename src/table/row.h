/* A row of cells, which is what every format hands over. */
#ifndef TABLE_ROW_H
#define TABLE_ROW_H

#include "base/text.h"

enum {
    MAX_RECORD = 1 << 20, /* in bytes */
    NUMBERS_IN_DATA = 3   /* a row with so many is no header */
};

#define SEPARATORS ",\t;|"

enum row_kind {
    ROW_LINE, /* text outside any table, as one cell */
    ROW_HEADER,
    ROW_CELLS
};

/* Starts as {0}. */
struct row {
    enum row_kind kind;
    int64_t line;
    char **cells; /* UTF-8, and not trimmed */
    size_t count;
    const char *problem; /* why it could not be read, or NULL */

    char separator;      /* one of SEPARATORS, ' ' for spaces, or '\0' on a page */
    bool follows_header; /* a table is under way */
    bool follows_gap;    /* it is a header after a blank line, or in a new table of a page */
    bool is_footer;      /* a web page has it in a table's foot */
    bool is_printout;    /* it is output from R, with a prefix and padded words */
    bool is_ragged;      /* it is a spaced header, and the rows do not line up with it */

    struct text bytes; /* the cells, each ending in a NUL */
    size_t capacity;   /* of `cells` */
};

/* To build one: clear it, add its cells, and index them. */
void row_clear(struct row *row);
void row_put(struct row *row, const char *cell);
void row_index(struct row *row);

/* Puts a cell in at a place up to the row's count, and indexes the cells again. */
void row_insert(struct row *row, size_t place, const char *cell);

void row_copy(struct row *copy, const struct row *row);
void row_free(struct row *row);

/* A cell, trimmed in place. Empty if the column is negative or past the end of the row. */
const char *row_cell(const struct row *row, int column);

/* Whether it has NUMBERS_IN_DATA cells that are numbers. */
bool row_is_data(const struct row *row);

#endif
