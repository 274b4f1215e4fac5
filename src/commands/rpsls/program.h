/* Another program as a player: a child process that writes moves and may read its rival's. */
#ifndef COMMANDS_RPSLS_PROGRAM_H
#define COMMANDS_RPSLS_PROGRAM_H

#include <sys/types.h>

#include "cli/report.h"

enum { LONGEST_MOVE = 4096 };

struct program {
    pid_t pid;    /* also its process group */
    int from, to; /* `to` is -1 once it has closed its input */
    char heard[LONGEST_MOVE + 1];
    size_t used, length; /* of `heard` */
    struct text untold;  /* what it has not yet been sent */
    size_t sent;
};

/* At most two may run at once. A signal that ends or stops us does the same to them. */
void program_start(struct program *program, const char *command);

/* Milliseconds on a clock that stands still while we and the programs are stopped. */
int64_t program_clock(void);

/* Its next line, or NULL and the reason if none comes by a time on that clock. */
char *program_line(struct program *program, int64_t deadline, struct fault *fault);

/* Never waits, so a program need not read at all. */
void program_tell(struct program *program, const char *line);

/* Ends its input, gives it a moment to finish if it has played fair, and kills what is left. */
void program_stop(struct program *program, bool gently);

#endif
