/* Tells a table's header from its other rows, by how many of the five figures it names. */
#include "commands/nfl_rating/header.h"

#include <string.h>
#include <strings.h>

#include "commands/nfl_rating/headings.h"
#include "table/table_reader.h"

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
        if (heading.meaning == COMPLETIONS_AND_ATTEMPTS && heading.with_interceptions)
            meanings |= 1U << INTERCEPTIONS;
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

static bool heads_stat_lines(const struct header *header)
{
    int wanted = INTERCEPTIONS;
    size_t left = header->count;
    for (; left > 0 && wanted >= 0; left--) {
        struct heading heading = read_heading(header->cells[left - 1]);
        bool is_pair = heading.meaning == COMPLETIONS_AND_ATTEMPTS && !heading.attempts_first;
        if (is_pair ? wanted != ATTEMPTS : heading.meaning != wanted)
            return false;
        wanted -= is_pair ? 2 : 1;
    }
    return wanted < 0 && left <= 1;
}

enum spaced_header read_spaced_header(const char *line, const char *const *chosen)
{
    struct ruler by_words = {0};
    struct text text = {0};
    text_put(&text, line);
    struct input input = {.bytes = text.bytes, .end = text.length, .ended = true};
    struct table_reader table = {.input = &input, .ruler = &by_words};
    table_peek(&table, BY_RULER);
    struct header header = {.cells = table.cells, .count = table.cell_count, .chosen = chosen};
    enum spaced_header kind = heads_stat_lines(&header) ? OF_STAT_LINES : OF_COLUMNS;
    if (count_figure_headings(&header) < FIGURES)
        kind = NO_HEADER;
    table_reader_free(&table);
    text_free(&text);
    return kind;
}

bool is_spaced_header(const char *line)
{
    return read_spaced_header(line, (const char *[MEANINGS]){0}) != NO_HEADER;
}

bool holds_one_statistic(const struct header *header)
{
    bool has_number = false;
    bool names_figure = false;
    bool heads_names = false;
    bool heads_values = false;
    for (size_t i = 0; i < header->count; i++) {
        struct heading heading = read_heading(header->cells[i]);
        const char *key = heading.key.text;
        has_number = has_number || is_number(trim(header->cells[i]));
        names_figure = names_figure || (heading.meaning < FIGURES && strlen(key) > 1);
        heads_values = heads_values || (heads_names && is_one_of(key, "value|stat|statvalue"));
        heads_names =
            heads_names || is_one_of(key, "stat|statistic|stattype|statname|metric|variable");
    }
    return heads_values || (has_number && names_figure);
}
