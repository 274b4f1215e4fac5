/*
 * Deals a sheet by drawing puzzles of its shape until enough of them suit it. These are seeded
 * draws, and must not change.
 *
 * Some requests cannot be met, such as a hundred puzzles of two tiles up to 3, so the search gives
 * up when it has gone a while without a find. Others would take minutes to run out, so after a few
 * seconds it also estimates the supply from its repeats: if one find in ten is a repeat when 100
 * have been dealt, there are about 1,000. It measures work and not time, so that a seed gives the
 * same sheet or the same refusal on any machine.
 */
#include "games/sheet.h"

#include <assert.h>
#include <stdlib.h>

#include "core/checked.h"
#include "core/dealer.h"

/* Work is in units of about 100 ns. The tables go by the number of tiles. */
enum { SECOND_OF_WORK = 10000000, DRAW_WORK = 3, DRILL_SEARCH_WORK = 4000 };
static const int solving_work[GAMES_MAX_TILES + 1] = {0,   0,    20,    40,    100,  250,
                                                      700, 8000, 16000, 30000, 30000};
static const int listing_work[GAMES_MAX_LISTED_TILES + 1] = {0, 0, 40, 60, 120, 400, 2500};
static const int weighing_work[GAMES_MAX_LISTED_TILES + 1] = {0, 0, 50, 50, 100, 400, 2500};

static const struct shape {
    int size;
    int64_t max_number; /* 0 for the television's tiles */
    int64_t max_target;
} television_shape = {GAMES_TV_TILES, 0, GAMES_TV_MOST_TARGET};
static const struct shape child_shape = {CHILD_TILES, CHILD_MOST_TILE, CHILD_MOST_TARGET};
static const struct shape starter_shape = {3, 10, 20};

/* A hash set of the puzzles that were dealt, and of as many refused ones as there is room for. */
struct seen {
    uint64_t *slots; /* 0, or a hash whose lowest bit is WAS_DEALT or not */
    size_t slot_count, room_for_refused;
};

enum { LEAST_SLOTS = 1 << 20, WAS_DEALT = 1 };

/* How the search for one level has gone. */
struct progress {
    int64_t work;
    bool has_run_out;
    size_t dealt, repeats; /* a repeat is a draw of a puzzle that was dealt */
    uint64_t pairs;        /* that could have matched: the sum of `dealt` at each find and repeat */
};

struct search {
    struct games_sheet_rules rules; /* with the shape filled in, if it has one */
    bool has_own_max_target;
    struct dealer dealer;
    struct seen seen;
    struct progress progress[GAMES_LEVEL_STARTER + 1];

    enum games_level level;     /* that is wanted next */
    int large;                  /* and so many large tiles */
    struct games_puzzle puzzle; /* the latest to be drawn */
    int difficulty;
    enum games_status status; /* of drawing and checking it */
};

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

/* The slot that holds a puzzle, or the empty one where it belongs. */
static uint64_t *slot_for(const struct seen *seen, const struct games_puzzle *puzzle)
{
    uint64_t hash = hash_of(puzzle);
    size_t at = (size_t)(hash % seen->slot_count);
    while (seen->slots[at] != 0 && (seen->slots[at] & ~(uint64_t)WAS_DEALT) != hash)
        at = (at + 1) % seen->slot_count;
    return &seen->slots[at];
}

/* This makes it quick to find that a small shape is used up. */
static void remember_refused(struct seen *seen, const struct games_puzzle *puzzle)
{
    uint64_t *slot = slot_for(seen, puzzle);
    if (*slot != 0 || seen->room_for_refused == 0)
        return;
    seen->room_for_refused--;
    *slot = hash_of(puzzle);
}

