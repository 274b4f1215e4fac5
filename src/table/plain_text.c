/*
 * Finds the tables in plain text. Any line that is not data may be a header, with any separator or
 * with spaces, and the rows below it are split in the same way. So one file may hold titles, loose
 * lines and several tables.
 */
#include "table/formats.h"

#include <string.h>

enum { RULER_SAMPLE = 200 };

static int count_trial_headings(struct plain_text *text, char separator, bool is_printout)
{
    struct row *row = &text->trial;
    row->separator = separator;
    row->follows_header = text->separator != '\0';
    row->is_printout = is_printout;
    return row_may_be_header(row, text->subject)
               ? text->subject->count_headings(row, text->subject->context)
               : 0;
}

/* The separator that makes the best header of the next record, or '\0' if none makes one. */
static char best_separator(struct plain_text *text, int *most)
{
    char best = '\0';
    for (const char *separator = SEPARATORS; *separator; separator++) {
        struct line_cursor line = {0};
        lines_next(text->lines, &line);
        if (!strchr(line.text, *separator) && *line.text != '"') /* a quoted cell may go on below */
            continue;
        row_clear(&text->trial);
        split_record(text->lines, *separator, &text->long_record, &text->trial);
        int headings = count_trial_headings(text, *separator, false);
        if (headings > *most) {
            *most = headings;
            best = *separator;
        }
    }
    return best;
}

/* R Markdown and reprex put a mark before each line that R prints. */
static const char *prefix_of(const char *line)
{
    if (starts_with(line, "## "))
        return "##";
    return starts_with(line, "#> ") ? "#>" : "";
}

/* "#  Name" heads a ranked table, so only a single space after the # makes a comment. */
static bool is_spaced_header(struct plain_text *text, const char *line)
{
    bool is_printout = *prefix_of(line) && strstr(line, "  ");
    line += strlen(prefix_of(line));
    if ((*line == '#' && !starts_with(line, "#  ")) || strpbrk(line, "\",") || is_spaced_data(line))
        return false;
    row_clear(&text->trial);
    split_at_spaces(line, &text->trial);

    /* Among delimited rows, a line with a few such words is likelier a note. */
    bool is_delimited = text->separator != '\0' && text->separator != ' ';
    return count_trial_headings(text, ' ', is_printout) >= (is_delimited ? text->headings : 1);
}

static void add_to_sample(const struct plain_text *text, const char *line, struct text *sample)
{
    line += strlen(text->prefix);
    text_add(sample, line, strlen(line) + 1);
}

/* If the first row has single spaces and does not line up, there is no need to wait for more. */
static void measure_columns(struct plain_text *text, struct line_cursor line, struct row *row)
{
    struct text sample = {0};
    text->prefix = prefix_of(line.text);
    add_to_sample(text, line.text, &sample);
    bool is_first = true;
    while (line.count < RULER_SAMPLE && line.bytes < MAX_RECORD && lines_next(text->lines, &line) &&
           starts_with(line.text, text->prefix) && !is_spaced_header(text, line.text)) {
        if (!is_spaced_data(line.text))
            continue;
        add_to_sample(text, line.text, &sample);
        if (is_first && !strstr(line.text, "  ") &&
            !ruler_measure(&text->ruler, &sample, text->subject, row))
            break;
        is_first = false;
    }
    row->is_ragged = !ruler_measure(&text->ruler, &sample, text->subject, row);
    text_free(&sample);
}

/* Takes the next record if it is a header, and splits the rows below in its way from then on. */
static bool take_header(struct plain_text *text, struct row *row)
{
    int headings = 0;
    char separator = best_separator(text, &headings);
    struct line_cursor last = {0};
    lines_next(text->lines, &last);
    if (!separator && !is_spaced_header(text, last.text))
        return false;
    text->separator = (char)(separator ? separator : ' ');
    row_clear(row);
    row_clear(text->above);
    if (separator) {
        last = split_record(text->lines, separator, &text->long_record, row);
        split_line(text_string(&text->line_above), separator, text->above);
    } else {
        measure_columns(text, last, row);
    }
    row->kind = ROW_HEADER;
    text->headings = headings;
    text_cut(&text->line_above, 0);
    lines_take(text->lines, last);
    return true;
}

static bool consists_of(const char *line, const char *bytes)
{
    return !is_ascii_letter(*line) && line[strspn(line, bytes)] == '\0';
}

/* A spreadsheet writes an empty row as separators, perhaps with pairs of quotes. */
static bool is_blank(const char *line)
{
    if (!consists_of(line, " \"" SEPARATORS))
        return false;
    bool in_quotes = false;
    for (; *line; line++)
        in_quotes = in_quotes != (*line == '"');
    return !in_quotes;
}

/* Whether a line of a table is only a rule, a tibble's "<chr> <dbl>", or no part of a printout. */
static bool is_trimming(const struct plain_text *text, const char *line)
{
    if (text->separator != ' ')
        return consists_of(line, "-=:+| ");
    if (!starts_with(line, text->prefix))
        return true;
    line += strlen(text->prefix);
    line += strspn(line, " ");
    return consists_of(line, "-=:+|_ ") ||
           (*line == '<' && strstr(line, "> ") && !is_spaced_data(line));
}

/* Splits the next record as the table under way is split, and gives a cursor on its last line. */
static struct line_cursor split_next(struct plain_text *text, struct line_cursor line,
                                     struct row *row)
{
    row->kind = text->separator ? ROW_CELLS : ROW_LINE;
    row->problem = line.problem;
    if (line.problem)
        return line;
    if (text->separator && text->separator != ' ')
        return split_record(text->lines, text->separator, &text->long_record, row);
    if (text->separator && starts_with(line.text, text->prefix)) {
        ruler_split(&text->ruler, line.text + strlen(text->prefix), row);
    } else {
        bool has_prefix = text->prefix && starts_with(line.text, text->prefix);
        const char *words = line.text + (has_prefix ? strlen(text->prefix) : 0);
        row_add(row, words, strlen(words));
        row_index(row);
    }
    return line;
}

/* Takes a record that is not blank. False if it is only trimming. */
static bool take_record(struct plain_text *text, struct line_cursor first, struct row *row)
{
    bool is_wanted = first.problem || !text->separator || !is_trimming(text, first.text);
    struct line_cursor last = split_next(text, first, row);
    bool may_be_header =
        !row->problem && (text->subject->has_numbered_headings || !row_is_data(row));
    if (may_be_header && take_header(text, row))
        return true;
    first = (struct line_cursor){0};
    if (may_be_header && lines_next(text->lines, &first))
        text_set(&text->line_above, first.text);
    else
        text_cut(&text->line_above, 0);
    text->after_gap = text->after_gap && may_be_header;
    lines_take(text->lines, last);
    return is_wanted;
}

bool plain_text_next_row(struct plain_text *text, struct row *row)
{
    for (struct line_cursor line = {0}; lines_next(text->lines, &line);
         line = (struct line_cursor){0}) {
        int64_t number = text->lines->taken + 1;
        row_clear(row);
        if (!line.problem && is_blank(line.text)) {
            text->after_gap = true;
            lines_take(text->lines, line);
        } else if (take_record(text, line, row)) {
            row->line = number;
            row->separator = text->separator;
            row->follows_gap = text->after_gap;
            text->after_gap = text->after_gap && row->kind != ROW_HEADER;
            return true;
        }
    }
    return false;
}

void plain_text_free(struct plain_text *text)
{
    row_free(&text->trial);
    text_free(&text->line_above);
}
