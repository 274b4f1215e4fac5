/* Splitting text whose columns are kept apart only by spaces, whatever it is about. */
#ifndef TABLE_RULER_H
#define TABLE_RULER_H

#include "base/input.h"
#include "base/text.h"

enum { RULER_WIDTH = 1024 }; /* what lies further to the right belongs to the last column */

/* A ruler that is all zero makes a cell of each word. */
struct ruler {
    int count;
    bool aligned; /* if not, a row's words are matched to the headings by counting */
    struct ruler_column {
        int start, end; /* in terminal columns */
        bool has_heading, has_data, has_letters;
    } columns[RULER_WIDTH / 2];
};

/* Finds the columns of a table from a preview that starts with its headings. */
void ruler_measure(struct ruler *ruler, struct input sample, bool (*ends_table)(const char *line));

/* Adds a line's cells, each ending in a NUL. False if its words cannot be matched to columns. */
bool ruler_split(const struct ruler *ruler, const char *line, struct text *cells);

#endif
