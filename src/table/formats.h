/*
 * The parts of the table reader, from the bottom up. Each format turns lines or markup into rows of
 * cells, and table_reader.c chooses among them.
 */
#ifndef TABLE_FORMATS_H
#define TABLE_FORMATS_H

#include "base/unicode.h"
#include "table/table_reader.h"

/* Whether it is worth asking the subject if a row is a header. */
static inline bool may_be_header(const struct row *row, const struct table_subject *subject)
{
    return !row->problem && (subject->has_numbered_headings || !row_is_data(row));
}

/* How many headings the subject finds in a row; 0 if it is no header. */
static inline int headings_in(const struct row *row, const struct table_subject *subject)
{
    if (row->count < 2 || !may_be_header(row, subject))
        return 0;
    return subject->count_headings(row, subject->context);
}

/* lines.c */

/* Starts with only its input set. */
struct lines {
    struct input *input;
    int64_t taken;    /* how many lines have been */
    struct text held; /* for each line a line_status, its text and a NUL */
    size_t first;     /* where in that the first line not taken starts */
};

/* A place among the lines that have not been taken. {0} is before the first. */
struct line_cursor {
    const char *text;    /* lasts until any cursor next moves */
    const char *problem; /* why it cannot be read, or NULL. Its text is then empty. */
    size_t bytes;        /* of the lines up to and including this one */
    int64_t count;       /* likewise */
};

/* These move a cursor to the first line that is not taken, and to the next. False at the end. */
bool lines_first(struct lines *lines, struct line_cursor *cursor);
bool lines_next(struct lines *lines, struct line_cursor *cursor);

/* Takes every line up to and including the cursor's. */
void lines_take(struct lines *lines, struct line_cursor cursor);

/* delimited.c */

/* The numbers of the lines that the latest record of many lines ran over. Starts as {0}. */
struct long_record {
    int64_t first, last;
};

/* Splits the next record, and returns a cursor on its last line. A faulty record has one line. */
struct line_cursor split_record(struct lines *lines, char separator,
                                struct long_record *long_record, struct row *row);

/* The same for a line by itself. An empty one has no cells. */
void split_line(const char *line, char separator, struct row *row);

/* spaced.c */

enum { MEASURED_WIDTH = 1024 }; /* what lies further to the right belongs to the last column */

struct spaced_layout {
    int count;
    bool is_aligned; /* if not, a row's words are matched to the headings by counting */
    int name_column; /* which then takes any words to spare */
    struct spaced_column {
        int start, end; /* in terminal columns */
        unsigned contents;
    } columns[MEASURED_WIDTH / 2];
};

/* Whether NUMBERS_IN_DATA of a line's words are numbers. */
bool is_spaced_data(const char *line);

/* Makes a cell of each word. */
void split_at_spaces(const char *line, struct row *row);

/* Finds the columns in `sample`, whose cells are lines, and splits the first. True if aligned. */
bool spaced_measure(struct spaced_layout *layout, struct row *sample,
                    const struct table_subject *subject, struct row *header);

/* A line that is only a note, or that has a problem, is left as one cell. */
void spaced_split(const struct spaced_layout *layout, const char *line, struct row *row);

/* plain_text.c */

/* Starts with only its first three fields set. */
struct plain_text {
    const struct table_subject *subject;
    struct lines *lines;
    struct row *above; /* receives the row above each header */

    char separator;     /* of the table under way: as in a row, or '\0' outside any table */
    int headings;       /* in its header, if it is delimited */
    const char *prefix; /* that R put on each line of the latest spaced table */
    struct spaced_layout layout;
    struct long_record long_record;
    struct text line_above; /* the last line, if it was not data */
    bool after_gap;         /* there has been a blank line since the last header or data */
    struct row trial;       /* a line, split in one of the ways that might make it a header */
};

/* False at the end. */
bool plain_text_next_row(struct plain_text *text, struct row *row);

/* markup.c */

enum { MOST_SPANNED_COLUMNS = 512 };

#define HTML_SPACES " \t\r\n\f"

/* The parts of a table are in order, from the outside in. */
enum table_part { NO_PART, PART_TABLE, PART_GROUP, PART_ROW, PART_CELL };

struct html_tag {
    char name[16]; /* in lower case */
    enum table_part part;
    bool is_closing;
    bool is_empty; /* it has no contents and no closing tag, as with <br> */
    enum { TAG_SHOWN, TAG_BLANK /* but it keeps its place */, TAG_REMOVED } visibility;
    int columns, rows; /* that a cell spans. 0 rows is to the end of its row group. */
};

bool html_starts_tag(const char *text);

/* Reads the tag that starts some text, and returns where it ends. `scratch` is room to work in. */
const char *html_read_tag(const char *at, struct html_tag *tag, struct text *scratch);

/* Where a word that starts with punctuation next comes, in any letter case; or else the end. */
const char *html_find(const char *at, const char *word);

/* The same for an element's closing tag. */
const char *html_find_closing(const char *at, const struct html_tag *tag);

/* The character that starts some text, which may be written as "&amp;" or "&#39;". */
struct character read_shown_character(const char *text);

/* Adds that character as a browser shows it, and returns where it ends. */
const char *add_shown_character(struct text *cell, const char *text);

/* Adds a space, unless the cell is empty or already ends in white space. */
void add_shown_space(struct text *cell);

/* Likewise for a line break, which takes the place of a space before it. */
void add_shown_break(struct text *cell);

/* Copies some text as it is shown. The title is left empty if the text is too long to be one. */
void set_title(char title[TITLE_SIZE], const char *start, const char *end);

/* markdown.c */

/* Starts as {0}. */
struct markdown {
    struct row header;      /* the first row of the latest table */
    size_t width;           /* of that table */
    bool in_table;          /* no blank line or heading has ended it */
    bool after_row;         /* the last line was a row, or a header's rule */
    bool after_header;      /* so a row of dashes next is a rule */
    char title[TITLE_SIZE]; /* the last line of words before the table */
};

/* Whether a line and the one after it are a header and its rule. */
bool markdown_starts_table(struct lines *lines, struct line_cursor line);

/* The row has `follows_gap` if it starts a table. False at the end. */
bool markdown_next_row(struct markdown *markdown, struct lines *lines, struct row *row);

/* html.c */

struct html_page;

/* With `reveals`, the page has only the tables that are hidden or in comments. */
struct html_page *html_parse(const char *text, bool reveals);

/* The row has `follows_gap` if it starts a table. False at the end. */
bool html_next_row(struct html_page *page, const struct table_subject *subject, struct row *row);

/* The caption of the table under way, or else the last words before it. */
const char *html_title(const struct html_page *page);

/* The page may be NULL. */
void html_free(struct html_page *page);

#endif
