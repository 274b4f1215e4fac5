/* FizzBuzz in the turn loop: the seats, and putting each answer into words. */
#include "commands/fizzbuzz/fizzbuzz.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

static bool read_seats(char *list, struct games_fizzbuzz_seats *seats, struct fault *fault)
{
    static const char *const seat_names[] = {[false] = "human", [true] = "computer", NULL};
    for (; list; seats->count++) {
        int64_t is_computer = 0;
        if (seats->count == GAMES_FIZZBUZZ_MAX_SEATS)
            return fault_set(fault, "--players has too many seats; the limit is %d",
                             GAMES_FIZZBUZZ_MAX_SEATS);
        if (!read_choice(split_off(&list, ','), "each seat in --players", seat_names, &is_computer,
                         fault))
            return false;
        seats->computers |= (uint32_t)is_computer << seats->count;
    }
    return true;
}

static void note_right_answer(struct fizzbuzz *game)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    int64_t count = games_fizzbuzz_match_position(game->match).count;
    games_fizzbuzz_spell(rules, games_fizzbuzz_fired(rules, count), count, game->right);
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct fizzbuzz *game = state;
    const struct setting *settings = arguments->options;
    game->arcade = settings[ARCADE].given;
    game->delay = settings[DELAY].number;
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
    note_right_answer(game);
    return true;
}

static void destroy(void *state)
{
    struct fizzbuzz *game = state;
    games_fizzbuzz_match_free(game->match);
    text_free(&game->mishap);
}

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

static void note_idle_seats(const void *state, const struct arguments *arguments)
{
    if (seats_of_kind(state, true) == 0) {
        note_idle(arguments, "mistakes", "with no computer playing");
        note_idle(arguments, "delay", "with no computer playing");
    }
    if (seats_of_kind(state, false) == 0)
        note_idle(arguments, "clock", "with only computers playing");
}

struct phrase fizzbuzz_seat_name(const struct fizzbuzz *game, int seat)
{
    bool computer = fizzbuzz_is_computer(game, seat);
    if (seats_of_kind(game, computer) == 1)
        return phrase_printf("%s", computer ? "Computer" : "You");
    return phrase_printf("%s %d", computer ? "Computer" : "Player", seat + 1);
}

static const char *seat_kind(const struct fizzbuzz *game, int seat)
{
    return fizzbuzz_is_computer(game, seat) ? "computer" : "human";
}

static void start(const void *state, struct report *report)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    list_open(report, "players");
    for (int seat = 0; seat < game->seats.count; seat++)
        list_add_text(report, seat_kind(game, seat));
    list_close(report);
    field_integer(report, "count", position.count);
    field_integer(report, "step", game->progress->rules->step);
    if (!report->interactive)
        return;
    struct text rules = {0};
    fizzbuzz_add_rules(game->progress->rules, &rules);
    struct phrase name = fizzbuzz_seat_name(game, position.seat);
    say(report, "%s. %s %s at %s.", rules.bytes, name.text,
        strcmp(name.text, "You") == 0 ? "start" : "starts", grouped(position.count).text);
    text_free(&rules);
}

static struct turn turn(const void *state)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    if (position.over)
        return (struct turn){.kind = TURN_OVER};
    if (fizzbuzz_is_computer(game, position.seat))
        return (struct turn){.kind = TURN_COMPUTER, .milliseconds = game->delay};
    return (struct turn){.kind = TURN_PERSON,
                         .milliseconds = game->arcade ? game->progress->milliseconds : game->clock,
                         .answer = game->right};
}

static void open_seat_event(const struct fizzbuzz *game, struct games_fizzbuzz_position position,
                            const char *name, struct report *report)
{
    event_open(report, name);
    field_integer(report, "seat", position.seat + 1);
    field_text(report, "player", seat_kind(game, position.seat));
    field_integer(report, "count", position.count);
}

