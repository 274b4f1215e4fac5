/* Reads the lines that are in no table: stat lines, and the five values one a line. */
#include "commands/nfl_rating/nfl_rating.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"
#include "commands/nfl_rating/columns.h"

enum { NUMBERS_IN_A_STAT_LINE = 4 };

#define STAT_LINE_FORM                                                                             \
    "completions, attempts, yards, touchdowns and interceptions, as in 17/37 380 2 2"

bool read_figure(const char *text, enum meaning meaning, int64_t *value, struct fault *fault)
{
    return read_integer(text, meaning_names[meaning], meaning == YARDS ? -GAMES_PASSING_MAX : 0,
                        GAMES_PASSING_MAX, value, fault);
}

/* "49ers" in a name passes this too, but a name does not stand where the figures must. */
static bool looks_numeric(const char *word)
{
    int64_t value = 0;
    return is_ascii_digit(word[strspn(word, "+-.")]) ||
           games_integer_parse(word, &value) == GAMES_OK;
}

static void take_name(const char *const *words, int count, struct stat_line *line)
{
    text_cut(&line->name, 0);
    for (int i = 0; i < count; i++)
        text_printf(&line->name, "%s%s", i > 0 ? " " : "", words[i]);
    line->passer.labels[0] = text_string(&line->name);
    line->passer.has_figures = line->passer.is_stat_line = true;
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
            return fault_set(fault, "the %s are given twice", meaning_names[figure]);
        texts[figure] = words[at];
    }
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!texts[figure])
            return fault_set(fault, "the %s are not given; write 0 if there were none",
                             meaning_names[figure]);
        if (!read_figure(texts[figure], (enum meaning)figure, &passer->figures[figure], fault))
            return false;
    }
    return true;
}

bool read_stat_words(const char *const *words, int count, struct stat_line *line,
                     struct fault *fault)
{
    struct passer *passer = &line->passer;
    struct phrase halves[2];
    *passer = passer_new(NO_LINE);
    int named = start_of_named_figures(words, count, halves);
    if (named >= 0) {
        line->numbers = FIGURES;
        take_name(words, named, line);
        return read_named_figures(words + named + 1, count - named - 1, halves, passer, fault);
    }
    bool paired = count >= 4 && split_pair(words[count - 4], halves);
    int first = count - (paired ? 4 : FIGURES);
    for (line->numbers = 0;
         line->numbers < count && looks_numeric(words[count - 1 - line->numbers]);)
        line->numbers++;
    if (first < 0 || (line->numbers < 3 && !paired))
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
    take_name(words, first, line);
    return true;
}

/* Splits at `separators`. A comma that ends a word, as in "185, 313", is only punctuation. */
static bool read_split_line(const char *text, const char *separators, struct stat_line *line,
                            struct fault *fault)
{
    char *copy = copy_string(text);
    const char **words = allocate(strlen(text) / 2 + 1, sizeof *words);
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(copy, separators, &rest); word;
         word = strtok_r(NULL, separators, &rest)) {
        size_t length = strlen(word);
        if (word[length - 1] == ',' && looks_numeric(word))
            word[length - 1] = '\0';
        words[count++] = trim(word);
    }
    bool read = read_stat_words(words, count, line, fault);
    free(words);
    free(copy);
    return read;
}

bool read_stat_line(const char *text, struct stat_line *line, struct fault *fault)
{
    if (read_split_line(text, " \t", line, fault))
        return true;

    /* Or it may be a row of a table that has no header. An empty cell would shift the figures. */
    const char *separator = strpbrk(text, ";|") ? strpbrk(text, ";|") : strchr(text, ',');
    if (line->numbers >= 3 || !separator ||
        strstr(text, phrase_printf("%c%c", *separator, *separator).text))
        return false;
    int numbers = line->numbers;
    bool read = read_split_line(text, phrase_printf("%c", *separator).text, line, fault);
    line->numbers = read ? FIGURES : numbers;
    return read;
}

/* Whether the words before the figures are those of a sentence, a list or a caption. */
static bool is_prose(const char *words)
{
    const char *space = strrchr(words, ' ');
    const char *after_marker = words + strspn(words, "0123456789");
    if (*after_marker && strchr("-*+>.", *after_marker))
        return true;
    return *words &&
           (words[strlen(words) - 1] == ':' ||
            (space && is_one_of(space + 1, "went|going|was|is|had|has|threw|throwing|completed|"
                                           "completing|finished|hit|for|with|of|at|on")));
}

