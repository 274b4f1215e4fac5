/* Tells a file's format, and hands over its rows. */
#include "table/formats.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PAGE = 256 << 20, MARKDOWN_SEARCH = 4 << 20, OPENING = 1 << 16 };

#define MARKDOWN_PAGE "Markdown (whose code fences are skipped)"

enum format { PLAIN_TEXT, WEB_PAGE, HIDDEN_TABLES, MARKDOWN, REFUSED };

struct table_reader {
    const struct table_subject *subject;
    enum format format;
    const char *description; /* of a page, or of what was refused */
    struct lines lines;
    struct row row, above;
    struct plain_text text;
    bool may_be_markdown;

    bool in_table;         /* of a page, as is the rest */
    struct row last_words; /* the last row, if it was not data */
    struct markdown markdown;
    struct text html;
    struct html_page page;
};

/* Where the next byte is that is not white space or a byte-order mark, within the opening. */
static size_t skip_blanks(struct input *input, size_t at)
{
    while (at < OPENING && input_peek(input, at) > 0 &&
           strchr(" \t\r\n\xEF\xBB\xBF", input_peek(input, at)))
        at++;
    return at;
}

/* It waits for a byte only while those before it match. JSON may have white space anywhere. */
static bool opens_with(struct input *input, const char *signature)
{
    for (size_t at = 0; *signature; at++, signature++)
        if (input_peek(input, at = skip_blanks(input, at)) != (uint8_t)*signature)
            return false;
    return true;
}

