/* Writes values, steps, puzzles and the coach's advice, as phrases and as JSON fields. */
#include "commands/numbers_countdown/wording.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

struct text tokens_text(const struct games_token *tokens, size_t count)
{
    struct text text = {0};
    text_put(&text, "");
    for (size_t i = 0; i < count; i++) {
        text_put(&text, i > 0 ? " " : "");
        if (tokens[i].symbol)
            text_add(&text, &tokens[i].symbol, 1);
        else
            text_printf(&text, "%" PRId64, tokens[i].number);
    }
    return text;
}

struct phrase operand_text(struct games_fraction value)
{
    if (value.denominator == 1 && value.numerator >= 0)
        return as_fraction(value);
    return phrase_printf("(%s)", as_fraction(value).text);
}

struct phrase step_text(struct games_step step)
{
    return phrase_printf("%s %c %s = %s", operand_text(step.left).text, step.symbol,
                         operand_text(step.right).text, as_fraction(step.result).text);
}

/* This does without printf, as whole sheets go through it. Eleven numbers of any size fit. */
static struct phrase join_numbers(const int64_t *numbers, int count, char separator)
{
    assert(count <= GAMES_MAX_TILES + 1);
    struct phrase phrase = {""};
    char *end = phrase.text;
    for (int i = 0; i < count; i++) {
        if (i > 0)
            *end++ = separator;
        end += games_integer_format(numbers[i], end);
    }
    return phrase;
}

struct phrase tiles_text(const struct games_puzzle *puzzle)
{
    return join_numbers(puzzle->tiles, puzzle->tile_count, ' ');
}

struct phrase tiles_option(const struct games_puzzle *puzzle)
{
    return join_numbers(puzzle->tiles, puzzle->tile_count, ',');
}

struct phrase puzzle_line(const struct games_puzzle *puzzle)
{
    int64_t numbers[GAMES_MAX_TILES + 1] = {puzzle->target};
    memcpy(numbers + 1, puzzle->tiles, sizeof puzzle->tiles);
    return join_numbers(numbers, 1 + puzzle->tile_count, ' ');
}

struct phrase hand_text(const struct games_working *working)
{
    struct phrase phrase = {""};
    for (int i = 0; i < working->count; i++)
        phrase = phrase_join(phrase.text, " ", as_fraction(working->numbers[i].value).text);
    return phrase;
}

struct phrase distance_text(int64_t distance)
{
    return distance == 0 ? phrase_printf("exact")
                         : phrase_printf("%s away", grouped(distance).text);
}

struct phrase in_notation(const char *expression, struct games_notation notation)
{
    struct games_rpn rpn;
    size_t offset = 0;
    if (!notation.postfix || games_rpn_scan(expression, &offset, (struct games_notation){0}, &rpn,
                                            NULL, NULL) != GAMES_OK)
        return phrase_printf("%s", expression);
    struct text postfix = tokens_text(rpn.tokens, rpn.count);
    struct phrase phrase = phrase_printf("%s", postfix.bytes);
    text_free(&postfix);
    return phrase;
}

/* A sign has a space before it, which tells 8 / 3 from the fraction 8/3. */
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

void field_value(struct report *report, const char *name, const struct games_fraction *value)
{
    if (value && value->denominator == 1)
        field_integer(report, name, value->numerator);
    else
        field_text(report, name, value ? as_fraction(*value).text : NULL);
}

void field_advice(struct report *report, const struct games_puzzle *puzzle,
                  const struct games_advice *advice)
{
    int chance = games_contestants_chance(puzzle, advice->difficulty);
    struct text reason = {0};
    add_typeset(&reason, advice->reason, true);
    field_text(report, "needs", games_technique_name(advice->needs));
    field_text(report, "reason", advice->easiest.distance == 0 ? reason.bytes : NULL);
    field_optional(report, "chance", chance != GAMES_UNRATED, chance);
    text_free(&reason);
}
