#include "play/datafile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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
        return fault_set(fault, "cannot read %s: %s", path, strerror(table->input->error));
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

static bool wait_for_lock(int fd)
{
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(fd, F_SETLKW, &lock) != 0)
        if (errno != EINTR)
            return errno == ENOLCK; /* a file system without locks can still keep a file */
    return true;
}

/* Whoever held the lock before us may have renamed or removed the file that we opened. */
static bool is_still_the_draft(const struct draft *draft)
{
    struct stat opened;
    struct stat named;
    return fstat(draft->fd, &opened) == 0 && stat(draft->path.bytes, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

bool draft_open(struct draft *draft, const char *path, struct fault *fault)
{
    *draft = (struct draft){.fd = -1};
    char *resolved = realpath(path, NULL); /* so that a symbolic link stays one */
    text_put(&draft->target, resolved ? resolved : path);
    free(resolved);
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return cannot_write(draft, fault);

    /* The name is fixed, so a draft that a killed game left behind is simply used again. */
    text_printf(&draft->path, "%s.saving", draft->target.bytes);
    for (;;) {
        draft->fd = open(draft->path.bytes, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (draft->fd < 0 || !wait_for_lock(draft->fd))
            return cannot_write(draft, fault);
        if (is_still_the_draft(draft))
            return true;
        close(draft->fd);
    }
}

bool draft_commit(struct draft *draft, struct datafile_kind kind, const char *body,
                  struct fault *fault)
{
    struct stat old;
    if (stat(draft->target.bytes, &old) == 0)
        fchmod(draft->fd, old.st_mode & 0777); /* not every file system has modes to keep */

    struct text whole = {0};
    text_printf(&whole, "games-suite %s %d\n%send\n", kind.name, kind.version, body);
    bool done = (ftruncate(draft->fd, 0) == 0 && write_all(draft->fd, whole.bytes, whole.length) &&
                 fsync(draft->fd) == 0 && rename(draft->path.bytes, draft->target.bytes) == 0) ||
                cannot_write(draft, fault);
    text_free(&whole);
    return done;
}

void draft_close(struct draft *draft)
{
    if (draft->fd >= 0 && is_still_the_draft(draft))
        unlink(draft->path.bytes);
    if (draft->fd >= 0)
        close(draft->fd);
    text_free(&draft->path);
    text_free(&draft->target);
}
