/* Deals puzzles whose difficulty lies in a level's band. These are seeded draws, and must not
 * change. */
#include "core/dealer.h"

struct band {
    int least, most;
};

/* For television puzzles the bands hold about a quarter, a third, a quarter and a sixth of deals.
 */
static const struct band bands[][GAMES_LEVEL_EXPERT + 1] = {
    [GAMES_ROUNDS_TV] =
        {[GAMES_LEVEL_CHILD] = {10, 65}, {20, 85}, {86, 112}, {113, 140}, {141, 200}},
    [GAMES_ROUNDS_24] = {[GAMES_LEVEL_CHILD] = {0, 85}, {0, 76}, {77, 92}, {93, 108}, {109, 999}}};

/* The daily game splits the medium band in two. */
static const struct {
    struct band band;
    int large;
} daily_rounds[GAMES_DAILY_ROUNDS] = {
    {{40, 80}, 1}, {{86, 99}, 2}, {{100, 112}, 1}, {{113, 135}, 2}, {{141, 175}, 2}};

enum { CHILD_TILES = 4, CHILD_MOST_TILE = 10, CHILD_MOST_TARGET = 50 };

enum games_level games_level_of(enum games_rounds_kind kind, int difficulty)
{
    enum games_level level = GAMES_LEVEL_EASY;
    while (level < GAMES_LEVEL_EXPERT &&
           difficulty > bands[kind == GAMES_ROUNDS_24 ? kind : GAMES_ROUNDS_TV][level].most)
        level++;
    return level;
}

static struct games_puzzle draw_tiles(struct games_random *random,
                                      const struct games_rounds_rules *rules, int large)
{
    bool is_24 = rules->kind == GAMES_ROUNDS_24;
    if (rules->level != GAMES_LEVEL_CHILD)
        return is_24 ? games_24_deal(random) : games_tv_deal(random, large);
    struct games_puzzle puzzle = {.target = is_24 ? 24 : CHILD_MOST_TARGET,
                                  .tile_count = CHILD_TILES,
                                  .least_tiles = is_24 ? CHILD_TILES : 1,
                                  .fractions = is_24};
    for (int i = 0; i < CHILD_TILES; i++)
        puzzle.tiles[i] = games_random_between(random, 1, CHILD_MOST_TILE);
    return puzzle;
}

/* Draws one of the targets whose difficulty is in the band. False if the tiles have none. */
static bool draw_target(struct dealer *dealer, const struct games_rounds_rules *rules,
                        struct band band, int64_t *target)
{
    int64_t least = GAMES_TV_LEAST_TARGET;
    int64_t most = GAMES_TV_MOST_TARGET;
    if (rules->kind == GAMES_ROUNDS_24) {
        least = 24;
        most = 24;
    } else if (rules->level == GAMES_LEVEL_CHILD) {
        least = CHILD_MOST_TILE + 1;
        most = CHILD_MOST_TARGET;
    }
    int64_t fitting[GAMES_TV_TARGETS];
    int64_t count = 0;
    for (int64_t value = least; value <= most; value++) {
        int difficulty = games_ease_difficulty(dealer->ease, value);
        if (difficulty >= band.least && difficulty <= band.most)
            fitting[count++] = value;
    }
    if (count > 0)
        *target = fitting[games_random_between(&dealer->random, 0, count - 1)];
    return count > 0;
}

static enum games_status deal_in_band(struct dealer *dealer, const struct games_rounds_rules *rules,
                                      struct band band, int large, struct games_puzzle *puzzle)
{
    for (;;) {
        *puzzle = draw_tiles(&dealer->random, rules, large);
        struct games_working start = games_working_start(puzzle);
        enum games_status status =
            games_ease_weigh(dealer->ease, &start, rules->level != GAMES_LEVEL_CHILD);
        if (status != GAMES_OK || draw_target(dealer, rules, band, &puzzle->target))
            return status;
    }
}

static enum games_status deal_solvable(struct dealer *dealer,
                                       const struct games_rounds_rules *rules, int large,
                                       struct games_puzzle *puzzle)
{
    for (;;) {
        struct games_solution solution;
        *puzzle = draw_tiles(&dealer->random, rules, large);
        enum games_status status = games_solve(dealer->solver, puzzle, &solution);
        if (status != GAMES_OK || solution.distance == 0)
            return status;
    }
}

enum games_status games_dealer_deal(struct dealer *dealer, const struct games_rounds_rules *rules,
                                    int64_t round, int large, struct games_puzzle *puzzle)
{
    if (rules->kind == GAMES_ROUNDS_DAILY)
        return deal_in_band(dealer, rules, daily_rounds[round - 1].band,
                            daily_rounds[round - 1].large, puzzle);
    if (rules->puzzle.tile_count > 0) {
        *puzzle = rules->puzzle;
        return GAMES_OK;
    }
    if (rules->level != GAMES_LEVEL_ANY)
        return deal_in_band(dealer, rules, bands[rules->kind][rules->level], large, puzzle);
    if (rules->solvable || rules->kind == GAMES_ROUNDS_24)
        return deal_solvable(dealer, rules, large, puzzle);
    *puzzle = draw_tiles(&dealer->random, rules, large);
    return GAMES_OK;
}
