/* The solve tool: the best answer, the easiest, or all of them. */
#include "commands/numbers_countdown/numbers_countdown.h"

#include <inttypes.h>

#include "cli/questions.h"
#include "commands/numbers_countdown/puzzle_text.h"
#include "commands/numbers_countdown/tools/watched_solver.h"
#include "commands/numbers_countdown/wording.h"
#include "games/rounds.h"

struct solving {
    const struct arguments *arguments;
    struct report *report;
    struct watched_solver watched;
    struct games_ease *ease;   /* with --easiest */
    struct games_puzzle given; /* what --target and --tiles say */
    bool has_warned;           /* that the target comes first; once is enough */
};

/* Only --easiest has advice. */
static void write_event(const struct games_advice *advice, const struct games_puzzle *puzzle,
                        const struct games_solution *solution, struct report *report)
{
    event_open(report, "solution");
    field_integer(report, "target", puzzle->target);
    field_numbers(report, "tiles", puzzle->tiles, puzzle->tile_count);
    field_integer(report, "value", solution->value);
    field_integer(report, "distance", solution->distance);
    field_text(report, "expression", solution->expression);
    list_open(report, "steps");
    for (int i = 0; i < solution->step_count; i++)
        list_add_text(report, step_text(solution->steps[i]).text);
    list_close(report);
    field_text(report, "technique",
               games_technique_name(games_solution_technique(puzzle, solution)));
    if (advice) {
        field_optional(report, "difficulty", solution->distance == 0, advice->difficulty);
        field_advice(report, puzzle, advice);
    }
    event_close(report);
}

static void say_advice(const struct games_puzzle *puzzle, const struct games_advice *advice,
                       struct report *report)
{
    enum games_level level =
        games_level_of(puzzle->fractions ? GAMES_ROUNDS_24 : GAMES_ROUNDS_TV, advice->difficulty);
    struct text review = {0};
    add_review(&review, puzzle, advice, report->unicode);
    say_wrapped(report, review.bytes);
    text_free(&review);
    say(report, "Difficulty %d: %s.", advice->difficulty, level_name(level));
}

static void show_solution(const struct games_advice *advice, const struct games_puzzle *puzzle,
                          const struct games_solution *solution, bool with_steps,
                          struct report *report)
{
    say_styled(report, STYLE_BOLD, "%" PRId64 " = %s", solution->value, solution->expression);
    for (int i = 0; with_steps && !report->json && i < solution->step_count; i++)
        say(report, "  %s", step_text(solution->steps[i]).text);
    if (report->explain)
        explain(report, "  It takes %d of the %s. In reverse Polish notation: %s",
                solution->step_count + 1, counted(puzzle->tile_count, "tile", "tiles").text,
                in_notation(solution->expression, (struct games_notation){.postfix = true}).text);
    if (report->json)
        write_event(advice, puzzle, solution, report);
    else if (advice && solution->distance == 0)
        say_advice(puzzle, advice, report);
}

/* The miss has a line of its own, so that the answer's line can be pasted into a game. */
static void show_miss(struct solving *solving, struct games_puzzle puzzle, int64_t distance)
{
    say(solving->report, "That is %s from %" PRId64 ", and the nearest possible.",
        distance_text(distance).text, puzzle.target);
    if (puzzle.fractions || !solving->arguments->options[USE_ALL].given)
        return;
    struct games_solution solution;
    puzzle.fractions = true;
    if (games_solve(solving->watched.solver, &puzzle, &solution) == GAMES_OK &&
        solution.distance == 0)
        remark("%" PRId64 " can be made exactly with fractions on the way; add --fractions",
               puzzle.target);
}

/* Without --easiest, only the answer in the advice is filled in. */
static enum games_status find_one(const struct solving *solving, const struct games_puzzle *puzzle,
                                  struct games_advice *advice)
{
    struct games_solver *solver = solving->watched.solver;
    if (!solving->ease)
        return games_solve(solver, puzzle, &advice->easiest);
    if (puzzle->tile_count > GAMES_MAX_LISTED_TILES)
        return GAMES_TOO_MANY_TILES;
    return games_advise(solver, solving->ease, puzzle, (struct games_preference){0}, advice);
}

static bool solve_puzzle(struct solving *solving, struct games_puzzle puzzle, int64_t line)
{
    const struct setting *settings = solving->arguments->options;
    struct report *report = solving->report;
    puzzle.fractions = settings[FRACTIONS].given;
    puzzle.least_tiles = settings[USE_ALL].given ? puzzle.tile_count : 1;

    bool all = settings[ALL].given;
    struct games_advice advice;
    const struct games_solution *solutions = &advice.easiest;
    size_t count = 1;
    watched_solver_start(&solving->watched);
    enum games_status status =
        all ? games_solve_all(solving->watched.solver, &puzzle, &solutions, &count)
            : find_one(solving, &puzzle, &advice);
    watched_solver_stop(&solving->watched);
    if (status != GAMES_OK) {
        struct fault fault;
        describe_refusal(status, &puzzle, &fault);
        reject(report, line, &fault);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        show_solution(solving->ease ? &advice : NULL, &puzzle, &solutions[i],
                      !all || report->explain, report);
    if (solutions[0].distance > 0)
        show_miss(solving, puzzle, solutions[0].distance);
    return true;
}

static void warn_of_order(struct solving *solving, const struct games_puzzle *puzzle, int64_t line)
{
    struct games_puzzle meant = with_last_as_target(*puzzle);
    struct text command = {0};
    add_command_and_options(&command, solving->arguments);
    struct fault doubt;
    fault_set(&doubt,
              "the target comes first, so this is for %" PRId64 "; to make %" PRId64 ", use: %s %s",
              puzzle->target, meant.target, command.bytes, puzzle_line(&meant).text);
    report_warning(solving->report, line, &doubt);
    solving->has_warned = true;
    text_free(&command);
}

static bool solve_one(void *context, char *question, int64_t line)
{
    struct solving *solving = context;
    const struct arguments *arguments = solving->arguments;
    const char *const words[] = {trim(question)};
    struct games_puzzle puzzle = solving->given;
    struct fault fault;
    bool seems_backwards = false;
    int count = arguments->operand_count;
    if (!read_puzzle(count > 0 ? arguments->operands : words, count > 0 ? count : 1, &puzzle,
                     &seems_backwards, &fault)) {
        reject(solving->report, line, &fault);
        return false;
    }
    if (seems_backwards && !solving->has_warned)
        warn_of_order(solving, &puzzle, line);
    return solve_puzzle(solving, puzzle, line);
}

void countdown_solve(const struct arguments *arguments, struct report *report)
{
    const struct setting *settings = arguments->options;
    struct solving solving = {
        .arguments = arguments, .report = report, .given.target = settings[TARGET].number};
    bool complete = settings[TARGET].given && settings[TILES].given;
    if (complete && arguments->operand_count > 0) {
        usage_error(report, "--target and --tiles are the whole puzzle, so give no other numbers");
        return;
    }
    struct fault fault;
    if (settings[TILES].given && !read_tiles_option(settings[TILES].text, &solving.given, &fault)) {
        usage_error(report, "%s", fault.message);
        return;
    }
    if (settings[EASIEST].given)
        solving.ease = check_allocation(games_ease_new());
    watched_solver_open(&solving.watched);
    if (complete)
        solve_puzzle(&solving, solving.given, NO_LINE);
    else
        answer_questions(arguments, report, "Target and tiles: ", false, solve_one, &solving);
    games_solver_free(solving.watched.solver);
    games_ease_free(solving.ease);
}
