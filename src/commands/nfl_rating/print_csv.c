/*
 * Gives rows back as CSV, with a rating added. Cells are kept as the text that will be printed,
 * each with a comma after it.
 *
 * Tables that differ are put under one header, if all of them are known before the first row is
 * printed. Two columns are the same if they have one meaning, or else one heading: "Player,Cmp,G"
 * and "Completions,Name,Age" go under "Player,Cmp,G,Age".
 */
#include "commands/nfl_rating/results.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "table/csv.h"

enum { MOST_MERGED_COLUMNS = 2048, NO_MEANING = -1 };

struct merged_column {
    const char *heading;
    int meaning;
    const struct passing_table *last_table; /* that has it: a table's own columns never merge */
};

/* Programs that read columns by name would lose one of two with the same name. */
static struct phrase unused_heading(const char *header, const char *name)
{
    struct phrase cell = phrase_printf(",%s,", name);
    bool taken = starts_with(header, cell.text + 1) || strstr(header, cell.text);
    return phrase_printf("%s%s", taken ? "computed_" : "", name);
}

void print_csv_header(struct printer *printer, const char *header)
{
    if (printer->csv_header.bytes && strcmp(printer->csv_header.bytes, header) == 0)
        return;
    text_set(&printer->csv_header, header);
    struct phrase ratings = unused_heading(header, "rating");
    if (printer->request->relative)
        ratings = phrase_printf("%s,%s", ratings.text, unused_heading(header, "relative").text);
    csv_print_row(header, ratings.text);
}

/* Returns the cells of a total or a stat line, which has no row to give back. */
static const char *make_cells(struct printer *printer, const struct passer *passer, unsigned labels)
{
    text_cut(&printer->csv_cells, 0);
    for (size_t i = 0; i < COUNT_OF(total_labels); i++) {
        if (labels & BIT(total_labels[i])) {
            csv_add_cell(&printer->csv_cells, passer->labels[total_labels[i]]);
            text_put(&printer->csv_cells, ",");
        }
    }
    char digits[GAMES_NUMBER_SIZE];
    for (enum meaning figure = 0; figure < FIGURES; figure++) {
        text_put(&printer->csv_cells, passer_figure(passer, figure, digits));
        text_put(&printer->csv_cells, ",");
    }
    return printer->csv_cells.bytes;
}

/* Returns the length of the first cell, with its comma. */
static size_t cell_length(const char *cells)
{
    size_t length = 0;
    for (bool in_quotes = false; in_quotes || cells[length] != ','; length++)
        in_quotes = in_quotes != (cells[length] == '"');
    return length + 1;
}

/* A cell such as "23/28" is not the same column as completions alone. */
static int meaning_of(const struct passing_table *table, size_t column)
{
    bool is_shared = table->columns[COMPLETIONS] == table->columns[ATTEMPTS];
    for (int meaning = 0; meaning < MEANINGS; meaning++)
        if (table->columns[meaning] == (int)column)
            return is_shared && meaning == COMPLETIONS ? NO_MEANING : meaning;
    return NO_MEANING;
}

static bool is_same_column(struct merged_column old, struct merged_column column)
{
    if (old.last_table == column.last_table || old.meaning != column.meaning)
        return false;
    return column.meaning != NO_MEANING ||
           strncasecmp(old.heading, column.heading, cell_length(column.heading)) == 0;
}

/* Adds a table's new columns to the header in the printer's cells. False if there are too many. */
static bool merge_table(struct printer *printer, struct passing_table *table,
                        struct merged_column *merged)
{
    table->merged_places = allocate(strlen(table->csv_header), sizeof *table->merged_places);
    for (const char *cell = table->csv_header; *cell; cell += cell_length(cell)) {
        struct merged_column column = {cell, meaning_of(table, table->width), table};
        size_t place = 0;
        while (place < printer->merged_width && !is_same_column(merged[place], column))
            place++;
        if (place == MOST_MERGED_COLUMNS)
            return false;
        if (place == printer->merged_width) {
            merged[printer->merged_width++] = column;
            text_add(&printer->csv_cells, cell, cell_length(cell));
        }
        merged[place].last_table = table;
        table->merged_places[table->width++] = place;
    }
    return true;
}

static bool have_one_header(const struct table_list *tables)
{
    for (size_t i = 1; i < tables->count; i++)
        if (strcmp(tables->list[i].csv_header, tables->list[0].csv_header) != 0)
            return false;
    return true;
}

static bool merge_tables(struct printer *printer)
{
    struct merged_column *merged = allocate(MOST_MERGED_COLUMNS, sizeof *merged);
    text_cut(&printer->csv_cells, 0);
    bool fits = true;
    for (size_t i = 0; fits && i < printer->tables->count; i++)
        fits = merge_table(printer, &printer->tables->list[i], merged);
    free(merged);
    if (fits)
        return true;
    complain(printer->report, NO_LINE,
             "these tables have over %d different columns, so each keeps its header",
             MOST_MERGED_COLUMNS);
    printer->merged_width = 0;
    return false;
}

void print_csv_merged_header(struct printer *printer)
{
    if (printer->csv_header.bytes || printer->tables->count == 0)
        return;
    if (have_one_header(printer->tables) || !merge_tables(printer)) {
        print_csv_header(printer, printer->tables->list[0].csv_header);
        return;
    }
    if (printer->request->file_count > 1)
        text_printf(&printer->csv_cells, "%s,",
                    unused_heading(printer->csv_cells.bytes, "file").text);
    print_csv_header(printer, printer->csv_cells.bytes);
}

/* Cells beyond the table's own header have no place, so they follow the rating. */
static void print_merged(struct printer *printer, const struct passer *passer, const char *rest,
                         const char *ratings)
{
    const struct passing_table *table = &printer->tables->list[passer->table];
    const char **cells = allocate(printer->merged_width, sizeof *cells);
    struct text row = {0};
    for (size_t column = 0; column < table->width; column++, rest += cell_length(rest))
        cells[table->merged_places[column]] = rest;
    for (size_t place = 0; place < printer->merged_width; place++) {
        const char *cell = cells[place] ? cells[place] : ",";
        text_add(&row, cell, cell_length(cell));
    }
    if (printer->request->file_count > 1) {
        csv_add_cell(&row, passer->labels[SOURCE]);
        text_put(&row, ",");
    }
    text_put(&row, ratings);
    if (*rest)
        text_printf(&row, ",%.*s", (int)strlen(rest) - 1, rest);
    csv_print_row(row.bytes, "");
    text_free(&row);
    free(cells);
}

static void print_header_of_totals(struct printer *printer)
{
    struct text header = {0};
    for (size_t i = 0; i < COUNT_OF(total_labels); i++)
        if (printer->request->by & BIT(total_labels[i]))
            text_printf(&header, "%s,", meaning_names[total_labels[i]]);
    text_put(&header, FIGURE_HEADINGS);
    print_csv_header(printer, header.bytes);
    text_free(&header);
}

void print_csv_row(struct printer *printer, const struct passer *passer, const char *ratings)
{
    unsigned by = printer->request->by;
    const char *cells =
        passer->csv ? passer->csv : make_cells(printer, passer, by != 0 ? by : BIT(NAME));
    if (printer->merged_width > 0) {
        print_merged(printer, passer, cells, ratings);
        return;
    }
    if (by == 0)
        print_csv_header(printer, printer->tables->list[passer->table].csv_header);
    else if (!printer->csv_header.bytes)
        print_header_of_totals(printer);
    csv_print_row(cells, ratings);
}
