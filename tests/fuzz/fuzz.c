/* Turns the bytes of a fuzz case into an input. */
#include "fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/output.h"

void insist(bool promise)
{
    if (!promise)
        abort();
}

char *fuzz_string(const uint8_t *data, size_t size)
{
    return memcpy(allocate(size + 1, 1), data, size);
}

struct input fuzz_input(const uint8_t *data, size_t size)
{
    static FILE *file;
    if (!file)
        file = check_allocation(tmpfile());
    struct input input = input_open(NULL, UNKNOWN_TEXT);
    input.fd = dup(fileno(file));
    insist(ftruncate(input.fd, 0) == 0 && pwrite(input.fd, data, size, 0) == (ssize_t)size &&
           lseek(input.fd, 0, SEEK_SET) == 0);
    return input;
}
