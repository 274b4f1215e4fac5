/* Reads the labels and the five figures of one row, however its numbers are dressed. */
#include "commands/nfl_rating/rows.h"

#include <stdlib.h>
#include <string.h>

const char *cell_at(const struct table_reader *table, int column)
{
    return column != NO_COLUMN && (size_t)column < table->cell_count ? trim(table->cells[column])
                                                                     : "";
}

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

/* How a table writes its numbers. */
struct number_style {
    bool dots_may_group; /* "3.585", which a table separated by commas never means */
    bool three_decimals; /* so "4,000" or "4.000" is 4 */
};

/* Spreadsheets keep a number as text by writing ="185" or '185. */
static struct phrase unwrapped(const char *cell)
{
    size_t length = strlen(cell);
    if (length > 3 && starts_with(cell, "=\"") && cell[length - 1] == '"')
        return phrase_printf("%.*s", (int)length - 3, cell + 2);
    return phrase_printf("%s", cell + (*cell == '\''));
}

/* A count is whole, so decimals can only be zeros: "31.0", "31,00", "2.450,0". */
static void drop_zero_decimals(char *number, struct number_style style)
{
    size_t length = strlen(number);
    size_t at = length;
    while (at > 0 && number[at - 1] == '0')
        at--;
    if (at < 2 || at == length || !strchr(".,", number[at - 1]))
        return;
    char *mark = number + at - 1;
    bool could_be_group = length - at == 3 && !style.three_decimals && *number != '0' &&
                          strpbrk(number, ".,") == mark && mark - number <= 3;
    if (!could_be_group && strchr(number, *mark) == mark)
        *mark = '\0';
}

static bool read_dressed_count(const char *cell, struct number_style style, int64_t *value)
{
    struct phrase number = unwrapped(cell);
    drop_zero_decimals(number.text, style);
    for (char *dot = number.text; style.dots_may_group && (dot = strchr(dot, '.')) != NULL;)
        *dot = '_';
    return strlen(cell) < sizeof number.text && games_integer_parse(number.text, value) == GAMES_OK;
}

static bool read_count(const char *cell, struct number_style style, int64_t *value)
{
    return (!style.three_decimals && games_integer_parse(cell, value) == GAMES_OK) ||
           read_dressed_count(cell, style, value);
}

/* Interceptions never reach the thousands, so ",000" there shows how the row writes decimals. */
static bool has_three_decimals(const char *interceptions)
{
    size_t digits = 0;
    while (is_ascii_digit(interceptions[digits]))
        digits++;
    return interceptions[digits] && is_one_of(interceptions + digits, ".000|,000");
}

static void read_labels(struct row_reader *reader, const struct table_reader *table,
                        struct passer *passer)
{
    for (int label = 0; label < LABELS; label++)
        passer->labels[label] = cell_at(table, reader->layout.columns[NAME + label]);
    passer->id = cell_at(table, reader->layout.id);
    if (reader->layout.name_is_guessed &&
        !passer->labels[0][strspn(passer->labels[0], "0123456789.")])
        passer->labels[0] = "";
    if (reader->layout.first_name != NO_COLUMN) {
        text_cut(&reader->name, 0);
        text_printf(&reader->name, "%s %s", cell_at(table, reader->layout.first_name),
                    passer->labels[0]);
        passer->labels[0] = trim(reader->name.bytes);
    }
}

/*
 * An unquoted "3,585" or "Smith, Alex" adds a cell and shifts the rest. Empty extra cells are
 * harmless, unless the yards look split and it is an empty last column that was pushed out.
 */
static bool has_extra_cells(const struct row_reader *reader, const struct table_reader *table)
{
    if (table->cell_count <= reader->layout.width)
        return false;
    for (size_t i = reader->layout.width; i < table->cell_count; i++)
        if (*cell_at(table, (int)i))
            return true;
    int yards = reader->layout.columns[YARDS];
    return reader->separator == ',' && strlen(cell_at(table, yards)) <= 2 &&
           strspn(cell_at(table, yards + 1), "0123456789") == 3 &&
           strlen(cell_at(table, yards + 1)) == 3;
}

