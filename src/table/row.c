/* Builds and copies rows of cells. */
#include "table/row.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void row_clear(struct row *row)
{
    *row = (struct row){.cells = row->cells, .capacity = row->capacity, .bytes = row->bytes};
    text_cut(&row->bytes, 0);
}

void row_put(struct row *row, const char *cell)
{
    text_add(&row->bytes, cell, strlen(cell) + 1);
}

void row_index(struct row *row)
{
    assert(text_last(&row->bytes) == '\0');
    row->count = 0;
    for (size_t at = 0; at < row->bytes.length; at++) {
        if (row->count == row->capacity)
            row->cells = reserve(row->cells, &row->capacity, row->count + 1, sizeof *row->cells);
        row->cells[row->count++] = row->bytes.bytes + at;
        while (row->bytes.bytes[at]) /* strlen costs more to start than a cell takes */
            at++;
    }
}

void row_insert(struct row *row, size_t place, const char *cell)
{
    assert(place <= row->count);
    struct text old = row->bytes;
    row->bytes = (struct text){0};
    for (size_t i = 0; i <= row->count; i++) {
        if (i == place)
            row_put(row, cell);
        if (i < row->count)
            row_put(row, row->cells[i]);
    }
    row_index(row);
    text_free(&old);
}

void row_copy(struct row *copy, const struct row *row)
{
    assert(copy != row);
    struct row old = *copy;
    *copy = *row;
    copy->cells = old.cells;
    copy->capacity = old.capacity;
    copy->bytes = old.bytes;
    text_cut(&copy->bytes, 0);
    for (size_t i = 0; i < row->count; i++)
        row_put(copy, row->cells[i]);
    row_index(copy);
}

void row_free(struct row *row)
{
    free(row->cells);
    text_free(&row->bytes);
    *row = (struct row){0};
}

const char *row_cell(const struct row *row, int column)
{
    if (column < 0 || (size_t)column >= row->count)
        return "";
    char *cell = row->cells[column];
    size_t digits = 0; /* most cells are nothing else, and need no trimming */
    while (is_ascii_digit(cell[digits]))
        digits++;
    return cell[digits] == '\0' ? cell : trim(cell);
}

static bool is_number(const char *cell)
{
    bool has_digit = false;
    for (; is_ascii_digit(*cell) || is_among(*cell, " .,-"); cell++)
        has_digit = has_digit || is_ascii_digit(*cell);
    return has_digit && *cell == '\0';
}

bool row_is_data(const struct row *row)
{
    int numbers = 0;
    for (size_t i = 0; i < row->count && numbers < NUMBERS_IN_DATA; i++)
        numbers += is_number(row->cells[i]);
    return numbers == NUMBERS_IN_DATA;
}
