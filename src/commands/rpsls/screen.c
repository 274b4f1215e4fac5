/* Draws a match of rpsls: two hands, the score, and the latest rounds. */
#include "commands/rpsls/rpsls.h"

#include <string.h>

enum { HAND_WIDTH = 14, HAND_HEIGHT = 7, HAND_OFFSET = 15 };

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
                      enum games_rpsls_result who)
{
    struct games_rpsls_round round = score->recent[0];
    int side = who == GAMES_RPSLS_PLAYER ? -1 : 1;
    int move = side < 0 ? round.player : round.computer;
    int middle = view->area.width / 2 + side * HAND_OFFSET;
    enum style winning = side < 0 ? STYLE_GOOD : STYLE_BAD;
    enum style style = round.result == who ? winning : STYLE_PLAIN;
    view_print_around(
        view, middle, 0, STYLE_BOLD,
        phrase_printf("%s  %s", side < 0 ? "You" : "Computer", grouped(score->tally[who]).text)
            .text);
    draw_hand(view, side, move, score->rounds > 0 ? style : STYLE_DIM);
    if (score->rounds > 0)
        view_print_around(view, middle, HAND_HEIGHT + 1, style, games_rpsls_number_to_name(move));
}

static void draw_result(const struct rpsls *game, struct view *view, int y)
{
    static const char *const of_round[] = {"a tie", "you win", "the computer wins"};
    static const char *const of_match[] = {"", " the match!", " the match"};
    static const char letters[] = "TWL";
    static const enum style styles[] = {STYLE_PLAIN, STYLE_GOOD, STYLE_BAD};
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    struct games_rpsls_round round = score->recent[0];
    view_centre(view, y, styles[round.result], "%s: %s%s", rpsls_verdict(round).text,
                of_round[round.result], of_match[score->winner]);

    int shown = score->rounds < GAMES_RPSLS_RECENT ? (int)score->rounds : GAMES_RPSLS_RECENT;
    int x = view_print(view, (view->area.width - 2 * shown - 7) / 2, y + 2, STYLE_DIM, "Rounds:");
    for (int ago = shown - 1; ago >= 0; ago--)
        x = view_print(view, x, y + 2, styles[score->recent[ago].result], " %c",
                       letters[score->recent[ago].result]);

    if (game->bet.habit)
        view_centre(view, y + 3, STYLE_ACCENT, "\"%s.\"", capitalised(game->bet.habit).text);
}

/* A move's key is its number, as on the command line. */
static void bind_moves(const struct rpsls *game, struct view *view)
{
    for (int move = 0; move < GAMES_RPSLS_MOVES; move++) {
        const char *name = games_rpsls_number_to_name(move);
        if (games_rpsls_in_play(move, game->classic))
            view_bind(view, (uint32_t)('0' + move), name, name);
    }
}

void rpsls_draw(const void *state, struct view *view)
{
    const struct rpsls *game = state;
    const struct games_rpsls_score *score = games_rpsls_match_view(game->match);
    draw_side(score, view, GAMES_RPSLS_PLAYER);
    draw_side(score, view, GAMES_RPSLS_COMPUTER);
    if (score->wins_needed > 0)
        view_centre(view, 0, STYLE_DIM, "first to %s", grouped(score->wins_needed).text);
    view_centre(view, 5, STYLE_DIM, "v");

    if (score->rounds > 0)
        draw_result(game, view, HAND_HEIGHT + 3);
    else
        view_centre(view, HAND_HEIGHT + 3, STYLE_PLAIN,
                    "Choose your move: press its number, or type its name.");
    if (score->winner == GAMES_RPSLS_TIE)
        bind_moves(game, view);
}
