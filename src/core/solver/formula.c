/*
 * Judges formulas, and writes them out. Both work on chains: 100 - (7 - 3) is the chain +100, -7,
 * +3, whose terms may come in any order and grouping.
 *
 * A formula is wasteful if some terms of a chain cancel out, or come to a value that one of them
 * has in it already. To be written, a chain starts with its largest term and takes away or divides
 * as soon as it can, as in 100 / 4 * 7. If its running total still climbs above the answer and all
 * of its terms, every order and grouping is tried for a lower peak.
 */
#include "core/solver/formula.h"

#include <assert.h>

#include "core/checked.h"

/* A run of + and -, or of * and /, with its brackets undone. */
struct chain {
    bool is_sum;
    int count;
    struct term {
        const struct formula *formula;
        bool inverse; /* subtracted, or divided by */
    } terms[GAMES_MAX_TILES];
};

/* Room for the steps of a rearranged formula. */
struct node_pool {
    int64_t answer;
    int used;
    struct formula nodes[FORMULA_MAX_NODES];
};

static bool is_sum(const struct formula *formula)
{
    return formula->symbol == '+' || formula->symbol == '-';
}

static bool is_neutral(const struct chain *chain, struct games_fraction value)
{
    return value.denominator == 1 && value.numerator == (chain->is_sum ? 0 : 1);
}

static char symbol_for(const struct chain *chain, bool inverse)
{
    if (chain->is_sum)
        return inverse ? '-' : '+';
    return inverse ? '/' : '*';
}

/* Dividing by 1 becomes multiplying by it, and likewise for taking 0 away. */
static void add_terms(struct chain *chain, const struct formula *formula, bool inverse)
{
    if (formula->symbol && is_sum(formula) == chain->is_sum) {
        add_terms(chain, formula->left, inverse);
        add_terms(chain, formula->right, inverse != (formula->symbol == symbol_for(chain, true)));
    } else {
        chain->terms[chain->count++] =
            (struct term){formula, inverse && !is_neutral(chain, formula->value)};
    }
}

static struct chain chain_of(const struct formula *formula)
{
    struct chain chain = {.is_sum = is_sum(formula)};
    add_terms(&chain, formula, false);
    return chain;
}

/* This cannot overflow, as the solver refuses tiles that could. */
static struct games_fraction with_term(const struct chain *chain, struct games_fraction total,
                                       struct term term)
{
    games_fraction_apply(total, symbol_for(chain, term.inverse), term.formula->value, &total);
    return total;
}

static bool has_value(const struct formula *formula, struct games_fraction value)
{
    return games_fraction_compare(formula->value, value) == 0 ||
           (formula->symbol &&
            (has_value(formula->left, value) || has_value(formula->right, value)));
}

/* What some of a chain's terms come to together, with each one's direction flipped or not. */
static struct games_fraction total_of(const struct chain *chain, unsigned some, bool flipped)
{
    struct games_fraction total = {chain->is_sum ? 0 : 1, 1};
    for (int i = 0; i < chain->count; i++) {
        struct term term = {chain->terms[i].formula, chain->terms[i].inverse != flipped};
        if (some >> i & 1)
            total = with_term(chain, total, term);
    }
    return total;
}

static bool is_single(unsigned some)
{
    return (some & (some - 1)) == 0;
}

static bool terms_are_wasteful(const struct chain *chain, unsigned some)
{
    bool all = some == (1U << chain->count) - 1;
    struct games_fraction total = total_of(chain, some, false);
    if (!all && is_neutral(chain, total))
        return true;
    if (is_single(some))
        return false;
    struct games_fraction opposite = all ? total : total_of(chain, some, true);
    for (int i = 0; i < chain->count; i++) {
        const struct formula *term = chain->terms[i].formula;
        if ((some >> i & 1) && (has_value(term, total) || has_value(term, opposite)))
            return true;
    }
    return false;
}

bool games_formula_is_wasteful(const struct formula *formula)
{
    if (!formula->symbol)
        return false;
    struct chain chain = chain_of(formula);
    for (unsigned some = 1; some < 1U << chain.count; some++)
        if (terms_are_wasteful(&chain, some))
            return true;
    for (int i = 0; i < chain.count; i++)
        if (games_formula_is_wasteful(chain.terms[i].formula))
            return true;
    return false;
}

