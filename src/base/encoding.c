/*
 * Turns saved text into UTF-8. It reads the three encodings that spreadsheets write, and no other.
 * Text is UTF-16 if it starts with a byte-order mark, or with a NUL beside each character, as in
 * "N\0a\0m\0e\0". Otherwise a line is UTF-8 if it is valid as such, and Windows-1252 if not.
 *
 * iconv would do the conversions, but it is no part of libc on macOS, and glibc's needs modules
 * that a static or cross-compiled program may not find.
 */
#include "base/encoding.h"

#include <string.h>

#include "base/unicode.h"

enum { DETECTION_BYTES = 8 };

/* Whether every other byte, from `first`, is a NUL and the rest are not, as far as they go. */
static bool has_alternate_nuls(const char *bytes, size_t count, size_t first)
{
    for (size_t i = 0; i < count && i < DETECTION_BYTES; i++)
        if ((bytes[i] == '\0') != (i % 2 == first))
            return false;
    return true;
}

enum encoding detect_encoding(enum encoding unknown, const char *bytes, size_t count)
{
    if (count >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return UTF16_LITTLE;
    if (count >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        return UTF16_BIG;
    if (unknown == UNKNOWN_TEXT && count == 1 && (*bytes == '\n' || *bytes == '\r'))
        return EIGHT_BIT_TEXT;
    if (has_alternate_nuls(bytes, count, 1))
        return count < DETECTION_BYTES ? unknown : UTF16_LITTLE;
    if (has_alternate_nuls(bytes, count, 0))
        return count < DETECTION_BYTES ? unknown : UTF16_BIG;
    return EIGHT_BIT_TEXT;
}

static uint32_t utf16_unit(const char *bytes, enum encoding encoding)
{
    uint32_t first = (uint8_t)bytes[0];
    uint32_t second = (uint8_t)bytes[1];
    return encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

/* Reads a character of two or four bytes. Its length is 0 if they have not all arrived. */
static struct character utf16_read(const char *bytes, size_t count, enum encoding encoding)
{
    enum { LOW_SURROGATE = 0xDC00, PAYLOAD = 0x3FF };
    const struct character unpaired = {REPLACEMENT_CHARACTER, 2, false};
    if (count < 2)
        return (struct character){0};
    uint32_t first = utf16_unit(bytes, encoding);
    if (!is_surrogate(first))
        return (struct character){first, 2, true};
    if (first >= LOW_SURROGATE)
        return unpaired;
    if (count < 4)
        return (struct character){0};
    uint32_t second = utf16_unit(bytes + 2, encoding);
    if (!is_surrogate(second) || second < LOW_SURROGATE)
        return unpaired;
    return (struct character){0x10000 + ((first & PAYLOAD) << 10) + (second & PAYLOAD), 4, true};
}

size_t convert_utf16(struct text *utf16, enum encoding encoding, char *utf8)
{
    size_t used = 0;
    size_t written = 0;
    for (;;) {
        struct character character =
            utf16_read(text_string(utf16) + used, utf16->length - used, encoding);
        if (character.length == 0)
            break;
        used += character.length;
        written += utf8_write(character.code, utf8 + written);
    }
    text_remove_start(utf16, used);
    return written;
}

uint32_t from_windows_1252(uint8_t byte)
{
    /* It differs from the start of Unicode only here. */
    static const uint16_t from_0x80[32] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

void text_add_decoded(struct text *text, const char *line, size_t length)
{
    if (utf8_is_valid(line, length)) {
        text_add(text, line, length);
        return;
    }
    for (size_t i = 0; i < length; i++)
        text_add_character(text, from_windows_1252((uint8_t)line[i]));
}
