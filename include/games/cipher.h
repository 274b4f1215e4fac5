/* Caesar's cipher and its kin, and cracking it. Bytes that a cipher does not cover never change. */
#ifndef GAMES_CIPHER_H
#define GAMES_CIPHER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { GAMES_LETTERS = 26 };

/* Moves ASCII letters on by any number of places, keeping their case. */
void games_shift_letters(char *bytes, size_t count, int64_t shift);

/* Moves ASCII digits on by five. */
void games_rot5(char *bytes, size_t count);

/* Moves the 94 characters from '!' to '~' on by 47. */
void games_rot47(char *bytes, size_t count);

/* Swaps each ASCII letter with its mirror in the alphabet: a with z, b with y. */
void games_atbash(char *bytes, size_t count);

/* How unlike English some text is. A pair is two letters, or a letter beside the end of a word. */
struct games_strangeness {
    uint64_t bits, pairs;
    bool is_gibberish; /* further from English than 99% of short English texts are */
};

struct games_strangeness games_strangeness_of(const char *bytes, size_t count);

/* Gathers evidence of the shift with which English text was encoded, in constant memory. */
struct games_cracker;

/* NULL if memory is short. */
struct games_cracker *games_cracker_new(void);
void games_cracker_free(struct games_cracker *cracker);

/* Takes in more text. Where the text is split makes no difference. */
void games_cracker_read(struct games_cracker *cracker, const char *bytes, size_t count);

struct games_crack {
    int shift;     /* the shift that encoded the text */
    uint64_t bits; /* how unlikely the text is with that shift undone: 1 bit halves the odds */
};

/* Ranks every shift, likeliest first. */
void games_cracker_rank(const struct games_cracker *cracker,
                        struct games_crack ranking[GAMES_LETTERS]);

#ifdef __cplusplus
}
#endif

#endif
