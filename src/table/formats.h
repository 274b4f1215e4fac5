/* What each format offers the table reader. All of them make rows of cells. */
#ifndef TABLE_FORMATS_H
#define TABLE_FORMATS_H

#include "base/unicode.h"
#include "table/table_reader.h"

/* Whether it is worth asking a subject what a row's cells mean. */
static inline bool row_may_be_header(const struct row *row, const struct table_subject *subject)
{
    return !row->problem && row->count > 1 && (subject->has_numbered_headings || !row_is_data(row));
}

/* lines.c */

/* Starts with only its input set. */
struct lines {
    struct input *input;
    int64_t taken;
    struct text held; /* for each line a line_status, its text and a NUL */
    size_t first;
};

/* Starts as {0}, which is before the first line that has not been taken. */
struct line_cursor {
    const char *text;    /* lasts until the next look at any line */
    const char *problem; /* why it cannot be read, or NULL. Its text is then empty. */
    size_t bytes;        /* of the lines up to and including this one */
    int64_t count;       /* likewise */
};

/* Moves a cursor on to the next line. False at the end. */
bool lines_next(struct lines *lines, struct line_cursor *cursor);

/* Takes every line up to and including the cursor's. */
void lines_take(struct lines *lines, struct line_cursor cursor);

/* delimited.c */

/* The lines that the last record of many lines ran over. Starts as {0}. */
struct long_record {
    int64_t first, last;
};

/* Splits the next record, and gives a cursor on its last line. One with a problem has one line. */
struct line_cursor split_record(struct lines *lines, char separator,
                                struct long_record *long_record, struct row *row);

/* The same for a line by itself. */
void split_line(const char *line, char separator, struct row *row);

/* spaced.c */

enum { RULER_WIDTH = 1024 }; /* what lies further to the right belongs to the last column */

struct ruler {
    int count;
    bool aligned;    /* if not, a row's words are matched to the headings by counting */
    int name_column; /* which then takes any words to spare */
    struct ruler_column {
        int start, end; /* in terminal columns */
        bool has_heading, has_data, has_letters;
    } columns[RULER_WIDTH / 2];
};

bool is_spaced_data(const char *line);
void split_at_spaces(const char *line, struct row *row);

/*
 * Finds the columns from a header and its rows of data, each ending in a NUL, and splits the
 * header. Gives whether they line up.
 */
bool ruler_measure(struct ruler *ruler, const struct text *sample,
                   const struct table_subject *subject, struct row *header);

/* A line that is only a note, or that has a problem, is left as one cell. */
void ruler_split(const struct ruler *ruler, const char *line, struct row *row);

/* plain_text.c */

/* Starts with only its first three set. */
struct plain_text {
    const struct table_subject *subject;
    struct lines *lines;
    struct row *above; /* takes the row above each header */

    char separator;     /* of the table under way, or '\0' */
    int headings;       /* that its header has, if it is delimited */
    const char *prefix; /* on each of its lines, if R printed it */
    struct ruler ruler;
    struct long_record long_record;
    struct text line_above; /* the last line, if it was not data */
    bool after_gap;
    struct row trial;
};

/* False at the end. */
bool plain_text_next_row(struct plain_text *text, struct row *row);
void plain_text_free(struct plain_text *text);

/* markdown.c */

/* Starts as {0}. */
struct markdown {
    size_t width; /* of the latest table */
    bool in_table, awaits_rule;
    bool after_row;         /* the last line was one */
    char title[TITLE_SIZE]; /* the last line of words before it */
};

/* Whether a line and the one after it start a table. It does not wait for that one needlessly. */
bool markdown_starts_table(struct lines *lines, struct line_cursor line);

/* The row has `follows_gap` if it starts a table. False at the end. */
bool markdown_next_row(struct markdown *markdown, struct lines *lines, bool after_header,
                       struct row *row);

/* markup.c */

enum { MOST_SPANNED_COLUMNS = 512 };

#define HTML_SPACES " \t\r\n\f"

/* The parts of a table are in order, from the outside in. */
enum table_part { NO_PART, PART_TABLE, PART_GROUP, PART_ROW, PART_CELL };

struct html_tag {
    char name[16]; /* in lower case */
    enum table_part part;
    bool is_closing, is_empty;
    enum { TAG_SHOWN, TAG_BLANK /* but it keeps its place */, TAG_REMOVED } visibility;
    int columns, rows;
};

bool looks_like_html(struct input *input, size_t start);

/* Reads the tag at the start of some text, and gives where it ends. `folded` is room to work in. */
const char *html_read_tag(const char *at, struct html_tag *tag, struct text *folded);

/* Where a word next comes, in any letter case but for its first byte, or else the end. */
const char *html_find(const char *at, const char *word);

/* html.c */

struct html_table {
    struct text texts; /* each cell's, ending in a NUL */
    struct html_cell {
        size_t text;
        int columns, rows; /* that it spans. 0 rows is to the end of its row group. */
    } * cells;
    struct html_row {
        size_t first_cell;
        int64_t line;
        size_t group;
        bool is_footer;
    } * rows;
    size_t cell_count, cell_capacity, row_count, row_capacity;
    char title[TITLE_SIZE]; /* its caption, or else the last words before it */
    bool is_wanted;         /* on this reading of the page */
    size_t beside; /* 1 more than the index of a table that ends just before it starts, or 0 */
};

/* A page's tables, in the order in which they end. Starts as {0}. */
struct html_page {
    struct html_table *tables;
    size_t count, capacity;

    /* Where its rows have got to, in a table and in the table of names beside it */
    size_t next_table;
    struct html_cursor {
        const struct html_table *table;
        size_t row, width;
        int64_t line;
        struct html_span {
            const char *text;
            size_t end_row;
        } spans[MOST_SPANNED_COLUMNS];
        size_t span_count;
    } figures, names;
};

/* With `reveals`, it wants only the tables that are hidden or in comments. */
void html_parse(struct html_page *page, const char *text, bool reveals);
void html_free(struct html_page *page);

/* The row has `follows_gap` if it starts a table. False at the end. */
bool html_next_row(struct html_page *page, const struct table_subject *subject, struct row *row);

/* markup.c, again */

/* Keeps the words of a title, unless there are too many for it to be one. */
void set_title(char title[TITLE_SIZE], const char *start, const char *end);

/* The character at the start of some text, which may be written as "&amp;" or "&#39;". */
struct character read_shown_character(const char *text);

/* Adds that character as a browser shows it, and gives where it ends. */
const char *add_shown_character(struct text *cell, const char *text);

/* Adds a space, unless there is nothing before it or there is one already. */
void add_shown_space(struct text *cell);

/* Likewise for the end of a line, which takes the place of a space before it. */
void add_shown_break(struct text *cell);

#endif
