/* Where finished text goes: out as it is, safely to a terminal, or into JSON events. */
#ifndef COMMANDS_ROT13_SINK_H
#define COMMANDS_ROT13_SINK_H

#include "cli/report.h"

struct sink {
    struct report *report;
    int64_t shift;
    bool has_no_shift;
    bool candidate; /* one of 26: a single event, or lines that start with the shift */

    bool started;      /* an event or a line is under way */
    bool owes_newline; /* held back from a candidate's event, in case it is the last byte */
    struct text held;  /* the start of a character, whose other bytes have yet to come */
    struct text visible;
};

void sink_write(struct sink *sink, const char *bytes, size_t count);
void sink_close(struct sink *sink);

#endif
