/*
 * Reads written working. It is a list of statements, and a statement is expressions joined by
 * equals signs. The first does the work, unless it only announces the result. Each later one either
 * runs on from that result (7+3 = 10*6) or says it again another way ((7+3)*6 = 10*6 = 60).
 */
#include "core/expression/working.h"

#include <string.h>

#include "core/expression/scanner.h"
#include "core/number_text.h"

struct reader {
    struct reading *reading;
    struct scanner scanner;
    struct games_working *working; /* NULL if any numbers may be used */
    struct games_verdict *verdict;
    const struct games_working_observer *observer;
    struct games_rpn *rpn; /* the expression last read */
    size_t start;          /* and where it starts */
};

/* The symbol that comes next, or '\0' if it is a number or the end. */
static char peek(struct reader *reader)
{
    struct games_token token = {0};
    if (!games_scanner_has_token(&reader->scanner))
        return '\0';
    struct scanner ahead = reader->scanner;
    games_scanner_next(&ahead, &token);
    return token.symbol;
}

static bool take(struct reader *reader, char symbol)
{
    struct games_token token;
    if (peek(reader) != symbol)
        return false;
    games_scanner_next(&reader->scanner, &token);
    return true;
}

static bool at_statement_end(struct reader *reader)
{
    return peek(reader) == ',' || !games_scanner_has_token(&reader->scanner);
}

/* Even a broken expression shows which tiles it has taken so far, and a wrong one comes first. */
static enum games_status read_expression(struct reader *reader)
{
    struct scanner *scanner = &reader->scanner;
    struct games_token fault = {0};
    games_scanner_has_token(scanner);
    reader->start = scanner->at;
    enum games_status status =
        games_rpn_scan(scanner->text, &scanner->at, scanner->notation, reader->rpn, &fault, NULL);
    if (status == GAMES_OK)
        return GAMES_OK;
    if (reader->working) {
        struct games_working spare = *reader->working;
        enum games_status ruling =
            games_reading_apply(reader->reading, &spare, reader->rpn, reader->verdict);
        bool unreadable = status == GAMES_UNKNOWN_SYMBOL || status == GAMES_NO_BRACKETS;
        if (!unreadable && lacks_number(ruling))
            return ruling;
    }
    reader->verdict->fault = fault;
    return status;
}

static void tell_observer(const struct reader *reader)
{
    const struct games_plain *plain = reader->reading->plain;
    struct games_rpn given;
    given.count = reader->rpn->count;
    for (size_t i = 0; i < given.count; i++)
        given.tokens[i] = token_as_given(plain, reader->rpn->tokens[i]);
    reader->observer->worked(reader->observer->context, plain->origins[reader->start], &given);
}

static enum games_status work(struct reader *reader)
{
    struct games_verdict *verdict = reader->verdict;
    enum games_status status =
        reader->working
            ? games_reading_apply(reader->reading, reader->working, reader->rpn, verdict)
            : games_rpn_evaluate(reader->rpn, &verdict->value, &verdict->fault, NULL);
    if (status == GAMES_OK && reader->observer)
        tell_observer(reader);
    return status;
}

static struct games_token whole_expression(const struct reader *reader)
{
    size_t end = reader->scanner.at;
    while (end > reader->start && reader->scanner.text[end - 1] == ' ')
        end--;
    return (struct games_token){.offset = (uint16_t)reader->start,
                                .length = (uint16_t)(end - reader->start)};
}

static bool has_value(const struct games_rpn *rpn, struct games_fraction value)
{
    struct games_fraction its;
    return games_rpn_evaluate(rpn, &its, NULL, NULL) == GAMES_OK &&
           games_fraction_compare(its, value) == 0;
}

static bool is_literal(const struct games_rpn *rpn, struct games_fraction *value)
{
    return games_rpn_evaluate(rpn, value, NULL, NULL) == GAMES_OK &&
           literal_length(rpn->tokens, rpn->count, *value) == rpn->count;
}

/* In "25*4=100,100+3" and "7+3=10 10*6" the result ends before what looks like more of it. */
static bool take_crowded_result(struct reader *reader)
{
    char digits[GAMES_NUMBER_SIZE];
    size_t length = games_fraction_format(reader->verdict->value, digits);
    const char *text = reader->scanner.text + reader->scanner.at;
    if (reader->scanner.notation.postfix || strncmp(text, digits, length) != 0)
        return false;
    const char *next = text + length + (text[length] == ',');
    next += strspn(next, " \t");
    if (next == text + length || !is_digit(*next) || *next == '0')
        return false;
    reader->scanner.at += (size_t)(next - text);
    return true;
}

