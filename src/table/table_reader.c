/* Splits records into cells: at separators, as RFC 4180 has it but more forgiving, or by a ruler.
 */
#include "table/table_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"

/*
 * A stray quote can swallow a megabyte of rows before it proves to be stray. If each of those rows
 * could do the same, reading would take quadratic time, so their records may span only a few lines.
 */
enum { FEW_LINE_BREAKS = 8 };

/* One attempt to read a record from the bytes that have arrived. */
struct scan {
    const char *at, *end;
    char *out;
    char separator;
    size_t line_breaks, most_line_breaks;
    uint8_t all_bits; /* of every byte, to tell cheaply whether they were all ASCII */
    const char *problem;
};

static bool ends_cell(const struct scan *scan, char byte)
{
    return byte == scan->separator || byte == '\n' || byte == '\r' || byte == '\0';
}

static const char *after_spaces(const struct scan *scan)
{
    const char *at = scan->at;
    while (at < scan->end && *at == ' ')
        at++;
    return at;
}

static void scan_plain(struct scan *scan)
{
    struct scan local = *scan; /* or each byte stored would make the compiler reload the struct */
    for (; local.at < local.end && !ends_cell(&local, *local.at); local.at++) {
        local.all_bits |= (uint8_t)*local.at;
        *local.out++ = *local.at;
    }
    *scan = local;
}

/* Reads from after an opening quote to after its closing one, and says whether there was one. */
static bool scan_to_closing_quote(struct scan *scan)
{
    while (scan->at < scan->end && *scan->at != '\0' &&
           scan->line_breaks <= scan->most_line_breaks) {
        char byte = *scan->at++;
        bool next_is_quote = scan->at < scan->end && *scan->at == '"';
        if (byte == '"' && !next_is_quote)
            return true;
        scan->line_breaks += byte == '\r' || (byte == '\n' && scan->at[-2] != '\r');
        scan->at += byte == '"';
        scan->all_bits |= (uint8_t)byte;
        *scan->out++ = byte;
    }
    return false;
}

static void scan_cell(struct scan *scan)
{
    const char *first = after_spaces(scan);
    if (scan->separator == WHOLE_LINE || first == scan->end || *first != '"') {
        scan_plain(scan);
        return;
    }
    struct scan before = *scan;
    scan->at = first + 1;
    bool closed = scan_to_closing_quote(scan);
    scan->at = after_spaces(scan);
    if (closed && (scan->at == scan->end || ends_cell(scan, *scan->at)))
        return;

    if (closed && scan->line_breaks == before.line_breaks) { /* "Big" Ben is just text */
        *scan = before;
        scan_plain(scan);
    } else { /* going on would swallow the rows below without a word */
        scan->problem = "a quote opens a cell and is never closed";
    }
}

/* Stops at the record's line end. Each cell in the storage ends in a NUL. */
static struct scan scan_record(struct table_reader *table, char separator)
{
    const struct input *input = table->input;
    size_t available = input->end - input->start;
    struct text *storage = &table->storage;
    storage->bytes = reserve(storage->bytes, &storage->capacity, available + 2, 1);

    const char *start = input->bytes + input->start;
    bool wary = table->line > table->wary_from && table->line <= table->wary_to;
    struct scan scan = {.at = start,
                        .end = start + available,
                        .out = storage->bytes,
                        .separator = separator,
                        .most_line_breaks = wary ? FEW_LINE_BREAKS : SIZE_MAX};
    for (;; scan.at++) {
        scan_cell(&scan);
        *scan.out++ = '\0';
        if (scan.at < scan.end && *scan.at == '\0')
            scan.problem = "the row holds a NUL byte, so it is not text";
        if (scan.problem || scan.at == scan.end || *scan.at != separator)
            break;
    }
    storage->length = (size_t)(scan.out - storage->bytes);
    table->length = (size_t)(scan.at - start);
    return scan;
}

