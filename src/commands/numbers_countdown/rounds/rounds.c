/* The games of rounds in the turn loop: whose turn it is, and what each move does. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include "cli/dates.h"
#include "cli/values.h"

/* With --declare there is only time to say a number and to type its working, not to think again. */
enum { MILLISECONDS_TO_DECLARE = 10000, MILLISECONDS_TO_SHOW = 30000 };

static const char *own_rules(const void *state, struct text *rules)
{
    const struct rounds *game = state;
    if (is_for_child(game))
        return child_rules(game, rules);
    if (!game->declares_first)
        return NULL;
    text_put(rules, TELEVISION_RULES
             "\n\nWhen the clock ends, or sooner, you declare only your number. Then you "
             "show the working, which scores nothing unless it makes that number. If there is a "
             "clock, you have 10 more seconds to declare and 30 to show how.");
    return "Say declare and your number, as in declare 102, or pass. Then show the working.";
}

/* Tells a person at a prompt what is wanted next, where the deal alone does not. */
static void ask(const struct rounds *game, struct report *report)
{
    enum declaring declaring = declaring_now(game);
    int64_t declared = seat_in_turn(game)->declared;
    if (game->board->phase == GAMES_PHASE_DEALING && game->asks_large)
        say(report, "How many large tiles, from 0 to 4?");
    else if (declaring == MUST_DECLARE || (declaring == ASKED_TO_DECLARE && report->interactive))
        say(report, "%s Type declare and a number, or pass.",
            rounds_addressed(game, "what do you declare?").text);
    else if (is_in_round(game) && declared > 0)
        say(report, "%s %s.", rounds_addressed(game, "show how you make").text,
            grouped(declared).text);
}

static void start(const void *state, struct report *report)
{
    const struct rounds *game = state;
    field_integer(report, "rounds", game->board->rules.rounds);
    if (game->board->rules.kind == GAMES_ROUNDS_DAILY)
        field_text(report, "date", date_text(date_from_number(game->seed)).text);
    if (game->is_training) {
        field_integer(report, "rating", training_rating(game));
        say(report, "Your rating is %d.", training_rating(game));
    }
    if (game->board->round == 0)
        ask(game, report);
}

void rounds_recap(const void *state, struct report *report)
{
    const struct rounds *game = state;
    const struct games_working *working = &seat_in_turn(game)->working;
    if (game->board->phase != GAMES_PHASE_DEALING) {
        rounds_report_deal(game, report);
        if (working->step_count > 0)
            report_steps(working, 0, report);
    }
    ask(game, report);
}

static bool computer_answers(const struct rounds *game)
{
    return game->board->seat == 1 && !has_two_people(game);
}

/* In milliseconds, or 0 for no clock. */
static int64_t time_allowed(const struct rounds *game)
{
    const struct games_rounds_board *board = game->board;
    if (board->seat == 0 && board->seats[0].declared == 0 && !game->thinking_is_over)
        return game->clock;
    if (!game->declares_first || game->clock == 0)
        return 0;
    return declaring_now(game) == MUST_DECLARE ? MILLISECONDS_TO_DECLARE : MILLISECONDS_TO_SHOW;
}

static struct turn turn(const void *state)
{
    const struct rounds *game = state;
    const struct games_rounds_board *board = game->board;
    if (is_over(game))
        return (struct turn){.kind = TURN_OVER};
    if (game->open_lesson != GAMES_NO_TECHNIQUE)
        return (struct turn){.kind = TURN_BREAK, .same_clock = true};
    if (board->phase == GAMES_PHASE_DEALING && game->asks_large)
        return (struct turn){.kind = TURN_PERSON};
    if (board->phase == GAMES_PHASE_DEALING)
        return (struct turn){.kind = board->round == 0 ? TURN_COMPUTER : TURN_BREAK};
    if (computer_answers(game))
        return (struct turn){.kind = TURN_COMPUTER};
    return (struct turn){.kind = TURN_PERSON,
                         .milliseconds = time_allowed(game),
                         .same_clock = time_allowed(game) > 0 && game->clock_runs_on,
                         .same_line =
                             game->thinking_is_over && declaring_now(game) == MUST_DECLARE};
}

static void choose(void *state, struct text *move)
{
    const struct rounds *game = state;
    struct games_solution solution;
    if (game->open_lesson != GAMES_NO_TECHNIQUE) /* the empty move closes it */
        return;
    if (game->is_training)
        training_choose(game, move);
    else if (game->board->phase == GAMES_PHASE_DEALING)
        text_printf(move, "%d", large_wanted(&game->large, game->drill, game->board->round));
    else
        text_put(move, games_rounds_think(game->core, &solution) ? solution.expression : "pass");
}

static void start_turn(struct rounds *game, struct report *report)
{
    game->clock_runs_on = false;
    game->hinted = false;
    ask(game, report);
}

