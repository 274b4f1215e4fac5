/* Help, from the commands' own tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* "--best-of N" */
struct phrase option_usage(const struct option *option);

/* An option's help, with its default and the modes that take it. */
struct phrase option_description(const struct command *command, const struct option *option);

/* "games rpsls [OPTION...] [MOVE...]" */
struct phrase mode_usage(const struct command *command, const struct mode *mode);

void print_overview(suite commands);

/* The help for one named mode, or for the whole command if `mode` has no name. */
void print_help(const struct command *command, const struct mode *mode);

#endif
