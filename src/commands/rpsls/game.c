/* A match of rpsls in the turn loop: reading moves, and putting each round into words. */
#include "commands/rpsls/rpsls.h"

#include <stdlib.h>
#include <string.h>

static const char *const winners[] = {"tie", "player", "computer"};

static bool read_move(const char *text, bool classic, int *move, struct fault *fault)
{
    enum games_status status = games_rpsls_name_to_number(text, classic, move);
    if (status == GAMES_AMBIGUOUS_NAME)
        return fault_set(fault, "%s could be scissors or Spock; type sc or sp", quoted(text).text);
    if (status != GAMES_OK)
        return fault_set(fault, "%s is not a move; choose %s", quoted(text).text,
                         classic ? "rock, paper or scissors"
                                 : "rock, paper, scissors, lizard or Spock");
    return true;
}

static bool read_fixed_moves(struct rpsls *game, const char *list, struct fault *fault)
{
    char *copy = require(strdup(list));
    game->fixed_moves = allocate(strlen(list) + 1, sizeof *game->fixed_moves);
    struct fault cause;
    bool fine = true;
    for (char *rest = copy; fine && rest;)
        fine = read_move(split_off(&rest, ','), game->classic,
                         &game->fixed_moves[game->fixed_count++], &cause);
    free(copy);
    if (!fine)
        return fault_set(fault, "--computer: %s", cause.message);
    return true;
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault)
{
    struct rpsls *game = state;
    const struct setting *settings = arguments->options;
    game->classic = settings[CLASSIC].given;
    game->best_of = settings[BEST_OF].number;
    game->match = require(games_rpsls_match_new(game->best_of));
    game->waiting_move = NO_MOVE;
    game->random = games_random_seeded(seed);
    if (settings[OPPONENT].number == OPPONENT_ADAPTIVE)
        game->adaptive = require(games_rpsls_opponent_new(game->classic));
    if (settings[COMPUTER].given)
        return read_fixed_moves(game, settings[COMPUTER].text, fault);
    return true;
}

static void destroy(void *state)
{
    struct rpsls *game = state;
    free(game->fixed_moves);
    games_rpsls_match_free(game->match);
    games_rpsls_opponent_free(game->adaptive);
}

static void start(const void *state, struct report *report)
{
    const struct rpsls *game = state;
    field_bool(report, "classic", game->classic);
    field_optional(report, "best_of", game->best_of > 0, game->best_of);
}

static struct turn turn(const void *state)
{
    const struct rpsls *game = state;
    if (games_rpsls_match_view(game->match)->winner != GAMES_RPSLS_TIE)
        return (struct turn){.kind = TURN_OVER};
    return (struct turn){.kind = game->waiting_move == NO_MOVE ? TURN_PERSON : TURN_COMPUTER};
}

/* The opponent is never told the move that is waiting. */
static struct games_rpsls_bet next_bet(const struct rpsls *game, struct games_random *random)
{
    if (game->adaptive)
        return games_rpsls_opponent_choose(game->adaptive, random);
    uint64_t rounds = (uint64_t)games_rpsls_match_view(game->match)->rounds;
    int move = game->fixed_count > 0 ? game->fixed_moves[rounds % game->fixed_count]
                                     : games_rpsls_random_move(random, game->classic);
    return (struct games_rpsls_bet){.move = move, .expected = NO_MOVE};
}

static void choose(void *state, struct text *move)
{
    struct rpsls *game = state;
    game->bet = next_bet(game, &game->random);
    text_put(move, games_rpsls_number_to_name(game->bet.move));
}

struct phrase rpsls_verdict(struct games_rpsls_round round)
{
    if (round.result == GAMES_RPSLS_TIE)
        return phrase_printf("Both chose %s", games_rpsls_number_to_name(round.player));
    int winner = round.result == GAMES_RPSLS_PLAYER ? round.player : round.computer;
    int loser = round.result == GAMES_RPSLS_PLAYER ? round.computer : round.player;
    return phrase_printf("%s %s %s", capitalised(games_rpsls_number_to_name(winner)).text,
                         games_rpsls_verb(winner, loser), games_rpsls_number_to_name(loser));
}

static void explain_round(struct games_rpsls_round round, struct games_rpsls_bet bet,
                          struct report *report)
{
    static const char *const readings[] = {"0 is a tie", "3 or 4 is a win for the player",
                                           "1 or 2 is a win for the computer"};
    explain(report, "%s", rpsls_verdict(round).text);
    explain(report, "(computer - player) mod 5 = (%d - %d) mod 5 = %d, and %s", round.computer,
            round.player, (round.computer - round.player + GAMES_RPSLS_MOVES) % GAMES_RPSLS_MOVES,
            readings[round.result]);
    if (bet.habit && bet.expected >= 0)
        explain(report, "I expected %s, because %s", games_rpsls_number_to_name(bet.expected),
                bet.habit);
    else if (bet.habit)
        explain(report, "I chose at random, because %s", bet.habit);
}

