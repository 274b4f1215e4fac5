#include "commands/fizzbuzz/fizzbuzz.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

static bool read_seats(char *list, struct games_fizzbuzz_seats *seats, struct fault *fault)
{
    for (; list; seats->count++) {
        int64_t is_computer = 0;
        if (seats->count == GAMES_FIZZBUZZ_MAX_SEATS)
            return fault_set(fault, "--players has too many seats; the limit is %d",
                             GAMES_FIZZBUZZ_MAX_SEATS);
        if (!read_choice(split_off(&list, ','), "each seat in --players", "human|computer",
                         &is_computer, fault))
            return false;
        seats->computers |= (uint32_t)is_computer << seats->count;
    }
    return true;
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct report *report)
{
    struct fizzbuzz *game = state;
    const struct setting *settings = arguments->options;
    game->delay = settings[DELAY].number;
    game->clock = settings[CLOCK].number;
    game->seats = (struct games_fizzbuzz_seats){.limited = settings[LIMIT].given,
                                                .limit = settings[LIMIT].number,
                                                .slip_chance = (int32_t)settings[MISTAKES].number};
    struct fault fault;
    char *list = require(strdup(settings[PLAYERS].text));
    bool seated = read_seats(list, &game->seats, &fault);
    free(list);
    if (!seated)
        return usage_error(report, "%s", fault.message);
    if (!fizzbuzz_read_rules(arguments, &game->rules, report))
        return false;
    game->match = require(games_fizzbuzz_match_new(&game->rules, &game->seats, seed));
    return true;
}

static void destroy(void *state)
{
    games_fizzbuzz_match_free(((struct fizzbuzz *)state)->match);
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
    struct text players = {0};
    for (int seat = 0; seat < game->seats.count; seat++)
        text_printf(&players, "%s\"%s\"", seat > 0 ? "," : "[", seat_kind(game, seat));
    text_put(&players, "]");
    field_json(report, "players", players.bytes);
    text_free(&players);
    field_integer(report, "count", game->rules.start);
    field_integer(report, "step", game->rules.step);
    if (report->interactive)
        say(report, "%s. %s first, from %s.", fizzbuzz_describe_rules(&game->rules).text,
            fizzbuzz_seat_name(game, 0).text, grouped(game->rules.start).text);
}

static struct turn turn(const void *state)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    if (position.over)
        return (struct turn){.kind = TURN_OVER};
    if (fizzbuzz_is_computer(game, position.seat))
        return (struct turn){.kind = TURN_COMPUTER, .milliseconds = game->delay};
    return (struct turn){.kind = TURN_PLAYER, .milliseconds = game->clock};
}

static void open_seat_event(const struct fizzbuzz *game, const char *name, struct report *report)
{
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    event_open(report, name);
    field_integer(report, "seat", position.seat + 1);
    field_text(report, "player", seat_kind(game, position.seat));
    field_integer(report, "count", position.count);
}

/* Ends the turn with what was said, or with NULL if the clock ran out. */
static void answer(struct fizzbuzz *game, const char *said, bool correct, struct report *report)
{
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    struct phrase name = fizzbuzz_seat_name(game, position.seat);
    char right[GAMES_FIZZBUZZ_ANSWER_SIZE];
    games_fizzbuzz_spell(&game->rules, games_fizzbuzz_fired(&game->rules, position.count),
                         position.count, right);

    if (correct) {
        say(report, "%s: %s", name.text, said);
    } else {
        game->last_exit = phrase_printf("%s %s%s, but the answer for %s is %s.", name.text,
                                        said ? "said " : "ran out of time", said ? said : "",
                                        grouped(position.count).text, right);
        say_styled(report, STYLE_BAD, "%s", game->last_exit.text);
    }
    fizzbuzz_explain(&game->rules, position.count, report);
    open_seat_event(game, "say", report);
    field_text(report, "said", said);
    field_bool(report, "correct", correct);
    field_text(report, "expected", right);
    event_close(report);

    memmove(game->recent + 1, game->recent, sizeof game->recent - sizeof *game->recent);
    game->recent[0] = (struct saying){phrase_printf("%s", said ? said : "..."), correct};
    game->recent_count += game->recent_count < REMEMBERED_SAYINGS;
    game->streak += correct && !fizzbuzz_is_computer(game, position.seat);
    games_fizzbuzz_match_answer(game->match, correct);
}

static bool move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct fizzbuzz *game = state;
    struct text said = {0};
    bool correct = false;
    bool is_move =
        fizzbuzz_read_answer(&game->rules, games_fizzbuzz_match_position(game->match).count, text,
                             &said, &correct, fault);
    if (is_move)
        answer(game, said.bytes, correct, report);
    text_free(&said);
    return is_move;
}

static void advance(void *state, struct report *report)
{
    struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    uint32_t fired = 0;
    if (!fizzbuzz_is_computer(game, position.seat)) {
        answer(game, NULL, false, report);
    } else if (games_fizzbuzz_match_think(game->match, &fired)) {
        char said[GAMES_FIZZBUZZ_ANSWER_SIZE];
        games_fizzbuzz_spell(&game->rules, fired, position.count, said);
        answer(game, said, fired == games_fizzbuzz_fired(&game->rules, position.count), report);
    } else {
        game->last_exit = phrase_printf("%s has a flat battery, and forfeits.",
                                        fizzbuzz_seat_name(game, position.seat).text);
        say_styled(report, STYLE_BAD, "%s", game->last_exit.text);
        open_seat_event(game, "forfeit", report);
        event_close(report);
        games_fizzbuzz_match_forfeit(game->match);
    }
}

static struct phrase hint(void *state, struct report *report)
{
    const struct fizzbuzz *game = state;
    int64_t count = games_fizzbuzz_match_position(game->match).count;
    char right[GAMES_FIZZBUZZ_ANSWER_SIZE];
    games_fizzbuzz_spell(&game->rules, games_fizzbuzz_fired(&game->rules, count), count, right);
    field_integer(report, "count", count);
    field_text(report, "move", right);
    return phrase_printf("the count is %s, so say %s.", grouped(count).text, right);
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

static struct outcome finish(const void *state, struct report *report)
{
    const struct fizzbuzz *game = state;
    struct games_fizzbuzz_position position = games_fizzbuzz_match_position(game->match);
    field_optional(report, "winner", position.winner >= 0, position.winner + 1);
    field_integer(report, "count", position.count);

    struct outcome outcome = {fizzbuzz_ending(game), seats_of_kind(game, false) == 1, game->streak};
    if (outcome.scored)
        outcome.summary =
            phrase_printf("%s You gave %s.", outcome.summary.text,
                          counted(game->streak, "right answer", "right answers").text);
    say_styled(report, STYLE_BOLD, "%s", outcome.summary.text);
    return outcome;
}

const struct game fizzbuzz_game = {
    .title = "FizzBuzz",
    .moves = "Type the next number or its words; first letters will do, as in f, b and fb.",
    .unit = "answer|answers",
    .state_size = sizeof(struct fizzbuzz),
    .create = create,
    .destroy = destroy,
    .start = start,
    .turn = turn,
    .move = move,
    .advance = advance,
    .hint = hint,
    .finish = finish,
    .draw = fizzbuzz_draw,
};
