/*
 * Takes a file's rows in turn, and sends each where it belongs. The table reader has already split
 * them into cells, and marked each as a header, a row under a header, or a line outside any table.
 *
 * A header starts a table. If the header alone may not be enough to choose the columns, the first
 * rows are held as a sample. Once the columns are chosen, the sample is read, and every later row
 * is read as it comes. A header with no usable columns is not always an error, since a page or a
 * box score has tables about other things, so its fault is kept until it is clear that it matters.
 */
#include "commands/nfl_rating/read.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "table/csv.h"

enum { SAMPLE_ROWS = 200, SAMPLE_BYTES = 1 << 16 };

enum stage {
    OUTSIDE_TABLE,
    SAMPLING,
    IN_TABLE,
    IN_UNWANTED_TABLE, /* it is about something else, or --table names another */
    IN_UNUSABLE_TABLE
};

struct reader {
    struct results *results;
    const struct request *request;
    struct table_reader *table;
    struct loose_lines loose;
    enum stage stage;
    int64_t tables;     /* with all five figures, which is what --table counts */
    bool has_passers;   /* and not only totals */
    bool only_counting; /* the tables of a page that are not to be read */

    /* The table under way */
    struct row header; /* as it came; the sample's may be completed */
    char title[TITLE_SIZE];
    struct header_survey survey;
    struct table_sample sample;
    size_t sample_capacity, sample_bytes;
    int busy_rows;     /* in the sample, with more than noughts and blanks */
    bool is_announced; /* its columns have been chosen, though they may be checked again */
    struct pasted pasted;
    struct row_reader rows;
    struct text csv;

    /* Faults in headers, each with a line of 0 if there is none */
    struct held_fault pending;   /* matters once rows follow it, or if no other header does */
    struct held_fault near_miss; /* of a table about something else; matters if there is no other */
    int near_miss_figures;

    const char *last_remark; /* the kind of the last thing said about the columns */
    bool met_projections, met_blank_counts;
};

static void say_of_file(const struct reader *reader, const char *message)
{
    const char *file = reader->results->report->source;
    remark("%s%s%s", file ? file : "", file ? ": " : "", message);
}

static void say_once(const struct reader *reader, bool *said, const char *what, int64_t line)
{
    if (!*said)
        say_of_file(reader, phrase_printf("%s, as on line %s", what, grouped(line).text).text);
    *said = true;
}

static void report_header_fault(const struct reader *reader, struct held_fault *held)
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

