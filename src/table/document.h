/*
 * Finding the tables in a web page or in Markdown, whatever they are about. Each comes out as
 * tab-separated rows for the table reader. Reading takes time in proportion to the document.
 */
#ifndef TABLE_DOCUMENT_H
#define TABLE_DOCUMENT_H

#include "base/input.h"
#include "base/text.h"

enum { MAX_DOCUMENT = 256 << 20 };

struct document {
    const char *at, *end;
    int64_t line;        /* that `at` is on */
    bool reads_comments; /* in which some sites keep tables until a script shows them */

    struct text rows;              /* of the table last found */
    int64_t first_line, next_line; /* blank lines keep each row on its line, if it had its own */
};

/* Each finds the next table, or returns false. */
bool html_next_table(struct document *document);
bool markdown_next_table(struct document *document);

bool looks_like_html(const char *bytes, size_t count);
bool holds_markdown_table(const char *bytes, size_t count);

/* For those readers. A row is its cells with a tab between each two. */
void document_add_row(struct document *document, int64_t line, const struct text *row);
void document_add_cell(struct text *row, bool first, const char *cell);
void document_move_to(struct document *document, const char *place);

/* The table last found, as an input that borrows its memory. */
struct input document_table(const struct document *document);

#endif
