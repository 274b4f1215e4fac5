/* The television game's tiles in rising order: two each of 1 to 10, then 25, 50, 75 and 100. */
#ifndef CORE_TV_TILES_H
#define CORE_TV_TILES_H

#include <stdint.h>

#include "games/countdown.h"

enum { TV_SMALL_TILES = 20, TV_ALL_TILES = TV_SMALL_TILES + GAMES_TV_LARGE_TILES };

static inline int64_t tv_tile(int64_t index)
{
    return index < TV_SMALL_TILES ? index / 2 + 1 : 25 * (index - TV_SMALL_TILES + 1);
}

/* Draws so many tiles from those, with the large ones first. The puzzle has no target yet. */
struct games_puzzle games_tv_tiles(struct games_random *random, int size, int large);

#endif
