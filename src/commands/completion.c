/* Writes shell completion scripts from the commands' tables. */
#include <assert.h>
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

/* Text to go inside single quotes, with a backslash before each byte in `special`. */
static struct phrase escaped(const char *text, const char *special)
{
    struct phrase result = {""};
    for (; *text; text++) {
        if (*text == '\'')
            result = phrase_printf("%s'\\''", result.text);
        else
            result =
                phrase_printf("%s%s%c", result.text, strchr(special, *text) ? "\\" : "", *text);
    }
    assert(strlen(result.text) + 1 < sizeof result.text); /* a cut could leave a quote open */
    return result;
}

/* An option's choices, with spaces between. Empty if it is not a choice. */
static struct phrase choices_of(const struct option *option)
{
    return option->kind == OPTION_CHOICE ? join_choices(option->choices, " ", " ")
                                         : (struct phrase){""};
}

/* "--seed", or "--quiet" and "-q" with a joint between. */
static struct phrase spellings(const struct option *option, const char *joint)
{
    char letter = option_letter(option->name);
    return letter ? phrase_printf("--%s%s-%c", option->name, joint, letter)
                  : phrase_printf("--%s", option->name);
}

/* Every word that runs a command. */
static struct phrase names_of(const struct command *command, const char *joint)
{
    return phrase_join(command->name, joint, short_forms(command, joint).text);
}

static bool takes_operand(const struct command *command, const char *kind)
{
    return command->modes[0].operands && strstr(command->modes[0].operands, kind);
}

/* The words of which one may follow a command's name: its modes, or what its operand can be. */
static struct phrase first_words(suite commands, const struct command *command)
{
    if (takes_operand(command, SHELLS))
        return join_choices(shell_names, " ", " ");
    struct phrase words = mode_names(command, " ");
    if (takes_operand(command, "[COMMAND"))
        for (; *commands; commands++)
            words = phrase_join(words.text, " ", (*commands)->name);
    return words;
}

/* For bash and zsh: sets `modes` to those of the command that "games help" is being asked about. */
static void add_modes_after_help(struct text *script, suite commands, const char *typed)
{
    text_printf(script, "    local modes=\n    case %s in\n", typed);
    for (suite command = commands; *command; command++)
        text_printf(script, "    %s) modes='%s' ;;\n",
                    phrase_join((*command)->name, "|", (*command)->alias).text,
                    mode_names(*command, " ").text);
    text_put(script, "    esac\n");
}

static void add_bash_command(struct text *script, suite commands, const struct command *command)
{
    const char *offer_files = "compopt -o default 2>/dev/null; ";
    const struct option *option = NULL;
    text_printf(script, "    %s)\n        case $option in\n", names_of(command, "|").text);
    for (int i = 0; (option = option_at(command, i)) != NULL; i++) {
        if (option->kind == OPTION_FILE)
            text_printf(script, "        %s) %sreturn ;;\n", spellings(option, "|").text,
                        offer_files);
        else if (option->kind != OPTION_FLAG)
            text_printf(script, "        %s) words='%s' ;;\n", spellings(option, "|").text,
                        choices_of(option).text);
    }
    text_printf(script, "        *) %sfirsts='%s' words='",
                takes_operand(command, "FILE") ? offer_files : "",
                first_words(commands, command).text);
    for (int i = 0; (option = option_at(command, i)) != NULL; i++)
        text_printf(script, " %s", spellings(option, " ").text);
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
    for (suite command = commands; *command; command++)
        text_printf(script, " %s", names_of(*command, " ").text);
    text_put(script, "'\n"
                     "    while read -r word; do COMPREPLY+=(\"$word\"); done < <(compgen -W "
                     "\"$firsts $words\" -- \"$word\")\n"
                     "}\n"
                     "complete -F _games games\n");
}

