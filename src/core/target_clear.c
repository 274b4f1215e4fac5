#include "games/target_clear.h"

#include <stdlib.h>
#include <string.h>

#include "core/tv_tiles.h"

enum { EMPTY_AT_START = 5, POINTS_PER_HIT = 2, COST_OF_TURN = 1 };

struct games_target_clear {
    struct games_target_clear_rules rules;
    struct games_target_clear_board board;
    struct games_random random;
};

static const struct games_target_clear_board training_board = {
    .track = {0, 0, 0, 0, 0, 23, 9, 140, 82, 121, 34, 45, 68, 75, 34, 23, 119, 43, 23, 119},
    .hand = {2, 3, 2, 8, 512}};

static int64_t draw_target(struct games_target_clear *game)
{
    return games_random_between(&game->random, 1, game->rules.max_target);
}

static int64_t draw_number(struct games_target_clear *game)
{
    if (games_random_between(&game->random, 1, 100) <= game->rules.large_percent)
        return tv_tile(games_random_between(&game->random, TV_SMALL_TILES, TV_ALL_TILES - 1));
    return games_random_between(&game->random, 1, game->rules.max_number);
}

struct games_target_clear *games_target_clear_new(const struct games_target_clear_rules *rules,
                                                  uint64_t seed)
{
    struct games_target_clear *game = malloc(sizeof *game);
    if (!game)
        return NULL;
    *game = (struct games_target_clear){.rules = *rules, .random = games_random_seeded(seed)};
    if (rules->training) {
        game->board = training_board;
        return game;
    }
    for (int slot = EMPTY_AT_START; slot < GAMES_TRACK_SLOTS; slot++)
        game->board.track[slot] = draw_target(game);
    for (int i = 0; i < GAMES_HAND_SIZE; i++)
        game->board.hand[i] = draw_number(game);
    return game;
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

static int clear_targets(struct games_target_clear_board *board, struct games_fraction value)
{
    int hits = 0;
    for (int slot = 0; slot < GAMES_TRACK_SLOTS; slot++) {
        if (board->track[slot] != 0 && value.denominator == 1 &&
            value.numerator == board->track[slot]) {
            board->track[slot] = 0;
            hits++;
        }
    }
    return hits;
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
    int hits = answer ? clear_targets(board, answer->value) : 0;
    if (hits > 0 && !game->rules.training)
        replace_numbers(game, answer->used);
    board->score += POINTS_PER_HIT * hits - COST_OF_TURN;
    board->over = board->track[0] != 0;
    if (!board->over)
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
