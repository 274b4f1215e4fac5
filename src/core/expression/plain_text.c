/*
 * Turns a pasted answer into one that might have been typed: without the characters that cannot be
 * seen, with LaTeX spelled in plain signs, and without a final full stop. For example,
 *
 *     $\frac{6}{3} \times 4$.    becomes    ((6)/(3)) * 4
 *
 * Each byte keeps a note of where it came from, so that a fault can be shown in the text as given.
 * Whatever is not known here is left as it is, for the scanner to blame.
 */
#include "games/rpn.h"

#include <assert.h>
#include <string.h>

#include "core/expression/scanner.h"
#include "core/number_text.h"

#define SPACES " \t\n"
#define LATEX_SIGNS "\\$&"

size_t games_invisible_length(const char *text)
{
    static const char *const marks[] = {"\u00AD", "\u200B", "\u200C", "\u200D", "\u200E",
                                        "\u200F", "\u2060", "\uFEFF", NULL};
    return (uint8_t)*text < 0x80 ? 0 : prefix_length(text, marks);
}

/* The text is rewritten where it stands, as nothing is longer in plain signs than in LaTeX. */
struct rewriter {
    struct games_plain *plain;
    size_t read, written;
    size_t scanned; /* how much of what is written has been looked at for numbers */
    int depth;      /* of the brackets written */
    bool is_latex;  /* if not, braces are only another kind of bracket */
    struct games_token *fault;
};

/* A wide gap is a tab, which unlike a space does not group the digits of one number. */
static const struct {
    const char *name;
    char sign;
} signs[] = {{"\\times", '*'}, {"\\cdot", '*'},  {"\\ast", '*'},    {"\\*", '*'},
             {"\\div", '/'},   {"\\{", '('},     {"\\}", ')'},      {"{,}", ','},
             {"&=", '='},      {"\\,", ' '},     {"\\:", ' '},      {"\\;", ' '},
             {"\\ ", ' '},     {"\\quad", '\t'}, {"\\qquad", '\t'}, {"&", '\t'}};

/* Sizes, environments and fonts only change how a formula looks. */
static const char *const sizes[] = {"\\left",         "\\right", "\\big",   "\\bigl",  "\\bigr",
                                    "\\Big",          "\\Bigl",  "\\Bigr",  "\\bigg",  "\\biggl",
                                    "\\biggr",        "\\Bigg",  "\\Biggl", "\\Biggr", "\\!",
                                    "\\displaystyle", NULL};
static const char *const environments[] = {"\\begin{aligned}",
                                           "\\end{aligned}",
                                           "\\begin{align*}",
                                           "\\end{align*}",
                                           "\\begin{align}",
                                           "\\end{align}",
                                           NULL};
static const char *const fonts[] = {"\\mathbf", "\\mathrm", "\\textbf", "\\text", NULL};
static const char *const fractions[] = {"\\frac", "\\dfrac", "\\tfrac", "\\cfrac", NULL};

static const char *rest(const struct rewriter *rewriter)
{
    return rewriter->plain->text + rewriter->read;
}

/* Takes a command if it comes next. \cdot is not the start of \cdots. */
static bool take(struct rewriter *rewriter, const char *name)
{
    const char *text = rest(rewriter);
    size_t length = strlen(name);
    if (strncmp(text, name, length) != 0 || games_command_length(text) > length)
        return false;
    rewriter->read += length;
    return true;
}

static bool take_any(struct rewriter *rewriter, const char *const *names)
{
    while (*names && !take(rewriter, *names))
        names++;
    return *names != NULL;
}

static const char *after_spaces(const char *text)
{
    return text + strspn(text, SPACES);
}

static void skip_spaces(struct rewriter *rewriter)
{
    rewriter->read += strspn(rest(rewriter), SPACES);
}

/* Writes a byte that stands for what was read at a place. Leading spaces are dropped. */
static void put(struct rewriter *rewriter, char byte, size_t place)
{
    struct games_plain *plain = rewriter->plain;
    assert(rewriter->written <= rewriter->read);
    if (rewriter->written == 0 && strchr(SPACES, byte))
        return;
    plain->origins[rewriter->written] = plain->origins[place];
    plain->text[rewriter->written++] = byte;
    rewriter->depth += (byte == '(' || byte == '[' || byte == '{');
    rewriter->depth -= (byte == ')' || byte == ']' || byte == '}');
}

/* A token for the byte at a place, which is empty at the end of the text. */
static struct games_token token_at(const struct rewriter *rewriter, size_t place)
{
    bool is_end = place == rewriter->read && *rest(rewriter) == '\0';
    return (struct games_token){.offset = rewriter->plain->origins[place], .length = !is_end};
}

static enum games_status blame(const struct rewriter *rewriter, enum games_status status,
                               struct games_token token)
{
    *rewriter->fault = token;
    return status;
}

