/*
 * The command-line parser. It is not getopt_long, which takes -5 for an option, and which accepts
 * abbreviations that a new option could later make ambiguous in someone's script.
 */
#include "cli/command.h"

#include <stdlib.h>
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
                      .fallback = "auto", .idle_with = "json"},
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

static const char *const lettered_options[] = {"help", "quiet", "file"};

char option_letter(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(lettered_options); i++)
        if (strcmp(name, lettered_options[i]) == 0)
            return *name;
    return '\0';
}

/* The name that a letter is short for, or NULL. */
static const char *name_of_letter(const char *letter)
{
    for (size_t i = 0; i < COUNT_OF(lettered_options); i++)
        if (letter[0] == lettered_options[i][0] && letter[1] == '\0')
            return lettered_options[i];
    return NULL;
}

static int own_option_count(const struct command *command)
{
    int count = 0;
    while (command->options && command->options[count].name)
        count++;
    return count;
}

const struct option *option_at(const struct command *command, int index)
{
    int own = own_option_count(command);
    if (index < own)
        return &command->options[index];
    int common = command->modes[0].game ? COMMON_OPTIONS : COMMON_SEED;
    return index - own < common ? &common_options[index - own] : NULL;
}

static struct setting *setting_at(struct arguments *arguments, int index)
{
    int own = own_option_count(arguments->command);
    return index < own ? &arguments->options[index] : &arguments->common[index - own];
}

bool option_fits_mode(const struct option *option, const struct command *command,
                      const struct mode *mode)
{
    return option->modes == 0 || (option->modes & IN_MODE(mode - command->modes));
}

/* Why a common option has no effect in a mode, or NULL if it has one. */
static const char *why_idle(const struct option *option, const struct mode *mode)
{
    bool is_seed = option == &common_options[COMMON_SEED];
    bool is_daily = option == &common_options[COMMON_DAILY];
    bool is_for_play =
        option == &common_options[COMMON_PLAIN] || option == &common_options[COMMON_SAVE];
    if (!mode->game && (is_for_play || ((is_seed || is_daily) && !mode->seeded)))
        return "here, as this is not a game";
    if (mode->is_daily && is_seed)
        return "on the daily game, whose seed is its date";
    if (mode->is_daily && is_daily)
        return "on the daily game, which goes by the local date";
    if (mode->no_working && option == &common_options[COMMON_EXPLAIN])
        return "here, as there is no working to show";
    return NULL;
}

bool option_acts_in_mode(const struct option *option, const struct command *command,
                         const struct mode *mode)
{
    return option_fits_mode(option, command, mode) && !why_idle(option, mode);
}

struct phrase mode_title(const struct command *command, const struct mode *mode)
{
    return phrase_printf("%s%s%s", command->name, mode->name ? " " : "",
                         mode->name ? mode->name : "");
}

struct phrase mode_short_title(const struct command *command, const struct mode *mode)
{
    return mode->has_shortcut ? phrase_printf("%s", mode->name) : mode_title(command, mode);
}

struct phrase option_value(const struct option *option)
{
    if (option->value || !option->choices)
        return phrase_printf("%s", option->value ? option->value : "");
    return join_choices(option->choices, "|", "|");
}

static bool read_thousandths(const struct option *option, const char *text, int64_t *number,
                             struct fault *fault)
{
    /* "10%" and "1.5s" are what people write for a percentage and for seconds. */
    struct phrase bare = phrase_printf("%s", text);
    size_t length = strlen(bare.text);
    if (length > 0 && bare.text[length - 1] == (is_one_of(option->value, "PERCENT") ? '%' : 's'))
        bare.text[length - 1] = '\0';

    struct games_fraction value;
    if (parse_decimal(bare.text, &value) != GAMES_OK ||
        games_fraction_apply(value, '*', (struct games_fraction){1000, 1}, &value) != GAMES_OK ||
        value.denominator != 1 || value.numerator < 1000 * option->least ||
        value.numerator > 1000 * option->most)
        return fault_set(fault,
                         "--%s must be a number from %s to %s with at most three decimals, not %s",
                         option->name, grouped(option->least).text, grouped(option->most).text,
                         quoted(text).text);
    *number = value.numerator;
    return true;
}

/* The first item of a list such as "1,3". */
static struct phrase first_item(const char *list)
{
    struct phrase item = phrase_printf("%.*s", (int)strcspn(list, ","), list);
    return phrase_printf("%s", trim(item.text));
}

