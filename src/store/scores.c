/* Reads the file of personal bests, and rewrites it when one is beaten. */
#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/dates.h"

const struct datafile_kind scores_kind = {"scores", 1};

static void append(struct scores *scores, struct score score)
{
    scores->list = reserve(scores->list, &scores->capacity, scores->count + 1, sizeof score);
    scores->list[scores->count++] = score;
}

bool scores_parse(struct scores *scores, const char *path, struct fault *fault)
{
    for (char *rest = scores->file.body.bytes; rest && *rest;) {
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
                fault, path, phrase_printf("score %zu cannot be read", scores->count + 1).text);
        append(scores, score);
    }
    return true;
}

static bool read_from(struct scores *scores, const char *path, struct fault *fault)
{
    if (!datafile_read(path, scores_kind, &scores->file, fault))
        return false;
    return scores_parse(scores, path, fault);
}

bool scores_read(struct scores *scores, struct fault *fault)
{
    struct text path = {0};
    *scores = (struct scores){0};
    if (!state_path("scores", false, &path, fault))
        return false;
    bool read = read_from(scores, path.bytes, fault);
    text_free(&path);
    return read;
}

void scores_free(struct scores *scores)
{
    free(scores->list);
    text_free(&scores->file.body);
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

static bool write_scores(int *fd, const char *path, const struct scores *scores,
                         struct fault *fault)
{
    struct text file = {0};
    text_printf(&file, "games-suite %s %d\n", scores_kind.name, scores_kind.version);
    for (size_t i = 0; i < scores->count; i++) {
        const struct score *score = &scores->list[i];
        text_printf(&file, "%" PRId64 "\t%s\t%s\t%" PRId64 "\t%s\n", score->best, score->unit,
                    score->date, score->seed, score->rules);
    }
    text_put(&file, "end\n");
    bool written = datafile_replace(fd, path, &file, fault);
    text_free(&file);
    return written;
}

/* Reading only while we hold the lock keeps two games from losing each other's score. */
static bool offer_to_file(const char *path, struct score score, bool fewer_is_better, bool *is_best,
                          struct fault *fault)
{
    int fd = datafile_lock(path, true, fault);
    if (fd < 0)
        return false;
    struct scores scores = {0};
    bool fine = read_from(&scores, path, fault);
    if (fine && keep_if_best(&scores, score, fewer_is_better)) {
        fine = write_scores(&fd, path, &scores, fault);
        *is_best = fine;
    }
    scores_free(&scores);
    close(fd);
    return fine;
}

bool scores_offer(struct score score, bool fewer_is_better, bool *is_best, struct fault *fault)
{
    struct phrase today = date_text(utc_today());
    struct text path = {0};
    score.date = today.text;
    *is_best = false;
    bool fine = state_path("scores", true, &path, fault);
    if (fine)
        fine = offer_to_file(path.bytes, score, fewer_is_better, is_best, fault);
    text_free(&path);
    return fine;
}

struct phrase score_text(int64_t score, const char *unit)
{
    return counted(score, word_at(unit, 0).text, word_at(unit, 1).text);
}
