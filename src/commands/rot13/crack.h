/* Finding the shift of a stream of text, and writing the text with that shift undone. */
#ifndef COMMANDS_ROT13_CRACK_H
#define COMMANDS_ROT13_CRACK_H

#include "cli/report.h"

struct crack;

/* `lists_all` writes all 26 results, best first. `crib` is text that the result holds, or NULL. */
struct crack *crack_open(struct report *report, bool lists_all, const char *crib);

/* It may change the bytes. */
void crack_write(struct crack *crack, char *bytes, size_t count);

/* Writes what is left, remarks on the answer, and frees the crack. */
void crack_close(struct crack *crack);

#endif
