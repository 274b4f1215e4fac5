/* Writing CSV that is safe to open in a spreadsheet. */
#ifndef CLI_CSV_H
#define CLI_CSV_H

#include "cli/text.h"

/* Adds a CSV cell. Text that a spreadsheet would run as a formula gets an apostrophe before it. */
void csv_add_cell(struct text *row, const char *cell);

#endif
