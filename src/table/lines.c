/*
 * Gives an input as lines of UTF-8, which can be looked at before they are taken. Looking ahead
 * waits for the lines or for the end, never for a time, so a slow pipe is read just as a file is.
 */
#include "table/formats.h"

#include <assert.h>
#include <string.h>

#define BYTE_ORDER_MARK "\uFEFF"

/* False at the end of the input. */
static bool hold_another(struct lines *lines)
{
    struct text *held = &lines->held;
    if (lines->first > held->length / 2) {
        text_remove_start(held, lines->first);
        lines->first = 0;
    }
    size_t start = held->length;
    text_add(held, "", 1);
    enum line_status status = input_decode_line(lines->input, MAX_RECORD, held);
    if (status == NO_MORE_LINES) {
        text_cut(held, start);
        return false;
    }
    held->bytes[start] = (char)status;
    text_add(held, "", 1);
    return true;
}

bool lines_next(struct lines *lines, struct line_cursor *cursor)
{
    static const char *const problems[] = {
        [LINE_HAS_NUL] = "the row holds a NUL byte, so it is not text",
        [LINE_OVER_LIMIT] = "the record is longer than the limit of 1 MiB"};
    if (lines->first + cursor->bytes == lines->held.length && !hold_another(lines))
        return false;
    const char *status = lines->held.bytes + lines->first + cursor->bytes;
    const char *text = status + 1;
    cursor->problem = problems[(size_t)*status];
    cursor->bytes += 1 + strlen(text) + 1;
    cursor->count++;

    /* Files that were joined together have marks in the middle too. */
    bool has_mark = *text == BYTE_ORDER_MARK[0] && starts_with(text, BYTE_ORDER_MARK);
    cursor->text = has_mark ? text + strlen(BYTE_ORDER_MARK) : text;
    return true;
}

bool lines_first(struct lines *lines, struct line_cursor *cursor)
{
    *cursor = (struct line_cursor){0};
    return lines_next(lines, cursor);
}

void lines_take(struct lines *lines, struct line_cursor cursor)
{
    assert(lines->first + cursor.bytes <= lines->held.length);
    lines->first += cursor.bytes;
    lines->taken += cursor.count;
}
