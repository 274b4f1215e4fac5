/* Writes results as sentences or as JSON events, and faults to stderr. */
#include "cli/report.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"

void report_free(struct report *report)
{
    text_free(&report->event);
    text_free(&report->working);
    text_free(&report->draft);
    text_free(&report->line);
}

static void add_json(struct report *report, const char *json)
{
    if (report->json)
        text_put(&report->event, json);
}

static void add_string(struct text *json, const char *string)
{
    text_put(json, "\"");
    text_add_json(json, string, strlen(string));
    text_put(json, "\"");
}

void event_open(struct report *report, const char *name)
{
    add_json(report, "{\"event\":\"");
    add_json(report, name);
    add_json(report, "\"");
}

void event_close(struct report *report)
{
    if (!report->json)
        return;
    if (report->working.length > 0)
        text_printf(&report->event, ",\"working\":[%s]", report->working.bytes);
    text_cut(&report->working, 0);
    text_put(&report->event, "}\n");
    output_text(&report->event);
}

/* Adds a field's name, and its value or the start of that. */
static void field_json(struct report *report, const char *name, const char *json)
{
    if (!report->json)
        return;
    text_put(&report->event, ",\"");
    text_put(&report->event, name);
    text_put(&report->event, "\":");
    text_put(&report->event, json);
}

void field_optional(struct report *report, const char *name, bool known, int64_t value)
{
    char digits[GAMES_NUMBER_SIZE] = "null";
    if (known && report->json)
        games_integer_format(value, digits);
    field_json(report, name, digits);
}

void field_integer(struct report *report, const char *name, int64_t value)
{
    field_optional(report, name, true, value);
}

void field_bool(struct report *report, const char *name, bool value)
{
    field_json(report, name, value ? "true" : "false");
}

void field_text(struct report *report, const char *name, const char *text_or_null)
{
    field_json(report, name, text_or_null ? "" : "null");
    if (report->json && text_or_null)
        add_string(&report->event, text_or_null);
}

void field_decimal(struct report *report, const char *name, const char *digits_or_null)
{
    field_json(report, name, digits_or_null ? digits_or_null : "null");
}

void list_open(struct report *report, const char *name)
{
    field_json(report, name, "[");
}

static void start_item(struct report *report)
{
    if (text_last(&report->event) != '[')
        add_json(report, ",");
}

void list_add_decimal(struct report *report, const char *digits_or_null)
{
    start_item(report);
    add_json(report, digits_or_null ? digits_or_null : "null");
}

void list_add_text(struct report *report, const char *text)
{
    start_item(report);
    if (report->json)
        add_string(&report->event, text);
}

void list_close(struct report *report)
{
    add_json(report, "]");
}

void field_numbers(struct report *report, const char *name, const int64_t *numbers, int count)
{
    list_open(report, name);
    for (int i = 0; report->json && i < count; i++)
        list_add_decimal(report, numbers[i] != 0 ? as_integer(numbers[i]).text : NULL);
    list_close(report);
}

void long_text_open(struct report *report, const char *name)
{
    field_json(report, name, "\"");
}

void long_text_add(struct report *report, const char *bytes, size_t count)
{
    if (!report->json)
        return;
    text_add_json(&report->event, bytes, count);
    output_text(&report->event);
}

void long_text_close(struct report *report)
{
    add_json(report, "\"");
}

static void print_line(struct report *report, enum style style, const char *words, size_t length)
{
    struct text *line = report->sink ? report->sink : &report->line;
    bool is_styled = report->color && style != STYLE_PLAIN && !report->sink;
    if (is_styled)
        text_put(line, style_sequence(style, true));
    text_add_visible(line, words, length, "\n");
    if (is_styled)
        text_put(line, style_sequence(STYLE_PLAIN, true));
    text_put(line, "\n");
    if (!report->sink)
        output_text(line);
}

static void PRINTF_LIKE(3, 0)
    say_values(struct report *report, enum style style, const char *format, va_list values)
{
    if (report->json || report->silent)
        return;
    text_cut(&report->draft, 0);
    text_vprintf(&report->draft, format, values);
    print_line(report, style, report->draft.bytes, report->draft.length);
}

void say(struct report *report, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say_values(report, STYLE_PLAIN, format, values);
    va_end(values);
}

void say_styled(struct report *report, enum style style, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say_values(report, style, format, values);
    va_end(values);
}

void say_text(struct report *report, const char *text)
{
    if (!report->json && !report->silent)
        print_line(report, STYLE_PLAIN, text, strlen(text));
}

void say_wrapped(struct report *report, const char *prose)
{
    enum { WIDTH = 79 };
    struct text wrapped = {0};
    text_add_wrapped(&wrapped, prose, 0, WIDTH);
    say_text(report, trim(wrapped.bytes));
    text_free(&wrapped);
}

void explain(struct report *report, const char *format, ...)
{
    if (!report->explain)
        return;
    va_list values;
    va_start(values, format);
    text_cut(&report->draft, 0);
    text_vprintf(&report->draft, format, values);
    va_end(values);
    if (report->json) {
        text_put(&report->working, report->working.length > 0 ? "," : "");
        add_string(&report->working, report->draft.bytes);
    } else {
        print_line(report, STYLE_PLAIN, report->draft.bytes, report->draft.length);
    }
}