enum likeness likeness_to_figures(const char *text)
{
    struct stat_line line = {0};
    struct fault fault;
    int64_t value = 0;
    if (games_integer_parse(text, &value) == GAMES_OK)
        return PLAIN_DATA;
    enum likeness likeness = NOT_DATA;
    if (strlen(text) <= MAX_LINE && read_stat_line(text, &line, &fault))
        likeness = is_prose(text_string(&line.name)) ? DATA_IN_PROSE : PLAIN_DATA;
    else if (line.numbers >= NUMBERS_IN_DATA)
        likeness = FAULTY_DATA;
    text_free(&line.name);
    return likeness;
}

static void report_held(struct loose_lines *loose)
{
    for (int i = 0; i < loose->held_count; i++)
        reject(loose->results->report, loose->held[i].line, &loose->held[i].fault);
    loose->held_count = 0;
}

static void settle(struct loose_lines *loose)
{
    report_held(loose);
    loose->settled = true;
}

static void hold(struct loose_lines *loose, int64_t line, const struct fault *fault)
{
    loose->held[loose->held_count++] = (struct held_fault){line, *fault};
    if (loose->settled || loose->held_count == MAX_TITLE_LINES)
        settle(loose);
}

static void drop_values(struct loose_lines *loose)
{
    if (loose->value_count == 0)
        return;
    struct fault fault;
    fault_set(&fault, "only %d of the five values came, so the %s are missing", loose->value_count,
              meaning_names[loose->value_count]);
    hold(loose, loose->gathered.line, &fault);
    loose->value_count = 0;
}

/* A bad value still takes its place among the five, or every later one would be misread. */
static void take_value(struct loose_lines *loose, const char *text, int64_t number)
{
    if (loose->value_count == 0) {
        loose->gathered = passer_new(number);
        loose->gathered.has_figures = loose->gathered.is_stat_line = true;
        loose->value_was_bad = false;
    }
    struct fault fault;
    int figure = loose->value_count++;
    if (!read_figure(text, (enum meaning)figure, &loose->gathered.figures[figure], &fault)) {
        loose->value_was_bad = true;
        hold(loose, number, &fault);
    }
    if (loose->value_count < FIGURES)
        return;
    loose->value_count = 0;
    settle(loose);
    if (!loose->value_was_bad)
        results_add(loose->results, &loose->gathered);
}

static bool is_a_value(const struct loose_lines *loose, const char *text)
{
    int64_t value = 0;
    bool one_word = !strpbrk(text, " \t;|") && strchr(text, ',') == strrchr(text, ',');
    return games_integer_parse(text, &value) == GAMES_OK ||
           (one_word && (loose->value_count > 0 || is_ascii_digit(*text)));
}

void loose_lines_take(struct loose_lines *loose, const char *text, int64_t number)
{
    struct stat_line *line = &loose->line;
    struct fault fault;
    line->numbers = 0;
    bool read = strlen(text) > MAX_LINE ? fault_set(&fault, LINE_TOO_LONG)
                                        : read_stat_line(text, line, &fault);
    if (!read && line->numbers < NUMBERS_IN_A_STAT_LINE) {
        struct fault neither;
        fault_set(&neither, "%s is neither a header nor a stat line: %s", quoted(text).text,
                  fault.message);
        if (is_a_value(loose, text))
            take_value(loose, text, number);
        else
            hold(loose, number, &neither);
        return;
    }
    drop_values(loose);
    settle(loose);
    line->passer.line = number;
    line->passer.wording = read ? row_wording(NULL, &line->passer) : SAYS_NOTHING;
    if (read)
        results_add(loose->results, &line->passer);
    else
        reject(loose->results->report, number, &fault);
}

void loose_lines_were_titles(struct loose_lines *loose)
{
    if (loose->settled)
        drop_values(loose);
    loose->held_count = loose->value_count = 0;
    loose->settled = true;
}

void loose_lines_finish(struct loose_lines *loose)
{
    drop_values(loose);
    report_held(loose);
    text_free(&loose->line.name);
}
