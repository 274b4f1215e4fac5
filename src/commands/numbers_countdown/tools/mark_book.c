/* Marks a class, and shows its points and its hardest puzzles as a table, as events or as CSV. */
#include "commands/numbers_countdown/tools/marking.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/unicode.h"
#include "cli/questions.h"
#include "commands/numbers_countdown/wording.h"
#include "table/csv.h"

/* How the class did on one puzzle. */
struct question {
    size_t place;
    int64_t points, exact, illegal, answered;
};

struct mark_book {
    const struct examiner *examiner;
    struct sheet sheet;
    struct class_file file;
    struct question *questions;
    int64_t marked; /* pupils */
    int name_width;
    bool has_symbols;    /* a - or an x is in the table */
    struct text reasons; /* a line for each illegal answer */
};

/* "Ann", made safe for one line of a terminal. */
static void add_label(struct text *text, const struct pupil *pupil)
{
    if (*pupil->name)
        text_add_visible(text, pupil->name, strlen(pupil->name), "");
    else
        text_put(text, unnamed_label(pupil->line).text);
}

static void add_cell(const struct mark_book *book, size_t place, const char *cell,
                     struct text *cells)
{
    int width = place < 99 ? 4 : 2 + (int)strlen(as_integer((int64_t)place + 1).text);
    if (book->examiner->writes_csv)
        text_printf(cells, ",%s", cell);
    else
        text_printf(cells, "%*s", width, cell);
}

static int widest_label(const struct class_file *file)
{
    int widest = (int)strlen("Name");
    struct text label = {0};
    for (size_t i = 0; i < file->count; i++) {
        text_cut(&label, 0);
        add_label(&label, &file->pupils[i]);
        int width = display_width(label.bytes, label.length);
        widest = width > widest ? width : widest;
    }
    text_free(&label);
    return widest;
}

static void show_headings(const struct mark_book *book)
{
    struct report *report = book->examiner->report;
    bool is_csv = book->examiner->writes_csv;
    struct text cells = {0};
    for (size_t i = 0; i < book->sheet.count; i++)
        add_cell(book, i, phrase_printf("%s%zu", is_csv ? "Q" : "", i + 1).text, &cells);
    if (is_csv)
        say(report, "Name%s,Total", cells.bytes);
    else
        say_styled(report, STYLE_BOLD, "%-*s%s  Total", book->name_width, "Name", cells.bytes);
    text_free(&cells);
}

/* A person at a terminal reads the reasons under the table, and would see them twice. */
static void report_trouble(struct mark_book *book, const struct pupil *pupil, const char *where,
                           const char *reason)
{
    struct report *report = book->examiner->report;
    struct text words = {0};
    add_label(&words, pupil);
    text_printf(&words, "%s: %s", where, reason);
    text_printf(&book->reasons, "\n  %s", words.bytes);
    if (report->json || book->examiner->writes_csv || !output_is_terminal())
        complain(report, pupil->line, "%s", words.bytes);
    report->status = STATUS_FAILED;
    text_free(&words);
}

static struct phrase reason_for(const char *answer, const struct fault *fault)
{
    if (answer[strspn(answer, "0123456789")] == '\0')
        return phrase_printf("%s has no working", quoted(answer).text);
    return phrase_printf("%.*s, in %s", cause_length(fault), fault->message, quoted(answer).text);
}

/* Adds the answer's cell, and returns its points. */
static int mark_question(struct mark_book *book, const struct pupil *pupil, size_t place,
                         struct text *cells)
{
    const struct examiner *examiner = book->examiner;
    struct report *report = examiner->report;
    struct fault fault;
    struct mark mark =
        mark_answer(examiner, &book->sheet.puzzles[place], pupil->answers[place], &fault);
    if (mark.kind == MARK_ILLEGAL)
        report_trouble(book, pupil, phrase_printf(", question %zu", place + 1).text,
                       reason_for(pupil->answers[place], &fault).text);
    bool is_symbol = mark.kind != MARK_LEGAL && !examiner->writes_csv;
    const char *symbol = mark.kind == MARK_ILLEGAL ? "x" : "-";
    add_cell(book, place, is_symbol ? symbol : as_integer(mark.points).text, cells);
    book->has_symbols = book->has_symbols || is_symbol;

