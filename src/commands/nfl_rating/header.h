/* Telling a table's header from its other rows. */
#ifndef COMMANDS_NFL_RATING_HEADER_H
#define COMMANDS_NFL_RATING_HEADER_H

#include <stdbool.h>
#include <stddef.h>

enum {
    NO_COLUMN = -1,
    LEAST_HEADINGS = 2,  /* a line that heads so many of the five figures is a header */
    NUMBERS_IN_A_ROW = 3 /* and a line with so many numbers is not */
};

struct header {
    char *const *cells;
    size_t count;
    char *const *groups; /* the cells of the row above */
    size_t group_count;
    const char *const *chosen; /* for each meaning, what --column said, or NULL */
    bool follows_another;
};

/* The column that --column means by a heading or a number, or NO_COLUMN. */
int chosen_column(const struct header *header, const char *choice);

/* How many of the five figures a row seems to have headings for. */
int count_figure_headings(const struct header *header);

/* What the words of a line are, if they head all five figures. */
enum spaced_header { NO_HEADER, OF_STAT_LINES, OF_COLUMNS };
enum spaced_header read_spaced_header(const char *line, const char *const *chosen);
bool is_spaced_header(const char *line);

/* Whether it heads, or is a row of, a table that gives each statistic a row of its own. */
bool holds_one_statistic(const struct header *header);

#endif
