/* Running a command from its words, whether they came from the shell or from the menu. */
#ifndef DISPATCH_H
#define DISPATCH_H

#include "cli/command.h"

/* A report for the standard streams, with the defaults for colour and drawing. */
struct report default_report(void);

/* Runs a game or a tool whose words have been read. */
enum exit_status run_arguments(const struct arguments *arguments);

enum exit_status run_command(suite commands, const struct command *command, int count,
                             char *const *words);

#endif
