/* Boils many results down to one number, for tests that hold them all to what they were. */
#ifndef TESTS_SUPPORT_DIGEST_H
#define TESTS_SUPPORT_DIGEST_H

#include <stdint.h>

static inline void digest_number(uint64_t *digest, int64_t number)
{
    *digest = (*digest ^ (uint64_t)number) * UINT64_C(1099511628211) + 1;
}

static inline void digest_text(uint64_t *digest, const char *text)
{
    for (; *text; text++)
        digest_number(digest, (unsigned char)*text);
}

#endif
