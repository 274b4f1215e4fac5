/* Splits an expression into numbers and symbols, however each is spelled. */
#include "core/expression/scanner.h"

#include <string.h>

#include "core/number_text.h"

bool games_scanner_has_token(struct scanner *scanner)
{
    static const char *const usual[] = {"\u00A0", NULL};
    static const char *const loose[] = {"\u00A0", "\u2009", "\u202F", "\u3000", NULL};
    for (;;) {
        scanner->at += strspn(scanner->text + scanner->at, " \t");
        const char *text = scanner->text + scanner->at;
        size_t space = prefix_length(text, scanner->loose ? loose : usual);
        if (space == 0)
            return *text != '\0';
        scanner->at += space;
    }
}

size_t games_command_length(const char *text)
{
    if (*text != '\\')
        return 0;
    size_t letters = strspn(text + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (letters > 0)
        return 1 + letters;
    return text[1] ? 2 : 1;
}

/* The characters from U+FF00 up are full-width forms, which East Asian keyboards type. */
static const struct {
    char symbol;
    const char *usual[5], *loose[7]; /* each with room for a final NULL */
} spellings[] = {
    {'+', {"+"}, {"\uFF0B"}},
    {'-', {"-", "\u2212", "\u2013"}, {"\uFF0D"}},
    {'*', {"*", "x", "X", "\u00D7"}, {"\u00B7", "\u22C5", "\uFF0A", "\uFF58"}},
    {'/', {"/", "\u00F7"}, {"\uFF0F"}},
    {'(', {"("}, {"[", "{", "\uFF08", "\uFF3B"}},
    {')', {")"}, {"]", "}", "\uFF09", "\uFF3D"}},
    {'=', {NULL}, {"=", "\uFF1D"}},
    {',', {NULL}, {",", ";", "\n", "\uFF0C", "\uFF1B", "\u3001"}},
};

static enum games_status scan_symbol(const char *text, bool loose, char *symbol, size_t *length)
{
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        *length = prefix_length(text, spellings[i].usual);
        if (*length == 0 && loose)
            *length = prefix_length(text, spellings[i].loose);
        if (*length > 0) {
            *symbol = spellings[i].symbol;
            return GAMES_OK;
        }
    }
    *symbol = '?'; /* so that it is not taken for a number */
    *length = loose && *text == '\\' ? games_command_length(text) : 1;
    while ((text[*length] & 0xC0) == 0x80) /* blame the whole character */
        ++*length;
    return GAMES_UNKNOWN_SYMBOL;
}

/* The value of a full-width digit, U+FF10 to U+FF19, or -1. */
static int wide_digit(const char *text)
{
    int value = strncmp(text, "\xEF\xBC", 2) == 0 ? (uint8_t)text[2] - 0x90 : -1;
    return value >= 0 && value <= 9 ? value : -1;
}

static enum games_status scan_wide_digits(const char *text, uint64_t *number, size_t *length)
{
    for (; wide_digit(text + *length) >= 0; *length += strlen("\uFF10")) {
        if (*number > INT64_MAX / 10)
            return GAMES_OVERFLOW;
        *number = *number * 10 + (uint64_t)wide_digit(text + *length);
    }
    return GAMES_OK;
}

int games_card_value(char letter)
{
    static const uint8_t values[UINT8_MAX + 1] = {['A'] = 1, ['J'] = 11, ['Q'] = 12, ['K'] = 13,
                                                  ['a'] = 1, ['j'] = 11, ['q'] = 12, ['k'] = 13};
    return values[(uint8_t)letter];
}

enum games_status games_scanner_next(struct scanner *scanner, struct games_token *token)
{
    const char *text = scanner->text + scanner->at;
    uint64_t number = 0;
    size_t length = 0;
    enum games_status status = GAMES_OK;
    *token = scanner_place(scanner);
    if (is_digit(*text)) { /* in postfix a space separates two numbers, so it cannot group digits */
        status = games_digits_scan(text, !scanner->notation.postfix, &number, &length);
    } else if (scanner->loose && wide_digit(text) >= 0) {
        status = scan_wide_digits(text, &number, &length);
    } else if (scanner->notation.cards && games_card_value(*text) > 0) {
        number = (uint64_t)games_card_value(*text);
        length = 1;
    } else {
        status = scan_symbol(text, scanner->loose, &token->symbol, &length);
    }
    token->length = (uint16_t)length;
    scanner->at += length;
    if (number > INT64_MAX)
        return GAMES_OVERFLOW;
    token->number = (int64_t)number;
    return status;
}
