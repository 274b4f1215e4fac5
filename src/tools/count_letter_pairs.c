/*
 * Writes the cracker's table of letter pairs from any text:
 *
 *     count_letter_pairs 'TITLE by AUTHOR' < book.txt > src/core/english_pairs.inc
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/letter_pairs.h"

/* How surprising one symbol is after another, in whole bits. */
static unsigned long cost_of(const uint64_t followers[PAIR_SYMBOLS], int next)
{
    /* Counting every pair once more keeps a pair that the text lacks from being impossible. */
    double total = PAIR_SYMBOLS;
    for (int symbol = 0; symbol < PAIR_SYMBOLS; symbol++)
        total += (double)followers[symbol];
    double bits = log2(total / ((double)followers[next] + 1));
    return (unsigned long)lround(fmin(bits, (1 << PAIR_COST_BITS) - 1));
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: count_letter_pairs CREDIT < TEXT > TABLE\n", stderr);
        return 2;
    }
    struct pair_counts counts = {.previous = PAIR_GAP};
    char block[BUFSIZ];
    for (size_t length = 0; (length = fread(block, 1, sizeof block, stdin)) > 0;)
        count_pairs(&counts, block, length);

    printf("/* Written by src/tools/count_letter_pairs.c from %s. */\n", argv[1]);
    for (int first = 0; first < PAIR_SYMBOLS; first++) {
        for (int next = 0; next < PAIR_SYMBOLS; next++)
            printf("%s0x%lx%lx", next == 0 ? "{" : ",", cost_of(counts.seen[true][first], next),
                   cost_of(counts.seen[false][first], next));
        printf("}, /* %c */\n", first == PAIR_GAP ? '_' : 'a' + first);
    }
    if (ferror(stdin) || fflush(stdout) != 0 || ferror(stdout)) {
        perror("count_letter_pairs");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
