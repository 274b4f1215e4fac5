/* Lays out rows as columns of text, or as a Markdown table. */
#include "table/table_writer.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/output.h"
#include "base/unicode.h"

enum {
    BATCH_CELLS = 1 << 17,
    BATCH_BYTES = 1 << 20,
    WRITE_BYTES = 1 << 16,
    WIDEST_COLUMN = 64, /* a longer cell sticks out, rather than stretch every row */
    GAP = 2
};

#define MARKDOWN_MARKS "\\`*_[]<>|~&$"

static void add_as_markdown(struct text *cells, const char *cell)
{
    struct text visible = {0};
    text_add_visible(&visible, cell, strlen(cell), "");
    for (const char *at = visible.bytes; *at; at++) {
        if (is_among(*at, MARKDOWN_MARKS))
            text_put(cells, "\\");
        text_add(cells, at, 1);
    }
    text_free(&visible);
}

/* Adds a cell's text, and returns its width. Plain ASCII needs neither escapes nor measuring. */
static int add_text(struct table_writer *writer, const char *cell)
{
    size_t plain = 0;
    while (is_ascii_printable(cell[plain]))
        plain++;
    if (cell[plain] == '\0' && !(writer->markdown && strpbrk(cell, MARKDOWN_MARKS))) {
        text_add(&writer->cells, cell, plain);
        return (int)plain;
    }
    size_t start = writer->cells.length;
    if (writer->markdown)
        add_as_markdown(&writer->cells, cell);
    else
        text_add_visible(&writer->cells, cell, strlen(cell), "");
    return display_width(writer->cells.bytes + start, writer->cells.length - start);
}

void table_writer_add(struct table_writer *writer, const char *cell)
{
    assert(writer->column_count > 0 && writer->column_count <= MAX_TABLE_COLUMNS);
    size_t start = writer->cells.length;
    int width = *cell ? add_text(writer, cell) : 0;
    if (writer->size_count == writer->size_capacity)
        writer->sizes = reserve(writer->sizes, &writer->size_capacity, writer->size_count + 1,
                                sizeof *writer->sizes);
    writer->sizes[writer->size_count++] =
        (struct table_cell){(unsigned)(writer->cells.length - start), (unsigned)width};

    int *widest = &writer->widths[writer->next_column];
    if (width > *widest)
        *widest = width < WIDEST_COLUMN ? width : WIDEST_COLUMN;
    if (++writer->next_column < writer->column_count)
        return;
    writer->next_column = 0;
    if (writer->size_count >= BATCH_CELLS || writer->cells.length >= BATCH_BYTES)
        table_writer_flush(writer);
}

/* Sets the widths for the held rows. To fit the room, optional columns go from the right. */
static void choose_widths(struct table_writer *writer)
{
    int *widths = writer->printed_widths;
    writer->row_width = -GAP;
    for (int i = 0; i < writer->column_count; i++) {
        if (writer->widths[i] == 0)
            continue;
        int heading = (int)strlen(writer->columns[i].heading);
        widths[i] = heading > writer->widths[i] ? heading : writer->widths[i];
        writer->row_width += widths[i] + GAP;
    }
    if (writer->markdown)
        return;
    for (int i = writer->column_count - 1; i >= 0 && writer->row_width > writer->room; i--) {
        if (writer->columns[i].optional && widths[i] > 0) {
            writer->row_width -= widths[i] + GAP;
            widths[i] = 0;
        }
    }
}

static void add_markdown_rule(const struct table_writer *writer, struct text *lines)
{
    text_put(lines, "|");
    for (int i = 0; i < writer->column_count; i++) {
        if (writer->printed_widths[i] == 0)
            continue;
        text_repeat(lines, '-', writer->printed_widths[i] + 1);
        text_put(lines, writer->columns[i].numeric ? ":|" : "-|");
    }
    text_put(lines, "\n");
}

/*
 * Adds a row with no newline, and returns the length of its cells. It is quicker to copy the cells
 * over a line of spaces than to add the padding of each. Markdown has one more space before each
 * cell, and a bar in place of the last space after it.
 */
static size_t add_row(const struct table_writer *writer, const char *cells,
                      const struct table_cell *sizes, struct text *lines)
{
    size_t length = 0;
    for (int i = 0; i < writer->column_count; i++)
        length += sizes[i].length;
    if (writer->markdown)
        text_put(lines, "|");
    size_t at = lines->length;
    size_t end = at;
    text_repeat(lines, ' ', (int)length + writer->row_width + GAP + writer->column_count);
    for (int i = 0; i < writer->column_count; cells += sizes[i++].length) {
        if (writer->printed_widths[i] == 0)
            continue;
        if (writer->markdown)
            at++;
        int spare = writer->printed_widths[i] - (int)sizes[i].width;
        size_t padding = spare > 0 ? (size_t)spare : 0;
        size_t start = writer->columns[i].numeric ? at + padding : at;
        memcpy(lines->bytes + start, cells, sizes[i].length);
        if (sizes[i].length > 0)
            end = start + sizes[i].length;
        at += padding + sizes[i].length + GAP;
        if (writer->markdown)
            lines->bytes[at - 1] = '|';
    }
    text_cut(lines, writer->markdown ? at : end);
    return length;
}

static void add_headings(const struct table_writer *writer, struct text *lines)
{
    struct text cells = {0};
    struct table_cell sizes[MAX_TABLE_COLUMNS] = {{0}};
    for (int i = 0; i < writer->column_count; i++) {
        text_put(&cells, writer->columns[i].heading);
        sizes[i].length = sizes[i].width = (unsigned)strlen(writer->columns[i].heading);
    }
    text_put(lines, writer->color ? style_sequence(STYLE_BOLD, true) : "");
    add_row(writer, text_string(&cells), sizes, lines);
    text_printf(lines, "%s\n", writer->color ? style_sequence(STYLE_PLAIN, true) : "");
    if (writer->markdown)
        add_markdown_rule(writer, lines);
    text_free(&cells);
}

/* Chooses the widths, and adds headings if they changed: in Markdown, only for a new column. */
static void start_batch(struct table_writer *writer, struct text *lines)
{
    bool had_headings = writer->row_width > 0;
    int before[MAX_TABLE_COLUMNS];
    memcpy(before, writer->printed_widths, sizeof before);
    choose_widths(writer);
    for (int i = 0; i < writer->column_count; i++) {
        if (writer->printed_widths[i] != before[i] && (!writer->markdown || before[i] == 0)) {
            text_put(lines, writer->markdown && had_headings ? "\n" : "");
            add_headings(writer, lines);
            return;
        }
    }
}

void table_writer_flush(struct table_writer *writer)
{
    assert(writer->next_column == 0);
    struct text lines = {0};
    start_batch(writer, &lines);
    const char *cells = text_string(&writer->cells);
    for (size_t at = 0; at < writer->size_count; at += (size_t)writer->column_count) {
        cells += add_row(writer, cells, writer->sizes + at, &lines);
        text_add(&lines, "\n", 1);
        if (lines.length >= WRITE_BYTES)
            output_text(&lines);
    }
    output_text(&lines);
    text_free(&lines);
    text_cut(&writer->cells, 0);
    writer->size_count = 0;
}

void table_writer_free(struct table_writer *writer)
{
    text_free(&writer->cells);
    free(writer->sizes);
}
