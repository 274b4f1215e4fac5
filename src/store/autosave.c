/*
 * Names and finds the files in the folder `saves`. Each mode has a slot, such as "rpsls-ladder",
 * and so has each day's first attempt, such as "numbers-countdown-daily-2026-11-02".
 *
 * A new game never overwrites an old one. If "rpsls-ladder" exists it gets "rpsls-ladder+1", and so
 * on, so the highest number is the latest. Only when a game is left unfinished are the slot's other
 * files removed. A file is removed only while we hold its lock, so never from under another game.
 */
#include "store/autosave.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/dates.h"

enum { NO_FILE = -1 };

struct phrase autosave_slot(const char *title, const struct games_date *day)
{
    struct phrase slot =
        phrase_printf("%s%s%s", title, day ? " " : "", day ? date_text(*day).text : "");
    for (char *space = slot.text; (space = strchr(space, ' ')) != NULL;)
        *space = '-';
    return slot;
}

static struct phrase file_name(const char *slot, int64_t number)
{
    return number > 0 ? phrase_printf("saves/%s+%" PRId64, slot, number)
                      : phrase_printf("saves/%s", slot);
}

/* The number of a file in a slot, or NO_FILE if it belongs to another. */
static int64_t number_in_slot(const char *name, const char *slot)
{
    int64_t number = 0;
    if (!starts_with(name, slot))
        return NO_FILE;
    const char *rest = name + strlen(slot);
    if (*rest == '\0')
        return 0;
    if (*rest != '+' || games_integer_parse(rest, &number) != GAMES_OK || number >= INT32_MAX)
        return NO_FILE;
    return number;
}

/* NULL if there is no such folder yet. */
static DIR *open_folder(void)
{
    struct text path = {0};
    struct fault fault;
    DIR *folder = state_path("saves", false, &path, &fault) ? opendir(path.bytes) : NULL;
    text_free(&path);
    return folder;
}

/* NULL after the last name, when it also closes the folder. */
static const char *next_name(DIR *folder)
{
    if (!folder)
        return NULL;
    /* cppcheck-suppress readdirCalled ; it is readdir_r that is deprecated */
    const struct dirent *entry = readdir(folder);
    if (entry)
        return entry->d_name;
    closedir(folder);
    return NULL;
}

/* The highest number in a slot that is below a limit, and whose file has at least so many bytes. */
static int64_t highest_number(const char *slot, int64_t below, off_t least_size)
{
    int64_t highest = NO_FILE;
    DIR *folder = open_folder();
    for (const char *name = NULL; (name = next_name(folder)) != NULL;) {
        struct stat about;
        int64_t number = number_in_slot(name, slot);
        if (number <= highest || number >= below)
            continue;
        if (fstatat(dirfd(folder), name, &about, 0) == 0 && about.st_size >= least_size)
            highest = number;
    }
    return highest;
}

static int64_t unused_number(const char *slot)
{
    return highest_number(slot, INT64_MAX, 0) + 1;
}

/* The latest game below a number. An empty file holds none: its first write failed or is due. */
static int64_t game_before(const char *slot, int64_t number)
{
    return highest_number(slot, number, 1);
}

bool autosave_exists(const char *slot)
{
    return game_before(slot, INT64_MAX) != NO_FILE;
}

/* Opens a file of the state folder. Without `create`, a missing one is a failure with no fault. */
static bool open_file(struct save *save, const char *name, bool create, struct text *lines,
                      struct fault *fault)
{
    struct text path = {0};
    save_close(save);
    text_cut(lines, 0);
    bool opened = state_path(name, create, &path, fault) &&
                  (create || access(path.bytes, F_OK) == 0) &&
                  save_open(save, path.bytes, lines, fault);
    text_free(&path);
    return opened;
}

bool autosave_open(struct save *save, const char *slot, struct text *lines, struct fault *fault)
{
    int64_t latest = game_before(slot, INT64_MAX);
    for (int64_t number = latest; number != NO_FILE; number = game_before(slot, number))
        if (open_file(save, file_name(slot, number).text, true, lines, fault))
            return true;
    /* This creates the first file of an empty slot, or fails again with the latest one's fault. */
    return open_file(save, file_name(slot, latest).text, true, lines, fault);
}