static const char *foreign_format(struct input *input)
{
    static const struct {
        const char *signature, *name;
    } formats[] = {
        {"PK\3\4", "a spreadsheet workbook (Excel .xlsx, .ods or Numbers) or a zip archive"},
        {"\xD0\xCF\x11\xE0", "a spreadsheet workbook (Excel .xls)"},
        {"%PDF-", "a PDF document"},
        {"\x1F\x8B", "a gzip archive"},
        {"PAR1", "a Parquet file"},
        {"<?xml", "XML, perhaps a spreadsheet workbook"},
        {"{\"", "JSON"},
        {"[{", "JSON"},
        {"[[", "JSON"},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (opens_with(input, formats[i].signature))
            return formats[i].name;
    return NULL;
}

static bool is_delimited_row(const char *line)
{
    enum { SEPARATORS_IN_A_ROW = 4 };
    int separators = 0;
    for (; *line; line++)
        separators += strchr(",;\t", *line) && line[1] != ' '; /* as a comma in prose is not */
    return separators >= SEPARATORS_IN_A_ROW;
}

static bool starts_markdown(struct table_reader *reader, struct line_cursor line)
{
    return strchr(line.text, '|') && reader->subject->likeness(line.text) == NOT_DATA &&
           markdown_starts_table(&reader->lines, line);
}

static bool opens_hidden_block(const char *line)
{
    return starts_with(line, "```") || starts_with(line, "~~~") || starts_with(line, "<!--");
}

/* The signs of a document that have been seen so far. */
struct signs {
    bool prose, heading, blank, fence;
};

/* The more a line is like data, the more signs of a document it takes to doubt it. */
static bool outweighs(enum likeness likeness, struct signs signs)
{
    if (likeness == NOT_DATA || signs.fence)
        return false;
    if (likeness == PLAIN_DATA)
        return true;
    return signs.prose + signs.heading + signs.blank < 2 &&
           !(likeness == DATA_IN_PROSE && signs.heading);
}

/* Data settles it at once. After any sign of a document, a table is still looked out for. */
static bool holds_markdown(struct table_reader *reader)
{
    struct signs signs = {0};
    for (struct line_cursor line = {0};
         line.bytes < MARKDOWN_SEARCH && lines_next(&reader->lines, &line);) {
        const char *text = line.text + strspn(line.text, " \t");
        bool is_row = line.problem || (!strchr(text, '|') && is_delimited_row(text));
        if (*text != '#' &&
            outweighs(is_row ? FAULTY_DATA : reader->subject->likeness(text), signs)) {
            reader->may_be_markdown = signs.heading || signs.prose;
            return false;
        }
        signs.prose = signs.prose || (*text && *text != '#');
        signs.heading = signs.heading || *text == '#';
        signs.blank = signs.blank || !*text;
        signs.fence = signs.fence || opens_hidden_block(text);
        if (starts_markdown(reader, line))
            return true;
    }
    return false;
}

static void open_web_page(struct table_reader *reader, struct input *input)
{
    if (input_peek(input, MAX_PAGE) >= 0) {
        reader->format = REFUSED;
        reader->description = "a web page past the limit of 256 MiB";
        return;
    }
    reader->format = WEB_PAGE;
    reader->description = "a web page";
    text_add_decoded(&reader->html, input->bytes + input->start, input->end - input->start);
    for (size_t i = 0; i < reader->html.length; i++)
        if (reader->html.bytes[i] == '\0')
            reader->html.bytes[i] = ' ';
    html_parse(&reader->page, reader->html.bytes, false);
}

struct table_reader *table_open(struct input *input, const struct table_subject *subject)
{
    struct table_reader *reader = allocate(1, sizeof *reader);
    reader->subject = subject;
    reader->lines.input = input;
    reader->text =
        (struct plain_text){.subject = subject, .lines = &reader->lines, .above = &reader->above};
    if (looks_like_html(input, skip_blanks(input, 0))) {
        open_web_page(reader, input);
    } else if ((reader->description = foreign_format(input)) != NULL) {
        reader->format = REFUSED;
    } else if (holds_markdown(reader)) {
        reader->format = MARKDOWN;
        reader->description = MARKDOWN_PAGE;
    }
    return reader;
}

void table_close(struct table_reader *reader)
{
    row_free(&reader->row);
    row_free(&reader->last_words);
    row_free(&reader->above);
    text_free(&reader->lines.held);
    plain_text_free(&reader->text);
    text_free(&reader->html);
    html_free(&reader->page);
    free(reader);
}

const char *table_refusal(const struct table_reader *reader)
{
    return reader->format == REFUSED ? reader->description : NULL;
}

const char *table_page_kind(const struct table_reader *reader)
{
    return reader->format == REFUSED ? NULL : reader->description;
}

bool table_look_further(struct table_reader *reader)
{
    if (reader->format != WEB_PAGE && reader->format != HIDDEN_TABLES)
        return false;
    html_free(&reader->page);
    reader->format = reader->format == WEB_PAGE ? HIDDEN_TABLES : MARKDOWN;
    if (reader->format == HIDDEN_TABLES)
        html_parse(&reader->page, reader->html.bytes, true);
    return true;
}

const struct row *table_row_above(const struct table_reader *reader)
{
    return &reader->above;
}

const char *table_title(const struct table_reader *reader)
{
    if (reader->format == MARKDOWN)
        return reader->markdown.title;
    return reader->page.figures.table ? reader->page.figures.table->title : "";
}

void table_leave(struct table_reader *reader)
{
    reader->text.separator = '\0';
}

static void join_lines(struct row *row)
{
    for (size_t i = 0; i < row->bytes.length; i++)
        if (row->bytes.bytes[i] == '\n')
            row->bytes.bytes[i] = ' ';
}

static bool next_page_row(struct table_reader *reader)
{
    bool after_header = reader->row.kind == ROW_HEADER;
    row_clear(&reader->row);
    if (reader->format == MARKDOWN)
        return markdown_next_row(&reader->markdown, &reader->lines, after_header, &reader->row);
    return html_next_row(&reader->page, reader->subject, &reader->row);
}

/* Unless the subject wants them, rows with no header above them in their table are passed over. */
static struct row *next_in_page(struct table_reader *reader)
{
    struct row *row = &reader->row;
    while (next_page_row(reader)) {
        if (!reader->subject->wants_line_breaks)
            join_lines(row);
        if (row->follows_gap) {
            reader->in_table = false;
            row_clear(&reader->last_words);
        }
        row->follows_header = reader->in_table;
        bool is_header = row_may_be_header(row, reader->subject) &&
                         reader->subject->count_headings(row, reader->subject->context) > 0;
        if (is_header)
            row_copy(&reader->above, &reader->last_words);
        if (is_header || row_is_data(row))
            row_clear(&reader->last_words);
        else
            row_copy(&reader->last_words, row);
        row->kind = is_header ? ROW_HEADER : ROW_CELLS;
        row->follows_gap = !reader->in_table;
        reader->in_table = reader->in_table || is_header;
        if (reader->in_table || reader->subject->wants_every_row)
            return row;
    }
    return NULL;
}

static void look_out_for_markdown(struct table_reader *reader)
{
    struct line_cursor line = {0};
    while (lines_next(&reader->lines, &line) && !*line.text && !line.problem) {
        lines_take(&reader->lines, line);
        line = (struct line_cursor){0};
    }
    if (line.count > 0 && (opens_hidden_block(line.text) || starts_markdown(reader, line))) {
        reader->format = MARKDOWN;
        reader->description = MARKDOWN_PAGE;
    }
}

struct row *table_next(struct table_reader *reader)
{
    if (reader->format == PLAIN_TEXT && reader->may_be_markdown && reader->text.separator == '\0')
        look_out_for_markdown(reader);
    if (reader->format == REFUSED)
        return NULL;
    if (reader->format != PLAIN_TEXT)
        return next_in_page(reader);
    return plain_text_next_row(&reader->text, &reader->row) ? &reader->row : NULL;
}
