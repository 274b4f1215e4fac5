/*
 * Deals a sheet by drawing puzzles of its shape until enough of them suit it. Some requests cannot
 * be met, such as a hundred puzzles of two tiles up to 3, so the search gives up when it has gone
 * long enough without a find. It counts that in work and not in time, so that a seed gives the same
 * sheet or the same refusal everywhere. These are seeded draws, and must not change.
 *
 * Graded puzzles are slow to use up, so after a few seconds' work the search goes on only if its
 * repeats show that there are enough. If one find in ten is a repeat when 100 have been dealt,
 * there are about 1,000.
 */
#include "games/sheet.h"

#include <stdlib.h>

#include "core/checked.h"
#include "core/dealer.h"
#include "core/tv_tiles.h"

/*
 * Work is in units of about 100 ns. The search starts with enough credit for a second or so. Each
 * find shows that the request can be met, and earns as much again, up to a limit.
 */
enum {
    FIRST_CREDIT = 8000000,
    MOST_CREDIT = 3 * FIRST_CREDIT,
    QUICK_WORK = 4 * FIRST_CREDIT,
    DRAW_WORK = 3,
    DRILL_SEARCH_WORK = 12000
};
static const int solving_work[GAMES_MAX_TILES + 1] = {0,    0,     40,    100,   250,  700,
                                                      1500, 16000, 16000, 30000, 30000};
static const int weighing_work[GAMES_MAX_LISTED_TILES + 1] = {0, 0, 100, 120, 500, 3000, 20000};

enum { MOST_TILES_SOLVED = 7, LEAST_SLOTS = 1 << 20, WAS_DEALT = 1 /* a bit of a slot */ };

struct search {
    struct games_sheet_rules rules; /* with the shape filled in, if it has one */
    bool has_own_max_target;
    struct dealer dealer;
    int64_t credit;

    /* A hash set of the puzzles that have been dealt, and of as many refused ones as fit */
    uint64_t *slots;
    size_t slot_count, room_for_refused;

    int64_t work;          /* done before the last find */
    size_t dealt, repeats; /* a repeat is a draw of one that was dealt */
    uint64_t chances;      /* of a repeat: the sum of `dealt` at every find and repeat */
};

/* One puzzle that is wanted, and then what was found. */
struct order {
    enum games_level level;
    int large;
    struct games_puzzle puzzle;
    int difficulty;
};

static void fill_in_shape(struct games_sheet_rules *rules)
{
    struct shape usual = games_level_shape(rules->level);
    if (usual.max_number == 0 && rules->size == 0 && rules->max_number == 0 &&
        rules->max_target == 0)
        return;
    rules->size = rules->size > 0 ? rules->size : usual.size;
    rules->max_number = rules->max_number > 0 ? rules->max_number : usual.max_number;
    rules->max_target = rules->max_target > 0 ? rules->max_target : usual.max_target;
}

static bool is_graded(const struct games_sheet_rules *rules)
{
    return rules->level != GAMES_LEVEL_ANY || rules->is_rising ||
           rules->technique != GAMES_NO_TECHNIQUE;
}

static enum games_status check_rules(const struct games_sheet_rules *rules)
{
    bool is_tv = rules->kind == GAMES_ROUNDS_TV;
    bool is_drill = rules->technique != GAMES_NO_TECHNIQUE;
    if ((!is_tv && (rules->kind != GAMES_ROUNDS_24 || rules->size > 0 || is_drill)) ||
        rules->level > GAMES_LEVEL_STARTER ||
        (rules->is_rising && rules->level != GAMES_LEVEL_ANY) ||
        (is_drill && !games_technique_name(rules->technique)) || rules->size == 1 ||
        rules->size > GAMES_MAX_TILES)
        return GAMES_INVALID;
    if (is_graded(rules) && rules->size > GAMES_MAX_LISTED_TILES)
        return GAMES_TOO_MANY_TILES;
    for (size_t i = 0; i < rules->large_count; i++) {
        if (rules->large[i] < 0 || rules->large[i] > GAMES_TV_LARGE_TILES)
            return GAMES_INVALID;
        if (rules->max_number == 0 && rules->size > 0 && rules->large[i] > rules->size)
            return GAMES_TOO_FEW_TILES;
    }
    struct games_puzzle largest = {.tile_count = rules->size};
    for (int i = 0; i < rules->size; i++)
        largest.tiles[i] = rules->max_number;
    return games_value_limit(&largest) > 0 ? GAMES_OK : GAMES_OVERFLOW;
}

