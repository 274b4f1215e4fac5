/*
 * Marks one pupil's answer to one puzzle. In a cell of several lines each line is a step, so they
 * are first joined: "9+1" above "10*25" becomes "9+1 = 10; 10*25", and above "*25" it becomes
 * "(9+1) *25".
 */
#include "commands/numbers_countdown/tools/marking.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/numbers_countdown/steps.h"

/* Where what follows the last =, comma or semicolon starts. */
static size_t last_part(const struct text *answer)
{
    size_t start = answer->length;
    while (start > 0 && !strchr("=,;", answer->bytes[start - 1]))
        start--;
    return start;
}

/* Puts brackets round the last part, if it has a sum. */
static void close_sum(struct text *answer)
{
    size_t start = last_part(answer);
    start += strspn(answer->bytes + start, " ");
    if (!strpbrk(answer->bytes + start, "+-") && !strstr(answer->bytes + start, "\u2212"))
        return;
    char *sum = copy_string(answer->bytes + start);
    text_cut(answer, start);
    text_printf(answer, "(%s)", sum);
    free(sum);
}

/* Only the last step of some working may leave out its result, so this writes it in. */
static void state_result(struct text *answer)
{
    size_t start = last_part(answer);
    struct games_number result;
    struct fault fault;
    if ((start == 0 || answer->bytes[start - 1] != '=') &&
        read_expression_as(GAMES_AS_ANSWER, answer->bytes + start,
                           (struct games_notation){.cards = true}, NULL, &result, &fault))
        text_printf(answer, " = %s", as_fraction(result.value).text);
}

static bool is_unfinished(const struct text *answer)
{
    const char *last = answer->bytes + answer->length - 1;
    while (last > answer->bytes && is_utf8_continuation(*last))
        last--;
    return strchr("=(,;", *last) || starts_with_sign(last);
}

/* As in the game, a line that starts with a sign carries on from the last result. */
static void add_answer_line(struct text *answer, const char *line)
{
    if (!*line || answer->length == 0) {
        text_put(answer, line);
    } else if (is_unfinished(answer) || strchr("=+-", *line)) {
        text_printf(answer, " %s", line);
    } else if (starts_with_sign(line)) {
        close_sum(answer);
        text_printf(answer, " %s", line);
    } else {
        state_result(answer);
        text_printf(answer, "; %s", line);
    }
}

char *answer_in(const char *cell)
{
    if (is_one_of(cell, "-|--|\u2013|?|??|???|n/a|skip|idk|dunno|no idea|don't know|I don't know"))
        return copy_string("pass");
    struct text answer = {0};
    char *copy = copy_string(cell);
    for (char *rest = copy; rest;)
        add_answer_line(&answer, split_off(&rest, '\n'));
    free(copy);
    return answer.bytes;
}

bool is_pass(const char *answer)
{
    return !strpbrk(answer, "0123456789") && is_move_word(answer, "pass");
}

struct mark mark_answer(const struct examiner *examiner, const struct games_puzzle *puzzle,
                        const char *answer, struct fault *fault)
{
    if (!*answer || is_pass(answer))
        return (struct mark){.kind = *answer ? MARK_PASS : MARK_BLANK};
    struct games_working working = games_working_start(puzzle);
    working.puzzle.fractions = examiner->fractions;
    working.puzzle.least_tiles = examiner->use_all ? puzzle->tile_count : 1;
    struct games_number result;
    if (!read_expression_as(GAMES_AS_ANSWER, answer, examiner->notation, &working, &result, fault))
        return (struct mark){.kind = MARK_ILLEGAL};
    if (!games_level_allows(examiner->level, &working)) {
        fault_set(fault, "a starter uses only + and -");
        return (struct mark){.kind = MARK_ILLEGAL};
    }
    return (struct mark){MARK_LEGAL, games_level_points(examiner->level, &working, result),
                         result.value, games_distance(result.value, puzzle->target),
                         examiner->report->json ? games_answer_technique(&working, result)
                                                : GAMES_NO_TECHNIQUE};
}

void open_result(struct report *report, const struct mark *mark)
{
    bool is_legal = mark->kind == MARK_LEGAL;
    event_open(report, "result");
    field_value(report, "value", is_legal ? &mark->value : NULL);
    field_optional(report, "distance", is_legal && mark->distance < INT64_MAX, mark->distance);
    field_integer(report, "points", mark->points);
    field_text(report, "technique", games_technique_name(mark->technique));
}

struct phrase unnamed_label(int64_t line)
{
    return phrase_printf("(no name on line %" PRId64 ")", line);
}

int cause_length(const struct fault *fault)
{
    return (int)(fault->source ? fault->cause_length : strlen(fault->message));
}
