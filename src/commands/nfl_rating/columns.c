/*
 * Chooses the column for each figure and label. Sites reuse "Att", "Yds" and "TD" for sacks,
 * rushing and a team's whole offence, as in
 *
 *     Tm  Yds  Ply  Cmp  Att  Yds  TD  Int  Rate  Sk  Yds  Car  Yds  TD
 *
 * First the candidates for each figure are ranked, by their headings and then by where they stand
 * among the passing columns found so far: here "Cmp", "Att" and "Int" mark out a stretch with one
 * "Yds" and one "TD" in it. Then each choice of candidates is tried on a sample of rows, and the
 * one that reproduces the table's own rating, by either formula, or else its Y/A, is kept. A team's
 * "Yds" may do so only once the sack yards are added back.
 */
#include "commands/nfl_rating/read.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

struct column {
    int meaning;
    enum strength strength;
    enum section opens; /* the section that its heading starts, as "Rush" does */
    enum section group; /* the section that it is stated to be in */
    bool taken;         /* it is known to be a passing column */
};

/* All that is known of a table's columns. */
struct columns {
    const struct row *header;
    const char *const *chosen;
    struct column *list;
    int count;
    int first_taken, last_taken;

    struct layout likeliest;
    struct fault doubt; /* if its `kind` is set, an error unless the rows settle it */
    struct candidates sack_yards;
    int rating, average; /* the table's own rating and yards per attempt */

    struct row *rows; /* copies of the sample's, as reading a row trims its cells */
    size_t row_count;
};

/* A group's name stands over all of its columns, or over the first if its cells were merged. */
static void apply_groups(struct columns *columns, const struct row *groups)
{
    size_t named = 0;
    for (size_t i = 0; i < groups->count; i++)
        named += *row_cell(groups, (int)i) != '\0';
    if (named == groups->count && groups->count < columns->header->count)
        return; /* the row has lost its spans, so nothing lines up */

    enum section group = NO_SECTION;
    for (int i = 0; i < columns->count; i++) {
        if (*row_cell(groups, i))
            group = read_group(groups->cells[i]);
        if (columns->list[i].group == NO_SECTION)
            columns->list[i].group = group;
    }
}

static struct heading heading_at(const struct columns *columns, int column)
{
    return read_heading(columns->header->cells[column]);
}

static void take(struct columns *columns, int column)
{
    columns->list[column].taken = true;
    if (columns->first_taken == NO_COLUMN || column < columns->first_taken)
        columns->first_taken = column;
    if (column > columns->last_taken)
        columns->last_taken = column;
}

/* Returns how far a column is outside the stretch of passing columns. */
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
        if (at->opens == NOT_PASSING || at->meaning == ATTEMPTS)
            return true;
    }
    return false;
}

/* The higher, the likelier that this is the column meant; negative if it surely is not. */
static int score(const struct columns *columns, int column)
{
    const struct column *at = &columns->list[column];
    int strength = (int)at->strength;
    if (at->meaning >= FIGURES && at->meaning != COMPLETIONS_AND_ATTEMPTS)
        return strength;
    if (at->group == SACKS || at->group == NOT_PASSING)
        return -1;
    if (at->group == PASSING && strength != VAGUE)
        strength = SPECIFIC;

    /* Completions and attempts are placed first, with no passing columns yet to go by. */
    bool is_misplaced = at->meaning >= YARDS && at->meaning < FIGURES &&
                        (is_other_yards(columns, column) || follows_other_section(columns, column));
    return 2 * strength + !is_misplaced;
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
    int lead = score(columns, one) - score(columns, other);
    return lead > 0 || (lead == 0 && is_nearer(columns, one, other));
}

/* Returns the best few columns with a meaning. With none, the first is NO_COLUMN. */
static struct candidates rank(const struct columns *columns, int meaning)
{
    struct candidates found = {0, {NO_COLUMN}};
    for (int column = 0; column < columns->count; column++) {
        if (columns->list[column].meaning != meaning || score(columns, column) < 0)
            continue;
        int place = found.count;
        while (place > 0 && outranks(columns, column, found.columns[place - 1]))
            place--;
        if (place == MAX_CANDIDATES)
            continue;
        if (found.count < MAX_CANDIDATES)
            found.count++;
        for (int i = found.count - 1; i > place; i--)
            found.columns[i] = found.columns[i - 1];
        found.columns[place] = column;
    }
    return found;
}

static int best(const struct columns *columns, int meaning)
{
    return rank(columns, meaning).columns[0];
}

