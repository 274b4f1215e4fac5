/*
 * A game's rules are kept as the options that set them, so that the usual parser checks those in a
 * save too. A save starts with its setup:
 *
 *     game numbers-countdown tv
 *     seed 42
 *     ranked yes
 *     option --rounds=3
 *
 * A new game's options go through the same lines, so a save gives back exactly that game. For
 * people, the rules are written in one standard spelling and without those at their default, as in
 * "numbers-countdown tv --rounds 3", so that equal rules share a personal best.
 */
#include "play/setup.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/unicode.h"
#include "cli/dates.h"
#include "cli/values.h"
#include "play/seed.h"
#include "store/datafile.h"

static bool is_rule(const struct option *option)
{
    return (option->traits & (SETS_RULES | SETS_NO_RECORD)) != 0;
}

/* A setting in one spelling, so that --rounds 1000 and --rounds=1,000 are the same rule. */
static void add_standard_value(struct text *value, const struct option *option,
                               const struct setting *setting)
{
    switch (option->kind) {
    case OPTION_INTEGER:
        text_put(value, as_integer(setting->number).text);
        break;
    case OPTION_INTEGERS:
        for (int64_t i = 0; i < setting->count; i++)
            text_printf(value, "%s%" PRId64, i > 0 ? "," : "", setting_item(setting, i));
        break;
    case OPTION_CHOICE:
        text_put(value, option->choices[setting->number]);
        break;
    case OPTION_DECIMAL:
        text_printf(value, "%.10g", (double)setting->number / 1000);
        break;
    default:
        text_put(value, setting->text);
    }
}

/* Adds an option's values, a line each, whether they were given or are its default. */
static void add_values(struct text *values, const struct arguments *arguments, int index)
{
    const struct option *option = &arguments->command->options[index];
    const char *value = NULL;
    text_set(values, "");
    if (option->traits & REPEATS) {
        for (int at = 0; (value = arguments_next(arguments, index, &at)) != NULL;)
            text_printf(values, "%s\n", value);
    } else if (arguments->options[index].given || option_has_default(option, arguments)) {
        add_standard_value(values, option, &arguments->options[index]);
        text_put(values, "\n");
    }
}

typedef void value_writer(struct text *text, const char *value);

static void add_visible(struct text *text, const char *value)
{
    text_add_visible(text, value, strlen(value), "");
}

/* The only control characters that a game accepts are white space, which a space can stand for. */
static void add_for_shell(struct text *text, const char *value)
{
    size_t start = text->length;
    add_shell_word(text, value);
    for (size_t i = start; i < text->length; i++)
        if ((unsigned char)text->bytes[i] < ' ')
            text->bytes[i] = ' ';
}

/* Adds an option as it would be typed, unless it is no rule or is at its default. */
static void add_rule(struct text *text, const struct arguments *arguments, int index,
                     value_writer *add_value)
{
    const struct option *option = &arguments->command->options[index];
    if (!is_rule(option))
        return;
    struct text values = {0};
    add_values(&values, arguments, index);
    for (char *rest = values.bytes; *rest;) {
        const char *value = split_off(&rest, '\n');
        if (option_has_default(option, arguments) && is_one_of(value, option->default_text))
            continue;
        text_printf(text, " --%s%s", option->name, *value ? " " : "");
        add_value(text, value);
    }
    text_free(&values);
}

void setup_add_options(const struct setup *setup, const char *replaced, const char *replacement,
                       struct text *command)
{
    const struct arguments *arguments = &setup->arguments;
    for (int index = 0; arguments->command->options[index].name; index++) {
        if (replaced && strcmp(arguments->command->options[index].name, replaced) == 0)
            text_printf(command, " %s", replacement);
        else
            add_rule(command, arguments, index, add_for_shell);
    }
    if (arguments->mode->is_daily)
        text_printf(command, " --date %s", date_text(date_from_number(setup->seed)).text);
    else
        text_printf(command, " --seed %" PRIu64, setup->seed);
}

