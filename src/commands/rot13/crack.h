/* Cracking a stream. Text is held back until its shift is beyond doubt, and then flows. */
#ifndef COMMANDS_ROT13_CRACK_H
#define COMMANDS_ROT13_CRACK_H

#include "commands/rot13/crib.h"
#include "commands/rot13/sink.h"
#include "commands/rot13/spool.h"
#include "games/cipher.h"

struct crack {
    struct report *report;
    bool all; /* list every shift */
    struct games_cracker *cracker;
    struct spool spool;
    struct sink sink;
    struct crib crib;   /* with no words if there is none */
    struct text sample; /* of the start, to judge whether the answer is language */
    bool has_letters, has_other_scripts, decided;
};

struct crack crack_open(struct report *report, bool all, const char *crib);
void crack_write(struct crack *crack, char *bytes, size_t count);
void crack_close(struct crack *crack);

#endif
