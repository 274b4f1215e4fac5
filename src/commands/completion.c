/* Writes shell completion scripts from the commands' tables. */
#include <string.h>

#include "cli/command.h"
#include "cli/values.h"

#define SHELLS "bash|zsh|fish"

/* Adds text with a list's bars as spaces, and each character in `special` escaped as `how` says. */
static void add_escaped(struct text *script, const char *text, const char *special, const char *how)
{
    for (; *text; text++) {
        if (*text == '\'')
            text_put(script, "'\\''");
        else
            text_printf(script, "%s%c", strchr(special, *text) ? how : "",
                        *text == '|' ? ' ' : *text);
    }
}

/* The words that may follow a command's name: its modes, or what its one operand can be. */
static void add_first_words(struct text *script, suite commands, const struct command *command)
{
    const char *operands = command->modes[0].operands;
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        if (mode->name)
            text_printf(script, "%s ", mode->name);
    if (operands && strcmp(operands, SHELLS) == 0)
        add_escaped(script, SHELLS, "", "");
    for (suite other = commands; operands && starts_with(operands, "[COMMAND") && *other; other++)
        text_printf(script, "%s ", (*other)->name);
}

static void add_bash_command(struct text *script, suite commands, const struct command *command)
{
    const struct option *option = NULL;
    text_printf(script, "    %s)\n        case $option in\n", command->name);
    for (int i = 0; (option = option_at(command, i)) != NULL; i++) {
        if (option->kind == OPTION_FLAG)
            continue;
        text_printf(script, "        --%s) ", option->name);
        if (option->kind == OPTION_FILE) {
            text_put(script, "compopt -o default 2>/dev/null; return ;;\n");
            continue;
        }
        text_put(script, "words='");
        add_escaped(script, option->kind == OPTION_CHOICE ? option->value : "", "", "");
        text_put(script, "' ;;\n");
    }
    text_put(script, "        *) words='");
    add_first_words(script, commands, command);
    for (int i = 0; (option = option_at(command, i)) != NULL; i++)
        text_printf(script, " --%s", option->name);
    text_put(script, "' ;;\n        esac\n        ;;\n");
}

static void add_bash(struct text *script, suite commands)
{
    text_put(script,
             "# bash completion for games\n"
             "_games() {\n"
             "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words\n"
             "    # bash splits --name=value at the equals sign.\n"
             "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
             "    [[ $word == = ]] && word=\n"
             "    COMPREPLY=()\n"
             "    case ${COMP_WORDS[1]} in\n");
    for (suite command = commands; *command; command++)
        add_bash_command(script, commands, *command);
    text_put(script, "    esac\n    ((COMP_CWORD == 1)) && words='--help --version");
    for (suite command = commands; *command; command++)
        text_printf(script, " %s", (*command)->name);
    text_put(script, "'\n"
                     "    while read -r word; do COMPREPLY+=(\"$word\"); done < <(compgen -W "
                     "\"$words\" -- \"$word\")\n"
                     "}\n"
                     "complete -F _games games\n");
}

static void add_zsh_option(struct text *script, const struct option *option)
{
    text_printf(script, " \\\n            '%s--%s%s[", option->traits & REPEATS ? "*" : "",
                option->name, option->kind != OPTION_FLAG ? "=" : "");
    add_escaped(script, option->help, "[]:", "\\");
    text_put(script, "]");
    if (option->kind == OPTION_CHOICE) {
        text_printf(script, ":%s:(", option->name);
        add_escaped(script, option->value, "", "");
        text_put(script, ")");
    } else if (option->kind != OPTION_FLAG) {
        text_printf(script, ":%s:%s", option->name, option->kind == OPTION_FILE ? "_files" : " ");
    }
    text_put(script, "'");
}

