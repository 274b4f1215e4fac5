/* Where finished text goes: out as it is, safely to a terminal, or into JSON events. */
#ifndef COMMANDS_ROT13_SINK_H
#define COMMANDS_ROT13_SINK_H

#include "cli/report.h"

/* Set the first four fields, and leave the others zero. */
struct sink {
    struct report *report;
    int64_t shift;
    bool has_no_shift;
    bool is_candidate; /* one of the 26 that --all lists */

    bool in_record;
    bool owes_newline;      /* held back from a candidate's event, in case it is the last byte */
    struct text unfinished; /* the start of a character, whose other bytes have yet to come */
};

void sink_write(struct sink *sink, const char *bytes, size_t count);
void sink_close(struct sink *sink);

#endif
