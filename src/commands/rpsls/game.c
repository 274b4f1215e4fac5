/* A match and the ladder, in the turn loop and on the screen. */
#include <stdlib.h>
#include <string.h>

#include "commands/rpsls/rpsls.h"

enum { ROUNDS_TO_JUDGE = 15 };

static struct phrase describe(const struct games_rpsls_habit *habit)
{
    static const char *const results[] = {"a tie", "a win", "a loss"};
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
    const char *after = habit->after_result >= 0 ? results[habit->after_result]
                                                 : games_rpsls_number_to_name(habit->after_move);
    return phrase_printf(
        "%s %s%s %s times in %s.", after ? phrase_printf("After %s you", after).text : "You",
        acts[habit->act], move, grouped(habit->times).text, grouped(habit->chances).text);
}

void rpsls_add_habits(const struct rpsls *game, struct text *words)
{
    if (!game->bot || games_rpsls_match_view(game->match)->rounds < ROUNDS_TO_JUDGE)
        return;
    struct games_rpsls_habit habits[GAMES_RPSLS_HABITS];
    int count = games_rpsls_match_habits(game->match, game->classic, habits);
    if (count == 0)
        text_put(words, "No habit of yours stands out from chance.");
    for (int i = 0; i < count; i++)
        text_printf(words, "%s%s", i > 0 ? "\n" : "", describe(&habits[i]).text);
}

struct phrase rpsls_unmasked(const struct rpsls *game)
{
    return phrase_printf("That bot is called '%s'. It %s.", games_rpsls_bot_name(game->bot_kind),
                         games_rpsls_bot_habit(game->bot_kind));
}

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

static enum games_rpsls_result rung_winner(const struct rpsls *game)
{
    return games_rpsls_rung_winner(games_rpsls_match_view(game->match));
}

static void step_up(struct rpsls *game)
{
    for (size_t result = 0; result < COUNT_OF(game->earlier_tally); result++)
        game->earlier_tally[result] += games_rpsls_match_view(game->match)->tally[result];
    rpsls_meet_bot(game, game->ladder[game->rung++]);
}

static bool ladder_create(void *state, const struct arguments *arguments, uint64_t seed,
                          struct fault *fault)
{
    struct rpsls *game = state;
    if (!rpsls_create(game, arguments, seed, fault))
        return false;
    games_rpsls_ladder_deal(&game->random, game->ladder);
    game->first_rung = (int)arguments->options[RUNG].number;
    game->rung = game->first_rung - 1;
    step_up(game);
    return true;
}

static void announce_rung(const void *state, struct report *report)
{
    const struct rpsls *game = state;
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
    for (int move = 0; report->interactive && move < GAMES_RPSLS_MOVES; move++)
        if (games_rpsls_in_play(move, game->classic))
            say(report, "  %s", rpsls_what_it_beats(move, game->classic).text);
    announce_rung(game, report);
}

static struct turn ladder_turn(const void *state)
{
    const struct rpsls *game = state;
    if (rung_winner(game) == GAMES_RPSLS_TIE)
        return rpsls_turn(game);
    bool goes_on = rung_winner(game) == GAMES_RPSLS_PLAYER && game->rung < GAMES_RPSLS_RUNGS;
    return (struct turn){.kind = goes_on ? TURN_BREAK : TURN_OVER};
}

static void ladder_choose(void *state, struct text *move)
{
    if (rung_winner(state) == GAMES_RPSLS_TIE)
        rpsls_choose(state, move);
    else
        text_put(move, "next");
}

static void report_rung(const struct rpsls *game, struct report *report)
{
    bool won = rung_winner(game) == GAMES_RPSLS_PLAYER;
    say_styled(report, won ? STYLE_GOOD : STYLE_BAD, "%sYou %s rung %d.",
               report->interactive ? "" : "\n", won ? "win" : "can no longer win", game->rung);
    say(report, "%s\n", rpsls_unmasked(game).text);
    event_open(report, "rung");
    field_integer(report, "rung", game->rung);
    field_bool(report, "won", won);
    field_text(report, "bot", games_rpsls_bot_name(game->bot_kind));
    field_text(report, "habit", games_rpsls_bot_habit(game->bot_kind));
    event_close(report);
}

