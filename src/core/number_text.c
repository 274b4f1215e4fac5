/* Reads and writes whole numbers. */
#include "games/number.h"

#include <string.h>

#include "core/checked.h"
#include "core/number_text.h"

size_t games_prefix_length(const char *text, const char *const *spellings)
{
    for (; *spellings; spellings++)
        if (*text == **spellings && strncmp(text, *spellings, strlen(*spellings)) == 0)
            return strlen(*spellings);
    return 0;
}

size_t games_minus_length(const char *text)
{
    static const char *const signs[] = {"-", "\u2212", "\u2013", NULL};
    return games_prefix_length(text, signs);
}

static size_t separator_length(const char *text, bool spaced)
{
    /* Word processors and spreadsheets write the last four where a person typed ' or a space. */
    static const char *const marks[] = {",",      "_",      "'",      "\u2019",
                                        "\u00A0", "\u202F", "\u2009", NULL};
    return *text == ' ' ? spaced : games_prefix_length(text, marks);
}

static size_t count_digits(const char *text)
{
    size_t count = 0;
    while (is_digit(text[count]))
        count++;
    return count;
}

/* Where a number ends. Every group after the first has three digits and the same separator. */
static size_t number_length(const char *text, bool spaced)
{
    size_t length = count_digits(text);
    if (length == 0 || length > 3 || text[0] == '0' || text[length] == '\0')
        return length;

    const char *separator = text + length;
    size_t gap = separator_length(separator, spaced);
    while (gap > 0 && strncmp(text + length, separator, gap) == 0 &&
           count_digits(text + length + gap) == 3)
        length += gap + 3;
    return length;
}

enum games_status games_digits_scan(const char *text, bool spaced, uint64_t *value, size_t *length)
{
    *value = 0;
    *length = number_length(text, spaced);
    for (size_t i = 0; i < *length; i++) {
        if (!is_digit(text[i]))
            continue;
        uint64_t digit = (uint64_t)(text[i] - '0');
        if (*value > (UINT64_MAX - digit) / 10)
            return GAMES_OVERFLOW;
        *value = *value * 10 + digit;
    }
    return *length > 0 ? GAMES_OK : GAMES_NOT_A_NUMBER;
}

/* Most numbers are a few plain digits, and a large table has millions of them. */
static bool read_plain(const char *text, int64_t *value)
{
    enum { DIGITS_THAT_FIT = 18 };
    int64_t number = 0;
    size_t length = 0;
    for (; length < DIGITS_THAT_FIT && is_digit(text[length]); length++)
        number = number * 10 + (text[length] - '0');
    if (length == 0 || text[length] != '\0')
        return false;
    *value = number;
    return true;
}

enum games_status games_integer_parse(const char *text, int64_t *value)
{
    if (read_plain(text, value))
        return GAMES_OK;
    size_t minus = is_digit(*text) ? 0 : games_minus_length(text);
    text += *text == '+' ? 1 : minus;

    uint64_t size = 0;
    size_t length = 0;
    enum games_status status = games_digits_scan(text, true, &size, &length);
    if (text[length] != '\0')
        return GAMES_NOT_A_NUMBER;
    if (status != GAMES_OK)
        return status;
    if (size > magnitude(minus ? INT64_MIN : INT64_MAX))
        return GAMES_OVERFLOW;
    *value = step_up(0, minus ? 0 - size : size);
    return GAMES_OK;
}

size_t games_digits_write(uint64_t value, char *text)
{
    size_t length = 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        length++;
    text[length] = '\0';
    for (size_t i = length; i-- > 0; value /= 10)
        text[i] = (char)('0' + value % 10);
    return length;
}

size_t games_integer_format(int64_t value, char text[GAMES_NUMBER_SIZE])
{
    size_t sign = value < 0;
    text[0] = '-';
    return sign + games_digits_write(magnitude(value), text + sign);
}
