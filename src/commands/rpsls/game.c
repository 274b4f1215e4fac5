/*
 * The two games of rpsls: a single match, and the ladder, which is one match after another until
 * one is lost. A round is two moves in the turn loop. The player's comes first, and waits unseen
 * for the other side's.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "commands/rpsls/game.h"

const struct result_look rpsls_results[] = {
    [GAMES_RPSLS_TIE] = {"tie", "a tie", "0 is a tie", '=', STYLE_PLAIN, NO_CONTEST},
    [GAMES_RPSLS_PLAYER] = {"player", "a win", "3 or 4 is a win for the player", '+', STYLE_GOOD,
                            WON},
    [GAMES_RPSLS_COMPUTER] = {"computer", "a loss", "1 or 2 is a win for the computer", '-',
                              STYLE_BAD, LOST},
};

static const char how_to_move[] = "Type a move's name, or its first letters.";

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

int rpsls_bot_named(const char *name)
{
    for (int kind = 0; games_rpsls_bot_name(kind); kind++)
        if (is_one_of(name, games_rpsls_bot_name(kind)))
            return kind;
    return NO_BOT;
}

struct phrase rpsls_what_it_beats(int move, bool classic)
{
    struct phrase losers = {""};
    for (int other = 0; other < GAMES_RPSLS_MOVES; other++)
        if (games_rpsls_in_play(other, classic) && games_rpsls_verb(move, other))
            losers = phrase_join(losers.text, ", ", games_rpsls_number_to_name(other));
    return phrase_printf("%s beats %s", games_rpsls_number_to_name(move), losers.text);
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

/* "After a loss you switched 9 times in 10." */
static struct phrase describe_habit(const struct games_rpsls_habit *habit)
{
    static const char *const acts[] = {
        [GAMES_RPSLS_PLAYS] = "played ",
        [GAMES_RPSLS_STAYS] = "repeated your move",
        [GAMES_RPSLS_SWITCHES] = "switched",
        [GAMES_RPSLS_BEATS_OWN] = "played what beats your last",
        [GAMES_RPSLS_LOSES_TO_OWN] = "played what your last beats",
        [GAMES_RPSLS_COPIES_RIVAL] = "copied the bot's last move",
        [GAMES_RPSLS_BEATS_RIVAL] = "countered the bot's last",
    };
    const char *move = habit->move >= 0 ? games_rpsls_number_to_name(habit->move) : "";
    const char *after = habit->after_result >= 0 ? rpsls_results[habit->after_result].noun
                                                 : games_rpsls_number_to_name(habit->after_move);
    return phrase_printf(
        "%s %s%s %s times in %s.", after ? phrase_printf("After %s you", after).text : "You",
        acts[habit->act], move, grouped(habit->times).text, grouped(habit->chances).text);
}

bool rpsls_can_judge_habits(const struct rpsls *game)
{
    enum { ROUNDS_NEEDED = 15 };
    return game->bot && game->score->rounds >= ROUNDS_NEEDED;
}

void rpsls_add_habits(const struct rpsls *game, struct text *lines)
{
    if (!rpsls_can_judge_habits(game))
        return;
    struct games_rpsls_habit habits[GAMES_RPSLS_HABITS];
    int count = games_rpsls_match_habits(game->match, game->classic, habits);
    if (count == 0)
        text_put(lines, "No habit of yours stands out from chance.");
    for (int i = 0; i < count; i++)
        text_printf(lines, "%s%s", i > 0 ? "\n" : "", describe_habit(&habits[i]).text);
}

struct phrase rpsls_describe_bot(int kind)
{
    return phrase_printf("That bot is called '%s'. It %s.", games_rpsls_bot_name(kind),
                         games_rpsls_bot_habit(kind));
}

/* NO_BOT stands for a second person. */
static void begin_match(struct rpsls *game, int bot_kind)
{
    games_rpsls_match_free(game->match);
    games_rpsls_bot_free(game->bot);
    game->match = check_allocation(games_rpsls_match_new(game->best_of));
    game->score = games_rpsls_match_view(game->match);
    game->waiting_move = NO_MOVE;
    game->bot_kind = bot_kind;
    game->bot =
        bot_kind == NO_BOT ? NULL : check_allocation(games_rpsls_bot_new(bot_kind, game->classic));
}

bool rpsls_rung_is_decided(const struct rpsls *game)
{
    return game->rung > 0 && games_rpsls_rung_winner(game->score) != GAMES_RPSLS_TIE;
}

