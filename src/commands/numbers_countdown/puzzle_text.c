/*
 * Reads a puzzle as people type it, or paste it from a recap of the show. All of these are one:
 *
 *     312 75 4 2      75, 4, 2 : 312      R1: 75, 4, 2. Target: 312.      75 - 4 - 2 - 312
 *
 * First each mark of punctuation is made a word of its own. Then the words are scanned, keeping the
 * numbers and noting where the labels, dashes and divider (: = or ->) stand among them. Last, those
 * say which number is the target: the one that is labelled or alone on its side of the divider; in
 * a recap, which has a heading or dashes, the one at either end that is unlike a tile; and
 * otherwise the first. What cannot be told is refused, and never guessed.
 */
#include "commands/numbers_countdown/puzzle_text.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/unicode.h"
#include "cli/values.h"
#include "games/countdown.h"
#include "games/rpn.h"

#define DIGITS "0123456789"

enum { ARROW = 0x2192, LARGEST_CARD = 13, LARGEST_TILE = 100, LARGE_TILE_STEP = 25 };

/* What a scan of the words has found. A position is a count of the numbers that came before. */
struct scan {
    struct phrase numbers[GAMES_MAX_TILES + 2]; /* enough to show that there are too many */
    int count;
    int divider_position; /* 0 if there is none */
    int dashes, last_dash_position;
    int target_labels, label_position;
    bool has_heading; /* such as "R1" or "Numbers" */
    enum { AFTER_OTHER, AFTER_ROUND, AFTER_LABEL, AFTER_STOP } place;
};

static bool refuse_too_many_tiles(struct fault *fault)
{
    return fault_set(fault, "too many tiles; the limit is %d", GAMES_MAX_TILES);
}

static bool add_tile(struct games_puzzle *puzzle, const char *text, struct fault *fault)
{
    if (puzzle->tile_count == GAMES_MAX_TILES)
        return refuse_too_many_tiles(fault);
    int64_t tile = strlen(text) == 1 ? games_card_value(*text) : 0;
    if (tile == 0 && !read_integer(text, "a tile", 1, INT64_MAX, &tile, fault))
        return false;
    puzzle->tiles[puzzle->tile_count++] = tile;
    return true;
}

static struct text without_invisibles(const char *text)
{
    struct text visible = {0};
    text_put(&visible, "");
    while (*text) {
        size_t skipped = games_invisible_length(text);
        if (skipped == 0)
            text_add(&visible, text++, 1);
        text += skipped;
    }
    return visible;
}

/* The word that a mark stands for. NULL for no mark, or for one in a number such as -3 or 2.5. */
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
    struct text visible = without_invisibles(pasted);
    struct text spaced = {0};
    text_put(&spaced, "");
    bool after_digit = false;
    for (const char *text = visible.bytes, *end = text + visible.length; text < end;) {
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
    text_free(&visible);
    return spaced;
}

static bool is_number(const char *text)
{
    int64_t number = 0;
    return games_integer_parse(text, &number) != GAMES_NOT_A_NUMBER;
}

/* A word that is no number is kept too, to be refused when it is read. */
static void add_number(struct scan *scan, const char *word)
{
    if (*word && scan->count < (int)COUNT_OF(scan->numbers))
        scan->numbers[scan->count++] = phrase_printf("%s", word);
}

/* "75,100" is one number, and "75,4" is two. */
static void add_list(struct scan *scan, char *list)
{
    assert(*list);
    char *last = list + strlen(list) - 1;
    if (*last == ',')
        *last = '\0';
    if (!is_number(list)) {
        while (list)
            add_number(scan, split_off(&list, ','));
        return;
    }
    if (is_one_of(list, "25,100|50,100|75,100"))
        remark("%s is read as one number; put a space after the comma for two tiles", list);
    add_number(scan, list);
}

/* "3", "3," or "3)" */
static bool is_round_number(const char *text)
{
    size_t digits = strspn(text, DIGITS);
    return digits > 0 && is_one_of(text + digits, "|,|)");
}

