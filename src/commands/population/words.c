/* Takes words and exact numbers from the front of a text. */
#include "commands/population/words.h"

#include <string.h>

#include "cli/values.h"

#define ONE_TO_NINE "one|two|three|four|five|six|seven|eight|nine"

/* As `take`, but gives the place in the list, or -1. */
static int take_place(struct words *words, const char *list)
{
    const char *start = words->rest + strspn(words->rest, " ");
    const char *end = start;
    while (is_ascii_letter(*end))
        end++;
    end += end == start && *end;
    while (is_utf8_continuation(*end))
        end++;
    int place =
        end > start ? place_in(phrase_printf("%.*s", (int)(end - start), start).text, list) : -1;
    if (place >= 0)
        words->rest = end + strspn(end, " ");
    return place;
}

bool take(struct words *words, const char *list)
{
    return take_place(words, list) >= 0;
}

void give_up(struct words *words)
{
    if (words->status == GAMES_OK)
        words->status = GAMES_UNKNOWN_NAME;
}

void apply(struct words *words, struct games_fraction *value, char symbol, struct games_fraction by)
{
    if (words->status == GAMES_OK)
        words->status = games_fraction_apply(*value, symbol, by, value);
}

struct games_fraction whole(int64_t number)
{
    return (struct games_fraction){number, 1};
}

struct phrase shortest(struct games_fraction value)
{
    if (value.denominator == 1)
        return grouped(value.numerator);
    struct phrase digits = as_decimal(value, GAMES_MAX_DECIMALS);
    for (size_t length = strlen(digits.text); digits.text[length - 1] == '0'; length--)
        digits.text[length - 1] = '\0';
    return digits;
}

/* From "one" to "ninety-nine", or 0 if there is no such word. */
static int take_spelled(struct words *words)
{
    int tens = take_place(words, "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety");
    if (tens < 0)
        return 1 + take_place(words, ONE_TO_NINE "|ten|eleven|twelve|thirteen|fourteen|fifteen|"
                                                 "sixteen|seventeen|eighteen|nineteen");
    take(words, "-");
    return 20 + 10 * tens + 1 + take_place(words, ONE_TO_NINE);
}

static struct games_fraction take_digits(struct words *words)
{
    size_t length = 0;
    while (words->rest[length] && !is_ascii_letter(words->rest[length]) &&
           !strchr("/%(", words->rest[length]) && !starts_with(words->rest + length, "\u2030"))
        length++;
    struct phrase digits = phrase_printf("%.*s", (int)length, words->rest);
    words->rest += length;
    struct games_fraction value = whole(0);
    if (words->status == GAMES_OK)
        words->status =
            length < sizeof digits.text ? parse_decimal(trim(digits.text), &value) : GAMES_OVERFLOW;
    return value;
}

struct games_fraction take_number(struct words *words)
{
    int spelled = take_spelled(words);
    struct games_fraction value = spelled > 0 ? whole(spelled) : take_digits(words);
    if (take(words, "thousand|k"))
        apply(words, &value, '*', whole(1000));
    else if (take(words, "million|mn"))
        apply(words, &value, '*', whole(1000000));
    else if (take(words, "billion|bn"))
        apply(words, &value, '*', whole(1000000000));
    return value;
}

bool number_is_next(struct words words)
{
    take_number(&words);
    return words.status != GAMES_NOT_A_NUMBER;
}
