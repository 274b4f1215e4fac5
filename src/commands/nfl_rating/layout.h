/* Working out from a header row which column holds what, or why that cannot be told. */
#ifndef COMMANDS_NFL_RATING_LAYOUT_H
#define COMMANDS_NFL_RATING_LAYOUT_H

#include "commands/nfl_rating/header.h"
#include "commands/nfl_rating/passer.h"

/* One way to read a table. */
struct layout {
    int columns[MEANINGS]; /* figures may share one, as in "23/28" or "23-28-1" */
    bool attempts_first;   /* in such a cell */
    int sack_yards;        /* a column to add back to yards that are net of sacks */
    int first_name;        /* goes before the name column, if the name is in two */
    int id;
    bool name_is_guessed; /* so the column may turn out to hold row numbers */
    size_t width;
};

enum { MAX_CANDIDATES = 4 };

struct candidates {
    int count;
    int columns[MAX_CANDIDATES]; /* likeliest first */
};

/* All that a header tells. The rows below it have the last say. */
struct layouts {
    struct layout likeliest;
    struct candidates figures[FIGURES], sack_yards;
    int rating, average; /* the table's own rating and yards per attempt */
    bool average_may_be_rushing;
    bool may_be_net; /* it looks like a table of teams, whose yards are usually net of sacks */
    bool doubtful;   /* if so, it is an error unless the rows settle it */
    struct fault doubt;
};

/* False if a figure has no column at all. */
bool find_layouts(const struct header *header, struct layouts *layouts, struct fault *fault);

#endif
