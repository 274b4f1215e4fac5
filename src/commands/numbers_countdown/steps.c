/* The moves that build an answer in steps, and what a half-typed one comes to. */
#include "commands/numbers_countdown/steps.h"

#include <string.h>
#include <strings.h>

/* Any fault in a line is reported when it is read as an answer. */
static void make_plain(const char *line, struct games_plain *plain)
{
    struct games_token fault;
    games_plain_read(line, (struct games_notation){0}, plain, &fault);
}

const char *after_word(const char *line, const char *word)
{
    struct games_plain plain;
    make_plain(line, &plain);
    size_t length = strlen(word);
    if (strncasecmp(plain.text, word, length) != 0 ||
        (is_ascii_letter(plain.text[length]) && plain.text[length] != 'x'))
        return NULL;
    const char *rest = line + plain.origins[length - 1] + 1;
    return rest + strspn(rest, " \t");
}

bool is_move_word(const char *line, const char *word)
{
    struct games_plain plain;
    struct games_token fault;
    return games_plain_read(line, (struct games_notation){0}, &plain, &fault) == GAMES_OK &&
           is_one_of(trim(plain.text), word);
}

bool is_step_move(const char *line)
{
    return is_move_word(line, "undo") || after_word(line, "step") || after_word(line, "anew");
}

/* What follows `step` or `anew`, or else NULL. The second sets the working back to its start. */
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

/* Text that starts with a sign carries on from the last result, which this puts before it. */
static struct text carried_on(const char *line, struct games_notation notation,
                              const struct games_working *working)
{
    struct text text = {0};
    struct games_plain plain;
    line += strspn(line, " ");
    make_plain(line, &plain);
    size_t first = strspn(plain.text, " ");
    size_t opening = plain.origins[first]; /* past a $, say */
    text_add(&text, line, opening);
    if (working->step_count > 0 && !notation.postfix && starts_with_sign(plain.text + first))
        text_put(&text, operand_text(working->steps[working->step_count - 1].result).text);
    text_put(&text, line + opening);
    return text;
}

/* Moves a fault's place from text that was carried on back to the line as it was typed. */
static void point_into_line(struct fault *fault, const struct text *text, const char *line)
{
    if (!fault->source)
        return;
    size_t from_end = text->length - fault->offset;
    fault->source = line;
    fault->offset = from_end <= strlen(line) ? strlen(line) - from_end : 0;
}

static bool read_line(const char *line, enum games_purpose purpose, struct games_notation notation,
                      struct games_working *working, struct games_number *result,
                      struct report *report, struct fault *fault)
{
    struct text text = carried_on(line, notation, working);
    bool read = read_text_as(purpose, text.bytes, notation, working, result, fault);
    if (!read)
        point_into_line(fault, &text, line);
    else if (report)
        explain_text(text.bytes, notation, report, NULL);
    text_free(&text);
    return read;
}

bool read_final_answer(const char *line, struct games_notation notation,
                       struct games_working *working, struct games_number *answer,
                       struct report *report, struct fault *fault)
{
    return read_line(line, GAMES_AS_ANSWER, notation, working, answer, report, fault);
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
        (value.denominator == 1 ? list_add_decimal : list_add_text)(report,
                                                                    as_fraction(value).text);
    }
    list_close(report);
    event_close(report);
}

bool play_step_move(const char *line, struct games_notation notation, struct games_working *working,
                    struct report *report, struct fault *fault)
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

static bool is_part_of(const char *start, const char *number)
{
    return *start && starts_with(number, start) && strcmp(number, start) != 0;
}

/* Whether more typing could still make it right, as with "(7 +", "7+3=1", or part of 25 or 24/7. */
static bool may_come_right(const char *typed, const struct games_working *working,
                           const struct preview *preview)
{
    const struct fault *fault = &preview->fault;
    if (!fault->source)
        return false;
    const char *rest = typed + fault->offset;
    bool states_result = strchr(typed, '=') && preview->has_value &&
                         starts_with(as_fraction(preview->result.value).text, rest);
    if (*rest == '\0' || *rest == '(' || *rest == '[' || states_result)
        return true;
    const char *last = typed + strlen(typed);
    while (last > typed && is_ascii_digit(last[-1]))
        last--;
    for (int i = 0; i < working->count; i++) {
        struct phrase number = as_fraction(working->numbers[i].value);
        if (is_part_of(last, number.text) || is_part_of(rest, number.text))
            return true;
    }
    return false;
}

static bool could_be_a_word(const char *typed)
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
    struct games_working start = *so_far;
    const struct games_working *working = &start;
    const char *expression = begin_step(typed, &start);
    const char *line = expression ? expression : typed;
    struct preview preview = {.working = start};
    if (could_be_a_word(line) || after_word(line, "lesson"))
        return preview;
    preview.is_whole = read_line(line, GAMES_AS_WORKING, notation, &preview.working,
                                 &preview.result, NULL, &preview.fault);
    preview.has_value = preview.is_whole;
    preview.used = preview.result.tiles;
    if (!preview.is_whole) {
        struct text text = carried_on(line, notation, working);
        struct games_verdict verdict;
        preview.has_value =
            games_working_read_start(&preview.working, text.bytes, notation, &verdict) > 0;
        preview.result = (struct games_number){verdict.value, verdict.used};
        text_free(&text);
        if (may_come_right(line, working, &preview))
            preview.fault = (struct fault){0};
        preview.fault.offset += (size_t)(line - typed);
    }
    for (int step = working->step_count; step < preview.working.step_count; step++)
        preview.used |= preview.working.step_tiles[step];
    return preview;
}
