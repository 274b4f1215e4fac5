/*
 * Tries each way of reading a table on a sample of its rows, and keeps the one that reproduces the
 * table's own figures. The witnesses are its rating by either formula, and then its Y/A.
 */
#include "commands/nfl_rating/evidence.h"

#include <string.h>

#include "cli/values.h"

enum { SAMPLE_ROWS = 200, ROWS_TO_TRUST_A_STRAY_AVERAGE = 3 };

enum witness { NFL_RATING = GAMES_FORMULA_NFL, NCAA_RATING = GAMES_FORMULA_NCAA, AVERAGE };

struct inquiry {
    const struct layouts *layouts;
    struct input sample;
    const struct ruler *ruler;
    char separator;
    int64_t last_line;
};

struct testimony {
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

static bool work_out(const struct passer *passer, enum witness witness, double *value)
{
    struct games_passing passing = passer_passing(passer);
    struct games_fraction exact = {passing.yards, passing.attempts};
    if (witness != AVERAGE &&
        games_rating(&passing, (enum games_formula)witness, &exact) != GAMES_OK)
        return false;
    *value = (double)exact.numerator / (double)exact.denominator;
    return true;
}

static void hear_row(struct testimony *testimony, const struct passer *passer, const char *cell,
                     enum witness witness)
{
    double theirs = 0;
    double tolerance = 0;
    double ours = 0;
    if (passer->figures[ATTEMPTS] <= 0 || !read_published(cell, &theirs, &tolerance))
        return;
    testimony->rows++;
    if (!passer->has_figures || !work_out(passer, witness, &ours))
        return;
    testimony->agreeing += ours > theirs - tolerance && ours < theirs + tolerance;
    testimony->ours_lower += ours <= theirs - tolerance;
}

static bool is_header(const struct table_reader *table)
{
    const char *const none_chosen[MEANINGS] = {0};
    struct header header = {
        .cells = table->cells, .count = table->cell_count, .chosen = none_chosen};
    return count_figure_headings(&header) >= LEAST_HEADINGS;
}

/* Reads the sample in one way, as far as the next table. Its first line may be its own header. */
static struct testimony hear(struct inquiry *inquiry, struct layout layout, enum witness witness)
{
    struct testimony testimony = {.layout = layout};
    struct input input = inquiry->sample;
    struct table_reader table = {.input = &input, .ruler = inquiry->ruler};
    struct row_reader reader = {.layout = layout, .separator = inquiry->separator};
    int column = witness == AVERAGE ? inquiry->layouts->average : inquiry->layouts->rating;
    uint32_t first_line = 0;
    for (; testimony.rows < SAMPLE_ROWS && table_peek(&table, inquiry->separator);
         table_advance(&table)) {
        uint32_t line = text_hash(table.storage.bytes, table.storage.length);
        first_line = first_line ? first_line : line;
        struct passer passer = passer_new(table.line);
        struct fault fault;
        if (table.problem)
            continue;
        if (read_row(&reader, &table, &passer, &fault) != ROW_FIGURES && line != first_line &&
            is_header(&table))
            break;
        hear_row(&testimony, &passer, cell_at(&table, column), witness);
    }
    inquiry->last_line = input.lines;
    text_free(&reader.name);
    table_reader_free(&table);
    return testimony;
}

/* Counts through every choice of candidates, likeliest first. False after the last. */
static bool nth_layout(const struct layouts *layouts, int n, enum witness witness,
                       struct layout *layout)
{
    *layout = layouts->likeliest;
    for (int figure = ATTEMPTS; figure < FIGURES; figure++) {
        const struct candidates *candidates = &layouts->figures[figure];
        int count = witness == AVERAGE && figure != YARDS ? 1 : candidates->count;
        layout->columns[figure] = candidates->columns[n % count];
        n /= count;
    }
    if (n > layouts->sack_yards.count)
        return false;
    if (n > 0 && layouts->sack_yards.columns[n - 1] != layout->columns[YARDS])
        layout->sack_yards = layouts->sack_yards.columns[n - 1];
    return true;
}

static bool convinces(struct testimony testimony)
{
    return 2 * testimony.agreeing > testimony.rows;
}

/* The layout that a witness supports most, or the likeliest if it supports none on most rows. */
static struct testimony question(struct inquiry *inquiry, enum witness witness)
{
    const struct layouts *layouts = inquiry->layouts;
    if ((witness == AVERAGE ? layouts->average : layouts->rating) == NO_COLUMN)
        return (struct testimony){.layout = layouts->likeliest};
    const struct testimony first = hear(inquiry, layouts->likeliest, witness);
    struct testimony best = first;
    struct layout layout;
    for (int n = 1; (best.agreeing < best.rows || layouts->doubtful) &&
                    nth_layout(layouts, n, witness, &layout);
         n++) {
        struct testimony next = hear(inquiry, layout, witness);
        if (next.agreeing > best.agreeing)
            best = next;
        else if (next.agreeing == best.agreeing &&
                 memcmp(layout.columns, best.layout.columns, sizeof layout.columns) != 0)
            best.tied = true;
    }
    return convinces(best) ? best : first;
}

static void describe_choice(struct finding *finding, const struct layouts *layouts,
                            const char *witness)
{
    const struct layout *layout = &finding->layout;
    if (layout->sack_yards != NO_COLUMN) {
        fault_set(&finding->remark,
                  "the yards are net of sacks, so the sack yards in column %d are added back, "
                  "which gives the table's own %s",
                  layout->sack_yards + 1, witness);
        return;
    }
    for (int figure = 0; figure < FIGURES; figure++)
        if (layout->columns[figure] != layouts->likeliest.columns[figure])
            fault_set(&finding->remark,
                      "the %s are taken from column %d, which gives the table's own %s",
                      word_at(MEANING_NAMES, figure).text, layout->columns[figure] + 1, witness);
}

static void describe_mismatch(struct finding *finding, struct testimony testimony, const char *what,
                              int column)
{
    finding->is_warning = true;
    bool mostly_low = 2 * testimony.ours_lower > testimony.rows &&
                      testimony.ours_lower + testimony.agreeing == testimony.rows;
    fault_set(&finding->remark,
              "the table's own %s (column %d) differ from ours in %d of the %d rows checked; %s",
              what, column + 1, testimony.rows - testimony.agreeing, testimony.rows,
              mostly_low ? "its yards may be net of sacks, which makes ours too low"
                         : "they may be another measure, such as QBR, or a column may be misread "
                           "(see --column)");
}

static void describe_finding(struct finding *finding, const struct layouts *layouts,
                             struct testimony rating, struct testimony average,
                             enum games_formula formula, bool other_formula)
{
    if (other_formula) {
        const char *other = formula == GAMES_FORMULA_NFL ? "ncaa" : "nfl";
        fault_set(&finding->remark,
                  "the table's own ratings follow the other formula; for those, give --formula %s",
                  other);
        finding->is_warning = true;
    } else if (convinces(rating)) {
        describe_choice(finding, layouts, "ratings");
    } else if (rating.rows > 0) {
        describe_mismatch(finding, rating, "ratings", layouts->rating);
    } else if (convinces(average)) {
        describe_choice(finding, layouts, "yards per attempt");
    } else if (average.rows > 0 && !layouts->average_may_be_rushing) {
        describe_mismatch(finding, average, "yards per attempt", layouts->average);
    } else if (layouts->may_be_net) {
        fault_set(&finding->remark,
                  "a team's passing yards are usually net of sacks, and there are no sack yards to "
                  "add back, so these ratings may be a little low");
        finding->is_warning = true;
    }
}

struct finding weigh_evidence(const struct layouts *layouts, const struct table_reader *table,
                              char separator, enum games_formula formula)
{
    struct inquiry inquiry = {
        .layouts = layouts, .ruler = table->ruler, .separator = separator, .last_line = INT64_MAX};
    if (layouts->rating != NO_COLUMN || layouts->average != NO_COLUMN)
        inquiry.sample = input_preview(table->input, USUAL_PREVIEW);

    struct testimony rating = question(&inquiry, (enum witness)formula);
    struct testimony chosen = rating;
    if (!convinces(chosen))
        chosen = question(&inquiry, formula == GAMES_FORMULA_NFL ? NCAA_RATING : NFL_RATING);
    bool other_formula = convinces(chosen) && !convinces(rating);
    if (!convinces(chosen)) {
        chosen = question(&inquiry, AVERAGE);
        if (layouts->average_may_be_rushing && chosen.rows < ROWS_TO_TRUST_A_STRAY_AVERAGE)
            chosen = (struct testimony){.layout = layouts->likeliest, .rows = chosen.rows};
    }
    struct finding finding = {.layout = chosen.layout,
                              .confirmed = convinces(chosen) && !chosen.tied,
                              .last_line =
                                  rating.rows + chosen.rows > 0 ? INT64_MAX : inquiry.last_line};
    describe_finding(&finding, layouts, rating, chosen, formula, other_formula);
    return finding;
}
