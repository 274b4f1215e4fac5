/*
 * Finds the rows that sum others up, so that totals count each pass once. Some say what they are:
 * "Career", "Opp Total". In any other wording, a summary shows itself by its figures, which are the
 * sum of a run of rows next to it. Running sums make that test take one step for each row.
 */
#include "commands/nfl_rating/totals.h"

#include <stdlib.h>
#include <string.h>

void sum_add(struct sum *sum, const struct passer *passer)
{
    uint64_t scale = (uint64_t)power_of_ten(MOST_PLACES - passer->places);
    for (int figure = 0; figure < FIGURES; figure++)
        sum->figures[figure] += (uint64_t)passer->figures[figure] * scale;
    sum->rows++;
}

static struct sum sum_between(const struct sum *start, const struct sum *end)
{
    struct sum run = {.rows = end->rows - start->rows};
    for (int figure = 0; figure < FIGURES; figure++)
        run.figures[figure] = end->figures[figure] - start->figures[figure];
    return run;
}

bool is_telling(const struct passer *passer)
{
    return passer->figures[ATTEMPTS] >= TELLING_ATTEMPTS * passer_scale(passer);
}

/* A team's own yards may be somewhat fewer than its passers', as they are net of sacks. */
static bool adds_up_to(const struct sum *run, const struct passer *passer, bool may_be_net)
{
    struct sum own = {0};
    sum_add(&own, passer);
    for (int figure = 0; figure < FIGURES; figure++)
        if (figure != YARDS && own.figures[figure] != run->figures[figure])
            return false;
    uint64_t lost = run->figures[YARDS] - own.figures[YARDS];
    return lost == 0 || (may_be_net && run->rows > 1 && lost <= run->figures[YARDS] / 3);
}

/* The runs that a summary may cover. Each goes from where it starts to the latest row. */
enum run { WHOLE_TABLE, SINCE_SUMMARY, SAME_TEAM, SAME_YEAR, SAME_NAME, RUNS };

/* One table, as far as it has been read. */
struct scan {
    struct passer_list *rows;
    const struct passing_table *table;
    int *doubts;
    struct sum counted, starts[RUNS];
    struct passer last; /* the latest row that was counted */
    bool after_summary;
    bool has_games;    /* a counted row has had a week and an opponent */
    struct sum stated; /* of the rows that say that they are totals, or head their rows */
    int64_t stated_line, rows_above_stated;

    /* Each passer's sum, in a table with several rows for each */
    struct groups names;
    struct sum *by_name;
    size_t by_name_capacity;
    bool after_total_heading, after_passers_total;

    /* The first row of the table or after a summary, which may be the sum of those below it */
    struct passer first;
    size_t first_place;
    struct sum after_first;
    bool first_may_sum_up;
};

/* As `passer_list_read`, but false at the end of the table too. */
static bool read_in_table(const struct scan *scan, size_t *place, struct passer *passer)
{
    return passer_list_read(scan->rows, place, passer) &&
           table_of(scan->rows, passer) == scan->table;
}

static void say_doubt(const struct scan *scan, const struct passer *passer, const char *doubt)
{
    enum { MOST_SHOWN = 5 };
    const char *file = scan->table->file;
    const char *name = label_of(passer, NAME);
    if (++*scan->doubts <= MOST_SHOWN)
        remark("%s%sline %s: warning: %s %s", file, *file ? ", " : "", grouped(passer->line).text,
               *name ? quoted(name).text : "this row", doubt);
    else if (*scan->doubts == MOST_SHOWN + 1)
        remark("warning: more rows may be summaries, and are not listed");
}

static bool has_same(const struct passer *one, const struct passer *other, enum meaning label)
{
    return strcmp(label_of(one, label), label_of(other, label)) == 0;
}

static bool has_week(const struct passer *passer)
{
    return strpbrk(label_of(passer, WEEK), "0123456789") != NULL;
}

