/*
 * Counting neighbouring letters, with the gap between words as a 27th letter. The pair that opens
 * a word is counted apart: "ng" and "ll" are common in English, but not there.
 */
#ifndef CORE_LETTER_PAIRS_H
#define CORE_LETTER_PAIRS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    PAIR_GAP = 26,
    PAIR_SYMBOLS = 27,
    PAIR_UNKNOWN = 27, /* a byte of some other alphabet, which makes no pair */
    PAIR_COST_BITS = 4 /* so that a pair's two costs share a byte, the opening one above */
};

struct pair_counts {
    int previous;                                 /* starts as PAIR_GAP */
    bool opens_word;                              /* the previous symbol came after a gap */
    uint64_t seen[2][PAIR_SYMBOLS][PAIR_SYMBOLS]; /* by whether the pair opens a word */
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
        int symbol = pair_symbol(bytes[i]);
        if (before == PAIR_GAP && symbol == PAIR_GAP)
            continue;
        if (before != PAIR_UNKNOWN && symbol != PAIR_UNKNOWN)
            counts->seen[counts->opens_word][before][symbol]++;
        counts->opens_word = before == PAIR_GAP;
        counts->previous = symbol;
    }
}

#endif
