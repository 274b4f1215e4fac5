/* A child process with which we exchange lines of text. */
#ifndef COMMANDS_RPSLS_PROGRAM_H
#define COMMANDS_RPSLS_PROGRAM_H

#include <sys/types.h>

#include "cli/report.h"

enum { PROGRAM_LINE_LIMIT = 4096 };

struct program {
    pid_t pid;    /* also its process group */
    int from, to; /* the pipes; `to` is -1 once it is closed */
    char received[PROGRAM_LINE_LIMIT + 1];
    size_t used, length; /* of `received` */
    struct text queued;  /* for the program to read */
    size_t sent;         /* of `queued` */
};

/* Has /bin/sh run a command. At most two programs may run at once. */
void program_start(struct program *program, const char *command);

/* Milliseconds on a clock that stands still while we and the programs are stopped. */
int64_t program_clock(void);

/* The next line, trimmed; or NULL and the reason, if none comes by a time on that clock. */
char *program_read_line(struct program *program, int64_t deadline, struct fault *fault);

/* Never waits, so a program need not read at all. */
void program_send_line(struct program *program, const char *line);

/* Ends the program's input, `gently` gives it a moment to finish, and kills what is left. */
void program_stop(struct program *program, bool gently);

#endif
