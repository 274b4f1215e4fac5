/* UTF-8: reading it, measuring it, and making it safe for a terminal or for JSON. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include "base/text.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD, LAST_CHARACTER = 0x10FFFF };

/* Whether a code is one that UTF-16 uses in pairs, and so is no character. */
static inline bool is_surrogate(uint32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

struct character {
    uint32_t code; /* the first byte, if it is not valid */
    size_t length; /* 1 if it is not valid */
    bool valid;
};

/* Reads the first character. `count` must not be 0. */
struct character utf8_read(const char *bytes, size_t count);

bool utf8_is_valid(const char *bytes, size_t count);

/* How many bytes at the end are a character whose other bytes have yet to arrive. */
size_t utf8_unfinished(const char *bytes, size_t count);

/* Writes one to four bytes, and returns how many. */
size_t utf8_write(uint32_t code, char *bytes);
void text_add_character(struct text *text, uint32_t code);

/* Whether the user's locale is a UTF-8 one. */
bool locale_is_utf8(void);

/* Terminal columns: 0 for an accent that combines, 2 for a wide character. */
int character_width(uint32_t code);
int display_width(const char *bytes, size_t count);

/* The one small letter for all that share a capital, as Greek's two sigmas do. */
uint32_t fold_case(uint32_t code);

/* Whether a terminal would obey the character instead of showing it. */
bool is_control(struct character character);

/* Adds text with its control characters and stray bytes spelled out, apart from those in `kept`. */
void text_add_visible(struct text *text, const char *bytes, size_t count, const char *kept);

/* Adds text as the inside of a JSON string. Stray bytes become U+FFFD. */
void text_add_json(struct text *text, const char *bytes, size_t count);

/* Adds lines of at most `width` columns. The first may be under way; the others are indented. */
void text_add_wrapped(struct text *text, const char *prose, int indent, int width);

#endif
