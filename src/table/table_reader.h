/*
 * Reads the tables in a file as rows of cells: delimited text, columns between spaces, Markdown or
 * a web page. It knows nothing of what they are about, so it asks its subject which rows are
 * headers.
 */
#ifndef TABLE_TABLE_READER_H
#define TABLE_TABLE_READER_H

#include "base/input.h"
#include "table/row.h"

/* How much a line outside any table is like data. */
enum likeness { NOT_DATA, DATA_IN_PROSE, FAULTY_DATA, PLAIN_DATA };

/* What the caller knows about the tables that it wants. */
struct table_subject {
    /* How many headings a row has, or 0 if it is no header. The best split has the most. */
    int (*count_headings)(const struct row *row, const void *context);
    const void *context;

    /* The column of a header that names its rows, or -1. */
    int (*label_column)(const struct row *header);

    /* The search for a Markdown table stops at data, which must not be kept waiting. */
    enum likeness (*likeness)(const char *line);

    bool has_numbered_headings; /* so a row of numbers may be a header too */
    bool wants_every_row;       /* of a page's tables, even if no header is above it */
    bool wants_line_breaks;     /* in a page's cells, which are otherwise spaces */
};

enum { TITLE_SIZE = 48 };

struct table_reader;

/* Looks at as much of the input as it takes to tell its format. */
struct table_reader *table_open(struct input *input, const struct table_subject *subject);
void table_close(struct table_reader *reader);

/* What the input is, such as "JSON", if it cannot be read at all. Otherwise NULL. */
const char *table_refusal(const struct table_reader *reader);

/* What kind of page it is, such as "a web page", if only its tables are read. Otherwise NULL. */
const char *table_page_kind(const struct table_reader *reader);

/* The next row, which lasts until the next call and may be changed. NULL at the end. */
struct row *table_next(struct table_reader *reader);

/* After a header, the row above it, which may name groups of its columns. It may have no cells. */
const struct row *table_row_above(const struct table_reader *reader);

/* On a page, what the table under way is called. It may be empty. */
const char *table_title(const struct table_reader *reader);

/* Ends the table under way in plain text, so that what follows comes as lines. */
void table_leave(struct table_reader *reader);

/*
 * At the end of a web page, starts on the next place to look: its hidden tables, and then any
 * Markdown in it. False if there is none.
 */
bool table_look_further(struct table_reader *reader);

#endif
