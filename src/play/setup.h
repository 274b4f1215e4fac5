/* What a game is before any move: its mode, its rules and its seed. It heads a save. */
#ifndef PLAY_SETUP_H
#define PLAY_SETUP_H

#include "cli/command.h"

struct setup {
    struct arguments arguments; /* the rules, and the other settings from the command line */
    struct text data;           /* the lines that the game loaded from a file */
    uint64_t seed;
    bool ranked;         /* the game may set a record */
    struct phrase title; /* "numbers-countdown tv" */
    struct text name;    /* the title and the rules not at default, which a best is kept under */
};

/* The setup that a command line asks for. Free it afterwards either way. */
bool setup_new(struct setup *setup, const struct arguments *given, struct fault *fault);

/*
 * Reads the setup at the start of a save, and moves `*lines` on past it. Gives STATUS_USAGE if the
 * command line asks for other rules or another seed, and STATUS_FAILED if the file is at fault.
 */
enum exit_status setup_read(struct setup *setup, const struct arguments *given, char **lines,
                            const char *path, struct fault *fault);

/* Replaces `lines` with the start of a save. */
void setup_write(const struct setup *setup, struct text *lines);

/*
 * The setup of the game that follows another. With an empty `restart_option` it has a fresh seed,
 * unless its seed is a date. With one such as "--rung=3" it keeps the seed, and sets no record.
 */
struct setup setup_sequel(const struct setup *last, const char *restart_option);

/*
 * Adds the options that play this very game again, as a shell would need them. If `replaced` is not
 * NULL, that option gives way to `replacement`.
 */
void setup_add_options(const struct setup *setup, const char *replaced, const char *replacement,
                       struct text *command);

void setup_free(struct setup *setup);

#endif
