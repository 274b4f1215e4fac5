/*
 * What training adds to a game of rounds. The player's skill at the start and each puzzle are the
 * computer's moves, so a save holds them, whatever becomes of the history or the dealer:
 *
 *     skill 1180 12 3 3 0 1 ...    the rating and the rounds; then for each technique its rounds,
 *                                  its wins, its recent misses as bits, and 1 if it has come up
 *     603 25 50 75 100 3 6         the target and the tiles
 */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>
#include <stdlib.h>

#include "commands/numbers_countdown/puzzle_text.h"
#include "store/progress.h"

void training_load_records(void *state, struct text *warnings)
{
    struct rounds *game = state;
    struct progress progress = progress_start();
    struct fault fault;
    if (history_read(progress_visit, &progress, warnings, &fault))
        game->first_skill = progress.skill;
    else
        text_printf(warnings, "warning: training starts afresh: %s\n", fault.message);
}

int training_rating(const struct rounds *game)
{
    return game->training ? games_training_view(game->training)->skill.rating
                          : game->first_skill.rating;
}

static void write_skill(const struct games_skill *skill, struct text *move)
{
    text_printf(move, "skill %d %" PRId64, skill->rating, skill->rounds);
    for (int technique = GAMES_TECHNIQUE_ADD; technique <= GAMES_TECHNIQUE_DIVIDE; technique++) {
        const struct games_technique_record *record = &skill->records[technique];
        text_printf(move, " %" PRId64 " %" PRId64 " %" PRIu32 " %d", record->rounds, record->wins,
                    record->recent_misses, record->is_introduced);
    }
}

struct number_reader {
    char *rest;
    bool failed;
};

/* Returns the next number, from 0 to `most`. If there is none it notes that, and returns 0. */
static int64_t next_number(struct number_reader *reader, int64_t most)
{
    const char *word = split_off(&reader->rest, ' ');
    int64_t number = 0;
    if (word && games_integer_parse(word, &number) == GAMES_OK && number >= 0 && number <= most)
        return number;
    reader->failed = true;
    return 0;
}

static bool read_skill(const char *text, struct games_skill *skill)
{
    const int64_t most_rounds = INT64_MAX / 2; /* so that more can be added */
    char *copy = copy_string(text);
    struct number_reader reader = {.rest = copy};
    *skill = (struct games_skill){.rating = (int)next_number(&reader, GAMES_HIGHEST_RATING)};
    skill->rounds = next_number(&reader, most_rounds);
    for (int technique = GAMES_TECHNIQUE_ADD; technique <= GAMES_TECHNIQUE_DIVIDE; technique++) {
        struct games_technique_record *record = &skill->records[technique];
        record->rounds = next_number(&reader, most_rounds);
        record->wins = next_number(&reader, record->rounds);
        record->recent_misses = (uint32_t)next_number(&reader, UINT32_MAX);
        record->is_introduced = next_number(&reader, 1);
    }
    bool was_read = !reader.failed && !reader.rest;
    free(copy);
    return was_read;
}

void training_choose(const struct rounds *game, struct text *move)
{
    struct games_puzzle puzzle;
    if (!game->training)
        write_skill(&game->first_skill, move);
    else if (games_training_pick(game->training, &puzzle) == GAMES_OK)
        text_put(move, puzzle_line(&puzzle).text);
    else
        die_out_of_memory();
}

bool training_begin(struct rounds *game, const char *text, struct fault *fault)
{
    const char *numbers = after_word(text, "skill");
    if (!numbers || !read_skill(numbers, &game->first_skill))
        return fault_set(fault, "its record of your skill cannot be read");
    game->training =
        check_allocation(games_training_new(game->core, &game->first_skill, game->seed));
    return true;
}

bool training_deal(struct rounds *game, const char *text, struct fault *fault)
{
    struct games_puzzle puzzle = {.least_tiles = 1};
    if (!read_puzzle(&text, 1, &puzzle, NULL, fault))
        return false;
    enum games_status status = games_training_deal(game->training, &puzzle);
    return status == GAMES_OK || describe_refusal(status, &puzzle, fault);
}

struct phrase training_offer_text(const struct rounds *game)
{
    const struct games_puzzle *missed =
        game->training ? games_training_offer(game->training) : NULL;
    if (!missed)
        return (struct phrase){""};
    return phrase_printf("You can have another try at %" PRId64 " first.", missed->target);
}

bool training_retry(struct rounds *game, struct fault *fault)
{
    enum games_status status = games_training_retry(game->training);
    if (status == GAMES_NO_MEMORY)
        die_out_of_memory();
    return status == GAMES_OK ||
           fault_set(fault, "no puzzle is on offer; one that you miss is offered three rounds "
                            "later, until you take a step or a hint");
}

struct phrase training_change(const struct rounds *game)
{
    enum { FIRST_FEW = 3 };
    const struct games_training_board *board = games_training_view(game->training);
    if (board->is_retry)
        return phrase_printf("A second try leaves your rating at %d.", board->skill.rating);
    const char *aside = "";
    if (games_seat_is_exact(&game->board->seats[0]) && games_rounds_was_hinted(game->core))
        aside = ", as that took a hint";
    else if (board->skill.rounds <= FIRST_FEW)
        aside = ". It moves fast at first";
    return phrase_printf("Rating %d (%+d)%s.", board->skill.rating, board->change, aside);
}

struct phrase training_summary(const struct rounds *game)
{
    const struct games_training_board *board = games_training_view(game->training);
    if (rounds_played(game) == 0)
        return phrase_printf("Your rating is still %d.", board->skill.rating);
    struct phrase solved = phrase_printf("You solved %s of %s.", grouped(board->wins).text,
                                         grouped(rounds_played(game)).text);
    if (board->skill.rating == game->first_skill.rating)
        return phrase_printf("%s Your rating is still %d.", solved.text, board->skill.rating);
    return phrase_printf("%s Your rating went from %d to %d.", solved.text,
                         game->first_skill.rating, board->skill.rating);
}

void training_add_remarks(const struct rounds *game, struct text *remarks)
{
    const struct games_training_board *board = games_training_view(game->training);
    enum games_technique weakest = games_skill_weakest(&board->skill);
    if (board->wins < rounds_played(game))
        text_put(remarks, "To try the misses again, run 'games' and choose Puzzles I missed.");
    if (weakest != GAMES_NO_TECHNIQUE)
        text_printf(remarks, "%sTo drill your weakest technique:\n  %s",
                    remarks->length > 0 ? "\n" : "", drill_command(weakest).text);
}
