/*
 * The check tool. It marks one answer, or a line at a time: "Ann: 3*8" against the puzzle of
 * --target and --tiles, or "24 3 8 5 | 3*8" against its own. With --puzzles it marks a class.
 */
#include "commands/numbers_countdown/tools/marking.h"

#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/questions.h"
#include "commands/numbers_countdown/puzzle_text.h"
#include "commands/numbers_countdown/steps.h"
#include "table/csv.h"

struct checking {
    struct examiner examiner;
    struct games_puzzle puzzle; /* with no tiles if each line has its own */
    bool has_warned;            /* that a target comes first */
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
    for (; start < end; start++) {
        if (*start == '\\')
            return false;
        found = found || (is_ascii_letter(*start) && !strchr("AJQKXajqkx", *start));
    }
    return found;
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
    bool is_in_other_script = !*number && (*text & 0x80) &&
                              !read_expression_as(GAMES_AS_ANSWER, text, (struct games_notation){0},
                                                  NULL, &value, &fault);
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
        text_printf(row, "Illegal (%.*s)", cause_length(fault), fault->message);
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
    enum { NAME_WIDTH = 16, LEAST_GAP = 2 };
    struct report *report = checking->examiner.report;
    struct text *row = &checking->row;
    text_set(row, "");
    if (checking->examiner.writes_csv) {
        if (line != NO_LINE)
            csv_add_cell(row, name ? name : unnamed_label(line).text);
        csv_print_row(row->bytes, phrase_printf(",%d", mark->points).text);
    } else if (report->json) {
        open_result(report, mark);
        if (line != NO_LINE) {
            field_text(report, "name", name);
            field_integer(report, "line", line);
        }
        event_close(report);
    } else {
        if (name) {
            int spare = NAME_WIDTH - display_width(name, strlen(name));
            text_put(row, name);
            text_repeat(row, ' ', spare > LEAST_GAP ? spare : LEAST_GAP);
        }
        add_verdict(row, checking, puzzle, mark, fault);
        say_text(report, row->bytes);
    }
}

/* Cuts "PUZZLE | ANSWER" in two, and reads the puzzle. A tab may stand for the bar. */
static bool take_puzzle(struct checking *checking, char **text, const struct line *source,
                        struct games_puzzle *puzzle, struct fault *fault)
{
    const char *start = *text;
    char *end = *text + strcspn(*text, strchr(*text, '|') ? "|" : "\t");
    if (!*end && !source->ended_in_tab)
        return fault_set(fault, "write a puzzle, a | and its answer, as in 24 3 8 5 | 3*8; or give "
                                "--target and --tiles, or --puzzles");
    *text = trim(end + (*end != '\0'));
    *end = '\0';
    bool seems_backwards = false;
    bool is_read =
        read_puzzle(&start, 1, puzzle, &seems_backwards, fault) && check_puzzle(puzzle, fault);
    if (seems_backwards && !checking->has_warned) {
        warn_target_is_first(NULL, source->number, puzzle);
        checking->has_warned = true;
    }
    return is_read;
}

/* A line that cannot be marked still gets its row, unless it can just be typed again. */
static void check_one(struct checking *checking, char *text, const struct line *source)
{
    const struct examiner *examiner = &checking->examiner;
    struct report *report = examiner->report;
    bool is_line = source->number != NO_LINE;
    bool has_own_puzzle = checking->puzzle.target == 0;
    struct games_puzzle puzzle = checking->puzzle;
    struct fault fault;
    bool has_puzzle = !has_own_puzzle || take_puzzle(checking, &text, source, &puzzle, &fault);
    const char *name =
        has_puzzle && is_line ? take_name(&text, source->ended_in_tab, has_own_puzzle) : NULL;

    struct mark mark = {.kind = MARK_ILLEGAL};
    if (source->problem)
        fault_set(&fault, "%s", source->problem);
    else if (has_puzzle)
        mark = mark_answer(examiner, &puzzle, text, &fault);

    if (mark.kind == MARK_LEGAL)
        explain_expression(text, examiner->notation, report, NULL);
    if (mark.kind == MARK_ILLEGAL)
        report_fault(report, has_puzzle || is_line ? STATUS_FAILED : STATUS_USAGE, source->number,
                     &fault);
    if (mark.kind != MARK_ILLEGAL || (is_line && !report->interactive))
        show_mark(checking, name, source->number, &puzzle, &mark, &fault);
}

/* "#3 Cy: 9+1" is a pupil with a number, and nobody may vanish from a mark book. */
static bool is_comment(const struct line *line)
{
    if (line->text[0] != '#' || !is_ascii_digit(line->text[1]))
        return line_is_blank_or_comment(line);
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
    /* The rows give every reason, so stderr need not. */
    report->brief = checking->puzzle.target == 0 && !checking->examiner.writes_csv;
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
        note_ignored(arguments, "level", "on marking, unless it is starter");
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
