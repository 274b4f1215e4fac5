/* Strings that grow, and short phrases for use in messages. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "base/fatal.h"
#include "games/number.h"

/* Starts as {0}. Once anything has been added, `bytes` ends in a NUL. */
struct text {
    char *bytes;
    size_t length, capacity;
};

void text_add(struct text *text, const char *bytes, size_t count);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(struct text *text, const char *format, va_list values) PRINTF_LIKE(2, 0);

/* Inline, so that the length of a constant is known when it is compiled. */
static inline void text_put(struct text *text, const char *string)
{
    text_add(text, string, strlen(string));
}

/* Replaces what a text holds. */
void text_set(struct text *text, const char *string);

/* Adds nothing if `count` is 0 or less. */
void text_repeat(struct text *text, char byte, int count);

/* Adds an item to a list such as "a, b or c". `last_joint` is the " or ". */
void text_list_item(struct text *text, size_t index, size_t count, const char *last_joint,
                    const char *item);

/* Its bytes, which are "" if nothing has been added. */
const char *text_string(const struct text *text);

/* Its last byte, or a NUL if it is empty. */
char text_last(const struct text *text);

/* Shortens a text to at most `length`. */
void text_cut(struct text *text, size_t length);

void text_remove_start(struct text *text, size_t count);
void text_replace_byte(struct text *text, char from, char to);
void text_free(struct text *text);

/* Removes white space and byte-order marks from both ends or from the last, in place. */
char *trim(char *string);
char *trim_end(char *string);

/* Splits off what comes before a separator, trimmed. NULL once `*rest` is used up. */
char *split_off(char **rest, char separator);

/* The 32-bit FNV-1a hash. Saves depend on it. */
uint32_t text_hash(const char *bytes, size_t count);
uint32_t text_hash_more(uint32_t hash, const char *bytes, size_t count);

static inline bool is_ascii_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static inline bool is_ascii_letter(char c)
{
    return is_ascii_lower(c) || (c >= 'A' && c <= 'Z');
}

static inline bool is_ascii_printable(char c)
{
    return c >= ' ' && c <= '~';
}

/* Whether a byte is inside a character, and not the start of one. */
static inline bool is_utf8_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* Unlike strchr, it never finds a NUL. */
static inline bool is_among(char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte);
}

bool starts_with(const char *string, const char *prefix);

/* Whether a word is in a list such as "yes|y|correct", in any letter case. */
bool is_one_of(const char *word, const char *list);

int64_t count_newlines(const char *string);

/* Like vsnprintf, but text that does not fit ends in "..." to show that it was cut. */
void format_within(char *buffer, size_t size, const char *format, va_list values) PRINTF_LIKE(3, 0);

/*
 * A phrase lasts until the end of the statement that made it: printf("%s", grouped(n).text).
 * It is for text that is known to be short. Anything else belongs in a `struct text`.
 */
struct phrase {
    char text[256];
};

struct phrase phrase_printf(const char *format, ...) PRINTF_LIKE(1, 2);

/* Two strings with a joint between. If one is empty, or `second` is NULL, there is no joint. */
struct phrase phrase_join(const char *first, const char *joint, const char *second);

/* The start of a string, up to the first of some bytes. */
struct phrase phrase_before(const char *string, const char *ends);

/* "1,234,567" */
struct phrase grouped(int64_t number);

/* "1 guess", "2 guesses" */
struct phrase counted(int64_t count, const char *one, const char *many);

struct unit {
    const char *one, *many;
};

struct phrase in_units(int64_t count, struct unit unit);

/* "1234", "7/2", "3.50" */
struct phrase as_integer(int64_t number);
struct phrase as_fraction(struct games_fraction value);
struct phrase as_decimal(struct games_fraction value, int places);

/* "2:05", less any part of a second. */
struct phrase as_minutes(int64_t milliseconds);

/* Someone's text in quotes, cut short if it is long. */
struct phrase quoted(const char *string);

struct phrase capitalised(const char *string);

#endif
