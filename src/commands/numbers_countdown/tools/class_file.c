/*
 * Reads a class's answers, as a form or a spreadsheet exports them. The headings say which columns
 * are which. In "Timestamp, Your name, Question 1, Question 2" the second holds the name, those
 * with a number are the questions, and the first is neither. A mark under the wrong question is
 * worse than none, so the questions must be as many as the puzzles, and must fit them if they say
 * more.
 */
#include "commands/numbers_countdown/tools/marking.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "table/table_reader.h"

#define NAME_WORDS                                                                                 \
    "name|names|firstname|lastname|fullname|surname|forename|pupil|pupils|student|students|"       \
    "learner|child|player|who"
#define ACCOUNT_WORDS "email|mail|username|user|id|login"
#define OTHER_WORDS                                                                                \
    "timestamp|time|date|start|completion|submitted|submission|modified|duration|score|total|"     \
    "points|feedback|"                                                                             \
    "mark|marks|grade|comment|comments|notes|class|form|group|period|year|room|section|set|team|"  \
    "age|teacher|school"

#define TOO_MANY_CELLS                                                                             \
    "the row has more cells than there are headings, perhaps from a comma in an answer that has "  \
    "no quotes"

enum role { ROLE_UNKNOWN, ROLE_NAME, ROLE_ACCOUNT, ROLE_QUESTION, ROLE_OTHER };

enum { MOST_NUMBERS = GAMES_MAX_TILES + 4, MOST_WORDS_IN_A_NAME = 8 };

struct column {
    enum role role;
    int64_t numbers[MOST_NUMBERS]; /* those in its heading */
    int number_count;
    bool names_target, leads_with_target; /* with a word such as "make", and before any number */
    size_t question;                      /* from 0 */
};

struct layout {
    struct row header; /* with no cells until it has been found */
    struct column *columns;
};

/* What the words of a heading suggest. */
struct words {
    int count;
    bool has_name, has_account, has_other, starts_as_other;
};

static void note_word(struct words *words, struct column *column, const char *word)
{
    if (is_one_of(word, "make|target|reach") && !column->names_target) {
        column->names_target = true;
        column->leads_with_target = column->number_count == 0;
    }
    bool is_other = is_one_of(word, OTHER_WORDS);
    words->has_name = words->has_name || is_one_of(word, NAME_WORDS);
    words->has_account = words->has_account || is_one_of(word, ACCOUNT_WORDS "|number|no");
    words->has_other = words->has_other || is_other;
    if (words->count++ == 0)
        words->starts_as_other = is_other || is_one_of(word, ACCOUNT_WORDS);
}

static struct words read_heading(const char *heading, struct column *column)
{
    struct words words = {0};
    for (const char *at = heading; *at;) {
        const char *start = at;
        while (is_ascii_letter(*at))
            at++;
        if (at > start) {
            note_word(&words, column, phrase_printf("%.*s", (int)(at - start), start).text);
        } else if (is_ascii_digit(*at) && column->number_count < MOST_NUMBERS) {
            char *end = NULL;
            column->numbers[column->number_count++] = strtoll(at, &end, 10);
            at = end;
        } else {
            at++;
        }
    }
    return words;
}

/* A quiz adds columns such as "Question 1 [Score]" and "Points - Question 1" beside each answer. */
static struct column classify(const char *heading)
{
    struct column column = {.role = ROLE_UNKNOWN};
    struct words words = read_heading(heading, &column);
    bool is_short = words.count <= MOST_WORDS_IN_A_NAME && column.number_count <= 1;
    if (words.starts_as_other && !(words.has_account && is_short))
        column.role = ROLE_OTHER;
    else if (strstr(heading, "[Score]") || strstr(heading, "[Feedback]"))
        column.role = ROLE_OTHER;
    else if (words.has_account && is_short &&
             (column.number_count == 0 || words.has_name || words.starts_as_other))
        column.role = ROLE_ACCOUNT;
    else if (words.has_name && is_short && (column.number_count == 0 || column.numbers[0] < 10))
        column.role = ROLE_NAME;
    else if (words.has_other &&
             (column.number_count == 0 || (is_short && words.count > 2 && strchr(heading, '?'))))
        column.role = ROLE_OTHER;
    else if (column.number_count > 0)
        column.role = ROLE_QUESTION;
    return column;
}

