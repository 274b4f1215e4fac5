/*
 * Writes the help for the program and for each command. --help gives the rules and every option.
 * -h must fit one screen, so it is written again with less in it until it does.
 */
#include "cli/help.h"

#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"

enum { WIDTH = 79, SECOND_COLUMN = 22, LONGEST_VALUE = 56 };
enum { BRIEF_LINES = 23, LEADING_EXAMPLES = 5 };

/* Whether an option has so many choices that they are better listed in its description. */
static bool has_long_list(const struct option *option)
{
    return strlen(option_value(option).text) > LONGEST_VALUE;
}

/* "--best-of", or "-q" and "--quiet" with a joint between. */
static struct phrase option_spellings(const struct option *option, const char *joint)
{
    char letter = option_letter(option->name);
    return letter ? phrase_printf("-%c%s--%s", letter, joint, option->name)
                  : phrase_printf("--%s", option->name);
}

struct phrase option_usage(const struct option *option)
{
    return phrase_join(option_spellings(option, ", ").text, " ",
                       has_long_list(option) ? "NAME" : option_value(option).text);
}

struct phrase option_description(const struct command *command, const struct option *option)
{
    struct phrase modes = {""};
    if (!option_fits_mode(option, command, command->modes))
        for (const struct mode *mode = command->modes; mode->rules; mode++)
            if (option_fits_mode(option, command, mode))
                modes = phrase_join(modes.text, ", ", mode->name);

    struct phrase words = phrase_join(modes.text, ": ", option->help);
    if (has_long_list(option))
        words = phrase_join(words.text, ": ", list_choices(option->choices).text);
    if (option->default_text && !option->default_holds)
        words = phrase_printf("%s (default %s)", words.text, option->default_text);
    if (option->traits & REPEATS)
        words = phrase_printf("%s (repeatable)", words.text);
    return words;
}

static bool option_acts_in_mode(const struct option *option, const struct command *command,
                                const struct mode *mode)
{
    return option_fits_mode(option, command, mode) && !why_ignored(option, mode);
}

/* An option as it would be declared if this mode were the only one. */
static struct option option_in_mode(const struct option *option, const struct command *command,
                                    const struct mode *mode)
{
    struct option own = *option;
    own.modes = 0;
    for (int i = 0; i < MAX_WORDINGS; i++) {
        const struct mode_wording *wording = &option->wordings[i];
        if (wording->modes & IN_MODE(mode - command->modes)) {
            own.help = wording->help;
            own.value = wording->value ? wording->value : option->value;
            own.default_text = NULL;
        }
    }
    return own;
}

struct phrase mode_usage(const struct command *command, const struct mode *mode)
{
    return phrase_printf("games %s %s", mode_title(command, mode).text,
                         phrase_join("[OPTION...]", " ", mode->operands).text);
}

/* A later mode with no name is picked by its operands, which are numbers. */
static const struct mode *mode_of_example(const struct command *command,
                                          const struct example *example)
{
    struct phrase first = phrase_before(example->words, " ");
    for (const struct mode *mode = command->modes + 1; mode->rules; mode++)
        if (mode->name ? strcmp(first.text, mode->name) == 0 : is_ascii_digit(*first.text))
            return mode;
    return command->modes;
}

struct phrase example_line(const struct command *command, const struct example *example)
{
    if (mode_of_example(command, example)->has_shortcut)
        return phrase_printf("games %s", example->words);
    return phrase_printf("games %s", phrase_join(command->name, " ", example->words).text);
}

/* A mode shows its own examples, and a command also its leading ones from any mode. */
static bool shows_example(const struct command *command, const struct mode *mode,
                          const struct example *example)
{
    return mode_of_example(command, example) == mode ||
           (mode == command->modes && example - command->examples < LEADING_EXAMPLES);
}

struct phrase all_short_forms(suite commands)
{
    struct phrase list = {""};
    for (; *commands; commands++)
        list = phrase_join(list.text, ", ", short_forms(*commands, ", ").text);
    return list;
}

static void add_entry(struct text *text, const char *term, const char *meaning)
{
    enum { MARGIN = 2, ROOM = SECOND_COLUMN - 2 * MARGIN };
    if (strlen(term) <= ROOM)
        text_printf(text, "  %-*s  ", ROOM, term);
    else
        text_printf(text, "  %s\n%*s", term, SECOND_COLUMN, "");
    text_add_wrapped(text, meaning, SECOND_COLUMN, WIDTH);
}

/* Adds a label and words that wrap beside it, if there are any. */
static void add_list(struct text *text, const char *label, const char *words)
{
    if (!*words)
        return;
    text_put(text, label);
    text_add_wrapped(text, words, (int)strlen(label), WIDTH);
}

static void add_option(struct text *text, const struct command *command, struct option option)
{
    add_entry(text, option_usage(&option).text, option_description(command, &option).text);
}

static void add_example(struct text *text, const struct command *command,
                        const struct example *example)
{
    text_printf(text, "  %s\n", example_line(command, example).text);
    add_list(text, "      ", example->meaning);
}

static void add_commands(struct text *text, suite commands)
{
    for (suite command = commands; *command; command++)
        add_entry(text, (*command)->name, (*command)->summary);
    text_put(text, "\n");
    add_list(text, "Short forms: ", all_short_forms(commands).text);
}

static void print_and_free(struct text *text)
{
    output_text(text);
    text_free(text);
}

