/*
 * Finds the passes that a file lists more than once: a traded player's season, which has a row for
 * each team and one for "2TM"; a table that repeats another's rows; and tables of different kinds,
 * such as a player's games and the seasons that they belong to.
 */
#include "commands/nfl_rating/totals.h"

#include <stdlib.h>
#include <string.h>

struct season {
    struct sum teams, combined;
    size_t combined_place;
    int64_t combined_line; /* 0 if there is no such row */
};

static bool adds_up(const struct season *season)
{
    return season->combined_line != 0 && season->teams.rows > 0 &&
           memcmp(season->teams.figures, season->combined.figures, sizeof season->teams.figures) ==
               0;
}

/* Without years, one season is told from the next only by its combined row. */
static void add_row(struct season *season, const struct passer *passer, size_t place)
{
    if (!passer_is_combined(passer)) {
        sum_add(&season->teams, passer);
        return;
    }
    season->combined = (struct sum){0};
    sum_add(&season->combined, passer);
    season->combined_place = place;
    season->combined_line = passer->line;
    if (passer_year(passer) == 0 && !(season->teams.rows > 1 && adds_up(season)))
        season->teams = (struct sum){0};
}

/* Some tables leave a traded player's teams out, so "2TM" is a repeat only if they add up. */
void leave_out_combined_seasons(struct passer_list *rows)
{
    struct groups traded = {.by = BY(NAME) | BY(SEASON) | BY(SOURCE)};
    struct passer passer;
    for (size_t next = 0; passer_list_read(rows, &next, &passer);)
        if (passer_is_combined(&passer))
            group_for(&traded, &passer, true);

    struct season *seasons = allocate(traded.count, sizeof *seasons);
    for (size_t place = 0, next = 0; traded.count > 0 && passer_list_read(rows, &next, &passer);
         place = next) {
        const struct group *found = group_for(&traded, &passer, false);
        if (!found || !passer.has_figures || passer.wording != SAYS_NOTHING)
            continue;
        struct season *season = &seasons[found - traded.list];
        add_row(season, &passer, place);
        if (adds_up(season)) {
            passer_list_leave_out(rows, season->combined_place);
            *season = (struct season){0};
        }
    }

    size_t i = 0;
    while (i < traded.count && (seasons[i].combined_line == 0 || seasons[i].teams.rows == 0))
        i++;
    if (i < traded.count)
        remark("warning: the other rows of its season do not add up to line %s, so all are counted",
               grouped(seasons[i].combined_line).text);
    free(seasons);
    groups_free(&traded);
}

/* What the counted rows of a table come to. */
struct survey {
    const struct passing_table *table;
    struct sum sum;
    unsigned labels;        /* that any of them has */
    uint32_t marks[LABELS]; /* the greatest of theirs, which their order does not change */
    int64_t repeated_rows;
    enum { USED, OF_ANOTHER_KIND, REPEATED } use;
};

static bool is_counted(const struct passer *passer)
{
    return !passer->is_left_out && passer->has_figures && passer->figures[ATTEMPTS] > 0;
}

/* A hash of a name's initial and second word, so that "A. Reed" and "A.Reed" are "Ann Reed". */
static uint32_t mark_of_name(const char *name, size_t length)
{
    const char *gap = memchr(name, ' ', length);
    if (!gap)
        gap = memchr(name, '.', length);
    const char *word = gap ? gap + 1 : name;
    size_t rest = length - (size_t)(word - name);
    size_t word_length = strcspn(word, " ");
    return text_hash_more(text_hash(name, 1), word, word_length < rest ? word_length : rest);
}

/* A number that is the same for a label however a table writes it, or 0 if there is none. */
static uint32_t mark_of(const struct passer *passer, enum meaning meaning)
{
    const char *label = label_of(passer, meaning);
    if (!*label)
        return 0;
    if (meaning == NAME)
        return mark_of_name(label, passer_name_length(passer));
    return meaning == SEASON ? (uint32_t)passer_year(passer) : text_hash(label, strlen(label));
}

