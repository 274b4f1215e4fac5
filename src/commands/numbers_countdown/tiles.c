#include "commands/numbers_countdown/tiles.h"

#include <string.h>

void draw_tiles(struct view *view, int y, const struct games_puzzle *puzzle, unsigned used)
{
    int width = 7;
    for (int i = 0; i < puzzle->tile_count; i++) {
        int needed = (int)strlen(as_integer(puzzle->tiles[i]).text) + 2;
        width = needed > width ? needed : width;
    }
    int x = (view->area.width - puzzle->tile_count * (width + 1) + 1) / 2;
    for (int i = 0; i < puzzle->tile_count; i++, x += width + 1)
        view_box(view, (struct box){x, y, width, 3}, used >> i & 1 ? STYLE_DIM : STYLE_BOLD,
                 as_integer(puzzle->tiles[i]).text);
}

/* Whether more typing could still make it right, as with "(7 +", or the 2 of a 25. */
static bool is_unfinished(const char *typed, const struct games_puzzle *puzzle,
                          enum games_status status, const struct fault *fault)
{
    if (status == GAMES_UNCLOSED_BRACKET || status == GAMES_TOO_FEW_TILES ||
        (fault->source && typed[fault->offset] == '\0'))
        return true;
    for (int i = 0; fault->source && i < puzzle->tile_count; i++) {
        struct phrase tile = as_integer(puzzle->tiles[i]);
        if (starts_with(tile.text, typed + fault->offset) &&
            strcmp(tile.text, typed + fault->offset) != 0)
            return true;
    }
    return false;
}

static bool could_be_a_word(const char *typed)
{
    static const char *const words[] = {"pass", "help", "hint", "quit"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (is_one_of(typed, phrase_printf("%.*s", (int)strlen(typed), words[i]).text))
            return true;
    return false;
}

static void mark_fault(struct view *view, const struct fault *fault)
{
    const char *place = strstr(fault->message, ", at column"); /* the mark shows that better */
    view->note = phrase_printf(
        "%.*s", (int)(place ? (size_t)(place - fault->message) : strlen(fault->message)),
        fault->message);
    view->note_style = STYLE_BAD;
    if (fault->source) {
        view->mark_offset = fault->offset;
        view->mark_length = fault->length;
    }
}

bool draw_tiles_in_play(struct view *view, int y, const struct games_puzzle *puzzle,
                        struct games_notation notation, struct games_fraction *value)
{
    struct judgement judgement;
    struct fault fault;
    bool legal = judge_text(view->typed, notation, puzzle, &judgement, NULL, &fault);
    draw_tiles(view, y, puzzle, judgement.verdict.used);
    view->takes_text = true;
    view->note_style = STYLE_DIM;
    *value = judgement.verdict.value;

    struct games_puzzle so_far = *puzzle;
    so_far.least_tiles = 0;
    struct judgement partial;
    struct fault unused;
    if (could_be_a_word(view->typed))
        view->note = phrase_printf("Type an expression, or pass.");
    else if (judge_text(view->typed, notation, &so_far, &partial, NULL, &unused))
        view->note = phrase_printf("= %s", as_fraction(partial.verdict.value).text);
    else if (!is_unfinished(view->typed, puzzle, judgement.status, &fault))
        mark_fault(view, &fault);
    if (legal)
        view->note_style = STYLE_PLAIN;
    return legal;
}
