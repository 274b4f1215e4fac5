/* What a single column heading means, however it is spelled. */
#ifndef COMMANDS_NFL_RATING_HEADINGS_H
#define COMMANDS_NFL_RATING_HEADINGS_H

#include <stdbool.h>

#include "commands/nfl_rating/passer.h"

/* Which part of the game a column is about. */
enum section { NO_SECTION, PASSING, SACKS, NOT_PASSING };

/* Meanings that only a heading can have. */
enum {
    COMPLETIONS_AND_ATTEMPTS = MEANINGS,
    FIRST_NAME,
    LAST_NAME,
    PLAYER_ID,
    OWN_RATING,
    YARDS_PER_ATTEMPT,
    NET_YARDS_PER_ATTEMPT,
    SACK_YARDS,
    PLAYS,
    UNKNOWN_MEANING
};

struct heading {
    int meaning;
    int strength;         /* among headings of one meaning, the stronger is the one meant */
    enum section section; /* the one that it names, as "Rush" or "pass_yds" do */
    bool attempts_first, with_interceptions; /* in a shared cell, as "Att-Cmp-Int" */
    struct phrase key;                       /* its letters and digits, in lower case */
};

struct heading read_heading(const char *cell);

/* The section that a cell in the row above the header names, such as "Rushing". */
enum section read_group(const char *cell);

#endif
