/*
 * Writes finished text as it arrives. Plain output passes straight through. Other output is made of
 * records, each labelled with the shift: with --json an event for each line, with --all a numbered
 * line for each line, and with both an event for the whole text. A record may be longer than
 * memory, so it goes out piece by piece.
 */
#include "commands/rot13/sink.h"

#include <string.h>

#include "base/unicode.h"

static void write_plain(const char *bytes, size_t count)
{
    if (!output_is_terminal()) {
        output_write(bytes, count);
        return;
    }
    struct text visible = {0};
    text_add_visible(&visible, bytes, count, "\n\t");
    output_text(&visible);
    text_free(&visible);
}

static void add_to_record(struct sink *sink, const char *bytes, size_t count)
{
    if (!sink->in_record && sink->report->json) {
        event_open(sink->report, "text");
        field_optional(sink->report, "shift", !sink->has_no_shift, sink->shift);
        long_text_open(sink->report, "text");
    } else if (!sink->in_record) {
        struct phrase label = phrase_printf("%2d  ", (int)sink->shift);
        output_write(label.text, strlen(label.text));
    }
    sink->in_record = true;

    if (sink->owes_newline)
        long_text_add(sink->report, "\n", 1);
    sink->owes_newline = false;
    if (sink->report->json)
        long_text_add(sink->report, bytes, count);
    else
        write_plain(bytes, count);
}

static void close_record(struct sink *sink)
{
    sink->in_record = false;
    if (sink->report->json) {
        long_text_close(sink->report);
        event_close(sink->report);
    } else {
        output_write("\n", 1);
    }
}

static void write_characters(struct sink *sink, const char *bytes, size_t count)
{
    if (!sink->report->json && !sink->is_candidate) {
        write_plain(bytes, count);
        return;
    }
    for (const char *end = bytes + count; bytes < end;) {
        const char *newline = memchr(bytes, '\n', (size_t)(end - bytes));
        add_to_record(sink, bytes, (size_t)((newline ? newline : end) - bytes));
        if (!newline)
            return;
        if (sink->is_candidate && sink->report->json)
            sink->owes_newline = true;
        else
            close_record(sink);
        bytes = newline + 1;
    }
}

void sink_write(struct sink *sink, const char *bytes, size_t count)
{
    if (!sink->report->json && !output_is_terminal()) {
        write_characters(sink, bytes, count);
        return;
    }

    /* The text will be escaped, and half a character would look like stray bytes. */
    struct text *text = &sink->unfinished;
    text_add(text, bytes, count);
    size_t finished = text->length - utf8_unfinished(text->bytes, text->length);
    write_characters(sink, text->bytes, finished);
    text_remove_start(text, finished);
}

void sink_close(struct sink *sink)
{
    write_characters(sink, text_string(&sink->unfinished), sink->unfinished.length);
    if (sink->in_record)
        close_record(sink);
    text_free(&sink->unfinished);
}
