/* The help command, which finds the command and mode that its operands name. */
#include "cli/help.h"

static void run(const struct arguments *arguments, struct report *report)
{
    note_ignored(arguments, "json", "on help");
    if (arguments->operand_count == 0) {
        print_overview(arguments->commands);
        return;
    }
    struct fault fault;
    const struct command *command =
        find_command(arguments->commands, arguments->operands[0], &fault);
    if (!command) {
        usage_error(report, "%s", fault.message);
        return;
    }
    const struct mode *chosen = find_mode(command, arguments->operands[0]); /* as in "help tv" */
    int used = 1;
    if (!chosen && arguments->operand_count > 1 && find_mode(command, arguments->operands[1]))
        chosen = find_mode(command, arguments->operands[used++]);
    if (!chosen)
        chosen = command->modes;
    print_help(command, chosen, chosen->rules);
    if (arguments->operand_count > used)
        remark("%s has no effect, as it is not a mode of %s",
               quoted(arguments->operands[used]).text, mode_title(command, chosen).text);
}

static const struct mode modes[] = {
    {.operands = "[COMMAND [MODE]]",
     .rules = "Shows a command's rules, options and examples, or lists the commands.",
     .run = run,
     .no_working = true},
    {0},
};

static const struct example examples[] = {
    {"numbers-countdown tv", "Read about the television round."}, {0}};

const struct command help_command = {"help", "Show a command's rules, options and examples", modes,
                                     .examples = examples};
