/* Lists the commands. */
#include "suite.h"

#include <stddef.h>

/* One line a command, in the order of the help and the menu. Each is NAME_command in its module. */
#define EACH_COMMAND(DO)                                                                           \
    DO(rpsls)                                                                                      \
    DO(fizzbuzz)                                                                                   \
    DO(highlow)                                                                                    \
    DO(numbers_countdown)                                                                          \
    DO(rot13)                                                                                      \
    DO(nfl_rating)                                                                                 \
    DO(population)                                                                                 \
    DO(stats)                                                                                      \
    DO(scores)                                                                                     \
    DO(completion)                                                                                 \
    DO(help)

#define DECLARE(name) extern const struct command name##_command;
#define LIST(name) &name##_command,

EACH_COMMAND(DECLARE)

suite all_commands(void)
{
    static const struct command *const commands[] = {EACH_COMMAND(LIST) NULL};
    return commands;
}
