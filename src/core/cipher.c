/*
 * Caesar's cipher, ROT5, ROT47 and Atbash. Each adds to every byte an amount that is worked out
 * with no branch, so that compilers can move many bytes at once. In ROT13 that is 13 for a to m,
 * 13 - 26 for n to z, and 0 for anything else.
 */
#include "games/cipher.h"

/* `amount` if a < b, or else 0. Both are made signed, as vector units compare signed bytes. */
static inline uint8_t if_below(uint8_t a, uint8_t b, uint8_t amount)
{
    return (uint8_t)(-((int8_t)(a + INT8_MIN) < (int8_t)(b + INT8_MIN)) & amount);
}

/*
 * How far a byte moves, if it is at `place` on a circle of `size` characters: on by `shift`, less a
 * whole circle unless it stays short of the end. A place beyond the circle does not move.
 */
static inline uint8_t move_for(uint8_t place, uint8_t size, uint8_t shift)
{
    return (uint8_t)(if_below(place, size, (uint8_t)(shift - size)) +
                     if_below(place, (uint8_t)(size - shift), size));
}

/* From 0 for a or A to 25 for z or Z, and more for any other byte. */
static inline uint8_t place_in_alphabet(char byte)
{
    return (uint8_t)((byte | ('a' - 'A')) - 'a');
}

void games_shift_letters(char *bytes, size_t count, int64_t shift)
{
    uint8_t places = (uint8_t)((shift % GAMES_LETTERS + GAMES_LETTERS) % GAMES_LETTERS);
    for (size_t i = 0; i < count; i++)
        bytes[i] = (char)(bytes[i] + move_for(place_in_alphabet(bytes[i]), GAMES_LETTERS, places));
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
        uint8_t place = place_in_alphabet(bytes[i]);
        uint8_t to_mirror = (uint8_t)(GAMES_LETTERS - 1 - 2 * place);
        bytes[i] = (char)(bytes[i] + if_below(place, GAMES_LETTERS, to_mirror));
    }
}
