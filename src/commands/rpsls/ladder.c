/* The ladder in the turn loop: one match of rpsls after another, until one is lost. */
#include "commands/rpsls/rpsls.h"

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

static bool create(void *state, const struct arguments *arguments, uint64_t seed,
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

static void start(const void *state, struct report *report)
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

static struct turn turn(const void *state)
{
    const struct rpsls *game = state;
    if (rung_winner(game) == GAMES_RPSLS_TIE)
        return rpsls_turn(game);
    bool goes_on = rung_winner(game) == GAMES_RPSLS_PLAYER && game->rung < GAMES_RPSLS_RUNGS;
    return (struct turn){.kind = goes_on ? TURN_BREAK : TURN_OVER};
}

static void choose(void *state, struct text *move)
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

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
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

static void finish(const void *state, struct report *report, struct outcome *outcome)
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
    .create = create,
    .destroy = rpsls_destroy,
    .start = start,
    .turn = turn,
    .choose = choose,
    .move = take_move,
    .hint = rpsls_hint,
    .finish = finish,
    .draw = rpsls_draw,
};
