/* Reads the options that say what is dealt, for the games of rounds and for the deal tool. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include "commands/numbers_countdown/puzzle_text.h"
#include "commands/numbers_countdown/puzzles.h"

static bool read_own_puzzle(const struct setting *settings, struct games_rounds_rules *rules,
                            struct fault *fault)
{
    struct games_puzzle *puzzle = &rules->puzzle;
    bool is_24 = rules->kind == GAMES_ROUNDS_24;
    if (!settings[TILES].given || (!is_24 && !settings[TARGET].given))
        return fault_set(
            fault, "--target and --tiles go together, as in --target 253 --tiles 25,9,1,4,4,7");
    if (!read_tiles_option(settings[TILES].text, puzzle, fault))
        return false;
    if (puzzle->tile_count < 1 || puzzle->tile_count > GAMES_MAX_LISTED_TILES)
        return fault_set(fault, "--tiles: a round has from 1 to %d tiles", GAMES_MAX_LISTED_TILES);
    puzzle->target = is_24 ? 24 : settings[TARGET].number;
    puzzle->fractions = is_24;
    puzzle->least_tiles = is_24 ? puzzle->tile_count : 1;

    struct games_solver *solver = require(games_solver_new());
    struct games_solution solution;
    enum games_status status = games_solve(solver, puzzle, &solution);
    games_solver_free(solver);
    if (status != GAMES_OK)
        return describe_refusal(status, puzzle, fault);
    return true;
}

bool rounds_read_rules(const struct arguments *arguments, enum games_rounds_kind kind,
                       struct games_rounds_rules *rules, struct fault *fault)
{
    const struct setting *settings = arguments->options;
    if (settings[LEVEL].number == LEVEL_RISING)
        return fault_set(
            fault,
            "--level rising is for Target Clear; here it is child, easy, medium, hard or expert");
    *rules = (struct games_rounds_rules){
        .kind = kind,
        .solvable = settings[SOLVABLE].given,
        .rounds = settings[ROUNDS].given || has_usual_rounds(arguments) ? settings[ROUNDS].number
                                                                        : settings[LARGE].count,
        .level = settings[LEVEL].given
                     ? (enum games_level)(GAMES_LEVEL_CHILD + settings[LEVEL].number)
                     : GAMES_LEVEL_ANY,
        .rival = settings[OPPONENT].given
                     ? (enum games_rival)(GAMES_RIVAL_NOVICE + settings[OPPONENT].number)
                     : GAMES_RIVAL_NONE};
    if (settings[TILES].given || settings[TARGET].given)
        return read_own_puzzle(settings, rules, fault);
    return true;
}

void note_unused_counts(const struct arguments *arguments, int64_t rounds)
{
    if (arguments->options[LARGE].count > rounds)
        remark("--large has more counts than there are rounds, and the extra ones have no effect");
}