static bool read_integers(const struct option *option, const char *name, const char *list,
                          int64_t *count, struct fault *fault)
{
    for (*count = 1;; ++*count, list++) {
        int64_t item = 0;
        if (!read_integer(first_item(list).text, name, option->least, option->most, &item, fault))
            return false;
        if ((list = strchr(list, ',')) == NULL)
            return true;
    }
}

int64_t setting_item(const struct setting *setting, int64_t index)
{
    const char *list = setting->text;
    for (index %= setting->count; index > 0; index--)
        list = strchr(list, ',') + 1;
    int64_t item = 0;
    games_integer_parse(first_item(list).text, &item);
    return item;
}

bool option_has_default(const struct option *option, const struct arguments *arguments)
{
    return option->fallback && (!option->has_fallback || option->has_fallback(arguments));
}

static bool read_setting(const struct option *option, const char *text, struct setting *setting,
                         struct fault *fault)
{
    struct phrase name = phrase_printf("--%s", option->name);
    setting->text = text;
    switch (option->kind) {
    case OPTION_INTEGER:
        return read_integer(text, name.text, option->least, option->most, &setting->number, fault);
    case OPTION_INTEGERS:
        return read_integers(option, name.text, text, &setting->count, fault);
    case OPTION_DECIMAL:
        return read_thousandths(option, text, &setting->number, fault);
    case OPTION_CHOICE:
        return read_choice(text, name.text, option->choices, &setting->number, fault);
    case OPTION_FLAG:
        setting->number = 1;
        return true;
    default:
        if (!*text)
            return fault_set(fault, "%s needs a value: %s", name.text, option->value);
        return true;
    }
}

/* The option's index, or -1 with a fault. */
static int find_option(const struct command *command, const char *word, struct fault *fault)
{
    size_t dashes = word[1] == '-' ? 2 : 1;
    struct phrase name = phrase_printf("%.*s", (int)strcspn(word + dashes, "="), word + dashes);
    const char *wanted = dashes == 2 ? name.text : name_of_letter(name.text);
    struct suggestion suggestion = {.typed = name.text};
    for (int index = 0; option_at(command, index); index++) {
        if (wanted && strcmp(wanted, option_at(command, index)->name) == 0)
            return index;
        suggest(&suggestion, option_at(command, index)->name);
    }
    if (dashes == 1 && wanted)
        fault_set(fault,
                  "-%s is short for --%s, which this command does not take; --help lists "
                  "the options",
                  name.text, wanted);
    else if (find_mode(command, name.text))
        fault_set(fault, "unknown option %s; write %s with no dashes", quoted(word).text,
                  name.text);
    else if (is_one_of(word, "-V|--version"))
        fault_set(fault, "unknown option %s; for the version, run 'games -V'", quoted(word).text);
    else
        fault_set(fault, "unknown option %s%s", quoted(word).text,
                  did_you_mean(&suggestion, "--", "; --help lists the options").text);
    return -1;
}

/* Reads the option at `words[*at]`, and moves `*at` on if its value is the next word. */
static bool read_option(struct arguments *arguments, int count, char *const *words, int *at,
                        struct fault *fault)
{
    const char *word = strcmp(words[*at], "--no-color") == 0 ? "--color=never" : words[*at];
    int index = find_option(arguments->command, word, fault);
    if (index < 0)
        return false;
    const struct option *option = option_at(arguments->command, index);
    const char *equals = strchr(word, '=');
    const char *text = equals ? equals + 1 : "";
    if (option->kind == OPTION_FLAG && equals)
        return fault_set(fault, "--%s takes no value", option->name);
    if (option->kind != OPTION_FLAG && !equals) {
        if (*at + 1 == count || starts_with(words[*at + 1], "--"))
            return fault_set(fault, "--%s needs a value: %s", option->name,
                             option_value(option).text);
        text = words[++*at];
    }
    arguments->occurrences[arguments->occurrence_count++] = (struct occurrence){option, text};
    setting_at(arguments, index)->given = true;
    setting_at(arguments, index)->by_letter = word[1] != '-';
    return read_setting(option, text, setting_at(arguments, index), fault);
}

static bool looks_like_option(const char *word)
{
    return word[0] == '-' && (word[1] == '-' || is_ascii_letter(word[1]));
}

