/* The games of rounds in the turn loop: the moves of each phase of a round. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <assert.h>
#include <string.h>

#include "cli/dates.h"
#include "cli/values.h"

bool rounds_is_for_child(const void *state)
{
    return is_childs_level(((const struct rounds *)state)->board->rules.level);
}

#define ABOUT_DECLARING                                                                            \
    "Say declare and your number, as in declare 102, or pass. Then show the working."

static const char *own_rules(const void *state, struct text *rules)
{
    const struct rounds *game = state;
    if (rounds_is_for_child(game))
        return child_rules(game, rules);
    if (!game->must_declare)
        return NULL;
    text_put(rules, TELEVISION_RULES
             "\n\nWhen the clock ends, or sooner, you declare only your number. Then you "
             "show the working, which scores nothing unless it makes that number. If there is a "
             "clock, you have 10 more seconds to declare and 30 to show how.");
    return ABOUT_DECLARING;
}

static bool may_declare(const struct rounds *game)
{
    const struct games_rounds_board *board = game->board;
    if (board->phase == GAMES_PHASE_DECLARING)
        return true;
    return board->phase == GAMES_PHASE_ANSWERING &&
           (board->rules.rival == GAMES_RIVAL_HUMAN || game->must_declare) && board->seat == 0 &&
           board->seats[0].declared == 0 && board->seats[0].working.step_count == 0;
}

/* Two children are not asked, and just answer in turn. */
bool rounds_is_declaring(const struct rounds *game)
{
    return may_declare(game) &&
           (!rounds_is_for_child(game) || game->board->phase == GAMES_PHASE_DECLARING ||
            game->clock_stopped);
}

/* Tells a person at a prompt what is wanted next, where the deal alone does not. */
static void ask(const struct rounds *game, struct report *report)
{
    const struct games_rounds_board *board = game->board;
    int64_t declared = board->seats[board->seat].declared;
    if (board->phase == GAMES_PHASE_DEALING && game->asks_large)
        say(report, "How many large tiles, from 0 to 4?");
    else if (board->phase == GAMES_PHASE_DECLARING ||
             (rounds_is_declaring(game) && (report->interactive || game->must_declare)))
        say(report, "%s Type declare and a number, or pass.",
            rounds_addressed(game, "what do you declare?").text);
    else if (board->phase == GAMES_PHASE_ANSWERING && declared > 0)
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
    const struct games_rounds_board *board = game->board;
    if (board->phase != GAMES_PHASE_DEALING)
        rounds_report_deal(game, report);
    if (board->phase != GAMES_PHASE_DEALING && board->seats[board->seat].working.step_count > 0)
        report_steps(&board->seats[board->seat].working, 0, report);
    ask(game, report);
}

/* With --declare there is only time to say a number and to type it out, and not to think again. */
static int64_t time_allowed(const struct rounds *game)
{
    enum { TO_DECLARE = 10000, TO_SHOW = 30000 };
    const struct games_rounds_board *board = game->board;
    if (board->seat == 0 && board->seats[0].declared == 0 && !game->clock_stopped)
        return game->clock;
    if (!game->must_declare || game->clock == 0)
        return 0;
    return rounds_is_declaring(game) ? TO_DECLARE : TO_SHOW;
}

static struct turn turn(const void *state)
{
    const struct rounds *game = state;
    const struct games_rounds_board *board = game->board;
    if (board->phase == GAMES_PHASE_OVER)
        return (struct turn){.kind = TURN_OVER};
    if (game->open_lesson != GAMES_NO_TECHNIQUE)
        return (struct turn){.kind = TURN_BREAK, .same_clock = true};
    if (board->phase == GAMES_PHASE_DEALING && game->asks_large)
        return (struct turn){.kind = TURN_PERSON};
    if (board->phase == GAMES_PHASE_DEALING)
        return (struct turn){.kind = board->round == 0 ? TURN_COMPUTER : TURN_BREAK};
    if (board->seat == 1 && board->rules.rival != GAMES_RIVAL_HUMAN)
        return (struct turn){.kind = TURN_COMPUTER};
    return (struct turn){.kind = TURN_PERSON,
                         .milliseconds = time_allowed(game),
                         .same_clock = time_allowed(game) > 0 && game->moved,
                         .same_line = game->clock_stopped && rounds_is_declaring(game)};
}

static void choose(void *state, struct text *move)
{
    const struct rounds *game = state;
    struct games_solution solution;
    if (game->open_lesson != GAMES_NO_TECHNIQUE)
        return;
    if (game->is_training)
        training_choose(game, move);
    else if (game->board->phase == GAMES_PHASE_DEALING)
        text_put(move,
                 as_integer(large_wanted(&game->large, game->drill, game->board->round)).text);
    else
        text_put(move, games_rounds_think(game->core, &solution) ? solution.expression : "pass");
}

