/*
 * Reads the tables in a web page, in two steps.
 *
 * Parsing finds the text that a browser shows in each cell. As a browser does, it keeps a stack of
 * the open elements, so closing tags may be missing: a new cell closes all that was open in the
 * last one. While a hidden element is on the stack, nothing is shown.
 *
 * The cells are then laid out, a row at a time. A merged cell's text goes in its first column, and
 * is repeated down the rows that it covers:
 *
 *     <tr><td rowspan=2>Ann<td colspan=2>Away<td>30      Ann | Away |   | 30
 *     <tr><td>Home<td>W<td>20                            Ann | Home | W | 20
 */
#include "table/formats.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct html_cell {
    size_t text;       /* where it starts in its table's `texts` */
    int columns, rows; /* as in its tag */
};

struct html_row {
    size_t first_cell, cell_count;
    int64_t line;
    size_t group; /* changes at each <thead>, <tbody> or <tfoot>, and at their ends */
    bool is_footer;
};

struct html_table {
    struct text texts; /* each cell's, ending in a NUL */
    struct html_cell *cells;
    struct html_row *rows;
    size_t cell_count, cell_capacity, row_count, row_capacity;
    char title[TITLE_SIZE];
    bool is_wanted;                     /* on this reading of the page */
    const struct html_table *neighbour; /* that ends just before it starts, or NULL */
    struct html_table *next;            /* in the order in which they end */

    /* While it is being parsed */
    size_t group;
    bool in_cell;
};

/* How far the rows of a table have been laid out. */
struct cursor {
    const struct html_table *table; /* or NULL */
    size_t row;
    int64_t line;
    struct rowspan {
        const char *text;
        size_t end_row;
    } spans[MOST_SPANNED_COLUMNS]; /* by column */
    size_t span_count;
};

struct html_page {
    struct html_table *tables;
    const struct html_table *next_table;
    struct cursor figures; /* in the table under way */
    struct cursor names;   /* in the table that is joined to its left, if there is one */
    size_t names_width;
};

struct element {
    struct html_tag tag;
    struct html_table *table; /* the innermost that it is or is in, or NULL */
    bool is_hidden;           /* by itself, or by an element that holds it */
    bool is_revealed;         /* it would be hidden, were we not looking for hidden tables */
    size_t nearest_part;      /* where on the stack the innermost part of a table is, or 0 */
};

struct parser {
    struct html_table **list_end; /* where the next table to end goes */
    bool reveals;
    const char *last_tag;
    int64_t line;            /* of the last tag */
    const char *comment_end; /* of the last comment that was revealed */
    struct element *stack;   /* the first stands for the page, and is never closed */
    size_t depth, stack_capacity;
    char title[TITLE_SIZE];              /* the last words that were in no table */
    const struct html_table *just_ended; /* NULL once any text has been shown after it */
    bool after_span;                     /* a link or a span has just started */
    struct text scratch;
};

static const struct element *top(const struct parser *parser)
{
    assert(parser->depth > 0);
    return &parser->stack[parser->depth - 1];
}

static bool in_comment(const struct parser *parser)
{
    return parser->last_tag < parser->comment_end;
}

static void free_table(struct html_table *table)
{
    text_free(&table->texts);
    free(table->cells);
    free(table->rows);
    free(table);
}

static struct html_table *new_table(const struct parser *parser, bool is_revealed)
{
    struct html_table *table = allocate(1, sizeof *table);
    table->is_wanted = !parser->reveals || is_revealed || in_comment(parser);
    table->neighbour = parser->just_ended;
    memcpy(table->title, parser->title, sizeof table->title);
    return table;
}

/* A small table inside a cell only lays that cell out, so its text is the cell's too. */
static void share_text(const struct html_table *inner, struct html_table *outer)
{
    enum { MOST_CELLS = 4, MOST_BYTES = 1024 };
    if (!outer->in_cell || inner->cell_count > MOST_CELLS || inner->texts.length > MOST_BYTES)
        return;
    for (size_t i = 0; i < inner->cell_count; i++) {
        add_shown_space(&outer->texts);
        text_put(&outer->texts, inner->texts.bytes + inner->cells[i].text);
    }
}

static void end_table(struct parser *parser, struct html_table *table)
{
    if (table->cell_count == 0) {
        free_table(table);
        return;
    }
    if (top(parser)->table)
        share_text(table, top(parser)->table);
    *parser->list_end = table;
    parser->list_end = &table->next;
    parser->just_ended = table;
}

static void start_row(struct html_table *table, bool is_footer)
{
    struct html_row row = {table->cell_count, .group = table->group, .is_footer = is_footer};
    table->rows = reserve(table->rows, &table->row_capacity, table->row_count + 1, sizeof row);
    table->rows[table->row_count++] = row;
}