/* By value, and then by shape, so that equal values still have one fixed order. */
static int compare(const struct formula *a, const struct formula *b)
{
    int order = games_fraction_compare(a->value, b->value);
    if (order == 0)
        order = a->symbol - b->symbol;
    if (order == 0 && a->symbol)
        order = compare(a->left, b->left);
    if (order == 0 && a->symbol)
        order = compare(a->right, b->right);
    return order;
}

static bool goes_before(struct term a, struct term b)
{
    return a.inverse != b.inverse ? b.inverse : compare(a.formula, b.formula) > 0;
}

static void move_term(struct chain *chain, int from, int to)
{
    struct term term = chain->terms[from];
    for (; from > to; from--)
        chain->terms[from] = chain->terms[from - 1];
    chain->terms[from] = term;
}

/* The first term from `next` on that takes away or divides and leaves a positive whole number. */
static int term_to_shrink_by(const struct chain *chain, int next, struct games_fraction total)
{
    for (int i = next; i < chain->count; i++) {
        if (!chain->terms[i].inverse)
            continue;
        struct games_fraction after = with_term(chain, total, chain->terms[i]);
        if (after.denominator == 1 && after.numerator > 0)
            return i;
    }
    return next;
}

/* Reorders a sorted chain to start at one term and shrink whenever it can. Returns its peak. */
static struct games_fraction arrange_from(struct chain *chain, int start)
{
    move_term(chain, start, 0);
    struct games_fraction total = chain->terms[0].formula->value;
    struct games_fraction peak = {0, 1};
    for (int next = 1; next < chain->count; next++) {
        move_term(chain, term_to_shrink_by(chain, next, total), next);
        total = with_term(chain, total, chain->terms[next]);
        if (games_fraction_compare(total, peak) > 0)
            peak = total;
    }
    return peak;
}

/* Largest first, unless another start keeps the total smaller: 4 / 2 * 75. Returns the peak. */
static struct games_fraction arrange(struct chain *chain)
{
    for (int i = 1; i < chain->count; i++)
        for (int at = i; at > 0 && goes_before(chain->terms[at], chain->terms[at - 1]); at--)
            move_term(chain, at, at - 1);

    const struct chain sorted = *chain;
    struct games_fraction lowest = arrange_from(chain, 0);
    for (int start = 1; start < sorted.count && !sorted.terms[start].inverse; start++) {
        struct chain trial = sorted;
        struct games_fraction peak = arrange_from(&trial, start);
        if (games_fraction_compare(peak, lowest) < 0) {
            *chain = trial;
            lowest = peak;
        }
    }
    return lowest;
}

/* The lowest peak with which some of a chain's terms can be joined, and the last step of that. */
struct plan {
    int64_t peak;  /* INT64_MAX if they cannot be joined in positive whole steps */
    unsigned last; /* the terms of the right operand */
};

/* `plans[flipped][some]`, where flipped terms are those in a bracket after a - or a /. */
typedef struct plan plan_table[2][1 << GAMES_MAX_TILES];

static int lowest_term(unsigned some)
{
    int term = 0;
    while (!(some >> term & 1))
        term++;
    return term;
}

/* Whether the right operand is taken away or divided by. Several terms in a bracket always are. */
static bool joins_inversely(const struct chain *chain, unsigned last, bool flipped)
{
    return !is_single(last) || chain->terms[lowest_term(last)].inverse != flipped;
}

/* Needs the plans for all smaller sets of terms. No peak counts as lower than `unavoidable`. */
static struct plan best_plan(const struct chain *chain, plan_table plans, unsigned some,
                             bool flipped, int64_t unavoidable)
{
    struct plan best = {INT64_MAX, 0};
    struct games_fraction total = total_of(chain, some, flipped);
    if (is_single(some))
        return joins_inversely(chain, some, flipped) ? best : (struct plan){0, 0};
    if (total.denominator != 1 || total.numerator <= 0)
        return best;

    /* Among equals a single term beats a bracket, and a later term an earlier one. */
    int64_t own = total.numerator > unavoidable ? total.numerator : unavoidable;
    for (unsigned last = (some - 1) & some; last > 0; last = (last - 1) & some) {
        int64_t left = plans[flipped][some ^ last].peak;
        int64_t right = plans[flipped != joins_inversely(chain, last, flipped)][last].peak;
        int64_t peak = left > right ? left : right;
        peak = peak > own ? peak : own;
        if (peak < best.peak || (peak == best.peak && is_single(last) && !is_single(best.last)))
            best = (struct plan){peak, last};
    }
    return best;
}