bool autosave_is_waiting(const char *slot)
{
    if (!autosave_exists(slot))
        return false;
    struct save save = {0};
    struct text lines = {0};
    struct fault fault;
    bool is_waiting = autosave_open(&save, slot, &lines, &fault) || !save.file.is_busy;
    datafile_close(&save.file); /* nothing was written, so there is nothing to sync */
    text_free(&lines);
    return is_waiting;
}

bool autosave_add(struct save *save, const char *slot, struct fault *fault)
{
    struct text lines = {0};
    bool opened = false;
    bool taken = true; /* by another game that has just started too */
    for (int64_t number = unused_number(slot); taken; number++) {
        opened = open_file(save, file_name(slot, number).text, true, &lines, fault);
        taken = opened ? lines.length > 0 : save->file.is_busy;
    }
    text_free(&lines);
    return opened;
}

/* Says whether a game was removed. One that is in use, damaged or from a newer release stays. */
static bool try_to_remove(const char *name)
{
    struct save save = {0};
    struct text lines = {0};
    struct fault fault;
    bool opened = open_file(&save, phrase_printf("saves/%s", name).text, false, &lines, &fault);
    bool removed = opened && lines.length > 0;
    if (opened)
        save_remove(&save);
    save_close(&save);
    text_free(&lines);
    return removed;
}

bool autosave_remove_others(const char *slot, const struct save *kept)
{
    bool removed = false;
    const char *own_name = strrchr(kept->file.path.bytes, '/') + 1;
    DIR *folder = open_folder();
    for (const char *name = NULL; (name = next_name(folder)) != NULL;)
        if (number_in_slot(name, slot) != NO_FILE && strcmp(name, own_name) != 0 &&
            try_to_remove(name))
            removed = true;
    return removed;
}

/* The slot for a save whose lines start "game TITLE" and "seed N". A daily seed is YYYYMMDD. */
static struct phrase slot_for_lines(char *lines, bool is_daily)
{
    const char *game = split_off(&lines, '\n');
    if (!starts_with(game, "game ") || strchr(game, '/') || !starts_with(lines, "seed "))
        return (struct phrase){""};
    struct games_date day = date_from_number(strtoull(lines + strlen("seed "), NULL, 10));
    return autosave_slot(game + strlen("game "), is_daily ? &day : NULL);
}

/* Release 1.1 had one file for the daily game, and one for whatever else was left last. */
static void move_old_save(const char *name, bool is_daily)
{
    struct save save = {0};
    struct text lines = {0};
    struct text path = {0};
    struct fault fault;
    if (open_file(&save, name, false, &lines, &fault) && lines.length > 0) {
        struct phrase slot = slot_for_lines(lines.bytes, is_daily);
        int64_t number = unused_number(slot.text);
        bool has_room = slot.text[0] && (!is_daily || number == 0);
        if (has_room && state_path(file_name(slot.text, number).text, true, &path, &fault))
            datafile_rename(save.file.path.bytes, path.bytes);
    }
    save_close(&save);
    text_free(&lines);
    text_free(&path);
}

/* Whether a name has a date at its end, or before its "+", that is earlier than a day. */
static bool is_dated_before(const char *name, struct games_date earliest)
{
    int start = (int)strcspn(name, "+") - (int)strlen("YYYY-MM-DD");
    struct games_date date;
    return start > 0 && read_iso_date(phrase_printf("%.10s", name + start).text, &date) &&
           games_date_to_days(date) < games_date_to_days(earliest);
}

void autosave_tidy(struct games_date earliest)
{
    move_old_save("daily", true);
    move_old_save("unfinished", false);
    DIR *folder = open_folder();
    for (const char *name = NULL; (name = next_name(folder)) != NULL;)
        if (is_dated_before(name, earliest))
            try_to_remove(name);
}
