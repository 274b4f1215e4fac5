/*
 * A save grows at its end, and its second line says how many lines are sure and what their checksum
 * is. A turn is appended first and counted second, so a kill between the two only loses that turn.
 * That line has a fixed width, and is too small for a kill to leave it half written.
 */
#include "store/save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct datafile_kind save_kind = {"save", 3};

static struct phrase count_line(int64_t lines, uint32_t hash)
{
    return phrase_printf("lines %012" PRId64 " check %08" PRIx32 "\n", lines, hash);
}

/* Version 1 was written whole each turn, and ends with its checksum. Gives what is wrong. */
static const char *verify_version_1(struct text *body)
{
    size_t check_length = strlen("check 01234567\n");
    if (body->length <= check_length)
        return "its end is missing";
    size_t length = body->length - check_length;
    if (strcmp(body->bytes + length,
               phrase_printf("check %08" PRIx32 "\n", text_hash(body->bytes, length)).text) != 0)
        return "its checksum is wrong";
    text_cut(body, length);
    return NULL;
}

/* Leaves only the lines that are sure, without the line that counts them. Gives what is wrong. */
static const char *verify_counted_lines(struct text *body)
{
    size_t start = strlen(count_line(0, 0).text);
    if (body->length <= start)
        return "its end is missing";
    int64_t lines = strtoll(body->bytes + strlen("lines "), NULL, 10);
    const char *end = body->bytes + start;
    for (int64_t line = 0; line < lines; line++) {
        if (*end == '\0')
            return "its end is missing";
        end = strchr(end, '\n') + 1;
    }
    size_t length = (size_t)(end - body->bytes) - start;
    if (lines < 1 ||
        !starts_with(body->bytes, count_line(lines, text_hash(body->bytes + start, length)).text))
        return "its checksum is wrong";
    memmove(body->bytes, body->bytes + start, length);
    text_cut(body, length);
    return NULL;
}

/* In version 2, highlow's undo was a kind of entry and not a move. */
static void migrate_undos(struct text *body)
{
    struct text migrated = {0};
    for (char *rest = body->bytes; *rest;) {
        const char *line = split_off(&rest, '\n');
        text_printf(&migrated, "%s\n", strcmp(line, "undo") == 0 ? "move undo" : line);
    }
    text_free(body);
    *body = migrated;
}

static void note_contents(struct save *save, const struct text *lines)
{
    save->lines = count_newlines(lines->bytes);
    save->hash = text_hash(lines->bytes, lines->length);
    save->size = (int64_t)(strlen(datafile_heading(&save_kind).text) +
                           strlen(count_line(0, 0).text) + lines->length);
}

bool save_create(struct save *save, const char *path, struct fault *fault)
{
    *save = (struct save){0};
    return datafile_open(&save->file, &save_kind, path, TO_HOLD, fault);
}

bool save_open(struct save *save, const char *path, struct text *lines, struct fault *fault)
{
    if (!save_create(save, path, fault) || !datafile_read(&save->file, lines, fault))
        return false;
    int64_t version = save->file.version;
    if (version == 0)
        return true;
    const char *damage = version == 1 ? verify_version_1(lines) : verify_counted_lines(lines);
    if (damage)
        return datafile_damaged(fault, path, damage);
    if (version == 2)
        migrate_undos(lines);

    /* An older version, a torn last line or an editor's line ends all call for a fresh copy. */
    note_contents(save, lines);
    save->is_current =
        version == save_kind.version && lseek(save->file.input.fd, 0, SEEK_END) == save->size;
    return true;
}

static bool write_afresh(struct save *save, const struct text *lines, struct fault *fault)
{
    struct text body = {0};
    note_contents(save, lines);
    text_printf(&body, "%s%s", count_line(save->lines, save->hash).text, lines->bytes);
    save->is_current = datafile_write(&save->file, body.bytes, fault);
    text_free(&body);
    return save->is_current;
}

static bool write_at(int fd, int64_t offset, const char *text)
{
    return lseek(fd, (off_t)offset, SEEK_SET) >= 0 && write_all(fd, text, strlen(text));
}

static bool append(struct save *save, const struct text *more, bool durable, struct fault *fault)
{
    int fd = save->file.input.fd;
    int64_t lines = save->lines + count_newlines(more->bytes);
    uint32_t hash = text_hash_more(save->hash, more->bytes, more->length);
    if (!write_at(fd, save->size, more->bytes) || (durable && fsync(fd) != 0) ||
        !write_at(fd, (int64_t)strlen(datafile_heading(&save_kind).text),
                  count_line(lines, hash).text))
        return datafile_cannot_write(&save->file, fault);
    save->size += (int64_t)more->length;
    save->lines = lines;
    save->hash = hash;
    return true;
}

bool save_write(struct save *save, struct text *log, bool durable, struct fault *fault)
{
    if (log->length == 0)
        return true;
    if (!(save->is_current ? append(save, log, durable, fault) : write_afresh(save, log, fault)))
        return false;
    text_cut(log, 0);
    return true;
}

void save_close(struct save *save)
{
    if (save->file.is_open)
        fsync(save->file.input.fd);
    datafile_close(&save->file);
    save->is_current = false;
}

void save_remove(struct save *save)
{
    if (save->file.is_open)
        unlink(save->file.path.bytes);
    save_close(save);
}
