/* These loops hold no branch that depends on the text, so compilers turn them into vector code. */
#include "games/cipher.h"

/* Rotates the `size` characters from `first`. Bits in `ignored` play no part in finding them. */
static inline void rotate(char *bytes, size_t count, uint8_t first, uint8_t size, uint8_t shift,
                          uint8_t ignored)
{
    uint8_t first_to_wrap = (uint8_t)(size - shift);
    for (size_t i = 0; i < count; i++) {
        uint8_t byte = (uint8_t)bytes[i];
        uint8_t place = (uint8_t)((byte | ignored) - first);
        uint8_t forward = place < size ? size : 0;
        uint8_t wrap = place < first_to_wrap ? size : 0;
        uint8_t move = (uint8_t)((place < size ? shift : 0) - forward + wrap);
        bytes[i] = (char)(byte + move);
    }
}

void games_shift_letters(char *bytes, size_t count, int64_t shift)
{
    uint8_t places = (uint8_t)((shift % GAMES_LETTERS + GAMES_LETTERS) % GAMES_LETTERS);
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
