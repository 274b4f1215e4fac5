/*
 * Turns a pasted answer into one that might have been typed: without the characters that cannot be
 * seen, with LaTeX spelled in plain signs, and without a final full stop. Whatever is not known
 * here is left as it is, for the scanner to blame.
 */
#include "games/rpn.h"

#include <string.h>

#include "core/expression/scanner.h"
#include "core/number_text.h"

#define SPACES " \t\n"
#define LATEX_SIGNS "\\$&"

size_t games_invisible_length(const char *text)
{
    static const char *const marks[] = {"\u00AD", "\u200B", "\u200C", "\u200D", "\u200E",
                                        "\u200F", "\u2060", "\uFEFF", NULL};
    return (uint8_t)*text < 0x80 ? 0 : games_prefix_length(text, marks);
}

/* The text is rewritten where it stands, as nothing is longer in plain signs than in LaTeX. */
struct rewriter {
    struct games_plain *plain;
    size_t read, written;
    size_t scanned; /* how much of what is written has been looked at for numbers */
    int depth;      /* of the brackets written */
    bool is_latex;  /* so a brace is no bracket */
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

/* These only change how a formula looks. */
static const char *const looks[] = {"\\left",         "\\right", "\\big",   "\\bigl",  "\\bigr",
                                    "\\Big",          "\\Bigl",  "\\Bigr",  "\\bigg",  "\\biggl",
                                    "\\biggr",        "\\Bigg",  "\\Biggl", "\\Biggr", "\\!",
                                    "\\displaystyle", NULL};
static const char *const layouts[] = {"\\begin{aligned}",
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

static void skip_spaces(struct rewriter *rewriter)
{
    rewriter->read += strspn(rest(rewriter), SPACES);
}

/* Writes a byte that stands for what was read at a place. */
static void put(struct rewriter *rewriter, char byte, size_t place)
{
    struct games_plain *plain = rewriter->plain;
    if (rewriter->written == 0 && strchr(SPACES, byte))
        return;
    plain->origins[rewriter->written] = plain->origins[place];
    plain->text[rewriter->written++] = byte;
    rewriter->depth += (byte == '(' || byte == '[' || byte == '{');
    rewriter->depth -= (byte == ')' || byte == ']' || byte == '}');
}

static enum games_status blame(const struct rewriter *rewriter, enum games_status status,
                               size_t place)
{
    *rewriter->fault = (struct games_token){.offset = rewriter->plain->origins[place],
                                            .length = place < rewriter->read || *rest(rewriter)};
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
        return blame(rewriter, GAMES_EXPECTED_NUMBER, rewriter->read);
    struct games_token brace = {.offset = rewriter->plain->origins[rewriter->read++], .length = 1};
    for (int depth = rewriter->depth; *rest(rewriter) != '}' || rewriter->depth > depth;) {
        if (*rest(rewriter) == '\0') {
            *rewriter->fault = brace;
            return GAMES_UNCLOSED_BRACKET;
        }
        enum games_status status = rewrite_next(rewriter);
        if (status != GAMES_OK)
            return status;
        if (rewriter->depth < depth)
            return blame(rewriter, GAMES_UNOPENED_BRACKET, rewriter->read - 1);
    }
    rewriter->read++;
    return GAMES_OK;
}

/* The same in brackets, unless it is a digit. The first bracket stands for `place`. */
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
        return blame(rewriter, GAMES_MIXED_NUMBER, start);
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
        return blame(rewriter, GAMES_EXPECTED_OPERATOR, rewriter->read);
    put(rewriter, ')', rewriter->read - 1);
    return GAMES_OK;
}

static size_t delimiter_length(const char *text)
{
    static const char *const delimiters[] = {"$$", "$", "\\(", "\\)", "\\[", "\\]", NULL};
    return games_prefix_length(text, delimiters);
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
    text += strspn(text, SPACES);
    return *text == '\0' || strchr(",;=.", *text);
}

/* A box groups what it holds as brackets do, unless that is a whole equation. */
static enum games_status rewrite_box(struct rewriter *rewriter, size_t start)
{
    if (follows_number(rewriter))
        return blame(rewriter, GAMES_EXPECTED_OPERATOR, start);
    const char *text = rest(rewriter);
    int depth = 0;
    for (; *text && *text != '=' && (*text != '}' || depth > 1); text++)
        depth += (*text == '{') - (*text == '}');
    return *text == '=' && is_at_expression_start(rewriter) ? rewrite_argument(rewriter)
                                                            : rewrite_operand(rewriter, start);
}

/* Whether what has been written since a place is only a number, or only something in brackets. */
static bool is_one_operand(const struct rewriter *rewriter, size_t start)
{
    bool has_brackets = false;
    bool has_digits = false;
    int depth = 0;
    for (size_t at = start; at < rewriter->written; at++) {
        char byte = rewriter->plain->text[at];
        if (depth == 0 && !strchr(SPACES, byte)) {
            if (has_brackets || (!is_digit(byte) && (byte != '(' || has_digits)))
                return false;
            has_brackets = byte == '(';
            has_digits = !has_brackets;
        }
        depth += (byte == '(') - (byte == ')');
    }
    return true;
}

/* Braces do not print, so 10-{3-2} could be 5 or 9. They are taken where it makes no difference. */
static enum games_status rewrite_group(struct rewriter *rewriter)
{
    struct games_token brace = {.offset = rewriter->plain->origins[rewriter->read], .length = 1};
    size_t start = rewriter->written;
    bool opens = is_at_expression_start(rewriter);
    enum games_status status = rewrite_argument(rewriter);
    const char *next = rest(rewriter) + strspn(rest(rewriter), SPACES);
    bool closes = is_at_expression_end(next + delimiter_length(next));
    if (status != GAMES_OK || (opens && closes) || is_one_operand(rewriter, start))
        return status;
    *rewriter->fault = brace;
    return GAMES_UNKNOWN_SYMBOL;
}

/* Takes $ or the like, but only around a whole expression: \(1+2\)*3 may well mean brackets. */
static bool take_delimiter(struct rewriter *rewriter)
{
    size_t length = delimiter_length(rest(rewriter));
    if (length == 0)
        return false;
    const char *next = rest(rewriter) + length;
    bool opens = is_at_expression_start(rewriter);
    bool closes = is_at_expression_end(next);
    if (!opens && !closes && delimiter_length(next + strspn(next, SPACES)) == 0)
        return false;
    if (!opens && (!closes || *next == ',')) /* a formula ends, and its digits join no others */
        put(rewriter, ';', rewriter->read);
    rewriter->read += length;
    return true;
}

/* A row that starts with &= goes on from the one above. With a minus it may or may not. */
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
            take_any(rewriter, looks) || take_any(rewriter, layouts))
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
    struct rewriter rewriter = {.plain = plain,
                                .is_latex =
                                    strpbrk(plain->text, LATEX_SIGNS) || strstr(plain->text, "{,}"),
                                .fault = fault};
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
        size_t unseen = notation.strict ? 0 : games_invisible_length(text + at);
        plain->origins[length] = (uint16_t)at;
        if (unseen == 0)
            plain->text[length++] = text[at++];
        at += unseen;
    }
    plain->origins[length] = (uint16_t)at;
    plain->text[length] = '\0';
    *fault = (struct games_token){0};
    if (at > GAMES_RPN_MAX_LENGTH || text[at])
        return GAMES_TOO_LONG;
    bool is_plain = notation.strict || !strpbrk(plain->text, LATEX_SIGNS "{.");
    return is_plain ? GAMES_OK : rewrite(plain, fault);
}
