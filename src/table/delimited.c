/* Splits records into cells at a separator, as RFC 4180 has it but more forgiving. */
#include "table/formats.h"

#include <string.h>

/*
 * A stray quote can swallow a megabyte of rows before it proves to be stray. If each of those rows
 * could do the same, reading would take quadratic time, so their records may span only a few lines.
 */
enum { FEW_LINES = 9 };

#define NEVER_CLOSED "a quote opens a cell and is never closed"

struct scan {
    struct lines *lines; /* NULL if the record must be on one line */
    struct line_cursor line;
    int64_t most_lines;
    const char *at;
    char separator;
    struct row *row;
};

static void scan_plain(struct scan *scan)
{
    const char *end = strchr(scan->at, scan->separator);
    size_t length = end ? (size_t)(end - scan->at) : strlen(scan->at);
    row_add(scan->row, scan->at, length);
    scan->at += length;
}

static bool go_to_next_line(struct scan *scan)
{
    if (!scan->lines || scan->line.count == scan->most_lines ||
        !lines_next(scan->lines, &scan->line) || scan->line.problem)
        scan->row->problem = NEVER_CLOSED;
    else if (scan->line.bytes > MAX_RECORD)
        scan->row->problem = "a quote is not closed within the limit of 1 MiB a record";
    scan->at = scan->line.text;
    return !scan->row->problem;
}

/* Reads from after an opening quote to after its closing one, and says whether there was one. */
static bool scan_quoted(struct scan *scan)
{
    struct text *bytes = &scan->row->bytes;
    for (;;) {
        size_t length = strcspn(scan->at, "\"");
        text_add(bytes, scan->at, length);
        scan->at += length;
        if (*scan->at == '\0') {
            text_put(bytes, "\n");
            if (!go_to_next_line(scan))
                return false;
        } else if (*++scan->at == '"') {
            text_add(bytes, scan->at++, 1);
        } else {
            text_add(bytes, "", 1);
            return true;
        }
    }
}

static void scan_cell(struct scan *scan)
{
    const char *start = scan->at;
    while (*scan->at == ' ')
        scan->at++;
    if (*scan->at == '"') {
        int64_t first_line = scan->line.count;
        size_t length_before = scan->row->bytes.length;
        scan->at++;
        if (!scan_quoted(scan))
            return;
        scan->at += strspn(scan->at, " ");
        if (*scan->at == '\0' || *scan->at == scan->separator)
            return;
        if (scan->line.count > first_line) { /* going on would swallow the rows below */
            scan->row->problem = NEVER_CLOSED;
            return;
        }
        text_cut(&scan->row->bytes, length_before); /* "Big" Ben is just text */
    }
    scan->at = start;
    scan_plain(scan);
}

/* Most lines have no quotes, and can be cut up where they stand. */
static void split_unquoted(const char *line, char separator, struct row *row)
{
    row_add(row, line, strlen(line));
    char *bytes = row->bytes.bytes;
    for (size_t i = 0, length = row->bytes.length; i < length; i++)
        bytes[i] = (char)(bytes[i] == separator ? '\0' : bytes[i]);
}

static void scan_record(struct scan *scan)
{
    if (!strchr(scan->at, '"')) {
        split_unquoted(scan->at, scan->separator, scan->row);
    } else {
        do
            scan_cell(scan);
        while (!scan->row->problem && *scan->at++ != '\0');
    }
    if (scan->row->problem)
        text_cut(&scan->row->bytes, 0);
    row_index(scan->row);
}

struct line_cursor split_record(struct lines *lines, char separator,
                                struct long_record *long_record, struct row *row)
{
    int64_t number = lines->taken + 1;
    bool is_inside_long = number > long_record->first && number <= long_record->last;
    struct line_cursor first = {0};
    lines_next(lines, &first);
    struct scan scan = {lines,      first,     is_inside_long ? FEW_LINES : INT64_MAX,
                        first.text, separator, row};
    scan_record(&scan);
    if (scan.line.count > FEW_LINES && number > long_record->last)
        *long_record = (struct long_record){number, number + scan.line.count - 1};
    return row->problem ? first : scan.line;
}

void split_line(const char *line, char separator, struct row *row)
{
    if (*line)
        scan_record(&(struct scan){.at = line, .separator = separator, .row = row});
}