/* "Q1", "Question 1" or "Make 253", which no pupil's answer could be. */
static bool is_surely_a_question(const struct column *column, const char *heading)
{
    heading += strspn(heading, " ");
    return column->role == ROLE_QUESTION &&
           (column->names_target || *heading == 'Q' || *heading == 'q');
}

/* Only the first header counts, as every row below it is a pupil. */
static int count_headings(const struct row *row, const void *context)
{
    const struct layout *layout = context;
    int filled = 0;
    bool is_header = false;
    for (size_t i = 0; i < row->count && layout->header.count == 0 && row->separator != ' '; i++) {
        struct column column = classify(row->cells[i]);
        filled += row->cells[i][strspn(row->cells[i], " ")] != '\0';
        is_header =
            is_header || is_surely_a_question(&column, row->cells[i]) ||
            (column.number_count == 0 && (column.role == ROLE_NAME || column.role == ROLE_ACCOUNT));
    }
    return is_header && filled > 1 ? (int)row->count : 0;
}

static int no_label_column(const struct row *header)
{
    (void)header;
    return -1;
}

static enum likeness no_likeness(const char *line)
{
    (void)line;
    return NOT_DATA;
}

static size_t count_role(const struct layout *layout, enum role role)
{
    size_t count = 0;
    for (size_t i = 0; i < layout->header.count; i++)
        count += layout->columns[i].role == role;
    return count;
}

/* Gives another role to the first so many columns that have one. */
static void recast(struct layout *layout, enum role from, enum role to, size_t most)
{
    for (size_t i = 0; i < layout->header.count && most > 0; i++) {
        if (layout->columns[i].role == from) {
            layout->columns[i].role = to;
            most--;
        }
    }
}

static void list_headings(const struct layout *layout, bool are_questions, struct text *list)
{
    enum { MOST_LISTED = 12 };
    int listed = 0;
    text_put(list, "");
    for (size_t i = 0; i < layout->header.count; i++) {
        enum role role = layout->columns[i].role;
        bool is_ignored = role != ROLE_QUESTION && role != ROLE_NAME && *layout->header.cells[i];
        if ((are_questions ? role == ROLE_QUESTION : is_ignored) && listed++ < MOST_LISTED)
            text_printf(list, "%s%s", listed > 1 ? ", " : "", quoted(layout->header.cells[i]).text);
    }
    if (listed > MOST_LISTED)
        text_printf(list, " and %d more", listed - MOST_LISTED);
}

/* With no heading that says so, an account or the first plain column stands for the name. */
static bool find_columns(struct layout *layout, size_t puzzles, struct fault *fault)
{
    for (size_t i = 0; i < layout->header.count; i++) {
        layout->header.cells[i] = trim(layout->header.cells[i]);
        layout->columns[i] = classify(layout->header.cells[i]);
        if (i > 0 && !*layout->header.cells[i])
            layout->columns[i].role = ROLE_OTHER;
    }
    if (count_role(layout, ROLE_NAME) == 0 && count_role(layout, ROLE_QUESTION) > 0)
        recast(layout, ROLE_UNKNOWN, ROLE_NAME, count_role(layout, ROLE_UNKNOWN) == 1);
    if (count_role(layout, ROLE_NAME) + count_role(layout, ROLE_ACCOUNT) == 0)
        return fault_set(fault, "no column holds the pupils' names; head one of them Name");
    if (count_role(layout, ROLE_NAME) == 0)
        recast(layout, ROLE_ACCOUNT, ROLE_NAME, SIZE_MAX);
    if (count_role(layout, ROLE_QUESTION) == 0)
        recast(layout, ROLE_UNKNOWN, ROLE_QUESTION, SIZE_MAX);

    size_t questions = count_role(layout, ROLE_QUESTION);
    if (questions == puzzles)
        return true;
    struct text list = {0};
    list_headings(layout, true, &list);
    fault_set(
        fault,
        "it has %s%s%s%s, but the sheet has %s; head a column for each puzzle Q1, Q2 and so on",
        questions > 0 ? counted((int64_t)questions, "question", "questions").text : "no questions",
        questions > 0 ? " (" : "", list.bytes, questions > 0 ? ")" : "",
        counted((int64_t)puzzles, "puzzle", "puzzles").text);
    text_free(&list);
    return false;
}

