/*
 * Finds the tables in a web page, and the text that a browser shows in each cell. As a browser
 * does, it keeps a stack of the open elements, so closing tags may be missing: a new cell closes
 * all that was open in the last one. While a hidden element is on the stack, nothing is shown.
 */
#include "table/formats.h"

#include <stdlib.h>
#include <string.h>

struct element {
    struct html_tag tag;
    bool is_revealed; /* it would be hidden, but for a script */
    bool is_hidden;   /* by itself, or by one that holds it */
    size_t part_at;   /* how deep the stack is at the nearest part of a table, or 0 */
};

struct open_table {
    struct html_table table;
    size_t group;
    bool in_footer, in_cell;
};

struct parser {
    struct html_page *page;
    bool reveals;
    const char *comment_end; /* of the last comment that was revealed */
    char title[TITLE_SIZE];  /* the last words that were in no cell */
    const char *counted;     /* how far lines have been counted */
    int64_t line;
    struct element *stack;
    size_t depth, stack_capacity;
    struct open_table *tables;
    size_t table_count, table_capacity;
    bool has_text;   /* some has been shown since the last table ended */
    bool after_span; /* a link or a span has just started */
    struct text scratch;
};

static struct open_table *innermost(const struct parser *parser)
{
    return parser->table_count > 0 ? &parser->tables[parser->table_count - 1] : NULL;
}

static bool in_comment(const struct parser *parser)
{
    return parser->counted < parser->comment_end;
}

static void free_table(struct html_table *table)
{
    text_free(&table->texts);
    free(table->cells);
    free(table->rows);
}

void html_free(struct html_page *page)
{
    for (size_t i = 0; i < page->count; i++)
        free_table(&page->tables[i]);
    free(page->tables);
    *page = (struct html_page){0};
}

static void start_table(struct parser *parser, bool is_revealed)
{
    parser->tables = reserve(parser->tables, &parser->table_capacity, parser->table_count + 1,
                             sizeof *parser->tables);
    parser->tables[parser->table_count++] =
        (struct open_table){.table.beside = parser->has_text ? 0 : parser->page->count};
    struct html_table *table = &innermost(parser)->table;
    table->is_wanted = !parser->reveals || is_revealed || in_comment(parser);
    memcpy(table->title, parser->title, sizeof table->title);
}

/* A small table inside a cell only lays that cell out, so its text is the cell's too. */
static void end_table(struct parser *parser)
{
    enum { MOST_LAYOUT_CELLS = 4, MOST_LAYOUT_BYTES = 1024 };
    struct html_table table = parser->tables[--parser->table_count].table;
    struct open_table *outer = innermost(parser);
    bool is_layout = outer && outer->in_cell && table.cell_count <= MOST_LAYOUT_CELLS &&
                     table.texts.length <= MOST_LAYOUT_BYTES;
    for (size_t i = 0; is_layout && i < table.cell_count; i++) {
        add_shown_space(&outer->table.texts);
        text_put(&outer->table.texts, table.texts.bytes + table.cells[i].text);
    }
    if (table.cell_count == 0) {
        free_table(&table);
        return;
    }
    struct html_page *page = parser->page;
    page->tables = reserve(page->tables, &page->capacity, page->count + 1, sizeof table);
    page->tables[page->count++] = table;
    parser->has_text = false;
}

static void start_row(struct open_table *open)
{
    struct html_table *table = &open->table;
    table->rows =
        reserve(table->rows, &table->row_capacity, table->row_count + 1, sizeof *table->rows);
    table->rows[table->row_count++] =
        (struct html_row){table->cell_count, 0, open->group, open->in_footer};
}

static void start_cell(struct open_table *open, const struct html_tag *tag, int64_t line)
{
    struct html_table *table = &open->table;
    struct html_row *row = &table->rows[table->row_count - 1];
    if (row->first_cell == table->cell_count)
        row->line = line;
    table->cells =
        reserve(table->cells, &table->cell_capacity, table->cell_count + 1, sizeof *table->cells);
    table->cells[table->cell_count++] =
        (struct html_cell){table->texts.length, tag->columns > 0 ? tag->columns : 1, tag->rows};
    open->in_cell = true;
}

