/* Walks through a file: finds each table's header, and passes its rows and other lines on. */
#include "commands/nfl_rating/reader.h"

#include <stdlib.h>
#include <string.h>

#include "cli/csv.h"
#include "commands/nfl_rating/evidence.h"
#include "commands/nfl_rating/loose_lines.h"
#include "commands/nfl_rating/pasted.h"

enum stage { BEFORE_TABLE, IN_TABLE, IN_UNUSABLE_TABLE };

struct reader {
    struct table_reader table;
    struct board *board;
    const char *const *chosen;
    struct page *page; /* if set, what is not a table about passing is passed over */
    enum stage stage;
    struct ruler ruler;
    struct pasted pasted;
    bool met_projections, met_blank_counts;
    struct loose_lines loose;
    struct layouts layouts;
    struct row_reader rows;
    int64_t weighed_to; /* the line after which the rows must be asked again how to read them */
    const char *last_remark;      /* the kind of the last thing said about that */
    struct text line, line_above; /* as written; in a table, kept only for rows without figures */
    struct text headings;         /* those of the columns in use */
    struct text groups;           /* the line above the header */
    struct text csv;
    struct fault header_fault; /* kept until it is clear that it was a header */
    int64_t header_fault_line;
};

/* Whether a line has several numbers that stand alone, as those in a date or a time do not. */
static bool has_figures(const char *line)
{
    static const char gaps[] = " \"" TABLE_SEPARATORS;
    int numbers = 0;
    while (*(line += strspn(line, gaps))) {
        size_t length = strcspn(line, gaps);
        numbers += strspn(line, "0123456789") == length;
        line += length;
    }
    return numbers >= NUMBERS_IN_A_ROW;
}

static void say_once(const struct reader *reader, bool *said, const char *what)
{
    const char *source = reader->board->report->source;
    if (!*said)
        remark("%s%s%s, as on line %s", source ? source : "", source ? ": " : "", what,
               grouped(reader->table.line).text);
    *said = true;
}

/* Looks at the next record, with any cells put back that it had lost. */
static bool peek_row(struct reader *reader)
{
    if (!table_peek(&reader->table, reader->rows.separator))
        return false;
    complete_row(&reader->pasted, &reader->table, &reader->rows.layout);
    return true;
}

/* Notes the next line as it was written. */
static bool peek_line(struct reader *reader)
{
    if (!table_peek(&reader->table, WHOLE_LINE))
        return false;
    text_set(&reader->line, reader->table.problem ? "" : reader->table.cells[0]);
    return true;
}

static void pass_line(struct reader *reader)
{
    table_advance(&reader->table);
    text_set(&reader->line_above, text_string(&reader->line));
}

static struct header header_of(const struct reader *reader)
{
    return (struct header){.cells = reader->table.cells,
                           .count = reader->table.cell_count,
                           .chosen = reader->chosen,
                           .follows_another = reader->stage == IN_TABLE};
}

/* The separator that makes the line a header, or WHOLE_LINE if none does. */
static char header_separator(struct reader *reader)
{
    const char *line = reader->line.bytes;
    char best = WHOLE_LINE;
    int most = LEAST_HEADINGS - 1;
    for (const char *separator = TABLE_SEPARATORS; *separator; separator++) {
        if (!strchr(line, *separator) && *line != '"') /* a quoted cell may go on below */
            continue;
        table_peek(&reader->table, *separator);
        struct header header = header_of(reader);
        int headings = header.count > 1 ? count_figure_headings(&header) : 0;
        if (headings > most) {
            most = headings;
            best = *separator;
        }
    }
    return best;
}

static bool find_layout_under_groups(struct reader *reader, char separator, struct layouts *layouts,
                                     struct fault *fault)
{
    char *above = require(strdup(separator == BY_RULER ? "" : text_string(&reader->line_above)));
    char **groups = allocate(strlen(above) + 1, sizeof *groups);
    struct header header = header_of(reader);
    header.groups = groups;
    for (char *rest = above; rest; header.group_count++) {
        char *cell = split_off(&rest, separator);
        groups[header.group_count] = strcmp(cell, "\"\"") == 0 ? cell + 2 : cell;
    }
    bool found = find_layouts(&header, layouts, fault);
    free(groups);
    free(above);
    return found;
}

