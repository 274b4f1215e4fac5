/* The random numbers behind every seed. Saved games and shared seeds depend on each step. */
#include "games/random.h"

#include <assert.h>

#include "core/checked.h"

struct games_random games_random_seeded(uint64_t seed)
{
    return (struct games_random){seed};
}

uint64_t games_random_next(struct games_random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

uint64_t games_random_up_to(struct games_random *random, uint64_t most)
{
    if (most == UINT64_MAX)
        return games_random_next(random);

    /* 2^64 is seldom a multiple of the range. Redrawing the excess keeps every result as likely. */
    uint64_t range = most + 1;
    uint64_t excess = (0 - range) % range;
    uint64_t bits = games_random_next(random);
    while (bits < excess)
        bits = games_random_next(random);
    return bits % range;
}

int64_t games_random_between(struct games_random *random, int64_t least, int64_t most)
{
    assert(least <= most);
    return step_up(least, games_random_up_to(random, gap_between(least, most)));
}
