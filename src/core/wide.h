/* Unsigned 128-bit arithmetic, for the few sums and products that outgrow 64 bits on the way. */
#ifndef CORE_WIDE_H
#define CORE_WIDE_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

struct wide {
    uint64_t high, low;
};

static inline struct wide wide_from(uint64_t value)
{
    return (struct wide){0, value};
}

static inline bool wide_less(struct wide a, struct wide b)
{
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

static inline struct wide wide_add(struct wide a, struct wide b)
{
    uint64_t low = a.low + b.low;
    return (struct wide){a.high + b.high + (low < a.low), low};
}

static inline struct wide wide_subtract(struct wide a, struct wide b)
{
    assert(!wide_less(a, b));
    return (struct wide){a.high - b.high - (a.low < b.low), a.low - b.low};
}

/* Long multiplication, with 32-bit halves as the digits. */
static inline struct wide wide_multiply(uint64_t a, uint64_t b)
{
    const uint64_t half = UINT32_MAX;
    uint64_t low = (a & half) * (b & half);
    uint64_t inner = (a >> 32) * (b & half) + (low >> 32);
    uint64_t outer = (a & half) * (b >> 32) + (inner & half);
    return (struct wide){(a >> 32) * (b >> 32) + (inner >> 32) + (outer >> 32),
                         outer << 32 | (low & half)};
}

/* Rounds down. */
static inline struct wide wide_divide(struct wide dividend, uint64_t divisor)
{
    assert(divisor >= 1 && divisor <= INT64_MAX); /* so that a doubled remainder fits */
    if (dividend.high == 0)
        return wide_from(dividend.low / divisor);

    struct wide quotient = {dividend.high / divisor, 0};
    uint64_t remainder = dividend.high % divisor;
    for (int bit = 63; bit >= 0; bit--) {
        remainder = remainder << 1 | (dividend.low >> bit & 1);
        if (remainder >= divisor) {
            remainder -= divisor;
            quotient.low |= UINT64_C(1) << bit;
        }
    }
    return quotient;
}

/* `value * times / over`, rounded down. False if that passes INT64_MAX. */
static inline bool wide_scale(struct wide value, uint64_t times, uint64_t over, int64_t *result)
{
    struct wide product = wide_multiply(value.low, times);
    struct wide upper = wide_add(wide_multiply(value.high, times), wide_from(product.high));
    if (upper.high != 0)
        return false;
    struct wide quotient = wide_divide((struct wide){upper.low, product.low}, over);
    if (wide_less(wide_from(INT64_MAX), quotient))
        return false;
    *result = (int64_t)quotient.low;
    return true;
}

#endif
