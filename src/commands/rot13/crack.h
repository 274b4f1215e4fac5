/* Cracking a stream. */
#ifndef COMMANDS_ROT13_CRACK_H
#define COMMANDS_ROT13_CRACK_H

#include <stdio.h>

#include "base/text.h"
#include "commands/rot13/sink.h"
#include "games/cipher.h"

struct crib {
    const char *words;
    uint32_t shifts;    /* a bit for each that fits */
    struct text window; /* the end of what came before, and then what is being searched */
};

void crib_search(struct crib *crib, const char *bytes, size_t count);

/* Moves the shifts that fit to the front of a ranking, and keeps the order otherwise. */
void crib_prefer(const struct crib *crib, struct games_crack ranking[GAMES_LETTERS]);

struct spool {
    struct text memory;
    FILE *overflow;
};

void spool_add(struct spool *spool, const char *bytes, size_t count);

/* Calls `take` with all of the text in order, in blocks that it may change. */
void spool_replay(struct spool *spool, void (*take)(void *context, char *bytes, size_t count),
                  void *context);

void spool_free(struct spool *spool);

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
