/*
 * Pools passing figures, and sets a rating against the pools, exactly. Each pool's rating has a
 * denominator of its own, so over a long career their sum outgrows any fixed size. It is therefore
 * kept as one fraction of long numbers, whose digits are then found by long division.
 */
#include "games/rating.h"

#include <stdlib.h>
#include <string.h>

#include "core/checked.h"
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
}

/* Needs number >= less. */
static void subtract(uint64_t *number, const uint64_t *less, size_t size)
{
    bool borrow = false;
    for (size_t i = 0; i < size; i++) {
        uint64_t word = number[i];
        number[i] = word - less[i] - borrow;
        borrow = word < less[i] || (borrow && word == less[i]);
    }
}

static bool is_less(const uint64_t *left, const uint64_t *right, size_t size)
{
    while (size > 1 && left[size - 1] == right[size - 1])
        size--;
    return left[size - 1] < right[size - 1];
}

/* Adds or takes away `value * weight`. */
static void add_term(struct long_fraction *sum, struct games_fraction value, int64_t weight,
                     bool takes_away)
{
    size_t size = sum->size;
    memcpy(sum->scratch, sum->denominator, size * sizeof *sum->scratch);
    multiply(sum->scratch, size, magnitude(value.numerator));
    multiply(sum->scratch, size, (uint64_t)weight);
    multiply(sum->plus, size, (uint64_t)value.denominator);
    multiply(sum->minus, size, (uint64_t)value.denominator);
    multiply(sum->denominator, size, (uint64_t)value.denominator);
    add(takes_away != (value.numerator < 0) ? sum->minus : sum->plus, sum->scratch, size);
}

enum { MOST_WHOLE_DIGITS = 20, PLACES = GAMES_MAX_DECIMALS + 1 };

/* A number cut after one more place than can be asked for, which is enough to round it. */
struct digits {
    bool negative;
    int whole; /* how many come before the point. The first is 0, to take a carry. */
    char text[MOST_WHOLE_DIGITS + PLACES + 1];
};

static struct digits divide(struct long_fraction *sum)
{
    size_t size = sum->size;
    struct digits digits = {.negative = is_less(sum->plus, sum->minus, size), .whole = 1};
    uint64_t *rest = digits.negative ? sum->minus : sum->plus;
    subtract(rest, digits.negative ? sum->plus : sum->minus, size);
    for (; !is_less(rest, sum->denominator, size); digits.whole++)
        multiply(sum->denominator, size, 10);
    for (int i = 0; i < digits.whole + PLACES; i++, multiply(rest, size, 10))
        for (digits.text[i] = '0'; !is_less(rest, sum->denominator, size); digits.text[i]++)
            subtract(rest, sum->denominator, size);
    return digits;
}

static struct games_fraction leading_digits(const struct digits *digits)
{
    enum { MOST_THAT_FIT = 19 }; /* with the leading 0 */
    struct games_fraction cut = {0, 1};
    for (int i = 0; i < MOST_THAT_FIT; i++) {
        cut.numerator = cut.numerator * 10 + (digits->text[i] - '0');
        cut.denominator *= i >= digits->whole ? 10 : 1;
    }
    return games_fraction_make(digits->negative ? -cut.numerator : cut.numerator, cut.denominator);
}

static void write_rounded(struct digits digits, int places, bool truncate, char *text)
{
    int count = digits.whole + (places < GAMES_MAX_DECIMALS ? places : GAMES_MAX_DECIMALS);
    if (!truncate && digits.text[count] >= '5') {
        int last = count - 1;
        for (; digits.text[last] == '9'; last--)
            digits.text[last] = '0';
        digits.text[last]++;
    }
    digits.text[count] = '\0';
    if (digits.negative && strspn(digits.text, "0") < (size_t)count) /* never "-0.0" */
        *text++ = '-';
    for (int i = digits.whole > 1 && digits.text[0] == '0'; i < count; i++) {
        if (i == digits.whole)
            *text++ = '.';
        *text++ = digits.text[i];
    }
    *text = '\0';
}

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
        if (status != GAMES_OK || pool->attempts < 0)
            return status != GAMES_OK ? status : GAMES_NEGATIVE_COUNT;
        if (!add_within_limit(&attempts, pool->attempts))
            return GAMES_OVERFLOW;
        add_term(sum, pooled, pool->attempts, true);
    }
    add_term(sum, rating, attempts, false);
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
        struct digits digits = divide(&sum);
        *order = leading_digits(&digits);
        write_rounded(digits, places > 0 ? places : 0, truncate, text);
    }
    free(words);
    return status;
}
