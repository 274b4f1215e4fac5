/* Writes shell completion scripts from the commands' tables. */
#include <string.h>

#include "cli/command.h"
#include "cli/values.h"

#define SHELLS "bash|zsh|fish"

enum shell { BASH, ZSH, FISH };

static const char *const shell_names[] = {
    [BASH] = "bash",
    [ZSH] = "zsh",
    [FISH] = "fish",
    NULL,
};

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

static void add_modes(struct text *script, const struct command *command)
{
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        if (mode->name)
            text_printf(script, "%s ", mode->name);
}

static bool takes_operand(const struct command *command, const char *kind)
{
    return command->modes[0].operands && strstr(command->modes[0].operands, kind);
}

/* The words of which one may follow a command's name: its modes, or what its operand can be. */
static void add_first_words(struct text *script, suite commands, const struct command *command)
{
    add_modes(script, command);
    if (takes_operand(command, SHELLS))
        add_escaped(script, SHELLS, "", "");
    for (suite other = commands; takes_operand(command, "[COMMAND") && *other; other++)
        text_printf(script, "%s ", (*other)->name);
}

/* Adds the short forms of a command's name, each after a `joint`. */
static void add_short_forms(struct text *script, const struct command *command, const char *joint,
                            bool of_modes)
{
    if (command->alias)
        text_printf(script, "%s%s", joint, command->alias);
    for (const struct mode *mode = command->modes; of_modes && mode->rules; mode++)
        if (mode->has_shortcut)
            text_printf(script, "%s%s", joint, mode->name);
}

static void add_names(struct text *script, const struct command *command, const char *joint,
                      bool of_modes)
{
    text_put(script, command->name);
    add_short_forms(script, command, joint, of_modes);
}

/* For bash and zsh: sets `modes` to those of the command that "games help" is being asked about. */
static void add_modes_after_help(struct text *script, suite commands, const char *typed)
{
    text_printf(script, "    local modes=\n    case %s in\n", typed);
    for (suite command = commands; *command; command++) {
        text_put(script, "    ");
        add_names(script, *command, "|", false);
        text_put(script, ") modes='");
        add_modes(script, *command);
        text_put(script, "' ;;\n");
    }
    text_put(script, "    esac\n");
}

/* An option's letter, as "-q" after a `joint`; or nothing if it has none. */
static struct phrase letter_after(const char *joint, const struct option *option)
{
    char letter = option_letter(option->name);
    return letter ? phrase_printf("%s-%c", joint, letter) : (struct phrase){""};
}

static void add_bash_command(struct text *script, suite commands, const struct command *command)
{
    const struct option *option = NULL;
    text_put(script, "    ");
    add_names(script, command, "|", true);
    text_put(script, ")\n        case $option in\n");
    for (int i = 0; (option = option_at(command, i)) != NULL; i++) {
        if (option->kind == OPTION_FLAG)
            continue;
        text_printf(script, "        --%s%s) ", option->name, letter_after("|", option).text);
        if (option->kind == OPTION_FILE) {
            text_put(script, "compopt -o default 2>/dev/null; return ;;\n");
            continue;
        }
        text_put(script, "words='");
        add_escaped(script, option->kind == OPTION_CHOICE ? option_value(option).text : "", "", "");
        text_put(script, "' ;;\n");
    }
    text_printf(script, "        *) %sfirsts='",
                takes_operand(command, "FILE") ? "compopt -o default 2>/dev/null; " : "");
    add_first_words(script, commands, command);
    text_put(script, "' words='");
    for (int i = 0; (option = option_at(command, i)) != NULL; i++)
        text_printf(script, " --%s%s", option->name, letter_after(" ", option).text);
    text_put(script, "' ;;\n        esac\n        ;;\n");
}

static void add_bash(struct text *script, suite commands)
{
    text_put(script,
             "# bash completion for games\n"
             "_games() {\n"
             "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}\n"
             "    local words= firsts= typed\n"
             "    # bash splits --name=value at the equals sign.\n"
             "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
             "    [[ $word == = ]] && word=\n"
             "    COMPREPLY=()\n"
             "    case ${COMP_WORDS[1]} in\n");
    for (suite command = commands; *command; command++)
        add_bash_command(script, commands, *command);
    text_put(script, "    esac\n"
                     "    for typed in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
                     "        [[ $typed != help && \" $firsts \" == *\" $typed \"* ]] && firsts=\n"
                     "    done\n");
    add_modes_after_help(script, commands, "$option");
    text_put(script, "    [[ ${COMP_WORDS[1]} == help ]] && ((COMP_CWORD == 3)) && firsts=$modes\n"
                     "    ((COMP_CWORD == 1)) && words='--help -h --version -V");
    for (suite command = commands; *command; command++) {
        text_put(script, " ");
        add_names(script, *command, " ", true);
    }
    text_put(script, "'\n"
                     "    while read -r word; do COMPREPLY+=(\"$word\"); done < <(compgen -W "
                     "\"$firsts $words\" -- \"$word\")\n"
                     "}\n"
                     "complete -F _games games\n");
}

