/*
 * Puts back the cells that a browser leaves out when a table is copied. Each merged cell appears
 * only once. So the headings that cover both rows of the header are missing from the second, and a
 * team is missing from its later years:
 *
 *     Year  Team  Passing
 *     Cmp   Att   Yds      TD   Int
 *     2030  HAR   17       37   380  2  2
 *     2031  12    20       150  1    0
 */
#include "commands/nfl_rating/read.h"

/* These are the cells before "Passing", unless their row has kept its empty cells. */
size_t mergeable_columns(const struct table_sample *sample)
{
    const struct row *groups = &sample->groups;
    if (sample->header.separator != '\t')
        return 0;
    for (size_t i = 1; i + 1 < groups->count; i++)
        if (!*groups->cells[i])
            return 0;
    for (size_t i = 0; i < groups->count; i++)
        if (read_group(groups->cells[i]) == PASSING)
            return i;
    return 0;
}

/* The first row that is more than a note can have nothing merged into it from above. */
struct pasted complete_header(struct table_sample *sample)
{
    struct row *header = &sample->header;
    size_t width = 0;
    for (size_t i = 0; i < sample->count && width <= header->count / 2 + MOST_MERGED; i++)
        width = sample->rows[i].count;
    size_t lacking = width > header->count ? width - header->count : 0;
    if (lacking > mergeable_columns(sample) || lacking > MOST_MERGED)
        lacking = 0;
    for (size_t i = 0; i < lacking; i++)
        row_insert(header, i, sample->groups.cells[i]);
    return (struct pasted){.count = lacking};
}

/* A row that does not start with a year has lost its first cells, and any other its later ones. */
void complete_row(struct pasted *pasted, struct row *row, size_t width)
{
    if (pasted->count == 0 || row->count + pasted->count <= width)
        return;
    bool is_summary = role_in(row_cell(row, 0)) != ORDINARY_ROW;
    size_t lacking = row->count < width ? width - row->count : 0;
    size_t first = is_summary || year_in(row_cell(row, 0)) != 0 ? pasted->count - lacking : 0;
    for (size_t i = 0; i < pasted->count; i++) {
        if (i < first || i >= first + lacking) {
            pasted->cells[i] = phrase_printf("%s", row_cell(row, (int)i));
            continue;
        }
        if (is_summary) /* its label covers these cells, so it takes no team from above */
            pasted->cells[i].text[0] = '\0';
        row_insert(row, i, pasted->cells[i].text);
    }
}
