/* Someone else's program, which knows only the installed library. It is both C and C++. */
#include <stdio.h>

#include <games/solver.h>

int main(void)
{
    struct games_puzzle puzzle = {24, {3, 3, 8, 8}, 4, 4, true};
    struct games_solution solution;
    struct games_solver *solver = games_solver_new();
    enum games_status status = solver ? games_solve(solver, &puzzle, &solution) : GAMES_NO_MEMORY;
    puts(status == GAMES_OK ? solution.expression : games_status_text(status));
    games_solver_free(solver);
    return status != GAMES_OK;
}
