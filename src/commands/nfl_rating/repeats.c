/*
 * Finds the passes that a file lists more than once, other than in summary rows.
 *
 * A traded player's season has a row for each team, and one for "2TM" that is their sum.
 *
 * A page may have several tables of the same passes: a player's games, seasons and career.
 * Each table is first reduced to a digest of its sum and its labels, which show its kind. Then four
 * tests leave out, in turn, the tables that are not of the best kind, a table whose sum is an
 * earlier one's, a table whose sum is that of all the others, and any row that another table has.
 */
#include "commands/nfl_rating/totals.h"

#include <stdlib.h>
#include <string.h>

/* A traded player's season, as far as it has been read. */
struct season {
    struct sum teams, combined;
    size_t combined_place;
    int64_t combined_line; /* 0 if there is no such row yet */
};

static bool adds_up(const struct season *season)
{
    return season->teams.rows > 0 && season->combined_line != 0 &&
           have_same_figures(&season->teams, &season->combined);
}

static void add_to_season(struct season *season, const struct passer *row)
{
    if (!passer_is_combined(row)) {
        sum_add(&season->teams, row);
        return;
    }
    season->combined = sum_of(row);
    season->combined_place = row->place;
    season->combined_line = row->line;

    /* Without years, the rows above are another season's, unless several of them add up to this. */
    if (passer_year(row) == 0 && !(season->teams.rows > 1 && adds_up(season)))
        season->teams = (struct sum){0};
}

/* Some tables leave a traded player's teams out, so "2TM" is a repeat only if they add up. */
void leave_out_combined_seasons(struct passer_list *rows)
{
    struct groups traded = {.by = BIT(NAME) | BIT(SEASON) | BIT(SOURCE),
                            .value_size = sizeof(struct season)};
    for (struct passer row = {0}; passer_list_next(rows, &row);)
        if (passer_is_combined(&row))
            groups_find(&traded, &row, MAKE_GROUP);

    for (struct passer row = {0}; traded.count > 0 && passer_list_next(rows, &row);) {
        struct season *season = groups_find(&traded, &row, RETURN_NULL);
        if (!season || !row.has_figures || row.role != ORDINARY_ROW)
            continue;
        add_to_season(season, &row);
        if (adds_up(season)) {
            passer_list_leave_out(rows, season->combined_place);
            *season = (struct season){0};
        }
    }

    for (size_t i = 0; i < traded.count; i++) {
        const struct season *season = groups_value(&traded, i);
        if (season->teams.rows > 0 && season->combined_line != 0) {
            remark("warning: the other rows of its season do not add up to line %s, so all are "
                   "counted",
                   grouped(season->combined_line).text);
            break;
        }
    }
    groups_free(&traded);
}

/* What the counted rows of a table come to. */
struct digest {
    const struct passing_table *table;
    struct sum sum;
    unsigned labels;           /* the set that any row has */
    uint32_t hashes[MEANINGS]; /* the greatest of each label's, which no order of rows changes */
    int64_t repeated_rows;
    enum { USED, OF_ANOTHER_KIND, REPEATED } use;
};

/* The tables of one file. */
struct file {
    struct passer_list *rows;
    struct digest *all, *first, *end; /* of every file, and of this one */
};

/* As `passer_list_next`, but returns the digest of the row's table, or NULL past the file's end. */
static struct digest *next_in_file(const struct file *file, struct passer *row)
{
    if (!passer_list_next(file->rows, row) || &file->all[row->table] >= file->end)
        return NULL;
    return &file->all[row->table];
}

static bool is_counted(const struct passer *row)
{
    return !row->is_left_out && passer_has_passes(row);
}

/* Takes a name's initial and second word, so that "A. Reed" and "A.Reed" are "Ann Reed". */
static uint32_t name_hash(const char *name, size_t length)
{
    const char *gap = memchr(name, ' ', length);
    if (!gap)
        gap = memchr(name, '.', length);
    const char *word = gap ? gap + 1 : name;
    size_t rest = length - (size_t)(word - name);
    size_t word_length = strcspn(word, " ");
    return text_hash_more(text_hash(name, 1), word, word_length < rest ? word_length : rest);
}