static bool has_number(const struct column *column, int64_t number)
{
    for (int i = 0; i < column->number_count; i++)
        if (column->numbers[i] == number)
            return true;
    return false;
}

/* Whether the first numbers of the headings run on from one to the next, in any order. Then they
 * are the order. */
static bool order_by_numbers(struct layout *layout, size_t count)
{
    enum { LATEST_START = 9 }; /* a form numbers its other questions too */
    int64_t least = INT64_MAX;
    for (const struct column *column = layout->columns;
         column < layout->columns + layout->header.count; column++)
        if (column->role == ROLE_QUESTION && column->numbers[0] < least)
            least = column->numbers[0];
    bool *is_taken = allocate(count, sizeof *is_taken);
    bool runs_on = least <= LATEST_START;
    for (struct column *column = layout->columns;
         runs_on && column < layout->columns + layout->header.count; column++) {
        if (column->role != ROLE_QUESTION)
            continue;
        column->question = (size_t)(column->numbers[0] - least);
        runs_on = column->number_count > 0 && !column->leads_with_target &&
                  column->numbers[0] - least < (int64_t)count && !is_taken[column->question];
        if (runs_on)
            is_taken[column->question] = true;
    }
    free(is_taken);
    return runs_on;
}

/* A heading that states a puzzle must state its own. So must one whose number is not a question's.
 */
static bool fits_puzzle(const struct column *column, bool is_numbered,
                        const struct games_puzzle *puzzle)
{
    int stated = column->number_count - is_numbered;
    if (stated > 2)
        for (int i = 0; i < puzzle->tile_count; i++)
            if (!has_number(column, puzzle->tiles[i]))
                return false;
    bool states_target = stated > 2 || (stated > 0 && (!is_numbered || column->names_target));
    return !states_target || has_number(column, puzzle->target);
}

static bool match_questions(struct layout *layout, const struct sheet *sheet, struct fault *fault)
{
    bool is_numbered = order_by_numbers(layout, sheet->count);
    size_t next = 0;
    for (size_t i = 0; i < layout->header.count; i++) {
        struct column *column = &layout->columns[i];
        if (column->role != ROLE_QUESTION)
            continue;
        column->question = is_numbered ? column->question : next++;
        const struct games_puzzle *puzzle = &sheet->puzzles[column->question];
        if (!fits_puzzle(column, is_numbered, puzzle))
            return fault_set(
                fault,
                "the heading %s does not fit puzzle %zu, which is to make %" PRId64
                "; the questions must be numbered without a gap, or state their own puzzles",
                quoted(layout->header.cells[i]).text, column->question + 1, puzzle->target);
    }
    return true;
}

static const char *cell_at(const struct row *row, size_t place)
{
    return place < row->count ? trim(row->cells[place]) : "";
}

/* The parts of a name are joined, and one that a form has asked for twice is kept once. */
static void add_cells(const struct layout *layout, const struct row *row, enum role role,
                      struct text *name)
{
    for (size_t i = 0; i < layout->header.count; i++) {
        const char *part = cell_at(row, i);
        size_t length = strlen(part);
        const char *found = strstr(name->bytes, part);
        bool is_repeat = found && (found == name->bytes || found[-1] == ' ') &&
                         (!found[length] || found[length] == ' ');
        if (layout->columns[i].role == role && *part && !is_repeat)
            text_printf(name, "%s%s", name->length > 0 ? " " : "", part);
    }
}

static char *name_in(const struct layout *layout, const struct row *row)
{
    struct text name = {0};
    text_put(&name, "");
    add_cells(layout, row, ROLE_NAME, &name);
    if (name.length == 0)
        add_cells(layout, row, ROLE_ACCOUNT, &name);
    return name.bytes;
}

/* In a cell of several lines, each is a step. */
static char *answer_in(const char *cell)
{
    struct text answer = {0};
    text_put(&answer, "");
    while (*cell) {
        size_t length = strcspn(cell, "\r\n");
        text_add(&answer, cell, length);
        cell += length + strspn(cell + length, "\r\n ");
        if (*cell && !strchr(",;", trim_end(answer.bytes)[strlen(trim_end(answer.bytes)) - 1]))
            text_put(&answer, "; ");
    }
    return answer.bytes;
}

