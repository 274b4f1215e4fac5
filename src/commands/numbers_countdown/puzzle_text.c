/* Splits a puzzle into its numbers, and works out which of them is the target. */
#include "commands/numbers_countdown/puzzle_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"
#include "games/countdown.h"
#include "games/rpn.h"

enum { ARROW = 0x2192 };

struct numbers {
    struct phrase words[GAMES_MAX_TILES + 2]; /* enough to show that there are too many */
    int count;
    int divider;           /* how many stand before a : = or ->, or 0 if there is none */
    int dashes, last_dash; /* how many dashes there are, and how many numbers before the last */
    int target_labels, labelled; /* the same for the word "target" */
    bool has_heading;            /* such as "R1" or "Numbers" */
    enum { AFTER_OTHER, AFTER_ROUND, AFTER_LABEL, AFTER_STOP } place;
};

static bool refuse_more_tiles(struct fault *fault)
{
    return fault_set(fault, "too many tiles; the limit is %d", GAMES_MAX_TILES);
}

static bool add_tile(struct games_puzzle *puzzle, const char *text, struct fault *fault)
{
    if (puzzle->tile_count == GAMES_MAX_TILES)
        return refuse_more_tiles(fault);
    int64_t tile = strlen(text) == 1 ? games_card_value(*text) : 0;
    if (tile == 0 && !read_integer(text, "a tile", 1, INT64_MAX, &tile, fault))
        return false;
    puzzle->tiles[puzzle->tile_count++] = tile;
    return true;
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

static struct text without_invisibles(const char *text)
{
    struct text seen = {0};
    text_put(&seen, "");
    while (*text) {
        size_t unseen = games_invisible_length(text);
        if (unseen == 0)
            text_add(&seen, text++, 1);
        text += unseen;
    }
    return seen;
}

/* The word that a mark of punctuation stands for, or NULL. In -3 and 2.5 it is part of a number. */
static const char *mark_word(uint32_t code, bool after_digit, bool before_digit)
{
    enum { EN_DASH = 0x2013, EM_DASH = 0x2014, MINUS = 0x2212, IDEOGRAPHIC_SPACE = 0x3000 };
    if (code == ':' || code == '=' || code == ARROW)
        return " : ";
    if (code == IDEOGRAPHIC_SPACE || code == ';')
        return " ";
    if (code == '-' || code == EN_DASH || code == EM_DASH || code == MINUS)
        return after_digit || !before_digit ? " - " : NULL;
    return code == '.' && !before_digit ? " . " : NULL;
}

/* Copies text with its full-width characters narrowed, and each mark as a word of its own. */
static struct text spaced_out(const char *pasted)
{
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };
    struct text seen = without_invisibles(pasted);
    struct text spaced = {0};
    text_put(&spaced, "");
    bool after_digit = false;
    for (const char *text = seen.bytes, *end = text + seen.length; text < end;) {
        struct character character = utf8_read(text, (size_t)(end - text));
        uint32_t code = character.code;
        if (code >= FIRST_WIDE && code <= LAST_WIDE)
            code = code - FIRST_WIDE + '!';
        if (starts_with(text, "->") || starts_with(text, "=>")) {
            code = ARROW;
            character.length = 2;
        }
        text += character.length;
        const char *mark = mark_word(code, after_digit, is_ascii_digit(*text));
        if (mark)
            text_put(&spaced, mark);
        else
            text_add_character(&spaced, code);
        after_digit = code >= '0' && code <= '9';
    }
    text_free(&seen);
    return spaced;
}

/* Takes "R1", "Round" and then "1", "Numbers" or "Target". */
static bool take_label(struct numbers *numbers, const char *word)
{
    struct phrase copy = phrase_printf("%s", word);
    char *label = trim(copy.text);
    char *digits = label + strcspn(label, "0123456789");
    bool has_digits = *digits != '\0';
    const char *ending = digits + strspn(digits, "0123456789");
    if (*ending && !is_one_of(ending, ",|)"))
        return false;
    *digits = '\0';
    bool is_round = numbers->place == AFTER_ROUND
                        ? has_digits && *label == '\0'
                        : numbers->count == 0 && is_one_of(trim(label), "r|round");
    if (is_round || (!has_digits && is_one_of(label, "numbers|tiles|cards|selection|from"))) {
        numbers->has_heading = true;
    } else if (!has_digits && is_one_of(label, "target|make")) {
        numbers->target_labels++;
        numbers->labelled = numbers->count;
    } else {
        return false;
    }
    numbers->place = is_round && !has_digits ? AFTER_ROUND : AFTER_LABEL;
    return true;
}