static enum row_kind judge_unread(const struct row_reader *reader, const struct table_reader *table,
                                  const char *const *cells, unsigned unread,
                                  const struct passer *passer, struct fault *fault)
{
    bool varied = table->cell_count != reader->layout.width;
    bool threw = passer->figures[ATTEMPTS] != 0 || passer->figures[COMPLETIONS] != 0 ||
                 passer->figures[YARDS] != 0 || passer->figures[TOUCHDOWNS] != 0 ||
                 passer->figures[INTERCEPTIONS] != 0;
    int first = FIGURES;
    for (int figure = FIGURES - 1; figure >= 0; figure--) {
        if (!(unread >> figure & 1))
            continue;
        varied = varied || (first < FIGURES && *cells[first] && *cells[figure] &&
                            strcmp(cells[first], cells[figure]) != 0);
        first = figure;
        threw = threw || has_digit(cells[figure]);
    }
    if (!threw)
        return varied ? ROW_WORDS : ROW_BLANK;

    struct phrase what = word_at(MEANING_NAMES, first);
    if ((size_t)reader->layout.columns[first] >= table->cell_count)
        fault_set(fault, "the row ends before its %s: it has %zu cells, and the header has %zu",
                  what.text, table->cell_count, reader->layout.width);
    else if (*cells[first] == '\0')
        fault_set(fault, "the %s are blank, but other figures are not; write 0 if there were none",
                  what.text);
    else
        fault_set(fault, "the %s must be a whole number, not %s", what.text,
                  quoted(cells[first]).text);
    return ROW_FAULTY;
}

/* Sites write the yards lost as positive or as negative, and leave them out for early seasons. */
static void add_sack_yards(const char *cell, struct number_style style, int64_t *yards)
{
    int64_t lost = 0;
    if (read_count(cell, style, &lost) && lost >= -GAMES_PASSING_MAX && lost <= GAMES_PASSING_MAX &&
        *yards <= GAMES_PASSING_MAX)
        *yards += llabs(lost);
}

enum row_kind read_row(struct row_reader *reader, const struct table_reader *table,
                       struct passer *passer, struct fault *fault)
{
    const int *columns = reader->layout.columns;
    read_labels(reader, table, passer);
    if (has_extra_cells(reader, table)) {
        fault_set(fault,
                  "the row has %zu cells, but the header has %zu; put quotes round any cell with a "
                  "separator in it",
                  table->cell_count, reader->layout.width);
        return ROW_FAULTY;
    }

    const char *cells[FIGURES];
    struct phrase halves[2];
    for (int figure = 0; figure < FIGURES; figure++)
        cells[figure] = cell_at(table, columns[figure]);
    if (columns[COMPLETIONS] == columns[ATTEMPTS]) {
        if (split_pair(cells[COMPLETIONS], halves)) {
            cells[COMPLETIONS] = halves[0].text;
            cells[ATTEMPTS] = halves[1].text;
        } else if (has_digit(cells[COMPLETIONS])) {
            fault_set(fault, "completions and attempts must be written as 23/28, not %s",
                      quoted(cells[COMPLETIONS]).text);
            return ROW_FAULTY;
        }
    }

    struct number_style style = {reader->separator != ',',
                                 has_three_decimals(cells[INTERCEPTIONS])};
    unsigned unread = 0;
    for (int figure = 0; figure < FIGURES; figure++)
        if (!read_count(cells[figure], style, &passer->figures[figure]))
            unread |= 1U << figure;
    passer->has_figures = unread == 0;
    if (unread)
        return judge_unread(reader, table, cells, unread, passer, fault);
    if (reader->layout.sack_yards != NO_COLUMN)
        add_sack_yards(cell_at(table, reader->layout.sack_yards), style, &passer->figures[YARDS]);
    return ROW_FIGURES;
}

bool is_summary_row(const struct table_reader *table, const struct layout *layout)
{
    const int columns[] = {0, 1, layout->columns[NAME], layout->columns[SEASON],
                           layout->columns[WEEK]};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        const char *cell = cell_at(table, columns[i]);
        const char *after_count = cell + strspn(cell, "0123456789");
        const char *years = strchr(cell, '(');
        if (is_one_of(cell, "team|career|total|totals|grand total|career total|career "
                            "totals|overall|league total|league average|average") ||
            (after_count > cell &&
             is_one_of(after_count, " yr| yrs| years| seasons| games| game avg")) ||
            (years && is_one_of(years + 1 + strspn(years + 1, "0123456789"), " yr)| yrs)")))
            return true;
    }
    return false;
}