    struct question *question = &book->questions[place];
    question->points += mark.points;
    question->exact += mark.kind == MARK_LEGAL && mark.distance == 0;
    question->illegal += mark.kind == MARK_ILLEGAL;
    question->answered += mark.kind == MARK_LEGAL || mark.kind == MARK_ILLEGAL;

    open_result(report, &mark);
    field_text(report, "name", *pupil->name ? pupil->name : NULL);
    field_integer(report, "line", pupil->line);
    field_integer(report, "question", (int64_t)place + 1);
    event_close(report);
    return mark.points;
}

static void show_row(const struct mark_book *book, const struct pupil *pupil, const char *cells,
                     int64_t points)
{
    struct phrase total = as_integer(points);
    struct text line = {0};
    if (book->examiner->writes_csv) {
        csv_add_cell(&line, *pupil->name ? pupil->name : unnamed_label(pupil->line).text);
        text_put(&line, cells);
        csv_print_row(line.bytes, phrase_printf(",%s", pupil->problem ? "" : total.text).text);
    } else {
        add_label(&line, pupil);
        text_repeat(&line, ' ', book->name_width - display_width(line.bytes, line.length));
        say(book->examiner->report, "%s%s  %5s", line.bytes, cells,
            pupil->problem ? "?" : total.text);
    }
    text_free(&line);
}

/* A row that cannot be read keeps its place in the book, with no marks. */
static void mark_pupil(struct mark_book *book, const struct pupil *pupil)
{
    struct report *report = book->examiner->report;
    if (pupil->problem)
        report_trouble(book, pupil, " is not marked", pupil->problem);
    else
        book->marked++;
    int64_t total = 0;
    struct text cells = {0};
    for (size_t i = 0; i < book->sheet.count; i++) {
        if (pupil->problem)
            add_cell(book, i, "", &cells);
        else
            total += mark_question(book, pupil, i, &cells);
    }
    show_row(book, pupil, text_string(&cells), total);
    text_free(&cells);

    event_open(report, "total");
    field_text(report, "name", *pupil->name ? pupil->name : NULL);
    field_optional(report, "points", !pupil->problem, total);
    field_integer(report, "line", pupil->line);
    event_close(report);
}

static int compare_hardness(const void *left, const void *right)
{
    const struct question *a = left;
    const struct question *b = right;
    if (a->points != b->points)
        return a->points < b->points ? -1 : 1;
    if (a->exact != b->exact)
        return a->exact < b->exact ? -1 : 1;
    return a->place < b->place ? -1 : 1;
}

/* Sentences name the hardest few, and any as hard as those. Events go on to the easiest. */
static void show_hardest(struct mark_book *book)
{
    enum { FEW = 3 };
    struct report *report = book->examiner->report;
    qsort(book->questions, book->sheet.count, sizeof *book->questions, compare_hardness);
    say(report, book->questions[0].exact < book->marked ? "\nThe class found these hardest:"
                                                        : "\nEvery answer was exact.");
    for (size_t rank = 0; rank < book->sheet.count; rank++) {
        const struct question *question = &book->questions[rank];
        const struct games_puzzle *puzzle = &book->sheet.puzzles[question->place];
        if (question->exact < book->marked &&
            (rank < FEW || question->points == book->questions[FEW - 1].points))
            say(report,
                "  %zu. Make %" PRId64 " from %s: %" PRId64 " of %" PRId64
                " exact, and %s points on average",
                question->place + 1, puzzle->target, tiles_text(puzzle).text, question->exact,
                book->marked,
                as_decimal(games_fraction_make(question->points, book->marked), 1).text);
        event_open(report, "puzzle");
        field_integer(report, "question", (int64_t)question->place + 1);
        field_numbers(report, "tiles", puzzle->tiles, puzzle->tile_count);
        field_integer(report, "target", puzzle->target);
        field_integer(report, "exact", question->exact);
        field_integer(report, "points", question->points);
        event_close(report);
    }
}

