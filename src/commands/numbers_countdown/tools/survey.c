/* The survey tool: which targets one selection of tiles reaches, or every selection. */
#include "commands/numbers_countdown/numbers_countdown.h"

#include "commands/numbers_countdown/puzzle_text.h"
#include "commands/numbers_countdown/tools/watched_solver.h"
#include "commands/numbers_countdown/wording.h"

/* A survey of a single selection, which may be any tiles at all. */
static enum games_status survey_tiles(struct games_solver *solver, struct games_puzzle puzzle,
                                      struct games_survey *survey)
{
    int reached = 0;
    for (int i = 0; i < GAMES_TV_TARGETS; i++) {
        struct games_solution solution;
        puzzle.target = GAMES_TV_LEAST_TARGET + i;
        enum games_status status = games_solve(solver, &puzzle, &solution);
        if (status != GAMES_OK)
            return status;
        survey->reached_by[i] = solution.distance == 0;
        reached += survey->reached_by[i];
    }
    survey->selections = 1;
    survey->reaching_all = reached == GAMES_TV_TARGETS;
    return GAMES_OK;
}

/* Lists the targets that are reached, or those that are not, with runs shortened to "951-957". */
static void say_targets(const struct games_survey *survey, int reached, struct report *report)
{
    struct text list = {0};
    text_put(&list, reached ? "In reach:" : "Out of reach:");
    for (int first = 0; first < GAMES_TV_TARGETS; first++) {
        if (survey->reached_by[first] != reached)
            continue;
        int last = first;
        while (last + 1 < GAMES_TV_TARGETS && survey->reached_by[last + 1] == reached)
            last++;
        text_printf(&list, " %d", GAMES_TV_LEAST_TARGET + first);
        if (last > first)
            text_printf(&list, "-%d", GAMES_TV_LEAST_TARGET + last);
        first = last;
    }
    say_wrapped(report, list.bytes);
    text_free(&list);
}

static void show_tiles(const struct games_survey *survey, const struct games_puzzle *puzzle,
                       int solvable, struct report *report)
{
    int64_t missed[GAMES_TV_TARGETS];
    int count = 0;
    for (int i = 0; i < GAMES_TV_TARGETS; i++)
        if (!survey->reached_by[i])
            missed[count++] = GAMES_TV_LEAST_TARGET + i;
    field_numbers(report, "tiles", puzzle->tiles, puzzle->tile_count);
    field_numbers(report, "unreachable", missed, count);

    say_styled(report, STYLE_BOLD, "%s can make %d of the %d targets from %d to %d.",
               tiles_text(puzzle).text, solvable, GAMES_TV_TARGETS, GAMES_TV_LEAST_TARGET,
               GAMES_TV_MOST_TARGET);
    if (count > 0 && solvable > 0) /* whichever list is the shorter */
        say_targets(survey, solvable < count, report);
}

static void show_all(const struct games_survey *survey, int solvable, int hardest,
                     struct report *report)
{
    int puzzles = survey->selections * GAMES_TV_TARGETS;
    field_integer(report, "hopeless_sets", survey->reaching_none);
    field_integer(report, "hardest_target_sets", survey->reached_by[hardest]);
    say(report, "Selections of six tiles:    %s", grouped(survey->selections).text);
    say(report, "Solvable puzzles:           %s of %s (%s%%)", grouped(solvable).text,
        grouped(puzzles).text,
        as_decimal(games_fraction_make(100 * (int64_t)solvable, puzzles), 1).text);
    say(report, "Reaching every target:      %s",
        counted(survey->reaching_all, "selection", "selections").text);
    say(report, "Reaching none:              %s",
        counted(survey->reaching_none, "selection", "selections").text);
    say(report, "Hardest target:             %d, reached by %s", GAMES_TV_LEAST_TARGET + hardest,
        grouped(survey->reached_by[hardest]).text);
    for (int i = 0; i < GAMES_TV_TARGETS; i++)
        explain(report, "  %d is reached by %s", GAMES_TV_LEAST_TARGET + i,
                grouped(survey->reached_by[i]).text);
}

static void show_survey(const struct games_survey *survey, const struct games_puzzle *puzzle,
                        struct report *report)
{
    int solvable = 0;
    int hardest = 0;
    for (int i = 0; i < GAMES_TV_TARGETS; i++) {
        solvable += survey->reached_by[i];
        if (survey->reached_by[i] < survey->reached_by[hardest])
            hardest = i;
    }
    event_open(report, "survey");
    field_integer(report, "sets", survey->selections);
    field_integer(report, "solvable", solvable);
    field_integer(report, "perfect_sets", survey->reaching_all);
    field_optional(report, "hardest_target", survey->reached_by[hardest] < survey->selections,
                   GAMES_TV_LEAST_TARGET + hardest);
    if (puzzle->tile_count > 0)
        show_tiles(survey, puzzle, solvable, report);
    else
        show_all(survey, solvable, hardest, report);
    event_close(report);
}

void countdown_survey(const struct arguments *arguments, struct report *report)
{
    struct games_puzzle puzzle = {.target = GAMES_TV_LEAST_TARGET};
    struct fault fault;
    if (!read_puzzle(arguments->operands, arguments->operand_count, &puzzle, NULL, &fault)) {
        reject(report, NO_LINE, &fault);
        return;
    }
    if (puzzle.tile_count > 0)
        note_ignored(arguments, "explain", "on a survey of your own tiles");
    struct games_survey survey;
    struct watched_solver watched;
    watched_solver_open(&watched);
    watched_solver_start(&watched);
    enum games_status status = puzzle.tile_count > 0 ? survey_tiles(watched.solver, puzzle, &survey)
                                                     : games_tv_survey(watched.solver, &survey);
    watched_solver_stop(&watched);
    games_solver_free(watched.solver);
    if (status == GAMES_OK) {
        show_survey(&survey, &puzzle, report);
    } else {
        describe_refusal(status, &puzzle, &fault);
        reject(report, NO_LINE, &fault);
    }
}
