/* Reading rules and answers, and putting them into words. */
#include "commands/fizzbuzz/fizzbuzz.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"

static bool is_printable(const char *word)
{
    struct text visible = {0};
    text_add_visible(&visible, word, strlen(word), "");
    bool unchanged = visible.length == strlen(word);
    text_free(&visible);
    return unchanged;
}

static bool read_rule(char *text, bool is_game, struct games_fizzbuzz_rule *rule,
                      struct fault *fault)
{
    const char *number = split_off(&text, '=');
    const char *word = text ? trim(text) : "";
    if (*word == '\0')
        return fault_set(fault, "write N=WORD, as in 7=Bang");
    if (strlen(word) > GAMES_FIZZBUZZ_MAX_WORD || !is_printable(word))
        return fault_set(fault, "WORD must be printable UTF-8 of at most %d bytes",
                         GAMES_FIZZBUZZ_MAX_WORD);
    if (is_game && *word == '#')
        return fault_set(fault, "a line that starts with # is a comment; choose another word");
    memcpy(rule->word, word, strlen(word) + 1);
    return read_integer(number, "N", 1, INT64_MAX, &rule->number, fault);
}

bool fizzbuzz_read_rules(const struct arguments *arguments, struct games_fizzbuzz_rules *rules,
                         struct fault *fault)
{
    const struct setting *settings = arguments->options;
    *rules = games_fizzbuzz_usual_rules();
    if (settings[RULE].given)
        rules->count = 0;
    rules->digits = settings[DIGITS].given;
    rules->start = settings[START].number;
    rules->step = settings[STEP].number;

    const char *text = NULL;
    for (int at = 0; (text = arguments_next(arguments, RULE, &at)) != NULL;) {
        if (rules->count == GAMES_FIZZBUZZ_MAX_RULES)
            return fault_set(fault, "too many rules; the limit is %d", GAMES_FIZZBUZZ_MAX_RULES);
        struct fault cause;
        char *copy = copy_string(text);
        bool fine =
            read_rule(copy, arguments->mode->game != NULL, &rules->list[rules->count++], &cause);
        free(copy);
        if (!fine)
            return fault_set(fault, "--rule %s: %s", quoted(text).text, cause.message);
    }
    if (rules->step == 0)
        return fault_set(fault, "--step must not be 0, or the count would never move");
    return true;
}

/* A word without its capitals, spaces and hyphens, none of which change what was said. */
struct folded {
    char text[2 * MAX_LINE + 1]; /* a few letters are longer in lower case */
};

static void fold(const char *word, struct folded *folded)
{
    char *out = folded->text;
    for (size_t left = strlen(word); left > 0;) {
        struct character character = utf8_read(word, left);
        if (!character.valid)
            *out++ = *word;
        else if (!strchr(" \t-", *word))
            out += utf8_write(lower_case(character.code), out);
        word += character.length;
        left -= character.length;
    }
    *out = '\0';
}

/* The rule whose word or, if `initials`, whose own first letter starts the text. -1 for none. */
static int rule_at(const struct games_fizzbuzz_rules *rules, const char *text, bool initials,
                   size_t *length)
{
    int found = -1;
    *length = 0;
    for (int i = 0; i < rules->count; i++) {
        struct folded word;
        fold(rules->list[i].word, &word);
        size_t size = strlen(word.text);
        size = initials && size > 0 ? utf8_read(word.text, size).length : size;
        if (size == 0 || size < *length || strncmp(text, word.text, size) != 0)
            continue;
        if (initials && found >= 0 && strcmp(rules->list[i].word, rules->list[found].word) != 0)
            return -1;
        found = i;
        *length = size;
    }
    return found;
}

static bool read_words(const struct games_fizzbuzz_rules *rules, const char *text, bool initials,
                       struct text *said)
{
    text_cut(said, 0);
    uint32_t used = 0;
    for (size_t length = 0; *text; text += length) {
        int rule = rule_at(rules, text, initials, &length);
        if (rule < 0 || (initials && (used >> rule & 1))) /* "ff" is a slip of the finger */
            return false;
        used |= UINT32_C(1) << rule;
        text_put(said, rules->list[rule].word);
    }
    return said->length > 0;
}

