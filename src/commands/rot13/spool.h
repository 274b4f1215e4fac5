/* Text that is set aside to be read again: in memory while it is small, then in a nameless file. */
#ifndef COMMANDS_ROT13_SPOOL_H
#define COMMANDS_ROT13_SPOOL_H

#include <stdio.h>

#include "base/text.h"

struct spool {
    struct text memory;
    FILE *overflow;
};

void spool_add(struct spool *spool, const char *bytes, size_t count);

/* Calls `take` with all of the text in order, in blocks that it may change. */
void spool_replay(struct spool *spool, void (*take)(void *context, char *bytes, size_t count),
                  void *context);

void spool_free(struct spool *spool);

#endif
