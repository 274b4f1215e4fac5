/*
 * Takes a file's rows in turn, and makes passers of them. A header may not be enough to tell the
 * columns, so a table's first rows can be held as a sample. Once the columns are settled, those are
 * read, and every later row is read as it comes.
 */
#include "commands/nfl_rating/nfl_rating.h"

#include <stdlib.h>
#include <string.h>

#include "commands/nfl_rating/columns.h"
#include "table/csv.h"

enum { SAMPLE_ROWS = 200, SAMPLE_BYTES = 1 << 16 };

enum stage {
    OUTSIDE_TABLE,
    SAMPLING,
    IN_TABLE,
    IN_UNWANTED_TABLE, /* it is about something else, or --table names another */
    IN_UNUSABLE_TABLE
};

struct sample {
    struct row *rows;
    size_t count, capacity, bytes;
    int busy_rows; /* those with more than noughts and blanks */
};

/* A fault in a header, kept until it is clear that it matters. Its line is 0 if there is none. */
struct header_fault {
    struct fault fault;
    int64_t line;
    int headings;
};

struct reader {
    struct results *results;
    const struct request *request;
    struct table_reader *table;
    struct loose_lines loose;
    enum stage stage;
    int64_t tables, usable_tables;
    bool has_passers;   /* and not only totals */
    bool only_counting; /* the tables of a page that are not to be read */

    /* The table under way */
    struct row header, groups;
    char title[TITLE_SIZE];
    struct header_survey survey;
    bool has_started; /* its header has been accepted, though its columns may be checked again */
    struct sample sample;
    struct layouts layouts;
    struct pasted pasted;
    struct row_reader rows;
    struct text csv;

    struct header_fault pending; /* matters once rows follow it, or if no other header does */
    struct header_fault nearest; /* of a table about something else; matters if there is no other */
    const char *last_remark;     /* the kind of the last thing said about the columns */
    bool met_projections, met_blank_counts;
};

static void say_of_file(const struct reader *reader, const char *label, const char *message)
{
    const char *file = reader->results->report->source;
    remark("%s%s%s%s", file ? file : "", file ? ": " : "", label, message);
}

static void say_once(const struct reader *reader, bool *said, const char *what, int64_t line)
{
    if (!*said)
        say_of_file(reader, "", phrase_printf("%s, as on line %s", what, grouped(line).text).text);
    *said = true;
}

static void report_header_fault(const struct reader *reader, struct header_fault *held)
{
    if (held->line != 0)
        reject(reader->results->report, held->line, &held->fault);
    held->line = 0;
}

static void reject_unreadable(const struct reader *reader, const struct row *row)
{
    struct fault fault;
    fault_set(&fault, "%s", row->problem);
    fault.kind = row->problem;
    reject(reader->results->report, row->line, &fault);
}

/* The row as CSV cells, as many as the header has or more. NULL unless --csv wants them. */
static const char *as_csv(struct reader *reader, const struct row *row)
{
    if (!reader->request->csv || reader->request->by != 0)
        return NULL;
    size_t width = reader->rows.layout.width;
    size_t count = row->count;
    while (count > width && row->cells[count - 1][0] == '\0')
        count--;
    text_cut(&reader->csv, 0);
    for (size_t i = 0; i < count || i < width; i++) {
        csv_add_cell(&reader->csv, i < count ? row->cells[i] : "");
        text_add(&reader->csv, ",", 1);
    }
    return reader->csv.bytes;
}

/* "#12" and a spreadsheet's errors begin rows, but "# note" and "#Smith" begin comments. */
static bool is_comment(const struct row *row)
{
    const char *first = row->cells[0];
    while (*first == ' ' || *first == '\t')
        first++;
    return *first == '#' && row->separator != '\0' &&
           !(row->count >= FIGURES &&
             (is_ascii_digit(first[1]) ||
              is_one_of(first, "#N/A|#VALUE!|#REF!|#NAME?|#DIV/0!|#NUM!|#ERROR!")));
}

