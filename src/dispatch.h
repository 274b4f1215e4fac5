/* Running a command from its words, whether they came from the shell or from the menu. */
#ifndef DISPATCH_H
#define DISPATCH_H

#include "cli/command.h"

/* A report for the standard streams, with the defaults for colour and drawing. */
struct report default_report(void);

/* Runs a game or a tool whose words have been read. */
enum exit_status run_arguments(const struct arguments *arguments);

/* Runs the command that the first word names. */
enum exit_status run_command(suite commands, int count, char *const *words);

#endif