static void survey_tables(const struct passer_list *rows, struct survey *surveys)
{
    struct passer passer;
    for (size_t i = 0; i < rows->tables->count; i++)
        surveys[i].table = &rows->tables->list[i];
    for (size_t next = 0; passer_list_read(rows, &next, &passer);) {
        struct survey *survey = &surveys[passer.table];
        if (!is_counted(&passer))
            continue;
        sum_add(&survey->sum, &passer);
        for (enum meaning label = NAME; label < SOURCE; label++) {
            uint32_t mark = mark_of(&passer, label);
            if (mark > survey->marks[label - NAME])
                survey->marks[label - NAME] = mark;
            survey->labels |= *label_of(&passer, label) ? BY(label) : 0;
        }
    }
}

static const char *kind_of(const struct survey *survey)
{
    bool has_names = survey->labels & BY(NAME);
    const char *title = survey->table->title;
    if (starts_with(title, "Opponent") && !strchr(title, ':')) /* "Opponent: Otters" heads a game */
        return "opponents";
    if (!survey->table->has_plain_rows)
        return "totals";
    if (survey->labels & (BY(WEEK) | BY(OPPONENT)))
        return has_names ? "passers' games" : "games";
    if (survey->labels & BY(SEASON))
        return has_names ? "passers' seasons" : "seasons";
    if (survey->labels & (BY(NAME) | BY(TEAM)))
        return has_names ? "passers" : "teams";
    return "unlabelled rows";
}

/* On a page, nothing shows that two tables with no labels hold different passes. */
static bool is_same_kind(const struct survey *one, const struct survey *other)
{
    return one == other || (strcmp(kind_of(one), kind_of(other)) == 0 &&
                            (one->labels != 0 || !one->table->is_on_page));
}

static bool is_in_use(const struct survey *survey)
{
    return survey->sum.rows > 0 && survey->use == USED && survey->table->number > 0;
}

static bool is_main(const struct survey *survey)
{
    return !is_one_of(kind_of(survey), "opponents|totals");
}

static int count_bits(unsigned bits)
{
    int count = 0;
    for (; bits != 0; bits >>= 1)
        count += (int)(bits & 1);
    return count;
}

/* The best is not of totals or opponents, has the labels to total by, and has the most passes. */
static bool is_better(const struct survey *one, const struct survey *other, unsigned by)
{
    int more_labels = count_bits(one->labels & by) - count_bits(other->labels & by);
    if (is_main(one) != is_main(other))
        return is_main(one);
    if (more_labels != 0)
        return more_labels > 0;
    if (one->sum.figures[ATTEMPTS] != other->sum.figures[ATTEMPTS])
        return one->sum.figures[ATTEMPTS] > other->sum.figures[ATTEMPTS];
    return (one->labels & BY(NAME)) > (other->labels & BY(NAME));
}

/* A file's tables. */
struct file {
    struct survey *first, *end;
};

static struct file file_at(struct survey *first, const struct survey *last)
{
    struct file file = {first, first};
    while (file.end < last && file.end->table->file_number == first->table->file_number)
        file.end++;
    return file;
}

/* Plain text may be files that were joined together, so it keeps every kind but totals. */
static void choose_kind(struct file file, unsigned by)
{
    const struct survey *best = NULL;
    for (const struct survey *survey = file.first; survey < file.end; survey++)
        if (is_in_use(survey) && (!best || is_better(survey, best, by)))
            best = survey;
    for (struct survey *survey = file.first; best && survey < file.end; survey++)
        if (is_in_use(survey) && !is_same_kind(survey, best) &&
            (survey->table->is_on_page || !survey->table->has_plain_rows))
            survey->use = OF_ANOTHER_KIND;
}

static bool has_telling_sum(const struct survey *survey)
{
    return survey->sum.figures[ATTEMPTS] >=
           (uint64_t)(TELLING_ATTEMPTS * power_of_ten(MOST_PLACES));
}

