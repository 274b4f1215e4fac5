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

static bool read_from(struct datafile *file, struct scores *scores, struct fault *fault)
{
    int64_t version = 0;
    if (!datafile_read(file, scores_kind, &version, &scores->lines, fault))
        return false;
    for (char *rest = scores->lines.bytes; rest && *rest;) {
        char *line = split_off(&rest, '\n');
        struct score score = {0};
        const char *best = split_off(&line, '\t');
        score.unit = split_off(&line, '\t');
        score.date = split_off(&line, '\t');
        const char *seed = split_off(&line, '\t');
        score.rules = split_off(&line, '\t');
        if (!score.rules || line || games_integer_parse(best, &score.best) != GAMES_OK ||
            games_integer_parse(seed, &score.seed) != GAMES_OK)
            return datafile_damaged(
                fault, file->path.bytes,
                phrase_printf("score %zu cannot be read", scores->count + 1).text);
        append(scores, score);
    }
    return true;
}

bool scores_read(struct scores *scores, struct fault *fault)
{
    struct datafile file;
    *scores = (struct scores){0};
    bool read =
        datafile_open_state(&file, "scores", TO_READ, fault) && read_from(&file, scores, fault);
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

static bool keep_if_best(struct scores *scores, struct score score, bool fewer_is_better)
{
    struct score *old = scores_find(scores, score.rules);
    if (old && (fewer_is_better ? score.best >= old->best : score.best <= old->best))
        return false;
    if (old)
        *old = score;
    else
        append(scores, score);
    return true;
}

static bool write_to(struct datafile *file, const struct scores *scores, struct fault *fault)
{
    struct text lines = {0};
    text_put(&lines, datafile_heading(scores_kind).text);
    for (size_t i = 0; i < scores->count; i++) {
        const struct score *score = &scores->list[i];
        text_printf(&lines, "%" PRId64 "\t%s\t%s\t%" PRId64 "\t%s\n", score->best, score->unit,
                    score->date, score->seed, score->rules);
    }
    text_put(&lines, "end\n");
    bool written = datafile_replace(file, &lines, fault);
    text_free(&lines);
    return written;
}

/* Reading only while we hold the lock keeps two games from losing each other's score. */
bool scores_offer(struct score score, bool fewer_is_better, bool *is_best, struct fault *fault)
{
    struct phrase today = date_text(utc_today());
    struct datafile file;
    struct scores scores = {0};
    score.date = today.text;
    *is_best = false;
    bool fine =
        datafile_open_state(&file, "scores", TO_CHANGE, fault) && read_from(&file, &scores, fault);
    if (fine && keep_if_best(&scores, score, fewer_is_better)) {
        fine = write_to(&file, &scores, fault);
        *is_best = fine;
    }
    scores_free(&scores);
    datafile_close(&file);
    return fine;
}
