/* The game of counting in turn, with any mix of people and computers or alone in the arcade. */
#include <stdlib.h>
#include <string.h>

#include "cli/values.h"
#include "commands/fizzbuzz/fizzbuzz.h"

/* By whether the seat is a computer's. */
static const char *const seat_kinds[] = {[false] = "human", [true] = "computer", NULL};

bool fizzbuzz_is_computer(const struct fizzbuzz *game, int seat)
{
    return game->seats.computers >> seat & 1;
}

static int seats_of_kind(const struct fizzbuzz *game, bool computer)
{
    int count = 0;
    for (int seat = 0; seat < game->seats.count; seat++)
        count += fizzbuzz_is_computer(game, seat) == computer;
    return count;
}

bool fizzbuzz_is_you(const struct fizzbuzz *game, int seat)
{
    return !fizzbuzz_is_computer(game, seat) && seats_of_kind(game, false) == 1;
}

struct phrase fizzbuzz_seat_name(const struct fizzbuzz *game, int seat)
{
    bool computer = fizzbuzz_is_computer(game, seat);
    if (seats_of_kind(game, computer) == 1)
        return phrase_printf("%s", computer ? "Computer" : "You");
    return phrase_printf("%s %d", computer ? "Computer" : "Player", seat + 1);
}

struct phrase fizzbuzz_ending(const struct fizzbuzz *game)
{
    int winner = game->now.winner;
    if (winner < 0)
        return phrase_printf("%s at %s.", game->now.over ? "The game ends" : "Stopped",
                             grouped(game->now.count).text);
    return phrase_printf("%s %s!", fizzbuzz_seat_name(game, winner).text,
                         fizzbuzz_is_you(game, winner) ? "win" : "wins");
}

/* Must follow each change to the match. */
static void update_position(struct fizzbuzz *game)
{
    game->now = games_fizzbuzz_match_position(game->match);
    fizzbuzz_spell_answer(game->progress->rules, game->now.count, game->right);
}

static bool read_seats(char *list, struct games_fizzbuzz_seats *seats, struct fault *fault)
{
    for (; list; seats->count++) {
        int64_t computer = 0;
        if (seats->count == GAMES_FIZZBUZZ_MAX_SEATS)
            return fault_set(fault, "--players has too many seats; the limit is %d",
                             GAMES_FIZZBUZZ_MAX_SEATS);
        if (!read_choice(split_off(&list, ','), "each seat in --players", seat_kinds, &computer,
                         fault))
            return false;
        seats->computers |= (uint32_t)computer << seats->count;
    }
    return true;
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct fizzbuzz *game = state;
    const struct setting *settings = arguments->options;
    game->arcade = settings[ARCADE].given;
    game->delay = settings[DELAY].number; /* a decimal option is held in thousandths */
    game->clock = settings[CLOCK].number;
    game->seats = (struct games_fizzbuzz_seats){.limited = settings[LIMIT].given,
                                                .limit = settings[LIMIT].number,
                                                .slip_chance = (int32_t)settings[MISTAKES].number};
    char *list = copy_string(game->arcade ? "human" : settings[PLAYERS].text);
    bool seated = read_seats(list, &game->seats, fault);
    free(list);
    struct games_fizzbuzz_rules rules;
    if (!seated || !fizzbuzz_read_rules(arguments, &rules, fault))
        return false;

    game->match =
        check_allocation(game->arcade ? games_fizzbuzz_arcade_new(seed)
                                      : games_fizzbuzz_match_new(&rules, &game->seats, seed));
    game->progress = games_fizzbuzz_match_view(game->match);
    update_position(game);
    return true;
}

static void destroy(void *state)
{
    struct fizzbuzz *game = state;
    games_fizzbuzz_match_free(game->match);
    text_free(&game->mistake);
}

static void note_options_with_no_seat(const void *state, const struct arguments *arguments)
{
    if (seats_of_kind(state, true) == 0) {
        note_ignored(arguments, "mistakes", "with no computer playing");
        note_ignored(arguments, "delay", "with no computer playing");
    }
    if (seats_of_kind(state, false) == 0)
        note_ignored(arguments, "clock", "with only computers playing");
}

