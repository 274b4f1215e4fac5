/*
 * Checks a table's columns against its own figures. Each way of reading it is tried on a sample of
 * rows, and the one that reproduces the table's rating, by either formula, or else its Y/A, is
 * kept. For example, a team's "Yds" may give its "Rate" only once the sack yards are added back.
 */
#include "commands/nfl_rating/columns.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

enum { ROWS_TO_TRUST_A_STRAY_AVERAGE = 3 };

enum measure { NFL_RATING = GAMES_FORMULA_NFL, NCAA_RATING = GAMES_FORMULA_NCAA, AVERAGE };

/* The layouts to try, and the rows to try them on. */
struct trial {
    const struct layouts *layouts;
    struct row *rows; /* copies, as reading a row trims its cells */
    size_t count;
};

/* How well one layout reproduces one measure. */
struct fit {
    struct layout layout;
    int rows, agreeing, ours_lower;
    bool tied; /* other columns agree as often */
};

/* Reads a published figure, and how far from ours its rounding lets it be. */
static bool read_published(const char *cell, double *value, double *tolerance)
{
    struct phrase number = phrase_printf("%s", cell);
    char *mark = strpbrk(number.text, ".,");
    if (mark)
        *mark = '.';
    struct games_fraction exact;
    if (parse_decimal(number.text, &exact) != GAMES_OK)
        return false;
    *value = (double)exact.numerator / (double)exact.denominator;
    *tolerance = mark ? 0.151 : 1; /* ours is not yet rounded, and sites break ties differently */
    return true;
}

static bool work_out(const struct passer *passer, enum measure measure, double *value)
{
    struct games_passing passing = passer_passing(passer);
    struct games_fraction exact = {passing.yards, passing.attempts};
    if (measure != AVERAGE &&
        games_rating(&passing, (enum games_formula)measure, &exact) != GAMES_OK)
        return false;
    *value = (double)exact.numerator / (double)exact.denominator;
    return true;
}

static void compare_row(struct fit *fit, const struct passer *passer, const char *cell,
                        enum measure measure)
{
    double theirs = 0;
    double tolerance = 0;
    double ours = 0;
    if (passer->figures[ATTEMPTS] <= 0 || !read_published(cell, &theirs, &tolerance))
        return;
    fit->rows++;
    if (!passer->has_figures || !work_out(passer, measure, &ours))
        return;
    fit->agreeing += ours > theirs - tolerance && ours < theirs + tolerance;
    fit->ours_lower += ours <= theirs - tolerance;
}

static struct fit try_layout(const struct trial *trial, struct layout layout, enum measure measure)
{
    struct fit fit = {.layout = layout};
    struct row_reader reader = {.layout = layout};
    int column = measure == AVERAGE ? trial->layouts->average : trial->layouts->rating;
    for (const struct row *row = trial->rows; row < trial->rows + trial->count; row++) {
        struct passer passer = passer_new(row->line);
        struct fault fault;
        const char *name = cell_at(row, layout.columns[NAME]);
        if (is_one_of(name, "team") || (fit.rows > 0 && is_one_of(name, "total|totals")))
            continue; /* its yards alone may be net of sacks */
        read_figures(&reader, row, &passer, &fault);
        compare_row(&fit, &passer, cell_at(row, column), measure);
    }
    return fit;
}

/* Counts through every choice of candidates, likeliest first. False after the last. */
static bool nth_layout(const struct layouts *layouts, int n, enum measure measure,
                       struct layout *layout)
{
    *layout = layouts->likeliest;
    for (int figure = ATTEMPTS; figure < FIGURES; figure++) {
        const struct candidates *candidates = &layouts->figures[figure];
        int count = measure == AVERAGE && figure != YARDS ? 1 : candidates->count;
        layout->columns[figure] = candidates->columns[n % count];
        n /= count;
    }
    if (n > layouts->sack_yards.count)
        return false;
    if (n > 0 && layouts->sack_yards.columns[n - 1] != layout->columns[YARDS])
        layout->sack_yards = layouts->sack_yards.columns[n - 1];
    return true;
}

static bool is_good(struct fit fit)
{
    return 2 * fit.agreeing > fit.rows;
}