/* The record as CSV cells, as many as the header has or more. */
static const char *as_csv(struct reader *reader)
{
    const struct table_reader *table = &reader->table;
    size_t count = table->cell_count;
    while (count > reader->rows.layout.width && table->cells[count - 1][0] == '\0')
        count--;
    text_cut(&reader->csv, 0);
    for (size_t i = 0; i < count || i < reader->rows.layout.width; i++) {
        csv_add_cell(&reader->csv, i < count ? table->cells[i] : "");
        text_add(&reader->csv, ",", 1);
    }
    return text_string(&reader->csv);
}

/* Only the columns in use count: a script that adds a year column puts the year in headers too. */
static void note_headings(const struct reader *reader, struct text *headings)
{
    const struct table_reader *table = &reader->table;
    text_cut(headings, 0);
    text_printf(headings, "%zu", table->cell_count);
    for (int meaning = 0; meaning <= NAME; meaning++) {
        int column = reader->layouts.likeliest.columns[meaning];
        if (column != NO_COLUMN && (size_t)column < table->cell_count)
            text_printf(headings, "\n%s", trim(table->cells[column]));
    }
}

static bool repeats_header(const struct reader *reader)
{
    struct text headings = {0};
    note_headings(reader, &headings);
    bool same = strcmp(headings.bytes, reader->headings.bytes) == 0;
    text_free(&headings);
    return same;
}

static void accept_finding(struct reader *reader, const struct finding *finding)
{
    struct report *report = reader->board->report;
    reader->rows.layout = finding->layout;
    reader->weighed_to = finding->last_line;
    if (!finding->remark.kind || finding->remark.kind == reader->last_remark)
        return;
    reader->last_remark = finding->remark.kind;
    remark("%s%s%s%s", report->source ? report->source : "", report->source ? ": " : "",
           finding->is_warning ? "warning: " : "", finding->remark.message);
}

/* False if the header leaves a doubt that the rows do not settle. */
static bool start_table(struct reader *reader, char separator, struct pasted *pasted,
                        const struct layouts *layouts)
{
    struct finding finding =
        weigh_evidence(layouts, &reader->table, separator, reader->board->display.formula);
    table_peek(&reader->table, separator); /* again, as the input has moved */
    complete_header(pasted, &reader->table);
    if (layouts->doubtful && !finding.confirmed) {
        reader->header_fault = layouts->doubt;
        return false;
    }
    reader->stage = IN_TABLE;
    reader->header_fault_line = 0;
    reader->layouts = *layouts;
    reader->pasted = *pasted;
    reader->rows.separator = separator;
    accept_finding(reader, &finding);
    text_set(&reader->groups, text_string(&reader->line_above));
    loose_lines_were_titles(&reader->loose);
    board_start_table(reader->board, as_csv(reader), reader->rows.layout.columns);
    note_headings(reader, &reader->headings);
    return true;
}

static void start_unusable_table(struct reader *reader)
{
    loose_lines_were_titles(&reader->loose);
    reader->stage = IN_UNUSABLE_TABLE;
    reader->header_fault_line = reader->page ? 0 : reader->table.line;
    struct header header = header_of(reader);
    if (reader->page && count_figure_headings(&header) > reader->page->headings) {
        reader->page->headings = count_figure_headings(&header);
        reader->page->fault = reader->header_fault;
        reader->page->fault_line = reader->table.line;
    }
}

static bool use_header(struct reader *reader, char separator)
{
    struct pasted pasted =
        find_merged_headings(&reader->table, separator, text_string(&reader->line_above));
    table_peek(&reader->table, separator);
    complete_header(&pasted, &reader->table);
    struct layouts layouts;
    if (!find_layout_under_groups(reader, separator, &layouts, &reader->header_fault) ||
        !start_table(reader, separator, &pasted, &layouts)) {
        if (starts_with(reader->line.bytes, "# ") && separator != BY_RULER)
            return false; /* just a comment that mentions some columns */
        start_unusable_table(reader);
    }
    pass_line(reader);
    return true;
}

