/* Buffers what is read, turns UTF-16 into UTF-8, and finds the ends of lines. */
#include "base/input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/output.h"
#include "base/unicode.h"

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
}

/* A short read is only all that there is so far. The end is a read of nothing. */
static size_t read_some(struct input *input, char *into, size_t most)
{
    while (!input->ended) {
        ssize_t count = read(input->fd, into, most);
        if (count > 0)
            return (size_t)count;
        if (count < 0 && errno == EAGAIN) {
            poll(&(struct pollfd){.fd = input->fd, .events = POLLIN}, 1, -1);
        } else if (count == 0 || errno != EINTR) {
            input->error = count < 0 ? strerror(errno) : NULL;
            input->ended = true;
        }
    }
    return 0;
}

static enum encoding encoding_of(const char *bytes, size_t count)
{
    if (count >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return UTF16_LITTLE;
    if (count >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        return UTF16_BIG;

    /* Without a mark, UTF-16 shows itself by a NUL beside each ASCII character. */
    unsigned nuls = 0;
    for (size_t i = 0; i < 8 && i < count; i++)
        nuls = nuls << 1 | (bytes[i] == '\0');
    if (nuls == 0x55)
        return UTF16_LITTLE;
    return nuls == 0xAA ? UTF16_BIG : EIGHT_BIT_TEXT;
}

static uint32_t utf16_unit(const struct input *input, size_t index)
{
    const uint8_t *pair = (const uint8_t *)input->undecoded + 2 * index;
    int high = input->encoding == UTF16_LITTLE;
    return (uint32_t)pair[high] << 8 | pair[!high];
}

static void emit(struct input *input, uint32_t code, size_t bytes_used)
{
    input->end += utf8_write(code, input->bytes + input->end);
    input->undecoded_count -= bytes_used;
    memmove(input->undecoded, input->undecoded + bytes_used, input->undecoded_count);
}

static void decode_utf16_byte(struct input *input, char byte)
{
    input->undecoded[input->undecoded_count++] = byte;
    if (input->undecoded_count == 4) {
        uint32_t low = utf16_unit(input, 1);
        if ((low & 0xFC00) == 0xDC00)
            emit(input, 0x10000 + ((utf16_unit(input, 0) & 0x3FF) << 10) + (low & 0x3FF), 4);
        else
            emit(input, REPLACEMENT_CHARACTER, 2);
    }
    if (input->undecoded_count == 2) {
        uint32_t unit = utf16_unit(input, 0);
        if ((unit & 0xFC00) != 0xD800) /* the first half of a pair waits for the second */
            emit(input, (unit & 0xFC00) == 0xDC00 ? REPLACEMENT_CHARACTER : unit, 2);
    }
}

static void decode_utf16(struct input *input, size_t count)
{
    char *raw = memcpy(allocate(count, 1), input->bytes + input->end, count);
    input->bytes = reserve(input->bytes, &input->capacity, input->end + 2 * count + 8, 1);
    for (size_t i = 0; i < count; i++)
        decode_utf16_byte(input, raw[i]);
    free(raw);
}

/* Half a character spoils its line, since a 12 cut short would otherwise be read as 1. */
static void finish_utf16(struct input *input)
{
    bool appended_newline = input->undecoded_count == 1 && input->undecoded[0] == '\n';
    if (!appended_newline && !input->error)
        input->error = "it ends in the middle of a UTF-16 character";
    emit(input, appended_newline ? '\n' : REPLACEMENT_CHARACTER, input->undecoded_count);
}

bool input_fill(struct input *input)
{
    if (input->flushes_output)
        output_flush();
    if (input->ended && input->undecoded_count == 0)
        return false;
    if (input->start > 0)
        memmove(input->bytes, input->bytes + input->start, input->end - input->start);
    input->end -= input->start;
    input->start = 0;
    input->bytes = reserve(input->bytes, &input->capacity, input->end + BLOCK + 1, 1);

    char *fresh = input->bytes + input->end;
    size_t count = read_some(input, fresh, BLOCK);
    if (input->encoding == UNKNOWN_TEXT) {
        if (count == 1 && (uint8_t)fresh[0] >= 0xFE) /* half of a mark */
            count += read_some(input, fresh + 1, BLOCK - 1);
        input->encoding = encoding_of(fresh, count);
    }
    if (count == 0 && input->undecoded_count > 0) {
        finish_utf16(input);
        return true;
    }
    if (input->encoding == UTF16_LITTLE || input->encoding == UTF16_BIG)
        decode_utf16(input, count);
    else
        input->end += count;
    return count > 0;
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

static bool is_readable_within(const struct input *input, int milliseconds)
{
    output_flush();
    return poll(&(struct pollfd){.fd = input->fd, .events = POLLIN}, 1, milliseconds) > 0;
}

struct input input_preview(struct input *input, size_t size)
{
    enum { PAUSE_MILLISECONDS = 300 };
    while (!input->ended && input->end - input->start < size &&
           is_readable_within(input, PAUSE_MILLISECONDS))
        input_fill(input);
    struct input preview = *input;
    while (!input->ended && preview.end > preview.start &&
           !is_line_end(preview.bytes[preview.end - 1]))
        preview.end--;
    preview.ended = true;
    preview.undecoded_count = 0;
    return preview;
}

/* The length of the line at the start, as far as it has arrived. */
static size_t line_length(const struct input *input)
{
    size_t at = input->start;
    while (at < input->end && !is_line_end(input->bytes[at]))
        at++;
    return at - input->start;
}

/* Passes over what is left of the last line, as far as it has arrived. */
static void finish_line(struct input *input)
{
    if (input->skipping) {
        input->start += line_length(input);
        if (input->start == input->end)
            return;
        input->skipping = false;
        input->after_cr = input->bytes[input->start++] == '\r';
    }
    if (input->after_cr && input->start < input->end) {
        input->after_cr = false;
        input->start += input->bytes[input->start] == '\n';
    }
}

bool input_start_line(struct input *input)
{
    for (finish_line(input); input->start == input->end; finish_line(input))
        if (!input_fill(input))
            return false;
    return true;
}

void input_take(struct input *input, size_t count)
{
    input->start += count;
    input->skipping = true;
    input->lines++;
}

static void set_line(struct line *line, const char *bytes, size_t length)
{
    size_t kept = length < MAX_LINE ? length : MAX_LINE;
    memcpy(line->text, bytes, kept);
    line->text[kept] = '\0';
    line->problem =
        memchr(bytes, '\0', kept) ? "the line holds a NUL byte, so it is not text" : NULL;
    if (length > MAX_LINE)
        line->problem = LINE_TOO_LONG;
    const char *trimmed = trim(line->text);
    memmove(line->text, trimmed, strlen(trimmed) + 1);
}

bool input_line(struct input *input, struct line *line)
{
    if (!input_start_line(input))
        return false;
    size_t length = line_length(input);
    for (bool more = true; more && length <= MAX_LINE && input->start + length == input->end;) {
        more = input_fill(input);
        length = line_length(input);
    }

    set_line(line, input->bytes + input->start, length);
    input_take(input, length);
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

bool line_is_idle(const struct line *line)
{
    return line->text[0] == '#' || (line->text[0] == '\0' && !line->problem);
}

bool input_wait(struct input *input, int milliseconds)
{
    finish_line(input);
    return input->start < input->end || input->ended || is_readable_within(input, milliseconds);
}
