/*
 * Reads written working. It is a list of statements, and a statement is expressions joined by
 * equals signs. The first expression does the work, unless it only announces the result:
 *
 *     60 = (7+3)*6         announces
 *     7+3 = 10*6           runs on from the result, and so does more work
 *     (7+3)*6 = 10*6       says the result again another way
 *
 * Some text has several readings. "2*3 = 6*1" may spend a 1 or not, and "1/2" may be a step or a
 * half that is to hand. They differ in which numbers they use, and never in their value. The usual
 * reading is tried first, and nearly always settles it. The others are tried depth first, starting
 * with those that spend the fewest numbers.
 */
#include "core/expression/working.h"

#include <string.h>

#include "core/expression/scanner.h"
#include "core/number_text.h"

/* Follows one reading through the text. */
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
    if (!games_scanner_has_token(&reader->scanner))
        return '\0';
    struct scanner ahead = reader->scanner;
    struct games_token token;
    games_scanner_next(&ahead, &token);
    return token.symbol;
}

static bool take(struct reader *reader, char symbol)
{
    if (peek(reader) != symbol)
        return false;
    struct games_token token;
    games_scanner_next(&reader->scanner, &token);
    return true;
}

/* Takes an equals sign if one comes next. Returns whether an expression follows it. */
static bool take_equals(struct reader *reader)
{
    return take(reader, '=') && games_scanner_has_token(&reader->scanner) && peek(reader) != ',';
}

static enum games_status blame(struct reader *reader, enum games_status status,
                               struct games_token token)
{
    reader->verdict->fault = token;
    return status;
}

/* If a broken expression has already used a tile wrongly, that is the fault to report. */
static enum games_status read_expression(struct reader *reader)
{
    struct scanner *scanner = &reader->scanner;
    struct games_token fault = {0};
    games_scanner_has_token(scanner); /* to skip spaces */
    reader->start = scanner->at;
    enum games_status status =
        games_rpn_scan(scanner->text, &scanner->at, scanner->notation, reader->rpn, &fault, NULL);
    if (status == GAMES_OK)
        return GAMES_OK;
    if (reader->working) {
        struct games_working spare = *reader->working;
        enum games_status ruling =
            games_reading_apply(reader->reading, &spare, reader->rpn, reader->verdict);
        bool is_unreadable = status == GAMES_UNKNOWN_SYMBOL || status == GAMES_NO_BRACKETS;
        if (!is_unreadable && lacks_number(ruling))
            return ruling;
    }
    return blame(reader, status, fault);
}

/* A token that covers the expression last read. */
static struct games_token whole_expression(const struct reader *reader)
{
    size_t end = reader->scanner.at;
    while (reader->scanner.text[end - 1] == ' ')
        end--;
    return (struct games_token){.offset = (uint16_t)reader->start,
                                .length = (uint16_t)(end - reader->start)};
}

