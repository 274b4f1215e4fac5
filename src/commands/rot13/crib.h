/* Finding the shifts under which a stream holds some known words. */
#ifndef COMMANDS_ROT13_CRIB_H
#define COMMANDS_ROT13_CRIB_H

#include "base/text.h"
#include "games/cipher.h"

struct crib {
    const char *words;
    uint32_t shifts;    /* a bit for each that fits */
    struct text window; /* the end of what came before, and then what is being searched */
};

void crib_search(struct crib *crib, const char *bytes, size_t count);

/* Moves the shifts that fit to the front of a ranking, and keeps the order otherwise. */
void crib_prefer(const struct crib *crib, struct games_crack ranking[GAMES_LETTERS]);

#endif
