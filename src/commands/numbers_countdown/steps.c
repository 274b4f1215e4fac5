/*
 * The moves that build an answer in steps, and the preview of a line that is still being typed.
 *
 * "step 50-1" puts 49 in place of the 50 and the 1. Text that starts with a sign continues from the
 * last result, so "step *8" is then read as "49*8". "undo" takes a step back, and "anew 50+1" drops
 * every step so far and takes that one. "done" answers with a result that has been made.
 */
#include "commands/numbers_countdown/steps.h"

#include <string.h>
#include <strings.h>

/* Undoes LaTeX and the like. If that fails, `plain` has the part before the fault. */
static bool make_plain(const char *line, struct games_plain *plain)
{
    struct games_token fault;
    return games_plain_read(line, (struct games_notation){0}, plain, &fault) == GAMES_OK;
}

const char *after_word(const char *line, const char *word)
{
    struct games_plain plain;
    make_plain(line, &plain);
    size_t length = strlen(word);
    if (strncasecmp(plain.text, word, length) != 0)
        return NULL;
    char next = plain.text[length];
    if (is_ascii_letter(next) && next != 'x') /* "stepx8" multiplies */
        return NULL;
    const char *rest = line + plain.origins[length - 1] + 1;
    return rest + strspn(rest, " \t");
}

bool is_move_word(const char *line, const char *word)
{
    struct games_plain plain;
    return make_plain(line, &plain) && is_one_of(trim(plain.text), word);
}

bool is_step_move(const char *line)
{
    return is_move_word(line, "undo") || after_word(line, "step") || after_word(line, "anew");
}

/* Returns what follows `step` or `anew`, or else NULL. For `anew` it also empties the working. */
static const char *begin_step(const char *line, struct games_working *working)
{
    const char *expression = after_word(line, "anew");
    if (!expression)
        return after_word(line, "step");
    struct games_puzzle puzzle = working->puzzle;
    *working = games_working_start(&puzzle);
    return expression;
}

bool starts_with_sign(const char *text)
{
    static const char *const signs[] = {"+", "-", "*", "/", "x", "X", "\u00D7", "\u00F7", "\u2212"};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (starts_with(text, signs[i]))
            return true;
    return false;
}

/* Returns a copy of a line, with the last result put in if the line starts with a sign. */
static struct text with_last_result(const char *line, struct games_notation notation,
                                    const struct games_working *working)
{
    struct text text = {0};
    struct games_plain plain;
    line += strspn(line, " ");
    make_plain(line, &plain);
    size_t first = strspn(plain.text, " ");
    size_t opening = plain.origins[first]; /* after the $ of a formula, say */
    text_add(&text, line, opening);
    if (working->step_count > 0 && !notation.postfix && starts_with_sign(plain.text + first))
        text_put(&text, operand_text(working->steps[working->step_count - 1].result).text);
    text_put(&text, line + opening);
    return text;
}

static bool read_line(const char *line, enum games_purpose purpose, struct games_notation notation,
                      struct games_working *working, struct games_number *result,
                      struct report *report, struct fault *fault)
{
    struct text text = with_last_result(line, notation, working);
    bool read = read_expression_as(purpose, text.bytes, notation, working, result, fault);
    if (read && report)
        explain_expression(text.bytes, notation, report, NULL);
    if (!read && fault->source) { /* it must point into the line as typed, and not into the copy */
        size_t from_end = text.length - fault->offset;
        fault->source = line;
        fault->offset = from_end <= strlen(line) ? strlen(line) - from_end : 0;
    }
    text_free(&text);
    return read;
}

void report_steps(const struct games_working *working, int first_new, struct report *report)
{
    for (int step = first_new; step < working->step_count; step++)
        say(report, "  %s", step_text(working->steps[step]).text);
    say(report, "You have %s", hand_text(working).text);
    event_open(report, "step");
    list_open(report, "tiles");
    for (int i = 0; i < working->count; i++) {
        struct games_fraction value = working->numbers[i].value;
        if (value.denominator == 1)
            list_add_decimal(report, as_fraction(value).text);
        else
            list_add_text(report, as_fraction(value).text);
    }
    list_close(report);
    event_close(report);
}

