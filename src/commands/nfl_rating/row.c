/*
 * Makes a passer of one row, once the columns are known.
 *
 * Most of the work is in the numbers, which tables write in many ways: 3,585 may be "3.585",
 * "3585.0", "**3,585**" or "3,585[a]". Each figure is first read as a whole number, whose decimals
 * can only be zeros. If some cannot be, the row may be a projection, and all five are read again
 * with their fractions. Otherwise the row is at fault, unless it has no numbers at all.
 */
#include "commands/nfl_rating/read.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/values.h"

#define DIGITS "0123456789"

struct number_style {
    bool dots_may_group; /* "3.585", which a table separated by commas never means */
    bool three_decimals; /* so "4,000" or "4.000" is 4 */
};

/* "#12" and a spreadsheet's errors begin rows, but "# note" and "#Smith" begin comments. */
static bool is_comment(const struct row *row)
{
    const char *first = row->cells[0] + strspn(row->cells[0], " \t");
    if (*first != '#' || row->separator == '\0')
        return false;
    bool is_cell = is_ascii_digit(first[1]) ||
                   is_one_of(first, "#N/A|#VALUE!|#REF!|#NAME?|#DIV/0!|#NUM!|#ERROR!");
    return !is_cell || row->count < FIGURES;
}

/* Whether a row has nothing in it but perhaps its number. */
static bool is_empty(const struct row *row)
{
    if (is_ascii_letter(*row->cells[0])) /* a quick answer for most rows */
        return false;
    for (size_t i = 0; i < row->count; i++)
        if (row->cells[i][strspn(row->cells[i], i == 0 ? DIGITS " " : " ")])
            return false;
    return true;
}

static bool has_same_cells(const struct row *row, const struct row *other)
{
    if (row->count != other->count)
        return false;
    for (size_t i = 0; i < row->count; i++)
        if (strcmp(row->cells[i], other->cells[i]) != 0)
            return false;
    return true;
}

/* Whether a line has several numbers that stand alone, as those in a date or a time do not. */
static bool has_several_numbers(const char *line)
{
    static const char gaps[] = " \"" SEPARATORS;
    int numbers = 0;
    for (line += strspn(line, gaps); *line; line += strspn(line, gaps)) {
        size_t length = strcspn(line, gaps);
        numbers += strspn(line, DIGITS) == length;
        line += length;
    }
    return numbers >= NUMBERS_IN_DATA;
}

enum row_content row_content(const struct layout *layout, const struct row *row,
                             const struct row *groups)
{
    if (is_comment(row) || is_empty(row) || has_same_cells(row, groups))
        return HOLDS_NOTHING;
    if (row->count > 1)
        return HOLDS_PASSER;
    if (has_several_numbers(row->cells[0]))
        return HOLDS_STAT_LINE;

    /* A lone cell is a passer without figures where names come first, and otherwise a note. */
    bool is_name = layout->columns[NAME] == 0 && has_letter(row->cells[0]) && row->separator != ' ';
    return is_name ? HOLDS_PASSER : HOLDS_NOTHING;
}

static bool has_digit(const char *text)
{
    return strpbrk(text, DIGITS) != NULL;
}

static bool is_only_dashes(const char *text)
{
    while (*text == '-' || starts_with(text, "\u2013") || starts_with(text, "\u2014"))
        text += *text == '-' ? 1 : strlen("\u2013");
    return *text == '\0';
}

static const char *read_label(const struct layout *layout, const struct row *row, int label)
{
    const struct candidates *candidates = &layout->candidates[label];
    for (int i = 0; i < candidates->count; i++) {
        if ((size_t)candidates->columns[i] >= row->count)
            continue;
        char *text = trim(row->cells[candidates->columns[i]]);
        text[unmarked_length(text, "")] = '\0';
        if (is_ascii_letter(*text))
            return text;
        bool is_number = (layout->never_numbers & BIT(label)) && !text[strspn(text, DIGITS ".")];
        bool is_blank = label == NAME ? is_only_dashes(text) : *text == '\0';
        if (!is_number && !is_blank)
            return text;
    }
    return "";
}

/* A college's "Yr" is a class, and the teams under a "2TM" row may leave its year out. */
static void mend_year(struct row_reader *reader, struct passer *passer)
{
    const char *year = passer->labels[SEASON];
    if (is_ascii_letter(*year) &&
        is_one_of(year, "Fr|So|Jr|Sr|Gr|Fr.|So.|Jr.|Sr.|Gr.|RS Fr|RS So|RS Jr|RS Sr|Freshman|"
                        "Sophomore|Junior|Senior"))
        passer->labels[SEASON] = "";
    else if (!*year && *passer->labels[TEAM])
        passer->labels[SEASON] = reader->year.text;
    else if (passer_is_combined(passer))
        reader->year = phrase_printf("%s", year);
    else
        reader->year.text[0] = '\0';
}

