/* Takes each passer through rating, totalling, filtering and sorting, to the display. */
#include "commands/nfl_rating/board.h"

#include <stdlib.h>
#include <string.h>

enum { SPARE_ROWS = 1024 };

/* The rating is repeated here so that sorting need not chase pointers. */
struct kept_passer {
    struct games_fraction rating; /* with a denominator of 0 if there is none */
    int64_t arrival;
    struct passer *passer;
};

/* The best first, the unrated last, and equals as they came. */
static int compare_kept(const void *left, const void *right)
{
    const struct kept_passer *a = left;
    const struct kept_passer *b = right;
    int order = (a->rating.denominator == 0) - (b->rating.denominator == 0);
    if (order == 0 && a->rating.denominator != 0)
        order = games_fraction_compare(b->rating, a->rating);
    return order != 0 ? order : (a->arrival > b->arrival) - (a->arrival < b->arrival);
}

static void sort_and_trim(struct board *board)
{
    if (board->kept_count > 1)
        qsort(board->kept, board->kept_count, sizeof *board->kept, compare_kept);
    while (board->top > 0 && board->kept_count > (uint64_t)board->top)
        free(board->kept[--board->kept_count].passer);
}

static void keep(struct board *board, const struct passer *passer)
{
    board->kept =
        reserve(board->kept, &board->kept_capacity, board->kept_count + 1, sizeof *board->kept);
    board->kept[board->kept_count++] =
        (struct kept_passer){passer->rated ? passer->rating : (struct games_fraction){0, 0},
                             board->arrivals, passer_copy(passer)};
    if (board->top > 0 && board->kept_count / 2 >
                              (uint64_t)board->top + SPARE_ROWS) /* so --top needs little memory */
        sort_and_trim(board);
}

static void pass_on(struct board *board, const struct passer *passer)
{
    if (board->min_attempts > 0 &&
        (!passer->has_figures || passer->figures[ATTEMPTS] < board->min_attempts))
        return;
    if (board->sort)
        keep(board, passer);
    else
        display_passer(&board->display, passer, 0);
}

void board_start_table(struct board *board, const char *header)
{
    board->tables++;
    if (board->display.csv && !board->total && !display_csv_header(&board->display, header) &&
        board->sort)
        complain(
            board->report, NO_LINE,
            "these tables have different columns, so their sorted rows do not fit one CSV header");
}

void board_add_faulty(struct board *board, struct passer *passer, const struct fault *fault)
{
    board->arrivals++;
    reject(board->report, passer->line, fault);
    passer->has_figures = passer->rated = false;
    if (passer->csv && !board->total)
        pass_on(board, passer);
}

static void doubt_if_implausible(struct board *board, const struct passer *passer)
{
    struct games_passing passing = passer_passing(passer);
    if (!passer->rated || games_passing_is_plausible(&passing))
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
    doubt_if_implausible(board, passer);
    if (!board->total)
        pass_on(board, passer);
    else if (!totals_add(&board->totals, passer, &fault))
        reject(board->report, passer->line, &fault);
}

static void finish_totals(struct board *board)
{
    totals_remark(&board->totals);
    for (size_t i = 0; i < board->totals.count; i++) {
        struct passer *total = board->totals.list[i].sum;
        board->arrivals++;
        struct fault fault;
        if (!total->has_figures || passer_rate(total, board->display.formula, &fault))
            pass_on(board, total);
        else
            report_fault(board->report, STATUS_FAILED, NO_LINE, &fault);
    }
    totals_free(&board->totals);
}

void board_finish(struct board *board)
{
    finish_totals(board);
    sort_and_trim(board);
    for (size_t i = 0; i < board->kept_count; i++) {
        display_passer(&board->display, board->kept[i].passer, (int64_t)i + 1);
        free(board->kept[i].passer);
    }
    free(board->kept);
    display_finish(&board->display);
}
