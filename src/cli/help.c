/* Writes the help for the program and for each command. */
#include "cli/help.h"

#include <string.h>

#include "base/unicode.h"

enum { WIDTH = 79, SECOND_COLUMN = 22, LONGEST_VALUE = 56 };

/* So many choices that they are better listed in the description. */
static bool has_long_list(const struct option *option)
{
    return option->value && strlen(option->value) > LONGEST_VALUE;
}

struct phrase option_usage(const struct option *option)
{
    if (!option->value)
        return phrase_printf("--%s", option->name);
    return phrase_printf("--%s %s", option->name, has_long_list(option) ? "NAME" : option->value);
}

struct phrase option_description(const struct command *command, const struct option *option)
{
    struct text text = {0};
    bool in_default_mode = option_fits_mode(option, command, command->modes);
    for (const struct mode *mode = command->modes; mode->rules && !in_default_mode; mode++)
        if (mode->name && option_fits_mode(option, command, mode))
            text_printf(&text, "%s%s", text.length > 0 ? ", " : "", mode->name);
    text_printf(&text, "%s%s", text.length > 0 ? ": " : "", option->help);
    if (has_long_list(option)) {
        text_put(&text, ": ");
        text_add_choices(&text, option->value);
    }
    if (option->fallback && !option->has_fallback)
        text_printf(&text, " (default %s)", option->fallback);
    if (option->traits & REPEATS)
        text_put(&text, " (repeatable)");
    struct phrase description = phrase_printf("%s", text.bytes);
    text_free(&text);
    return description;
}

struct phrase mode_usage(const struct command *command, const struct mode *mode)
{
    return phrase_printf("games %s [OPTION...]%s%s", mode_title(command, mode).text,
                         mode->operands ? " " : "", mode->operands ? mode->operands : "");
}

static void add_entry(struct text *text, const char *term, const char *meaning)
{
    int room = SECOND_COLUMN - 2 - (int)strlen(term);
    text_printf(text, "  %s%s", term, room < 2 ? "\n" : "");
    text_repeat(text, ' ', room < 2 ? SECOND_COLUMN : room);
    text_add_wrapped(text, meaning, SECOND_COLUMN, WIDTH);
}

void print_overview(suite commands)
{
    struct text text = {0};
    text_put(&text, "Usage: games COMMAND [OPTION...] [ARGUMENT...]\n\n"
                    "Small games and tools for the terminal. Alone, 'games' opens a menu, "
                    "and\n'games --plain' a numbered one.\n\n");
    for (suite command = commands; *command; command++)
        add_entry(&text, (*command)->name, (*command)->summary);
    text_put(&text, "\nShort forms:");
    for (suite command = commands; *command; command++) {
        if ((*command)->alias)
            text_printf(&text, " games %s", (*command)->alias);
        for (const struct mode *mode = (*command)->modes; mode->rules; mode++)
            if (mode->has_shortcut)
                text_printf(&text, ", games %s", mode->name);
    }
    text_put(&text, ".\n");
    text_put(&text, "\nEvery command takes:\n");
    for (int i = 0; i < COMMON_SEED; i++)
        add_entry(&text, option_usage(&common_options[i]).text,
                  option_description(commands[0], &common_options[i]).text);
    text_put(&text, "\nTry 'games rpsls rock', 'games help highlow' or 'games --version'.\n");
    output_text(&text);
    text_free(&text);
}

static void add_mode(struct text *text, const struct command *command, const struct mode *mode)
{
    text_printf(text, "Usage: %s\n\n  ", mode_usage(command, mode).text);
    text_add_wrapped(text, mode->rules, 2, WIDTH);
    text_put(text, "\n");
}

void print_help(const struct command *command, const struct mode *mode)
{
    struct text text = {0};
    for (const struct mode *each = command->modes; each->rules; each++)
        if (!mode->name || each == mode)
            add_mode(&text, command, each);

    text_put(&text, "Options:\n");
    const struct option *option = NULL;
    for (int i = 0; (option = option_at(command, i)) != NULL; i++)
        if (!mode->name || option_fits_mode(option, command, mode))
            add_entry(&text, option_usage(option).text, option_description(command, option).text);

    text_put(&text, "\nExamples:\n");
    for (const struct sample *example = command->examples; example->words; example++)
        if (!mode->name || starts_with(example->words, mode->name))
            text_printf(&text, "  games %s%s%s\n      %s\n", command->name,
                        *example->words ? " " : "", example->words, example->meaning);
    output_text(&text);
    text_free(&text);
}
