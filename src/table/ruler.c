/*
 * A column is a stretch of the page that some line has ink in. Where the lines do not line up, a
 * row must have a word for each heading, and any words to spare go to its first piece of text.
 */
#include "table/ruler.h"

#include <string.h>

#include "base/unicode.h"
#include "table/table_reader.h"

enum { SAMPLE_LINES = 200, TAB_STOP = 8, NUMBERS_IN_DATA = 3 };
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
    return strspn(word.text, "0123456789.,/%+-") >= word.length &&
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

/* Two words of a name can look like two columns. So can those of a heading, unless it is `tight`.
 */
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
    size_t start = cells->length;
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

static bool split_by_count(const struct ruler *ruler, const char *line, struct text *cells)
{
    int spare = ruler->count > 0 ? count_in(line, false) - ruler->count : 0;
    bool after_text = false;
    bool first = true;
    for (struct word word = {.text = line}; next_word(&word); first = false) {
        bool joins = spare > 0 && after_text && !is_number(word);
        spare -= joins;
        text_repeat(cells, joins ? ' ' : '\0', !first);
        text_add(cells, word.text, word.length);
        after_text = !is_number(word);
    }
    text_add(cells, "", 1);
    return spare == 0;
}

bool ruler_split(const struct ruler *ruler, const char *line, struct text *cells)
{
    size_t start = cells->length;
    bool is_data = count_in(line, true) >= NUMBERS_IN_DATA;
    bool fits = (ruler->aligned ? split_by_place : split_by_count)(ruler, line, cells);
    bool is_note = !is_data && ruler->count > 0 &&
                   (!fits || (!strstr(line, "  ") && count_in(line, false) != ruler->count));
    if (is_note) {
        text_cut(cells, start);
        text_add(cells, line, strlen(line) + 1);
    }
    return fits || is_note;
}

/* Inks the sample's lines or, with no `ink`, says whether they all fit the ruler. */
static bool survey(const struct ruler *ruler, struct input sample,
                   bool (*ends_table)(const char *line), uint8_t *ink)
{
    struct table_reader table = {.input = &sample};
    struct text cells = {0};
    bool fits = true;
    for (int i = 0; i < SAMPLE_LINES && table_peek(&table, WHOLE_LINE);
         i++, table_advance(&table)) {
        const char *line = table.problem ? "" : table.cells[0];
        bool is_data = count_in(line, true) >= NUMBERS_IN_DATA;
        if (i > 0 && !is_data && ends_table(line))
            break;
        if (ink && (i == 0 || is_data))
            add_ink(ink, line, i == 0 ? HEADING : DATA);
        else if (is_data)
            fits = split_by_place(ruler, line, &cells) && fits;
    }
    text_free(&cells);
    table_reader_free(&table);
    return fits;
}

void ruler_measure(struct ruler *ruler, struct input sample, bool (*ends_table)(const char *line))
{
    uint8_t ink[RULER_WIDTH] = {0};
    ruler->count = 0;
    survey(ruler, sample, ends_table, ink);
    find_columns(ruler, ink);
    bool has_data = false;
    for (int i = 0; i < ruler->count; i++)
        has_data = has_data || ruler->columns[i].has_data;
    ruler->aligned = has_data && survey(ruler, sample, ends_table, NULL);
    if (ruler->aligned)
        return;
    ruler->count = 0;
    for (int x = 0; x < RULER_WIDTH; x++)
        ruler->count += (ink[x] & HEADING) && (x == 0 || !(ink[x - 1] & HEADING));
}
