/* Reading and writing runs of digits. */
#ifndef CORE_NUMBER_TEXT_H
#define CORE_NUMBER_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "games/status.h"

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* The length of whichever of the NULL-ended `spellings` starts `text`; 0 for none. */
size_t games_prefix_length(const char *text, const char *const *spellings);

/* The length in bytes of the minus sign that starts `text`, ASCII or typeset; 0 for none. */
size_t games_minus_length(const char *text);

/*
 * Reads the digits that start `text`, with any groups of three that follow, and sets `length` to
 * the bytes they took. `spaced` says whether a plain space may separate groups.
 */
enum games_status games_digits_scan(const char *text, bool spaced, uint64_t *value, size_t *length);

/* Writes at most 20 digits and a NUL, and returns the number of digits. */
size_t games_digits_write(uint64_t value, char *text);

#endif
