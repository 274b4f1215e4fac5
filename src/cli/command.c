/* Looks up commands, modes and options in their tables, and holds the options that all share. */
#include "cli/command.h"

#include <string.h>

#include "cli/values.h"

static const char *const color_names[] = {
    [COLOR_AUTO] = "auto",
    [COLOR_ALWAYS] = "always",
    [COLOR_NEVER] = "never",
    NULL,
};

const struct option common_options[COMMON_OPTIONS + 1] = {
    [COMMON_JSON] = {"json", OPTION_FLAG, .help = "write one JSON object a line"},
    [COMMON_EXPLAIN] = {"explain", OPTION_FLAG, .help = "show the working"},
    [COMMON_COLOR] = {"color", OPTION_CHOICE, .choices = color_names, .help = "when to use colour",
                      .default_text = "auto", .ignored_with = "json"},
    [COMMON_NO_COLOR] = {"no-color", OPTION_FLAG, .help = "the same as --color never"},
    [COMMON_HELP] = {"help", OPTION_FLAG,
                     .help = "show the rules, options and examples; -h is brief"},
    [COMMON_SEED] = {"seed", OPTION_INTEGER, "N", "make the random draws that this seed gives",
                     .most = (INT64_C(1) << 53) - 1, .clashes = "daily"},
    [COMMON_DAILY] = {"daily", OPTION_FLAG, .help = "take the seed from today's UTC date"},
    [COMMON_PLAIN] = {"plain", OPTION_FLAG, .help = "use lines and prompts, not the full screen"},
    [COMMON_SAVE] = {"save", OPTION_FILE, "FILE",
                     .help = "keep the game in FILE after every turn, and resume it from there"},
};

const char *option_for_letter(char letter)
{
    static const char *const names[] = {"help", "quiet", "file"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (letter == names[i][0])
            return names[i];
    return NULL;
}

char option_letter(const char *name)
{
    const char *owner = option_for_letter(*name);
    return (char)(owner && strcmp(name, owner) == 0 ? *name : '\0');
}

const struct option *option_at(const struct command *command, int index)
{
    for (const struct option *own = command->options; own && own->name; own++)
        if (index-- == 0)
            return own;
    int common = command->modes[0].game ? COMMON_OPTIONS : COMMON_SEED;
    return index < common ? &common_options[index] : NULL;
}

bool option_fits_mode(const struct option *option, const struct command *command,
                      const struct mode *mode)
{
    return option->modes == 0 || (option->modes & IN_MODE(mode - command->modes));
}

const char *why_ignored(const struct option *option, const struct mode *mode)
{
    bool is_seed = option == &common_options[COMMON_SEED];
    bool is_daily = option == &common_options[COMMON_DAILY];
    bool needs_game = option == &common_options[COMMON_PLAIN] ||
                      option == &common_options[COMMON_SAVE] ||
                      ((is_seed || is_daily) && !mode->seeded);
    if (needs_game && !mode->game)
        return "here, as this is not a game";
    if (mode->is_daily && is_seed)
        return "on the daily game, whose seed is its date";
    if (mode->is_daily && is_daily)
        return "on the daily game, which goes by the local date";
    if (mode->no_working && option == &common_options[COMMON_EXPLAIN])
        return "here, as there is no working to show";
    return NULL;
}

struct phrase mode_title(const struct command *command, const struct mode *mode)
{
    return phrase_join(command->name, " ", mode->name);
}

struct phrase mode_short_title(const struct command *command, const struct mode *mode)
{
    return mode->has_shortcut ? phrase_printf("%s", mode->name) : mode_title(command, mode);
}

struct phrase option_value(const struct option *option)
{
    if (option->value)
        return phrase_printf("%s", option->value);
    return option->choices ? join_choices(option->choices, "|", "|") : (struct phrase){""};
}

const struct mode *find_mode(const struct command *command, const char *name)
{
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        if (mode->name && is_one_of(name, mode->name))
            return mode;
    return NULL;
}

static void suggest_names_of(const struct command *command, struct suggestion *suggestion)
{
    enum { SHORTEST = 3 }; /* almost any two letters are a slip away from "tv" */
    suggest(suggestion, command->name);
    if (command->alias)
        suggest(suggestion, command->alias);
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        if (mode->has_shortcut && strlen(mode->name) >= SHORTEST)
            suggest(suggestion, mode->name);
}

const struct command *find_command(suite commands, const char *name, struct fault *fault)
{
    struct suggestion suggestion = {.typed = name};
    for (; *commands; commands++) {
        const struct command *command = *commands;
        const struct mode *mode = find_mode(command, name);
        bool is_alias = command->alias && strcmp(command->alias, name) == 0;
        if (strcmp(command->name, name) == 0 || is_alias || (mode && mode->has_shortcut))
            return command;
        if (mode) {
            fault_set(fault, "unknown command %s; did you mean %s?", quoted(name).text,
                      quoted(mode_title(command, mode).text).text);
            return NULL;
        }
        suggest_names_of(command, &suggestion);
    }
    fault_set(fault, "unknown command %s%s", quoted(name).text,
              did_you_mean(&suggestion, "", "; 'games --help' lists the commands").text);
    return NULL;
}

struct phrase short_forms(const struct command *command, const char *joint)
{
    struct phrase list = phrase_printf("%s", command->alias ? command->alias : "");
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        if (mode->has_shortcut)
            list = phrase_join(list.text, joint, mode->name);
    return list;
}

struct phrase mode_names(const struct command *command, const char *joint)
{
    struct phrase list = {""};
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        list = phrase_join(list.text, joint, mode->name);
    return list;
}