/* A token of the plain text, moved to its place in the text as it was given. */
static struct games_token token_as_given(const struct games_plain *plain, struct games_token token)
{
    uint16_t start = plain->origins[token.offset];
    if (token.length > 0)
        token.length = (uint16_t)(plain->origins[token.offset + token.length - 1] + 1 - start);
    token.offset = start;
    return token;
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

/* Works out the expression last read, and spends the numbers that it uses. */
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

static bool is_equal(struct games_fraction a, struct games_fraction b)
{
    return games_fraction_compare(a, b) == 0;
}

static bool has_value(const struct games_rpn *rpn, struct games_fraction wanted)
{
    struct games_fraction value;
    return games_rpn_evaluate(rpn, &value, NULL, NULL) == GAMES_OK && is_equal(value, wanted);
}

static bool is_literal(const struct games_rpn *rpn, struct games_fraction *value)
{
    return games_rpn_evaluate(rpn, value, NULL, NULL) == GAMES_OK &&
           games_literal_length(rpn->tokens, rpn->count, *value) == rpn->count;
}

/* The fraction that starts an expression, in any terms, if it has a value; or one of length 0. */
static struct fraction_literal leading_fraction(const struct games_rpn *rpn,
                                                struct games_fraction value)
{
    struct fraction_literal literal = games_fraction_literal(rpn->tokens, rpn->count);
    if (literal.length > 0 && !is_equal(literal.value, value))
        literal.length = 0;
    return literal;
}

/* If the expression last read starts with a result, later ones may spell it the same way. */
static void note_spelling(const struct reader *reader, struct games_fraction result)
{
    struct reading *reading = reader->reading;
    struct fraction_literal literal = leading_fraction(reader->rpn, result);
    if (literal.length == 0 || games_reading_knows_spelling(reading, &literal))
        return;
    if (reading->spelling_count < GAMES_MAX_TILES)
        reading->spellings[reading->spelling_count++] = literal;
}

/* Whether the expression last read starts with a result, and then does more to it. */
static bool runs_on_from(const struct reader *reader, struct games_fraction result)
{
    const struct games_rpn *rpn = reader->rpn;
    size_t repeated = games_literal_length(rpn->tokens, rpn->count, result);
    if (repeated == 0 && !reader->reading->is_usual)
        repeated = leading_fraction(rpn, result).length;
    return repeated > 0 && repeated < rpn->count;
}

/* After 100, "100*1" may be more work or may only say 100 again. Usually it is work, if legal. */
static enum games_status work_or_restate(struct reader *reader)
{
    if (reader->working && !reader->reading->is_usual)
        return reading_takes_second(reader->reading) ? work(reader) : GAMES_OK;
    struct games_verdict before = *reader->verdict;
    if (work(reader) != GAMES_OK)
        *reader->verdict = before;
    return GAMES_OK;
}

static enum games_status read_right_side(struct reader *reader)
{
    struct games_fraction result = reader->verdict->value;
    enum games_status status = read_expression(reader);
    if (status != GAMES_OK)
        return status;
    note_spelling(reader, result);
    bool is_same = has_value(reader->rpn, result);
    if (runs_on_from(reader, result))
        return is_same ? work_or_restate(reader) : work(reader);
    return is_same ? GAMES_OK : blame(reader, GAMES_WRONG_RESULT, whole_expression(reader));
}

/*
 * Takes the result if another statement follows close behind it, as in "25*4=100,100+3" and
 * "7+3=10 10*6". The scanner would read 100,100 as one number, and 10 10 as a mistake.
 */
static bool take_result_before_statement(struct reader *reader)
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

static enum games_status read_right_sides(struct reader *reader)
{
    enum games_status status = GAMES_OK;
    while (status == GAMES_OK && take_equals(reader) && !take_result_before_statement(reader))
        status = read_right_side(reader);
    return status;
}

/* Whether the next expression shows that a fraction was a division to be worked: "8/3 = 8/3". */
static bool is_followed_by_result(const struct reader *reader, struct games_fraction fraction)
{
    struct games_rpn next;
    struct games_fraction value;
    size_t at = reader->scanner.at;
    games_rpn_scan(reader->scanner.text, &at, reader->scanner.notation, &next, NULL, NULL);
    return is_literal(&next, &value) || games_literal_length(next.tokens, next.count, fraction) > 0;
}

/* Whether the expression last read is only a value, and seems to be the result of what follows. */
static bool is_announcement(const struct reader *reader, struct games_fraction *value)
{
    const struct games_rpn *rpn = reader->rpn;
    bool is_value = is_literal(rpn, value);
    if (rpn->count == 1)
        return is_value;
    if (reader->reading->is_usual)
        return is_value && !is_followed_by_result(reader, *value);
    bool is_fraction = games_fraction_literal(rpn->tokens, rpn->count).length == rpn->count;
    return (is_value || is_fraction) && reading_takes_second(reader->reading);
}

/* Takes the equals sign after the expression last read, if that expression announces a result. */
static bool take_announcement(struct reader *reader, struct games_fraction *value)
{
    struct scanner before = reader->scanner;
    if (take_equals(reader) && is_announcement(reader, value))
        return true;
    reader->scanner = before;
    return false;
}

/* Reads the rest of "60 = (7+3)*6". The announced result may be the first one or the last. */
static enum games_status read_announced(struct reader *reader, struct games_fraction announced)
{
    struct games_token place = whole_expression(reader);
    note_spelling(reader, announced);
    enum games_status status = read_expression(reader);
    if (status == GAMES_OK)
        status = work(reader);
    if (status != GAMES_OK)
        return status;
    bool is_first_result = is_equal(announced, reader->verdict->value);
    status = read_right_sides(reader);
    if (status != GAMES_OK || is_first_result || is_equal(announced, reader->verdict->value))
        return status;
    return blame(reader, GAMES_WRONG_RESULT, place);
}

/* A comma in "2*3,5" or "1+2=3,5" is no end of a statement, and must not give the answer 5. */
static enum games_status blame_separator(struct reader *reader, size_t offset)
{
    const char *text = reader->scanner.text;
    while (offset > 0 && text[offset] == ' ' && !is_digit(text[offset - 1]))
        offset--;
    return blame(reader, GAMES_UNKNOWN_SYMBOL,
                 (struct games_token){.offset = (uint16_t)offset, .length = 1});
}

static enum games_status read_statement(struct reader *reader, bool is_first)
{
    size_t start = reader->scanner.at;
    enum games_status status = read_expression(reader);
    if (status != GAMES_OK)
        return status;
    struct games_fraction announced;
    if (take_announcement(reader, &announced))
        return read_announced(reader, announced);
    if (!is_first && reader->rpn->count == 1 && !has_value(reader->rpn, reader->verdict->value))
        return blame_separator(reader, start - 1);
    if (peek(reader) == ',')
        return blame_separator(reader, reader->scanner.at);
    status = work(reader);
    return status == GAMES_OK ? read_right_sides(reader) : status;
}

static enum games_status read_statements(struct reader *reader)
{
    take(reader, '='); /* as in a spreadsheet */
    enum games_status status = read_statement(reader, true);
    while (status == GAMES_OK && games_scanner_has_token(&reader->scanner))
        if (!take(reader, ','))
            status = read_statement(reader, false);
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
    size_t reached; /* how far into the text it was legal */
};

static bool serves_purpose(const struct search *search, const struct attempt *attempt)
{
    if (search->purpose == GAMES_AS_STEP)
        return attempt->working.step_count > search->start->step_count;
    if (search->purpose == GAMES_AS_ANSWER)
        return games_working_is_answer(&attempt->working, attempt->verdict.used);
    return true;
}

static struct attempt try_reading(const struct search *search, struct reading reading,
                                  const struct games_working_observer *observer)
{
    reading.asked = 0;
    reading.spelling_count = 0;
    struct attempt attempt = {.reading = reading, .verdict.value = {0, 1}};
    if (search->start)
        attempt.working = *search->start;
    int first_step = attempt.working.step_count;

    struct games_rpn rpn;
    struct reader reader = {
        .reading = &attempt.reading,
        .scanner = {reading.plain->text, 0, reading.notation, .loose = !reading.notation.strict},
        .working = search->start ? &attempt.working : NULL,
        .verdict = &attempt.verdict,
        .observer = observer,
        .rpn = &rpn};
    attempt.status = read_statements(&reader);
    attempt.reached =
        lacks_number(attempt.status) ? attempt.verdict.fault.offset : reader.scanner.at;

    if (attempt.working.step_count > first_step)
        attempt.working.line_starts |= 1U << first_step;
    if (attempt.status == GAMES_OK && search->start && !serves_purpose(search, &attempt))
        attempt.status = GAMES_TOO_FEW_TILES;
    return attempt;
}

/* Flips the last choice that has not yet been tried both ways. False if there is none. */
static bool next_reading(struct reading *reading)
{
    for (int question = reading->asked - 1; question >= 0; question--) {
        reading->choices ^= UINT64_C(1) << question;
        if (reading->choices >> question & 1)
            return true;
    }
    return false;
}

/* Legal, unless it makes the target from too few tiles: another reading might use them all. */
static bool ends_search(const struct attempt *attempt)
{
    if (attempt->status != GAMES_OK)
        return false;
    return games_distance(attempt->verdict.value, attempt->working.puzzle.target) != 0 ||
           games_working_is_answer(&attempt->working, attempt->verdict.used);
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
    return attempt->reached > best->reached && !lacks_same_number;
}

/* The first legal reading; or if there is none, the one whose fault is best to report. */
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
        if (ends_search(&attempt))
            return attempt;
        if (best.status != GAMES_OK &&
            (attempt.status == GAMES_OK || shows_real_mistake(&attempt, &best)))
            best = attempt;
        reading = attempt.reading;
        if (reading.asked > READING_MAX_CHOICES)
            break;
        if (!next_reading(&reading))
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
    if (best.status != GAMES_OK)
        return best.status;
    if (observer)
        try_reading(&search, best.reading, observer);
    if (working)
        *working = best.working;
    return GAMES_OK;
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
    games_plain_read(text, notation, &plain, &verdict->fault); /* a failure keeps what came first */

    /* Shorter and shorter cuts are tried, and share one allowance of readings. */
    struct search search = {working, GAMES_AS_WORKING, GAMES_MAX_READINGS};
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
