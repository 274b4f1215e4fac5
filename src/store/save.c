/*
 * A save grows at its end, and its second line says how many lines are sure and what their checksum
 * is. A turn is appended first and counted second, so a kill between the two only loses that turn.
 * That line has a fixed width, and is too small for a kill to leave it half written.
 */
#include "store/save.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const struct datafile_kind save_kind = {"save", 2};

#define FIRST_LINE "games-suite save 2\n"

static struct phrase count_line(int64_t lines, uint32_t hash)
{
    return phrase_printf("lines %012" PRId64 " check %08" PRIx32 "\n", lines, hash);
}

static int64_t count_lines(const char *text)
{
    int64_t count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* Version 1 was written whole each turn, and ends with its checksum. */
static bool verify_version_1(struct text *body)
{
    size_t check_length = strlen("check 01234567\n");
    if (body->length <= check_length)
        return false;
    size_t length = body->length - check_length;
    if (strcmp(body->bytes + length,
               phrase_printf("check %08" PRIx32 "\n", text_hash(body->bytes, length)).text) != 0)
        return false;
    text_cut(body, length);
    return true;
}

bool save_verify(struct datafile *file, const char *path, struct fault *fault)
{
    struct text *body = &file->body;
    if (file->version == 1 && verify_version_1(body))
        return true;
    size_t start = strlen(count_line(0, 0).text);
    if (file->version == 1 || body->length <= start)
        return datafile_damaged(
            fault, path, file->version == 1 ? "its checksum is wrong" : "its end is missing");

    int64_t lines = strtoll(body->bytes + strlen("lines "), NULL, 10);
    const char *end = body->bytes + start;
    for (int64_t line = 0; line < lines; line++) {
        if (*end == '\0')
            return datafile_damaged(fault, path, "its end is missing");
        end = strchr(end, '\n') + 1;
    }
    size_t length = (size_t)(end - body->bytes) - start;
    if (lines < 1 ||
        !starts_with(body->bytes, count_line(lines, text_hash(body->bytes + start, length)).text))
        return datafile_damaged(fault, path, "its checksum is wrong");
    memmove(body->bytes, body->bytes + start, length);
    text_cut(body, length);
    return true;
}

static void note_contents(struct save *save, const char *lines)
{
    save->lines = count_lines(lines);
    save->hash = text_hash(lines, strlen(lines));
    save->size = (int64_t)(strlen(FIRST_LINE) + strlen(count_line(0, 0).text) + strlen(lines));
}

bool save_open(struct save *save, const char *path, struct text *lines, struct fault *fault)
{
    *save = (struct save){.path = path, .fd = -1};
    struct stat about = {0};
    if (stat(path, &about) == 0 && (save->fd = datafile_lock(path, false, fault)) < 0)
        return false;
    struct datafile file = {0};
    bool sound = datafile_read(path, save_kind, &file, fault);
    if (sound && file.version > 0)
        sound = save_verify(&file, path, fault);
    *lines = file.body;

    /* An older version, a torn last line or an editor's line ends all call for a fresh copy. */
    note_contents(save, text_string(lines));
    if (file.version != save_kind.version || about.st_size != save->size)
        save->size = 0;
    return sound;
}

bool save_replace(struct save *save, const char *lines, struct fault *fault)
{
    if (save->fd < 0 && (save->fd = datafile_lock(save->path, false, fault)) < 0)
        return false;
    struct text whole = {0};
    text_printf(&whole, FIRST_LINE "%s%s",
                count_line(count_lines(lines), text_hash(lines, strlen(lines))).text, lines);
    bool written = datafile_replace(&save->fd, save->path, &whole, fault);
    text_free(&whole);
    if (written)
        note_contents(save, lines);
    return written;
}

static bool write_at(int fd, int64_t offset, const char *text)
{
    return lseek(fd, (off_t)offset, SEEK_SET) >= 0 && write_all(fd, text, strlen(text));
}

bool save_flush(struct save *save, bool durable, struct fault *fault)
{
    const char *pending = text_string(&save->pending);
    int64_t lines = save->lines + count_lines(pending);
    uint32_t hash = text_hash_more(save->hash, pending, save->pending.length);
    if (!write_at(save->fd, save->size, pending) || (durable && fsync(save->fd) != 0) ||
        !write_at(save->fd, (int64_t)strlen(FIRST_LINE), count_line(lines, hash).text))
        return datafile_cannot_write(fault, save->path);
    save->size += (int64_t)save->pending.length;
    save->lines = lines;
    save->hash = hash;
    text_cut(&save->pending, 0);
    return true;
}

void save_close(struct save *save)
{
    if (save->path && save->fd >= 0) {
        fsync(save->fd);
        close(save->fd);
    }
    text_free(&save->pending);
    save->path = NULL;
}
