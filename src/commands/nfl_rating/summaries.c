/*
 * Finds the rows of a table that sum others up, so that totals count each pass once.
 *
 *     Ann Reed  20  30  240  2  1
 *     Bo Lund   10  20  100  1  0
 *     Otters    30  50  340  3  1
 *
 * Some summaries say what they are: "Career", "Opp Total". "Otters" does not, but is the sum of the
 * rows above. One pass keeps a running sum of the counted rows, and its value where each likely run
 * of rows began, so a row is tested against a run in one subtraction. Figures can add up by chance,
 * so labels have a say too: a summary tends to lack the name, year or week of its neighbours, and
 * never has an id or a date of its own. Where the evidence falls short, a warning names the row.
 */
#include "commands/nfl_rating/totals.h"

#include <string.h>

/* The runs of rows that a summary may cover. Each goes from where it starts to the latest row. */
enum run { WHOLE_TABLE, SINCE_SUMMARY, SAME_TEAM, SAME_YEAR, SAME_NAME, RUNS };

/* One table, as far as it has been read. */
struct scan {
    struct passer_list *rows;
    const struct passing_table *table;
    int *warnings; /* about all tables so far */

    struct sum counted, starts[RUNS];
    struct groups by_name; /* the sum of each passer's counted rows */
    struct passer last;    /* the latest row that was counted */
    bool has_games;        /* a counted row has had a week and an opponent */
    bool after_summary, after_passers_total, under_total_heading;

    /* The first row of the table or after a summary, which may be the sum of those below it */
    struct passer first;
    struct sum after_first;
    bool first_may_be_total;

    /* The rows that say that they are totals or stand above their rows, and the last of them */
    struct sum totals;
    int64_t total_line, rows_above_total;
};

struct sum sum_of(const struct passer *passer)
{
    struct sum sum = {0};
    sum_add(&sum, passer);
    return sum;
}

void sum_add(struct sum *sum, const struct passer *passer)
{
    uint64_t scale = (uint64_t)power_of_ten(MOST_PLACES - passer->places);
    for (int figure = 0; figure < FIGURES; figure++)
        sum->figures[figure] += (uint64_t)passer->figures[figure] * scale;
    sum->rows++;
}

bool have_same_figures(const struct sum *one, const struct sum *other)
{
    return memcmp(one->figures, other->figures, sizeof one->figures) == 0;
}

static struct sum sum_between(const struct sum *start, const struct sum *end)
{
    struct sum run = {.rows = end->rows - start->rows};
    for (int figure = 0; figure < FIGURES; figure++)
        run.figures[figure] = end->figures[figure] - start->figures[figure];
    return run;
}

static struct sum sum_of_run(const struct scan *scan, enum run run)
{
    return sum_between(&scan->starts[run], &scan->counted);
}

/* As `passer_list_next`, but false at the end of the table too. */
static bool next_in_table(const struct scan *scan, struct passer *row)
{
    return passer_list_next(scan->rows, row) &&
           &scan->rows->tables->list[row->table] == scan->table;
}

static void warn(const struct scan *scan, const struct passer *row, const char *message)
{
    enum { MOST_SHOWN = 5 };
    const char *file = scan->table->file;
    const char *name = row->labels[NAME];
    if (++*scan->warnings <= MOST_SHOWN)
        remark("%s%sline %s: warning: %s %s", file, *file ? ", " : "", grouped(row->line).text,
               *name ? quoted(name).text : "this row", message);
    else if (*scan->warnings == MOST_SHOWN + 1)
        remark("warning: more rows may be summaries, and are not listed");
}

static bool is_significant(const struct passer *row)
{
    return passer_has_attempts(row, SIGNIFICANT_ATTEMPTS);
}

static bool has_week(const struct passer *row)
{
    return strpbrk(row->labels[WEEK], "0123456789") != NULL;
}

static bool has_same(const struct passer *row, const struct passer *other, enum meaning label)
{
    return strcmp(row->labels[label], other->labels[label]) == 0;
}

/* Whether a row has no name, year or week, where the other has. "Career" is no year. */
static bool lacks_label(const struct passer *row, const struct passer *other)
{
    return (*other->labels[NAME] && !*row->labels[NAME]) ||
           (passer_year(other) != 0 && passer_year(row) == 0) ||
           (has_week(other) && !has_week(row));
}

/* "Otters" or "Gesamt", among people with two names. */
static bool has_odd_name(const struct passer *row, const struct passer *other)
{
    return strchr(other->labels[NAME], ' ') && !strchr(row->labels[NAME], ' ');
}

