/* Buffers what is read, finds the ends of lines, and turns UTF-16 and Windows-1252 into UTF-8. */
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

enum { TELLING_BYTES = 8 };

/* Whether every other byte, from `first`, is a NUL and the rest are not, as far as they go. */
static bool has_alternate_nuls(const char *bytes, size_t count, size_t first)
{
    for (size_t i = 0; i < count && i < TELLING_BYTES; i++)
        if ((bytes[i] == '\0') != (i % 2 == first))
            return false;
    return true;
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

static bool needs_more_to_tell(const struct input *input, const char *bytes, size_t count)
{
    if (count == 1 && is_line_end(*bytes))
        return input->encoding == UNKNOWN_FILE;
    return count < TELLING_BYTES &&
           (has_alternate_nuls(bytes, count, 0) || has_alternate_nuls(bytes, count, 1));
}

static enum encoding encoding_of(const char *bytes, size_t count)
{
    bool is_long = count >= TELLING_BYTES;
    if (count >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return UTF16_LITTLE;
    if (count >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        return UTF16_BIG;
    if (is_long && has_alternate_nuls(bytes, count, 1))
        return UTF16_LITTLE;
    return is_long && has_alternate_nuls(bytes, count, 0) ? UTF16_BIG : EIGHT_BIT_TEXT;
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
    if (input->encoding == UNKNOWN_TEXT || input->encoding == UNKNOWN_FILE) {
        while (!input->ended && needs_more_to_tell(input, fresh, count))
            count += read_some(input, fresh + count, BLOCK - count);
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

int input_peek(struct input *input, size_t ahead)
{
    while (input->end - input->start <= ahead)
        if (!input_fill(input))
            return -1;
    return (uint8_t)input->bytes[input->start + ahead];
}

/* The length of a line, as far as it has arrived. Its first `known` bytes hold no end. */
static size_t line_length(const char *line, size_t known, size_t count)
{
    while (known < count && !is_line_end(line[known]))
        known++;
    return known;
}

static void add_decoded_line(struct text *text, const char *line, size_t length)
{
    if (utf8_is_valid(line, length)) {
        text_add(text, line, length);
        return;
    }
    for (size_t i = 0; i < length; i++)
        text_add_character(text, from_windows_1252((uint8_t)line[i]));
}

void text_add_decoded(struct text *text, const char *bytes, size_t count)
{
    for (size_t at = 0, length = 0; at < count; at += length) {
        length = line_length(bytes + at, 0, count - at);
        length += at + length < count;
        add_decoded_line(text, bytes + at, length);
    }
}

/* Passes over what is left of the last line, as far as it has arrived. */
static void finish_line(struct input *input)
{
    if (input->skipping) {
        input->start += line_length(input->bytes + input->start, 0, input->end - input->start);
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

/* Takes a line, or of a long one just over `most` bytes. NULL at the end. It lasts until a fill. */
static const char *take_line(struct input *input, size_t most, size_t *length)
{
    for (finish_line(input); input->start == input->end; finish_line(input))
        if (!input_fill(input))
            return NULL;
    *length = 0;
    do
        *length = line_length(input->bytes + input->start, *length, input->end - input->start);
    while (*length <= most && input->start + *length == input->end && input_fill(input));
    input->start += *length;
    input->skipping = true;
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
    add_decoded_line(text, line, length);
    return LINE_READ;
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

bool line_is_idle(const struct line *line)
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
