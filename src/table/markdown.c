/*
 * Reads the tables in Markdown, as GitHub's specification has them: a header, a rule with as many
 * cells, and rows. Code fences and comments are passed over. Unlike GitHub, we take a row as wide
 * as the last table to be part of it even after a break, because people put "**Playoffs**" in the
 * middle.
 */
#include "table/formats.h"

#include <string.h>

/* Looking for the mark that closes each opening one would be slow in a longer cell. */
enum { LONGEST_MARKED_CELL = 4096 };

/* So would filling many short rows to a very wide header. */
enum { MOST_CELLS_ADDED = 64 };

struct span {
    const char *start, *end;
};

static bool is_among(char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte);
}

static bool has_byte(struct span text, char byte)
{
    return memchr(text.start, byte, (size_t)(text.end - text.start)) != NULL;
}

/* After the bracket that closes the one at the start, or NULL. */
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

/* Each of these gives where its markup ends, with the words inside it; or NULL if there is none. */
static const char *match_link(struct span text, struct span *words)
{
    bool is_image = *text.start == '!';
    const char *open = text.start + is_image;
    const char *address =
        *open == '[' && has_byte(text, ']') ? after_brackets(open, text.end, ']') : NULL;
    if (!address || address == text.end || !is_among(*address, "(["))
        return NULL;
    bool are_footnotes = *address == '[' && (is_ascii_digit(open[1]) || open[1] == '^');
    *words = (struct span){open + 1, is_image ? open + 1 : address - 1};
    return are_footnotes ? NULL : after_brackets(address, text.end, *address == '(' ? ')' : ']');
}

static const char *match_emphasis(struct span text, struct span *words)
{
    char mark = *text.start;
    size_t count = strspn(text.start, (const char[]){mark, '\0'});
    words->start = text.start + count;
    if (words->start >= text.end || *words->start == ' ')
        return NULL;
    for (const char *at = words->start + 1; at + count <= text.end; at++) {
        bool inside_word = mark == '_' && is_ascii_letter(at[count]);
        words->end = at;
        if (!is_among(at[-1], " \\") && strncmp(at, text.start, count) == 0 && !inside_word)
            return at + count;
    }
    return NULL;
}

/* A tag shows nothing, and <br> ends a line. What is hidden is left out up to its closing tag. */
static const char *match_tag(struct span text, struct span *words)
{
    if (!is_ascii_letter(text.start[1 + (text.start[1] == '/')]) || !has_byte(text, '>'))
        return NULL;
    struct html_tag tag;
    struct text scratch = {0};
    const char *end = html_read_tag(text.start, &tag, &scratch);
    text_free(&scratch);
    if (tag.visibility != TAG_SHOWN && !tag.is_closing && !tag.is_empty)
        end = html_find(end, phrase_printf("</%s", tag.name).text);
    static const char newline[] = "\n";
    *words = (struct span){newline, newline + is_one_of(tag.name, "br")};
    return end < text.end ? end : text.end;
}

static void add_words(struct text *cell, struct span text)
{
    const char *first = text.start;
    while (text.start < text.end) {
        const char *at = text.start;
        bool starts_word = at == first || is_among(at[-1], " ([");
        struct span words = {at, at};
        const char *after = NULL;
        if (is_among(*at, "[!"))
            after = match_link(text, &words);
        else if (*at == '<')
            after = match_tag(text, &words);
        else if (starts_with(at, "**") || (starts_word && is_among(*at, "*_~`")))
            after = match_emphasis(text, &words);

        if (after) {
            add_words(cell, words);
            text.start = after;
        } else if (*at == '\\' && is_among(at[1], "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~")) {
            text_add(cell, at + 1, 1);
            text.start += 2;
        } else if (*at == '\n') {
            add_shown_break(cell);
            text.start++;
        } else {
            text.start = add_shown_character(cell, at);
        }
    }
}

static const char *after_indent(const char *line)
{
    return line + strspn(line, " \t>");
}

static struct span between_outer_bars(const char *line)
{
    struct span row = {after_indent(line), line + strlen(line)};
    while (row.end > row.start && is_among(row.end[-1], " \t"))
        row.end--;
    row.start += *row.start == '|';
    return row;
}

/* Moves past a cell and the bar after it, and returns the cell. */
static struct span take_cell(struct span *row)
{
    struct span cell = {row->start, row->start};
    while (cell.end < row->end && *cell.end != '|')
        cell.end += *cell.end == '\\' && cell.end + 1 < row->end ? 2 : 1;
    row->start = cell.end + (cell.end < row->end);
    return cell;
}

