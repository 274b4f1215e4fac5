/* Buffers what is read, and finds the ends of lines. */
#include "base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/output.h"
#include "base/unicode.h"
#include "base/wait.h"

enum { BLOCK = 1 << 17 };

struct input input_from(int fd, const char *name, enum encoding encoding)
{
    struct input input = {.fd = fd,
                          .name = name,
                          .encoding = encoding,
                          .ended = fd < 0,
                          .error = fd < 0 ? strerror(errno) : NULL};
    input.bytes = reserve(NULL, &input.capacity, BLOCK + 1, 1);
    return input;
}

struct input input_open(const char *path, enum encoding encoding)
{
    struct input input = !path || strcmp(path, "-") == 0
                             ? input_from(STDIN_FILENO, "standard input", encoding)
                             : input_from(open(path, O_RDONLY | O_CLOEXEC), path, encoding);
    input.flushes_output = true;
    return input;
}

void input_close(struct input *input)
{
    if (input->fd > STDIN_FILENO)
        close(input->fd);
    free(input->bytes);
    input->bytes = NULL;
    text_free(&input->unconverted);
}

/* A short read is only all that there is so far. The end is a read of nothing. */
static size_t read_some(struct input *input, char *into, size_t most)
{
    while (!input->ended) {
        ssize_t count = read(input->fd, into, most);
        if (count > 0)
            return (size_t)count;
        if (count < 0 && errno == EAGAIN) {
            wait_for_one(input->fd, POLLIN, FOREVER);
        } else if (count == 0 || errno != EINTR) {
            input->error = count < 0 ? strerror(errno) : NULL;
            input->ended = true;
        }
    }
    return 0;
}

/* Reads on until the first bytes show the encoding, and returns how many there are by then. */
static size_t read_until_detected(struct input *input, char *bytes, size_t count)
{
    enum encoding unknown = input->encoding;
    while ((input->encoding = detect_encoding(unknown, bytes, count)) == unknown && !input->ended)
        count += read_some(input, bytes + count, BLOCK - count);
    if (input->encoding == unknown)
        input->encoding = EIGHT_BIT_TEXT;
    return count;
}

/* Replaces the bytes just read, which lie past `end`, with their UTF-8. */
static void convert_fresh_bytes(struct input *input, size_t count)
{
    text_add(&input->unconverted, input->bytes + input->end, count);
    input->bytes =
        reserve(input->bytes, &input->capacity, input->end + 2 * input->unconverted.length + 1, 1);
    input->end += convert_utf16(&input->unconverted, input->encoding, input->bytes + input->end);
}

/*
 * Half a character at the end spoils its line, since a 12 cut short would otherwise be read as 1.
 * But a lone newline is only what `echo` or an editor has added.
 */
static void end_in_half_a_character(struct input *input)
{
    bool is_newline = input->unconverted.length == 1 && input->unconverted.bytes[0] == '\n';
    if (!is_newline && !input->error)
        input->error = "it ends in the middle of a UTF-16 character";
    input->end += utf8_write(is_newline ? '\n' : REPLACEMENT_CHARACTER, input->bytes + input->end);
    text_cut(&input->unconverted, 0);
}

bool input_fill(struct input *input)
{
    if (input->flushes_output)
        output_flush();
    if (input->ended)
        return false;

    if (input->start > 0)
        memmove(input->bytes, input->bytes + input->start, input->end - input->start);
    input->end -= input->start;
    input->start = 0;
    input->bytes = reserve(input->bytes, &input->capacity, input->end + BLOCK + 1, 1);

    char *fresh = input->bytes + input->end;
    size_t count = read_some(input, fresh, BLOCK);
    if (input->encoding == UNKNOWN_TEXT || input->encoding == UNKNOWN_FILE)
        count = read_until_detected(input, fresh, count);
    if (count == 0 && input->unconverted.length > 0) {
        end_in_half_a_character(input);
        return true;
    }
    if (input->encoding == UTF16_LITTLE || input->encoding == UTF16_BIG)
        convert_fresh_bytes(input, count);
    else
        input->end += count;
    return count > 0;
}

