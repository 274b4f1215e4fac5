/* These loops hold no branch that depends on the text, so compilers turn them into vector code. */
#include "games/cipher.h"

/* All ones or all zeros. Vector units compare signed bytes in one step, and unsigned in several. */
static inline uint8_t mask_below(int8_t place, int8_t limit)
{
    return (uint8_t) - (place < limit);
}

/* Rotates the `size` characters from `first`. Bits in `ignored` play no part in finding them. */
static inline void rotate(char *bytes, size_t count, int first, int size, int shift, int ignored)
{
    /* Places count up from the least signed byte. Each moves back, and those that fit move on. */
    int8_t end = (int8_t)(INT8_MIN + size);
    int8_t first_to_wrap = (int8_t)(end - shift);
    uint8_t back = (uint8_t)(shift - size);
    for (size_t i = 0; i < count; i++) {
        int8_t place = (int8_t)((bytes[i] | ignored) - first + INT8_MIN);
        bytes[i] = (char)(bytes[i] + (mask_below(place, end) & back) +
                          (mask_below(place, first_to_wrap) & size));
    }
}

void games_shift_letters(char *bytes, size_t count, int64_t shift)
{
    int places = (int)((shift % GAMES_LETTERS + GAMES_LETTERS) % GAMES_LETTERS);
    rotate(bytes, count, 'a', GAMES_LETTERS, places, 'a' - 'A');
}

void games_rot5(char *bytes, size_t count)
{
    rotate(bytes, count, '0', 10, 5, 0);
}

void games_rot47(char *bytes, size_t count)
{
    rotate(bytes, count, '!', 94, 47, 0);
}
