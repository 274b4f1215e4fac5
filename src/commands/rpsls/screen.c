/* The screen of rpsls: two hands, the score, and the latest rounds. */
#include <string.h>

#include "commands/rpsls/game.h"

enum { HAND_WIDTH = 14, HAND_HEIGHT = 7, HAND_OFFSET = 22 };
enum { RULES_ROW = 3, HABITS_ROW = 5, RESULT_ROW = 9, HISTORY_ROW = 10, REMARK_ROW = 13 };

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

static void draw_hand(struct view *view, int middle, int move, bool in_mirror, enum style style)
{
    for (int row = 0; row < HAND_HEIGHT; row++) {
        const char *strokes = hands[move][row];
        for (int column = 0; column < HAND_WIDTH; column++)
            view_print(view, middle - HAND_WIDTH / 2 + column, 1 + row, style, "%c",
                       in_mirror ? mirrored(strokes[HAND_WIDTH - 1 - column]) : strokes[column]);
    }
}

static void draw_side(const struct games_rpsls_score *score, struct view *view,
                      enum games_rpsls_result side, const char *name, bool with_hand)
{
    bool on_right = side == GAMES_RPSLS_COMPUTER;
    int middle = view->area.width / 2 + (on_right ? HAND_OFFSET : -HAND_OFFSET);
    view_print_around(view, middle, 0, STYLE_BOLD,
                      phrase_printf("%s  %s", name, grouped(score->tally[side]).text).text);
    if (!with_hand)
        return;
    if (score->rounds == 0) {
        draw_hand(view, middle, GAMES_RPSLS_ROCK, on_right, STYLE_DIM);
        return;
    }
    struct games_rpsls_round round = score->recent[0];
    int move = on_right ? round.computer : round.player;
    enum style style = round.result == side ? rpsls_results[side].style : STYLE_PLAIN;
    draw_hand(view, middle, move, on_right, style);
    view_print_around(view, middle, HAND_HEIGHT + 1, style, games_rpsls_number_to_name(move));
}

static void draw_result(const struct rpsls *game, struct view *view)
{
    static const struct {
        const char *against_bot, *between_people, *of_match;
    } words[] = {
        [GAMES_RPSLS_TIE] = {"a tie", "a tie", ""},
        [GAMES_RPSLS_PLAYER] = {"you win", "player 1 wins", " the match!"},
        [GAMES_RPSLS_COMPUTER] = {"the bot wins", "player 2 wins", " the match"},
    };
    struct games_rpsls_round round = game->score->recent[0];
    view_centre(view, RESULT_ROW, rpsls_results[round.result].style, "%s: %s%s",
                rpsls_verdict(round).text,
                game->bot ? words[round.result].against_bot : words[round.result].between_people,
                words[game->score->winner].of_match);
}

/* Both sides' latest moves, one above the other, as that is how a habit shows. */
static void draw_history(const struct rpsls *game, struct view *view)
{
    enum { MOST_SHOWN = 17, LABEL_WIDTH = 5, ROUND_WIDTH = 3 };
    int left = (view->area.width - LABEL_WIDTH - ROUND_WIDTH * MOST_SHOWN) / 2;
    view_print(view, left, HISTORY_ROW, STYLE_DIM, game->bot ? "You" : "One");
    view_print(view, left, HISTORY_ROW + 1, STYLE_DIM, game->bot ? "Bot" : "Two");
    view_print(view, left, HISTORY_ROW + 2, STYLE_DIM, "Won");
    int shown = game->score->rounds < MOST_SHOWN ? (int)game->score->rounds : MOST_SHOWN;
    for (int i = 0; i < shown; i++) {
        struct games_rpsls_round round = game->score->recent[shown - 1 - i];
        int x = left + LABEL_WIDTH + ROUND_WIDTH * i;
        view_print(view, x, HISTORY_ROW, STYLE_PLAIN, "%.2s",
                   capitalised(games_rpsls_number_to_name(round.player)).text);
        view_print(view, x, HISTORY_ROW + 1, STYLE_PLAIN, "%.2s",
                   capitalised(games_rpsls_number_to_name(round.computer)).text);
        view_print(view, x, HISTORY_ROW + 2, rpsls_results[round.result].style, "%c",
                   rpsls_results[round.result].mark);
    }
}