static int large_at(const struct games_sheet_rules *rules, size_t place)
{
    if (rules->large_count > 0)
        return rules->large[place % rules->large_count];
    if (rules->size > 0 && rules->size < GAMES_TV_TILES)
        return rules->size / 3;
    return rules->technique != GAMES_NO_TECHNIQUE ? games_drill_large(rules->technique) : 2;
}

static bool must_be_solvable(const struct games_sheet_rules *rules)
{
    return rules->solvable || is_graded(rules) || rules->kind == GAMES_ROUNDS_24;
}

/* Solving more than seven tiles can take seconds, unless they are tiny. The rest stay spare. */
static struct games_puzzle part_to_solve(struct games_puzzle puzzle)
{
    enum { TINY_LIMIT = 1 << 20 };
    while (puzzle.tile_count > MOST_TILES_SOLVED && games_value_limit(&puzzle) > TINY_LIMIT)
        puzzle.tile_count--;
    return puzzle;
}

static struct games_puzzle draw_shaped(struct search *search, int large)
{
    const struct games_sheet_rules *rules = &search->rules;
    struct games_random *random = &search->dealer.random;
    struct games_puzzle puzzle = {.least_tiles = 1};
    if (rules->max_number == 0)
        puzzle = games_tv_tiles(random, rules->size, large);
    while (puzzle.tile_count < rules->size)
        puzzle.tiles[puzzle.tile_count++] = games_random_between(random, 1, rules->max_number);
    struct games_puzzle part = part_to_solve(puzzle);
    bool is_in_reach = must_be_solvable(rules) || !search->has_own_max_target;
    int64_t limit = is_in_reach ? games_value_limit(&part) : INT64_MAX;
    puzzle.target =
        games_random_between(random, 1, limit < rules->max_target ? limit : rules->max_target);
    return puzzle;
}

static bool is_ready_drill(const struct games_sheet_rules *rules)
{
    return rules->size == 0 && rules->technique != GAMES_NO_TECHNIQUE;
}

static enum games_status draw_drill(struct search *search, struct order *order)
{
    enum games_technique technique = search->rules.technique;
    if (!games_dealer_can_drill(technique, order->level, order->large))
        return GAMES_TOO_RARE;
    search->dealer.drill_searches = 0;
    enum games_status status =
        games_dealer_drill(&search->dealer, &(struct games_rounds_rules){.level = order->level},
                           technique, order->large, &order->puzzle);
    search->credit -= search->dealer.drill_searches * DRILL_SEARCH_WORK;
    return status;
}

static enum games_status draw(struct search *search, struct order *order)
{
    const struct games_sheet_rules *rules = &search->rules;
    search->credit -= DRAW_WORK;
    if (is_ready_drill(rules))
        return draw_drill(search, order);
    if (rules->size > 0)
        order->puzzle = draw_shaped(search, order->large);
    else if (rules->kind == GAMES_ROUNDS_24)
        order->puzzle = games_24_deal(&search->dealer.random);
    else
        order->puzzle = games_tv_deal(&search->dealer.random, order->large);
    return GAMES_OK;
}

static uint64_t scrambled(int64_t number)
{
    struct games_random random = games_random_seeded((uint64_t)number);
    return games_random_next(&random);
}

