/* Turns character references into what they show, for web pages and Markdown alike. */
#include "table/formats.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/unicode.h"

enum { LONGEST_NAME = 16, FIRST_LATIN_1 = 0xA0 };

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

/* Each gives the reference as a character whose length is 0 if there is none. */
static struct character read_name(const char *text)
{
    char name[LONGEST_NAME + 1] = "";
    size_t length = 0;
    for (; length < LONGEST_NAME &&
           (is_ascii_letter(text[1 + length]) || is_ascii_digit(text[1 + length]));
         length++)
        name[length] = text[1 + length];
    bool is_closed = text[1 + length] == ';';
    uint32_t code = is_closed || is_one_of(name, "nbsp|amp") ? named_character(name) : 0;
    return (struct character){code, code ? 1 + length + is_closed : 0, true};
}

/* The HTML standard reads the numbers 128 to 159 as Windows-1252. */
static struct character read_number(const char *text)
{
    bool is_hex = text[2] == 'x' || text[2] == 'X';
    const char *digits = text + 2 + is_hex;
    size_t count = strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789");
    if (count == 0)
        return (struct character){0};
    unsigned long code = strtoul(digits, NULL, is_hex ? 16 : 10);
    if (code == 0 || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        code = REPLACEMENT_CHARACTER;
    return (struct character){code <= UINT8_MAX ? from_windows_1252((uint8_t)code) : (uint32_t)code,
                              (size_t)(digits - text) + count + (digits[count] == ';'), true};
}

void add_shown_space(struct text *cell)
{
    const char *last = cell->length > 0 ? cell->bytes + cell->length - 1 : "";
    if (*last != '\0' && *last != ' ' && *last != '\n')
        text_put(cell, " ");
}

void add_shown_break(struct text *cell)
{
    add_shown_space(cell);
    if (cell->length > 0 && cell->bytes[cell->length - 1] == ' ')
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
        character = text[1] == '#' ? read_number(text) : read_name(text);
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
    while (*at && (*at != *word || strncasecmp(at, word, strlen(word)) != 0))
        at++;
    return at;
}

static char ascii_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

/* Gives 1 unless the value starts with a number. */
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

/* `value` is in lower case, with no spaces. */
static void note_attribute(struct html_tag *tag, const char *name, const char *value)
{
    enum { MOST_SPANNED_ROWS = 65534 };
    bool is_style = strcmp(name, "style") == 0;
    if (strcmp(name, "hidden") == 0 || (is_style && declares(value, "display:none")))
        tag->visibility = TAG_REMOVED;
    else if (is_style && tag->visibility == TAG_SHOWN &&
             (declares(value, "visibility:hidden") || declares(value, "visibility:collapse")))
        tag->visibility = TAG_BLANK;
    else if (strcmp(name, "colspan") == 0)
        tag->columns = read_span(value, MOST_SPANNED_COLUMNS);
    else if (strcmp(name, "rowspan") == 0)
        tag->rows = read_span(value, MOST_SPANNED_ROWS);
}

/* Adds text in lower case and without spaces, up to any of `ends`, and then a NUL. */
static const char *add_folded(struct text *folded, const char *at, const char *ends)
{
    for (const char *end = at + strcspn(at, ends); at < end; at++)
        if ((uint8_t)*at > ' ')
            text_add(folded, (const char[]){ascii_lower(*at)}, 1);
    text_add(folded, "", 1);
    return at;
}

static const char *read_attribute(const char *at, struct html_tag *tag, struct text *folded)
{
    text_cut(folded, 0);
    at = add_folded(folded, at, HTML_SPACES "=>/");
    size_t value = folded->length;
    at += strspn(at, HTML_SPACES);
    if (*at == '=') {
        at += 1 + strspn(at + 1, HTML_SPACES);
        bool is_quoted = *at == '"' || *at == '\'';
        at = add_folded(folded, at + is_quoted,
                        is_quoted ? (const char[]){*at, '\0'} : HTML_SPACES ">");
        at += is_quoted && *at;
    }
    note_attribute(tag, folded->bytes, folded->bytes + value);
    return at;
}

static enum table_part part_named(const char *name)
{
    if (*name != 't')
        return NO_PART;
    if (is_one_of(name, "td|th"))
        return PART_CELL;
    if (is_one_of(name, "thead|tbody|tfoot"))
        return PART_GROUP;
    if (is_one_of(name, "tr"))
        return PART_ROW;
    return is_one_of(name, "table") ? PART_TABLE : NO_PART;
}

/* A footnote's mark is left out, as if it were hidden. */
const char *html_read_tag(const char *at, struct html_tag *tag, struct text *folded)
{
    *tag = (struct html_tag){.is_closing = at[1] == '/', .columns = 1, .rows = 1};
    text_cut(folded, 0);
    at = add_folded(folded, at + 1 + tag->is_closing, HTML_SPACES ">/");
    memcpy(tag->name, folded->bytes,
           folded->length < sizeof tag->name ? folded->length : sizeof tag->name - 1);
    while (*(at += strspn(at, HTML_SPACES "/")) && *at != '>')
        at = read_attribute(at, tag, folded);
    tag->part = part_named(tag->name);
    bool closes_itself =
        at[-1] == '/' && (tag->visibility == TAG_SHOWN || is_one_of(tag->name, "svg"));
    tag->is_empty =
        tag->part == NO_PART &&
        (closes_itself || is_one_of(tag->name, "br|img|hr|input|meta|link|col|wbr|source"));
    if (is_one_of(tag->name, "sup|template|select"))
        tag->visibility = TAG_REMOVED;
    return at + (*at != '\0');
}

bool looks_like_html(struct input *input, size_t start)
{
    enum { LONGEST_TAG = 12, XML_PROLOGUE = 1 << 12 };
    if (input_peek(input, start) != '<')
        return false;
    bool is_xml = input_peek(input, start + 1) == '?';
    char opening[XML_PROLOGUE + 1] = "";
    for (size_t i = 0;
         i < (is_xml ? XML_PROLOGUE : LONGEST_TAG) && input_peek(input, start + i) > 0; i++)
        opening[i] = (char)input_peek(input, start + i);
    if (is_xml)
        return *html_find(opening, "<html") != '\0';
    opening[strcspn(opening, HTML_SPACES ">/123456")] = '\0';
    return opening[1] == '!' ||
           is_one_of(opening + 1,
                     "html|head|meta|link|title|style|script|body|main|header|nav|section|"
                     "article|figure|form|center|div|span|p|h|a|b|br|img|ul|table|"
                     "caption|thead|tbody|tr");
}
