/*
 * Tells from a class's headings which columns are which. In "Timestamp, Your name, Question 1,
 * Question 2" the second holds the name, the last two are the questions, and the first is neither.
 * A mark under the wrong question is worse than none, so the questions must be as many as the
 * puzzles, and their headings must settle their order.
 */
#include "commands/numbers_countdown/tools/class_columns.h"

#include <stdlib.h>
#include <string.h>

enum word_kind {
    WORD_NAME = 1 << 0,
    WORD_NAME_PART = 1 << 1,
    WORD_ACCOUNT = 1 << 2,
    WORD_FILLER = 1 << 3,
    WORD_QUESTION = 1 << 4,
    WORD_TARGET = 1 << 5,
    WORD_RESULT = 1 << 6,    /* a quiz adds "Points - Question 1" and "Question 1 [Score]" */
    WORD_QUALIFIER = 1 << 7, /* "Team name" and "Student number" are not a pupil's own name */
    WORD_OTHER = 1 << 8
};

static const struct {
    enum word_kind kind;
    const char *words;
} vocabulary[] = {
    {WORD_NAME, "name|names|fullname|nickname|pupil|pupils|student|students|learner|child|player|"
                "participant|who"},
    {WORD_NAME_PART, "first|last|given|family|middle|firstname|lastname|forename|surname"},
    {WORD_ACCOUNT, "email|mail|username|login|id"},
    {WORD_FILLER, "your|you|what|is|are|s|the|of|and|please|enter|type|write|here|full|preferred|"
                  "display|e|address|required|optional"},
    {WORD_QUALIFIER, "team|group|class|user|number"},
    {WORD_QUESTION,
     "q|qn|question|puzzle|problem|sum|exercise|task|round|answer|response|solution"},
    {WORD_TARGET, "make|target|reach"},
    {WORD_RESULT, "points|score|feedback|mark|grade|comment|total"}};

enum role { ROLE_NONE, ROLE_NAME, ROLE_NAME_PART, ROLE_ACCOUNT, ROLE_QUESTION, ROLE_RESULT };

enum { MOST_NUMBERS = 2 * GAMES_MAX_TILES };

struct column {
    enum role role;
    unsigned kinds, opening_kinds; /* of its heading's words, and of those before any number */
    size_t opening_length;         /* in bytes, likewise */
    int word_count;
    int64_t numbers[MOST_NUMBERS];
    int number_count;
    size_t question; /* from 0 */
};

static enum word_kind kind_of(const char *word, size_t length)
{
    struct phrase copy = phrase_printf("%.*s", (int)length, word);
    for (size_t i = 0; i < COUNT_OF(vocabulary); i++)
        if (is_one_of(copy.text, vocabulary[i].words))
            return vocabulary[i].kind;
    return WORD_OTHER;
}

/* An apostrophe ends a word, whether it is straight or curly. */
static bool is_in_word(const char *text)
{
    return is_ascii_letter(*text) || ((*text & 0x80) && !starts_with(text, "\u2019"));
}

static struct column read_heading(const char *heading)
{
    struct column column = {.opening_length = strcspn(heading, "0123456789")};
    for (const char *at = heading; *at;) {
        const char *start = at++;
        if (is_ascii_digit(*start) && column.number_count < MOST_NUMBERS) {
            column.numbers[column.number_count++] = strtoll(start, NULL, 10);
            at += strspn(at, "0123456789");
        } else if (is_ascii_letter(*start)) {
            while (is_in_word(at))
                at++;
            unsigned kind = kind_of(start, (size_t)(at - start));
            column.kinds |= kind;
            column.opening_kinds |= column.number_count == 0 ? kind : 0;
            column.word_count++;
        }
    }
    return column;
}

/* A name's heading has no other word, so "Your teacher's name" and "Student year" are not names. */
static enum role role_of(const struct column *column, const char *heading)
{
    unsigned personal = WORD_NAME | WORD_NAME_PART | WORD_ACCOUNT;
    bool has_only_index =
        column->number_count == 0 ||
        (column->number_count == 1 && !(column->opening_kinds & ~(unsigned)WORD_QUESTION));
    unsigned kinds =
        column->number_count > 0 ? column->kinds & ~column->opening_kinds : column->kinds;
    if ((column->opening_kinds & WORD_RESULT) ||
        (column->number_count == 1 && kinds == WORD_RESULT) || strstr(heading, "[Score]") ||
        strstr(heading, "[Feedback]"))
        return ROLE_RESULT;
    if (has_only_index && (kinds & personal) &&
        !(kinds & ~(personal | WORD_FILLER | WORD_QUALIFIER))) {
        if (kinds & (WORD_ACCOUNT | WORD_QUALIFIER))
            return ROLE_ACCOUNT;
        return kinds & WORD_NAME_PART ? ROLE_NAME_PART : ROLE_NAME;
    }
    bool starts_with_number = column->number_count > 0 && column->opening_kinds == 0;
    return starts_with_number ||
                   (column->number_count > 0 && (column->kinds & (WORD_QUESTION | WORD_TARGET)))
               ? ROLE_QUESTION
               : ROLE_NONE;
}

