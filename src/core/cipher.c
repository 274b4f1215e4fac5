/* Caesar's cipher, and the two others that move characters round a circle. */
#include "games/cipher.h"

/*
 * How far a byte moves, if it is at `place` on a circle of `size` characters: on by `shift`, and
 * back by a whole circle if that passes the end. It is all in bytes and has no branch, so that
 * compilers can move a vector of bytes at a time.
 */
static inline uint8_t move_for(uint8_t place, uint8_t size, uint8_t shift)
{
    uint8_t on = place < size ? shift : 0;
    uint8_t back = (uint8_t)(size - 1 - place) < shift ? size : 0;
    return (uint8_t)(on - back);
}

void games_shift_letters(char *bytes, size_t count, int64_t shift)
{
    uint8_t places = (uint8_t)((shift % GAMES_LETTERS + GAMES_LETTERS) % GAMES_LETTERS);
    for (size_t i = 0; i < count; i++) {
        uint8_t lower_case = (uint8_t)(bytes[i] | ('a' - 'A'));
        bytes[i] = (char)(bytes[i] + move_for((uint8_t)(lower_case - 'a'), GAMES_LETTERS, places));
    }
}

void games_rot5(char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bytes[i] = (char)(bytes[i] + move_for((uint8_t)(bytes[i] - '0'), 10, 5));
}

void games_rot47(char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bytes[i] = (char)(bytes[i] + move_for((uint8_t)(bytes[i] - '!'), 94, 47));
}
