/*
 * Reading an answer. A wrong answer loses the game but a typo costs nothing, so they must be told
 * apart. An answer is a number, a run of the rules' words ("buzz-fizz"), or a run of their initials
 * ("fb"). Capitals, spaces and hyphens make no difference to words. Anything else is a typo.
 */
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "commands/fizzbuzz/fizzbuzz.h"

/* A copy in lower case, without spaces and hyphens. The caller frees it. */
static char *folded(const char *word)
{
    char *copy = allocate(2 * strlen(word) + 1, 1); /* a few letters are longer in lower case */
    char *end = copy;
    for (size_t left = strlen(word); left > 0;) {
        struct character character = utf8_read(word, left);
        if (!character.valid)
            *end++ = *word;
        else if (!strchr(" \t-", *word))
            end += utf8_write(fold_case(character.code), end);
        word += character.length;
        left -= character.length;
    }
    *end = '\0';
    return copy;
}

/* How many bytes at the start of a folded text are a word, or its initial; 0 if none are. */
static size_t matched_length(const char *text, const char *word, bool by_initial)
{
    char *wanted = folded(word);
    size_t length = strlen(wanted);
    if (by_initial && length > 0)
        length = utf8_read(wanted, length).length;
    bool matches = strncmp(text, wanted, length) == 0;
    free(wanted);
    return matches ? length : 0;
}

/* Takes the longest word from a folded text, or an unambiguous initial. Returns its rule, or -1. */
static int take_word(const struct games_fizzbuzz_rules *rules, const char **text, bool by_initial)
{
    int found = -1;
    size_t longest = 0;
    for (int i = 0; i < rules->count; i++) {
        size_t length = matched_length(*text, rules->list[i].word, by_initial);
        if (length == 0 || length < longest)
            continue;
        if (by_initial && found >= 0 && strcmp(rules->list[i].word, rules->list[found].word) != 0)
            return -1;
        found = i;
        longest = length;
    }
    *text += longest;
    return found;
}

static bool read_words(const struct games_fizzbuzz_rules *rules, const char *text, bool by_initial,
                       struct text *said)
{
    text_cut(said, 0);
    bool used[GAMES_FIZZBUZZ_MAX_RULES] = {false};
    while (*text) {
        int rule = take_word(rules, &text, by_initial);
        if (rule < 0 || (by_initial && used[rule])) /* "ff" is a slip of the finger */
            return false;
        used[rule] = true;
        text_put(said, rules->list[rule].word);
    }
    return said->length > 0;
}

bool fizzbuzz_read_answer(const struct games_fizzbuzz_rules *rules, const char *right,
                          const char *text, struct text *said)
{
    int64_t number = 0;
    if (games_integer_parse(text, &number) == GAMES_OK) {
        /* A rule's word may itself look like a number, as "007" does. */
        text_put(said, strcmp(text, right) == 0 ? right : as_integer(number).text);
        return true;
    }
    char *typed = folded(text);
    char *expected = folded(right);
    bool is_right = strcmp(typed, expected) == 0 &&
                    games_integer_parse(right, &number) != GAMES_OK; /* "1-" is not 1 or -1 */
    if (is_right)
        text_put(said, right);
    bool is_answer =
        is_right || read_words(rules, typed, false, said) || read_words(rules, typed, true, said);
    free(typed);
    free(expected);
    return is_answer;
}
