/* Writing CSV that is safe to open in a spreadsheet. */
#ifndef TABLE_CSV_H
#define TABLE_CSV_H

#include "base/text.h"

/* Adds a CSV cell. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
void csv_add_cell(struct text *row, const char *cell);

/* Prints a row from its two parts. On a terminal, control characters in `cells` are escaped. */
void csv_print_row(const char *cells, const char *last);

#endif
