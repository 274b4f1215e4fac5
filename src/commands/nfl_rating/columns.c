/*
 * Sites reuse "Att", "Yds" and "TD" for sacks, rushing and a team's whole offence. So this ranks
 * the candidates for each figure: first by what their headings say, and then by where they stand
 * among the passing columns found so far. check_columns.c lets the table's own figures overrule it.
 */
#include "commands/nfl_rating/columns.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

struct column {
    int meaning, strength;
    enum section opens; /* the section that its heading starts, as "Rush" does */
    enum section group; /* the section that it is stated to be in */
    bool taken;         /* it is known to be a passing column */
};

struct columns {
    const struct row *header;
    const char *const *chosen;
    struct column *list;
    int count;
    int first_taken, last_taken;
};

/* A group's name stands over all of its columns, or over the first if its cells were merged. */
static void apply_groups(struct columns *columns, const struct row *groups)
{
    size_t named = 0;
    for (size_t i = 0; i < groups->count; i++)
        named += *cell_at(groups, (int)i) != '\0';
    if (named == groups->count && groups->count < columns->header->count)
        return; /* the row has lost its spans, so nothing lines up */

    enum section group = NO_SECTION;
    for (int i = 0; i < columns->count; i++) {
        if ((size_t)i < groups->count && *cell_at(groups, i))
            group = read_group(groups->cells[i]);
        if (columns->list[i].group == NO_SECTION)
            columns->list[i].group = group;
    }
}

static void take(struct columns *columns, int column)
{
    columns->list[column].taken = true;
    if (columns->first_taken == NO_COLUMN || column < columns->first_taken)
        columns->first_taken = column;
    if (column > columns->last_taken)
        columns->last_taken = column;
}

/* How far a column is outside the stretch of passing columns. */
static int distance_to(const struct columns *columns, int column)
{
    if (columns->first_taken == NO_COLUMN)
        return 0;
    if (column < columns->first_taken)
        return columns->first_taken - column;
    return column > columns->last_taken ? column - columns->last_taken : 0;
}

/* The yards in "Sk, Yds" are lost in sacks, and those in "Yds, Ply" are a whole offence's. */
static bool is_other_yards(const struct columns *columns, int column)
{
    const struct column *at = &columns->list[column];
    if (at->meaning != YARDS || at->group == PASSING)
        return false;
    return (column > 0 && at[-1].opens == SACKS) ||
           (column + 1 < columns->count && at[1].meaning == PLAYS);
}

/* Whether, going left, another part of the game starts before any passing column comes. */
static bool follows_other_section(const struct columns *columns, int column)
{
    enum { LONGEST_SECTION = 64 };
    for (int i = column; i >= 0 && column - i < LONGEST_SECTION; i--) {
        const struct column *at = &columns->list[i];
        if (at->taken || at->group == PASSING)
            return false;
        if (at->opens == NOT_PASSING || (at->meaning == ATTEMPTS && i < column))
            return true;
    }
    return false;
}

/* The higher, the likelier that this is the column meant; negative if it surely is not. */
static int merit(const struct columns *columns, int column)
{
    struct column at = columns->list[column];
    if (at.meaning >= FIGURES && at.meaning != COMPLETIONS_AND_ATTEMPTS)
        return at.strength;
    if (at.group == SACKS || at.group == NOT_PASSING)
        return -1;
    bool anchors = at.meaning <= ATTEMPTS || at.meaning == COMPLETIONS_AND_ATTEMPTS;
    bool elsewhere =
        !anchors && (is_other_yards(columns, column) || follows_other_section(columns, column));
    return 2 * (at.group == PASSING && at.strength > 0 ? 2 : at.strength) + !elsewhere;
}

/* Of two "Yds" that are both outside the passing columns, the first is the usual one. */
static bool is_nearer(const struct columns *columns, int one, int other)
{
    if (columns->list[one].meaning == YARDS)
        return distance_to(columns, one) == 0 && distance_to(columns, other) > 0;
    return columns->list[one].meaning < FIGURES &&
           distance_to(columns, one) < distance_to(columns, other);
}