static bool has_spare_text(const struct layout *layout, const struct row *row)
{
    for (size_t i = layout->header.count; i < row->count; i++)
        if (*cell_at(row, i))
            return true;
    return false;
}

static bool repeats_header(const struct layout *layout, const struct row *row)
{
    for (size_t i = 0; i < layout->header.count; i++)
        if (strcmp(cell_at(row, i), layout->header.cells[i]) != 0)
            return false;
    return true;
}

/* The end of a block of code, round a table that was pasted from a chat. */
static bool is_fence(const struct row *row)
{
    return row->count == 1 && strcmp(cell_at(row, 0), "```") == 0;
}

static void add_pupil(struct class_file *file, const struct layout *layout, const struct row *row)
{
    file->pupils = reserve(file->pupils, &file->capacity, file->count + 1, sizeof *file->pupils);
    struct pupil *pupil = &file->pupils[file->count++];
    *pupil = (struct pupil){name_in(layout, row), row->line, .problem = row->problem,
                            .cell_count = row->count};
    if (has_spare_text(layout, row))
        pupil->problem = TOO_MANY_CELLS;
    if (pupil->problem)
        return;
    pupil->answers = allocate(file->questions, sizeof *pupil->answers);
    for (size_t i = 0; i < layout->header.count; i++)
        if (layout->columns[i].role == ROLE_QUESTION)
            pupil->answers[layout->columns[i].question] = answer_in(cell_at(row, i));
}

/* Empty cells past the last heading are harmless only if every row has them. */
static void refuse_long_rows(struct class_file *file, size_t headings)
{
    size_t usual = SIZE_MAX;
    for (size_t i = 0; i < file->count; i++)
        if (!file->pupils[i].problem && file->pupils[i].cell_count < usual)
            usual = file->pupils[i].cell_count;
    for (size_t i = 0; i < file->count; i++)
        if (file->pupils[i].cell_count > headings && file->pupils[i].cell_count > usual)
            file->pupils[i].problem = TOO_MANY_CELLS;
}

static bool read_rows(struct table_reader *reader, struct layout *layout, const struct sheet *sheet,
                      struct class_file *file, struct fault *fault)
{
    const struct row *row = NULL;
    while ((row = table_next(reader)) != NULL && row->kind != ROW_HEADER)
        file->lines_above++;
    if (table_refusal(reader))
        return fault_set(fault, "it is %s; save it as CSV", table_refusal(reader));
    if (!row)
        return fault_set(fault, "it has no row of headings, such as Name,Q1,Q2");
    row_copy(&layout->header, row);
    layout->columns = allocate(row->count, sizeof *layout->columns);
    if (!find_columns(layout, sheet->count, fault) || !match_questions(layout, sheet, fault))
        return false;
    list_headings(layout, false, &file->ignored);
    while ((row = table_next(reader)) != NULL)
        if (!repeats_header(layout, row) && !is_fence(row))
            add_pupil(file, layout, row);
    refuse_long_rows(file, layout->header.count);
    return file->count > 0 || fault_set(fault, "it has headings, but no pupils");
}

bool class_file_read(struct input *input, const struct sheet *sheet, struct class_file *file,
                     struct fault *fault)
{
    struct layout layout = {0};
    const struct table_subject subject = {count_headings, &layout, no_label_column, no_likeness,
                                          .has_numbered_headings = true};
    struct table_reader *reader = table_open(input, &subject);
    file->questions = sheet->count;
    bool is_read = read_rows(reader, &layout, sheet, file, fault);
    table_close(reader);
    row_free(&layout.header);
    free(layout.columns);
    return is_read;
}

void class_file_free(struct class_file *file)
{
    for (struct pupil *pupil = file->pupils; pupil < file->pupils + file->count; pupil++) {
        for (size_t i = 0; pupil->answers && i < file->questions; i++)
            free(pupil->answers[i]);
        free(pupil->answers);
        free(pupil->name);
    }
    free(file->pupils);
    text_free(&file->ignored);
}