static bool play_step_move(const char *line, struct games_notation notation,
                           struct games_working *working, struct report *report,
                           struct fault *fault)
{
    struct games_working after = *working;
    const char *expression = begin_step(line, &after);
    int steps_before = after.step_count;
    struct games_number result;
    if (!expression && !games_working_undo(&after))
        return fault_set(fault, "there is no step to undo");
    if (expression &&
        !read_line(expression, GAMES_AS_STEP, notation, &after, &result, report, fault))
        return false;
    *working = after;
    report_steps(working, steps_before, report);
    return true;
}

/* Target Clear has no one target to be near. */
static bool pick_result(const struct games_working *working, struct games_number *result)
{
    if (working->puzzle.target == 0)
        return games_working_latest(working, result);
    return games_working_nearest(working, result);
}

bool read_move(const char *line, struct games_notation notation, struct games_working *working,
               struct move *move, struct report *report, struct fault *fault)
{
    *move = (struct move){.kind = MOVE_ANSWER};
    if (notation.strict ? is_one_of(line, "|pass") : is_move_word(line, "pass")) {
        move->kind = MOVE_PASS;
        return true;
    }
    if (!notation.strict && is_step_move(line)) {
        move->kind = MOVE_STEP;
        return play_step_move(line, notation, working, report, fault);
    }
    if (!notation.strict && is_move_word(line, "done"))
        return pick_result(working, &move->answer) ||
               fault_set(fault, "there is no step to answer with yet; take one, or pass");
    return read_line(line, GAMES_AS_ANSWER, notation, working, &move->answer, report, fault);
}

/* Whether some text is the start, and not the whole, of a number that is left to use. */
static bool starts_a_number(const char *text, const struct games_working *working)
{
    for (int i = 0; *text && i < working->count; i++) {
        struct phrase number = as_fraction(working->numbers[i].value);
        if (starts_with(number.text, text) && strcmp(number.text, text) != 0)
            return true;
    }
    return false;
}

/* Whether more typing could still make a faulty line legal. */
static bool may_become_legal(const char *typed, const struct games_working *working,
                             const struct preview *preview)
{
    if (!preview->fault.source)
        return false;
    const char *rest = typed + preview->fault.offset;
    if (*rest == '\0' || *rest == '(' || *rest == '[') /* as in "7 +" or "(7 + 3" */
        return true;
    if (strchr(typed, '=') && preview->has_value &&
        starts_with(as_fraction(preview->result.value).text, rest)) /* as in "7 + 3 = 1" */
        return true;
    const char *last_digits = typed + strlen(typed);
    while (last_digits > typed && is_ascii_digit(last_digits[-1]))
        last_digits--;
    return starts_a_number(last_digits, working) || starts_a_number(rest, working);
}

/* Gives a line that is not legal as a whole the value of as much of it as is. */
static void preview_legal_start(struct preview *preview, const char *line,
                                struct games_notation notation, const struct games_working *working)
{
    struct text text = with_last_result(line, notation, working);
    struct games_verdict verdict;
    preview->has_value =
        games_working_read_start(&preview->working, text.bytes, notation, &verdict) > 0;
    preview->result = (struct games_number){verdict.value, verdict.used};
    text_free(&text);
    if (may_become_legal(line, working, preview))
        preview->fault = (struct fault){0};
}

static bool starts_a_move_word(const char *typed)
{
    static const char *const words[] = {"pass", "help", "hint",   "quit", "undo",
                                        "done", "step", "lesson", "retry"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strncasecmp(typed, words[i], strlen(typed)) == 0)
            return true;
    return false;
}

struct preview preview_typing(const char *typed, struct games_notation notation,
                              const struct games_working *so_far)
{
    struct games_working before = *so_far;
    const char *expression = begin_step(typed, &before);
    const char *line = expression ? expression : typed;
    struct preview preview = {.working = before};
    if (starts_a_move_word(line) || after_word(line, "lesson"))
        return preview;

    preview.is_legal = read_line(line, GAMES_AS_WORKING, notation, &preview.working,
                                 &preview.result, NULL, &preview.fault);
    preview.has_value = preview.is_legal;
    preview.used = preview.result.tiles;
    if (!preview.is_legal) {
        preview_legal_start(&preview, line, notation, &before);
        preview.fault.offset += (size_t)(line - typed);
    }
    for (int step = before.step_count; step < preview.working.step_count; step++)
        preview.used |= preview.working.step_tiles[step];
    return preview;
}