int input_peek(struct input *input, size_t ahead)
{
    while (input->end - input->start <= ahead)
        if (!input_fill(input))
            return -1;
    return (uint8_t)input->bytes[input->start + ahead];
}

/* Where the line that goes on at `at` ends, or the end of the buffer if it has not yet. */
static size_t find_line_end(const struct input *input, size_t at)
{
    while (at < input->end && input->bytes[at] != '\n' && input->bytes[at] != '\r')
        at++;
    return at;
}

void input_decode_buffer(const struct input *input, struct text *text)
{
    for (size_t at = input->start; at < input->end;) {
        size_t next = find_line_end(input, at);
        if (next < input->end)
            next++;
        text_add_decoded(text, input->bytes + at, next - at);
        at = next;
    }
}

/* Passes over what is left of the last line, as far as it has arrived. */
static void finish_line(struct input *input)
{
    if (input->is_mid_line) {
        input->start = find_line_end(input, input->start);
        if (input->start == input->end)
            return;
        input->is_mid_line = false;
        input->after_cr = input->bytes[input->start++] == '\r';
    }
    if (input->after_cr && input->start < input->end) {
        input->after_cr = false;
        if (input->bytes[input->start] == '\n')
            input->start++;
    }
}

/*
 * Takes a line, but waits for no more of it once it is longer than `most`. NULL at the end. The
 * bytes last until the next fill.
 */
static const char *take_line(struct input *input, size_t most, size_t *length)
{
    for (finish_line(input); input->start == input->end; finish_line(input))
        if (!input_fill(input))
            return NULL;
    *length = 0;
    do
        *length = find_line_end(input, input->start + *length) - input->start;
    while (*length <= most && input->start + *length == input->end && input_fill(input));
    input->start += *length;
    input->is_mid_line = true;
    input->lines++;
    return input->bytes + input->start - *length;
}

enum line_status input_decode_line(struct input *input, size_t most, struct text *text)
{
    size_t length = 0;
    const char *line = take_line(input, most, &length);
    if (!line)
        return NO_MORE_LINES;
    if (memchr(line, '\0', length < most ? length : most))
        return LINE_HAS_NUL;
    if (length > most)
        return LINE_OVER_LIMIT;
    text_add_decoded(text, line, length);
    return LINE_READ;
}

static void set_line(struct line *line, const char *bytes, size_t length)
{
    size_t kept = length < MAX_LINE ? length : MAX_LINE;
    memcpy(line->text, bytes, kept);
    line->text[kept] = '\0';
    line->problem = NULL;
    if (length > MAX_LINE)
        line->problem = LINE_TOO_LONG;
    else if (memchr(bytes, '\0', length))
        line->problem = "the line holds a NUL byte, so it is not text";

    const char *trimmed = trim(line->text);
    size_t end = (size_t)(trimmed - line->text) + strlen(trimmed);
    line->ended_in_tab = memchr(bytes + end, '\t', kept - end) != NULL;
    memmove(line->text, trimmed, strlen(trimmed) + 1);
}

bool input_line(struct input *input, struct line *line)
{
    size_t length = 0;
    const char *bytes = take_line(input, MAX_LINE, &length);
    if (!bytes)
        return false;
    set_line(line, bytes, length);
    line->number = input->lines;
    return true;
}

void line_from_text(struct line *line, const char *text)
{
    set_line(line, text, strlen(text));
    line->number = 0;
    if (!line->problem && strpbrk(line->text, "\r\n"))
        line->problem = "a move must be on one line";
}

bool line_is_blank_or_comment(const struct line *line)
{
    return line->text[0] == '#' || (line->text[0] == '\0' && !line->problem);
}

bool input_wait(struct input *input, int milliseconds)
{
    finish_line(input);
    if (milliseconds != 0)
        output_flush();
    return input->start < input->end || input->ended ||
           wait_for_one(input->fd, POLLIN, milliseconds);
}
