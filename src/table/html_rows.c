/*
 * Lays out the cells of a web page's tables as rows. A merged cell's text goes in its first column,
 * and is repeated down the rows that it covers. A table of names is joined to the figures beside
 * it.
 */
#include "table/formats.h"

#include <string.h>

enum { LONGEST_REPEATED_CELL = 1024, MOST_NAME_COLUMNS = 4, MOST_HEADER_ROWS = 4 };

static size_t end_of_cells(const struct html_table *table, size_t row)
{
    return row + 1 < table->row_count ? table->rows[row + 1].first_cell : table->cell_count;
}

static bool is_empty(const struct html_table *table, size_t row)
{
    return table->rows[row].first_cell == end_of_cells(table, row);
}

static void start_cursor(struct html_cursor *cursor, const struct html_table *table)
{
    cursor->table = table;
    cursor->row = cursor->span_count = cursor->width = 0;
    cursor->line = 0;
}

static bool is_covered(const struct html_cursor *cursor, size_t column)
{
    return column < cursor->span_count && cursor->spans[column].end_row > cursor->row;
}

static void cover_below(struct html_cursor *cursor, size_t column, const char *text, int rows)
{
    if (rows == 1 || column >= MOST_SPANNED_COLUMNS)
        return;
    for (; cursor->span_count <= column; cursor->span_count++)
        cursor->spans[cursor->span_count].end_row = 0;
    bool is_short = strnlen(text, LONGEST_REPEATED_CELL) < LONGEST_REPEATED_CELL;
    cursor->spans[column] =
        (struct html_span){is_short ? text : "", rows == 0 ? SIZE_MAX : cursor->row + (size_t)rows};
}

static void add_cell(struct row *row, const char *text)
{
    row_add(row, text, strlen(text));
}

/* Adds the cells of the row that the cursor is on, and gives how many. */
static size_t add_cells(struct html_cursor *cursor, struct row *row)
{
    const struct html_table *table = cursor->table;
    size_t column = 0;
    for (size_t i = table->rows[cursor->row].first_cell; i < end_of_cells(table, cursor->row);
         i++) {
        struct html_cell cell = table->cells[i];
        for (; is_covered(cursor, column); column++)
            add_cell(row, cursor->spans[column].text);
        const char *text = table->texts.bytes + cell.text;
        do {
            add_cell(row, text);
            cover_below(cursor, column++, text, cell.rows);
            text = "";
        } while (--cell.columns > 0 && column < MOST_SPANNED_COLUMNS);
    }
    size_t end = cursor->span_count;
    while (end > column && !is_covered(cursor, end - 1))
        end--;
    for (; column < end; column++)
        add_cell(row, is_covered(cursor, column) ? cursor->spans[column].text : "");
    return column;
}

/*
 * Adds the next row that has cells of its own. False if there is none. Rows that share a line are
 * numbered on from it, so that they can be told apart.
 */
static bool add_next_row(struct html_cursor *cursor, struct row *row)
{
    const struct html_table *table = cursor->table;
    for (; table && cursor->row < table->row_count; cursor->row++) {
        const struct html_row *at = &table->rows[cursor->row];
        if (cursor->row > 0 && at->group != at[-1].group)
            cursor->span_count = 0;
        if (is_empty(table, cursor->row))
            continue;
        for (size_t count = add_cells(cursor, row); count < cursor->width; count++)
            add_cell(row, "");
        cursor->line = at->line > cursor->line ? at->line : cursor->line + 1;
        row->line = cursor->line;
        row->is_footer = at->is_footer;
        cursor->row++;
        return true;
    }
    return false;
}

struct shape {
    size_t rows, width;
    bool has_header;
    bool lacks_labels; /* its header has no column that says whose its rows are */
};

static struct shape shape_of(const struct html_table *table, const struct table_subject *subject,
                             struct html_cursor *cursor, struct row *row)
{
    struct shape shape = {0};
    for (start_cursor(cursor, table); add_next_row(cursor, row); row_clear(row)) {
        row_index(row);
        shape.width = row->count > shape.width ? row->count : shape.width;
        row->follows_header = true; /* so that only its own words can make it one */
        if (++shape.rows <= MOST_HEADER_ROWS && row_may_be_header(row, subject) &&
            subject->count_headings(row, subject->context) > 0) {
            shape.has_header = true;
            shape.lacks_labels = subject->label_column(row) < 0;
        }
    }
    return shape;
}

/* ESPN keeps the names in a table of their own, so that they stay put while the figures scroll. */
static void start_table(struct html_page *page, const struct table_subject *subject,
                        struct row *row)
{
    const struct html_table *table = &page->tables[page->next_table++];
    const struct html_table *left = table->beside > 0 ? &page->tables[table->beside - 1] : NULL;
    struct shape own = left ? shape_of(table, subject, &page->figures, row) : (struct shape){0};
    struct shape names =
        own.lacks_labels ? shape_of(left, subject, &page->names, row) : (struct shape){0};
    bool joins = own.lacks_labels && !names.has_header && own.rows > 1 && names.rows == own.rows &&
                 names.width <= MOST_NAME_COLUMNS;
    start_cursor(&page->figures, table->is_wanted ? table : NULL);
    start_cursor(&page->names, joins && table->is_wanted ? left : NULL);
    page->names.width = names.width;
}

bool html_next_row(struct html_page *page, const struct table_subject *subject, struct row *row)
{
    bool is_first = false;
    for (;; is_first = true) {
        add_next_row(&page->names, row);
        if (add_next_row(&page->figures, row))
            break;
        if (page->next_table == page->count)
            return false;
        start_table(page, subject, row);
    }
    row_index(row);
    row->follows_gap = is_first;
    return true;
}