/* A sum, so that the tiles' order makes no difference. Never 0, which marks an empty slot. */
static uint64_t hash_of(const struct games_puzzle *puzzle)
{
    uint64_t hash = scrambled(-puzzle->target);
    for (int i = 0; i < puzzle->tile_count; i++)
        hash += scrambled(puzzle->tiles[i]);
    hash &= ~(uint64_t)WAS_DEALT;
    return hash > 0 ? hash : 2;
}

static uint64_t *slot_for(const struct search *search, const struct games_puzzle *puzzle)
{
    uint64_t hash = hash_of(puzzle);
    size_t at = (size_t)(hash % search->slot_count);
    while (search->slots[at] != 0 && (search->slots[at] & ~(uint64_t)WAS_DEALT) != hash)
        at = (at + 1) % search->slot_count;
    return &search->slots[at];
}

static bool is_fresh(const struct search *search, const struct games_puzzle *puzzle)
{
    for (int i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i] == puzzle->target && search->rules.size > 0)
            return false;
    return *slot_for(search, puzzle) == 0;
}

/* Whether adding and taking away some of the tiles, from one of them on, can close a gap. */
static bool adds_up_to(const struct games_puzzle *puzzle, int first, int64_t gap)
{
    if (gap == 0 || first == puzzle->tile_count)
        return gap == 0;
    int64_t tile = puzzle->tiles[first];
    return adds_up_to(puzzle, first + 1, gap) || adds_up_to(puzzle, first + 1, gap - tile) ||
           adds_up_to(puzzle, first + 1, gap + tile);
}

bool games_puzzle_is_starter(const struct games_puzzle *puzzle)
{
    struct shape shape = games_level_shape(GAMES_LEVEL_STARTER);
    if (puzzle->tile_count != shape.size || puzzle->target < 1 || puzzle->target > shape.max_target)
        return false;
    for (int i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i] < 1 || puzzle->tiles[i] > shape.max_number ||
            puzzle->tiles[i] == puzzle->target)
            return false;
    return adds_up_to(puzzle, 0, puzzle->target);
}

/* Large targets are seldom hit by chance, so one that is missed by a thousandth or less moves. */
static enum games_status solve(struct search *search, struct games_puzzle *puzzle, bool *suits)
{
    struct games_puzzle part = part_to_solve(*puzzle);
    struct games_solution solution;
    search->credit -= solving_work[part.tile_count] * (part.fractions ? 10 : 1);
    enum games_status status = games_solve(search->dealer.solver, &part, &solution);
    *suits = status == GAMES_OK && solution.distance <= puzzle->target / 1000 &&
             (solution.distance == 0 || solution.value <= search->rules.max_target);
    if (*suits)
        puzzle->target = solution.value;
    *suits = *suits && is_fresh(search, puzzle);
    return status;
}

static enum games_status check_level(struct search *search, struct order *order, bool *suits)
{
    const struct games_puzzle *puzzle = &order->puzzle;
    if (order->level == GAMES_LEVEL_STARTER) {
        *suits = adds_up_to(puzzle, 0, puzzle->target);
        return GAMES_OK;
    }
    struct games_working start = games_working_start(puzzle);
    search->credit -= weighing_work[puzzle->tile_count];
    enum games_status status =
        games_ease_weigh(search->dealer.ease, &start, order->level != GAMES_LEVEL_CHILD);
    struct band band = games_level_band(search->rules.kind, order->level);
    order->difficulty = games_ease_difficulty(search->dealer.ease, puzzle->target);
    *suits =
        status == GAMES_OK && order->difficulty >= band.least && order->difficulty <= band.most;
    return status;
}

static enum games_status check_technique(struct search *search, const struct games_puzzle *puzzle,
                                         bool *suits)
{
    enum games_technique needs = GAMES_NO_TECHNIQUE;
    search->credit -= weighing_work[puzzle->tile_count] / 2;
    enum games_status status = games_puzzle_needs(search->dealer.solver, puzzle, &needs);
    *suits = needs == search->rules.technique;
    return status;
}