static void start_cell(struct html_table *table, const struct html_tag *tag, int64_t line)
{
    assert(table->row_count > 0);
    struct html_row *row = &table->rows[table->row_count - 1];
    if (row->cell_count++ == 0)
        row->line = line;
    struct html_cell cell = {table->texts.length, tag->columns, tag->rows};
    table->cells = reserve(table->cells, &table->cell_capacity, table->cell_count + 1, sizeof cell);
    table->cells[table->cell_count++] = cell;
    table->in_cell = true;
}

static void end_cell(struct html_table *table)
{
    if (is_among(text_last(&table->texts), " \n"))
        text_cut(&table->texts, table->texts.length - 1);
    text_add(&table->texts, "", 1);
    table->in_cell = false;
}

static void push(struct parser *parser, const struct html_tag *tag)
{
    const struct element *parent = top(parser);
    struct element element = *parent;
    element.tag = *tag;
    if (tag->part != NO_PART)
        element.nearest_part = parser->depth;
    if (tag->visibility != TAG_SHOWN) {
        /* Only whole tables are revealed, and not what is hidden inside them. */
        if (!parser->reveals || (parent->table && tag->part != PART_TABLE))
            element.is_hidden = true;
        else if (!in_comment(parser))
            element.is_revealed = true;
    }

    if (tag->part == PART_TABLE)
        element.table = new_table(parser, element.is_revealed);
    else if (tag->part == PART_GROUP)
        element.table->group++;
    else if (tag->part == PART_ROW && !element.is_hidden)
        start_row(element.table, strcmp(parent->tag.name, "tfoot") == 0);
    else if (tag->part == PART_CELL && !parent->is_hidden && tag->visibility != TAG_REMOVED)
        start_cell(element.table, tag, parser->line);

    parser->stack =
        reserve(parser->stack, &parser->stack_capacity, parser->depth + 1, sizeof element);
    parser->stack[parser->depth++] = element;
}

/* Closes elements until only `depth` are open. */
static void pop_to(struct parser *parser, size_t depth)
{
    while (parser->depth > depth) {
        const struct element *element = &parser->stack[--parser->depth];
        if (element->tag.part == PART_TABLE)
            end_table(parser, element->table);
        else if (element->tag.part == PART_GROUP)
            element->table->group++;
        else if (element->tag.part == PART_CELL && element->table->in_cell)
            end_cell(element->table);
    }
}

/* Closes a part of the innermost table, if it is open. </td> and </th> close either cell. */
static void close_table_part(struct parser *parser, const struct html_tag *tag)
{
    for (size_t at = top(parser)->nearest_part; at > 0; at = parser->stack[at - 1].nearest_part) {
        const struct html_tag *open = &parser->stack[at].tag;
        if (tag->part == PART_CELL ? open->part == PART_CELL : strcmp(open->name, tag->name) == 0) {
            pop_to(parser, at);
            return;
        }
        if (open->part == PART_TABLE)
            return;
    }
}

/* Closes any other element, if it was opened inside the innermost part of a table. */
static void close_element(struct parser *parser, const struct html_tag *tag)
{
    enum { FARTHEST = 256 }; /* so that many stray tags are not slow */
    size_t floor = top(parser)->nearest_part;
    for (size_t at = parser->depth - 1; at > floor && parser->depth - at <= FARTHEST; at--) {
        if (strcmp(parser->stack[at].tag.name, tag->name) == 0) {
            pop_to(parser, at);
            return;
        }
    }
}

/* Closes all that cannot hold a group, a row or a cell, and opens what is missing to hold it. */
static void make_room_for(struct parser *parser, enum table_part part)
{
    if (!top(parser)->table)
        push(parser, &(struct html_tag){"table", .part = PART_TABLE});
    while (top(parser)->tag.part == NO_PART || top(parser)->tag.part >= part)
        pop_to(parser, parser->depth - 1);
    if (part == PART_CELL && top(parser)->tag.part != PART_ROW)
        push(parser, &(struct html_tag){"tr", .part = PART_ROW});
}

/* Whether a tag ends a paragraph or a list's item, whose closing tag is optional. */
static bool implies_end_of(const struct html_tag *tag, const struct html_tag *open)
{
    if (strcmp(open->name, "p") == 0)
        return is_one_of(tag->name, "p|div|table|ul");
    return strcmp(open->name, "li") == 0 && strcmp(tag->name, "li") == 0;
}

