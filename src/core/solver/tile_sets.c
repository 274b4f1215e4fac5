/*
 * Lists the values that each set of tiles can make, and keeps the lists for later puzzles. A set's
 * list comes from joining each value of one part with each value of the rest, for every split:
 * {2, 3, 7} joins the 2 with 4, 10 and 21, which {3, 7} makes, and then does the same with 3 and 7.
 */
#include "core/solver/tile_sets.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { RESULTS_PER_PAIR = 4, RADIX_BITS = 8, RADIX = 1 << RADIX_BITS };

void games_sets_prepare(struct tile_sets *sets, const int64_t *tiles, int count)
{
    assert(count <= GAMES_MAX_TILES);
    sets->tile_count = count;
    sets->status = GAMES_OK;
    for (int i = 0; i < count; i++) { /* an insertion sort */
        int at = i;
        for (; at > 0 && sets->tiles[at - 1] > (uint64_t)tiles[i]; at--)
            sets->tiles[at] = sets->tiles[at - 1];
        sets->tiles[at] = (uint64_t)tiles[i];
    }

    /* Each set is an earlier one with one more tile. */
    sets->ceiling[0] = 1;
    unsigned first_twin = 1;
    for (int tile = 0; tile < count; tile++) {
        unsigned bit = 1U << tile;
        if (tile > 0 && sets->tiles[tile] != sets->tiles[tile - 1])
            first_twin = bit;
        for (unsigned set = 0; set < bit; set++) {
            unsigned twin = first_twin;
            while (sets->canonical[set] & twin)
                twin <<= 1;
            sets->canonical[set | bit] = (uint16_t)(sets->canonical[set] | twin);
            sets->size[set | bit] = (uint8_t)(sets->size[set] + 1);
            sets->ceiling[set | bit] = sets->ceiling[set] * (sets->tiles[tile] + 1);
            sets->list[set | bit] = NULL;
        }
    }
}

void games_sets_clear_cache(struct tile_sets *sets)
{
    for (size_t i = 0; i < CACHE_BUCKETS; i++) {
        while (sets->buckets[i]) {
            struct value_list *list = sets->buckets[i];
            sets->buckets[i] = list->next;
            free(list);
        }
    }
    sets->cached_bytes = 0;
}

bool games_sets_report(struct tile_sets *sets, int tiles, int percent)
{
    if (sets->status == GAMES_OK && sets->progress &&
        !sets->progress(sets->context, tiles, percent))
        sets->status = GAMES_STOPPED;
    return sets->status == GAMES_OK;
}

/* Results as they are made. Most are small and many repeat, so small ones only set a flag. */
struct results {
    bool small[SMALL_LIMIT + 1]; /* every large result sets the last, which spares a branch */
    uint64_t *large;
    size_t large_count;
};

/* Returns the new count of large results, which the caller keeps so that it stays in a register. */
static inline size_t add_result(struct results *results, size_t large_count, uint64_t value)
{
    results->small[value < SMALL_LIMIT ? value : SMALL_LIMIT] = true;
    results->large[large_count] = value;
    return large_count + (value >= SMALL_LIMIT);
}

/* Equal values have a difference of 0, which is added but never listed. */
static void combine(const struct value_list *part, const struct value_list *rest,
                    struct results *results)
{
    size_t count = results->large_count;
    for (size_t i = 0; i < part->count; i++) {
        for (size_t j = 0; j < rest->count; j++) {
            uint64_t less = part->values[i] < rest->values[j] ? part->values[i] : rest->values[j];
            uint64_t more = part->values[i] < rest->values[j] ? rest->values[j] : part->values[i];
            count = add_result(results, count, more + less);
            count = add_result(results, count, more - less);
            count = add_result(results, count, more * less);
            if (more % less == 0)
                count = add_result(results, count, more / less);
        }
    }
    results->large_count = count;
}