/* A row with nothing in it but perhaps its number, or the row of groups over again. */
static bool is_filler(const struct reader *reader, const struct row *row)
{
    bool is_empty =
        !is_ascii_letter(*row->cells[0]) && !row->cells[0][strspn(row->cells[0], "0123456789 ")];
    bool is_groups = row->count == reader->groups.count;
    for (size_t i = 0; i < row->count && (is_empty || is_groups); i++) {
        is_empty = is_empty && (i == 0 || !row->cells[i][strspn(row->cells[i], " ")]);
        is_groups = is_groups && strcmp(row->cells[i], reader->groups.cells[i]) == 0;
    }
    return is_empty || is_groups;
}

/* A lone cell is a passer without figures only where names come first. Otherwise it is a note. */
static bool is_note(const struct reader *reader, const struct row *row)
{
    return reader->rows.layout.columns[NAME] != 0 || !has_letter(row->cells[0]) ||
           row->separator == ' ';
}

/* Whether a line has several numbers that stand alone, as those in a date or a time do not. */
static bool has_figures(const char *line)
{
    static const char gaps[] = " \"" SEPARATORS;
    int numbers = 0;
    while (*(line += strspn(line, gaps))) {
        size_t length = strcspn(line, gaps);
        numbers += strspn(line, "0123456789") == length;
        line += length;
    }
    return numbers >= NUMBERS_IN_DATA;
}

/* Sports Reference has "Lg Rank Offense" and "Difference" under a team's figures. */
static bool holds_comparison(const struct row *row, const struct passer *passer)
{
    const char *label = *label_of(passer, NAME) ? label_of(passer, NAME) : row->cells[0];
    return (*label == 'L' && starts_with(label, "Lg Rank")) ||
           (*label == 'D' && strcmp(label, "Difference") == 0);
}

static void read_passer(struct reader *reader, const struct row *row)
{
    struct passer passer = passer_new(row->line);
    struct fault fault;
    passer.csv = as_csv(reader, row);
    read_labels(&reader->rows, row, &passer);
    bool is_sound = read_figures(&reader->rows, row, &passer, &fault);
    if (reader->request->by != 0 || reader->request->relative || !reader->has_passers)
        passer.wording = row_wording(row, &passer);
    if (holds_comparison(row, &passer)) {
        passer.has_figures = false;
        passer.wording = SAYS_OTHERS;
        is_sound = true;
    }
    reader->has_passers =
        reader->has_passers || (passer.has_figures && passer.wording == SAYS_NOTHING);
    if (reader->rows.took_blank_for_zero)
        say_once(reader, &reader->met_blank_counts, "blank touchdowns and interceptions count as 0",
                 row->line);
    if (passer.places > 0)
        say_once(reader, &reader->met_projections, "figures with fractions are rated as they stand",
                 row->line);
    if (is_sound)
        results_add(reader->results, &passer);
    else
        results_add_faulty(reader->results, &passer, &fault);
}

static void read_row(struct reader *reader, struct row *row)
{
    if (row->problem)
        reject_unreadable(reader, row);
    else if (is_comment(row) || is_filler(reader, row))
        return;
    else if (row->count == 1 && has_figures(row->cells[0]))
        loose_lines_take(&reader->loose, trim(row->cells[0]), row->line);
    else if (row->count > 1 || !is_note(reader, row))
        read_passer(reader, row);
}

static void hold_in_sample(struct sample *sample, const struct row *row)
{
    sample->rows = reserve(sample->rows, &sample->capacity, sample->count + 1, sizeof *row);
    sample->rows[sample->count] = (struct row){0};
    row_copy(&sample->rows[sample->count++], row);
    sample->bytes += row->bytes.length + 1;
    int numbers = 0;
    for (size_t i = 0; i < row->count; i++)
        numbers += *row->cells[i] >= '1' && *row->cells[i] <= '9';
    sample->busy_rows += numbers >= FIGURES;
}