static void fill_in_shape(struct games_sheet_rules *rules)
{
    struct shape usual = rules->level == GAMES_LEVEL_CHILD ? child_shape : television_shape;
    if (rules->level == GAMES_LEVEL_STARTER)
        usual = starter_shape;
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

static bool makes_sense(const struct games_sheet_rules *rules)
{
    bool is_drill = rules->technique != GAMES_NO_TECHNIQUE;
    if (rules->level > GAMES_LEVEL_STARTER || (rules->is_rising && rules->level != GAMES_LEVEL_ANY))
        return false;
    if (rules->size == 1 || rules->size > GAMES_MAX_TILES)
        return false;
    if (rules->kind == GAMES_ROUNDS_24)
        return rules->size == 0 && !is_drill;
    return rules->kind == GAMES_ROUNDS_TV && (!is_drill || games_technique_name(rules->technique));
}

static enum games_status check_rules(const struct games_sheet_rules *rules)
{
    if (!makes_sense(rules))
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
    enum { MOST_TILES_SOLVED = 7, TINY_LIMIT = 1 << 20 };
    while (puzzle.tile_count > MOST_TILES_SOLVED && games_value_limit(&puzzle) > TINY_LIMIT)
        puzzle.tile_count--;
    return puzzle;
}

static struct games_puzzle draw_shaped(struct search *search)
{
    const struct games_sheet_rules *rules = &search->rules;
    struct games_random *random = &search->dealer.random;
    struct games_puzzle puzzle = {.least_tiles = 1};
    if (rules->max_number == 0)
        puzzle = games_tv_tiles(random, rules->size, search->large);
    while (puzzle.tile_count < rules->size)
        puzzle.tiles[puzzle.tile_count++] = games_random_between(random, 1, rules->max_number);
    struct games_puzzle part = part_to_solve(puzzle);
    bool is_in_reach = must_be_solvable(rules) || !search->has_own_max_target;
    int64_t limit = is_in_reach ? games_value_limit(&part) : INT64_MAX;
    puzzle.target =
        games_random_between(random, 1, limit < rules->max_target ? limit : rules->max_target);
    return puzzle;
}

static void add_work(struct search *search, int64_t work)
{
    search->progress[search->level].work += work;
}

static enum games_status draw_drill(struct search *search)
{
    enum games_technique technique = search->rules.technique;
    if (!games_dealer_can_drill(technique, search->level, search->large))
        return GAMES_TOO_RARE;
    struct games_rounds_rules rules = {.level = search->level};
    search->dealer.drill_searches = 0;
    enum games_status status =
        games_dealer_drill(&search->dealer, &rules, technique, search->large, &search->puzzle);
    add_work(search, search->dealer.drill_searches * DRILL_SEARCH_WORK);
    return status;
}

static enum games_status draw(struct search *search)
{
    const struct games_sheet_rules *rules = &search->rules;
    add_work(search, DRAW_WORK);
    if (rules->size > 0)
        search->puzzle = draw_shaped(search);
    else if (rules->technique != GAMES_NO_TECHNIQUE)
        return draw_drill(search);
    else if (rules->kind == GAMES_ROUNDS_24)
        search->puzzle = games_24_deal(&search->dealer.random);
    else
        search->puzzle = games_tv_deal(&search->dealer.random, search->large);
    return GAMES_OK;
}

static bool target_is_tile(const struct games_puzzle *puzzle)
{
    for (int i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i] == puzzle->target)
            return true;
    return false;
}

static bool is_fresh(const struct search *search)
{
    return !target_is_tile(&search->puzzle) && *slot_for(&search->seen, &search->puzzle) == 0;
}

/* Whether adding and taking away some of the tiles, from `first` on, can close a gap. */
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
    struct shape shape = starter_shape;
    if (puzzle->tile_count != shape.size || puzzle->target < 1 || puzzle->target > shape.max_target)
        return false;
    for (int i = 0; i < puzzle->tile_count; i++)
        if (puzzle->tiles[i] < 1 || puzzle->tiles[i] > shape.max_number)
            return false;
    return !target_is_tile(puzzle) && adds_up_to(puzzle, 0, puzzle->target);
}

/* Large targets are seldom hit by chance, so one that is missed by a thousandth or less moves. */
static bool is_solvable(struct search *search)
{
    enum { FRACTIONS_FACTOR = 10 };
    struct games_puzzle *puzzle = &search->puzzle;
    struct games_puzzle part = part_to_solve(*puzzle);
    struct games_solution solution;
    add_work(search,
             (int64_t)solving_work[part.tile_count] * (part.fractions ? FRACTIONS_FACTOR : 1));
    search->status = games_solve(search->dealer.solver, &part, &solution);
    if (search->status != GAMES_OK || solution.distance > puzzle->target / 1000 ||
        (solution.distance > 0 && solution.value > search->rules.max_target))
        return false;
    puzzle->target = solution.value;

    /* An answer that is simpler than the technique wanted spares listing them all. */
    enum games_technique wanted = search->rules.technique;
    return is_fresh(search) &&
           (wanted == GAMES_NO_TECHNIQUE || games_solution_technique(puzzle, &solution) >= wanted);
}