static void end_round(struct rounds *game, struct report *report)
{
    const struct games_rounds_board *board = game->board;
    game->past[board->round % ROUNDS_REMEMBERED] = (struct past_round){
        board->puzzle, {board->seats[0], board->seats[1]}, games_rounds_was_hinted(game->core)};
    game->exact_count += games_seat_is_exact(&board->seats[0]);
    if (game->training)
        games_training_review(game->training);
    rounds_report_result(game, report);
}

static void end_turn(struct rounds *game, struct report *report)
{
    if (!is_in_round(game))
        end_round(game, report);
    start_turn(game, report);
}

static bool deal_with_large(struct rounds *game, const char *text, struct fault *fault)
{
    int64_t large = 0;
    if (!read_integer(text, "the number of large tiles", 0, GAMES_TV_LARGE_TILES, &large, fault) ||
        !check_drill(game->core, game->drill, (int)large, fault))
        return false;
    if (games_rounds_deal(game->core, (int)large) != GAMES_OK)
        die_out_of_memory();
    if (game->asks_large)
        text_printf(&game->counts_chosen, "%s%d", game->board->round > 1 ? "," : "", (int)large);
    return true;
}

static bool deal_puzzle(struct rounds *game, const char *text, struct fault *fault)
{
    if (game->is_training)
        return is_in_round(game) ? training_retry(game, fault) : training_deal(game, text, fault);
    if (game->sheet.count == 0)
        return deal_with_large(game, text, fault);
    assert((uint64_t)game->board->round < game->sheet.count);
    if (games_rounds_set_puzzle(game->core, &game->sheet.puzzles[game->board->round]) != GAMES_OK)
        die_out_of_memory();
    return true;
}

static bool start_round(struct rounds *game, const char *text, struct report *report,
                        struct fault *fault)
{
    if (!deal_puzzle(game, text, fault))
        return false;
    game->thinking_is_over = false;
    game->timed_out = false;
    text_cut(&game->rival_expression, 0);
    rounds_report_deal(game, report);
    start_turn(game, report);
    return true;
}

static bool declare(struct rounds *game, const char *text, struct report *report,
                    struct fault *fault)
{
    int64_t value = 0;
    if (!is_move_word(text, "pass") && (games_integer_parse(text, &value) != GAMES_OK || value < 1))
        return fault_set(
            fault, "declare just your number, as in declare %s, or pass; the working comes after",
            as_integer(game->board->puzzle.target).text);
    if (game->declares_first) {
        event_open(report, "declare");
        field_integer(report, "seat", game->board->seat + 1);
        field_optional(report, "value", value > 0, value);
        event_close(report);
    }
    games_rounds_declare(game->core, value);
    end_turn(game, report);
    return true;
}

/* The computer writes infix whatever the notation, and --explain is not for its answers. */
static bool read_seats_move(const struct rounds *game, const char *text,
                            struct games_working *working, struct move *move, struct report *report,
                            struct fault *fault)
{
    struct report silent = {.silent = true};
    if (computer_answers(game))
        return read_move(text, (struct games_notation){0}, working, move, &silent, fault);
    return read_move(text, game->notation, working, move, report, fault);
}

static bool step_or_answer(struct rounds *game, const char *text, struct report *report,
                           struct fault *fault)
{
    const struct games_seat *seat = seat_in_turn(game);
    struct games_working working = seat->working;
    struct move move;
    if (!read_seats_move(game, text, &working, &move, report, fault))
        return false;
    if (move.kind == MOVE_ANSWER && game->board->seat == 1)
        text_set(&game->rival_expression, text);
    if (move.kind == MOVE_STEP)
        games_rounds_work(game->core, &working);
    else
        games_rounds_answer(game->core, &working, move.kind == MOVE_ANSWER ? &move.answer : NULL);

    game->clock_runs_on = true;
    game->hinted = false;
    if (seat->done) /* which a step can bring about too, by reaching the goal */
        end_turn(game, report);
    return true;
}

/* Only a starter is held to fewer signs. */
static bool has_allowed_signs(const struct rounds *game, const char *text)
{
    if (game->board->rules.level != GAMES_LEVEL_STARTER || computer_answers(game))
        return true;
    struct preview preview = preview_typing(text, game->notation, &seat_in_turn(game)->working);
    return games_level_allows(GAMES_LEVEL_STARTER, &preview.working);
}

static bool play_move(struct rounds *game, const char *text, struct report *report,
                      struct fault *fault)
{
    if (!is_in_round(game) || (game->is_training && is_one_of(text, "retry")))
        return start_round(game, text, report, fault);

    const char *number = after_word(text, "declare");
    if (number && declaring_now(game) != CANNOT_DECLARE)
        return declare(game, number, report, fault);
    if (declaring_now(game) == MUST_DECLARE)
        return declare(game, text, report, fault);

    if (!has_allowed_signs(game, text))
        return fault_set(fault, ONLY_ADD);
    return step_or_answer(game, text, report, fault);
}

static bool has_lessons(const struct rounds *game)
{
    return (game->is_training || game->drill != GAMES_NO_TECHNIQUE) &&
           game->board->phase == GAMES_PHASE_ANSWERING;
}

