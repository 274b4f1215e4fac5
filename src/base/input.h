/* Reading a file or standard input: as raw bytes, or as lines of text however they were saved. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/encoding.h"
#include "base/text.h"

enum { MAX_LINE = 4096 };
#define LINE_TOO_LONG "the line is longer than the limit of 4 KiB (4096 bytes)"

struct input {
    int fd;
    const char *name;
    enum encoding encoding;      /* UTF-16 is turned into UTF-8 as it arrives */
    char *bytes;                 /* with room for a NUL at `end` */
    size_t start, end, capacity; /* the bytes from `start` to `end` are read but not yet taken */
    struct text unconverted;     /* the start of a UTF-16 character */
    bool ended;
    bool flushes_output; /* before each read, so that whoever is writing has its answers */
    const char *error;   /* why opening or reading failed, or NULL */

    int64_t lines;    /* how many have been taken */
    bool is_mid_line; /* the end of the last line taken has yet to be passed */
    bool after_cr;    /* so a line feed next is no new line */
};

/* Opens a file, or standard input for NULL or "-". If that fails, it is empty with `error` set. */
struct input input_open(const char *path, enum encoding encoding);

/* The same for a descriptor, which it takes over. Reading it flushes nothing. */
struct input input_from(int fd, const char *name, enum encoding encoding);
void input_close(struct input *input);

/* Waits for more bytes. False at the end. May move `bytes`. */
bool input_fill(struct input *input);

/* The byte so far ahead, waiting for it if need be, or -1 past the end. It is not taken. */
int input_peek(struct input *input, size_t ahead);

/* Adds all that is read but not yet taken, as UTF-8. It is still not taken. */
void input_decode_buffer(const struct input *input, struct text *text);

enum line_status { NO_MORE_LINES, LINE_READ, LINE_HAS_NUL, LINE_OVER_LIMIT };

/* Takes a line of up to `most` bytes and, if it could be read, adds it as UTF-8. */
enum line_status input_decode_line(struct input *input, size_t most, struct text *text);

struct line {
    char text[MAX_LINE + 1]; /* trimmed */
    bool ended_in_tab;       /* before it was trimmed, as a row does whose last cell is empty */
    int64_t number;
    const char *problem; /* why it could not be read, or NULL */
};

/* Reads a line that ends in LF, CRLF, CR or nothing. False at the end. */
bool input_line(struct input *input, struct line *line);

/* Makes a line, with no number, of text that came from somewhere else. */
void line_from_text(struct line *line, const char *text);

bool line_is_blank_or_comment(const struct line *line);

/* Whether input arrives within some time. Unless that is 0, it flushes the output first. */
bool input_wait(struct input *input, int milliseconds);

#endif
