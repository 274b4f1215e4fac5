/*
 * The history has a line for each round and each sitting of a game: eight fixed fields, any named
 * ones, and a full stop, with tabs between them.
 *
 *     2026-11-02  game  highlow guess  -  over  5  12000  highlow guess --seed 4  sitting=first  .
 *
 * A line is appended whole, under a lock, so one that a kill, a full disk or a power cut has torn
 * lacks its full stop. Whoever first meets damage writes the file afresh with the damaged lines as
 * comments, so that it is reported once and nothing is lost.
 */
#include "store/history.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/unicode.h"
#include "cli/dates.h"
#include "store/datafile.h"

static const struct datafile_kind history_kind = {"history", 2};

enum { DATE, KIND, GAME, LEVEL, OUTCOME, SCORE, MILLISECONDS, AGAIN, FIXED_FIELDS };

static bool read_rating(const char *text, struct history_entry *entry)
{
    int64_t rating = 0;
    if (games_integer_parse(text, &rating) != GAMES_OK || rating <= 0 || rating > INT_MAX)
        return false;
    entry->rating = (int)rating;
    return true;
}

static bool is_pace(const char *text)
{
    char *copy = copy_string(text);
    int64_t time = 0;
    bool is_valid = true;
    for (char *rest = copy; is_valid && rest;)
        is_valid = games_integer_parse(split_off(&rest, ','), &time) == GAMES_OK && time >= 0;
    free(copy);
    return is_valid;
}

/* Skips whatever a later release has added. False for a bad number, or with no full stop. */
static bool read_named_fields(char *rest, struct history_entry *entry)
{
    bool is_whole = false;
    while (rest) {
        const char *field = split_off(&rest, '\t');
        if (strcmp(field, ".") == 0)
            is_whole = true;
        else if (strcmp(field, "sitting=first") == 0)
            entry->sitting = FIRST_SITTING;
        else if (strcmp(field, "sitting=later") == 0)
            entry->sitting = LATER_SITTING;
        else if (strcmp(field, "ranked=no") == 0)
            entry->unranked = true;
        else if (starts_with(field, "needs="))
            entry->needs = games_technique_named(field + strlen("needs="));
        else if (starts_with(field, "pace="))
            entry->pace = field + strlen("pace=");
        else if (starts_with(field, "rating=") && !read_rating(field + strlen("rating="), entry))
            return false;
    }
    return is_whole && (!entry->pace || is_pace(entry->pace));
}

static bool read_entry(char *line, struct history_entry *entry)
{
    const char *fields[FIXED_FIELDS];
    for (int i = 0; i < FIXED_FIELDS; i++)
        if ((fields[i] = split_off(&line, '\t')) == NULL)
            return false;
    struct games_date date;
    if (!read_iso_date(fields[DATE], &date))
        return false;
    *entry = (struct history_entry){.day = games_date_to_days(date),
                                    .is_round = strcmp(fields[KIND], "round") == 0,
                                    .game = fields[GAME],
                                    .level = fields[LEVEL],
                                    .outcome = fields[OUTCOME],
                                    .scored = strcmp(fields[SCORE], "-") != 0,
                                    .again = fields[AGAIN]};
    if (!entry->is_round && strcmp(fields[KIND], "game") != 0)
        return false;
    if (entry->scored && games_integer_parse(fields[SCORE], &entry->score) != GAMES_OK)
        return false;
    if (games_integer_parse(fields[MILLISECONDS], &entry->milliseconds) != GAMES_OK ||
        entry->milliseconds < 0)
        return false;
    return read_named_fields(line, entry);
}

static void write_entry(const struct history_entry *entry, struct text *line)
{
    text_printf(line, "%s\t%s\t%s\t%s\t%s\t%s\t%" PRId64 "\t%s",
                date_text(games_date_from_days(entry->day)).text,
                entry->is_round ? "round" : "game", entry->game, entry->level, entry->outcome,
                entry->scored ? as_integer(entry->score).text : "-", entry->milliseconds,
                entry->again);
    if (entry->sitting != SITTING_UNKNOWN)
        text_printf(line, "\tsitting=%s", entry->sitting == FIRST_SITTING ? "first" : "later");
    if (entry->unranked)
        text_put(line, "\tranked=no");
    if (entry->rating != GAMES_UNRATED)
        text_printf(line, "\trating=%d", entry->rating);
    if (entry->needs != GAMES_NO_TECHNIQUE)
        text_printf(line, "\tneeds=%s", games_technique_name(entry->needs));
    if (entry->pace)
        text_printf(line, "\tpace=%s", entry->pace);
    text_put(line, "\t.\n");
}

