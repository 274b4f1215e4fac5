/* Chooses between a mode's usual rules and those that its game words for itself. */
#include "play/rules.h"

const char *add_rules_in_play(const struct play *play, struct text *rules)
{
    const struct game *game = play->game;
    const char *moves = game->own_rules ? game->own_rules(play->state, rules) : NULL;
    if (moves)
        return moves;
    text_put(rules, play->setup.arguments.mode->rules);
    return game->moves;
}

void add_rules_asked_for(const struct arguments *arguments, struct text *rules)
{
    struct play play = {.game = arguments->mode->game};
    struct fault fault;
    if (play.game && play.game->own_rules && setup_new(&play.setup, arguments, &fault) &&
        play_begin(&play, &fault))
        add_rules_in_play(&play, rules);
    else
        text_put(rules, arguments->mode->rules);
    play_free(&play);
}
