/* Writing CSV that is safe to open in a spreadsheet. */
#ifndef TABLE_CSV_H
#define TABLE_CSV_H

#include "base/text.h"

/* Adds a CSV cell. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
void csv_add_cell(struct text *row, const char *cell);

/* Prints some cells and the end of their row. Only on a terminal are its control characters spelled
 * out. */
void csv_print_row(const char *cells, const char *last);

#endif
