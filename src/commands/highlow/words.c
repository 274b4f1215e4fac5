/* Putting the state of a search into words. */
#include "commands/highlow/highlow.h"

bool highlow_is_over(const struct highlow *game)
{
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    return game->found || games_highlow_runs(game->search, runs) == 0;
}

struct games_highlow_clue highlow_find_lie(const struct highlow *game)
{
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    size_t count = game->found ? games_highlow_clues(game->search, clues) : 0;
    for (size_t i = 0; i < count; i++)
        if (games_highlow_truth(game->guess, clues[i].guess) != clues[i].answer)
            return clues[i];
    return (struct games_highlow_clue){0};
}

const char *highlow_answer_word(enum games_highlow_answer answer)
{
    static const char *const words[] = {"higher", "lower", "yes"};
    return words[answer];
}

struct phrase highlow_opening(const struct highlow *game)
{
    return phrase_printf("%s of a number from %s to %s.",
                         game->player_guesses ? "I am thinking" : "Think", grouped(game->min).text,
                         grouped(game->max).text);
}

struct phrase highlow_describe_field(const struct highlow *game)
{
    struct games_highlow_run runs[GAMES_HIGHLOW_MAX_RUNS];
    size_t count = games_highlow_runs(game->search, runs);
    struct text text = {0};
    for (int lies = 0; lies <= game->lies; lies++) {
        const char *joint = text.length > 0 ? ", or with a lie " : "with a lie, ";
        for (size_t i = 0; i < count; i++) {
            if (runs[i].lies != lies)
                continue;
            text_printf(&text, "%s%s", lies > 0 ? joint : "", grouped(runs[i].first).text);
            if (runs[i].last != runs[i].first)
                text_printf(&text, " to %s", grouped(runs[i].last).text);
            joint = " or ";
        }
    }
    struct phrase phrase = phrase_printf("%s", text_string(&text));
    text_free(&text);
    return phrase;
}

static struct phrase describe_clue(struct games_highlow_clue clue)
{
    return phrase_printf("%s than %s (answer %s)",
                         clue.answer == GAMES_HIGHLOW_HIGHER ? "higher" : "lower",
                         grouped(clue.guess).text, grouped((int64_t)clue.turn).text);
}

static void add_conflict(const struct highlow *game, struct text *text)
{
    struct games_highlow_clue clues[GAMES_HIGHLOW_MAX_CLUES];
    size_t count = games_highlow_clues(game->search, clues);
    text_printf(text, "That leaves no number%s: none from %s to %s is ",
                game->lies ? ", even with a lie" : "", grouped(game->min).text,
                grouped(game->max).text);
    for (size_t i = 0; i < count; i++)
        text_list_item(text, i, count, " and ", describe_clue(clues[i]).text);
    text_put(text, ".");
}

static void add_lie(const struct highlow *game, struct text *text)
{
    const char *liar = game->player_guesses ? "I" : "You";
    struct games_highlow_clue lie = highlow_find_lie(game);
    if (lie.turn > 0)
        text_printf(text, " %s lied: it is not %s.", liar, describe_clue(lie).text);
    else
        text_printf(text, " %s told the truth throughout.", liar);
}

void highlow_add_ending(const struct highlow *game, struct text *text)
{
    struct phrase guesses = counted(game->guesses, "guess", "guesses");
    if (game->found) {
        text_printf(text, "%s number is %s, found in %s.",
                    game->player_guesses ? "You won! My" : "I won! Your", grouped(game->guess).text,
                    guesses.text);
        if (game->lies > 0)
            add_lie(game, text);
    } else if (highlow_is_over(game)) {
        add_conflict(game, text);
    } else if (game->player_guesses) {
        text_printf(text, "Stopped after %s. My number was %s.", guesses.text,
                    grouped(game->secret).text);
    } else {
        text_printf(text, "Stopped after %s, with no number found.", guesses.text);
    }
}
