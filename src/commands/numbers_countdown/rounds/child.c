/* What a game of rounds says to a starter or a child, in words that a six-year-old can read. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>
#include <string.h>

const char *child_rules(const struct rounds *game, struct text *rules)
{
    bool is_starter = game->board->rules.level == GAMES_LEVEL_STARTER;
    bool is_24 = game->board->rules.kind == GAMES_ROUNDS_24;
    text_put(rules, is_starter ? CHILD_RULES(STARTER_WAYS) : CHILD_RULES(CHILD_WAYS));
    text_put(rules, is_24 ? " Use them all." : " You do not have to use them all.");
    return "Type a sum, like 3 + 4. If it is too hard, type pass.";
}

static struct phrase reworded(const struct rounds *game, const struct fault *fault)
{
    struct phrase part = {""};
    if (fault->source)
        part = phrase_printf("%.*s", (int)fault->length, fault->source + fault->offset);
    switch (fault->status) {
    case GAMES_NO_SUCH_TILE:
        if (strcmp(part.text, as_integer(game->board->puzzle.target).text) == 0)
            return phrase_printf("Show how to make %s, with a sum.", part.text);
        return phrase_printf("There is no %s here.", part.text);
    case GAMES_TILE_USED_UP:
        return phrase_printf("You have used the %s.", part.text);
    case GAMES_STEP_NOT_POSITIVE:
        return phrase_printf("Take the small one from the big one.");
    case GAMES_STEP_NOT_WHOLE:
        return phrase_printf("Try + or - here.");
    case GAMES_WRONG_RESULT:
        return phrase_printf("That is not %s. Try it again.", part.text);
    case GAMES_TOO_FEW_TILES:
        return phrase_printf("Use more of the numbers.");
    default:
        return phrase_printf("Make a sum, like 3 + 4.");
    }
}

/* Only faults in arithmetic have a status. They keep the place that they point at. */
void child_reword_fault(const struct rounds *game, struct fault *fault)
{
    if (fault->status == GAMES_OK || !*fault->message)
        return;
    struct phrase words = reworded(game, fault);
    memcpy(fault->message, words.text, sizeof words.text);
    fault->cause_length = strlen(words.text);
}

static void add_steps(const struct games_solution *way, bool unicode, struct text *text)
{
    if (way->step_count == 0)
        text_printf(text, "just the %" PRId64, way->value);
    for (int i = 0; i < way->step_count; i++) {
        text_put(text, i > 0 ? ", then " : "");
        add_typeset(text, step_text(way->steps[i]).text, unicode);
    }
}

void child_hint(const struct games_solution *way, bool in_full, bool unicode, struct text *advice)
{
    if (way->value == 0)
        text_put(advice, "go back, and try a new sum.");
    else if (in_full || way->step_count == 0)
        add_steps(way, unicode, advice);
    else
        text_printf(advice, "%s the %s and the %s.", way->step_count > 1 ? "start with" : "use",
                    as_fraction(way->steps[0].left).text, as_fraction(way->steps[0].right).text);
}

struct phrase child_result(const struct rounds *game, int seat, const char *name)
{
    const struct games_seat *player = &game->board->seats[seat];
    if (!player->answered)
        return phrase_printf("%s did not get this one.", name);
    struct phrase made = phrase_printf("%s made %s", name, as_fraction(player->answer.value).text);
    bool is_person = seat == 0 || has_two_people(game);
    if (games_seat_is_exact(player))
        return phrase_printf("%s!%s", made.text, is_person ? " Well done!" : "");
    return phrase_printf("%s. %s", made.text,
                         player->points > 0 ? "That is close!" : "That is not it.");
}

void child_add_way(const struct rounds *game, bool unicode, struct text *text)
{
    if (games_seat_is_exact(&game->board->seats[0]))
        return;
    text_put(text, "One way: ");
    add_steps(&game->board->best, unicode, text);
}
