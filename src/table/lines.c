/* Holds the lines that have been looked at but not yet taken. */
#include "table/formats.h"

#include <string.h>

#include "table/row.h"

static bool hold_another(struct lines *lines)
{
    struct text *held = &lines->held;
    if (lines->first > held->length / 2) {
        memmove(held->bytes, held->bytes + lines->first, held->length - lines->first);
        text_cut(held, held->length - lines->first);
        lines->first = 0;
    }
    size_t start = held->length;
    text_add(held, "", 1);
    enum line_status status = input_decode_line(lines->input, MAX_RECORD, held);
    held->bytes[start] = (char)status;
    text_add(held, "", 1);
    if (status == NO_MORE_LINES)
        text_cut(held, start);
    return status != NO_MORE_LINES;
}

bool lines_next(struct lines *lines, struct line_cursor *cursor)
{
    static const char *const problems[] = {
        [LINE_HAS_NUL] = "the row holds a NUL byte, so it is not text",
        [LINE_OVER_LIMIT] = "the record is longer than the limit of 1 MiB"};
    if (lines->first + cursor->bytes == lines->held.length && !hold_another(lines))
        return false;
    const char *line = lines->held.bytes + lines->first + cursor->bytes;
    cursor->problem = problems[(size_t)*line++];
    cursor->bytes += strlen(line) + 2;
    cursor->count++;

    /* Files that were joined together have byte-order marks in the middle too. */
    cursor->text = *line == '\xEF' && starts_with(line, "\uFEFF") ? line + strlen("\uFEFF") : line;
    return true;
}

void lines_take(struct lines *lines, struct line_cursor cursor)
{
    lines->first += cursor.bytes;
    lines->taken += cursor.count;
}