static void end_cell(struct open_table *open)
{
    struct text *texts = &open->table.texts;
    if (!open->in_cell)
        return;
    const char *last = texts->length > 0 ? texts->bytes + texts->length - 1 : "";
    if (*last == ' ' || *last == '\n')
        text_cut(texts, texts->length - 1);
    text_add(texts, "", 1);
    open->in_cell = false;
}

static struct element top(const struct parser *parser)
{
    return parser->depth > 0 ? parser->stack[parser->depth - 1] : (struct element){0};
}

static enum table_part nearest_part(const struct parser *parser)
{
    size_t at = top(parser).part_at;
    return at > 0 ? parser->stack[at - 1].tag.part : NO_PART;
}

static void push(struct parser *parser, const struct html_tag *tag)
{
    struct element outer = top(parser);
    bool hides = tag->visibility != TAG_SHOWN;
    bool may_reveal = parser->reveals && (tag->part == PART_TABLE || parser->table_count == 0);
    struct element element = {.tag = *tag,
                              .is_revealed =
                                  outer.is_revealed || (hides && may_reveal && !in_comment(parser)),
                              .is_hidden = outer.is_hidden || (hides && !may_reveal),
                              .part_at = tag->part != NO_PART ? parser->depth + 1 : outer.part_at};
    parser->stack =
        reserve(parser->stack, &parser->stack_capacity, parser->depth + 1, sizeof element);
    parser->stack[parser->depth++] = element;

    if (tag->part == PART_TABLE)
        start_table(parser, element.is_revealed);
    struct open_table *open = innermost(parser);
    if (tag->part == PART_GROUP) {
        open->group++;
        open->in_footer = strcmp(tag->name, "tfoot") == 0;
    } else if (tag->part == PART_ROW && !element.is_hidden) {
        start_row(open);
    } else if (tag->part == PART_CELL && !outer.is_hidden && tag->visibility != TAG_REMOVED) {
        start_cell(open, tag, parser->line);
    }
}

static void pop(struct parser *parser)
{
    enum table_part part = parser->stack[--parser->depth].tag.part;
    struct open_table *open = innermost(parser);
    if (part == PART_CELL) {
        end_cell(open);
    } else if (part == PART_GROUP) {
        open->group++;
        open->in_footer = false;
    } else if (part == PART_TABLE) {
        end_table(parser);
    }
}

/* Closes all that is open inside the nearest part of a table that can hold this one. */
static void make_room_for(struct parser *parser, enum table_part part)
{
    if (parser->table_count == 0)
        push(parser, &(struct html_tag){"table", .part = PART_TABLE});
    while (top(parser).tag.part == NO_PART || top(parser).tag.part >= part)
        pop(parser);
    if (part == PART_CELL && top(parser).tag.part != PART_ROW)
        push(parser, &(struct html_tag){"tr", .part = PART_ROW});
}

/* It closes nothing outside its own cell, or for a part of a table outside that table. */
static void close_element(struct parser *parser, const struct html_tag *tag)
{
    enum { FARTHEST = 256 }; /* for a stray tag, so that many of them are not slow */
    for (size_t at = parser->depth;
         at > 0 && (tag->part != NO_PART || parser->depth - at < FARTHEST);) {
        const struct element *element = &parser->stack[at - 1];
        if (tag->part != NO_PART && element->tag.part == NO_PART) {
            at = element->part_at;
            continue;
        }
        if (tag->part == PART_CELL ? element->tag.part == PART_CELL
                                   : strcmp(element->tag.name, tag->name) == 0) {
            while (parser->depth >= at)
                pop(parser);
            return;
        }
        if (element->tag.part == PART_TABLE ||
            (tag->part == NO_PART && element->tag.part != NO_PART))
            return;
        at--;
    }
}