/* Sites write teams in several ways, so those matter only to a row that is alone in its table. */
static bool labels_differ(const struct survey *one, const struct survey *other)
{
    bool have_names = one->labels & other->labels & BY(NAME);
    enum meaning last = one->sum.rows == 1 ? OPPONENT : WEEK;
    for (enum meaning label = NAME; label <= last; label++) {
        uint32_t mine = one->marks[label - NAME];
        uint32_t theirs = other->marks[label - NAME];
        if (mine != 0 && theirs != 0 && mine != theirs && !(label == TEAM && have_names))
            return true;
    }
    return false;
}

/* Tables that come to the same are the same passes, however split, unless their labels differ. */
static void find_repeated_tables(struct file file)
{
    enum { FARTHEST = 64 };
    for (struct survey *survey = file.first; survey < file.end; survey++) {
        const struct survey *earlier =
            survey - file.first > FARTHEST ? survey - FARTHEST : file.first;
        for (; has_telling_sum(survey) && is_in_use(survey) && earlier < survey; earlier++) {
            if (is_in_use(earlier) && !labels_differ(survey, earlier) &&
                memcmp(survey->sum.figures, earlier->sum.figures, sizeof survey->sum.figures) == 0)
                survey->use = REPEATED;
        }
    }
}

/* A page may have a table for each week, and one for all of them. */
static void find_summary_table(struct file file)
{
    struct sum all = {0};
    for (const struct survey *survey = file.first; survey < file.end; survey++) {
        all.rows += is_in_use(survey);
        for (int figure = 0; is_in_use(survey) && figure < FIGURES; figure++)
            all.figures[figure] += survey->sum.figures[figure];
    }
    for (struct survey *survey = file.first; all.rows > 2 && survey < file.end; survey++) {
        bool is_half = is_in_use(survey) && has_telling_sum(survey);
        for (int figure = 0; figure < FIGURES; figure++)
            is_half = is_half && 2 * survey->sum.figures[figure] == all.figures[figure];
        if (is_half) {
            survey->use = REPEATED;
            return;
        }
    }
}

/* A row that may be in another table too. */
struct fingerprint {
    uint64_t hash;
    size_t place;
    int64_t table;
    bool is_stat_line, is_telling, is_repeat;
};

static int compare_fingerprints(const void *left, const void *right)
{
    const struct fingerprint *a = left;
    const struct fingerprint *b = right;
    if (a->hash != b->hash)
        return a->hash > b->hash ? 1 : -1;
    if (a->is_stat_line != b->is_stat_line) /* so that the table's row is the one kept */
        return a->is_stat_line ? 1 : -1;
    return (a->place > b->place) - (a->place < b->place);
}

static struct fingerprint fingerprint_of(const struct passer *passer, int file_number, size_t place)
{
    const uint32_t marks[] = {(uint32_t)file_number, mark_of(passer, SEASON), mark_of(passer, WEEK),
                              mark_of(passer, OPPONENT),
                              mark_of(passer, *label_of(passer, NAME) ? NAME : TEAM)};
    struct sum sum = {0};
    sum_add(&sum, passer);
    uint64_t labels = text_hash((const char *)marks, sizeof marks);
    uint32_t figures = text_hash((const char *)sum.figures, sizeof sum.figures);
    return (struct fingerprint){.hash = labels << 32 | figures,
                                .place = place,
                                .table = passer->table,
                                .is_stat_line = passer->is_stat_line,
                                .is_telling = is_telling(passer)};
}

