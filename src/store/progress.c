/* Works the rating out afresh from the history, so that there is no second record of it. */
#include "store/progress.h"

#include <string.h>

struct progress progress_start(void)
{
    return (struct progress){.skill = games_skill_start()};
}

/* An older television round names only its level, and solving each again would take minutes. */
static int rating_of_level(const struct history_entry *round)
{
    static const struct {
        const char *level;
        int rating; /* of a typical puzzle */
    } levels[] = {{"easy", 1000}, {"medium", 1250}, {"hard", 1450}, {"expert", 1700}};
    if (!starts_with(round->again, "numbers-countdown tv "))
        return GAMES_UNRATED;
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        if (strcmp(round->level, levels[i].level) == 0)
            return levels[i].rating;
    return GAMES_UNRATED;
}

/* Notes a puzzle as seen, and says whether it was already, and so its answer too. */
static bool was_seen_before(struct progress *progress, const struct history_entry *round)
{
    uint32_t hash = text_hash(round->again, strlen(round->again));
    uint32_t *place = &progress->seen[hash % PUZZLES_REMEMBERED];
    bool was_seen = *place == hash;
    *place = hash;
    return was_seen;
}

void progress_visit(void *context, const struct history_entry *entry)
{
    struct progress *progress = context;
    struct games_skill *skill = &progress->skill;
    if (!entry->is_round || entry->unranked)
        return;
    bool has_rating = entry->rating != GAMES_UNRATED;
    int rating = has_rating ? entry->rating : rating_of_level(entry);
    if (rating == GAMES_UNRATED || (has_rating && was_seen_before(progress, entry)))
        return;
    progress->ratings_before[skill->rounds % GAMES_RECENT_ROUNDS] = skill->rating;
    games_skill_add(skill, rating, entry->needs, strcmp(entry->outcome, "exact") == 0);
    if (strcmp(entry->game, "numbers-countdown train") == 0)
        skill->records[entry->needs].is_introduced = true;
}

int progress_trend(const struct progress *progress, int *rounds)
{
    int64_t played = progress->skill.rounds;
    *rounds = played < GAMES_RECENT_ROUNDS ? (int)played : GAMES_RECENT_ROUNDS;
    if (played == 0)
        return 0;
    int64_t oldest = (played - *rounds) % GAMES_RECENT_ROUNDS;
    return progress->skill.rating - progress->ratings_before[oldest];
}

struct phrase drill_command(enum games_technique technique)
{
    return phrase_printf("games " DRILL("%s"), games_technique_name(technique));
}
