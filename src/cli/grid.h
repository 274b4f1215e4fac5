/* Printing rows in aligned columns, in constant memory. */
#ifndef CLI_GRID_H
#define CLI_GRID_H

#include <stdbool.h>
#include <stddef.h>

#include "cli/report.h"

enum { GRID_MAX_COLUMNS = 16 };

struct grid_column {
    const char *heading;
    bool numeric;  /* aligned to the right */
    bool optional; /* left out if the rows would be too wide with it */
};

/*
 * Rows are held until there are thousands, so a table of ordinary length is aligned as a whole.
 * If a later batch needs wider columns, the headings appear again. Empty columns are left out.
 */
struct grid {
    const struct grid_column *columns;
    int column_count;
    int room; /* the width that optional columns must fit in */
    bool color;

    int next_column, row_width;
    int widths[GRID_MAX_COLUMNS], printed_widths[GRID_MAX_COLUMNS];
    struct text cells;
    struct grid_cell {
        unsigned length, width;
    } * sizes;
    size_t size_count, size_capacity;
};

/* Adds the next cell, row by row. Control characters come out escaped. */
void grid_add(struct grid *grid, const char *cell);

/* Prints what is held. */
void grid_flush(struct grid *grid);

void grid_free(struct grid *grid);

#endif