/* The layout that reproduces a measure best, or the likeliest if none does so on most rows. */
static struct fit best_fit(const struct trial *trial, enum measure measure)
{
    const struct layouts *layouts = trial->layouts;
    if ((measure == AVERAGE ? layouts->average : layouts->rating) == NO_COLUMN)
        return (struct fit){.layout = layouts->likeliest};
    const struct fit first = try_layout(trial, layouts->likeliest, measure);
    struct fit best = first;
    struct layout layout;
    for (int n = 1; (best.agreeing < best.rows || layouts->doubtful) &&
                    nth_layout(layouts, n, measure, &layout);
         n++) {
        struct fit next = try_layout(trial, layout, measure);
        if (next.agreeing > best.agreeing)
            best = next;
        else if (next.agreeing == best.agreeing &&
                 memcmp(layout.columns, best.layout.columns, sizeof layout.columns) != 0)
            best.tied = true;
    }
    return is_good(best) ? best : first;
}

static void describe_choice(struct column_check *check, const struct layouts *layouts,
                            const char *measure)
{
    const struct layout *layout = &check->layout;
    if (layout->sack_yards != NO_COLUMN) {
        fault_set(&check->remark,
                  "the yards are net of sacks, so the sack yards in column %d are added back, "
                  "which gives the table's own %s",
                  layout->sack_yards + 1, measure);
        return;
    }
    for (int figure = 0; figure < FIGURES; figure++)
        if (layout->columns[figure] != layouts->likeliest.columns[figure])
            fault_set(&check->remark,
                      "the %s are taken from column %d, which gives the table's own %s",
                      meaning_names[figure], layout->columns[figure] + 1, measure);
}

static void describe_mismatch(struct column_check *check, const struct layouts *layouts,
                              struct fit fit, const char *what, int column)
{
    check->is_warning = true;
    bool mostly_low = 2 * fit.ours_lower > fit.rows && fit.ours_lower + fit.agreeing == fit.rows;
    fault_set(&check->remark,
              "the table's own %s (column %d) differ from ours in %d of the %d rows checked; %s",
              what, column + 1, fit.rows - fit.agreeing, fit.rows,
              mostly_low && layouts->may_be_net
                  ? "its yards may be net of sacks, which makes ours too low"
                  : "they may be another measure, such as QBR, or a column may be misread "
                    "(see --column)");
}

static void describe_check(struct column_check *check, const struct layouts *layouts,
                           struct fit rating, struct fit average, enum games_formula formula,
                           bool other_formula)
{
    if (other_formula) {
        const char *other = formula == GAMES_FORMULA_NFL ? "ncaa" : "nfl";
        fault_set(&check->remark,
                  "the table's own ratings follow the other formula; for those, give --formula %s",
                  other);
        check->is_warning = true;
    } else if (is_good(rating)) {
        describe_choice(check, layouts, "ratings");
    } else if (rating.rows > 0) {
        describe_mismatch(check, layouts, rating, "ratings", layouts->rating);
    } else if (is_good(average)) {
        describe_choice(check, layouts, "yards per attempt");
    } else if (average.rows > 0 && !layouts->average_may_be_rushing) {
        describe_mismatch(check, layouts, average, "yards per attempt", layouts->average);
    } else if (layouts->is_usually_net) {
        fault_set(&check->remark,
                  "a team's passing yards are usually net of sacks, and there are no sack yards to "
                  "add back, so these ratings may be a little low");
        check->is_warning = true;
    }
}

static struct column_check check_trial(const struct trial *trial, enum games_formula formula)
{
    const struct layouts *layouts = trial->layouts;
    struct fit rating = best_fit(trial, (enum measure)formula);
    struct fit chosen = rating;
    if (!is_good(chosen))
        chosen = best_fit(trial, formula == GAMES_FORMULA_NFL ? NCAA_RATING : NFL_RATING);
    bool other_formula = is_good(chosen) && !is_good(rating);
    if (!is_good(chosen)) {
        chosen = best_fit(trial, AVERAGE);
        if (layouts->average_may_be_rushing && chosen.rows < ROWS_TO_TRUST_A_STRAY_AVERAGE)
            chosen = (struct fit){.layout = layouts->likeliest, .rows = chosen.rows};
    }
    struct column_check check = {.layout = chosen.layout,
                                 .had_figures = rating.rows + chosen.rows > 0,
                                 .confirmed = is_good(chosen) && !chosen.tied};
    describe_check(&check, layouts, rating, chosen, formula, other_formula);
    return check;
}

struct column_check check_columns(const struct layouts *layouts, const struct row *rows,
                                  size_t count, enum games_formula formula)
{
    struct trial trial = {layouts, allocate(count, sizeof *rows), count};
    for (size_t i = 0; i < count; i++)
        row_copy(&trial.rows[i], &rows[i]);
    struct column_check check = check_trial(&trial, formula);
    for (size_t i = 0; i < count; i++)
        row_free(&trial.rows[i]);
    free(trial.rows);
    return check;
}
