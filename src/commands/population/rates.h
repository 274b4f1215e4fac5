/* Rates as people write them. */
#ifndef COMMANDS_POPULATION_RATES_H
#define COMMANDS_POPULATION_RATES_H

#include <stdbool.h>

#include "cli/report.h"
#include "games/number.h"

struct rate {
    struct games_fraction per_second;
    struct phrase text; /* "one every 9.4 s" */
};

/* Reads seconds per event ("9.4") or events per unit ("4.2/s", "3600000/year"), exactly. */
bool read_rate(const char *text, struct rate *rate, struct fault *fault);

#endif