static void open_element(struct parser *parser, const struct html_tag *tag)
{
    struct html_tag outer = top(parser).tag;
    bool ends_paragraph = is_one_of(outer.name, "p") && is_one_of(tag->name, "p|div|table|ul");
    if (ends_paragraph || (is_one_of(outer.name, "li") && is_one_of(tag->name, "li")))
        pop(parser);
    if (tag->part == PART_TABLE && nearest_part(parser) != NO_PART &&
        nearest_part(parser) != PART_CELL)
        close_element(parser, tag);
    if (tag->part > PART_TABLE)
        make_room_for(parser, tag->part);
    if (!tag->is_empty)
        push(parser, tag);
}

/* Where shown text goes, or NULL if it is hidden or in no cell. */
static struct text *cell_text(const struct parser *parser)
{
    struct open_table *open = innermost(parser);
    return open && open->in_cell && !top(parser).is_hidden ? &open->table.texts : NULL;
}

/* Style sheets set a name apart from the team or short name in the span beside it. */
static bool starts_new_word(const struct text *cell, const char *text)
{
    char last = (char)(cell->length > 0 ? cell->bytes[cell->length - 1] : '\0');
    uint32_t next = read_shown_character(text).code;
    bool is_capital = (next >= 'A' && next <= 'Z') || (next >= L'\u00C0' && next <= L'\u00DE');
    return (is_ascii_letter(last) || last == '.' || is_utf8_continuation(last)) &&
           (is_capital || next == '#');
}

static const char *read_text(struct parser *parser, const char *at)
{
    const char *end = at + 1 + strcspn(at + 1, "<");
    struct text *cell = cell_text(parser);
    if (top(parser).is_hidden)
        return end;
    bool has_text = at + strspn(at, HTML_SPACES) < end;
    parser->has_text = parser->has_text || has_text;
    if (has_text && !cell)
        set_title(innermost(parser) ? innermost(parser)->table.title : parser->title, at, end);
    if (cell && parser->after_span && starts_new_word(cell, at))
        add_shown_space(cell);
    parser->after_span = false;
    while (cell && at < end)
        at = add_shown_character(cell, at);
    return end;
}

static void count_lines(struct parser *parser, const char *to)
{
    for (const char *at = parser->counted; at < to; at++)
        parser->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    parser->counted = to;
}

static const char *obey_tag(struct parser *parser, const char *at)
{
    struct html_tag tag;
    count_lines(parser, at);
    at = html_read_tag(at, &tag, &parser->scratch);
    if (!tag.is_closing && !tag.is_empty && is_one_of(tag.name, "script|style|title|textarea"))
        return html_find(at, phrase_printf("</%s", tag.name).text);
    if (cell_text(parser) && tag.visibility != TAG_REMOVED &&
        is_one_of(tag.name, "br|p|div|li|hr|h1|h2|h3|h4"))
        add_shown_break(cell_text(parser));
    parser->after_span = parser->after_span || (!tag.is_closing && is_one_of(tag.name, "span|a"));
    (tag.is_closing ? close_element : open_element)(parser, &tag);
    return at;
}

static const char *skip_comment(struct parser *parser, const char *at)
{
    if (parser->reveals && parser->table_count == 0 && starts_with(at, "<!--")) {
        if (at >= parser->comment_end)
            parser->comment_end = html_find(at + 2, "-->");
        return at + strlen("<!--");
    }
    const char *close = starts_with(at, "<!--") ? "-->" : ">";
    at = html_find(at + 2, close);
    return *at ? at + strlen(close) : at;
}

void html_parse(struct html_page *page, const char *text, bool reveals)
{
    struct parser parser = {
        .page = page, .reveals = reveals, .comment_end = text, .counted = text, .line = 1};
    for (const char *at = text; *at;) {
        if (*at == '<' && (at[1] == '!' || at[1] == '?'))
            at = skip_comment(&parser, at);
        else if (*at == '<' && is_ascii_letter(at[1 + (at[1] == '/')]))
            at = obey_tag(&parser, at);
        else
            at = read_text(&parser, at);
    }
    while (parser.depth > 0)
        pop(&parser);
    free(parser.stack);
    free(parser.tables);
    text_free(&parser.scratch);
}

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
static void start_next_table(struct html_page *page, const struct table_subject *subject,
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
        start_next_table(page, subject, row);
    }
    row_index(row);
    row->follows_gap = is_first;
    return true;
}
