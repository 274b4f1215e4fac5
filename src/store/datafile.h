/*
 * What the files that we keep share: their folder, their first line, and safe ways to use them.
 * Each is read and written only through the descriptor that holds its lock, because on an SMB
 * share the lock is mandatory, and shuts out our own other descriptors too.
 */
#ifndef STORE_DATAFILE_H
#define STORE_DATAFILE_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/report.h"

struct datafile_kind {
    const char *name;
    int version; /* the newest */
};

/* Starts as {0}. */
struct datafile {
    struct text path;
    struct input input; /* its descriptor holds the lock */
    bool is_open;
    bool is_busy; /* it could not be opened because another game has it */
    bool has_nul; /* among what has been read, as a power cut leaves them */
};

enum datafile_use {
    TO_READ,   /* a missing file stays closed, and has no lines */
    TO_CHANGE, /* creates it if need be, and waits its turn */
    TO_HOLD    /* the same, but it does not wait */
};

/* Adds the path of a file in the user's state folder. With `create`, it makes the folders too. */
bool state_path(const char *name, bool create, struct text *path, struct fault *fault);

/* Opens and locks a file. Close it afterwards either way. */
bool datafile_open(struct datafile *file, const char *path, enum datafile_use use,
                   struct fault *fault);

/* The same for a file in the state folder. */
bool datafile_open_state(struct datafile *file, const char *name, enum datafile_use use,
                         struct fault *fault);
void datafile_close(struct datafile *file);

/* The next line that is not blank, trimmed. It lasts until the next call. NULL at the end. */
char *datafile_line(struct datafile *file);

/* Says whether the lines ended because reading failed. */
bool datafile_check_read(const struct datafile *file, struct fault *fault);

/* A first line, such as "games-suite save 3", with its line feed. */
struct phrase datafile_heading(struct datafile_kind kind);

/* The version that a first line gives, or 0 if it is no first line of that kind. */
int64_t datafile_version(const char *line, struct datafile_kind kind);

/* Refuses a version of 0, which is someone else's file, or one that is too new. */
bool datafile_check_version(const struct datafile *file, struct datafile_kind kind, int64_t version,
                            struct fault *fault);

/*
 * Reads the version, which is 0 for an empty file, and the lines after the first. In version 1 a
 * last line, "end", is checked and left out.
 */
bool datafile_read(struct datafile *file, struct datafile_kind kind, int64_t *version,
                   struct text *body, struct fault *fault);

/* Replaces what a file holds, whole or not at all, and so that it outlasts a power cut. */
bool datafile_replace(struct datafile *file, const struct text *contents, struct fault *fault);

/* Renames a file to a path with a folder in it, as durably. False, with errno set, on failure. */
bool datafile_rename(const char *from, const char *to);

/* These set the fault for a file that is not as it was written, or from errno, and return false. */
bool datafile_damaged(struct fault *fault, const char *path, const char *reason);
bool datafile_cannot_write(const struct datafile *file, struct fault *fault);

#endif