static void report_round(const struct rpsls *game, struct report *report)
{
    static const char *const cries[] = {"Player and computer tie!", "Player wins!",
                                        "Computer wins!"};
    static const enum style styles[] = {STYLE_BOLD, STYLE_GOOD, STYLE_BAD};
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    struct games_rpsls_round round = score->recent[0];
    const char *player = games_rpsls_number_to_name(round.player);
    const char *computer = games_rpsls_number_to_name(round.computer);
    bool blank_before = score->rounds > 1 && !report->interactive;
    say(report, "%sPlayer chooses %s\nComputer chooses %s", blank_before ? "\n" : "", player,
        computer);
    say_styled(report, styles[round.result], "%s", cries[round.result]);
    if (report->explain)
        explain_round(round, game->bet, report);
    if (report->interactive)
        say(report, "Score: %s to %s\n", grouped(score->tally[GAMES_RPSLS_PLAYER]).text,
            grouped(score->tally[GAMES_RPSLS_COMPUTER]).text);

    event_open(report, "round");
    field_integer(report, "round", score->rounds);
    field_text(report, "player", player);
    field_text(report, "computer", computer);
    field_text(report, "winner", winners[round.result]);
    event_close(report);
}

/* The player's move waits for the other side's, which completes the round. */
static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct rpsls *game = state;
    int move = NO_MOVE;
    if (!read_move(text, game->classic, &move, fault))
        return false;
    if (game->waiting_move == NO_MOVE) {
        game->waiting_move = move;
        return true;
    }
    games_rpsls_match_play(game->match, game->waiting_move, move);
    if (game->adaptive)
        games_rpsls_opponent_learn(game->adaptive, game->waiting_move, move);
    game->waiting_move = NO_MOVE;
    report_round(game, report);
    return true;
}

static void hint(void *state, struct report *report, struct text *advice)
{
    const struct rpsls *game = state;
    struct games_random spare = game->random;
    struct games_rpsls_bet bet = next_bet(game, &spare);
    if (bet.expected == NO_MOVE && game->fixed_count == 0) {
        field_text(report, "move", NULL);
        text_put(advice, "the computer is choosing at random, so no move is better than another.");
        return;
    }
    const char *name = games_rpsls_number_to_name(games_rpsls_beater(bet.move, game->classic));
    field_text(report, "move", name);
    if (bet.expected == NO_MOVE)
        text_printf(advice, "%s beats the next of the computer's fixed moves.", name);
    else
        text_printf(advice, "the computer expects %s, because %s. Try %s.",
                    games_rpsls_number_to_name(bet.expected), bet.habit, name);
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    static const char *const endings[] = {
        "The match is unfinished: ", "Player wins the match: ", "Computer wins the match: "};
    static const enum contest contests[] = {NO_CONTEST, WON, LOST};
    const struct rpsls *game = state;
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    field_integer(report, "wins", score->tally[GAMES_RPSLS_PLAYER]);
    field_integer(report, "losses", score->tally[GAMES_RPSLS_COMPUTER]);
    field_integer(report, "ties", score->tally[GAMES_RPSLS_TIE]);
    field_text(report, "winner", score->winner == GAMES_RPSLS_TIE ? NULL : winners[score->winner]);

    *outcome = (struct outcome){
        .contest = contests[score->winner], .scored = true, .score = score->best_streak};
    text_printf(&outcome->summary, "%s%s, %s, %s.", game->best_of > 0 ? endings[score->winner] : "",
                counted(score->tally[GAMES_RPSLS_PLAYER], "win", "wins").text,
                counted(score->tally[GAMES_RPSLS_COMPUTER], "loss", "losses").text,
                counted(score->tally[GAMES_RPSLS_TIE], "tie", "ties").text);
    if (game->best_of > 0 || report->interactive)
        say_styled(report, STYLE_BOLD, "%s%s",
                   score->rounds > 0 && !report->interactive ? "\n" : "", outcome->summary.bytes);
}

const struct game rpsls_game = {
    .title = "Rock, paper, scissors, lizard, Spock",
    .moves = "Type a move's name, or its first letters.",
    .unit = "win in a row|wins in a row",
    .state_size = sizeof(struct rpsls),
    .create = create,
    .destroy = destroy,
    .start = start,
    .turn = turn,
    .choose = choose,
    .move = take_move,
    .hint = hint,
    .finish = finish,
    .draw = rpsls_draw,
};
