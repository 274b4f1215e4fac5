#include "games/rpn.h"

#include <string.h>

#include "core/digits.h"

struct scanner {
    const char *text;
    size_t at;
    bool infix; /* in postfix a space separates two numbers, so it cannot group digits */
};

static enum games_status blame(enum games_status status, struct games_token token,
                               struct games_token *fault)
{
    if (fault && status != GAMES_OK)
        *fault = token;
    return status;
}

/* Skips spaces, and says whether a token follows. */
static bool has_token(struct scanner *scanner)
{
    for (;;) {
        scanner->at += strspn(scanner->text + scanner->at, " \t");
        if (strncmp(scanner->text + scanner->at, "\u00A0", 2) != 0)
            return scanner->text[scanner->at] != '\0';
        scanner->at += 2;
    }
}

static struct games_token here(const struct scanner *scanner)
{
    return (struct games_token){.offset = (uint16_t)scanner->at};
}

static enum games_status scan_symbol(const char *text, char *symbol, size_t *length)
{
    static const struct {
        const char *spelling;
        char symbol;
    } symbols[] = {{"+", '+'}, {"*", '*'},      {"x", '*'}, {"X", '*'}, {"\u00D7", '*'},
                   {"/", '/'}, {"\u00F7", '/'}, {"(", '('}, {")", ')'}};

    *symbol = '-';
    *length = games_minus_length(text);
    if (*length > 0)
        return GAMES_OK;
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++) {
        *symbol = symbols[i].symbol;
        *length = strlen(symbols[i].spelling);
        if (strncmp(text, symbols[i].spelling, *length) == 0)
            return GAMES_OK;
    }
    *length = 1;
    while ((text[*length] & 0xC0) == 0x80) /* blame the whole character */
        ++*length;
    return GAMES_UNKNOWN_SYMBOL;
}

static enum games_status scan(struct scanner *scanner, struct games_token *token)
{
    const char *text = scanner->text + scanner->at;
    uint64_t number = 0;
    size_t length = 0;
    *token = here(scanner);
    enum games_status status = is_digit(*text)
                                   ? games_digits_scan(text, scanner->infix, &number, &length)
                                   : scan_symbol(text, &token->symbol, &length);
    token->length = (uint16_t)length;
    scanner->at += length;
    if (number > INT64_MAX)
        return GAMES_OVERFLOW;
    token->number = (int64_t)number;
    return status;
}

/*
 * Dijkstra's shunting yard. Numbers go straight to the output, and an operator waits until one
 * that binds no tighter arrives. So each level of brackets holds at most two and its bracket.
 */
struct yard {
    struct games_rpn *output;
    struct games_token waiting[3 * (GAMES_RPN_MAX_DEPTH + 1)];
    size_t count;
    int depth;
    bool wants_number;
};

static int precedence(char symbol)
{
    if (symbol == '(')
        return 0;
    return symbol == '*' || symbol == '/' ? 2 : 1;
}

static void release(struct yard *yard, int least_precedence)
{
    while (yard->count > 0 && precedence(yard->waiting[yard->count - 1].symbol) >= least_precedence)
        yard->output->tokens[yard->output->count++] = yard->waiting[--yard->count];
}

static enum games_status shunt(struct yard *yard, struct games_token token)
{
    bool starts_number = token.symbol == '\0' || token.symbol == '(';
    if (starts_number != yard->wants_number)
        return yard->wants_number ? GAMES_EXPECTED_NUMBER : GAMES_EXPECTED_OPERATOR;
    yard->wants_number = token.symbol != '\0' && token.symbol != ')';

    if (token.symbol == '\0') {
        yard->output->tokens[yard->output->count++] = token;
    } else if (token.symbol == '(') {
        if (++yard->depth > GAMES_RPN_MAX_DEPTH)
            return GAMES_TOO_DEEP;
        yard->waiting[yard->count++] = token;
    } else if (token.symbol == ')') {
        if (--yard->depth < 0)
            return GAMES_UNOPENED_BRACKET;
        release(yard, 1);
        yard->count--;
    } else {
        release(yard, precedence(token.symbol));
        yard->waiting[yard->count++] = token;
    }
    return GAMES_OK;
}

enum games_status games_rpn_convert(const char *infix, struct games_rpn *rpn,
                                    struct games_token *fault,
                                    const struct games_rpn_observer *observer)
{
    struct scanner scanner = {.text = infix, .infix = true};
    struct yard yard = {.output = rpn, .wants_number = true};
    rpn->count = 0;
    if (strlen(infix) > GAMES_RPN_MAX_LENGTH)
        return blame(GAMES_TOO_LONG, here(&scanner), fault);

    while (has_token(&scanner)) {
        struct games_token token;
        enum games_status status = scan(&scanner, &token);
        if (status == GAMES_OK)
            status = shunt(&yard, token);
        if (status != GAMES_OK)
            return blame(status, token, fault);
        if (observer && observer->converted)
            observer->converted(observer->context, token, rpn, yard.waiting, yard.count);
    }
    if (yard.wants_number)
        return blame(GAMES_EXPECTED_NUMBER, here(&scanner), fault);
    release(&yard, 1);
    if (yard.count > 0)
        return blame(GAMES_UNCLOSED_BRACKET, yard.waiting[yard.count - 1], fault);
    return GAMES_OK;
}

/* A finished expression leaves exactly one value on the stack. */
static enum games_status check_final_depth(size_t depth)
{
    if (depth == 0)
        return GAMES_EXPECTED_NUMBER;
    return depth == 1 ? GAMES_OK : GAMES_EXPECTED_OPERATOR;
}

enum games_status games_rpn_read(const char *postfix, struct games_rpn *rpn,
                                 struct games_token *fault)
{
    struct scanner scanner = {.text = postfix};
    size_t depth = 0;
    rpn->count = 0;
    if (strlen(postfix) > GAMES_RPN_MAX_LENGTH)
        return blame(GAMES_TOO_LONG, here(&scanner), fault);

    while (has_token(&scanner)) {
        struct games_token token;
        enum games_status status = scan(&scanner, &token);
        if (status != GAMES_OK)
            return blame(status, token, fault);
        if (token.symbol == '(' || token.symbol == ')')
            return blame(GAMES_UNKNOWN_SYMBOL, token, fault);
        if (token.symbol && depth < 2)
            return blame(GAMES_MISSING_OPERAND, token, fault);
        depth = token.symbol ? depth - 1 : depth + 1;
        rpn->tokens[rpn->count++] = token;
    }
    return blame(check_final_depth(depth), here(&scanner), fault);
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
