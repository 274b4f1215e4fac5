/* The check tool: referees one answer, or a stream of them, each to one puzzle or to its own. */
#include "commands/numbers_countdown/tools/marking.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/questions.h"
#include "commands/numbers_countdown/coaching.h"
#include "commands/numbers_countdown/puzzle_text.h"
#include "commands/numbers_countdown/puzzles.h"
#include "commands/numbers_countdown/steps.h"
#include "table/csv.h"

static bool is_pass(const char *answer)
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
    if (!read_text_as(GAMES_AS_ANSWER, answer, examiner->notation, &working, &result, fault))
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
    field_technique(report, "technique", mark->technique);
}

struct checking {
    struct examiner examiner;
    struct games_puzzle puzzle; /* with no tiles if each line has its own */
    bool has_doubted;           /* that a target comes first */
    struct text row;
};

/* The first colon, unless that is LaTeX's space, \: */
static char *colon_in(char *line)
{
    char *colon = strchr(line, ':');
    return colon && colon > line && colon[-1] == '\\' ? NULL : colon;
}

/* Whether it has a letter that no answer could: not a card or the x for times, and not in LaTeX. */
static bool has_word(const char *start, const char *end)
{
    bool found = *start == '#';
    for (; start < end && *start != '\\'; start++)
        found = found || (is_ascii_letter(*start) && !strchr("AJQKXajqkx", *start));
    return found && start == end;
}

/* "7B Ann" may be a name, but "25 * 9 is 225" has too many numbers to be one. */
static bool is_name_alone(const char *text)
{
    const char *digits = "0123456789";
    const char *number = text + strcspn(text, digits);
    if (is_pass(text) || strpbrk(number + strspn(number, digits), digits))
        return false;
    struct games_number value;
    struct fault fault;
    bool is_in_other_script =
        !*number && (*text & 0x80) &&
        !read_text_as(GAMES_AS_ANSWER, text, (struct games_notation){0}, NULL, &value, &fault);
    return is_in_other_script || has_word(text, text + strlen(text));
}

/* Where a row from a spreadsheet has its name end, or NULL. One with no answer has lost its tab. */
static char *tab_after_name(char *line, bool ended_in_tab)
{
    char *tab = line + strcspn(line, "\t");
    if (!*tab)
        return ended_in_tab && is_name_alone(line) ? tab : NULL;
    bool has_digit = line + strcspn(line, "0123456789") < tab;
    return has_word(line, tab) || !has_digit ? tab : NULL;
}

/*
 * Splits "Ann Lee: 3*8" at its first colon or tab. Beside a puzzle of its own an answer seldom has
 * a name, and 12:2 must not be taken for one.
 */
static char *take_name(char **answer, bool ended_in_tab, bool needs_word)
{
    char *name = *answer;
    char *end = colon_in(name) ? colon_in(name) : tab_after_name(name, ended_in_tab);
    if (!end || (needs_word && !has_word(name, end)))
        return NULL;
    *answer = trim(end + (*end != '\0'));
    *end = '\0';
    return trim(name);
}

static void add_verdict(struct text *row, const struct checking *checking,
                        const struct games_puzzle *puzzle, const struct mark *mark,
                        const struct fault *fault)
{
    if (mark->kind == MARK_ILLEGAL) {
        text_printf(row, "Illegal (%.*s)",
                    (int)(fault->source ? fault->cause_length : strlen(fault->message)),
                    fault->message);
    } else if (mark->kind != MARK_LEGAL) {
        text_put(row, mark->kind == MARK_PASS ? "Passed" : "No answer");
    } else {
        bool is_miss = checking->examiner.fractions && mark->distance > 0;
        text_put(row, as_fraction(mark->value).text);
        text_put(row, is_miss ? " is not " : " is ");
        text_put(row, (is_miss ? grouped(puzzle->target) : distance_text(mark->distance)).text);
    }
    text_put(row, ": ");
    text_put(row, as_integer(mark->points).text);
    text_put(row, " points.");
}

static void show_mark(struct checking *checking, const char *name, int64_t line,
                      const struct games_puzzle *puzzle, const struct mark *mark,
                      const struct fault *fault)
{
    enum { NAME_WIDTH = 16 };
    struct report *report = checking->examiner.report;
    struct text *row = &checking->row;
    text_cut(row, 0);
    if (checking->examiner.writes_csv) {
        csv_add_cell(row, name ? name
                          : line == NO_LINE
                              ? ""
                              : phrase_printf("(no name on line %" PRId64 ")", line).text);
        csv_print_row(row->bytes, phrase_printf(",%d", mark->points).text);
        return;
    }
    if (name) {
        int spare = NAME_WIDTH - display_width(name, strlen(name));
        text_put(row, name);
        text_repeat(row, ' ', spare > 2 ? spare : 2);
    }
    if (!report->json) {
        add_verdict(row, checking, puzzle, mark, fault);
        say_text(report, row->bytes);
        return;
    }
    open_result(report, mark);
    if (line != NO_LINE) {
        field_text(report, "name", name);
        field_integer(report, "line", line);
    }
    event_close(report);
}

