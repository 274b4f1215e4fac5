/*
 * Puts back the cells that a browser leaves out when a table is copied. Each merged cell appears
 * only once, so headings that cover both rows of the header are missing from the second, and a team
 * is missing from its later years.
 */
#include "commands/nfl_rating/columns.h"

#include <string.h>

/* How many cells of the row above come before "Passing". 0 if that row has kept its empty cells. */
static size_t cells_before_passing(const struct row *header, const struct row *groups)
{
    size_t before = groups->count;
    for (size_t i = 0; i < groups->count; i++) {
        if (header->separator != '\t' || (i > 0 && i + 1 < groups->count && !*groups->cells[i]))
            return 0;
        if (i < before && read_group(groups->cells[i]) == PASSING)
            before = i;
    }
    return before < groups->count ? before : 0;
}

bool may_be_pasted(const struct row *header, const struct row *groups)
{
    return cells_before_passing(header, groups) > 0;
}

/* The first full row below the header can have nothing merged into it from above. */
struct pasted complete_header(struct row *header, const struct row *groups, const struct row *rows,
                              size_t count)
{
    size_t width = 0;
    for (size_t i = 0; i < count && width <= header->count / 2 + MOST_MERGED; i++)
        width = rows[i].count;
    struct pasted pasted = {.count = width > header->count ? width - header->count : 0};
    if (pasted.count > cells_before_passing(header, groups) || pasted.count > MOST_MERGED)
        pasted.count = 0;
    for (size_t i = 0; i < pasted.count; i++)
        row_insert(header, i, groups->cells[i]);
    return pasted;
}

/* A row that does not start with a year has lost its first cells, and any other its later ones. */
void complete_row(struct pasted *pasted, struct row *row, size_t width)
{
    if (pasted->count == 0 || row->count + pasted->count <= width)
        return;
    bool is_summary = read_wording(cell_at(row, 0)) != SAYS_NOTHING;
    size_t lacking = row->count < width ? width - row->count : 0;
    size_t first = is_summary || year_in(cell_at(row, 0)) != 0 ? pasted->count - lacking : 0;
    for (size_t i = 0; i < pasted->count; i++) {
        bool is_lacking = i >= first && i < first + lacking;
        if (!is_lacking || is_summary)
            pasted->cells[i] = phrase_printf("%s", is_lacking ? "" : cell_at(row, (int)i));
        if (is_lacking)
            row_insert(row, i, pasted->cells[i].text);
    }
}