static void draw_habits(const struct rpsls *game, struct view *view)
{
    struct text habits = {0};
    rpsls_add_habits(game, &habits);
    int y = HABITS_ROW;
    for (char *rest = habits.bytes; rest; y++)
        view_centre(view, y, STYLE_BOLD, "%s", split_off(&rest, '\n'));
    text_free(&habits);
}

static void draw_rung(const struct rpsls *game, struct view *view)
{
    bool is_top = game->rung == GAMES_RPSLS_RUNGS;
    view_centre(view, 0, STYLE_ACCENT, "rung %d of %d", game->rung, GAMES_RPSLS_RUNGS);
    if (!rpsls_rung_is_decided(game)) {
        view_centre(view, 1, STYLE_DIM, "%s left",
                    counted(GAMES_RPSLS_RUNG_ROUNDS - game->score->rounds, "round", "rounds").text);
        view_centre(view, REMARK_ROW, STYLE_PLAIN, "%s Win %d of your last %d: you have %d.",
                    is_top ? "It learns!" : "Find its habit.", GAMES_RPSLS_RUNG_WINS,
                    GAMES_RPSLS_RUNG_SPAN,
                    games_rpsls_recent_wins(game->score, GAMES_RPSLS_RUNG_SPAN));
        return;
    }
    bool won = rpsls_rung_is_won(game);
    view_centre(view, 1, won ? STYLE_GOOD : STYLE_BAD, won ? "Rung won!" : "Rung lost");
    view_paragraph(view, RULES_ROW, 2, STYLE_ACCENT, rpsls_describe_bot(game->bot_kind).text);
    if (rpsls_can_retry_rung(game))
        view_centre(view, REMARK_ROW, STYLE_BOLD, "You can try this rung again, for no record.");
    if (won && is_top)
        view_centre(view, REMARK_ROW, STYLE_GOOD, "You have reached the top of the ladder!");
}

static void draw_rules(const struct rpsls *game, struct view *view)
{
    int y = RULES_ROW;
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++)
        if (games_rpsls_in_play(move, game->classic))
            view_centre(view, y++, STYLE_PLAIN, "%s",
                        rpsls_what_it_beats(move, game->classic).text);
}

/* A move's key is its number, as on the command line. Out of turn, it does nothing. */
static void offer_keys(const struct rpsls *game, struct view *view, bool in_turn)
{
    if (in_turn)
        view->keys = game->classic ? "0, 2, 4    play rock, paper or scissors\n"
                                     "Enter      plays a move that you have typed\n"
                                   : "0 to 4     play the move with that number\n"
                                     "Enter      plays a move that you have typed\n";
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++) {
        const char *name = games_rpsls_number_to_name(move);
        if (games_rpsls_in_play(move, game->classic))
            view_bind(view, (uint32_t)('0' + move), in_turn ? name : "", name);
    }
}

void rpsls_draw(const void *state, struct view *view)
{
    const struct rpsls *game = state;
    const struct games_rpsls_score *score = game->score;
    bool on_ladder = game->rung > 0;
    struct turn turn = rpsls_turn(game);
    bool in_turn = turn.kind == TURN_PERSON;

    /* The hands make way for the player's habits, and between rungs for the bot's. */
    bool shows_habits = turn.kind == TURN_OVER && rpsls_can_judge_habits(game);
    bool with_hands = on_ladder ? in_turn : !shows_habits;
    if (shows_habits)
        draw_habits(game, view);
    draw_side(score, view, GAMES_RPSLS_PLAYER, game->bot ? "You" : "Player 1", with_hands);
    draw_side(score, view, GAMES_RPSLS_COMPUTER, game->bot ? "Bot" : "Player 2", with_hands);
    if (score->wins_needed > 0)
        view_centre(view, 0, STYLE_DIM, "first to %s", grouped(score->wins_needed).text);

    if (score->rounds > 0) {
        draw_result(game, view);
        draw_history(game, view);
    } else {
        view_centre(view, HISTORY_ROW, STYLE_PLAIN,
                    "Choose your move: press its number, or type its name.");
    }

    if (on_ladder)
        draw_rung(game, view);
    else if (turn.hidden)
        view_centre(view, REMARK_ROW, STYLE_ACCENT, "%s to choose, unseen.", turn.hidden);
    else if (game->bet.habit)
        view_centre(view, REMARK_ROW, STYLE_ACCENT, "\"%s.\"", capitalised(game->reason.text).text);
    if (in_turn)
        draw_rules(game, view);
    offer_keys(game, view, in_turn);
}
