#include "commands/rot13/spool.h"

#include <errno.h>
#include <string.h>

enum { MEMORY_BYTES = 1 << 20, BLOCK = 1 << 16 };

static _Noreturn void cannot_spool(void)
{
    die("cannot keep the text in a temporary file", strerror(errno));
}

void spool_add(struct spool *spool, const char *bytes, size_t count)
{
    if (spool->memory.length < MEMORY_BYTES) {
        text_add(&spool->memory, bytes, count);
        return;
    }
    if (!spool->overflow)
        spool->overflow = tmpfile();
    if (!spool->overflow || fwrite(bytes, 1, count, spool->overflow) != count)
        cannot_spool();
}

void spool_replay(struct spool *spool, void (*take)(void *context, char *bytes, size_t count),
                  void *context)
{
    char block[BLOCK];
    for (size_t at = 0; at < spool->memory.length; at += BLOCK) {
        size_t count = spool->memory.length - at < BLOCK ? spool->memory.length - at : BLOCK;
        take(context, memcpy(block, spool->memory.bytes + at, count), count);
    }
    if (!spool->overflow)
        return;
    if (fseek(spool->overflow, 0, SEEK_SET) != 0)
        cannot_spool();
    for (size_t count = 0; (count = fread(block, 1, BLOCK, spool->overflow)) > 0;)
        take(context, block, count);
    if (ferror(spool->overflow))
        cannot_spool();
}

void spool_free(struct spool *spool)
{
    text_free(&spool->memory);
    if (spool->overflow)
        fclose(spool->overflow);
    spool->overflow = NULL;
}