static void describe_mistake(struct fizzbuzz *game, struct games_fizzbuzz_position position,
                             const char *said)
{
    text_cut(&game->mishap, 0);
    struct phrase name = fizzbuzz_seat_name(game, position.seat);
    if (said)
        text_printf(&game->mishap, "%s said %s, but ", name.text, said);
    else
        text_printf(&game->mishap, "%s ran out of time; ", name.text);
    if (strcmp(game->right, as_integer(position.count).text) == 0)
        text_printf(&game->mishap, "the answer was just %s.", grouped(position.count).text);
    else
        text_printf(&game->mishap, "the answer for %s is %s.", grouped(position.count).text,
                    game->right);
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

static void remember(struct fizzbuzz *game, const char *said, bool correct)
{
    memmove(game->recent + 1, game->recent, sizeof game->recent - sizeof *game->recent);
    game->recent[0] = (struct saying){phrase_printf("%s", said ? said : "(too late)"), correct};
    game->recent_count += game->recent_count < REMEMBERED_SAYINGS;
}

/* Ends the turn with what was said, or with NULL if the clock ran out. */
static void answer(struct fizzbuzz *game, const char *said, struct report *report)
{
    const struct games_fizzbuzz_rules *rules = game->progress->rules;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    bool correct = said && strcmp(said, game->right) == 0;
    if (correct) {
        say(report, "%s: %s", fizzbuzz_seat_name(game, position.seat).text, said);
    } else {
        describe_mistake(game, position, said);
        say_styled(report, STYLE_BAD, "%s", game->mishap.bytes);
    }
    if (correct && game->arcade)
        text_cut(&game->mishap, 0);
    fizzbuzz_explain(rules, position.count, report);
    remember(game, said, correct);

    int rules_before = rules->count;
    games_fizzbuzz_match_answer(game->match, correct);
    open_seat_event(game, position, "say", report);
    field_text(report, "said", said);
    field_bool(report, "correct", correct);
    field_text(report, "expected", game->right);
    if (game->arcade)
        field_integer(report, "lives", game->progress->lives);
    event_close(report);
    if (game->arcade && !correct && game->progress->lives > 0)
        say(report, "%s left.", counted(game->progress->lives, "life", "lives").text);
    if (game->progress->rules->count > rules_before)
        announce_rule(&rules->list[rules_before], report);
    note_right_answer(game);
}

static void forfeit(struct fizzbuzz *game, struct report *report)
{
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    text_set(&game->mishap, fizzbuzz_seat_name(game, position.seat).text);
    text_put(&game->mishap, " has a flat battery, and forfeits.");
    say_styled(report, STYLE_BAD, "%s", game->mishap.bytes);
    open_seat_event(game, position, "forfeit", report);
    event_close(report);
    games_fizzbuzz_match_forfeit(game->match);
}

/* A computer with a flat battery says nothing. */
static void choose(void *state, struct text *move)
{
    struct fizzbuzz *game = state;
    uint32_t fired = 0;
    char said[GAMES_FIZZBUZZ_ANSWER_SIZE] = "";
    if (games_fizzbuzz_match_think(game->match, &fired))
        games_fizzbuzz_spell(game->progress->rules, fired,
                             games_fizzbuzz_match_position(game->match).count, said);
    text_put(move, said);
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct fizzbuzz *game = state;
    if (turn(game).kind == TURN_COMPUTER) {
        if (*text)
            answer(game, text, report);
        else
            forfeit(game, report);
        return true;
    }
    struct text said = {0};
    bool is_move = fizzbuzz_read_answer(game->progress->rules, game->right, text, &said, fault);
    if (is_move)
        answer(game, said.bytes, report);
    text_free(&said);
    return is_move;
}

static void time_up(void *state, const char *typed, struct report *report)
{
    struct fault fault;
    if (!*typed || !take_move(state, typed, report, &fault))
        answer(state, NULL, report);
}

static void hint(void *state, struct report *report, struct text *advice)
{
    const struct fizzbuzz *game = state;
    int64_t count = games_fizzbuzz_match_position(game->match).count;
    field_integer(report, "count", count);
    field_text(report, "move", game->right);
    text_printf(advice, "the count is %s, so say %s.", grouped(count).text, game->right);
}

struct phrase fizzbuzz_ending(const struct fizzbuzz *game)
{
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    if (position.winner < 0)
        return phrase_printf("%s at %s.", position.over ? "The game ends" : "Stopped",
                             grouped(position.count).text);
    struct phrase name = fizzbuzz_seat_name(game, position.winner);
    return phrase_printf("%s %s!", name.text, strcmp(name.text, "You") == 0 ? "win" : "wins");
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    field_optional(report, "winner", position.winner >= 0, position.winner + 1);
    field_integer(report, "count", position.count);

    /* A perfect computer cannot be beaten, so against one the run of answers is the only result. */
    *outcome = (struct outcome){.scored = seats_of_kind(game, false) == 1,
                                .score = game->progress->right_answers,
                                .is_endless = !game->seats.limited};
    bool winnable = game->seats.slip_chance > 0 || game->seats.limited;
    if (outcome->scored && position.winner >= 0 && winnable)
        outcome->contest = fizzbuzz_is_computer(game, position.winner) ? LOST : WON;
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
    .note_idle = note_idle_seats,
    .own_rules = fizzbuzz_own_rules,
    .start = start,
    .turn = turn,
    .choose = choose,
    .move = take_move,
    .time_up = time_up,
    .hint = hint,
    .finish = finish,
    .draw = fizzbuzz_draw,
};
