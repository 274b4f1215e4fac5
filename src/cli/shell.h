/* Writing command lines that can be pasted into a shell. */
#ifndef CLI_SHELL_H
#define CLI_SHELL_H

#include "cli/command.h"

/* Adds one word, in quotes if a shell would need them. */
void add_shell_word(struct text *line, const char *word);

/* Adds the command line that was given, less its operands: "games rot13 --shift 3". */
void add_command_and_options(struct text *line, const struct arguments *arguments);

#endif
