/* Names the commands for a puzzle that was typed where a game expects its moves. */
#include "commands/numbers_countdown/numbers_countdown.h"

#include <inttypes.h>
#include <string.h>

#include "commands/numbers_countdown/expressions.h"
#include "commands/numbers_countdown/puzzle_text.h"

/* With a sign among them they are an answer, and with --tiles the puzzle has been given. */
static bool may_be_puzzle(const struct arguments *arguments)
{
    for (int i = 0; i < arguments->operand_count; i++) {
        const char *word = arguments->operands[i];
        if (word[strspn(word, "0123456789AJQKajqk ,:=")] != '\0')
            return false;
    }
    return !arguments->options[TILES].given;
}

/* "3,3,8,8" */
static struct phrase tiles_option(const struct games_puzzle *puzzle)
{
    struct phrase list = numbers_text(puzzle->tiles, puzzle->tile_count);
    for (char *space = list.text; (space = strchr(space, ' ')) != NULL;)
        *space = ',';
    return list;
}

static void make_last_the_target(struct games_puzzle *puzzle)
{
    int others = puzzle->tile_count - 1;
    int64_t last = puzzle->tiles[others];
    memmove(puzzle->tiles + 1, puzzle->tiles, (size_t)others * sizeof *puzzle->tiles);
    puzzle->tiles[0] = puzzle->target;
    puzzle->target = last;
}

void advise_on_puzzle(const struct arguments *arguments, struct text *advice)
{
    struct games_puzzle puzzle = {0};
    struct fault doubt = {0};
    struct fault fault;
    if (!may_be_puzzle(arguments) ||
        !read_puzzle_to_solve(arguments->operands, arguments->operand_count, &puzzle, &doubt,
                              &fault) ||
        puzzle.tile_count < 2)
        return;
    if (*doubt.message)
        make_last_the_target(&puzzle);
    text_printf(advice, "to solve that puzzle, run 'games solve %" PRId64 " %s'", puzzle.target,
                numbers_text(puzzle.tiles, puzzle.tile_count).text);
    if (puzzle.tile_count <= GAMES_MAX_LISTED_TILES)
        text_printf(advice, "; to play it, 'games tv --target %" PRId64 " --tiles %s'",
                    puzzle.target, tiles_option(&puzzle).text);
}

enum { HAND_TARGET = 24, HAND_SIZE = 4 };

/* Four digits can be four cards in only one way, as in 3388. */
static void split_digits(struct games_puzzle *hand)
{
    struct phrase digits = as_integer(hand->tiles[0]);
    if (hand->tile_count != 1 || strlen(digits.text) != HAND_SIZE || strchr(digits.text, '0'))
        return;
    for (hand->tile_count = 0; hand->tile_count < HAND_SIZE; hand->tile_count++)
        hand->tiles[hand->tile_count] = digits.text[hand->tile_count] - '0';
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
    if (!may_be_puzzle(arguments) ||
        !read_puzzle(arguments->operands, arguments->operand_count, &hand, &fault))
        return;
    split_digits(&hand);
    drop_target(&hand);
    if (hand.tile_count < HAND_SIZE - 1 || hand.tile_count > GAMES_MAX_LISTED_TILES)
        return;
    text_printf(advice,
                "to play that hand, run 'games 24 --tiles %s'; to solve it, "
                "'games solve 24 %s --use-all --fractions'",
                tiles_option(&hand).text, numbers_text(hand.tiles, hand.tile_count).text);
}