static bool deal_with_large(struct rounds *game, const char *text, struct fault *fault)
{
    int64_t large = 0;
    if (!read_integer(text, "the number of large tiles", 0, GAMES_TV_LARGE_TILES, &large, fault) ||
        !check_drill(game->core, game->drill, (int)large, fault))
        return false;
    if (games_rounds_deal(game->core, (int)large) != GAMES_OK)
        die_out_of_memory();
    if (game->asks_large && game->board->round <= MOST_COUNTS_LISTED)
        text_printf(&game->counts_chosen, "%s%d", game->board->round > 1 ? "," : "", (int)large);
    return true;
}

static void deal_from_sheet(struct rounds *game)
{
    assert((uint64_t)game->board->round < game->sheet.count);
    if (games_rounds_set_puzzle(game->core, &game->sheet.puzzles[game->board->round]) != GAMES_OK)
        die_out_of_memory();
}

static bool deal(struct rounds *game, const char *text, struct report *report, struct fault *fault)
{
    bool dealt = true;
    if (game->sheet.count > 0)
        deal_from_sheet(game);
    else if (!game->is_training)
        dealt = deal_with_large(game, text, fault);
    else if (game->board->phase == GAMES_PHASE_DEALING)
        dealt = training_deal(game, text, fault);
    else
        dealt = training_retry(game, fault);
    if (!dealt)
        return false;
    game->moved = false;
    game->clock_stopped = false;
    game->timed_out = false;
    text_cut(&game->rival_expression, 0);
    rounds_report_deal(game, report);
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
    if (game->must_declare) {
        event_open(report, "declare");
        field_integer(report, "seat", game->board->seat + 1);
        field_optional(report, "value", value > 0, value);
        event_close(report);
    }
    games_rounds_declare(game->core, value);
    return true;
}

static bool take_answer(struct rounds *game, const char *text, struct report *report,
                        struct fault *fault)
{
    struct games_working working = game->board->seats[game->board->seat].working;
    struct games_number answer;
    bool by_computer = turn(game).kind == TURN_COMPUTER;
    if (is_move_word(text, "pass")) {
        games_rounds_answer(game->core, &working, NULL);
        return true;
    }
    if (game->board->rules.level == GAMES_LEVEL_STARTER && !by_computer) {
        struct preview preview = preview_typing(text, game->notation, &working);
        if (!games_level_allows(GAMES_LEVEL_STARTER, &preview.working))
            return fault_set(fault, ONLY_ADD);
    }
    if (is_step_move(text)) {
        if (!play_step_move(text, game->notation, &working, report, fault))
            return false;
        games_rounds_work(game->core, &working);
        return true;
    }
    const struct games_notation usual = {0};
    if (is_move_word(text, "done")) {
        if (!games_working_nearest(&working, &answer))
            return fault_set(fault, "there is no step to answer with yet; take one, or pass");
    } else if (!read_final_answer(text, by_computer ? usual : game->notation, &working, &answer,
                                  by_computer ? NULL : report, fault)) {
        return false;
    }
    if (game->board->seat == 1)
        text_set(&game->rival_expression, text);
    games_rounds_answer(game->core, &working, &answer);
    return true;
}

static void after_move(struct rounds *game, struct report *report)
{
    const struct games_rounds_board *board = game->board;
    game->moved = true;
    if (board->phase == GAMES_PHASE_DEALING || board->phase == GAMES_PHASE_OVER) {
        memmove(game->past + 1, game->past, sizeof game->past - sizeof *game->past);
        game->past[0] = (struct past_round){board->round,
                                            board->puzzle,
                                            {board->seats[0], board->seats[1]},
                                            games_rounds_was_hinted(game->core)};
        game->exact_count += games_seat_is_exact(&board->seats[0]);
        game->past_count += game->past_count < ROUNDS_REMEMBERED;
        if (game->training)
            games_training_review(game->training);
        rounds_report_result(game, report);
    }
}

/* Piped, two people just answer in turn. They declare if they say so, or once time is up. */
static bool play_in_round(struct rounds *game, const char *text, struct report *report,
                          struct fault *fault)
{
    bool dealing = game->board->phase == GAMES_PHASE_DEALING ||
                   (game->is_training && is_one_of(text, "retry"));
    const char *declared = may_declare(game) ? after_word(text, "declare") : NULL;
    bool must_declare = game->board->phase == GAMES_PHASE_DECLARING ||
                        (rounds_is_declaring(game) && (game->clock_stopped || game->must_declare));
    int seat = game->board->seat;
    bool played = false;
    if (dealing)
        played = deal(game, text, report, fault);
    else if (declared || must_declare)
        played = declare(game, declared ? declared : text, report, fault);
    else
        played = take_answer(game, text, report, fault);
    if (!played)
        return false;
    game->hinted = false;
    if (!dealing)
        after_move(game, report);
    if (dealing || seat != game->board->seat || game->board->phase != GAMES_PHASE_ANSWERING ||
        declared || must_declare) {
        game->moved = false;
        ask(game, report);
    }
    return true;
}

static bool has_lessons(const struct rounds *game)
{
    return (game->is_training || game->drill != GAMES_NO_TECHNIQUE) &&
           game->board->phase == GAMES_PHASE_ANSWERING;
}

