/* Deals the puzzles of every game in rounds. These are seeded draws, and must not change. */
#include "core/dealer.h"

#include <string.h>

/* The television bands hold about a quarter, a third, a quarter and a sixth of deals. */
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

/* Where puzzles that need each technique are common, for a drill that does not say. */
static const struct {
    struct band band;
    int large;
} drills[] = {
    [GAMES_TECHNIQUE_ADD] = {{40, 125}, 2},     [GAMES_TECHNIQUE_ADJUST] = {{40, 140}, 1},
    [GAMES_TECHNIQUE_FACTOR] = {{80, 170}, 0},  [GAMES_TECHNIQUE_SPLIT] = {{110, 180}, 1},
    [GAMES_TECHNIQUE_NESTED] = {{140, 220}, 1}, [GAMES_TECHNIQUE_DIVIDE] = {{220, 999}, 4}};

/*
 * The numbers of large tiles with which a drill finds a puzzle in about one hand in sixteen or
 * more, with no level and then with each from child to expert.
 */
static const char *const possible_drills[][GAMES_LEVEL_EXPERT + 1] = {
    [GAMES_TECHNIQUE_ADD] = {"1234", "01234", "1234", "1234", "1234", "34"},
    [GAMES_TECHNIQUE_ADJUST] = {"01234", "01234", "01234", "01234", "01234", "01234"},
    [GAMES_TECHNIQUE_FACTOR] = {"01234", "", "01", "01", "012", "01234"},
    [GAMES_TECHNIQUE_SPLIT] = {"1234", "", "", "1", "1234", "1234"},
    [GAMES_TECHNIQUE_NESTED] = {"01234", "", "", "", "01", "01234"},
    [GAMES_TECHNIQUE_DIVIDE] = {"01234", "", "", "", "", "4"}};

/* A sprint's stages. In each, the band moves up by so much a round. */
static const struct sprint_stage {
    int first_round, size, large;
    int least_target, most_target;
    struct band band;
    int rise;
} sprint_stages[] = {{1, 2, 0, 11, 99, {0, 35}, 0},
                     {3, 3, 0, 11, 99, {40, 62}, 2},
                     {10, 4, 1, 30, 300, {66, 76}, 2},
                     {18, 5, 1, 100, 600, {82, 92}, 2},
                     {27, 6, 1, 100, 999, {100, 110}, 3}};

enum games_level games_level_of(enum games_rounds_kind kind, int difficulty)
{
    enum games_level level = GAMES_LEVEL_EASY;
    while (level < GAMES_LEVEL_EXPERT &&
           difficulty > bands[kind == GAMES_ROUNDS_24 ? kind : GAMES_ROUNDS_TV][level].most)
        level++;
    return level;
}

struct band games_level_band(enum games_rounds_kind kind, enum games_level level)
{
    return bands[kind][level];
}

int games_drill_large(enum games_technique technique)
{
    return games_technique_name(technique) ? drills[technique].large : 0;
}

bool games_dealer_can_drill(enum games_technique technique, enum games_level level, int large)
{
    return strchr(possible_drills[technique][level], '0' + large) != NULL;
}

/* Draws `count` different tiles from the `choices` that start at `first`. */
static void draw_from_bag(struct games_random *random, int first, int choices, int count,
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
    draw_from_bag(random, TV_SMALL_TILES, GAMES_TV_LARGE_TILES, large, &puzzle);
    draw_from_bag(random, 0, TV_SMALL_TILES, size - puzzle.tile_count, &puzzle);
    return puzzle;
}

struct games_puzzle games_tv_deal(struct games_random *random, int large)
{
    struct games_puzzle puzzle = games_tv_tiles(random, GAMES_TV_TILES, large);
    puzzle.target = games_random_between(random, GAMES_TV_LEAST_TARGET, GAMES_TV_MOST_TARGET);
    return puzzle;
}