/* Adds a line for each rule that was given, trimmed as the lines of our files are. */
static void add_rule_lines(struct text *lines, const struct arguments *arguments,
                           const char *prefix, unsigned traits_left_out)
{
    for (int i = 0; i < arguments->occurrence_count; i++) {
        struct occurrence given = arguments->occurrences[i];
        if (!is_rule(given.option) || (given.option->traits & traits_left_out))
            continue;
        size_t start = lines->length;
        text_printf(lines, "%s--%s%s%s", prefix, given.option->name, *given.text ? "=" : "",
                    given.text);
        for (char *end = lines->bytes + start; (end = strpbrk(end, "\r\n")) != NULL;)
            *end = ' ';
        text_cut(lines, start + strlen(trim_end(lines->bytes + start)));
        text_put(lines, "\n");
    }
}

/* Takes the rules from lines, and every other setting from the command line. */
static bool parse_rules(struct setup *setup, const struct arguments *given, const char *rules,
                        struct fault *fault)
{
    struct arguments *arguments = &setup->arguments;
    struct text words = {0};
    if (given->mode->name)
        text_printf(&words, "%s\n", given->mode->name);
    text_put(&words, rules);
    bool parsed = arguments_parse_text(arguments, given->command, words.bytes, '\n', fault);
    text_free(&words);
    if (!parsed)
        return false;
    if (arguments->mode != given->mode || arguments->operand_count > 0)
        return fault_set(fault, "one of its options is not an option");

    memcpy(arguments->common, given->common, sizeof arguments->common);
    setup->title = mode_title(given->command, given->mode);
    text_put(&setup->name, setup->title.text);
    for (int index = 0; given->command->options[index].name; index++) {
        if (!is_rule(&given->command->options[index]))
            arguments->options[index] = given->options[index];
        add_rule(&setup->name, arguments, index, add_visible);
    }
    return true;
}

/* A daily game keeps its date. */
static void use_fresh_seed(struct setup *setup)
{
    if (setup->arguments.mode->is_daily)
        return;
    setup->seed = fresh_seed();
    setup->ranked = true;
    for (int i = 0; i < setup->arguments.occurrence_count; i++)
        if (setup->arguments.occurrences[i].option->traits & SETS_NO_RECORD)
            setup->ranked = false;
}

bool setup_new(struct setup *setup, const struct arguments *given, struct fault *fault)
{
    struct text rules = {0};
    *setup = (struct setup){0};
    add_rule_lines(&rules, given, "", 0);
    bool parsed = parse_rules(setup, given, text_string(&rules), fault);
    text_free(&rules);
    if (parsed && !chosen_seed(given, &setup->seed))
        use_fresh_seed(setup);
    return parsed;
}

struct setup setup_sequel(const struct setup *last, const char *restart_option)
{
    struct setup setup = {.seed = last->seed};
    struct text rules = {0};
    struct fault fault;
    add_rule_lines(&rules, &last->arguments, "", ONE_GAME_ONLY);
    text_put(&rules, restart_option);
    text_put(&setup.data, text_string(&last->data));
    if (!parse_rules(&setup, &last->arguments, rules.bytes, &fault))
        die("the game refused its own rules", fault.message);
    text_free(&rules);
    if (!*restart_option)
        use_fresh_seed(&setup);
    return setup;
}

