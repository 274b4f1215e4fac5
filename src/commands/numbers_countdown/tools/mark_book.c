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
    struct mark *marks; /* of the pupil being marked */
    int64_t marked;     /* pupils */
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

static int column_width(size_t place)
{
    return place < 99 ? 4 : 2 + (int)strlen(as_integer((int64_t)place + 1).text);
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
    struct text line = {0};
    if (book->examiner->writes_csv) {
        for (size_t i = 0; i < book->sheet.count; i++)
            text_printf(&line, ",Q%zu", i + 1);
        say(report, "Name%s,Total", line.bytes);
    } else {
        for (size_t i = 0; i < book->sheet.count; i++)
            text_printf(&line, "%*zu", column_width(i), i + 1);
        say_styled(report, STYLE_BOLD, "%-*s%s  Total", book->name_width, "Name", line.bytes);
    }
    text_free(&line);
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

static struct mark mark_question(struct mark_book *book, const struct pupil *pupil, size_t place)
{
    const struct examiner *examiner = book->examiner;
    struct report *report = examiner->report;
    struct fault fault;
    struct mark mark =
        mark_answer(examiner, &book->sheet.puzzles[place], pupil->answers[place], &fault);
    if (mark.kind == MARK_ILLEGAL)
        report_trouble(book, pupil, phrase_printf(", question %zu", place + 1).text,
                       reason_for(pupil->answers[place], &fault).text);
    book->has_symbols = book->has_symbols || mark.kind != MARK_LEGAL;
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
    return mark;
}

static void show_csv_row(const struct mark_book *book, const struct pupil *pupil, int64_t total)
{
    struct text line = {0};
    csv_add_cell(&line, *pupil->name ? pupil->name : unnamed_label(pupil->line).text);
    for (size_t i = 0; i < book->sheet.count; i++)
        text_printf(&line, ",%s", pupil->problem ? "" : as_integer(book->marks[i].points).text);
    csv_print_row(line.bytes,
                  phrase_printf(",%s", pupil->problem ? "" : as_integer(total).text).text);
    text_free(&line);
}

static struct phrase mark_cell(const struct mark *mark)
{
    if (mark->kind == MARK_LEGAL)
        return as_integer(mark->points);
    return phrase_printf(mark->kind == MARK_ILLEGAL ? "x" : "-");
}

static void show_table_row(const struct mark_book *book, const struct pupil *pupil, int64_t total)
{
    struct text line = {0};
    add_label(&line, pupil);
    text_repeat(&line, ' ', book->name_width - display_width(line.bytes, line.length));
    for (size_t i = 0; i < book->sheet.count; i++)
        text_printf(&line, "%*s", column_width(i),
                    pupil->problem ? "" : mark_cell(&book->marks[i]).text);
    say(book->examiner->report, "%s  %5s", line.bytes,
        pupil->problem ? "?" : as_integer(total).text);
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
    for (size_t i = 0; i < book->sheet.count && !pupil->problem; i++) {
        book->marks[i] = mark_question(book, pupil, i);
        total += book->marks[i].points;
    }
    if (book->examiner->writes_csv)
        show_csv_row(book, pupil, total);
    else
        show_table_row(book, pupil, total);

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
    for (const struct question *question = book->questions;
         question < book->questions + book->sheet.count; question++) {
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
    book->marks = allocate(book->sheet.count, sizeof *book->marks);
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
    free(book.marks);
    class_file_free(&book.file);
    sheet_free(&book.sheet);
}