void prompt(const struct report *report, const char *text)
{
    if (!report->interactive)
        return;
    output_flush();
    if (output_is_terminal())
        output_write(text, strlen(text));
    else
        write_stderr(text); /* the results are going to a file, and the person is not there */
}

bool fault_set(struct fault *fault, const char *format, ...)
{
    *fault = (struct fault){.kind = format};
    va_list values;
    va_start(values, format);
    format_within(fault->message, sizeof fault->message, format, values);
    va_end(values);
    return false;
}

/* Adds the text around a fault, with a line of carets under the place. */
static void add_pointer(struct text *text, const struct fault *fault)
{
    enum { CONTEXT = 36 };
    assert(fault->offset <= strlen(fault->source));
    const char *place = fault->source + fault->offset;
    size_t before = fault->offset < CONTEXT ? fault->offset : CONTEXT;
    while (before > 0 && is_utf8_continuation(*(place - before)))
        before--;
    size_t after = strnlen(place, CONTEXT);
    after -= utf8_unfinished(place, after);
    size_t marked = fault->length < after ? fault->length : after;

    text_put(text, "\n  ");
    size_t start = text->length;
    text_add_visible(text, place - before, before, "");
    int column = display_width(text->bytes + start, text->length - start);
    text_add_visible(text, place, after, "");
    text_put(text, "\n  ");
    text_repeat(text, ' ', column);
    text_repeat(text, '^', marked > 0 ? display_width(place, marked) : 1);
}

static void print_message(const char *message, const struct fault *fault)
{
    struct text safe = {0};
    text_add_visible(&safe, message, strlen(message), "");
    if (fault && fault->source)
        add_pointer(&safe, fault);
    output_flush(); /* so that it appears in its place among the results */
    write_error(text_string(&safe));
    text_free(&safe);
}

enum { SHOWN_OF_A_KIND = 5 };

/* Counts a fault, and says whether enough of its kind have been shown already. */
static bool is_one_too_many(struct report *report, const char *kind, int64_t line)
{
    if (!report->brief || line == NO_LINE)
        return false;
    for (int i = 0; i < TALLIED_KINDS; i++) {
        struct tally *tally = &report->tallies[i];
        if (tally->count == 0)
            *tally = (struct tally){.kind = kind, .first_line = line};
        if (tally->kind == kind)
            return ++tally->count > SHOWN_OF_A_KIND;
    }
    return false;
}

static void print_fault(struct report *report, int64_t line, const char *label,
                        const struct fault *fault)
{
    if (is_one_too_many(report, fault->kind, line))
        return;
    struct text message = {0};
    if (line != NO_LINE && !report->interactive) {
        if (report->source)
            text_printf(&message, "%s, ", report->source);
        text_printf(&message, "line %" PRId64 ": ", line);
    }
    text_printf(&message, "%s%s", label, fault->message);
    print_message(message.bytes, fault);
    text_free(&message);
}

void report_warning(struct report *report, int64_t line, const struct fault *warning)
{
    print_fault(report, line, "warning: ", warning);
}

void report_fault(struct report *report, enum exit_status status, int64_t line,
                  const struct fault *fault)
{
    bool is_typo = report->interactive && line != NO_LINE;
    print_fault(report, line, "", fault);
    if (!is_typo && status > report->status)
        report->status = status;

    event_open(report, "error");
    field_optional(report, "line", line != NO_LINE, line);
    field_text(report, "message", fault->message);
    event_close(report);
}

void reject(struct report *report, int64_t line, const struct fault *fault)
{
    report_fault(report, line == NO_LINE ? STATUS_USAGE : STATUS_FAILED, line, fault);
}

void complain(struct report *report, int64_t line, const char *format, ...)
{
    struct fault fault = {.kind = format};
    va_list values;
    va_start(values, format);
    format_within(fault.message, sizeof fault.message, format, values);
    va_end(values);
    report_fault(report, STATUS_FAILED, line, &fault);
}

static void PRINTF_LIKE(1, 0) remark_values(const char *format, va_list values)
{
    struct text message = {0};
    text_vprintf(&message, format, values);
    print_message(text_string(&message), NULL);
    text_free(&message);
}

bool usage_error(struct report *report, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    remark_values(format, values);
    va_end(values);
    report->status = STATUS_USAGE;
    return false;
}

void remark(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    remark_values(format, values);
    va_end(values);
}

void remark_lines(struct text *lines)
{
    for (char *rest = lines->bytes; rest && *rest;)
        remark("%s", split_off(&rest, '\n'));
    text_cut(lines, 0);
}

void finish_input(struct report *report, struct input *input)
{
    for (int i = 0; i < TALLIED_KINDS; i++) {
        struct tally tally = report->tallies[i];
        if (tally.count > SHOWN_OF_A_KIND)
            remark("%s has %s like line %s, %s in all; --json lists every error", input->name,
                   counted(tally.count - SHOWN_OF_A_KIND, "more line", "more lines").text,
                   grouped(tally.first_line).text, grouped(tally.count).text);
    }
    memset(report->tallies, 0, sizeof report->tallies);
    if (input->error)
        complain(report, NO_LINE, "cannot read %s: %s", input->name, input->error);
    input_close(input);
}
