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

static void draw_side(const struct rpsls *game, struct view *view, enum games_rpsls_result who)
{
    struct round round = game->recent[0];
    int side = who == GAMES_RPSLS_PLAYER ? -1 : 1;
    int move = side < 0 ? round.player : round.computer.move;
    int middle = view->area.width / 2 + side * HAND_OFFSET;
    enum style winning = side < 0 ? STYLE_GOOD : STYLE_BAD;
    enum style style = round.result == who ? winning : STYLE_PLAIN;
    view_print_around(
        view, middle, 0, STYLE_BOLD,
        phrase_printf("%s  %s", side < 0 ? "You" : "Computer", grouped(game->tally[who]).text)
            .text);
    draw_hand(view, side, move, game->rounds > 0 ? style : STYLE_DIM);
    if (game->rounds > 0)
        view_print_around(view, middle, HAND_HEIGHT + 1, style, games_rpsls_number_to_name(move));
}

static void draw_result(const struct rpsls *game, struct view *view, int y)
{
    static const char *const of_round[] = {"a tie", "you win", "the computer wins"};
    static const char *const of_match[] = {"", " the match!", " the match"};
    static const char letters[] = "TWL";
    static const enum style styles[] = {STYLE_PLAIN, STYLE_GOOD, STYLE_BAD};
    struct round round = game->recent[0];
    view_centre(view, y, styles[round.result], "%s: %s%s", rpsls_verdict(round).text,
                of_round[round.result], of_match[rpsls_match_winner(game)]);

    int shown = game->rounds < REMEMBERED_ROUNDS ? (int)game->rounds : REMEMBERED_ROUNDS;
    int x = view_print(view, (view->area.width - 2 * shown - 7) / 2, y + 2, STYLE_DIM, "Rounds:");
    for (int ago = shown - 1; ago >= 0; ago--)
        x = view_print(view, x, y + 2, styles[game->recent[ago].result], " %c",
                       letters[game->recent[ago].result]);

    if (round.computer.habit)
        view_centre(view, y + 3, STYLE_ACCENT, "\"%s.\"", capitalised(round.computer.habit).text);
}

static void bind_moves(const struct rpsls *game, struct view *view)
{
    static const struct {
        int move;
        const char *keys;
    } moves[] = {{GAMES_RPSLS_ROCK, "r0"},
                 {GAMES_RPSLS_PAPER, "p2"},
                 {GAMES_RPSLS_SCISSORS, "s4"},
                 {GAMES_RPSLS_LIZARD, "l3"},
                 {GAMES_RPSLS_SPOCK, "kv1"}};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        const char *name = games_rpsls_number_to_name(moves[i].move);
        if (games_rpsls_in_play(moves[i].move, game->classic))
            view_bind(view, moves[i].keys, name, name);
    }
}

void rpsls_draw(const void *state, struct view *view)
{
    const struct rpsls *game = state;
    draw_side(game, view, GAMES_RPSLS_PLAYER);
    draw_side(game, view, GAMES_RPSLS_COMPUTER);
    if (game->best_of > 0)
        view_centre(view, 0, STYLE_DIM, "first to %s", grouped(game->best_of / 2 + 1).text);
    view_centre(view, 5, STYLE_DIM, "v");

    if (game->rounds > 0)
        draw_result(game, view, HAND_HEIGHT + 3);
    else
        view_centre(view, HAND_HEIGHT + 3, STYLE_PLAIN, "Choose your move.");
    if (rpsls_match_winner(game) == GAMES_RPSLS_TIE)
        bind_moves(game, view);
}