/* A slip of the fingers in a word deserves better than to be read as arithmetic. */
static bool explain_refusal(const struct rounds *game, const char *text, struct fault *fault)
{
    static const char *const words[] = {"pass", "hint", "help", "quit", "undo", "done"};
    struct suggestion suggestion = {.typed = text};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        suggest(&suggestion, words[i]);
    if (has_lessons(game))
        suggest(&suggestion, "lesson");
    if (game->is_training)
        suggest(&suggestion, "retry");
    if (*suggestion.best.text && !is_move_word(text, suggestion.best.text))
        fault_set(fault, "%s is not a move%s", quoted(text).text,
                  did_you_mean(&suggestion, "", "").text);
    else if (after_word(text, "declare") && !may_declare(game))
        fault_set(fault, "%s",
                  game->board->seats[game->board->seat].declared > 0
                      ? "you have declared already; now show the working"
                      : "just give your working; to declare first, play with --declare");
    else if (rounds_is_for_child(game))
        child_reword_fault(game, fault);
    return false;
}

bool rounds_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct rounds *game = state;
    if (game->is_training && !game->training)
        return training_begin(game, text, fault);
    if (game->open_lesson != GAMES_NO_TECHNIQUE) {
        game->open_lesson = GAMES_NO_TECHNIQUE;
        game->moved = true;
        rounds_say_puzzle(game, report);
        return true;
    }
    const char *lesson = has_lessons(game) ? after_word(text, "lesson") : NULL;
    if (lesson)
        return lesson_open(game, lesson, report, fault);
    return play_in_round(game, text, report, fault) || explain_refusal(game, text, fault);
}

static void run_out_of_time_to_declare(struct rounds *game, const char *typed,
                                       struct report *report)
{
    struct fault fault;
    say(report, "Time is up.");
    if (game->clock_stopped || game->board->phase == GAMES_PHASE_DECLARING) {
        if (!play_in_round(game, typed, report, &fault))
            play_in_round(game, "pass", report, &fault);
        return;
    }
    game->clock_stopped = true;
    game->moved = false;
    ask(game, report);
}

/* The nearest value made counts, and that includes whatever was being typed. */
void rounds_time_up(void *state, const char *typed, struct report *report)
{
    struct rounds *game = state;
    const struct games_seat *seat = &game->board->seats[game->board->seat];
    if (may_declare(game)) {
        run_out_of_time_to_declare(game, typed, report);
        return;
    }
    bool is_anew = false;
    struct preview preview = rounds_preview(game, typed, &is_anew);
    if (!games_level_allows(game->board->rules.level, &preview.working))
        preview = (struct preview){.working = seat->working};
    const struct games_number *result = preview.has_value ? &preview.result : NULL;
    game->timed_out = game->timed_out || game->board->seat == 0;
    if (seat->declared > 0)
        games_rounds_answer(game->core, &preview.working, result);
    else
        games_rounds_settle(game->core, &preview.working, result);
    after_move(game, report);
    game->moved = false;
    ask(game, report);
}

static bool in_round(const void *state)
{
    enum games_rounds_phase phase = ((const struct rounds *)state)->board->phase;
    return phase == GAMES_PHASE_ANSWERING || phase == GAMES_PHASE_DECLARING;
}

#define IN_ROUNDS                                                                                  \
    .state_size = sizeof(struct rounds), .load = sheet_load, .create = rounds_create,              \
    .destroy = rounds_destroy, .note_idle = rounds_note_idle, .start = start,                      \
    .recap = rounds_recap, .turn = turn, .choose = choose, .move = rounds_move,                    \
    .time_up = rounds_time_up, .hint = rounds_hint, .finish = rounds_finish, .draw = rounds_draw,  \
    .line_prefix = rounds_line_prefix, .is_long = true, .in_round = in_round,                      \
    .describe_round = rounds_describe, .chooses_purely = true, .has_tiles = true,                  \
    .own_rules = own_rules, .is_for_child = rounds_is_for_child

const struct game television_game = {
    .title = "The numbers round",
    .moves = ABOUT_STEPS,
    .unit = {"point", "points"},
    .has_rating = true,
    .advise_on_slip = advise_on_puzzle,
    IN_ROUNDS,
};

const struct game twenty_four_game = {
    .title = "The 24 game",
    .moves = "Use every card. " ABOUT_STEPS,
    .unit = {"point", "points"},
    .advise_on_slip = advise_on_hand,
    IN_ROUNDS,
};

const struct game daily_game = {
    .title = "The daily game",
    .moves = ABOUT_STEPS,
    .advise_on_slip = advise_on_puzzle,
    IN_ROUNDS,
};

const struct game training_game = {
    .title = "Training",
    .moves = ABOUT_STEPS,
    .has_rating = true,
    .never_repeats = true,
    .recall = training_recall,
    .advise_on_slip = advise_on_puzzle,
    IN_ROUNDS,
};
