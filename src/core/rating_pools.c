/*
 * Pools passing figures, and sets a rating against the pools, exactly. A passer rated 90, with 100
 * attempts in an era rated 70 and 300 in one rated 80, is 90 - (100*70 + 300*80)/400 = 12.5 ahead.
 *
 * Each pool's rating has a denominator of its own, so over a long career their sum outgrows any
 * fixed size. It is therefore kept as one fraction of long numbers, whose digits are then found by
 * long division.
 */
#include "games/rating.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/checked.h"
#include "core/number_text.h"
#include "core/wide.h"

static bool add_within_limit(int64_t *sum, int64_t more)
{
    return checked_add(*sum, more, sum) && magnitude(*sum) <= GAMES_PASSING_MAX;
}

enum games_status games_passing_add(struct games_passing *sum, const struct games_passing *more)
{
    struct games_passing both = *sum;
    if (!add_within_limit(&both.completions, more->completions) ||
        !add_within_limit(&both.attempts, more->attempts) ||
        !add_within_limit(&both.yards, more->yards) ||
        !add_within_limit(&both.touchdowns, more->touchdowns) ||
        !add_within_limit(&both.interceptions, more->interceptions))
        return GAMES_OVERFLOW;
    *sum = both;
    return GAMES_OK;
}

/* (plus - minus) / denominator. Each number is `size` words of 64 bits, the lowest first. */
struct long_fraction {
    size_t size;
    uint64_t *plus, *minus, *denominator, *scratch;
};

static void multiply(uint64_t *number, size_t size, uint64_t factor)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < size; i++) {
        struct wide product = wide_add(wide_multiply(number[i], factor), wide_from(carry));
        number[i] = product.low;
        carry = product.high;
    }
    assert(carry == 0);
}

static void add(uint64_t *number, const uint64_t *more, size_t size)
{
    uint64_t carry = 0;
    for (size_t i = 0; i < size; i++) {
        struct wide sum =
            wide_add(wide_add(wide_from(number[i]), wide_from(more[i])), wide_from(carry));
        number[i] = sum.low;
        carry = sum.high;
    }
    assert(carry == 0);
}

static void subtract(uint64_t *number, const uint64_t *less, size_t size)
{
    uint64_t borrow = 0;
    for (size_t i = 0; i < size; i++) {
        struct wide taken = wide_add(wide_from(less[i]), wide_from(borrow));
        borrow = wide_less(wide_from(number[i]), taken);
        number[i] -= taken.low;
    }
    assert(borrow == 0);
}

static bool is_less(const uint64_t *left, const uint64_t *right, size_t size)
{
    while (size > 1 && left[size - 1] == right[size - 1])
        size--;
    return left[size - 1] < right[size - 1];
}

/* Adds `value * weight`. */
static void add_term(struct long_fraction *sum, struct games_fraction value, int64_t weight)
{
    size_t size = sum->size;
    memcpy(sum->scratch, sum->denominator, size * sizeof *sum->scratch);
    multiply(sum->scratch, size, magnitude(value.numerator));
    multiply(sum->scratch, size, magnitude(weight));
    multiply(sum->plus, size, (uint64_t)value.denominator);
    multiply(sum->minus, size, (uint64_t)value.denominator);
    multiply(sum->denominator, size, (uint64_t)value.denominator);
    add((weight < 0) != (value.numerator < 0) ? sum->minus : sum->plus, sum->scratch, size);
}

/* One step of long division, with `rest` less than `divisor` before and after. */
static unsigned next_digit(uint64_t *rest, const uint64_t *divisor, size_t size)
{
    unsigned digit = 0;
    multiply(rest, size, 10);
    for (; !is_less(rest, divisor, size); digit++)
        subtract(rest, divisor, size);
    return digit;
}

