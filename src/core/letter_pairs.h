/* Counting neighbouring letters, with the gap between words as a 27th letter. */
#ifndef CORE_LETTER_PAIRS_H
#define CORE_LETTER_PAIRS_H

#include <stddef.h>
#include <stdint.h>

enum {
    PAIR_GAP = 26,
    PAIR_SYMBOLS = 27,
    PAIR_UNKNOWN = 27, /* a byte of some other alphabet, which makes no pair */
    PAIR_COSTS_PER_BIT = 8
};

struct pair_counts {
    int previous; /* starts as PAIR_GAP */
    uint64_t seen[PAIR_SYMBOLS][PAIR_SYMBOLS];
};

static inline int pair_symbol(char byte)
{
    if (byte >= 'a' && byte <= 'z')
        return byte - 'a';
    if (byte >= 'A' && byte <= 'Z')
        return byte - 'A';
    return (unsigned char)byte < 0x80 ? PAIR_GAP : PAIR_UNKNOWN;
}

static inline void count_pairs(struct pair_counts *counts, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        int before = counts->previous;
        int symbol = counts->previous = pair_symbol(bytes[i]);
        if (before != PAIR_UNKNOWN && symbol != PAIR_UNKNOWN &&
            (before != PAIR_GAP || symbol != PAIR_GAP))
            counts->seen[before][symbol]++;
    }
}

#endif
