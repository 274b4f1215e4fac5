/*
 * Cracks a stream of any length. The core ranks the 26 shifts by how English each would make the
 * text. We hold the text back in a spool until the best shift has a decisive lead, then write the
 * spool decoded and let the rest flow. A short text is decided at its end, and so is any text with
 * --all or a crib.
 *
 * A crib is text that the answer is known to hold. With the crib "key", "rlf" fits shift 7, as each
 * of its letters is 7 on. Shifts that fit anywhere in the text rank above the others.
 *
 * Last, a sample from the start is judged, to warn if even the best shift gives gibberish.
 */
#include "commands/rot13/crack.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/rot13/sink.h"
#include "games/cipher.h"

enum {
    DECISIVE_BITS = 256, /* about a hundred letters of English give the right shift this lead */
    CLEAR_LEAD = 10,     /* in bits, for another cipher to be suggested */
    SAMPLE_BYTES = 4096,
    SPOOL_MEMORY = 1 << 20,
    SPOOL_BLOCK = 1 << 16
};

struct spool {
    struct text memory;
    FILE *overflow; /* what came once `memory` was full */
};

struct crib {
    const char *text;   /* NULL if there is no crib */
    uint32_t shifts;    /* a bit for each that fits */
    struct text window; /* the bytes at which a match could yet start */
};

struct crack {
    struct report *report;
    bool lists_all, decided;
    struct games_cracker *cracker;
    struct spool spool;
    struct crib crib;
    struct sink sink;
    struct text sample;
    bool has_letters, has_other_scripts;
};

static const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "/tmp";
}

static _Noreturn void cannot_spool(void)
{
    const char *reason = strerror(errno);
    struct phrase what =
        phrase_printf("cannot keep the text in a temporary file in %.150s", temporary_folder());
    die(what.text, reason);
}

/* Not tmpfile, which in glibc and musl ignores TMPDIR. */
static FILE *open_nameless_file(void)
{
    struct text path = {0};
    text_printf(&path, "%s/games.XXXXXX", temporary_folder());
    int fd = mkstemp(path.bytes);
    FILE *file = fd >= 0 && unlink(path.bytes) == 0 ? fdopen(fd, "w+") : NULL;
    if (!file)
        cannot_spool();
    text_free(&path);
    return file;
}

static void spool_add(struct spool *spool, const char *bytes, size_t count)
{
    if (spool->memory.length < SPOOL_MEMORY) {
        text_add(&spool->memory, bytes, count);
        return;
    }
    if (!spool->overflow)
        spool->overflow = open_nameless_file();
    if (fwrite(bytes, 1, count, spool->overflow) != count)
        cannot_spool();
}

static void decode(char *bytes, size_t count, struct sink *sink)
{
    games_shift_letters(bytes, count, -sink->shift);
    sink_write(sink, bytes, count);
}

static void spool_decode(const struct spool *spool, struct sink *sink)
{
    char block[SPOOL_BLOCK];
    for (size_t at = 0; at < spool->memory.length; at += sizeof block) {
        size_t left = spool->memory.length - at;
        size_t count = left < sizeof block ? left : sizeof block;
        memcpy(block, spool->memory.bytes + at, count);
        decode(block, count, sink);
    }
    if (!spool->overflow)
        return;
    if (fseek(spool->overflow, 0, SEEK_SET) != 0)
        cannot_spool();
    for (size_t count = 0; (count = fread(block, 1, sizeof block, spool->overflow)) > 0;)
        decode(block, count, sink);
    if (ferror(spool->overflow))
        cannot_spool();
}

static void spool_free(struct spool *spool)
{
    text_free(&spool->memory);
    if (spool->overflow)
        fclose(spool->overflow);
    spool->overflow = NULL;
}

/* The set of shifts under which a text starts with the crib, in any letter case. */
static uint32_t shifts_fitting(const char *text, const char *crib)
{
    enum { ALL_SHIFTS = (1 << GAMES_LETTERS) - 1, LOWER_CASE_BIT = 'a' - 'A' };
    uint32_t shifts = ALL_SHIFTS;
    for (; *crib && shifts; text++, crib++) {
        int apart = (*text | LOWER_CASE_BIT) - (*crib | LOWER_CASE_BIT);
        if (is_ascii_letter(*crib) && is_ascii_letter(*text))
            shifts &= 1U << (apart + GAMES_LETTERS) % GAMES_LETTERS;
        else if (*crib != *text)
            return 0;
    }
    return shifts;
}

static void crib_search(struct crib *crib, const char *bytes, size_t count)
{
    struct text *window = &crib->window;
    text_add(window, bytes, count);
    size_t at = 0;
    for (size_t length = strlen(crib->text); at + length <= window->length; at++)
        crib->shifts |= shifts_fitting(window->bytes + at, crib->text);
    text_remove_start(window, at);
}

/* Moves the shifts that fit to the front of a ranking, and keeps the order otherwise. */
static void crib_prefer(const struct crib *crib, struct games_crack ranking[GAMES_LETTERS])
{
    for (size_t i = 0, front = 0; i < GAMES_LETTERS; i++) {
        struct games_crack entry = ranking[i];
        if (crib->shifts >> entry.shift & 1) {
            memmove(ranking + front + 1, ranking + front, (i - front) * sizeof *ranking);
            ranking[front++] = entry;
        }
    }
}