static bool is_same_rule(const struct arguments *one, const struct arguments *other, int index)
{
    struct text first = {0};
    struct text second = {0};
    add_values(&first, one, index);
    add_values(&second, other, index);
    bool case_matters = one->command->options[index].traits & REPEATS; /* as in --rule 3=Fizz */
    bool same = (case_matters ? strcmp : strcasecmp)(first.bytes, second.bytes) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

static bool check_seed(const struct setup *saved, const struct arguments *given, const char *path,
                       struct fault *fault)
{
    uint64_t seed = 0;
    if (!chosen_seed(given, &seed) || seed == saved->seed)
        return true;
    if (given->mode->is_daily && !option_text(given, "date"))
        return true;
    if (given->mode->is_daily)
        return fault_set(fault,
                         "%s holds another day's game; leave out --date to resume it, or save to "
                         "another file",
                         path);
    return fault_set(fault,
                     "%s holds a game with seed %" PRIu64
                     "; leave out --%s to resume it, or save to another file",
                     path, saved->seed, given->common[COMMON_SEED].given ? "seed" : "daily");
}

static bool check_rules(const struct setup *saved, const struct arguments *given, const char *path,
                        struct fault *fault)
{
    struct setup wanted;
    bool agree = setup_new(&wanted, given, fault);
    for (int i = 0; agree && given->command->options[i].name; i++) {
        const struct option *option = &given->command->options[i];
        if (is_rule(option) && given->options[i].given &&
            !is_same_rule(&wanted.arguments, &saved->arguments, i))
            agree = fault_set(fault,
                              "--%s conflicts with %s, which holds a game of '%s'; leave it out "
                              "to resume that game, or save to another file",
                              option->name, path, saved->name.bytes);
    }
    setup_free(&wanted);
    return agree;
}

/* Takes the next line if it starts with a key, and gives the rest of it. Otherwise NULL. */
static const char *take_value(char **lines, const char *key)
{
    if (!*lines || !starts_with(*lines, key))
        return NULL;
    *lines += strlen(key);
    return split_off(lines, '\n');
}

static bool read_seed_and_rules(struct setup *setup, const struct arguments *given, char **lines,
                                struct fault *fault)
{
    const char *value = take_value(lines, "seed ");
    int64_t seed = 0;
    if (!read_integer(value ? value : "", "the seed", 0, common_options[COMMON_SEED].most, &seed,
                      fault))
        return false;
    setup->seed = (uint64_t)seed;

    const char *ranked = take_value(lines, "ranked ");
    setup->ranked = ranked && strcmp(ranked, "yes") == 0;
    struct text rules = {0};
    while ((value = take_value(lines, "option ")) != NULL)
        text_printf(&rules, "%s\n", value);
    while ((value = take_value(lines, "data ")) != NULL)
        text_printf(&setup->data, "%s\n", value);
    bool parsed = parse_rules(setup, given, text_string(&rules), fault);
    text_free(&rules);
    return parsed;
}

enum exit_status setup_read(struct setup *setup, const struct arguments *given, char **lines,
                            const char *path, struct fault *fault)
{
    *setup = (struct setup){0};
    const char *game = take_value(lines, "game ");
    if (game && strcmp(game, mode_title(given->command, given->mode).text) != 0) {
        fault_set(fault, "%s holds another game, %s, and was left as it is", path,
                  quoted(game).text);
        return STATUS_FAILED;
    }
    struct fault cause = {.message = "it names no game"};
    if (!game || !read_seed_and_rules(setup, given, lines, &cause)) {
        datafile_damaged(fault, path, cause.message);
        return STATUS_FAILED;
    }
    bool agree = check_seed(setup, given, path, fault) && check_rules(setup, given, path, fault);
    return agree ? STATUS_OK : STATUS_USAGE;
}

void setup_write(const struct setup *setup, struct text *lines)
{
    text_cut(lines, 0);
    text_printf(lines, "game %s\nseed %" PRIu64 "\nranked %s\n", setup->title.text, setup->seed,
                setup->ranked ? "yes" : "no");
    add_rule_lines(lines, &setup->arguments, "option ", 0);
    for (const char *line = text_string(&setup->data); *line; line += strcspn(line, "\n") + 1)
        text_printf(lines, "data %.*s\n", (int)strcspn(line, "\n"), line);
}

void setup_free(struct setup *setup)
{
    arguments_free(&setup->arguments);
    text_free(&setup->name);
    text_free(&setup->data);
}
