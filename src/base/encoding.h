/* The encodings that text may be saved in, and their conversion to UTF-8. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

enum encoding {
    RAW_BYTES,
    UNKNOWN_FILE, /* its first bytes will tell */
    UNKNOWN_TEXT, /* likewise, but a blank first line is not held up, as someone may be typing */
    EIGHT_BIT_TEXT,
    UTF16_LITTLE,
    UTF16_BIG
};

/* The encoding that a text's first bytes show. Still `unknown` if it will take more to tell. */
enum encoding detect_encoding(enum encoding unknown, const char *bytes, size_t count);

/*
 * Converts all the whole characters in `utf16`, and removes them from it. Returns the number of
 * bytes written, which is at most three for every two removed.
 */
size_t convert_utf16(struct text *utf16, enum encoding encoding, char *utf8);

/* Adds a line of 8-bit text as UTF-8. */
void text_add_decoded(struct text *text, const char *line, size_t length);

uint32_t from_windows_1252(uint8_t byte);

#endif
