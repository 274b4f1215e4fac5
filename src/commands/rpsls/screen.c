/* Draws a match of rpsls: two hands, the score, and the latest rounds. */
#include "commands/rpsls/rpsls.h"

#include <string.h>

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