static void add_zsh(struct text *script, suite commands)
{
    text_put(
        script,
        "#compdef games\n_games() {\n    if ((CURRENT == 2)); then\n        local -a names=(\n");
    for (suite command = commands; *command; command++) {
        text_printf(script, "            '%s:", (*command)->name);
        add_escaped(script, (*command)->summary, "", "");
        text_put(script, "'\n");
    }
    text_put(script, "        )\n        _describe command names\n        return\n    fi\n"
                     "    shift words\n    ((CURRENT--))\n    case $words[1] in\n");
    for (suite command = commands; *command; command++) {
        text_printf(script, "    %s)\n        _arguments", (*command)->name);
        for (int i = 0; option_at(*command, i); i++)
            add_zsh_option(script, option_at(*command, i));
        struct text words = {0};
        add_first_words(&words, commands, *command);
        if (words.length > 0)
            text_printf(script, " \\\n            '1::word:(%s)'", words.bytes);
        text_put(script, " \\\n            '*:argument:false'\n        ;;\n");
        text_free(&words);
    }
    text_put(
        script,
        "    esac\n}\n"
        "# Run if loaded from $fpath, and register if sourced.\n"
        "if [[ $funcstack[1] == _games ]]; then _games \"$@\"; else compdef _games games; fi\n");
}

static void add_fish_option(struct text *script, const char *start, const struct option *option)
{
    text_printf(script, "%s -l %s -d '", start, option->name);
    add_escaped(script, option->help, "", "");
    text_put(script, "'");
    if (option->kind != OPTION_FLAG)
        text_put(script, option->kind == OPTION_FILE ? " -r -F" : " -x");
    if (option->kind == OPTION_CHOICE) {
        text_put(script, " -a '");
        add_escaped(script, option->value, "", "");
        text_put(script, "'");
    }
    text_put(script, "\n");
}

static void add_fish(struct text *script, suite commands)
{
    text_put(script, "# fish completion for games\n"
                     "function __games_command_is\n    set -l words (commandline -opc)\n    test "
                     "\"$words[2]\" = \"$argv[1]\"\nend\n"
                     "complete -c games -f\n"
                     "complete -c games -n __games_command_is -l help -l version\n");
    for (suite command = commands; *command; command++) {
        struct phrase start =
            phrase_printf("complete -c games -n '__games_command_is %s'", (*command)->name);
        text_printf(script, "complete -c games -n __games_command_is -a %s -d '", (*command)->name);
        add_escaped(script, (*command)->summary, "", "");
        text_printf(script, "'\n%s -a '", start.text);
        add_first_words(script, commands, *command);
        text_put(script, "'\n");
        for (int i = 0; option_at(*command, i); i++)
            add_fish_option(script, start.text, option_at(*command, i));
    }
}

static void run(const struct arguments *arguments, struct report *report)
{
    static void (*const writers[])(struct text *, suite) = {add_bash, add_zsh, add_fish};
    int64_t shell = 0;
    struct fault fault;
    if (arguments->operand_count != 1) {
        usage_error(report, "name one shell: bash, zsh or fish");
    } else if (!read_choice(arguments->operands[0], "the shell", SHELLS, &shell, &fault)) {
        usage_error(report, "%s", fault.message);
    } else {
        struct text script = {0};
        writers[shell](&script, arguments->commands);
        if (!report->json)
            output_write(script.bytes, script.length);
        event_open(report, "script");
        field_text(report, "text", script.bytes);
        event_close(report);
        text_free(&script);
    }
}

static const struct mode modes[] = {
    {.operands = SHELLS,
     .rules = "Prints a script that teaches a shell to complete the commands and their options. "
              "Installing the "
              "program puts these where the shells look for them.",
     .run = run,
     .no_working = true},
    {0},
};

static const struct sample examples[] = {
    {"bash > ~/.games-completion.bash", "Write a script for ~/.bashrc to source."}, {0}};

const struct command completion_command = {
    "completion", "Print a completion script for bash, zsh or fish", modes, .examples = examples};
