#include "games/countdown.h"

#include "core/tv_tiles.h"

static enum games_status take_tile(const struct games_puzzle *puzzle, int64_t number,
                                   unsigned *used)
{
    enum games_status status = GAMES_NO_SUCH_TILE;
    for (int i = 0; i < puzzle->tile_count; i++) {
        if (puzzle->tiles[i] != number)
            continue;
        if ((*used >> i & 1) == 0) {
            *used |= 1U << i;
            return GAMES_OK;
        }
        status = GAMES_TILE_USED_UP;
    }
    return status;
}

static enum games_status take_tiles(const struct games_puzzle *puzzle,
                                    const struct games_rpn *answer, struct games_verdict *verdict)
{
    int taken = 0;
    for (size_t i = 0; i < answer->count; i++) {
        struct games_token token = answer->tokens[i];
        if (token.symbol)
            continue;
        enum games_status status = take_tile(puzzle, token.number, &verdict->used);
        if (status != GAMES_OK) {
            verdict->fault = token;
            return status;
        }
        taken++;
    }
    return taken < puzzle->least_tiles ? GAMES_TOO_FEW_TILES : GAMES_OK;
}

/* Watches an evaluation for the first step that the television rules forbid. */
struct step_watch {
    struct games_verdict *verdict;
    enum games_status status;
    struct games_step operands;
};

static void watch_step(void *context, struct games_token token, const struct games_fraction *stack,
                       size_t depth)
{
    struct step_watch *watch = context;
    struct games_fraction top = stack[depth - 1];
    if (watch->status == GAMES_OK && token.symbol && (top.numerator <= 0 || top.denominator != 1)) {
        watch->status = top.numerator <= 0 ? GAMES_STEP_NOT_POSITIVE : GAMES_STEP_NOT_WHOLE;
        watch->verdict->fault = token;
        watch->verdict->step =
            (struct games_step){watch->operands.left, watch->operands.right, top, token.symbol};
    }
    if (depth >= 2)
        watch->operands = (struct games_step){.left = stack[depth - 2], .right = top};
}

enum games_status games_referee(const struct games_puzzle *puzzle, const struct games_rpn *answer,
                                struct games_verdict *verdict)
{
    *verdict = (struct games_verdict){.value = {0, 1}};
    enum games_status status = take_tiles(puzzle, answer, verdict);
    if (status != GAMES_OK)
        return status;

    struct step_watch watch = {.verdict = verdict};
    struct games_rpn_observer observer = {.context = &watch, .evaluated = watch_step};
    struct games_token fault = {0};
    status =
        games_rpn_evaluate(answer, &verdict->value, &fault, puzzle->fractions ? NULL : &observer);
    if (watch.status != GAMES_OK)
        return watch.status;
    verdict->fault = fault;
    return status;
}

/* Draws `count` different tiles from the `choices` that start at `first`. */
static void draw_tiles(struct games_random *random, int first, int choices, int count,
                       struct games_puzzle *puzzle)
{
    int64_t bag[TV_SMALL_TILES] = {0};
    for (int i = 0; i < choices; i++)
        bag[i] = tv_tile(first + i);
    for (; count > 0 && choices > 0 && puzzle->tile_count < GAMES_TV_TILES; count--) {
        int64_t pick = games_random_between(random, 0, --choices);
        puzzle->tiles[puzzle->tile_count++] = bag[pick];
        bag[pick] = bag[choices];
    }
}

struct games_puzzle games_tv_deal(struct games_random *random, int large)
{
    struct games_puzzle puzzle = {.least_tiles = 1};
    draw_tiles(random, TV_SMALL_TILES, GAMES_TV_LARGE_TILES, large, &puzzle);
    draw_tiles(random, 0, TV_SMALL_TILES, GAMES_TV_TILES, &puzzle);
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
