/* Finds, locks, reads and replaces the files that we keep. It never touches anyone else's. */
#include "store/datafile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool make_folder(const char *path, struct fault *fault)
{
    struct stat about;
    if (stat(path, &about) == 0 || mkdir(path, 0700) == 0 || errno == EEXIST)
        return true;
    return fault_set(fault, "cannot create %s: %s", path, strerror(errno));
}

static bool make_folders(char *path, struct fault *fault)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool exists = make_folder(path, fault);
        *slash = '/';
        if (!exists)
            return false;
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

static bool explain_failure_to_open(const struct datafile *file, enum datafile_use use,
                                    struct fault *fault)
{
    if (use != TO_READ)
        return datafile_cannot_write(file, fault);
    return errno == ENOENT || errno == ENOTDIR ||
           fault_set(fault, "cannot read %s: %s", file->path.bytes, strerror(errno));
}

bool datafile_open(struct datafile *file, const char *path, enum datafile_use use,
                   struct fault *fault)
{
    *file = (struct datafile){0};
    text_put(&file->path, path);
    struct stat about;
    if (stat(path, &about) == 0 && !S_ISREG(about.st_mode))
        return fault_set(fault, "%s is not an ordinary file, and was left as it is", path);
    while (!file->is_busy) {
        int fd = open(path, (use == TO_READ ? O_RDONLY : O_RDWR | O_CREAT) | O_CLOEXEC, 0666);
        if (fd < 0)
            return explain_failure_to_open(file, use, fault);
        file->is_busy = !take_lock(fd, use);
        file->is_open = !file->is_busy && is_still_named(fd, path);
        if (file->is_open) {
            file->input = input_from(fd, file->path.bytes, RAW_BYTES);
            return true;
        }
        close(fd);
    }
    return fault_set(fault, "%s is in use by another game", path);
}

bool datafile_open_state(struct datafile *file, const char *name, enum datafile_use use,
                         struct fault *fault)
{
    struct text path = {0};
    *file = (struct datafile){0};
    bool opened = state_path(name, use != TO_READ, &path, fault) &&
                  datafile_open(file, text_string(&path), use, fault);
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

bool datafile_check_read(const struct datafile *file, struct fault *fault)
{
    return !file->input.error ||
           fault_set(fault, "cannot read %s: %s", file->path.bytes, file->input.error);
}

struct phrase datafile_heading(struct datafile_kind kind)
{
    return phrase_printf("games-suite %s %d\n", kind.name, kind.version);
}

int64_t datafile_version(const char *line, struct datafile_kind kind)
{
    struct phrase start = phrase_printf("games-suite %s ", kind.name);
    int64_t version = 0;
    bool has_one = starts_with(line, start.text) &&
                   games_integer_parse(line + strlen(start.text), &version) == GAMES_OK;
    return has_one && version > 0 ? version : 0;
}

bool datafile_check_version(const struct datafile *file, struct datafile_kind kind, int64_t version,
                            struct fault *fault)
{
    if (version == 0)
        return fault_set(fault, "%s is not a %s file of this program, and was left as it is",
                         file->path.bytes, kind.name);
    if (version > kind.version)
        return fault_set(fault,
                         "%s has format version %s, and was left as it is; it needs a newer "
                         "release than this one, which reads version %d",
                         file->path.bytes, grouped(version).text, kind.version);
    return true;
}

bool datafile_read(struct datafile *file, struct datafile_kind kind, int64_t *version,
                   struct text *body, struct fault *fault)
{
    const char *line = datafile_line(file);
    *version = line ? datafile_version(line, kind) : 0;
    text_set(body, "");
    if (line && !datafile_check_version(file, kind, *version, fault))
        return false;
    bool ended = false;
    while ((line = datafile_line(file)) != NULL) {
        if (ended)
            return datafile_damaged(fault, file->path.bytes, "it goes on after its end");
        ended = *version == 1 && strcmp(line, "end") == 0;
        if (!ended)
            text_printf(body, "%s\n", line);
    }
    if (!datafile_check_read(file, fault))
        return false;
    if (*version == 0 && file->has_nul)
        return datafile_check_version(file, kind, 0, fault);
    if (*version == 1 && !ended)
        return datafile_damaged(fault, file->path.bytes, "its end is missing");
    return true;
}

/* A new name is not safe from a power cut until its folder is synced, where that can be done. */
static void sync_folder_of(const char *path)
{
    struct text folder = {0};
    text_add(&folder, path, (size_t)(strrchr(path, '/') - path) + 1);
    int fd = open(folder.bytes, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    text_free(&folder);
}

bool datafile_rename(const char *from, const char *to)
{
    if (rename(from, to) != 0)
        return false;
    sync_folder_of(to);
    return true;
}

/* Writes a new file under a name that nothing has, and swaps it in. Gives -1 on failure. */
static int swap_in(const char *path, mode_t mode, const struct text *contents)
{
    struct text name = {0};
    text_printf(&name, "%s.XXXXXX", path);
    int fd = mkstemp(name.bytes);
    if (fd >= 0) {
        fchmod(fd, mode); /* not every file system has modes */
        take_lock(fd, TO_CHANGE);
    }
    if (fd >= 0 && (!write_all(fd, contents->bytes, contents->length) || fsync(fd) != 0 ||
                    !datafile_rename(name.bytes, path))) {
        int cause = errno;
        unlink(name.bytes);
        close(fd);
        fd = -1;
        errno = cause;
    }
    text_free(&name);
    return fd;
}

bool datafile_replace(struct datafile *file, const struct text *contents, struct fault *fault)
{
    struct stat old;
    if (fstat(file->input.fd, &old) != 0)
        return datafile_cannot_write(file, fault);
    char *target = realpath(file->path.bytes, NULL); /* so that a symbolic link stays one */
    int replacement = target ? swap_in(target, old.st_mode & 0777, contents) : -1;
    if (replacement < 0)
        datafile_cannot_write(file, fault);
    free(target);
    if (replacement < 0)
        return false;
    close(file->input.fd);
    file->input.fd = replacement;
    return true;
}
