/* Reads the labels and the five figures of one row, however the table writes its numbers. */
#include "commands/nfl_rating/columns.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

struct number_style {
    bool dots_may_group; /* "3.585", which a table separated by commas never means */
    bool three_decimals; /* so "4,000" or "4.000" is 4 */
};

const char *cell_at(const struct row *row, int column)
{
    if (column == NO_COLUMN || (size_t)column >= row->count)
        return "";
    char *cell = row->cells[column];
    size_t digits = 0; /* most cells are nothing else, and need no trimming */
    while (is_ascii_digit(cell[digits]))
        digits++;
    return cell[digits] == '\0' ? cell : trim(cell);
}

static bool has_digit(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

static bool is_only_dashes(const char *text)
{
    while (*text == '-' || starts_with(text, "\u2013") || starts_with(text, "\u2014"))
        text += *text == '-' ? 1 : strlen("\u2013");
    return *text == '\0';
}

static const char *label_at(const struct row *row, int column)
{
    if (column == NO_COLUMN || (size_t)column >= row->count)
        return "";
    char *cell = trim(row->cells[column]);
    cell[unmarked_length(cell, "")] = '\0';
    return cell;
}

static const char *first_filled(const struct layout *layout, const struct row *row, int meaning)
{
    const struct candidates *candidates = &layout->labels[meaning - NAME];
    bool numbers_are_not =
        (layout->may_be_scores & BY(meaning)) || (meaning == NAME && layout->name_is_guessed);
    for (int i = 0; i < candidates->count; i++) {
        const char *label = label_at(row, candidates->columns[i]);
        if (*label && !(numbers_are_not && !label[strspn(label, "0123456789.")]) &&
            !(meaning == NAME && !is_ascii_letter(*label) && is_only_dashes(label)))
            return label;
    }
    return "";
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

void read_labels(struct row_reader *reader, const struct row *row, struct passer *passer)
{
    for (int meaning = NAME; meaning < SOURCE; meaning++)
        passer->labels[meaning - NAME] = first_filled(&reader->layout, row, meaning);
    mend_year(reader, passer);
    passer->id = cell_at(row, reader->layout.id);
    if (reader->layout.first_name != NO_COLUMN) {
        text_cut(&reader->name, 0);
        text_printf(&reader->name, "%s %s", cell_at(row, reader->layout.first_name),
                    passer->labels[0]);
        passer->labels[0] = trim(reader->name.bytes);
    }
}

/* Spreadsheets keep a number as text by writing ="185" or '185. Stars make it bold, or a record. */
static struct phrase unwrapped(const char *cell)
{
    size_t length = strlen(cell);
    if (length > 3 && starts_with(cell, "=\"") && cell[length - 1] == '"')
        return phrase_printf("%.*s", (int)length - 3, cell + 2);
    cell += *cell == '\'' ? 1 : strspn(cell, "*");
    return phrase_printf("%.*s", (int)unmarked_length(cell, "*^#"), cell);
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

static bool read_wrapped_count(const char *cell, struct number_style style, int64_t *value)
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
           read_wrapped_count(cell, style, value);
}

/* Reads a number with a decimal `mark`, in millionths. Further places are cut. */
static bool read_millionths(const char *cell, char mark, int64_t *value)
{
    struct phrase number = unwrapped(cell);
    for (char *at = number.text; *at; at++)
        if (*at == '.' || *at == ',')
            *at = *at == mark ? '.' : '_';
    char *point = strchr(number.text, '.');
    size_t places = point ? strspn(point + 1, "0123456789") : 0;
    if (places > MOST_PLACES && point[1 + places] == '\0')
        point[1 + MOST_PLACES] = '\0';
    struct games_fraction exact;
    if (parse_decimal(number.text, &exact) != GAMES_OK ||
        games_fraction_apply(exact, '*', (struct games_fraction){1000000, 1}, &exact) != GAMES_OK)
        return false;
    *value = exact.numerator;
    return true;
}

/* Interceptions never reach the thousands, so ",000" there shows how the row writes decimals. */
static bool has_three_decimals(const char *interceptions)
{
    size_t digits = 0;
    while (is_ascii_digit(interceptions[digits]))
        digits++;
    return interceptions[digits] && is_one_of(interceptions + digits, ".000|,000");
}

bool split_pair(const char *text, struct phrase halves[2])
{
    static const char *const joints[] = {"/", "-", "\u2013", " of ", " for "};
    for (size_t i = 0; is_ascii_digit(*text) && i < COUNT_OF(joints); i++) {
        const char *joint = strstr(text, joints[i]);
        if (!joint || strlen(text) >= sizeof halves->text)
            continue;
        const char *second = joint + strlen(joints[i]);
        while (joint[-1] == ' ')
            joint--;
        halves[0] = phrase_printf("%.*s", (int)(joint - text), text);
        halves[1] = phrase_printf("%s", second + strspn(second, " "));
        return true;
    }
    return false;
}

/*
 * An unquoted "3,585" or "Smith, Alex" adds a cell and shifts the rest. Empty extra cells are
 * harmless, unless the yards look split and it is an empty last column that was pushed out.
 */
static bool has_extra_cells(const struct row_reader *reader, const struct row *row)
{
    if (row->count <= reader->layout.width)
        return false;
    for (size_t i = reader->layout.width; i < row->count; i++)
        if (*cell_at(row, (int)i))
            return true;
    int yards = reader->layout.columns[YARDS];
    return row->separator == ',' && strlen(cell_at(row, yards)) <= 2 &&
           strspn(cell_at(row, yards + 1), "0123456789") == 3 &&
           strlen(cell_at(row, yards + 1)) == 3;
}

/* A row with no numbers at all, such as "Did Not Play", has no figures and no fault. */
static bool check_unread(const struct row_reader *reader, const struct row *row,
                         const char *const *cells, unsigned unread, const struct passer *passer,
                         struct fault *fault)
{
    bool threw = false;
    int first = FIGURES;
    for (int figure = FIGURES - 1; figure >= 0; figure--) {
        bool is_unread = unread >> figure & 1;
        first = is_unread ? figure : first;
        threw = threw || (is_unread ? has_digit(cells[figure]) : passer->figures[figure] != 0);
    }
    if (!threw)
        return true;

    struct phrase what = phrase_printf("%s", meaning_names[first]);
    if ((size_t)reader->layout.columns[first] >= row->count)
        fault_set(fault, "the row ends before its %s: it has %zu cells, and the header has %zu",
                  what.text, row->count, reader->layout.width);
    else if (*cells[first] == '\0')
        fault_set(fault, "the %s are blank, but other figures are not; write 0 if there were none",
                  what.text);
    else
        fault_set(fault, "the %s must be a whole number, not %s", what.text,
                  quoted(cells[first]).text);
    return false;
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
static unsigned fill_blank_counts(struct row_reader *reader, const struct row *row,
                                  const char **cells, unsigned unread)
{
    if (!has_digit(cells[ATTEMPTS]) || !has_digit(cells[COMPLETIONS]) || !has_digit(cells[YARDS]))
        return unread;
    for (int figure = TOUCHDOWNS; figure < FIGURES; figure++) {
        if ((size_t)reader->layout.columns[figure] < row->count &&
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

bool read_figures(struct row_reader *reader, const struct row *row, struct passer *passer,
                  struct fault *fault)
{
    const int *columns = reader->layout.columns;
    if (has_extra_cells(reader, row))
        return fault_set(fault, "the row has %zu cells, but the header has %zu%s", row->count,
                         reader->layout.width,
                         row->separator ? "; put quotes round any cell with a separator in it"
                                        : "");

    const char *cells[FIGURES];
    struct phrase parts[4];
    for (int figure = 0; figure < FIGURES; figure++)
        cells[figure] = cell_at(row, columns[figure]);
    if (columns[COMPLETIONS] == columns[ATTEMPTS] &&
        !split_shared_cell(&reader->layout, cells, parts, fault))
        return false;

    struct number_style style = {row->separator != ',' && !strchr(cells[TOUCHDOWNS], '.'),
                                 has_three_decimals(cells[INTERCEPTIONS])};
    unsigned unread = 0;
    for (int figure = 0; figure < FIGURES; figure++)
        if (!read_count(cells[figure], style, &passer->figures[figure]))
            unread |= 1U << figure;
    if (unread)
        unread = fill_blank_counts(reader, row, cells, unread);
    bool may_be_shifted = row->count < reader->layout.width;
    if (unread && (may_be_shifted || !read_projection(cells, unread, passer)))
        return check_unread(reader, row, cells, unread, passer, fault);
    passer->has_figures = true;
    if (reader->layout.sack_yards != NO_COLUMN)
        add_sack_yards(cell_at(row, reader->layout.sack_yards), style, passer);
    return true;
}

/* "KAN (3 yrs)" sums up a player's years with one team. */
static bool counts_years(const char *cell)
{
    const char *bracket = strchr(cell, '(');
    return bracket && is_one_of(bracket + 1 + strspn(bracket + 1, "0123456789"), " yr)| yrs)");
}

/*
 * Beside a name, a count such as "3 yrs" may be experience. A row for "Team" is its total, unless
 * it completed nothing: then it holds the passes that no player was charged with.
 */
enum wording row_wording(const struct row *row, const struct passer *passer)
{
    const char *name = label_of(passer, NAME);
    const char *first = "";
    if (row && !*name)
        first = *cell_at(row, 0) ? cell_at(row, 0) : cell_at(row, 1);
    const char *cells[] = {name,
                           first,
                           label_of(passer, SEASON),
                           label_of(passer, WEEK),
                           label_of(passer, TEAM),
                           label_of(passer, OPPONENT)};
    enum wording wording = row && row->is_footer ? SAYS_TOTAL : SAYS_NOTHING;
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        if (!*cells[i] || (i > 0 && *name && is_ascii_digit(*cells[i])))
            continue;
        enum wording own = read_wording(cells[i]);
        bool is_team = i < 2 && is_one_of(cells[i], "team") && passer->figures[COMPLETIONS] > 0;
        if (own == SAYS_NOTHING && (is_team || (i > 0 && counts_years(cells[i]))))
            own = SAYS_TOTAL;
        wording = own > wording ? own : wording;
    }
    return wording;
}
