#include "play/seed.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "games/random.h"

struct games_date utc_today(void)
{
    return games_date_from_days((int64_t)time(NULL) / GAMES_DAY_SECONDS);
}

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

bool chosen_seed(const struct arguments *arguments, uint64_t *seed)
{
    if (arguments->common[COMMON_DAILY].given) {
        struct games_date today = utc_today();
        *seed = (uint64_t)today.year * 10000 + (uint64_t)today.month * 100 + (uint64_t)today.day;
        return true;
    }
    *seed = (uint64_t)arguments->common[COMMON_SEED].number;
    return arguments->common[COMMON_SEED].given;
}
