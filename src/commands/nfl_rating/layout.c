/*
 * Sites reuse "Att", "Yds" and "TD" for sacks, rushing and receiving. So each column is placed in
 * a section, by the group row above it if there is one and otherwise by the headings to its left,
 * and a repeated heading is settled by its section. What that cannot settle is an error.
 */
#include "commands/nfl_rating/layout.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "commands/nfl_rating/headings.h"

struct column {
    int meaning, strength;
    enum section section;
    bool grouped; /* its section is stated, not guessed from its neighbours */
};

struct survey {
    const struct header *header;
    struct column *columns;
    int count;
};

static int chosen_column(const struct header *header, const char *choice)
{
    for (size_t i = 0; i < header->count; i++)
        if (strcasecmp(trim(header->cells[i]), choice) == 0)
            return (int)i;
    int64_t number = 0;
    if (games_integer_parse(choice, &number) == GAMES_OK)
        return number >= 1 && (uint64_t)number <= header->count ? (int)number - 1 : NO_COLUMN;

    struct phrase key = read_heading(choice).key;
    for (size_t i = 0; key.text[0] && i < header->count; i++)
        if (strcmp(read_heading(header->cells[i]).key.text, key.text) == 0)
            return (int)i;
    return NO_COLUMN;
}

static bool is_number(const char *text)
{
    int64_t number = 0;
    return games_integer_parse(text, &number) == GAMES_OK;
}

static bool is_row_of_data(const struct header *header)
{
    int numbers = 0;
    for (size_t i = 0; i < header->count; i++)
        numbers += is_number(trim(header->cells[i]));
    return numbers >= NUMBERS_IN_A_ROW;
}

/* A column's number fits any row at all, so it is evidence only while there is no header yet. */
static bool has_chosen_heading(const struct header *header, int figure)
{
    const char *choice = header->chosen[figure];
    int column = choice && !(header->follows_another && is_number(choice))
                     ? chosen_column(header, choice)
                     : NO_COLUMN;
    return column != NO_COLUMN && *trim(header->cells[column]);
}

int count_figure_headings(const struct header *header)
{
    if (is_row_of_data(header))
        return 0;
    unsigned clear = 0;
    unsigned any = 0;
    for (size_t i = 0; i < header->count; i++) {
        struct heading heading = read_heading(header->cells[i]);
        unsigned meanings = heading.meaning == COMPLETIONS_AND_ATTEMPTS
                                ? 1U << COMPLETIONS | 1U << ATTEMPTS
                                : 1U << heading.meaning;
        any |= meanings;
        clear |= strlen(heading.key.text) > 1 ? meanings : 0;
    }

    /* "C" and "A" may be a position and an away game, so they count only in a full set. */
    const unsigned all = (1U << FIGURES) - 1;
    int count = 0;
    for (int figure = 0; figure < FIGURES; figure++)
        count += (any & all) == all || (clear >> figure & 1) || has_chosen_heading(header, figure);
    return count;
}

bool ends_like_stat_line(const struct header *header)
{
    int wanted = INTERCEPTIONS;
    for (size_t i = header->count; i-- > 0 && wanted >= 0;) {
        if (!*trim(header->cells[i]))
            continue;
        int meaning = read_heading(header->cells[i]).meaning;
        if (meaning != wanted)
            return wanted == ATTEMPTS && meaning == COMPLETIONS_AND_ATTEMPTS;
        wanted--;
    }
    return wanted < 0;
}

/* A group's name stands over all of its columns, or over the first if its cells were merged. */
static void apply_groups(struct survey *survey)
{
    const struct header *header = survey->header;
    size_t named = 0;
    for (size_t i = 0; i < header->group_count; i++)
        named += *trim(header->groups[i]) != '\0';
    bool lost_its_spans = named == header->group_count && header->group_count < header->count;

    enum section group = NO_SECTION;
    for (int i = 0; i < survey->count && !lost_its_spans; i++) {
        if ((size_t)i < header->group_count && *trim(header->groups[i]))
            group = read_group(header->groups[i]);
        if (group != NO_SECTION && !survey->columns[i].grouped) {
            survey->columns[i].section = group;
            survey->columns[i].grouped = true;
        }
    }
}

static bool is_completions(const struct survey *survey, int i)
{
    return i >= 0 && i < survey->count &&
           (survey->columns[i].meaning == COMPLETIONS ||
            survey->columns[i].meaning == COMPLETIONS_AND_ATTEMPTS);
}

