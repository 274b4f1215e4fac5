/* Writes the files that the benchmarks read. */
#include "bench/bench.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/fatal.h"
#include "games/countdown.h"
#include "support/brute_force.h"

static void write_file(const char *name, int lines,
                       void (*write_line)(FILE *, int, struct games_random *))
{
    struct games_random random = games_random_seeded(1);
    FILE *file = fopen(name, "w");
    for (int line = 0; file && line < lines; line++)
        write_line(file, line, &random);
    if (!file || ferror(file) || fclose(file) != 0)
        die("cannot write", name);
}

static void write_words(FILE *file, int line, struct games_random *random)
{
    (void)random;
    fprintf(file, "Sphinx of black quartz, judge my vow no. %08d\n", line);
}

static struct games_puzzle write_numbers(FILE *file, int line, struct games_random *random)
{
    struct games_puzzle puzzle = games_tv_deal(random, line % 4);
    fprintf(file, "%" PRId64, puzzle.target);
    for (int i = 0; i < puzzle.tile_count; i++)
        fprintf(file, " %" PRId64, puzzle.tiles[i]);
    return puzzle;
}

static void write_puzzle(FILE *file, int line, struct games_random *random)
{
    write_numbers(file, line, random);
    fputs("\n", file);
}

static void write_answer(FILE *file, int line, struct games_random *random)
{
    struct games_puzzle puzzle = write_numbers(file, line, random);
    const int64_t *tiles = puzzle.tiles;
    fprintf(file, " | (%" PRId64 "+%" PRId64 ")*%" PRId64 "+%" PRId64 "*%" PRId64 "\n", tiles[0],
            tiles[1], tiles[2], tiles[3], tiles[4]);
}

static void write_passer(FILE *file, int line, struct games_random *random)
{
    int attempts = (int)games_random_between(random, 1, 600);
    int completions = (int)games_random_between(random, 0, attempts);
    if (line == 0)
        fputs("Player,Cmp,Att,Yds,TD,Int\n", file);
    fprintf(file, "Passer %d,%d,%d,%d,%d,%d\n", line, completions, attempts, completions * 11,
            completions / 15, (attempts - completions) / 15);
}

static void write_hard_puzzle(FILE *file, int line, struct games_random *random)
{
    (void)line, (void)random;
    fputs("10000000019 53 59 61 67 71 73 79 83 89 97\n", file);
}

/* The tiles vary, as a puzzle that is dealt again is not rated. */
static void write_round(FILE *file, int line, struct games_random *random, int version)
{
    int target = (int)games_random_between(random, 101, 999);
    if (line == 0)
        fprintf(file, "games-suite history %d\n", version);
    fprintf(file,
            "2026-%02d-%02d\tround\tnumbers-countdown tv\teasy\texact\t10\t%d\t"
            "numbers-countdown tv --target %d --tiles 25,50,75,100,%d,%d%s\t.\n",
            line / 10000 + 1, line / 400 % 25 + 1, target * 20, target, line % 10 + 1,
            line / 10 % 10 + 1, version > 1 ? "\trating=1234\tneeds=adjust" : "");
}

/* Every release can read this version. */
static void write_plain_round(FILE *file, int line, struct games_random *random)
{
    write_round(file, line, random, 1);
}

static void write_rated_round(FILE *file, int line, struct games_random *random)
{
    write_round(file, line, random, 2);
}

void write_workloads(void)
{
    write_file("games-suite/history", 100000, write_plain_round);
    write_file("rated/games-suite/history", 100000, write_rated_round);
    write_file("words", 5000000, write_words);
    write_file("puzzles", 3000, write_puzzle);
    write_file("answers", 100000, write_answer);
    write_file("ten-tiles", 1, write_hard_puzzle);
    write_file("million.csv", 1000000, write_passer);
    write_file("tenth.csv", 100000, write_passer);
}

void brute_force_lines(void)
{
    char line[256];
    while (fgets(line, sizeof line, stdin)) {
        char *at = line;
        struct games_puzzle puzzle = {.target = strtoll(line, &at, 10)};
        while (puzzle.tile_count < GAMES_MAX_TILES && *at == ' ')
            puzzle.tiles[puzzle.tile_count++] = strtoll(at, &at, 10);
        printf("%" PRId64 "\n", brute_force(&puzzle).distance);
    }
}
