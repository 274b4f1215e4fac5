/*
 * Splits records into cells at a separator, as RFC 4180 has it but more forgiving. A cell in quotes
 * may hold separators, line breaks and doubled quotes, and may have spaces round it. Any other
 * quote is only text. So this record has three cells:
 *
 *     "Reed, Ann", "5'11"" tall","Big" Ben
 */
#include "table/formats.h"

#include <assert.h>
#include <string.h>

/*
 * A stray quote can swallow a megabyte of rows before it proves to be stray. If each of those rows
 * could do the same, reading would take quadratic time, so their records may span only a few lines.
 */
enum { FEW_LINES = 9 };

#define NEVER_CLOSED "a quote opens a cell and is never closed"

struct scanner {
    struct lines *lines;
    struct line_cursor line;
    int64_t most_lines; /* that the record may have */
    const char *at;
    char separator;
    struct row *row;
};

static bool go_to_next_line(struct scanner *scanner)
{
    struct line_cursor *line = &scanner->line;
    if (line->count == scanner->most_lines || !lines_next(scanner->lines, line) || line->problem)
        scanner->row->problem = NEVER_CLOSED;
    else if (line->bytes > MAX_RECORD)
        scanner->row->problem = "a quote is not closed within the limit of 1 MiB a record";
    scanner->at = line->text;
    return !scanner->row->problem;
}

/* Reads from after an opening quote to after its closing one. False if there is none. */
static bool scan_quoted(struct scanner *scanner)
{
    struct text *bytes = &scanner->row->bytes;
    for (;;) {
        size_t length = strcspn(scanner->at, "\"");
        text_add(bytes, scanner->at, length);
        scanner->at += length;
        if (*scanner->at == '\0') {
            text_put(bytes, "\n");
            if (!go_to_next_line(scanner))
                return false;
        } else if (scanner->at[1] == '"') {
            text_put(bytes, "\"");
            scanner->at += 2;
        } else {
            text_add(bytes, "", 1);
            scanner->at++;
            return true;
        }
    }
}

/* Adds a cell, and stops at the separator or the end of the line after it. */
static void scan_cell(struct scanner *scanner)
{
    struct text *bytes = &scanner->row->bytes;
    const char *start = scanner->at;
    while (*scanner->at == ' ')
        scanner->at++;
    if (*scanner->at == '"') {
        int64_t first_line = scanner->line.count;
        size_t length_before = bytes->length;
        scanner->at++;
        if (!scan_quoted(scanner))
            return;
        scanner->at += strspn(scanner->at, " ");
        if (*scanner->at == '\0' || *scanner->at == scanner->separator)
            return;
        if (scanner->line.count > first_line) { /* going on would swallow the rows below */
            scanner->row->problem = NEVER_CLOSED;
            return;
        }
        text_cut(bytes, length_before); /* the quotes were only text */
    }
    const char *end = strchr(start, scanner->separator);
    scanner->at = end ? end : start + strlen(start);
    text_add(bytes, start, (size_t)(scanner->at - start));
    text_add(bytes, "", 1);
}

static void scan_record(struct scanner *scanner)
{
    struct row *row = scanner->row;
    assert(row->bytes.length == 0 && is_among(scanner->separator, SEPARATORS));
    scanner->at = scanner->line.text;
    if (!strchr(scanner->at, '"')) { /* as in most lines, which can be cut where they stand */
        row_put(row, scanner->at);
        text_replace_byte(&row->bytes, scanner->separator, '\0');
    } else {
        do
            scan_cell(scanner);
        while (!row->problem && *scanner->at++ != '\0');
    }
    if (row->problem)
        text_cut(&row->bytes, 0);
    row_index(row);
}

struct line_cursor split_record(struct lines *lines, char separator,
                                struct long_record *long_record, struct row *row)
{
    int64_t number = lines->taken + 1;
    bool was_swallowed = number > long_record->first && number <= long_record->last;
    struct line_cursor first;
    lines_first(lines, &first);
    struct scanner scanner = {.lines = lines,
                              .line = first,
                              .most_lines = was_swallowed ? FEW_LINES : INT64_MAX,
                              .separator = separator,
                              .row = row};
    scan_record(&scanner);
    if (scanner.line.count > FEW_LINES && number > long_record->last)
        *long_record = (struct long_record){number, number + scanner.line.count - 1};
    return row->problem ? first : scanner.line;
}

void split_line(const char *line, char separator, struct row *row)
{
    struct scanner scanner = {
        .line = {line, .count = 1}, .most_lines = 1, .separator = separator, .row = row};
    if (*line)
        scan_record(&scanner);
}
