/* Whole numbers, dates and rates, and the projections that follow from them. */
#include "fuzz/fuzz.h"

#include <stdlib.h>

#include "commands/population/population.h"

static void try_moment(const char *text)
{
    struct moment moment;
    struct moment again;
    struct fault fault;
    if (!read_moment(text, &moment, &fault))
        return;
    insist(read_moment(moment_text(moment).text, &again, &fault) &&
           seconds_between(moment, again, GAMES_YEAR_SECONDS) == 0);
    insist(seconds_between(days_after(moment, 0), days_after(moment, 1), GAMES_YEAR_SECONDS) ==
           GAMES_DAY_SECONDS);
}

static void try_rate(const char *text, size_t size)
{
    struct rate rate;
    struct fault fault;
    if (!read_rate(text, (int64_t)size * 1000, GAMES_YEAR_SECONDS, &rate, &fault))
        return;
    struct games_baseline baseline = {
        size % 3 ? 1000 : INT64_MAX - 1, {1, 8}, {1, 13}, rate.per_second};
    struct games_projector *projector = NULL;
    insist(games_projector_new(&baseline, size % 2 ? GAMES_MODEL_LINEAR : GAMES_MODEL_COMPOUND,
                               &projector) == GAMES_OK);
    for (int64_t years = -20; years <= 20; years += 40) {
        struct games_projection projection;
        int64_t when = 0;
        insist(games_project(projector, years * GAMES_YEAR_SECONDS, &projection, &when) !=
                   GAMES_OK ||
               projection.population >= 0);
    }
    games_projector_free(projector);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    int64_t value = 0;
    int64_t again = 0;
    if (games_integer_parse(text, &value) == GAMES_OK)
        insist(games_integer_parse(grouped(value).text, &again) == GAMES_OK && again == value);
    try_moment(text);
    try_rate(text, size);
    free(text);
    return 0;
}
