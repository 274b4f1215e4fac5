/*
 * Adds rows up: into a total for each name, team, year or file, and for --relative into pools.
 *
 * A row's pool is all the rows of its year or, if it has no year, of its file. Its relative rating
 * is its own less the pool's. A total may span several pools, which are weighted by its attempts in
 * each: with 100 attempts in a year that rated 60 and 300 in one that rated 80, it is set
 * against 75.
 */
#include "commands/nfl_rating/totals.h"

#include <stdlib.h>
#include <string.h>

/* The value of a group, which is a total or a pool. */
struct total {
    struct games_passing passing; /* times 10 to the power of `places` */
    struct games_pool *pools;     /* that a total's rows are in, with its attempts in each */
    uint32_t pool_count;
    uint8_t places;
    bool has_figures;
};

struct totals {
    const struct request *request;
    struct report *report;
    struct groups groups, pools;
    unsigned labels; /* those that at least one counted row has */
    passer_taker *take;
    void *context;
};

/* Multiplies by ten for each place, by adding, so that the core checks its limit. */
static bool add_places(struct games_passing *passing, int places)
{
    for (; places > 0; places--) {
        struct games_passing once = *passing;
        for (int times = 1; times < 10; times++)
            if (games_passing_add(passing, &once) != GAMES_OK)
                return false;
    }
    return true;
}

/* Returns whether the row had figures, and they fitted. */
static bool add_row(struct total *total, const struct passer *row, struct report *report)
{
    if (!row->has_figures)
        return false;
    int places = row->places > total->places ? row->places : total->places;
    struct games_passing sum = total->passing;
    struct games_passing more = passer_passing(row);
    if (!add_places(&sum, places - total->places) || !add_places(&more, places - row->places) ||
        games_passing_add(&sum, &more) != GAMES_OK) {
        complain(report, row->line, "this row takes a total past the limit of %s",
                 grouped(GAMES_PASSING_MAX).text);
        return false;
    }
    for (size_t i = 0; i < total->pool_count; i++)
        total->pools[i].attempts *= power_of_ten(places - total->places);
    total->passing = sum;
    total->places = (uint8_t)places;
    total->has_figures = true;
    return true;
}

static struct total *pool_of(struct totals *totals, const struct passer *row)
{
    struct passer key = *row;
    key.labels[passer_year(row) != 0 ? SOURCE : SEASON] = "";
    return groups_find(&totals->pools, &key, MAKE_GROUP);
}

/* Notes the attempts of a row that a total has just taken, under the row's pool. */
static void add_weight(struct total *total, const struct passer *row, const struct total *pool)
{
    size_t at = 0;
    while (at < total->pool_count &&
           memcmp(&total->pools[at].passing, &pool->passing, sizeof pool->passing) != 0)
        at++;
    if (at == total->pool_count) {
        total->pool_count++;
        total->pools =
            check_allocation(realloc(total->pools, total->pool_count * sizeof *total->pools));
        total->pools[at] = (struct games_pool){pool->passing, 0};
    }
    total->pools[at].attempts += row->figures[ATTEMPTS] * power_of_ten(total->places - row->places);
}

static void add_to_total(struct totals *totals, const struct passer *row)
{
    struct total *total = groups_find(&totals->groups, row, MAKE_GROUP);
    totals->labels |= passer_labels(row);
    if (add_row(total, row, totals->report) && totals->request->relative)
        add_weight(total, row, pool_of(totals, row));
}

/* With --by team and no teams, one big total would look right. Names may be missing, though. */
static void mention_missing_labels(const struct totals *totals)
{
    unsigned missing = totals->groups.by & ~totals->labels & ~BIT(NAME);
    for (size_t i = 0; i < COUNT_OF(total_labels) && totals->groups.count > 0; i++)
        if (missing & BIT(total_labels[i]))
            remark("no row has a %s, so --by cannot tell them apart by it",
                   meaning_names[total_labels[i]]);
}