static int count_meaning(const struct survey *survey, int meaning)
{
    int count = 0;
    for (int i = 0; i < survey->count; i++)
        count += survey->columns[i].meaning == meaning;
    return count;
}

/* Completions open the passing section. Of several attempts, those not beside them are runs. */
static void guess_sections(struct survey *survey)
{
    bool several_attempts =
        count_meaning(survey, ATTEMPTS) + count_meaning(survey, COMPLETIONS_AND_ATTEMPTS) > 1;
    enum section current = NO_SECTION;
    for (int i = 0; i < survey->count; i++) {
        struct column *column = &survey->columns[i];
        if (is_completions(survey, i))
            current = PASSING;
        else if (column->section != NO_SECTION)
            current = column->section;
        else if (column->meaning == ATTEMPTS && several_attempts)
            current = is_completions(survey, i - 1) || is_completions(survey, i + 1) ? PASSING
                                                                                     : NOT_PASSING;
        if (column->grouped)
            continue;
        column->section = current;
        if (current == SACKS && column->meaning == YARDS) /* sacks have no other figures */
            current = NO_SECTION;
        else if (current == SACKS && column->meaning != UNKNOWN_MEANING)
            column->section = current = NO_SECTION;
    }
}

static bool is_elsewhere(struct column column)
{
    return column.section == SACKS || column.section == NOT_PASSING;
}

/* The higher, the likelier that this is the column meant; negative if it surely is not. */
static int merit(struct column column)
{
    if (column.meaning >= FIGURES && column.meaning != COMPLETIONS_AND_ATTEMPTS)
        return column.strength;
    if (is_elsewhere(column))
        return column.grouped ? -1 : 2 * column.strength;
    return 2 * (column.grouped && column.strength > 0 ? 2 : column.strength) + 1;
}

static int best_column(const struct survey *survey, int meaning, int *rival)
{
    int best = NO_COLUMN;
    *rival = NO_COLUMN;
    for (int i = 0; i < survey->count; i++) {
        struct column column = survey->columns[i];
        if (column.meaning != meaning || merit(column) < 0)
            continue;
        if (best == NO_COLUMN || merit(column) > merit(survey->columns[best])) {
            best = i;
            *rival = NO_COLUMN;
        } else if (*rival == NO_COLUMN && merit(column) == merit(survey->columns[best])) {
            *rival = i;
        }
    }
    return best;
}

static bool has_between(const struct survey *survey, int meaning, int after, int before)
{
    for (int i = after + 1; i < before; i++)
        if (survey->columns[i].meaning == meaning)
            return true;
    return false;
}

/* The first of two "Yds" is for passing, and a second "TD" goes with a second "Yds". */
static bool first_one_wins(const struct survey *survey, int best, int rival)
{
    char *const *cells = survey->header->cells;
    int meaning = survey->columns[best].meaning;
    if (strcmp(read_heading(cells[best]).key.text, read_heading(cells[rival]).key.text) != 0)
        return false;
    return meaning == YARDS || (meaning == TOUCHDOWNS && count_meaning(survey, YARDS) > 1 &&
                                has_between(survey, YARDS, best, rival));
}

/* As in "Cmp, Att, Yds, Int, Car, Yds, TD", where the only touchdowns are the runner's. */
static bool follows_other_yards(const struct survey *survey, int column)
{
    return column > 0 && survey->columns[column].section == NOT_PASSING &&
           count_meaning(survey, YARDS) > 1 && survey->columns[column].meaning == TOUCHDOWNS;
}

/* As in "Cmp, Att, TD, Int, Sk, Yds", where the only yards are those lost in sacks. */
static bool follows_sacks(const struct survey *survey, int column)
{
    return column > 0 && survey->columns[column].section == SACKS &&
           survey->columns[column].meaning == YARDS &&
           is_one_of(trim(survey->header->cells[column - 1]), "Sk|Sck");
}

static struct phrase column_text(const struct survey *survey, int column)
{
    return phrase_printf("%s (column %d)", quoted(trim(survey->header->cells[column])).text,
                         column + 1);
}

