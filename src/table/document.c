/* What the readers of web pages and Markdown share: keeping their place, and writing rows. */
#include "table/document.h"

#include <string.h>

void document_add_row(struct document *document, int64_t line, const struct text *row)
{
    if (document->rows.length == 0)
        document->first_line = document->next_line = line;
    for (; document->next_line < line; document->next_line++)
        text_put(&document->rows, "\n");
    text_add(&document->rows, text_string(row), row->length);
    text_put(&document->rows, "\n");
    document->next_line++;
}

void document_add_cell(struct text *row, bool first, const char *cell)
{
    bool needs_quotes = strpbrk(cell, "\"\t") != NULL;
    text_repeat(row, '\t', !first);
    text_repeat(row, '"', needs_quotes);
    for (; *cell; cell++)
        text_repeat(row, *cell, *cell == '"' ? 2 : 1);
    text_repeat(row, '"', needs_quotes);
}

void document_move_to(struct document *document, const char *place)
{
    for (; document->at < place; document->at++) {
        bool before_feed = document->at + 1 < document->end && document->at[1] == '\n';
        document->line += *document->at == '\n' || (*document->at == '\r' && !before_feed);
    }
}

struct input document_table(const struct document *document)
{
    return (struct input){.fd = -1,
                          .encoding = EIGHT_BIT_TEXT,
                          .bytes = document->rows.bytes,
                          .end = document->rows.length,
                          .ended = true,
                          .lines = document->first_line - 1};
}