bool rpsls_rung_is_won(const struct rpsls *game)
{
    return game->rung > 0 && games_rpsls_rung_winner(game->score) == GAMES_RPSLS_PLAYER;
}

bool rpsls_can_retry_rung(const struct rpsls *game)
{
    return rpsls_rung_is_decided(game) && !rpsls_rung_is_won(game) && game->rung > 1;
}

static void begin_rung(struct rpsls *game, int rung)
{
    assert(rung >= 1 && rung <= GAMES_RPSLS_RUNGS);
    game->rung = rung;
    begin_match(game, game->ladder[rung - 1]);
}

static bool read_fixed_moves(struct rpsls *game, const char *list, struct fault *fault)
{
    char *copy = copy_string(list);
    game->fixed_moves = allocate(strlen(list) + 1, sizeof *game->fixed_moves);
    struct fault cause;
    bool is_valid = true;
    for (char *rest = copy; is_valid && rest;)
        is_valid = rpsls_read_move(split_off(&rest, ','), game->classic,
                                   &game->fixed_moves[game->fixed_count++], &cause);
    free(copy);
    if (!is_valid)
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
    game->random = games_random_seeded(seed);
    if (arguments->mode->game == &rpsls_ladder_game) {
        game->first_rung = (int)settings[RUNG].number;
        games_rpsls_ladder_deal(&game->random, game->ladder);
        begin_rung(game, game->first_rung);
        return true;
    }
    begin_match(game, rpsls_bot_named(settings[OPPONENT].text));
    return !settings[COMPUTER].given || read_fixed_moves(game, settings[COMPUTER].text, fault);
}

static void destroy(void *state)
{
    struct rpsls *game = state;
    free(game->fixed_moves);
    games_rpsls_match_free(game->match);
    games_rpsls_bot_free(game->bot);
}

static const char *match_own_rules(const void *state, struct text *rules)
{
    const struct rpsls *game = state;
    if (!game->classic)
        return NULL;
    text_put(rules, "You and the computer each choose a move.\n\n"
                    "rock (0) crushes scissors\n"
                    "paper (2) covers rock\n"
                    "scissors (4) cuts paper\n\n" ABOUT_MOVES);
    return how_to_move;
}

static void match_start(const void *state, struct report *report)
{
    const struct rpsls *game = state;
    field_bool(report, "classic", game->classic);
    field_optional(report, "best_of", game->best_of > 0, game->best_of);
}

static void announce_rung(const struct rpsls *game, struct report *report)
{
    say_styled(report, STYLE_BOLD, "Rung %d of %d: %s. Win %d rounds in any %d, by round %d.",
               game->rung, GAMES_RPSLS_RUNGS,
               game->rung < GAMES_RPSLS_RUNGS ? "find this bot's habit" : "this bot learns yours",
               GAMES_RPSLS_RUNG_WINS, GAMES_RPSLS_RUNG_SPAN, GAMES_RPSLS_RUNG_ROUNDS);
}

static void ladder_start(const void *state, struct report *report)
{
    const struct rpsls *game = state;
    field_bool(report, "classic", game->classic);
    field_integer(report, "rungs", GAMES_RPSLS_RUNGS);
    field_integer(report, "rung", game->rung);
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++)
        if (report->interactive && games_rpsls_in_play(move, game->classic))
            say(report, "  %s", rpsls_what_it_beats(move, game->classic).text);
    announce_rung(game, report);
}

struct turn rpsls_turn(const void *state)
{
    const struct rpsls *game = state;
    bool is_first_move = game->waiting_move == NO_MOVE;
    if (rpsls_rung_is_won(game) && game->rung < GAMES_RPSLS_RUNGS)
        return (struct turn){.kind = TURN_BREAK};
    if (rpsls_rung_is_decided(game) || game->score->winner != GAMES_RPSLS_TIE)
        return (struct turn){.kind = TURN_OVER};
    if (!game->bot)
        return (struct turn){.kind = TURN_PERSON,
                             .hidden = is_first_move ? "Player 1" : "Player 2"};
    return (struct turn){.kind = is_first_move ? TURN_PERSON : TURN_COMPUTER};
}

/* The bot is never told the move that is waiting. */
static struct games_rpsls_bet next_bet(const struct rpsls *game, struct games_random *random)
{
    assert(game->bot);
    if (game->fixed_count == 0)
        return games_rpsls_bot_choose(game->bot, random);
    int move = game->fixed_moves[(uint64_t)game->score->rounds % game->fixed_count];
    return (struct games_rpsls_bet){.move = move, .expected = NO_MOVE};
}