static void empty_sample(struct sample *sample)
{
    for (size_t i = 0; i < sample->count; i++)
        row_free(&sample->rows[i]);
    free(sample->rows);
    *sample = (struct sample){0};
}

/* On a page, a table that lacks a figure is about something else. In text, it must say so. */
static void give_up_table(struct reader *reader, const struct fault *fault)
{
    struct header_survey survey = reader->survey;
    struct header_fault held = {*fault, reader->header.line, survey.figure_count};
    bool is_on_page = table_page_kind(reader->table) != NULL;
    bool is_about_else = is_on_page
                             ? survey.figure_count < FIGURES
                             : !(survey.figures & BY(COMPLETIONS)) &&
                                   (survey.names_other_section || reader->header.separator == ' ');
    reader->stage = is_about_else ? IN_UNWANTED_TABLE : IN_UNUSABLE_TABLE;
    if (is_about_else && held.headings > reader->nearest.headings)
        reader->nearest = held;
    if (!is_about_else)
        reader->pending = held;
    if (is_on_page)
        report_header_fault(reader, &reader->pending);
}

static void accept_check(struct reader *reader, const struct column_check *check)
{
    reader->rows.layout = check->layout;
    bool has_own_figures =
        reader->layouts.rating != NO_COLUMN || reader->layouts.average != NO_COLUMN;
    reader->stage = has_own_figures && !check->had_figures ? SAMPLING : IN_TABLE;
    if (check->remark.kind && check->remark.kind != reader->last_remark) {
        reader->last_remark = check->remark.kind;
        say_of_file(reader, check->is_warning ? "warning: " : "", check->remark.message);
    }
}

static void announce_table(struct reader *reader, const struct row *header)
{
    struct passing_table table = {.number = reader->tables,
                                  .line = header->line,
                                  .is_on_page = table_page_kind(reader->table) != NULL,
                                  .has_splits = reader->survey.has_splits};
    memcpy(table.title, reader->title, sizeof table.title);
    memcpy(table.columns, reader->rows.layout.columns, sizeof table.columns);
    results_start_table(reader->results, table, as_csv(reader, header));
    reader->has_started = true;
    reader->usable_tables++;
    reader->pending.line = 0;
}

static struct column_check check_sample(struct reader *reader)
{
    struct sample *sample = &reader->sample;
    for (size_t i = 0; i < sample->count; i++)
        complete_row(&reader->pasted, &sample->rows[i], reader->layouts.likeliest.width);
    return check_columns(&reader->layouts, sample->rows, sample->count, reader->request->formula);
}

/* Finds the columns. It gives the table up if the rows do not settle a doubt in the header. */
static void start_table(struct reader *reader)
{
    struct row header = {0};
    struct fault fault;
    row_copy(&header, &reader->header);
    reader->pasted =
        complete_header(&header, &reader->groups, reader->sample.rows, reader->sample.count);
    if (!find_layouts(&header, &reader->groups, reader->request->chosen, &reader->layouts,
                      &fault)) {
        give_up_table(reader, &fault);
    } else {
        struct column_check check = check_sample(reader);
        if (reader->layouts.doubtful && !check.confirmed) {
            give_up_table(reader, &reader->layouts.doubt);
        } else {
            accept_check(reader, &check);
            announce_table(reader, &header);
        }
    }
    row_free(&header);
}

static void pass_over_row(struct reader *reader, const struct row *row)
{
    if (reader->stage == IN_UNUSABLE_TABLE && (row->problem || row_is_data(row)))
        report_header_fault(reader, &reader->pending);
}

/* If the sample has nothing to check the columns against, the next rows are sampled in turn. */
static void read_sample(struct reader *reader)
{
    if (reader->has_started) {
        struct column_check check = check_sample(reader);
        accept_check(reader, &check);
    } else {
        start_table(reader);
    }
    for (size_t i = 0; i < reader->sample.count; i++) {
        if (reader->has_started)
            read_row(reader, &reader->sample.rows[i]);
        else
            pass_over_row(reader, &reader->sample.rows[i]);
    }
    empty_sample(&reader->sample);
}

