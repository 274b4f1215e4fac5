/* Rates one passer, and reads one from a stat line. */
#include "commands/nfl_rating/passer.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

#define STAT_LINE_FORM                                                                             \
    "completions, attempts, yards, touchdowns and interceptions, as in 17/37 380 2 2"

struct passer passer_new(int64_t line)
{
    return (struct passer){.labels = {"", "", "", "", ""}, .id = "", .line = line};
}

struct passer *passer_copy(const struct passer *passer)
{
    size_t size = sizeof *passer + (passer->csv ? strlen(passer->csv) + 1 : 0);
    for (int label = 0; label < LABELS; label++)
        size += strlen(passer->labels[label]) + 1;
    struct passer *copy = require(malloc(size));
    *copy = *passer;
    copy->id = "";

    char *text = (char *)(copy + 1);
    for (int label = 0; label < LABELS; label++) {
        copy->labels[label] = text;
        text = stpcpy(text, passer->labels[label]) + 1;
    }
    if (passer->csv)
        copy->csv = memcpy(text, passer->csv, strlen(passer->csv) + 1);
    return copy;
}

struct games_passing passer_passing(const struct passer *passer)
{
    const int64_t *figures = passer->figures;
    return (struct games_passing){figures[COMPLETIONS], figures[ATTEMPTS], figures[YARDS],
                                  figures[TOUCHDOWNS], figures[INTERCEPTIONS]};
}

bool passer_rate(struct passer *passer, enum games_formula formula, struct fault *fault)
{
    struct games_passing passing = passer_passing(passer);
    enum games_status status = games_rating(&passing, formula, &passer->rating);
    passer->rated = status == GAMES_OK;
    if (status == GAMES_OK || (status == GAMES_NO_ATTEMPTS && !passer->is_stat_line))
        return true;
    if (status == GAMES_OVERFLOW)
        return fault_set(fault, "a figure is past the limit of %s",
                         grouped(GAMES_PASSING_MAX).text);
    const char *name = passer->labels[0];
    fault_set(fault, "%s%s%s (completions %s, attempts %s, touchdowns %s, interceptions %s)",
              *name ? quoted(name).text : "", *name ? ": " : "", games_status_text(status),
              grouped(passing.completions).text, grouped(passing.attempts).text,
              grouped(passing.touchdowns).text, grouped(passing.interceptions).text);
    fault->kind = games_status_text(status);
    return false;
}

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

bool read_stat_words(const char *const *words, int count, struct passer *passer, struct text *name,
                     int *numbers, struct fault *fault)
{
    struct phrase halves[2];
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
    text_cut(name, 0);
    for (int i = 0; i < first; i++)
        text_printf(name, "%s%s", i > 0 ? " " : "", words[i]);
    passer->labels[0] = text_string(name);
    passer->has_figures = passer->is_stat_line = true;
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
