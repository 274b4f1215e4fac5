/*
 * Where results and errors go. A command describes each result twice over, as an event with fields
 * and as sentences, and the report keeps whichever the user asked for:
 *
 *     event_open(report, "sum");
 *     field_integer(report, "value", 7);
 *     event_close(report);                   {"event":"sum","value":7}
 *     say(report, "That makes %d.", 7);      That makes 7.
 */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "base/input.h"
#include "base/output.h"
#include "base/text.h"

enum { TALLIED_KINDS = 32 };

/* How often one kind of fault has come up in a file. */
struct tally {
    const char *kind;
    int64_t count, first_line;
};

struct report {
    bool json, explain, color, unicode;
    bool interactive;   /* a person is typing, so a typo is no failure and has no line number */
    bool silent;        /* `say` says nothing */
    struct text *sink;  /* if set, takes the sentences in place of standard output */
    const char *source; /* the file that line numbers refer to, if there is one */
    bool brief;         /* stderr gets only the first few faults of a kind, and then a count */
    struct tally tallies[TALLIED_KINDS];
    enum exit_status status;
    struct text event;       /* the JSON so far */
    struct text working;     /* the lines that `explain` has given it, as JSON */
    struct text draft, line; /* a sentence before and after escaping, kept to save allocations */
};

void report_free(struct report *report);

/* These do nothing without --json. */
void event_open(struct report *report, const char *name);
void event_close(struct report *report);
void field_integer(struct report *report, const char *name, int64_t value);
void field_optional(struct report *report, const char *name, bool known, int64_t value);
void field_bool(struct report *report, const char *name, bool value);
void field_text(struct report *report, const char *name, const char *text_or_null);

/* A number that is written out already, such as "78.7". NULL gives null. */
void field_decimal(struct report *report, const char *name, const char *digits_or_null);

/* A list: open it, add its items, and close it. */
void list_open(struct report *report, const char *name);
void list_add_text(struct report *report, const char *text);
void list_add_decimal(struct report *report, const char *digits_or_null);
void list_close(struct report *report);

/* A text field that may be larger than memory. Each piece goes out at once. */
void long_text_open(struct report *report, const char *name);
void long_text_add(struct report *report, const char *bytes, size_t count);
void long_text_close(struct report *report);

/* A list of positive numbers, in which 0 stands for null. */
void field_numbers(struct report *report, const char *name, const int64_t *numbers, int count);

/* These print a line, but not with --json. Control characters come out escaped. */
void say(struct report *report, const char *format, ...) PRINTF_LIKE(2, 3);
void say_text(struct report *report, const char *text);
void say_wrapped(struct report *report, const char *prose);
void say_styled(struct report *report, enum style style, const char *format, ...) PRINTF_LIKE(3, 4);

/* Prints a line with --explain. In JSON it joins the `working` of the next event to close. */
void explain(struct report *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* Shows a prompt, if there is a person to read it. */
void prompt(const struct report *report, const char *text);

/* Why some text was refused. */
struct fault {
    char message[1024];
    const char *kind;         /* the same constant string for all faults with the same cause */
    enum games_status status; /* the core's, if that is what refused it */
    const char *source;       /* if set, the text in which `offset` and `length` mark the place */
    size_t offset, length;
    size_t cause_length; /* with a source: of the part of the message that names no place */
};

/* Sets the message, and returns false for the caller to pass on. */
bool fault_set(struct fault *fault, const char *format, ...) PRINTF_LIKE(2, 3);

/* The line number of text that came from the command line. */
enum { NO_LINE = 0 };

/* Reports a fault on stderr and as an event, and raises the exit status to at least `status`. */
void report_fault(struct report *report, enum exit_status status, int64_t line,
                  const struct fault *fault);

/* Reports text that cannot be read: status 1 for a line, and 2 for an argument. */
void reject(struct report *report, int64_t line, const struct fault *fault);

/* Reports a failure, with status 1. */
void complain(struct report *report, int64_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Reports a wrong command line, with status 2 and no event. Returns false. */
bool usage_error(struct report *report, const char *format, ...) PRINTF_LIKE(2, 3);

/* A remark on stderr that changes no status. */
void remark(const char *format, ...) PRINTF_LIKE(1, 2);

/* Makes a remark of each line of a text, and empties it. */
void remark_lines(struct text *lines);

/* A remark about a line that was read, but perhaps not as it was meant. */
void report_warning(struct report *report, int64_t line, const struct fault *warning);

/* Closes an input, and reports any faults that were only counted, and any failure to read. */
void finish_input(struct report *report, struct input *input);

#endif
