/*
 * Tells a file's format, and hands over its rows.
 *
 * A web page shows itself by its first tag, and a format that we cannot read by its first bytes.
 * Markdown has no such sign: it is text that has a header and a rule before it has any data. But
 * "Ann went 20/30 250 2 1" may be data, or prose above a table, so the more the lines before it
 * looked like a document, the further the search goes on. Everything else is plain text.
 */
#include "table/formats.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PAGE = 256 << 20, MARKDOWN_SEARCH = 4 << 20, MOST_LEADING_BLANKS = 1 << 16 };

enum format { PLAIN_TEXT, WEB_PAGE, HIDDEN_TABLES, MARKDOWN };

struct table_reader {
    const struct table_subject *subject;
    enum format format;
    const char *refusal;
    struct lines lines;
    struct row row, above;

    struct plain_text text;
    bool may_be_markdown; /* it is plain text so far, but has signs of a document */

    /* For pages */
    bool in_table;         /* the table under way has had a header */
    struct row last_words; /* the last row, if it was not data */
    struct markdown markdown;
    struct text html;
    struct html_page *page;
};

/* How far ahead the next byte is that is not white space or part of a byte-order mark. */
static size_t skip_blanks(struct input *input, size_t at)
{
    while (at < MOST_LEADING_BLANKS && input_peek(input, at) > 0 &&
           strchr(" \t\r\n\xEF\xBB\xBF", input_peek(input, at)))
        at++;
    return at;
}

static bool looks_like_html(struct input *input)
{
    enum { LONGEST_TAG = 12, XML_PROLOGUE = 1 << 12 };
    size_t start = skip_blanks(input, 0);
    if (input_peek(input, start) != '<')
        return false;
    bool is_xml = input_peek(input, start + 1) == '?';
    size_t length = is_xml ? XML_PROLOGUE : LONGEST_TAG;
    char opening[XML_PROLOGUE + 1] = "";
    for (size_t i = 0; i < length && input_peek(input, start + i) > 0; i++)
        opening[i] = (char)input_peek(input, start + i);
    if (is_xml)
        return *html_find(opening, "<html") != '\0';
    return opening[1] == '!' ||
           is_one_of(phrase_before(opening + 1, HTML_SPACES ">/123456").text,
                     "html|head|meta|link|title|style|script|body|main|header|nav|section|"
                     "article|figure|form|center|div|span|p|h|a|b|br|img|ul|table|"
                     "caption|thead|tbody|tr");
}

/* It waits for a byte only while those before it match. JSON may have white space anywhere. */
static bool opens_with(struct input *input, const char *signature)
{
    for (size_t at = 0; *signature; at++, signature++) {
        at = skip_blanks(input, at);
        if (input_peek(input, at) != (uint8_t)*signature)
            return false;
    }
    return true;
}

/* What the input is, if it is in a format that we know and cannot read. Otherwise NULL. */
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
    if (strchr(line, '|'))
        return false;
    int separators = 0;
    for (; *line; line++)
        separators += is_among(*line, ",;\t") && line[1] != ' '; /* as a comma in prose is not */
    return separators >= SEPARATORS_IN_A_ROW;
}

static bool starts_markdown(struct table_reader *reader, struct line_cursor line)
{
    return strchr(line.text, '|') && reader->subject->likeness(line.text) == NOT_DATA &&
           markdown_starts_table(&reader->lines, line);
}

static bool opens_fence_or_comment(const char *line)
{
    return starts_with(line, "```") || starts_with(line, "~~~") || starts_with(line, "<!--");
}

/* The kinds of line that a document has, and that have been seen so far. */
struct document_signs {
    bool prose, heading, blank, fence;
};

/* Whether a line is data. The more it is like data, the more signs it takes to doubt that. */
static bool counts_as_data(const struct table_subject *subject, const char *text, bool is_faulty,
                           struct document_signs signs)
{
    if (*text == '#' || signs.fence)
        return false;
    enum likeness likeness =
        is_faulty || is_delimited_row(text) ? FAULTY_DATA : subject->likeness(text);
    if (likeness == NOT_DATA || (likeness == DATA_IN_PROSE && signs.heading))
        return false;
    return likeness == PLAIN_DATA || signs.prose + signs.heading + signs.blank < 2;
}

/* Whether a Markdown table comes before any data. It takes no lines. */
static bool finds_markdown(struct table_reader *reader)
{
    struct document_signs signs = {0};
    struct line_cursor line = {0};
    while (line.bytes < MARKDOWN_SEARCH && lines_next(&reader->lines, &line)) {
        const char *text = line.text + strspn(line.text, " \t");
        if (counts_as_data(reader->subject, text, line.problem != NULL, signs)) {
            reader->may_be_markdown = signs.heading || signs.prose;
            return false;
        }
        if (*text == '\0')
            signs.blank = true;
        else if (*text == '#')
            signs.heading = true;
        else
            signs.prose = true;
        signs.fence = signs.fence || opens_fence_or_comment(text);
        if (starts_markdown(reader, line))
            return true;
    }
    return false;
}

