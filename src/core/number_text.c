/* Reads whole numbers as people write them, and writes whole numbers, fractions and decimals. */
#include "core/number_text.h"

#include <assert.h>

#include "core/checked.h"
#include "core/wide.h"

static size_t separator_length(const char *text, bool spaced)
{
    /* Word processors and spreadsheets write the last four where a person typed ' or a space. */
    static const char *const marks[] = {",",      "_",      "'",      "\u2019",
                                        "\u00A0", "\u202F", "\u2009", NULL};
    return *text == ' ' ? spaced : prefix_length(text, marks);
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
    static const char *const minus_signs[] = {"-", "\u2212", "\u2013", NULL};
    if (read_plain(text, value))
        return GAMES_OK;
    size_t minus = prefix_length(text, minus_signs);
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

/* Writes at most 20 digits and a NUL, and returns the number of digits. */
static size_t write_digits(uint64_t value, char *text)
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
    return sign + write_digits(magnitude(value), text + sign);
}

size_t games_fraction_format(struct games_fraction value, char text[GAMES_NUMBER_SIZE])
{
    size_t length = games_integer_format(value.numerator, text);
    if (value.denominator == 1)
        return length;
    text[length++] = '/';
    return length + write_digits((uint64_t)value.denominator, text + length);
}

static size_t places_within_limits(int places)
{
    if (places < 0)
        return 0;
    return places < GAMES_MAX_DECIMALS ? (size_t)places : GAMES_MAX_DECIMALS;
}

/* Adds one in the last of so many places. */
static void round_up(struct decimal *value, size_t count)
{
    while (count > 0 && value->places[count - 1] == '9')
        value->places[--count] = '0';
    if (count > 0)
        value->places[count - 1]++;
    else
        value->whole++;
}

size_t games_decimal_write(struct decimal value, int places, bool truncate,
                           char text[GAMES_NUMBER_SIZE])
{
    size_t count = places_within_limits(places);
    if (!truncate && value.places[count] >= '5')
        round_up(&value, count);
    value.places[count] = '\0';

    size_t length = 0;
    bool is_zero = value.whole == 0 && strspn(value.places, "0") == count;
    if (value.negative && !is_zero)
        text[length++] = '-';
    length += write_digits(value.whole, text + length);
    if (count > 0) {
        text[length++] = '.';
        memcpy(text + length, value.places, count + 1);
    }
    return length + count;
}

size_t games_fraction_decimal(struct games_fraction value, int places, bool truncate,
                              char text[GAMES_NUMBER_SIZE])
{
    assert(value.denominator > 0);
    uint64_t divisor = (uint64_t)value.denominator;
    uint64_t remainder = magnitude(value.numerator) % divisor;
    struct decimal decimal = {.negative = value.numerator < 0,
                              .whole = magnitude(value.numerator) / divisor};
    for (size_t i = 0; i <= places_within_limits(places); i++) {
        struct wide tenfold = wide_multiply(remainder, 10);
        uint64_t digit = wide_divide(tenfold, divisor).low;
        remainder = tenfold.low - digit * divisor;
        decimal.places[i] = (char)('0' + digit);
    }
    return games_decimal_write(decimal, places, truncate, text);
}