static void make_totals(struct totals *totals, const struct passer_list *rows)
{
    bool is_by_name = totals->groups.by & BIT(NAME);
    int64_t left_out = 0;
    int64_t first_left_out = 0;
    int64_t first_unnamed = 0;
    for (struct passer row = {0}; passer_list_next(rows, &row);) {
        if (row.is_left_out) {
            if (row.has_figures && left_out++ == 0)
                first_left_out = row.line;
        } else if (is_by_name && *row.labels[NAME]) {
            add_to_total(totals, &row); /* even with no figures, so that the name is listed */
        } else if (row.has_figures) {
            add_to_total(totals, &row);
            if (first_unnamed == 0 && rows->tables->list[row.table].columns[NAME] != NO_COLUMN)
                first_unnamed = row.line;
        }
    }

    mention_missing_labels(totals);
    if (left_out > 0)
        remark("the totals leave out %s, such as line %s",
               counted(left_out, "summary or repeated row", "summary or repeated rows").text,
               grouped(first_left_out).text);
    if (is_by_name && first_unnamed != 0 && totals->groups.count > 1)
        remark("warning: rows with no name, such as line %s, are totalled together and not with "
               "the name above",
               grouped(first_unnamed).text);
    if (totals->groups.ambiguous_line != 0)
        remark("warning: line %s has no id, and was added to the first of the people with its name",
               grouped(totals->groups.ambiguous_line).text);
}

/* A passer whose pools have no rating has no relative one. */
static void hand_over(const struct totals *totals, struct passer passer,
                      const struct games_pool *pools, size_t count)
{
    const struct request *request = totals->request;
    char relative[GAMES_NUMBER_SIZE];
    struct fault unused; /* impossible rows are gone, and a sum of possible figures is possible */
    passer_rate(&passer, request->formula, &unused);
    enum games_status status = GAMES_NO_ATTEMPTS;
    if (request->relative && passer.is_rated)
        status =
            games_rating_relative(passer.rating, pools, count, request->formula, request->decimals,
                                  request->truncate, relative, &passer.relative_order);
    if (status == GAMES_NO_MEMORY)
        die_out_of_memory();
    passer.relative = status == GAMES_OK ? relative : "";
    totals->take(totals->context, &passer);
}

static void hand_over_total(const struct totals *totals, size_t index)
{
    struct total *sum = groups_value(&totals->groups, index);
    struct passer total = passer_new(NO_LINE);
    groups_get_labels(&totals->groups, index, &total);
    total.figures[COMPLETIONS] = sum->passing.completions;
    total.figures[ATTEMPTS] = sum->passing.attempts;
    total.figures[YARDS] = sum->passing.yards;
    total.figures[TOUCHDOWNS] = sum->passing.touchdowns;
    total.figures[INTERCEPTIONS] = sum->passing.interceptions;
    total.places = sum->places;
    total.has_figures = sum->has_figures;
    hand_over(totals, total, sum->pools, sum->pool_count);
    free(sum->pools);
}

void add_up(struct passer_list *rows, const struct request *request, struct report *report,
            passer_taker *take, void *context)
{
    struct totals totals = {
        .request = request,
        .report = report,
        .groups = {.by = request->by, .value_size = sizeof(struct total)},
        .pools = {.by = BIT(SEASON) | BIT(SOURCE), .value_size = sizeof(struct total)},
        .take = take,
        .context = context};
    leave_out_combined_seasons(rows);
    leave_out_summaries(rows);
    leave_out_repeated_tables(rows, request->by);
    for (struct passer row = {0}; request->relative && passer_list_next(rows, &row);)
        if (!row.is_left_out)
            add_row(pool_of(&totals, &row), &row, report);

    if (request->by != 0)
        make_totals(&totals, rows);
    else
        for (struct passer row = {0}; passer_list_next(rows, &row);)
            hand_over(&totals, row, &(struct games_pool){pool_of(&totals, &row)->passing, 1}, 1);
    text_free(&rows->bytes); /* to make room for sorting */
    for (size_t i = 0; i < totals.groups.count; i++)
        hand_over_total(&totals, i);
    groups_free(&totals.groups);
    groups_free(&totals.pools);
}
