#include "commands/highlow/highlow.h"

#include <inttypes.h>
#include <string.h>

#include "cli/values.h"

enum { SELF_PLAY_PAUSE = 500 };

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct report *report)
{
    struct highlow *game = state;
    const struct setting *settings = arguments->options;
    *game = (struct highlow){.min = settings[MIN].number,
                             .max = settings[MAX].number,
                             .lies = (int)settings[LIES].number,
                             .strategy = (enum games_highlow_strategy)settings[STRATEGY].number,
                             .player_guesses = arguments->mode->game == &highlow_guessing_game,
                             .random = games_random_seeded(seed),
                             .secret = settings[SECRET].number};
    if (game->min > game->max)
        return usage_error(report, "--min (%s) must not be more than --max (%s)",
                           grouped(game->min).text, grouped(game->max).text);
    if (settings[SECRET].given && (game->secret < game->min || game->secret > game->max))
        return usage_error(
            report, "--secret must be from %s to %s, or --min and --max must make room for it",
            grouped(game->min).text, grouped(game->max).text);

    game->search = require(games_highlow_new(game->min, game->max, game->lies));
    game->knows_secret = game->player_guesses || settings[SECRET].given;
    if (game->player_guesses && !settings[SECRET].given)
        game->secret = games_random_between(&game->random, game->min, game->max);
    if (game->knows_secret && game->lies > 0)
        game->lie_turn = games_random_between(&game->random, 1,
                                              games_highlow_most_guesses(game->min, game->max));
    return true;
}

static void destroy(void *state)
{
    games_highlow_free(((struct highlow *)state)->search);
}

static void start(const void *state, struct report *report)
{
    const struct highlow *game = state;
    field_integer(report, "min", game->min);
    field_integer(report, "max", game->max);
    field_integer(report, "lies", game->lies);
    if (report->interactive)
        say(report, "%s", highlow_opening(game).text);
}

static struct turn turn(const void *state)
{
    const struct highlow *game = state;
    if (highlow_is_over(game))
        return (struct turn){.kind = TURN_OVER};
    if (game->player_guesses || (game->awaits_answer && !game->knows_secret))
        return (struct turn){.kind = TURN_PLAYER};
    return (struct turn){.kind = TURN_COMPUTER,
                         .milliseconds = game->awaits_answer ? SELF_PLAY_PAUSE : 0};
}

static void record(struct highlow *game, enum games_highlow_answer answer)
{
    games_highlow_record(game->search, game->guess, answer);
    memmove(game->recent + 1, game->recent, sizeof game->recent - sizeof *game->recent);
    game->recent[0] = (struct games_highlow_clue){(uint64_t)game->guesses, game->guess, answer};
    game->recent_count += game->recent_count < REMEMBERED_CLUES;
    game->awaits_answer = false;
    game->found = answer == GAMES_HIGHLOW_YES;
}

static void computer_guesses(struct highlow *game, struct report *report)
{
    static const char *const reasons[] = {"the middle", "the least", "any of them"};
    game->guess = games_highlow_guess(game->search, game->strategy, &game->random);
    game->guesses++;
    game->awaits_answer = true;
    if (report->explain)
        explain(report, "Still possible: %s. I try %s.", highlow_describe_field(game).text,
                game->lies && game->strategy == GAMES_HIGHLOW_BINARY
                    ? "the one that best balances both answers"
                    : reasons[game->strategy]);
    say(report, "Is your number %" PRId64 "?", game->guess);
    event_open(report, "guess");
    field_integer(report, "guess", game->guess);
    event_close(report);
}

static void computer_answers(struct highlow *game, struct report *report)
{
    enum games_highlow_answer answer = games_highlow_truth(game->secret, game->guess);
    if (game->guesses == game->lie_turn && answer != GAMES_HIGHLOW_YES)
        answer = answer == GAMES_HIGHLOW_HIGHER ? GAMES_HIGHLOW_LOWER : GAMES_HIGHLOW_HIGHER;
    record(game, answer);

    if (game->found)
        say(report, "Yes.");
    else
        say(report, "%s than %" PRId64 ".", capitalised(highlow_answer_word(answer)).text,
            game->guess);
    if (report->explain && game->player_guesses && !game->found)
        explain(report, "Still possible: %s.", highlow_describe_field(game).text);
    event_open(report, "answer");
    field_integer(report, "guess", game->guess);
    field_text(report, "answer", highlow_answer_word(answer));
    event_close(report);
}

static void advance(void *state, struct report *report)
{
    struct highlow *game = state;
    if (game->awaits_answer)
        computer_answers(game, report);
    else
        computer_guesses(game, report);
}

static bool take_answer(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct highlow *game = state;
    bool is_no = is_one_of(text, "no|n");
    (void)report;
    if (is_one_of(text, "higher|h|too low") || (is_no && game->strategy == GAMES_HIGHLOW_LINEAR))
        record(game, GAMES_HIGHLOW_HIGHER);
    else if (is_one_of(text, "lower|l|too high"))
        record(game, GAMES_HIGHLOW_LOWER);
    else if (is_one_of(text, "yes|y|correct"))
        record(game, GAMES_HIGHLOW_YES);
    else if (is_no)
        return fault_set(fault, "which way? Say higher or lower than %" PRId64, game->guess);
    else
        return fault_set(fault, "%s is not an answer; say higher, lower or yes", quoted(text).text);
    return true;
}

static bool take_guess(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct highlow *game = state;
    int64_t guess = 0;
    if (!read_integer(text, "a guess", game->min, game->max, &guess, fault))
        return false;
    game->guess = guess;
    game->guesses++;
    computer_answers(game, report);
    return true;
}

static struct phrase hint(void *state, struct report *report)
{
    const struct highlow *game = state;
    struct phrase field = highlow_describe_field(game);
    if (!game->player_guesses) {
        field_text(report, "move", NULL);
        return phrase_printf("your answers leave %s. Say higher if your number is above %s.",
                             field.text, grouped(game->guess).text);
    }
    int64_t best = games_highlow_guess(game->search, GAMES_HIGHLOW_BINARY, NULL);
    field_text(report, "move", as_integer(best).text);
    return phrase_printf("try %s. Still possible: %s.", grouped(best).text, field.text);
}

static struct outcome finish(const void *state, struct report *report)
{
    const struct highlow *game = state;
    field_optional(report, "number", game->found, game->guess);
    field_integer(report, "guesses", game->guesses);
    struct games_highlow_clue lie = highlow_find_lie(game);
    field_optional(report, "lie", lie.turn > 0, (int64_t)lie.turn);

    struct text ending = {0};
    highlow_add_ending(game, &ending);
    field_text(report, "text", ending.bytes);
    say_styled(report, STYLE_BOLD, "%s", ending.bytes);
    struct outcome outcome = {phrase_printf("%s", ending.bytes),
                              game->player_guesses && game->found, game->guesses};
    text_free(&ending);
    return outcome;
}

#define EITHER_ROLE                                                                                \
    .title = "Higher or lower", .state_size = sizeof(struct highlow), .create = create,            \
    .destroy = destroy, .start = start, .turn = turn, .advance = advance, .hint = hint,            \
    .finish = finish, .draw = highlow_draw

const struct game highlow_answering_game = {
    EITHER_ROLE,
    .moves = "Answer higher, lower or yes; h, l and y will do.",
    .move = take_answer,
};

const struct game highlow_guessing_game = {
    EITHER_ROLE,        .moves = "Type a number.", .unit = "guess|guesses", .fewer_is_better = true,
    .move = take_guess,
};
