/* Finds, locks, reads and replaces the files that we keep. */
#include "store/datafile.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Makes each folder on the way to a file. */
static bool make_folders(char *path, struct fault *fault)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        struct stat about;
        *slash = '\0';
        if (stat(path, &about) != 0 && mkdir(path, 0700) != 0 && errno != EEXIST)
            return fault_set(fault, "cannot create %s: %s", path, strerror(errno));
        *slash = '/';
    }
    return true;
}

bool state_path(const char *name, bool create, struct text *path, struct fault *fault)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/') /* the XDG specification says to ignore a relative one */
        text_printf(path, "%s/games-suite/%s", state, name);
    else if (home && home[0])
        text_printf(path, "%s/.local/state/games-suite/%s", home, name);
    else
        return fault_set(fault, "there is no folder for records; set XDG_STATE_HOME or HOME");
    return !create || make_folders(path->bytes, fault);
}

bool datafile_damaged(struct fault *fault, const char *path, const char *reason)
{
    return fault_set(fault,
                     "%s is damaged (%s), and was left as it is; move it away to start afresh",
                     path, reason);
}

bool datafile_cannot_write(const struct datafile *file, struct fault *fault)
{
    return fault_set(fault, "cannot write %s: %s", file->path.bytes, strerror(errno));
}

/* False only if another process has the lock. A file system without locks can still keep a file. */
static bool take_lock(int fd, enum datafile_use use)
{
    static const int operations[] = {
        [TO_READ] = LOCK_SH, [TO_CHANGE] = LOCK_EX, [TO_HOLD] = LOCK_EX | LOCK_NB};
    while (flock(fd, operations[use]) != 0)
        if (errno != EINTR)
            return errno != EWOULDBLOCK;
    return true;
}

/* Whoever held the lock before us may have replaced or removed the file that we opened. */
static bool is_still_named(int fd, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

bool datafile_open(struct datafile *file, const struct datafile_kind *kind, const char *path,
                   enum datafile_use use, struct fault *fault)
{
    *file = (struct datafile){.kind = kind};
    text_put(&file->path, path);
    struct stat about;
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode))
        return fault_set(fault, "%s is not an ordinary file, and was left as it is", path);
    while (!file->is_busy) {
        int fd = open(path, (use == TO_READ ? O_RDONLY : O_RDWR | O_CREAT) | O_CLOEXEC, 0666);
        if (fd < 0 && use != TO_READ)
            return datafile_cannot_write(file, fault);
        if (fd < 0 && (errno == ENOENT || errno == ENOTDIR))
            return true;
        if (fd < 0)
            return fault_set(fault, "cannot read %s: %s", path, strerror(errno));
        file->is_busy = !take_lock(fd, use);
        if (!file->is_busy && is_still_named(fd, path)) {
            file->is_open = true;
            file->input = input_from(fd, file->path.bytes, RAW_BYTES);
            return true;
        }
        close(fd);
    }
    return fault_set(fault, "%s is in use by another game", path);
}

bool datafile_open_state(struct datafile *file, const struct datafile_kind *kind,
                         enum datafile_use use, struct fault *fault)
{
    struct text path = {0};
    *file = (struct datafile){0};
    bool opened = state_path(kind->name, use != TO_READ, &path, fault) &&
                  datafile_open(file, kind, text_string(&path), use, fault);
    text_free(&path);
    return opened;
}

void datafile_close(struct datafile *file)
{
    if (file->is_open)
        input_close(&file->input);
    text_free(&file->path);
    *file = (struct datafile){0};
}

/* A NUL ends a line too, so that what follows a run of them can still be read. */
static char *take_line(struct datafile *file)
{
    struct input *input = &file->input;
    size_t length = 0;
    do {
        input->bytes[input->end] = '\0';
        length += strcspn(input->bytes + input->start + length, "\r\n");
    } while (input->start + length == input->end && input_fill(input));

    char *line = input->bytes + input->start;
    bool has_end = input->start + length < input->end;
    file->has_nul = file->has_nul || (has_end && line[length] == '\0');
    line[length] = '\0';
    input->start += length + has_end;
    return has_end || length > 0 ? trim(line) : NULL;
}