static bool read_words(struct arguments *arguments, int count, char *const *words,
                       struct fault *fault)
{
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (options_ended || !looks_like_option(words[at]))
            arguments->operands[arguments->operand_count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            options_ended = true;
        else if (!read_option(arguments, count, words, &at, fault))
            return false;
    }
    return true;
}

static bool choose_mode(struct arguments *arguments, struct fault *fault)
{
    if (arguments->operand_count == 0)
        return true;
    const char **operands = arguments->operands;
    struct suggestion suggestion = {.typed = operands[0]};
    for (const struct mode *mode = arguments->mode + 1; mode->rules; mode++) {
        if (!mode->name || is_one_of(operands[0], mode->name)) {
            arguments->mode = mode;
            if (mode->name)
                memmove(operands, operands + 1,
                        (size_t)--arguments->operand_count * sizeof *operands);
            return true;
        }
        if (is_ascii_letter(mode->name[0]))
            suggest(&suggestion, mode->name);
    }
    if (!suggestion.best.text[0])
        return true;
    return fault_set(fault, "unknown word %s%s", quoted(operands[0]).text,
                     did_you_mean(&suggestion, "", "").text);
}

static struct phrase mode_with_operands(const struct command *command, const struct mode *mode)
{
    bool told_apart_by_operands = mode != command->modes && !mode->name;
    return phrase_printf("'games %s%s%s'", mode_short_title(command, mode).text,
                         told_apart_by_operands ? " " : "",
                         told_apart_by_operands ? mode->operands : "");
}

/* The first mode that takes an option, or better one that is a command too. */
static const struct mode *home_of(const struct option *option, const struct command *command)
{
    const struct mode *home = NULL;
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        if (option_fits_mode(option, command, mode) &&
            (!home || (mode->has_shortcut && !home->has_shortcut)))
            home = mode;
    return home ? home : command->modes;
}

static bool check_mode(const struct arguments *arguments, struct fault *fault)
{
    const struct command *command = arguments->command;
    if (arguments->operand_count > 0 && !arguments->mode->operands)
        return fault_set(
            fault,
            "unexpected argument %s; this takes only options, and a value with spaces needs quotes",
            quoted(arguments->operands[0]).text);
    const struct mode *second = arguments->operand_count > 0 && arguments->mode->game
                                    ? find_mode(command, arguments->operands[0])
                                    : NULL;
    if (second && is_ascii_letter(second->name[0]))
        return fault_set(fault, "%s is not a move; start with it, as in 'games %s'",
                         quoted(second->name).text, mode_short_title(command, second).text);
    for (int i = 0; i < arguments->occurrence_count; i++) {
        const struct option *option = arguments->occurrences[i].option;
        if (option_fits_mode(option, command, arguments->mode))
            continue;
        const struct mode *home = home_of(option, command);
        return fault_set(fault, "--%s belongs to %s, not to %s", option->name,
                         mode_with_operands(command, home).text,
                         mode_with_operands(command, arguments->mode).text);
    }
    return true;
}

const char *option_text(const struct arguments *arguments, const char *name)
{
    for (int i = arguments->occurrence_count - 1; i >= 0; i--)
        if (strcmp(arguments->occurrences[i].option->name, name) == 0)
            return arguments->occurrences[i].text;
    return NULL;
}

/* The first option given that is in a list such as "quiet|json", or NULL. The list may be NULL. */
static const char *first_given(const struct arguments *arguments, const char *names)
{
    for (int i = 0; names && i < arguments->occurrence_count; i++)
        if (is_one_of(arguments->occurrences[i].option->name, names))
            return arguments->occurrences[i].option->name;
    return NULL;
}

/* A choice that is left at its default asks for nothing, so it clashes with nothing. */
static bool check_clashes(struct arguments *arguments, struct fault *fault)
{
    const struct option *option = NULL;
    for (int index = 0; (option = option_at(arguments->command, index)) != NULL; index++) {
        const struct setting *setting = setting_at(arguments, index);
        bool is_default = option->kind == OPTION_CHOICE && option->fallback &&
                          is_one_of(setting->text, option->fallback);
        const char *other =
            setting->given && !is_default ? first_given(arguments, option->clashes) : NULL;
        if (other)
            return fault_set(fault, "--%s and --%s cannot go together; give one of them",
                             option->name, other);
    }
    return true;
}

