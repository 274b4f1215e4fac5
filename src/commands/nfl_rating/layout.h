/* Working out from a header row which column holds what, or why that cannot be told. */
#ifndef COMMANDS_NFL_RATING_LAYOUT_H
#define COMMANDS_NFL_RATING_LAYOUT_H

#include <stdbool.h>
#include <stddef.h>

#include "commands/nfl_rating/passer.h"

enum { NO_COLUMN = -1, NUMBERS_IN_A_ROW = 3 /* a line with so many is data, not a header */ };

struct layout {
    int columns[MEANINGS];              /* completions and attempts may share one, as in "23/28" */
    int first_name;                     /* goes before the name column, if the name is in two */
    bool name_is_guessed;               /* so the column may turn out to hold row numbers */
    int other_yards, yards_per_attempt; /* to confirm the choice between two "Yds" */
    size_t width;
};

struct header {
    char *const *cells;
    size_t count;
    char *const *groups; /* the cells of the row above */
    size_t group_count;
    const char *const *chosen; /* for each meaning, what --column said, or NULL */
    bool follows_another;
};

/* How many of the five figures a row seems to have headings for. */
int count_figure_headings(const struct header *header);

/* Whether the last headings are those of a stat line, in its order. */
bool ends_like_stat_line(const struct header *header);

bool find_layout(const struct header *header, struct layout *layout, struct fault *fault);

#endif