/* One pass over the file. */
struct scan {
    history_visitor *visit; /* optional */
    void *context;
    struct text *copy; /* optional: takes the lines, with the damaged ones as comments */
    struct text scratch;
    int64_t entries, damaged;
};

static void scan_line(struct scan *scan, const char *line)
{
    struct history_entry entry;
    text_set(&scan->scratch, line);
    bool is_entry = read_entry(scan->scratch.bytes, &entry);
    bool is_damaged = !is_entry && *line != '#';
    scan->entries += is_entry;
    scan->damaged += is_damaged;
    if (is_entry && scan->visit)
        scan->visit(scan->context, &entry);
    if (!scan->copy)
        return;
    if (is_damaged) {
        text_put(scan->copy, "# damaged: ");
        text_add_visible(scan->copy, line, strlen(line), "\t");
    } else {
        text_put(scan->copy, line);
    }
    text_put(scan->copy, "\n");
}

/* A torn heading is only damage. A file is someone else's if nothing in it looks like ours. */
static bool scan_file(struct datafile *file, struct scan *scan, struct fault *fault)
{
    const char *first = datafile_first_line(file);
    if (file->version > history_kind.version)
        return datafile_check_version(file, fault);
    bool starts_as_ours = !first || starts_with(first, "games-suite history") ||
                          starts_with("games-suite history", first);
    if (first && file->version == 0)
        scan_line(scan, first);
    for (const char *line = NULL; (line = datafile_line(file)) != NULL;)
        scan_line(scan, line);
    text_free(&scan->scratch);
    if (file->has_nul && scan->damaged == 0)
        scan->damaged = 1;
    if (!starts_as_ours && !file->has_nul && scan->entries == 0)
        return datafile_check_version(file, fault);
    return datafile_check_read(file, fault);
}

static void warn_of_damage(const struct datafile *file, const struct scan *scan,
                           struct text *warnings)
{
    if (scan->damaged > 0)
        text_printf(warnings, "warning: skipped %s in %s; the rest is kept\n",
                    counted(scan->damaged, "damaged line", "damaged lines").text, file->path.bytes);
}

/* Writes the file afresh as version 2, in which the lines of version 1 are valid as they stand. */
static bool repair(struct datafile *file, struct text *warnings, struct fault *fault)
{
    struct text copy = {0};
    struct scan scan = {.copy = &copy};
    bool written = scan_file(file, &scan, fault) && datafile_write(file, text_string(&copy), fault);
    if (written && warnings)
        warn_of_damage(file, &scan, warnings);
    text_free(&copy);
    return written;
}

bool history_read(history_visitor *visit, void *context, struct text *warnings, struct fault *fault)
{
    struct datafile file;
    struct scan scan = {.visit = visit, .context = context};
    bool read =
        datafile_open_state(&file, &history_kind, TO_READ, fault) && scan_file(&file, &scan, fault);
    if (read)
        warn_of_damage(&file, &scan, warnings);
    datafile_close(&file);

    struct fault ignored; /* a history that cannot be repaired can still be read */
    if (read && scan.damaged > 0 && datafile_open_state(&file, &history_kind, TO_CHANGE, &ignored))
        repair(&file, NULL, &ignored);
    datafile_close(&file);
    return read;
}

/* Whether the file starts with the newest heading, and ends with a whole line. */
static bool can_append(int fd)
{
    struct phrase heading = datafile_heading(&history_kind);
    struct phrase start = {""};
    if (pread(fd, start.text, strlen(heading.text), 0) < 0 || strcmp(start.text, heading.text) != 0)
        return false;
    struct stat about;
    char last = '\0';
    return fstat(fd, &about) == 0 && pread(fd, &last, 1, about.st_size - 1) == 1 && last == '\n';
}

static bool append(struct datafile *file, const struct text *line, struct text *warnings,
                   struct fault *fault)
{
    if (!can_append(file->input.fd) && !repair(file, warnings, fault))
        return false;
    int fd = file->input.fd;
    if (lseek(fd, 0, SEEK_END) < 0 || !write_all(fd, line->bytes, line->length) || fsync(fd) != 0)
        return datafile_cannot_write(file, fault);
    return true;
}

bool history_add(const struct history_entry *entry, struct text *warnings)
{
    struct datafile file;
    struct text line = {0};
    struct fault fault;
    write_entry(entry, &line);
    bool added = datafile_open_state(&file, &history_kind, TO_CHANGE, &fault) &&
                 append(&file, &line, warnings, &fault);
    if (!added)
        text_printf(warnings, "warning: this %s is not recorded: %s\n",
                    entry->is_round ? "round" : "game", fault.message);
    datafile_close(&file);
    text_free(&line);
    return added;
}
