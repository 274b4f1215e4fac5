/* Logarithms and powers of two in whole numbers, so that every platform agrees on them. */
#ifndef CORE_RPSLS_BITS_H
#define CORE_RPSLS_BITS_H

#include <stdint.h>

enum { CERTAINTY = 1 << 16, BIT = 1 << 10 };

/* How far log2(1 + x) stands above x, for x from 0 to one BIT. A parabola is within 0.01. */
static inline int32_t bulge(int32_t x)
{
    return x * (BIT - x) / (3 * BIT);
}

/* -log2 of a chance from 1 to CERTAINTY, in BITs. */
static inline int32_t surprise_at(int32_t chance)
{
    int32_t surprise = 0;
    for (; chance < CERTAINTY; chance *= 2)
        surprise += BIT;
    int32_t excess = (chance - CERTAINTY) / (CERTAINTY / BIT);
    return surprise - excess - bulge(excess);
}

/* The inverse: the chance that is so surprising. */
static inline int32_t chance_for(int64_t surprise)
{
    if (surprise >= (int64_t)16 * BIT)
        return 1;
    int32_t excess = BIT - (int32_t)(surprise % BIT);
    return (BIT + excess - bulge(excess)) * (CERTAINTY / BIT) >> (surprise / BIT + 1);
}

#endif
