/*
 * Quotes CSV cells, and guards them against being run as formulas: =1+1 is written as '=1+1. A
 * spreadsheet that is set to split on semicolons or tabs ignores our quotes, so each piece between
 * those is guarded too, and a;=1+1 is written as "a;'=1+1".
 */
#include "table/csv.h"

#include <string.h>

#include "base/output.h"
#include "base/unicode.h"

#define PIECE_ENDS ";\t\r\n"

/* Spreadsheets take the full-width forms of = + - and @ for the usual ones. */
static bool starts_with_wide_sign(const char *text)
{
    return (unsigned char)*text >= 0x80 &&
           (starts_with(text, "\uFF1D") || starts_with(text, "\uFF0B") ||
            starts_with(text, "\uFF0D") || starts_with(text, "\uFF20"));
}

/* The length of a number such as "-5.2%" or "+1e-05", with its sign. */
static size_t signed_number_length(const char *text)
{
    const char *after = text + 1 + strspn(text + 1, "0123456789.,");
    if (after > text + 1 && is_among(after[0], "eE") && is_among(after[1], "+-"))
        after += 2 + strspn(after + 2, "0123456789");
    return (size_t)(after - text) + strspn(after, "% ");
}

static bool would_run_as_formula(const char *piece, size_t length)
{
    while (length > 0 && (*piece == ' ' || *piece == '"')) {
        piece++;
        length--;
    }
    if (*piece == '@') /* alone, it marks an away game */
        return length > 1;
    if (*piece == '+' || *piece == '-') /* dashes alone stand for "none" */
        return strspn(piece, "-") < length && signed_number_length(piece) < length;
    return *piece == '=' || starts_with_wide_sign(piece);
}

/* The first piece is judged with all that follows it, since "-1;2" is a formula as a whole. */
static void add_quoted(struct text *row, const char *cell)
{
    text_put(row, "\"");
    if (is_among(*cell, "\t\r") || would_run_as_formula(cell, strlen(cell)))
        text_put(row, "'");
    for (const char *at = cell; *at; at++) {
        text_repeat(row, *at, *at == '"' ? 2 : 1);
        if (is_among(*at, PIECE_ENDS) && would_run_as_formula(at + 1, strcspn(at + 1, PIECE_ENDS)))
            text_put(row, "'");
    }
    text_put(row, "\"");
}

void csv_add_cell(struct text *row, const char *cell)
{
    size_t plain = strcspn(cell, ",\"" PIECE_ENDS);
    if (cell[plain] != '\0') {
        add_quoted(row, cell);
        return;
    }
    if (would_run_as_formula(cell, plain))
        text_put(row, "'");
    text_add(row, cell, plain);
}

void csv_print_row(const char *cells, const char *last)
{
    struct text visible = {0};
    if (output_is_terminal()) {
        text_add_visible(&visible, cells, strlen(cells), "\n\t");
        cells = text_string(&visible);
    }
    output_write(cells, strlen(cells));
    output_write(last, strlen(last));
    output_write("\n", 1);
    text_free(&visible);
}