static void open_element(struct parser *parser, const struct html_tag *tag)
{
    if (implies_end_of(tag, &top(parser)->tag))
        pop_to(parser, parser->depth - 1);
    bool is_in_cell = parser->stack[top(parser)->nearest_part].tag.part == PART_CELL;
    if (tag->part == PART_TABLE && !is_in_cell) /* only a cell can hold another table */
        close_table_part(parser, tag);
    if (tag->part > PART_TABLE)
        make_room_for(parser, tag->part);
    if (!tag->is_empty)
        push(parser, tag);
}

/* Where shown text goes, or NULL if it is hidden or in no cell. */
static struct text *cell_text(const struct parser *parser)
{
    struct html_table *table = top(parser)->table;
    return table && table->in_cell && !top(parser)->is_hidden ? &table->texts : NULL;
}

/* Style sheets set a name apart from the span beside it, as in "Ann Reed<span>HAR</span>". */
static bool starts_new_word(const struct text *cell, const char *text)
{
    char last = text_last(cell);
    uint32_t next = read_shown_character(text).code;
    bool ends_word = is_ascii_letter(last) || last == '.' || is_utf8_continuation(last);
    bool is_capital = (next >= 'A' && next <= 'Z') || (next >= L'\u00C0' && next <= L'\u00DE');
    return ends_word && (is_capital || next == '#');
}

/* This and the next two return where what they parse ends. */
static const char *parse_text(struct parser *parser, const char *at)
{
    const char *end = at + 1 + strcspn(at + 1, "<");
    if (top(parser)->is_hidden)
        return end;
    bool is_blank = at + strspn(at, HTML_SPACES) == end;
    struct text *cell = cell_text(parser);
    if (cell) {
        if (parser->after_span && starts_new_word(cell, at))
            add_shown_space(cell);
        while (at < end)
            at = add_shown_character(cell, at);
    } else if (!is_blank) {
        set_title(top(parser)->table ? top(parser)->table->title : parser->title, at, end);
    }
    if (!is_blank)
        parser->just_ended = NULL;
    parser->after_span = false;
    return end;
}

static const char *parse_tag(struct parser *parser, const char *at)
{
    for (const char *byte = parser->last_tag; byte < at; byte++)
        parser->line += *byte == '\n' || (*byte == '\r' && byte[1] != '\n');
    parser->last_tag = at;

    struct html_tag tag;
    const char *end = html_read_tag(at, &tag, &parser->scratch);
    if (!tag.is_closing && !tag.is_empty && is_one_of(tag.name, "script|style|title|textarea"))
        return html_find_closing(end, &tag);
    if (cell_text(parser) && tag.visibility != TAG_REMOVED &&
        is_one_of(tag.name, "br|p|div|li|hr|h1|h2|h3|h4"))
        add_shown_break(cell_text(parser));

    if (!tag.is_closing) {
        parser->after_span = parser->after_span || is_one_of(tag.name, "span|a");
        open_element(parser, &tag);
    } else if (tag.part != NO_PART) {
        close_table_part(parser, &tag);
    } else {
        close_element(parser, &tag);
    }
    return end;
}

/* Passes over a comment or a declaration. Sports Reference keeps whole tables in comments. */
static const char *parse_comment(struct parser *parser, const char *at)
{
    bool is_comment = starts_with(at, "<!--");
    if (is_comment && parser->reveals && !top(parser)->table) {
        if (at >= parser->comment_end)
            parser->comment_end = html_find(at + 2, "-->");
        return at + strlen("<!--");
    }
    const char *closing = is_comment ? "-->" : ">";
    const char *end = html_find(at + 2, closing);
    return *end ? end + strlen(closing) : end;
}

struct html_page *html_parse(const char *text, bool reveals)
{
    struct html_page *page = allocate(1, sizeof *page);
    struct parser parser = {.list_end = &page->tables,
                            .reveals = reveals,
                            .last_tag = text,
                            .comment_end = text,
                            .line = 1,
                            .stack = allocate(1, sizeof *parser.stack),
                            .depth = 1,
                            .stack_capacity = 1};
    for (const char *at = text; *at;) {
        if (html_starts_tag(at))
            at = parse_tag(&parser, at);
        else if (*at == '<' && is_among(at[1], "!?"))
            at = parse_comment(&parser, at);
        else
            at = parse_text(&parser, at);
    }
    pop_to(&parser, 1);
    free(parser.stack);
    text_free(&parser.scratch);
    page->next_table = page->tables;
    return page;
}

void html_free(struct html_page *page)
{
    if (!page)
        return;
    while (page->tables) {
        struct html_table *table = page->tables;
        page->tables = table->next;
        free_table(table);
    }
    free(page);
}

/* Whether a cell from a row above covers a column. */
static bool is_covered(const struct cursor *cursor, size_t column)
{
    return column < cursor->span_count && cursor->spans[column].end_row > cursor->row;
}