/* Whether its labels show a row to be no summary of the other, whatever its figures are. */
static bool is_independent(const struct passer *row, const struct passer *other)
{
    if (lacks_label(row, other))
        return false;
    bool has_id = is_ascii_letter(*row->id) || strchr(row->labels[NAME], '\\');
    bool has_own_date =
        passer_year(row) != passer_year(other) || (has_week(row) && !has_same(row, other, WEEK));
    bool is_same_passer = *row->labels[NAME] && has_same(row, other, NAME);
    return has_id || has_own_date || is_same_passer;
}

/* Among ordinary names, it takes many attempts to show that four figures add up by design. */
static bool may_be_team(const struct passer *row, const struct passer *other)
{
    enum { ATTEMPTS_OF_A_TEAM = 30 };
    if (!is_significant(row) || is_independent(row, other))
        return false;
    return lacks_label(row, other) || has_odd_name(row, other) ||
           passer_has_attempts(row, ATTEMPTS_OF_A_TEAM);
}

/* A team's own yards are net of sacks, so they may be up to a third fewer than its passers'. */
static bool adds_up_to(const struct sum *run, const struct passer *row, const struct passer *other)
{
    struct sum own = sum_of(row);
    for (int figure = 0; figure < FIGURES; figure++)
        if (figure != YARDS && own.figures[figure] != run->figures[figure])
            return false;
    uint64_t lost = run->figures[YARDS] - own.figures[YARDS];
    return lost == 0 ||
           (run->rows > 1 && lost <= run->figures[YARDS] / 3 && may_be_team(row, other));
}

/* Returns how many rows just above a row add up to it, or 0. */
static int64_t rows_adding_up(const struct scan *scan, const struct passer *row)
{
    for (enum run run = 0; run < RUNS; run++) {
        struct sum sum = sum_of_run(scan, run);
        if (adds_up_to(&sum, row, &scan->last))
            return sum.rows;
    }
    return 0;
}

/* Whether a row has the passes of all those above it, or has more and lacks a label. */
static bool is_as_large_as_a_total(const struct scan *scan, const struct passer *row)
{
    struct sum run = sum_of_run(scan, SINCE_SUMMARY);
    struct sum own = sum_of(row);
    if (run.rows < 2 || own.figures[ATTEMPTS] < run.figures[ATTEMPTS] || !is_significant(row))
        return false;
    return lacks_label(row, &scan->last) || (own.figures[ATTEMPTS] == run.figures[ATTEMPTS] &&
                                             own.figures[COMPLETIONS] == run.figures[COMPLETIONS]);
}

/* Whether the table ends within so many rows after this one, with no further total. */
static bool ends_within(const struct scan *scan, struct passer row, int rows)
{
    for (int i = 0; next_in_table(scan, &row); i++)
        if (i == rows || row.role == TOTAL_ROW)
            return false;
    return true;
}

static bool says_it_is_summary(const struct scan *scan, const struct passer *row)
{
    if (row->role == TOTAL_ROW) /* a table of nothing but totals has no other rows to count */
        return scan->table->has_ordinary_rows;
    if (row->role == COMPARISON_ROW)
        return true;

    /* Beside a name, "3 Yrs" may be experience, but not where the rows above have their years. */
    return lacks_label(row, &scan->last) && (role_in(row->labels[SEASON]) != ORDINARY_ROW ||
                                             role_in(row->labels[WEEK]) != ORDINARY_ROW);
}

static bool lists_games(const struct passing_table *table)
{
    return table->columns[WEEK] != NO_COLUMN || table->columns[OPPONENT] != NO_COLUMN;
}

/* NULL in a table that has one row a passer, where the sums would cost much and find nothing. */
static struct sum *sum_for_name(struct scan *scan, const struct passer *row)
{
    const struct passing_table *table = scan->table;
    bool names_recur =
        lists_games(table) || table->columns[SEASON] != NO_COLUMN || table->has_total_heading;
    return names_recur && *row->labels[NAME] ? groups_find(&scan->by_name, row, MAKE_GROUP) : NULL;
}

enum verdict { UNDECIDED, COUNTED, LEFT_OUT };

/* A sheet may end with a total for each passer, which has no date of its own. */
static enum verdict judge_by_passers_rows(struct scan *scan, const struct passer *row)
{
    bool is_dated = has_week(row) || (!lists_games(scan->table) && passer_year(row) != 0);
    if (is_dated && !scan->under_total_heading)
        return UNDECIDED;
    const struct sum *above = sum_for_name(scan, row);
    if (!above || above->rows == 0)
        return UNDECIDED;
    struct sum own = sum_of(row);
    bool adds_up = have_same_figures(above, &own);

