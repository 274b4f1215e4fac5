/* A match of rpsls in the turn loop: reading moves, and putting each round into words. */
#include "commands/rpsls/rpsls.h"

#include <stdlib.h>
#include <string.h>

static const char *const winners[] = {"tie", "player", "computer"};

bool rpsls_read_move(const char *text, bool classic, int *move, struct fault *fault)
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
    char *copy = copy_string(list);
    game->fixed_moves = allocate(strlen(list) + 1, sizeof *game->fixed_moves);
    struct fault cause;
    bool fine = true;
    for (char *rest = copy; fine && rest;)
        fine = rpsls_read_move(split_off(&rest, ','), game->classic,
                               &game->fixed_moves[game->fixed_count++], &cause);
    free(copy);
    if (!fine)
        return fault_set(fault, "--computer: %s", cause.message);
    return true;
}

/* Starts a new match. NO_BOT stands for a second person. */
void rpsls_meet_bot(struct rpsls *game, int kind)
{
    games_rpsls_match_free(game->match);
    games_rpsls_bot_free(game->bot);
    game->match = check_allocation(games_rpsls_match_new(game->best_of));
    game->bot_kind = kind;
    game->bot = games_rpsls_bot_name(kind)
                    ? check_allocation(games_rpsls_bot_new(kind, game->classic))
                    : NULL;
}

bool rpsls_create(void *state, const struct arguments *arguments, uint64_t seed,
                  struct fault *fault)
{
    struct rpsls *game = state;
    const struct setting *settings = arguments->options;
    game->classic = settings[CLASSIC].given;
    game->best_of = settings[BEST_OF].number;
    game->waiting_move = NO_MOVE;
    game->random = games_random_seeded(seed);
    rpsls_meet_bot(game, rpsls_bot_named(settings[OPPONENT].text));
    if (settings[COMPUTER].given)
        return read_fixed_moves(game, settings[COMPUTER].text, fault);
    return true;
}

void rpsls_destroy(void *state)
{
    struct rpsls *game = state;
    free(game->fixed_moves);
    games_rpsls_match_free(game->match);
    games_rpsls_bot_free(game->bot);
}

static const char *own_rules(const void *state, struct text *rules)
{
    if (!((const struct rpsls *)state)->classic)
        return NULL;
    text_put(rules, "You and the computer each choose a move.\n\n"
                    "rock (0) crushes scissors\npaper (2) covers rock\nscissors (4) cuts "
                    "paper\n\n" ABOUT_MOVES);
    return rpsls_game.moves;
}

static void start(const void *state, struct report *report)
{
    const struct rpsls *game = state;
    field_bool(report, "classic", game->classic);
    field_optional(report, "best_of", game->best_of > 0, game->best_of);
}

struct turn rpsls_turn(const void *state)
{
    const struct rpsls *game = state;
    if (games_rpsls_match_view(game->match)->winner != GAMES_RPSLS_TIE)
        return (struct turn){.kind = TURN_OVER};
    if (!game->bot)
        return (struct turn){.kind = TURN_PERSON,
                             .hidden = game->waiting_move == NO_MOVE ? "Player 1" : "Player 2"};
    return (struct turn){.kind = game->waiting_move == NO_MOVE ? TURN_PERSON : TURN_COMPUTER};
}

/* The opponent is never told the move that is waiting. */
static struct games_rpsls_bet next_bet(const struct rpsls *game, struct games_random *random)
{
    if (game->fixed_count == 0)
        return games_rpsls_bot_choose(game->bot, random);
    uint64_t rounds = (uint64_t)games_rpsls_match_view(game->match)->rounds;
    return (struct games_rpsls_bet){game->fixed_moves[rounds % game->fixed_count], NO_MOVE, NULL};
}

void rpsls_choose(void *state, struct text *move)
{
    struct rpsls *game = state;
    game->bet = next_bet(game, &game->random);
    game->reason = games_rpsls_bot_reason(game->bot);
    text_put(move, games_rpsls_number_to_name(game->bet.move));
}

