/* The table of commands. */
#ifndef SUITE_H
#define SUITE_H

#include "cli/command.h"

suite all_commands(void);

#endif
