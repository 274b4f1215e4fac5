/* Shows the solver's progress on long work. */
#include "commands/numbers_countdown/tools/watched_solver.h"

#include <unistd.h>

#include "base/wait.h"

enum { DELAY_MILLISECONDS = 1000, REFRESH_MILLISECONDS = 100, PROGRESS_WIDTH = 50 };

/* Carriage returns and spaces work on any terminal, and Ctrl-C leaves nothing to undo. */
static bool show_progress(void *context, int tiles, int percent)
{
    struct watched_solver *watched = context;
    int64_t now = monotonic_now();
    if (now >= watched->next_showing) {
        output_flush();
        write_stderr(
            phrase_printf("\rTrying answers with %d tiles: %3d%% (Ctrl-C stops) ", tiles, percent)
                .text);
        watched->showing = true;
        watched->next_showing = now + REFRESH_MILLISECONDS;
    }
    return true;
}

void watched_solver_open(struct watched_solver *watched)
{
    *watched = (struct watched_solver){.solver = check_allocation(games_solver_new())};
    if (isatty(STDERR_FILENO))
        games_solver_watch(watched->solver, show_progress, watched);
}

void watched_solver_start(struct watched_solver *watched)
{
    watched->next_showing = monotonic_now() + DELAY_MILLISECONDS;
}

void watched_solver_stop(struct watched_solver *watched)
{
    if (watched->showing)
        write_stderr(phrase_printf("\r%*s\r", PROGRESS_WIDTH, "").text);
    watched->showing = false;
}
