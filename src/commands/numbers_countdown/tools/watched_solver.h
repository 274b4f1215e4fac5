/* Running the solver, with progress for whoever is watching. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_TOOLS_WATCHED_SOLVER_H
#define COMMANDS_NUMBERS_COUNTDOWN_TOOLS_WATCHED_SOLVER_H

#include "cli/report.h"
#include "games/solver.h"

struct watched_solver {
    struct games_solver *solver;
    int64_t next_showing; /* when progress is next due */
    bool showing;
};

/* Work that takes over a second then shows its progress on stderr, if that is a terminal. */
void watched_solver_open(struct watched_solver *watched);

/* Call these before and after each piece of work. The second wipes the progress away. */
void watched_solver_start(struct watched_solver *watched);
void watched_solver_stop(struct watched_solver *watched);

#endif