/* "Numbers", "R3", or the 3 of "Round 3". */
static bool is_heading(const struct scan *scan, const char *word)
{
    if (is_one_of(word, "numbers|tiles|cards|selection|from"))
        return true;
    if (scan->place == AFTER_ROUND)
        return is_round_number(word);
    int letters = (int)strcspn(word, DIGITS);
    struct phrase name = phrase_printf("%.*s", letters, word);
    return scan->count == 0 && is_one_of(trim(name.text), "r|round") &&
           is_round_number(word + letters);
}

/* Returns false, and changes nothing, if the word is no label. */
static bool take_label(struct scan *scan, const char *word)
{
    struct phrase copy = phrase_printf("%s", word);
    const char *label = trim(copy.text); /* of any no-break spaces */
    if (is_one_of(label, "target|make")) {
        scan->target_labels++;
        scan->label_position = scan->count;
        scan->place = AFTER_LABEL;
    } else if (is_heading(scan, label)) {
        scan->has_heading = true;
        scan->place = AFTER_LABEL;
    } else if (scan->count == 0 && scan->place != AFTER_ROUND && is_one_of(label, "r|round")) {
        scan->has_heading = true;
        scan->place = AFTER_ROUND;
    } else {
        return false;
    }
    return true;
}

static void scan_word(struct scan *scan, char *word)
{
    if (take_label(scan, word))
        return;
    if (scan->count > 0 && is_one_of(word, "and"))
        return;
    if (scan->place == AFTER_LABEL && is_one_of(word, ":|-|."))
        return;

    /* Only a label may follow a full stop, and only its number may follow "Round". */
    if (scan->place == AFTER_STOP)
        add_number(scan, ".");
    if (scan->place == AFTER_ROUND)
        add_number(scan, "Round");

    scan->place = AFTER_OTHER;
    if (strcmp(word, ".") == 0) {
        bool ends_target = scan->target_labels > 0 && scan->label_position == scan->count - 1;
        scan->place = ends_target ? AFTER_OTHER : AFTER_STOP;
    } else if (strcmp(word, "-") == 0) {
        scan->dashes++;
        scan->last_dash_position = scan->count;
    } else if (strcmp(word, ":") == 0 && scan->divider_position == 0) {
        scan->divider_position = scan->count;
    } else {
        add_list(scan, word);
    }
}

static void scan_text(struct scan *scan, const char *text)
{
    struct text spaced = spaced_out(text);
    char *rest = NULL;
    for (char *word = strtok_r(spaced.bytes, " \t\r\n", &rest); word;
         word = strtok_r(NULL, " \t\r\n", &rest))
        scan_word(scan, word);
    text_free(&spaced);
}

bool is_usual_tile(int64_t number)
{
    return number <= LARGEST_CARD || (number <= LARGEST_TILE && number % LARGE_TILE_STEP == 0);
}

/* The last number is unlike a tile, and either alone in that or, after six, alone over 100. */
static bool seems_to_end_with_target(const struct games_puzzle *puzzle)
{
    if (puzzle->tile_count < 2)
        return false;
    int64_t last = puzzle->tiles[puzzle->tile_count - 1];
    if (is_usual_tile(last))
        return false;

    int64_t largest_other = puzzle->target;
    bool others_are_usual = is_usual_tile(puzzle->target);
    for (int i = 0; i < puzzle->tile_count - 1; i++) {
        others_are_usual = others_are_usual && is_usual_tile(puzzle->tiles[i]);
        if (puzzle->tiles[i] > largest_other)
            largest_other = puzzle->tiles[i];
    }
    if (puzzle->tile_count == GAMES_TV_TILES)
        return others_are_usual || (largest_other <= LARGEST_TILE && last > LARGEST_TILE);
    return others_are_usual && last > largest_other;
}

static bool looks_like_target(const char *word)
{
    int64_t number = 0;
    return games_integer_parse(word, &number) == GAMES_OK && !is_usual_tile(number);
}

/* Dashes must stand between all of the numbers, or only between the target and the tiles. */
static bool find_target_in_recap(const struct scan *scan, int *target, struct fault *fault)
{
    int last = scan->count - 1;
    bool is_first = looks_like_target(scan->numbers[0].text);
    bool is_last = looks_like_target(scan->numbers[last].text);
    *target = is_last ? last : 0;
    bool is_set_apart = scan->dashes == 1 && scan->last_dash_position == (is_last ? last : 1);
    bool dashes_fit = scan->dashes == 0 || scan->dashes == last || is_set_apart;
    if (is_first != is_last && dashes_fit)
        return true;
    return fault_set(fault,
                     "cannot tell which number is the target; mark it, as in 75, 4, 2 : 312");
}