static bool ladder_take_move(void *state, const char *text, struct report *report,
                             struct fault *fault)
{
    struct rpsls *game = state;
    if (rung_winner(game) != GAMES_RPSLS_TIE) {
        step_up(game);
        announce_rung(game, report);
        return true;
    }
    if (!rpsls_move(game, text, report, fault))
        return false;
    if (rung_winner(game) != GAMES_RPSLS_TIE)
        report_rung(game, report);
    return true;
}

static void ladder_finish(const void *state, struct report *report, struct outcome *outcome)
{
    const struct rpsls *game = state;
    int climbed = game->rung - (rung_winner(game) != GAMES_RPSLS_PLAYER);
    bool is_whole_climb = game->first_rung == 1;
    *outcome = (struct outcome){
        .contest = is_whole_climb && climbed == GAMES_RPSLS_RUNGS ? WON : NO_CONTEST,
        .scored = true,
        .score = climbed};
    field_integer(report, "climbed", climbed - (game->first_rung - 1));
    if (rung_winner(game) == GAMES_RPSLS_COMPUTER && game->rung > 1) {
        outcome->restart_place = phrase_printf("rung %d", game->rung);
        outcome->restart_option = phrase_printf("--rung=%d", game->rung);
    }
    if (climbed == GAMES_RPSLS_RUNGS)
        text_put(&outcome->summary, "You reached the top");
    else if (climbed < game->first_rung)
        text_printf(&outcome->summary, "You did not get past rung %d", game->rung);
    else
        text_printf(&outcome->summary, "You got past rung %d of %d", climbed, GAMES_RPSLS_RUNGS);
    text_put(&outcome->summary, ": ");
    rpsls_add_tally(game, report, &outcome->summary);
    rpsls_add_habits(game, &outcome->remarks);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
}

const struct game ladder_game = {
    .title = "The rock, paper, scissors ladder",
    .moves = "Type a move's name, or its first letters.",
    .unit = {"rung", "rungs"},
    .is_long = true,
    .state_size = sizeof(struct rpsls),
    .create = ladder_create,
    .destroy = rpsls_destroy,
    .start = ladder_start,
    .turn = ladder_turn,
    .choose = ladder_choose,
    .move = ladder_take_move,
    .hint = rpsls_hint,
    .finish = ladder_finish,
    .draw = rpsls_draw,
};

enum { HAND_WIDTH = 14, HAND_HEIGHT = 7, HAND_OFFSET = 22 };
enum {
    BEATS_ROW = 3,
    HABITS_ROW = 5,
    RESULT_ROW = 9,
    HISTORY_ROW = 10,
    REMARK_ROW = 13,
    ROUNDS_SHOWN = 17,
    LABEL_WIDTH = 5
};

static const enum style result_styles[] = {STYLE_PLAIN, STYLE_GOOD, STYLE_BAD};

/* clang-format off */
static const char *const hands[GAMES_RPSLS_MOVES][HAND_HEIGHT] = {
    [GAMES_RPSLS_ROCK] = {
        "              ",
        "              ",
        "   _ _ _ _    ",
        "  | | | | |_  ",
        "  |_|_|_|_/ | ",
        "  |   (____/  ",
        "   \\     /    ",
    },
    [GAMES_RPSLS_SPOCK] = {
        " ____   ____  ",
        " \\ \\ \\ / / /  ",
        "  \\ \\ V / /   ",
        "  |       | _ ",
        "  |       |/ /",
        "  |         / ",
        "   \\      /   ",
    },
    [GAMES_RPSLS_PAPER] = {
        "     _ _      ",
        "   _| | |_    ",
        "  | | | | |   ",
        "  | | | | | _ ",
        "  |       |/ /",
        "  |         / ",
        "   \\      /   ",
    },
    [GAMES_RPSLS_LIZARD] = {
        "              ",
        "    _______   ",
        "   /   o   `. ",
        "  |    .-----'",
        "  |    '----. ",
        "  |     ___.' ",
        "   \\    /     ",
    },
    [GAMES_RPSLS_SCISSORS] = {
        "    __     __ ",
        "    \\ \\   / / ",
        "   _ \\ \\_/ /  ",
        "  | | |   |_  ",
        "  |_|_|___/ | ",
        "  |   (____/  ",
        "   \\     /    ",
    },
};
/* clang-format on */