struct phrase rpsls_what_it_beats(int move, bool classic)
{
    struct phrase words = phrase_printf("%s beats", games_rpsls_number_to_name(move));
    const char *joint = "";
    for (int other = 0; other < GAMES_RPSLS_MOVES; other++) {
        if (!games_rpsls_in_play(other, classic) || !games_rpsls_verb(move, other))
            continue;
        words = phrase_printf("%s%s %s", words.text, joint, games_rpsls_number_to_name(other));
        joint = ",";
    }
    return words;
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

static void explain_round(const struct rpsls *game, struct games_rpsls_round round,
                          struct report *report)
{
    static const char *const readings[] = {"0 is a tie", "3 or 4 is a win for the player",
                                           "1 or 2 is a win for the computer"};
    explain(report, "%s", rpsls_verdict(round).text);
    explain(report, "(computer - player) mod 5 = (%d - %d) mod 5 = %d, and %s", round.computer,
            round.player, (round.computer - round.player + GAMES_RPSLS_MOVES) % GAMES_RPSLS_MOVES,
            readings[round.result]);
    if (game->bet.habit && game->bet.expected != NO_MOVE)
        explain(report, "I expected %s, because %s", games_rpsls_number_to_name(game->bet.expected),
                game->reason.text);
    else if (game->bet.habit)
        explain(report, "I chose at random, because %s", game->reason.text);
}

static void report_round(const struct rpsls *game, struct report *report)
{
    static const char *const cries[][3] = {
        {"Player and computer tie!", "Player wins!", "Computer wins!"},
        {"The players tie!", "Player 1 wins!", "Player 2 wins!"}};
    static const enum style styles[] = {STYLE_BOLD, STYLE_GOOD, STYLE_BAD};
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    struct games_rpsls_round round = score->recent[0];
    const char *player = games_rpsls_number_to_name(round.player);
    const char *computer = games_rpsls_number_to_name(round.computer);
    bool blank_before = score->rounds > 1 && !report->interactive;
    bool two_people = !game->bot && report->interactive;
    say(report, "%s%s chooses %s\n%s chooses %s", blank_before ? "\n" : "",
        two_people ? "Player 1" : "Player", player, two_people ? "Player 2" : "Computer", computer);
    say_styled(report, styles[round.result], "%s", cries[two_people][round.result]);
    if (report->explain)
        explain_round(game, round, report);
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
bool rpsls_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct rpsls *game = state;
    int move = NO_MOVE;
    if (!rpsls_read_move(text, game->classic, &move, fault))
        return false;
    if (game->waiting_move == NO_MOVE) {
        game->waiting_move = move;
        return true;
    }
    games_rpsls_match_play(game->match, game->waiting_move, move);
    if (game->bot)
        games_rpsls_bot_learn(game->bot, game->waiting_move, move);
    game->waiting_move = NO_MOVE;
    report_round(game, report);
    return true;
}

/* The move that beats the computer's next, or NULL if nothing gives that away. */
static const char *advise(const struct rpsls *game, struct text *advice)
{
    if (!game->bot) {
        text_put(advice, "only your rival knows what is coming.");
        return NULL;
    }
    if (game->bot_kind > GAMES_RPSLS_ADAPTIVE_BOT) {
        text_printf(advice, "this bot %s.", games_rpsls_bot_habit(game->bot_kind));
        return NULL;
    }
    struct games_random spare = game->random;
    struct games_rpsls_bet bet = next_bet(game, &spare);
    if (bet.expected == NO_MOVE && game->fixed_count == 0) {
        text_put(advice, "the computer is choosing at random, so no move is better than another.");
        return NULL;
    }
    const char *name = games_rpsls_number_to_name(games_rpsls_beater(bet.move, game->classic));
    if (bet.expected == NO_MOVE)
        text_printf(advice, "%s beats the next of the computer's fixed moves.", name);
    else
        text_printf(advice, "the computer expects %s, because %s. Try %s.",
                    games_rpsls_number_to_name(bet.expected),
                    games_rpsls_bot_reason(game->bot).text, name);
    return name;
}

void rpsls_hint(void *state, struct report *report, struct text *advice)
{
    field_text(report, "move", advise(state, advice));
}

void rpsls_add_tally(const struct rpsls *game, struct report *report, struct text *words)
{
    int64_t tally[3];
    for (size_t result = 0; result < COUNT_OF(tally); result++)
        tally[result] =
            game->earlier_tally[result] + games_rpsls_match_view(game->match)->tally[result];
    field_integer(report, "wins", tally[GAMES_RPSLS_PLAYER]);
    field_integer(report, "losses", tally[GAMES_RPSLS_COMPUTER]);
    field_integer(report, "ties", tally[GAMES_RPSLS_TIE]);
    if (tally[GAMES_RPSLS_PLAYER] + tally[GAMES_RPSLS_COMPUTER] + tally[GAMES_RPSLS_TIE] == 0)
        text_set(words, "Stopped before the first round.");
    else
        text_printf(words, "%s, %s, %s.", counted(tally[GAMES_RPSLS_PLAYER], "win", "wins").text,
                    counted(tally[GAMES_RPSLS_COMPUTER], "loss", "losses").text,
                    counted(tally[GAMES_RPSLS_TIE], "tie", "ties").text);
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    static const char *const endings[][3] = {
        {"The match is unfinished: ", "Player wins the match: ", "Computer wins the match: "},
        {"The match is unfinished. ", "Player 1 wins the match. ", "Player 2 wins the match. "}};
    static const enum contest contests[] = {NO_CONTEST, WON, LOST};
    const struct rpsls *game = state;
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    bool two_people = !game->bot && report->interactive;
    *outcome = (struct outcome){.contest = contests[score->winner],
                                .scored = game->bot,
                                .score = score->best_streak,
                                .is_endless = game->best_of == 0};
    text_printf(&outcome->summary, "%s%s",
                game->best_of > 0 ? endings[two_people][score->winner] : "",
                two_people ? "Player 1 had " : "");
    rpsls_add_tally(game, report, &outcome->summary);
    field_text(report, "winner", score->winner == GAMES_RPSLS_TIE ? NULL : winners[score->winner]);
    rpsls_add_habits(game, &outcome->remarks);
    if (game->best_of > 0 || report->interactive)
        say_styled(report, STYLE_BOLD, "%s%s",
                   score->rounds > 0 && !report->interactive ? "\n" : "", outcome->summary.bytes);
}

const struct game rpsls_game = {
    .title = "Rock, paper, scissors, lizard, Spock",
    .moves = "Type a move's name, or its first letters.",
    .unit = {"win in a row", "wins in a row"},
    .state_size = sizeof(struct rpsls),
    .create = rpsls_create,
    .destroy = rpsls_destroy,
    .own_rules = own_rules,
    .start = start,
    .turn = rpsls_turn,
    .choose = rpsls_choose,
    .move = rpsls_move,
    .hint = rpsls_hint,
    .finish = finish,
    .draw = rpsls_draw,
};
