/* Works the rating out afresh from the history, so that there is no second record of it. */
#include "store/progress.h"

#include <string.h>

struct progress progress_start(void)
{
    return (struct progress){.skill = games_skill_start()};
}

/* Older rounds name only a level, and solving each again would take minutes. */
static int rating_of_level(const struct history_entry *round)
{
    static const struct {
        const char *level;
        int rating; /* of its middling puzzle */
    } levels[] = {{"easy", 1000}, {"medium", 1250}, {"hard", 1450}, {"expert", 1700}};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        if (strcmp(round->level, levels[i].level) == 0)
            return starts_with(round->again, "numbers-countdown tv ") ? levels[i].rating : 0;
    return 0;
}

void progress_visit(void *context, const struct history_entry *entry)
{
    struct progress *progress = context;
    struct games_skill *skill = &progress->skill;
    if (!entry->is_round || entry->unranked)
        return;
    int rating = entry->rating > 0 ? entry->rating : rating_of_level(entry);
    if (rating == 0)
        return;
    progress->earlier[skill->rounds % GAMES_RECENT_ROUNDS] = skill->rating;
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
    return progress->skill.rating - progress->earlier[(played - *rounds) % GAMES_RECENT_ROUNDS];
}

struct phrase drill_command(enum games_technique technique)
{
    return phrase_printf("games tv --technique %s --rounds 5 --clock 0",
                         games_technique_name(technique));
}
