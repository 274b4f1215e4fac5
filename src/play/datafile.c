#include "play/datafile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/table.h"

bool datafile_damaged(struct fault *fault, const char *path, const char *reason)
{
    return fault_set(fault,
                     "%s is damaged (%s), and was left as it is; move it away to start afresh",
                     path, reason);
}

static bool check_heading(const char *line, const char *path, struct datafile_kind kind,
                          struct fault *fault)
{
    struct phrase start = phrase_printf("games-suite %s ", kind.name);
    int64_t version = 0;
    if (!starts_with(line, start.text) ||
        games_integer_parse(line + strlen(start.text), &version) != GAMES_OK || version < 1)
        return fault_set(fault, "%s is not a %s file of this program, and was left as it is", path,
                         kind.name);
    if (version > kind.version)
        return fault_set(fault,
                         "%s has format version %s, and was left as it is; it needs a newer "
                         "release than this one, which reads version %d",
                         path, grouped(version).text, kind.version);
    return true;
}

static bool read_lines(struct table *table, struct datafile_kind kind, struct text *body,
                       struct fault *fault)
{
    const char *path = table->input->name;
    bool started = false;
    bool ended = false;
    for (; table_peek(table, WHOLE_LINE); table_advance(table)) {
        const char *line = table->problem ? table->problem : trim(table->cells[0]);
        if (*line == '\0')
            continue;
        if (!started && !check_heading(line, path, kind, fault))
            return false;
        if (table->problem || ended)
            return datafile_damaged(fault, path, ended ? "it goes on after its end" : line);
        ended = strcmp(line, "end") == 0;
        text_put(body, "");
        if (started && !ended)
            text_printf(body, "%s\n", line);
        started = true;
    }
    if (table->input->error)
        return fault_set(fault, "cannot read %s: %s", path, table->input->error);
    return ended || !started || datafile_damaged(fault, path, "its end is missing");
}

bool datafile_parse(struct input *input, struct datafile_kind kind, struct text *body,
                    struct fault *fault)
{
    struct table table = {.input = input};
    bool read = read_lines(&table, kind, body, fault);
    table_free(&table);
    return read;
}

bool datafile_read(const char *path, struct datafile_kind kind, struct text *body,
                   struct fault *fault)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return errno == ENOENT || errno == ENOTDIR ||
               fault_set(fault, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(about.st_mode))
        return fault_set(fault, "%s is not an ordinary file, and was left as it is", path);

    struct input input = input_open(strcmp(path, "-") == 0 ? "./-" : path, UNKNOWN_TEXT);
    bool read = datafile_parse(&input, kind, body, fault);
    input_close(&input);
    return read;
}

static bool cannot_write(const struct draft *draft, struct fault *fault)
{
    return fault_set(fault, "cannot write %s: %s", draft->target.bytes, strerror(errno));
}

/* Not fcntl's lock, which is lost as soon as we read the file through another descriptor. */
static bool wait_for_lock(int fd)
{
    while (flock(fd, LOCK_EX) != 0)
        if (errno != EINTR)
            return errno == ENOLCK || errno == EOPNOTSUPP; /* it can still keep a file */
    return true;
}

/* Whoever held the lock before us may have replaced the file that we opened. */
static bool is_still_current(const struct draft *draft)
{
    struct stat opened;
    struct stat named;
    return fstat(draft->fd, &opened) == 0 && stat(draft->target.bytes, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

bool draft_open(struct draft *draft, const char *path, struct fault *fault)
{
    *draft = (struct draft){.fd = -1};
    text_put(&draft->target, path);
    for (;;) {
        draft->fd = open(path, O_RDWR | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
        if (draft->fd < 0 || !wait_for_lock(draft->fd))
            return cannot_write(draft, fault);
        if (is_still_current(draft))
            return true;
        close(draft->fd);
    }
}

/* Writes a new file beside the old one, under a name that nothing has, and swaps it in. */
static bool replace_file(const char *path, mode_t mode, const struct text *contents)
{
    struct text name = {0};
    text_printf(&name, "%s.XXXXXX", path);
    int fd = mkstemp(name.bytes);
    bool done = false;
    if (fd >= 0) {
        fchmod(fd, mode); /* not every file system has modes to keep */
        done = write_all(fd, contents->bytes, contents->length) && fsync(fd) == 0 &&
               rename(name.bytes, path) == 0;
        int cause = errno;
        if (!done)
            unlink(name.bytes);
        close(fd);
        errno = cause;
    }
    text_free(&name);
    return done;
}

bool draft_commit(struct draft *draft, struct datafile_kind kind, const char *body,
                  struct fault *fault)
{
    struct text whole = {0};
    text_printf(&whole, "games-suite %s %d\n%send\n", kind.name, kind.version, body);
    char *resolved = realpath(draft->target.bytes, NULL); /* so that a symbolic link stays one */
    struct stat old;
    bool done = resolved && fstat(draft->fd, &old) == 0 &&
                replace_file(resolved, old.st_mode & 0777, &whole);
    if (!done)
        cannot_write(draft, fault);
    free(resolved);
    text_free(&whole);
    return done;
}

void draft_close(struct draft *draft)
{
    if (draft->fd >= 0)
        close(draft->fd);
    text_free(&draft->target);
}
