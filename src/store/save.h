/* The file that holds a game, a line at a time. docs/formats.md describes it. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include <stdbool.h>
#include <stdint.h>

#include "store/datafile.h"

extern const struct datafile_kind save_kind;

struct save {
    const char *path; /* NULL if the game is not being saved */
    int fd;
    int64_t size, lines; /* of what the file holds for certain; the size is 0 until it is sound */
    uint32_t hash;
    struct text pending; /* lines that have yet to reach the file */
};

/* Leaves in `file` only the game's own lines, once their checksum holds. `path` is for messages. */
bool save_verify(struct datafile *file, const char *path, struct fault *fault);

/* Takes hold of a file if it exists, and gives its lines. Close the save afterwards either way. */
bool save_open(struct save *save, const char *path, struct text *lines, struct fault *fault);

/* Makes these lines all that the file holds. */
bool save_replace(struct save *save, const char *lines, struct fault *fault);

/* Writes the pending lines, at a cost that does not grow. `durable` makes it outlast a power cut.
 */
bool save_flush(struct save *save, bool durable, struct fault *fault);

void save_close(struct save *save);

#endif
