/*
 * What the files that we keep have in common. Each is lines of text, under a heading that gives its
 * kind and the version of its format, such as "games-suite scores 1".
 *
 * Several games may run at once, so a file is locked for as long as it is open. It is read and
 * written only through the descriptor that holds the lock, because on an SMB share the lock is
 * mandatory, and shuts out our own other descriptors too. A file is never rewritten in place: the
 * new contents go to a temporary file, which is synced and renamed over the old. A file that is not
 * ours, or is from a newer release, is left as it is.
 */
#ifndef STORE_DATAFILE_H
#define STORE_DATAFILE_H

#include "cli/report.h"

struct datafile_kind {
    const char *name;
    int version; /* the newest, which is the one that is written */
};

/* Starts as {0}. */
struct datafile {
    const struct datafile_kind *kind;
    struct text path;
    struct input input; /* its descriptor holds the lock */
    int64_t version;    /* in its heading, once that is read; 0 if it has none */
    bool is_open;
    bool is_busy; /* it could not be opened, because another game holds it */
    bool has_nul; /* a NUL has been read, as a power cut may leave */
};

enum datafile_use {
    TO_READ,   /* a missing file stays closed, and has no lines */
    TO_CHANGE, /* creates the file if need be, and waits for the lock */
    TO_HOLD    /* the same, but fails rather than wait */
};

/* Adds the path of a file in the user's state folder. With `create`, it makes the folders too. */
bool state_path(const char *name, bool create, struct text *path, struct fault *fault);

/* Opens and locks a file. Close it afterwards either way. */
bool datafile_open(struct datafile *file, const struct datafile_kind *kind, const char *path,
                   enum datafile_use use, struct fault *fault);

/* The same for the file in the state folder that is named for its kind. */
bool datafile_open_state(struct datafile *file, const struct datafile_kind *kind,
                         enum datafile_use use, struct fault *fault);
void datafile_close(struct datafile *file);

/* "games-suite save 3\n" */
struct phrase datafile_heading(const struct datafile_kind *kind);

/*
 * Reads the lines below the heading, of which an empty file has none. In version 1 the last line
 * must be "end", and is left out.
 */
bool datafile_read(struct datafile *file, struct text *body, struct fault *fault);

/* Replaces the file with a heading and these lines: whole or not at all, even in a power cut. */
bool datafile_write(struct datafile *file, const char *body, struct fault *fault);

/* Renames a file as durably. `to` must have a folder in it. False, with errno set, on failure. */
bool datafile_rename(const char *from, const char *to);

/* For reading a line at a time: the next that is not blank, trimmed, or NULL at the end. */
char *datafile_line(struct datafile *file);

/* The same for the first line. If that is a heading, it sets the file's version. */
char *datafile_first_line(struct datafile *file);

/* False if the file has no heading, or a version that is too new. */
bool datafile_check_version(const struct datafile *file, struct fault *fault);

/* False if the lines ended because reading failed. */
bool datafile_check_read(const struct datafile *file, struct fault *fault);

/* Each sets the fault and returns false. The second takes its reason from errno. */
bool datafile_damaged(struct fault *fault, const char *path, const char *reason);
bool datafile_cannot_write(const struct datafile *file, struct fault *fault);

#endif
