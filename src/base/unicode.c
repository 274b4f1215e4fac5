/* Reads, measures and wraps UTF-8, and escapes what a terminal or JSON must not be given raw. */
#include "base/unicode.h"

#include <assert.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static size_t length_from_lead(uint8_t lead)
{
    if (lead < 0xC2 || lead > 0xF4)
        return 1;
    return 2U + (lead >= 0xE0) + (lead >= 0xF0);
}

struct character utf8_read(const char *bytes, size_t count)
{
    static const uint32_t least_for_length[] = {0, 0, 0x80, 0x800, 0x10000};
    assert(count > 0);
    uint8_t lead = (uint8_t)bytes[0];
    struct character first_byte = {lead, 1, lead < 0x80};
    size_t length = length_from_lead(lead);
    if (length == 1 || length > count)
        return first_byte;

    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_utf8_continuation(bytes[i]))
            return first_byte;
        code = code << 6 | ((uint8_t)bytes[i] & 0x3FU);
    }
    if (code < least_for_length[length] || code > LAST_CHARACTER || is_surrogate(code))
        return first_byte;
    return (struct character){code, length, true};
}

bool utf8_is_valid(const char *bytes, size_t count)
{
    size_t ascii = 0; /* most text is, and needs no decoding */
    while (ascii < count && (uint8_t)bytes[ascii] < 0x80)
        ascii++;
    struct character character = {.valid = true};
    for (size_t at = ascii; at < count && character.valid; at += character.length)
        character = utf8_read(bytes + at, count - at);
    return character.valid;
}

size_t utf8_unfinished(const char *bytes, size_t count)
{
    for (size_t back = 1; back <= 3 && back <= count; back++)
        if (!is_utf8_continuation(bytes[count - back]))
            return length_from_lead((uint8_t)bytes[count - back]) > back ? back : 0;
    return 0;
}

size_t utf8_write(uint32_t code, char *bytes)
{
    static const uint8_t lead_for_length[] = {0, 0, 0xC0, 0xE0, 0xF0};
    assert(code <= LAST_CHARACTER);
    size_t length = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(lead_for_length[length] | code);
    return length;
}

void text_add_character(struct text *text, uint32_t code)
{
    char bytes[4];
    text_add(text, bytes, utf8_write(code, bytes));
}

/* Goes by the locale's name, as over ssh it often names one that is not installed. */
bool locale_is_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (!name || !*name)
            continue;
        const char *dot = strchr(name, '.'); /* as in "de_DE.UTF-8@euro" */
        return is_one_of(phrase_before(dot ? dot + 1 : name, "@").text, "utf-8|utf8");
    }
    return false;
}

/* Text is UTF-8 whatever the locale, but libc knows its characters only in a UTF-8 one. */
static void load_character_tables(void)
{
    static bool loaded;
    if (!loaded && !setlocale(LC_CTYPE, "C.UTF-8") && locale_is_utf8())
        setlocale(LC_CTYPE, "");
    loaded = true;
}

int character_width(uint32_t code)
{
    if (code < 0x80)
        return 1;
    load_character_tables();
    int width = wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

int display_width(const char *bytes, size_t count)
{
    int width = 0;
    for (size_t at = 0; at < count;) {
        struct character character = utf8_read(bytes + at, count - at);
        width += character_width(character.code);
        at += character.length;
    }
    return width;
}

uint32_t fold_case(uint32_t code)
{
    if (code >= 0x80)
        load_character_tables();
    return (uint32_t)towlower(towupper((wint_t)code));
}

bool is_control(struct character character)
{
    uint32_t code = character.code;
    bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !character.valid || code < ' ' || (code >= 0x7F && code <= 0x9F) || reorders_text;
}

/* The letter that follows a backslash to stand for a character, in C and in JSON; or '\0'. */
static char escape_letter(uint32_t code)
{
    static const char letters[] = {
        ['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'};
    return (char)(code < sizeof letters ? letters[code] : '\0');
}

/* Adds the printable ASCII at the start of some bytes, and returns its length. */
static size_t add_plain_run(struct text *text, const char *bytes, size_t count, bool is_json)
{
    size_t run = 0;
    while (run < count && is_ascii_printable(bytes[run]) &&
           !(is_json && (bytes[run] == '"' || bytes[run] == '\\')))
        run++;
    text_add(text, bytes, run);
    return run;
}

void text_add_visible(struct text *text, const char *bytes, size_t count, const char *kept)
{
    size_t at = 0;
    while ((at += add_plain_run(text, bytes + at, count - at, false)) < count) {
        struct character character = utf8_read(bytes + at, count - at);
        bool is_crlf = bytes[at] == '\r' && at + 1 < count && bytes[at + 1] == '\n';
        if (!is_control(character) || is_among(bytes[is_crlf ? at + 1 : at], kept))
            text_add(text, bytes + at, character.length);
        else if (character.length > 1)
            text_printf(text, "\\u%04x", (unsigned)character.code);
        else if (escape_letter(character.code))
            text_printf(text, "\\%c", escape_letter(character.code));
        else
            text_printf(text, "\\x%02x", (unsigned)character.code);
        at += character.length;
    }
}

void text_add_json(struct text *text, const char *bytes, size_t count)
{
    size_t at = 0;
    while ((at += add_plain_run(text, bytes + at, count - at, true)) < count) {
        struct character character = utf8_read(bytes + at, count - at);
        bool ends_javascript_line = character.code == 0x2028 || character.code == 0x2029;
        if (!character.valid)
            text_add_character(text, REPLACEMENT_CHARACTER);
        else if (escape_letter(character.code))
            text_printf(text, "\\%c", escape_letter(character.code));
        else if (is_control(character) || ends_javascript_line)
            text_printf(text, "\\u%04x", (unsigned)character.code);
        else
            text_add(text, bytes + at, character.length);
        at += character.length;
    }
}

/* Includes the spaces before the word. */
static size_t word_length(const char *prose)
{
    size_t gap = strspn(prose, " ");
    return gap + strcspn(prose + gap, " \n");
}

static bool starts_with_sign(const char *prose)
{
    static const char *const signs[] = {" + ", " - ", " * ", " / ", " × ", " ÷ "};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (starts_with(prose, signs[i]))
            return true;
    return false;
}

/* The length of the next word, or of all of a sum such as "75 / 25 + 4" if that fits on a line. */
static size_t unbroken_length(const char *prose, int room)
{
    size_t length = word_length(prose);
    while (starts_with_sign(prose + length)) {
        length += word_length(prose + length); /* the sign */
        length += word_length(prose + length); /* the number */
    }
    return display_width(prose, length) <= room ? length : word_length(prose);
}

void text_add_wrapped(struct text *text, const char *prose, int indent, int width)
{
    int column = indent;
    while (*prose) {
        size_t length = unbroken_length(prose, width - indent);
        bool overflows = column > indent && column + display_width(prose, length) > width;
        if (*prose == '\n' || overflows) {
            prose += *prose == '\n' ? 1 : strspn(prose, " ");
            text_put(text, "\n");
            text_repeat(text, ' ', *prose == '\n' ? 0 : indent);
            column = indent;
        } else {
            text_add(text, prose, length);
            column += display_width(prose, length);
            prose += length;
        }
    }
    text_put(text, "\n");
}