static bool needs_technique(struct search *search)
{
    assert(search->puzzle.tile_count <= GAMES_MAX_LISTED_TILES);
    enum games_technique needs = GAMES_NO_TECHNIQUE;
    int64_t work = listing_work[search->puzzle.tile_count];
    bool has_many_answers = search->puzzle.target < GAMES_TV_LEAST_TARGET;
    add_work(search, has_many_answers ? 4 * work : work);
    search->status = games_puzzle_needs(search->dealer.solver, &search->puzzle, &needs);
    return needs == search->rules.technique;
}

static bool has_level(struct search *search)
{
    const struct games_puzzle *puzzle = &search->puzzle;
    assert(puzzle->tile_count <= GAMES_MAX_LISTED_TILES);
    if (search->level == GAMES_LEVEL_STARTER)
        return adds_up_to(puzzle, 0, puzzle->target);
    struct games_working start = games_working_start(puzzle);
    add_work(search, weighing_work[puzzle->tile_count]);
    search->status =
        games_ease_weigh_within(search->dealer.ease, &start, search->level != GAMES_LEVEL_CHILD, 0);
    struct band band = games_level_band(search->rules.kind, search->level);
    search->difficulty = games_ease_difficulty(search->dealer.ease, puzzle->target);
    return search->difficulty >= band.least && search->difficulty <= band.most;
}

/* Whether the puzzle is new and suits the sheet, cheapest check first. Remembers which it was. */
static bool try_puzzle(struct search *search)
{
    struct progress *progress = &search->progress[search->level];
    const struct games_puzzle *puzzle = &search->puzzle;
    if (*slot_for(&search->seen, puzzle) & WAS_DEALT) {
        progress->repeats++;
        progress->pairs += progress->dealt;
    }
    if (!is_fresh(search))
        return false;

    search->difficulty = GAMES_OUT_OF_REACH;
    bool suits = (!must_be_solvable(&search->rules) || is_solvable(search)) &&
                 (search->rules.technique == GAMES_NO_TECHNIQUE || needs_technique(search)) &&
                 (search->level == GAMES_LEVEL_ANY || has_level(search));
    bool may_suit_another_level = search->rules.is_rising && search->difficulty > 0;
    if (suits) {
        *slot_for(&search->seen, puzzle) = hash_of(puzzle) | WAS_DEALT;
        progress->pairs += progress->dealt++;
    } else if (!may_suit_another_level) {
        remember_refused(&search->seen, puzzle);
    }
    return suits;
}

/*
 * A search goes on while it is young, or will soon be done, or its repeats show that there are
 * enough. Their estimate errs low, as some puzzles are drawn more often than others.
 */
static bool is_worth_going_on(const struct progress *progress, size_t wanted)
{
    enum { YOUNG = 3 * SECOND_OF_WORK, SOON = 8 * SECOND_OF_WORK, UNLUCKY_REPEATS = 2 };
    if (progress->work < YOUNG)
        return true;
    size_t found_soon = (size_t)((int64_t)progress->dealt * SOON / progress->work);
    uint64_t supply = progress->pairs / (progress->repeats + UNLUCKY_REPEATS);
    return found_soon >= wanted || supply >= wanted;
}

/* Finds one of `wanted` puzzles of a level. It tries for longer once there has been a find. */
static enum games_status find_puzzle(struct search *search, enum games_level level, size_t wanted)
{
    const struct progress *progress = &search->progress[level];
    if (!is_worth_going_on(progress, wanted))
        return GAMES_TOO_RARE;
    search->level = level;
    int64_t last_work =
        progress->work + (progress->dealt > 0 ? 2 * SECOND_OF_WORK : SECOND_OF_WORK);
    while (progress->work < last_work) {
        search->status = draw(search);
        bool is_found = search->status == GAMES_OK && try_puzzle(search);
        if (is_found || search->status != GAMES_OK)
            return search->status;
    }
    return GAMES_TOO_RARE;
}