static bool has_column(const struct columns *columns, int meaning)
{
    return best(columns, meaning) != NO_COLUMN;
}

/* Whether the headings and their places leave no real doubt between the first two candidates. */
static bool is_clear_winner(const struct columns *columns, int winner, int rival)
{
    int meaning = columns->list[winner].meaning;
    int near = meaning == ATTEMPTS ? 1 : 3;
    if (score(columns, winner) > score(columns, rival))
        return true;
    if (is_nearer(columns, winner, rival) && distance_to(columns, winner) <= near)
        return true;
    if (strcmp(heading_at(columns, winner).key.text, heading_at(columns, rival).key.text) != 0)
        return false;
    for (int i = winner; meaning == TOUCHDOWNS && i < rival; i++)
        if (columns->list[i].meaning == YARDS)
            return true; /* the second "TD" goes with a second "Yds" */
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
    return phrase_printf("%s (column %d)", quoted(row_cell(columns->header, column)).text,
                         column + 1);
}

static void note_doubt(struct columns *columns, int figure, struct candidates found)
{
    const char *name = meaning_names[figure];
    int column = found.columns[0];
    if (found.count > 1 && !is_clear_winner(columns, column, found.columns[1]))
        fault_set(&columns->doubt,
                  "the %s are ambiguous: they could be %s or %s; choose with --column "
                  "%s=NAME, or its number",
                  name, column_text(columns, column).text,
                  column_text(columns, found.columns[1]).text, name);
    else if (seems_not_passing(columns, column))
        fault_set(
            &columns->doubt,
            "the %s are ambiguous: %s seems not to be about passing; if it is, say --column %s=%d",
            name, column_text(columns, column).text, name, column + 1);
}

/* A cell such as "23/28" is used only if completions or attempts have no column of their own. */
static bool is_in_shared_cell(const struct columns *columns, int figure)
{
    int shared = best(columns, COMPLETIONS_AND_ATTEMPTS);
    if (shared == NO_COLUMN || (has_column(columns, COMPLETIONS) && has_column(columns, ATTEMPTS)))
        return false;
    if (figure == INTERCEPTIONS)
        return heading_at(columns, shared).with_interceptions;
    return figure == COMPLETIONS || figure == ATTEMPTS;
}

static struct candidates figure_candidates(const struct columns *columns, int figure)
{
    const char *choice = columns->chosen[figure];
    if (choice)
        return (struct candidates){1, {chosen_column(columns->header, choice)}};
    return rank(columns, is_in_shared_cell(columns, figure) ? COMPLETIONS_AND_ATTEMPTS : figure);
}

static void set_candidates(struct layout *layout, int meaning, struct candidates found)
{
    layout->candidates[meaning] = found;
    layout->columns[meaning] = found.columns[0];
}

static bool refuse_choice(const char *choice, struct fault *fault)
{
    return fault_set(fault, "--column: the header has no column %s", quoted(choice).text);
}

static bool refuse_missing_figures(const struct columns *columns, struct fault *fault)
{
    const char *missing[FIGURES] = {0};
    size_t count = 0;
    for (int figure = 0; figure < FIGURES; figure++) {
        if (figure_candidates(columns, figure).columns[0] != NO_COLUMN)
            continue;
        if (columns->chosen[figure])
            return refuse_choice(columns->chosen[figure], fault);
        missing[count++] = meaning_names[figure];
    }
    struct text names = {0};
    for (size_t i = 0; i < count; i++)
        text_list_item(&names, i, count, " or ", missing[i]);
    fault_set(fault, "no column holds the passing %s; name %s --column %s=NAME", names.bytes,
              count > 1 ? "each, as in" : "it with", missing[0]);
    text_free(&names);
    return false;
}

static bool find_figure(struct columns *columns, int figure, struct fault *fault)
{
    struct candidates found = figure_candidates(columns, figure);
    if (found.columns[0] == NO_COLUMN)
        return refuse_missing_figures(columns, fault);
    if (!columns->chosen[figure] && !columns->doubt.kind)
        note_doubt(columns, figure, found);
    if (columns->doubt.kind && figure == COMPLETIONS) {
        *fault = columns->doubt; /* a team's and its opponents': a rating would fit either */
        return false;
    }
    set_candidates(&columns->likeliest, figure, found);
    take(columns, found.columns[0]);
    return true;
}