/* A mistyped or untimely word was refused as bad arithmetic, which is no help to the player. */
static void reword_refusal(const struct rounds *game, const char *text, struct fault *fault)
{
    static const char *const words[] = {"pass", "hint", "help", "quit", "undo", "done"};
    struct suggestion word = {.typed = text};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        suggest(&word, words[i]);
    if (has_lessons(game))
        suggest(&word, "lesson");
    if (game->is_training)
        suggest(&word, "retry");

    bool declares_out_of_turn =
        after_word(text, "declare") && declaring_now(game) == CANNOT_DECLARE;
    if (*word.best.text && !is_move_word(text, word.best.text))
        fault_set(fault, "%s is not a move%s", quoted(text).text, did_you_mean(&word, "", "").text);
    else if (declares_out_of_turn && seat_in_turn(game)->declared > 0)
        fault_set(fault, "you have declared already; now show the working");
    else if (declares_out_of_turn)
        fault_set(fault, "just give your working; to declare first, play with --declare");
    else if (is_for_child(game))
        child_reword_fault(game, fault);
}

bool rounds_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct rounds *game = state;
    if (game->is_training && !game->training)
        return training_begin(game, text, fault);
    if (game->open_lesson != GAMES_NO_TECHNIQUE) {
        game->open_lesson = GAMES_NO_TECHNIQUE;
        game->clock_runs_on = true;
        rounds_say_puzzle(game, report);
        return true;
    }
    const char *lesson = after_word(text, "lesson");
    if (lesson && has_lessons(game))
        return lesson_open(game, lesson, report, fault);
    if (play_move(game, text, report, fault))
        return true;
    reword_refusal(game, text, fault);
    return false;
}

/* The first clock only ends the thinking. When the next ends, what was typed is declared. */
static void time_up_before_declaring(struct rounds *game, const char *typed, struct report *report)
{
    struct fault fault;
    say(report, "Time is up.");
    if (!game->thinking_is_over && game->board->phase != GAMES_PHASE_DECLARING) {
        game->thinking_is_over = true;
        game->clock_runs_on = false;
        ask(game, report);
    } else if (!play_move(game, typed, report, &fault)) {
        declare(game, "pass", report, &fault);
    }
}

/* The nearest value made counts, and that includes whatever was being typed. */
void rounds_time_up(void *state, const char *typed, struct report *report)
{
    struct rounds *game = state;
    if (declaring_now(game) != CANNOT_DECLARE) {
        time_up_before_declaring(game, typed, report);
        return;
    }
    const struct games_seat *seat = seat_in_turn(game);
    struct preview preview = rounds_preview(game, typed);
    if (!games_level_allows(game->board->rules.level, &preview.working))
        preview = (struct preview){.working = seat->working};
    const struct games_number *result = preview.has_value ? &preview.result : NULL;
    if (game->board->seat == 0)
        game->timed_out = true;
    if (seat->declared > 0)
        games_rounds_answer(game->core, &preview.working, result);
    else
        games_rounds_settle(game->core, &preview.working, result);
    end_turn(game, report);
}

static bool in_round(const void *state)
{
    return is_in_round(state);
}

static bool for_child(const void *state)
{
    return is_for_child(state);
}

#define SHARED_BY_ROUNDS                                                                           \
    .is_autosaved = true, .has_tiles = true, .choose_is_pure = true,                               \
    .state_size = sizeof(struct rounds), .load = sheet_load, .create = rounds_create,              \
    .destroy = rounds_destroy, .note_ignored = rounds_note_idle, .own_rules = own_rules,           \
    .start = start, .recap = rounds_recap, .turn = turn, .choose = choose, .move = rounds_move,    \
    .time_up = rounds_time_up, .hint = rounds_hint, .finish = rounds_finish, .draw = rounds_draw,  \
    .in_round = in_round, .describe_round = rounds_describe, .is_for_child = for_child,            \
    .line_prefix = rounds_line_prefix

const struct game television_game = {
    .title = "The numbers round",
    .moves = ABOUT_STEPS,
    .unit = {"point", "points"},
    .has_rating = true,
    .advise_on_operands = advise_on_puzzle,
    SHARED_BY_ROUNDS,
};

const struct game twenty_four_game = {
    .title = "The 24 game",
    .moves = "Use every card. " ABOUT_STEPS,
    .unit = {"point", "points"},
    .advise_on_operands = advise_on_hand,
    SHARED_BY_ROUNDS,
};

const struct game daily_game = {
    .title = "The daily game",
    .moves = ABOUT_STEPS,
    .advise_on_operands = advise_on_puzzle,
    SHARED_BY_ROUNDS,
};

const struct game training_game = {
    .title = "Training",
    .moves = ABOUT_STEPS,
    .has_rating = true,
    .never_repeats = true,
    .load_records = training_load_records,
    .advise_on_operands = advise_on_puzzle,
    SHARED_BY_ROUNDS,
};
