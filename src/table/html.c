/*
 * Finds the tables in a web page. Like a browser it needs no closing tags, and it spreads merged
 * cells over the columns and rows that they cover. Scripts and footnote marks are left out.
 */
#include "table/document.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/unicode.h"

enum {
    MOST_COLUMNS = 512, /* that merged cells can cover */
    MOST_MERGED_ROWS = 64,
    CELLS_IN_DATA = 5 /* a table with rows so wide is not just a page's layout */
};

struct tag {
    struct phrase name; /* "td" or "/td" */
    int columns, rows;
    const char *end;
};

struct table {
    struct document *document;
    struct text row, cell;
    struct tag cell_tag;
    bool in_cell, holds_data;
    int cells, column, depth;
    int64_t line;
    struct {
        char *text;
        int rows;
    } merged[MOST_COLUMNS];
};

static bool has_at(const char *at, const char *end, const char *word)
{
    return (size_t)(end - at) >= strlen(word) && strncasecmp(at, word, strlen(word)) == 0;
}

static const char *find(const char *at, const char *end, const char *word)
{
    while (at < end && !has_at(at, end, word))
        at++;
    return at;
}

static bool is_space(char byte)
{
    return (unsigned char)byte <= ' ';
}

static int span_at(const char *at, const char *end, int most)
{
    while (at < end && (is_space(*at) || strchr("=\"'", *at)))
        at++;
    int span = 0;
    for (; at < end && is_ascii_digit(*at) && span < most; at++)
        span = span * 10 + (*at - '0');
    return span < most ? span + (span == 0) : most;
}

static struct tag read_tag(const char *at, const char *end)
{
    struct tag tag = {.columns = 1, .rows = 1};
    const char *name = ++at;
    at += at < end && *at == '/';
    while (at < end && is_ascii_letter(*at))
        at++;
    memcpy(tag.name.text, name, at - name < 16 ? (size_t)(at - name) : 0);
    for (char quote = '\0', last = '\0'; at < end && (quote || *at != '>'); at++) {
        if (quote)
            quote = (char)(*at == quote ? '\0' : quote);
        else if (last == '=' && (*at == '"' || *at == '\''))
            quote = *at;
        else if (has_at(at, end, "colspan"))
            tag.columns = span_at(at + strlen("colspan"), end, MOST_COLUMNS);
        else if (has_at(at, end, "rowspan"))
            tag.rows = span_at(at + strlen("rowspan"), end, MOST_MERGED_ROWS);
        last = (char)(is_space(*at) ? last : *at);
    }
    tag.end = at + (at < end);
    return tag;
}

bool looks_like_html(const char *bytes, size_t count)
{
    const char *end = bytes + count;
    while (bytes < end && (is_space(*bytes) || strchr("\xEF\xBB\xBF", *bytes)))
        bytes++;
    if (has_at(bytes, end, "<?xml"))
        return find(bytes, end, "<html") < end;
    return has_at(bytes, end, "<!") ||
           (has_at(bytes, end, "<") &&
            is_one_of(read_tag(bytes, end).name.text, "html|head|meta|body|div|p|h|style|table"));
}

static uint32_t named_character(const char *name)
{
    static const char *const signs[] = {"amp",   "lt",    "gt",    "quot",   "apos",   "nbsp",
                                        "ndash", "mdash", "minus", "dagger", "Dagger", "rsquo"};
    static const uint16_t codes[] = {'&',    '<',    '>',    '"',    '\'',   ' ',
                                     0x2013, 0x2014, 0x2212, 0x2020, 0x2021, 0x2019};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strcmp(name, signs[i]) == 0)
            return codes[i];
    int letter = place_in(name, "agrave|aacute|acirc|atilde|auml|aring|aelig|ccedil|egrave|eacute|"
                                "ecirc|euml|igrave|iacute|icirc|iuml|eth|ntilde|ograve|oacute|"
                                "ocirc|otilde|ouml|divide|oslash|ugrave|uacute|ucirc|uuml|yacute");
    if (letter < 0)
        return 0;
    return (uint32_t)letter + (*name >= 'a' ? 0xE0 : 0xC0);
}

/* The character that "&name;" or "&#39;" stands for, or 0. */
static uint32_t read_reference(const char *at, const char *end, const char **after)
{
    enum { LONGEST = 10 };
    const char *stop = memchr(at, ';', end - at < LONGEST ? (size_t)(end - at) : LONGEST);
    if (!stop)
        return 0;
    *after = stop + 1;
    char name[LONGEST] = "";
    memcpy(name, at + 1, (size_t)(stop - at - 1));
    if (*name != '#')
        return named_character(name);
    bool hex = name[1] == 'x' || name[1] == 'X';
    long code = strtol(name + 1 + hex, NULL, hex ? 16 : 10);
    bool valid = code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
    return valid ? (uint32_t)code : REPLACEMENT_CHARACTER;
}