/* "#  Name" heads our own ranked table, so only a single space after the # makes a comment. */
static bool take_spaced_header(struct reader *reader)
{
    const char *line = reader->line.bytes;
    if ((line[0] == '#' && !starts_with(line, "#  ")) || strpbrk(line, "\",") || has_figures(line))
        return false;
    enum spaced_header kind = read_spaced_header(line, reader->chosen);
    if (kind == NO_HEADER)
        return false;
    ruler_measure(&reader->ruler, input_preview(reader->table.input, USUAL_PREVIEW),
                  is_spaced_header);
    if (kind == OF_STAT_LINES && reader->stage == BEFORE_TABLE && !reader->ruler.aligned) {
        table_peek(&reader->table, WHOLE_LINE);
        pass_line(reader);
        return true;
    }
    return use_header(reader, BY_RULER);
}

/* Takes the line if it is a header, usable or not. Otherwise it leaves no record in view. */
static bool take_header(struct reader *reader)
{
    char separator = header_separator(reader);
    return separator == WHOLE_LINE ? take_spaced_header(reader) : use_header(reader, separator);
}

static bool take_one_statistic(struct reader *reader)
{
    const char *separator = strpbrk(reader->line.bytes, TABLE_SEPARATORS);
    if (!separator || reader->loose.settled)
        return false;
    table_peek(&reader->table, *separator);
    struct header header = header_of(reader);
    if (!holds_one_statistic(&header))
        return false;
    fault_set(&reader->header_fault, "this table has one statistic a row; pivot it, so that each "
                                     "passer has a row and each figure a column");
    start_unusable_table(reader);
    pass_line(reader);
    return true;
}

static void report_header_fault(struct reader *reader)
{
    if (reader->header_fault_line != 0)
        reject(reader->board->report, reader->header_fault_line, &reader->header_fault);
    reader->header_fault_line = 0;
}

static void pass_unreadable(struct reader *reader)
{
    struct fault fault;
    fault_set(&fault, "%s", reader->table.problem);
    fault.kind = reader->table.problem;
    reject(reader->board->report, reader->table.line, &fault);
    table_advance(&reader->table);
}

static bool is_blank(const char *line)
{
    return line[strspn(line, " \"" TABLE_SEPARATORS)] == '\0';
}

static bool read_outside_table(struct reader *reader)
{
    struct table_reader *table = &reader->table;
    loose_lines_before_waiting(&reader->loose, table->input);
    if (!peek_line(reader))
        return false;
    if (table->problem) {
        pass_unreadable(reader);
        return table->line > 1; /* a file that starts so is not text, and one message is enough */
    }
    char *line = trim(table->cells[0]);
    if (is_blank(line)) {
        table_advance(table);
        return true;
    }
    bool is_loose = reader->stage == BEFORE_TABLE && !reader->page && *line != '#';
    if (take_header(reader) || (is_loose && take_one_statistic(reader)))
        return true;

    table_peek(table, WHOLE_LINE);
    line = trim(table->cells[0]);
    if (is_loose)
        loose_lines_take(&reader->loose, line, table->line);
    else if (*line != '#' && has_figures(line))
        report_header_fault(reader);
    pass_line(reader);
    return true;
}

/* "#12" and "#N/A" begin rows, but "# note" and "#Smith" begin comments. */
static bool is_comment(const struct table_reader *table)
{
    const char *first = table->cells[0] + strspn(table->cells[0], " \t");
    return *first == '#' && !(table->cell_count >= FIGURES &&
                              (is_ascii_digit(first[1]) || starts_with(first, "#N/A")));
}

static bool is_decoration(const struct reader *reader)
{
    const char *line = reader->line.bytes;
    bool is_rule = line[strspn(line, "-=:+| ")] == '\0';
    bool is_bare_index = is_blank(line + strspn(line, "\"0123456789"));
    return is_bare_index || is_rule || strcmp(line, text_string(&reader->groups)) == 0;
}