static bool has_marked_target(const struct scan *scan)
{
    return scan->divider_position > 0 || scan->target_labels > 0;
}

static bool find_marked_target(const struct scan *scan, int *target, struct fault *fault)
{
    int last = scan->count - 1;
    int divider = scan->divider_position;
    if (scan->target_labels > 0)
        *target = scan->label_position;
    else
        *target = divider == 1 ? 0 : last;
    bool is_at_end = *target == 0 || *target == last;
    bool divider_fits = divider == 0 || divider == (*target == 0 ? 1 : last);
    if (scan->target_labels <= 1 && is_at_end && divider_fits)
        return true;
    return fault_set(fault, "the target must stand alone on one side, as in 75, 4, 2 : 312");
}

static bool check_only_tiles(const struct scan *scan, struct fault *fault)
{
    if (has_marked_target(scan))
        return fault_set(fault, "--target has given the target already; give only the tiles");
    if (scan->dashes > 0 && scan->dashes != scan->count - 1)
        return fault_set(fault, "put a dash between all of the tiles, or between none");
    return true;
}

/* Fills in what the puzzle lacks. `target` gets the index of its target, unless it had one. */
static bool read_scanned(const struct scan *scan, struct games_puzzle *puzzle, int *target,
                         struct fault *fault)
{
    if (scan->label_position > GAMES_MAX_TILES)
        return refuse_too_many_tiles(fault);
    if (scan->count == 0 && (scan->dashes > 0 || scan->place != AFTER_OTHER))
        return fault_set(fault, "there are no numbers; write a puzzle as in 75, 4, 2 : 312");
    bool fits = true;
    if (puzzle->target > 0)
        fits = check_only_tiles(scan, fault);
    else if (has_marked_target(scan))
        fits = find_marked_target(scan, target, fault);
    else if (scan->count > 1 && (scan->has_heading || scan->dashes > 0))
        fits = find_target_in_recap(scan, target, fault);
    else
        *target = 0;
    if (!fits)
        return false;
    if (puzzle->tile_count > 0 && scan->count > 1)
        return fault_set(fault, "--tiles has given the tiles already; give only the target");

    for (int i = 0; i < scan->count; i++) {
        const char *word = scan->numbers[i].text;
        bool read = i == *target
                        ? read_integer(word, "the target", 1, INT64_MAX, &puzzle->target, fault)
                        : add_tile(puzzle, word, fault);
        if (!read)
            return false;
    }
    return true;
}

/*
 * A short cut for "312 75 4 2", which halves the time of marking in bulk. Returns false, and
 * changes nothing, for any other text.
 */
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

bool read_puzzle(const char *const *words, int count, struct games_puzzle *puzzle,
                 bool *seems_backwards, struct fault *fault)
{
    bool is_blank = puzzle->target == 0 && puzzle->tile_count == 0;
    if (is_blank && count == 1 && read_bare_numbers(words[0], puzzle)) {
        if (seems_backwards)
            *seems_backwards = seems_to_end_with_target(puzzle);
        return true;
    }
    struct scan scan = {.count = 0};
    for (int i = 0; i < count; i++) {
        if (count > 1 && strchr(words[i], ' ') && is_number(words[i])) /* a quoted "318 817 047" */
            add_number(&scan, words[i]);
        else
            scan_text(&scan, words[i]);
    }
    int target = -1;
    if (!read_scanned(&scan, puzzle, &target, fault))
        return false;
    bool is_plain_list = is_blank && target == 0 && !has_marked_target(&scan);
    if (seems_backwards)
        *seems_backwards = is_plain_list && seems_to_end_with_target(puzzle);
    return true;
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
    return fine || fault_set(fault, "--tiles: %s", cause.message);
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
    assert(puzzle.tile_count > 0);
    int others = puzzle.tile_count - 1;
    int64_t last = puzzle.tiles[others];
    memmove(puzzle.tiles + 1, puzzle.tiles, (size_t)others * sizeof *puzzle.tiles);
    puzzle.tiles[0] = puzzle.target;
    puzzle.target = last;
    return puzzle;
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
