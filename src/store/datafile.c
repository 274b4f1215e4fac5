/* Finds, reads, locks and replaces the files that we keep. A file that is not ours is never
 * touched. */
#include "store/datafile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "table/table_reader.h"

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
        return fault_set(fault, "there is no folder for the %s; set XDG_STATE_HOME or HOME", name);
    if (!create)
        return true;
    return make_folders(path->bytes, fault);
}

bool datafile_damaged(struct fault *fault, const char *path, const char *reason)
{
    return fault_set(fault,
                     "%s is damaged (%s), and was left as it is; move it away to start afresh",
                     path, reason);
}

bool datafile_cannot_write(struct fault *fault, const char *path)
{
    return fault_set(fault, "cannot write %s: %s", path, strerror(errno));
}

bool datafile_check_heading(const char *line, const char *path, struct datafile_kind kind,
                            int *version, struct fault *fault)
{
    struct phrase start = phrase_printf("games-suite %s ", kind.name);
    int64_t number = 0;
    if (!starts_with(line, start.text) ||
        games_integer_parse(line + strlen(start.text), &number) != GAMES_OK || number < 1)
        return fault_set(fault, "%s is not a %s file of this program, and was left as it is", path,
                         kind.name);
    if (number > kind.version)
        return fault_set(fault,
                         "%s has format version %s, and was left as it is; it needs a newer "
                         "release than this one, which reads version %d",
                         path, grouped(number).text, kind.version);
    *version = (int)number;
    return true;
}

static bool read_lines(struct table_reader *table, struct datafile_kind kind, struct datafile *file,
                       struct fault *fault)
{
    const char *path = table->input->name;
    bool ended = false;
    for (; table_peek(table, WHOLE_LINE); table_advance(table)) {
        const char *line = table->problem ? table->problem : trim(table->cells[0]);
        if (*line == '\0')
            continue;
        if (file->version == 0) {
            if (!datafile_check_heading(line, path, kind, &file->version, fault))
                return false;
            continue;
        }
        if (table->problem || ended)
            return datafile_damaged(fault, path, ended ? "it goes on after its end" : line);
        ended = file->version == 1 && strcmp(line, "end") == 0;
        if (!ended)
            text_printf(&file->body, "%s\n", line);
    }
    if (table->input->error)
        return fault_set(fault, "cannot read %s: %s", path, table->input->error);
    if (file->version == 1 && !ended)
        return datafile_damaged(fault, path, "its end is missing");
    return true;
}

bool datafile_parse(struct input *input, struct datafile_kind kind, struct datafile *file,
                    struct fault *fault)
{
    struct table_reader table = {.input = input};
    text_put(&file->body, "");
    bool read = read_lines(&table, kind, file, fault);
    table_reader_free(&table);
    return read;
}

bool datafile_find(const char *path, bool *exists, struct fault *fault)
{
    struct stat about;
    *exists = false;
    if (stat(path, &about) != 0) {
        if (errno == ENOENT || errno == ENOTDIR)
            return true;
        return fault_set(fault, "cannot read %s: %s", path, strerror(errno));
    }
    if (!S_ISREG(about.st_mode))
        return fault_set(fault, "%s is not an ordinary file, and was left as it is", path);
    *exists = true;
    return true;
}

bool datafile_read(const char *path, struct datafile_kind kind, struct datafile *file,
                   struct fault *fault)
{
    bool exists = false;
    bool found = datafile_find(path, &exists, fault);
    if (!exists)
        return found;
    struct input input = input_open(strcmp(path, "-") == 0 ? "./-" : path, UNKNOWN_TEXT);
    bool read = datafile_parse(&input, kind, file, fault);
    input_close(&input);
    return read;
}

/* Not fcntl's lock, which is lost as soon as we read the file through another descriptor. */
static bool take_lock(int fd, const char *path, bool wait, struct fault *fault)
{
    while (flock(fd, LOCK_EX | (wait ? 0 : LOCK_NB)) != 0) {
        if (errno == EWOULDBLOCK)
            return fault_set(fault, "%s is in use by another game", path);
        if (errno != EINTR) /* a file system without locks can still keep a file */
            return true;
    }
    return true;
}

/* Whoever held the lock before us may have replaced the file that we opened. */
static bool is_still_named(int fd, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(fd, &opened) == 0 && stat(path, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

int datafile_lock(const char *path, bool wait, struct fault *fault)
{
    bool exists = false;
    if (!datafile_find(path, &exists, fault))
        return -1;
    for (;;) {
        int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (fd < 0) {
            datafile_cannot_write(fault, path);
            return -1;
        }
        bool locked = take_lock(fd, path, wait, fault);
        if (locked && is_still_named(fd, path))
            return fd;
        close(fd);
        if (!locked)
            return -1;
    }
}

/* Writes a new file under a name that nothing has, and swaps it in. Gives -1 on failure. */
static int swap_in(const char *path, mode_t mode, const struct text *contents)
{
    struct text name = {0};
    text_printf(&name, "%s.XXXXXX", path);
    int fd = mkstemp(name.bytes);
    if (fd >= 0) {
        fchmod(fd, mode); /* not every file system has modes, or locks */
        flock(fd, LOCK_EX);
    }
    if (fd >= 0 && (!write_all(fd, contents->bytes, contents->length) || fsync(fd) != 0 ||
                    rename(name.bytes, path) != 0)) {
        int cause = errno;
        unlink(name.bytes);
        close(fd);
        fd = -1;
        errno = cause;
    }
    text_free(&name);
    return fd;
}

bool datafile_replace(int *fd, const char *path, const struct text *contents, struct fault *fault)
{
    struct stat old;
    if (fstat(*fd, &old) != 0)
        return datafile_cannot_write(fault, path);
    char *target = realpath(path, NULL); /* so that a symbolic link stays one */
    int replacement = target ? swap_in(target, old.st_mode & 0777, contents) : -1;
    if (replacement < 0)
        datafile_cannot_write(fault, path);
    free(target);
    if (replacement < 0)
        return false;
    close(*fd);
    *fd = replacement;
    return true;
}
