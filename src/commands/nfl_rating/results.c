/*
 * Takes each passer through rating, totalling, filtering and sorting, to be printed. A passer goes
 * straight through unless an option needs all of them: then it is held in a list until the end.
 */
#include "commands/nfl_rating/results.h"

#include <assert.h>
#include <stdlib.h>

#include "commands/nfl_rating/totals.h"

struct rank {
    struct games_fraction rating; /* with a denominator of 0 if there is none */
    size_t place;                 /* in the list */
};

/* The best first, the unrated last, and equals as they came. */
static int compare_ranks(const void *left, const void *right)
{
    const struct rank *a = left;
    const struct rank *b = right;
    int order = (a->rating.denominator == 0) - (b->rating.denominator == 0);
    if (order == 0 && a->rating.denominator != 0)
        order = games_fraction_compare(b->rating, a->rating);
    return order != 0 ? order : (a->place > b->place) - (a->place < b->place);
}

/* As `passer_list_next`, but with the rating that a list does not keep. */
static bool next_rated(const struct results *results, const struct passer_list *list,
                       struct passer *passer)
{
    struct fault unused; /* impossible figures were dropped before they reached a list */
    return passer_list_next(list, passer) &&
           passer_rate(passer, results->request->formula, &unused);
}

enum destination { BACK_TO_THE_LIST, TO_THE_PRINTER };

/* Empties the list that is to be sorted, and sends on as many of the best as --top wants. */
static void sort(struct results *results, enum destination destination)
{
    const struct request *request = results->request;
    struct passer_list all = results->to_sort;
    results->to_sort = (struct passer_list){.tables = &results->tables};

    struct rank *ranks = allocate(all.count, sizeof *ranks);
    size_t count = 0;
    for (struct passer passer = {0}; next_rated(results, &all, &passer);)
        ranks[count++] =
            (struct rank){request->relative ? passer.relative_order : passer.rating, passer.place};
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    if (request->top > 0 && (uint64_t)request->top < count)
        count = (size_t)request->top;

    for (size_t i = 0; i < count; i++) {
        struct passer passer = {.next = ranks[i].place};
        next_rated(results, &all, &passer);
        if (destination == TO_THE_PRINTER)
            print_passer(&results->printer, &passer, (int64_t)i + 1);
        else
            passer_list_add(&results->to_sort, &passer);
    }
    free(ranks);
    text_free(&all.bytes);
}

static void print_or_sort(void *context, const struct passer *passer)
{
    enum { SPARE_ROWS = 1024 }; /* so that a small --top does not sort after every few rows */
    struct results *results = context;
    const struct request *request = results->request;
    if (request->min_attempts > 0 && !passer_has_attempts(passer, request->min_attempts))
        return;
    if (!request->sort) {
        print_passer(&results->printer, passer, 0);
        return;
    }
    passer_list_add(&results->to_sort, passer);
    if (request->top > 0 && results->to_sort.count / 2 > (uint64_t)request->top + SPARE_ROWS)
        sort(results, BACK_TO_THE_LIST);
}

/* One CSV header for several files cannot be written until all of them have been seen. */
static bool must_wait(const struct request *request)
{
    return wants_sums(request) || (request->csv && request->file_count > 1);
}

void results_open(struct results *results, const struct request *request, struct report *report)
{
    *results = (struct results){.request = request,
                                .report = report,
                                .printer = {request, report, .tables = &results->tables},
                                .waiting.tables = &results->tables,
                                .to_sort.tables = &results->tables};
    results_start_file(results);
}

void results_start_file(struct results *results)
{
    results->file_number++;
    results->table = results->stat_lines = NO_TABLE;
    results->file_has_rows = false;
}

/* Puts a table at an index of the list, or at its end for NO_TABLE, and returns that index. */
static int64_t put_table(struct results *results, int64_t index, struct passing_table table,
                         const char *csv_header)
{
    struct table_list *tables = &results->tables;
    table.file = results->report->source ? results->report->source : "";
    table.file_number = results->file_number;
    table.first_row = results->waiting.bytes.length;
    table.csv_header = wants_csv_rows(results->request) ? copy_string(csv_header) : NULL;
    if (index == NO_TABLE) {
        tables->list = reserve(tables->list, &tables->capacity, tables->count + 1, sizeof table);
        index = (int64_t)tables->count++;
    } else {
        free(tables->list[index].csv_header);
    }
    tables->list[index] = table;
    return index;
}

