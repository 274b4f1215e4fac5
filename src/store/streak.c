/* Works streaks out from the history, whose days a change of time zone may put out of order. */
#include "store/streak.h"

#include <stdlib.h>
#include <string.h>

#include "cli/dates.h"

static int compare_days(const void *left, const void *right)
{
    const struct played_day *a = left;
    const struct played_day *b = right;
    return (a->day > b->day) - (a->day < b->day);
}

const struct played_day *streak_find(const struct streak *streak, int64_t day)
{
    struct played_day key = {.day = day};
    if (streak->count == 0)
        return NULL;
    return bsearch(&key, streak->days, streak->count, sizeof key, compare_days);
}

void streak_visit(void *context, const struct history_entry *entry)
{
    struct streak *streak = context;
    if (entry->is_round || strcmp(entry->outcome, COUNTED) != 0 || streak_find(streak, entry->day))
        return;
    streak->days =
        reserve(streak->days, &streak->capacity, streak->count + 1, sizeof *streak->days);
    size_t at = streak->count++;
    for (; at > 0 && streak->days[at - 1].day > entry->day; at--)
        streak->days[at] = streak->days[at - 1];
    streak->days[at] = (struct played_day){entry->day, entry->score};
}

struct streak streak_read(struct text *warnings)
{
    struct streak streak = {0};
    struct fault fault; /* it is reported when there is something to add to the history */
    history_read(streak_visit, &streak, warnings, &fault);
    return streak;
}

bool daily_can_count(struct games_date date, struct text *warnings)
{
    int64_t day = games_date_to_days(date);
    if (day < games_date_to_days(local_yesterday()))
        return false;
    struct streak streak = streak_read(warnings);
    bool has_counted = streak_find(&streak, day) != NULL;
    streak_free(&streak);
    return !has_counted;
}

int64_t streak_length(const struct streak *streak, int64_t today)
{
    int64_t last = streak_find(streak, today) ? today : today - 1;
    int64_t length = 0;
    while (streak_find(streak, last - length))
        length++;
    return length;
}

int64_t streak_best(const struct streak *streak)
{
    int64_t best = 0;
    int64_t run = 0;
    for (size_t i = 0; i < streak->count; i++) {
        bool follows_on = i > 0 && streak->days[i].day == streak->days[i - 1].day + 1;
        run = follows_on ? run + 1 : 1;
        if (run > best)
            best = run;
    }
    return best;
}

void streak_free(struct streak *streak)
{
    free(streak->days);
    *streak = (struct streak){0};
}
