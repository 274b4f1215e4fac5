/* Holds text back, picks its shift, and says how far the answer can be trusted. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/rot13/crack.h"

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

enum { ALL_SHIFTS = (1 << GAMES_LETTERS) - 1 };

static uint32_t shifts_fitting(const char *text, const char *words)
{
    uint32_t shifts = ALL_SHIFTS;
    for (; *words && shifts; text++, words++) {
        int apart = (*text | ('a' - 'A')) - (*words | ('a' - 'A'));
        if (is_ascii_letter(*words) && is_ascii_letter(*text))
            shifts &= 1U << (apart + GAMES_LETTERS) % GAMES_LETTERS;
        else if (*words != *text)
            return 0;
    }
    return shifts;
}

void crib_search(struct crib *crib, const char *bytes, size_t count)
{
    struct text *window = &crib->window;
    text_add(window, bytes, count);
    size_t at = 0;
    for (size_t length = strlen(crib->words); at + length <= window->length; at++)
        crib->shifts |= shifts_fitting(window->bytes + at, crib->words);
    memmove(window->bytes, window->bytes + at, window->length - at);
    text_cut(window, window->length - at);
}

void crib_prefer(const struct crib *crib, struct games_crack ranking[GAMES_LETTERS])
{
    for (size_t i = 0, front = 0; i < GAMES_LETTERS; i++) {
        struct games_crack crack = ranking[i];
        if (crib->shifts >> crack.shift & 1) {
            memmove(ranking + front + 1, ranking + front, (i - front) * sizeof *ranking);
            ranking[front++] = crack;
        }
    }
}

/* About a hundred letters of English put the right shift this far ahead. */
enum { DECISIVE_BITS = 256, SHIFTS_EXPLAINED = 3, SAMPLE_BYTES = 4096 };

struct crack crack_open(struct report *report, bool all, const char *crib)
{
    return (struct crack){.report = report,
                          .all = all,
                          .crib = {.words = crib},
                          .cracker = check_allocation(games_cracker_new()),
                          .sink = {.report = report}};
}

static void decode(void *context, char *bytes, size_t count)
{
    struct sink *sink = context;
    games_shift_letters(bytes, count, -sink->shift);
    sink_write(sink, bytes, count);
}

static void explain_ranking(const struct games_crack *ranking, struct report *report)
{
    explain(report,
            "Each shift is undone, and scored by how rare its letter pairs are in English:");
    for (int i = 0; i < SHIFTS_EXPLAINED; i++)
        explain(report, "  shift %2d: %" PRIu64 " bits of surprise", ranking[i].shift,
                ranking[i].bits);
}

static void decide(struct crack *crack, const struct games_crack *ranking)
{
    crack->decided = true;
    crack->sink.shift = ranking[0].shift;
    explain_ranking(ranking, crack->report);
    spool_replay(&crack->spool, decode, &crack->sink);
    spool_free(&crack->spool);
}

static void take_sample(struct crack *crack, const char *bytes, size_t count)
{
    size_t first = 0;
    for (; !crack->has_letters && first < count && !is_ascii_letter(bytes[first]); first++)
        crack->has_other_scripts = crack->has_other_scripts || (unsigned char)bytes[first] >= 0x80;
    crack->has_letters = crack->has_letters || first < count;

    /* rot47 makes capitals into signs, so a few bytes before the first letter count too. */
    first = first > SAMPLE_BYTES / 64 ? first - SAMPLE_BYTES / 64 : 0;
    size_t room = SAMPLE_BYTES - crack->sample.length;
    if (crack->has_letters)
        text_add(&crack->sample, bytes + first, count - first < room ? count - first : room);
}

void crack_write(struct crack *crack, char *bytes, size_t count)
{
    take_sample(crack, bytes, count);
    if (crack->crib.words)
        crib_search(&crack->crib, bytes, count);

    /* Until a letter comes, every shift gives the same plain output. */
    bool shift_matters =
        crack->has_letters || crack->all || crack->report->json || crack->report->explain;
    if (crack->decided || !shift_matters) {
        decode(&crack->sink, bytes, count);
        return;
    }
    spool_add(&crack->spool, bytes, count);
    games_cracker_read(crack->cracker, bytes, count);
    if (crack->all || crack->crib.words)
        return;
    struct games_crack ranking[GAMES_LETTERS];
    games_cracker_rank(crack->cracker, ranking);
    if (ranking[1].bits - ranking[0].bits >= DECISIVE_BITS)
        decide(crack, ranking);
}

static void list_candidates(struct crack *crack, const struct games_crack *ranking)
{
    explain_ranking(ranking, crack->report);
    for (int i = 0; i < GAMES_LETTERS; i++) {
        struct sink sink = {.report = crack->report, .shift = ranking[i].shift, .candidate = true};
        spool_replay(&crack->spool, decode, &sink);
        sink_close(&sink);
    }
}

/* The sample with a cipher undone, or with no cipher a shift. */
static struct games_strangeness judge(const struct crack *crack, void (*cipher)(char *, size_t),
                                      int shift)
{
    char copy[SAMPLE_BYTES];
    memcpy(copy, text_string(&crack->sample), crack->sample.length);
    if (cipher)
        cipher(copy, crack->sample.length);
    games_shift_letters(copy, crack->sample.length, -shift);
    return games_strangeness_of(copy, crack->sample.length);
}

/* Text in rot47 has few letters, and those can pass for English by luck. Undone, it has many. */
static void doubt_if_gibberish(const struct crack *crack, int shift)
{
    enum { CLEAR_LEAD = 10 };
    struct games_strangeness best = judge(crack, NULL, shift);
    struct games_strangeness atbash = judge(crack, games_atbash, 0);
    struct games_strangeness rot47 = judge(crack, games_rot47, 0);
    if (!rot47.is_gibberish && rot47.pairs > best.pairs &&
        rot47.bits * best.pairs < (best.bits + CLEAR_LEAD) * rot47.pairs &&
        (best.is_gibberish || 2 * rot47.pairs > 3 * best.pairs))
        remark("no shift looks like English, but rot47 does; try --variant rot47");
    else if (!atbash.is_gibberish && (best.is_gibberish || atbash.bits + CLEAR_LEAD < best.bits))
        remark("no shift looks like English, but Atbash does; try --variant atbash");
    else if (best.is_gibberish)
        remark("no shift looks like English; it may be another cipher, or another language");
}

static void remark_on_answer(struct crack *crack, int shift)
{
    if (!crack->has_letters && !crack->all)
        remark("the text has no %sletters, so there is no shift to find",
               crack->has_other_scripts ? "Latin " : "");
    else if (!crack->all)
        remark("the shift is %d", shift);
    if (crack->crib.words && crack->crib.shifts == 0)
        complain(crack->report, NO_LINE, "no shift gives %s", quoted(crack->crib.words).text);
    if (crack->has_letters && crack->crib.shifts == 0)
        doubt_if_gibberish(crack, shift);
}

void crack_close(struct crack *crack)
{
    struct games_crack ranking[GAMES_LETTERS];
    games_cracker_rank(crack->cracker, ranking);
    crib_prefer(&crack->crib, ranking);
    if (crack->all)
        list_candidates(crack, ranking);
    else if (!crack->decided)
        decide(crack, ranking);
    sink_close(&crack->sink);

    remark_on_answer(crack, crack->all ? ranking[0].shift : (int)crack->sink.shift);
    text_free(&crack->sample);
    text_free(&crack->crib.window);
    spool_free(&crack->spool);
    games_cracker_free(crack->cracker);
}
