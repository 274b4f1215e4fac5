/* The check tool: referees one answer, or marks a whole class's. */
#include "commands/numbers_countdown/numbers_countdown.h"

#include <string.h>

#include "base/unicode.h"
#include "cli/questions.h"
#include "commands/numbers_countdown/coaching.h"
#include "commands/numbers_countdown/expressions.h"
#include "commands/numbers_countdown/puzzle_text.h"
#include "games/rounds.h"

struct examiner {
    struct report *report;
    struct games_notation notation;
    struct games_puzzle puzzle;
};

/* The first colon, unless that is LaTeX's space, \: */
static char *colon_in(char *line)
{
    char *colon = strchr(line, ':');
    return colon && colon > line && colon[-1] == '\\' ? NULL : colon;
}

/* Splits "Ann Lee: 3*8" at its first colon, or a row from a spreadsheet at its first tab. */
static char *take_name(char **answer)
{
    char *end = colon_in(*answer) ? colon_in(*answer) : strchr(*answer, '\t');
    if (!end || (*end == '\t' && strpbrk(*answer, "0123456789") < end))
        return NULL;
    char *name = *answer;
    *end = '\0';
    *answer = trim(end + 1);
    return trim(name);
}

static void say_row(struct report *report, const char *name, const char *mark)
{
    enum { NAME_WIDTH = 16 };
    int spare = name ? NAME_WIDTH - display_width(name, strlen(name)) : 0;
    say(report, "%s%*s%s", name ? name : "", name && spare < 2 ? 2 : spare, "", mark);
}

static struct phrase describe_mark(const struct games_puzzle *puzzle, struct games_fraction value,
                                   int points)
{
    int64_t distance = games_distance(value, puzzle->target);
    if (puzzle->fractions && distance > 0)
        return phrase_printf("%s is not %s: 0 points.", as_fraction(value).text,
                             grouped(puzzle->target).text);
    return phrase_printf("%s is %s: %d points.", as_fraction(value).text,
                         distance_text(distance).text, points);
}

static bool check_one(void *context, char *question, int64_t line)
{
    const struct examiner *examiner = context;
    struct report *report = examiner->report;
    const char *name = line == NO_LINE ? NULL : take_name(&question);
    struct games_working working = games_working_start(&examiner->puzzle);
    struct games_number answer;
    struct fault fault = {0};
    bool legal =
        read_text_as(GAMES_AS_ANSWER, question, examiner->notation, &working, &answer, &fault);
    if (legal)
        explain_text(question, examiner->notation, report, NULL);
    else
        report_fault(report, STATUS_FAILED, line, &fault);
    if (!legal && (line == NO_LINE || report->interactive))
        return false;

    int points = legal ? games_answer_points(&working, answer) : 0;
    int64_t distance = legal ? games_distance(answer.value, examiner->puzzle.target) : INT64_MAX;
    int cause = (int)(fault.source ? fault.cause_length : strlen(fault.message));
    say_row(report, name,
            legal ? describe_mark(&examiner->puzzle, answer.value, points).text
                  : phrase_printf("Illegal (%.*s): 0 points.", cause, fault.message).text);
    event_open(report, "result");
    field_value(report, "value", legal ? &answer.value : NULL);
    field_optional(report, "distance", distance < INT64_MAX, distance);
    field_integer(report, "points", points);
    if (report->json)
        field_technique(report, "technique",
                        legal ? games_answer_technique(&working, answer) : GAMES_NO_TECHNIQUE);
    if (line != NO_LINE) {
        field_text(report, "name", name);
        field_integer(report, "line", line);
    }
    event_close(report);
    return legal;
}

void countdown_check(const struct arguments *arguments, struct report *report)
{
    const struct setting *settings = arguments->options;
    struct examiner examiner = {
        report,
        {.postfix = settings[RPN].given, .cards = true},
        {.target = settings[TARGET].number, .fractions = settings[FRACTIONS].given}};
    struct fault fault;
    if (!settings[TARGET].given || !settings[TILES].given) {
        usage_error(report,
                    "check needs --target and --tiles, as in --target 253 --tiles 25,9,1,4,4,7");
        return;
    }
    if (!read_tiles_option(settings[TILES].text, &examiner.puzzle, &fault)) {
        usage_error(report, "%s", fault.message);
        return;
    }
    note_spaced_tiles(arguments);
    examiner.puzzle.least_tiles = settings[USE_ALL].given ? examiner.puzzle.tile_count : 1;
    answer_questions(arguments, report, "Answer: ", false, check_one, &examiner);
}
