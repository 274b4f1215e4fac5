#include "commands/population/rates.h"

#include <string.h>

#include "cli/values.h"
#include "games/population.h"

static enum games_status read_per_unit(struct games_fraction events, const char *unit,
                                       const char *number, struct rate *rate)
{
    static const struct {
        const char *spellings, *text;
        int64_t seconds;
    } units[] = {{"s|sec|second", "a second", 1},
                 {"min|minute", "a minute", 60},
                 {"h|hr|hour", "an hour", 3600},
                 {"d|day", "a day", GAMES_DAY_SECONDS},
                 {"y|yr|year", "a year", GAMES_YEAR_SECONDS}};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (is_one_of(unit, units[i].spellings)) {
            rate->text = phrase_printf("%s %s", number, units[i].text);
            return games_fraction_apply(events, '/', (struct games_fraction){units[i].seconds, 1},
                                        &rate->per_second);
        }
    }
    return GAMES_UNKNOWN_NAME;
}

static enum games_status read_interval(struct games_fraction seconds, const char *number,
                                       struct rate *rate)
{
    if (seconds.numerator == 0) {
        *rate = (struct rate){{0, 1}, {"none"}};
        return GAMES_OK;
    }
    rate->text = phrase_printf("one %severy %s s", seconds.numerator < 0 ? "leaving " : "",
                               number + strcspn(number, ".0123456789"));
    return games_fraction_apply((struct games_fraction){1, 1}, '/', seconds, &rate->per_second);
}

bool read_rate(const char *text, struct rate *rate, struct fault *fault)
{
    struct phrase copy = phrase_printf("%s", text);
    char *unit = copy.text;
    char *number = split_off(&unit, '/');
    size_t length = strlen(number);
    if (!unit && length > 1 && number[length - 1] == 's') /* "9.4s" and "9.4 s" */
        number[length - 1] = '\0';
    number = trim(number);

    struct games_fraction value;
    enum games_status status =
        strlen(text) < sizeof copy.text ? parse_decimal(number, &value) : GAMES_OVERFLOW;
    if (status == GAMES_OK)
        status = unit ? read_per_unit(value, trim(unit), number, rate)
                      : read_interval(value, number, rate);
    if (status == GAMES_OVERFLOW)
        return fault_set(fault, "%s has too many digits to be kept exact", quoted(text).text);
    return status == GAMES_OK || fault_set(fault,
                                           "%s is not a rate; give the seconds between events, as "
                                           "in 9.4, or a count like 4.2/s or 3600000/year",
                                           quoted(text).text);
}
