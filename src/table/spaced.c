/*
 * Splits text whose columns are kept apart only by spaces. The header and some rows are laid over
 * one another, and each stretch of positions that any of them fills is a column:
 *
 *     Player    Team  Att
 *     Ann Reed         30
 *     Bo Li     HAR   212
 *     ########  ####  ###
 *
 * A word then goes to the column that it is in or nearest to, so a cell may be empty or have
 * several words. If that puts two numbers in a cell, the lines are not aligned. Each row must then
 * have a word for each heading, and any words to spare go to its name.
 */
#include "table/formats.h"

#include <assert.h>
#include <string.h>

enum { TAB_STOP = 8 };

/* What a position or a column holds, as a set. Data that is not a number also has LETTERS. */
enum content { HEADING = 1 << 0, DATA = 1 << 1, LETTERS = 1 << 2 };

struct word {
    const char *text;
    size_t length;
    int start, end; /* in terminal columns */
};

/* The length of the space that starts some text, or 0. Text from the web has no-break spaces. */
static size_t space_length(const char *text)
{
    if (*text == ' ' || *text == '\t')
        return 1;
    return starts_with(text, "\u00A0") ? strlen("\u00A0") : 0;
}

/* Steps through a line's words, starting from {.text = line}. False after the last. */
static bool next_word(struct word *word)
{
    const char *at = word->text + word->length;
    int start = word->end;
    for (; space_length(at) > 0; at += space_length(at))
        start += *at == '\t' ? TAB_STOP - start % TAB_STOP : 1;
    size_t length = 0;
    while (at[length] && space_length(at + length) == 0)
        length++;
    *word = (struct word){at, length, start, start + display_width(at, length)};
    return length > 0;
}

static bool is_number(struct word word)
{
    return strspn(word.text, "0123456789.,/%+-:") >= word.length &&
           strcspn(word.text, "0123456789") < word.length;
}

static int word_count(const char *line)
{
    int count = 0;
    for (struct word word = {.text = line}; next_word(&word);)
        count++;
    return count;
}

bool is_spaced_data(const char *line)
{
    int numbers = 0;
    for (struct word word = {.text = line}; numbers < NUMBERS_IN_DATA && next_word(&word);)
        numbers += is_number(word);
    return numbers == NUMBERS_IN_DATA;
}

static void mark_positions(uint8_t *positions, const char *line, enum content content)
{
    for (struct word word = {.text = line}; next_word(&word);) {
        uint8_t contents =
            (uint8_t)(content == DATA && !is_number(word) ? DATA | LETTERS : content);
        for (int x = word.start; x < word.end && x < MEASURED_WIDTH; x++)
            positions[x] |= contents;
    }
}

static bool has_only_numbers(unsigned contents)
{
    return (contents & (DATA | LETTERS)) == DATA;
}

/* Whether a single space ever stands between two columns of numbers. */
static bool is_tight(const uint8_t *positions)
{
    for (int x = 1; x + 1 < MEASURED_WIDTH; x++) {
        if (positions[x] != 0 || !has_only_numbers(positions[x - 1]))
            continue;
        int next = x + 1;
        while (next + 1 < MEASURED_WIDTH && positions[next] == HEADING)
            next++;
        if (has_only_numbers(positions[next]))
            return true;
    }
    return false;
}

/*
 * A single space may be inside a column: between the words of names, or those of a heading such as
 * "Pass Yds" with data under only one. In a tight table, though, that is an empty column.
 */
static bool are_one_column(struct spaced_column left, struct spaced_column right, bool tight)
{
    unsigned shared = left.contents & right.contents;
    if (right.start - left.end > 1)
        return false;
    if (shared & HEADING)
        return !tight && !(shared & DATA);
    return shared & LETTERS;
}

static void find_columns(struct spaced_layout *layout, const uint8_t *positions)
{
    bool tight = is_tight(positions);
    struct spaced_column *last = NULL;
    layout->count = 0;
    for (int x = 0; x < MEASURED_WIDTH; x++) {
        if (positions[x] == 0)
            continue;
        struct spaced_column column = {.start = x};
        for (; x < MEASURED_WIDTH && positions[x] != 0; x++)
            column.contents |= positions[x];
        column.end = x;

        if (last && are_one_column(*last, column, tight)) {
            last->end = column.end;
            last->contents |= column.contents;
        } else {
            assert((size_t)layout->count < COUNT_OF(layout->columns));
            last = &layout->columns[layout->count++];
            *last = column;
        }
    }
}

/* Whether the middle of a word is past the middle of the gap after a column. */
static bool is_past(const struct spaced_layout *layout, struct word word, int column)
{
    return column + 1 < layout->count &&
           word.start + word.end > layout->columns[column].end + layout->columns[column + 1].start;
}