static bool find_figures(struct columns *columns, struct fault *fault)
{
    static const int order[FIGURES] = {COMPLETIONS, ATTEMPTS, INTERCEPTIONS, TOUCHDOWNS, YARDS};
    for (int i = 0; i < FIGURES; i++)
        if (!find_figure(columns, order[i], fault))
            return false;

    const int *found = columns->likeliest.columns;
    struct heading first = heading_at(columns, found[COMPLETIONS]);
    bool three_share = found[COMPLETIONS] == found[ATTEMPTS] && first.with_interceptions;
    columns->likeliest.attempts_first =
        first.meaning == COMPLETIONS_AND_ATTEMPTS && first.attempts_first;
    for (int figure = YARDS; figure < FIGURES; figure++) {
        for (int other = 0; other < figure; other++) {
            bool may_share = three_share && figure == INTERCEPTIONS && other <= ATTEMPTS;
            if (found[figure] == found[other] && !may_share)
                return fault_set(fault, "%s cannot hold both the %s and the %s",
                                 column_text(columns, found[figure]).text, meaning_names[other],
                                 meaning_names[figure]);
        }
    }
    return true;
}

/* A label keeps spare candidates only if some rows may need them. */
static void find_label(struct columns *columns, int label)
{
    struct layout *layout = &columns->likeliest;
    struct candidates found = rank(columns, label);
    for (int i = 0; i < found.count; i++)
        if (is_one_of(heading_at(columns, found.columns[i]).key.text, "tm|opp"))
            layout->never_numbers |= BIT(label); /* either may head a score */

    if (label == NAME) { /* which may be in one of several languages */
        while (found.count > 1 && columns->list[found.columns[found.count - 1]].strength == VAGUE)
            found.count--;
    } else if (found.count > 1 && !(layout->never_numbers & BIT(label))) {
        found.count = 1;
    }
    set_candidates(layout, label, found);
}

static bool find_labels(struct columns *columns, struct fault *fault)
{
    struct layout *layout = &columns->likeliest;
    for (int label = NAME; label < MEANINGS; label++)
        find_label(columns, label);

    const char *choice = columns->chosen[NAME];
    if (choice) { /* these may be the names of teams, so the players' ids are not used */
        set_candidates(layout, NAME,
                       (struct candidates){1, {chosen_column(columns->header, choice)}});
        return layout->columns[NAME] != NO_COLUMN || refuse_choice(choice, fault);
    }
    layout->id = best(columns, PLAYER_ID);
    if (layout->columns[NAME] != NO_COLUMN)
        return true;
    if (has_column(columns, LAST_NAME)) {
        set_candidates(layout, NAME, (struct candidates){1, {best(columns, LAST_NAME)}});
        layout->first_name = best(columns, FIRST_NAME);
    } else if (may_head_names(columns->header)) {
        set_candidates(layout, NAME, (struct candidates){1, {0}});
        layout->never_numbers |= BIT(NAME);
    }
    return true;
}

static bool has_sacks(const struct columns *columns)
{
    for (const struct column *at = columns->list; at < columns->list + columns->count; at++)
        if (at->opens == SACKS || at->group == SACKS || at->meaning == SACK_YARDS)
            return true;
    return false;
}

static void find_sack_yards(struct columns *columns)
{
    if (!has_sacks(columns) || columns->chosen[YARDS])
        return;
    struct candidates *found = &columns->sack_yards;
    for (int i = 0; i < columns->count && found->count < MAX_CANDIDATES; i++) {
        const struct column *at = &columns->list[i];
        bool is_spare_yards = at->meaning == YARDS && !at->taken && at->group != NOT_PASSING;
        if (is_spare_yards || at->meaning == SACK_YARDS)
            found->columns[found->count++] = i;
    }
}

enum measure { NFL_RATING = GAMES_FORMULA_NFL, NCAA_RATING = GAMES_FORMULA_NCAA, AVERAGE };

/* How well one layout reproduces one measure. */
struct fit {
    struct layout layout;
    int rows, agreeing, ours_lower;
    bool is_tied; /* other columns agree as often */
};

static double as_double(struct games_fraction exact)
{
    return (double)exact.numerator / (double)exact.denominator;
}

static void compare_row(struct fit *fit, const struct passer *passer, const char *published,
                        enum measure measure)
{
    struct phrase number = phrase_printf("%s", published);
    char *point = strpbrk(number.text, ".,");
    if (point)
        *point = '.';
    struct games_fraction theirs;
    if (passer->figures[ATTEMPTS] <= 0 || parse_decimal(number.text, &theirs) != GAMES_OK)
        return;
    fit->rows++;

    struct games_passing passing = passer_passing(passer);
    struct games_fraction ours = {passing.yards, passing.attempts};
    if (!passer->has_figures ||
        (measure != AVERAGE &&
         games_rating(&passing, (enum games_formula)measure, &ours) != GAMES_OK))
        return;

