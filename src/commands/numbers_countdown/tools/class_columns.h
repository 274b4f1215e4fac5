/* Which columns of a class's file hold the names, and which the answers to each puzzle. */
#ifndef COMMANDS_NUMBERS_COUNTDOWN_TOOLS_CLASS_COLUMNS_H
#define COMMANDS_NUMBERS_COUNTDOWN_TOOLS_CLASS_COLUMNS_H

#include "commands/numbers_countdown/sheets.h"
#include "table/row.h"

struct layout {
    struct row header; /* with no cells until it has been found */
    struct column *columns;
};

/* For the table reader: 0 unless a row is a header. */
int count_class_headings(const struct row *row, const void *context);

/* Fills in the columns from the header, or says why they do not fit the sheet. */
bool find_columns(struct layout *layout, const struct sheet *sheet, struct fault *fault);

/* Lists the headings of the questions, or else of the columns that are not used. */
void list_headings(const struct layout *layout, bool are_questions, struct text *list);

/* The puzzle that a column answers, from 0, or SIZE_MAX. */
size_t question_in(const struct layout *layout, size_t place);

/* Empty past the end of its row. */
const char *trimmed_cell(const struct row *row, size_t place);

/* A row's name, which the caller frees. */
char *name_in(const struct layout *layout, const struct row *row);

#endif
