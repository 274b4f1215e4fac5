#include "commands/rot13/crack.h"

#include <inttypes.h>

/* About a hundred letters of English put the right shift this far ahead. */
enum { DECISIVE_BITS = 256, SHIFTS_EXPLAINED = 3 };

struct crack crack_open(struct report *report, bool all)
{
    return (struct crack){.report = report,
                          .all = all,
                          .cracker = require(games_cracker_new()),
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

void crack_write(struct crack *crack, char *bytes, size_t count)
{
    for (size_t i = 0; i < count && !crack->has_letters; i++)
        crack->has_letters = is_ascii_letter(bytes[i]);

    /* Until a letter comes, every shift gives the same plain output. */
    bool shift_matters =
        crack->has_letters || crack->all || crack->report->json || crack->report->explain;
    if (crack->decided || !shift_matters) {
        decode(&crack->sink, bytes, count);
        return;
    }
    spool_add(&crack->spool, bytes, count);
    games_cracker_read(crack->cracker, bytes, count);
    if (crack->all)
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

void crack_close(struct crack *crack)
{
    struct games_crack ranking[GAMES_LETTERS];
    games_cracker_rank(crack->cracker, ranking);
    if (crack->all)
        list_candidates(crack, ranking);
    else if (!crack->decided)
        decide(crack, ranking);
    sink_close(&crack->sink);

    if (!crack->all && crack->has_letters)
        remark("the shift is %d", (int)crack->sink.shift);
    else if (!crack->all)
        remark("the text has no letters, so there is no shift to find");
    spool_free(&crack->spool);
    games_cracker_free(crack->cracker);
}
