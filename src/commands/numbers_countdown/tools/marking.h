/* What the check tool's two jobs share: marking answers one by one, and marking a whole class. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_TOOLS_MARKING_H
#define COMMANDS_NUMBERS_COUNTDOWN_TOOLS_MARKING_H

#include "commands/numbers_countdown/sheets.h"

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

/* check.c */

/* The fault is set if the answer is illegal. */
struct mark mark_answer(const struct examiner *examiner, const struct games_puzzle *puzzle,
                        const char *answer, struct fault *fault);

/* Opens a result event, with the fields of a mark. */
void open_result(struct report *report, const struct mark *mark);

/* answer_cell.c */

/* The answer in a cell as one line, which the caller frees. */
char *answer_in(const char *cell);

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
    int64_t lines_above;       /* the headings, such as a title */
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
