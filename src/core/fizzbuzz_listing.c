/*
 * Lists FizzBuzz quickly. Under the usual rules the words repeat every 15 counts and the last four
 * digits every 10,000, so one block of 30,000 lines differs from the next only in the leading
 * digits of its numbers: where one has 120001, the next has 150001. We spell a block once, and from
 * then on patch the digits that change. Other rules, and the ragged ends of a range, are spelled
 * line by line.
 */
#include "games/fizzbuzz.h"

#include <stdlib.h>
#include <string.h>

#include "games/number.h"

enum {
    TAIL_DIGITS = 4,
    RUN = 10000, /* the counts that share their leading digits */
    BLOCK = 3 * RUN,
    LONGEST_LINE = 20, /* 19 digits and a newline */
    PLAIN_BYTES = 1 << 16
};

struct games_fizzbuzz_listing {
    struct games_fizzbuzz_rules rules;
    int64_t count, last;
    bool usual, finished;
    bool patchable; /* `text` holds the whole block just before `count` */
    size_t length;
    size_t number_counts[BLOCK / RUN];
    uint32_t number_offsets[BLOCK / RUN][RUN]; /* where each run's numbers start in `text` */
    char text[BLOCK * LONGEST_LINE + GAMES_FIZZBUZZ_ANSWER_SIZE];
};

struct games_fizzbuzz_listing *games_fizzbuzz_listing_new(const struct games_fizzbuzz_rules *rules,
                                                          int64_t last)
{
    struct games_fizzbuzz_listing *listing = calloc(1, sizeof *listing);
    if (!listing)
        return NULL;
    listing->rules = *rules;
    listing->count = rules->start;
    listing->last = last;
    listing->usual = rules->step == 1 && games_fizzbuzz_has_usual_words(rules);
    listing->finished = rules->step > 0 ? rules->start > last : rules->start < last;
    return listing;
}

void games_fizzbuzz_listing_free(struct games_fizzbuzz_listing *listing)
{
    free(listing);
}

static size_t width(int64_t count)
{
    char digits[GAMES_NUMBER_SIZE];
    return games_integer_format(count, digits);
}

/* Whether a whole block of equally wide numbers starts here, with more to follow it. */
static bool at_block(const struct games_fizzbuzz_listing *listing)
{
    int64_t count = listing->count;
    return listing->usual && count > 0 && count % RUN == 0 && listing->last - count >= BLOCK &&
           width(count) == width(count + BLOCK - 1);
}

static void spell_line(struct games_fizzbuzz_listing *listing)
{
    const struct games_fizzbuzz_rules *rules = &listing->rules;
    uint32_t fired = games_fizzbuzz_fired(rules, listing->count);
    listing->length +=
        games_fizzbuzz_spell(rules, fired, listing->count, listing->text + listing->length);
    listing->text[listing->length++] = '\n';
    listing->finished = !games_fizzbuzz_step(rules, listing->last, &listing->count);
}

static void spell_plain(struct games_fizzbuzz_listing *listing)
{
    listing->length = 0;
    listing->patchable = false;
    while (!listing->finished && listing->length < PLAIN_BYTES && !at_block(listing))
        spell_line(listing);
}

static void spell_block(struct games_fizzbuzz_listing *listing)
{
    listing->length = 0;
    listing->patchable = true;
    for (int run = 0; run < BLOCK / RUN; run++) {
        size_t numbers = 0;
        for (int line = 0; line < RUN; line++) {
            if (games_fizzbuzz_classify(listing->count) == GAMES_FIZZBUZZ_NUMBER)
                listing->number_offsets[run][numbers++] = (uint32_t)listing->length;
            spell_line(listing);
        }
        listing->number_counts[run] = numbers;
    }
}

static void patch_digit(char *restrict text, const uint32_t *restrict offsets, size_t count,
                        char digit)
{
    for (size_t i = 0; i < count; i++)
        text[offsets[i]] = digit;
}

static void patch_block(struct games_fizzbuzz_listing *listing)
{
    for (int run = 0; run < BLOCK / RUN; run++, listing->count += RUN) {
        char before[GAMES_NUMBER_SIZE];
        char now[GAMES_NUMBER_SIZE];
        games_integer_format(listing->count - BLOCK, before);
        size_t leading = games_integer_format(listing->count, now) - TAIL_DIGITS;
        for (size_t place = 0; place < leading; place++)
            if (now[place] != before[place])
                patch_digit(listing->text + place, listing->number_offsets[run],
                            listing->number_counts[run], now[place]);
    }
}

size_t games_fizzbuzz_listing_next(struct games_fizzbuzz_listing *listing, const char **block)
{
    if (listing->finished || !at_block(listing))
        spell_plain(listing);
    else if (listing->patchable && width(listing->count - BLOCK) == width(listing->count))
        patch_block(listing);
    else
        spell_block(listing);
    *block = listing->text;
    return listing->length;
}
