/* Takes words and exact numbers from the front of a text. */
#include "commands/population/words.h"

#include <string.h>

#include "cli/values.h"

bool take(struct words *words, const char *list)
{
    const char *start = words->rest + strspn(words->rest, " ");
    const char *end = start;
    while (is_ascii_letter(*end))
        end++;
    end += end == start && *end;
    while (is_utf8_continuation(*end))
        end++;
    if (end == start || !is_one_of(phrase_printf("%.*s", (int)(end - start), start).text, list))
        return false;
    words->rest = end + strspn(end, " ");
    return true;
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

struct games_fraction take_number(struct words *words)
{
    size_t length = 0;
    while (words->rest[length] && !is_ascii_letter(words->rest[length]) &&
           !strchr("/%", words->rest[length]) && !starts_with(words->rest + length, "\u2030"))
        length++;
    struct phrase digits = phrase_printf("%.*s", (int)length, words->rest);
    words->rest += length;
    struct games_fraction value = whole(0);
    if (words->status == GAMES_OK)
        words->status =
            length < sizeof digits.text ? parse_decimal(trim(digits.text), &value) : GAMES_OVERFLOW;
    if (take(words, "thousand|k"))
        apply(words, &value, '*', whole(1000));
    else if (take(words, "million|mn"))
        apply(words, &value, '*', whole(1000000));
    else if (take(words, "billion|bn"))
        apply(words, &value, '*', whole(1000000000));
    return value;
}
