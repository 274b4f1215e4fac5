/*
 * Advice for a puzzle that was typed where a game expects its moves. `games tv 952 25 50 75` would
 * play four answers, and is told to run `games solve 952 25 50 75` or to give --target and --tiles.
 */
#include "commands/numbers_countdown/numbers_countdown.h"

#include <inttypes.h>
#include <string.h>

#include "commands/numbers_countdown/puzzle_text.h"
#include "commands/numbers_countdown/wording.h"

enum { HAND_TARGET = 24, HAND_SIZE = 4 };

/* "50-3-8" reads as a puzzle, but may be a sum. Any character beyond ASCII may be a dash too. */
static bool has_dash(const struct arguments *arguments)
{
    for (int i = 0; i < arguments->operand_count; i++)
        for (const char *at = arguments->operands[i]; *at; at++)
            if (*at == '-' || (unsigned char)*at > '~')
                return true;
    return false;
}

/* Four digits can be four cards in only one way, as in 3388. */
static void split_digits(struct games_puzzle *hand)
{
    struct phrase digits = as_integer(hand->tiles[0]);
    if (hand->tile_count != 1 || strlen(digits.text) != HAND_SIZE || strchr(digits.text, '0'))
        return;
    hand->tile_count = HAND_SIZE;
    for (int i = 0; i < HAND_SIZE; i++)
        hand->tiles[i] = digits.text[i] - '0';
}

/* People also write the 24 before or after the cards. */
static void drop_target(struct games_puzzle *hand)
{
    if (hand->tile_count != HAND_SIZE + 1)
        return;
    if (hand->tiles[0] == HAND_TARGET)
        memmove(hand->tiles, hand->tiles + 1, HAND_SIZE * sizeof *hand->tiles);
    else if (hand->tiles[HAND_SIZE] != HAND_TARGET)
        return;
    hand->tile_count = HAND_SIZE;
}

void advise_on_hand(const struct arguments *arguments, struct text *advice)
{
    struct games_puzzle hand = {.target = HAND_TARGET};
    struct fault fault;
    if (arguments->options[TILES].given || has_dash(arguments) ||
        !read_puzzle(arguments->operands, arguments->operand_count, &hand, NULL, &fault))
        return;
    split_digits(&hand);
    drop_target(&hand);
    if (hand.tile_count < HAND_SIZE - 1 || hand.tile_count > GAMES_MAX_LISTED_TILES)
        return;
    text_printf(advice,
                "to play that hand, run 'games 24 --tiles %s'; to solve it, "
                "'games solve 24 %s --use-all --fractions'",
                tiles_option(&hand).text, tiles_text(&hand).text);
}

static bool are_all_usual_tiles(const struct games_puzzle *puzzle)
{
    for (int i = 0; i < puzzle->tile_count; i++)
        if (!is_usual_tile(puzzle->tiles[i]))
            return false;
    return is_usual_tile(puzzle->target);
}

void advise_on_puzzle(const struct arguments *arguments, struct text *advice)
{
    struct games_puzzle puzzle = {0};
    bool seems_backwards = false;
    struct fault fault;
    if (arguments->options[TILES].given ||
        !read_puzzle(arguments->operands, arguments->operand_count, &puzzle, &seems_backwards,
                     &fault))
        return;
    int least_tiles = has_dash(arguments) ? GAMES_TV_TILES : 2;
    if (puzzle.tile_count < least_tiles)
        return;
    if (seems_backwards)
        puzzle = with_last_as_target(puzzle);
    int numbers = 1 + puzzle.tile_count;
    if (are_all_usual_tiles(&puzzle) && numbers == HAND_SIZE) {
        advise_on_hand(arguments, advice);
    } else if (are_all_usual_tiles(&puzzle) && numbers == GAMES_TV_TILES) {
        text_printf(advice, "to solve with those tiles, add a target: 'games solve TARGET %s'",
                    puzzle_line(&puzzle).text);
    } else {
        text_printf(advice, "to solve that puzzle, run 'games solve %s'",
                    puzzle_line(&puzzle).text);
        if (puzzle.tile_count <= GAMES_MAX_LISTED_TILES)
            text_printf(advice, "; to play it, 'games tv --target %" PRId64 " --tiles %s'",
                        puzzle.target, tiles_option(&puzzle).text);
    }
}

void note_spaced_tiles(const struct arguments *arguments)
{
    const struct setting *option = &arguments->options[TILES];
    struct games_puzzle puzzle = {0};
    struct fault fault;
    if (!option->given || !read_tiles_option(option->text, &puzzle, &fault) ||
        puzzle.tile_count != 1)
        return;
    for (int i = 0; i < arguments->operand_count; i++)
        if (!read_tiles_option(arguments->operands[i], &puzzle, &fault))
            break;
    if (puzzle.tile_count > 2)
        remark("--tiles has only its first tile; join them with commas, as in --tiles %s",
               tiles_option(&puzzle).text);
}
