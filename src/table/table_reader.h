/* Reading delimited text as spreadsheets and web sites save it, whatever it is about. */
#ifndef TABLE_TABLE_READER_H
#define TABLE_TABLE_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/input.h"
#include "base/text.h"
#include "table/ruler.h"

enum { MAX_RECORD = 1 << 20 };

#define TABLE_SEPARATORS ",\t;|"
#define WHOLE_LINE '\0' /* as a separator: one cell, and quotes mean nothing */

#define BY_RULER ' ' /* as a separator: spaces, as the reader's ruler says */

struct table_reader {
    struct input *input;
    const struct ruler *ruler;

    /* The record last looked at. Its cells are UTF-8, even if it was in Windows-1252. */
    int64_t line;
    char **cells;
    size_t cell_count;
    const char *problem; /* why it could not be read, or NULL. It then has no cells. */

    int64_t wary_from, wary_to; /* the lines that the last record of many lines ran over */
    size_t length, line_breaks, cell_capacity;
    struct text storage;
};

/* Reads the next record but stays before it, so that it can be tried with another separator. */
bool table_peek(struct table_reader *table, char separator);

/* Moves past the record last looked at. A record with a problem counts as one line. */
void table_advance(struct table_reader *table);

/* Puts a cell into the record last looked at. The text must outlive that record. */
void table_insert_cell(struct table_reader *table, size_t place, char *text);

void table_reader_free(struct table_reader *table);

/* What the input is, such as "an Excel workbook", if its first bytes show that it is no table. */
const char *table_foreign_format(struct input *input);

#endif
