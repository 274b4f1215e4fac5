/* The rules of Target Clear: the track, the hand, the score and the levels. */
#include "games/target_clear.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "core/dealer.h"

enum { EMPTY_AT_START = 5, LARGEST_IN_TRAINING = 140, POINTS_PER_HIT = 2, COST_OF_TURN = 1 };

struct games_target_clear {
    struct games_target_clear_rules rules;
    struct games_target_clear_board board;
    struct games_target_clear_progress progress;
    int64_t turn_limit;
    struct games_random random;
    struct games_random hand_random; /* in a rising game, so that play cannot change the targets */
};

static const struct games_target_clear_board training_board = {
    .track = {0, 0, 0, 0, 0, 23, 9, 140, 82, 121, 34, 45, 68, 75, 34, 23, 119, 43, 23, 119},
    .hand = {2, 3, 2, 8, 512}};

struct games_target_clear_rules games_target_clear_level(int level)
{
    static const struct games_target_clear_rules levels[] = {
        {.max_number = 10, .max_target = 50},
        {.max_number = 10, .max_target = 200, .large_percent = 20},
        {.max_number = 10, .max_target = 999, .large_percent = 30}};
    assert(level >= 0 && (size_t)level < sizeof levels / sizeof *levels);
    return levels[level];
}

static int64_t draw_target(struct games_target_clear *game)
{
    return games_random_between(&game->random, 1, game->rules.max_target);
}

static int64_t draw_number(struct games_target_clear *game)
{
    struct games_random *random = game->progress.stage > 0 ? &game->hand_random : &game->random;
    if (games_random_between(random, 1, 100) <= game->rules.large_percent)
        return tv_tile(games_random_between(random, TV_SMALL_TILES, TV_ALL_TILES - 1));
    return games_random_between(random, 1, game->rules.max_number);
}

static struct games_target_clear *new_game(const struct games_target_clear_rules *rules,
                                           int64_t stage, uint64_t seed)
{
    struct games_target_clear *game = malloc(sizeof *game);
    if (!game)
        return NULL;
    *game = (struct games_target_clear){
        .rules = *rules,
        .progress = {.stage = stage, .largest_target = rules->max_target},
        .random = games_random_seeded(seed),
        .hand_random = games_random_seeded(~seed)};
    if (rules->training) {
        game->board = training_board;
        game->progress.largest_target = LARGEST_IN_TRAINING;
        return game;
    }
    for (int slot = EMPTY_AT_START; slot < GAMES_TRACK_SLOTS; slot++)
        game->board.track[slot] = draw_target(game);
    for (int i = 0; i < GAMES_HAND_SIZE; i++)
        game->board.hand[i] = draw_number(game);
    return game;
}

struct games_target_clear *games_target_clear_new(const struct games_target_clear_rules *rules,
                                                  uint64_t seed)
{
    return new_game(rules, 0, seed);
}

struct games_target_clear *games_target_clear_rising_new(uint64_t seed)
{
    return new_game(&(struct games_target_clear_rules){.max_number = 10, .max_target = 20}, 1,
                    seed);
}

/* Each stage's targets go half as high again, to a round number, and soon large tiles come too. */
static void start_next_stage(struct games_target_clear *game)
{
    enum { FIRST_WITH_LARGE = 4, MOST_TARGET = 1000000000 };
    int64_t higher = (game->rules.max_target * 3 / 2 + 5) / 10 * 10;
    game->rules.max_target = higher < MOST_TARGET ? higher : MOST_TARGET;
    game->progress.largest_target = game->rules.max_target;
    if (++game->progress.stage == FIRST_WITH_LARGE)
        game->rules.large_percent = 20;
}

void games_target_clear_free(struct games_target_clear *game)
{
    free(game);
}

const struct games_target_clear_board *
games_target_clear_view(const struct games_target_clear *game)
{
    return &game->board;
}

struct games_puzzle games_target_clear_puzzle(const struct games_target_clear *game)
{
    struct games_puzzle puzzle = {
        .tile_count = GAMES_HAND_SIZE, .least_tiles = 2, .fractions = true};
    memcpy(puzzle.tiles, game->board.hand, sizeof game->board.hand);
    return puzzle;
}

