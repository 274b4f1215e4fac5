/* Columns of different tables are the same if they have one meaning, or else one heading. */
#include "commands/nfl_rating/csv_rows.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/unicode.h"
#include "commands/nfl_rating/totals.h"
#include "table/csv.h"

#define FIGURE_HEADINGS "completions,attempts,yards,touchdowns,interceptions,"

enum { MOST_MERGED_COLUMNS = 2048, NO_MEANING = -1 };

static void print_line(struct csv_rows *rows, const char *cells, const char *last)
{
    if (output_is_terminal())
        text_add_visible(&rows->line, cells, strlen(cells), "\n\t");
    else
        text_put(&rows->line, cells);
    text_put(&rows->line, last);
    text_add(&rows->line, "\n", 1);
    output_text(&rows->line);
}

/* Programs that read columns by name would lose one of two with the same name. */
static struct phrase free_heading(const char *header, const char *name)
{
    struct phrase cell = phrase_printf(",%s,", name);
    bool taken = starts_with(header, cell.text + 1) || strstr(header, cell.text);
    return phrase_printf("%s%s", taken ? "computed_" : "", name);
}

static void print_header(struct csv_rows *rows, const char *header)
{
    if (rows->printed.bytes && strcmp(rows->printed.bytes, header) == 0)
        return;
    text_set(&rows->printed, header);
    print_line(rows, header,
               phrase_printf("%s%s%s", free_heading(header, "rating").text,
                             rows->relative ? "," : "",
                             rows->relative ? free_heading(header, "relative").text : "")
                   .text);
}

static int64_t table_number(struct csv_rows *rows, const char *header, const int columns[MEANINGS])
{
    if (rows->count > 0 && strcmp(rows->tables[rows->count - 1].header, header) == 0)
        return (int64_t)rows->count;
    rows->tables = reserve(rows->tables, &rows->capacity, rows->count + 1, sizeof *rows->tables);
    struct csv_table *table = &rows->tables[rows->count++];
    *table = (struct csv_table){.header = require(strdup(header))};
    memcpy(table->columns, columns, sizeof table->columns);
    return (int64_t)rows->count;
}

void csv_rows_start_table(struct csv_rows *rows, const char *header, const int columns[MEANINGS])
{
    rows->last_started = table_number(rows, header, columns);
}

void csv_rows_print_header(struct csv_rows *rows)
{
    print_header(rows, rows->tables[rows->last_started - 1].header);
}

static const char *own_cells(struct csv_rows *rows, const struct passer *passer, unsigned labels)
{
    text_cut(&rows->cells, 0);
    for (size_t i = 0; i < COUNT_OF(total_labels); i++) {
        if (labels & BY(total_labels[i])) {
            csv_add_cell(&rows->cells, label_of(passer, total_labels[i]));
            text_put(&rows->cells, ",");
        }
    }
    for (int figure = 0; figure < FIGURES; figure++) {
        char digits[GAMES_NUMBER_SIZE];
        passer_figure(passer, figure, digits);
        text_printf(&rows->cells, "%s,", digits);
    }
    return rows->cells.bytes;
}

void csv_rows_claim(struct csv_rows *rows, struct passer *passer)
{
    static const int columns[MEANINGS] = {1, 2, 3, 4, 5, 0, -1, -1, -1, -1, -1};
    passer->table =
        passer->csv ? rows->last_started : table_number(rows, "name," FIGURE_HEADINGS, columns);
    if (!passer->csv)
        passer->csv = own_cells(rows, passer, BY(NAME));
}

/* The length of the first cell of a row that we wrote, with its comma. */
static size_t cell_length(const char *cells)
{
    size_t length = 0;
    for (bool in_quotes = false; in_quotes || cells[length] != ','; length++)
        in_quotes = in_quotes != (cells[length] == '"');
    return length + 1;
}

struct merged_column {
    const char *heading;
    int meaning;
    const struct csv_table *last_user;
};

static int meaning_of(const struct csv_table *table, size_t column)
{
    bool is_shared = table->columns[COMPLETIONS] == table->columns[ATTEMPTS];
    for (int meaning = 0; meaning < MEANINGS; meaning++)
        if (table->columns[meaning] == (int)column)
            return is_shared && meaning == COMPLETIONS ? NO_MEANING : meaning;
    return NO_MEANING;
}

