/* Sets up a game of rounds from its options. The deal tool reads those that say what is dealt. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <string.h>

#include "commands/numbers_countdown/puzzle_text.h"

static bool read_own_puzzle(const struct setting *settings, struct games_rounds_rules *rules,
                            struct fault *fault)
{
    struct games_puzzle *puzzle = &rules->puzzle;
    bool is_24 = rules->kind == GAMES_ROUNDS_24;
    int most_tiles = is_24 ? GAMES_MAX_LISTED_TILES : GAMES_MAX_TILES;
    if (!settings[TILES].given || (!is_24 && !settings[TARGET].given))
        return fault_set(
            fault, "--target and --tiles go together, as in --target 253 --tiles 25,9,1,4,4,7");
    if (!read_tiles_option(settings[TILES].text, puzzle, fault))
        return false;
    if (puzzle->tile_count < 1 || puzzle->tile_count > most_tiles)
        return fault_set(fault, "--tiles: a round has from 1 to %d tiles", most_tiles);
    puzzle->target = is_24 ? 24 : settings[TARGET].number;
    puzzle->fractions = is_24;
    puzzle->least_tiles = is_24 ? puzzle->tile_count : 1;
    return check_puzzle(puzzle, fault);
}

static int64_t rounds_wanted(const struct arguments *arguments)
{
    enum { TRAINING_ROUNDS = 10, RISING_ROUNDS = 4 };
    const struct setting *settings = arguments->options;
    if (!arguments->mode->game) /* the deal tool */
        return settings[COUNT].number;
    if (settings[ROUNDS].given || has_usual_rounds(arguments))
        return settings[ROUNDS].number;
    if (arguments->mode->game == &training_game)
        return TRAINING_ROUNDS;
    if (settings[LEVEL].number == LEVEL_RISING && settings[LARGE].count <= 1)
        return RISING_ROUNDS;
    return settings[LARGE].count;
}

static bool check_level(const struct setting *settings, enum games_rounds_kind kind,
                        struct fault *fault)
{
    if (!settings[LEVEL].given)
        return true;
    int64_t level = settings[LEVEL].number;
    if (level > LEVEL_CHILD && (settings[TILES].given || settings[PUZZLES].given))
        return fault_set(fault, "--%s and --level %s cannot go together; give one of them",
                         settings[TILES].given ? "tiles" : "puzzles", level_names[level]);
    if (level == LEVEL_RISING && settings[ASK_LARGE].given)
        return fault_set(fault,
                         "--ask-large and --level rising cannot go together; give one of them");
    if (level == LEVEL_STARTER && kind != GAMES_ROUNDS_TV)
        return fault_set(fault, "--level starter is for tv; the easiest level of 24 is child");
    if (level == LEVEL_STARTER && settings[TECHNIQUE].given)
        return fault_set(fault,
                         "--level starter only adds and takes away, so it takes no --technique");
    return true;
}

static bool read_own_sheet(const struct setting *settings, const char *lines,
                           struct games_rounds_rules *rules, struct sheet *sheet,
                           struct fault *fault)
{
    if (!sheet_read(lines, rules->kind, sheet, fault))
        return false;
    int64_t count = (int64_t)sheet->count;
    if (!settings[ROUNDS].given)
        rules->rounds = count;
    if (rules->rounds > count)
        return fault_set(fault, "--rounds is more than the %s in %s",
                         counted(count, "puzzle", "puzzles").text, settings[PUZZLES].text);
    return true;
}

/* The weaker computers go by a puzzle's difficulty, which is known only for so many tiles. */
static bool check_rival(const struct games_rounds_rules *rules, const struct sheet *sheet,
                        struct fault *fault)
{
    if (rules->rival < GAMES_RIVAL_NOVICE || rules->rival > GAMES_RIVAL_CHAMPION)
        return true;
    bool fits = rules->puzzle.tile_count <= GAMES_MAX_LISTED_TILES;
    for (size_t i = 0; fits && i < sheet->count; i++)
        fits = sheet->puzzles[i].tile_count <= GAMES_MAX_LISTED_TILES;
    return fits || fault_set(fault, "with more than %d tiles, --opponent must be perfect or human",
                             GAMES_MAX_LISTED_TILES);
}

/* A child has neither the buttons nor the words for a puzzle that is beyond their level. */
static bool check_for_child(const struct games_rounds_rules *rules,
                            const struct games_puzzle *puzzles, size_t count, struct fault *fault)
{
    const char *avoided = games_level_avoids(rules->level);
    if (!avoided)
        return true;
    const char *allowed = rules->level == GAMES_LEVEL_STARTER ? "+ and -" : "+ - and *";
    struct games_rounds *game = check_allocation(games_rounds_new(rules, 0));
    const struct games_solution *best = &games_rounds_view(game)->best;
    bool fine = true;
    for (size_t i = 0; fine && i < count; i++) {
        if (games_rounds_set_puzzle(game, &puzzles[i]) != GAMES_OK)
            die_out_of_memory();
        if (best->distance > 0 || strpbrk(best->expression, avoided))
            fine = fault_set(fault, "%s cannot be made from %s with only %s; leave out --level",
                             as_integer(puzzles[i].target).text, tiles_text(&puzzles[i]).text,
                             allowed);
    }
    games_rounds_free(game);
    return fine;
}