static bool outranks(const struct columns *columns, int one, int other)
{
    int lead = merit(columns, one) - merit(columns, other);
    return lead > 0 || (lead == 0 && is_nearer(columns, one, other));
}

static struct candidates rank(const struct columns *columns, int meaning)
{
    struct candidates found = {0, {NO_COLUMN}};
    for (int i = 0; i < columns->count; i++) {
        if (columns->list[i].meaning != meaning || merit(columns, i) < 0)
            continue;
        int at = found.count;
        for (; at > 0 && outranks(columns, i, found.columns[at - 1]); at--)
            if (at < MAX_CANDIDATES)
                found.columns[at] = found.columns[at - 1];
        if (at < MAX_CANDIDATES)
            found.columns[at] = i;
        found.count += found.count < MAX_CANDIDATES;
    }
    return found;
}

static int best(const struct columns *columns, int meaning)
{
    return rank(columns, meaning).columns[0];
}

/* Whether the headings and their places leave no real doubt between the first two candidates. */
static bool is_clear_winner(const struct columns *columns, int winner, int rival)
{
    enum { NEAR = 3 };
    char *const *cells = columns->header->cells;
    int meaning = columns->list[winner].meaning;
    if (merit(columns, winner) > merit(columns, rival))
        return true;
    if (is_nearer(columns, winner, rival) &&
        distance_to(columns, winner) <= (meaning == ATTEMPTS ? 1 : NEAR))
        return true;
    if (strcmp(read_heading(cells[winner]).key.text, read_heading(cells[rival]).key.text) != 0)
        return false;
    for (int i = winner; meaning == TOUCHDOWNS && i < rival; i++) /* it goes with a second "Yds" */
        if (columns->list[i].meaning == YARDS)
            return true;
    return meaning == YARDS;
}

/* As in "Cmp, Att, Yds, Int, Car, Yds, TD", where the only touchdowns are the runner's. */
static bool seems_not_passing(const struct columns *columns, int column)
{
    if (columns->list[column].meaning == TOUCHDOWNS)
        return follows_other_section(columns, column) && rank(columns, YARDS).count > 1;
    return is_other_yards(columns, column) && distance_to(columns, column) > 0;
}

static struct phrase column_text(const struct columns *columns, int column)
{
    return phrase_printf("%s (column %d)", quoted(cell_at(columns->header, column)).text,
                         column + 1);
}

static bool is_beyond_doubt(const struct columns *columns, int figure, struct candidates found,
                            struct fault *doubt)
{
    struct phrase name = phrase_printf("%s", meaning_names[figure]);
    int column = found.columns[0];
    if (found.count > 1 && !is_clear_winner(columns, column, found.columns[1]))
        return fault_set(doubt,
                         "the %s are ambiguous: they could be %s or %s; choose with --column "
                         "%s=NAME, or its number",
                         name.text, column_text(columns, column).text,
                         column_text(columns, found.columns[1]).text, name.text);
    if (seems_not_passing(columns, column))
        return fault_set(
            doubt,
            "the %s are ambiguous: %s seems not to be about passing; if it is, say --column %s=%d",
            name.text, column_text(columns, column).text, name.text, column + 1);
    return true;
}

static struct candidates candidates_for(const struct columns *columns, int figure)
{
    const char *choice = columns->chosen[figure];
    if (choice)
        return (struct candidates){1, {chosen_column(columns->header, choice)}};
    int shared = best(columns, COMPLETIONS_AND_ATTEMPTS);
    if (shared == NO_COLUMN || figure == YARDS || figure == TOUCHDOWNS ||
        (best(columns, COMPLETIONS) != NO_COLUMN && best(columns, ATTEMPTS) != NO_COLUMN))
        return rank(columns, figure);
    bool is_shared =
        figure != INTERCEPTIONS || read_heading(columns->header->cells[shared]).with_interceptions;
    return rank(columns, is_shared ? COMPLETIONS_AND_ATTEMPTS : figure);
}