static bool is_same_column(struct merged_column old, struct merged_column new)
{
    return old.last_user != new.last_user &&old.meaning == new.meaning &&
           (new.meaning != NO_MEANING ||
            strncasecmp(old.heading, new.heading, cell_length(new.heading)) == 0);
}

static bool merge_table(struct csv_rows *rows, struct csv_table *table,
                        struct merged_column *merged)
{
    table->places = allocate(strlen(table->header), sizeof *table->places);
    for (const char *cell = table->header; *cell; cell += cell_length(cell)) {
        struct merged_column column = {cell, meaning_of(table, table->width), table};
        size_t place = 0;
        while (place < rows->merged_width && !is_same_column(merged[place], column))
            place++;
        if (place == MOST_MERGED_COLUMNS)
            return false;
        if (place == rows->merged_width) {
            merged[rows->merged_width++] = column;
            text_add(&rows->merged, cell, cell_length(cell));
        }
        merged[place].last_user = table;
        table->places[table->width++] = place;
    }
    return true;
}

void csv_rows_merge(struct csv_rows *rows, struct report *report)
{
    if (rows->printed.bytes || rows->count == 0)
        return;
    struct merged_column *merged = allocate(MOST_MERGED_COLUMNS, sizeof *merged);
    for (size_t i = 0; rows->count > 1 && i < rows->count; i++) {
        if (!merge_table(rows, &rows->tables[i], merged)) {
            complain(report, NO_LINE,
                     "these tables have over %d different columns, so each keeps its header",
                     MOST_MERGED_COLUMNS);
            rows->merged_width = 0;
            break;
        }
    }
    free(merged);
    if (rows->merged_width > 0 && rows->names_files)
        text_printf(&rows->merged, "%s,", free_heading(rows->merged.bytes, "file").text);
    print_header(rows, rows->merged_width > 0 ? rows->merged.bytes : rows->tables[0].header);
}

/* Cells beyond the table's own header have no place, so they follow the rating. */
static void print_merged(struct csv_rows *rows, const struct passer *passer, const char *ratings)
{
    const struct csv_table *table = &rows->tables[passer->table - 1];
    const char **cells = allocate(rows->merged_width, sizeof *cells);
    const char *rest = passer->csv;
    for (size_t column = 0; column < table->width; column++, rest += cell_length(rest))
        cells[table->places[column]] = rest;
    text_cut(&rows->cells, 0);
    for (size_t place = 0; place < rows->merged_width; place++)
        text_add(&rows->cells, cells[place] ? cells[place] : ",",
                 cells[place] ? cell_length(cells[place]) : 1);
    if (rows->names_files) {
        csv_add_cell(&rows->cells, label_of(passer, SOURCE));
        text_put(&rows->cells, ",");
    }
    text_put(&rows->cells, ratings);
    if (*rest)
        text_printf(&rows->cells, ",%.*s", (int)strlen(rest) - 1, rest);
    print_line(rows, rows->cells.bytes, "");
    free(cells);
}

static void print_total(struct csv_rows *rows, const struct passer *passer, unsigned by,
                        const char *ratings)
{
    if (!rows->printed.bytes) {
        for (size_t i = 0; i < COUNT_OF(total_labels); i++)
            if (by & BY(total_labels[i]))
                text_printf(&rows->merged, "%s,", word_at(TOTAL_LABELS, (int)i).text);
        text_put(&rows->merged, FIGURE_HEADINGS);
        print_header(rows, rows->merged.bytes);
    }
    print_line(rows, own_cells(rows, passer, by), ratings);
}

void csv_rows_print(struct csv_rows *rows, const struct passer *passer, unsigned by,
                    const char *ratings)
{
    if (by != 0) {
        print_total(rows, passer, by, ratings);
    } else if (rows->merged_width > 0) {
        print_merged(rows, passer, ratings);
    } else {
        print_header(rows, rows->tables[passer->table - 1].header);
        print_line(rows, passer->csv, ratings);
    }
}

void csv_rows_free(struct csv_rows *rows)
{
    for (size_t i = 0; i < rows->count; i++) {
        free(rows->tables[i].header);
        free(rows->tables[i].places);
    }
    free(rows->tables);
    text_free(&rows->merged);
    text_free(&rows->printed);
    text_free(&rows->cells);
    text_free(&rows->line);
}