/* Whether the command just taken has a number before it. */
static bool follows_number(struct rewriter *rewriter)
{
    char *text = rewriter->plain->text;
    text[rewriter->written] = '\0';
    struct scanner scanner = {.text = text, .at = rewriter->scanned, .loose = true};
    bool is_number = false;
    for (struct games_token token; games_scanner_has_token(&scanner);) {
        games_scanner_next(&scanner, &token);
        is_number = token.symbol == '\0';
    }
    rewriter->scanned = rewriter->written;
    return is_number;
}

static enum games_status rewrite_next(struct rewriter *rewriter);

/* Rewrites a command's argument, which is a digit or whatever stands in braces. */
static enum games_status rewrite_argument(struct rewriter *rewriter)
{
    skip_spaces(rewriter);
    if (is_digit(*rest(rewriter)))
        return rewrite_next(rewriter);
    if (*rest(rewriter) != '{')
        return blame(rewriter, GAMES_EXPECTED_NUMBER, token_at(rewriter, rewriter->read));

    struct games_token brace = token_at(rewriter, rewriter->read);
    int depth = rewriter->depth;
    rewriter->read++;
    while (*rest(rewriter) != '}' || rewriter->depth > depth) {
        if (*rest(rewriter) == '\0')
            return blame(rewriter, GAMES_UNCLOSED_BRACKET, brace);
        enum games_status status = rewrite_next(rewriter);
        if (status != GAMES_OK)
            return status;
        if (rewriter->depth < depth)
            return blame(rewriter, GAMES_UNOPENED_BRACKET, token_at(rewriter, rewriter->read - 1));
    }
    rewriter->read++;
    return GAMES_OK;
}

/* Rewrites an argument in brackets, unless it is a digit. The first one stands for `place`. */
static enum games_status rewrite_operand(struct rewriter *rewriter, size_t place)
{
    skip_spaces(rewriter);
    if (is_digit(*rest(rewriter)))
        return rewrite_next(rewriter);
    put(rewriter, '(', place);
    enum games_status status = rewrite_argument(rewriter);
    if (status == GAMES_OK)
        put(rewriter, ')', rewriter->read - 1);
    return status;
}

/* A fraction is one operand, so \frac{1+2}{3} is ((1+2)/(3)). */
static enum games_status rewrite_fraction(struct rewriter *rewriter, size_t start)
{
    if (follows_number(rewriter))
        return blame(rewriter, GAMES_MIXED_NUMBER, token_at(rewriter, start));
    put(rewriter, '(', start);
    enum games_status status = rewrite_operand(rewriter, rewriter->read);
    if (status != GAMES_OK)
        return status;
    put(rewriter, '/', rewriter->read);
    status = rewrite_operand(rewriter, rewriter->read);
    if (status != GAMES_OK)
        return status;
    char last = rewriter->plain->text[rewriter->written - 1];
    if (is_digit(last) && is_digit(*rest(rewriter))) /* \frac123 */
        return blame(rewriter, GAMES_EXPECTED_OPERATOR, token_at(rewriter, rewriter->read));
    put(rewriter, ')', rewriter->read - 1);
    return GAMES_OK;
}

static size_t delimiter_length(const char *text)
{
    static const char *const delimiters[] = {"$$", "$", "\\(", "\\)", "\\[", "\\]", NULL};
    return prefix_length(text, delimiters);
}

/* The length of what has been written, without any spaces at its end. */
static size_t trimmed_length(const struct rewriter *rewriter)
{
    size_t length = rewriter->written;
    while (length > 0 && strchr(SPACES, rewriter->plain->text[length - 1]))
        length--;
    return length;
}

static bool is_at_expression_start(const struct rewriter *rewriter)
{
    size_t length = trimmed_length(rewriter);
    return length == 0 || strchr(",;=", rewriter->plain->text[length - 1]);
}

static bool is_at_expression_end(const char *text)
{
    text = after_spaces(text);
    return *text == '\0' || strchr(",;=.", *text);
}

/* Whether an equals sign comes before the brace that ends the argument at the start of a text. */
static bool holds_equation(const char *text)
{
    for (int depth = 0; *text && *text != '='; text++) {
        if (*text == '}' && depth <= 1)
            return false;
        depth += (*text == '{') - (*text == '}');
    }
    return *text == '=';
}

/* A box groups what it holds as brackets do, unless that is a whole equation. */
static enum games_status rewrite_box(struct rewriter *rewriter, size_t start)
{
    if (follows_number(rewriter))
        return blame(rewriter, GAMES_EXPECTED_OPERATOR, token_at(rewriter, start));
    if (is_at_expression_start(rewriter) && holds_equation(rest(rewriter)))
        return rewrite_argument(rewriter);
    return rewrite_operand(rewriter, start);
}

/* Whether what has been written since a place is only a number, or only something in brackets. */
static bool is_one_operand(const struct rewriter *rewriter, size_t start)
{
    int groups = 0;
    int digits = 0;
    int depth = 0;
    for (size_t at = start; at < rewriter->written; at++) {
        char byte = rewriter->plain->text[at];
        if (depth == 0) {
            if (!strchr(SPACES "(0123456789", byte))
                return false;
            groups += byte == '(';
            digits += is_digit(byte);
        }
        depth += (byte == '(') - (byte == ')');
    }
    return groups == 0 || (groups == 1 && digits == 0);
}

