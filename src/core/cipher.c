/* These loops hold no branch that depends on the text, so compilers turn them into vector code. */
#include "games/cipher.h"

/* All ones or all zeros. Vector units compare signed bytes in one step, and unsigned in several. */
static inline uint8_t mask_below(int8_t place, int8_t limit)
{
    return (uint8_t) - (place < limit);
}

/* The `size` characters from `first`, moved on by `shift`. */
struct rotation {
    int first, size, shift;
    int ignored; /* bits that play no part in finding them */
};

static inline void rotate_block(char *bytes, size_t count, struct rotation rotation)
{
    /* Places count up from the least signed byte. Each moves back, and those that fit move on. */
    int8_t end = (int8_t)(INT8_MIN + rotation.size);
    int8_t first_to_wrap = (int8_t)(end - rotation.shift);
    uint8_t back = (uint8_t)(rotation.shift - rotation.size);
    for (size_t i = 0; i < count; i++) {
        int8_t place = (int8_t)((bytes[i] | rotation.ignored) - rotation.first + INT8_MIN);
        bytes[i] = (char)(bytes[i] + (mask_below(place, end) & back) +
                          (mask_below(place, first_to_wrap) & rotation.size));
    }
}

#if defined(__x86_64__) && defined(__GNUC__)
#define MAY_HAVE_AVX2

/* The same loop, compiled for vectors twice as wide. It takes a third off the time for a file. */
__attribute__((target("avx2"))) static void rotate_wide(char *bytes, size_t count,
                                                        struct rotation rotation)
{
    rotate_block(bytes, count, rotation);
}
#endif

static void rotate(char *bytes, size_t count, struct rotation rotation)
{
#ifdef MAY_HAVE_AVX2
    enum { WORTH_WIDENING = 128 };
    if (count >= WORTH_WIDENING && __builtin_cpu_supports("avx2")) {
        rotate_wide(bytes, count, rotation);
        return;
    }
#endif
    rotate_block(bytes, count, rotation);
}

void games_shift_letters(char *bytes, size_t count, int64_t shift)
{
    int places = (int)((shift % GAMES_LETTERS + GAMES_LETTERS) % GAMES_LETTERS);
    rotate(bytes, count, (struct rotation){'a', GAMES_LETTERS, places, 'a' - 'A'});
}

void games_rot5(char *bytes, size_t count)
{
    rotate(bytes, count, (struct rotation){'0', 10, 5, 0});
}

void games_rot47(char *bytes, size_t count)
{
    rotate(bytes, count, (struct rotation){'!', 94, 47, 0});
}
