/*
 * The history only ever grows, by one whole line under a lock. Each line ends in a full stop, so a
 * last line that a kill or a full disk has torn shows itself, and is dropped.
 */
#include "store/history.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/dates.h"
#include "store/datafile.h"

static const struct datafile_kind history_kind = {"history", 1};
#define FIRST_LINE "games-suite history 1\n"

enum { DATE, KIND, GAME, LEVEL, OUTCOME, SCORE, MILLISECONDS, AGAIN, FULL_STOP, FIELDS };
enum { LONGEST_AGAIN = 2000, TAIL = 2 * MAX_LINE };

/* Quicker than read_date, as it is only for dates that we wrote. */
static bool read_day(const char *text, int64_t *day)
{
    static const char form[] = "0000-00-00";
    int parts[3] = {0};
    for (size_t i = 0, part = 0; i < sizeof form; i++) {
        if (form[i] == '0' ? !is_ascii_digit(text[i]) : text[i] != form[i])
            return false;
        if (form[i] == '0')
            parts[part] = parts[part] * 10 + (text[i] - '0');
        else
            part++;
    }
    struct games_date date = {parts[0], parts[1], parts[2]};
    if (!games_date_is_valid(date))
        return false;
    *day = games_date_to_days(date);
    return true;
}

static bool read_entry(char *line, struct history_entry *entry)
{
    const char *fields[FIELDS];
    for (int i = 0; i < FIELDS; i++)
        if ((fields[i] = split_off(&line, '\t')) == NULL)
            return false;
    *entry = (struct history_entry){.is_round = strcmp(fields[KIND], "round") == 0,
                                    .game = fields[GAME],
                                    .level = fields[LEVEL],
                                    .outcome = fields[OUTCOME],
                                    .scored = strcmp(fields[SCORE], "-") != 0,
                                    .again = fields[AGAIN]};
    if (line || strcmp(fields[FULL_STOP], ".") != 0 ||
        (!entry->is_round && strcmp(fields[KIND], "game") != 0))
        return false;
    if (entry->scored && games_integer_parse(fields[SCORE], &entry->score) != GAMES_OK)
        return false;
    return read_day(fields[DATE], &entry->day) &&
           games_integer_parse(fields[MILLISECONDS], &entry->milliseconds) == GAMES_OK &&
           entry->milliseconds >= 0;
}

bool history_parse(struct input *input, history_visitor *visit, void *context, struct fault *fault)
{
    int version = 0;
    for (struct line line; input_line(input, &line);) {
        struct history_entry entry;
        bool is_torn = input->ended && input->start == input->end; /* it has no line end */
        if (line_is_idle(&line) && (version > 0 || !line.text[0]))
            continue;
        if (version == 0) {
            if (!datafile_check_heading(line.text, input->name, history_kind, &version, fault))
                return false;
        } else if (!line.problem && read_entry(line.text, &entry)) {
            visit(context, &entry);
        } else if (!is_torn) {
            return datafile_damaged(
                fault, input->name,
                phrase_printf("line %" PRId64 " cannot be read", line.number).text);
        }
    }
    if (input->error)
        return fault_set(fault, "cannot read %s: %s", input->name, input->error);
    return true;
}

bool history_read(history_visitor *visit, void *context, struct fault *fault)
{
    struct text path = {0};
    if (!state_path("history", false, &path, fault))
        return false;
    bool exists = false;
    bool read = datafile_find(path.bytes, &exists, fault);
    if (exists) {
        struct input input = input_open(path.bytes, EIGHT_BIT_TEXT);
        read = history_parse(&input, visit, context, fault);
        input_close(&input);
    }
    text_free(&path);
    return read;
}

static bool read_at(int fd, off_t offset, char *bytes, size_t most, const char *path,
                    struct fault *fault)
{
    ssize_t count = pread(fd, bytes, most, offset);
    if (count < 0)
        return fault_set(fault, "cannot read %s: %s", path, strerror(errno));
    bytes[count] = '\0';
    return true;
}

/* Checks the first line and the last few, and says how much of the file is worth keeping. */
static bool check_ends(int fd, const char *path, off_t *size, bool *needs_newline,
                       struct fault *fault)
{
    char bytes[TAIL + 1];
    char *rest = bytes;
    int version = 0;
    if (!read_at(fd, 0, bytes, TAIL, path, fault) ||
        !datafile_check_heading(split_off(&rest, '\n'), path, history_kind, &version, fault))
        return false;
    off_t start = *size > TAIL ? *size - TAIL : 0;
    if (!read_at(fd, start, bytes, TAIL, path, fault))
        return false;
    rest = bytes;
    split_off(&rest, '\n'); /* the first line, or part of one */
    *needs_newline = !rest;
    while (rest) {
        off_t line_start = start + (rest - bytes);
        char *line = split_off(&rest, '\n');
        struct history_entry entry;
        if (*line == '\0' || *line == '#' || read_entry(line, &entry))
            *needs_newline = *line != '\0';
        else if (rest)
            return datafile_damaged(fault, path, "a line near its end cannot be read");
        else
            *size = line_start;
    }
    return true;
}

static bool append(int fd, const char *path, const struct history_entry *entry, struct fault *fault)
{
    struct stat about;
    bool needs_newline = false;
    if (fstat(fd, &about) != 0)
        return datafile_cannot_write(fault, path);
    off_t size = about.st_size;
    if (size > 0 && !check_ends(fd, path, &size, &needs_newline, fault))
        return false;

    struct text line = {0};
    text_printf(&line, "%s%s%s\t%s\t%s\t%s\t%s\t%s\t%" PRId64 "\t%s\t.\n",
                size == 0 ? FIRST_LINE : "", needs_newline && size == about.st_size ? "\n" : "",
                date_text(games_date_from_days(entry->day)).text,
                entry->is_round ? "round" : "game", entry->game, entry->level, entry->outcome,
                entry->scored ? as_integer(entry->score).text : "-", entry->milliseconds,
                strlen(entry->again) <= LONGEST_AGAIN ? entry->again : entry->game);
    bool written = ftruncate(fd, size) == 0 && lseek(fd, size, SEEK_SET) >= 0 &&
                   write_all(fd, line.bytes, line.length);
    if (!written)
        datafile_cannot_write(fault, path);
    text_free(&line);
    return written;
}

bool history_add(const struct history_entry *entry, struct fault *fault)
{
    struct text path = {0};
    int fd =
        state_path("history", true, &path, fault) ? datafile_lock(path.bytes, true, fault) : -1;
    bool added = false;
    if (fd >= 0) {
        added = append(fd, path.bytes, entry, fault);
        close(fd);
    }
    text_free(&path);
    return added;
}
