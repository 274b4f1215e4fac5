/*
 * Reads the pieces of HTML that web pages and Markdown share: character references and tags.
 *
 * Text is kept as a browser shows it, so "Ren&eacute;\n  Orlo" becomes "René Orlo". Of a tag's
 * attributes only those count that change what a table shows: `colspan`, `rowspan`, `hidden`, and
 * a `style` that hides. Style sheets and scripts are not read.
 */
#include "table/formats.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_NAME = 16, FIRST_LATIN_1 = 0xA0 };

/* The character that a name such as "eacute" stands for, or 0. */
static uint32_t named_character(const char *name)
{
    static const char *const latin_1[] = {
        "nbsp",   "iexcl",  "cent",   "pound",  "curren", "yen",    "brvbar", "sect",   "uml",
        "copy",   "ordf",   "laquo",  "not",    "shy",    "reg",    "macr",   "deg",    "plusmn",
        "sup2",   "sup3",   "acute",  "micro",  "para",   "middot", "cedil",  "sup1",   "ordm",
        "raquo",  "frac14", "frac12", "frac34", "iquest", "Agrave", "Aacute", "Acirc",  "Atilde",
        "Auml",   "Aring",  "AElig",  "Ccedil", "Egrave", "Eacute", "Ecirc",  "Euml",   "Igrave",
        "Iacute", "Icirc",  "Iuml",   "ETH",    "Ntilde", "Ograve", "Oacute", "Ocirc",  "Otilde",
        "Ouml",   "times",  "Oslash", "Ugrave", "Uacute", "Ucirc",  "Uuml",   "Yacute", "THORN",
        "szlig",  "agrave", "aacute", "acirc",  "atilde", "auml",   "aring",  "aelig",  "ccedil",
        "egrave", "eacute", "ecirc",  "euml",   "igrave", "iacute", "icirc",  "iuml",   "eth",
        "ntilde", "ograve", "oacute", "ocirc",  "otilde", "ouml",   "divide", "oslash", "ugrave",
        "uacute", "ucirc",  "uuml",   "yacute", "thorn",  "yuml"};
    static const struct {
        const char *name;
        uint16_t code;
    } others[] = {{"amp", '&'},
                  {"lt", '<'},
                  {"gt", '>'},
                  {"quot", '"'},
                  {"apos", '\''},
                  {"ast", '*'},
                  {"plus", '+'},
                  {"comma", ','},
                  {"period", '.'},
                  {"sol", '/'},
                  {"num", '#'},
                  {"percnt", '%'},
                  {"lpar", '('},
                  {"rpar", ')'},
                  {"vert", '|'},
                  {"commat", '@'},
                  {"Cacute", 0x106},
                  {"cacute", 0x107},
                  {"Ccaron", 0x10C},
                  {"ccaron", 0x10D},
                  {"Lstrok", 0x141},
                  {"lstrok", 0x142},
                  {"OElig", 0x152},
                  {"oelig", 0x153},
                  {"Scaron", 0x160},
                  {"scaron", 0x161},
                  {"Zcaron", 0x17D},
                  {"zcaron", 0x17E},
                  {"ensp", 0x2002},
                  {"emsp", 0x2003},
                  {"numsp", 0x2007},
                  {"thinsp", 0x2009},
                  {"ThinSpace", 0x2009},
                  {"hairsp", 0x200A},
                  {"ZeroWidthSpace", 0x200B},
                  {"zwnj", 0x200C},
                  {"zwj", 0x200D},
                  {"lrm", 0x200E},
                  {"rlm", 0x200F},
                  {"hyphen", 0x2010},
                  {"ndash", 0x2013},
                  {"mdash", 0x2014},
                  {"lsquo", 0x2018},
                  {"rsquo", 0x2019},
                  {"ldquo", 0x201C},
                  {"rdquo", 0x201D},
                  {"dagger", 0x2020},
                  {"Dagger", 0x2021},
                  {"bull", 0x2022},
                  {"hellip", 0x2026},
                  {"minus", 0x2212}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strcmp(name, others[i].name) == 0)
            return others[i].code;
    for (size_t i = 0; i < COUNT_OF(latin_1); i++)
        if (strcmp(name, latin_1[i]) == 0)
            return FIRST_LATIN_1 + (uint32_t)i;
    return 0;
}