static void take_cells(struct reader *reader, struct row *row)
{
    if (reader->stage == IN_TABLE) {
        complete_row(&reader->pasted, row, reader->rows.layout.width);
        read_row(reader, row);
    } else if (reader->stage == SAMPLING) {
        hold_in_sample(&reader->sample, row);
        if (reader->sample.busy_rows == SAMPLE_ROWS || reader->sample.bytes >= SAMPLE_BYTES)
            read_sample(reader);
    } else {
        pass_over_row(reader, row);
    }
}

/* Whether the words of a header are just those of a stat line, after a name. */
static bool heads_stat_lines(const struct row *header)
{
    int wanted = INTERCEPTIONS;
    size_t left = header->count;
    for (; left > 0 && wanted >= 0; left--) {
        struct heading heading = read_heading(header->cells[left - 1]);
        bool is_pair = heading.meaning == COMPLETIONS_AND_ATTEMPTS && !heading.attempts_first;
        if (is_pair ? wanted != ATTEMPTS : heading.meaning != wanted)
            return false;
        wanted -= is_pair ? 2 : 1;
    }
    return wanted < 0 && left <= 1;
}

static void take_header(struct reader *reader, struct row *row)
{
    const struct request *request = reader->request;
    if (reader->stage == OUTSIDE_TABLE && row->is_ragged && heads_stat_lines(row) &&
        request->table == 0) {
        table_leave(reader->table);
        return;
    }
    bool repeats =
        reader->stage != IN_UNUSABLE_TABLE && repeats_header(row, &reader->header, request->chosen);
    if (repeats && !row->follows_gap)
        return;
    if (reader->stage == SAMPLING)
        read_sample(reader);
    loose_lines_were_titles(&reader->loose);
    if (!repeats || row->separator == '\0')
        row_copy(&reader->header, row);
    row_copy(&reader->groups, table_row_above(reader->table));
    memcpy(reader->title, table_title(reader->table), strlen(table_title(reader->table)) + 1);
    reader->header.line = row->line;
    reader->survey = survey_header(&reader->header, request->chosen);
    reader->has_started = false;
    reader->tables += reader->survey.figure_count == FIGURES;

    reader->stage = SAMPLING;
    bool is_other = request->table != 0 && reader->tables != request->table;
    if (reader->only_counting || (is_other && reader->survey.figure_count == FIGURES))
        reader->stage = IN_UNWANTED_TABLE;
    else if (!reader->survey.has_own_figures && !may_be_pasted(&reader->header, &reader->groups))
        read_sample(reader);
}

/* Whether a line heads, or is a row of, a table that gives each statistic a row of its own. */
static bool holds_one_statistic(const char *line)
{
    const char *separator = strpbrk(line, SEPARATORS);
    struct phrase cells = phrase_printf("%s", line);
    bool has_number = false;
    bool names_figure = false;
    bool heads_names = false;
    bool heads_values = false;
    for (char *rest = separator ? cells.text : NULL; rest;) {
        struct heading heading = read_heading(split_off(&rest, *separator));
        const char *key = heading.key.text;
        has_number = has_number || (*key && !key[strspn(key, "0123456789")]);
        names_figure = names_figure || (heading.meaning < FIGURES && !is_initial(key));
        heads_values = heads_values || (heads_names && is_one_of(key, "value|stat|statvalue"));
        heads_names =
            heads_names || is_one_of(key, "stat|statistic|stattype|statname|metric|variable");
    }
    return heads_values || (has_number && names_figure);
}

