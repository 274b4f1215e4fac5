/* Higher or lower in the turn loop: a guess and its answer are each a move, by either side. */
#include "commands/highlow/highlow.h"

#include <inttypes.h>

#include "cli/values.h"

enum { SELF_PLAY_PAUSE = 500 };

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct highlow *game = state;
    const struct setting *settings = arguments->options;
    game->person_guesses = arguments->mode->game == &highlow_guessing_game;
    struct games_highlow_rules rules = {.min = settings[MIN].number,
                                        .max = settings[MAX].number,
                                        .lies = (int)settings[LIES].number,
                                        .strategy =
                                            (enum games_highlow_strategy)settings[STRATEGY].number,
                                        .secret = settings[SECRET].number};
    if (settings[SECRET].given)
        rules.host = GAMES_HIGHLOW_SECRET_GIVEN;
    else if (game->person_guesses)
        rules.host = GAMES_HIGHLOW_SECRET_DRAWN;

    if (rules.min > rules.max)
        return fault_set(fault, "--min (%s) must not be more than --max (%s)",
                         grouped(rules.min).text, grouped(rules.max).text);
    if (settings[SECRET].given && (rules.secret < rules.min || rules.secret > rules.max))
        return fault_set(fault,
                         "--secret must be from %s to %s, or --min and --max must make room for it",
                         grouped(rules.min).text, grouped(rules.max).text);
    game->core = check_allocation(games_highlow_game_new(&rules, seed));
    game->board = games_highlow_game_view(game->core);
    if (game->person_guesses)
        game->par = games_highlow_par(rules.min, rules.max, rules.lies);
    return true;
}

static void destroy(void *state)
{
    games_highlow_game_free(((struct highlow *)state)->core);
}

static const char *own_rules(const void *state, struct text *rules)
{
    const struct highlow *game = state;
    if (game->board->rules.lies == 0)
        return NULL;
    text_printf(rules,
                "%s This is Ulam's game, in which one answer of higher or lower may be false. A "
                "yes is always true, "
                "and the right number is never denied.",
                highlow_opening(game).text);
    return (game->person_guesses ? &highlow_guessing_game : &highlow_answering_game)->moves;
}

static void start(const void *state, struct report *report)
{
    const struct highlow *game = state;
    field_integer(report, "min", game->board->rules.min);
    field_integer(report, "max", game->board->rules.max);
    field_integer(report, "lies", game->board->rules.lies);
    if (report->interactive)
        say(report, "%s", highlow_opening(game).text);
}

static struct turn turn(const void *state)
{
    const struct highlow *game = state;
    const struct games_highlow_board *board = game->board;
    if (board->over)
        return (struct turn){.kind = TURN_OVER, .may_undo = !board->found};
    if (!board->awaits_answer)
        return (struct turn){.kind = game->person_guesses ? TURN_PERSON : TURN_COMPUTER};
    if (board->rules.host == GAMES_HIGHLOW_PERSON_ANSWERS)
        return (struct turn){.kind = TURN_PERSON};
    return (struct turn){.kind = TURN_COMPUTER,
                         .milliseconds = game->person_guesses ? 0 : SELF_PLAY_PAUSE};
}

static void choose(void *state, struct text *move)
{
    struct highlow *game = state;
    if (game->board->awaits_answer)
        text_put(move, highlow_answer_word(games_highlow_game_choose_answer(game->core)));
    else
        text_put(move, as_integer(games_highlow_game_choose_guess(game->core)).text);
}

static void explain_field(const struct games_highlow_board *board, const char *sequel,
                          struct report *report)
{
    if (!report->explain)
        return;
    struct text field = {0};
    highlow_add_field(board, &field);
    explain(report, "Still possible: %s.%s", field.bytes, sequel);
    text_free(&field);
}

static void ask_about_guess(const void *state, struct report *report)
{
    static const char *const reasons[] = {" I try the middle.", " I try the least.",
                                          " I try any of them."};
    const struct games_highlow_board *board = ((const struct highlow *)state)->board;
    bool balancing = board->rules.lies && board->rules.strategy == GAMES_HIGHLOW_BINARY;
    explain_field(board,
                  balancing ? " I try the one that best balances both answers."
                            : reasons[board->rules.strategy],
                  report);
    say(report, "Is your number %" PRId64 "?", board->guess);
    event_open(report, "guess");
    field_integer(report, "guess", board->guess);
    event_close(report);
}

