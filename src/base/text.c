/* Growing strings, lists of words, and numbers put into words. */
#include "base/text.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Lengthens a text, and returns where the new bytes go. */
static char *extend(struct text *text, size_t count)
{
    if (text->length + count >= text->capacity)
        text->bytes = reserve(text->bytes, &text->capacity, text->length + count + 1, 1);
    char *room = text->bytes + text->length;
    text->length += count;
    room[count] = '\0';
    return room;
}

void text_add(struct text *text, const char *bytes, size_t count)
{
    memcpy(extend(text, count), bytes, count);
}

void text_set(struct text *text, const char *string)
{
    text_cut(text, 0);
    text_put(text, string);
}

void text_vprintf(struct text *text, const char *format, va_list values)
{
    char brief[256]; /* most fit, and need formatting only once */
    va_list copy;
    va_copy(copy, values);
    int length = vsnprintf(brief, sizeof brief, format, copy);
    va_end(copy);
    if (length < 0)
        die("cannot format a message", NULL);
    if (length < (int)sizeof brief)
        text_add(text, brief, (size_t)length);
    else
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, values);
}

void text_printf(struct text *text, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    text_vprintf(text, format, values);
    va_end(values);
}

void text_repeat(struct text *text, char byte, int count)
{
    if (count > 0)
        memset(extend(text, (size_t)count), byte, (size_t)count);
}

void text_list_item(struct text *text, size_t index, size_t count, const char *last_joint,
                    const char *item)
{
    if (index > 0)
        text_put(text, index + 1 == count ? last_joint : ", ");
    text_put(text, item);
}

const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

char text_last(const struct text *text)
{
    return (char)(text->length > 0 ? text->bytes[text->length - 1] : '\0');
}

void text_cut(struct text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

void text_remove_start(struct text *text, size_t count)
{
    assert(count <= text->length);
    if (count > 0)
        memmove(text->bytes, text->bytes + count, text->length - count);
    text_cut(text, text->length - count);
}

void text_replace_byte(struct text *text, char from, char to)
{
    char *bytes = text->bytes; /* with no branch and no field in the loop, it can be vectorised */
    for (size_t i = 0, length = text->length; i < length; i++)
        bytes[i] = (char)(bytes[i] == from ? to : bytes[i]);
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

/* Spreadsheets pad with no-break spaces, and files joined together have marks in the middle. */
static const char *const blanks[] = {" ", "\t", "\r", "\n", "\v", "\f", "\u00A0", "\uFEFF"};

/* The length of the blank that starts or ends a string, or 0 if there is none. */
static size_t blank_at_edge(const char *string, size_t length, bool at_end)
{
    if (length == 0)
        return 0;
    char edge = string[at_end ? length - 1 : 0];
    if (edge != ' ' && is_ascii_printable(edge))
        return 0;
    for (size_t i = 0; i < COUNT_OF(blanks); i++) {
        size_t size = strlen(blanks[i]);
        if (size <= length &&
            memcmp(at_end ? string + length - size : string, blanks[i], size) == 0)
            return size;
    }
    return 0;
}

char *trim_end(char *string)
{
    size_t length = strlen(string);
    for (size_t size = 0; (size = blank_at_edge(string, length, true)) > 0;)
        length -= size;
    string[length] = '\0';
    return string;
}

char *trim(char *string)
{
    size_t length = strlen(string);
    for (size_t size = 0; (size = blank_at_edge(string, length, false)) > 0; length -= size)
        string += size;
    return trim_end(string);
}

char *split_off(char **rest, char separator)
{
    char *piece = *rest;
    if (!piece)
        return NULL;
    char *end = strchr(piece, separator);
    *rest = end ? end + 1 : NULL;
    if (end)
        *end = '\0';
    return trim(piece);
}

uint32_t text_hash(const char *bytes, size_t count)
{
    return text_hash_more(UINT32_C(2166136261), bytes, count);
}

uint32_t text_hash_more(uint32_t hash, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * UINT32_C(16777619);
    return hash;
}

bool starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool is_one_of(const char *word, const char *list)
{
    size_t wanted = strlen(word);
    for (;;) {
        size_t length = 0; /* strcspn costs more to start than these short words take */
        while (list[length] && list[length] != '|')
            length++;
        if (length == wanted && strncasecmp(word, list, length) == 0)
            return true;
        if (list[length] == '\0')
            return false;
        list += length + 1;
    }
}

void format_within(char *buffer, size_t size, const char *format, va_list values)
{
    assert(size >= sizeof "...");
    if (vsnprintf(buffer, size, format, values) < (int)size)
        return;
    size_t end = size - sizeof "...";
    while (end > 0 && is_utf8_continuation(buffer[end]))
        end--;
    memcpy(buffer + end, "...", sizeof "...");
}

struct phrase phrase_printf(const char *format, ...)
{
    struct phrase phrase;
    phrase.text[0] = '\0';
    va_list values;
    va_start(values, format);
    format_within(phrase.text, sizeof phrase.text, format, values);
    va_end(values);
    return phrase;
}

struct phrase phrase_join(const char *first, const char *joint, const char *second)
{
    if (!second || !*second)
        return phrase_printf("%s", first);
    return phrase_printf("%s%s%s", first, *first ? joint : "", second);
}

struct phrase phrase_before(const char *string, const char *ends)
{
    return phrase_printf("%.*s", (int)strcspn(string, ends), string);
}

int64_t count_newlines(const char *string)
{
    int64_t count = 0;
    for (; *string; string++)
        count += *string == '\n';
    return count;
}

struct phrase grouped(int64_t number)
{
    char digits[GAMES_NUMBER_SIZE];
    size_t count = games_integer_format(number, digits);
    struct phrase phrase = {""};
    char *out = phrase.text;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && digits[i - 1] != '-' && (count - i) % 3 == 0)
            *out++ = ',';
        *out++ = digits[i];
    }
    return phrase;
}

struct phrase counted(int64_t count, const char *one, const char *many)
{
    return phrase_printf("%s %s", grouped(count).text, count == 1 || count == -1 ? one : many);
}

struct phrase in_units(int64_t count, struct unit unit)
{
    return counted(count, unit.one, unit.many);
}

struct phrase as_integer(int64_t number)
{
    struct phrase phrase = {""};
    games_integer_format(number, phrase.text);
    return phrase;
}

struct phrase as_fraction(struct games_fraction value)
{
    struct phrase phrase = {""};
    games_fraction_format(value, phrase.text);
    return phrase;
}

struct phrase as_decimal(struct games_fraction value, int places)
{
    struct phrase phrase = {""};
    games_fraction_decimal(value, places, false, phrase.text);
    return phrase;
}

struct phrase as_minutes(int64_t milliseconds)
{
    int64_t seconds = milliseconds / 1000;
    return phrase_printf("%s:%02d", as_integer(seconds / 60).text, (int)(seconds % 60));
}

struct phrase quoted(const char *string)
{
    enum { SHOWN = 40, MOST_CONTINUATIONS = 3 };
    if (strnlen(string, SHOWN + 1) <= SHOWN)
        return phrase_printf("'%s'", string);
    int length = SHOWN;
    while (length > SHOWN - MOST_CONTINUATIONS && is_utf8_continuation(string[length]))
        length--;
    return phrase_printf("'%.*s...'", length, string);
}

struct phrase capitalised(const char *string)
{
    struct phrase phrase = phrase_printf("%s", string);
    if (is_ascii_lower(phrase.text[0]))
        phrase.text[0] = (char)(phrase.text[0] - 'a' + 'A');
    return phrase;
}