static struct column classify(const char *heading)
{
    if (is_one_of(heading, "name1|name2|name 1|name 2")) /* as a form has a Name of its own */
        heading = "Name";
    struct column column = read_heading(heading);
    column.role = role_of(&column, heading);
    return column;
}

/* Every row below a table's header is a pupil. An answer may start with a number too. */
int count_class_headings(const struct row *row, const void *context)
{
    (void)context;
    int filled = 0;
    bool is_header = false;
    for (size_t i = 0; i < row->count && !row->follows_header && row->separator != ' '; i++) {
        struct column column = classify(row->cells[i]);
        filled += row->cells[i][strspn(row->cells[i], " ")] != '\0';
        is_header =
            is_header || column.role == ROLE_NAME || column.role == ROLE_NAME_PART ||
            column.role == ROLE_ACCOUNT ||
            (column.role == ROLE_QUESTION && (column.kinds & (WORD_QUESTION | WORD_TARGET)) &&
             column.word_count + column.number_count > 1 && !strpbrk(row->cells[i], "+*"));
    }
    return is_header && filled > 1 ? (int)row->count : 0;
}

static size_t count_role(const struct layout *layout, enum role role)
{
    size_t count = 0;
    for (size_t i = 0; i < layout->header.count; i++)
        count += layout->columns[i].role == role;
    return count;
}

void list_headings(const struct layout *layout, bool are_questions, struct text *list)
{
    enum { MOST_LISTED = 12 };
    int listed = 0;
    text_put(list, "");
    for (size_t i = 0; i < layout->header.count; i++) {
        enum role role = layout->columns[i].role;
        bool is_unused = (role == ROLE_NONE || role == ROLE_RESULT) && *layout->header.cells[i];
        if ((are_questions ? role == ROLE_QUESTION : is_unused) && listed++ < MOST_LISTED)
            text_printf(list, "%s%s", listed > 1 ? ", " : "", quoted(layout->header.cells[i]).text);
    }
    if (listed > MOST_LISTED)
        text_printf(list, " and %d more", listed - MOST_LISTED);
}

/* "Aufgabe 1" and "Aufgabe 2" begin alike, and "Answer" or "B" needs no number. */
static bool may_be_question(const struct layout *layout, size_t place, size_t last_numbered)
{
    const struct column *column = &layout->columns[place];
    const char *heading = layout->header.cells[place];
    if (column->role != ROLE_NONE)
        return false;
    if (last_numbered == SIZE_MAX)
        return (column->kinds & WORD_QUESTION) || strlen(heading) == 1;
    return column->number_count > 0 &&
           column->opening_length == layout->columns[last_numbered].opening_length &&
           strncmp(heading, layout->header.cells[last_numbered], column->opening_length) == 0;
}

static bool find_questions(struct layout *layout, size_t puzzles, struct fault *fault)
{
    size_t last_numbered = SIZE_MAX;
    for (size_t i = 0; i < layout->header.count; i++)
        if (layout->columns[i].role == ROLE_NONE && layout->columns[i].number_count > 0)
            last_numbered = i;
    bool has_none = count_role(layout, ROLE_QUESTION) == 0;
    for (size_t i = 0; has_none && i < layout->header.count; i++)
        if (may_be_question(layout, i, last_numbered))
            layout->columns[i].role = ROLE_QUESTION;

    size_t questions = count_role(layout, ROLE_QUESTION);
    if (questions == puzzles)
        return true;
    struct text list = {0};
    list_headings(layout, true, &list);
    fault_set(fault, "it has %s%s%s%s, but the sheet has %s; %s",
              questions > 0 ? counted((int64_t)questions, "question", "questions").text
                            : "no questions",
              questions > 0 ? " (" : "", list.bytes, questions > 0 ? ")" : "",
              counted((int64_t)puzzles, "puzzle", "puzzles").text,
              questions > puzzles ? "keep one such column for each puzzle"
                                  : "head a column for each puzzle Q1, Q2 and so on");
    text_free(&list);
    return false;
}

/* If no heading names the pupils, only a first column with nothing else beside it is taken to. */
static bool find_name(struct layout *layout, struct fault *fault)
{
    if (count_role(layout, ROLE_NAME) + count_role(layout, ROLE_NAME_PART) +
            count_role(layout, ROLE_ACCOUNT) >
        0)
        return true;
    if (count_role(layout, ROLE_NONE) > 1 || layout->columns[0].role != ROLE_NONE ||
        is_one_of(layout->header.cells[0], "time|timestamp|date"))
        return fault_set(fault, "no column holds the pupils' names; head one of them Name");
    layout->columns[0].role = ROLE_NAME;
    return true;
}

static bool has_number(const struct column *column, const char *heading, int64_t number)
{
    for (int i = 0; i < column->number_count; i++)
        if (column->numbers[i] == number)
            return true;
    return number >= 1000 && strstr(heading, grouped(number).text);
}

