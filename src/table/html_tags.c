/* Reads the tags of a web page, and the few attributes that change what a table shows. */
#include "table/formats.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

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