static int mirrored(char stroke)
{
    static const char strokes[] = "()/\\`";
    static const char images[] = ")(\\/.";
    const char *found = strchr(strokes, stroke);
    return found ? images[found - strokes] : stroke;
}

/* `side` is -1 for the player on the left, and 1 for the computer, whose hand is mirrored. */
static void draw_hand(struct view *view, int side, int move, enum style style)
{
    int left = view->area.width / 2 + side * HAND_OFFSET - HAND_WIDTH / 2;
    for (int row = 0; row < HAND_HEIGHT; row++) {
        const char *strokes = hands[move][row];
        for (int column = 0; column < HAND_WIDTH; column++)
            view_print(view, left + column, 1 + row, style, "%c",
                       side < 0 ? strokes[column] : mirrored(strokes[HAND_WIDTH - 1 - column]));
    }
}

static void draw_side(const struct games_rpsls_score *score, struct view *view,
                      enum games_rpsls_result who, const char *name, bool with_hand)
{
    struct games_rpsls_round round = score->recent[0];
    int side = who == GAMES_RPSLS_PLAYER ? -1 : 1;
    int move = side < 0 ? round.player : round.computer;
    int middle = view->area.width / 2 + side * HAND_OFFSET;
    enum style winning = side < 0 ? STYLE_GOOD : STYLE_BAD;
    enum style style = round.result == who ? winning : STYLE_PLAIN;
    view_print_around(view, middle, 0, STYLE_BOLD,
                      phrase_printf("%s  %s", name, grouped(score->tally[who]).text).text);
    if (!with_hand)
        return;
    draw_hand(view, side, move, score->rounds > 0 ? style : STYLE_DIM);
    if (score->rounds > 0)
        view_print_around(view, middle, HAND_HEIGHT + 1, style, games_rpsls_number_to_name(move));
}

static void draw_result(const struct rpsls *game, struct view *view, int y)
{
    static const char *const of_round[][3] = {{"a tie", "you win", "the bot wins"},
                                              {"a tie", "player 1 wins", "player 2 wins"}};
    static const char *const of_match[] = {"", " the match!", " the match"};
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    struct games_rpsls_round round = score->recent[0];
    view_centre(view, y, result_styles[round.result], "%s: %s%s", rpsls_verdict(round).text,
                of_round[!game->bot][round.result], of_match[score->winner]);
}

/* Both sides' latest moves, one above the other, as that is how a habit shows. */
static void draw_history(const struct rpsls *game, struct view *view, int y)
{
    static const char *const letters[] = {"Ro", "Sp", "Pa", "Li", "Sc"};
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    int left = (view->area.width - LABEL_WIDTH - 3 * ROUNDS_SHOWN) / 2;
    view_print(view, left, y, STYLE_DIM, game->bot ? "You" : "One");
    view_print(view, left, y + 1, STYLE_DIM, game->bot ? "Bot" : "Two");
    view_print(view, left, y + 2, STYLE_DIM, "Won");
    int shown = score->rounds < ROUNDS_SHOWN ? (int)score->rounds : ROUNDS_SHOWN;
    for (int i = 0; i < shown; i++) {
        struct games_rpsls_round round = score->recent[shown - 1 - i];
        int x = left + LABEL_WIDTH + 3 * i;
        view_print(view, x, y, STYLE_PLAIN, "%s", letters[round.player]);
        view_print(view, x, y + 1, STYLE_PLAIN, "%s", letters[round.computer]);
        view_print(view, x, y + 2, result_styles[round.result], "%c", "=+-"[round.result]);
    }
}

/* False if the match was too short to tell. */
static bool draw_habits(const struct rpsls *game, struct view *view)
{
    struct text habits = {0};
    rpsls_add_habits(game, &habits);
    int y = HABITS_ROW;
    for (char *rest = habits.bytes; rest; y++)
        view_centre(view, y, STYLE_BOLD, "%s", split_off(&rest, '\n'));
    text_free(&habits);
    return y > HABITS_ROW;
}

