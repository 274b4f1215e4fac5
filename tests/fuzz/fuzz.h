/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Crashes, which is how a target reports a broken promise. */
void insist(bool promise);

/* The bytes as a string, for the caller to free. */
char *fuzz_string(const uint8_t *data, size_t size);

/* The bytes as a file that is open for reading. */
struct input fuzz_input(const uint8_t *data, size_t size);

#endif