static void take_line(struct reader *reader, const struct row *row)
{
    const char *line = row->problem ? "" : trim(row->cells[0]);
    if (row->problem)
        reject_unreadable(reader, row);
    if (*line == '\0' || *line == '#' || reader->request->table != 0)
        return;
    if (reader->stage == OUTSIDE_TABLE && !reader->loose.settled && holds_one_statistic(line)) {
        loose_lines_were_titles(&reader->loose);
        reader->stage = IN_UNUSABLE_TABLE;
        reader->pending.line = row->line;
        fault_set(&reader->pending.fault, "this table has one statistic a row; pivot it, so that "
                                          "each passer has a row and each figure a column");
    }
    if (reader->stage == OUTSIDE_TABLE)
        loose_lines_take(&reader->loose, line, row->line);
}

static void take_rows(struct reader *reader)
{
    for (struct row *row = NULL; (row = table_next(reader->table)) != NULL;) {
        if (row->kind == ROW_CELLS)
            take_cells(reader, row);
        else if (row->kind == ROW_HEADER)
            take_header(reader, row);
        else
            take_line(reader, row);
        if (row->problem && row->line == 1) /* it is not text, and one message is enough */
            return;
    }
    if (reader->stage == SAMPLING)
        read_sample(reader);
    reader->stage = OUTSIDE_TABLE;
}

/* A total may be wanted of a table that is hidden, so those are counted and named. */
static void mention_hidden_tables(struct reader *reader)
{
    int64_t shown = reader->tables;
    reader->only_counting = true;
    if (table_look_further(reader->table))
        take_rows(reader);
    if (reader->tables > shown)
        say_of_file(reader, "",
                    phrase_printf("the page also hides %s of passing figures, from --table %s on",
                                  counted(reader->tables - shown, "table", "tables").text,
                                  grouped(shown + 1).text)
                        .text);
}

/* Sports Reference keeps most tables in comments until a script shows them. */
static void look_further(struct reader *reader)
{
    const struct request *request = reader->request;
    if (request->table == 0 && reader->has_passers) {
        if (request->by != 0 || request->relative)
            mention_hidden_tables(reader);
        return;
    }
    if ((request->table == 0 || reader->tables < request->table) &&
        table_look_further(reader->table))
        take_rows(reader);
    if (reader->tables == 0 && table_look_further(reader->table))
        take_rows(reader);
}

static void explain_lack_of_tables(struct reader *reader, const char *name, bool had_rows)
{
    struct report *report = reader->results->report;
    const char *page = table_page_kind(reader->table);
    if (table_refusal(reader->table))
        complain(report, NO_LINE, "%s is %s, not a text table; save it as CSV and try again", name,
                 table_refusal(reader->table));
    else if (reader->tables == 0 && !had_rows && reader->nearest.line != 0)
        report_header_fault(reader, &reader->nearest);
    else if (reader->tables < reader->request->table)
        complain(report, NO_LINE, "%s has %s of passing figures, so there is no --table %s", name,
                 counted(reader->tables, "table", "tables").text,
                 grouped(reader->request->table).text);
    else if (reader->tables == 0 && page)
        complain(report, NO_LINE, "%s is %s with no table of passing figures", name, page);
}

int64_t read_passers(struct input *input, struct results *results)
{
    struct table_subject subject = {count_headings, results->request, label_column,
                                    .likeness = likeness_to_figures};
    struct reader reader = {.results = results,
                            .request = results->request,
                            .table = table_open(input, &subject),
                            .loose.results = results};
    int64_t arrivals_before = results->arrivals;
    take_rows(&reader);
    look_further(&reader);
    report_header_fault(&reader, &reader.pending);
    loose_lines_finish(&reader.loose);
    if (reader.usable_tables == 0 && !input->error)
        explain_lack_of_tables(&reader, input->name, results->arrivals > arrivals_before);

    table_close(reader.table);
    row_free(&reader.header);
    row_free(&reader.groups);
    text_free(&reader.csv);
    text_free(&reader.rows.name);
    return reader.usable_tables;
}