static struct decimal divide(struct long_fraction *sum)
{
    size_t size = sum->size;
    struct decimal quotient = {.negative = is_less(sum->plus, sum->minus, size)};
    uint64_t *rest = quotient.negative ? sum->minus : sum->plus;
    subtract(rest, quotient.negative ? sum->plus : sum->minus, size);

    int whole_digits = 0;
    for (; !is_less(rest, sum->denominator, size); whole_digits++)
        multiply(sum->denominator, size, 10);
    for (int i = 0; i < whole_digits; i++)
        quotient.whole = 10 * quotient.whole + next_digit(rest, sum->denominator, size);
    for (size_t i = 0; i < sizeof quotient.places; i++)
        quotient.places[i] = (char)('0' + next_digit(rest, sum->denominator, size));
    return quotient;
}

static struct games_fraction first_18_digits(const struct decimal *value)
{
    const int64_t least_of_18_digits = INT64_C(100000000000000000);
    int64_t top = (int64_t)value->whole;
    int64_t bottom = 1;
    for (int i = 0; i < 18 && top < least_of_18_digits; i++) {
        top = 10 * top + (value->places[i] - '0');
        bottom *= 10;
    }
    return games_fraction_make(value->negative ? -top : top, bottom);
}

/* Makes `sum` the rating less the weighted mean of the pools' ratings. */
static enum games_status weigh_pools(struct long_fraction *sum, struct games_fraction rating,
                                     const struct games_pool *pools, size_t count,
                                     enum games_formula formula)
{
    int64_t attempts = 0;
    for (const struct games_pool *pool = pools; pool < pools + count; pool++) {
        struct games_fraction pooled;
        if (pool->attempts == 0)
            continue;
        enum games_status status = games_rating(&pool->passing, formula, &pooled);
        if (status != GAMES_OK)
            return status;
        if (pool->attempts < 0)
            return GAMES_NEGATIVE_COUNT;
        if (!add_within_limit(&attempts, pool->attempts))
            return GAMES_OVERFLOW;
        add_term(sum, pooled, -pool->attempts);
    }
    add_term(sum, rating, attempts);
    multiply(sum->denominator, sum->size, (uint64_t)attempts);
    return attempts > 0 ? GAMES_OK : GAMES_NO_ATTEMPTS;
}

/* Against one pool the answer nearly always fits a fraction, which is much quicker. */
static bool subtract_pool(struct games_fraction rating, const struct games_pool *pool,
                          enum games_formula formula, struct games_fraction *lead)
{
    struct games_fraction pooled;
    return pool->attempts > 0 && games_rating(&pool->passing, formula, &pooled) == GAMES_OK &&
           games_fraction_apply(rating, '-', pooled, lead) == GAMES_OK;
}

enum games_status games_rating_relative(struct games_fraction rating,
                                        const struct games_pool *pools, size_t count,
                                        enum games_formula formula, int places, bool truncate,
                                        char text[GAMES_NUMBER_SIZE], struct games_fraction *order)
{
    const uint64_t highest_rating = 100 * GAMES_PASSING_MAX;
    if (magnitude(rating.numerator) / (uint64_t)rating.denominator > highest_rating)
        return GAMES_OVERFLOW;

    if (count == 1 && subtract_pool(rating, pools, formula, order)) {
        games_fraction_decimal(*order, places, truncate, text);
        return GAMES_OK;
    }

    /* A word for each denominator, the rating's too, and two for a numerator times its weight. */
    size_t size = count + 3;
    uint64_t *words = calloc(size, 4 * sizeof *words);
    if (!words)
        return GAMES_NO_MEMORY;
    struct long_fraction sum = {size, words, words + size, words + 2 * size, words + 3 * size};
    sum.denominator[0] = 1;
    enum games_status status = weigh_pools(&sum, rating, pools, count, formula);
    if (status == GAMES_OK) {
        struct decimal lead = divide(&sum);
        *order = first_18_digits(&lead);
        games_decimal_write(lead, places, truncate, text);
    }
    free(words);
    return status;
}