/* Whether the expression just read starts with a result, and then does more to it. */
static bool runs_on_from(const struct reader *reader, struct games_fraction result)
{
    const struct games_rpn *rpn = reader->rpn;
    size_t repeated = literal_length(rpn->tokens, rpn->count, result);
    if (repeated == 0 && !reader->reading->is_usual) {
        struct fraction_literal literal = games_fraction_literal(rpn->tokens, rpn->count);
        if (literal.length > 0 && games_fraction_compare(literal.value, result) == 0)
            repeated = literal.length;
    }
    return repeated > 0 && repeated < rpn->count;
}

/* If the expression just read starts with a result, later ones may spell it the same way. */
static void note_spelling(const struct reader *reader, struct games_fraction result)
{
    struct reading *reading = reader->reading;
    struct fraction_literal literal =
        games_fraction_literal(reader->rpn->tokens, reader->rpn->count);
    if (literal.length > 0 && games_fraction_compare(literal.value, result) == 0 &&
        !is_in_lowest_terms(&literal) && !was_stated(reading, &literal) &&
        reading->spelling_count < GAMES_MAX_TILES)
        reading->spellings[reading->spelling_count++] = literal;
}

/* Takes what follows an equals sign. After 100, "100*1" may run on or may only say it again. */
static enum games_status read_sequel(struct reader *reader)
{
    struct games_verdict before = *reader->verdict;
    enum games_status status = read_expression(reader);
    if (status != GAMES_OK)
        return status;
    note_spelling(reader, before.value);
    bool runs_on = runs_on_from(reader, before.value);
    if (!has_value(reader->rpn, before.value)) {
        if (runs_on)
            return work(reader);
        reader->verdict->fault = whole_expression(reader);
        return GAMES_WRONG_RESULT;
    }
    if (runs_on && reader->working && !reader->reading->is_usual)
        return reading_takes_second(reader->reading) ? work(reader) : GAMES_OK;
    if (runs_on && work(reader) != GAMES_OK)
        *reader->verdict = before;
    return GAMES_OK;
}

static enum games_status read_sequels(struct reader *reader)
{
    while (take(reader, '=') && !at_statement_end(reader) && !take_crowded_result(reader)) {
        enum games_status status = read_sequel(reader);
        if (status != GAMES_OK)
            return status;
    }
    return GAMES_OK;
}

/* "60 = (7+3)*6", whose first expression has been read. */
static enum games_status read_announced(struct reader *reader, struct games_fraction announced)
{
    struct games_token place = whole_expression(reader);
    note_spelling(reader, announced);
    enum games_status status = read_expression(reader);
    if (status == GAMES_OK)
        status = work(reader);
    struct games_fraction first = reader->verdict->value;
    if (status == GAMES_OK)
        status = read_sequels(reader);
    if (status != GAMES_OK || games_fraction_compare(announced, first) == 0 ||
        games_fraction_compare(announced, reader->verdict->value) == 0)
        return status;
    reader->verdict->fault = place;
    return GAMES_WRONG_RESULT;
}

/* A comma in "2*3,5" or "1+2=3,5" is no end of a statement, and must not give the answer 5. */
static enum games_status stray_comma(struct reader *reader, size_t offset)
{
    const char *text = reader->scanner.text;
    while (offset > 0 && text[offset] == ' ' && !is_digit(text[offset - 1]))
        offset--;
    reader->verdict->fault = (struct games_token){.offset = (uint16_t)offset, .length = 1};
    return GAMES_UNKNOWN_SYMBOL;
}

/* Whether the next expression shows that a fraction was a division to be worked: "8/3 = 8/3". */
static bool is_repeated(const struct reader *reader, struct games_fraction fraction)
{
    struct games_rpn next;
    struct games_fraction value;
    size_t at = reader->scanner.at;
    games_rpn_scan(reader->scanner.text, &at, reader->scanner.notation, &next, NULL, NULL);
    return is_literal(&next, &value) || literal_length(next.tokens, next.count, fraction) > 0;
}

/* Whether the expression just read is only a value, and seems to be the result of what follows. */
static bool is_stated_result(const struct reader *reader, struct games_fraction *value)
{
    const struct games_rpn *rpn = reader->rpn;
    bool is_value = is_literal(rpn, value);
    if (rpn->count == 1)
        return is_value;
    if (reader->reading->is_usual)
        return is_value && !is_repeated(reader, *value);
    is_value = is_value || games_fraction_literal(rpn->tokens, rpn->count).length == rpn->count;
    return is_value && reading_takes_second(reader->reading);
}