static bool has_every_figure(const struct columns *columns, struct fault *fault)
{
    int missing[FIGURES];
    size_t count = 0;
    for (int figure = 0; figure < FIGURES; figure++) {
        const char *choice = columns->chosen[figure];
        if (candidates_for(columns, figure).columns[0] != NO_COLUMN)
            continue;
        if (choice)
            return fault_set(fault, "--column: the header has no column %s", quoted(choice).text);
        missing[count++] = figure;
    }
    if (count == 0)
        return true;
    struct text names = {0};
    for (size_t i = 0; i < count; i++)
        text_list_item(&names, i, count, " or ", meaning_names[missing[i]]);
    fault_set(fault, "no column holds the passing %s; name %s --column %s=NAME", names.bytes,
              count > 1 ? "each, as in" : "it with", meaning_names[missing[0]]);
    text_free(&names);
    return false;
}

static bool find_figure(struct columns *columns, int figure, struct layouts *layouts,
                        struct fault *fault)
{
    struct candidates found = layouts->figures[figure] = candidates_for(columns, figure);
    if (found.columns[0] == NO_COLUMN)
        return has_every_figure(columns, fault);
    if (!columns->chosen[figure] && !layouts->doubtful &&
        !is_beyond_doubt(columns, figure, found, &layouts->doubt)) {
        layouts->doubtful = true;
        if (figure == COMPLETIONS) { /* a team's and its opponents': a rating would fit either */
            *fault = layouts->doubt;
            return false;
        }
    }
    layouts->likeliest.columns[figure] = found.columns[0];
    take(columns, found.columns[0]);
    return true;
}

static bool find_figures(struct columns *columns, struct layouts *layouts, struct fault *fault)
{
    /* Those that are repeated least come first, and mark out where the others should be. */
    static const int order[FIGURES] = {COMPLETIONS, ATTEMPTS, INTERCEPTIONS, TOUCHDOWNS, YARDS};
    for (int i = 0; i < FIGURES; i++)
        if (!find_figure(columns, order[i], layouts, fault))
            return false;
    const int *found = layouts->likeliest.columns;
    struct heading first = read_heading(columns->header->cells[found[COMPLETIONS]]);
    bool all_three = found[COMPLETIONS] == found[ATTEMPTS] && first.with_interceptions;
    layouts->likeliest.attempts_first =
        first.meaning == COMPLETIONS_AND_ATTEMPTS && first.attempts_first;
    for (int figure = YARDS; figure < FIGURES; figure++)
        for (int other = figure == INTERCEPTIONS && all_three ? YARDS : 0; other < figure; other++)
            if (found[figure] == found[other])
                return fault_set(fault, "%s cannot hold both the %s and the %s",
                                 column_text(columns, found[figure]).text, meaning_names[other],
                                 meaning_names[figure]);
    return true;
}

/* A name is in the first of its columns that is filled. Under "Tm" there may be a score. */
static struct candidates label_candidates(const struct columns *columns, int meaning,
                                          struct layout *layout)
{
    struct candidates found = rank(columns, meaning);
    for (int i = 0; i < found.count; i++)
        if (is_one_of(read_heading(columns->header->cells[found.columns[i]]).key.text, "tm|opp"))
            layout->may_be_scores |= BY(meaning);
    while (found.count > 1 && !(layout->may_be_scores & BY(meaning)) &&
           (meaning != NAME || columns->list[found.columns[found.count - 1]].strength == 0))
        found.count--;
    return found;
}

