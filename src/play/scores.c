#include "play/scores.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/unicode.h"

const struct datafile_kind scores_kind = {"scores", 1};

/* A value in one spelling, so that --rounds 1000 and --rounds=1,000 share a best. */
static struct phrase standard_value(const struct option *option, const struct setting *setting)
{
    if (option->kind == OPTION_CHOICE)
        return word_at(option->value, (int)setting->number);
    if (option->kind == OPTION_INTEGER)
        return as_integer(setting->number);
    if (option->kind == OPTION_DECIMAL)
        return phrase_printf("%.10g", (double)setting->number / 1000);
    return phrase_printf("%s", setting->text);
}

static void add_rule(struct text *text, const struct option *option, const char *value)
{
    if (option->fallback && is_one_of(value, option->fallback))
        return;
    text_printf(text, " --%s%s", option->name, *value ? " " : "");
    text_add_visible(text, value, strlen(value), "");
    while (text->bytes[text->length - 1] == ' ') /* the file's lines are trimmed */
        text_cut(text, text->length - 1);
}

void add_rule_set(struct text *text, const struct arguments *arguments)
{
    text_put(text, mode_title(arguments->command, arguments->mode).text);
    for (int index = 0; arguments->command->options[index].name; index++) {
        const struct option *option = &arguments->command->options[index];
        if (!(option->traits & SETS_RULES) || !arguments->options[index].given)
            continue;
        const char *value = NULL;
        if (option->traits & REPEATS)
            for (int at = 0; (value = arguments_next(arguments, index, &at)) != NULL;)
                add_rule(text, option, value);
        else
            add_rule(text, option, standard_value(option, &arguments->options[index]).text);
    }
}

/* The XDG specification says to ignore a relative path in its variables. */
static bool find_path(struct text *path, struct fault *fault)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/')
        text_printf(path, "%s/games-suite/scores", state);
    else if (home && home[0])
        text_printf(path, "%s/.local/state/games-suite/scores", home);
    else
        fault_set(fault, "there is no folder for scores; set XDG_STATE_HOME or HOME");
    return path->bytes != NULL;
}

static bool make_folders(char *path, struct fault *fault)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        struct stat about;
        bool exists = stat(path, &about) == 0 || mkdir(path, 0700) == 0 || errno == EEXIST ||
                      fault_set(fault, "cannot create %s: %s", path, strerror(errno));
        *slash = '/';
        if (!exists)
            return false;
    }
    return true;
}

static void append(struct scores *scores, struct score score)
{
    scores->list = reserve(scores->list, &scores->capacity, scores->count + 1, sizeof score);
    scores->list[scores->count++] = score;
}

bool scores_parse(struct scores *scores, const char *path, struct fault *fault)
{
    for (char *rest = scores->storage.bytes; rest && *rest;) {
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
    return datafile_read(path, scores_kind, &scores->storage, fault) &&
           scores_parse(scores, path, fault);
}

bool scores_read(struct scores *scores, struct fault *fault)
{
    struct text path = {0};
    *scores = (struct scores){0};
    bool read = find_path(&path, fault) && read_from(scores, path.bytes, fault);
    text_free(&path);
    return read;
}

void scores_free(struct scores *scores)
{
    free(scores->list);
    text_free(&scores->storage);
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

static bool commit(struct draft *draft, const struct scores *scores, struct fault *fault)
{
    struct text body = {0};
    for (size_t i = 0; i < scores->count; i++) {
        const struct score *score = &scores->list[i];
        text_printf(&body, "%" PRId64 "\t%s\t%s\t%" PRId64 "\t%s\n", score->best, score->unit,
                    score->date, score->seed, score->rules);
    }
    bool written = draft_commit(draft, scores_kind, text_string(&body), fault);
    text_free(&body);
    return written;
}

bool scores_offer(struct score score, bool fewer_is_better, bool *is_best, struct fault *fault)
{
    struct text path = {0};
    struct draft draft = {.fd = -1};
    struct scores scores = {0};

    /* Reading only while we hold the draft keeps two games from losing each other's score. */
    bool fine = find_path(&path, fault) && make_folders(path.bytes, fault) &&
                draft_open(&draft, path.bytes, fault) && read_from(&scores, path.bytes, fault);
    *is_best = fine && keep_if_best(&scores, score, fewer_is_better);
    if (*is_best)
        fine = *is_best = commit(&draft, &scores, fault);
    scores_free(&scores);
    draft_close(&draft);
    text_free(&path);
    return fine;
}

struct phrase score_text(int64_t score, const char *unit)
{
    return counted(score, word_at(unit, 0).text, word_at(unit, 1).text);
}