static size_t count_cells(const char *line)
{
    size_t count = 0;
    for (struct span row = between_outer_bars(line); row.start < row.end; take_cell(&row))
        count++;
    return count;
}

/*
 * As on GitHub, a short row is filled with empty cells, and those past the width are dropped. But
 * a number there is kept, as it shows that the row's figures may have been shifted.
 */
static void split_row(const char *line, size_t width, struct row *row)
{
    struct text raw = {0};
    struct text cell = {0};
    struct span rest = between_outer_bars(line);
    size_t filled = count_cells(line) + MOST_CELLS_ADDED;
    for (size_t i = 0; (i < width && i < filled) || rest.start < rest.end; i++) {
        struct span span = take_cell(&rest);
        text_set(&raw, "");
        text_set(&cell, "");
        text_add(&raw, span.start, (size_t)(span.end - span.start));
        const char *words = trim(raw.bytes);
        if (raw.length > LONGEST_MARKED_CELL)
            text_put(&cell, words);
        else
            add_words(&cell, (struct span){words, words + strlen(words)});
        words = trim(cell.bytes);
        if (i < width || is_ascii_digit(*words))
            row_add(row, words, strlen(words));
    }
    row_index(row);
    text_free(&raw);
    text_free(&cell);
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

static bool closes_fence(const char *line, char mark, size_t count)
{
    line = after_indent(line);
    size_t marks = strspn(line, (const char[]){mark, '\0'});
    return marks >= count && line[marks + strspn(line + marks, " \t")] == '\0';
}

/* Takes a whole code fence or comment, if a line opens one. */
static bool skip_hidden_block(struct lines *lines, struct line_cursor line)
{
    const char *text = after_indent(line.text);
    char mark = *text;
    size_t count = is_among(mark, "`~") ? strspn(text, (const char[]){mark, '\0'}) : 0;
    bool is_comment = starts_with(text, "<!--");
    if (!is_comment && (count < 3 || (mark == '`' && strchr(text + count, '`'))))
        return false;
    for (bool closed = is_comment && strstr(text, "-->"); !closed;) {
        lines_take(lines, line);
        line = (struct line_cursor){0};
        closed = !lines_next(lines, &line) || (is_comment ? strstr(line.text, "-->") != NULL
                                                          : closes_fence(line.text, mark, count));
    }
    lines_take(lines, line);
    return true;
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

/* Dashes below a row of a table are a player with no figures, and no rule that starts another. */
static bool take_row(struct markdown *markdown, struct lines *lines, struct line_cursor line,
                     struct row *row)
{
    size_t width = count_cells(line.text);
    bool goes_on = markdown->in_table || width == markdown->width;
    split_row(line.text, goes_on ? markdown->width : width, row);
    bool is_surely_row =
        (markdown->after_row && width <= markdown->width) || (goes_on && !may_be_headings(row));
    bool is_new = !is_surely_row && markdown_starts_table(lines, line);
    if (is_new) {
        line = (struct line_cursor){0};
        lines_next(lines, &line);
        row_clear(row);
        split_row(line.text, width, row);
        markdown->width = width;
    }
    row->line = lines->taken + 1;
    row->follows_gap = is_new;
    markdown->in_table = markdown->after_row = is_new || goes_on;
    markdown->awaits_rule = is_new;
    lines_take(lines, line);
    return markdown->in_table;
}

bool markdown_next_row(struct markdown *markdown, struct lines *lines, bool after_header,
                       struct row *row)
{
    for (struct line_cursor line = {0}; lines_next(lines, &line); line = (struct line_cursor){0}) {
        const char *text = after_indent(line.text);
        bool is_break = *text == '\0' || (*text == '#' && !strchr(text, '|'));
        bool is_own_rule = (after_header || markdown->awaits_rule) && is_rule(text);
        after_header = markdown->awaits_rule = false;
        row_clear(row);
        if (line.problem && markdown->in_table) {
            row->line = lines->taken + 1;
            row->problem = line.problem;
            lines_take(lines, line);
            return true;
        }
        if (skip_hidden_block(lines, line)) {
            markdown->in_table = markdown->after_row = false;
        } else if (is_own_rule) {
            lines_take(lines, line);
        } else if (is_break || !strchr(text, '|')) {
            markdown->in_table = markdown->in_table && !is_break;
            markdown->after_row = false;
            if (*text && !markdown->in_table)
                set_title(markdown->title, text + strspn(text, "#"), text + strlen(text));
            lines_take(lines, line);
        } else if (take_row(markdown, lines, line, row)) {
            return true;
        }
    }
    return false;
}