/* Reads the whole page, and leaves it in the input too, for any Markdown in it. */
static void open_web_page(struct table_reader *reader, struct input *input)
{
    if (input_peek(input, MAX_PAGE) >= 0) {
        reader->refusal = "a web page past the limit of 256 MiB";
        return;
    }
    input_decode_buffer(input, &reader->html);
    text_replace_byte(&reader->html, '\0', ' ');
    reader->page = html_parse(reader->html.bytes, false);
    reader->format = WEB_PAGE;
}

struct table_reader *table_open(struct input *input, const struct table_subject *subject)
{
    struct table_reader *reader = allocate(1, sizeof *reader);
    reader->subject = subject;
    reader->lines.input = input;
    reader->text =
        (struct plain_text){.subject = subject, .lines = &reader->lines, .above = &reader->above};
    if (looks_like_html(input))
        open_web_page(reader, input);
    else if ((reader->refusal = foreign_format(input)) == NULL)
        reader->format = finds_markdown(reader) ? MARKDOWN : PLAIN_TEXT;
    return reader;
}

void table_close(struct table_reader *reader)
{
    text_free(&reader->lines.held);
    row_free(&reader->row);
    row_free(&reader->above);
    row_free(&reader->text.trial);
    text_free(&reader->text.line_above);
    row_free(&reader->last_words);
    row_free(&reader->markdown.header);
    text_free(&reader->html);
    html_free(reader->page);
    free(reader);
}

const char *table_refusal(const struct table_reader *reader)
{
    return reader->refusal;
}

const char *table_page_kind(const struct table_reader *reader)
{
    if (reader->page)
        return "a web page";
    return reader->format == MARKDOWN ? "Markdown (whose code fences are skipped)" : NULL;
}

bool table_look_further(struct table_reader *reader)
{
    if (reader->format == WEB_PAGE) {
        html_free(reader->page);
        reader->page = html_parse(reader->html.bytes, true);
        reader->format = HIDDEN_TABLES;
        return true;
    }
    if (reader->format == HIDDEN_TABLES) {
        reader->format = MARKDOWN;
        return true;
    }
    return false;
}

const struct row *table_row_above(const struct table_reader *reader)
{
    return &reader->above;
}

const char *table_title(const struct table_reader *reader)
{
    if (reader->format == MARKDOWN)
        return reader->markdown.title;
    return reader->page ? html_title(reader->page) : "";
}

void table_leave(struct table_reader *reader)
{
    reader->text.separator = '\0';
}

static bool read_page_row(struct table_reader *reader, struct row *row)
{
    if (reader->format == MARKDOWN && row->kind == ROW_HEADER) /* though not its table's first */
        reader->markdown.after_header = true;
    row_clear(row);
    if (reader->format == MARKDOWN)
        return markdown_next_row(&reader->markdown, &reader->lines, row);
    return html_next_row(reader->page, reader->subject, row);
}

/* Decides whether a row of a page is a header, and keeps the row above if it is. */
static void classify_page_row(struct table_reader *reader, struct row *row)
{
    if (row->follows_gap) {
        reader->in_table = false;
        row_clear(&reader->last_words);
    }
    row->follows_header = reader->in_table;
    row->kind = headings_in(row, reader->subject) > 0 ? ROW_HEADER : ROW_CELLS;
    row->follows_gap = !reader->in_table;
    if (row->kind == ROW_HEADER) {
        reader->in_table = true;
        row_copy(&reader->above, &reader->last_words);
    }
    if (row->kind == ROW_HEADER || row_is_data(row))
        row_clear(&reader->last_words);
    else
        row_copy(&reader->last_words, row);
}

static struct row *next_in_page(struct table_reader *reader)
{
    struct row *row = &reader->row;
    while (read_page_row(reader, row)) {
        if (!reader->subject->wants_line_breaks)
            text_replace_byte(&row->bytes, '\n', ' ');
        classify_page_row(reader, row);
        if (reader->in_table || reader->subject->wants_every_row)
            return row;
    }
    return NULL;
}

/* Takes any empty lines, and says whether Markdown starts after them. */
static bool turns_to_markdown(struct table_reader *reader)
{
    for (struct line_cursor line; lines_first(&reader->lines, &line);) {
        if (*line.text || line.problem)
            return opens_fence_or_comment(line.text) || starts_markdown(reader, line);
        lines_take(&reader->lines, line);
    }
    return false;
}

struct row *table_next(struct table_reader *reader)
{
    if (reader->refusal)
        return NULL;
    bool is_outside_table = reader->format == PLAIN_TEXT && reader->text.separator == '\0';
    if (is_outside_table && reader->may_be_markdown && turns_to_markdown(reader))
        reader->format = MARKDOWN;
    if (reader->format == PLAIN_TEXT)
        return plain_text_next_row(&reader->text, &reader->row) ? &reader->row : NULL;
    return next_in_page(reader);
}
