/* 64-bit arithmetic that says when a result does not fit, in plain C11. */
#ifndef CORE_CHECKED_H
#define CORE_CHECKED_H

#include <stdbool.h>
#include <stdint.h>

static inline uint64_t magnitude(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

/* How far apart two numbers are. It always fits, though their difference may not. */
static inline uint64_t gap_between(int64_t a, int64_t b)
{
    return a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
}

/* `from + gap`, for a sum that is known to fit although `gap` itself may not. */
static inline int64_t step_up(int64_t from, uint64_t gap)
{
    uint64_t sum = (uint64_t)from + gap;
    return sum <= INT64_MAX ? (int64_t)sum : -(int64_t)(UINT64_MAX - sum) - 1;
}

static inline bool checked_add(int64_t a, int64_t b, int64_t *sum)
{
    if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b)
        return false;
    *sum = a + b;
    return true;
}

/* Refuses INT64_MIN too, so that every product can be negated. */
static inline bool checked_multiply(int64_t a, int64_t b, int64_t *product)
{
    uint64_t left = magnitude(a);
    uint64_t right = magnitude(b);
    bool small = (left | right) <= INT32_MAX; /* spares the usual case a division */
    if (!small && right != 0 && left > INT64_MAX / right)
        return false;
    *product = a * b;
    return true;
}

#endif
