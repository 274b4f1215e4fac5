/* What a game is before any move: its mode, its rules and its seed. It heads a save. */
#ifndef PLAY_SETUP_H
#define PLAY_SETUP_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/command.h"

struct setup {
    struct arguments arguments; /* the rules, and any other options from the command line */
    uint64_t seed;
    bool ranked; /* the game may set a record */
    struct text
        name; /* "numbers-countdown tv --rounds 3": the mode, and the rules not at default */
};

/* The name of the game that some arguments ask for. Its personal best is kept under that. */
void add_game_name(struct text *text, const struct arguments *arguments);

/* The setup that a command line asks for. A rematch has a fresh seed, whatever was asked. */
void setup_new(struct setup *setup, const struct arguments *given, bool rematch);

/*
 * Reads the heading of a save, and moves `*lines` on past it. Gives STATUS_USAGE if the command
 * line asks for other rules or another seed, and STATUS_FAILED if the file is at fault.
 */
enum exit_status setup_read(struct setup *setup, const struct arguments *given, char **lines,
                            const char *path, struct fault *fault);

void setup_write(const struct setup *setup, struct text *lines);

/* Call this whatever setup_read returned. */
void setup_free(struct setup *setup);

#endif