static void convert_from_windows_1252(struct text *text)
{
    /* It differs from the start of Unicode only here. */
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    struct text converted = {0};
    for (size_t i = 0; i < text->length; i++) {
        uint8_t byte = (uint8_t)text->bytes[i];
        text_add_character(&converted, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
    }
    text_free(text);
    *text = converted;
}

static void index_cells(struct table_reader *table)
{
    const char *end = table->storage.bytes + table->storage.length;
    for (char *cell = table->storage.bytes; cell < end; cell++) {
        if (table->cell_count == table->cell_capacity)
            table->cells = reserve(table->cells, &table->cell_capacity, table->cell_count + 1,
                                   sizeof *table->cells);
        table->cells[table->cell_count++] = cell;
        while (*cell)
            cell++;
    }
}

/* A mark would hide a quote after it. It may arrive a byte at a time. */
static void skip_byte_order_mark(struct input *input)
{
    static const char mark[] = "\uFEFF";
    for (size_t matched = 0; matched < sizeof mark - 1; matched++) {
        while (input->start + matched == input->end)
            if (!input_fill(input))
                return;
        if (input->bytes[input->start + matched] != mark[matched])
            return;
    }
    input->start += sizeof mark - 1;
}

static void apply_ruler(struct table_reader *table)
{

    struct text cells = {0};
    if (!ruler_split(table->ruler, table->storage.bytes, &cells))
        table->problem =
            "the row's words do not line up with the headings; separate the cells with "
            "tabs or commas";
    text_free(&table->storage);
    table->storage = cells;
}

bool table_peek(struct table_reader *table, char separator)
{
    bool by_ruler = separator == BY_RULER;
    if (by_ruler)
        separator = WHOLE_LINE;
    struct input *input = table->input;
    if (!input_start_line(input))
        return false;
    skip_byte_order_mark(input);
    table->line = input->lines + 1;

    struct scan scan = scan_record(table, separator);
    while (scan.at == scan.end && table->length <= MAX_RECORD && !input->ended) {
        input_fill(input);
        scan = scan_record(table, separator);
    }
    if (table->length > MAX_RECORD)
        scan.problem = scan.problem ? "a quote is not closed within the limit of 1 MiB a record"
                                    : "the record is longer than the limit of 1 MiB";
    if (scan.line_breaks > FEW_LINE_BREAKS && table->line > table->wary_to) {
        table->wary_from = table->line;
        table->wary_to = table->line + (int64_t)scan.line_breaks;
    }
    table->line_breaks = scan.line_breaks;
    table->problem = scan.problem;
    table->cell_count = 0;
    if (scan.problem)
        return true;
    if (scan.all_bits >= 0x80 && !utf8_is_valid(table->storage.bytes, table->storage.length))
        convert_from_windows_1252(&table->storage);
    if (by_ruler)
        apply_ruler(table);
    if (!table->problem)
        index_cells(table);
    return true;
}

void table_advance(struct table_reader *table)
{
    input_take(table->input, table->problem ? 0 : table->length);
    table->input->lines += table->problem ? 0 : (int64_t)table->line_breaks;
}

void table_insert_cell(struct table_reader *table, size_t place, char *text)
{
    table->cells =
        reserve(table->cells, &table->cell_capacity, table->cell_count + 1, sizeof *table->cells);
    memmove(table->cells + place + 1, table->cells + place,
            (table->cell_count++ - place) * sizeof *table->cells);
    table->cells[place] = text;
}

void table_reader_free(struct table_reader *table)
{
    free(table->cells);
    text_free(&table->storage);
}

const char *table_foreign_format(struct input *input)
{
    static const struct {
        const char *start, *name;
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
    if (!input_start_line(input))
        return NULL;
    skip_byte_order_mark(input);
    char start[8] = ""; /* without the spaces that JSON may have anywhere */
    for (size_t at = input->start, length = 0; at < input->end && length + 1 < sizeof start; at++)
        if (!strchr(" \t\r\n", input->bytes[at]))
            start[length++] = input->bytes[at];
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (starts_with(start, formats[i].start))
            return formats[i].name;
    return NULL;
}