    /* Ours is not yet rounded, and sites break ties differently. */
    double tolerance = point ? 0.151 : 1;
    if (as_double(ours) <= as_double(theirs) - tolerance)
        fit->ours_lower++;
    else if (as_double(ours) < as_double(theirs) + tolerance)
        fit->agreeing++;
}

static struct fit try_layout(const struct columns *columns, struct layout layout,
                             enum measure measure)
{
    struct fit fit = {.layout = layout};
    struct row_reader reader = {.layout = layout};
    int published = measure == AVERAGE ? columns->average : columns->rating;
    for (size_t i = 0; i < columns->row_count && published != NO_COLUMN; i++) {
        const struct row *row = &columns->rows[i];
        const char *name = row_cell(row, layout.columns[NAME]);
        if (is_one_of(name, "team") || (fit.rows > 0 && is_one_of(name, "total|totals")))
            continue; /* its yards alone may be net of sacks */
        struct passer passer = passer_new(row->line);
        struct fault unused;
        read_figures(&reader, row, &passer, &unused);
        compare_row(&fit, &passer, row_cell(row, published), measure);
    }
    return fit;
}

/* Counts through every choice of candidates, as an odometer does. False after the last. */
static bool nth_layout(const struct columns *columns, int n, enum measure measure,
                       struct layout *layout)
{
    *layout = columns->likeliest;
    for (int figure = ATTEMPTS; figure < FIGURES; figure++) {
        const struct candidates *candidates = &layout->candidates[figure];
        int count = measure == AVERAGE && figure != YARDS ? 1 : candidates->count;
        layout->columns[figure] = candidates->columns[n % count];
        n /= count;
    }
    if (n > columns->sack_yards.count)
        return false;
    if (n > 0 && columns->sack_yards.columns[n - 1] != layout->columns[YARDS])
        layout->sack_yards = columns->sack_yards.columns[n - 1];
    return true;
}

static bool is_good(const struct fit *fit)
{
    return 2 * fit->agreeing > fit->rows;
}

/* Returns the layout that reproduces a measure best, or the likeliest if none does on most rows. */
static struct fit best_fit(const struct columns *columns, enum measure measure)
{
    const struct fit first = try_layout(columns, columns->likeliest, measure);
    struct fit leader = first;
    struct layout layout;
    for (int n = 1; nth_layout(columns, n, measure, &layout); n++) {
        if (leader.agreeing == leader.rows && !columns->doubt.kind)
            break; /* none can do better, and a tie would not matter */
        struct fit next = try_layout(columns, layout, measure);
        if (next.agreeing > leader.agreeing)
            leader = next;
        else if (next.agreeing == leader.agreeing &&
                 memcmp(layout.columns, leader.layout.columns, sizeof layout.columns) != 0)
            leader.is_tied = true;
    }
    return is_good(&leader) ? leader : first;
}

/* Says how a layout differs from the likeliest, if it does. */
static void describe_layout(const struct columns *columns, const struct layout *layout,
                            const char *measure, struct fault *remark)
{
    for (int figure = 0; figure < FIGURES; figure++)
        if (layout->columns[figure] != columns->likeliest.columns[figure])
            fault_set(remark, "the %s are taken from column %d, which gives the table's own %s",
                      meaning_names[figure], layout->columns[figure] + 1, measure);
    if (layout->sack_yards != NO_COLUMN)
        fault_set(remark,
                  "the yards are net of sacks, so the sack yards in column %d are added back, "
                  "which gives the table's own %s",
                  layout->sack_yards + 1, measure);
}

/* Only a team's yards are net of sacks. Any that could be added back have been tried. */
static bool may_be_net(const struct columns *columns)
{
    if (columns->sack_yards.count > 0 || has_column(columns, NAME))
        return false;
    bool lists_teams =
        has_column(columns, TEAM) && !has_column(columns, SEASON) && !has_column(columns, WEEK);
    return lists_teams || has_column(columns, NET_YARDS_PER_ATTEMPT) || has_sacks(columns);
}

static void describe_mismatch(const struct columns *columns, const struct fit *fit,
                              const char *measure, int column, struct fault *remark)
{
    bool is_low = 2 * fit->ours_lower > fit->rows && fit->ours_lower + fit->agreeing == fit->rows;
    fault_set(remark,
              "warning: the table's own %s (column %d) differ from ours in %d of the %d rows "
              "checked; %s",
              measure, column + 1, fit->rows - fit->agreeing, fit->rows,
              is_low && may_be_net(columns)
                  ? "its yards may be net of sacks, which makes ours too low"
                  : "they may be another measure, such as QBR, or a column may be misread "
                    "(see --column)");
}

