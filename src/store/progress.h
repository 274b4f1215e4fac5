/* A player's rating and record at the television round, as their history makes them. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "games/training.h"
#include "store/history.h"

enum { PUZZLES_REMEMBERED = 4096 };

struct progress {
    struct games_skill skill;
    int ratings_before[GAMES_RECENT_ROUNDS]; /* each recent round; a ring */
    uint32_t seen[PUZZLES_REMEMBERED];       /* puzzles' hashes; a collision forgets the older */
};

struct progress progress_start(void);

/* A history_visitor, whose context is the progress. */
void progress_visit(void *context, const struct history_entry *entry);

/* How far the rating has moved over the recent rounds, and how many of those there are. */
int progress_trend(const struct progress *progress, int *rounds);

/* The words that drill a technique, and the whole command: "games tv --technique split ..." */
#define DRILL(name) "tv --technique " name " --rounds 5 --clock 0"
struct phrase drill_command(enum games_technique technique);

#endif
