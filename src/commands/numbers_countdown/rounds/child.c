/* What a game of rounds says to a starter or a child, in words that a six-year-old can read. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>
#include <string.h>

const char *child_rules(const struct rounds *game, struct text *rules)
{
    const struct games_rounds_rules *set = &game->board->rules;
    text_put(rules, set->level == GAMES_LEVEL_STARTER ? CHILD_RULES(STARTER_WAYS)
                                                      : CHILD_RULES(CHILD_WAYS));
    text_put(rules,
             set->kind == GAMES_ROUNDS_24 ? " Use them all." : " You do not have to use them all.");
    return "Type a sum, like 3 + 4. If it is too hard, type pass.";
}

static struct phrase reworded(const struct rounds *game, const struct fault *fault)
{
    struct phrase part = phrase_printf("%.*s", fault->source ? (int)fault->length : 0,
                                       fault->source ? fault->source + fault->offset : "");
    bool is_target = strcmp(part.text, as_integer(game->board->puzzle.target).text) == 0;
    switch (fault->status) {
    case GAMES_NO_SUCH_TILE:
        return phrase_printf(
            is_target ? "Show how to make %s, with a sum." : "There is no %s here.", part.text);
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

struct phrase child_result(const struct rounds *game, int seat)
{
    const struct games_seat *at = &game->board->seats[seat];
    struct phrase name = rounds_seat_name(game, seat);
    struct phrase value = as_fraction(at->answer.value);
    if (!at->answered)
        return phrase_printf("%s did not get this one.", name.text);
    if (games_seat_is_exact(at))
        return phrase_printf(
            "%s made %s!%s", name.text, value.text,
            seat == 0 || game->board->rules.rival == GAMES_RIVAL_HUMAN ? " Well done!" : "");
    if (at->points > 0)
        return phrase_printf("%s made %s. That is close!", name.text, value.text);
    return phrase_printf("%s made %s. That is not it.", name.text, value.text);
}

void child_add_way(const struct rounds *game, bool unicode, struct text *text)
{
    text_put(text, "One way: ");
    add_steps(&game->board->best, unicode, text);
}