void print_overview(suite commands)
{
    struct text text = {0};
    text_put(&text, "Usage: games COMMAND [OPTION...] [ARGUMENT...]\n\n"
                    "Small games and tools for the terminal. Alone, 'games' opens a menu, "
                    "and\n'games --plain' a numbered one.\n\n");
    add_commands(&text, commands);
    text_put(&text, "\nEvery command takes:\n");
    for (int i = 0; i < COMMON_SEED; i++)
        add_option(&text, commands[0], common_options[i]);
    text_put(&text, "\nTry 'games rpsls rock', 'games help highlow' or 'games --version' (-V).\n");
    print_and_free(&text);
}

void print_brief_overview(suite commands)
{
    struct text text = {0};
    text_put(&text, "Examples:\n");
    add_entry(&text, "games", "Open the menu.");
    add_entry(&text, "games daily", "Play today's numbers puzzles.");
    add_entry(&text, "games rot13 -h", "See how to use one command.");
    text_put(&text, "\nUsage: games COMMAND [OPTION...] [ARGUMENT...]\n");
    add_commands(&text, commands);
    text_put(&text, "\n'games -V' gives the version, and 'games --help' the common options.\n");
    print_and_free(&text);
}

static void add_mode(struct text *text, const struct command *command, const struct mode *mode,
                     const char *rules)
{
    text_printf(text, "Usage: %s\n\n", mode_usage(command, mode).text);
    add_list(text, "  ", rules);
    text_put(text, "\n");
}

/* A mode with a name has help of its own, so here it gets only a line. */
static void add_other_modes(struct text *text, const struct command *command)
{
    struct text lines = {0};
    for (const struct mode *mode = command->modes + 1; mode->rules; mode++) {
        if (mode->name)
            add_entry(&lines, mode->name, mode->summary);
        else
            add_mode(text, command, mode, mode->rules);
    }
    if (lines.length > 0)
        text_printf(text, "Modes ('games %s MODE --help' gives the rules):\n%s\n", command->name,
                    lines.bytes);
    text_free(&lines);
}

void print_help(const struct command *command, const struct mode *mode, const char *rules)
{
    struct text text = {0};
    bool covers_all = mode == command->modes;
    add_mode(&text, command, mode, rules);
    if (covers_all)
        add_other_modes(&text, command);

    text_put(&text, "Options:\n");
    const struct option *option = NULL;
    for (int i = 0; (option = option_at(command, i)) != NULL; i++)
        if (covers_all || option_acts_in_mode(option, command, mode))
            add_option(&text, command,
                       covers_all ? *option : option_in_mode(option, command, mode));

    text_put(&text, "\nExamples:\n");
    for (const struct example *example = command->examples; example->words; example++)
        if (shows_example(command, mode, example))
            add_example(&text, command, example);
    print_and_free(&text);
}

static void add_brief_usage(struct text *text, const struct command *command,
                            const struct mode *mode)
{
    text_printf(text, "\nUsage: %s\n", mode_usage(command, mode).text);
    if (mode != command->modes) {
        add_list(text, "  ", mode->summary);
        return;
    }
    for (const struct mode *other = mode + 1; other->rules; other++)
        if (!other->name)
            text_printf(text, "       %s\n", mode_usage(command, other).text);
    add_list(text, "  ", command->summary);
    add_list(text, "Modes, each with its own -h: ", mode_names(command, ", ").text);
}

/* Names a mode's options, or with `in_full` describes those that are the command's own. */
static void add_brief_options(struct text *text, const struct command *command,
                              const struct mode *mode, bool in_full)
{
    struct text entries = {0};
    struct text names = {0};
    const struct option *option = NULL;
    for (int i = 0; (option = option_at(command, i)) != NULL; i++) {
        if (option == &common_options[0])
            in_full = false;
        if (!option_acts_in_mode(option, command, mode) || option == &common_options[COMMON_HELP])
            continue;
        if (in_full)
            add_option(&entries, command, option_in_mode(option, command, mode));
        else
            text_printf(&names, " %s", option_spellings(option, "/").text);
    }
    text_printf(text, "\n%s%s", entries.length > 0 ? "Options:\n" : "", text_string(&entries));
    add_list(text, entries.length > 0 ? "  Also " : "Options: ", trim(names.bytes));
    text_free(&entries);
    text_free(&names);
}

/* Replaces `text` with brief help that has at most `examples`. True if it fits a screen. */
static bool write_brief_help(struct text *text, const struct command *command,
                             const struct mode *mode, int examples, bool options_in_full)
{
    text_set(text, "Examples:\n");
    for (const struct example *example = command->examples; example->words; example++) {
        bool fits_line = strlen("  ") + strlen(example_line(command, example).text) <= WIDTH;
        if (examples > 0 && fits_line && shows_example(command, mode, example)) {
            add_example(text, command, example);
            examples--;
        }
    }
    add_brief_usage(text, command, mode);
    add_brief_options(text, command, mode, options_in_full);
    text_printf(text, "\n'games %s --help' gives the rules and every option.\n",
                mode_short_title(command, mode).text);
    return count_newlines(text->bytes) <= BRIEF_LINES;
}

/* To fit, it gives up first the options' descriptions, and then its later examples. */
void print_brief_help(const struct command *command, const struct mode *mode)
{
    struct text text = {0};
    bool fits = write_brief_help(&text, command, mode, LEADING_EXAMPLES, true);
    for (int examples = LEADING_EXAMPLES; !fits && examples > 0; examples--)
        fits = write_brief_help(&text, command, mode, examples, false);
    print_and_free(&text);
}