static const char *own_rules(const void *state, struct text *text)
{
    const struct fizzbuzz *game = state;
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    const struct games_fizzbuzz_rule *list = rules->list;
    if (games_fizzbuzz_has_usual_words(rules) && !game->arcade)
        return NULL;
    text_put(text, game->arcade ? "Count from 1. Say " : "Players count in turn. Say ");
    for (int i = 0; i < rules->count; i++)
        text_printf(text, "%s for a multiple of %s, ", list[i].word, grouped(list[i].number).text);
    text_put(text, "and otherwise the number.");
    if (rules->digits)
        text_printf(text,
                    " A word is also due when the count contains its number, as 1%s contains %s.",
                    as_integer(list[0].number).text, as_integer(list[0].number).text);
    if (rules->count > 1)
        text_printf(text, " When several are due, join them in that order, as in %s%s.",
                    list[0].word, list[1].word);
    if (game->arcade)
        text_put(text, "\n\nA new rule comes every 20 counts, and the clock shrinks. A wrong or "
                       "late answer costs one of your three lives. A typo costs nothing.");
    else
        text_put(text, "\n\n" ABOUT_MISTAKES);
    return "Type the next number or its words; first letters will do if they differ.";
}

static void start(const void *state, struct report *report)
{
    const struct fizzbuzz *game = state;
    list_open(report, "players");
    for (int seat = 0; seat < game->seats.count; seat++)
        list_add_text(report, seat_kinds[fizzbuzz_is_computer(game, seat)]);
    list_close(report);
    field_integer(report, "count", game->now.count);
    field_integer(report, "step", game->progress->rules->step);
    if (!report->interactive)
        return;
    struct text rules = {0};
    fizzbuzz_add_rules(game->progress->rules, &rules);
    say(report, "%s. %s %s at %s.", rules.bytes, fizzbuzz_seat_name(game, game->now.seat).text,
        fizzbuzz_is_you(game, game->now.seat) ? "start" : "starts", grouped(game->now.count).text);
    text_free(&rules);
}

static struct turn turn(const void *state)
{
    const struct fizzbuzz *game = state;
    if (game->now.over)
        return (struct turn){.kind = TURN_OVER};
    if (fizzbuzz_is_computer(game, game->now.seat))
        return (struct turn){.kind = TURN_COMPUTER, .milliseconds = game->delay};
    return (struct turn){.kind = TURN_PERSON,
                         .milliseconds = game->arcade ? game->progress->milliseconds : game->clock,
                         .answer = game->right};
}

/* A computer with a flat battery forfeits, by a move that is empty. */
static void choose(void *state, struct text *move)
{
    struct fizzbuzz *game = state;
    uint32_t fired = 0;
    char said[GAMES_FIZZBUZZ_ANSWER_SIZE] = "";
    if (games_fizzbuzz_match_think(game->match, &fired))
        games_fizzbuzz_spell(game->progress->rules, fired, game->now.count, said);
    text_put(move, said);
}

static void open_turn_event(const struct fizzbuzz *game, const char *name, struct report *report)
{
    event_open(report, name);
    field_integer(report, "seat", game->now.seat + 1);
    field_text(report, "player", seat_kinds[fizzbuzz_is_computer(game, game->now.seat)]);
    field_integer(report, "count", game->now.count);
}

static void report_mistake(struct fizzbuzz *game, const char *said, struct report *report)
{
    struct text *mistake = &game->mistake;
    struct phrase count = grouped(game->now.count);
    text_set(mistake, fizzbuzz_seat_name(game, game->now.seat).text);
    if (said)
        text_printf(mistake, " said %s, but ", said);
    else
        text_put(mistake, " ran out of time; ");
    if (strcmp(game->right, as_integer(game->now.count).text) == 0)
        text_printf(mistake, "the answer was just %s.", count.text);
    else
        text_printf(mistake, "the answer for %s is %s.", count.text, game->right);
    say_styled(report, STYLE_BAD, "%s", mistake->bytes);
}

static void announce_rule(const struct games_fizzbuzz_rule *rule, struct report *report)
{
    say_styled(report, STYLE_ACCENT, "New rule: %s for %s.", rule->word,
               grouped(rule->number).text);
    event_open(report, "rule");
    field_integer(report, "divisor", rule->number);
    field_text(report, "word", rule->word);
    event_close(report);
}

