/*
 * Reads the tables in Markdown, as GitHub's specification has them: a header, a rule with as many
 * cells, and rows. A cell's text is what would be shown, and code fences and comments are skipped.
 *
 *     | Name           | Att |
 *     |----------------|----:|
 *     | [Ann](ann.md)  |  30 |      Ann, 30
 *     **Playoffs**
 *     | Bo \| Cy       | *9* |      Bo | Cy, 9
 *
 * Unlike GitHub, we take a row as wide as the last table to be part of it even after a break,
 * because people put lines such as "Playoffs" in the middle.
 */
#include "table/formats.h"

#include <string.h>

/* Looking for the mark that closes each opening one would be slow in a longer cell. */
enum { LONGEST_MARKED_CELL = 4096 };

/* So would filling many short rows to a very wide header. */
enum { MOST_CELLS_ADDED = 64 };

#define ASCII_PUNCTUATION "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

struct span {
    const char *start, *end;
};

static bool has_byte(struct span text, char byte)
{
    return memchr(text.start, byte, (size_t)(text.end - text.start)) != NULL;
}

/* How many times a byte is repeated at the start of some text. */
static size_t run_length(const char *text, char byte)
{
    return strspn(text, (const char[]){byte, '\0'});
}

/* What follows the bracket that closes the one at the start, or NULL if none does. */
static const char *after_brackets(const char *at, const char *end, char close)
{
    char open = *at;
    for (int depth = 0; at < end; at += *at == '\\' ? 2 : 1) {
        depth += (*at == open) - (*at == close);
        if (depth == 0)
            return at + 1;
    }
    return NULL;
}

/*
 * Each of these returns where its markup ends, and sets `shown` to the text that the markup shows.
 * NULL if the text does not start with such markup.
 */

/* "[words](address)" or "[words][label]". An image has "!" first, and shows no words. */
static const char *match_link(struct span text, struct span *shown)
{
    bool is_image = *text.start == '!';
    const char *open = is_image ? text.start + 1 : text.start;
    if (*open != '[' || !has_byte(text, ']'))
        return NULL;
    const char *address = after_brackets(open, text.end, ']');
    if (!address || address == text.end)
        return NULL;
    *shown = (struct span){open + 1, is_image ? open + 1 : address - 1};
    if (*address == '(')
        return after_brackets(address, text.end, ')');
    bool is_footnote = is_ascii_digit(open[1]) || open[1] == '^'; /* as in "[1][2]" */
    return *address == '[' && !is_footnote ? after_brackets(address, text.end, ']') : NULL;
}

/* Words between equal runs of a mark, such as "**words**" or "`words`". */
static const char *match_emphasis(struct span text, struct span *shown)
{
    char mark = *text.start;
    size_t count = run_length(text.start, mark);
    const char *words = text.start + count;
    if (*words == ' ')
        return NULL;
    for (const char *at = words + 1; at + count <= text.end; at++) {
        if (strncmp(at, text.start, count) != 0 || is_among(at[-1], " \\"))
            continue;
        if (mark == '_' && is_ascii_letter(at[count])) /* as in a_name_like_this */
            continue;
        *shown = (struct span){words, at};
        return at + count;
    }
    return NULL;
}

/* A tag shows nothing, but <br> ends a line. What is hidden is left out up to its closing tag. */
static const char *match_tag(struct span text, struct span *shown)
{
    static const char newline[] = "\n";
    if (!html_starts_tag(text.start) || !has_byte(text, '>'))
        return NULL;
    struct html_tag tag;
    struct text scratch = {0};
    const char *end = html_read_tag(text.start, &tag, &scratch);
    text_free(&scratch);
    if (tag.visibility != TAG_SHOWN && !tag.is_closing && !tag.is_empty)
        end = html_find_closing(end, &tag);
    *shown = (struct span){newline, strcmp(tag.name, "br") == 0 ? newline + 1 : newline};
    return end < text.end ? end : text.end;
}

