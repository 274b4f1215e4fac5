/* Seeded random numbers. A seed gives the same draws on every platform and in every release. */
#ifndef GAMES_RANDOM_H
#define GAMES_RANDOM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Steele, Lea and Flood's SplitMix64. Copying the struct forks the sequence. Not for secrets. */
struct games_random {
    uint64_t state;
};

struct games_random games_random_seeded(uint64_t seed);

/* The next 64 random bits. */
uint64_t games_random_next(struct games_random *random);

/* Uniform from 0 to `most`, both included. */
uint64_t games_random_up_to(struct games_random *random, uint64_t most);

/* Uniform from `least` to `most`, both included. Needs least <= most. */
int64_t games_random_between(struct games_random *random, int64_t least, int64_t most);

#ifdef __cplusplus
}
#endif

#endif
