/*
 * Splits text whose columns are kept apart only by spaces. A column is a stretch of the page that
 * some line has ink in. Where the lines do not line up, a row must have a word for each heading,
 * and any words to spare go to its name.
 */
#include "table/formats.h"

#include <string.h>

#include "base/unicode.h"

enum { TAB_STOP = 8 };
enum ink { HEADING = 1, DATA = 2, LETTERS = 4 };

struct word {
    const char *text;
    size_t length;
    int start, end;
};

/* Text from the web is padded with no-break spaces. */
static size_t gap_at(const char *text)
{
    if (*text == ' ' || *text == '\t')
        return 1;
    return starts_with(text, "\u00A0") ? strlen("\u00A0") : 0;
}

/* Steps from a word that is all zero but for its text. False after the last. */
static bool next_word(struct word *word)
{
    word->start = word->end;
    for (word->text += word->length; gap_at(word->text) > 0; word->text += gap_at(word->text))
        word->start += *word->text == '\t' ? TAB_STOP - word->start % TAB_STOP : 1;
    word->length = 0;
    while (word->text[word->length] && gap_at(word->text + word->length) == 0)
        word->length++;
    word->end = word->start + display_width(word->text, word->length);
    return word->length > 0;
}

static bool is_number(struct word word)
{
    return strspn(word.text, "0123456789.,/%+-:") >= word.length &&
           strcspn(word.text, "0123456789") < word.length;
}

static int count_in(const char *line, bool numbers_only)
{
    int count = 0;
    for (struct word word = {.text = line}; next_word(&word);)
        count += !numbers_only || is_number(word);
    return count;
}

static void add_ink(uint8_t *ink, const char *line, enum ink kind)
{
    for (struct word word = {.text = line}; next_word(&word);)
        for (int x = word.start; x < word.end && x < RULER_WIDTH; x++)
            ink[x] |= (uint8_t)(kind == DATA && !is_number(word) ? DATA | LETTERS : kind);
}

/* Two words of a name can look like two columns. So can a heading's, unless it is `tight`. */
static bool are_one(const struct ruler_column *left, const struct ruler_column *right, bool tight)
{
    if (right->start - left->end > 1)
        return false;
    if (left->has_heading && right->has_heading)
        return !tight && (!left->has_data || !right->has_data);
    return left->has_letters && right->has_letters;
}

/* Whether a single space ever stands between two columns of numbers. */
static bool is_tight(const uint8_t *ink)
{
    for (int x = 1; x + 1 < RULER_WIDTH; x++) {
        int next = x + 1;
        while (next + 1 < RULER_WIDTH && ink[next] == HEADING)
            next++;
        if ((ink[x - 1] & ~HEADING) == DATA && !ink[x] && (ink[next] & ~HEADING) == DATA)
            return true;
    }
    return false;
}

static void find_columns(struct ruler *ruler, const uint8_t *ink)
{
    bool tight = is_tight(ink);
    for (int x = 0; x < RULER_WIDTH; x++) {
        int start = x;
        unsigned kinds = 0;
        for (; x < RULER_WIDTH && ink[x]; x++)
            kinds |= ink[x];
        struct ruler_column column = {start, x, kinds & HEADING, kinds & DATA, kinds & LETTERS};
        struct ruler_column *last = &ruler->columns[ruler->count - (ruler->count > 0)];
        if (kinds != 0 && ruler->count > 0 && are_one(last, &column, tight))
            *last = (struct ruler_column){last->start, x, last->has_heading || column.has_heading,
                                          last->has_data || column.has_data,
                                          last->has_letters || column.has_letters};
        else if (kinds != 0)
            ruler->columns[ruler->count++] = column;
    }
}

/* The column that a word is most in, or nearest to, from one that is known not to be past it. */
static int column_of(const struct ruler *ruler, struct word word, int column)
{
    while (column + 1 < ruler->count &&
           word.start + word.end > ruler->columns[column].end + ruler->columns[column + 1].start)
        column++;
    return column;
}