static void choose(void *state, struct text *move)
{
    struct rpsls *game = state;
    if (rpsls_rung_is_won(game)) {
        text_put(move, "next"); /* going up a rung is a move of the computer's */
        return;
    }
    game->bet = next_bet(game, &game->random);
    game->reason = games_rpsls_bot_reason(game->bot);
    text_put(move, games_rpsls_number_to_name(game->bet.move));
}

/* Piped play speaks of the player and the computer, whoever is playing. */
static bool speaks_of_two_people(const struct rpsls *game, const struct report *report)
{
    return !game->bot && report->interactive;
}

static const char *side_name(enum games_rpsls_result side, bool two_people)
{
    if (side == GAMES_RPSLS_PLAYER)
        return two_people ? "Player 1" : "Player";
    return two_people ? "Player 2" : "Computer";
}

static void explain_round(const struct rpsls *game, struct games_rpsls_round round,
                          struct report *report)
{
    explain(report, "%s", rpsls_verdict(round).text);
    explain(report, "(computer - player) mod 5 = (%d - %d) mod 5 = %d, and %s", round.computer,
            round.player, (round.computer - round.player + GAMES_RPSLS_MOVES) % GAMES_RPSLS_MOVES,
            rpsls_results[round.result].remainders);
    if (!game->bet.habit)
        return;
    if (game->bet.expected == NO_MOVE)
        explain(report, "I chose at random, because %s", game->reason.text);
    else
        explain(report, "I expected %s, because %s", games_rpsls_number_to_name(game->bet.expected),
                game->reason.text);
}

static void report_round(const struct rpsls *game, struct report *report)
{
    const struct games_rpsls_score *score = game->score;
    struct games_rpsls_round round = score->recent[0];
    const char *player = games_rpsls_number_to_name(round.player);
    const char *computer = games_rpsls_number_to_name(round.computer);
    bool two_people = speaks_of_two_people(game, report);
    if (score->rounds > 1 && !report->interactive)
        say(report, "%s", "");
    say(report, "%s chooses %s\n%s chooses %s", side_name(GAMES_RPSLS_PLAYER, two_people), player,
        side_name(GAMES_RPSLS_COMPUTER, two_people), computer);
    if (round.result == GAMES_RPSLS_TIE)
        say_styled(report, STYLE_BOLD, "%s tie!",
                   two_people ? "The players" : "Player and computer");
    else
        say_styled(report, rpsls_results[round.result].style, "%s wins!",
                   side_name(round.result, two_people));
    if (report->explain)
        explain_round(game, round, report);
    if (report->interactive)
        say(report, "Score: %s to %s\n", grouped(score->tally[GAMES_RPSLS_PLAYER]).text,
            grouped(score->tally[GAMES_RPSLS_COMPUTER]).text);

    event_open(report, "round");
    field_integer(report, "round", score->rounds);
    field_text(report, "player", player);
    field_text(report, "computer", computer);
    field_text(report, "winner", rpsls_results[round.result].winner);
    event_close(report);
}

static void report_rung(const struct rpsls *game, struct report *report)
{
    bool won = rpsls_rung_is_won(game);
    say_styled(report, won ? STYLE_GOOD : STYLE_BAD, "%sYou %s rung %d.",
               report->interactive ? "" : "\n", won ? "win" : "can no longer win", game->rung);
    say(report, "%s\n", rpsls_describe_bot(game->bot_kind).text);
    event_open(report, "rung");
    field_integer(report, "rung", game->rung);
    field_bool(report, "won", won);
    field_text(report, "bot", games_rpsls_bot_name(game->bot_kind));
    field_text(report, "habit", games_rpsls_bot_habit(game->bot_kind));
    event_close(report);
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct rpsls *game = state;
    if (rpsls_rung_is_decided(game)) {
        begin_rung(game, game->rung + 1);
        announce_rung(game, report);
        return true;
    }
    int move = NO_MOVE;
    if (!rpsls_read_move(text, game->classic, &move, fault))
        return false;
    if (game->waiting_move == NO_MOVE) {
        game->waiting_move = move;
        return true;
    }
    games_rpsls_match_play(game->match, game->waiting_move, move);
    game->tally[game->score->recent[0].result]++;
    if (game->bot)
        games_rpsls_bot_learn(game->bot, game->waiting_move, move);
    game->waiting_move = NO_MOVE;
    report_round(game, report);
    if (rpsls_rung_is_decided(game))
        report_rung(game, report);
    return true;
}