bool rounds_read_rules(const struct arguments *arguments, enum games_rounds_kind kind,
                       const char *lines, uint64_t seed, struct games_rounds_rules *rules,
                       struct sheet *sheet, struct fault *fault)
{
    const struct setting *settings = arguments->options;
    if (settings[TECHNIQUE].given && kind != GAMES_ROUNDS_TV)
        return fault_set(fault, "--technique is for television puzzles, and not for 24");
    if (!check_level(settings, kind, fault))
        return false;
    *rules = (struct games_rounds_rules){.kind = kind,
                                         .solvable = settings[SOLVABLE].given,
                                         .rounds = rounds_wanted(arguments),
                                         .level = level_wanted(settings),
                                         .rival = (enum games_rival)settings[OPPONENT].number};
    bool fine = true;
    if (settings[PUZZLES].given)
        fine = read_own_sheet(settings, lines, rules, sheet, fault) &&
               check_for_child(rules, sheet->puzzles, sheet->count, fault);
    else if (settings[TILES].given || settings[TARGET].given)
        fine = read_own_puzzle(settings, rules, fault) &&
               check_for_child(rules, &rules->puzzle, 1, fault);
    else if (sheet_is_wanted(settings))
        fine = sheet_deal(settings, rules, seed, sheet, fault);
    return fine && check_rival(rules, sheet, fault);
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
                     level_name(level), tiles.text, technique);
}

bool set_up_drill(struct games_rounds *core, const struct setting *settings, struct fault *fault)
{
    enum games_technique drill = drill_wanted(settings);
    games_rounds_drill(core, drill);
    if (drill == GAMES_NO_TECHNIQUE || sheet_is_wanted(settings))
        return true;
    for (int64_t i = 0; i < settings[LARGE].count; i++)
        if (!check_drill(core, drill, large_wanted(&settings[LARGE], drill, i), fault))
            return false;
    return true;
}

void note_unused_counts(const struct arguments *arguments, int64_t rounds)
{
    if (arguments->options[LARGE].count > rounds)
        remark("--large has more counts than there are rounds, and the extra ones have no effect");
}

static enum games_rounds_kind kind_of(const struct game *game)
{
    if (game == &daily_game)
        return GAMES_ROUNDS_DAILY;
    if (game == &sprint_game)
        return GAMES_ROUNDS_SPRINT;
    return game == &twenty_four_game ? GAMES_ROUNDS_24 : GAMES_ROUNDS_TV;
}

bool rounds_create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct rounds *game = state;
    const struct setting *settings = arguments->options;
    enum games_rounds_kind kind = kind_of(arguments->mode->game);
    struct games_rounds_rules rules = {0};
    if (!rounds_read_rules(arguments, kind, arguments->data, seed, &rules, &game->sheet, fault))
        return false;
    game->core = check_allocation(games_rounds_new(&rules, seed));
    game->board = games_rounds_view(game->core);

    game->notation =
        (struct games_notation){.postfix = settings[RPN].given, .cards = kind == GAMES_ROUNDS_24};
    game->large = settings[LARGE];
    game->drill = drill_wanted(settings);
    game->clock = has_usual_clock(arguments) || settings[CLOCK].given ? settings[CLOCK].number : 0;
    game->seed = seed;
    game->asks_large = settings[ASK_LARGE].given && !is_for_child(game);
    game->declares_first = settings[DECLARE].given && !is_for_child(game);
    game->is_unrated =
        settings[PUZZLES].given || settings[MAX_NUMBER].given || settings[MAX_TARGET].given;
    game->may_be_resumed = kind == GAMES_ROUNDS_DAILY || arguments->common[COMMON_SAVE].given;
    game->is_training = arguments->mode->game == &training_game;
    game->first_skill = games_skill_start();
    return set_up_drill(game->core, settings, fault);
}

void rounds_destroy(void *state)
{
    struct rounds *game = state;
    games_training_free(game->training);
    games_rounds_free(game->core);
    sheet_free(&game->sheet);
    text_free(&game->rival_expression);
    text_free(&game->counts_chosen);
}

void rounds_note_idle(const void *state, const struct arguments *arguments)
{
    const struct rounds *game = state;
    const struct games_rounds_rules *rules = &game->board->rules;
    note_spaced_tiles(arguments);
    sheet_note_range(&game->sheet);
    if (!is_for_child(game)) {
        note_unused_counts(arguments, rules->rounds);
        return;
    }
    struct phrase why = phrase_printf("with --level %s", level_name(rules->level));
    note_ignored(arguments, "large", why.text);
    note_ignored(arguments, "ask-large", why.text);
    note_ignored(arguments, "declare", why.text);
}
