/* Puts habits into words: the player's at the end of a match, and a bot's on the ladder. */
#include "commands/rpsls/rpsls.h"

enum { ROUNDS_TO_JUDGE = 15 };

static struct phrase describe(const struct games_rpsls_habit *habit)
{
    static const char *const results[] = {"a tie", "a win", "a loss"};
    static const char *const acts[] = {
        [GAMES_RPSLS_PLAYS] = "played ",
        [GAMES_RPSLS_STAYS] = "repeated your move",
        [GAMES_RPSLS_SWITCHES] = "switched",
        [GAMES_RPSLS_BEATS_OWN] = "played what beats your last",
        [GAMES_RPSLS_LOSES_TO_OWN] = "played what your last beats",
        [GAMES_RPSLS_COPIES_RIVAL] = "copied the bot's last move",
        [GAMES_RPSLS_BEATS_RIVAL] = "countered the bot's last",
    };
    const char *move = habit->move >= 0 ? games_rpsls_number_to_name(habit->move) : "";
    const char *after = habit->after_result >= 0 ? results[habit->after_result]
                                                 : games_rpsls_number_to_name(habit->after_move);
    return phrase_printf(
        "%s %s%s %s times in %s.", after ? phrase_printf("After %s you", after).text : "You",
        acts[habit->act], move, grouped(habit->times).text, grouped(habit->chances).text);
}

void rpsls_add_habits(const struct rpsls *game, struct text *words)
{
    if (!game->bot || games_rpsls_match_view(game->match)->rounds < ROUNDS_TO_JUDGE)
        return;
    struct games_rpsls_habit habits[GAMES_RPSLS_HABITS];
    int count = games_rpsls_match_habits(game->match, game->classic, habits);
    if (count == 0)
        text_put(words, "No habit of yours stands out from chance.");
    for (int i = 0; i < count; i++)
        text_printf(words, "%s%s", i > 0 ? "\n" : "", describe(&habits[i]).text);
}

struct phrase rpsls_unmasked(const struct rpsls *game)
{
    return phrase_printf("That bot is called '%s'. It %s.", games_rpsls_bot_name(game->bot_kind),
                         games_rpsls_bot_habit(game->bot_kind));
}
