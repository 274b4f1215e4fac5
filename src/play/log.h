/* The list of everything that has happened in a game. A save is this list under a heading. */
#ifndef PLAY_LOG_H
#define PLAY_LOG_H

#include <stdbool.h>

#include "base/text.h"

enum entry_kind {
    ENTRY_MOVE,     /* a person's */
    ENTRY_COMPUTER, /* the computer's choice */
    ENTRY_CLOCK,    /* time ran out; its text is what had been typed */
    ENTRY_HINT,
    ENTRY_RANKED /* "no" once the game can set no record */
};

struct entry {
    enum entry_kind kind;
    const char *text;
};

/* Adds an entry as a line, such as "move rock". */
void entry_write(struct entry entry, struct text *lines);

/* Reads a line, which the entry then points into. False if it is no entry. */
bool entry_read(char *line, struct entry *entry);

/* Starts as {0}. Past a megabyte it is dropped, so that an endless game fits in memory. */
struct log {
    struct text lines;
    bool dropped;
};

void log_add(struct log *log, struct entry entry);

#endif