void read_labels(struct row_reader *reader, const struct row *row, struct passer *passer)
{
    for (int label = NAME; label < SOURCE; label++)
        passer->labels[label] = read_label(&reader->layout, row, label);
    mend_year(reader, passer);
    passer->id = row_cell(row, reader->layout.id);
    if (reader->layout.first_name != NO_COLUMN) {
        text_cut(&reader->name, 0);
        text_printf(&reader->name, "%s %s", row_cell(row, reader->layout.first_name),
                    passer->labels[NAME]);
        passer->labels[NAME] = trim(reader->name.bytes);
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

static bool read_count(const char *cell, struct number_style style, int64_t *value)
{
    if (!style.three_decimals && games_integer_parse(cell, value) == GAMES_OK)
        return true;
    struct phrase number = unwrapped(cell);
    drop_zero_decimals(number.text, style);
    for (char *at = number.text; *at; at++)
        if (*at == '.' && style.dots_may_group)
            *at = '_';
    return strlen(cell) < sizeof number.text && games_integer_parse(number.text, value) == GAMES_OK;
}

/* Reads a number with a decimal `mark`, in millionths. Further places are cut. */
static bool read_millionths(const char *cell, char mark, int64_t *value)
{
    struct phrase number = unwrapped(cell);
    for (char *at = number.text; *at; at++)
        if (*at == '.' || *at == ',')
            *at = *at == mark ? '.' : '_';
    char *point = strchr(number.text, '.');
    size_t places = point ? strspn(point + 1, DIGITS) : 0;
    if (places > MOST_PLACES && point[1 + places] == '\0')
        point[1 + MOST_PLACES] = '\0';
    struct games_fraction exact;
    struct games_fraction million = {power_of_ten(MOST_PLACES), 1};
    if (parse_decimal(number.text, &exact) != GAMES_OK ||
        games_fraction_apply(exact, '*', million, &exact) != GAMES_OK)
        return false;
    *value = exact.numerator;
    return true;
}

/* Interceptions never reach the thousands, so ",000" there shows how the row writes decimals. */
static bool has_three_decimals(const char *interceptions)
{
    const char *decimals = interceptions + strspn(interceptions, DIGITS);
    return *decimals && is_one_of(decimals, ".000|,000");
}

bool split_pair(const char *text, struct phrase halves[2])
{
    static const char *const joints[] = {"/", "-", "\u2013", " of ", " for "};
    if (!is_ascii_digit(*text) || strlen(text) >= sizeof halves->text)
        return false;
    for (size_t i = 0; i < COUNT_OF(joints); i++) {
        const char *joint = strstr(text, joints[i]);
        if (!joint)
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
static bool has_extra_cells(const struct layout *layout, const struct row *row)
{
    if (row->count <= layout->width)
        return false;
    for (size_t i = layout->width; i < row->count; i++)
        if (*row_cell(row, (int)i))
            return true;
    if (row->separator != ',' || strlen(row_cell(row, layout->columns[YARDS])) > 2)
        return false;
    const char *after_yards = row_cell(row, layout->columns[YARDS] + 1);
    return strlen(after_yards) == 3 && strspn(after_yards, DIGITS) == 3;
}

/* Whether a row has only words, blanks and noughts, as for a passer who did not play. */
static bool has_no_numbers(const char *const *cells, unsigned unread, const struct passer *passer)
{
    for (int figure = 0; figure < FIGURES; figure++)
        if ((unread & BIT(figure)) ? has_digit(cells[figure]) : passer->figures[figure] != 0)
            return false;
    return true;
}

static bool refuse_figure(const struct layout *layout, const struct row *row, int figure,
                          const char *cell, struct fault *fault)
{
    const char *name = meaning_names[figure];
    if ((size_t)layout->columns[figure] >= row->count)
        return fault_set(fault,
                         "the row ends before its %s: it has %zu cells, and the header has %zu",
                         name, row->count, layout->width);
    if (*cell == '\0')
        return fault_set(
            fault, "the %s are blank, but other figures are not; write 0 if there were none", name);
    return fault_set(fault, "the %s must be a whole number, not %s", name, quoted(cell).text);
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

/* Many tables leave a count of 0 blank. Returns the set of figures that are still unread. */
static unsigned fill_blank_counts(struct row_reader *reader, const struct row *row,
                                  const char **cells, unsigned unread)
{
    if (!has_digit(cells[ATTEMPTS]) || !has_digit(cells[COMPLETIONS]) || !has_digit(cells[YARDS]))
        return unread;
    for (int figure = TOUCHDOWNS; figure < FIGURES; figure++) {
        bool is_blank = !*cells[figure] || is_one_of(cells[figure], "nan|NA");
        if (is_blank && (size_t)reader->layout.columns[figure] < row->count) {
            cells[figure] = "0";
            unread &= ~BIT(figure);
            reader->took_blank_for_zero = true;
        }
    }
    return unread;
}

/* Completions or yards that alone have a fraction are likelier a percentage or an average. */
static bool read_projection(const char *const *cells, unsigned unread, struct passer *passer)
{
    if ((unread == BIT(COMPLETIONS) || unread == BIT(YARDS)) && !strpbrk(cells[ATTEMPTS], ".,"))
        return false;
    int first_unread = ffs((int)unread) - 1;
    const char *comma = strrchr(cells[first_unread], ',');
    char mark = comma && !strchr(comma, '.') ? ',' : '.';
    int64_t millionths[FIGURES];
    int places = 0; /* the fewest that hold them all */
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!read_millionths(cells[figure], mark, &millionths[figure]))
            return false;
        while (millionths[figure] % power_of_ten(MOST_PLACES - places) != 0)
            places++;
    }
    for (int figure = 0; figure < FIGURES; figure++)
        passer->figures[figure] = millionths[figure] / power_of_ten(MOST_PLACES - places);
    passer->places = places;
    return true;
}

bool read_figures(struct row_reader *reader, const struct row *row, struct passer *passer,
                  struct fault *fault)
{
    const struct layout *layout = &reader->layout;
    if (has_extra_cells(layout, row))
        return fault_set(
            fault, "the row has %zu cells, but the header has %zu%s", row->count, layout->width,
            row->separator ? "; put quotes round any cell with a separator in it" : "");

    const char *cells[FIGURES];
    struct phrase parts[4];
    for (int figure = 0; figure < FIGURES; figure++)
        cells[figure] = row_cell(row, layout->columns[figure]);
    if (layout->columns[COMPLETIONS] == layout->columns[ATTEMPTS] &&
        !split_shared_cell(layout, cells, parts, fault))
        return false;

    struct number_style style = {.dots_may_group =
                                     row->separator != ',' && !strchr(cells[TOUCHDOWNS], '.'),
                                 .three_decimals = has_three_decimals(cells[INTERCEPTIONS])};
    unsigned unread = 0;
    for (int figure = 0; figure < FIGURES; figure++)
        if (!read_count(cells[figure], style, &passer->figures[figure]))
            unread |= BIT(figure);
    if (unread)
        unread = fill_blank_counts(reader, row, cells, unread);

    bool may_be_shifted = row->count < layout->width;
    if (unread && (may_be_shifted || !read_projection(cells, unread, passer))) {
        int first_unread = ffs((int)unread) - 1;
        return has_no_numbers(cells, unread, passer) ||
               refuse_figure(layout, row, first_unread, cells[first_unread], fault);
    }
    passer->has_figures = true;
    if (layout->sack_yards != NO_COLUMN)
        add_sack_yards(row_cell(row, layout->sack_yards), style, passer);
    return true;
}

/* "Team" is a total, unless it completed nothing: then it has passes charged to no player. */
static enum role role_of_name(const char *name, const struct passer *passer)
{
    return is_one_of(name, "team") && passer->figures[COMPLETIONS] > 0 ? TOTAL_ROW : role_in(name);
}

/* "KAN (3 yrs)" sums up a player's years with one team. */
static bool counts_years(const char *text)
{
    const char *bracket = strchr(text, '(');
    return bracket && is_one_of(bracket + 1 + strspn(bracket + 1, DIGITS), " yr)| yrs)");
}

static enum role stronger(enum role one, enum role other)
{
    return one > other ? one : other;
}

enum role stated_role(const struct row *row, const struct passer *passer)
{
    const char *name = passer->labels[NAME];
    enum role role = role_of_name(name, passer);
    if (row && row->is_footer)
        role = stronger(role, TOTAL_ROW);
    if (row && !*name) { /* a summary's label may be in the first column, whatever that is for */
        const char *first = *row_cell(row, 0) ? row_cell(row, 0) : row_cell(row, 1);
        role = stronger(role, role_of_name(first, passer));
        role = stronger(role, counts_years(first) ? TOTAL_ROW : ORDINARY_ROW);
    }
    for (int label = SEASON; label < SOURCE; label++) {
        const char *text = passer->labels[label];
        if (!*text || (*name && is_ascii_digit(*text))) /* "3 yrs" may be a player's experience */
            continue;
        role = stronger(role, role_in(text));
        role = stronger(role, counts_years(text) ? TOTAL_ROW : ORDINARY_ROW);
    }
    return role;
}

/* Sports Reference has "Lg Rank Offense" and "Difference" under a team's figures. */
bool holds_ranks(const struct row *row, const struct passer *passer)
{
    const char *label = *passer->labels[NAME] ? passer->labels[NAME] : row->cells[0];
    return (*label == 'L' && starts_with(label, "Lg Rank")) ||
           (*label == 'D' && strcmp(label, "Difference") == 0);
}