/* Returns a number that is the same for a label however a table writes it, or 0 for no label. */
static uint32_t label_hash(const struct passer *row, int label)
{
    const char *text = row->labels[label];
    if (!*text)
        return 0;
    if (label == NAME)
        return name_hash(text, passer_name_length(row));
    return label == SEASON ? (uint32_t)passer_year(row) : text_hash(text, strlen(text));
}

static void add_to_digest(struct digest *digest, const struct passer *row)
{
    sum_add(&digest->sum, row);
    digest->labels |= passer_labels(row) & ~BIT(SOURCE);
    for (int label = NAME; label < SOURCE; label++) {
        uint32_t hash = label_hash(row, label);
        if (hash > digest->hashes[label])
            digest->hashes[label] = hash;
    }
}

static const char *kind_of(const struct digest *digest)
{
    bool has_names = digest->labels & BIT(NAME);
    const char *title = digest->table->title;
    if (starts_with(title, "Opponent") && !strchr(title, ':')) /* "Opponent: Otters" heads a game */
        return "opponents";
    if (!digest->table->has_ordinary_rows)
        return "totals";
    if (digest->labels & (BIT(WEEK) | BIT(OPPONENT)))
        return has_names ? "passers' games" : "games";
    if (digest->labels & BIT(SEASON))
        return has_names ? "passers' seasons" : "seasons";
    if (digest->labels & (BIT(NAME) | BIT(TEAM)))
        return has_names ? "passers" : "teams";
    return "unlabelled rows";
}

/* On a page, nothing shows that two tables with no labels hold different passes. */
static bool is_same_kind(const struct digest *one, const struct digest *other)
{
    if (one->labels == 0 && one->table->is_on_page)
        return one == other;
    return strcmp(kind_of(one), kind_of(other)) == 0;
}

/* Stat lines are not a table that could be chosen or left out. */
static bool is_real_table(const struct digest *digest)
{
    return digest->sum.rows > 0 && digest->table->number > 0;
}

static bool is_in_use(const struct digest *digest)
{
    return is_real_table(digest) && digest->use == USED;
}

static bool is_last_resort(const struct digest *digest)
{
    return is_one_of(kind_of(digest), "opponents|totals");
}

static int count_bits(unsigned bits)
{
    int count = 0;
    for (; bits != 0; bits >>= 1)
        count += (int)(bits & 1);
    return count;
}

/* The best has the labels to total by, then the most passes, and then names. */
static bool is_better(const struct digest *one, const struct digest *other, unsigned by)
{
    if (is_last_resort(one) != is_last_resort(other))
        return is_last_resort(other);
    int more_labels = count_bits(one->labels & by) - count_bits(other->labels & by);
    if (more_labels != 0)
        return more_labels > 0;
    if (one->sum.figures[ATTEMPTS] != other->sum.figures[ATTEMPTS])
        return one->sum.figures[ATTEMPTS] > other->sum.figures[ATTEMPTS];
    return (one->labels & BIT(NAME)) && !(other->labels & BIT(NAME));
}

/* Plain text may be files that were joined together, so it keeps every kind but totals. */
static void find_other_kinds(const struct file *file, unsigned by)
{
    const struct digest *best = NULL;
    for (const struct digest *digest = file->first; digest < file->end; digest++)
        if (is_in_use(digest) && (!best || is_better(digest, best, by)))
            best = digest;
    for (struct digest *digest = file->first; best && digest < file->end; digest++) {
        bool may_go = digest->table->is_on_page || !digest->table->has_ordinary_rows;
        if (may_go && is_in_use(digest) && !is_same_kind(digest, best))
            digest->use = OF_ANOTHER_KIND;
    }
}

