/* Exact arithmetic on fractions, which reports overflow and never wraps. */
#include "games/number.h"

#include <assert.h>

#include "core/checked.h"
#include "core/wide.h"

/* The greatest common divisor, by Euclid's algorithm. Stopping at 1 spares a division. */
static int64_t common_factor(int64_t any, int64_t positive)
{
    assert(positive > 0);
    uint64_t a = magnitude(any);
    uint64_t b = (uint64_t)positive;
    while (b > 1) {
        uint64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return b == 1 ? 1 : (int64_t)a;
}

struct games_fraction games_fraction_make(int64_t numerator, int64_t denominator)
{
    int64_t factor = common_factor(numerator, denominator);
    return (struct games_fraction){numerator / factor, denominator / factor};
}

/* The cross products take 128 bits, as a sum may fit although they do not. */
static enum games_status add(struct games_fraction a, struct games_fraction b,
                             struct games_fraction *sum)
{
    int64_t shared = common_factor(a.denominator, b.denominator);
    struct wide left = wide_multiply(magnitude(a.numerator), (uint64_t)(b.denominator / shared));
    struct wide right = wide_multiply(magnitude(b.numerator), (uint64_t)(a.denominator / shared));
    bool right_is_larger = wide_less(left, right);
    struct wide top = wide_add(left, right);
    if ((a.numerator < 0) != (b.numerator < 0))
        top = right_is_larger ? wide_subtract(right, left) : wide_subtract(left, right);

    /* Only a factor that the denominators share can be left to cancel. */
    uint64_t remainder = top.low - wide_divide(top, (uint64_t)shared).low * (uint64_t)shared;
    int64_t cancel = common_factor((int64_t)remainder, shared);
    top = wide_divide(top, (uint64_t)cancel);
    int64_t bottom = 0;
    if (wide_less(wide_from(INT64_MAX), top) ||
        !checked_multiply(a.denominator / shared, b.denominator / cancel, &bottom))
        return GAMES_OVERFLOW;
    bool negative = (right_is_larger ? b : a).numerator < 0;
    *sum = (struct games_fraction){negative ? -(int64_t)top.low : (int64_t)top.low, bottom};
    return GAMES_OK;
}

/* Cancels crosswise first, so that only a result that really does not fit overflows. */
static enum games_status multiply(struct games_fraction a, struct games_fraction b,
                                  struct games_fraction *product)
{
    struct games_fraction one = games_fraction_make(a.numerator, b.denominator);
    struct games_fraction other = games_fraction_make(b.numerator, a.denominator);
    struct games_fraction result = {0, 1};
    if (!checked_multiply(one.numerator, other.numerator, &result.numerator) ||
        !checked_multiply(one.denominator, other.denominator, &result.denominator))
        return GAMES_OVERFLOW;
    *product = result;
    return GAMES_OK;
}

static struct games_fraction reciprocal(struct games_fraction value)
{
    int64_t sign = value.numerator < 0 ? -1 : 1;
    return (struct games_fraction){sign * value.denominator, sign * value.numerator};
}

enum games_status games_fraction_apply(struct games_fraction left, char symbol,
                                       struct games_fraction right, struct games_fraction *result)
{
    if (right.numerator == INT64_MIN) /* it has no negative */
        return GAMES_OVERFLOW;
    switch (symbol) {
    case '+':
        return add(left, right, result);
    case '-':
        return add(left, (struct games_fraction){-right.numerator, right.denominator}, result);
    case '*':
        return multiply(left, right, result);
    case '/':
        return right.numerator ? multiply(left, reciprocal(right), result) : GAMES_DIVISION_BY_ZERO;
    default:
        return GAMES_INVALID;
    }
}

int games_fraction_compare(struct games_fraction left, struct games_fraction right)
{
    bool negative = left.numerator < 0;
    if (negative != (right.numerator < 0))
        return negative ? -1 : 1;
    struct wide a = wide_multiply(magnitude(left.numerator), (uint64_t)right.denominator);
    struct wide b = wide_multiply(magnitude(right.numerator), (uint64_t)left.denominator);
    int order = wide_less(b, a) - wide_less(a, b);
    return negative ? -order : order;
}
