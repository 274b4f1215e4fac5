/* The subsets of a puzzle's tiles, and the whole numbers that each makes with all of its tiles. */
#ifndef CORE_SOLVER_TILE_SETS_H
#define CORE_SOLVER_TILE_SETS_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "games/solver.h"

enum {
    MAX_SETS = 1 << GAMES_MAX_TILES,
    CACHE_BUCKETS = 1 << 14,
    SMALL_WORDS = 32,
    SMALL_LIMIT = 64 * SMALL_WORDS
};

struct value_list {
    struct value_list *next;         /* in its bucket of the cache */
    uint64_t tiles[GAMES_MAX_TILES]; /* its key there: rising, and then zeros */
    uint64_t small[SMALL_WORDS];     /* a bit for each value under SMALL_LIMIT */
    size_t count;
    uint64_t values[]; /* rising, and each once */
};

/*
 * A set is a bit mask over the sorted tiles. Of twin tiles a canonical set holds the first ones,
 * and only canonical sets are worked on. Lists are cached by their tiles, so puzzles share them.
 */
struct tile_sets {
    int tile_count;
    uint64_t tiles[GAMES_MAX_TILES];
    uint16_t canonical[MAX_SETS];
    uint8_t size[MAX_SETS];
    uint64_t ceiling[MAX_SETS]; /* the set makes nothing larger */
    const struct value_list *list[MAX_SETS];

    enum games_status status; /* once this is not GAMES_OK, new lists come back empty */
    games_progress *progress;
    void *context;

    struct value_list *buckets[CACHE_BUCKETS];
    size_t cached_bytes;
};

/* Starts on a puzzle, and sets the status to GAMES_OK. */
void games_sets_prepare(struct tile_sets *sets, const int64_t *tiles, int count);
void games_sets_clear_cache(struct tile_sets *sets);

/* Tells the watcher how far the work is, and returns whether it may go on. */
bool games_sets_report(struct tile_sets *sets, int tiles, int percent);

/* Lists a set's values afresh, for the caller to free. NULL, with the status set, on failure. */
struct value_list *games_sets_build(struct tile_sets *sets, unsigned set);

/* The same list, kept in the cache. */
const struct value_list *games_sets_fetch(struct tile_sets *sets, unsigned set);

static inline const struct value_list *values_of(struct tile_sets *sets, unsigned set)
{
    return sets->list[set] ? sets->list[set] : games_sets_fetch(sets, set);
}

/* The largest sets to list when searching sets of some size. These were timed to be fastest. */
static inline int listed_size(int size)
{
    static const int sizes[GAMES_MAX_TILES + 1] = {0, 1, 2, 3, 4, 4, 4, 5, 6, 6, 6};
    return sizes[size];
}

/* Steps from 0 through the canonical sets of one size, and back to 0. */
static inline unsigned next_set(const struct tile_sets *sets, unsigned set, int size)
{
    while (++set < 1U << sets->tile_count)
        if (sets->size[set] == size && sets->canonical[set] == set)
            return set;
    return 0;
}

static inline uint64_t only_tile(const struct tile_sets *sets, unsigned set)
{
    assert(sets->size[set] == 1);
    int tile = 0;
    while (set >>= 1)
        tile++;
    return sets->tiles[tile];
}

/* A set in two pieces, of which `part` is never the larger. */
struct split {
    unsigned part, rest;
};

/* Steps a zeroed split through every way to split a set. */
static inline bool next_split(const struct tile_sets *sets, unsigned set, struct split *split)
{
    for (unsigned part = (split->part - set) & set; part != set; part = (part - set) & set) {
        unsigned rest = sets->canonical[set ^ part];
        int spare = sets->size[rest] - sets->size[part];
        if (sets->canonical[part] == part && (spare > 0 || (spare == 0 && part <= rest))) {
            *split = (struct split){part, rest};
            return true;
        }
    }
    return false;
}

/* The first value that is at least `least`, or the end. Written to compile without branches. */
static inline const uint64_t *first_at_least(const struct value_list *list, uint64_t least)
{
    const uint64_t *at = list->values;
    size_t count = list->count;
    for (; count > 1; count -= count / 2)
        at = at[count / 2] < least ? at + count / 2 : at;
    return at + (count == 1 && *at < least);
}

/* Whether a set surely cannot make a value. Only sets of up to `listed` tiles are looked into. */
static inline bool is_ruled_out(struct tile_sets *sets, unsigned set, uint64_t value, int listed)
{
    if (sets->size[set] > listed)
        return false;
    const struct value_list *list = values_of(sets, set);
    if (value < SMALL_LIMIT)
        return !(list->small[value / 64] >> value % 64 & 1);
    const uint64_t *found = first_at_least(list, value);
    return found == list->values + list->count || *found != value;
}

#endif
