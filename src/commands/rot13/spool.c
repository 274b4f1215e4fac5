/* Keeps text in memory, and spills it to a temporary file when it grows. */
#include "commands/rot13/spool.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MEMORY_BYTES = 1 << 20, BLOCK = 1 << 16 };

static const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

static _Noreturn void cannot_spool(void)
{
    const char *reason = strerror(errno);
    die(phrase_printf("cannot keep the text in a temporary file in %.150s", temporary_folder())
            .text,
        reason);
}

/* Not tmpfile, which in glibc and musl ignores TMPDIR. */
static FILE *open_nameless_file(void)
{
    struct text path = {0};
    text_printf(&path, "%s/games.XXXXXX", temporary_folder());
    int fd = mkstemp(path.bytes);
    if (fd >= 0 && unlink(path.bytes) != 0)
        cannot_spool();
    text_free(&path);
    return fd < 0 ? NULL : fdopen(fd, "w+");
}

void spool_add(struct spool *spool, const char *bytes, size_t count)
{
    if (spool->memory.length < MEMORY_BYTES) {
        text_add(&spool->memory, bytes, count);
        return;
    }
    if (!spool->overflow)
        spool->overflow = open_nameless_file();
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