/* Whether a row has no name, year or week, where another has. */
static bool lacks_label(const struct passer *passer, const struct passer *other)
{
    return (*label_of(other, NAME) && !*label_of(passer, NAME)) ||
           (passer_year(other) != 0 && passer_year(passer) == 0) ||
           (has_week(other) && !has_week(passer));
}

/* A row in its own right has an id or a date of its own, or the other's name. */
static bool stands_alone(const struct passer *passer, const struct passer *other)
{
    return !lacks_label(passer, other) &&
           (is_ascii_letter(*passer->id) || strchr(label_of(passer, NAME), '\\') ||
            passer_year(passer) != passer_year(other) ||
            (has_week(passer) && !has_same(passer, other, WEEK)) ||
            (*label_of(passer, NAME) && has_same(passer, other, NAME)));
}

/* "Otters" or "Gesamt", among people with two names. */
static bool has_odd_name(const struct passer *passer, const struct passer *other)
{
    return strchr(label_of(other, NAME), ' ') && !strchr(label_of(passer, NAME), ' ');
}

/* Among ordinary names, it takes many attempts to show that four figures add up by design. */
static bool may_be_team(const struct passer *passer, const struct passer *other)
{
    enum { ATTEMPTS_OF_A_TEAM = 30 };
    return is_telling(passer) && !stands_alone(passer, other) &&
           (lacks_label(passer, other) || has_odd_name(passer, other) ||
            passer->figures[ATTEMPTS] >= ATTEMPTS_OF_A_TEAM * passer_scale(passer));
}

/* The most rows just above it that add up to a row, or 0. */
static int64_t rows_adding_up(const struct scan *scan, const struct passer *passer)
{
    uint64_t attempts =
        (uint64_t)passer->figures[ATTEMPTS] * (uint64_t)power_of_ten(MOST_PLACES - passer->places);
    for (const struct sum *start = scan->starts; start < scan->starts + RUNS; start++) {
        if (scan->counted.figures[ATTEMPTS] - start->figures[ATTEMPTS] != attempts)
            continue;
        struct sum run = sum_between(start, &scan->counted);
        if (adds_up_to(&run, passer, may_be_team(passer, &scan->last)))
            return run.rows;
    }
    return 0;
}

/* Whether a row that does not add up has the attempts of those above it, or more and no label. */
static bool is_large_as_a_total(const struct scan *scan, const struct passer *passer)
{
    struct sum run = sum_between(&scan->starts[SINCE_SUMMARY], &scan->counted);
    struct sum own = {0};
    sum_add(&own, passer);
    if (run.rows < 2 || own.figures[ATTEMPTS] < run.figures[ATTEMPTS] || !is_telling(passer))
        return false;
    return lacks_label(passer, &scan->last) ||
           (own.figures[ATTEMPTS] == run.figures[ATTEMPTS] &&
            own.figures[COMPLETIONS] == run.figures[COMPLETIONS]);
}

static bool has_periods(const struct passing_table *table)
{
    return table->columns[WEEK] != NO_COLUMN || table->columns[OPPONENT] != NO_COLUMN;
}

/* NULL for a table that has one row a passer, as it would cost much and find nothing. */
static struct sum *sum_for_name(struct scan *scan, const struct passer *passer)
{
    const struct passing_table *table = scan->table;
    if (!*label_of(passer, NAME) ||
        !(has_periods(table) || table->columns[SEASON] != NO_COLUMN || table->has_total_heading))
        return NULL;
    size_t count = scan->names.count;
    const struct group *group = group_for(&scan->names, passer, true);
    scan->by_name =
        reserve(scan->by_name, &scan->by_name_capacity, count + 2, sizeof *scan->by_name);
    scan->by_name[count] = scan->by_name[count + 1] = (struct sum){0};
    return &scan->by_name[group - scan->names.list];
}

enum verdict { UNDECIDED, COUNTED, LEFT_OUT };