char *datafile_line(struct datafile *file)
{
    char *line = NULL;
    while (file->is_open && (line = take_line(file)) != NULL && *line == '\0')
        continue;
    return line;
}

struct phrase datafile_heading(const struct datafile_kind *kind)
{
    return phrase_printf("games-suite %s %d\n", kind->name, kind->version);
}

char *datafile_first_line(struct datafile *file)
{
    char *line = datafile_line(file);
    struct phrase start = phrase_printf("games-suite %s ", file->kind->name);
    int64_t version = 0;
    if (line && starts_with(line, start.text) &&
        games_integer_parse(line + strlen(start.text), &version) == GAMES_OK && version > 0)
        file->version = version;
    return line;
}

bool datafile_check_version(const struct datafile *file, struct fault *fault)
{
    if (file->version == 0)
        return fault_set(fault, "%s is not a %s file of this program, and was left as it is",
                         file->path.bytes, file->kind->name);
    if (file->version > file->kind->version)
        return fault_set(fault,
                         "%s has format version %s, and was left as it is; it needs a newer "
                         "release than this one, which reads version %d",
                         file->path.bytes, grouped(file->version).text, file->kind->version);
    return true;
}

bool datafile_check_read(const struct datafile *file, struct fault *fault)
{
    if (file->input.error)
        return fault_set(fault, "cannot read %s: %s", file->path.bytes, file->input.error);
    return true;
}

bool datafile_read(struct datafile *file, struct text *body, struct fault *fault)
{
    text_set(body, "");
    bool is_empty = !datafile_first_line(file) && !file->has_nul;
    if (!datafile_check_read(file, fault) || (!is_empty && !datafile_check_version(file, fault)))
        return false;
    bool ended = false;
    for (const char *line = NULL; (line = datafile_line(file)) != NULL;) {
        if (ended)
            return datafile_damaged(fault, file->path.bytes, "it goes on after its end");
        ended = file->version == 1 && strcmp(line, "end") == 0;
        if (!ended)
            text_printf(body, "%s\n", line);
    }
    if (!datafile_check_read(file, fault))
        return false;
    if (file->version == 1 && !ended)
        return datafile_damaged(fault, file->path.bytes, "its end is missing");
    return true;
}

/* A new name is not safe from a power cut until its folder is synced, where that can be done. */
bool datafile_rename(const char *from, const char *to)
{
    const char *last_slash = strrchr(to, '/');
    assert(last_slash);
    if (rename(from, to) != 0)
        return false;
    struct text folder = {0};
    text_add(&folder, to, (size_t)(last_slash - to) + 1);
    int fd = open(folder.bytes, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    text_free(&folder);
    return true;
}

/* Fills a temporary file, named from a template for mkstemp, and renames it over the target. */
static bool replace_through(struct datafile *file, char *temporary, const char *target,
                            const struct text *contents, struct fault *fault)
{
    struct stat old;
    int fd = fstat(file->input.fd, &old) == 0 ? mkstemp(temporary) : -1;
    if (fd < 0)
        return datafile_cannot_write(file, fault);
    fchmod(fd, old.st_mode & 0777); /* not every file system has modes */
    take_lock(fd, TO_CHANGE);
    if (!write_all(fd, contents->bytes, contents->length) || fsync(fd) != 0 ||
        !datafile_rename(temporary, target)) {
        datafile_cannot_write(file, fault);
        unlink(temporary);
        close(fd);
        return false;
    }
    close(file->input.fd);
    file->input.fd = fd;
    return true;
}

bool datafile_write(struct datafile *file, const char *body, struct fault *fault)
{
    assert(file->is_open);
    char *target = realpath(file->path.bytes, NULL); /* so that a symbolic link stays one */
    if (!target)
        return datafile_cannot_write(file, fault);
    struct text temporary = {0};
    struct text contents = {0};
    text_printf(&temporary, "%s.XXXXXX", target);
    text_put(&contents, datafile_heading(file->kind).text);
    text_put(&contents, body);
    if (file->kind->version == 1)
        text_put(&contents, "end\n");
    bool written = replace_through(file, temporary.bytes, target, &contents, fault);
    text_free(&contents);
    text_free(&temporary);
    free(target);
    return written;
}
