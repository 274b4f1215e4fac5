/*
 * Adds up the rows that share a name, a team, a year or a file, without mixing up two people of one
 * name. For --relative, a row's pool is all the rows of its year or, with no year, of its file.
 */
#include "commands/nfl_rating/totals.h"

#include <stdlib.h>
#include <string.h>

/* Gives figures more decimal places. False if that takes one past the limit. */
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

static bool add_to_group(struct group *group, const struct passer *passer)
{
    struct games_passing sum = group->passing;
    struct games_passing more = passer_passing(passer);
    if (!add_places(&sum, passer->places - group->places) ||
        !add_places(&more, group->places - passer->places) ||
        games_passing_add(&sum, &more) != GAMES_OK)
        return false;
    group->passing = sum;
    group->places = (uint8_t)(passer->places > group->places ? passer->places : group->places);
    group->has_figures = true;
    return true;
}

static bool add_or_reject(const struct totals *totals, struct group *group,
                          const struct passer *passer)
{
    if (!passer->has_figures || add_to_group(group, passer))
        return passer->has_figures;
    complain(totals->report, passer->line, "this row takes a total past the limit of %s",
             grouped(GAMES_PASSING_MAX).text);
    return false;
}

/* Its labels last until another group is made. */
static struct passer group_as_passer(const struct groups *groups, const struct group *group)
{
    struct passer passer = passer_new(NO_LINE);
    const char *part = groups->keys.bytes + group->key;
    for (int label = 0; label < LABELS; part += strlen(part) + 1)
        passer.labels[label++] = part;
    struct games_passing sum = group->passing;
    const int64_t figures[] = {sum.completions, sum.attempts, sum.yards, sum.touchdowns,
                               sum.interceptions};
    memcpy(passer.figures, figures, sizeof figures);
    passer.places = group->places;
    passer.has_figures = group->has_figures;
    return passer;
}

static struct group *pool_for(struct totals *totals, const struct passer *passer, bool make)
{
    totals->pools.by = passer_year(passer) != 0 ? BY(SEASON) : BY(SOURCE);
    return group_for(&totals->pools, passer, make);
}

/* Notes a row's attempts under its total and its pool. */
static void add_share(struct totals *totals, size_t total, const struct passer *passer)
{
    const struct group *found = pool_for(totals, passer, false);
    size_t pool = (size_t)(found - totals->pools.list);
    size_t at = totals->first_shares[total];
    while (at != 0 && totals->shares[at - 1].pool != pool)
        at = totals->shares[at - 1].next;
    if (at == 0) {
        totals->shares = reserve(totals->shares, &totals->share_capacity, totals->share_count + 1,
                                 sizeof *totals->shares);
        totals->shares[totals->share_count] =
            (struct share){.pool = pool, .next = totals->first_shares[total]};
        at = totals->first_shares[total] = ++totals->share_count;
    }

    /* The total has just taken this row, so its places are the most, and no product overflows. */
    struct share *share = &totals->shares[at - 1];
    int places = totals->groups.list[total].places;
    share->attempts = share->attempts * power_of_ten(places - share->places) +
                      passer->figures[ATTEMPTS] * power_of_ten(places - passer->places);
    share->places = places;
}

static void add_to_total(struct totals *totals, const struct passer *passer)
{
    size_t count = totals->groups.count;
    struct group *total = group_for(&totals->groups, passer, true);
    bool added = add_or_reject(totals, total, passer);
    if (!totals->request->relative)
        return;
    totals->first_shares =
        reserve(totals->first_shares, &totals->first_capacity, count + 2, sizeof count);
    totals->first_shares[count] = totals->first_shares[count + 1] = 0;
    if (added)
        add_share(totals, (size_t)(total - totals->groups.list), passer);
}

/* Totals by a label that no row has would pass for what was asked. */
static void note_missing_labels(const struct groups *groups)
{
    unsigned missing = groups->count > 0 ? groups->by & ~BY(NAME) : 0;
    for (size_t i = 0; i < groups->count && missing != 0; i++) {
        struct passer total = group_as_passer(groups, &groups->list[i]);
        for (size_t label = 0; label < COUNT_OF(total_labels); label++)
            if (*label_of(&total, total_labels[label]))
                missing &= ~BY(total_labels[label]);
    }
    for (size_t label = 0; label < COUNT_OF(total_labels); label++)
        if (missing & BY(total_labels[label]))
            remark("no row has a %s, so --by cannot tell them apart by it",
                   meaning_names[total_labels[label]]);
}

