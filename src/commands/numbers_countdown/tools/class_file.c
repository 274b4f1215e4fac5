/* Reads a class's rows, as a form or a spreadsheet exports them, so that no pupil is lost. */
#include "commands/numbers_countdown/tools/marking.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "table/table_reader.h"

#define TOO_MANY_CELLS                                                                             \
    "the row has more cells than there are headings, perhaps from a comma in an answer that has "  \
    "no quotes"

static bool has_spare_text(const struct layout *layout, const struct row *row)
{
    for (int i = layout->count; i < (int)row->count; i++)
        if (*row_cell(row, i))
            return true;
    return false;
}

static bool repeats_header(const struct layout *layout, const struct row *row)
{
    for (int i = 0; i < layout->count; i++)
        if (strcmp(row_cell(row, i), layout->header.cells[i]) != 0)
            return false;
    return true;
}

/* As at the end of a block of code pasted from a chat. */
static bool is_fence(const struct row *row)
{
    const char *cell = row_cell(row, 0);
    return row->count == 1 && strlen(cell) >= 2 && cell[strspn(cell, "-:`")] == '\0';
}

static void add_pupil(struct class_file *file, const struct layout *layout, const struct row *row)
{
    file->pupils = reserve(file->pupils, &file->capacity, file->count + 1, sizeof *file->pupils);
    struct pupil *pupil = &file->pupils[file->count++];
    *pupil = (struct pupil){name_in(layout, row), row->line, .problem = row->problem,
                            .cell_count = row->count};
    if (has_spare_text(layout, row))
        pupil->problem = TOO_MANY_CELLS;
    else if (hides_rows(layout, row))
        pupil->problem = "a quote in it joins it to the row below, which is not marked either";
    if (pupil->problem)
        return;
    pupil->answers = allocate(file->questions, sizeof *pupil->answers);
    for (size_t i = 0; i < file->questions; i++)
        pupil->answers[i] = answer_in(row_cell(row, layout->answer_columns[i]));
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

/* "9-2" is an answer, but "3/12" and "2025-26" may be dates. */
static bool is_plainly_answer(const char *cell)
{
    if (cell[strspn(cell, "0123456789 ()+-*/x=\u00D7\u00F7\u2212")] || !strpbrk(cell, "0123456789"))
        return false;
    bool has_year = false;
    for (const char *at = cell; *at; at++)
        has_year = has_year || strspn(at, "0123456789") == 4;
    return strpbrk(cell + 1, has_year ? "+*x" : "+*x-") || strstr(cell, "\u00D7") ||
           strstr(cell, "\u2212");
}

static bool holds_answer(const char *line)
{
    while (*line) {
        size_t length = strcspn(line, "\"" SEPARATORS);
        if (is_plainly_answer(phrase_printf("%.*s", (int)length, line).text))
            return true;
        line += length + (line[length] != '\0');
    }
    return false;
}

static bool read_pupils(struct table_reader *reader, const struct layout *layout,
                        struct class_file *file, struct fault *fault)
{
    for (const struct row *row = table_next(reader); row; row = table_next(reader)) {
        if (repeats_header(layout, row) || is_fence(row))
            continue;
        if (table_page_kind(reader) && row->follows_gap)
            return fault_set(
                fault, "its table on line %" PRId64 " does not have the headings of the first",
                row->line);
        add_pupil(file, layout, row);
    }
    refuse_long_rows(file, layout->header.count);
    return file->count > 0 || fault_set(fault, "it has headings, but no pupils");
}

static bool read_rows(struct table_reader *reader, struct layout *layout, const struct sheet *sheet,
                      struct class_file *file, struct fault *fault)
{
    const struct row *row = NULL;
    bool has_pupil_above = false; /* as when the headings were sorted in with the names */
    while ((row = table_next(reader)) != NULL && row->kind != ROW_HEADER) {
        if (file->lines_above++ == 0)
            file->first_above = quoted(row_cell(row, 0));
        for (size_t i = 0; i < row->count; i++)
            has_pupil_above = has_pupil_above || holds_answer(row->cells[i]);
    }
    if (table_refusal(reader))
        return fault_set(fault, "it is %s; save it as CSV", table_refusal(reader));
    if (!row)
        return fault_set(fault, "it has no row of headings, such as Name,Q1,Q2");
    if (has_pupil_above)
        return fault_set(fault, "it has answers above its headings; move the headings to the top");
    row_copy(&layout->header, row);
    if (!find_columns(layout, sheet, fault))
        return false;
    list_unused_headings(layout, &file->ignored);
    return read_pupils(reader, layout, file, fault);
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

bool class_file_read(struct input *input, const struct sheet *sheet, struct class_file *file,
                     struct fault *fault)
{
    struct layout layout = {0};
    const struct table_subject subject = {.count_headings = count_class_headings,
                                          .label_column = no_label_column,
                                          .likeness = no_likeness,
                                          .has_numbered_headings = true,
                                          .wants_every_row = true,
                                          .wants_line_breaks = true};
    struct table_reader *reader = table_open(input, &subject);
    file->questions = sheet->count;
    bool is_read = read_rows(reader, &layout, sheet, file, fault);
    table_close(reader);
    row_free(&layout.header);
    free(layout.columns);
    free(layout.answer_columns);
    return is_read;
}

void class_file_free(struct class_file *file)
{
    for (size_t i = 0; i < file->count; i++) {
        struct pupil *pupil = &file->pupils[i];
        for (size_t place = 0; pupil->answers && place < file->questions; place++)
            free(pupil->answers[place]);
        free(pupil->answers);
        free(pupil->name);
    }
    free(file->pupils);
    text_free(&file->ignored);
}