static void report_answer(const struct highlow *game, enum games_highlow_answer answer,
                          struct report *report)
{
    const struct games_highlow_board *board = game->board;
    if (board->found)
        say(report, "Yes.");
    else
        say(report, "%s than %" PRId64 ".", capitalised(highlow_answer_word(answer)).text,
            board->guess);
    if (game->person_guesses && !board->found)
        explain_field(board, "", report);
    event_open(report, "answer");
    field_integer(report, "guess", board->guess);
    field_text(report, "answer", highlow_answer_word(answer));
    event_close(report);
}

static bool take_answer(struct highlow *game, const char *text, struct report *report,
                        struct fault *fault)
{
    enum games_highlow_answer answer = GAMES_HIGHLOW_YES;
    if (!highlow_read_answer(game->board, text, &answer, fault))
        return false;
    games_highlow_game_answer(game->core, answer);
    if (game->board->rules.host != GAMES_HIGHLOW_PERSON_ANSWERS)
        report_answer(game, answer, report);
    return true;
}

static bool undo(struct highlow *game, struct report *report, struct fault *fault)
{
    if (games_highlow_game_undo(game->core)) {
        ask_about_guess(game, report);
        return true;
    }
    if (game->board->guesses == 1)
        return fault_set(fault, "there is nothing to undo yet");
    return fault_set(fault, "that answer is too far back to undo; the limit is %s answers",
                     grouped(GAMES_HIGHLOW_MOST_UNDONE).text);
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct highlow *game = state;
    if (turn(game).kind != TURN_COMPUTER && !game->person_guesses && is_one_of(text, "undo|u"))
        return undo(game, report, fault);
    if (game->board->over)
        return fault_set(fault, "the game is over");
    if (game->board->awaits_answer)
        return take_answer(game, text, report, fault);
    int64_t guess = 0;
    if (!read_integer(text, "a guess", game->board->rules.min, game->board->rules.max, &guess,
                      fault))
        return false;
    games_highlow_game_guess(game->core, guess);
    if (!game->person_guesses)
        ask_about_guess(game, report);
    return true;
}

static void hint(void *state, struct report *report, struct text *advice)
{
    const struct highlow *game = state;
    if (!game->person_guesses) {
        field_text(report, "move", NULL);
        text_put(advice, "your answers leave ");
        highlow_add_field(game->board, advice);
        text_printf(advice, ". Say higher if your number is above %s.",
                    grouped(game->board->guess).text);
        return;
    }
    int64_t best = games_highlow_guess(game->board->search, GAMES_HIGHLOW_BINARY, NULL);
    field_text(report, "move", as_integer(best).text);
    text_printf(advice, "try %s. Still possible: ", grouped(best).text);
    highlow_add_field(game->board, advice);
    text_put(advice, ".");
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct highlow *game = state;
    const struct games_highlow_board *board = game->board;
    *outcome =
        (struct outcome){.scored = game->person_guesses && board->found, .score = board->guesses};
    highlow_add_ending(game, &outcome->summary);
    field_optional(report, "number", board->found, board->guess);
    field_integer(report, "guesses", board->guesses);
    field_optional(report, "lie", board->lie.turn > 0, (int64_t)board->lie.turn);
    field_text(report, "text", outcome->summary.bytes);
    if (game->person_guesses)
        field_integer(report, "par", game->par);
    for (int ago = board->recent_count - 1; outcome->scored && ago >= 0; ago--)
        say(report, "%s", highlow_review(board, ago).text);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

#define EITHER_ROLE                                                                                \
    .state_size = sizeof(struct highlow), .create = create, .destroy = destroy, .start = start,    \
    .turn = turn, .choose = choose, .move = take_move, .hint = hint, .finish = finish,             \
    .draw = highlow_draw, .own_rules = own_rules

const struct game highlow_answering_game = {
    EITHER_ROLE,
    .title = "Higher or lower, with me guessing",
    .moves = "Answer higher, lower or yes; h, l and y will do. To take an answer back, say undo.",
    .advise_on_slip = highlow_advise_on_slip,
    .recap = ask_about_guess,
};

const struct game highlow_guessing_game = {
    EITHER_ROLE,
    .title = "Higher or lower",
    .moves = "Type a number.",
    .unit = {"guess", "guesses"},
    .fewer_is_better = true,
};
