/*
 * Reads a command line by its command's tables, and writes one back out. Options may come anywhere
 * before "--", and the first other word may name a mode, so these are the same:
 *
 *     games countdown --rounds 3 tv        games countdown tv --rounds=3
 *
 * It is not getopt_long, which takes -5 for an option, and which accepts abbreviations that a new
 * option could later make ambiguous in someone's script.
 */
#include "cli/command.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

static struct setting *setting_of(struct arguments *arguments, const struct option *option)
{
    for (int i = 0; i < COMMON_OPTIONS; i++)
        if (option == &common_options[i])
            return &arguments->common[i];
    assert(option - arguments->command->options < MAX_OPTIONS);
    return &arguments->options[option - arguments->command->options];
}

static bool parse_thousandths(const char *text, int64_t *number)
{
    struct games_fraction value;
    if (parse_decimal(text, &value) != GAMES_OK ||
        games_fraction_apply(value, '*', (struct games_fraction){1000, 1}, &value) != GAMES_OK)
        return false;
    *number = value.numerator;
    return value.denominator == 1;
}

static bool read_decimal(const struct option *option, const char *text, int64_t *thousandths,
                         struct fault *fault)
{
    /* "10%" and "1.5s" are what people write for a percentage and for seconds. */
    char unit = strcmp(option->value, "PERCENT") == 0 ? '%' : 's';
    struct phrase bare = phrase_printf("%s", text);
    size_t length = strlen(bare.text);
    if (length > 0 && bare.text[length - 1] == unit)
        bare.text[length - 1] = '\0';

    if (parse_thousandths(bare.text, thousandths) && *thousandths >= 1000 * option->least &&
        *thousandths <= 1000 * option->most)
        return true;
    return fault_set(
        fault, "--%s must be a number from %s to %s with at most three decimals, not %s",
        option->name, grouped(option->least).text, grouped(option->most).text, quoted(text).text);
}

/* The first item of a list such as "1,3". */
static struct phrase first_item(const char *list)
{
    struct phrase item = phrase_before(list, ",");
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
    assert(setting->count > 0 && index >= 0);
    const char *list = setting->text;
    for (index %= setting->count; index > 0; index--)
        list = strchr(list, ',') + 1;
    int64_t item = 0;
    games_integer_parse(first_item(list).text, &item);
    return item;
}

bool option_has_default(const struct option *option, const struct arguments *arguments)
{
    return option->default_text && (!option->default_holds || option->default_holds(arguments));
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
        return read_decimal(option, text, &setting->number, fault);
    case OPTION_CHOICE:
        return read_choice(text, name.text, option->choices, &setting->number, fault);
    case OPTION_FLAG:
        setting->number = 1;
        return true;
    default:
        return *text || fault_set(fault, "%s needs a value: %s", name.text, option->value);
    }
}

/* `name` is the word without its dashes or its value. */
static struct phrase advice_on_option(const struct command *command, const char *word,
                                      const char *name)
{
    if (find_mode(command, name))
        return phrase_printf("; write %s with no dashes", name);
    if (is_one_of(word, "-V|--version"))
        return phrase_printf("; for the version, run 'games -V'");
    struct suggestion suggestion = {.typed = name};
    for (int i = 0; option_at(command, i); i++)
        suggest(&suggestion, option_at(command, i)->name);
    return did_you_mean(&suggestion, "--", "; --help lists the options");
}

/* The option that a word such as "--rounds=3" or "-q" gives, or NULL with a fault. */
static const struct option *find_option(const struct command *command, const char *word,
                                        struct fault *fault)
{
    bool is_long = starts_with(word, "--");
    struct phrase name = phrase_before(is_long ? word + 2 : word + 1, "=");
    const char *wanted = is_long ? name.text : NULL;
    if (!is_long && strlen(name.text) == 1)
        wanted = option_for_letter(*name.text);
    for (int i = 0; wanted && option_at(command, i); i++)
        if (strcmp(option_at(command, i)->name, wanted) == 0)
            return option_at(command, i);

    if (wanted && !is_long)
        fault_set(fault,
                  "-%s is short for --%s, which this command does not take; --help lists "
                  "the options",
                  name.text, wanted);
    else
        fault_set(fault, "unknown option %s%s", quoted(word).text,
                  advice_on_option(command, word, name.text).text);
    return NULL;
}

/* Reads the option at `words[*at]`, and moves `*at` on if its value is the next word. */
static bool read_option(struct arguments *arguments, int count, char *const *words, int *at,
                        struct fault *fault)
{
    const char *word = strcmp(words[*at], "--no-color") == 0 ? "--color=never" : words[*at];
    const struct option *option = find_option(arguments->command, word, fault);
    if (!option)
        return false;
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
    struct setting *setting = setting_of(arguments, option);
    setting->given = true;
    setting->by_letter = !starts_with(word, "--");
    return read_setting(option, text, setting, fault);
}

static bool read_words(struct arguments *arguments, int count, char *const *words,
                       struct fault *fault)
{
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        const char *word = words[at];
        bool is_option = word[0] == '-' && (word[1] == '-' || is_ascii_letter(word[1]));
        if (options_ended || !is_option)
            arguments->operands[arguments->operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (!read_option(arguments, count, words, &at, fault))
            return false;
    }
    return true;
}

/* The name of the mode "24" is also a number, and so may be meant as an operand. */
static bool is_named_by_word(const struct mode *mode)
{
    return mode->name && is_ascii_letter(mode->name[0]);
}

