/*
 * A row's pool is all the rows of its year or, with no year, of its file. A total that spans pools
 * is set against their ratings weighted by its own attempts in each.
 */
#include "commands/nfl_rating/summing.h"

#include <stdlib.h>

#include "commands/nfl_rating/repeats.h"

static double as_double(struct games_fraction value)
{
    return (double)value.numerator / (double)value.denominator;
}

static double attempts_of(const struct passer *passer)
{
    return (double)passer->figures[ATTEMPTS] / (double)passer_scale(passer);
}

static struct total *pool_for(struct summing *summing, const struct passer *passer, bool make)
{
    summing->pools.by = passer_year(passer) != 0 ? BY(SEASON) : BY(SOURCE);
    return total_for(&summing->pools, passer, make);
}

/* False if the passer's pool has no rating. */
static bool pooled_rating(struct summing *summing, const struct passer *passer, double *rating)
{
    const struct total *pool = pool_for(summing, passer, false);
    struct passer sum = pool ? total_as_passer(&summing->pools, pool) : passer_new(NO_LINE);
    struct fault unused;
    if (!passer_rate(&sum, summing->formula, &unused) || !sum.rated)
        return false;
    *rating = as_double(sum.rating);
    return true;
}

/* To nine places, which is more than a double's error can reach. */
static void set_relative(struct passer *passer, double baseline)
{
    const double billion = 1e9;
    double lead = (as_double(passer->rating) - baseline) * billion;
    passer->has_relative = lead > -billion * billion && lead < billion * billion;
    if (passer->has_relative)
        passer->relative =
            games_fraction_make((int64_t)(lead + (lead < 0 ? -0.5 : 0.5)), (int64_t)billion);
}

static void add_to(struct summing *summing, struct total *total, const struct passer *passer)
{
    struct fault fault;
    if (passer->has_figures && !total_add(total, passer, &fault))
        reject(summing->report, passer->line, &fault);
}

static void add_to_total(struct summing *summing, const struct passer *passer)
{
    size_t count = summing->totals.count;
    struct total *total = total_for(&summing->totals, passer, true);
    size_t index = (size_t)(total - summing->totals.list);
    add_to(summing, total, passer);
    if (!summing->relative)
        return;
    summing->baselines = reserve(summing->baselines, &summing->baseline_capacity, count + 1,
                                 sizeof *summing->baselines);
    summing->baselines[count] = 0;
    double pooled = 0;
    if (passer->has_figures && pooled_rating(summing, passer, &pooled))
        summing->baselines[index] += pooled * attempts_of(passer);
}

/* Totals by a label that no row has would pass for what was asked. */
static void note_missing_labels(const struct totals *totals)
{
    unsigned missing = totals->count > 0 ? totals->by & ~BY(NAME) : 0;
    for (size_t i = 0; i < totals->count && missing != 0; i++) {
        struct passer total = total_as_passer(totals, &totals->list[i]);
        for (size_t label = 0; label < COUNT_OF(total_labels); label++)
            if (*label_of(&total, total_labels[label]))
                missing &= ~BY(total_labels[label]);
    }
    for (size_t label = 0; label < COUNT_OF(total_labels); label++)
        if (missing & BY(total_labels[label]))
            remark("no row has a %s, so --by cannot tell them apart by it",
                   word_at(TOTAL_LABELS, (int)label).text);
}

static void make_totals(struct summing *summing, const struct ledger *ledger)
{
    int64_t left_out = 0;
    int64_t first_left_out = 0;
    struct passer passer;
    for (size_t place = 0; ledger_read(ledger, &place, &passer);) {
        bool is_named = (summing->totals.by & BY(NAME)) && *label_of(&passer, NAME);
        if (passer.is_summary && passer.has_figures && left_out++ == 0)
            first_left_out = passer.line;
        if (!passer.is_summary && (passer.has_figures || is_named))
            add_to_total(summing, &passer);
    }
    note_missing_labels(&summing->totals);
    if (left_out > 0)
        remark("the totals leave out %s that other rows already count, such as line %s",
               counted(left_out, "row", "rows").text, grouped(first_left_out).text);
    if (summing->totals.nameless_line != 0)
        remark("warning: line %s has no id, and was added to the first of the people with its name",
               grouped(summing->totals.nameless_line).text);
}

void summing_start(struct summing *summing, struct ledger *ledger)
{
    if (summing->relative || summing->totals.by != 0)
        mark_repeats(ledger);
    struct passer passer;
    for (size_t place = 0; summing->relative && ledger_read(ledger, &place, &passer);)
        if (!passer.is_summary)
            add_to(summing, pool_for(summing, &passer, true), &passer);
    if (summing->totals.by != 0) {
        make_totals(summing, ledger);
        ledger_free(ledger);
    }
}

bool summing_next(struct summing *summing, const struct ledger *ledger, struct passer *passer)
{
    const struct totals *totals = &summing->totals;
    size_t index = summing->next;
    if (index < totals->count)
        *passer = total_as_passer(totals, &totals->list[summing->next++]);
    else if (totals->by != 0 || !ledger_read(ledger, &summing->next, passer))
        return false;

    struct fault fault;
    if (passer->has_figures && !passer_rate(passer, summing->formula, &fault))
        report_fault(summing->report, STATUS_FAILED, NO_LINE, &fault);
    double pooled = 0;
    if (summing->relative && passer->rated && totals->by != 0)
        set_relative(passer, summing->baselines[index] / attempts_of(passer));
    else if (summing->relative && passer->rated && pooled_rating(summing, passer, &pooled))
        set_relative(passer, pooled);
    return true;
}

void summing_free(struct summing *summing)
{
    totals_free(&summing->totals);
    totals_free(&summing->pools);
    free(summing->baselines);
}
