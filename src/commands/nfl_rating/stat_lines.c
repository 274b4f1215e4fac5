/*
 * Reads the lines that are in no table. A stat line is read from its end, since a name may have any
 * number of words: "Ann Reed 17/37 380 2 2", or "Ann Reed 17/37, 380 YDS, 2 TD, 2 INT". The five
 * values may also come one a line.
 *
 * Any other line is an error, unless a header follows and shows that it was a title. So the faults
 * of a file's first lines are held until a header comes, or something that can be rated.
 */
#include "commands/nfl_rating/read.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

enum { NUMBERS_IN_A_STAT_LINE = 4 }; /* at the fewest, as "17/37" is one */

#define STAT_LINE_FORM                                                                             \
    "completions, attempts, yards, touchdowns and interceptions, as in 17/37 380 2 2"

/* Where a stat line's figures are. */
struct figure_words {
    int first;                  /* of the words; those before it are the name */
    const char *texts[FIGURES]; /* NULL for one that is not given */
    struct phrase halves[2];    /* of "17/37" */
};

bool read_figure(const char *text, int figure, struct passer *passer, struct fault *fault)
{
    return read_integer(text, meaning_names[figure], figure == YARDS ? -GAMES_PASSING_MAX : 0,
                        GAMES_PASSING_MAX, &passer->figures[figure], fault);
}

/* "49ers" in a name passes this too, but a name does not stand where the figures must. */
static bool looks_numeric(const char *word)
{
    int64_t value = 0;
    return is_ascii_digit(word[strspn(word, "+-.")]) ||
           games_integer_parse(word, &value) == GAMES_OK;
}

/* Takes a word such as "17/37" as the completions and attempts. `first` is its index. */
static bool take_pair(const char *word, int first, struct figure_words *found)
{
    if (!split_pair(word, found->halves))
        return false;
    found->first = first;
    found->texts[COMPLETIONS] = found->halves[0].text;
    found->texts[ATTEMPTS] = found->halves[1].text;
    return true;
}

/* Whether the words end as "12/20, 150 YDS, 2 TD, 1 INT" does. If so, it takes the pair. */
static bool has_named_figures(const char *const *words, int count, struct figure_words *found)
{
    int at = count - 1;
    while (at >= 2 && looks_numeric(words[at - 1]) && !looks_numeric(words[at]) &&
           read_heading(words[at]).meaning < FIGURES)
        at -= 2;
    if (at == count - 1)
        return false;
    int length = (int)strlen(words[at]);
    if (length > 0 && words[at][length - 1] == ',')
        length--;
    return take_pair(phrase_printf("%.*s", length, words[at]).text, at, found);
}

static bool find_named_figures(const char *const *words, int count, struct figure_words *found,
                               struct fault *fault)
{
    for (int at = found->first + 1; at < count; at += 2) {
        int figure = read_heading(words[at + 1]).meaning;
        if (found->texts[figure])
            return fault_set(fault, "the %s are given twice", meaning_names[figure]);
        found->texts[figure] = words[at];
    }
    return true;
}

/* `numbers` is how many end the words. */
static bool find_bare_figures(const char *const *words, int count, int numbers,
                              struct figure_words *found, struct fault *fault)
{
    int pair = count - NUMBERS_IN_A_STAT_LINE;
    bool is_paired = pair >= 0 && take_pair(words[pair], pair, found);
    if (!is_paired) {
        found->first = count - FIGURES;
        if (found->first < 0 || numbers < NUMBERS_IN_DATA)
            return fault_set(fault, "expected five figures: " STAT_LINE_FORM);

        /* In "185 313 2 450 21 8", the last five are the wrong figures, and might be rated. */
        int64_t stray = 0;
        if (found->first > 0 && games_integer_parse(words[found->first - 1], &stray) == GAMES_OK)
            return fault_set(fault, "there are more than five numbers, and no header says which is "
                                    "which; give " STAT_LINE_FORM);
    }
    for (int figure = 0; figure < FIGURES; figure++)
        if (!found->texts[figure])
            found->texts[figure] = words[count - FIGURES + figure];
    return true;
}

bool read_stat_words(const char *const *words, int count, struct stat_line *line,
                     struct fault *fault)
{
    struct figure_words found = {0};
    if (has_named_figures(words, count, &found)) {
        line->numbers = FIGURES;
        if (!find_named_figures(words, count, &found, fault))
            return false;
    } else {
        line->numbers = 0;
        while (line->numbers < count && looks_numeric(words[count - 1 - line->numbers]))
            line->numbers++;
        if (!find_bare_figures(words, count, line->numbers, &found, fault))
            return false;
    }

