/* Caesar's cipher, the two others that move characters round a circle, and Atbash. */
#include "games/cipher.h"

/* `amount` if a < b, and otherwise 0. Vector units compare signed bytes, so both are made signed.
 */
static inline uint8_t if_below(uint8_t a, uint8_t b, uint8_t amount)
{
    return (uint8_t)(-((int8_t)(a + INT8_MIN) < (int8_t)(b + INT8_MIN)) & amount);
}

/*
 * How far a byte moves, if it is at `place` on a circle of `size` characters: on by `shift`, less a
 * whole circle unless it stays short of the end. With no branch, compilers move many bytes at once.
 */
static inline uint8_t move_for(uint8_t place, uint8_t size, uint8_t shift)
{
    return (uint8_t)(if_below(place, size, (uint8_t)(shift - size)) +
                     if_below(place, (uint8_t)(size - shift), size));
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

void games_atbash(char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint8_t place = (uint8_t)((bytes[i] | ('a' - 'A')) - 'a');
        bytes[i] = (char)(bytes[i] +
                          if_below(place, GAMES_LETTERS, (uint8_t)(GAMES_LETTERS - 1 - 2 * place)));
    }
}