enum { RISING_LEVELS = GAMES_LEVEL_EXPERT - GAMES_LEVEL_EASY + 1 };

/* Each level has a quarter of the sheet, and even a sheet of two ends with an expert's puzzle. */
static enum games_level rising_level(size_t place, size_t count)
{
    if (place > 0 && place == count - 1)
        return GAMES_LEVEL_EXPERT;
    return (enum games_level)(GAMES_LEVEL_EASY + RISING_LEVELS * place / count);
}

/* The four levels together, which between them may spend what two searches could. */
static bool is_rising_worth_going_on(const struct search *search, size_t wanted)
{
    struct progress all = {0};
    for (int level = GAMES_LEVEL_EASY; level <= GAMES_LEVEL_EXPERT; level++) {
        const struct progress *progress = &search->progress[level];
        all.work += progress->work / 2;
        all.dealt += progress->dealt;
        all.repeats += progress->repeats;
    }
    all.pairs = all.dealt * (all.dealt + all.repeats) / 2;
    return is_worth_going_on(&all, wanted);
}

/* A level that has run out gives way to the nearest that has not, and first to an easier one. */
static enum games_status find_near_level(struct search *search, size_t place, size_t count)
{
    static const int steps[] = {0, -1, 1, -2, 2, -3, 3};
    if (!is_rising_worth_going_on(search, count))
        return GAMES_TOO_RARE;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        int level = (int)rising_level(place, count) + steps[i];
        if (level < GAMES_LEVEL_EASY || level > GAMES_LEVEL_EXPERT ||
            search->progress[level].has_run_out)
            continue;
        enum games_status status =
            find_puzzle(search, (enum games_level)level, count / RISING_LEVELS);
        if (status != GAMES_TOO_RARE)
            return status;
        search->progress[level].has_run_out = true;
    }
    return GAMES_TOO_RARE;
}

/* A rising sheet is kept in order of difficulty. */
static enum games_status fill(struct search *search, struct games_puzzle *puzzles,
                              int *difficulties, size_t count, struct games_sheet_result *result)
{
    const struct games_sheet_rules *rules = &search->rules;
    while (result->count < count) {
        search->large = large_at(rules, result->count);
        enum games_status status = rules->is_rising ? find_near_level(search, result->count, count)
                                                    : find_puzzle(search, rules->level, count);
        if (status != GAMES_OK)
            return status;

        size_t at = result->count++;
        for (; rules->is_rising && at > 0 && difficulties[at - 1] > search->difficulty; at--) {
            difficulties[at] = difficulties[at - 1];
            puzzles[at] = puzzles[at - 1];
        }
        difficulties[at] = search->difficulty;
        puzzles[at] = search->puzzle;
        if (rules->is_rising) {
            result->easiest = games_level_of(rules->kind, difficulties[0]);
            result->hardest = games_level_of(rules->kind, difficulties[result->count - 1]);
        }
    }
    return GAMES_OK;
}

enum games_status games_sheet_deal(const struct games_sheet_rules *rules, uint64_t seed,
                                   struct games_puzzle *puzzles, size_t count,
                                   struct games_sheet_result *result)
{
    struct search search = {
        .rules = *rules,
        .has_own_max_target = rules->max_target > 0,
        .seen = {.slot_count = LEAST_SLOTS + 2 * count, .room_for_refused = LEAST_SLOTS / 2}};
    *result = (struct games_sheet_result){0};
    if (rules->size < 0 || rules->max_number < 0 || rules->max_target < 0)
        return GAMES_INVALID;
    fill_in_shape(&search.rules);
    enum games_status status = check_rules(&search.rules);
    if (status != GAMES_OK || count == 0)
        return status;

    search.dealer =
        (struct dealer){games_random_seeded(seed), games_solver_new(), .ease = games_ease_new()};
    search.seen.slots = calloc(search.seen.slot_count, sizeof *search.seen.slots);
    int *difficulties = calloc(count, sizeof *difficulties);
    status = GAMES_NO_MEMORY;
    if (search.dealer.solver && search.dealer.ease && search.seen.slots && difficulties)
        status = fill(&search, puzzles, difficulties, count, result);
    free(difficulties);
    games_solver_free(search.dealer.solver);
    games_ease_free(search.dealer.ease);
    free(search.seen.slots);
    return status;
}