/* Returns the move that beats the computer's next, or NULL if nothing gives that away. */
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
    struct games_random random = game->random; /* a copy, so that a hint changes nothing */
    struct games_rpsls_bet bet = next_bet(game, &random);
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

static void hint(void *state, struct report *report, struct text *advice)
{
    field_text(report, "move", advise(state, advice));
}

/* Ends either game's summary with the tally, or replaces the summary if no round was played. */
static void sum_up(const struct rpsls *game, struct report *report, struct outcome *outcome)
{
    int64_t wins = game->tally[GAMES_RPSLS_PLAYER];
    int64_t losses = game->tally[GAMES_RPSLS_COMPUTER];
    int64_t ties = game->tally[GAMES_RPSLS_TIE];
    field_integer(report, "wins", wins);
    field_integer(report, "losses", losses);
    field_integer(report, "ties", ties);
    if (wins + losses + ties == 0)
        text_set(&outcome->summary, "Stopped before the first round.");
    else
        text_printf(&outcome->summary, "%s, %s, %s.", counted(wins, "win", "wins").text,
                    counted(losses, "loss", "losses").text, counted(ties, "tie", "ties").text);
    rpsls_add_habits(game, &outcome->remarks);
}

static void match_finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct rpsls *game = state;
    enum games_rpsls_result winner = game->score->winner;
    bool two_people = speaks_of_two_people(game, report);
    *outcome = (struct outcome){.contest = rpsls_results[winner].contest,
                                .scored = game->bot != NULL,
                                .score = game->score->best_streak,
                                .is_endless = game->best_of == 0};
    const char *joint = two_people ? ". " : ": ";
    if (winner != GAMES_RPSLS_TIE)
        text_printf(&outcome->summary, "%s wins the match%s", side_name(winner, two_people), joint);
    else if (game->best_of > 0)
        text_printf(&outcome->summary, "The match is unfinished%s", joint);
    if (two_people)
        text_put(&outcome->summary, "Player 1 had ");
    sum_up(game, report, outcome);
    field_text(report, "winner", winner == GAMES_RPSLS_TIE ? NULL : rpsls_results[winner].winner);

    bool needs_gap = game->score->rounds > 0 && !report->interactive;
    if (game->best_of > 0 || report->interactive)
        say_styled(report, STYLE_BOLD, "%s%s", needs_gap ? "\n" : "", outcome->summary.bytes);
}

static void ladder_finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct rpsls *game = state;
    int highest_won = rpsls_rung_is_won(game) ? game->rung : game->rung - 1;
    int climbed = highest_won - game->first_rung + 1;
    *outcome = (struct outcome){.contest = climbed == GAMES_RPSLS_RUNGS ? WON : NO_CONTEST,
                                .scored = true,
                                .score = highest_won};
    if (rpsls_can_retry_rung(game)) {
        outcome->restart_place = phrase_printf("rung %d", game->rung);
        outcome->restart_option = phrase_printf("--rung=%d", game->rung);
    }
    if (highest_won == GAMES_RPSLS_RUNGS)
        text_put(&outcome->summary, "You reached the top: ");
    else if (climbed == 0 && !rpsls_rung_is_decided(game))
        text_printf(&outcome->summary, "You stopped on rung %d: ", game->rung);
    else if (climbed == 0)
        text_printf(&outcome->summary, "You did not get past rung %d: ", game->rung);
    else
        text_printf(&outcome->summary, "You got past rung %d of %d: ", highest_won,
                    GAMES_RPSLS_RUNGS);
    field_integer(report, "climbed", climbed);
    sum_up(game, report, outcome);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

const struct game rpsls_match_game = {
    .title = "Rock, paper, scissors, lizard, Spock",
    .moves = how_to_move,
    .unit = {"win in a row", "wins in a row"},
    .state_size = sizeof(struct rpsls),
    .create = create,
    .destroy = destroy,
    .own_rules = match_own_rules,
    .start = match_start,
    .turn = rpsls_turn,
    .choose = choose,
    .move = take_move,
    .hint = hint,
    .finish = match_finish,
    .draw = rpsls_draw,
};

const struct game rpsls_ladder_game = {
    .title = "The rock, paper, scissors ladder",
    .moves = how_to_move,
    .unit = {"rung", "rungs"},
    .is_autosaved = true,
    .state_size = sizeof(struct rpsls),
    .create = create,
    .destroy = destroy,
    .start = ladder_start,
    .turn = rpsls_turn,
    .choose = choose,
    .move = take_move,
    .hint = hint,
    .finish = ladder_finish,
    .draw = rpsls_draw,
};