/* The cheapest tests come first. */
static enum games_status judge(struct search *search, struct order *order, bool *suits)
{
    enum games_status status = GAMES_OK;
    *suits = true;
    order->difficulty = GAMES_OUT_OF_REACH;
    if (must_be_solvable(&search->rules))
        status = solve(search, &order->puzzle, suits);
    if (*suits && search->rules.technique != GAMES_NO_TECHNIQUE)
        status = check_technique(search, &order->puzzle, suits);
    if (*suits && order->level != GAMES_LEVEL_ANY)
        status = check_level(search, order, suits);
    return status;
}

static void count_repeat(struct search *search, const struct games_puzzle *puzzle)
{
    if (!(*slot_for(search, puzzle) & WAS_DEALT))
        return;
    search->repeats++;
    search->chances += search->dealt;
}

static enum games_status find_puzzle(struct search *search, struct order *order)
{
    int64_t first_credit = search->credit;
    while (search->credit > 0) {
        bool suits = false;
        enum games_status status = draw(search, order);
        if (status == GAMES_OK && !is_fresh(search, &order->puzzle)) {
            count_repeat(search, &order->puzzle);
            continue;
        }
        if (status == GAMES_OK)
            status = judge(search, order, &suits);
        if (status != GAMES_OK)
            return status;

        /* Remembering the refused ones too makes it quick to find that a small shape is used up. */
        bool may_suit_later = search->rules.is_rising && order->difficulty > 0;
        bool is_kept = suits || (!may_suit_later && search->room_for_refused > 0);
        search->room_for_refused -= is_kept && !suits;
        if (is_kept)
            *slot_for(search, &order->puzzle) = hash_of(&order->puzzle) | (suits ? WAS_DEALT : 0);
        if (suits) {
            search->work += first_credit - search->credit;
            search->chances += search->dealt++;
            search->credit = search->credit < MOST_CREDIT - FIRST_CREDIT
                                 ? search->credit + FIRST_CREDIT
                                 : MOST_CREDIT;
            return GAMES_OK;
        }
    }
    return GAMES_TOO_RARE;
}

/* A level that has run out gives way to the nearest that has not, and first to an easier one. */
static enum games_status find_near_level(struct search *search, struct order *order,
                                         bool *has_run_out)
{
    static const int steps[] = {0, -1, 1, -2, 2, -3, 3};
    int wanted = (int)order->level;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        int level = wanted + steps[i];
        if (level < GAMES_LEVEL_EASY || level > GAMES_LEVEL_EXPERT || has_run_out[level])
            continue;
        order->level = (enum games_level)level;
        enum games_status status = find_puzzle(search, order);
        if (status != GAMES_TOO_RARE)
            return status;
        has_run_out[level] = true;
        search->credit = FIRST_CREDIT / 2;
    }
    return GAMES_TOO_RARE;
}

/* Each level has a quarter of the sheet, and even a sheet of two ends with an expert's puzzle. */
static enum games_level rising_level(size_t place, size_t count)
{
    if (place > 0 && place == count - 1)
        return GAMES_LEVEL_EXPERT;
    return (enum games_level)(GAMES_LEVEL_EASY + 4 * place / count);
}