static bool find_labels(const struct columns *columns, struct layout *layout, struct fault *fault)
{
    for (int meaning = NAME; meaning < MEANINGS; meaning++) {
        layout->labels[meaning - NAME] = label_candidates(columns, meaning, layout);
        layout->columns[meaning] = layout->labels[meaning - NAME].columns[0];
    }
    const char *choice = columns->chosen[NAME];
    layout->id = choice ? NO_COLUMN : best(columns, PLAYER_ID); /* chosen names may be teams' */
    if (!choice && layout->columns[NAME] != NO_COLUMN)
        return true;

    int name = choice ? chosen_column(columns->header, choice) : best(columns, LAST_NAME);
    if (choice && name == NO_COLUMN)
        return fault_set(fault, "--column: the header has no column %s", quoted(choice).text);
    if (!choice && name != NO_COLUMN)
        layout->first_name = best(columns, FIRST_NAME);
    layout->name_is_guessed = name == NO_COLUMN && may_head_names(columns->header);
    layout->columns[NAME] = layout->name_is_guessed ? 0 : name;
    layout->labels[0] = (struct candidates){1, {layout->columns[NAME]}};
    return true;
}

static bool has_sacks(const struct columns *columns)
{
    for (int i = 0; i < columns->count; i++)
        if (columns->list[i].opens == SACKS || columns->list[i].group == SACKS ||
            columns->list[i].meaning == SACK_YARDS)
            return true;
    return false;
}

/* Only a team's yards are net of sacks, and only a table with sacks has their yards to add back. */
static void find_sack_yards(const struct columns *columns, struct layouts *layouts)
{
    const int *found = layouts->likeliest.columns;
    struct candidates *sacks = &layouts->sack_yards;
    bool may_add_back = has_sacks(columns) && !columns->chosen[YARDS];
    for (int i = 0; may_add_back && i < columns->count && sacks->count < MAX_CANDIDATES; i++) {
        struct column at = columns->list[i];
        if (at.meaning == SACK_YARDS ||
            (at.meaning == YARDS && !at.taken && at.group != NOT_PASSING))
            sacks->columns[sacks->count++] = i;
    }
    bool has_net_average = best(columns, NET_YARDS_PER_ATTEMPT) != NO_COLUMN;
    bool has_names = best(columns, NAME) != NO_COLUMN;
    bool is_of_teams =
        found[TEAM] != NO_COLUMN && found[SEASON] == NO_COLUMN && found[WEEK] == NO_COLUMN;
    layouts->may_be_net =
        sacks->count == 0 && !has_names && (is_of_teams || has_net_average || has_sacks(columns));
    layouts->is_usually_net = has_net_average && !has_names && !columns->chosen[YARDS] &&
                              best(columns, PLAYS) != NO_COLUMN;
}

static void find_own_figures(const struct columns *columns, struct layouts *layouts)
{
    layouts->rating = best(columns, OWN_RATING);
    layouts->average = best(columns, YARDS_PER_ATTEMPT);
    layouts->average_may_be_rushing =
        layouts->average != NO_COLUMN && (follows_other_section(columns, layouts->average) ||
                                          columns->list[layouts->average].group == NOT_PASSING);
}

bool find_layouts(const struct row *header, const struct row *groups, const char *const *chosen,
                  struct layouts *layouts, struct fault *fault)
{
    struct columns columns = {
        header,    chosen,   allocate(header->count, sizeof(struct column)), (int)header->count,
        NO_COLUMN, NO_COLUMN};
    for (int i = 0; i < columns.count; i++) {
        struct heading heading = read_heading(header->cells[i]);
        columns.list[i] = (struct column){heading.meaning, heading.strength, heading.section,
                                          heading.section == PASSING ? PASSING : NO_SECTION, false};
    }
    apply_groups(&columns, groups);
    *layouts = (struct layouts){
        .likeliest = {.sack_yards = NO_COLUMN, .first_name = NO_COLUMN, .width = header->count}};
    bool found =
        find_figures(&columns, layouts, fault) && find_labels(&columns, &layouts->likeliest, fault);
    if (found) {
        find_own_figures(&columns, layouts);
        find_sack_yards(&columns, layouts);
    }
    free(columns.list);
    return found;
}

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