/* A sheet may end with a row for each passer, which has no date of its own. */
static enum verdict judge_by_its_passer(struct scan *scan, const struct passer *passer)
{
    bool is_dated = has_week(passer) || (!has_periods(scan->table) && passer_year(passer) != 0);
    const struct sum *own =
        is_dated && !scan->after_total_heading ? NULL : sum_for_name(scan, passer);
    if (!own || own->rows == 0)
        return UNDECIDED;
    bool adds_up = adds_up_to(own, passer, false);
    bool is_marked = scan->after_total_heading || (adds_up && lacks_label(passer, &scan->last));

    /* How many things suggest that the sum is no accident. A mark leaves less for them to prove. */
    int signs = is_telling(passer) + (own->rows > 1) + 2 * scan->after_passers_total;
    bool is_total = adds_up && signs >= (is_marked ? 1 : 2);
    if (is_marked && !is_total)
        say_doubt(scan, passer, "is counted, though it may be a total of that passer's rows above");
    else if (!is_marked && is_total)
        say_doubt(
            scan, passer,
            "is the sum of that passer's rows above, so it is taken for their total and left out");
    if (is_total)
        return LEFT_OUT;
    return is_marked ? COUNTED : UNDECIDED;
}

/* Whether its table ends within so many rows from a place, with no further total. */
static bool ends_within(const struct scan *scan, size_t place, int rows)
{
    struct passer passer;
    for (int i = 0; read_in_table(scan, &place, &passer); i++)
        if (i == rows || passer.wording == SAYS_TOTAL)
            return false;
    return true;
}

/* Whether a row leaves a name, year or week blank, where another has one. */
static bool has_blank_label(const struct passer *passer, const struct passer *other)
{
    for (enum meaning label = NAME; label <= WEEK; label++)
        if (*label_of(other, label) && !*label_of(passer, label))
            return true;
    return false;
}

/* What follows a total may be more of them, the opponents' figures, or the playoffs. */
static bool is_another_summary(const struct scan *scan, const struct passer *passer, size_t next)
{
    enum { MOST_FURTHER_SUMMARIES = 2 };
    if (*label_of(passer, OPPONENT))
        return false;
    if (has_blank_label(passer, &scan->last) || passer->places > scan->last.places)
        return true;
    if (!lacks_label(passer, &scan->last) && !ends_within(scan, next, MOST_FURTHER_SUMMARIES))
        return false;
    bool is_odd = has_odd_name(passer, &scan->last);
    say_doubt(scan, passer,
              is_odd ? "follows a total, so it is taken for a summary and left out"
                     : "follows a total, and is counted though it may be a summary too");
    return is_odd;
}

/* Beside a name, "3 Yrs" is no experience if it stands where the rows above have their years. */
static bool says_summary(const struct scan *scan, const struct passer *passer)
{
    if (passer->wording != SAYS_NOTHING)
        return passer->wording == SAYS_OTHERS || scan->table->has_plain_rows;
    return lacks_label(passer, &scan->last) &&
           (read_wording(label_of(passer, SEASON)) != SAYS_NOTHING ||
            read_wording(label_of(passer, WEEK)) != SAYS_NOTHING);
}

/* For a row that is to be counted, and that `rows` rows above it add up to. */
static void doubt_if_like_a_total(const struct scan *scan, const struct passer *passer,
                                  int64_t rows, size_t next)
{
    bool is_doubtful = false;
    if (stands_alone(passer, &scan->last))
        is_doubtful = rows > 1 && is_telling(passer);
    else if (rows == 0)
        is_doubtful = is_large_as_a_total(scan, passer);
    else if (rows == scan->counted.rows)
        is_doubtful = rows > 1 || has_odd_name(passer, &scan->last) ||
                      (is_telling(passer) && ends_within(scan, next, 0));
    if (is_doubtful)
        say_doubt(scan, passer, "is counted, though it may be a total of the rows above it");
}

/* "Season best", below games that each have an opponent. */
static void doubt_if_no_game(const struct scan *scan, const struct passer *passer)
{
    if (scan->has_games && *label_of(passer, WEEK) && !has_week(passer) &&
        !*label_of(passer, OPPONENT))
        say_doubt(scan, passer,
                  "has no week or opponent, and is counted though it may be a summary");
}