static enum games_status fill_rising(struct search *search, struct games_puzzle *puzzles,
                                     size_t count, struct games_sheet_result *result)
{
    bool has_run_out[GAMES_LEVEL_EXPERT + 1] = {false};
    int *difficulties = calloc(count, sizeof *difficulties);
    enum games_status status = difficulties ? GAMES_OK : GAMES_NO_MEMORY;
    while (status == GAMES_OK && result->count < count) {
        struct order order = {rising_level(result->count, count),
                              .large = large_at(&search->rules, result->count)};
        if ((status = find_near_level(search, &order, has_run_out)) != GAMES_OK)
            break;
        size_t at = result->count++;
        for (; at > 0 && difficulties[at - 1] > order.difficulty; at--) {
            difficulties[at] = difficulties[at - 1];
            puzzles[at] = puzzles[at - 1];
        }
        difficulties[at] = order.difficulty;
        puzzles[at] = order.puzzle;
        result->easiest = games_level_of(search->rules.kind, difficulties[0]);
        result->hardest = games_level_of(search->rules.kind, difficulties[result->count - 1]);
    }
    free(difficulties);
    return status;
}

/*
 * How many puzzles the search may promise: as many as its repeats vouch for, or as many as it will
 * soon have found anyway. The first errs low, as some puzzles are drawn more often than others, and
 * as it allows for two more repeats. SIZE_MAX while the search is still quick.
 */
static size_t estimate_supply(const struct search *search)
{
    if (!is_graded(&search->rules) || search->work < QUICK_WORK)
        return SIZE_MAX;
    size_t by_repeats = (size_t)(search->chances / (search->repeats + 2));
    size_t by_pace = (size_t)((int64_t)search->dealt * 3 * QUICK_WORK / search->work);
    return by_repeats > by_pace ? by_repeats : by_pace;
}

static enum games_status fill(struct search *search, struct games_puzzle *puzzles, size_t count,
                              struct games_sheet_result *result)
{
    while (result->count < count) {
        struct order order = {search->rules.level,
                              .large = large_at(&search->rules, result->count)};
        enum games_status status = find_puzzle(search, &order);
        if (status != GAMES_OK)
            return status;
        puzzles[result->count++] = order.puzzle;
        size_t supply = estimate_supply(search);
        if (supply < count && result->count < count) {
            result->supply = supply > result->count ? supply : result->count;
            return GAMES_TOO_RARE;
        }
    }
    return GAMES_OK;
}

static enum games_status search_for(const struct games_sheet_rules *rules, uint64_t seed,
                                    struct games_puzzle *puzzles, size_t count,
                                    struct games_sheet_result *result)
{
    struct search search = {.rules = *rules,
                            .has_own_max_target = rules->max_target > 0,
                            .credit = FIRST_CREDIT,
                            .slot_count = LEAST_SLOTS + 2 * count,
                            .room_for_refused = LEAST_SLOTS / 2};
    *result = (struct games_sheet_result){0};
    if (rules->size < 0 || rules->max_number < 0 || rules->max_target < 0)
        return GAMES_INVALID;
    fill_in_shape(&search.rules);
    enum games_status status = check_rules(&search.rules);
    if (status != GAMES_OK || count == 0)
        return status;

    search.dealer =
        (struct dealer){games_random_seeded(seed), games_solver_new(), .ease = games_ease_new()};
    search.slots = calloc(search.slot_count, sizeof *search.slots);
    if (!search.dealer.solver || !search.dealer.ease || !search.slots)
        status = GAMES_NO_MEMORY;
    else
        status = (rules->is_rising ? fill_rising : fill)(&search, puzzles, count, result);
    games_solver_free(search.dealer.solver);
    games_ease_free(search.dealer.ease);
    free(search.slots);
    return status;
}

/* A rising sheet is slow to use up each level in turn, so first see if there are enough of any. */
enum games_status games_sheet_deal(const struct games_sheet_rules *rules, uint64_t seed,
                                   struct games_puzzle *puzzles, size_t count,
                                   struct games_sheet_result *result)
{
    enum { FEW = 100 };
    struct games_sheet_rules any_level = *rules;
    any_level.is_rising = false;
    any_level.solvable = true;
    if (rules->is_rising && count > FEW &&
        search_for(&any_level, seed, puzzles, count, result) == GAMES_TOO_RARE)
        return GAMES_TOO_RARE;
    return search_for(rules, seed, puzzles, count, result);
}
