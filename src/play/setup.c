/* Keeps a game's rules as a command line, so that the usual parser checks those in a save too. */
#include "play/setup.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"
#include "play/seed.h"
#include "store/datafile.h"

static bool is_saved(const struct option *option)
{
    return (option->traits & (SETS_RULES | RIGS_GAME)) != 0;
}

static void add_value(struct text *text, const struct option *option, const char *value)
{
    text_printf(text, " --%s%s", option->name, *value ? " " : "");
    text_add_visible(text, value, strlen(value), "");
    while (text->bytes[text->length - 1] == ' ') /* the lines of our files are trimmed */
        text_cut(text, text->length - 1);
}

/* Adds an option in one spelling, so that --rounds 1000 and --rounds=1,000 are the same rule. */
static void add_rule(struct text *text, const struct arguments *arguments, int index)
{
    const struct option *option = &arguments->command->options[index];
    const struct setting *setting = &arguments->options[index];
    if (!setting->given)
        return;
    const char *value = NULL;
    if (option->traits & REPEATS) {
        for (int at = 0; (value = arguments_next(arguments, index, &at)) != NULL;)
            add_value(text, option, value);
        return;
    }
    struct phrase standard = as_integer(setting->number);
    if (option->kind == OPTION_CHOICE)
        standard = word_at(option->value, (int)setting->number);
    if (option->kind == OPTION_DECIMAL)
        standard = phrase_printf("%.10g", (double)setting->number / 1000);
    value =
        option->kind == OPTION_TEXT || option->kind == OPTION_FLAG ? setting->text : standard.text;

    unsigned mode = IN_MODE(arguments->mode - arguments->command->modes);
    bool has_default =
        option->fallback && (!option->fallback_modes || (option->fallback_modes & mode));
    if (!has_default || !is_one_of(value, option->fallback))
        add_value(text, option, value);
}

void add_game_name(struct text *text, const struct arguments *arguments)
{
    text_put(text, mode_title(arguments->command, arguments->mode).text);
    for (int index = 0; arguments->command->options[index].name; index++)
        if (is_saved(&arguments->command->options[index]))
            add_rule(text, arguments, index);
}

/* Adds a line for each option that was given and either is or is not one that a save keeps. */
static void add_options(struct text *lines, const struct arguments *arguments, bool saved,
                        const char *prefix)
{
    for (int i = 0; i < arguments->occurrence_count; i++) {
        struct occurrence given = arguments->occurrences[i];
        if (is_saved(given.option) != saved)
            continue;
        size_t start = lines->length;
        text_printf(lines, "%s--%s%s%s", prefix, given.option->name, *given.text ? "=" : "",
                    given.text);
        for (char *end = lines->bytes + start; (end = strpbrk(end, "\r\n")) != NULL;)
            *end = ' ';
        text_cut(lines, start + strlen(trim(lines->bytes + start)));
        text_put(lines, "\n");
    }
}

static bool parse_rules(struct setup *setup, const struct arguments *given, const char *rules,
                        struct fault *fault)
{
    struct text words = {0};
    if (given->mode->name)
        text_printf(&words, "%s\n", given->mode->name);
    text_put(&words, rules);
    add_options(&words, given, false, "");
    bool parsed = arguments_parse_text(&setup->arguments, given->command, words.bytes, '\n', fault);
    text_free(&words);
    if (!parsed)
        return false;
    if (setup->arguments.mode != given->mode || setup->arguments.operand_count > 0)
        return fault_set(fault, "one of its options is not an option");
    setup->arguments.from_menu = given->from_menu;
    add_game_name(&setup->name, &setup->arguments);
    return true;
}

void setup_new(struct setup *setup, const struct arguments *given, bool rematch)
{
    *setup = (struct setup){0};
    bool chosen = (!rematch || given->mode->is_daily) && chosen_seed(given, &setup->seed);
    if (!chosen)
        setup->seed = fresh_seed();
    setup->ranked = !chosen;
    for (int i = 0; i < given->occurrence_count; i++)
        if (given->occurrences[i].option->traits & RIGS_GAME)
            setup->ranked = false;

    struct text rules = {0};
    struct fault fault;
    add_options(&rules, given, true, "");
    if (!parse_rules(setup, given, text_string(&rules), &fault))
        die(fault.message, NULL);
    text_free(&rules);
}

static bool is_same_rule(const struct arguments *one, const struct arguments *other, int index)
{
    struct text first = {0};
    struct text second = {0};
    add_rule(&first, one, index);
    add_rule(&second, other, index);
    bool same = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

static bool check_agreement(const struct setup *setup, const struct arguments *given,
                            const char *path, struct fault *fault)
{
    uint64_t seed = 0;
    if (given->mode->is_daily && option_text(given, "date") && chosen_seed(given, &seed) &&
        seed != setup->seed)
        return fault_set(
            fault,
            "%s holds another day's game; leave out --date to resume it, or save to another file",
            path);
    if (!given->mode->is_daily && chosen_seed(given, &seed) && seed != setup->seed)
        return fault_set(fault,
                         "%s holds a game with seed %" PRIu64
                         "; leave out --%s to resume it, or save to another file",
                         path, setup->seed, given->common[COMMON_SEED].given ? "seed" : "daily");
    for (int i = 0; given->command->options[i].name; i++) {
        const struct option *option = &given->command->options[i];
        if (is_saved(option) && given->options[i].given &&
            !is_same_rule(given, &setup->arguments, i))
            return fault_set(fault,
                             "--%s conflicts with %s, which holds a game of '%s'; leave it out "
                             "to resume that game, or save to another file",
                             option->name, path, setup->name.bytes);
    }
    return true;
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
    return check_agreement(setup, given, path, fault) ? STATUS_OK : STATUS_USAGE;
}

void setup_write(const struct setup *setup, struct text *lines)
{
    const struct arguments *arguments = &setup->arguments;
    text_printf(lines, "game %s\nseed %" PRIu64 "\nranked %s\n",
                mode_title(arguments->command, arguments->mode).text, setup->seed,
                setup->ranked ? "yes" : "no");
    add_options(lines, arguments, true, "option ");
}

void setup_free(struct setup *setup)
{
    arguments_free(&setup->arguments);
    text_free(&setup->name);
}