/* False if two numbers fall in one column, or a number under no heading after the first. */
static bool split_by_place(const struct ruler *ruler, const char *line, struct text *cells)
{
    bool fits = true;
    bool has_number = false;
    int column = 0;
    size_t start = 0;
    text_cut(cells, 0);
    for (struct word word = {.text = line}; next_word(&word);) {
        for (int wanted = column_of(ruler, word, column); column < wanted; column++) {
            text_add(cells, "", 1);
            start = cells->length;
            has_number = false;
        }
        bool is_headless = column > 0 && !ruler->columns[column].has_heading;
        fits = fits && !(is_number(word) && (has_number || is_headless));
        has_number = has_number || is_number(word);
        text_repeat(cells, ' ', cells->length > start);
        text_add(cells, word.text, word.length);
    }
    text_repeat(cells, '\0', ruler->count - column);
    return fits;
}

enum { ANY_COLUMN = -1, AT_SINGLE_SPACES = -2 };

/* Gives `spare` words to the text before them, in one column or wherever `joining` allows. */
static bool split_by_count(const char *line, int spare, int joining, struct text *cells)
{
    struct word last = {0};
    int column = -1;
    text_cut(cells, 0);
    for (struct word word = {.text = line}; next_word(&word); last = word) {
        bool joins = column >= 0 && !is_number(last) && !is_number(word);
        if (joining == AT_SINGLE_SPACES)
            joins = joins && word.start == last.end + 1;
        else
            joins = joins && spare > 0 && (joining == ANY_COLUMN || joining == column);
        text_repeat(cells, joins ? ' ' : '\0', column >= 0);
        text_add(cells, word.text, word.length);
        spare -= joins;
        column += !joins;
    }
    text_add(cells, "", 1);
    return spare == 0;
}

/* Wider gaps are the best sign of where cells end, and failing that the name is the long one. */
static bool split_words(const struct ruler *ruler, const char *line, struct text *cells)
{
    int spare = count_in(line, false) - ruler->count;
    return (strstr(line, "  ") && split_by_count(line, spare, AT_SINGLE_SPACES, cells)) ||
           split_by_count(line, spare, ruler->name_column, cells) ||
           split_by_count(line, spare, ANY_COLUMN, cells);
}

bool is_spaced_data(const char *line)
{
    return count_in(line, true) >= NUMBERS_IN_DATA;
}

void split_at_spaces(const char *line, struct row *row)
{
    split_by_count(line, 0, ANY_COLUMN, &row->bytes);
    row_index(row);
}

void ruler_split(const struct ruler *ruler, const char *line, struct row *row)
{
    bool fits = (ruler->aligned ? split_by_place : split_words)(ruler, line, &row->bytes);
    bool is_note = !is_spaced_data(line) &&
                   (!fits || (!strstr(line, "  ") && count_in(line, false) != ruler->count));
    if (is_note || !fits) {
        text_cut(&row->bytes, 0);
        row_add(row, line, strlen(line));
    }
    if (!is_note && !fits)
        row->problem = "the row's words do not line up with the headings; separate the cells with "
                       "tabs or commas";
    row_index(row);
}

static const char *line_after(const char *line)
{
    return line + strlen(line) + 1;
}

/* Finds the columns, and says whether there are rows of data and all of them fit. */
static bool lines_up(struct ruler *ruler, const struct text *sample, struct text *cells)
{
    const char *end = sample->bytes + sample->length;
    uint8_t ink[RULER_WIDTH] = {0};
    bool fits = false;
    add_ink(ink, sample->bytes, HEADING);
    for (const char *line = line_after(sample->bytes); line < end; line = line_after(line)) {
        add_ink(ink, line, DATA);
        fits = true;
    }
    ruler->count = 0;
    find_columns(ruler, ink);
    for (const char *line = line_after(sample->bytes); fits && line < end; line = line_after(line))
        fits = split_by_place(ruler, line, cells);
    return fits;
}

/* Ink that runs the names' heading into the one beside it, as in "Pos Player", is no guide. */
bool ruler_measure(struct ruler *ruler, const struct text *sample,
                   const struct table_subject *subject, struct row *header)
{
    split_at_spaces(sample->bytes, header);
    int words = (int)header->count;
    ruler->name_column = subject->label_column(header);
    ruler->aligned = lines_up(ruler, sample, &header->bytes);
    if (ruler->aligned) {
        split_by_place(ruler, sample->bytes, &header->bytes);
        row_index(header);
        bool lost_names = ruler->name_column >= 0 && subject->label_column(header) < 0;
        ruler->aligned = !lost_names || (int)header->count >= words;
    }
    if (ruler->aligned)
        return true;
    ruler->count = words;
    split_at_spaces(sample->bytes, header);
    return false;
}