struct games_puzzle games_24_deal(struct games_random *random)
{
    struct games_puzzle puzzle = {
        .target = 24, .tile_count = 4, .least_tiles = 4, .fractions = true};
    for (int i = 0; i < puzzle.tile_count; i++)
        puzzle.tiles[i] = games_random_between(random, 1, 13);
    return puzzle;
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

/* Lists the targets in a range whose difficulty is in a band. */
static enum games_status list_targets(struct dealer *dealer, const struct games_puzzle *puzzle,
                                      bool may_divide, int64_t least, int64_t most,
                                      struct band band, struct targets *targets)
{
    struct games_working start = games_working_start(puzzle);
    enum games_status status = games_ease_weigh(dealer->ease, &start, may_divide);
    targets->count = 0;
    for (int64_t value = least; status == GAMES_OK && value <= most; value++) {
        int difficulty = games_ease_difficulty(dealer->ease, value);
        if (difficulty >= band.least && difficulty <= band.most)
            targets->list[targets->count++] = value;
    }
    return status;
}

/* Draws tiles, and lists their targets whose difficulty is in a band. */
static enum games_status draw_hand(struct dealer *dealer, const struct games_rounds_rules *rules,
                                   struct band band, int large, struct games_puzzle *puzzle,
                                   struct targets *targets)
{
    *puzzle = draw_tiles(&dealer->random, rules, large);
    bool is_child = rules->level == GAMES_LEVEL_CHILD;
    if (rules->kind == GAMES_ROUNDS_24)
        return list_targets(dealer, puzzle, !is_child, 24, 24, band, targets);
    if (is_child)
        return list_targets(dealer, puzzle, false, CHILD_MOST_TILE + 1, CHILD_MOST_TARGET, band,
                            targets);
    return list_targets(dealer, puzzle, true, GAMES_TV_LEAST_TARGET, GAMES_TV_MOST_TARGET, band,
                        targets);
}

int64_t games_dealer_take_target(struct dealer *dealer, struct targets *targets)
{
    int64_t *place = &targets->list[games_random_between(&dealer->random, 0, --targets->count)];
    int64_t target = *place;
    *place = targets->list[targets->count];
    return target;
}

static enum games_status deal_in_band(struct dealer *dealer, const struct games_rounds_rules *rules,
                                      struct band band, int large, struct games_puzzle *puzzle)
{
    struct targets targets = {.count = 0};
    while (targets.count == 0) {
        enum games_status status = draw_hand(dealer, rules, band, large, puzzle, &targets);
        if (status != GAMES_OK)
            return status;
    }
    puzzle->target = games_dealer_take_target(dealer, &targets);
    return GAMES_OK;
}

/* It tries a few targets of each hand. */
enum games_status games_dealer_drill(struct dealer *dealer, const struct games_rounds_rules *rules,
                                     enum games_technique technique, int large,
                                     struct games_puzzle *puzzle)
{
    enum { TARGETS_A_HAND = 8 };
    struct band band = rules->level == GAMES_LEVEL_ANY ? drills[technique].band
                                                       : bands[GAMES_ROUNDS_TV][rules->level];
    enum games_status status = GAMES_OK;
    while (status == GAMES_OK) {
        struct targets targets;
        dealer->drill_searches++;
        status = draw_hand(dealer, rules, band, large, puzzle, &targets);
        for (int i = 0; status == GAMES_OK && i < TARGETS_A_HAND && targets.count > 0; i++) {
            enum games_technique needs = GAMES_NO_TECHNIQUE;
            puzzle->target = games_dealer_take_target(dealer, &targets);
            dealer->drill_searches++;
            status = games_puzzle_needs(dealer->solver, puzzle, &needs);
            if (needs == technique)
                return status;
        }
    }
    return status;
}

static bool is_recent(const struct dealer *dealer, int64_t target)
{
    for (int i = 0; i < RECENT_TARGETS; i++)
        if (dealer->recent_targets[i] == target)
            return true;
    return false;
}

/* The first stages have few puzzles, so a target that has just come up is drawn again. */
static enum games_status deal_for_sprint(struct dealer *dealer, int64_t round,
                                         struct games_puzzle *puzzle)
{
    enum { LAST_RISE = 55 };
    const struct sprint_stage *stage = sprint_stages + sizeof sprint_stages / sizeof *stage - 1;
    while (stage->first_round > round)
        stage--;
    int rise = stage->rise * ((int)(round < LAST_RISE ? round : LAST_RISE) - stage->first_round);
    struct band band = {stage->band.least + rise, stage->band.most + rise};
    do {
        struct targets targets;
        *puzzle = games_tv_tiles(&dealer->random, stage->size, stage->large);
        puzzle->target = stage->most_target;
        enum games_status status = list_targets(dealer, puzzle, true, stage->least_target,
                                                stage->most_target, band, &targets);
        if (status != GAMES_OK)
            return status;
        puzzle->target = targets.count > 0 ? games_dealer_take_target(dealer, &targets) : 0;
    } while (puzzle->target == 0 || is_recent(dealer, puzzle->target));
    dealer->recent_targets[round % RECENT_TARGETS] = puzzle->target;
    return GAMES_OK;
}

enum games_status games_dealer_deal(struct dealer *dealer, const struct games_rounds_rules *rules,
                                    int64_t round, int large, struct games_puzzle *puzzle)
{
    if (rules->kind == GAMES_ROUNDS_SPRINT)
        return deal_for_sprint(dealer, round, puzzle);
    if (rules->kind == GAMES_ROUNDS_DAILY)
        return deal_in_band(dealer, rules, daily_rounds[round - 1].band,
                            daily_rounds[round - 1].large, puzzle);
    if (rules->puzzle.tile_count > 0) {
        *puzzle = rules->puzzle;
        return GAMES_OK;
    }
    if (rules->level != GAMES_LEVEL_ANY)
        return deal_in_band(dealer, rules, bands[rules->kind][rules->level], large, puzzle);

    for (;;) {
        *puzzle = draw_tiles(&dealer->random, rules, large);
        if (!rules->solvable && rules->kind != GAMES_ROUNDS_24)
            return GAMES_OK;
        struct games_solution solution;
        enum games_status status = games_solve(dealer->solver, puzzle, &solution);
        if (status != GAMES_OK || solution.distance == 0)
            return status;
    }
}
