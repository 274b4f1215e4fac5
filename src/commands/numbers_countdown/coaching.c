/* Puts the coach's advice into sentences and fields. */
#include "commands/numbers_countdown/coaching.h"

/* A sign has a space before it, and the stroke of a fraction has none. */
void add_typeset(struct text *text, const char *words, bool unicode)
{
    text_put(text, "");
    for (const char *at = words; *at; at++) {
        bool is_sign = unicode && at > words && at[-1] == ' ' && (*at == '*' || *at == '/');
        if (is_sign)
            text_put(text, *at == '*' ? "×" : "÷");
        else
            text_add(text, at, 1);
    }
}

static struct phrase chance_text(int percent)
{
    int tenths = (percent + 5) / 10;
    if (tenths == 0)
        return phrase_printf("Very hard: on TV, few are ever solved.");
    if (tenths < 5)
        return phrase_printf("A hard one: on TV, %d in 10 are solved.", tenths);
    if (tenths < 10)
        return phrase_printf("On TV, %d in 10 of these are solved.", tenths);
    return phrase_printf("On TV, nearly all of these are solved.");
}

/* The techniques are ways to get near a large target, so their names would not help in 24. */
void add_review(struct text *text, const struct games_puzzle *puzzle,
                const struct games_advice *advice, bool unicode)
{
    int percent = games_contestants_chance(puzzle, advice->difficulty);
    add_typeset(text, advice->reason, unicode);
    if (!puzzle->fractions && puzzle->least_tiles <= 1)
        text_printf(text, "\nTechnique: %s.", games_technique_name(advice->technique));
    if (percent != GAMES_UNRATED)
        text_printf(text, " %s", chance_text(percent).text);
}

void field_advice(struct report *report, const struct games_puzzle *puzzle,
                  const struct games_advice *advice)
{
    int chance = games_contestants_chance(puzzle, advice->difficulty);
    struct text reason = {0};
    add_typeset(&reason, advice->reason, true);
    field_technique(report, "needs", advice->needs);
    field_text(report, "reason", advice->easiest.distance == 0 ? reason.bytes : NULL);
    field_optional(report, "chance", chance != GAMES_UNRATED, chance);
    text_free(&reason);
}

void field_technique(struct report *report, const char *name, enum games_technique technique)
{
    field_text(report, name, games_technique_name(technique));
}
