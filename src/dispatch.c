/* Takes a command from its words to its help, its game's front end, or its tool's function. */
#include "dispatch.h"

#include <stdlib.h>

#include "cli/help.h"
#include "cli/questions.h"
#include "play/front_ends.h"
#include "play/session.h"
#include "term/terminal.h"

struct report default_report(void)
{
    const char *no_color = getenv("NO_COLOR"); /* by its convention, empty means unset */
    return (struct report){.color = output_is_terminal() && terminal_has_color() &&
                                    !(no_color && *no_color),
                           .unicode = terminal_has_symbols()};
}

static void run_mode(const struct arguments *arguments, struct report *report)
{
    note_ignored_options(arguments);
    if (!arguments->mode->game) {
        arguments->mode->run(arguments, report);
        return;
    }
    report->interactive = arguments->operand_count == 0 && someone_is_typing(report);
    if (report->interactive && !arguments->common[COMMON_PLAIN].given && terminal_is_capable())
        play_on_screen(arguments, report);
    else
        play_in_lines(arguments, report);
}

static void show_help(const struct arguments *arguments)
{
    if (arguments->common[COMMON_HELP].by_letter) {
        print_brief_help(arguments->command, arguments->mode);
        return;
    }
    struct text rules = {0};
    add_rules_asked_for(arguments, &rules);
    print_help(arguments->command, arguments->mode, rules.bytes);
    text_free(&rules);
}

enum exit_status run_arguments(const struct arguments *arguments)
{
    const struct setting *common = arguments->common;
    struct report report = default_report();
    report.json = common[COMMON_JSON].given;
    report.explain = common[COMMON_EXPLAIN].given;
    if (common[COMMON_COLOR].number != COLOR_AUTO)
        report.color = common[COMMON_COLOR].number == COLOR_ALWAYS;

    set_command_name(arguments->command->name);
    if (common[COMMON_HELP].given)
        show_help(arguments);
    else
        run_mode(arguments, &report);
    output_flush();
    report_free(&report);
    return report.status;
}

enum exit_status run_command(suite commands, int count, char *const *words)
{
    struct fault fault;
    const struct command *command = find_command(commands, words[0], &fault);
    if (!command) {
        remark("%s", fault.message);
        return STATUS_USAGE;
    }
    set_command_name(command->name);

    int first = find_mode(command, words[0]) ? 0 : 1; /* in "games tv", it names the mode too */
    struct arguments arguments;
    enum exit_status status = STATUS_USAGE;
    if (arguments_parse(&arguments, command, count - first, words + first, &fault)) {
        arguments.commands = commands;
        status = run_arguments(&arguments);
    } else {
        remark("%s", fault.message);
    }
    arguments_free(&arguments);
    return status;
}
