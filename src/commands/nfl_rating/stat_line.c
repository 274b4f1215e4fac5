/* Splits a stat line into a name and five figures. */
#include "commands/nfl_rating/stat_line.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"
#include "commands/nfl_rating/headings.h"

#define STAT_LINE_FORM                                                                             \
    "completions, attempts, yards, touchdowns and interceptions, as in 17/37 380 2 2"

bool read_figure(const char *text, enum meaning meaning, int64_t *value, struct fault *fault)
{
    return read_integer(text, word_at(MEANING_NAMES, (int)meaning).text,
                        meaning == YARDS ? -GAMES_PASSING_MAX : 0, GAMES_PASSING_MAX, value, fault);
}

bool split_pair(const char *text, struct phrase halves[2])
{
    static const char *const joints[] = {"/", "-", "\u2013", " of ", " for "};
    for (size_t i = 0; is_ascii_digit(*text) && i < COUNT_OF(joints); i++) {
        const char *joint = strstr(text, joints[i]);
        if (!joint || strlen(text) >= sizeof halves->text)
            continue;
        const char *second = joint + strlen(joints[i]);
        while (joint[-1] == ' ')
            joint--;
        halves[0] = phrase_printf("%.*s", (int)(joint - text), text);
        halves[1] = phrase_printf("%s", second + strspn(second, " "));
        return true;
    }
    return false;
}

/* "49ers" in a name passes this too, but a name does not stand where the figures must. */
static bool looks_numeric(const char *word)
{
    int64_t value = 0;
    return is_ascii_digit(word[strspn(word, "+-.")]) ||
           games_integer_parse(word, &value) == GAMES_OK;
}

static void take_name(const char *const *words, int count, struct passer *passer, struct text *name)
{
    text_cut(name, 0);
    for (int i = 0; i < count; i++)
        text_printf(name, "%s%s", i > 0 ? " " : "", words[i]);
    passer->labels[0] = text_string(name);
    passer->has_figures = passer->is_stat_line = true;
}

static struct phrase without_comma(const char *word)
{
    size_t length = strlen(word);
    return phrase_printf("%.*s", (int)length - (length > 0 && word[length - 1] == ','), word);
}

/* Where the "12/20" is in "12/20, 150 YDS, 2 TD, 1 INT", or -1 if the words do not end so. */
static int start_of_named_figures(const char *const *words, int count, struct phrase halves[2])
{
    int at = count - 1;
    while (at >= 2 && looks_numeric(words[at - 1]) && !looks_numeric(words[at]) &&
           read_heading(words[at]).meaning < FIGURES)
        at -= 2;
    return at < count - 1 && split_pair(without_comma(words[at]).text, halves) ? at : -1;
}

static bool read_named_figures(const char *const *words, int count, const struct phrase halves[2],
                               struct passer *passer, struct fault *fault)
{
    const char *texts[FIGURES] = {halves[0].text, halves[1].text};
    for (int at = 0; at < count; at += 2) {
        int figure = read_heading(words[at + 1]).meaning;
        if (texts[figure])
            return fault_set(fault, "the %s are given twice", word_at(MEANING_NAMES, figure).text);
        texts[figure] = words[at];
    }
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!texts[figure])
            return fault_set(fault, "the %s are not given; write 0 if there were none",
                             word_at(MEANING_NAMES, figure).text);
        if (!read_figure(texts[figure], (enum meaning)figure, &passer->figures[figure], fault))
            return false;
    }
    return true;
}

bool read_stat_words(const char *const *words, int count, struct passer *passer, struct text *name,
                     int *numbers, struct fault *fault)
{
    struct phrase halves[2];
    int named = start_of_named_figures(words, count, halves);
    if (named >= 0) {
        *numbers = FIGURES;
        take_name(words, named, passer, name);
        return read_named_figures(words + named + 1, count - named - 1, halves, passer, fault);
    }
    bool paired = count >= 4 && split_pair(words[count - 4], halves);
    int first = count - (paired ? 4 : FIGURES);
    for (*numbers = 0; *numbers < count && looks_numeric(words[count - 1 - *numbers]);)
        ++*numbers;
    if (first < 0 || (*numbers < 3 && !paired))
        return fault_set(fault, "expected five figures: " STAT_LINE_FORM);

    /* In "185 313 2 450 21 8", taking the last five would rate the wrong figures without a word. */
    int64_t stray = 0;
    if (!paired && first > 0 && games_integer_parse(words[first - 1], &stray) == GAMES_OK)
        return fault_set(fault, "there are more than five numbers, and no header says which is "
                                "which; give " STAT_LINE_FORM);

    for (int figure = 0; figure < FIGURES; figure++) {
        const char *text =
            paired && figure < 2 ? halves[figure].text : words[count - FIGURES + figure];
        if (!read_figure(text, (enum meaning)figure, &passer->figures[figure], fault))
            return false;
    }
    take_name(words, first, passer, name);
    return true;
}

/* Splits at `separators`. A comma that ends a word, as in "185, 313", is only punctuation. */
static bool read_split_line(const char *line, const char *separators, struct passer *passer,
                            struct text *name, int *numbers, struct fault *fault)
{
    char *copy = require(strdup(line));
    const char **words = allocate(strlen(line) / 2 + 1, sizeof *words);
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(copy, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        size_t length = strlen(word);
        if (word[length - 1] == ',' && looks_numeric(word))
            word[length - 1] = '\0';
        words[count++] = trim(word);
    }
    bool read = read_stat_words(words, count, passer, name, numbers, fault);
    free(words);
    free(copy);
    return read;
}

bool read_stat_line(const char *line, struct passer *passer, struct text *name, int *numbers,
                    struct fault *fault)
{
    if (read_split_line(line, " \t", passer, name, numbers, fault))
        return true;

    /* Or it may be a row of a table that has no header. An empty cell would shift the figures. */
    const char *separator = strpbrk(line, ";|") ? strpbrk(line, ";|") : strchr(line, ',');
    if (*numbers >= 3 || !separator ||
        strstr(line, phrase_printf("%c%c", *separator, *separator).text))
        return false;
    int cells = 0;
    return read_split_line(line, phrase_printf("%c", *separator).text, passer, name, &cells, fault);
}
