/*
 * Converts expressions to reverse Polish notation, and evaluates that on a stack.
 *
 * The conversion is Dijkstra's shunting yard. Numbers go straight to the output, and an operator
 * waits until one that binds no tighter arrives. In 2+3*4-1 the + and the * both wait, until the -
 * releases them: 2 3 4 * + 1 -.
 */
#include "games/rpn.h"

#include <assert.h>
#include <string.h>

#include "core/expression/scanner.h"

/* Returns the status. If that is a failure, the token is its fault. */
static enum games_status blame(enum games_status status, struct games_token token,
                               struct games_token *fault)
{
    if (fault && status != GAMES_OK)
        *fault = token;
    return status;
}

enum precedence { OPEN_BRACKET, SUM, PRODUCT, NEGATION, PRECEDENCES };

/* Within one level of brackets, no two waiting tokens have the same precedence. */
enum { MOST_WAITING = PRECEDENCES * (GAMES_RPN_MAX_DEPTH + 1) };

struct yard {
    struct games_rpn *output;
    struct games_token waiting[MOST_WAITING];
    size_t count;  /* of those waiting */
    int depth;     /* of brackets */
    char previous; /* the last token's symbol */
    bool wants_number;
};

enum { NEGATES = 1 }; /* as the `number` of a minus sign that belongs to one number */

static enum precedence precedence(struct games_token token)
{
    if (token.symbol == '(')
        return OPEN_BRACKET;
    if (token.number == NEGATES)
        return NEGATION;
    return token.symbol == '*' || token.symbol == '/' ? PRODUCT : SUM;
}

/* The top of the stack of waiting tokens. An empty stack looks like an open bracket. */
static struct games_token last_waiting(const struct yard *yard)
{
    return yard->count > 0 ? yard->waiting[yard->count - 1] : (struct games_token){.symbol = '('};
}

static void hold(struct yard *yard, struct games_token token)
{
    assert(yard->count < MOST_WAITING);
    yard->waiting[yard->count++] = token;
}

/* Outputs the waiting operators that bind at least so tightly. */
static void release(struct yard *yard, enum precedence least)
{
    while (precedence(last_waiting(yard)) >= least)
        yard->output->tokens[yard->output->count++] = yard->waiting[--yard->count];
}

static enum games_status shunt(struct yard *yard, struct games_token token)
{
    bool starts_number = token.symbol == '\0' || token.symbol == '(';
    if (starts_number != yard->wants_number)
        return yard->wants_number ? GAMES_EXPECTED_NUMBER : GAMES_EXPECTED_OPERATOR;
    if (yard->output->count + yard->count >= GAMES_RPN_MAX_LENGTH)
        return GAMES_TOO_LONG;
    yard->wants_number = token.symbol != '\0' && token.symbol != ')';
    yard->previous = token.symbol;

    if (token.symbol == '\0') {
        yard->output->tokens[yard->output->count++] = token;
    } else if (token.symbol == '(') {
        if (++yard->depth > GAMES_RPN_MAX_DEPTH)
            return GAMES_TOO_DEEP;
        hold(yard, token);
    } else if (token.symbol == ')') {
        if (--yard->depth < 0)
            return GAMES_UNOPENED_BRACKET;
        release(yard, SUM);
        yard->count--;
    } else {
        release(yard, precedence(token));
        hold(yard, token);
    }
    return GAMES_OK;
}

/* Supplies what people leave out: the 0 before a minus sign, and the * beside a bracket. */
static enum games_status fill_in_before(struct yard *yard, struct games_token *token)
{
    struct games_token unwritten = {.offset = token->offset};
    if (yard->wants_number && token->symbol == '-') {
        if (precedence(last_waiting(yard)) == NEGATION) /* --3 is more likely a slip than a 3 */
            return GAMES_EXPECTED_NUMBER;
        token->number = NEGATES;
        return shunt(yard, unwritten);
    }
    bool adjoins = token->symbol == '(' || (token->symbol == '\0' && yard->previous == ')');
    if (yard->wants_number || !adjoins)
        return GAMES_OK;
    release(yard, NEGATION);
    if (last_waiting(yard).symbol == '/') /* 6/2(1+2): 9, or 1? */
        return GAMES_AMBIGUOUS_PRODUCT;
    unwritten.symbol = '*';
    return shunt(yard, unwritten);
}

/* Reads a token, or returns false at the end of the expression and leaves the scanner there. */
static bool next_token(struct scanner *scanner, struct games_token *token,
                       enum games_status *status)
{
    if (!games_scanner_has_token(scanner))
        return false;
    *status = games_scanner_next(scanner, token);
    if (*status == GAMES_OK && (token->symbol == '=' || token->symbol == ',')) {
        scanner->at = token->offset;
        return false;
    }
    bool is_bracket = token->symbol == '(' || token->symbol == ')';
    if (is_bracket && scanner->notation.strict)
        *status = GAMES_NO_BRACKETS;
    else if (is_bracket && scanner->notation.postfix)
        *status = GAMES_UNKNOWN_SYMBOL;
    return true;
}