/* Cuts "PUZZLE | ANSWER" in two, and reads the puzzle. A tab may stand for the bar. */
static bool take_puzzle(char **text, bool ended_in_tab, struct games_puzzle *puzzle,
                        bool *seems_backwards, struct fault *fault)
{
    const char *start = *text;
    char *end = *text + strcspn(*text, strchr(*text, '|') ? "|" : "\t");
    if (!*end && !ended_in_tab)
        return fault_set(fault, "write a puzzle, a | and its answer, as in 24 3 8 5 | 3*8; or give "
                                "--target and --tiles, or --puzzles");
    *text = trim(end + (*end != '\0'));
    *end = '\0';
    return read_puzzle_to_solve(&start, 1, puzzle, seems_backwards, fault) &&
           check_puzzle(puzzle, fault);
}

/* Whatever cannot be marked still gets its row, unless it can just be typed again. */
static void check_one(struct checking *checking, char *text, const struct line *source)
{
    const struct examiner *examiner = &checking->examiner;
    int64_t line = source->number;
    struct games_puzzle puzzle = checking->puzzle;
    struct mark mark = {.kind = MARK_ILLEGAL};
    struct fault fault;
    bool seems_backwards = false;
    bool has_puzzle = puzzle.target > 0 ||
                      take_puzzle(&text, source->ended_in_tab, &puzzle, &seems_backwards, &fault);
    if (seems_backwards && !checking->has_doubted)
        warn_target_is_first(NULL, line, &puzzle);
    checking->has_doubted = checking->has_doubted || seems_backwards;
    const char *name = has_puzzle && line != NO_LINE
                           ? take_name(&text, source->ended_in_tab, checking->puzzle.target == 0)
                           : NULL;
    if (source->problem)
        fault_set(&fault, "%s", source->problem);
    else if (has_puzzle)
        mark = mark_answer(examiner, &puzzle, text, &fault);
    if (mark.kind == MARK_LEGAL)
        explain_text(text, examiner->notation, examiner->report, NULL);
    if (mark.kind == MARK_ILLEGAL)
        report_fault(examiner->report, has_puzzle || line != NO_LINE ? STATUS_FAILED : STATUS_USAGE,
                     line, &fault);
    if (mark.kind != MARK_ILLEGAL || (line != NO_LINE && !examiner->report->interactive))
        show_mark(checking, name, line, &puzzle, &mark, &fault);
}

/* "#3 Cy: 9+1" is a pupil with a number, and nobody may vanish from a mark book. */
static bool is_comment(const struct line *line)
{
    if (line->text[0] != '#' || !is_ascii_digit(line->text[1]))
        return line_is_idle(line);
    if (strpbrk(line->text, ":\t|") || line->ended_in_tab)
        return false;
    remark("line %" PRId64
           ": warning: skipped as a comment; if it is a pupil's, put a : after the name",
           line->number);
    return true;
}

static void check_lines(struct checking *checking, const struct command *command)
{
    struct report *report = checking->examiner.report;
    struct input input = input_open(NULL, UNKNOWN_TEXT);
    const char *question = checking->puzzle.target > 0 ? "Answer: " : "Puzzle | answer: ";
    report->interactive = someone_is_typing(report);
    report->brief = checking->puzzle.target == 0 &&
                    !checking->examiner.writes_csv; /* the rows give every reason */
    struct line line;
    for (prompt(report, question); input_line(&input, &line); prompt(report, question)) {
        if (is_comment(&line) || command_skips(command, line.text))
            continue;
        if (report->interactive && is_quit(line.text))
            break;
        check_one(checking, line.text, &line);
    }
    prompt(report, input.ended ? "\n" : "");
    finish_input(report, &input);
}

static bool read_given_puzzle(const struct arguments *arguments, struct games_puzzle *puzzle,
                              struct report *report)
{
    const struct setting *settings = arguments->options;
    struct fault fault;
    if (settings[TARGET].given != settings[TILES].given)
        return usage_error(
            report, "--target and --tiles go together, as in --target 253 --tiles 25,9,1,4,4,7");
    if (settings[TILES].given && !read_tiles_option(settings[TILES].text, puzzle, &fault))
        return usage_error(report, "%s", fault.message);
    puzzle->target = settings[TARGET].number;
    note_spaced_tiles(arguments);
    return true;
}

void countdown_check(const struct arguments *arguments, struct report *report)
{
    const struct setting *settings = arguments->options;
    struct checking checking = {.examiner = {report,
                                             {.postfix = settings[RPN].given, .cards = true},
                                             level_wanted(settings),
                                             settings[FRACTIONS].given,
                                             settings[USE_ALL].given,
                                             settings[CSV].given}};
    if (checking.examiner.level != GAMES_LEVEL_STARTER)
        note_idle(arguments, "level", "on marking, unless it is starter");
    if (settings[PUZZLES].given) {
        mark_class(arguments, &checking.examiner);
        return;
    }
    if (!read_given_puzzle(arguments, &checking.puzzle, report))
        return;
    if (checking.examiner.writes_csv)
        say(report, "Name,Total");
    struct text answer = {0};
    join_operands(arguments, &answer);
    if (arguments->operand_count > 0)
        check_one(&checking, trim(answer.bytes), &(struct line){.number = NO_LINE});
    else
        check_lines(&checking, arguments->command);
    text_free(&answer);
    text_free(&checking.row);
}
