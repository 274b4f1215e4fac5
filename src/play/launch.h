/* Running a command from its words, whether they came from the shell or from the menu. */
#ifndef PLAY_LAUNCH_H
#define PLAY_LAUNCH_H

#include "cli/command.h"

/* A report for the standard streams, with the defaults for colour and drawing. */
struct report default_report(void);

enum exit_status launch(suite commands, const struct command *command, int count,
                        char *const *words);

#endif
