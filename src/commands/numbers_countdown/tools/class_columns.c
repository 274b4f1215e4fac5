/*
 * Tells from a class's headings which columns are which. In "Timestamp, Your name, Question 1,
 * Question 2" the second holds the name, the last two are the questions, and the first is neither.
 * A mark under the wrong question is worse than none, so the questions must be as many as the
 * puzzles, and their headings must settle their order.
 */
#include "commands/numbers_countdown/tools/marking.h"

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
    WORD_OTHER = 1 << 8,
    WORDS_FOR_PERSON = WORD_NAME | WORD_NAME_PART | WORD_ACCOUNT,
    WORDS_FOR_PUZZLE = WORD_QUESTION | WORD_TARGET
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

/* A heading with more than three numbers gives a puzzle's tiles. */
enum { MOST_NUMBERS = 2 * GAMES_MAX_TILES, MOST_WITHOUT_TILES = 3 };

struct column {
    const char *heading;
    enum role role;
    unsigned kinds;         /* of its heading's words */
    unsigned opening_kinds; /* of the words before any number */

    int64_t numbers[MOST_NUMBERS];
    int number_count;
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
    struct column column = {.heading = heading};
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
        }
    }
    return column;
}

static bool is_result(const struct column *column)
{
    bool ends_in_result =
        column->number_count == 1 && (column->kinds & ~column->opening_kinds) == WORD_RESULT;
    return (column->opening_kinds & WORD_RESULT) || ends_in_result ||
           strstr(column->heading, "[Score]") || strstr(column->heading, "[Feedback]");
}

/*
 * The kinds of word in a heading such as "Your name" or "Q1: Your name", or else 0. It has no other
 * word, so "Your teacher's name" and "Student year" do not count.
 */
static unsigned personal_kinds(const struct column *column)
{
    unsigned kinds = column->kinds;
    if (column->number_count == 1 && !(column->opening_kinds & ~(unsigned)WORD_QUESTION))
        kinds &= ~column->opening_kinds;
    else if (column->number_count > 0)
        return 0;
    unsigned allowed = WORDS_FOR_PERSON | WORD_FILLER | WORD_QUALIFIER;
    return (kinds & WORDS_FOR_PERSON) && !(kinds & ~allowed) ? kinds : 0;
}

static enum role role_of(const struct column *column)
{
    if (is_result(column))
        return ROLE_RESULT;
    unsigned personal = personal_kinds(column);
    if (personal & (WORD_ACCOUNT | WORD_QUALIFIER))
        return ROLE_ACCOUNT;
    if (personal)
        return personal & WORD_NAME_PART ? ROLE_NAME_PART : ROLE_NAME;
    if (column->number_count == 0)
        return ROLE_NONE;
    return column->opening_kinds == 0 || (column->kinds & WORDS_FOR_PUZZLE) ? ROLE_QUESTION
                                                                            : ROLE_NONE;
}

static struct column classify(const char *heading)
{
    struct column column = read_heading(heading);
    column.role = role_of(&column);
    if (is_one_of(heading, "name1|name2|name 1|name 2")) /* as a form has a Name of its own */
        return (struct column){heading, ROLE_NAME, .kinds = WORD_NAME};
    return column;
}

static bool names_pupil(const struct column *column)
{
    return column->role == ROLE_NAME || column->role == ROLE_NAME_PART ||
           column->role == ROLE_ACCOUNT;
}

/* An answer may start with a number too, and have a Q for a queen. */
static bool is_surely_question(const struct column *column)
{
    return column->role == ROLE_QUESTION && (column->kinds & WORDS_FOR_PUZZLE) &&
           !strpbrk(column->heading, "+*");
}

/* Every row below a table's header is a pupil. */
int count_class_headings(const struct row *row, const void *context)
{
    (void)context;
    if (row->follows_header || row->separator == ' ')
        return 0;
    int filled = 0;
    bool is_header = false;
    for (size_t i = 0; i < row->count; i++) {
        struct column column = classify(row->cells[i]);
        filled += row->cells[i][strspn(row->cells[i], " ")] != '\0';
        is_header = is_header || names_pupil(&column) || is_surely_question(&column);
    }
    return is_header && filled > 1 ? (int)row->count : 0;
}

static size_t count_role(const struct layout *layout, enum role role)
{
    size_t count = 0;
    for (int i = 0; i < layout->count; i++)
        count += layout->columns[i].role == role;
    return count;
}

