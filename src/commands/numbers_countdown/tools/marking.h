/* The parts of the check tool. Each uses only those above it, and check.c uses them all. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_TOOLS_MARKING_H
#define COMMANDS_NUMBERS_COUNTDOWN_TOOLS_MARKING_H

#include "commands/numbers_countdown/sheets.h"
#include "table/row.h"

/* The rules that answers are marked by. */
struct examiner {
    struct report *report;
    struct games_notation notation;
    enum games_level level;
    bool fractions, use_all, writes_csv;
};

struct mark {
    enum { MARK_BLANK, MARK_PASS, MARK_LEGAL, MARK_ILLEGAL } kind;
    int points;
    struct games_fraction value; /* of a legal answer, as are the next two */
    int64_t distance;
    enum games_technique technique; /* only for JSON, as it takes time */
};

/* mark.c */

/* The answer in a cell as one line, which the caller frees. */
char *answer_in(const char *cell);

bool is_pass(const char *answer);

/* The fault is set if the answer is illegal. */
struct mark mark_answer(const struct examiner *examiner, const struct games_puzzle *puzzle,
                        const char *answer, struct fault *fault);

/* Opens a result event, with the fields of a mark. */
void open_result(struct report *report, const struct mark *mark);

/* What stands for a missing name. */
struct phrase unnamed_label(int64_t line);

/* How much of a fault's message gives the cause, without the place. */
int cause_length(const struct fault *fault);

/* class_columns.c */

struct layout {
    struct row header; /* with no cells until it has been found */
    struct column *columns;
    int count;           /* of both */
    int *answer_columns; /* the column of each puzzle */
};

/* For the table reader: 0 unless a row is a header. */
int count_class_headings(const struct row *row, const void *context);

/* Fills in the columns from the header, or says why they do not fit the sheet. */
bool find_columns(struct layout *layout, const struct sheet *sheet, struct fault *fault);

void list_unused_headings(const struct layout *layout, struct text *list);

/* Whether a cell that is no answer seems to hold whole rows, as between two ditto marks. */
bool hides_rows(const struct layout *layout, const struct row *row);

/* A row's name, which the caller frees. */
char *name_in(const struct layout *layout, const struct row *row);

/* class_file.c */

struct pupil {
    char *name; /* empty if the row has none */
    int64_t line;
    char **answers;      /* one for each puzzle, unless there is a problem */
    const char *problem; /* why the row cannot be marked, or NULL */
    size_t cell_count;
};

/* Starts as {0}. */
struct class_file {
    struct pupil *pupils;
    size_t count, capacity;
    size_t questions;
    int64_t lines_above;       /* how many come before the headings, as a title does */
    struct phrase first_above; /* in quotes */
    struct text ignored;       /* the headings of the other columns, as a list */
};

/* Reads every pupil's row, or says why the file does not fit the sheet. Free it either way. */
bool class_file_read(struct input *input, const struct sheet *sheet, struct class_file *file,
                     struct fault *fault);
void class_file_free(struct class_file *file);

/* mark_book.c */

void mark_class(const struct arguments *arguments, const struct examiner *examiner);

#endif
