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
    if (rules->level != GAMES_LEVEL_ANY && !is_childs_level(rules->level))
        return fault_set(fault, "--tiles and --level cannot go together; give one of them");
    if (puzzle->tile_count < 1 || puzzle->tile_count > GAMES_MAX_LISTED_TILES)
        return fault_set(fault, "--tiles: a round has from 1 to %d tiles", GAMES_MAX_LISTED_TILES);
    puzzle->target = is_24 ? 24 : settings[TARGET].number;
    puzzle->fractions = is_24;
    puzzle->least_tiles = is_24 ? puzzle->tile_count : 1;

    return games_value_limit(puzzle) > 0 || describe_refusal(GAMES_OVERFLOW, puzzle, fault);
}

static int64_t rounds_wanted(const struct arguments *arguments)
{
    enum { TRAINING_ROUNDS = 10 };
    const struct setting *settings = arguments->options;
    if (settings[ROUNDS].given || has_usual_rounds(arguments))
        return settings[ROUNDS].number;
    return arguments->mode->game == &training_game ? TRAINING_ROUNDS : settings[LARGE].count;
}

bool rounds_read_rules(const struct arguments *arguments, enum games_rounds_kind kind,
                       struct games_rounds_rules *rules, struct fault *fault)
{
    const struct setting *settings = arguments->options;
    if (settings[LEVEL].number == LEVEL_RISING)
        return fault_set(
            fault,
            "--level rising is for Target Clear; here it is child, easy, medium, hard or expert");
    if (settings[TECHNIQUE].given && kind != GAMES_ROUNDS_TV)
        return fault_set(fault, "--technique is for television puzzles, and not for 24");
    if (settings[LEVEL].number == LEVEL_STARTER && kind != GAMES_ROUNDS_TV)
        return fault_set(fault, "--level starter is for tv; the easiest level of 24 is child");
    if (settings[LEVEL].number == LEVEL_STARTER && settings[TECHNIQUE].given)
        return fault_set(fault,
                         "--level starter only adds and takes away, so it takes no --technique");
    *rules = (struct games_rounds_rules){
        .kind = kind,
        .solvable = settings[SOLVABLE].given,
        .rounds = rounds_wanted(arguments),
        .level = level_wanted(settings),
        .rival = settings[OPPONENT].given
                     ? (enum games_rival)(GAMES_RIVAL_NOVICE + settings[OPPONENT].number)
                     : GAMES_RIVAL_NONE};
    if (settings[TILES].given || settings[TARGET].given)
        return read_own_puzzle(settings, rules, fault);
    return true;
}

bool deal_sheet(const struct arguments *arguments, const struct games_rounds_rules *rules,
                uint64_t seed, struct sheet *sheet, struct fault *fault)
{
    (void)arguments;
    if (rules->level != GAMES_LEVEL_STARTER || rules->puzzle.tile_count > 0)
        return true;
    enum { MOST = 10000 };
    size_t count = rules->rounds < MOST ? (size_t)rules->rounds : MOST;
    struct games_sheet_result result;
    sheet->puzzles = allocate(count, sizeof *sheet->puzzles);
    enum games_status status = games_sheet_deal(&(struct games_sheet_rules){.level = rules->level},
                                                seed, sheet->puzzles, count, &result);
    sheet->count = result.count;
    if (status == GAMES_NO_MEMORY)
        require(NULL);
    return status == GAMES_OK ||
           fault_set(fault, "there are only %s different puzzles for a starter",
                     grouped((int64_t)result.count).text);
}

enum games_technique drill_wanted(const struct setting *settings)
{
    return settings[TECHNIQUE].given ? technique_at(settings[TECHNIQUE].number)
                                     : GAMES_NO_TECHNIQUE;
}

int large_wanted(const struct setting *large, enum games_technique drill, int64_t round)
{
    if (drill != GAMES_NO_TECHNIQUE && !large->given)
        return games_drill_large(drill);
    return (int)setting_item(large, round);
}

bool check_drill(const struct games_rounds *core, enum games_technique drill, int large,
                 struct fault *fault)
{
    if (games_rounds_can_deal(core, large) == GAMES_OK)
        return true;
    enum games_level level = games_rounds_view(core)->rules.level;
    struct phrase name = level_name(level);
    const char *technique = games_technique_name(drill);
    struct phrase tiles = counted(large, "large tile", "large tiles");
    if (level == GAMES_LEVEL_CHILD)
        return fault_set(fault, "few or no puzzles for a child need %s; leave out --level",
                         technique);
    if (level == GAMES_LEVEL_ANY)
        return fault_set(fault,
                         "few or no puzzles with %s need %s; try another number of large tiles",
                         tiles.text, technique);
    return fault_set(fault, "few or no %s puzzles with %s need %s; try another level, or none",
                     name.text, tiles.text, technique);
}

bool set_up_drill(struct games_rounds *core, const struct setting *settings, struct fault *fault)
{
    enum games_technique drill = drill_wanted(settings);
    games_rounds_drill(core, drill);
    for (int64_t i = 0; drill != GAMES_NO_TECHNIQUE && i < settings[LARGE].count; i++)
        if (!check_drill(core, drill, large_wanted(&settings[LARGE], drill, i), fault))
            return false;
    return true;
}

void note_unused_counts(const struct arguments *arguments, int64_t rounds)
{
    if (arguments->options[LARGE].count > rounds)
        remark("--large has more counts than there are rounds, and the extra ones have no effect");
}
