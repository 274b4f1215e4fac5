/* Walks through a file: sorts its lines into headers, rows and others, and passes them on. */
#include "commands/nfl_rating/reader.h"

#include <string.h>

#include "commands/nfl_rating/table_start.h"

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
