#include "commands/numbers_countdown/rounds.h"

#include <inttypes.h>

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct report *report)
{
    const struct setting *settings = arguments->options;
    bool television = arguments->mode->game == &television_game;
    (void)report;
    *(struct rounds *)state =
        (struct rounds){.television = television,
                        .solvable_only = !television || settings[SOLVABLE].given,
                        .large = (int)settings[LARGE].number,
                        .clock = television ? settings[CLOCK].number : 0,
                        .round_count = settings[ROUNDS].number,
                        .notation = {.postfix = settings[RPN].given, .cards = !television},
                        .random = games_random_seeded(seed),
                        .solver = require(games_solver_new())};
    return true;
}

static void destroy(void *state)
{
    games_solver_free(((struct rounds *)state)->solver);
}

static void start(const void *state, struct report *report)
{
    field_integer(report, "rounds", ((const struct rounds *)state)->round_count);
}

static struct turn turn(const void *state)
{
    const struct rounds *game = state;
    if (game->answering)
        return (struct turn){.kind = TURN_PLAYER, .milliseconds = game->clock};
    if (game->round == game->round_count)
        return (struct turn){.kind = TURN_OVER};
    return (struct turn){.kind = game->round == 0 ? TURN_COMPUTER : TURN_BREAK};
}

static void deal(struct rounds *game, struct report *report)
{
    struct games_puzzle *puzzle = &game->puzzle;
    do {
        *puzzle = game->television ? games_tv_deal(&game->random, game->large)
                                   : games_24_deal(&game->random);
        enum games_status status = games_solve(game->solver, puzzle, &game->best);
        if (status != GAMES_OK)
            die(games_status_text(status), NULL);
    } while (game->solvable_only && game->best.distance > 0);
    game->round++;
    game->answering = true;
    game->hinted = false;

    say_styled(report, STYLE_BOLD, "Round %" PRId64 ": make %" PRId64 " from %s", game->round,
               puzzle->target, numbers_text(puzzle->tiles, puzzle->tile_count).text);
    event_open(report, "deal");
    field_integer(report, "round", game->round);
    field_numbers(report, "tiles", puzzle->tiles, puzzle->tile_count);
    field_integer(report, "target", puzzle->target);
    event_close(report);
}

struct phrase rounds_best_answer(const struct rounds *game)
{
    return phrase_printf("%s: %" PRId64 " = %s",
                         game->best.distance > 0 ? "The nearest possible" : "A best answer",
                         game->best.value, in_notation(game->best.expression, game->notation).text);
}

static void score_answer(struct rounds *game, struct games_fraction value)
{
    int64_t distance = distance_from(value, game->puzzle.target);
    game->last_points = game->television || distance == 0 ? games_tv_points(distance) : 0;
    game->last_result =
        phrase_printf("%s is %s: %d points.", as_fraction(value).text,
                      game->television || distance == 0 ? distance_text(distance).text : "not 24",
                      game->last_points);
    game->score += game->last_points;
}

/* Ends the round with a value, or with NULL and the reason that there is none. */
static void end_round(struct rounds *game, const struct games_fraction *value,
                      const char *otherwise, struct report *report)
{
    game->answering = false;
    game->last_points = 0;
    event_open(report, "result");
    if (value) {
        score_answer(game, *value);
        field_value(report, "value", *value);
    } else {
        game->last_result = phrase_printf("%s: 0 points.", otherwise);
        field_text(report, "value", NULL);
    }
    field_integer(report, "points", game->last_points);
    field_integer(report, "score", game->score);
    field_integer(report, "best_value", game->best.value);
    field_text(report, "best_expression", game->best.expression);
    event_close(report);
    say_styled(report, game->last_points > 0 ? STYLE_GOOD : STYLE_BAD, "%s",
               game->last_result.text);
    say(report, "%s\n", rounds_best_answer(game).text);
}

static bool move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct rounds *game = state;
    struct judgement judgement;
    bool passed = is_one_of(text, "pass");
    if (!passed && !judge_text(text, game->notation, &game->puzzle, &judgement, report, fault))
        return false;
    end_round(game, passed ? NULL : &judgement.verdict.value, "Passed", report);
    return true;
}

static void advance(void *state, struct report *report)
{
    struct rounds *game = state;
    if (game->answering)
        end_round(game, NULL, "Time is up", report);
    else
        deal(game, report);
}

static struct phrase hint(void *state, struct report *report)
{
    struct rounds *game = state;
    const struct games_solution *best = &game->best;
    struct phrase expression = in_notation(best->expression, game->notation);
    bool in_full = game->hinted;
    game->hinted = true;
    field_integer(report, "target", best->value);
    field_text(report, "expression", in_full ? expression.text : NULL);
    if (in_full)
        return phrase_printf("%" PRId64 " = %s", best->value, expression.text);
    return phrase_printf("%" PRId64 " is within reach, starting with %s. Ask again for the rest.",
                         best->value,
                         best->step_count > 0 ? step_text(best->steps[0]).text : "a single tile");
}

static struct outcome finish(const void *state, struct report *report)
{
    const struct rounds *game = state;
    int64_t played = game->round - game->answering;
    field_integer(report, "score", game->score);
    field_integer(report, "rounds", played);
    field_bool(report, "game_over", played == game->round_count);
    if (game->answering)
        say(report, "%s", rounds_best_answer(game).text);
    struct phrase summary = phrase_printf("%s in %s.", counted(game->score, "point", "points").text,
                                          counted(played, "round", "rounds").text);
    say_styled(report, STYLE_BOLD, "%s", summary.text);
    return (struct outcome){summary, true, game->score};
}

#define IN_ROUNDS                                                                                  \
    .unit = "point|points", .state_size = sizeof(struct rounds), .create = create,                 \
    .destroy = destroy, .start = start, .turn = turn, .move = move, .advance = advance,            \
    .hint = hint, .finish = finish, .draw = rounds_draw

const struct game television_game = {
    .title = "The numbers round",
    .moves = "Get as near to the target as you can with the tiles and + - * /, or pass.",
    IN_ROUNDS,
};

const struct game twenty_four_game = {
    .title = "The 24 game",
    .moves = "Make 24 from all four cards with + - * /, or pass.",
    IN_ROUNDS,
};