/* For a row that does not stand alone, and that `rows` rows above it add up to. */
static bool sums_up_rows_above(const struct scan *scan, const struct passer *passer, int64_t rows)
{
    bool covers_all = rows == scan->counted.rows - scan->starts[SINCE_SUMMARY].rows;
    if (lacks_label(passer, &scan->last))
        return rows > 1 || (covers_all && is_telling(passer));
    if (rows == 1 || !is_telling(passer))
        return false;
    say_doubt(scan, passer,
              "is the sum of the rows above it, so it is taken for their total and left out");
    return true;
}

static bool is_summary(struct scan *scan, const struct passer *passer, size_t next)
{
    if (says_summary(scan, passer))
        return true;
    if (passer->figures[ATTEMPTS] == 0 || !passer->has_figures || scan->counted.rows == 0)
        return false;
    enum verdict verdict = judge_by_its_passer(scan, passer);
    scan->after_passers_total = verdict == LEFT_OUT;
    if (verdict != UNDECIDED)
        return verdict == LEFT_OUT;
    int64_t rows = rows_adding_up(scan, passer);
    if (rows == 0 && !scan->after_summary && !is_large_as_a_total(scan, passer)) {
        doubt_if_no_game(scan, passer);
        return false;
    }
    if (!stands_alone(passer, &scan->last)) {
        if (rows > 0 && sums_up_rows_above(scan, passer, rows))
            return true;
        if (scan->after_summary)
            return is_another_summary(scan, passer, next);
    }
    doubt_if_like_a_total(scan, passer, rows, next);
    return false;
}

static void start_new_runs(struct scan *scan)
{
    for (int run = SINCE_SUMMARY; run < RUNS; run++)
        scan->starts[run] = scan->counted;
    scan->first_may_sum_up = false;
}

static void note_total(struct scan *scan, const struct passer *total, int64_t rows_above)
{
    sum_add(&scan->stated, total);
    scan->stated_line = total->line;
    scan->rows_above_stated = rows_above;
}

/* Some tables put each total above its rows. */
static void look_back_at_first(struct scan *scan)
{
    struct sum run = sum_between(&scan->after_first, &scan->counted);
    if (run.rows == 1 && stands_alone(&scan->first, &scan->last))
        scan->first_may_sum_up = false;
    int64_t fewest_rows = has_odd_name(&scan->first, &scan->last) ? 1 : 2;
    if (!scan->first_may_sum_up || run.rows < fewest_rows ||
        !adds_up_to(&run, &scan->first, may_be_team(&scan->first, &scan->last)))
        return;
    passer_list_leave_out(scan->rows, scan->first_place);
    if (!lacks_label(&scan->first, &scan->last))
        say_doubt(scan, &scan->first,
                  "is the sum of the rows below it, so it is taken for their total and left out");
    note_total(scan, &scan->first, scan->after_first.rows - 1);
    sum_add(&scan->starts[WHOLE_TABLE], &scan->first);
    start_new_runs(scan);
}

static void count_row(struct scan *scan, const struct passer *passer, size_t place)
{
    static const enum meaning labels[RUNS] = {
        [SAME_TEAM] = TEAM, [SAME_YEAR] = SEASON, [SAME_NAME] = NAME};
    for (int run = SAME_TEAM; run < RUNS; run++)
        if (!has_same(passer, &scan->last, labels[run]))
            scan->starts[run] = scan->counted;
    bool is_first = scan->counted.rows == scan->starts[SINCE_SUMMARY].rows;
    sum_add(&scan->counted, passer);
    struct sum *own = sum_for_name(scan, passer);
    if (own)
        sum_add(own, passer);
    scan->last = *passer;
    scan->after_summary = false;
    scan->has_games = scan->has_games || (has_week(passer) && *label_of(passer, OPPONENT));
    if (is_first) {
        scan->first = *passer;
        scan->first_place = place;
        scan->after_first = scan->counted;
        scan->first_may_sum_up = is_telling(passer);
    } else if (scan->first_may_sum_up) {
        look_back_at_first(scan);
    }
}