const struct games_target_clear_progress *
games_target_clear_progress(const struct games_target_clear *game)
{
    return &game->progress;
}

void games_target_clear_limit(struct games_target_clear *game, int64_t turns)
{
    game->turn_limit = turns;
}

static bool is_hit(int64_t target, struct games_fraction value)
{
    return target != 0 && games_distance(value, target) == 0;
}

int games_target_clear_hits(const struct games_target_clear *game, struct games_fraction value)
{
    int hits = 0;
    for (int slot = 0; slot < GAMES_TRACK_SLOTS; slot++)
        hits += is_hit(game->board.track[slot], value);
    return hits;
}

int games_target_clear_points(int hits)
{
    return POINTS_PER_HIT * hits - COST_OF_TURN;
}

static void replace_numbers(struct games_target_clear *game, unsigned used)
{
    int kept = 0;
    for (int i = 0; i < GAMES_HAND_SIZE; i++)
        if ((used >> i & 1) == 0)
            game->board.hand[kept++] = game->board.hand[i];
    while (kept < GAMES_HAND_SIZE)
        game->board.hand[kept++] = draw_number(game);
}

static void move_track(struct games_target_clear *game)
{
    int64_t *track = game->board.track;
    memmove(track, track + 1, (GAMES_TRACK_SLOTS - 1) * sizeof *track);
    if (!game->rules.training) /* in training, the last slot stays as it was */
        track[GAMES_TRACK_SLOTS - 1] = draw_target(game);
}

int games_target_clear_play(struct games_target_clear *game, const struct games_verdict *answer)
{
    struct games_target_clear_board *board = &game->board;
    struct games_target_clear_progress *progress = &game->progress;
    int hits = answer ? games_target_clear_hits(game, answer->value) : 0;
    for (int slot = 0; hits > 0 && slot < GAMES_TRACK_SLOTS; slot++)
        if (is_hit(board->track[slot], answer->value))
            board->track[slot] = 0;
    if (hits > 0 && !game->rules.training)
        replace_numbers(game, answer->used);
    board->score += games_target_clear_points(hits);

    progress->turns++;
    progress->lost = board->track[0] != 0;
    board->over = progress->lost || progress->turns == game->turn_limit;
    if (progress->lost)
        return hits;
    if (progress->stage > 0 && progress->turns % GAMES_RISING_STAGE == 0)
        start_next_stage(game);
    move_track(game);
    return hits;
}

/* Whole numbers are easier to follow, so fractions are the second resort. */
static enum games_status solve_simply(struct games_solver *solver, struct games_puzzle puzzle,
                                      struct games_solution *solution)
{
    puzzle.fractions = false;
    enum games_status status = games_solve(solver, &puzzle, solution);
    if (status != GAMES_OK || solution->distance == 0)
        return status;
    puzzle.fractions = true;
    return games_solve(solver, &puzzle, solution);
}

enum games_status games_target_clear_hint(const struct games_target_clear *game,
                                          struct games_solver *solver, struct games_solution *hint)
{
    struct games_puzzle puzzle = games_target_clear_puzzle(game);
    for (int slot = 0; slot < GAMES_TRACK_SLOTS; slot++) {
        puzzle.target = game->board.track[slot];
        if (puzzle.target == 0)
            continue;
        enum games_status status = solve_simply(solver, puzzle, hint);
        if (status != GAMES_OK || hint->distance == 0)
            return status;
    }
    *hint = (struct games_solution){0};
    return GAMES_OK;
}

enum games_status games_target_clear_easiest(const struct games_target_clear *game,
                                             struct games_ease *ease,
                                             const struct games_working *from, int slots,
                                             struct games_solution *hint)
{
    assert(slots <= GAMES_TRACK_SLOTS);
    struct games_working towards = *from;
    for (int slot = 0; slot < slots; slot++) {
        towards.puzzle.target = game->board.track[slot];
        if (towards.puzzle.target == 0)
            continue;
        enum games_status status = games_ease_weigh_within(ease, &towards, true, 0);
        if (status != GAMES_OK || games_ease_answer(ease, towards.puzzle.target, hint))
            return status;
    }
    *hint = (struct games_solution){0};
    return GAMES_OK;
}