/* A full stop may end the text, a label or a labelled target, or come before a label. */
static void add_piece(struct numbers *numbers, char *word)
{
    if (take_label(numbers, word) || (numbers->count > 0 && is_one_of(word, "and")))
        return;
    if (numbers->place == AFTER_LABEL && is_one_of(word, ":|-|."))
        return;
    if (numbers->place == AFTER_STOP || numbers->place == AFTER_ROUND) /* to be refused */
        add_word(numbers, numbers->place == AFTER_STOP ? "." : "Round");
    numbers->place = AFTER_OTHER;
    if (strcmp(word, ".") == 0) {
        bool ends_target = numbers->target_labels > 0 && numbers->labelled == numbers->count - 1;
        numbers->place = ends_target ? AFTER_OTHER : AFTER_STOP;
    } else if (strcmp(word, "-") == 0) {
        numbers->dashes++;
        numbers->last_dash = numbers->count;
    } else if (strcmp(word, ":") == 0 && numbers->divider == 0) {
        numbers->divider = numbers->count;
    } else {
        add_list(numbers, word);
    }
}

static void add_words(struct numbers *numbers, const char *text)
{
    struct text spaced = spaced_out(text);
    char *rest = NULL;
    for (char *word = strtok_r(spaced.bytes, " \t\r\n", &rest); word;
         word = strtok_r(NULL, " \t\r\n", &rest))
        add_piece(numbers, word);
    text_free(&spaced);
}

bool is_usual_tile(int64_t number)
{
    return number <= 13 || (number <= 100 && number % 25 == 0);
}

/* The last number is unlike a tile, and either alone in that or, after six, alone over 100. */
static bool seems_to_end_with_target(const struct games_puzzle *puzzle)
{
    int64_t last = puzzle->tile_count > 1 ? puzzle->tiles[puzzle->tile_count - 1] : 0;
    int64_t largest = puzzle->target;
    bool are_usual = is_usual_tile(puzzle->target);
    for (int i = 0; i < puzzle->tile_count - 1; i++) {
        are_usual = are_usual && is_usual_tile(puzzle->tiles[i]);
        largest = puzzle->tiles[i] > largest ? puzzle->tiles[i] : largest;
    }
    if (is_usual_tile(last))
        return false;
    if (puzzle->tile_count == GAMES_TV_TILES)
        return are_usual || (largest <= 100 && last > 100);
    return are_usual && last > largest;
}

void warn_target_is_first(const char *file, int64_t line, const struct games_puzzle *puzzle)
{
    struct phrase place = phrase_printf("line %" PRId64 ": ", line);
    remark("%s%s%swarning: the target comes first, so this is for %" PRId64
           "; to put it last, write a : before it",
           file ? file : "", file ? ", " : "", line == NO_LINE ? "" : place.text, puzzle->target);
}

struct games_puzzle with_last_as_target(struct games_puzzle puzzle)
{
    int others = puzzle.tile_count - 1;
    int64_t last = puzzle.tiles[others];
    memmove(puzzle.tiles + 1, puzzle.tiles, (size_t)others * sizeof *puzzle.tiles);
    puzzle.tiles[0] = puzzle.target;
    puzzle.target = last;
    return puzzle;
}

static bool looks_like_target(const char *word)
{
    int64_t number = 0;
    return games_integer_parse(word, &number) == GAMES_OK && !is_usual_tile(number);
}

/* A recap may have its target at either end, so there it must be the one that is unlike a tile. */
static bool find_unmarked_target(const struct numbers *numbers, int *target, struct fault *fault)
{
    int last = numbers->count - 1;
    bool is_first = looks_like_target(numbers->words[0].text);
    bool is_last = looks_like_target(numbers->words[last].text);
    *target = is_last ? last : 0;
    bool sets_apart = numbers->dashes == 1 && numbers->last_dash == (is_last ? last : 1);
    if (is_first != is_last && (numbers->dashes == 0 || numbers->dashes == last || sets_apart))
        return true;
    return fault_set(fault,
                     "cannot tell which number is the target; mark it, as in 75, 4, 2 : 312");
}

/* Sets the place of the target among the numbers, or -1 if the puzzle has one already. */
static bool find_target(const struct numbers *numbers, const struct games_puzzle *puzzle,
                        int *target, struct fault *fault)
{
    int last = numbers->count - 1;
    bool is_marked = numbers->divider > 0 || numbers->target_labels > 0;
    *target = puzzle->target > 0 ? -1 : 0;
    if (is_marked && puzzle->target > 0)
        return fault_set(fault, "--target has given the target already; give only the tiles");
    if (puzzle->target > 0 && numbers->dashes > 0 && numbers->dashes != last)
        return fault_set(fault, "put a dash between all of the tiles, or between none");
    if (!is_marked) {
        bool is_recap = numbers->has_heading || numbers->dashes > 0;
        return !is_recap || puzzle->target > 0 || last < 1 ||
               find_unmarked_target(numbers, target, fault);
    }
    *target = numbers->target_labels > 0 ? numbers->labelled : (numbers->divider > 1 ? last : 0);
    bool fits_divider = numbers->divider == 0 || numbers->divider == (*target > 0 ? last : 1);
    if (numbers->target_labels > 1 || (*target != 0 && *target != last) || !fits_divider)
        return fault_set(fault, "the target must stand alone on one side, as in 75, 4, 2 : 312");
    return true;
}