static void scan_row(struct scan *scan, const struct passer *passer, size_t place, size_t next)
{
    bool has_attempts = passer->has_figures && passer->figures[ATTEMPTS] > 0;
    if (!passer->has_figures && *label_of(passer, NAME))
        scan->after_total_heading = passer->wording == SAYS_TOTAL;
    if (!is_summary(scan, passer, next)) {
        if (has_attempts)
            count_row(scan, passer, place);
        return;
    }
    passer_list_leave_out(scan->rows, place);
    if (!has_attempts)
        return;
    if (passer->wording == SAYS_TOTAL)
        note_total(scan, passer, scan->counted.rows);
    scan->after_summary = scan->counted.rows > 0;
    start_new_runs(scan);
}

static void doubt_if_past_total(const struct scan *scan)
{
    struct sum others = sum_between(&scan->starts[WHOLE_TABLE], &scan->counted);
    struct passer total = passer_new(scan->stated_line);
    bool is_at_an_end =
        scan->rows_above_stated == 0 || scan->rows_above_stated == scan->counted.rows;
    if (scan->stated.rows == 1 && is_at_an_end &&
        others.figures[ATTEMPTS] > scan->stated.figures[ATTEMPTS])
        say_doubt(scan, &total,
                  "is a total, but its table's other rows come to more, so some passes may be "
                  "counted twice");
}

static bool read_counted(const struct scan *scan, size_t *place, struct passer *passer)
{
    while (read_in_table(scan, place, passer))
        if (!passer->is_left_out && passer->has_figures)
            return true;
    return false;
}

/* Where the first rows end if those after them come to the same, as wins and losses do to home and
 * away. Otherwise 0. */
static size_t end_of_first_split(const struct scan *scan, size_t start)
{
    struct sum first = {0};
    struct sum both = {0};
    struct passer passer;
    for (size_t end = start, further = start; read_counted(scan, &end, &passer);) {
        sum_add(&first, &passer);
        while (both.figures[ATTEMPTS] < 2 * first.figures[ATTEMPTS] &&
               read_counted(scan, &further, &passer))
            sum_add(&both, &passer);
        struct sum second = sum_between(&first, &both);
        if (first.figures[ATTEMPTS] > 0 &&
            memcmp(first.figures, second.figures, sizeof first.figures) == 0)
            return end;
    }
    return 0;
}

/* A table of splits lists the same passes in several ways. False if that cannot be shown. */
static bool leave_out_later_splits(const struct scan *scan, size_t start)
{
    size_t end = end_of_first_split(scan, start);
    struct passer passer;
    for (size_t place = end, next = end; end > 0 && read_in_table(scan, &next, &passer);
         place = next) {
        if (place == end)
            say_doubt(
                scan, &passer,
                "starts another split of the same passes, so it and the rows below are left out");
        passer_list_leave_out(scan->rows, place);
    }
    return end > 0;
}

/* Scans from a place to the end of its table, and gives the place after that. */
static size_t scan_table(struct scan *scan, size_t place)
{
    struct passer passer;
    bool is_settled = scan->table->has_splits && scan->table->columns[NAME] == NO_COLUMN &&
                      leave_out_later_splits(scan, place);
    for (size_t next = place; read_in_table(scan, &next, &passer); place = next)
        if (!passer.is_left_out && !is_settled)
            scan_row(scan, &passer, place, next);
    doubt_if_past_total(scan);
    groups_free(&scan->names);
    free(scan->by_name);
    return place;
}

void leave_out_summaries(struct passer_list *rows)
{
    int doubts = 0;
    struct passer first;
    for (size_t place = 0, next = 0; passer_list_read(rows, &next, &first); next = place) {
        struct scan scan = {.rows = rows,
                            .table = table_of(rows, &first),
                            .doubts = &doubts,
                            .names.by = BY(NAME),
                            .last = passer_new(NO_LINE)};
        place = scan_table(&scan, place);
    }
}
