/*
 * The highlow command: finding a number from answers of "higher" and "lower". The person guesses,
 * or answers, or with --secret watches the computer do both. A guess and its answer are each a
 * move, whoever makes them, so one set of functions serves all three.
 */
#include <inttypes.h>

#include "cli/values.h"
#include "commands/highlow/highlow.h"

enum { MODE_ANSWER, MODE_GUESS };
enum { MIN, MAX, STRATEGY, LIES, SECRET };

static const char *const strategy_names[] = {
    [GAMES_HIGHLOW_BINARY] = "binary",
    [GAMES_HIGHLOW_LINEAR] = "linear",
    [GAMES_HIGHLOW_RANDOM] = "random",
    NULL,
};

static const struct option options[] = {
    [MIN] = {"min", OPTION_INTEGER, "N", "the least that the number may be", .default_text = "1",
             ANY_INTEGER, .traits = SETS_RULES},
    [MAX] = {"max", OPTION_INTEGER, "N", "the most that it may be", .default_text = "100",
             ANY_INTEGER, .traits = SETS_RULES},
    [STRATEGY] = {"strategy", OPTION_CHOICE, .choices = strategy_names,
                  .help =
                      "how the computer guesses: by halving, by counting up, or anywhere possible",
                  .default_text = "binary", .modes = IN_MODE(MODE_ANSWER), .traits = SETS_RULES},
    [LIES] = {"lies", OPTION_INTEGER, "N",
              "with 1, one answer of higher or lower may be false, as in Ulam's game",
              .default_text = "0", .most = 1, .traits = SETS_RULES},
    [SECRET] = {"secret", OPTION_INTEGER, "N",
                "the number; without 'guess', the game then plays itself", ANY_INTEGER,
                .traits = SETS_NO_RECORD,
                .wordings = {{IN_MODE(MODE_GUESS),
                              .help = "choose the number, for someone else to find"}}},
    {0},
};

/* Where answers belong, one number was probably meant as the secret, and two as the range. */
static void advise_on_numbers(const struct arguments *arguments, struct text *advice)
{
    const struct setting *settings = arguments->options;
    int count = arguments->operand_count;
    bool has_range = settings[MIN].given || settings[MAX].given;
    if (settings[SECRET].given || count > (has_range ? 1 : 2))
        return;
    int64_t first = 0;
    int64_t last = 0;
    if (games_integer_parse(arguments->operands[0], &first) != GAMES_OK ||
        games_integer_parse(arguments->operands[count - 1], &last) != GAMES_OK || first > last)
        return;

    text_printf(advice, "to %s, run '",
                count == 1 ? "watch the computer find it" : "set the range");
    add_command_and_options(advice, arguments);
    if (count == 1)
        text_printf(advice, " --secret %" PRId64, first);
    if (count == 2 || (!settings[MIN].given && first < settings[MIN].number))
        text_printf(advice, " --min %" PRId64, first);
    if (count == 2 || (!settings[MAX].given && last > settings[MAX].number))
        text_printf(advice, " --max %" PRId64, last);
    text_put(advice, "'");
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct highlow *game = state;
    const struct setting *settings = arguments->options;
    game->moves = arguments->mode->game->moves;
    game->person_guesses = arguments->mode == &arguments->command->modes[MODE_GUESS];
    game->person_answers = !game->person_guesses && !settings[SECRET].given;
    struct games_highlow_rules rules = {
        .min = settings[MIN].number,
        .max = settings[MAX].number,
        .lies = (int)settings[LIES].number,
        .strategy = (enum games_highlow_strategy)settings[STRATEGY].number,
        .secret = settings[SECRET].number,
    };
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
    struct highlow *game = state;
    games_highlow_game_free(game->core);
}

static const char *own_rules(const void *state, struct text *rules)
{
    const struct highlow *game = state;
    if (game->board->rules.lies == 0)
        return NULL;
    text_printf(rules,
                "%s This is Ulam's game, in which one answer of higher or lower may be false. A "
                "yes is always true, and the right number is never denied.",
                highlow_opening(game).text);
    return game->moves;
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
    enum { SELF_PLAY_PAUSE = 500 };
    const struct highlow *game = state;
    if (game->board->over)
        return (struct turn){.kind = TURN_OVER, .may_undo = !game->board->found};
    if (!game->board->awaits_answer)
        return (struct turn){.kind = game->person_guesses ? TURN_PERSON : TURN_COMPUTER};
    if (game->person_answers)
        return (struct turn){.kind = TURN_PERSON};
    return (struct turn){.kind = TURN_COMPUTER,
                         .milliseconds = game->person_guesses ? 0 : SELF_PLAY_PAUSE};
}

static void choose(void *state, struct text *move)
{
    struct highlow *game = state;
    if (game->board->awaits_answer)
        text_put(move, highlow_answers[games_highlow_game_choose_answer(game->core)].word);
    else
        text_put(move, as_integer(games_highlow_game_choose_guess(game->core)).text);
}

static const char *reason_for_guess(const struct games_highlow_rules *rules)
{
    if (rules->strategy == GAMES_HIGHLOW_LINEAR)
        return "the least";
    if (rules->strategy == GAMES_HIGHLOW_RANDOM)
        return "any of them";
    return rules->lies > 0 ? "the one that best balances both answers" : "the middle";
}