bool fizzbuzz_read_answer(const struct games_fizzbuzz_rules *rules, const char *right,
                          const char *text, struct text *said, struct fault *fault)
{
    struct folded typed;
    struct folded expected;
    fold(text, &typed);
    fold(right, &expected);

    /* Folding drops a minus sign, so numbers are compared as numbers. */
    int64_t number = 0;
    if (strcmp(text, right) != 0 && games_integer_parse(text, &number) == GAMES_OK) {
        text_put(said, as_integer(number).text);
        return true;
    }
    if (strcmp(text, right) == 0 || (strcmp(typed.text, expected.text) == 0 &&
                                     games_integer_parse(right, &number) != GAMES_OK)) {
        text_put(said, right);
        return true;
    }
    if (read_words(rules, typed.text, false, said) || read_words(rules, typed.text, true, said))
        return true;
    text_cut(said, 0);
    fizzbuzz_add_rules(rules, said);
    return fault_set(fault, "%s is neither a number nor one of the words (%s)", quoted(text).text,
                     said->bytes);
}

void fizzbuzz_add_rules(const struct games_fizzbuzz_rules *rules, struct text *text)
{
    for (int i = 0; i < rules->count; i++)
        text_printf(text, "%s%s for %s", i > 0 ? ", " : "", rules->list[i].word,
                    grouped(rules->list[i].number).text);
    text_put(text, rules->digits ? "; digits count too" : "");
}

static bool are_usual(const struct games_fizzbuzz_rules *rules)
{
    struct games_fizzbuzz_rules usual = games_fizzbuzz_usual_rules();
    bool same = rules->count == usual.count && !rules->digits;
    for (int i = 0; same && i < usual.count; i++)
        same = rules->list[i].number == usual.list[i].number &&
               strcmp(rules->list[i].word, usual.list[i].word) == 0;
    return same;
}

const char *fizzbuzz_own_rules(const void *state, struct text *text)
{
    const struct games_fizzbuzz_rules *rules = ((const struct fizzbuzz *)state)->progress->rules;
    const struct games_fizzbuzz_rule *list = rules->list;
    bool is_arcade = ((const struct fizzbuzz *)state)->arcade;
    if (are_usual(rules) && !is_arcade)
        return NULL;
    text_put(text, is_arcade ? "Count from 1. Say " : "Players count in turn. Say ");
    for (int i = 0; i < rules->count; i++)
        text_printf(text, "%s for a multiple of %s, ", list[i].word, grouped(list[i].number).text);
    text_put(text, "and otherwise the number.");
    if (rules->digits)
        text_printf(text,
                    " A word is also due when the count contains its number, as 1%s contains %s.",
                    as_integer(list[0].number).text, as_integer(list[0].number).text);
    if (rules->count > 1)
        text_printf(text, " When several are due, join them in that order, as in %s%s.",
                    list[0].word, list[1].word);
    text_put(text,
             is_arcade
                 ? "\n\nA new rule comes every 20 counts, and the clock shrinks. A wrong or late "
                   "answer costs one of your three lives. A typo costs nothing."
                 : "\n\n" ABOUT_MISTAKES);
    return "Type the next number or its words; first letters will do if they differ.";
}

void fizzbuzz_explain(const struct games_fizzbuzz_rules *rules, int64_t count,
                      struct report *report)
{
    if (!report->explain)
        return;
    uint32_t fired = games_fizzbuzz_fired(rules, count);
    struct text reasons = {0};
    for (int i = 0; i < rules->count; i++) {
        const struct games_fizzbuzz_rule *rule = &rules->list[i];
        int64_t remainder = count % rule->number;
        text_printf(&reasons, "%s%s mod %s = %s", i > 0 ? "; " : "", grouped(count).text,
                    grouped(rule->number).text,
                    grouped(remainder < 0 ? remainder + rule->number : remainder).text);
        if (fired >> i & 1)
            text_printf(&reasons, "%s, so %s", remainder != 0 ? " but it has those digits" : "",
                        rule->word);
    }
    explain(report, "  %s", text_string(&reasons));
    text_free(&reasons);
}