static void make_totals(struct totals *totals, const struct passer_list *rows)
{
    int64_t left_out = 0;
    int64_t first_left_out = 0;
    int64_t first_unnamed = 0;
    struct passer passer;
    totals->groups.by = totals->request->by;
    for (size_t place = 0; passer_list_read(rows, &place, &passer);) {
        bool is_named = (totals->groups.by & BY(NAME)) && *label_of(&passer, NAME);
        if (passer.is_left_out && passer.has_figures && left_out++ == 0)
            first_left_out = passer.line;
        bool lacks_name = (totals->groups.by & BY(NAME)) && !is_named && passer.has_figures &&
                          table_of(rows, &passer)->columns[NAME] != NO_COLUMN;
        if (!passer.is_left_out && lacks_name && first_unnamed == 0)
            first_unnamed = passer.line;
        if (!passer.is_left_out && (passer.has_figures || is_named))
            add_to_total(totals, &passer);
    }
    note_missing_labels(&totals->groups);
    if (left_out > 0)
        remark("the totals leave out %s, such as line %s",
               counted(left_out, "summary or repeated row", "summary or repeated rows").text,
               grouped(first_left_out).text);
    if (first_unnamed != 0 && totals->groups.count > 1)
        remark("warning: rows with no name, such as line %s, are totalled together and not with "
               "the name above",
               grouped(first_unnamed).text);
    if (totals->groups.nameless_line != 0)
        remark("warning: line %s has no id, and was added to the first of the people with its name",
               grouped(totals->groups.nameless_line).text);
}

void totals_start(struct totals *totals, struct passer_list *rows)
{
    const struct request *request = totals->request;
    if (!request->relative && request->by == 0)
        return;
    leave_out_combined_seasons(rows);
    leave_out_summaries(rows);
    leave_out_other_tables(rows, request->by);
    struct passer passer;
    for (size_t place = 0; request->relative && passer_list_read(rows, &place, &passer);)
        if (!passer.is_left_out)
            add_or_reject(totals, pool_for(totals, &passer, true), &passer);
    if (request->by != 0) {
        make_totals(totals, rows);
        passer_list_free(rows);
    }
}

/* A passer whose pool has no rating has no relative one. */
static void set_relative(struct totals *totals, struct passer *passer,
                         const struct games_pool *pools, size_t count)
{
    const struct request *request = totals->request;
    enum games_status status =
        games_rating_relative(passer->rating, pools, count, request->formula, request->decimals,
                              request->truncate, totals->relative, &passer->relative_order);
    if (status == GAMES_NO_MEMORY)
        die_out_of_memory();
    passer->relative = status == GAMES_OK ? totals->relative : "";
}

static void compare_row(struct totals *totals, struct passer *row)
{
    const struct group *pool = pool_for(totals, row, false);
    if (pool)
        set_relative(totals, row, &(struct games_pool){pool->passing, 1}, 1);
}

static void compare_total(struct totals *totals, size_t index, struct passer *total)
{
    struct games_pool *pools = NULL;
    size_t count = 0;
    size_t capacity = 0;
    for (size_t at = totals->first_shares[index]; at != 0; at = totals->shares[at - 1].next) {
        const struct share *share = &totals->shares[at - 1];
        pools = reserve(pools, &capacity, count + 1, sizeof *pools);
        pools[count++] =
            (struct games_pool){totals->pools.list[share->pool].passing,
                                share->attempts * power_of_ten(total->places - share->places)};
    }
    set_relative(totals, total, pools, count);
    free(pools);
}

bool totals_next(struct totals *totals, const struct passer_list *rows, struct passer *passer)
{
    const struct request *request = totals->request;
    size_t index = totals->next;
    if (index < totals->groups.count)
        *passer = group_as_passer(&totals->groups, &totals->groups.list[totals->next++]);
    else if (request->by != 0 || !passer_list_read(rows, &totals->next, passer))
        return false;

    struct fault fault;
    if (passer->has_figures && !passer_rate(passer, request->formula, &fault))
        report_fault(totals->report, STATUS_FAILED, NO_LINE, &fault);
    if (request->relative && passer->rated && request->by != 0)
        compare_total(totals, index, passer);
    else if (request->relative && passer->rated)
        compare_row(totals, passer);
    return true;
}

void totals_free(struct totals *totals)
{
    groups_free(&totals->groups);
    groups_free(&totals->pools);
    free(totals->shares);
    free(totals->first_shares);
}