/* A row of a few passes can be like another by chance, unless most of its table is too. */
static void leave_out_repeated_rows(struct passer_list *rows, struct survey *surveys)
{
    struct fingerprint *prints = allocate(rows->count, sizeof *prints);
    size_t count = 0;
    struct passer passer;
    for (size_t place = 0, next = 0; passer_list_read(rows, &next, &passer); place = next) {
        const struct survey *survey = &surveys[passer.table];
        if (survey->use != USED)
            passer_list_leave_out(rows, place);
        else if (is_counted(&passer))
            prints[count++] = fingerprint_of(&passer, survey->table->file_number, place);
    }
    qsort(prints, count, sizeof *prints, compare_fingerprints);
    for (size_t i = 0, first = 0; i < count; i++) {
        first = prints[i].hash == prints[first].hash ? first : i;
        prints[i].is_repeat = prints[i].table != prints[first].table;
        surveys[prints[i].table].repeated_rows += prints[i].is_repeat;
    }
    for (size_t i = 0; i < count; i++) {
        struct survey *survey = &surveys[prints[i].table];
        if (prints[i].is_repeat &&
            (prints[i].is_telling || 2 * survey->repeated_rows > survey->sum.rows))
            passer_list_leave_out(rows, prints[i].place);
        if (survey->repeated_rows == survey->sum.rows)
            survey->use = REPEATED;
    }
    free(prints);
}

static bool is_listed(const struct survey *survey, bool used)
{
    return survey->sum.rows > 0 && survey->table->number > 0 && (survey->use == USED) == used;
}

static struct phrase describe(const struct survey *survey)
{
    const char *title = survey->table->title;
    return phrase_printf("table %s (%s%s%s)", grouped(survey->table->number).text,
                         *title ? quoted(title).text : "", *title ? ", " : "",
                         survey->use == REPEATED ? "a repeat" : kind_of(survey));
}

/* Adds "table 1 (games) and table 2 (seasons)", and gives how many there are. */
static size_t list_tables(struct file file, bool used, struct text *list)
{
    enum { MOST_LISTED = 8 };
    size_t count = 0;
    size_t index = 0;
    for (const struct survey *survey = file.first; survey < file.end; survey++)
        count += is_listed(survey, used);
    for (const struct survey *survey = file.first; survey < file.end && index < MOST_LISTED;
         survey++)
        if (is_listed(survey, used))
            text_list_item(list, index++, count, " and ", describe(survey).text);
    if (count > MOST_LISTED)
        text_printf(list, " and %s more", grouped((int64_t)(count - MOST_LISTED)).text);
    return count;
}

static bool mixes_kinds(struct file file)
{
    const struct survey *first = NULL;
    for (const struct survey *survey = file.first; survey < file.end; survey++) {
        first = !first && is_in_use(survey) ? survey : first;
        if (is_in_use(survey) && !is_same_kind(survey, first))
            return true;
    }
    return false;
}

static void say_tables_used(struct file file)
{
    const struct passing_table *table = file.first->table;
    struct text used = {0};
    struct text unused = {0};
    bool adds_several = list_tables(file, true, &used) > 1;
    bool omits_some = list_tables(file, false, &unused) > 0;
    bool mixes = mixes_kinds(file);
    if (omits_some || mixes || (adds_several && table->is_on_page))
        remark("%s%s%scounting %s%s%s%s; --table N chooses one", table->file,
               *table->file ? ": " : "", mixes ? "warning: " : "", text_string(&used),
               omits_some ? ", and not " : "", text_string(&unused),
               mixes ? ", which may hold the same passes" : "");
    text_free(&used);
    text_free(&unused);
}

void leave_out_other_tables(struct passer_list *rows, unsigned by)
{
    const struct table_list *tables = rows->tables;
    bool any_has_several = false;
    for (size_t i = 1; i < tables->count; i++)
        any_has_several =
            any_has_several || tables->list[i].file_number == tables->list[i - 1].file_number;
    if (!any_has_several)
        return;
    struct survey *surveys = allocate(tables->count, sizeof *surveys);
    struct survey *end = surveys + tables->count;
    survey_tables(rows, surveys);
    for (struct file file = {surveys, surveys}; file.end < end;) {
        file = file_at(file.end, end);
        choose_kind(file, by);
        find_repeated_tables(file);
        find_summary_table(file);
    }
    leave_out_repeated_rows(rows, surveys);
    for (struct file file = {surveys, surveys}; file.end < end;) {
        file = file_at(file.end, end);
        say_tables_used(file);
    }
    free(surveys);
}