static enum games_status read_infix(struct scanner *scanner, struct games_rpn *rpn,
                                    struct games_token *fault,
                                    const struct games_rpn_observer *observer)
{
    struct yard yard = {.output = rpn, .wants_number = true};
    struct games_token token;
    enum games_status status = GAMES_OK;
    while (next_token(scanner, &token, &status)) {
        if (status == GAMES_OK && scanner->loose)
            status = fill_in_before(&yard, &token);
        if (status == GAMES_OK)
            status = shunt(&yard, token);
        if (status != GAMES_OK)
            return blame(status, token, fault);
        if (observer && observer->converted)
            observer->converted(observer->context, token, rpn, yard.waiting, yard.count);
    }
    if (yard.wants_number)
        return blame(GAMES_EXPECTED_NUMBER, scanner_place(scanner), fault);
    release(&yard, SUM);
    if (yard.count > 0)
        return blame(GAMES_UNCLOSED_BRACKET, last_waiting(&yard), fault);
    return GAMES_OK;
}

/* A finished expression leaves exactly one value on the stack. */
static enum games_status check_final_depth(size_t depth)
{
    if (depth == 0)
        return GAMES_EXPECTED_NUMBER;
    return depth == 1 ? GAMES_OK : GAMES_EXPECTED_OPERATOR;
}

static enum games_status read_postfix(struct scanner *scanner, struct games_rpn *rpn,
                                      struct games_token *fault)
{
    size_t depth = 0;
    struct games_token token;
    enum games_status status = GAMES_OK;
    while (next_token(scanner, &token, &status)) {
        if (status != GAMES_OK)
            return blame(status, token, fault);
        if (token.symbol && depth < 2)
            return blame(GAMES_MISSING_OPERAND, token, fault);
        depth = token.symbol ? depth - 1 : depth + 1;
        rpn->tokens[rpn->count++] = token;
    }
    return blame(check_final_depth(depth), scanner_place(scanner), fault);
}

static enum games_status read_expression(struct scanner *scanner, struct games_rpn *rpn,
                                         struct games_token *fault,
                                         const struct games_rpn_observer *observer)
{
    rpn->count = 0;
    if (strlen(scanner->text) > GAMES_RPN_MAX_LENGTH)
        return blame(GAMES_TOO_LONG, (struct games_token){0}, fault);
    if (scanner->notation.postfix)
        return read_postfix(scanner, rpn, fault);
    return read_infix(scanner, rpn, fault, observer);
}

enum games_status games_rpn_convert(const char *infix, struct games_rpn *rpn,
                                    struct games_token *fault,
                                    const struct games_rpn_observer *observer)
{
    struct scanner scanner = {.text = infix};
    return read_expression(&scanner, rpn, fault, observer);
}

enum games_status games_rpn_read(const char *postfix, struct games_rpn *rpn,
                                 struct games_token *fault)
{
    struct scanner scanner = {.text = postfix, .notation.postfix = true};
    return read_expression(&scanner, rpn, fault, NULL);
}

enum games_status games_rpn_scan(const char *text, size_t *offset, struct games_notation notation,
                                 struct games_rpn *rpn, struct games_token *fault,
                                 const struct games_rpn_observer *observer)
{
    struct scanner scanner = {text, *offset, notation, .loose = !notation.strict};
    enum games_status status = read_expression(&scanner, rpn, fault, observer);
    *offset = scanner.at;
    return status;
}

enum games_status games_rpn_evaluate(const struct games_rpn *rpn, struct games_fraction *value,
                                     struct games_token *fault,
                                     const struct games_rpn_observer *observer)
{
    struct games_fraction stack[GAMES_RPN_MAX_LENGTH];
    struct games_token token = {0};
    size_t depth = 0;
    for (size_t i = 0; i < rpn->count; i++) {
        token = rpn->tokens[i];
        enum games_status status = GAMES_OK;
        if (token.symbol == '\0') {
            stack[depth++] = (struct games_fraction){token.number, 1};
        } else if (depth < 2) {
            status = GAMES_MISSING_OPERAND;
        } else {
            struct games_fraction right = stack[--depth];
            status = games_fraction_apply(stack[depth - 1], token.symbol, right, &stack[depth - 1]);
        }
        if (status != GAMES_OK)
            return blame(status, token, fault);
        if (observer && observer->evaluated)
            observer->evaluated(observer->context, token, stack, depth);
    }
    if (depth == 1)
        *value = stack[0];
    return blame(check_final_depth(depth), token, fault);
}