static const char *match_markup(struct span text, bool starts_word, struct span *shown)
{
    if (is_among(*text.start, "[!"))
        return match_link(text, shown);
    if (*text.start == '<')
        return match_tag(text, shown);
    if (starts_with(text.start, "**") || (starts_word && is_among(*text.start, "*_~`")))
        return match_emphasis(text, shown);
    return NULL;
}

static void add_shown_text(struct text *cell, struct span text)
{
    for (const char *at = text.start; at < text.end;) {
        bool starts_word = at == text.start || is_among(at[-1], " ([");
        struct span shown;
        const char *after = match_markup((struct span){at, text.end}, starts_word, &shown);
        if (after) {
            add_shown_text(cell, shown);
            at = after;
        } else if (*at == '\\' && is_among(at[1], ASCII_PUNCTUATION)) {
            text_add(cell, at + 1, 1);
            at += 2;
        } else if (*at == '\n') {
            add_shown_break(cell);
            at++;
        } else {
            at = add_shown_character(cell, at);
        }
    }
}

/* A block quote's ">" counts as indentation. */
static const char *after_indent(const char *line)
{
    return line + strspn(line, " \t>");
}

/* A line without its indentation, its first bar and its last spaces. */
static struct span cells_of(const char *line)
{
    struct span cells = {after_indent(line), line + strlen(line)};
    while (cells.end > cells.start && is_among(cells.end[-1], " \t"))
        cells.end--;
    if (*cells.start == '|')
        cells.start++;
    return cells;
}

/* Moves past a cell and the bar after it, and returns the cell. */
static struct span take_cell(struct span *cells)
{
    struct span cell = {cells->start, cells->start};
    while (cell.end < cells->end && *cell.end != '|')
        cell.end += *cell.end == '\\' && cell.end + 1 < cells->end ? 2 : 1;
    cells->start = cell.end < cells->end ? cell.end + 1 : cell.end;
    return cell;
}

static size_t count_cells(const char *line)
{
    size_t count = 0;
    for (struct span cells = cells_of(line); cells.start < cells.end; take_cell(&cells))
        count++;
    return count;
}

/*
 * As on GitHub, a short row is filled with empty cells, and those past the width are dropped. But
 * a number there is kept, as it shows that the row's figures may have been shifted.
 */
static void split_row(const char *line, size_t width, struct row *row)
{
    struct text source = {0};
    struct text shown = {0};
    struct span rest = cells_of(line);
    size_t most_filled = count_cells(line) + MOST_CELLS_ADDED;
    row_clear(row);
    for (size_t i = 0; rest.start < rest.end || (i < width && i < most_filled); i++) {
        struct span cell = take_cell(&rest);
        text_cut(&source, 0);
        text_add(&source, cell.start, (size_t)(cell.end - cell.start));
        const char *words = trim(source.bytes);
        if (source.length <= LONGEST_MARKED_CELL) {
            text_set(&shown, "");
            add_shown_text(&shown, (struct span){words, words + strlen(words)});
            words = trim(shown.bytes);
        }
        if (i < width || is_ascii_digit(*words))
            row_put(row, words);
    }
    row_index(row);
    text_free(&source);
    text_free(&shown);
}

static bool is_rule(const char *line)
{
    line = after_indent(line);
    return line[strspn(line, "|-: \t")] == '\0' && strchr(line, '|') && strchr(line, '-');
}

bool markdown_starts_table(struct lines *lines, struct line_cursor line)
{
    size_t width = count_cells(line.text);
    return lines_next(lines, &line) && is_rule(line.text) && count_cells(line.text) == width;
}

/* Takes the lines of a comment, from the one that opens it. */
static void skip_comment(struct lines *lines)
{
    bool is_closed = false;
    for (struct line_cursor line; !is_closed && lines_first(lines, &line); lines_take(lines, line))
        is_closed = strstr(line.text, "-->") != NULL;
}