/* Reads a reference such as "&amp;". The length is 0 if there is none. */
static struct character read_named_reference(const char *text)
{
    const char *start = text + strlen("&");
    char name[LONGEST_NAME + 1] = "";
    size_t length = 0;
    while (length < LONGEST_NAME &&
           (is_ascii_letter(start[length]) || is_ascii_digit(start[length])))
        length++;
    memcpy(name, start, length);
    bool is_closed = start[length] == ';';
    uint32_t code = is_closed || is_one_of(name, "nbsp|amp") ? named_character(name) : 0;
    if (code == 0)
        return (struct character){0};
    return (struct character){code, strlen("&") + length + is_closed, true};
}

/* The same for "&#39;" or "&#x27;". */
static struct character read_numeric_reference(const char *text)
{
    bool is_hex = is_among(text[2], "xX");
    const char *digits = text + strlen(is_hex ? "&#x" : "&#");
    const char *end = digits + strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (end == digits)
        return (struct character){0};
    unsigned long code = strtoul(digits, NULL, is_hex ? 16 : 10);
    if (code == 0 || code > LAST_CHARACTER || is_surrogate((uint32_t)code))
        code = REPLACEMENT_CHARACTER;
    else if (code <= UINT8_MAX) /* the standard reads 128 to 159 in this way */
        code = from_windows_1252((uint8_t)code);
    return (struct character){(uint32_t)code, (size_t)(end - text) + (*end == ';'), true};
}

void add_shown_space(struct text *cell)
{
    char last = text_last(cell);
    if (last != '\0' && last != ' ' && last != '\n')
        text_put(cell, " ");
}

void add_shown_break(struct text *cell)
{
    add_shown_space(cell);
    if (text_last(cell) == ' ')
        cell->bytes[cell->length - 1] = '\n';
}

static bool is_space(uint32_t code)
{
    return code <= ' ' || code == 0xA0 || (code >= 0x2002 && code <= 0x200A) || code == 0x202F;
}

/* A soft hyphen, or a mark of no width other than the joiners that some scripts spell with. */
static bool is_invisible(uint32_t code)
{
    return code == 0xAD || code == 0x200B || code == 0x200E || code == 0x200F || code == 0x2060 ||
           code == 0xFEFF;
}

struct character read_shown_character(const char *text)
{
    struct character character = {0};
    if (*text == '&')
        character = text[1] == '#' ? read_numeric_reference(text) : read_named_reference(text);
    return character.length > 0 ? character : utf8_read(text, strnlen(text, 4));
}

const char *add_shown_character(struct text *cell, const char *text)
{
    struct character character = read_shown_character(text);
    if (is_space(character.code))
        add_shown_space(cell);
    else if (!is_invisible(character.code))
        text_add_character(cell, character.code);
    return text + character.length;
}

void set_title(char title[TITLE_SIZE], const char *start, const char *end)
{
    struct text shown = {0};
    while (start < end && shown.length < TITLE_SIZE)
        start = add_shown_character(&shown, start);
    const char *words = shown.length > 0 && shown.length < TITLE_SIZE ? trim(shown.bytes) : "";
    memcpy(title, words, strlen(words) + 1);
    text_free(&shown);
}

const char *html_find(const char *at, const char *word)
{
    assert(!is_ascii_letter(*word));
    while (*at && (*at != *word || strncasecmp(at, word, strlen(word)) != 0))
        at++;
    return at;
}

const char *html_find_closing(const char *at, const struct html_tag *tag)
{
    return html_find(at, phrase_printf("</%s", tag->name).text);
}

/* The value of `colspan` or `rowspan`, which is 1 unless it starts with a number. */
static int read_span(const char *value, int most)
{
    long span = is_ascii_digit(*value) ? strtol(value, NULL, 10) : 1;
    return span < most ? (int)span : most;
}

static bool declares(const char *style, const char *declaration)
{
    for (const char *at = style; (at = strstr(at, declaration)) != NULL; at++)
        if (at == style || at[-1] == ';')
            return true;
    return false;
}

