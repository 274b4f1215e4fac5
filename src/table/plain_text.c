/*
 * Finds the tables in plain text. Any line that is not data may be a header, so it is split at each
 * separator in turn, and at spaces, to see in which the subject finds the most headings. The rows
 * below are split in the same way, until the next header. So one file may hold titles, loose lines
 * and several tables:
 *
 *     Week 1              a line
 *     Name;Cmp;Att        a header, with semicolons
 *     Reed, Ann;20;30     three cells
 *     Name   Cmp  Att     a header, with spaces
 *     Bo Li   10   20     three cells
 */
#include "table/formats.h"

#include <string.h>

enum { MOST_SAMPLED_LINES = 200 };

static bool is_delimited(const struct plain_text *text)
{
    return text->separator != '\0' && text->separator != ' ';
}

static int headings_in_trial(struct plain_text *text, char separator)
{
    text->trial.separator = separator;
    text->trial.follows_header = text->separator != '\0';
    return headings_in(&text->trial, text->subject);
}

/* The separator that gives the next record the most headings, or '\0' if none gives it any. */
static char best_separator(struct plain_text *text, int *most)
{
    char best = '\0';
    for (const char *separator = SEPARATORS; *separator; separator++) {
        struct line_cursor line;
        lines_first(text->lines, &line);
        if (!strchr(line.text, *separator) && *line.text != '"') /* a quoted cell may go on below */
            continue;
        row_clear(&text->trial);
        split_record(text->lines, *separator, &text->long_record, &text->trial);
        int headings = headings_in_trial(text, *separator);
        if (headings > *most) {
            *most = headings;
            best = *separator;
        }
    }
    return best;
}

/* The mark that R Markdown or reprex puts before each line that R prints, or "". */
static const char *prefix_of(const char *line)
{
    if (starts_with(line, "## "))
        return "##";
    return starts_with(line, "#> ") ? "#>" : "";
}

static bool is_spaced_header(struct plain_text *text, const char *line)
{
    const char *words = line + strlen(prefix_of(line));
    bool is_comment = *words == '#' && !starts_with(words, "#  "); /* "#  Name" heads a ranking */
    if (is_comment || strpbrk(words, "\",") || is_spaced_data(words))
        return false;
    row_clear(&text->trial);
    split_at_spaces(words, &text->trial);
    text->trial.is_printout = words != line && strstr(words, "  ");

    /* Among delimited rows, a line with fewer headings than their header is likelier a note. */
    return headings_in_trial(text, ' ') >= (is_delimited(text) ? text->headings : 1);
}

/* Moves on to the next line of data in the spaced table that is being sampled. False if none. */
static bool next_sampled_line(struct plain_text *text, struct line_cursor *line)
{
    while (line->count < MOST_SAMPLED_LINES && line->bytes < MAX_RECORD &&
           lines_next(text->lines, line)) {
        if (!starts_with(line->text, text->prefix) || is_spaced_header(text, line->text))
            return false;
        if (is_spaced_data(line->text))
            return true;
    }
    return false;
}

/* Splits a spaced header, into the columns that the rows below it show. */
static void split_spaced_header(struct plain_text *text, struct line_cursor line, struct row *row)
{
    struct row sample = {0};
    text->prefix = prefix_of(line.text);
    row_put(&sample, line.text + strlen(text->prefix));
    for (bool is_first = true; next_sampled_line(text, &line); is_first = false) {
        row_put(&sample, line.text + strlen(text->prefix));

        /* If the first row has single spaces and is not aligned, the rest need not be awaited. */
        if (is_first && !strstr(line.text, "  ") &&
            !spaced_measure(&text->layout, &sample, text->subject, row))
            break;
    }
    row->is_ragged = !spaced_measure(&text->layout, &sample, text->subject, row);
    row_free(&sample);
}

/* Takes the next record if it is a header, and starts a table with it. */
static bool take_header(struct plain_text *text, struct row *row)
{
    int headings = 0;
    char separator = best_separator(text, &headings);
    struct line_cursor line;
    lines_first(text->lines, &line);
    if (!separator && !is_spaced_header(text, line.text))
        return false;

    row_clear(row);
    row_clear(text->above);
    row->kind = ROW_HEADER;
    if (separator) {
        text->separator = separator;
        text->headings = headings;
        line = split_record(text->lines, separator, &text->long_record, row);
        split_line(text_string(&text->line_above), separator, text->above);
    } else {
        text->separator = ' ';
        split_spaced_header(text, line, row);
    }
    text_cut(&text->line_above, 0);
    lines_take(text->lines, line);
    return true;
}

/* None of `bytes` is a letter, so most lines are settled by their first. */
static bool consists_of(const char *line, const char *bytes)
{
    return !is_ascii_letter(*line) && line[strspn(line, bytes)] == '\0';
}

/* A spreadsheet writes an empty row as separators, perhaps with pairs of quotes. */
static bool is_blank(const char *line)
{
    if (!consists_of(line, " \"" SEPARATORS))
        return false;
    int quotes = 0;
    for (; *line; line++)
        quotes += *line == '"';
    return quotes % 2 == 0;
}

/* Whether a line is no row of the table under way: a rule, say, or the text after R's output. */
static bool is_decoration(const struct plain_text *text, const char *line)
{
    if (text->separator == '\0')
        return false;
    if (is_delimited(text))
        return consists_of(line, "-=:+| ");
    if (!starts_with(line, text->prefix))
        return true;
    line += strlen(text->prefix);
    line += strspn(line, " ");
    bool lists_types = *line == '<' && strstr(line, "> ") && !is_spaced_data(line); /* "<chr> " */
    return lists_types || consists_of(line, "-=:+|_ ");
}

/* Splits the next record as the table under way is split, and returns a cursor on its last line. */
static struct line_cursor split_next(struct plain_text *text, struct line_cursor line,
                                     struct row *row)
{
    row->kind = text->separator ? ROW_CELLS : ROW_LINE;
    row->problem = line.problem;
    if (line.problem)
        return line;
    if (is_delimited(text))
        return split_record(text->lines, text->separator, &text->long_record, row);

    bool has_prefix = text->prefix && starts_with(line.text, text->prefix);
    const char *words = has_prefix ? line.text + strlen(text->prefix) : line.text;
    if (text->separator == ' ' && has_prefix) {
        spaced_split(&text->layout, words, row);
    } else {
        row_put(row, words);
        row_index(row);
    }
    return line;
}

/* Takes the record that starts on a line. False if it is only decoration. */
static bool take_record(struct plain_text *text, struct line_cursor line, struct row *row)
{
    bool is_row = line.problem || !is_decoration(text, line.text);
    struct line_cursor last = split_next(text, line, row);
    if (!may_be_header(row, text->subject)) {
        text_cut(&text->line_above, 0);
        text->after_gap = false;
    } else if (take_header(text, row)) {
        return true;
    } else {
        lines_first(text->lines, &line); /* looking ahead may have moved its text */
        text_set(&text->line_above, line.text);
    }
    lines_take(text->lines, last);
    return is_row;
}

bool plain_text_next_row(struct plain_text *text, struct row *row)
{
    for (struct line_cursor line; lines_first(text->lines, &line);) {
        int64_t number = text->lines->taken + 1;
        row_clear(row);
        if (!line.problem && is_blank(line.text)) {
            text->after_gap = true;
            lines_take(text->lines, line);
        } else if (take_record(text, line, row)) {
            row->line = number;
            row->separator = text->separator;
            row->follows_gap = text->after_gap;
            if (row->kind == ROW_HEADER)
                text->after_gap = false;
            return true;
        }
    }
    return false;
}