static void draw_rung(const struct rpsls *game, struct view *view)
{
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    enum games_rpsls_result winner = games_rpsls_rung_winner(score);
    view_centre(view, 0, STYLE_ACCENT, "rung %d of %d", game->rung, GAMES_RPSLS_RUNGS);
    if (winner != GAMES_RPSLS_TIE) {
        view_centre(view, 1, result_styles[winner],
                    winner == GAMES_RPSLS_PLAYER ? "Rung won!" : "Rung lost");
        view_paragraph(view, HABITS_ROW - 2, 2, STYLE_ACCENT, rpsls_unmasked(game).text);
        if (winner == GAMES_RPSLS_COMPUTER && game->rung > 1)
            view_centre(view, REMARK_ROW, STYLE_BOLD,
                        "You can try this rung again, for no record.");
        if (winner == GAMES_RPSLS_PLAYER && game->rung == GAMES_RPSLS_RUNGS)
            view_centre(view, REMARK_ROW, STYLE_GOOD, "You have reached the top of the ladder!");
        return;
    }
    view_centre(view, 1, STYLE_DIM, "%s left",
                counted(GAMES_RPSLS_RUNG_ROUNDS - score->rounds, "round", "rounds").text);
    view_centre(view, REMARK_ROW, STYLE_PLAIN, "%s Win %d of your last %d: you have %d.",
                game->rung < GAMES_RPSLS_RUNGS ? "Find its habit." : "It learns!",
                GAMES_RPSLS_RUNG_WINS, GAMES_RPSLS_RUNG_SPAN,
                games_rpsls_recent_wins(score, GAMES_RPSLS_RUNG_SPAN));
}

/* It stands between the hands. */
static void draw_what_beats_what(const struct rpsls *game, struct view *view)
{
    int y = BEATS_ROW;
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++)
        if (games_rpsls_in_play(move, game->classic))
            view_centre(view, y++, STYLE_PLAIN, "%s",
                        rpsls_what_it_beats(move, game->classic).text);
}

/* A move's key is its number, as on the command line. Out of turn, it does nothing. */
static void bind_moves(const struct rpsls *game, struct view *view, bool in_turn)
{
    if (in_turn)
        view->keys = game->classic ? "0, 2, 4    play rock, paper or scissors\nEnter      plays a "
                                     "move that you have typed\n"
                                   : "0 to 4     play the move with that number\nEnter      plays "
                                     "a move that you have typed\n";
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++) {
        const char *name = games_rpsls_number_to_name(move);
        if (games_rpsls_in_play(move, game->classic))
            view_bind(view, (uint32_t)('0' + move), in_turn ? name : "", name);
    }
}

void rpsls_draw(const void *state, struct view *view)
{
    const struct rpsls *game = state;
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    struct turn turn = game->rung > 0 ? ladder_game.turn(game) : rpsls_turn(game);
    bool shows_habits = turn.kind == TURN_OVER && draw_habits(game, view);
    bool with_hands = !shows_habits && (game->rung == 0 || turn.kind == TURN_PERSON);
    draw_side(score, view, GAMES_RPSLS_PLAYER, game->bot ? "You" : "Player 1", with_hands);
    draw_side(score, view, GAMES_RPSLS_COMPUTER, game->bot ? "Bot" : "Player 2", with_hands);
    if (score->wins_needed > 0)
        view_centre(view, 0, STYLE_DIM, "first to %s", grouped(score->wins_needed).text);

    if (score->rounds > 0) {
        draw_result(game, view, RESULT_ROW);
        draw_history(game, view, HISTORY_ROW);
    } else {
        view_centre(view, HISTORY_ROW, STYLE_PLAIN,
                    "Choose your move: press its number, or type its name.");
    }

    if (game->rung > 0)
        draw_rung(game, view);
    else if (turn.hidden)
        view_centre(view, REMARK_ROW, STYLE_ACCENT, "%s to choose, unseen.", turn.hidden);
    else if (game->bet.habit)
        view_centre(view, REMARK_ROW, STYLE_ACCENT, "\"%s.\"", capitalised(game->reason.text).text);
    if (turn.kind == TURN_PERSON)
        draw_what_beats_what(game, view);
    bind_moves(game, view, turn.kind == TURN_PERSON);
}
