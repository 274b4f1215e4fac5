/* Times training's deals one by one, as it is the slowest that a player notices. */
#include "bench/bench.h"

#include <stdio.h>

#include "base/fatal.h"
#include "games/training.h"

enum { DEALS = 200 };

static void time_deals(int rating)
{
    struct games_rounds *game =
        check_allocation(games_rounds_new(&(struct games_rounds_rules){.rounds = DEALS}, 1));
    struct games_training *training =
        check_allocation(games_training_new(game, &(struct games_skill){.rating = rating}, 1));
    double total = 0;
    double slowest = 0;
    for (int deal = 0; deal < DEALS; deal++) {
        struct games_puzzle puzzle;
        double start = seconds_now();
        if (games_training_pick(training, &puzzle) != GAMES_OK ||
            games_training_deal(training, &puzzle) != GAMES_OK)
            die("cannot deal", "training");
        double seconds = seconds_now() - start;
        total += seconds;
        slowest = seconds > slowest ? seconds : slowest;
        games_rounds_answer(game, &games_rounds_view(game)->seats[0].working, NULL);
    }
    printf("  rated %4d %6.1f ms on average, and %.1f ms at worst\n", rating, 1000 * total / DEALS,
           1000 * slowest);
    games_training_free(training);
    games_rounds_free(game);
}

void time_training(void)
{
    printf("\nA deal in training, over %d deals:\n", DEALS);
    for (int rating = 800; rating <= 2400; rating += 800)
        time_deals(rating);
}