/* False if two numbers fall in one column, or a number under no heading after the first column. */
static bool split_by_position(const struct spaced_layout *layout, const char *line,
                              struct text *cells)
{
    bool fits = true;
    bool has_number = false;
    int column = 0;
    text_cut(cells, 0);
    for (struct word word = {.text = line}; next_word(&word);) {
        for (; is_past(layout, word, column); column++) {
            text_add(cells, "", 1);
            has_number = false;
        }
        if (is_number(word)) {
            if (has_number || (column > 0 && !(layout->columns[column].contents & HEADING)))
                fits = false;
            has_number = true;
        }
        if (text_last(cells) != '\0')
            text_put(cells, " ");
        text_add(cells, word.text, word.length);
    }
    text_repeat(cells, '\0', layout->count - column);
    return fits;
}

/* Where words may be joined: in the column with some number, or as one of these says. */
enum { IN_ANY_COLUMN = -1, AT_SINGLE_SPACES = -2 };

/* Makes a cell of each word, but joins some that are not numbers. False unless `spare` were. */
static bool split_by_count(const char *line, int spare, int where, struct text *cells)
{
    struct word last = {0};
    int column = -1;
    text_cut(cells, 0);
    for (struct word word = {.text = line}; next_word(&word); last = word) {
        bool may_join = where == AT_SINGLE_SPACES
                            ? word.start == last.end + 1
                            : spare > 0 && (where == IN_ANY_COLUMN || where == column);
        if (may_join && last.text && !is_number(last) && !is_number(word)) {
            cells->bytes[cells->length - 1] = ' ';
            spare--;
        } else {
            column++;
        }
        text_add(cells, word.text, word.length);
        text_add(cells, "", 1);
    }
    if (column < 0) /* a blank line is one empty cell */
        text_add(cells, "", 1);
    return spare == 0;
}

/* Wider gaps are the best sign of where cells end. Failing that, the name is the long one. */
static bool split_unaligned(const struct spaced_layout *layout, const char *line,
                            struct text *cells)
{
    int spare = word_count(line) - layout->count;
    if (strstr(line, "  ") && split_by_count(line, spare, AT_SINGLE_SPACES, cells))
        return true;
    return split_by_count(line, spare, layout->name_column, cells) ||
           split_by_count(line, spare, IN_ANY_COLUMN, cells);
}

void split_at_spaces(const char *line, struct row *row)
{
    split_by_count(line, 0, IN_ANY_COLUMN, &row->bytes);
    row_index(row);
}

void spaced_split(const struct spaced_layout *layout, const char *line, struct row *row)
{
    bool fits = layout->is_aligned ? split_by_position(layout, line, &row->bytes)
                                   : split_unaligned(layout, line, &row->bytes);
    bool is_data = is_spaced_data(line);
    bool is_prose = !is_data && !strstr(line, "  ") && word_count(line) != layout->count;
    if (!fits || is_prose) {
        text_cut(&row->bytes, 0);
        row_put(row, line);
    }
    if (!fits && is_data)
        row->problem = "the row's words do not line up with the headings; separate the cells with "
                       "tabs or commas";
    row_index(row);
}

/* Finds the columns. True if the sample has rows, and they all fit. */
static bool rows_line_up(struct spaced_layout *layout, const struct row *sample,
                         struct text *scratch)
{
    uint8_t positions[MEASURED_WIDTH] = {0};
    for (size_t i = 0; i < sample->count; i++)
        mark_positions(positions, sample->cells[i], i == 0 ? HEADING : DATA);
    find_columns(layout, positions);
    for (size_t i = 1; i < sample->count; i++)
        if (!split_by_position(layout, sample->cells[i], scratch))
            return false;
    return sample->count > 1;
}

bool spaced_measure(struct spaced_layout *layout, struct row *sample,
                    const struct table_subject *subject, struct row *header)
{
    row_index(sample);
    split_at_spaces(sample->cells[0], header);
    int words = (int)header->count;
    layout->name_column = subject->label_column(header);
    layout->is_aligned = rows_line_up(layout, sample, &header->bytes);
    if (layout->is_aligned) {
        split_by_position(layout, sample->cells[0], &header->bytes);
        row_index(header);

        /* The names may have run their heading into the one beside it, as in "Pos Player". */
        bool lost_names = layout->name_column >= 0 && subject->label_column(header) < 0;
        layout->is_aligned = !lost_names || (int)header->count >= words;
    }
    if (!layout->is_aligned) {
        layout->count = words;
        split_at_spaces(sample->cells[0], header);
    }
    return layout->is_aligned;
}
