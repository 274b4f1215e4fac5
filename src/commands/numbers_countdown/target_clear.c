#include "commands/numbers_countdown/target_clear.h"

#include <inttypes.h>

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct report *report)
{
    static const struct games_target_clear_rules levels[] = {
        {.max_number = 10, .max_target = 50},
        {.max_number = 10, .max_target = 200, .large_percent = 20},
        {.max_number = 10, .max_target = 999, .large_percent = 30}};
    struct target_clear *game = state;
    const struct setting *settings = arguments->options;
    (void)report;
    if (settings[MAX_NUMBER].given && settings[MAX_TARGET].given)
        note_idle(arguments, "level", "with both --max-number and --max-target");

    struct games_target_clear_rules rules = levels[settings[LEVEL].number];
    rules.training = settings[TRAINING].given;
    if (settings[MAX_TARGET].given)
        rules.max_target = settings[MAX_TARGET].number;
    if (settings[MAX_NUMBER].given) {
        rules.max_number = settings[MAX_NUMBER].number;
        rules.large_percent = 0;
    }
    game->strict = settings[STRICT].given;
    game->notation =
        (struct games_notation){.postfix = settings[RPN].given, .strict = game->strict};
    game->largest_target = rules.training ? 140 : rules.max_target;
    game->core = require(games_target_clear_new(&rules, seed));
    game->solver = require(games_solver_new());
    return true;
}

static void destroy(void *state)
{
    struct target_clear *game = state;
    games_target_clear_free(game->core);
    games_solver_free(game->solver);
}

static void show_board(const void *state, struct report *report)
{
    const struct games_target_clear_board *board =
        games_target_clear_view(((const struct target_clear *)state)->core);
    field_numbers(report, "targets", board->track, GAMES_TRACK_SLOTS);
    field_numbers(report, "hand", board->hand, GAMES_HAND_SIZE);
    field_integer(report, "score", board->score);
    if (board->over || report->json)
        return;

    struct text track = {0};
    for (int slot = 0; slot < GAMES_TRACK_SLOTS; slot++)
        text_printf(&track, " %s", board->track[slot] ? as_integer(board->track[slot]).text : "_");
    say(report, "Track:%s\nHand:  %s\nScore: %" PRId64, track.bytes,
        numbers_text(board->hand, GAMES_HAND_SIZE).text, board->score);
    text_free(&track);
}

static struct turn turn(const void *state)
{
    const struct target_clear *game = state;
    return (struct turn){.kind =
                             games_target_clear_view(game->core)->over ? TURN_OVER : TURN_PLAYER,
                         .penalty = game->strict ? "pass" : NULL};
}

static struct phrase describe_turn(const struct games_verdict *answer, int hits)
{
    if (!answer)
        return phrase_printf("No answer: -1 point.");
    if (hits == 0)
        return phrase_printf("%s is not on the track: -1 point.", as_fraction(answer->value).text);
    return phrase_printf("%s clears %s: +%s.", as_fraction(answer->value).text,
                         counted(hits, "target", "targets").text,
                         counted(2 * hits - 1, "point", "points").text);
}

static bool move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct target_clear *game = state;
    struct games_puzzle puzzle = games_target_clear_puzzle(game->core);
    struct judgement judgement;
    bool passed = is_one_of(text, "pass|"); /* only the strict rules let a blank line get here */
    if (!passed && !judge_text(text, game->notation, &puzzle, &judgement, report, fault))
        return false;

    const struct games_verdict *answer = passed ? NULL : &judgement.verdict;
    game->last_hits = games_target_clear_play(game->core, answer);
    game->last_turn = describe_turn(answer, game->last_hits);
    game->turns++;
    game->hinted = false;

    say_styled(report, game->last_hits > 0 ? STYLE_GOOD : STYLE_BAD, "%s", game->last_turn.text);
    say(report, "%s", "");
    event_open(report, "turn");
    field_integer(report, "turn", game->turns);
    if (answer)
        field_value(report, "value", answer->value);
    else
        field_text(report, "value", NULL);
    field_integer(report, "hits", game->last_hits);
    show_board(game, report);
    event_close(report);
    return true;
}

static struct phrase hint(void *state, struct report *report)
{
    struct target_clear *game = state;
    struct games_solution solution = {0};
    enum games_status status = games_target_clear_hint(game->core, game->solver, &solution);
    if (status == GAMES_NO_MEMORY)
        require(NULL);
    bool found = status == GAMES_OK && solution.value > 0;
    bool in_full = found && game->hinted;
    struct phrase expression = in_notation(solution.expression, game->notation);
    game->hinted = true;
    field_optional(report, "target", found, solution.value);
    field_text(report, "expression", in_full ? expression.text : NULL);

    if (in_full)
        return phrase_printf("%" PRId64 " = %s", solution.value, expression.text);
    if (found)
        return phrase_printf("%" PRId64 " is within reach. Ask again to see how.", solution.value);
    return phrase_printf("%s", status == GAMES_OK
                                   ? "no target is within reach of this hand, so pass."
                                   : "these numbers are too large to search without overflow.");
}

static struct outcome finish(const void *state, struct report *report)
{
    const struct target_clear *game = state;
    const struct games_target_clear_board *board = games_target_clear_view(game->core);
    field_integer(report, "score", board->score);
    field_bool(report, "game_over", board->over);
    struct phrase summary = phrase_printf(
        "%s after %s with %s.", board->over ? "Game over" : "Stopped",
        counted(game->turns, "turn", "turns").text, counted(board->score, "point", "points").text);
    if (board->over)
        say(report, "%" PRId64 " reached the end of the track.", board->track[0]);
    say_styled(report, STYLE_BOLD, "%s", summary.text);
    return (struct outcome){summary, true, board->score};
}

const struct game target_clear_game = {
    .title = "Target Clear",
    .moves = "Make a target from two or more numbers in your hand with + - * /, or pass.",
    .unit = "point|points",
    .state_size = sizeof(struct target_clear),
    .create = create,
    .destroy = destroy,
    .start = show_board,
    .turn = turn,
    .move = move,
    .hint = hint,
    .finish = finish,
    .draw = target_clear_draw,
};
