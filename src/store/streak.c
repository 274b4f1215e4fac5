/* Works streaks out from the history, whose days a change of time zone may put out of order. */
#include "store/streak.h"

#include <stdlib.h>
#include <string.h>

static int compare_days(const void *left, const void *right)
{
    const struct played_day *a = left;
    const struct played_day *b = right;
    return (a->day > b->day) - (a->day < b->day);
}

const struct played_day *streak_find(const struct streak *streak, int64_t day)
{
    struct played_day key = {.day = day};
    return streak->count > 0 ? bsearch(&key, streak->days, streak->count, sizeof key, compare_days)
                             : NULL;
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
        run = i > 0 && streak->days[i].day == streak->days[i - 1].day + 1 ? run + 1 : 1;
        best = run > best ? run : best;
    }
    return best;
}

void streak_free(struct streak *streak)
{
    free(streak->days);
    *streak = (struct streak){0};
}