    line->passer = passer_new_stat_line(NO_LINE);
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!found.texts[figure])
            return fault_set(fault, "the %s are not given; write 0 if there were none",
                             meaning_names[figure]);
        if (!read_figure(found.texts[figure], figure, &line->passer, fault))
            return false;
    }
    text_cut(&line->name, 0);
    for (int i = 0; i < found.first; i++)
        text_printf(&line->name, "%s%s", i > 0 ? " " : "", words[i]);
    line->passer.labels[NAME] = text_string(&line->name);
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
    if (!separator || line->numbers >= NUMBERS_IN_DATA)
        return false;
    const char once[] = {*separator, '\0'};
    const char twice[] = {*separator, *separator, '\0'};
    if (strstr(text, twice))
        return false;
    int numbers = line->numbers;
    bool is_read = read_split_line(text, once, line, fault);
    line->numbers = numbers;
    return is_read;
}

/* Whether the words before the figures are those of a sentence, a list or a caption. */
static bool is_prose(const char *words)
{
    if (!*words)
        return false;
    bool is_list_item = is_among(words[strspn(words, "0123456789")], "-*+>.");
    bool is_caption = words[strlen(words) - 1] == ':';
    const char *space = strrchr(words, ' ');
    bool is_sentence =
        space && is_one_of(space + 1, "went|going|was|is|had|has|threw|throwing|completed|"
                                      "completing|finished|hit|for|with|of|at|on");
    return is_list_item || is_caption || is_sentence;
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

static void end_titles(struct loose_lines *loose)
{
    for (int i = 0; i < loose->held_count; i++)
        reject(loose->results->report, loose->held[i].line, &loose->held[i].fault);
    loose->held_count = 0;
    loose->past_titles = true;
}

static void hold(struct loose_lines *loose, int64_t line, const struct fault *fault)
{
    assert(loose->held_count < MAX_TITLE_LINES);
    loose->held[loose->held_count++] = (struct held_fault){line, *fault};
    if (loose->past_titles || loose->held_count == MAX_TITLE_LINES)
        end_titles(loose);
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
    if (loose->value_count == 0)
        loose->gathered = passer_new_stat_line(number);
    struct fault fault;
    int figure = loose->value_count++;
    if (!read_figure(text, figure, &loose->gathered, &fault)) {
        loose->gathered.has_figures = false;
        hold(loose, number, &fault);
    }
    if (loose->value_count < FIGURES)
        return;
    loose->value_count = 0;
    end_titles(loose);
    if (loose->gathered.has_figures)
        results_add(loose->results, &loose->gathered);
}

/* Whether a line is a value, or a slip for one such as "313x". */
static bool is_a_value(const struct loose_lines *loose, const char *text)
{
    int64_t value = 0;
    bool one_word = !strpbrk(text, " \t;|") && strchr(text, ',') == strrchr(text, ',');
    return games_integer_parse(text, &value) == GAMES_OK ||
           (one_word && (loose->value_count > 0 || is_ascii_digit(*text)));
}

void loose_lines_take(struct loose_lines *loose, const char *text, int64_t number)
{
    struct stat_line line = {0};
    struct fault fault;
    bool is_read = strlen(text) > MAX_LINE ? fault_set(&fault, LINE_TOO_LONG)
                                           : read_stat_line(text, &line, &fault);
    if (is_read) {
        loose_lines_flush(loose);
        line.passer.line = number;
        line.passer.role = stated_role(NULL, &line.passer);
        results_add(loose->results, &line.passer);
    } else if (line.numbers >= NUMBERS_IN_A_STAT_LINE) {
        loose_lines_flush(loose);
        reject(loose->results->report, number, &fault);
    } else if (is_a_value(loose, text)) {
        take_value(loose, text, number);
    } else {
        struct fault neither;
        fault_set(&neither, "%s is neither a header nor a stat line: %s", quoted(text).text,
                  fault.message);
        hold(loose, number, &neither);
    }
    text_free(&line.name);
}

void loose_lines_were_titles(struct loose_lines *loose)
{
    if (loose->past_titles)
        drop_values(loose);
    loose->held_count = loose->value_count = 0;
    loose->past_titles = true;
}

void loose_lines_flush(struct loose_lines *loose)
{
    drop_values(loose);
    end_titles(loose);
}
