/*
 * The envelope that saves and scores share: a first line with the kind and the format version,
 * a body, and a last line that shows nothing was cut off. A file is replaced whole or not at all.
 */
#ifndef PLAY_DATAFILE_H
#define PLAY_DATAFILE_H

#include <stdbool.h>

#include "cli/report.h"

struct datafile_kind {
    const char *name;
    int version;
};

/* Gives the body as trimmed lines. A file that is missing or empty leaves `body` untouched. */
bool datafile_read(const char *path, struct datafile_kind kind, struct text *body,
                   struct fault *fault);

/* The same, from an input that is already open. */
bool datafile_parse(struct input *input, struct datafile_kind kind, struct text *body,
                    struct fault *fault);

/* Sets the fault for a file that is not as it was written, and returns false. */
bool datafile_damaged(struct fault *fault, const char *path, const char *reason);

/* A file's next version. While one process holds it, the others wait their turn. */
struct draft {
    int fd;
    struct text target;
};

/* Call draft_close afterwards, whatever this returns. */
bool draft_open(struct draft *draft, const char *path, struct fault *fault);
bool draft_commit(struct draft *draft, struct datafile_kind kind, const char *body,
                  struct fault *fault);
void draft_close(struct draft *draft);

#endif
