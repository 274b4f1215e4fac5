/*
 * Cracks Caesar's cipher by pairs of letters. Each pair has a cost in bits for how rare it is in
 * English, so "gur" costs much as it stands, and little as "the". We count the text's pairs once,
 * and add up their costs with each of the 26 shifts undone. The cheapest shift is the likeliest.
 */
#include "games/cipher.h"

#include <stdlib.h>

#include "core/letter_pairs.h"

/* How surprising each symbol is after each other one: at the start of a word, and within one. */
static const uint8_t costs[PAIR_SYMBOLS][PAIR_SYMBOLS] = {
#include "core/english_pairs.inc"
};

struct games_cracker {
    struct pair_counts counts;
};

struct games_cracker *games_cracker_new(void)
{
    struct games_cracker *cracker = calloc(1, sizeof *cracker);
    if (cracker)
        cracker->counts.previous = PAIR_GAP;
    return cracker;
}

void games_cracker_free(struct games_cracker *cracker)
{
    free(cracker);
}

void games_cracker_read(struct games_cracker *cracker, const char *bytes, size_t count)
{
    count_pairs(&cracker->counts, bytes, count);
}

static int unshifted(int symbol, int shift)
{
    return symbol == PAIR_GAP ? symbol : (symbol - shift + GAMES_LETTERS) % GAMES_LETTERS;
}

static uint64_t cost_of(const struct pair_counts *counts, int shift)
{
    uint64_t cost = 0;
    for (int first = 0; first < PAIR_SYMBOLS; first++) {
        for (int second = 0; second < PAIR_SYMBOLS; second++) {
            uint64_t both = costs[unshifted(first, shift)][unshifted(second, shift)];
            cost += counts->seen[true][first][second] * (both >> PAIR_COST_BITS);
            cost += counts->seen[false][first][second] * (both % (1U << PAIR_COST_BITS));
        }
    }
    return cost;
}

void games_cracker_rank(const struct games_cracker *cracker,
                        struct games_crack ranking[GAMES_LETTERS])
{
    /* An insertion sort, so that equals stay in order and text without letters has shift 0. */
    for (int shift = 0; shift < GAMES_LETTERS; shift++) {
        struct games_crack crack = {shift, cost_of(&cracker->counts, shift)};
        int at = shift;
        for (; at > 0 && ranking[at - 1].bits > crack.bits; at--)
            ranking[at] = ranking[at - 1];
        ranking[at] = crack;
    }
}

struct games_strangeness games_strangeness_of(const char *bytes, size_t count)
{
    struct pair_counts counts = {.previous = PAIR_GAP};
    count_pairs(&counts, bytes, count);
    struct games_strangeness text = {.bits = cost_of(&counts, 0)};
    for (int first = 0; first < PAIR_SYMBOLS; first++)
        for (int second = 0; second < PAIR_SYMBOLS; second++)
            text.pairs += counts.seen[true][first][second] + counts.seen[false][first][second];

    /* A pair costs 3.3 bits in English, 4.4 with its spaces gone, and over 5.5 in other ciphers. */
    text.is_gibberish = text.bits > text.pairs * 19 / 4 + 6;
    return text;
}