/* Returns a row as CSV cells, as many as the header has or more; or NULL unless --csv wants it. */
static const char *as_csv(struct reader *reader, const struct row *row)
{
    if (!wants_csv_rows(reader->request))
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

static void read_passer(struct reader *reader, const struct row *row)
{
    struct passer passer = passer_new(row->line);
    struct fault fault;
    passer.csv = as_csv(reader, row);
    read_labels(&reader->rows, row, &passer);
    bool is_sound = read_figures(&reader->rows, row, &passer, &fault);
    if (holds_ranks(row, &passer)) {
        passer.has_figures = false;
        passer.role = COMPARISON_ROW;
        is_sound = true;
    } else if (wants_sums(reader->request) || !reader->has_passers) {
        /* This is slow, and nothing else needs it. */
        passer.role = stated_role(row, &passer);
    }
    if (passer.has_figures && passer.role == ORDINARY_ROW)
        reader->has_passers = true;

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
    if (row->problem) {
        reject_unreadable(reader, row);
        return;
    }
    enum row_content content = row_content(&reader->rows.layout, row, &reader->sample.groups);
    if (content == HOLDS_PASSER)
        read_passer(reader, row);
    else if (content == HOLDS_STAT_LINE)
        loose_lines_take(&reader->loose, trim(row->cells[0]), row->line);
}

static void skip_row(struct reader *reader, const struct row *row)
{
    if (reader->stage == IN_UNUSABLE_TABLE && (row->problem || row_is_data(row)))
        report_header_fault(reader, &reader->pending);
}

static bool is_on_page(const struct reader *reader)
{
    return table_page_kind(reader->table) != NULL;
}

/* On a page, any table that lacks a figure is about something else. In text, it must show it. */
static bool is_about_something_else(const struct reader *reader)
{
    if (is_on_page(reader))
        return reader->survey.figure_count < FIGURES;
    if (reader->survey.figures & BIT(COMPLETIONS))
        return false;
    return reader->survey.names_other_section || reader->header.separator == ' ';
}

static void give_up_table(struct reader *reader, const struct fault *fault)
{
    struct held_fault held = {reader->header.line, *fault};
    if (is_about_something_else(reader)) {
        reader->stage = IN_UNWANTED_TABLE;
        if (reader->survey.figure_count > reader->near_miss_figures) {
            reader->near_miss = held;
            reader->near_miss_figures = reader->survey.figure_count;
        }
    } else {
        reader->stage = IN_UNUSABLE_TABLE;
        reader->pending = held;
    }
    if (is_on_page(reader))
        report_header_fault(reader, &reader->pending);
}

static void announce_table(struct reader *reader)
{
    struct passing_table table = {.number = reader->tables,
                                  .is_on_page = is_on_page(reader),
                                  .has_splits = reader->survey.has_splits};
    memcpy(table.title, reader->title, sizeof table.title);
    memcpy(table.columns, reader->rows.layout.columns, sizeof table.columns);
    results_start_table(reader->results, table, as_csv(reader, &reader->sample.header));
    reader->is_announced = true;
    reader->pending.line = 0;
}

/* If the sample has nothing to check the columns against, the next rows are sampled in turn. */
static void settle_columns(struct reader *reader)
{
    struct column_choice choice = {0};
    struct fault fault;
    if (!choose_columns(&reader->sample, reader->request, &choice, &fault)) {
        assert(!reader->is_announced); /* a header in doubt is never accepted provisionally */
        give_up_table(reader, &fault);
        return;
    }
    reader->rows.layout = choice.layout;
    reader->stage = choice.is_provisional ? SAMPLING : IN_TABLE;
    if (choice.remark.kind && choice.remark.kind != reader->last_remark) {
        reader->last_remark = choice.remark.kind;
        say_of_file(reader, choice.remark.message);
    }
    if (!reader->is_announced)
        announce_table(reader);
}

static void read_sample(struct reader *reader)
{
    struct table_sample *sample = &reader->sample;
    if (!reader->is_announced)
        reader->pasted = complete_header(sample);
    for (size_t i = 0; i < sample->count; i++)
        complete_row(&reader->pasted, &sample->rows[i], sample->header.count);
    settle_columns(reader);
    for (size_t i = 0; i < sample->count; i++) {
        if (reader->is_announced)
            read_row(reader, &sample->rows[i]);
        else
            skip_row(reader, &sample->rows[i]);
        row_free(&sample->rows[i]);
    }
    sample->count = reader->sample_bytes = 0;
    reader->busy_rows = 0;
}

static void add_to_sample(struct reader *reader, const struct row *row)
{
    struct table_sample *sample = &reader->sample;
    sample->rows = reserve(sample->rows, &reader->sample_capacity, sample->count + 1, sizeof *row);
    sample->rows[sample->count] = (struct row){0};
    row_copy(&sample->rows[sample->count++], row);

    int numbers = 0;
    for (size_t i = 0; i < row->count; i++)
        numbers += *row->cells[i] >= '1' && *row->cells[i] <= '9';
    reader->busy_rows += numbers >= FIGURES;
    reader->sample_bytes += row->bytes.length + 1;
    if (reader->busy_rows == SAMPLE_ROWS || reader->sample_bytes >= SAMPLE_BYTES)
        read_sample(reader);
}

static void take_cells(struct reader *reader, struct row *row)
{
    if (reader->stage == IN_TABLE) {
        complete_row(&reader->pasted, row, reader->rows.layout.width);
        read_row(reader, row);
    } else if (reader->stage == SAMPLING) {
        add_to_sample(reader, row);
    } else {
        skip_row(reader, row);
    }
}

/* Starts on the table whose header the reader has just taken. */
static void start_table(struct reader *reader)
{
    const struct request *request = reader->request;
    row_copy(&reader->sample.header, &reader->header);
    row_copy(&reader->sample.groups, table_row_above(reader->table));
    snprintf(reader->title, sizeof reader->title, "%s", table_title(reader->table));
    reader->survey = survey_header(&reader->header, request->chosen);
    reader->is_announced = false;

    bool is_numbered = reader->survey.figure_count == FIGURES;
    reader->tables += is_numbered;
    bool is_other = is_numbered && request->table != 0 && reader->tables != request->table;
    if (is_other || reader->only_counting) {
        reader->stage = IN_UNWANTED_TABLE;
        return;
    }
    reader->stage = SAMPLING;
    if (!reader->survey.has_own_figures && mergeable_columns(&reader->sample) == 0)
        read_sample(reader); /* no row could change the columns */
}

static void take_header(struct reader *reader, struct row *row)
{
    const struct request *request = reader->request;
    if (reader->stage == OUTSIDE_TABLE && request->table == 0 && row->is_ragged &&
        heads_stat_lines(row)) {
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

    /* In text, a repeat may have a script's value where the first header has its heading. */
    if (!repeats || row->separator == '\0')
        row_copy(&reader->header, row);
    reader->header.line = row->line;
    start_table(reader);
}

static void take_line(struct reader *reader, const struct row *row)
{
    if (row->problem) {
        reject_unreadable(reader, row);
        return;
    }
    const char *line = trim(row->cells[0]);
    if (*line == '\0' || *line == '#' || reader->request->table != 0 ||
        reader->stage != OUTSIDE_TABLE)
        return;
    if (reader->loose.past_titles || !holds_one_statistic(line)) {
        loose_lines_take(&reader->loose, line, row->line);
        return;
    }
    loose_lines_were_titles(&reader->loose);
    reader->stage = IN_UNUSABLE_TABLE;
    reader->pending.line = row->line;
    fault_set(&reader->pending.fault, "this table has one statistic a row; pivot it, so that each "
                                      "passer has a row and each figure a column");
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
            break;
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
    if (reader->tables == shown)
        return;
    struct phrase message = phrase_printf(
        "the page also hides %s of passing figures, from --table %s on",
        counted(reader->tables - shown, "table", "tables").text, grouped(shown + 1).text);
    say_of_file(reader, message.text);
}

/* Sports Reference keeps most tables in comments until a script shows them. */
static void look_further(struct reader *reader)
{
    const struct request *request = reader->request;
    bool has_enough = request->table == 0 ? reader->has_passers : reader->tables >= request->table;
    if (has_enough) {
        if (request->table == 0 && wants_sums(request))
            mention_hidden_tables(reader);
        return;
    }
    if (table_look_further(reader->table))
        take_rows(reader);
    if (reader->tables == 0 && table_look_further(reader->table))
        take_rows(reader);
}

static void explain_lack_of_tables(struct reader *reader, const char *name)
{
    struct report *report = reader->results->report;
    const char *page = table_page_kind(reader->table);
    if (table_refusal(reader->table))
        complain(report, NO_LINE, "%s is %s, not a text table; save it as CSV and try again", name,
                 table_refusal(reader->table));
    else if (reader->tables == 0 && !reader->results->file_has_rows && reader->near_miss.line != 0)
        report_header_fault(reader, &reader->near_miss);
    else if (reader->tables < reader->request->table)
        complain(report, NO_LINE, "%s has %s of passing figures, so there is no --table %s", name,
                 counted(reader->tables, "table", "tables").text,
                 grouped(reader->request->table).text);
    else if (reader->tables == 0 && page)
        complain(report, NO_LINE, "%s is %s with no table of passing figures", name, page);
}

void read_passers(struct input *input, struct results *results)
{
    struct table_subject subject = {count_headings, results->request, label_column,
                                    .likeness = likeness_to_figures};
    struct reader reader = {.results = results,
                            .request = results->request,
                            .table = table_open(input, &subject),
                            .loose.results = results};
    results_start_file(results);
    take_rows(&reader);
    look_further(&reader);
    report_header_fault(&reader, &reader.pending);
    loose_lines_flush(&reader.loose);
    if (!input->error && results->table == NO_TABLE)
        explain_lack_of_tables(&reader, input->name);
    if (!input->error && !results->file_has_rows && results->report->status == STATUS_OK)
        remark("there was nothing to rate in %s", input->name);

    table_close(reader.table);
    row_free(&reader.header);
    row_free(&reader.sample.header);
    row_free(&reader.sample.groups);
    free(reader.sample.rows);
    text_free(&reader.csv);
    text_free(&reader.rows.name);
}