/* A radix sort, as qsort would take most of the solver's time. Returns the sorted array. */
static uint64_t *sort_values(uint64_t *values, uint64_t *spare, size_t count, uint64_t ceiling)
{
    for (int shift = 0; count > 1 && shift < 64 && ceiling >> shift; shift += RADIX_BITS) {
        uint32_t starts[RADIX] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(values[i] >> shift) % RADIX]++;
        for (uint32_t digit = 0, start = 0; digit < RADIX; digit++) {
            uint32_t with_digit = starts[digit];
            starts[digit] = start;
            start += with_digit;
        }
        for (size_t i = 0; i < count; i++)
            spare[starts[(values[i] >> shift) % RADIX]++] = values[i];

        uint64_t *sorted = spare;
        spare = values;
        values = sorted;
    }
    return values;
}

static size_t drop_repeats(uint64_t *sorted, size_t count)
{
    size_t unique = 0;
    uint64_t previous = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t value = sorted[i];
        sorted[unique] = value;
        unique += value != previous;
        previous = value;
    }
    return unique;
}

static struct value_list *list_results(struct results *results, uint64_t ceiling)
{
    uint16_t small[SMALL_LIMIT] = {0};
    size_t small_count = 0;
    for (uint64_t value = 1; value < SMALL_LIMIT && value <= ceiling; value++) {
        small[small_count] = (uint16_t)value;
        small_count += results->small[value];
    }
    uint64_t *spare = results->large + results->large_count;
    uint64_t *large = sort_values(results->large, spare, results->large_count, ceiling);
    size_t large_count = drop_repeats(large, results->large_count);

    struct value_list *list = malloc(sizeof *list + (small_count + large_count) * sizeof *large);
    if (!list)
        return NULL;
    *list = (struct value_list){.count = small_count + large_count};
    for (size_t i = 0; i < small_count; i++) {
        list->values[i] = small[i];
        list->small[small[i] / 64] |= UINT64_C(1) << small[i] % 64;
    }
    memcpy(list->values + small_count, large, large_count * sizeof *large);
    return list;
}

struct value_list *games_sets_build(struct tile_sets *sets, unsigned set)
{
    size_t most = 1;
    for (struct split split = {0}; next_split(sets, set, &split);)
        most += RESULTS_PER_PAIR * values_of(sets, split.part)->count *
                values_of(sets, split.rest)->count;
    if (sets->status != GAMES_OK)
        return NULL;

    /* The second half is room to sort in. */
    struct results results = {.large = malloc(2 * most * sizeof(uint64_t))};
    struct value_list *list = NULL;
    if (results.large) {
        if (sets->size[set] == 1)
            results.large_count = add_result(&results, 0, only_tile(sets, set));
        for (struct split split = {0}; next_split(sets, set, &split);)
            combine(values_of(sets, split.part), values_of(sets, split.rest), &results);
        list = list_results(&results, sets->ceiling[set]);
    }
    free(results.large);
    if (!list)
        sets->status = GAMES_NO_MEMORY;
    return list;
}

/* Copies out a set's tiles, and returns the bucket in which their list belongs. */
static struct value_list **bucket_for(struct tile_sets *sets, unsigned set, uint64_t *tiles)
{
    uint64_t hash = 0;
    for (int tile = 0; tile < sets->tile_count; tile++) {
        if (set >> tile & 1) {
            *tiles++ = sets->tiles[tile];
            hash = (hash + sets->tiles[tile]) * UINT64_C(0x9E3779B97F4A7C15);
        }
    }
    return &sets->buckets[(hash >> 48) % CACHE_BUCKETS];
}

const struct value_list *games_sets_fetch(struct tile_sets *sets, unsigned set)
{
    static const struct value_list empty;
    if (sets->status != GAMES_OK)
        return &empty;

    uint64_t tiles[GAMES_MAX_TILES] = {0};
    struct value_list **bucket = bucket_for(sets, set, tiles);
    for (const struct value_list *known = *bucket; known; known = known->next)
        if (memcmp(known->tiles, tiles, sizeof tiles) == 0)
            return sets->list[set] = known;

    struct value_list *list = games_sets_build(sets, set);
    if (!list)
        return &empty;
    memcpy(list->tiles, tiles, sizeof tiles);
    list->next = *bucket;
    *bucket = list;
    sets->cached_bytes += sizeof *list + list->count * sizeof *list->values;
    return sets->list[set] = list;
}
