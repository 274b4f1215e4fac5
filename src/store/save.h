/* The file that holds a copy of a game's log. docs/formats.md describes it. */
#ifndef STORE_SAVE_H
#define STORE_SAVE_H

#include "store/datafile.h"

/* Starts as {0}. */
struct save {
    struct datafile file;
    bool is_current;     /* the file can be added to; until then, a write replaces it */
    int64_t size, lines; /* of what it holds for certain */
    uint32_t hash;
};

/* Locks a file for a new game, creating it if need be. Close it afterwards either way. */
bool save_create(struct save *save, const char *path, struct fault *fault);

/* The same, and reads the log that the file holds already, if any. */
bool save_open(struct save *save, const char *path, struct text *lines, struct fault *fault);

/*
 * Moves a log's lines to the file, at a cost that does not grow with it. If that fails they stay,
 * for the next try. `durable` makes them outlast a power cut.
 */
bool save_write(struct save *save, struct text *log, bool durable, struct fault *fault);

void save_close(struct save *save);

/* Closes it and deletes its file. */
void save_remove(struct save *save);

#endif
