/*
 * The history grows by one whole line at a time, under a lock. Each line ends in a full stop, so
 * one that a kill, a full disk or a power cut has torn shows itself. Whoever first meets damage
 * writes the file afresh with the damaged lines as comments, so it is reported once and nothing is
 * lost.
 */
#include "store/history.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/unicode.h"
#include "cli/dates.h"
#include "store/datafile.h"

static const struct datafile_kind history_kind = {"history", 2};

enum { DATE, KIND, GAME, LEVEL, OUTCOME, SCORE, MILLISECONDS, AGAIN, FIXED_FIELDS };

static const char *const sitting_fields[] = {[SITTING_UNKNOWN] = "",
                                             [FIRST_SITTING] = "\tsitting=first",
                                             [LATER_SITTING] = "\tsitting=later"};

static int read_rating(const char *text)
{
    int64_t rating = 0;
    bool is_sound =
        games_integer_parse(text, &rating) == GAMES_OK && rating > 0 && rating <= INT_MAX;
    return is_sound ? (int)rating : GAMES_UNRATED;
}

/* Reads the named fields, passing over any that a later release has added. False if it is torn. */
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
        else if (starts_with(field, "rating="))
            entry->rating = read_rating(field + strlen("rating="));
    }
    return is_whole;
}

static bool read_entry(char *line, struct history_entry *entry)
{
    const char *fields[FIXED_FIELDS];
    for (int i = 0; i < FIXED_FIELDS; i++)
        if ((fields[i] = split_off(&line, '\t')) == NULL)
            return false;
    *entry = (struct history_entry){.is_round = strcmp(fields[KIND], "round") == 0,
                                    .game = fields[GAME],
                                    .level = fields[LEVEL],
                                    .outcome = fields[OUTCOME],
                                    .scored = strcmp(fields[SCORE], "-") != 0,
                                    .again = fields[AGAIN]};
    if (!read_named_fields(line, entry) || (!entry->is_round && strcmp(fields[KIND], "game") != 0))
        return false;
    if (entry->scored && games_integer_parse(fields[SCORE], &entry->score) != GAMES_OK)
        return false;
    struct games_date date;
    if (!read_iso_date(fields[DATE], &date))
        return false;
    entry->day = games_date_to_days(date);
    return games_integer_parse(fields[MILLISECONDS], &entry->milliseconds) == GAMES_OK &&
           entry->milliseconds >= 0;
}

static void write_entry(const struct history_entry *entry, struct text *line)
{
    text_printf(line, "%s\t%s\t%s\t%s\t%s\t%s\t%" PRId64 "\t%s%s%s",
                date_text(games_date_from_days(entry->day)).text,
                entry->is_round ? "round" : "game", entry->game, entry->level, entry->outcome,
                entry->scored ? as_integer(entry->score).text : "-", entry->milliseconds,
                entry->again, sitting_fields[entry->sitting], entry->unranked ? "\tranked=no" : "");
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
    struct text *copy; /* optional: takes the lines as they should be */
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

static bool scan_file(struct datafile *file, struct scan *scan, struct fault *fault)
{
    const char *line = datafile_line(file);
    int64_t version = line ? datafile_version(line, history_kind) : 0;
    if (version > history_kind.version)
        return datafile_check_version(file, history_kind, version, fault);
    bool starts_as_ours = !line || starts_with(line, "games-suite history") ||
                          starts_with("games-suite history", line);
    for (line = version > 0 ? datafile_line(file) : line; line; line = datafile_line(file))
        scan_line(scan, line);
    text_free(&scan->scratch);
    if (file->has_nul && scan->damaged == 0)
        scan->damaged = 1;
    if (!starts_as_ours && !file->has_nul && scan->entries == 0)
        return datafile_check_version(file, history_kind, 0, fault);
    return datafile_check_read(file, fault);
}

static void note_damage(const struct datafile *file, const struct scan *scan, struct text *notice)
{
    if (scan->damaged > 0)
        text_printf(notice, "warning: skipped %s in %s; the rest is kept\n",
                    counted(scan->damaged, "damaged line", "damaged lines").text, file->path.bytes);
}

/* Writes the file afresh in the newest version, whose lines are a superset of version 1's. */
static bool rewrite(struct datafile *file, struct text *notice, struct fault *fault)
{
    struct text copy = {0};
    struct scan scan = {.copy = &copy};
    text_put(&copy, datafile_heading(history_kind).text);
    bool written = scan_file(file, &scan, fault) && datafile_replace(file, &copy, fault);
    if (written && notice)
        note_damage(file, &scan, notice);
    text_free(&copy);
    return written;
}

bool history_read(history_visitor *visit, void *context, struct text *notice, struct fault *fault)
{
    struct datafile file;
    struct scan scan = {.visit = visit, .context = context};
    bool read =
        datafile_open_state(&file, "history", TO_READ, fault) && scan_file(&file, &scan, fault);
    if (read)
        note_damage(&file, &scan, notice);
    datafile_close(&file);

    struct fault ignored; /* a history that cannot be mended can still be read */
    if (read && scan.damaged > 0 && datafile_open_state(&file, "history", TO_CHANGE, &ignored))
        rewrite(&file, NULL, &ignored);
    datafile_close(&file);
    return read;
}

/* Whether it has the newest first line, and a whole last one. */
static bool has_sound_ends(int fd, off_t size)
{
    struct phrase heading = datafile_heading(history_kind);
    struct phrase start = {""};
    char last = '\0';
    return pread(fd, start.text, strlen(heading.text), 0) > 0 &&
           strcmp(start.text, heading.text) == 0 && pread(fd, &last, 1, size - 1) == 1 &&
           last == '\n';
}

static bool append(struct datafile *file, const struct text *line, struct text *notice,
                   struct fault *fault)
{
    off_t size = lseek(file->input.fd, 0, SEEK_END);
    if (size < 0 || lseek(file->input.fd, 0, SEEK_SET) < 0)
        return datafile_cannot_write(file, fault);
    if (!has_sound_ends(file->input.fd, size) && !rewrite(file, notice, fault))
        return false;
    int fd = file->input.fd;
    if (lseek(fd, 0, SEEK_END) < 0 || !write_all(fd, line->bytes, line->length) || fsync(fd) != 0)
        return datafile_cannot_write(file, fault);
    return true;
}

bool history_add(const struct history_entry *entry, struct text *notice, struct fault *fault)
{
    struct datafile file;
    struct text line = {0};
    write_entry(entry, &line);
    bool added = datafile_open_state(&file, "history", TO_CHANGE, fault) &&
                 append(&file, &line, notice, fault);
    datafile_close(&file);
    text_free(&line);
    return added;
}