/* Whether the expression just read stands before another as its result. If so, takes the =. */
static bool announces(struct reader *reader, struct games_fraction *value)
{
    struct scanner before = reader->scanner;
    if (take(reader, '=') && !at_statement_end(reader) && is_stated_result(reader, value))
        return true;
    reader->scanner = before;
    return false;
}

static enum games_status read_statement(struct reader *reader, bool is_first)
{
    size_t separator = reader->scanner.at - !is_first;
    struct games_fraction announced;
    enum games_status status = read_expression(reader);
    if (status != GAMES_OK)
        return status;
    if (announces(reader, &announced))
        return read_announced(reader, announced);
    if (!is_first && reader->rpn->count == 1 && !has_value(reader->rpn, reader->verdict->value))
        return stray_comma(reader, separator);
    if (peek(reader) == ',')
        return stray_comma(reader, reader->scanner.at);
    status = work(reader);
    return status == GAMES_OK ? read_sequels(reader) : status;
}

static enum games_status read_statements(struct reader *reader)
{
    take(reader, '='); /* as in a spreadsheet */
    for (bool is_first = true; is_first || games_scanner_has_token(&reader->scanner);
         is_first = false) {
        enum games_status status = read_statement(reader, is_first);
        if (status != GAMES_OK)
            return status;
        while (take(reader, ','))
            continue;
    }
    return GAMES_OK;
}

enum games_status games_reading_follow(struct reading *reading, struct games_working *working,
                                       struct games_verdict *verdict,
                                       const struct games_working_observer *observer)
{
    struct games_rpn rpn;
    struct reader reader = {
        .reading = reading,
        .scanner = {reading->plain->text, 0, reading->notation, !reading->notation.strict},
        .working = working,
        .verdict = verdict,
        .observer = observer,
        .rpn = &rpn};
    int first_step = working ? working->step_count : 0;
    *verdict = (struct games_verdict){.value = {0, 1}};
    enum games_status status = read_statements(&reader);
    reading->reached = lacks_number(status) ? verdict->fault.offset : reader.scanner.at;
    if (working && working->step_count > first_step)
        working->line_starts |= 1U << first_step;
    return status;
}

struct search {
    const struct games_working *start; /* NULL if any numbers may be used */
    enum games_purpose purpose;
    int readings_left;
};

/* A reading, and what came of it. */
struct attempt {
    struct reading reading;
    enum games_status status;
    struct games_working working;
    struct games_verdict verdict;
};

static bool serves_purpose(const struct search *search, const struct attempt *attempt)
{
    if (search->purpose == GAMES_AS_STEP)
        return attempt->working.step_count > search->start->step_count;
    return search->purpose != GAMES_AS_ANSWER ||
           games_working_is_answer(&attempt->working, attempt->verdict.used);
}

static struct attempt try_reading(const struct search *search, struct reading reading,
                                  const struct games_working_observer *observer)
{
    struct attempt attempt = {.reading = reading};
    if (search->start)
        attempt.working = *search->start;
    attempt.reading.asked = 0;
    attempt.reading.spelling_count = 0;
    attempt.status = games_reading_follow(&attempt.reading, search->start ? &attempt.working : NULL,
                                          &attempt.verdict, observer);
    if (attempt.status == GAMES_OK && search->start && !serves_purpose(search, &attempt))
        attempt.status = GAMES_TOO_FEW_TILES;
    return attempt;
}

/* Changes the last answer that has not yet been tried both ways. False if there is none. */
static bool next_reading(struct reading *reading)
{
    for (int question = reading->asked - 1; question >= 0; question--) {
        reading->choices ^= UINT64_C(1) << question;
        if (reading->choices >> question & 1)
            return true;
    }
    return false;
}

/* Whether a legal reading makes the target from too few tiles, when another might use them all. */
static bool falls_short(const struct attempt *attempt)
{
    return games_distance(attempt->verdict.value, attempt->working.puzzle.target) == 0 &&
           !games_working_is_answer(&attempt->working, attempt->verdict.used);
}

/*
 * Of two readings that fail, the one that gets further shows the real mistake. But the usual one's
 * fault stands unless it lacked a number, as that is all that another reading can mend.
 */
