/* Tries a line as a header with each separator, and starts a table if it is a usable one. */
#include "commands/nfl_rating/table_start.h"

#include <stdlib.h>
#include <string.h>

#include "table/csv.h"

bool has_figures(const char *line)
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

void pass_line(struct reader *reader)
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

const char *as_csv(struct reader *reader)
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

bool repeats_header(const struct reader *reader)
{
    struct text headings = {0};
    note_headings(reader, &headings);
    bool same = strcmp(headings.bytes, reader->headings.bytes) == 0;
    text_free(&headings);
    return same;
}

void accept_finding(struct reader *reader, const struct finding *finding)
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

bool take_header(struct reader *reader)
{
    char separator = header_separator(reader);
    return separator == WHOLE_LINE ? take_spaced_header(reader) : use_header(reader, separator);
}

bool take_one_statistic(struct reader *reader)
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