bool arguments_parse(struct arguments *arguments, const struct command *command, int count,
                     char *const *words, struct fault *fault)
{
    *arguments =
        (struct arguments){.command = command,
                           .mode = command->modes,
                           .occurrences = allocate((size_t)count, sizeof(struct occurrence)),
                           .operands = allocate((size_t)count, sizeof(char *))};
    const struct option *option = NULL;
    for (int index = 0; (option = option_at(command, index)) != NULL; index++)
        if (option->fallback &&
            !read_setting(option, option->fallback, setting_at(arguments, index), fault))
            return false;
    if (!read_words(arguments, count, words, fault) || !choose_mode(arguments, fault))
        return false;
    if (arguments->common[COMMON_HELP].given)
        return true;
    return check_mode(arguments, fault) && check_clashes(arguments, fault);
}

bool arguments_parse_text(struct arguments *arguments, const struct command *command,
                          const char *text, char separator, struct fault *fault)
{
    char *copy = copy_string(text);
    char **words = allocate(strlen(text), sizeof *words);
    int count = 0;
    for (char *rest = copy; rest && *rest;)
        words[count++] = split_off(&rest, separator);
    bool parsed = arguments_parse(arguments, command, count, words, fault);
    arguments->own_text = copy;
    free(words);
    return parsed;
}

void arguments_free(struct arguments *arguments)
{
    free(arguments->occurrences);
    free(arguments->operands);
    free(arguments->own_text);
    *arguments = (struct arguments){0};
}

const char *arguments_next(const struct arguments *arguments, int option, int *position)
{
    while (*position < arguments->occurrence_count) {
        struct occurrence occurrence = arguments->occurrences[(*position)++];
        if (occurrence.option == &arguments->command->options[option])
            return occurrence.text;
    }
    return NULL;
}

void note_idle(const struct arguments *arguments, const char *name, const char *why)
{
    if (option_text(arguments, name) && !arguments->from_menu)
        remark("--%s has no effect %s", name, why);
}

static void note_if_replaced(const struct arguments *arguments, int index)
{
    struct occurrence early = arguments->occurrences[index];
    for (int i = arguments->occurrence_count - 1; i > index && !(early.option->traits & REPEATS);
         i--) {
        struct occurrence late = arguments->occurrences[i];
        if (late.option != early.option)
            continue;
        if (strcmp(late.text, early.text) != 0)
            remark("--%s %s has no effect, as --%s %s comes after it", early.option->name,
                   early.text, late.option->name, late.text);
        return;
    }
}

void note_idle_options(const struct arguments *arguments)
{
    const struct option *option = NULL;
    for (int index = 0; (option = option_at(arguments->command, index)) != NULL; index++) {
        const char *other = first_given(arguments, option->idle_with);
        if (other)
            note_idle(arguments, option->name, phrase_printf("with --%s", other).text);
    }
    for (int i = 0; i < arguments->occurrence_count; i++)
        note_if_replaced(arguments, i);
    for (option = common_options; option->name; option++)
        if (why_idle(option, arguments->mode))
            note_idle(arguments, option->name, why_idle(option, arguments->mode));
}

const struct mode *find_mode(const struct command *command, const char *name)
{
    for (const struct mode *mode = command->modes; mode->rules; mode++)
        if (mode->name && is_one_of(name, mode->name))
            return mode;
    return NULL;
}

const struct command *find_command(suite commands, const char *name, struct fault *fault)
{
    struct suggestion suggestion = {.typed = name};
    for (suite each = commands; *each; each++) {
        const struct command *command = *each;
        const struct mode *mode = find_mode(command, name);
        if (strcmp(command->name, name) == 0 ||
            (command->alias && strcmp(command->alias, name) == 0) || (mode && mode->has_shortcut))
            return command;
        if (mode) {
            fault_set(fault, "unknown command %s; did you mean %s?", quoted(name).text,
                      quoted(mode_title(command, mode).text).text);
            return NULL;
        }
        suggest(&suggestion, command->name);
        if (command->alias)
            suggest(&suggestion, command->alias);
        for (mode = command->modes; mode->rules; mode++)
            if (mode->has_shortcut && strlen(mode->name) > 2)
                suggest(&suggestion, mode->name);
    }
    fault_set(fault, "unknown command %s%s", quoted(name).text,
              did_you_mean(&suggestion, "", "; 'games --help' lists the commands").text);
    return NULL;
}