static void list_headings(const struct layout *layout, bool (*is_listed)(const struct column *),
                          struct text *list)
{
    enum { MOST_LISTED = 12 };
    int listed = 0;
    for (int i = 0; i < layout->count; i++)
        if (is_listed(&layout->columns[i]) && listed++ < MOST_LISTED)
            text_printf(list, "%s%s", listed > 1 ? ", " : "",
                        quoted(layout->columns[i].heading).text);
    if (listed > MOST_LISTED)
        text_printf(list, " and %d more", listed - MOST_LISTED);
}

static bool is_question(const struct column *column)
{
    return column->role == ROLE_QUESTION;
}

static bool is_unused(const struct column *column)
{
    return (column->role == ROLE_NONE || column->role == ROLE_RESULT) && *column->heading;
}

void list_unused_headings(const struct layout *layout, struct text *list)
{
    list_headings(layout, is_unused, list);
}

static bool are_numbered_alike(const char *heading, const char *other)
{
    size_t length = strcspn(other, "0123456789");
    return strncmp(heading, other, length) == 0 && is_ascii_digit(heading[length]);
}

/*
 * For when no heading is plainly a question. "Aufgabe 1" is one if it is like the last heading with
 * a number. If none has a number, "Answer" and "B" will do.
 */
static void guess_questions(struct layout *layout)
{
    const char *numbered = "";
    for (int i = 0; i < layout->count; i++)
        if (layout->columns[i].role == ROLE_NONE && layout->columns[i].number_count > 0)
            numbered = layout->columns[i].heading;
    for (int i = 0; i < layout->count; i++) {
        struct column *column = &layout->columns[i];
        bool is_likely = *numbered
                             ? are_numbered_alike(column->heading, numbered)
                             : (column->kinds & WORD_QUESTION) || strlen(column->heading) == 1;
        if (column->role == ROLE_NONE && is_likely)
            column->role = ROLE_QUESTION;
    }
}

static bool find_questions(struct layout *layout, size_t puzzles, struct fault *fault)
{
    if (count_role(layout, ROLE_QUESTION) == 0)
        guess_questions(layout);
    size_t questions = count_role(layout, ROLE_QUESTION);
    if (questions == puzzles)
        return true;

    struct text found = {0};
    text_put(&found, "no questions");
    if (questions > 0) {
        text_set(&found, counted((int64_t)questions, "question (", "questions (").text);
        list_headings(layout, is_question, &found);
        text_put(&found, ")");
    }
    fault_set(fault, "it has %s, but the sheet has %s; %s", found.bytes,
              counted((int64_t)puzzles, "puzzle", "puzzles").text,
              questions > puzzles ? "keep one such column for each puzzle"
                                  : "head a column for each puzzle Q1, Q2 and so on");
    text_free(&found);
    return false;
}

/* If no heading is for names, the first column is taken, if it is the only one left. */
static bool find_name(struct layout *layout, struct fault *fault)
{
    for (int i = 0; i < layout->count; i++)
        if (names_pupil(&layout->columns[i]))
            return true;
    if (count_role(layout, ROLE_NONE) > 1 || layout->columns[0].role != ROLE_NONE ||
        is_one_of(layout->header.cells[0], "time|timestamp|date"))
        return fault_set(fault, "no column holds the pupils' names; head one of them Name");
    layout->columns[0].role = ROLE_NAME;
    return true;
}

static bool has_number(const struct column *column, int64_t number)
{
    for (int i = 0; i < column->number_count; i++)
        if (column->numbers[i] == number)
            return true;
    return number >= 1000 && strstr(column->heading, grouped(number).text);
}

/* Whether a heading gives a puzzle's target, and its tiles too if it has numbers enough. */
static bool states_puzzle(const struct column *column, const struct games_puzzle *puzzle)
{
    for (int i = 0; column->number_count > MOST_WITHOUT_TILES && i < puzzle->tile_count; i++)
        if (!has_number(column, puzzle->tiles[i]))
            return false;
    return has_number(column, puzzle->target);
}

/* The columns' own order stands if each heading states its puzzle, or has no number. */
static bool order_by_place(struct layout *layout, const struct sheet *sheet)
{
    size_t place = 0;
    for (int i = 0; i < layout->count; i++) {
        const struct column *column = &layout->columns[i];
        if (!is_question(column))
            continue;
        bool is_only_index = column->number_count == 1 && (column->opening_kinds & WORD_QUESTION) &&
                             !(column->kinds & WORD_TARGET);
        if (is_only_index ||
            (column->number_count > 0 && !states_puzzle(column, &sheet->puzzles[place])))
            return false;
        layout->answer_columns[place++] = i;
    }
    return true;
}

