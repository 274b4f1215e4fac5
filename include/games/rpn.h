/* Arithmetic expressions: converted to reverse Polish notation, then evaluated exactly. */
#ifndef GAMES_RPN_H
#define GAMES_RPN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "games/number.h"
#include "games/status.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { GAMES_RPN_MAX_LENGTH = 4096, GAMES_RPN_MAX_DEPTH = 64 };

struct games_token {
    int64_t number;
    uint16_t offset, length; /* where it stands in the text, in bytes */
    char symbol;             /* one of + - * / ( ), or '\0' for a number */
};

struct games_rpn {
    size_t count;
    struct games_token tokens[GAMES_RPN_MAX_LENGTH];
};

/* Follows the work token by token, for those who show it. Either callback may be NULL. */
struct games_rpn_observer {
    void *context;
    void (*converted)(void *context, struct games_token token, const struct games_rpn *output,
                      const struct games_token *waiting, size_t waiting_count);
    void (*evaluated)(void *context, struct games_token token, const struct games_fraction *stack,
                      size_t depth);
};

/*
 * On failure these set `fault` to the token to blame, which is empty at the end of the text.
 * Both `fault` and `observer` may be NULL.
 */

/* Converts infix text in UTF-8: whole numbers, + - * / x × ÷ −, brackets and spaces. */
enum games_status games_rpn_convert(const char *infix, struct games_rpn *rpn,
                                    struct games_token *fault,
                                    const struct games_rpn_observer *observer);

/* Reads text that is already in reverse Polish notation. */
enum games_status games_rpn_read(const char *postfix, struct games_rpn *rpn,
                                 struct games_token *fault);

struct games_notation {
    bool postfix;
    bool strict; /* no brackets, and none of the forms that games_rpn_scan adds */
    bool cards;  /* A, J, Q and K are 1, 11, 12 and 13 */
};

/* The value of A, J, Q or K in either case, or 0 for any other character. */
int games_card_value(char letter);

/*
 * Reads an expression as people write it, from `*offset` to the end or to the first = , or ; and
 * leaves `*offset` there. It also takes [7+3], 6(7+3), full-width characters, and -3 as 0 - 3.
 */
enum games_status games_rpn_scan(const char *text, size_t *offset, struct games_notation notation,
                                 struct games_rpn *rpn, struct games_token *fault,
                                 const struct games_rpn_observer *observer);

/* The length of the zero-width character or soft hyphen that starts a text; 0 for none. */
size_t games_invisible_length(const char *text);

struct games_plain {
    char text[GAMES_RPN_MAX_LENGTH + 1];
    uint16_t origins[GAMES_RPN_MAX_LENGTH + 1]; /* where each byte, and the end, came from */
};

/*
 * Makes pasted text fit to scan. Unless the notation is strict, it spells LaTeX in plain signs, and
 * drops invisible characters and a final full stop. After a failure `plain` holds what came before
 * it. Here `fault` may not be NULL.
 */
enum games_status games_plain_read(const char *text, struct games_notation notation,
                                   struct games_plain *plain, struct games_token *fault);

enum games_status games_rpn_evaluate(const struct games_rpn *rpn, struct games_fraction *value,
                                     struct games_token *fault,
                                     const struct games_rpn_observer *observer);

#ifdef __cplusplus
}
#endif

#endif
