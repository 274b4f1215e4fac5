/* Reads the file of personal bests, and rewrites it when one is beaten. */
#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/dates.h"
#include "store/datafile.h"

static const struct datafile_kind scores_kind = {"scores", 1};

static void append(struct scores *scores, struct score score)
{
    scores->list = reserve(scores->list, &scores->capacity, scores->count + 1, sizeof score);
    scores->list[scores->count++] = score;
}

static bool read_score(char *line, struct score *score)
{
    const char *best = split_off(&line, '\t');
    score->unit = split_off(&line, '\t');
    score->date = split_off(&line, '\t');
    const char *seed = split_off(&line, '\t');
    score->rules = split_off(&line, '\t');
    bool has_five_fields = score->rules && !line;
    return has_five_fields && games_integer_parse(best, &score->best) == GAMES_OK &&
           games_integer_parse(seed, &score->seed) == GAMES_OK;
}

static bool open_and_read(struct datafile *file, enum datafile_use use, struct scores *scores,
                          struct fault *fault)
{
    *scores = (struct scores){0};
    if (!datafile_open_state(file, &scores_kind, use, fault) ||
        !datafile_read(file, &scores->lines, fault))
        return false;
    for (char *rest = scores->lines.bytes; *rest;) {
        struct score score = {0};
        if (!read_score(split_off(&rest, '\n'), &score)) {
            struct phrase reason = phrase_printf("score %zu cannot be read", scores->count + 1);
            scores->count = 0;
            return datafile_damaged(fault, file->path.bytes, reason.text);
        }
        append(scores, score);
    }
    return true;
}

bool scores_read(struct scores *scores, struct fault *fault)
{
    struct datafile file;
    bool read = open_and_read(&file, TO_READ, scores, fault);
    datafile_close(&file);
    return read;
}

void scores_free(struct scores *scores)
{
    free(scores->list);
    text_free(&scores->lines);
}

struct score *scores_find(const struct scores *scores, const char *rules)
{
    for (size_t i = 0; i < scores->count; i++)
        if (strcmp(scores->list[i].rules, rules) == 0)
            return &scores->list[i];
    return NULL;
}

bool score_beats(const struct score *score, const struct score *other, bool fewer_is_better)
{
    return !other || (fewer_is_better ? score->best < other->best : score->best > other->best);
}

static bool write_scores(struct datafile *file, const struct scores *scores, struct fault *fault)
{
    struct text lines = {0};
    for (size_t i = 0; i < scores->count; i++) {
        const struct score *score = &scores->list[i];
        text_printf(&lines, "%" PRId64 "\t%s\t%s\t%" PRId64 "\t%s\n", score->best, score->unit,
                    score->date, score->seed, score->rules);
    }
    bool written = datafile_write(file, text_string(&lines), fault);
    text_free(&lines);
    return written;
}

/* One lock covers the reading and the writing, so two games cannot lose each other's score. */
bool scores_offer(struct score score, bool fewer_is_better, struct text *warnings)
{
    struct phrase today = date_text(utc_today());
    struct datafile file;
    struct scores scores;
    struct fault fault;
    score.date = today.text;
    bool ok = open_and_read(&file, TO_CHANGE, &scores, &fault);
    struct score *old = scores_find(&scores, score.rules);
    bool is_best = ok && score_beats(&score, old, fewer_is_better);
    if (is_best) {
        if (old)
            *old = score;
        else
            append(&scores, score);
        ok = write_scores(&file, &scores, &fault);
    }
    if (!ok)
        text_printf(warnings, "warning: this score is not recorded: %s\n", fault.message);
    scores_free(&scores);
    datafile_close(&file);
    return is_best && ok;
}
