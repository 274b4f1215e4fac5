/* Takes each passer through rating, totalling, filtering and sorting, to be printed. */
#include "commands/nfl_rating/nfl_rating.h"

#include <stdlib.h>
#include <string.h>

#include "commands/nfl_rating/totals.h"

enum { SPARE_ROWS = 1024 };

struct rank {
    struct games_fraction merit; /* with a denominator of 0 if there is none */
    size_t place;                /* in the list */
};

/* The best first, the unrated last, and equals as they came. */
static int compare_ranks(const void *left, const void *right)
{
    const struct rank *a = left;
    const struct rank *b = right;
    int order = (a->merit.denominator == 0) - (b->merit.denominator == 0);
    if (order == 0 && a->merit.denominator != 0)
        order = games_fraction_compare(b->merit, a->merit);
    return order != 0 ? order : (a->place > b->place) - (a->place < b->place);
}

static struct passer passer_at(const struct results *results, size_t *place)
{
    struct passer passer;
    struct fault unused; /* only those that could be rated have kept their figures */
    if (passer_list_read(&results->to_sort, place, &passer) && passer.has_figures)
        passer_rate(&passer, results->request->formula, &unused);
    return passer;
}

/* Returns the ranks, for `free`, and sets how many of them --top wants. */
static struct rank *sorted(const struct results *results, size_t *wanted)
{
    size_t count = results->to_sort.count;
    struct rank *ranks = allocate(count, sizeof *ranks);
    for (size_t i = 0, place = 0; i < count; i++) {
        ranks[i].place = place;
        struct passer passer = passer_at(results, &place);
        if (results->request->relative ? *passer.relative != '\0' : passer.rated)
            ranks[i].merit = results->request->relative ? passer.relative_order : passer.rating;
    }
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    *wanted = results->request->top > 0 && (uint64_t)results->request->top < count
                  ? (size_t)results->request->top
                  : count;
    return ranks;
}

/* So that --top needs little memory. */
static void keep_only_the_best(struct results *results)
{
    size_t count = 0;
    struct rank *ranks = sorted(results, &count);
    struct passer_list best = {.tables = &results->tables};
    for (size_t i = 0; i < count; i++) {
        struct passer passer = passer_at(results, &ranks[i].place);
        passer_list_add(&best, &passer);
    }
    free(ranks);
    passer_list_free(&results->to_sort);
    results->to_sort = best;
}

static void pass_on(struct results *results, struct passer *passer)
{
    if (results->request->min_attempts > 0 &&
        (!passer->has_figures ||
         passer->figures[ATTEMPTS] / passer_scale(passer) < results->request->min_attempts))
        return;
    if (!results->request->sort) {
        print_passer(&results->printer, passer, 0);
        return;
    }
    passer_list_add(&results->to_sort, passer);
    if (results->request->top > 0 &&
        results->to_sort.count / 2 > (uint64_t)results->request->top + SPARE_ROWS)
        keep_only_the_best(results);
}

static bool wants_csv_rows(const struct request *request)
{
    return request->csv && request->by == 0;
}

/* One CSV header for several files cannot be written until all of them have been seen. */
static bool must_wait(const struct request *request)
{
    return request->by != 0 || request->relative || (request->csv && request->file_count > 1);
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
}

/* Puts a table at a place in the list, or at its end for NO_TABLE, and gives that place. */
static int64_t put_table(struct results *results, int64_t place, struct passing_table table,
                         const char *csv_header)
{
    struct table_list *tables = &results->tables;
    table.file = results->report->source ? results->report->source : "";
    table.file_number = results->file_number;
    table.csv_header = wants_csv_rows(results->request) ? copy_string(csv_header) : NULL;
    if (place == NO_TABLE) {
        tables->list = reserve(tables->list, &tables->capacity, tables->count + 1, sizeof table);
        place = (int64_t)tables->count++;
    } else {
        free(tables->list[place].csv_header);
    }
    tables->list[place] = table;
    return place;
}

/* Rows that are printed as they come leave no need of the table before, so a stream stays small. */
void results_start_table(struct results *results, struct passing_table table,
                         const char *csv_header)
{
    bool streams = !must_wait(results->request) && !results->request->sort;
    results->table = put_table(results, streams ? results->table : NO_TABLE, table, csv_header);
    if (streams && wants_csv_rows(results->request))
        print_csv_header(&results->printer, csv_header);
}

/* --csv gives stat lines back as a table of a name and the five figures. */
static void start_stat_lines(struct results *results)
{
    struct passing_table table = {.columns[NAME] = 0};
    for (int meaning = 0; meaning < MEANINGS; meaning++)
        if (meaning != NAME)
            table.columns[meaning] = meaning < FIGURES ? 1 + meaning : NO_COLUMN;
    results->stat_lines = put_table(results, NO_TABLE, table, "name," FIGURE_HEADINGS);
}

static void take_in(struct results *results, struct passer *passer)
{
    if (passer->is_stat_line && results->stat_lines == NO_TABLE)
        start_stat_lines(results);
    passer->table = passer->is_stat_line ? results->stat_lines : results->table;
    struct passing_table *table = &results->tables.list[passer->table];
    passer->labels[SOURCE - NAME] = table->file;
    table->has_plain_rows =
        table->has_plain_rows || (passer->rated && passer->wording == SAYS_NOTHING);
    table->has_total_heading =
        table->has_total_heading || (!passer->has_figures && passer->wording == SAYS_TOTAL);
    if (must_wait(results->request))
        passer_list_add(&results->waiting, passer);
    else
        pass_on(results, passer);
}

void results_add_faulty(struct results *results, struct passer *passer, const struct fault *fault)
{
    results->arrivals++;
    reject(results->report, passer->line, fault);
    passer->has_figures = passer->rated = false;
    if (passer->csv)
        take_in(results, passer);
}

static void doubt_if_implausible(struct results *results, const struct passer *passer)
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
    report_doubt(results->report, passer->line, &doubt);
}

void results_add(struct results *results, struct passer *passer)
{
    struct fault fault;
    if (passer->has_figures && !passer_rate(passer, results->request->formula, &fault)) {
        results_add_faulty(results, passer, &fault);
        return;
    }
    results->arrivals++;
    if (passer->rated)
        doubt_if_implausible(results, passer);
    take_in(results, passer);
}

static void release_waiting(struct results *results)
{
    struct totals totals = {.request = results->request, .report = results->report};
    totals_start(&totals, &results->waiting);
    for (struct passer passer; totals_next(&totals, &results->waiting, &passer);)
        pass_on(results, &passer);
    totals_free(&totals);
    passer_list_free(&results->waiting);
}

static void print_sorted(struct results *results)
{
    size_t count = 0;
    struct rank *ranks = sorted(results, &count);
    for (size_t i = 0; i < count; i++) {
        struct passer passer = passer_at(results, &ranks[i].place);
        print_passer(&results->printer, &passer, (int64_t)i + 1);
    }
    free(ranks);
    passer_list_free(&results->to_sort);
}

void results_close(struct results *results)
{
    if (wants_csv_rows(results->request))
        print_csv_merged_header(&results->printer);
    release_waiting(results);
    print_sorted(results);
    print_finish(&results->printer);
    for (size_t i = 0; i < results->tables.count; i++)
        free(results->tables.list[i].csv_header);
    free(results->tables.list);
}