static bool has_significant_sum(const struct digest *digest)
{
    return digest->sum.figures[ATTEMPTS] >=
           (uint64_t)(SIGNIFICANT_ATTEMPTS * power_of_ten(MOST_PLACES));
}

static bool differ_in(const struct digest *one, const struct digest *other, enum meaning label)
{
    return one->hashes[label] != 0 && other->hashes[label] != 0 &&
           one->hashes[label] != other->hashes[label];
}

/* Sites write teams in several ways, so those matter only to a row that is alone in its table. */
static bool labels_differ(const struct digest *one, const struct digest *other)
{
    if (differ_in(one, other, NAME) || differ_in(one, other, SEASON) || differ_in(one, other, WEEK))
        return true;
    if (one->sum.rows > 1)
        return false;
    bool have_names = one->labels & other->labels & BIT(NAME);
    return differ_in(one, other, OPPONENT) || (!have_names && differ_in(one, other, TEAM));
}

/* Tables that come to the same are the same passes, however split, unless their labels differ. */
static void find_equal_tables(const struct file *file)
{
    enum { FARTHEST = 64 }; /* so that thousands of tables do not take quadratic time */
    for (struct digest *digest = file->first; digest < file->end; digest++) {
        if (!is_in_use(digest) || !has_significant_sum(digest))
            continue;
        const struct digest *earlier =
            digest - file->first > FARTHEST ? digest - FARTHEST : file->first;
        for (; earlier < digest; earlier++)
            if (is_in_use(earlier) && have_same_figures(&digest->sum, &earlier->sum) &&
                !labels_differ(digest, earlier))
                digest->use = REPEATED;
    }
}

/* A page may have a table for each week, and one for all of them, which is half of the whole. */
static void find_summary_table(const struct file *file)
{
    uint64_t whole[FIGURES] = {0};
    int64_t tables = 0;
    for (const struct digest *digest = file->first; digest < file->end; digest++) {
        if (!is_in_use(digest))
            continue;
        tables++;
        for (int figure = 0; figure < FIGURES; figure++)
            whole[figure] += digest->sum.figures[figure];
    }
    for (struct digest *digest = file->first; tables > 2 && digest < file->end; digest++) {
        bool is_half = is_in_use(digest) && has_significant_sum(digest);
        for (int figure = 0; figure < FIGURES; figure++)
            is_half = is_half && 2 * digest->sum.figures[figure] == whole[figure];
        if (is_half) {
            digest->use = REPEATED;
            return;
        }
    }
}

/* A row that may be in another table too. */
struct fingerprint {
    uint64_t hash; /* of its labels and figures */
    size_t place;
    struct digest *digest;
    bool is_stat_line, is_significant, is_repeat;
};

static struct fingerprint fingerprint_of(const struct passer *row, struct digest *digest)
{
    const uint32_t hashes[] = {label_hash(row, *row->labels[NAME] ? NAME : TEAM),
                               label_hash(row, SEASON), label_hash(row, WEEK),
                               label_hash(row, OPPONENT)};
    struct sum sum = sum_of(row);
    uint64_t labels = text_hash((const char *)hashes, sizeof hashes);
    uint32_t figures = text_hash((const char *)sum.figures, sizeof sum.figures);
    return (struct fingerprint){.hash = labels << 32 | figures,
                                .place = row->place,
                                .digest = digest,
                                .is_stat_line = row->is_stat_line,
                                .is_significant = passer_has_attempts(row, SIGNIFICANT_ATTEMPTS)};
}

/* Of rows that are alike, the one to keep comes first: a table's before a stat line. */
static int compare_fingerprints(const void *left, const void *right)
{
    const struct fingerprint *a = left;
    const struct fingerprint *b = right;
    if (a->hash != b->hash)
        return a->hash > b->hash ? 1 : -1;
    if (a->is_stat_line != b->is_stat_line)
        return a->is_stat_line - b->is_stat_line;
    return (a->place > b->place) - (a->place < b->place);
}

