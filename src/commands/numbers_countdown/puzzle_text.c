/* Splits a puzzle into its numbers, and works out which of them is the target. */
#include "commands/numbers_countdown/puzzle_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"
#include "commands/numbers_countdown/expressions.h"

struct numbers {
    struct phrase words[GAMES_MAX_TILES + 2]; /* enough to show that there are too many */
    int count;
    int divider; /* how many stand before a : = or ->, or 0 if there is none */
};

static bool add_tile(struct games_puzzle *puzzle, const char *text, struct fault *fault)
{
    if (puzzle->tile_count == GAMES_MAX_TILES)
        return fault_set(fault, "too many tiles; the limit is %d", GAMES_MAX_TILES);
    int64_t *tile = &puzzle->tiles[puzzle->tile_count++];
    *tile = strlen(text) == 1 ? games_card_value(*text) : 0;
    return *tile > 0 || read_integer(text, "a tile", 1, INT64_MAX, tile, fault);
}

static bool is_number(const char *text)
{
    int64_t number = 0;
    return games_integer_parse(text, &number) != GAMES_NOT_A_NUMBER;
}

static void add_word(struct numbers *numbers, const char *word)
{
    if (*word && numbers->count < (int)COUNT_OF(numbers->words))
        numbers->words[numbers->count++] = phrase_printf("%s", word);
}

/* "75,100" is one number, and "75,4" is two. */
static void add_list(struct numbers *numbers, char *list)
{
    size_t length = strlen(list);
    if (length > 0 && list[length - 1] == ',')
        list[length - 1] = '\0';
    if (!is_number(list)) {
        while (list)
            add_word(numbers, split_off(&list, ','));
        return;
    }
    if (is_one_of(list, "25,100|50,100|75,100"))
        remark("%s is read as one number; put a space after the comma for two tiles", list);
    add_word(numbers, list);
}

/* Copies text with its full-width characters narrowed, and each divider as a word of its own. */
static struct text spaced_out(const char *text)
{
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E, IDEOGRAPHIC_SPACE = 0x3000, ARROW = 0x2192 };
    struct text spaced = {0};
    text_put(&spaced, "");
    for (const char *end = text + strlen(text); text < end;) {
        struct character character = utf8_read(text, (size_t)(end - text));
        uint32_t code = character.code;
        if (code >= FIRST_WIDE && code <= LAST_WIDE)
            code = code - FIRST_WIDE + '!';
        if (starts_with(text, "->") || starts_with(text, "=>")) {
            code = ARROW;
            character.length = 2;
        }
        if (code == ':' || code == '=' || code == ARROW)
            text_put(&spaced, " : ");
        else if (code == IDEOGRAPHIC_SPACE || code == ';')
            text_put(&spaced, " ");
        else
            text_add_character(&spaced, code);
        text += character.length;
    }
    return spaced;
}

static void add_words(struct numbers *numbers, const char *text)
{
    struct text spaced = spaced_out(text);
    char *rest = NULL;
    for (char *word = strtok_r(spaced.bytes, " \t", &rest); word;
         word = strtok_r(NULL, " \t", &rest)) {
        if (strcmp(word, ":") == 0 && numbers->divider == 0)
            numbers->divider = numbers->count;
        else
            add_list(numbers, word);
    }
    text_free(&spaced);
}

/* A card, or a tile from the show. */
static bool is_usual_tile(int64_t number)
{
    return number <= 13 || (number <= 100 && number % 25 == 0);
}

/* The target seems to be last if that number is the largest, and the only one unlike a tile. */
static void doubt_order(const struct games_puzzle *puzzle, struct fault *doubt)
{
    int others = puzzle->tile_count - 1;
    if (others < 1)
        return;
    int64_t last = puzzle->tiles[others];
    if (is_usual_tile(last) || !is_usual_tile(puzzle->target) || puzzle->target > last)
        return;
    for (int i = 0; i < others; i++)
        if (!is_usual_tile(puzzle->tiles[i]) || puzzle->tiles[i] > last)
            return;
    fault_set(doubt,
              "the target comes first, so this is for %" PRId64 "; to make %" PRId64
              ", use: games solve %" PRId64 " %" PRId64 " %s",
              puzzle->target, last, last, puzzle->target, numbers_text(puzzle->tiles, others).text);
}

bool read_puzzle_to_solve(const char *const *words, int count, struct games_puzzle *puzzle,
                          struct fault *doubt, struct fault *fault)
{
    bool is_blank = puzzle->target == 0 && puzzle->tile_count == 0;
    struct numbers numbers = {.count = 0};
    for (int i = 0; i < count; i++) {
        if (count > 1 && strchr(words[i], ' ') && is_number(words[i])) /* a quoted "318 817 047" */
            add_word(&numbers, words[i]);
        else
            add_words(&numbers, words[i]);
    }
    int target = puzzle->target > 0 ? -1 : 0;
    if (numbers.divider > 1)
        target = numbers.count - 1;
    if (numbers.divider > 0 && puzzle->target > 0)
        return fault_set(fault, "--target has given the target already; give only the tiles");
    if (numbers.divider > 1 && numbers.divider != target)
        return fault_set(fault, "the target must stand alone on one side, as in 75, 4, 2 : 312");
    if (puzzle->tile_count > 0 && numbers.count > 1)
        return fault_set(fault, "--tiles has given the tiles already; give only the target");

    for (int i = 0; i < numbers.count; i++) {
        const char *word = numbers.words[i].text;
        bool read = i == target
                        ? read_integer(word, "the target", 1, INT64_MAX, &puzzle->target, fault)
                        : add_tile(puzzle, word, fault);
        if (!read)
            return false;
    }
    if (is_blank && numbers.divider == 0)
        doubt_order(puzzle, doubt);
    return true;
}

bool read_puzzle(const char *const *words, int count, struct games_puzzle *puzzle,
                 struct fault *fault)
{
    struct fault doubt;
    return read_puzzle_to_solve(words, count, puzzle, &doubt, fault);
}

bool read_tiles_option(const char *list, struct games_puzzle *puzzle, struct fault *fault)
{
    struct text spaced = spaced_out(list);
    char *rest = NULL;
    struct fault cause;
    bool fine = true;
    for (char *word = strtok_r(spaced.bytes, ", ", &rest); fine && word;
         word = strtok_r(NULL, ", ", &rest))
        fine = add_tile(puzzle, word, &cause);
    text_free(&spaced);
    if (!fine)
        return fault_set(fault, "--tiles: %s", cause.message);
    return true;
}