static void add_zsh_spelling(struct text *script, const struct option *option, const char *spelling)
{
    text_printf(script, " \\\n            '%s%s%s[", option->traits & REPEATS ? "*" : "", spelling,
                option->kind != OPTION_FLAG ? "=" : "");
    add_escaped(script, option->help, "[]:", "\\");
    text_put(script, "]");
    if (option->kind == OPTION_CHOICE) {
        text_printf(script, ":%s:(", option->name);
        add_escaped(script, option_value(option).text, "", "");
        text_put(script, ")");
    } else if (option->kind != OPTION_FLAG) {
        text_printf(script, ":%s:%s", option->name, option->kind == OPTION_FILE ? "_files" : " ");
    }
    text_put(script, "'");
}

static void add_zsh_option(struct text *script, const struct option *option)
{
    add_zsh_spelling(script, option, phrase_printf("--%s", option->name).text);
    if (option_letter(option->name))
        add_zsh_spelling(script, option, letter_after("", option).text);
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
    text_put(script, "           ");
    for (suite command = commands; *command; command++)
        add_short_forms(script, *command, " ", true);
    text_put(script, "\n        )\n        _describe command names\n"
                     "        [[ $PREFIX == -* ]] && compadd -- --help -h --version -V\n"
                     "        return 0\n    fi\n");
    add_modes_after_help(script, commands, "$words[3]");
    text_put(script, "    if [[ $words[2] == help && $CURRENT == 4 ]]; then\n"
                     "        compadd -- $=modes\n        return\n    fi\n"
                     "    shift words\n    ((CURRENT--))\n    case $words[1] in\n");
    for (suite command = commands; *command; command++) {
        text_put(script, "    ");
        add_names(script, *command, "|", true);
        text_put(script, ")\n        _arguments");
        for (int i = 0; option_at(*command, i); i++)
            add_zsh_option(script, option_at(*command, i));
        struct text words = {0};
        add_first_words(&words, commands, *command);
        if (words.length > 0)
            text_printf(script, " \\\n            '1::word:(%s)'", words.bytes);
        text_printf(script, " \\\n            '*:argument:%s'\n        ;;\n",
                    takes_operand(*command, "FILE") ? "_files" : "false");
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
    text_printf(script, "%s -l %s", start, option->name);
    if (option_letter(option->name))
        text_printf(script, " -s %c", option_letter(option->name));
    text_put(script, " -d '");
    add_escaped(script, option->help, "", "");
    text_put(script, "'");
    if (option->kind != OPTION_FLAG)
        text_put(script, option->kind == OPTION_FILE ? " -r -F" : " -x");
    if (option->kind == OPTION_CHOICE) {
        text_put(script, " -a '");
        add_escaped(script, option_value(option).text, "", "");
        text_put(script, "'");
    }
    text_put(script, "\n");
}

static void add_fish_command(struct text *script, suite commands, const struct command *command)
{
    struct text start = {0};
    text_put(&start, "complete -c games -n '__games_command_is ");
    add_names(&start, command, " ", true);
    text_put(&start, "'");
    text_put(script, "complete -c games -n __games_is_first -a '");
    add_names(script, command, " ", true);
    text_put(script, "' -d '");
    add_escaped(script, command->summary, "", "");
    text_put(script, "'\ncomplete -c games -n '__games_helps_with ");
    add_names(script, command, " ", false);
    text_put(script, "' -a '");
    add_modes(script, command);
    text_printf(script, "'\n%s%s -a '(__games_one_of ", start.bytes,
                takes_operand(command, "FILE") ? " -F" : "");
    add_first_words(script, commands, command);
    text_put(script, ")'\n");
    for (int i = 0; option_at(command, i); i++)
        add_fish_option(script, start.bytes, option_at(command, i));
    text_free(&start);
}

static void add_fish(struct text *script, suite commands)
{
    text_put(script,
             "# fish completion for games\n"
             "function __games_is_first\n    test (count (commandline -opc)) = 1\nend\n"
             "function __games_command_is\n    set -l words (commandline -opc)\n"
             "    contains -- \"$words[2]\" $argv\nend\n"
             "function __games_helps_with\n    set -l words (commandline -opc)\n"
             "    test \"$words[2]\" = help; and contains -- \"$words[3..]\" $argv\nend\n"
             "function __games_one_of\n    for word in (commandline -opc)\n"
             "        test $word != help; and contains -- $word $argv; and return\n    end\n"
             "    printf '%s\\n' $argv\nend\n"
             "complete -c games -f\n"
             "complete -c games -n __games_is_first -l help -s h -l version -s V\n");
    for (suite command = commands; *command; command++)
        add_fish_command(script, commands, *command);
}

static void run(const struct arguments *arguments, struct report *report)
{
    static void (*const writers[])(struct text *,
                                   suite) = {[BASH] = add_bash, [ZSH] = add_zsh, [FISH] = add_fish};
    int64_t shell = 0;
    struct fault fault;
    if (arguments->operand_count != 1) {
        usage_error(report, "name one shell: bash, zsh or fish");
    } else if (!read_choice(arguments->operands[0], "the shell", shell_names, &shell, &fault)) {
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