/* Ends the turn with what was said, or with NULL if the clock ran out. */
static void play_answer(struct fizzbuzz *game, const char *said, struct report *report)
{
    bool correct = said && strcmp(said, game->right) == 0;
    if (correct)
        say(report, "%s: %s", fizzbuzz_seat_name(game, game->now.seat).text, said);
    else
        report_mistake(game, said, report);
    if (correct && game->arcade)
        text_cut(&game->mistake, 0);
    fizzbuzz_explain_answer(game->progress->rules, game->now.count, report);
    memmove(game->recent + 1, game->recent, sizeof game->recent - sizeof *game->recent);
    game->recent[0] =
        (struct past_answer){phrase_printf("%s", said ? said : "(too late)"), correct};

    open_turn_event(game, "say", report);
    field_text(report, "said", said);
    field_bool(report, "correct", correct);
    field_text(report, "expected", game->right);

    int rules_before = game->progress->rules->count;
    games_fizzbuzz_match_answer(game->match, correct);
    update_position(game);
    if (game->arcade)
        field_integer(report, "lives", game->progress->lives);
    event_close(report);
    if (game->arcade && !correct && game->progress->lives > 0)
        say(report, "%s left.", counted(game->progress->lives, "life", "lives").text);
    if (game->progress->rules->count > rules_before)
        announce_rule(&game->progress->rules->list[rules_before], report);
}

static void forfeit(struct fizzbuzz *game, struct report *report)
{
    text_set(&game->mistake, fizzbuzz_seat_name(game, game->now.seat).text);
    text_put(&game->mistake, " has a flat battery, and forfeits.");
    say_styled(report, STYLE_BAD, "%s", game->mistake.bytes);
    open_turn_event(game, "forfeit", report);
    event_close(report);
    games_fizzbuzz_match_forfeit(game->match);
    update_position(game);
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct fizzbuzz *game = state;
    if (turn(game).kind == TURN_COMPUTER) {
        if (*text)
            play_answer(game, text, report);
        else
            forfeit(game, report);
        return true;
    }
    struct text said = {0};
    bool is_answer = fizzbuzz_read_answer(game->progress->rules, game->right, text, &said);
    if (is_answer) {
        play_answer(game, said.bytes, report);
    } else {
        struct text rules = {0};
        fizzbuzz_add_rules(game->progress->rules, &rules);
        fault_set(fault, "%s is neither a number nor one of the words (%s)", quoted(text).text,
                  rules.bytes);
        text_free(&rules);
    }
    text_free(&said);
    return is_answer;
}

/* An answer that was typed in time counts, even without Enter. */
static void time_up(void *state, const char *typed, struct report *report)
{
    struct fault fault;
    if (!*typed || !take_move(state, typed, report, &fault))
        play_answer(state, NULL, report);
}

static void hint(void *state, struct report *report, struct text *advice)
{
    const struct fizzbuzz *game = state;
    field_integer(report, "count", game->now.count);
    field_text(report, "move", game->right);
    text_printf(advice, "the count is %s, so say %s.", grouped(game->now.count).text, game->right);
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct fizzbuzz *game = state;
    int winner = game->now.winner;
    field_optional(report, "winner", winner >= 0, winner + 1);
    field_integer(report, "count", game->now.count);

    /* A perfect computer cannot be beaten, so against one the run of answers is the only result. */
    *outcome = (struct outcome){.scored = seats_of_kind(game, false) == 1,
                                .score = game->progress->right_answers,
                                .is_endless = !game->seats.limited};
    bool winnable = game->seats.slip_chance > 0 || game->seats.limited;
    if (outcome->scored && winner >= 0 && winnable)
        outcome->contest = fizzbuzz_is_computer(game, winner) ? LOST : WON;
    text_put(&outcome->summary, fizzbuzz_ending(game).text);
    if (outcome->scored && outcome->score > 0)
        text_printf(&outcome->summary, " You gave %s.",
                    counted(outcome->score, "right answer", "right answers").text);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

const struct game fizzbuzz_game = {
    .title = "FizzBuzz",
    .moves = "Type the next number or its words; first letters will do, as in f, b and fb.",
    .unit = {"answer", "answers"},
    .state_size = sizeof(struct fizzbuzz),
    .create = create,
    .destroy = destroy,
    .note_ignored = note_options_with_no_seat,
    .own_rules = own_rules,
    .start = start,
    .turn = turn,
    .choose = choose,
    .move = take_move,
    .time_up = time_up,
    .hint = hint,
    .finish = finish,
    .draw = fizzbuzz_draw,
};