static void cover_below(struct cursor *cursor, size_t column, const char *text, int rows)
{
    enum { TOO_LONG_TO_REPEAT = 1024 };
    if (rows == 1 || column >= MOST_SPANNED_COLUMNS)
        return;
    for (; cursor->span_count <= column; cursor->span_count++)
        cursor->spans[cursor->span_count].end_row = 0;
    struct rowspan *span = &cursor->spans[column];
    span->text = strnlen(text, TOO_LONG_TO_REPEAT) < TOO_LONG_TO_REPEAT ? text : "";
    span->end_row = rows == 0 ? SIZE_MAX : cursor->row + (size_t)rows;
}

/* Adds the cells of the row that the cursor is on, and returns how many. */
static size_t add_cells(struct cursor *cursor, struct row *row)
{
    const struct html_table *table = cursor->table;
    const struct html_row *source = &table->rows[cursor->row];
    size_t column = 0;
    for (size_t i = 0; i < source->cell_count; i++) {
        struct html_cell cell = table->cells[source->first_cell + i];
        for (; is_covered(cursor, column); column++)
            row_put(row, cursor->spans[column].text);
        const char *text = table->texts.bytes + cell.text;
        do {
            row_put(row, text);
            cover_below(cursor, column++, text, cell.rows);
            text = "";
        } while (--cell.columns > 0 && column < MOST_SPANNED_COLUMNS);
    }

    /* Cells from above may reach down to the right of this row's last. */
    size_t end = cursor->span_count;
    while (end > column && !is_covered(cursor, end - 1))
        end--;
    for (; column < end; column++)
        row_put(row, is_covered(cursor, column) ? cursor->spans[column].text : "");
    return column;
}

/* Adds the next row that has cells of its own, padded to `width`. False if there is none. */
static bool add_next_row(struct cursor *cursor, size_t width, struct row *row)
{
    const struct html_table *table = cursor->table;
    for (; table && cursor->row < table->row_count; cursor->row++) {
        const struct html_row *source = &table->rows[cursor->row];
        if (cursor->row > 0 && source->group != source[-1].group)
            cursor->span_count = 0;
        if (source->cell_count == 0)
            continue;
        for (size_t count = add_cells(cursor, row); count < width; count++)
            row_put(row, "");

        /* Rows that share a line are numbered on from it, so that they can be told apart. */
        cursor->line = source->line > cursor->line ? source->line : cursor->line + 1;
        row->line = cursor->line;
        row->is_footer = source->is_footer;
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

static struct shape shape_of(const struct html_table *table, const struct table_subject *subject)
{
    enum { MOST_HEADER_ROWS = 4 };
    struct shape shape = {0};
    struct row row = {0};
    for (struct cursor cursor = {.table = table}; add_next_row(&cursor, 0, &row); row_clear(&row)) {
        row_index(&row);
        shape.width = row.count > shape.width ? row.count : shape.width;
        row.follows_header = true; /* so that only its own words can make it a header */
        if (++shape.rows <= MOST_HEADER_ROWS && headings_in(&row, subject) > 0) {
            shape.has_header = true;
            shape.lacks_labels = subject->label_column(&row) < 0;
        }
    }
    row_free(&row);
    return shape;
}

/*
 * ESPN keeps the names in a table of their own, so that they stay put while the figures scroll.
 * Joins that table to the one under way, if they match row for row.
 */
static void join_names(struct html_page *page, const struct html_table *neighbour,
                       const struct table_subject *subject)
{
    enum { MOST_NAME_COLUMNS = 4 };
    struct shape figures = shape_of(page->figures.table, subject);
    if (!figures.lacks_labels || figures.rows < 2)
        return;
    struct shape names = shape_of(neighbour, subject);
    if (names.has_header || names.rows != figures.rows || names.width > MOST_NAME_COLUMNS)
        return;
    page->names.table = neighbour;
    page->names_width = names.width;
}

bool html_next_row(struct html_page *page, const struct table_subject *subject, struct row *row)
{
    for (;;) {
        add_next_row(&page->names, page->names_width, row);
        if (add_next_row(&page->figures, 0, row)) {
            row_index(row);
            return true;
        }
        const struct html_table *table = page->next_table;
        if (!table)
            return false;
        page->next_table = table->next;
        page->figures = (struct cursor){.table = table->is_wanted ? table : NULL};
        page->names = (struct cursor){0};
        if (table->neighbour)
            join_names(page, table->neighbour, subject);
        row->follows_gap = true;
    }
}

const char *html_title(const struct html_page *page)
{
    return page->figures.table ? page->figures.table->title : "";
}
