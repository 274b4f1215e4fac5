/* Puts the cells back that a copied table leaves out. */
#include "commands/nfl_rating/pasted.h"

#include <string.h>

#include "commands/nfl_rating/headings.h"

/* The first row below the header can have nothing merged into it from above. */
static size_t cells_lacking(struct table_reader *table, char separator)
{
    struct input sample = input_preview(table->input, USUAL_PREVIEW);
    struct table_reader rows = {.input = &sample};
    size_t header = table_peek(&rows, separator) ? rows.cell_count : 0;
    size_t width = 0;
    for (table_advance(&rows); width <= header / 2 + MOST_MERGED && table_peek(&rows, separator);
         table_advance(&rows))
        width = rows.cell_count;
    table_reader_free(&rows);
    return width > header ? width - header : 0;
}

struct pasted find_merged_headings(struct table_reader *table, char separator, const char *above)
{
    struct pasted pasted = {0};
    struct phrase line = phrase_printf("%s", above);
    char *rest = separator == '\t' && !strstr(above, "\t\t") ? line.text : NULL;
    size_t before_passing = 0;
    for (; rest; before_passing++) {
        const char *cell = split_off(&rest, separator);
        if (read_group(cell) == PASSING) {
            pasted.count = before_passing > 0 ? cells_lacking(table, separator) : 0;
            break;
        }
        if (before_passing < MOST_MERGED)
            pasted.cells[before_passing] = phrase_printf("%s", cell);
    }
    if (pasted.count > before_passing || pasted.count > MOST_MERGED)
        pasted.count = 0;
    return pasted;
}

void complete_header(struct pasted *pasted, struct table_reader *table)
{
    for (size_t i = 0; i < pasted->count; i++)
        table_insert_cell(table, i, pasted->cells[i].text);
}

/* A row that does not start with a year has lost its first cells, and any other its later ones. */
void complete_row(struct pasted *pasted, struct table_reader *table, const struct layout *layout)
{
    if (pasted->count == 0 || table->cell_count + pasted->count <= layout->width)
        return;
    bool is_summary = is_summary_row(table, layout);
    size_t lacking = table->cell_count < layout->width ? layout->width - table->cell_count : 0;
    size_t first = is_summary || is_ascii_digit(*cell_at(table, 0)) ? pasted->count - lacking : 0;
    for (size_t i = 0; i < pasted->count; i++) {
        bool is_lacking = i >= first && i < first + lacking;
        if (!is_lacking || is_summary)
            pasted->cells[i] = phrase_printf("%s", is_lacking ? "" : cell_at(table, (int)i));
        if (is_lacking)
            table_insert_cell(table, i, pasted->cells[i].text);
    }
}