    /* The signs that the sum is no accident. A row that is marked as a total needs fewer. */
    int signs = is_significant(row) + (above->rows > 1) + 2 * scan->after_passers_total;
    if (scan->under_total_heading || (adds_up && lacks_label(row, &scan->last))) {
        if (adds_up && signs >= 1)
            return LEFT_OUT;
        warn(scan, row, "is counted, though it may be a total of that passer's rows above");
        return COUNTED;
    }
    if (!adds_up || signs < 2)
        return UNDECIDED;
    warn(scan, row,
         "is the sum of that passer's rows above, so it is taken for their total and left out");
    return LEFT_OUT;
}

/* Whether to believe that a row is the total of the `rows` rows above, which add up to it. */
static bool is_total_of_rows_above(const struct scan *scan, const struct passer *row, int64_t rows)
{
    if (lacks_label(row, &scan->last))
        return rows > 1 || (sum_of_run(scan, SINCE_SUMMARY).rows == 1 && is_significant(row));
    if (rows == 1 || !is_significant(row))
        return false;
    warn(scan, row, "is the sum of the rows above it, so it is taken for their total and left out");
    return true;
}

/* What follows a total may be more of them, or the opponents' figures; or else the playoffs. */
static bool is_further_summary(const struct scan *scan, const struct passer *row)
{
    enum { MOST_FURTHER_SUMMARIES = 2 };
    if (*row->labels[OPPONENT])
        return false;
    bool is_average = row->places > scan->last.places;
    unsigned blanks = passer_labels(&scan->last) & ~passer_labels(row);
    if (is_average || (blanks & (BIT(NAME) | BIT(SEASON) | BIT(WEEK))))
        return true;
    if (!lacks_label(row, &scan->last) && !ends_within(scan, *row, MOST_FURTHER_SUMMARIES))
        return false;
    bool is_odd = has_odd_name(row, &scan->last);
    warn(scan, row,
         is_odd ? "follows a total, so it is taken for a summary and left out"
                : "follows a total, and is counted though it may be a summary too");
    return is_odd;
}

/* For a row that is to be counted, though `rows` rows above it, or none, add up to it. */
static bool resembles_total(const struct scan *scan, const struct passer *row, int64_t rows)
{
    if (is_independent(row, &scan->last))
        return rows > 1 && is_significant(row);
    if (rows == 0)
        return is_as_large_as_a_total(scan, row);
    if (rows != scan->counted.rows)
        return false;
    return rows > 1 || has_odd_name(row, &scan->last) ||
           (is_significant(row) && ends_within(scan, *row, 0));
}

static bool is_summary(struct scan *scan, const struct passer *row)
{
    if (says_it_is_summary(scan, row))
        return true;
    if (!passer_has_passes(row) || scan->counted.rows == 0)
        return false;

    enum verdict verdict = judge_by_passers_rows(scan, row);
    scan->after_passers_total = verdict == LEFT_OUT;
    if (verdict != UNDECIDED)
        return verdict == LEFT_OUT;

    int64_t rows = rows_adding_up(scan, row);
    if (rows == 0 && !scan->after_summary && !is_as_large_as_a_total(scan, row)) {
        /* "Season best", below games that each have an opponent */
        if (scan->has_games && *row->labels[WEEK] && !has_week(row) && !*row->labels[OPPONENT])
            warn(scan, row, "has no week or opponent, and is counted though it may be a summary");
        return false;
    }
    if (!is_independent(row, &scan->last)) {
        if (rows > 0 && is_total_of_rows_above(scan, row, rows))
            return true;
        if (scan->after_summary)
            return is_further_summary(scan, row);
    }
    if (resembles_total(scan, row, rows))
        warn(scan, row, "is counted, though it may be a total of the rows above it");
    return false;
}

static void start_new_runs(struct scan *scan)
{
    for (int run = SINCE_SUMMARY; run < RUNS; run++)
        scan->starts[run] = scan->counted;
    scan->first_may_be_total = false;
}

static void note_total(struct scan *scan, const struct passer *total, int64_t rows_above)
{
    sum_add(&scan->totals, total);
    scan->total_line = total->line;
    scan->rows_above_total = rows_above;
}

/* Some tables put each total above its rows, so it has been counted before they add up. */
static void test_first_row(struct scan *scan)
{
    const struct passer *first = &scan->first;
    struct sum run = sum_between(&scan->after_first, &scan->counted);
    if (run.rows == 1 && is_independent(first, &scan->last)) {
        scan->first_may_be_total = false;
        return;
    }
    if ((run.rows == 1 && !has_odd_name(first, &scan->last)) ||
        !adds_up_to(&run, first, &scan->last))
        return;
    passer_list_leave_out(scan->rows, first->place);
    if (!lacks_label(first, &scan->last))
        warn(scan, first,
             "is the sum of the rows below it, so it is taken for their total and left out");
    note_total(scan, first, scan->after_first.rows - 1);
    sum_add(&scan->starts[WHOLE_TABLE], first); /* which takes it out of that run */
    start_new_runs(scan);
}

