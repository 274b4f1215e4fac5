#include "commands/rpsls/rpsls.h"

#include <stdlib.h>
#include <string.h>

enum { BEST_OF, CLASSIC, OPPONENT, COMPUTER };
enum { OPPONENT_RANDOM, OPPONENT_ADAPTIVE };

static const struct option options[] = {
    [BEST_OF] = {"best-of", OPTION_INTEGER, "N", "stop when one side has won more than half of N",
                 .least = 1, .most = INT64_MAX, .traits = SETS_RULES},
    [CLASSIC] = {"classic", OPTION_FLAG, .help = "play with rock, paper and scissors only",
                 .traits = SETS_RULES},
    [OPPONENT] = {"opponent", OPTION_CHOICE, "random|adaptive",
                  "play against chance, or a computer that learns your habits",
                  .fallback = "random", .traits = SETS_RULES, .clashes = "computer"},
    [COMPUTER] = {"computer", OPTION_TEXT, "MOVE,...",
                  "fix the computer's moves, which then repeat", .traits = RIGS_GAME},
    {0},
};

static const char *const winners[] = {"tie", "player", "computer"};

static bool read_move(const char *text, bool classic, int *move, struct fault *fault)
{
    enum games_status status = games_rpsls_name_to_number(text, classic, move);
    if (status == GAMES_AMBIGUOUS_NAME)
        return fault_set(fault, "%s could be scissors or Spock; type sc or sp", quoted(text).text);
    return status == GAMES_OK || fault_set(fault, "%s is not a move; choose %s", quoted(text).text,
                                           classic ? "rock, paper or scissors"
                                                   : "rock, paper, scissors, lizard or Spock");
}

static bool read_fixed_moves(struct rpsls *game, const char *list, struct report *report)
{
    char *copy = require(strdup(list));
    game->fixed_moves = allocate(strlen(list) + 1, sizeof *game->fixed_moves);
    struct fault fault;
    bool fine = true;
    for (char *rest = copy; fine && rest;)
        fine = read_move(split_off(&rest, ','), game->classic,
                         &game->fixed_moves[game->fixed_count++], &fault);
    free(copy);
    return fine || usage_error(report, "--computer: %s", fault.message);
}

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
                   struct report *report)
{
    struct rpsls *game = state;
    const struct setting *settings = arguments->options;
    game->classic = settings[CLASSIC].given;
    game->best_of = settings[BEST_OF].number;
    game->random = games_random_seeded(seed);
    if (settings[OPPONENT].number == OPPONENT_ADAPTIVE) {
        game->adaptive = require(games_rpsls_opponent_new(game->classic));
        return true;
    }
    return !settings[COMPUTER].given || read_fixed_moves(game, settings[COMPUTER].text, report);
}

static void destroy(void *state)
{
    struct rpsls *game = state;
    free(game->fixed_moves);
    games_rpsls_opponent_free(game->adaptive);
}

static void start(const void *state, struct report *report)
{
    const struct rpsls *game = state;
    field_bool(report, "classic", game->classic);
    field_optional(report, "best_of", game->best_of > 0, game->best_of);
}

enum games_rpsls_result rpsls_match_winner(const struct rpsls *game)
{
    if (game->best_of > 0 && game->tally[GAMES_RPSLS_PLAYER] > game->best_of / 2)
        return GAMES_RPSLS_PLAYER;
    if (game->best_of > 0 && game->tally[GAMES_RPSLS_COMPUTER] > game->best_of / 2)
        return GAMES_RPSLS_COMPUTER;
    return GAMES_RPSLS_TIE;
}

static struct turn turn(const void *state)
{
    return (struct turn){.kind = rpsls_match_winner(state) == GAMES_RPSLS_TIE ? TURN_PLAYER
                                                                              : TURN_OVER};
}

/* It is never told the player's move. */
static struct games_rpsls_bet computer_move(const struct rpsls *game, struct games_random *random)
{
    if (game->adaptive)
        return games_rpsls_opponent_choose(game->adaptive, random);
    int move = game->fixed_count > 0 ? game->fixed_moves[(uint64_t)game->rounds % game->fixed_count]
                                     : games_rpsls_random_move(random, game->classic);
    return (struct games_rpsls_bet){.move = move, .expected = -1};
}

struct phrase rpsls_verdict(struct round round)
{
    int winner = round.result == GAMES_RPSLS_PLAYER ? round.player : round.computer.move;
    int loser = round.result == GAMES_RPSLS_PLAYER ? round.computer.move : round.player;
    const char *verb =
        round.result == GAMES_RPSLS_TIE ? "ties with" : games_rpsls_verb(winner, loser);
    return phrase_printf("%s %s %s", capitalised(games_rpsls_number_to_name(winner)).text, verb,
                         games_rpsls_number_to_name(loser));
}

static void explain_round(struct round round, struct report *report)
{
    static const char *const readings[] = {"0 is a tie", "3 or 4 is a win for the player",
                                           "1 or 2 is a win for the computer"};
    struct games_rpsls_bet bet = round.computer;
    explain(report, "%s", rpsls_verdict(round).text);
    explain(report, "(computer - player) mod 5 = (%d - %d) mod 5 = %d, and %s", bet.move,
            round.player, (bet.move - round.player + GAMES_RPSLS_MOVES) % GAMES_RPSLS_MOVES,
            readings[round.result]);
    if (bet.expected >= 0)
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
    struct round round = game->recent[0];
    const char *player = games_rpsls_number_to_name(round.player);
    const char *computer = games_rpsls_number_to_name(round.computer.move);
    bool blank_before = game->rounds > 1 && !report->interactive;
    say(report, "%sPlayer chooses %s\nComputer chooses %s", blank_before ? "\n" : "", player,
        computer);
    say_styled(report, styles[round.result], "%s", cries[round.result]);
    if (report->explain)
        explain_round(round, report);
    if (report->interactive)
        say(report, "Score: %s to %s\n", grouped(game->tally[GAMES_RPSLS_PLAYER]).text,
            grouped(game->tally[GAMES_RPSLS_COMPUTER]).text);

    event_open(report, "round");
    field_integer(report, "round", game->rounds);
    field_text(report, "player", player);
    field_text(report, "computer", computer);
    field_text(report, "winner", winners[round.result]);
    event_close(report);
}