static void apply_style(struct html_tag *tag, const char *style)
{
    if (declares(style, "display:none"))
        tag->visibility = TAG_REMOVED;
    else if (tag->visibility == TAG_SHOWN &&
             (declares(style, "visibility:hidden") || declares(style, "visibility:collapse")))
        tag->visibility = TAG_BLANK;
}

static void apply_attribute(struct html_tag *tag, const char *name, const char *value)
{
    enum { MOST_SPANNED_ROWS = 65534 };
    if (strcmp(name, "hidden") == 0)
        tag->visibility = TAG_REMOVED;
    else if (strcmp(name, "style") == 0)
        apply_style(tag, value);
    else if (strcmp(name, "colspan") == 0)
        tag->columns = read_span(value, MOST_SPANNED_COLUMNS);
    else if (strcmp(name, "rowspan") == 0)
        tag->rows = read_span(value, MOST_SPANNED_ROWS);
}

/* Adds text in lower case and without spaces, and then a NUL. Stops at any of `ends`. */
static const char *add_folded(struct text *folded, const char *at, const char *ends)
{
    for (const char *end = at + strcspn(at, ends); at < end; at++) {
        char lower = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        if ((uint8_t)lower > ' ')
            text_add(folded, &lower, 1);
    }
    text_add(folded, "", 1);
    return at;
}

/* Adds an attribute's value, which may be in quotes, and returns where it ends. */
static const char *add_value(struct text *folded, const char *at)
{
    if (*at != '"' && *at != '\'')
        return add_folded(folded, at, HTML_SPACES ">");
    const char quote[] = {*at, '\0'};
    const char *end = add_folded(folded, at + 1, quote);
    return *end ? end + 1 : end;
}

static const char *read_attribute(const char *at, struct html_tag *tag, struct text *scratch)
{
    text_cut(scratch, 0);
    at = add_folded(scratch, at, HTML_SPACES "=>/");
    size_t value = scratch->length;
    at += strspn(at, HTML_SPACES);
    if (*at == '=')
        at = add_value(scratch, at + 1 + strspn(at + 1, HTML_SPACES));
    apply_attribute(tag, scratch->bytes, scratch->bytes + value);
    return at;
}

static enum table_part part_named(const char *name)
{
    static const struct {
        const char *name;
        enum table_part part;
    } parts[] = {
        {"td", PART_CELL},     {"th", PART_CELL},     {"tr", PART_ROW},      {"thead", PART_GROUP},
        {"tbody", PART_GROUP}, {"tfoot", PART_GROUP}, {"table", PART_TABLE},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strcmp(name, parts[i].name) == 0)
            return parts[i].part;
    return NO_PART;
}

static bool is_empty_element(const struct html_tag *tag, bool ends_in_slash)
{
    if (tag->part != NO_PART)
        return false;

    /* Browsers ignore the slash in "<i hidden/>", and hide what follows. */
    if (ends_in_slash && (tag->visibility == TAG_SHOWN || strcmp(tag->name, "svg") == 0))
        return true;
    return is_one_of(tag->name, "br|img|hr|input|meta|link|col|wbr|source");
}

bool html_starts_tag(const char *text)
{
    return *text == '<' && is_ascii_letter(text[text[1] == '/' ? 2 : 1]);
}

const char *html_read_tag(const char *at, struct html_tag *tag, struct text *scratch)
{
    assert(html_starts_tag(at));
    *tag = (struct html_tag){.is_closing = at[1] == '/', .columns = 1, .rows = 1};
    text_cut(scratch, 0);
    at = add_folded(scratch, at + strlen(tag->is_closing ? "</" : "<"), HTML_SPACES ">/");
    memcpy(tag->name, scratch->bytes, strnlen(scratch->bytes, sizeof tag->name - 1));
    for (at += strspn(at, HTML_SPACES "/"); *at && *at != '>'; at += strspn(at, HTML_SPACES "/"))
        at = read_attribute(at, tag, scratch);

    tag->part = part_named(tag->name);
    tag->is_empty = is_empty_element(tag, at[-1] == '/');
    if (is_one_of(tag->name, "sup|template|select")) /* a <sup> is a footnote's mark */
        tag->visibility = TAG_REMOVED;
    return *at ? at + 1 : at;
}