/* It starts a little before the first letter, as rot47 turns capitals into signs. */
static void add_to_sample(struct crack *crack, const char *bytes, size_t count)
{
    enum { LEAD_IN = 64 };
    size_t first = 0;
    if (!crack->has_letters) {
        for (; first < count && !is_ascii_letter(bytes[first]); first++)
            if ((unsigned char)bytes[first] >= 0x80)
                crack->has_other_scripts = true;
        if (first == count)
            return;
        crack->has_letters = true;
        first = first > LEAD_IN ? first - LEAD_IN : 0;
    }
    size_t room = SAMPLE_BYTES - crack->sample.length;
    text_add(&crack->sample, bytes + first, count - first < room ? count - first : room);
}

/* How strange the sample is with a cipher undone, if that is not NULL, and a shift undone. */
static struct games_strangeness judge(const struct text *sample, void (*cipher)(char *, size_t),
                                      int shift)
{
    char copy[SAMPLE_BYTES];
    memcpy(copy, text_string(sample), sample->length);
    if (cipher)
        cipher(copy, sample->length);
    games_shift_letters(copy, sample->length, -shift);
    return games_strangeness_of(copy, sample->length);
}

/* Text in rot47 has few letters, and those can pass for English by luck. Undone, it has many. */
static bool rot47_is_likelier(struct games_strangeness rot47, struct games_strangeness best)
{
    if (rot47.is_gibberish || rot47.pairs <= best.pairs)
        return false;
    bool is_as_english = rot47.bits * best.pairs < (best.bits + CLEAR_LEAD) * rot47.pairs;
    bool has_far_more_letters = 2 * rot47.pairs > 3 * best.pairs;
    return is_as_english && (best.is_gibberish || has_far_more_letters);
}

static bool atbash_is_likelier(struct games_strangeness atbash, struct games_strangeness best)
{
    return !atbash.is_gibberish && (best.is_gibberish || atbash.bits + CLEAR_LEAD < best.bits);
}

static void warn_of_gibberish(const struct text *sample, int shift)
{
    struct games_strangeness best = judge(sample, NULL, shift);
    if (rot47_is_likelier(judge(sample, games_rot47, 0), best))
        remark("no shift looks like English, but rot47 does; try --variant rot47");
    else if (atbash_is_likelier(judge(sample, games_atbash, 0), best))
        remark("no shift looks like English, but Atbash does; try --variant atbash");
    else if (best.is_gibberish)
        remark("no shift looks like English; it may be another cipher, or another language");
}

struct crack *crack_open(struct report *report, bool lists_all, const char *crib)
{
    struct crack *crack = allocate(1, sizeof *crack);
    *crack = (struct crack){.report = report,
                            .lists_all = lists_all,
                            .cracker = check_allocation(games_cracker_new()),
                            .crib = {.text = crib},
                            .sink = {.report = report}};
    return crack;
}

static void explain_ranking(const struct games_crack *ranking, struct report *report)
{
    enum { SHOWN = 3 };
    explain(report,
            "Each shift is undone, and scored by how rare its letter pairs are in English:");
    for (int i = 0; i < SHOWN; i++)
        explain(report, "  shift %2d: %" PRIu64 " bits of surprise", ranking[i].shift,
                ranking[i].bits);
}

static void decide(struct crack *crack, const struct games_crack *ranking)
{
    crack->decided = true;
    crack->sink.shift = ranking[0].shift;
    explain_ranking(ranking, crack->report);
    spool_decode(&crack->spool, &crack->sink);
    spool_free(&crack->spool);
}

void crack_write(struct crack *crack, char *bytes, size_t count)
{
    add_to_sample(crack, bytes, count);
    if (crack->crib.text)
        crib_search(&crack->crib, bytes, count);

    /* Until a letter comes, every shift gives the same plain output. */
    bool shift_matters =
        crack->has_letters || crack->lists_all || crack->report->json || crack->report->explain;
    if (crack->decided || !shift_matters) {
        decode(bytes, count, &crack->sink);
        return;
    }
    spool_add(&crack->spool, bytes, count);
    games_cracker_read(crack->cracker, bytes, count);
    if (crack->lists_all || crack->crib.text)
        return;
    struct games_crack ranking[GAMES_LETTERS];
    games_cracker_rank(crack->cracker, ranking);
    if (ranking[1].bits - ranking[0].bits >= DECISIVE_BITS)
        decide(crack, ranking);
}

static void list_candidates(const struct crack *crack, const struct games_crack *ranking)
{
    explain_ranking(ranking, crack->report);
    for (int i = 0; i < GAMES_LETTERS; i++) {
        struct sink sink = {
            .report = crack->report, .shift = ranking[i].shift, .is_candidate = true};
        spool_decode(&crack->spool, &sink);
        sink_close(&sink);
    }
}

static void remark_on_answer(const struct crack *crack, int shift)
{
    if (!crack->lists_all && crack->has_letters)
        remark("the shift is %d", shift);
    else if (!crack->lists_all)
        remark("the text has no %sletters, so there is no shift to find",
               crack->has_other_scripts ? "Latin " : "");
    if (crack->crib.shifts != 0)
        return;
    if (crack->crib.text)
        complain(crack->report, NO_LINE, "no shift gives %s", quoted(crack->crib.text).text);
    if (crack->has_letters)
        warn_of_gibberish(&crack->sample, shift);
}

void crack_close(struct crack *crack)
{
    struct games_crack ranking[GAMES_LETTERS];
    games_cracker_rank(crack->cracker, ranking);
    crib_prefer(&crack->crib, ranking);
    if (crack->lists_all)
        list_candidates(crack, ranking);
    else if (!crack->decided)
        decide(crack, ranking);
    sink_close(&crack->sink);
    remark_on_answer(crack, ranking[0].shift);

    text_free(&crack->sample);
    text_free(&crack->crib.window);
    spool_free(&crack->spool);
    games_cracker_free(crack->cracker);
    free(crack);
}