static bool play_round(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct rpsls *game = state;
    struct round round = {0};
    if (!read_move(text, game->classic, &round.player, fault))
        return false;
    round.computer = computer_move(game, &game->random);
    round.result = games_rpsls_winner(round.player, round.computer.move);
    if (game->adaptive)
        games_rpsls_opponent_learn(game->adaptive, round.player, round.computer.move);

    memmove(game->recent + 1, game->recent, sizeof game->recent - sizeof round);
    game->recent[0] = round;
    game->rounds++;
    game->tally[round.result]++;
    game->streak = round.result == GAMES_RPSLS_COMPUTER
                       ? 0
                       : game->streak + (round.result == GAMES_RPSLS_PLAYER);
    if (game->streak > game->best_streak)
        game->best_streak = game->streak;
    report_round(game, report);
    return true;
}

static struct phrase hint(void *state, struct report *report)
{
    const struct rpsls *game = state;
    struct games_random spare = game->random;
    struct games_rpsls_bet bet = computer_move(game, &spare);
    if (bet.expected < 0 && game->fixed_count == 0) {
        field_text(report, "move", NULL);
        return phrase_printf(
            "the computer is choosing at random, so no move is better than another.");
    }
    int answer = 0;
    while (!games_rpsls_in_play(answer, game->classic) ||
           games_rpsls_winner(answer, bet.move) != GAMES_RPSLS_PLAYER)
        answer++;
    const char *name = games_rpsls_number_to_name(answer);
    field_text(report, "move", name);
    if (bet.expected < 0)
        return phrase_printf("%s beats the next of the computer's fixed moves.", name);
    return phrase_printf("the computer expects %s, because %s. Try %s.",
                         games_rpsls_number_to_name(bet.expected), bet.habit, name);
}

static struct outcome finish(const void *state, struct report *report)
{
    static const char *const endings[] = {
        "The match is unfinished: ", "Player wins the match: ", "Computer wins the match: "};
    const struct rpsls *game = state;
    enum games_rpsls_result winner = rpsls_match_winner(game);
    field_integer(report, "wins", game->tally[GAMES_RPSLS_PLAYER]);
    field_integer(report, "losses", game->tally[GAMES_RPSLS_COMPUTER]);
    field_integer(report, "ties", game->tally[GAMES_RPSLS_TIE]);
    field_text(report, "winner", winner == GAMES_RPSLS_TIE ? NULL : winners[winner]);

    struct phrase summary =
        phrase_printf("%s%s, %s, %s.", game->best_of > 0 ? endings[winner] : "",
                      counted(game->tally[GAMES_RPSLS_PLAYER], "win", "wins").text,
                      counted(game->tally[GAMES_RPSLS_COMPUTER], "loss", "losses").text,
                      counted(game->tally[GAMES_RPSLS_TIE], "tie", "ties").text);
    if (game->best_of > 0 || report->interactive)
        say_styled(report, STYLE_BOLD, "%s%s", game->rounds > 0 && !report->interactive ? "\n" : "",
                   summary.text);
    return (struct outcome){summary, true, game->best_streak};
}

static const struct game rpsls_game = {
    .title = "Rock, paper, scissors, lizard, Spock",
    .moves = "Type a move's name, or its first letters.",
    .unit = "win in a row|wins in a row",
    .state_size = sizeof(struct rpsls),
    .create = create,
    .destroy = destroy,
    .start = start,
    .turn = turn,
    .move = play_round,
    .hint = hint,
    .finish = finish,
    .draw = rpsls_draw,
};

static const struct mode modes[] = {
    {.operands = "[MOVE...]",
     .rules = "You and the computer each choose a move. Every move beats two others:\n\n"
              "rock (0) crushes scissors and crushes lizard\n"
              "Spock (1) vaporizes rock and smashes scissors\n"
              "paper (2) disproves Spock and covers rock\n"
              "lizard (3) eats paper and poisons Spock\n"
              "scissors (4) decapitates lizard and cuts paper\n\n"
              "A move is its name, its number, or enough of its name to tell it from the others. "
              "Ties count for neither side, and do not end a run of wins.",
     .game = &rpsls_game},
    {0},
};

static const struct sample examples[] = {
    {"rock", "Play one round."},
    {"--opponent adaptive --best-of 9", "Play a match against a computer that learns."},
    {"--computer scissors --explain rock paper", "See why each round went as it did."},
    {0},
};

static const struct sample menu[] = {
    {"", "Against chance"},
    {"--opponent adaptive", "Against a computer that learns"},
    {"--best-of 5", "Best of five"},
    {"--best-of 5 --opponent adaptive", "Best of five, and it learns"},
    {"--classic --opponent adaptive", "Three moves, and it learns"},
    {0},
};

const struct command rpsls_command = {
    "rpsls", "Rock, paper, scissors, lizard, Spock", modes, options, examples, menu};
