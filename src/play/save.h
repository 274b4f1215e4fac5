/* A saved game: its seed, its rules and its moves. docs/formats.md describes the file. */
#ifndef PLAY_SAVE_H
#define PLAY_SAVE_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/command.h"
#include "play/datafile.h"

extern const struct datafile_kind save_kind;

struct save {
    struct phrase game; /* the command and its mode */
    uint64_t seed;
    bool ranked;         /* it may still set a record */
    struct text options; /* a line each, as "--name=value" */
    struct text moves;   /* a line each */
};

/* The save for a game that has not begun. */
struct save save_new(const struct arguments *arguments, uint64_t seed, bool ranked);

/* Reads a body that datafile_read gave. `path` is for messages. */
bool save_parse(struct save *save, char *body, const char *path, struct fault *fault);

bool save_write(const struct save *save, const char *path, struct fault *fault);
void save_free(struct save *save);

#endif
