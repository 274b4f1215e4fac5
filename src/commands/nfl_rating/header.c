/* Tells a table's header from its other rows, by how many of the five figures it names. */
#include "commands/nfl_rating/header.h"

#include <string.h>
#include <strings.h>

#include "commands/nfl_rating/headings.h"

int chosen_column(const struct header *header, const char *choice)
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
