/* Finds the tables in Markdown: a row of headings, a row of dashes, and the rows with bars below.
 */
#include "table/document.h"

#include <string.h>

struct span {
    const char *start, *end;
};

static struct span line_at(const char *start, const char *end)
{
    struct span line = {start, start};
    while (line.end < end && *line.end != '\n' && *line.end != '\r')
        line.end++;
    return line;
}

static struct span line_after(struct span line, const char *end)
{
    const char *start = line.end + (line.end < end && *line.end == '\r');
    return line_at(start + (start < end && *start == '\n'), end);
}

static bool holds(struct span line, char byte)
{
    return memchr(line.start, byte, (size_t)(line.end - line.start)) != NULL;
}

static bool is_among(char byte, const char *bytes)
{
    return byte != '\0' && strchr(bytes, byte);
}

static void trim_row(struct span *line)
{
    while (line->start < line->end && is_among(*line->start, " \t>\xEF\xBB\xBF"))
        line->start++;
    while (line->end > line->start && is_among(line->end[-1], " \t"))
        line->end--;
    line->start += line->start < line->end && *line->start == '|';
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

static size_t count_cells(struct span row)
{
    size_t count = 0;
    for (trim_row(&row); row.start < row.end; take_cell(&row))
        count++;
    return count;
}

static bool starts_table(struct span line, const char *end)
{
    struct span rule = line_after(line, end);
    for (const char *at = rule.start; at < rule.end; at++)
        if (!is_among(*at, "|-: \t>"))
            return false;
    return holds(line, '|') && holds(rule, '|') && holds(rule, '-') &&
           count_cells(line) == count_cells(rule);
}

bool holds_markdown_table(const char *bytes, size_t count)
{
    const char *end = bytes + count;
    for (struct span line = line_at(bytes, end); line.start < end; line = line_after(line, end))
        if (starts_table(line, end))
            return true;
    return false;
}

/* Removes pairs of marks that stand round all of a cell, as in **3,700**. */
static char *without_emphasis(char *cell)
{
    for (size_t length = strlen(cell);
         length > 2 && is_among(*cell, "*_`") && cell[length - 1] == *cell; length -= 2) {
        cell[length - 1] = '\0';
        cell++;
    }
    return cell;
}

/* Leaves the words of a link such as [Orlo](address), and drops the bold marks within a cell. */
static void remove_markup(char *cell)
{
    const char *link = *cell == '[' ? strstr(cell, "](") : NULL;
    const char *link_end = link ? strrchr(link, ')') : NULL;
    char *out = cell;
    for (const char *at = cell + (link_end != NULL); *at; at++) {
        if (link_end && at == link)
            at = link_end;
        else if (starts_with(at, "**"))
            at++;
        else if (*at == '\\' && is_among(at[1], MARKDOWN_SIGNS))
            *out++ = *++at;
        else
            *out++ = *at;
    }
    *out = '\0';
}

static void add_row(struct document *document, struct span line)
{
    trim_row(&line);
    struct text row = {0};
    struct text cell = {0};
    for (bool first = true; line.start < line.end; first = false) {
        struct span raw = take_cell(&line);
        text_cut(&cell, 0);
        text_add(&cell, raw.start, (size_t)(raw.end - raw.start));
        char *words = without_emphasis(trim(cell.bytes));
        remove_markup(words);
        document_add_cell(&row, first, words);
    }
    document_add_row(document, document->line, &row);
    text_free(&row);
    text_free(&cell);
}

bool markdown_next_table(struct document *document)
{
    const char *end = document->end;
    struct span line = line_at(document->at, end);
    while (line.start < end && !starts_table(line, end))
        line = line_after(line, end);
    text_cut(&document->rows, 0);
    for (int64_t row = 0; holds(line, '|') && (row < 2 || !starts_table(line, end)); row++) {
        document_move_to(document, line.start);
        if (row != 1)
            add_row(document, line);
        line = line_after(line, end);
    }
    document_move_to(document, line.start);
    return document->rows.length > 0;
}
