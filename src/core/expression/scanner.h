/* Splitting an expression into tokens. */
#ifndef CORE_EXPRESSION_SCANNER_H
#define CORE_EXPRESSION_SCANNER_H

#include "games/rpn.h"

struct scanner {
    const char *text;
    size_t at;
    struct games_notation notation;
    bool loose; /* takes the spellings that games_rpn_scan adds, and the symbols = and , */
};

/* Skips spaces, and says whether a token follows. */
bool games_scanner_has_token(struct scanner *scanner);

/* Takes the token that follows, even if it fails with GAMES_UNKNOWN_SYMBOL or GAMES_OVERFLOW. */
enum games_status games_scanner_next(struct scanner *scanner, struct games_token *token);

/* The length of the LaTeX command, such as \times or \), that starts a text; 0 for none. */
size_t games_command_length(const char *text);

/* An empty token at the place that the scanner has reached. */
static inline struct games_token scanner_place(const struct scanner *scanner)
{
    return (struct games_token){.offset = (uint16_t)scanner->at};
}

#endif