static void count_row(struct scan *scan, const struct passer *row)
{
    static const enum meaning labels[RUNS] = {
        [SAME_TEAM] = TEAM, [SAME_YEAR] = SEASON, [SAME_NAME] = NAME};
    for (int run = SAME_TEAM; run < RUNS; run++)
        if (!has_same(row, &scan->last, labels[run]))
            scan->starts[run] = scan->counted;
    sum_add(&scan->counted, row);
    struct sum *own = sum_for_name(scan, row);
    if (own)
        sum_add(own, row);
    scan->last = *row;
    scan->after_summary = false;
    if (has_week(row) && *row->labels[OPPONENT])
        scan->has_games = true;

    if (sum_of_run(scan, SINCE_SUMMARY).rows == 1) {
        scan->first = *row;
        scan->after_first = scan->counted;
        scan->first_may_be_total = is_significant(row);
    } else if (scan->first_may_be_total) {
        test_first_row(scan);
    }
}

static void scan_row(struct scan *scan, const struct passer *row)
{
    if (!row->has_figures && *row->labels[NAME])
        scan->under_total_heading = row->role == TOTAL_ROW;
    if (!is_summary(scan, row)) {
        if (passer_has_passes(row))
            count_row(scan, row);
        return;
    }
    passer_list_leave_out(scan->rows, row->place);
    if (!passer_has_passes(row))
        return;
    if (row->role == TOTAL_ROW)
        note_total(scan, row, scan->counted.rows);
    scan->after_summary = scan->counted.rows > 0;
    start_new_runs(scan);
}

/* A table's only total, at its top or its foot, should cover all the rows that were counted. */
static void check_against_total(const struct scan *scan)
{
    bool is_at_an_end = scan->rows_above_total == 0 || scan->rows_above_total == scan->counted.rows;
    struct passer total = passer_new(scan->total_line);
    if (scan->totals.rows == 1 && is_at_an_end &&
        sum_of_run(scan, WHOLE_TABLE).figures[ATTEMPTS] > scan->totals.figures[ATTEMPTS])
        warn(scan, &total,
             "is a total, but its table's other rows come to more, so some passes may be counted "
             "twice");
}

static bool next_with_figures(const struct scan *scan, struct passer *row)
{
    while (next_in_table(scan, row))
        if (row->has_figures && !row->is_left_out)
            return true;
    return false;
}

/* Returns where the first rows end if the next rows come to the same, and otherwise 0. */
static size_t end_of_first_split(const struct scan *scan, size_t start)
{
    struct sum first = {0};
    struct sum both = {0};
    struct passer ahead = {.next = start};
    for (struct passer row = {.next = start}; next_with_figures(scan, &row);) {
        sum_add(&first, &row);
        while (both.figures[ATTEMPTS] < 2 * first.figures[ATTEMPTS] &&
               next_with_figures(scan, &ahead))
            sum_add(&both, &ahead);
        struct sum second = sum_between(&first, &both);
        if (first.figures[ATTEMPTS] > 0 && have_same_figures(&first, &second))
            return row.next;
    }
    return 0;
}

/* One passer's splits list the same passes as home and away, and again as wins and losses. */
static bool leave_out_later_splits(const struct scan *scan, size_t start)
{
    if (!scan->table->has_splits || scan->table->columns[NAME] != NO_COLUMN)
        return false;
    size_t end = end_of_first_split(scan, start);
    if (end == 0)
        return false;
    for (struct passer row = {.next = end}; next_in_table(scan, &row);) {
        if (row.place == end)
            warn(scan, &row,
                 "starts another split of the same passes, so it and the rows below are left out");
        passer_list_leave_out(scan->rows, row.place);
    }
    return true;
}

void leave_out_summaries(struct passer_list *rows)
{
    int warnings = 0;
    for (struct passer first = {0}; passer_list_next(rows, &first);) {
        struct scan scan = {.rows = rows,
                            .table = &rows->tables->list[first.table],
                            .warnings = &warnings,
                            .by_name = {.by = BIT(NAME), .value_size = sizeof(struct sum)},
                            .last = passer_new(NO_LINE)};
        bool is_split = leave_out_later_splits(&scan, first.place);
        for (struct passer row = {.next = first.place}; next_in_table(&scan, &row);) {
            if (!is_split && !row.is_left_out)
                scan_row(&scan, &row);
            first.next = row.next;
        }
        check_against_total(&scan);
        groups_free(&scan.by_name);
    }
}