/* A lone cell is a passer without figures only where names come first. Otherwise it is a note. */
static bool is_note(const struct reader *reader)
{
    const char *line = reader->line.bytes;
    while (*line && !is_ascii_letter(*line))
        line++;
    return reader->table.cell_count == 1 &&
           (reader->rows.layout.columns[NAME] != 0 || !*line || reader->rows.separator == BY_RULER);
}

static enum row_kind read_passer(struct reader *reader, struct passer *passer, struct fault *fault)
{
    const struct table_reader *table = &reader->table;
    *passer = passer_new(table->line);
    const struct display *display = &reader->board->display;
    passer->csv = display->csv && display->by == 0 ? as_csv(reader) : NULL;
    passer->is_summary =
        (display->by != 0 || display->relative) && is_summary_row(table, &reader->rows.layout);
    enum row_kind kind = read_row(&reader->rows, table, passer, fault);
    if (reader->rows.took_blank_for_zero)
        say_once(reader, &reader->met_blank_counts,
                 "blank touchdowns and interceptions count as 0");
    if (passer->places > 0)
        say_once(reader, &reader->met_projections,
                 "figures with fractions are rated as they stand");
    return kind;
}

/* A row without five good figures may be a header, a note, a stat line, or a row after all. */
static void read_odd_row(struct reader *reader, enum row_kind kind)
{
    struct table_reader *table = &reader->table;
    peek_line(reader);
    if (is_blank(reader->line.bytes)) {
        table_advance(table);
        return;
    }
    if (kind != ROW_BLANK && !is_decoration(reader) && take_header(reader))
        return;

    peek_row(reader);
    bool matters = !is_comment(table) && !is_decoration(reader);
    if (matters && table->cell_count == 1 && has_figures(reader->line.bytes)) {
        loose_lines_take_stat_line(&reader->loose, trim(reader->line.bytes), table->line);
    } else if (matters && !is_note(reader)) {
        struct passer passer;
        struct fault fault;
        if (read_passer(reader, &passer, &fault) == ROW_FAULTY)
            board_add_faulty(reader->board, &passer, &fault);
        else
            board_add(reader->board, &passer);
    }
    pass_line(reader);
}

static bool read_in_table(struct reader *reader)
{
    struct table_reader *table = &reader->table;
    if (table->input->lines >= reader->weighed_to && input_start_line(table->input)) {
        struct finding finding = weigh_evidence(&reader->layouts, table, reader->rows.separator,
                                                reader->board->display.formula);
        accept_finding(reader, &finding);
    }
    if (!peek_row(reader))
        return false;
    if (table->problem) {
        pass_unreadable(reader);
        return true;
    }
    struct passer passer;
    struct fault fault;
    enum row_kind kind = read_passer(reader, &passer, &fault);
    if (kind == ROW_WORDS && reader->rows.separator != BY_RULER && repeats_header(reader)) {
        table_advance(table);
        return true;
    }
    if (is_comment(table) ||
        !(kind == ROW_FIGURES || (kind == ROW_BLANK && is_ascii_letter(*passer.labels[0])))) {
        read_odd_row(reader, kind);
        return true;
    }
    board_add(reader->board, &passer);
    table_advance(table);
    text_cut(&reader->line_above, 0);
    return true;
}

static void free_reader(struct reader *reader)
{
    text_free(&reader->line);
    text_free(&reader->line_above);
    text_free(&reader->headings);
    text_free(&reader->groups);
    text_free(&reader->csv);
    text_free(&reader->rows.name);
    table_reader_free(&reader->table);
}

static void read_all(struct reader *reader, struct input *input)
{
    reader->table = (struct table_reader){.input = input, .ruler = &reader->ruler};
    reader->loose.board = reader->board;
    for (bool more = true; more;)
        more = reader->stage == IN_TABLE ? read_in_table(reader) : read_outside_table(reader);
    report_header_fault(reader);
    loose_lines_finish(&reader->loose);
    free_reader(reader);
}

void read_passers(struct input *input, const char *const *chosen, struct board *board)
{
    read_all(&(struct reader){.board = board, .chosen = chosen}, input);
}

void read_page_table(struct input *table, struct page *page)
{
    read_all(&(struct reader){.board = page->board, .chosen = page->chosen, .page = page}, table);
}
