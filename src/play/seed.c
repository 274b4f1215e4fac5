/* Chooses a game's seed: the one asked for, the date's, or a fresh one. */
#include "play/seed.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "cli/dates.h"
#include "games/random.h"

uint64_t fresh_seed(void)
{
    uint64_t entropy = 0;
    int fd = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (fd < 0 || read(fd, &entropy, sizeof entropy) != sizeof entropy) {
        struct timespec now = {0}; /* a bare container may have no /dev */
        clock_gettime(CLOCK_REALTIME, &now);
        entropy = (uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 40;
    }
    if (fd >= 0)
        close(fd);
    struct games_random random = games_random_seeded(entropy);
    return games_random_up_to(&random, 9999999); /* shorter than any daily seed */
}

bool read_daily_date(const struct arguments *arguments, struct games_date *date,
                     struct fault *fault)
{
    const char *text = option_text(arguments, "date");
    struct fault cause;
    *date = local_today();
    if (text && !read_date(text, date, &cause))
        return fault_set(fault, "--date: %s", cause.message);
    if (date->year < 1 || date->year > 9999)
        return fault_set(fault, "--date: the year must be from 1 to 9999");
    return true;
}

bool chosen_seed(const struct arguments *arguments, uint64_t *seed)
{
    if (arguments->mode->is_daily) {
        struct games_date date;
        struct fault fault; /* it is reported when the session opens */
        *seed = read_daily_date(arguments, &date, &fault) ? date_as_number(date) : 0;
        return true;
    }
    if (arguments->common[COMMON_DAILY].given) {
        *seed = date_as_number(utc_today());
        return true;
    }
    *seed = (uint64_t)arguments->common[COMMON_SEED].number;
    return arguments->common[COMMON_SEED].given;
}