/* Whether a heading gives a puzzle's target, and its tiles too if it has numbers enough. */
static bool states_puzzle(const struct layout *layout, size_t place,
                          const struct games_puzzle *puzzle)
{
    const struct column *column = &layout->columns[place];
    const char *heading = layout->header.cells[place];
    for (int i = 0; column->number_count > 3 && i < puzzle->tile_count; i++)
        if (!has_number(column, heading, puzzle->tiles[i]))
            return false;
    return has_number(column, heading, puzzle->target);
}

/* Takes the questions in the order of their columns. True if no heading has a number, or each
 * states its puzzle. */
static bool order_by_place(struct layout *layout, const struct sheet *sheet)
{
    size_t next = 0;
    bool fits = true;
    for (size_t i = 0; i < layout->header.count; i++) {
        struct column *column = &layout->columns[i];
        if (column->role != ROLE_QUESTION)
            continue;
        column->question = next++;
        bool is_only_index = column->number_count == 1 && (column->opening_kinds & WORD_QUESTION) &&
                             !(column->kinds & WORD_TARGET);
        fits = fits &&
               (column->number_count == 0 ||
                (!is_only_index && states_puzzle(layout, i, &sheet->puzzles[column->question])));
    }
    return fits;
}

/* A form may have numbered its other questions first, as in "1. Your name". */
static int64_t first_number(const struct layout *layout)
{
    int64_t first = 1;
    for (size_t i = 0; i < layout->header.count; i++) {
        const struct column *column = &layout->columns[i];
        if (column->role == ROLE_QUESTION && column->numbers[0] == 1)
            return 1;
        bool is_personal = column->role == ROLE_NAME || column->role == ROLE_NAME_PART ||
                           column->role == ROLE_ACCOUNT;
        first += is_personal && column->number_count == 1 && column->numbers[0] == first;
    }
    return first;
}

/* Takes them by their numbers, in any order. A heading that says more must still state its own
 * puzzle. */
static bool order_by_number(struct layout *layout, const struct sheet *sheet, struct fault *fault)
{
    int64_t first = first_number(layout);
    bool *is_taken = allocate(sheet->count, sizeof *is_taken);
    bool fits = true;
    for (size_t i = 0; fits && i < layout->header.count; i++) {
        struct column *column = &layout->columns[i];
        if (column->role != ROLE_QUESTION)
            continue;
        column->question = (size_t)(column->numbers[0] - first);
        fits = column->number_count > 0 && !(column->opening_kinds & WORD_TARGET) &&
               column->numbers[0] >= first && column->numbers[0] - first < (int64_t)sheet->count &&
               !is_taken[column->question];
        if (fits && (column->number_count > 3 ||
                     (column->number_count > 1 && (column->kinds & WORD_TARGET))))
            fits = states_puzzle(layout, i, &sheet->puzzles[column->question]);
        if (fits)
            is_taken[column->question] = true;
        else
            fault_set(fault,
                      "the heading %s does not fit the sheet; number the questions from 1 to %zu, "
                      "or have each state its own puzzle",
                      quoted(layout->header.cells[i]).text, sheet->count);
    }
    free(is_taken);
    return fits;
}

bool find_columns(struct layout *layout, const struct sheet *sheet, struct fault *fault)
{
    layout->columns = allocate(layout->header.count, sizeof *layout->columns);
    for (size_t i = 0; i < layout->header.count; i++) {
        layout->header.cells[i] = trim(layout->header.cells[i]);
        layout->columns[i] = classify(layout->header.cells[i]);
    }
    return find_questions(layout, sheet->count, fault) && find_name(layout, fault) &&
           (order_by_place(layout, sheet) || order_by_number(layout, sheet, fault));
}

const char *trimmed_cell(const struct row *row, size_t place)
{
    return place < row->count ? trim(row->cells[place]) : "";
}

/* The first or the last cell with a role that is not empty, or "". */
static const char *cell_with_role(const struct layout *layout, const struct row *row,
                                  enum role role, bool is_last)
{
    const char *found = "";
    for (size_t i = 0; i < layout->header.count && (is_last || !*found); i++)
        if (layout->columns[i].role == role && *trimmed_cell(row, i))
            found = trimmed_cell(row, i);
    return found;
}

/* "Name" goes with "Surname", but "First name" and "Last name" are a whole. An id comes before an
 * email. */
char *name_in(const struct layout *layout, const struct row *row)
{
    struct text name = {0};
    text_put(&name, count_role(layout, ROLE_NAME_PART) < 2
                        ? cell_with_role(layout, row, ROLE_NAME, false)
                        : "");
    for (size_t i = 0; i < layout->header.count; i++)
        if (layout->columns[i].role == ROLE_NAME_PART && *trimmed_cell(row, i))
            text_printf(&name, "%s%s", name.length > 0 ? " " : "", trimmed_cell(row, i));
    if (name.length == 0)
        text_put(&name, cell_with_role(layout, row, ROLE_NAME, false));
    if (name.length == 0)
        text_put(&name, cell_with_role(layout, row, ROLE_ACCOUNT, true));
    return name.bytes;
}

size_t question_in(const struct layout *layout, size_t place)
{
    return layout->columns[place].role == ROLE_QUESTION ? layout->columns[place].question
                                                        : SIZE_MAX;
}
