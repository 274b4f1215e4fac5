/* Dealing and scoring in the television round and the 24 game. */
#include "games/countdown.h"

#include "core/tv_tiles.h"

/* Draws `count` different tiles from the `choices` that start at `first`. */
static void draw_tiles(struct games_random *random, int first, int choices, int count,
                       struct games_puzzle *puzzle)
{
    int64_t bag[TV_SMALL_TILES] = {0};
    for (int i = 0; i < choices; i++)
        bag[i] = tv_tile(first + i);
    for (; count > 0 && choices > 0; count--) {
        int64_t pick = games_random_between(random, 0, --choices);
        puzzle->tiles[puzzle->tile_count++] = bag[pick];
        bag[pick] = bag[choices];
    }
}

struct games_puzzle games_tv_tiles(struct games_random *random, int size, int large)
{
    struct games_puzzle puzzle = {.least_tiles = 1};
    draw_tiles(random, TV_SMALL_TILES, GAMES_TV_LARGE_TILES, large, &puzzle);
    draw_tiles(random, 0, TV_SMALL_TILES, size - puzzle.tile_count, &puzzle);
    return puzzle;
}

struct games_puzzle games_tv_deal(struct games_random *random, int large)
{
    struct games_puzzle puzzle = games_tv_tiles(random, GAMES_TV_TILES, large);
    puzzle.target = games_random_between(random, GAMES_TV_LEAST_TARGET, GAMES_TV_MOST_TARGET);
    return puzzle;
}

int games_tv_points(int64_t distance)
{
    if (distance == 0)
        return 10;
    if (distance <= 5)
        return 7;
    return distance <= 10 ? 5 : 0;
}

struct games_puzzle games_24_deal(struct games_random *random)
{
    struct games_puzzle puzzle = {
        .target = 24, .tile_count = 4, .least_tiles = 4, .fractions = true};
    for (int i = 0; i < puzzle.tile_count; i++)
        puzzle.tiles[i] = games_random_between(random, 1, 13);
    return puzzle;
}
