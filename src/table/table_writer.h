/* Printing rows in aligned columns, in constant memory. */
#ifndef TABLE_TABLE_WRITER_H
#define TABLE_TABLE_WRITER_H

#include "base/text.h"

enum { MAX_TABLE_COLUMNS = 16 };

struct table_column {
    const char *heading;
    bool numeric;  /* aligned to the right */
    bool optional; /* left out if the rows would be too wide with it */
};

/*
 * Rows are held until there are thousands, so a table of ordinary length is aligned as a whole.
 * If a later batch needs wider columns, the headings appear again. Empty columns are left out.
 */
struct table_writer {
    const struct table_column *columns;
    int column_count;
    int room; /* the width that optional columns must fit in */
    bool color, markdown;

    /* The rest starts as zero. */
    int next_column;
    int widths[MAX_TABLE_COLUMNS];         /* of the widest cell so far */
    int printed_widths[MAX_TABLE_COLUMNS]; /* in the latest batch; 0 for a column left out */
    int row_width;                         /* likewise */
    struct text cells;                     /* that are held, with nothing between them */
    struct table_cell {
        unsigned length, width;
    } * sizes;
    size_t size_count, size_capacity;
};

/* Adds the next cell, row by row. Control characters come out escaped. */
void table_writer_add(struct table_writer *writer, const char *cell);

/* Prints what is held, which must be whole rows. */
void table_writer_flush(struct table_writer *writer);

void table_writer_free(struct table_writer *writer);

#endif
