/* A plain search of every expression, to check the solver against. */
#include "support/brute_force.h"

#include <stdlib.h>

struct number {
    int64_t value;
    int tiles;
};

static void consider(const struct games_puzzle *puzzle, struct number number,
                     struct brute_answer *best)
{
    int64_t distance = llabs(number.value - puzzle->target);
    if (number.tiles >= puzzle->least_tiles &&
        (distance < best->distance || (distance == best->distance && number.tiles < best->tiles)))
        *best = (struct brute_answer){distance, number.tiles};
}

static void search(const struct games_puzzle *puzzle, struct number *numbers, int count,
                   struct brute_answer *best)
{
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            struct number a = numbers[i];
            struct number b = numbers[j];
            int64_t large = a.value > b.value ? a.value : b.value;
            int64_t small = a.value + b.value - large;
            const int64_t results[] = {large + small, large - small, large * small,
                                       large % small ? 0 : large / small};
            numbers[j] = numbers[count - 1];
            for (int k = 0; k < 4; k++) {
                if (results[k] == 0)
                    continue;
                numbers[i] = (struct number){results[k], a.tiles + b.tiles};
                consider(puzzle, numbers[i], best);
                search(puzzle, numbers, count - 1, best);
            }
            numbers[i] = a;
            numbers[j] = b;
        }
    }
}

struct brute_answer brute_force(const struct games_puzzle *puzzle)
{
    struct brute_answer best = {INT64_MAX, 0};
    struct number numbers[GAMES_MAX_TILES];
    for (int i = 0; i < puzzle->tile_count; i++) {
        numbers[i] = (struct number){puzzle->tiles[i], 1};
        consider(puzzle, numbers[i], &best);
    }
    search(puzzle, numbers, puzzle->tile_count, &best);
    return best;
}
