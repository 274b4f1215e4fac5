/* Prints each speed as a ratio to a baseline that is timed in turn with it. */
#include "bench/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fatal.h"
#include "support/sparring.h"

enum { MOST_RUNS = 201, BOUTS = 100 };

#define AWK_RATING                                                                                 \
    "function c(x) { return x < 0 ? 0 : x > 2.375 ? 2.375 : x } NR > 1 { printf \"%s %.1f\\n\", "  \
    "$1, (c(($2/$3 - .3) * 5) + c(($4/$3 - 3) / 4) + c(20 * $5/$3) + c(2.375 - 25 * $6/$3)) / "    \
    ".06 }"

static const struct contest {
    const char *work, *against;
    int runs;
    struct job ours, theirs;
} contests[] = {
    {"solve, 3,000 six-tile puzzles",
     "brute force",
     1,
     {"puzzles", {"games", "numbers-countdown", "solve"}},
     {"puzzles", {"bench", "brute-force"}}},
    {"solve --all, 3,000 puzzles",
     "one solution each",
     3,
     {"puzzles", {"games", "countdown", "solve", "--all"}},
     {"puzzles", {"games", "countdown", "solve"}}},
    {"solve --easiest, 3,000 puzzles",
     "the earlier build",
     3,
     {"puzzles", {"games", "countdown", "solve", "--easiest"}},
     {"puzzles", {"./earlier-games", "countdown", "solve", "--easiest"}}},
    {"check, 100,000 answers",
     "Python's eval",
     3,
     {"answers", {"games", "check"}},
     {"answers",
      {"python3", "-c", "import sys\nfor line in sys.stdin: print(eval(line.split('|')[1]))"}}},
    {"deal, 3,000 puzzles",
     "solve",
     9,
     {NULL, {"games", "deal", "--count=3000", "--seed=1"}},
     {"puzzles", {"games", "solve"}}},
    {"deal, 100 expert rounds", NULL, 3,
     .ours = {NULL, {"games", "countdown", "deal", "--level=expert", "--count=100", "--seed=1"}}},
    {"deal, 100 rounds that need split",
     "expert rounds",
     3,
     {NULL, {"games", "deal", "--technique=split", "--count=100", "--seed=1"}},
     {NULL, {"games", "deal", "--level=expert", "--count=100", "--seed=1"}}},
    {"deal, 100 that need divide",
     "expert rounds",
     3,
     {NULL, {"games", "deal", "--technique=divide", "--count=100", "--seed=1"}},
     {NULL, {"games", "deal", "--level=expert", "--count=100", "--seed=1"}}},
    {"deal, 20 of the rarest drill", NULL, 3,
     .ours = {NULL,
              {"games", "deal", "--technique=split", "--level=hard", "--large=4", "--count=20",
               "--seed=1"}}},
    {"solve, ten tiles, no exact answer", NULL, 3,
     .ours = {"ten-tiles", {"games", "numbers-countdown", "solve"}}},
    {"survey, all selections", NULL, 5, .ours = {NULL, {"games", "numbers-countdown", "survey"}}},
    {"rot13, 250 MB",
     "tr",
     9,
     {"words", {"games", "rot13"}},
     {"words", {"tr", "A-Za-z", "N-ZA-Mn-za-m"}}},
    {"rot13, 250 MB", "cat", 9, {"words", {"games", "rot13"}}, {"words", {"cat"}}},
    {"rot13 | cat, 250 MB",
     "tr | cat",
     9,
     {"words", {"sh", "-c", "games rot13 | cat"}},
     {"words", {"sh", "-c", "tr A-Za-z N-ZA-Mn-za-m | cat"}}},
    {"fizzbuzz | cat, 100 million lines",
     "yes | head, the same bytes",
     3,
     {NULL, {"sh", "-c", "games fizzbuzz 100000000 | cat"}},
     {NULL, {"sh", "-c", "yes | head -c 734074073"}}},
    {"fizzbuzz, 100 million lines",
     "seq",
     5,
     {NULL, {"games", "fizzbuzz", "100000000"}},
     {NULL, {"seq", "100000000"}}},
    {"nfl-rating, 1,000,000 rows",
     "awk",
     5,
     {"million.csv", {"games", "nfl-rating"}},
     {"million.csv", {"awk", "-F,", AWK_RATING}}},
    {"nfl-rating, 100,000 rows",
     "ten times the rows",
     5,
     {"tenth.csv", {"games", "nfl-rating"}},
     {"million.csv", {"games", "nfl-rating"}}},
    {"nfl-rating --sort, 1,000,000 rows", NULL, 3,
     .ours = {"million.csv", {"games", "nfl-rating", "--sort"}}},
    {"nfl-rating --total --csv, the same", NULL, 3,
     .ours = {"million.csv", {"games", "nfl-rating", "--total", "--csv"}}},
    {"stats, 100,000 rounds of history",
     "the earlier build",
     21,
     {NULL, {"sh", "-c", "XDG_STATE_HOME=$PWD/rated exec games stats"}},
     {NULL, {"sh", "-c", "exec ./earlier-games stats"}}},
    {"adaptive opponent, 100,000 rounds", NULL, 3,
     .ours = {NULL,
              {"games", "rpsls", "arena", "--bot=adaptive", "--bot=random", "--rounds=100000"}}},
    {"start-up, rpsls rock",
     "true",
     MOST_RUNS,
     {NULL, {"games", "rpsls", "rock"}},
     {NULL, {"true"}}},
};

static int compare_doubles(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return values[count / 2];
}

static void run_contest(const struct contest *contest)
{
    double times[MOST_RUNS];
    double ratios[MOST_RUNS];
    struct cost cost = {0};
    for (int run = 0; run < contest->runs; run++) {
        cost = measure(&contest->ours);
        times[run] = cost.seconds;
        ratios[run] = contest->against ? measure(&contest->theirs).seconds / cost.seconds : 0;
    }
    printf("%-34s %8.1f ms %5.1f MiB", contest->work, 1000 * median(times, contest->runs),
           cost.mebibytes);
    if (contest->against)
        printf(" %7.2f x the speed of %s", median(ratios, contest->runs), contest->against);
    printf("\n");
    fflush(stdout);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "brute-force") == 0) {
        brute_force_lines();
        return 0;
    }
    write_workloads();
    for (size_t i = 0; i < COUNT_OF(contests); i++)
        run_contest(&contests[i]);
    time_training();

    printf(
        "\nThe adaptive opponent's wins minus losses a round, with three moves and with five:\n");
    for (size_t i = 0; i < sparring_bot_count; i++)
        printf("  %-22s %6.3f %6.3f\n", sparring_bots[i].name, spar(&sparring_bots[i], true, BOUTS),
               spar(&sparring_bots[i], false, BOUTS));
    return 0;
}
