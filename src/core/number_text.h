/* The parts of reading and writing numbers that the rest of the core shares. */
#ifndef CORE_NUMBER_TEXT_H
#define CORE_NUMBER_TEXT_H

#include <string.h>

#include "games/number.h"

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* The length of whichever of the NULL-ended `spellings` starts `text`; 0 for none. */
static inline size_t prefix_length(const char *text, const char *const *spellings)
{
    for (; *spellings; spellings++)
        if (*text == **spellings && strncmp(text, *spellings, strlen(*spellings)) == 0)
            return strlen(*spellings);
    return 0;
}

/*
 * Reads the digits that start `text`, with any groups of three that follow, and sets `length` to
 * the bytes they took. `spaced` says whether a plain space may separate groups.
 */
enum games_status games_digits_scan(const char *text, bool spaced, uint64_t *value, size_t *length);

/* A number cut short. To round it takes one more place than is to be written. */
struct decimal {
    bool negative;
    uint64_t whole;
    char places[GAMES_MAX_DECIMALS + 1]; /* '0' to '9' */
};

/* Writes a number as games_fraction_decimal does, and returns its length. */
size_t games_decimal_write(struct decimal value, int places, bool truncate,
                           char text[GAMES_NUMBER_SIZE]);

#endif