static const struct formula *join(const struct chain *chain, const struct formula *left,
                                  struct term right, struct node_pool *pool)
{
    assert(pool->used < FORMULA_MAX_NODES);
    struct formula *node = &pool->nodes[pool->used++];
    *node = (struct formula){with_term(chain, left->value, right), left, right.formula,
                             symbol_for(chain, right.inverse)};
    return node;
}

static const struct formula *follow_plan(const struct chain *chain, plan_table plans, unsigned some,
                                         bool flipped, struct node_pool *pool)
{
    if (is_single(some))
        return chain->terms[lowest_term(some)].formula;
    unsigned last = plans[flipped][some].last;
    bool inverse = joins_inversely(chain, last, flipped);
    const struct formula *left = follow_plan(chain, plans, some ^ last, flipped, pool);
    struct term right = {follow_plan(chain, plans, last, flipped != inverse, pool), inverse};
    return join(chain, left, right, pool);
}

/* Tries every order and grouping. NULL if none stays below `to_beat`. */
static const struct formula *regroup(const struct chain *chain, struct games_fraction to_beat,
                                     struct node_pool *pool)
{
    /* Nothing is gained by staying below the answer, or below a term that is there anyway. */
    int64_t unavoidable = pool->answer;
    for (int i = 0; i < chain->count; i++) {
        struct games_fraction term = chain->terms[i].formula->value;
        if (term.numerator / term.denominator > unavoidable)
            unavoidable = term.numerator / term.denominator;
    }
    if (games_fraction_compare(to_beat, (struct games_fraction){unavoidable, 1}) <= 0)
        return NULL;
    plan_table plans;
    unsigned all = (1U << chain->count) - 1;
    for (unsigned some = 1; some <= all; some++)
        for (int flipped = 0; flipped <= 1; flipped++)
            plans[flipped][some] = best_plan(chain, plans, some, flipped, unavoidable);
    if (games_fraction_compare((struct games_fraction){plans[0][all].peak, 1}, to_beat) >= 0)
        return NULL;
    return follow_plan(chain, plans, all, false, pool);
}

static const struct formula *rearranged(const struct formula *formula, struct node_pool *pool)
{
    if (!formula->symbol)
        return formula;
    struct chain chain = chain_of(formula);
    for (int i = 0; i < chain.count; i++)
        chain.terms[i].formula = rearranged(chain.terms[i].formula, pool);
    struct games_fraction peak = arrange(&chain);

    const struct formula *total = chain.count > 2 ? regroup(&chain, peak, pool) : NULL;
    if (total)
        return total;
    total = chain.terms[0].formula;
    for (int i = 1; i < chain.count; i++)
        total = join(&chain, total, chain.terms[i], pool);
    return total;
}

/* Writes at `text`, adds the steps to the solution, and returns the end of the text. */
static char *write_formula(const struct formula *formula, char *text, bool bracketed,
                           struct games_solution *solution)
{
    if (!formula->symbol)
        return text + games_integer_format(formula->value.numerator, text);

    const struct formula *left = formula->left;
    const struct formula *right = formula->right;
    if (bracketed)
        *text++ = '(';
    text = write_formula(left, text, is_sum(left) && !is_sum(formula), solution);
    *text++ = ' ';
    *text++ = formula->symbol;
    *text++ = ' ';
    text = write_formula(right, text, is_sum(right) || !is_sum(formula), solution);
    if (bracketed)
        *text++ = ')';
    solution->steps[solution->step_count++] =
        (struct games_step){left->value, right->value, formula->value, formula->symbol};
    return text;
}

void games_formula_present(const struct formula *formula, int64_t target,
                           struct games_solution *solution)
{
    int64_t value = formula->value.numerator;
    struct node_pool pool = {.answer = value};
    *solution =
        (struct games_solution){.value = value, .distance = (int64_t)gap_between(value, target)};
    char *end = write_formula(rearranged(formula, &pool), solution->expression, false, solution);
    assert(end < solution->expression + GAMES_EXPRESSION_SIZE);
    *end = '\0';
}