/* Nearly every line is like "312 75 4 2", and marking in bulk takes half the time this way. */
static bool read_bare_numbers(const char *text, struct games_puzzle *puzzle)
{
    enum { MOST_DIGITS = 18 };
    int64_t numbers[1 + GAMES_MAX_TILES] = {0};
    int count = 0;
    for (; *text >= '1' && *text <= '9' && count <= GAMES_MAX_TILES; count++) {
        for (int digits = 0; is_ascii_digit(*text) && digits < MOST_DIGITS; digits++)
            numbers[count] = 10 * numbers[count] + (*text++ - '0');
        if (is_ascii_digit(*text))
            return false;
        while (*text == ' ')
            text++;
    }
    if (*text || count == 0)
        return false;
    puzzle->target = numbers[0];
    puzzle->tile_count = count - 1;
    memcpy(puzzle->tiles, numbers + 1, sizeof puzzle->tiles);
    return true;
}

bool read_puzzle_to_solve(const char *const *words, int count, struct games_puzzle *puzzle,
                          bool *seems_backwards, struct fault *fault)
{
    bool is_blank = puzzle->target == 0 && puzzle->tile_count == 0;
    if (is_blank && count == 1 && read_bare_numbers(words[0], puzzle)) {
        *seems_backwards = seems_to_end_with_target(puzzle);
        return true;
    }
    struct numbers numbers = {.count = 0};
    for (int i = 0; i < count; i++) {
        if (count > 1 && strchr(words[i], ' ') && is_number(words[i])) /* a quoted "318 817 047" */
            add_word(&numbers, words[i]);
        else
            add_words(&numbers, words[i]);
    }
    int target = 0;
    if (numbers.labelled > GAMES_MAX_TILES)
        return refuse_more_tiles(fault);
    if (numbers.count == 0 && (numbers.dashes > 0 || numbers.place != AFTER_OTHER))
        return fault_set(fault, "there are no numbers; write a puzzle as in 75, 4, 2 : 312");
    if (!find_target(&numbers, puzzle, &target, fault))
        return false;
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
    bool is_plain_list =
        is_blank && target == 0 && numbers.divider == 0 && numbers.target_labels == 0;
    *seems_backwards = is_plain_list && seems_to_end_with_target(puzzle);
    return true;
}

bool read_puzzle(const char *const *words, int count, struct games_puzzle *puzzle,
                 struct fault *fault)
{
    bool seems_backwards = false;
    return read_puzzle_to_solve(words, count, puzzle, &seems_backwards, fault);
}

bool read_tiles_option(const char *list, struct games_puzzle *puzzle, struct fault *fault)
{
    struct text spaced = spaced_out(list);
    size_t length = strlen(trim_end(spaced.bytes));
    if (length > 0 && spaced.bytes[length - 1] == '.')
        spaced.bytes[length - 1] = '\0';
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

bool describe_refusal(enum games_status status, const struct games_puzzle *puzzle,
                      struct fault *fault)
{
    if (status == GAMES_NO_MEMORY)
        die_out_of_memory();
    if (status == GAMES_TOO_FEW_TILES)
        return fault_set(
            fault,
            "there are no tiles; give the target and then the tiles, as in 952 25 50 75 100 3 6");
    if (status == GAMES_TOO_MANY_TILES)
        return fault_set(
            fault, "%d tiles are too many for --fractions, --all or --easiest; their limit is %d",
            puzzle->tile_count, GAMES_MAX_LISTED_TILES);
    if (status == GAMES_OVERFLOW)
        return fault_set(fault, "these tiles could overflow 64 bits when multiplied together; use "
                                "smaller or fewer ones");
    return fault_set(fault, "%s", games_status_text(status));
}

bool check_puzzle(const struct games_puzzle *puzzle, struct fault *fault)
{
    if (puzzle->tile_count == 0)
        return describe_refusal(GAMES_TOO_FEW_TILES, puzzle, fault);
    return games_value_limit(puzzle) > 0 || describe_refusal(GAMES_OVERFLOW, puzzle, fault);
}