static void add_space(struct text *cell)
{
    if (cell->length > 0 && cell->bytes[cell->length - 1] != ' ')
        text_put(cell, " ");
}

static const char *read_character(struct text *cell, const char *at, const char *end)
{
    const char *after = NULL;
    uint32_t code = *at == '&' ? read_reference(at, end, &after) : 0;
    if (code == 0 ? is_space(*at) : code <= ' ' || code == 0xA0)
        add_space(cell);
    else if (code == 0)
        text_add(cell, at, 1);
    else
        text_add_character(cell, code);
    return code == 0 ? at + 1 : after;
}

static void add_cells_from_above(struct table *table)
{
    for (; table->column < MOST_COLUMNS && table->merged[table->column].rows > 0; table->column++) {
        document_add_cell(&table->row, table->column == 0, table->merged[table->column].text);
        table->merged[table->column].rows--;
    }
}

static void end_cell(struct table *table)
{
    if (!table->in_cell)
        return;
    add_cells_from_above(table);
    const char *text = table->cell.bytes ? trim(table->cell.bytes) : "";
    int last = table->column + table->cell_tag.columns;
    do {
        if (table->column < MOST_COLUMNS && table->cell_tag.rows > 1) {
            free(table->merged[table->column].text);
            table->merged[table->column].text = require(strdup(text));
            table->merged[table->column].rows = table->cell_tag.rows - 1;
        }
        document_add_cell(&table->row, table->column++ == 0, text);
        text = "";
    } while (table->column < last && table->column < MOST_COLUMNS);
    table->holds_data = table->holds_data || ++table->cells >= CELLS_IN_DATA;
    table->in_cell = false;
    text_cut(&table->cell, 0);
}

static void end_row(struct table *table)
{
    end_cell(table);
    if (table->column == 0)
        return;
    add_cells_from_above(table);
    document_add_row(table->document, table->line, &table->row);
    text_cut(&table->row, 0);
    table->cells = table->column = 0;
}

/* False if the tag ends the table, or starts another. A table within a cell of data is just text.
 */
static bool obey(struct table *table, const struct tag *tag)
{
    const char *name = tag->name.text;
    bool opens = is_one_of(name, "table");
    if (opens || is_one_of(name, "/table")) {
        if (table->depth == 0 && !(opens && table->in_cell && table->holds_data))
            return false;
        table->depth += opens ? 1 : -1;
    } else if (table->depth > 0 || is_one_of(name, "br|p|/p|div|/div|li")) {
        add_space(&table->cell);
    } else if (is_one_of(name, "tr|/tr")) {
        end_row(table);
    } else if (is_one_of(name, "td|th|/td|/th")) {
        end_cell(table);
        table->line = table->column == 0 ? table->document->line : table->line;
        table->in_cell = *name != '/';
        table->cell_tag = *tag;
    }
    return true;
}

/* Where to go on from: after the tag, or after all that it holds if that is not for reading. */
static const char *after_tag(const struct tag *tag, const char *end)
{
    if (is_one_of(tag->name.text, "script|style"))
        return find(tag->end, end, phrase_printf("</%s", tag->name.text).text);
    if (!is_one_of(tag->name.text, "sup"))
        return tag->end;
    const char *at = tag->end;
    while (at < end && !has_at(at, end, "</sup") && !has_at(at, end, "<t"))
        at++;
    return at;
}

/* Takes a character, a comment or a tag. False at the end of a table. */
static bool step(struct table *table)
{
    struct document *document = table->document;
    const char *at = document->at;
    const char *end = document->end;
    if (*at != '<' || at + 1 == end || !(is_ascii_letter(at[1]) || at[1] == '/' || at[1] == '!')) {
        document_move_to(document, table->in_cell ? read_character(&table->cell, at, end) : at + 1);
        return true;
    }
    if (has_at(at, end, "<!--")) {
        const char *close = document->reads_comments ? at + 1 : find(at, end, "-->");
        document_move_to(document, close < end && *close == '-' ? close + 3 : close);
        return true;
    }
    struct tag tag = read_tag(at, end);
    bool goes_on = obey(table, &tag);
    document_move_to(document, after_tag(&tag, end));
    return goes_on;
}

bool html_next_table(struct document *document)
{
    text_cut(&document->rows, 0);
    while (document->at < document->end && document->rows.length == 0) {
        struct table table = {.document = document};
        while (document->at < document->end && step(&table))
            continue;
        end_row(&table);
        for (int column = 0; column < MOST_COLUMNS; column++)
            free(table.merged[column].text);
        text_free(&table.row);
        text_free(&table.cell);
    }
    return document->rows.length > 0;
}