static bool lists_whole_offences(const struct columns *columns)
{
    return has_column(columns, NET_YARDS_PER_ATTEMPT) && has_column(columns, PLAYS) &&
           !has_column(columns, NAME);
}

static bool average_may_be_rushing(const struct columns *columns)
{
    return columns->average != NO_COLUMN && (columns->list[columns->average].group == NOT_PASSING ||
                                             follows_other_section(columns, columns->average));
}

/* Returns the best fit to the first of the table's own measures that has a good one. */
static struct fit check_columns(const struct columns *columns, enum games_formula formula,
                                struct column_choice *choice)
{
    enum { ROWS_TO_TRUST_A_STRAY_AVERAGE = 3 };
    struct fit rating = best_fit(columns, (enum measure)formula);
    if (is_good(&rating)) {
        describe_layout(columns, &rating.layout, "ratings", &choice->remark);
        return rating;
    }

    bool is_nfl = formula == GAMES_FORMULA_NFL;
    struct fit other = best_fit(columns, is_nfl ? NCAA_RATING : NFL_RATING);
    if (is_good(&other)) {
        fault_set(&choice->remark,
                  "warning: the table's own ratings follow the other formula; for those, give "
                  "--formula %s",
                  is_nfl ? "ncaa" : "nfl");
        return other;
    }

    struct fit average = best_fit(columns, AVERAGE);
    if (average_may_be_rushing(columns) && average.rows < ROWS_TO_TRUST_A_STRAY_AVERAGE)
        average = (struct fit){.layout = columns->likeliest, .rows = average.rows};
    if (rating.rows > 0)
        describe_mismatch(columns, &rating, "ratings", columns->rating, &choice->remark);
    else if (is_good(&average))
        describe_layout(columns, &average.layout, "yards per attempt", &choice->remark);
    else if (average.rows > 0 && !average_may_be_rushing(columns))
        describe_mismatch(columns, &average, "yards per attempt", columns->average,
                          &choice->remark);
    else if (lists_whole_offences(columns) && !columns->chosen[YARDS])
        fault_set(&choice->remark,
                  "warning: a team's passing yards are usually net of sacks, and there are "
                  "no sack yards to add back, so these ratings may be a little low");

    bool has_own_figures = columns->rating != NO_COLUMN || columns->average != NO_COLUMN;
    choice->is_provisional = has_own_figures && rating.rows == 0 && average.rows == 0;
    return average;
}

static struct columns columns_open(const struct table_sample *sample, const char *const *chosen)
{
    const struct row *header = &sample->header;
    struct columns columns = {.header = header,
                              .chosen = chosen,
                              .list = allocate(header->count, sizeof *columns.list),
                              .count = (int)header->count,
                              .first_taken = NO_COLUMN,
                              .last_taken = NO_COLUMN,
                              .likeliest = {.sack_yards = NO_COLUMN,
                                            .first_name = NO_COLUMN,
                                            .id = NO_COLUMN,
                                            .width = header->count},
                              .rows = allocate(sample->count, sizeof *columns.rows),
                              .row_count = sample->count};
    for (int i = 0; i < columns.count; i++) {
        struct heading heading = heading_at(&columns, i);
        columns.list[i] =
            (struct column){heading.meaning, heading.strength, heading.section,
                            .group = heading.section == PASSING ? PASSING : NO_SECTION};
    }
    apply_groups(&columns, &sample->groups);
    columns.rating = best(&columns, OWN_RATING);
    columns.average = best(&columns, YARDS_PER_ATTEMPT);
    for (size_t i = 0; i < sample->count; i++)
        row_copy(&columns.rows[i], &sample->rows[i]);
    return columns;
}

bool choose_columns(const struct table_sample *sample, const struct request *request,
                    struct column_choice *choice, struct fault *fault)
{
    struct columns columns = columns_open(sample, request->chosen);
    bool is_chosen = find_figures(&columns, fault) && find_labels(&columns, fault);
    if (is_chosen) {
        find_sack_yards(&columns);
        struct fit fit = check_columns(&columns, request->formula, choice);
        choice->layout = fit.layout;
        is_chosen = !columns.doubt.kind || (is_good(&fit) && !fit.is_tied);
        *fault = columns.doubt;
    }
    for (size_t i = 0; i < columns.row_count; i++)
        row_free(&columns.rows[i]);
    free(columns.rows);
    free(columns.list);
    return is_chosen;
}