/* Takes the first operand for a mode if it names one. A near miss is a fault. */
static bool choose_mode(struct arguments *arguments, struct fault *fault)
{
    if (arguments->operand_count == 0)
        return true;
    const char **operands = arguments->operands;
    struct suggestion suggestion = {.typed = operands[0]};
    for (const struct mode *mode = arguments->command->modes + 1; mode->rules; mode++) {
        if (!mode->name) {
            arguments->mode = mode;
            return true;
        }
        if (is_one_of(operands[0], mode->name)) {
            arguments->mode = mode;
            arguments->operand_count--;
            memmove(operands, operands + 1, (size_t)arguments->operand_count * sizeof *operands);
            return true;
        }
        if (is_named_by_word(mode))
            suggest(&suggestion, mode->name);
    }
    if (!suggestion.best.text[0])
        return true;
    return fault_set(fault, "unknown word %s%s", quoted(operands[0]).text,
                     did_you_mean(&suggestion, "", "").text);
}

static bool check_operands(const struct arguments *arguments, struct fault *fault)
{
    if (arguments->operand_count == 0)
        return true;
    if (!arguments->mode->operands)
        return fault_set(
            fault,
            "unexpected argument %s; this takes only options, and a value with spaces needs quotes",
            quoted(arguments->operands[0]).text);
    const struct mode *other = find_mode(arguments->command, arguments->operands[0]);
    if (arguments->mode->game && other && is_named_by_word(other))
        return fault_set(fault, "%s is not a move; start with it, as in 'games %s'",
                         quoted(other->name).text,
                         mode_short_title(arguments->command, other).text);
    return true;
}

/* What picks a mode: "tv", or for one with no name "fizzbuzz N". */
static struct phrase words_for_mode(const struct command *command, const struct mode *mode)
{
    if (mode != command->modes && !mode->name)
        return phrase_join(command->name, " ", mode->operands);
    return mode_short_title(command, mode);
}

/* The first mode that takes an option, or better the first that also has a shortcut. */
static const struct mode *mode_taking(const struct option *option, const struct command *command)
{
    const struct mode *first = NULL;
    for (const struct mode *mode = command->modes; mode->rules; mode++) {
        if (!option_fits_mode(option, command, mode))
            continue;
        if (mode->has_shortcut)
            return mode;
        first = first ? first : mode;
    }
    assert(first);
    return first;
}

static bool check_options_fit(const struct arguments *arguments, struct fault *fault)
{
    const struct command *command = arguments->command;
    for (int i = 0; i < arguments->occurrence_count; i++) {
        const struct option *option = arguments->occurrences[i].option;
        if (!option_fits_mode(option, command, arguments->mode))
            return fault_set(fault, "--%s belongs to 'games %s', not to 'games %s'", option->name,
                             words_for_mode(command, mode_taking(option, command)).text,
                             words_for_mode(command, arguments->mode).text);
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
        const struct setting *setting = setting_of(arguments, option);
        bool is_default = option->kind == OPTION_CHOICE && option->default_text &&
                          is_one_of(setting->text, option->default_text);
        const char *other = first_given(arguments, option->clashes);
        if (setting->given && !is_default && other)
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
        if (option->default_text &&
            !read_setting(option, option->default_text, setting_of(arguments, option), fault))
            return false;
    if (!read_words(arguments, count, words, fault) || !choose_mode(arguments, fault))
        return false;
    if (arguments->common[COMMON_HELP].given)
        return true;
    return check_operands(arguments, fault) && check_options_fit(arguments, fault) &&
           check_clashes(arguments, fault);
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

void note_ignored(const struct arguments *arguments, const char *name, const char *why)
{
    if (option_text(arguments, name) && !arguments->from_menu)
        remark("--%s has no effect %s", name, why);
}

void note_ignored_options(const struct arguments *arguments)
{
    const struct option *option = NULL;
    for (int index = 0; (option = option_at(arguments->command, index)) != NULL; index++) {
        const char *other = first_given(arguments, option->ignored_with);
        if (other)
            note_ignored(arguments, option->name, phrase_printf("with --%s", other).text);
    }
    for (int i = 0; i < arguments->occurrence_count; i++) {
        struct occurrence given = arguments->occurrences[i];
        const char *name = given.option->name;
        const char *last = option_text(arguments, name);
        if (!(given.option->traits & REPEATS) && strcmp(last, given.text) != 0)
            remark("--%s %s has no effect, as --%s %s comes after it", name, given.text, name,
                   last);
    }
    for (option = common_options; option->name; option++)
        if (why_ignored(option, arguments->mode))
            note_ignored(arguments, option->name, why_ignored(option, arguments->mode));
}

void add_shell_word(struct text *line, const char *word)
{
    const char *end = word;
    while (is_ascii_letter(*end) || is_ascii_digit(*end) || is_among(*end, ",.=+-_/"))
        end++;
    if (*end == '\0') {
        text_put(line, word);
        return;
    }
    text_put(line, "'");
    for (; *word; word++) {
        if (*word == '\'')
            text_put(line, "'\\''");
        else
            text_add(line, word, 1);
    }
    text_put(line, "'");
}

void add_command_and_options(struct text *line, const struct arguments *arguments)
{
    text_printf(line, "games %s", mode_short_title(arguments->command, arguments->mode).text);
    for (int i = 0; i < arguments->occurrence_count; i++) {
        struct occurrence given = arguments->occurrences[i];
        text_printf(line, " --%s%s", given.option->name, *given.text ? " " : "");
        add_shell_word(line, given.text);
    }
}
