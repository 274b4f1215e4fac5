/*
 * Makes one line of working from a pupil's cell, in which each line is a step. "9+1" above "10*25"
 * becomes "9+1 = 10; 10*25", and above "*25" it becomes "(9+1) *25".
 */
#include "commands/numbers_countdown/tools/marking.h"

#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "commands/numbers_countdown/expressions.h"
#include "commands/numbers_countdown/steps.h"

static bool has_plus_or_minus(const char *text)
{
    return strpbrk(text, "+-") || strstr(text, "\u2212");
}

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
    if (!has_plus_or_minus(answer->bytes + start))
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
        read_text_as(GAMES_AS_ANSWER, answer->bytes + start, (struct games_notation){.cards = true},
                     NULL, &result, &fault))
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
    if (is_one_of(cell, "-|--|\u2013|?|??|???|n/a|skip|idk|don't know|I don't know"))
        return copy_string("pass");
    struct text answer = {0};
    char *copy = copy_string(cell);
    for (char *rest = copy; rest;)
        add_answer_line(&answer, split_off(&rest, '\n'));
    free(copy);
    return answer.bytes;
}
