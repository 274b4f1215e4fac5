/* What the files that we keep share: their folder, their first line, and safe ways to write them.
 */
#ifndef STORE_DATAFILE_H
#define STORE_DATAFILE_H

#include <stdbool.h>

#include "cli/report.h"

struct datafile_kind {
    const char *name;
    int version; /* the newest */
};

/* The path of a file in the user's state folder. With `create`, it makes the folder too. */
bool state_path(const char *name, bool create, struct text *path, struct fault *fault);

/* Says whether a file exists. False if it cannot be looked at, or is not an ordinary file. */
bool datafile_find(const char *path, bool *exists, struct fault *fault);

/* Reads a first line such as "games-suite save 2". */
bool datafile_check_heading(const char *line, const char *path, struct datafile_kind kind,
                            int *version, struct fault *fault);

/* A file's lines after the first, trimmed. In version 1 a last line, "end", is checked and left
 * out. */
struct datafile {
    int version; /* 0 if the file is missing or empty */
    struct text body;
};

bool datafile_read(const char *path, struct datafile_kind kind, struct datafile *file,
                   struct fault *fault);

/* The same, from an input that is already open. */
bool datafile_parse(struct input *input, struct datafile_kind kind, struct datafile *file,
                    struct fault *fault);

/* These set the fault for a file that is not as it was written, or from errno, and return false. */
bool datafile_damaged(struct fault *fault, const char *path, const char *reason);
bool datafile_cannot_write(struct fault *fault, const char *path);

/* Opens a file, creating it if need be, and locks it. Gives -1 on failure, or if it may not `wait`.
 */
int datafile_lock(const char *path, bool wait, struct fault *fault);

/* Replaces a locked file whole or not at all. `*fd` is then the new file, which is locked too. */
bool datafile_replace(int *fd, const char *path, const struct text *contents, struct fault *fault);

#endif
