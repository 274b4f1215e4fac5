/* Explains the solver's refusals, and shows its progress on long work. */
#include "commands/numbers_countdown/puzzles.h"

#include <unistd.h>

#include "term/terminal.h"

enum { PATIENCE_MILLISECONDS = 1000, REFRESH_MILLISECONDS = 100, PROGRESS_WIDTH = 50 };

bool describe_refusal(enum games_status status, const struct games_puzzle *puzzle,
                      struct fault *fault)
{
    if (status == GAMES_NO_MEMORY)
        die_out_of_memory();
    if (status == GAMES_TOO_FEW_TILES)
        return fault_set(
            fault,
            "there are no tiles; give the target and then the tiles, as in 952 25 50 75 100 3 6");
    if (status == GAMES_TOO_MANY_TILES)
        return fault_set(
            fault, "%d tiles are too many for --fractions, --all or --easiest; their limit is %d",
            puzzle->tile_count, GAMES_MAX_LISTED_TILES);
    if (status == GAMES_OVERFLOW)
        return fault_set(fault, "these tiles could overflow 64 bits when multiplied together; use "
                                "smaller or fewer ones");
    return fault_set(fault, "%s", games_status_text(status));
}

bool check_puzzle(const struct games_puzzle *puzzle, struct fault *fault)
{
    if (puzzle->tile_count == 0)
        return describe_refusal(GAMES_TOO_FEW_TILES, puzzle, fault);
    return games_value_limit(puzzle) > 0 || describe_refusal(GAMES_OVERFLOW, puzzle, fault);
}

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
    watched->next_showing = monotonic_now() + PATIENCE_MILLISECONDS;
}

void watched_solver_stop(struct watched_solver *watched)
{
    if (watched->showing)
        write_stderr(phrase_printf("\r%*s\r", PROGRESS_WIDTH + 1, "").text);
    watched->showing = false;
}
