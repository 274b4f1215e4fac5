/* Sends finished text on, whole characters at a time where it has to be escaped. */
#include "commands/rot13/sink.h"

#include <string.h>

#include "base/unicode.h"

static void write_plain(struct sink *sink, const char *bytes, size_t count)
{
    if (output_is_terminal()) {
        text_add_visible(&sink->visible, bytes, count, "\n\t");
        output_text(&sink->visible);
    } else {
        output_write(bytes, count);
    }
}

/* A line may be longer than memory, so its event goes out piece by piece. */
static void write_piece(struct sink *sink, const char *bytes, size_t count)
{
    struct report *report = sink->report;
    if (!sink->started && report->json) {
        event_open(report, "text");
        field_optional(report, "shift", !sink->has_no_shift, sink->shift);
        long_text_open(report, "text");
    } else if (!sink->started) {
        write_plain(sink, phrase_printf("%2d  ", (int)sink->shift).text, 4);
    }
    sink->started = true;
    if (!report->json) {
        write_plain(sink, bytes, count);
        return;
    }
    if (sink->owes_newline)
        long_text_add(report, "\n", 1);
    sink->owes_newline = false;
    long_text_add(report, bytes, count);
}

static void end_piece(struct sink *sink)
{
    if (sink->report->json)
        long_text_close(sink->report);
    else
        output_write("\n", 1);
    event_close(sink->report);
    sink->started = false;
}

static void write_characters(struct sink *sink, const char *bytes, size_t count)
{
    if (!sink->report->json && !sink->candidate) {
        write_plain(sink, bytes, count);
        return;
    }
    for (const char *end = bytes + count; bytes < end;) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        write_piece(sink, bytes, (size_t)((newline ? newline : end) - bytes));
        if (!newline)
            return;
        if (sink->candidate && sink->report->json)
            sink->owes_newline = true;
        else
            end_piece(sink);
        bytes = newline + 1;
    }
}

void sink_write(struct sink *sink, const char *bytes, size_t count)
{
    if (!sink->report->json && !output_is_terminal()) {
        write_characters(sink, bytes, count);
        return;
    }
    struct text *held = &sink->held;
    text_add(held, bytes, count);
    size_t unfinished = utf8_unfinished(held->bytes, held->length);
    write_characters(sink, held->bytes, held->length - unfinished);
    memmove(held->bytes, held->bytes + held->length - unfinished, unfinished);
    text_cut(held, unfinished);
}

void sink_close(struct sink *sink)
{
    write_characters(sink, text_string(&sink->held), sink->held.length);
    if (sink->started)
        end_piece(sink);
    text_free(&sink->held);
    text_free(&sink->visible);
}