static int compare_names(const void *left, const void *right)
{
    const struct pupil *a = left;
    const struct pupil *b = right;
    int order = strcasecmp(a->name, b->name);
    return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

static void warn_of_wrong_sheet(const struct mark_book *book)
{
    enum { ENOUGH_TO_TELL = 3 };
    const struct examiner *examiner = book->examiner;
    for (size_t i = 0; i < book->sheet.count; i++) {
        const struct question *question = &book->questions[i];
        if (question->illegal >= ENOUGH_TO_TELL && question->illegal == question->answered)
            remark("warning: no answer to question %zu is legal; is this the right sheet?",
                   question->place + 1);
    }
    sheet_doubt_level(&book->sheet, examiner->level);
    if (!examiner->use_all && !examiner->fractions && sheet_looks_like_24(&book->sheet))
        remark("warning: these look like hands of 24; to mark them by its rules, add --fractions "
               "--use-all");
}

/* This sorts the pupils, so it comes last. */
static void note_namesakes(struct mark_book *book)
{
    struct pupil *pupils = book->file.pupils;
    qsort(pupils, book->file.count, sizeof *pupils, compare_names);
    for (size_t i = 1; i < book->file.count; i++)
        if (*pupils[i].name && strcasecmp(pupils[i - 1].name, pupils[i].name) == 0)
            remark("%s is on lines %" PRId64 " and %" PRId64 ", and has a row for each",
                   quoted(pupils[i].name).text, pupils[i - 1].line, pupils[i].line);
}

static void mark_all(struct mark_book *book)
{
    struct report *report = book->examiner->report;
    book->questions = allocate(book->sheet.count, sizeof *book->questions);
    for (size_t i = 0; i < book->sheet.count; i++)
        book->questions[i].place = i;
    book->name_width = widest_label(&book->file);
    show_headings(book);
    for (size_t i = 0; i < book->file.count; i++)
        mark_pupil(book, &book->file.pupils[i]);
    if (!book->examiner->writes_csv) {
        if (book->has_symbols || book->reasons.length > 0)
            say(report, "\n- is a blank or a pass, and x is illegal; each scores 0.%s",
                text_string(&book->reasons));
        if (book->file.ignored.length > 0)
            say(report, "Columns that were not marked: %s.", book->file.ignored.bytes);
        if (book->marked > 0)
            show_hardest(book);
    }
    warn_of_wrong_sheet(book);
    if (book->file.lines_above > 0)
        remark("skipped %s above the headings, starting %s",
               counted(book->file.lines_above, "line", "lines").text, book->file.first_above.text);
    note_namesakes(book);
}

static void mark_file(struct mark_book *book, const char *path)
{
    struct report *report = book->examiner->report;
    struct input input = input_open(path, UNKNOWN_FILE);
    struct fault fault;
    report->source = path;
    bool is_read = class_file_read(&input, &book->sheet, &book->file, &fault);
    if (is_read && !input.error)
        mark_all(book);
    else if (!input.error)
        complain(report, NO_LINE, "nothing in %s is marked, as %s", input.name, fault.message);
    finish_input(report, &input);
}

void mark_class(const struct arguments *arguments, const struct examiner *examiner)
{
    struct mark_book book = {.examiner = examiner};
    struct text lines = {0};
    struct fault fault;
    note_ignored(arguments, "explain", "on a class's answers");
    if (arguments->operand_count > 1)
        usage_error(examiner->report, "name one file of answers, or give them as the input");
    else if (arguments->operand_count == 0 && someone_is_typing(examiner->report))
        usage_error(examiner->report,
                    "name the file of answers too, as in --puzzles sheet.txt answers.csv");
    else if (sheet_load(arguments, &lines, &fault) &&
             sheet_read(lines.bytes, GAMES_ROUNDS_TV, &book.sheet, &fault))
        mark_file(&book, arguments->operand_count > 0 ? arguments->operands[0] : NULL);
    else
        report_fault(examiner->report, STATUS_FAILED, NO_LINE, &fault);
    text_free(&lines);
    text_free(&book.reasons);
    free(book.questions);
    class_file_free(&book.file);
    sheet_free(&book.sheet);
}