/* Braces do not print, so 10-{3-2} could be 5 or 9. They are taken where it makes no difference. */
static enum games_status rewrite_group(struct rewriter *rewriter)
{
    struct games_token brace = token_at(rewriter, rewriter->read);
    size_t start = rewriter->written;
    bool opens = is_at_expression_start(rewriter);
    enum games_status status = rewrite_argument(rewriter);
    if (status != GAMES_OK)
        return status;
    const char *next = after_spaces(rest(rewriter));
    bool closes = is_at_expression_end(next + delimiter_length(next));
    if ((opens && closes) || is_one_operand(rewriter, start))
        return GAMES_OK;
    return blame(rewriter, GAMES_UNKNOWN_SYMBOL, brace);
}

/* Takes $ or the like, but only around a whole expression: \(1+2\)*3 may well mean brackets. */
static bool take_delimiter(struct rewriter *rewriter)
{
    size_t length = delimiter_length(rest(rewriter));
    if (length == 0)
        return false;
    const char *next = rest(rewriter) + length;
    if (!is_at_expression_start(rewriter)) {
        bool closes = is_at_expression_end(next);
        if (!closes && delimiter_length(after_spaces(next)) == 0)
            return false;
        if (!closes || *next == ',') /* in $7+3=10$,$100$ the digits must not join */
            put(rewriter, ';', rewriter->read);
    }
    rewriter->read += length;
    return true;
}

/*
 * Takes \\, which ends a statement unless the next row starts with an equals sign. A row that
 * starts with a minus may or may not go on from the one above, so that break is left to be blamed.
 */
static bool take_row_break(struct rewriter *rewriter)
{
    const char *text = rest(rewriter);
    if (strncmp(text, "\\\\", 2) != 0)
        return false;
    const char *row = text + 2 + strspn(text + 2, SPACES "&");
    if (*row == '-')
        return false;
    if (*row != '=')
        put(rewriter, ';', rewriter->read);
    rewriter->read += (size_t)(row - text);
    return true;
}

static bool take_sign(struct rewriter *rewriter)
{
    size_t start = rewriter->read;
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (take(rewriter, signs[i].name)) {
            put(rewriter, signs[i].sign, start);
            return true;
        }
    }
    return false;
}

static enum games_status rewrite_next(struct rewriter *rewriter)
{
    size_t start = rewriter->read;
    char byte = *rest(rewriter);
    if (rewriter->is_latex && strchr(LATEX_SIGNS "{", byte)) {
        if (take_delimiter(rewriter) || take_row_break(rewriter) || take_sign(rewriter) ||
            take_any(rewriter, sizes) || take_any(rewriter, environments))
            return GAMES_OK;
        if (take_any(rewriter, fractions))
            return rewrite_fraction(rewriter, start);
        if (take_any(rewriter, fonts))
            return rewrite_argument(rewriter);
        if (take(rewriter, "\\boxed"))
            return rewrite_box(rewriter, start);
        if (byte == '{')
            return rewrite_group(rewriter);
    }
    put(rewriter, byte, rewriter->read++);
    return GAMES_OK;
}

static enum games_status rewrite(struct games_plain *plain, struct games_token *fault)
{
    bool is_latex = strpbrk(plain->text, LATEX_SIGNS) || strstr(plain->text, "{,}");
    struct rewriter rewriter = {.plain = plain, .is_latex = is_latex, .fault = fault};
    enum games_status status = GAMES_OK;
    while (status == GAMES_OK && *rest(&rewriter))
        status = rewrite_next(&rewriter);
    rewriter.written = trimmed_length(&rewriter);
    if (rewriter.written > 0 && plain->text[rewriter.written - 1] == '.')
        rewriter.written--;
    plain->origins[rewriter.written] = plain->origins[rewriter.read];
    plain->text[rewriter.written] = '\0';
    return status;
}

enum games_status games_plain_read(const char *text, struct games_notation notation,
                                   struct games_plain *plain, struct games_token *fault)
{
    size_t length = 0;
    size_t at = 0;
    while (at < GAMES_RPN_MAX_LENGTH && text[at]) {
        size_t invisible = notation.strict ? 0 : games_invisible_length(text + at);
        if (invisible > 0) {
            at += invisible;
        } else {
            plain->origins[length] = (uint16_t)at;
            plain->text[length++] = text[at++];
        }
    }
    plain->origins[length] = (uint16_t)at;
    plain->text[length] = '\0';
    *fault = (struct games_token){0};
    if (at > GAMES_RPN_MAX_LENGTH || text[at])
        return GAMES_TOO_LONG;
    bool is_plain = notation.strict || !strpbrk(plain->text, LATEX_SIGNS "{.");
    return is_plain ? GAMES_OK : rewrite(plain, fault);
}