/* A row of a few passes can be like another by chance, unless most of its table is too. */
static void leave_out_repeated_rows(const struct file *file, struct fingerprint *prints,
                                    size_t count)
{
    qsort(prints, count, sizeof *prints, compare_fingerprints);
    const struct fingerprint *kept = prints;
    for (struct fingerprint *print = prints; print < prints + count; print++) {
        if (print->hash != kept->hash)
            kept = print;
        print->is_repeat = print->digest != kept->digest;
        print->digest->repeated_rows += print->is_repeat;
    }
    for (const struct fingerprint *print = prints; print < prints + count; print++) {
        struct digest *digest = print->digest;
        bool is_mostly_repeats = 2 * digest->repeated_rows > digest->sum.rows;
        if (print->is_repeat && (print->is_significant || is_mostly_repeats))
            passer_list_leave_out(file->rows, print->place);
        if (digest->repeated_rows == digest->sum.rows)
            digest->use = REPEATED;
    }
}

/* Adds "table 1 ('Game Log', games) and table 2 (seasons)", and returns how many there are. */
static size_t list_tables(const struct file *file, bool used, struct text *list)
{
    enum { MOST_LISTED = 8 };
    size_t count = 0;
    for (const struct digest *digest = file->first; digest < file->end; digest++)
        count += is_real_table(digest) && is_in_use(digest) == used;
    size_t listed = 0;
    for (const struct digest *digest = file->first; digest < file->end; digest++) {
        if (!is_real_table(digest) || is_in_use(digest) != used || listed == MOST_LISTED)
            continue;
        const char *title = digest->table->title;
        struct phrase item = phrase_printf("table %s (%s%s%s)", grouped(digest->table->number).text,
                                           *title ? quoted(title).text : "", *title ? ", " : "",
                                           digest->use == REPEATED ? "a repeat" : kind_of(digest));
        text_list_item(list, listed++, count, " and ", item.text);
    }
    if (count > listed)
        text_printf(list, " and %s more", grouped((int64_t)(count - listed)).text);
    return count;
}

static bool mixes_kinds(const struct file *file)
{
    const struct digest *first = NULL;
    for (const struct digest *digest = file->first; digest < file->end; digest++) {
        if (!is_in_use(digest))
            continue;
        if (!first)
            first = digest;
        if (!is_same_kind(digest, first))
            return true;
    }
    return false;
}

static void say_tables_used(const struct file *file)
{
    const struct passing_table *table = file->first->table;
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

static void leave_out_in_file(const struct file *file, unsigned by)
{
    size_t start = file->first->table->first_row;
    size_t counted_rows = 0;
    struct digest *digest = NULL;
    for (struct passer row = {.next = start}; (digest = next_in_file(file, &row)) != NULL;) {
        if (is_counted(&row)) {
            add_to_digest(digest, &row);
            counted_rows++;
        }
    }
    find_other_kinds(file, by);
    find_equal_tables(file);
    find_summary_table(file);

    struct fingerprint *prints = allocate(counted_rows, sizeof *prints);
    size_t count = 0;
    for (struct passer row = {.next = start}; (digest = next_in_file(file, &row)) != NULL;) {
        if (digest->use != USED)
            passer_list_leave_out(file->rows, row.place);
        else if (is_counted(&row))
            prints[count++] = fingerprint_of(&row, digest);
    }
    leave_out_repeated_rows(file, prints, count);
    free(prints);
    say_tables_used(file);
}

void leave_out_repeated_tables(struct passer_list *rows, unsigned by)
{
    const struct table_list *tables = rows->tables;
    struct digest *digests = allocate(tables->count, sizeof *digests);
    for (size_t first = 0, end = 0; first < tables->count; first = end) {
        int file_number = tables->list[first].file_number;
        for (; end < tables->count && tables->list[end].file_number == file_number; end++)
            digests[end].table = &tables->list[end];
        if (end - first > 1)
            leave_out_in_file(&(struct file){rows, digests, digests + first, digests + end}, by);
    }
    free(digests);
}
