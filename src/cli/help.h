/* Help, from the commands' own tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* "--best-of N", or "-q, --quiet" */
struct phrase option_usage(const struct option *option);

/* An option's help, with its default and the modes that take it. */
struct phrase option_description(const struct command *command, const struct option *option);

/* "games rpsls [OPTION...] [MOVE...]" */
struct phrase mode_usage(const struct command *command, const struct mode *mode);

/* "games tv --rounds 3" */
struct phrase example_line(const struct command *command, const struct example *example);

/* The other words that work as commands: "countdown, tv, 24" */
struct phrase all_short_forms(suite commands);

void print_overview(suite commands);

/* The help for one mode, with these rules. That of a command's first mode covers them all. */
void print_help(const struct command *command, const struct mode *mode, const char *rules);

/* What -h gives: one screen, which starts with examples. */
void print_brief_overview(suite commands);
void print_brief_help(const struct command *command, const struct mode *mode);

#endif