static void add_zsh_option(struct text *script, const struct option *option, const char *spelling)
{
    text_printf(script, " \\\n            '%s%s%s[%s]", option->traits & REPEATS ? "*" : "",
                spelling, option->kind != OPTION_FLAG ? "=" : "",
                escaped(option->help, "[]:").text);
    if (option->kind == OPTION_CHOICE)
        text_printf(script, ":%s:(%s)", option->name, choices_of(option).text);
    else if (option->kind != OPTION_FLAG)
        text_printf(script, ":%s:%s", option->name, option->kind == OPTION_FILE ? "_files" : " ");
    text_put(script, "'");
}

static void add_zsh_command(struct text *script, suite commands, const struct command *command)
{
    const struct option *option = NULL;
    text_printf(script, "    %s)\n        _arguments", names_of(command, "|").text);
    for (int i = 0; (option = option_at(command, i)) != NULL; i++) {
        add_zsh_option(script, option, phrase_printf("--%s", option->name).text);
        if (option_letter(option->name))
            add_zsh_option(script, option, phrase_printf("-%c", option_letter(option->name)).text);
    }
    struct phrase words = first_words(commands, command);
    if (*words.text)
        text_printf(script, " \\\n            '1::word:(%s)'", words.text);
    text_printf(script, " \\\n            '*:argument:%s'\n        ;;\n",
                takes_operand(command, "FILE") ? "_files" : "false");
}

static void add_zsh(struct text *script, suite commands)
{
    struct phrase shortcuts = {""};
    text_put(script, "#compdef games\n"
                     "_games() {\n"
                     "    if ((CURRENT == 2)); then\n"
                     "        local -a names=(\n");
    for (suite command = commands; *command; command++) {
        text_printf(script, "            '%s:%s'\n", (*command)->name,
                    escaped((*command)->summary, "").text);
        shortcuts = phrase_join(shortcuts.text, " ", short_forms(*command, " ").text);
    }
    text_printf(script, "            %s\n", shortcuts.text);
    text_put(script, "        )\n"
                     "        _describe command names\n"
                     "        [[ $PREFIX == -* ]] && compadd -- --help -h --version -V\n"
                     "        return 0\n"
                     "    fi\n");
    add_modes_after_help(script, commands, "$words[3]");
    text_put(script, "    if [[ $words[2] == help && $CURRENT == 4 ]]; then\n"
                     "        compadd -- $=modes\n        return\n    fi\n"
                     "    shift words\n    ((CURRENT--))\n    case $words[1] in\n");
    for (suite command = commands; *command; command++)
        add_zsh_command(script, commands, *command);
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
    text_printf(script, " -d '%s'", escaped(option->help, "").text);
    if (option->kind != OPTION_FLAG)
        text_put(script, option->kind == OPTION_FILE ? " -r -F" : " -x");
    if (option->kind == OPTION_CHOICE)
        text_printf(script, " -a '%s'", choices_of(option).text);
    text_put(script, "\n");
}

static void add_fish_command(struct text *script, suite commands, const struct command *command)
{
    struct phrase names = names_of(command, " ");
    struct phrase start = phrase_printf("complete -c games -n '__games_command_is %s'", names.text);
    text_printf(script, "complete -c games -n __games_is_first -a '%s' -d '%s'\n", names.text,
                escaped(command->summary, "").text);
    text_printf(script, "complete -c games -n '__games_helps_with %s' -a '%s'\n",
                phrase_join(command->name, " ", command->alias).text,
                mode_names(command, " ").text);
    text_printf(script, "%s%s -a '(__games_one_of %s)'\n", start.text,
                takes_operand(command, "FILE") ? " -F" : "", first_words(commands, command).text);
    for (int i = 0; option_at(command, i); i++)
        add_fish_option(script, start.text, option_at(command, i));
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
              "Installing the program puts these where the shells look for them.",
     .run = run,
     .no_working = true},
    {0},
};

static const struct example examples[] = {
    {"bash > ~/.games-completion.bash", "Write a script for ~/.bashrc to source."}, {0}};

const struct command completion_command = {
    "completion", "Print a completion script for bash, zsh or fish", modes, .examples = examples};
