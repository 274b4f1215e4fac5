/* Takes each passer through rating, totalling, filtering and sorting, to the display. */
#include "commands/nfl_rating/board.h"

#include <stdlib.h>

#include "commands/nfl_rating/summing.h"

enum { SPARE_ROWS = 1024 };

struct rank {
    struct games_fraction merit; /* with a denominator of 0 if there is none */
    size_t place;                /* in the ledger */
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

static struct passer passer_at(const struct board *board, size_t *place)
{
    struct passer passer;
    struct fault unused; /* only those that could be rated have kept their figures */
    if (ledger_read(&board->to_sort, place, &passer) && passer.has_figures)
        passer_rate(&passer, board->display.formula, &unused);
    return passer;
}

/* Returns the ranks, for `free`, and sets how many of them --top wants. */
static struct rank *sorted(const struct board *board, size_t *wanted)
{
    size_t count = board->to_sort.count;
    struct rank *ranks = allocate(count, sizeof *ranks);
    for (size_t i = 0, place = 0; i < count; i++) {
        ranks[i].place = place;
        struct passer passer = passer_at(board, &place);
        if (board->display.relative ? passer.has_relative : passer.rated)
            ranks[i].merit = board->display.relative ? passer.relative : passer.rating;
    }
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    *wanted = board->top > 0 && (uint64_t)board->top < count ? (size_t)board->top : count;
    return ranks;
}

/* So that --top needs little memory. */
static void keep_only_the_best(struct board *board)
{
    size_t count = 0;
    struct rank *ranks = sorted(board, &count);
    struct ledger best = {0};
    for (size_t i = 0; i < count; i++) {
        struct passer passer = passer_at(board, &ranks[i].place);
        ledger_add(&best, &passer);
    }
    free(ranks);
    ledger_free(&board->to_sort);
    board->to_sort = best;
}

static void pass_on(struct board *board, struct passer *passer)
{
    if (board->min_attempts > 0 &&
        (!passer->has_figures ||
         passer->figures[ATTEMPTS] / passer_scale(passer) < board->min_attempts))
        return;
    if (!board->sort) {
        display_passer(&board->display, passer, 0);
        return;
    }
    passer->labels[SOURCE - NAME] = display_source(&board->display, label_of(passer, SOURCE));
    ledger_add(&board->to_sort, passer);
    if (board->top > 0 && board->to_sort.count / 2 > (uint64_t)board->top + SPARE_ROWS)
        keep_only_the_best(board);
}

/* One CSV header for several files cannot be written until all of them have been seen. */
static void take_in(struct board *board, struct passer *passer)
{
    struct display *display = &board->display;
    passer->labels[SOURCE - NAME] = board->report->source ? board->report->source : "";
    if (display->csv && display->by == 0)
        csv_rows_claim(&display->csv_rows, passer);
    if (display->by != 0 || display->relative || (display->csv && display->source_count > 1))
        ledger_add(&board->waiting, passer);
    else
        pass_on(board, passer);
}

void board_start_table(struct board *board, const char *header, const int columns[MEANINGS])
{
    struct display *display = &board->display;
    board->tables++;
    if (!display->csv || display->by != 0)
        return;
    csv_rows_start_table(&display->csv_rows, header, columns);
    if (!board->sort && !display->relative && display->source_count <= 1)
        csv_rows_print_header(&display->csv_rows);
}

void board_add_faulty(struct board *board, struct passer *passer, const struct fault *fault)
{
    board->arrivals++;
    reject(board->report, passer->line, fault);
    passer->has_figures = passer->rated = false;
    if (passer->csv)
        take_in(board, passer);
}

static void doubt_if_implausible(struct board *board, const struct passer *passer)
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
    report_doubt(board->report, passer->line, &doubt);
}

void board_add(struct board *board, struct passer *passer)
{
    struct fault fault;
    if (passer->has_figures && !passer_rate(passer, board->display.formula, &fault)) {
        board_add_faulty(board, passer, &fault);
        return;
    }
    board->arrivals++;
    if (passer->rated)
        doubt_if_implausible(board, passer);
    take_in(board, passer);
}

static void release_waiting(struct board *board)
{
    struct summing summing = {.report = board->report,
                              .formula = board->display.formula,
                              .relative = board->display.relative,
                              .totals = {.by = board->display.by}};
    summing_start(&summing, &board->waiting);
    for (struct passer passer; summing_next(&summing, &board->waiting, &passer);)
        pass_on(board, &passer);
    summing_free(&summing);
    ledger_free(&board->waiting);
}

void board_finish(struct board *board)
{
    csv_rows_merge(&board->display.csv_rows, board->report);
    release_waiting(board);
    size_t count = 0;
    struct rank *ranks = sorted(board, &count);
    for (size_t i = 0; i < count; i++) {
        struct passer passer = passer_at(board, &ranks[i].place);
        display_passer(&board->display, &passer, (int64_t)i + 1);
    }
    free(ranks);
    ledger_free(&board->to_sort);
    display_finish(&board->display);
}
