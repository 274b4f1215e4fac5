#include "cli/fatal.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static const char *command_name;
static void (*last_rites)(void);

void set_command_name(const char *name)
{
    command_name = name;
}

void write_error(const char *message)
{
    fprintf(stderr, "games%s%s: %s\n", command_name ? " " : "", command_name ? command_name : "",
            message);
}

void before_dying(void (*tidy_up)(void))
{
    last_rites = tidy_up;
}

_Noreturn void die(const char *what, const char *reason)
{
    char message[256];
    snprintf(message, sizeof message, "%s%s%s", what, reason ? ": " : "", reason ? reason : "");
    if (last_rites)
        last_rites();
    write_error(message);
    exit(STATUS_FAILED);
}

void *require(void *memory)
{
    if (!memory)
        die("out of memory", NULL);
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return require(calloc(count > 0 ? count : 1, size));
}

void *reserve(void *items, size_t *capacity, size_t wanted, size_t size)
{
    if (wanted <= *capacity)
        return items;
    if (wanted > SIZE_MAX / 2 / size)
        return require(NULL);
    *capacity = wanted > 2 * *capacity ? wanted : 2 * *capacity;
    return require(realloc(items, *capacity * size));
}
