/* Reads the labels and the five figures of one row, however its numbers are dressed. */
#include "commands/nfl_rating/rows.h"

#include <stdlib.h>
#include <string.h>

#include "commands/nfl_rating/cells.h"
#include "commands/nfl_rating/stat_line.h"

const char *cell_at(const struct table_reader *table, int column)
{
    return column != NO_COLUMN && (size_t)column < table->cell_count ? trim(table->cells[column])
                                                                     : "";
}

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

static const char *label_at(const struct table_reader *table, int column)
{
    if (column == NO_COLUMN || (size_t)column >= table->cell_count)
        return "";
    char *cell = trim(table->cells[column]);
    cell[unmarked_length(cell, "")] = '\0';
    return cell;
}

static void mend_year(struct row_reader *reader, struct passer *passer)
{
    const char **year = &passer->labels[SEASON - NAME];
    if (is_ascii_letter(**year) &&
        is_one_of(*year, "Fr|So|Jr|Sr|Gr|Fr.|So.|Jr.|Sr.|Gr.|RS Fr|RS So|RS Jr|RS Sr|Freshman|"
                         "Sophomore|Junior|Senior"))
        *year = "";
    else if (!**year && *label_of(passer, TEAM))
        *year = reader->year.text;
    else if (passer_is_combined(passer))
        reader->year = phrase_printf("%s", *year);
    else
        reader->year.text[0] = '\0';
}

static void read_labels(struct row_reader *reader, const struct table_reader *table,
                        struct passer *passer)
{
    for (int label = 0; label < LABELS; label++)
        passer->labels[label] = label_at(table, reader->layout.columns[NAME + label]);
    mend_year(reader, passer);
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
static void add_sack_yards(const char *cell, struct number_style style, struct passer *passer)
{
    int64_t lost = 0;
    int64_t most = GAMES_PASSING_MAX / passer_scale(passer);
    if (read_count(cell, style, &lost) && lost >= -most && lost <= most &&
        passer->figures[YARDS] <= GAMES_PASSING_MAX)
        passer->figures[YARDS] += llabs(lost) * passer_scale(passer);
}

/* Points the figures that share a cell, as in "23/28" or "23-28-1", at their own parts of it. */
static bool split_shared_cell(const struct layout *layout, const char **cells,
                              struct phrase parts[4], struct fault *fault)
{
    const char *shared = cells[COMPLETIONS];
    bool of_three = layout->columns[INTERCEPTIONS] == layout->columns[COMPLETIONS];
    if (!has_digit(shared))
        return true;
    if (!split_pair(shared, parts) || (of_three && !split_pair(parts[1].text, parts + 2)))
        return fault_set(fault, "completions and attempts must be written as %s, not %s",
                         of_three ? "23-28-1" : "23/28", quoted(shared).text);
    cells[layout->attempts_first ? ATTEMPTS : COMPLETIONS] = parts[0].text;
    cells[layout->attempts_first ? COMPLETIONS : ATTEMPTS] = parts[of_three ? 2 : 1].text;
    if (of_three)
        cells[INTERCEPTIONS] = parts[3].text;
    return true;
}

/* Many tables leave out the touchdowns or interceptions of a passer who had none. */
static unsigned fill_blank_counts(struct row_reader *reader, const struct table_reader *table,
                                  const char **cells, unsigned unread)
{
    if (!has_digit(cells[ATTEMPTS]) || !has_digit(cells[COMPLETIONS]) || !has_digit(cells[YARDS]))
        return unread;
    for (int figure = TOUCHDOWNS; figure < FIGURES; figure++) {
        if ((size_t)reader->layout.columns[figure] < table->cell_count &&
            (!*cells[figure] || is_one_of(cells[figure], "nan|NA"))) {
            cells[figure] = "0";
            unread &= ~(1U << figure);
            reader->took_blank_for_zero = true;
        }
    }
    return unread;
}

/* Completions or yards that alone have a fraction are likelier a percentage or an average. */
static bool read_projection(const char *const *cells, unsigned unread, struct passer *passer)
{
    if ((unread == 1U << COMPLETIONS || unread == 1U << YARDS) && !strpbrk(cells[ATTEMPTS], ".,"))
        return false;
    int first = 0;
    while (!(unread >> first & 1))
        first++;
    const char *comma = strrchr(cells[first], ',');
    char mark = comma && !strchr(comma, '.') ? ',' : '.';
    int64_t figures[FIGURES];
    int64_t spare = 1000000; /* the power of ten that divides them all */
    int places = 0;
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!read_millionths(cells[figure], mark, &figures[figure]))
            return false;
        for (; figures[figure] % spare != 0; spare /= 10)
            places++;
    }
    for (int figure = 0; figure < FIGURES; figure++)
        passer->figures[figure] = figures[figure] / spare;
    passer->places = places;
    return true;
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
    struct phrase parts[4];
    for (int figure = 0; figure < FIGURES; figure++)
        cells[figure] = cell_at(table, columns[figure]);
    if (columns[COMPLETIONS] == columns[ATTEMPTS] &&
        !split_shared_cell(&reader->layout, cells, parts, fault))
        return ROW_FAULTY;

    struct number_style style = {reader->separator != ',' && !strchr(cells[TOUCHDOWNS], '.'),
                                 has_three_decimals(cells[INTERCEPTIONS])};
    unsigned unread = 0;
    for (int figure = 0; figure < FIGURES; figure++)
        if (!read_count(cells[figure], style, &passer->figures[figure]))
            unread |= 1U << figure;
    if (unread)
        unread = fill_blank_counts(reader, table, cells, unread);
    bool may_be_shifted = table->cell_count < reader->layout.width;
    if (unread && (may_be_shifted || !read_projection(cells, unread, passer)))
        return judge_unread(reader, table, cells, unread, passer, fault);
    passer->has_figures = true;
    if (reader->layout.sack_yards != NO_COLUMN)
        add_sack_yards(cell_at(table, reader->layout.sack_yards), style, passer);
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
