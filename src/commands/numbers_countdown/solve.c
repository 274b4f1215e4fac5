#include "commands/numbers_countdown/numbers_countdown.h"

#include <inttypes.h>
#include <string.h>

#include "cli/questions.h"
#include "cli/values.h"
#include "commands/numbers_countdown/expressions.h"
#include "commands/numbers_countdown/puzzles.h"

struct solving {
    const struct arguments *arguments;
    struct report *report;
    struct watched_solver watched;
};

static bool add_number(struct games_puzzle *puzzle, const char *text, struct fault *fault)
{
    return puzzle->target ? add_tile(puzzle, text, fault)
                          : read_integer(text, "the target", 1, INT64_MAX, &puzzle->target, fault);
}

/* Operands are taken as the shell split them, so a quoted "318 817 047" is one number. */
static bool read_puzzle(const struct arguments *arguments, char *line, struct games_puzzle *puzzle,
                        struct fault *fault)
{
    bool fine = true;
    if (arguments->operand_count > 1) {
        for (int i = 0; fine && i < arguments->operand_count; i++)
            fine = add_number(puzzle, arguments->operands[i], fault);
    } else {
        char *rest = NULL;
        for (char *word = strtok_r(line, " \t", &rest); fine && word;
             word = strtok_r(NULL, " \t", &rest))
            fine = add_number(puzzle, word, fault);
    }
    puzzle->fractions = arguments->options[FRACTIONS].given;
    puzzle->least_tiles = arguments->options[USE_ALL].given ? puzzle->tile_count : 1;
    return fine;
}

static void write_event(const struct games_puzzle *puzzle, const struct games_solution *solution,
                        struct report *report)
{
    struct text steps = {0};
    text_put(&steps, "[");
    for (int i = 0; i < solution->step_count; i++)
        text_printf(&steps, "%s\"%s\"", i > 0 ? "," : "", step_text(solution->steps[i]).text);
    text_put(&steps, "]");

    event_open(report, "solution");
    field_integer(report, "target", puzzle->target);
    field_numbers(report, "tiles", puzzle->tiles, puzzle->tile_count);
    field_integer(report, "value", solution->value);
    field_integer(report, "distance", solution->distance);
    field_text(report, "expression", solution->expression);
    field_json(report, "steps", steps.bytes);
    event_close(report);
    text_free(&steps);
}

static void show_solution(const struct games_puzzle *puzzle, const struct games_solution *solution,
                          bool with_steps, struct report *report)
{
    struct phrase miss = {""};
    if (solution->distance > 0)
        miss = phrase_printf("  (%s from %" PRId64 ", and the nearest possible)",
                             distance_text(solution->distance).text, puzzle->target);
    say_styled(report, STYLE_BOLD, "%" PRId64 " = %s%s", solution->value, solution->expression,
               miss.text);
    for (int i = 0; with_steps && !report->json && i < solution->step_count; i++)
        say(report, "  %s", step_text(solution->steps[i]).text);
    if (report->explain)
        explain(report, "  It takes %d of the %s. In reverse Polish notation: %s",
                solution->step_count + 1, counted(puzzle->tile_count, "tile", "tiles").text,
                in_notation(solution->expression, (struct notation){.postfix = true}).text);
    if (report->json)
        write_event(puzzle, solution, report);
}

static bool solve_one(void *context, char *question, int64_t line)
{
    struct solving *solving = context;
    struct report *report = solving->report;
    struct games_puzzle puzzle = {0};
    struct fault fault;
    if (!read_puzzle(solving->arguments, question, &puzzle, &fault)) {
        reject(report, line, &fault);
        return false;
    }

    bool all = solving->arguments->options[ALL].given;
    struct games_solution best;
    const struct games_solution *solutions = &best;
    size_t count = 1;
    watched_solver_start(&solving->watched);
    enum games_status status =
        all ? games_solve_all(solving->watched.solver, &puzzle, &solutions, &count)
            : games_solve(solving->watched.solver, &puzzle, &best);
    watched_solver_stop(&solving->watched);
    if (status != GAMES_OK) {
        describe_refusal(status, &puzzle, &fault);
        reject(report, line, &fault);
        return false;
    }
    for (size_t i = 0; i < count; i++)
        show_solution(&puzzle, &solutions[i], !all || report->explain, report);
    return true;
}

void countdown_solve(const struct arguments *arguments, struct report *report)
{
    struct solving solving = {.arguments = arguments, .report = report};
    watched_solver_open(&solving.watched);
    answer_questions(arguments, report, "Target and tiles: ", false, solve_one, &solving);
    games_solver_free(solving.watched.solver);
}