static bool find_figure(const struct survey *survey, int figure, int *column, struct fault *fault)
{
    struct phrase name = word_at(MEANING_NAMES, figure);
    int rival = NO_COLUMN;
    *column = best_column(survey, figure, &rival);
    if (figure <= ATTEMPTS && (*column == NO_COLUMN || is_elsewhere(survey->columns[*column]))) {
        int pair_rival = NO_COLUMN;
        int pair = best_column(survey, COMPLETIONS_AND_ATTEMPTS, &pair_rival);
        rival = pair != NO_COLUMN ? pair_rival : rival;
        *column = pair != NO_COLUMN ? pair : *column;
    }
    if (*column == NO_COLUMN)
        return fault_set(fault, "no column holds the passing %s; name it with --column %s=NAME",
                         name.text, name.text);
    if (rival != NO_COLUMN && !first_one_wins(survey, *column, rival))
        return fault_set(fault,
                         "the %s are ambiguous: they could be %s or %s; choose with --column "
                         "%s=NAME, or its number",
                         name.text, column_text(survey, *column).text,
                         column_text(survey, rival).text, name.text);
    if (follows_other_yards(survey, *column) || follows_sacks(survey, *column))
        return fault_set(
            fault,
            "the %s are ambiguous: %s seems not to be about passing; if it is, say --column %s=%d",
            name.text, column_text(survey, *column).text, name.text, *column + 1);
    return true;
}

static void find_labels(const struct survey *survey, struct layout *layout)
{
    int rival = NO_COLUMN;
    int *columns = layout->columns;
    for (int meaning = NAME; meaning < MEANINGS; meaning++)
        columns[meaning] = best_column(survey, meaning, &rival);
    layout->first_name = NO_COLUMN;
    if (columns[NAME] == NO_COLUMN && !survey->header->chosen[NAME]) {
        columns[NAME] = best_column(survey, LAST_NAME, &rival);
        layout->first_name =
            columns[NAME] == NO_COLUMN ? NO_COLUMN : best_column(survey, FIRST_NAME, &rival);
    }

    /* A box score heads its names with nothing, or with something like "Kansas City Passing". */
    struct phrase key = read_heading(survey->header->cells[0]).key;
    const char *passing = strstr(key.text, "passing");
    layout->name_is_guessed = columns[NAME] == NO_COLUMN && !survey->header->chosen[NAME] &&
                              (!key.text[0] || (passing && strcmp(passing, "passing") == 0));
    if (layout->name_is_guessed)
        columns[NAME] = 0;
}

static void find_witnesses(const struct survey *survey, struct layout *layout)
{
    int rival = NO_COLUMN;
    layout->yards_per_attempt = best_column(survey, YARDS_PER_ATTEMPT, &rival);
    layout->other_yards = NO_COLUMN;
    if (rival != NO_COLUMN || survey->header->chosen[YARDS] ||
        layout->yards_per_attempt == NO_COLUMN ||
        survey->columns[layout->yards_per_attempt].section == NOT_PASSING)
        return;
    for (int i = survey->count - 1; i >= 0; i--)
        if (survey->columns[i].meaning == YARDS && i != layout->columns[YARDS])
            layout->other_yards = i;
}

static bool settle(const struct survey *survey, struct layout *layout, struct fault *fault)
{
    const struct header *header = survey->header;
    find_labels(survey, layout);
    for (int meaning = 0; meaning <= NAME; meaning++) {
        const char *choice = header->chosen[meaning];
        if (choice && (layout->columns[meaning] = chosen_column(header, choice)) == NO_COLUMN)
            return fault_set(fault, "--column: the header has no column %s", quoted(choice).text);
        if (!choice && meaning < FIGURES &&
            !find_figure(survey, meaning, &layout->columns[meaning], fault))
            return false;
    }
    for (int figure = YARDS; figure < FIGURES; figure++)
        for (int other = 0; other < figure; other++)
            if (layout->columns[figure] == layout->columns[other])
                return fault_set(fault, "%s cannot hold both the %s and the %s",
                                 column_text(survey, layout->columns[figure]).text,
                                 word_at(MEANING_NAMES, other).text,
                                 word_at(MEANING_NAMES, figure).text);
    return true;
}

bool find_layout(const struct header *header, struct layout *layout, struct fault *fault)
{
    struct survey survey = {header, allocate(header->count, sizeof(struct column)),
                            (int)header->count};
    for (int i = 0; i < survey.count; i++) {
        struct heading heading = read_heading(header->cells[i]);
        survey.columns[i] = (struct column){heading.meaning, heading.strength, heading.section,
                                            heading.section == PASSING};
    }
    apply_groups(&survey);
    guess_sections(&survey);
    layout->width = header->count;
    bool found = settle(&survey, layout, fault);
    if (found)
        find_witnesses(&survey, layout);
    free(survey.columns);
    return found;
}
