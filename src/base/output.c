/* Buffers standard output, and names the styles that text may have. */
#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static char buffer[1 << 16];
static size_t buffered;

/* A pipe of the usual 64 KiB makes the two programs take turns. Linux can give it more room. */
static void widen_pipe_once_bulky(size_t count)
{
#ifdef F_SETPIPE_SZ
    enum { BULKY = 1 << 20 };
    static size_t written;
    if (written >= BULKY)
        return;
    written += count;
    if (written >= BULKY && fcntl(STDOUT_FILENO, F_GETPIPE_SZ) < BULKY)
        fcntl(STDOUT_FILENO, F_SETPIPE_SZ, BULKY); /* failing costs only speed */
#else
    (void)count;
#endif
}

static void write_or_die(const char *bytes, size_t count)
{
    widen_pipe_once_bulky(count);
    if (!write_all(STDOUT_FILENO, bytes, count))
        die("cannot write to standard output", strerror(errno));
}

void output_flush(void)
{
    size_t count = buffered;
    buffered = 0;
    write_or_die(buffer, count);
}

void output_write(const char *bytes, size_t count)
{
    bool large = count >= sizeof buffer / 4; /* not worth copying */
    if (large || count > sizeof buffer - buffered)
        output_flush();
    if (large) {
        write_or_die(bytes, count);
    } else {
        memcpy(buffer + buffered, bytes, count);
        buffered += count;
    }
}

void output_text(struct text *text)
{
    output_write(text_string(text), text->length);
    text_cut(text, 0);
}

bool output_is_terminal(void)
{
    static int answer = -1;
    if (answer < 0)
        answer = isatty(STDOUT_FILENO);
    return answer;
}

const char *style_sequence(enum style style, bool color)
{
    /* Of the standard colours, these read well on both light and dark. Magenta needs to be bold. */
    static const char *const sequences[][2] = {
        [STYLE_PLAIN] = {"\033[0m", "\033[0m"},
        [STYLE_BOLD] = {"\033[0;1m", "\033[0;1m"},
        [STYLE_DIM] = {"\033[0;2m", "\033[0;2m"},
        [STYLE_GOOD] = {"\033[0;1m", "\033[0;32m"},
        [STYLE_BAD] = {"\033[0;1m", "\033[0;31m"},
        [STYLE_ACCENT] = {"\033[0;1m", "\033[0;1;35m"},
        [STYLE_SELECTED] = {"\033[0;7m", "\033[0;7m"},
        [STYLE_FAULT] = {"\033[0;7m", "\033[0;7;31m"},
    };
    return sequences[style][color];
}
