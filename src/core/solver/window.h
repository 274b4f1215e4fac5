/* One step of arithmetic between a known value and an unknown one, forwards and backwards. */
#ifndef CORE_SOLVER_WINDOW_H
#define CORE_SOLVER_WINDOW_H

#include <stdbool.h>
#include <stdint.h>

enum operation {
    UNKNOWN_PLUS_KNOWN,
    UNKNOWN_MINUS_KNOWN,
    KNOWN_MINUS_UNKNOWN,
    UNKNOWN_TIMES_KNOWN,
    UNKNOWN_OVER_KNOWN,
    KNOWN_OVER_UNKNOWN,
    OPERATIONS
};

static inline char symbol_of(enum operation operation)
{
    static const char symbols[OPERATIONS] = {
        [UNKNOWN_PLUS_KNOWN] = '+',  [UNKNOWN_MINUS_KNOWN] = '-', [KNOWN_MINUS_UNKNOWN] = '-',
        [UNKNOWN_TIMES_KNOWN] = '*', [UNKNOWN_OVER_KNOWN] = '/',  [KNOWN_OVER_UNKNOWN] = '/'};
    return symbols[operation];
}

static inline bool known_is_first(enum operation operation)
{
    return operation == KNOWN_MINUS_UNKNOWN || operation == KNOWN_OVER_UNKNOWN;
}

/* The whole numbers from `low` to `high`, all within 1 to INT64_MAX; empty if low > high. */
struct window {
    uint64_t low, high;
};

static inline bool window_is_empty(struct window window)
{
    return window.low > window.high;
}

/* For a window that is not empty. A value below it wraps round, so one comparison serves. */
static inline bool window_holds(struct window window, uint64_t value)
{
    return value - window.low <= window.high - window.low;
}

/* 0 if there is a remainder. It multiplies, as a branch here could not be predicted. */
static inline uint64_t divide_exactly(uint64_t dividend, uint64_t divisor)
{
    return dividend / divisor * (dividend % divisor == 0);
}

/* The step's result, or 0 if that is not a positive whole number. */
static inline uint64_t operate(enum operation operation, uint64_t known, uint64_t unknown)
{
    switch (operation) {
    case UNKNOWN_PLUS_KNOWN:
        return unknown + known;
    case UNKNOWN_MINUS_KNOWN:
        return unknown > known ? unknown - known : 0;
    case KNOWN_MINUS_UNKNOWN:
        return known > unknown ? known - unknown : 0;
    case UNKNOWN_TIMES_KNOWN:
        return unknown * known;
    case UNKNOWN_OVER_KNOWN:
        return divide_exactly(unknown, known);
    default:
        return divide_exactly(known, unknown);
    }
}

static inline uint64_t multiply_or_saturate(uint64_t a, uint64_t b)
{
    return (a | b) > UINT32_MAX && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

static inline struct window unbounded_preimage(enum operation operation, uint64_t known,
                                               struct window goal)
{
    const struct window none = {1, 0};
    switch (operation) {
    case UNKNOWN_PLUS_KNOWN:
        if (goal.high <= known)
            return none;
        return (struct window){goal.low > known ? goal.low - known : 1, goal.high - known};
    case UNKNOWN_MINUS_KNOWN:
        return (struct window){goal.low + known, goal.high + known};
    case KNOWN_MINUS_UNKNOWN:
        if (known <= goal.low)
            return none;
        return (struct window){known > goal.high ? known - goal.high : 1, known - goal.low};
    case UNKNOWN_TIMES_KNOWN:
        if (goal.high < known)
            return none;
        return (struct window){(goal.low - 1) / known + 1, goal.high / known};
    case UNKNOWN_OVER_KNOWN:
        return (struct window){multiply_or_saturate(goal.low, known),
                               multiply_or_saturate(goal.high, known)};
    default:
        if (known < goal.low)
            return none;
        return (struct window){(known - 1) / goal.high + 1, known / goal.low};
    }
}

/* Where an unknown of at most `ceiling` must lie for the step's result to land in `goal`. */
static inline struct window preimage(enum operation operation, uint64_t known, struct window goal,
                                     uint64_t ceiling)
{
    if (window_is_empty(goal))
        return goal;
    struct window window = unbounded_preimage(operation, known, goal);
    if (window.high > ceiling)
        window.high = ceiling;
    return window;
}

#endif