/* If rows are printed as they come, each table replaces the last, so that a stream stays small. */
void results_start_table(struct results *results, struct passing_table table,
                         const char *csv_header)
{
    bool streams = !must_wait(results->request) && !results->request->sort;
    results->table = put_table(results, streams ? results->table : NO_TABLE, table, csv_header);
    results->has_table = true;
    if (streams && wants_csv_rows(results->request))
        print_csv_header(&results->printer, csv_header);
}

/* --csv gives stat lines back as a table of a name and the five figures. */
static void start_stat_lines(struct results *results)
{
    struct passing_table table = {0};
    for (int meaning = 0; meaning < MEANINGS; meaning++)
        table.columns[meaning] = meaning < FIGURES ? 1 + meaning : NO_COLUMN;
    table.columns[NAME] = 0;
    results->stat_lines = put_table(results, NO_TABLE, table, "name," FIGURE_HEADINGS);
}

static void accept_passer(struct results *results, struct passer *passer)
{
    if (passer->is_stat_line && results->stat_lines == NO_TABLE)
        start_stat_lines(results);
    passer->table = passer->is_stat_line ? results->stat_lines : results->table;
    assert(passer->table != NO_TABLE);

    struct passing_table *table = &results->tables.list[passer->table];
    passer->labels[SOURCE] = table->file;
    if (passer->is_rated && passer->role == ORDINARY_ROW)
        table->has_ordinary_rows = true;
    if (!passer->has_figures && passer->role == TOTAL_ROW)
        table->has_total_heading = true;
    if (must_wait(results->request))
        passer_list_add(&results->waiting, passer);
    else
        print_or_sort(results, passer);
}

void results_add_faulty(struct results *results, struct passer *passer, const struct fault *fault)
{
    results->file_has_rows = true;
    reject(results->report, passer->line, fault);
    passer->has_figures = false;
    if (passer->csv)
        accept_passer(results, passer);
}

static void warn_if_implausible(struct results *results, const struct passer *passer)
{
    struct games_passing passing = passer_passing(passer);
    int64_t scale = passer_scale(passer);
    passing.completions = (passing.completions + scale - 1) / scale;
    passing.yards /= scale;
    if (games_passing_is_plausible(&passing))
        return;
    struct fault doubt;
    fault_set(&doubt,
              "no passer has %s for %s; the figures were read as completions, attempts, yards, "
              "touchdowns and interceptions",
              counted(passing.completions, "completion", "completions").text,
              counted(passing.yards, "yard", "yards").text);
    report_warning(results->report, passer->line, &doubt);
}

void results_add(struct results *results, struct passer *passer)
{
    struct fault fault;
    if (!passer_rate(passer, results->request->formula, &fault)) {
        results_add_faulty(results, passer, &fault);
        return;
    }
    results->file_has_rows = true;
    if (passer->is_rated)
        warn_if_implausible(results, passer);
    accept_passer(results, passer);
}

void results_close(struct results *results)
{
    const struct request *request = results->request;
    struct printer *printer = &results->printer;
    if (wants_csv_rows(request))
        print_csv_merged_header(printer);
    if (wants_sums(request))
        add_up(&results->waiting, request, results->report, print_or_sort, results);
    else
        for (struct passer row = {0}; next_rated(results, &results->waiting, &row);)
            print_or_sort(results, &row);
    sort(results, TO_THE_PRINTER);
    table_writer_flush(&printer->writer);

    table_writer_free(&printer->writer);
    text_free(&printer->csv_header);
    text_free(&printer->csv_cells);
    text_free(&results->waiting.bytes);
    for (size_t i = 0; i < results->tables.count; i++) {
        free(results->tables.list[i].csv_header);
        free(results->tables.list[i].merged_places);
    }
    free(results->tables.list);
}