static bool shows_real_mistake(const struct attempt *attempt, const struct attempt *best)
{
    if (best->reading.is_usual && !lacks_number(best->status))
        return false;
    bool lacks_same_number = lacks_number(attempt->status) &&
                             attempt->verdict.fault.number == best->verdict.fault.number &&
                             attempt->verdict.used == best->verdict.used;
    return attempt->reading.reached > best->reading.reached && !lacks_same_number;
}

/* Best is a legal reading, next one that falls short, and last one that fails. */
static bool is_better(const struct attempt *attempt, const struct attempt *best)
{
    if (best->status == GAMES_OK)
        return attempt->status == GAMES_OK && !falls_short(attempt);
    return attempt->status == GAMES_OK || shows_real_mistake(attempt, best);
}

static struct attempt best_reading(struct search *search, const struct games_plain *plain,
                                   struct games_notation notation)
{
    struct reading reading = {.plain = plain, .notation = notation, .is_usual = true};
    struct attempt best = try_reading(search, reading, NULL);
    if (best.status == GAMES_OK)
        return best;
    reading.is_usual = false;
    while (search->readings_left > 0) {
        search->readings_left--;
        struct attempt attempt = try_reading(search, reading, NULL);
        if (is_better(&attempt, &best))
            best = attempt;
        reading = attempt.reading;
        if (reading.asked > READING_MAX_CHOICES)
            break;
        if ((best.status == GAMES_OK && !falls_short(&best)) || !next_reading(&reading))
            return best;
    }
    if (best.status != GAMES_OK)
        best.status = GAMES_TOO_MANY_READINGS;
    return best;
}

static enum games_status read_text(struct games_working *working, const char *text,
                                   struct games_notation notation, enum games_purpose purpose,
                                   struct games_verdict *verdict,
                                   const struct games_working_observer *observer)
{
    struct games_plain plain;
    *verdict = (struct games_verdict){.value = {0, 1}};
    enum games_status status = games_plain_read(text, notation, &plain, &verdict->fault);
    if (status != GAMES_OK)
        return status;
    struct search search = {working, purpose, GAMES_MAX_READINGS};
    struct attempt best = best_reading(&search, &plain, notation);
    *verdict = best.verdict;
    verdict->fault = token_as_given(&plain, verdict->fault);
    if (best.status == GAMES_OK && observer)
        try_reading(&search, best.reading, observer);
    if (best.status == GAMES_OK && working)
        *working = best.working;
    return best.status;
}

enum games_status games_working_read(struct games_working *working, const char *text,
                                     struct games_notation notation, struct games_verdict *verdict,
                                     const struct games_working_observer *observer)
{
    return read_text(working, text, notation, GAMES_AS_WORKING, verdict, observer);
}

enum games_status games_working_read_as(struct games_working *working, const char *text,
                                        struct games_notation notation, enum games_purpose purpose,
                                        struct games_verdict *verdict)
{
    return read_text(working, text, notation, purpose, verdict, NULL);
}

/* Cuts a text short, and closes the brackets that this leaves open. */
static void cut_and_close(char *text, size_t length)
{
    int open = 0;
    for (size_t i = 0; i < length; i++)
        open += (text[i] == '(' || text[i] == '[') - (text[i] == ')' || text[i] == ']');
    size_t closers = open > 0 ? (size_t)open : 0;
    memset(text + length, ')', closers);
    text[length + closers] = '\0';
}

size_t games_working_read_start(struct games_working *working, const char *text,
                                struct games_notation notation, struct games_verdict *verdict)
{
    enum { LONGEST = 200 }; /* room for any answer that ten tiles can make */
    struct games_plain plain;
    *verdict = (struct games_verdict){.value = {0, 1}};
    games_plain_read(text, notation, &plain, &verdict->fault);              /* as far as it goes */
    struct search search = {working, GAMES_AS_WORKING, GAMES_MAX_READINGS}; /* for all the cuts */
    size_t length = strlen(plain.text) < LONGEST ? strlen(plain.text) : LONGEST;
    for (char next = plain.text[length]; length > 0; next = plain.text[--length]) {
        if (is_digit(plain.text[length - 1]) && is_digit(next)) /* 25 is not a 2 */
            continue;
        cut_and_close(plain.text, length);
        struct attempt best = best_reading(&search, &plain, notation);
        if (best.status != GAMES_OK)
            continue;
        *verdict = best.verdict;
        if (working)
            *working = best.working;
        return plain.origins[length];
    }
    return 0;
}