static bool opens_fence(const char *text)
{
    if (starts_with(text, "```")) /* with another backtick it is code within a line */
        return !strchr(text + run_length(text, '`'), '`');
    return starts_with(text, "~~~");
}

/* Takes the lines of a code fence, which ends at a line of at least as many of its marks. */
static void skip_fence(struct lines *lines, struct line_cursor line)
{
    char mark = *after_indent(line.text);
    size_t opening = run_length(after_indent(line.text), mark);
    lines_take(lines, line);
    for (bool is_closed = false; !is_closed && lines_first(lines, &line); lines_take(lines, line)) {
        const char *text = after_indent(line.text);
        size_t marks = run_length(text, mark);
        is_closed = marks >= opening && text[marks + strspn(text + marks, " \t")] == '\0';
    }
}

/* Headings differ, but a player with no figures has the same dash or word several times. */
static bool may_be_headings(const struct row *row)
{
    for (size_t i = 2; i < row->count; i++)
        if (*row->cells[i] && strcmp(row->cells[i], row->cells[i - 1]) == 0 &&
            strcmp(row->cells[i], row->cells[i - 2]) == 0)
            return false;
    return !row_is_data(row);
}

static bool are_equal(const struct row *a, const struct row *b)
{
    return a->bytes.length == b->bytes.length &&
           memcmp(text_string(&a->bytes), text_string(&b->bytes), a->bytes.length) == 0;
}

/* Takes a line that has a bar. False if it neither starts a table nor continues the latest. */
static bool take_row(struct markdown *markdown, struct lines *lines, struct line_cursor line,
                     struct row *row)
{
    size_t width = count_cells(line.text);
    bool continues = markdown->in_table || width == markdown->width;
    split_row(line.text, continues ? markdown->width : width, row);

    /* Dashes below a row are a player with no figures, and no rule that starts another table. */
    bool is_surely_row =
        (markdown->after_row && width <= markdown->width) || (continues && !may_be_headings(row));
    bool starts_table = !is_surely_row && markdown_starts_table(lines, line);
    if (starts_table) {
        lines_first(lines, &line); /* looking ahead may have moved its text */
        split_row(line.text, width, row);
        row_copy(&markdown->header, row);
        markdown->width = width;
    }
    row->line = lines->taken + 1;
    row->follows_gap = starts_table;
    markdown->in_table = markdown->after_row = starts_table || continues;
    markdown->after_header = markdown->in_table && are_equal(row, &markdown->header);
    lines_take(lines, line);
    return markdown->in_table;
}

/* A blank line or a heading ends a table. Words outside a table may be the title of the next. */
static void note_prose(struct markdown *markdown, const char *text)
{
    markdown->after_row = false;
    if (*text == '\0' || *text == '#')
        markdown->in_table = false;
    if (*text && !markdown->in_table)
        set_title(markdown->title, text + strspn(text, "#"), text + strlen(text));
}

bool markdown_next_row(struct markdown *markdown, struct lines *lines, struct row *row)
{
    for (struct line_cursor line; lines_first(lines, &line);) {
        const char *text = after_indent(line.text);
        bool is_headers_rule = markdown->after_header && is_rule(text);
        markdown->after_header = false;
        if (line.problem && markdown->in_table) {
            row_clear(row);
            row->line = lines->taken + 1;
            row->problem = line.problem;
            lines_take(lines, line);
            return true;
        }
        if (starts_with(text, "<!--")) {
            skip_comment(lines);
            markdown->in_table = markdown->after_row = false;
        } else if (opens_fence(text)) {
            skip_fence(lines, line);
            markdown->in_table = markdown->after_row = false;
        } else if (is_headers_rule) {
            lines_take(lines, line);
        } else if (!strchr(text, '|')) {
            note_prose(markdown, text);
            lines_take(lines, line);
        } else if (take_row(markdown, lines, line, row)) {
            return true;
        }
    }
    return false;
}
