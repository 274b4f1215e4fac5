/* Puts the coach's advice into sentences and fields. */
#include "commands/numbers_countdown/coaching.h"

enum { NO_CHANCE = -1 };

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

static int chance_percent(const struct games_puzzle *puzzle, const struct games_advice *advice)
{
    int rating = games_puzzle_rating(puzzle, advice->difficulty);
    if (rating == GAMES_UNRATED)
        return NO_CHANCE;
    int percent = (games_chance_per_mille(GAMES_TV_RATING, rating) + 5) / 10;
    if (percent == 0 || percent == 100) /* neither is ever sure */
        return percent == 0 ? 1 : 99;
    return percent;
}

static struct phrase chance_text(int percent)
{
    int tenths = (percent + 5) / 10;
    if (tenths == 0)
        return phrase_printf("Very hard: on TV, few are ever solved.");
    if (tenths < 5)
        return phrase_printf("A hard one: on TV, %d in 10 are solved.", tenths);
    if (tenths < 10)
        return phrase_printf("On TV, %d in 10 like it are solved.", tenths);
    return phrase_printf("On TV, nearly all like it are solved.");
}

/* The techniques are ways to get near a large target, so their names would not help in 24. */
void add_review(struct text *text, const struct games_puzzle *puzzle,
                const struct games_advice *advice, bool unicode)
{
    int percent = chance_percent(puzzle, advice);
    add_typeset(text, advice->reason, unicode);
    if (!puzzle->fractions && puzzle->least_tiles <= 1)
        text_printf(text, "\nTechnique: %s.", games_technique_name(advice->technique));
    if (percent != NO_CHANCE)
        text_printf(text, " %s", chance_text(percent).text);
}

void field_advice(struct report *report, const struct games_puzzle *puzzle,
                  const struct games_advice *advice)
{
    int chance = chance_percent(puzzle, advice);
    struct text reason = {0};
    add_typeset(&reason, advice->reason, true);
    field_technique(report, "needs", advice->needs);
    field_text(report, "reason", advice->easiest.distance == 0 ? reason.bytes : NULL);
    field_optional(report, "chance", chance != NO_CHANCE, chance);
    text_free(&reason);
}

void field_technique(struct report *report, const char *name, enum games_technique technique)
{
    field_text(report, name, games_technique_name(technique));
}