/* A form may have numbered its other questions first, as in "1. Your name". */
static int64_t first_number(const struct layout *layout)
{
    int64_t first = 1;
    for (int i = 0; i < layout->count; i++) {
        const struct column *column = &layout->columns[i];
        if (is_question(column) && column->numbers[0] == 1)
            return 1;
        first += names_pupil(column) && column->number_count == 1 && column->numbers[0] == first;
    }
    return first;
}

/* A heading that says more than its number must still state its own puzzle. */
static bool fits_place(const struct column *column, int64_t place, const struct sheet *sheet)
{
    if (place < 0 || place >= (int64_t)sheet->count || (column->opening_kinds & WORD_TARGET))
        return false;
    bool says_more = column->number_count > (column->kinds & WORD_TARGET ? 1 : MOST_WITHOUT_TILES);
    return !says_more || states_puzzle(column, &sheet->puzzles[place]);
}

/* Numbered questions may come in any order. */
static bool order_by_number(struct layout *layout, const struct sheet *sheet, struct fault *fault)
{
    int64_t first = first_number(layout);
    for (size_t place = 0; place < sheet->count; place++)
        layout->answer_columns[place] = -1;
    for (int i = 0; i < layout->count; i++) {
        const struct column *column = &layout->columns[i];
        if (!is_question(column))
            continue;
        int64_t place = column->numbers[0] - first;
        if (!fits_place(column, place, sheet) || layout->answer_columns[place] >= 0)
            return fault_set(
                fault,
                "the heading %s does not fit the sheet; if this is the right sheet, number "
                "the questions from 1 to %zu, or have each state its own puzzle",
                quoted(column->heading).text, sheet->count);
        layout->answer_columns[place] = i;
    }
    return true;
}

bool find_columns(struct layout *layout, const struct sheet *sheet, struct fault *fault)
{
    layout->count = (int)layout->header.count;
    layout->columns = allocate(layout->header.count, sizeof *layout->columns);
    layout->answer_columns = allocate(sheet->count, sizeof *layout->answer_columns);
    for (int i = 0; i < layout->count; i++) {
        layout->header.cells[i] = trim(layout->header.cells[i]);
        layout->columns[i] = classify(layout->header.cells[i]);
    }
    return find_questions(layout, sheet->count, fault) && find_name(layout, fault) &&
           (order_by_place(layout, sheet) || order_by_number(layout, sheet, fault));
}

bool hides_rows(const struct layout *layout, const struct row *row)
{
    for (int i = 0; i < layout->count && i < (int)row->count; i++) {
        int64_t separators = 0;
        for (const char *at = row->cells[i]; *at; at++)
            separators += *at == row->separator;
        int64_t breaks = count_newlines(row->cells[i]);
        if (!is_question(&layout->columns[i]) && breaks > 0 &&
            separators == breaks * (layout->count - 1))
            return true;
    }
    return false;
}

/* The first cell with a role that is not empty, or "". */
static const char *first_filled(const struct layout *layout, const struct row *row, enum role role)
{
    for (int i = 0; i < layout->count; i++)
        if (layout->columns[i].role == role && *row_cell(row, i))
            return row_cell(row, i);
    return "";
}

/* "Name" goes with "Surname", but "First name" and "Last name" are a whole. */
char *name_in(const struct layout *layout, const struct row *row)
{
    const char *whole = first_filled(layout, row, ROLE_NAME);
    struct text name = {0};
    text_put(&name, count_role(layout, ROLE_NAME_PART) < 2 ? whole : "");
    for (int i = 0; i < layout->count; i++)
        if (layout->columns[i].role == ROLE_NAME_PART && *row_cell(row, i))
            text_printf(&name, "%s%s", name.length > 0 ? " " : "", row_cell(row, i));
    if (name.length == 0)
        text_put(&name, whole);
    /* A form puts its own count of responses before the email, so the last account is the best. */
    for (int i = layout->count - 1; i >= 0 && name.length == 0; i--)
        if (layout->columns[i].role == ROLE_ACCOUNT)
            text_put(&name, row_cell(row, i));
    return name.bytes;
}