static void ask_about_guess(const void *state, struct report *report)
{
    const struct highlow *game = state;
    const struct games_highlow_board *board = game->board;
    if (report->explain)
        explain(report, "Still possible: %s. I try %s.", highlow_candidates(board).text,
                reason_for_guess(&board->rules));
    say(report, "Is your number %" PRId64 "?", board->guess);
    event_open(report, "guess");
    field_integer(report, "guess", board->guess);
    event_close(report);
}

static void report_answer(const struct highlow *game, const char *answer, struct report *report)
{
    const struct games_highlow_board *board = game->board;
    if (board->found)
        say(report, "Yes.");
    else
        say(report, "%s than %" PRId64 ".", capitalised(answer).text, board->guess);
    if (report->explain && game->person_guesses && !board->found)
        explain(report, "Still possible: %s.", highlow_candidates(board).text);
    event_open(report, "answer");
    field_integer(report, "guess", board->guess);
    field_text(report, "answer", answer);
    event_close(report);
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

    if (game->board->awaits_answer) {
        enum games_highlow_answer answer = GAMES_HIGHLOW_YES;
        if (!highlow_read_answer(game->board, text, &answer, fault))
            return false;
        games_highlow_game_answer(game->core, answer);
        if (!game->person_answers)
            report_answer(game, highlow_answers[answer].word, report);
        return true;
    }
    const struct games_highlow_rules *rules = &game->board->rules;
    int64_t guess = 0;
    if (!read_integer(text, "a guess", rules->min, rules->max, &guess, fault))
        return false;
    games_highlow_game_guess(game->core, guess);
    if (!game->person_guesses)
        ask_about_guess(game, report);
    return true;
}

static void hint(void *state, struct report *report, struct text *advice)
{
    const struct highlow *game = state;
    const struct games_highlow_board *board = game->board;
    if (!game->person_guesses) {
        field_text(report, "move", NULL);
        text_printf(advice, "your answers leave %s. Say higher if your number is above %s.",
                    highlow_candidates(board).text, grouped(board->guess).text);
        return;
    }
    int64_t best = games_highlow_guess(board->search, GAMES_HIGHLOW_BINARY, NULL);
    field_text(report, "move", as_integer(best).text);
    text_printf(advice, "try %s. Still possible: %s.", grouped(best).text,
                highlow_candidates(board).text);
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
    if (outcome->scored)
        for (int ago = board->recent_count - 1; ago >= 0; ago--)
            say(report, "%s", highlow_review(board, board->recent[ago]).text);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

#define EITHER_ROLE                                                                                \
    .state_size = sizeof(struct highlow), .create = create, .destroy = destroy, .start = start,    \
    .turn = turn, .choose = choose, .move = take_move, .hint = hint, .finish = finish,             \
    .draw = highlow_draw, .own_rules = own_rules

static const struct game answering_game = {
    EITHER_ROLE,
    .title = "Higher or lower, with me guessing",
    .moves = "Answer higher, lower or yes; h, l and y will do. To take an answer back, say undo.",
    .advise_on_operands = advise_on_numbers,
    .recap = ask_about_guess,
};

static const struct game guessing_game = {
    EITHER_ROLE,
    .title = "Higher or lower",
    .moves = "Type a number.",
    .unit = {"guess", "guesses"},
    .fewer_is_better = true,
};

static const struct mode modes[] = {
    [MODE_ANSWER] =
        {.operands = "[ANSWER...]",
         .rules =
             "Think of a number, and the computer will find it. Answer each guess with higher if "
             "your number is higher, lower if it is lower, or yes. By halving what is left, the "
             "computer needs at most 7 guesses for 1 to 100, or 10 if you may lie.",
         .game = &answering_game},
    [MODE_GUESS] = {"guess", "[NUMBER...]",
                    "The computer thinks of a number. Guess it, and you are told whether it is "
                    "higher or lower. Find it in as few guesses as you can.",
                    .summary = "Find the computer's number", .game = &guessing_game},
    {0},
};

static const struct example examples[] = {
    {"", "Think of a number from 1 to 100, and be found out."},
    {"--max 1000 --lies 1", "Be found out in 14 guesses, though you lie once."},
    {"--secret 42 --explain", "Watch a binary search at work."},
    {"guess", "Find the computer's number."},
    {"guess --max 1000 --lies 1", "Find it though one answer may be false."},
    {0},
};

static const struct menu_entry menu[] = {
    {"Higher or lower",
     "Find a number, or hide one",
     MENU_GAMES,
     "",
     {{"Who guesses", {{"You", "guess"}, {"The computer", ""}}},
      {"Numbers",
       {{"1 to 100", ""}, {"1 to 1,000", "--max 1000"}, {"1 to 1,000,000", "--max 1000000"}}},
      {"Lies", {{"None", ""}, {"One is allowed", "--lies 1"}}}}},
    {0},
};

const struct command highlow_command = {"highlow", "Find a number from answers of higher or lower",
                                        modes,     options,
                                        examples,  .menu = menu};
