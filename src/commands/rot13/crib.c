/* At each place in the text, the crib's first letter allows one shift, and the rest must agree. */
#include "commands/rot13/crib.h"

#include <string.h>

enum { ALL_SHIFTS = (1 << GAMES_LETTERS) - 1 };

static uint32_t shifts_fitting(const char *text, const char *words)
{
    uint32_t shifts = ALL_SHIFTS;
    for (; *words && shifts; text++, words++) {
        int apart = (*text | ('a' - 'A')) - (*words | ('a' - 'A'));
        if (is_ascii_letter(*words) && is_ascii_letter(*text))
            shifts &= 1U << (apart + GAMES_LETTERS) % GAMES_LETTERS;
        else if (*words != *text)
            return 0;
    }
    return shifts;
}

void crib_search(struct crib *crib, const char *bytes, size_t count)
{
    struct text *window = &crib->window;
    text_add(window, bytes, count);
    size_t at = 0;
    for (size_t length = strlen(crib->words); at + length <= window->length; at++)
        crib->shifts |= shifts_fitting(window->bytes + at, crib->words);
    memmove(window->bytes, window->bytes + at, window->length - at);
    text_cut(window, window->length - at);
}

void crib_prefer(const struct crib *crib, struct games_crack ranking[GAMES_LETTERS])
{
    for (size_t i = 0, front = 0; i < GAMES_LETTERS; i++) {
        struct games_crack crack = ranking[i];
        if (crib->shifts >> crack.shift & 1) {
            memmove(ranking + front + 1, ranking + front, (i - front) * sizeof *ranking);
            ranking[front++] = crack;
        }
    }
}
