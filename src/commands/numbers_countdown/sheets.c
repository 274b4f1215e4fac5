/* Reads a sheet from a file, or has the core deal one and explains its refusals. */
#include "commands/numbers_countdown/sheets.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "commands/numbers_countdown/puzzle_text.h"
#include "commands/numbers_countdown/wording.h"
#include "games/sheet.h"

/* Weighing a puzzle takes milliseconds, so a graded sheet has the lower limit. */
enum { MOST_PUZZLES = 1000000, MOST_GRADED_PUZZLES = 10000 };

static bool read_line(const char *text, struct games_puzzle *puzzle, bool *seems_backwards,
                      struct fault *fault)
{
    *puzzle = (struct games_puzzle){.least_tiles = 1};
    if (*text == '<')
        return fault_set(fault,
                         "this is a web page; give the lines that deal prints without --html");
    return read_puzzle(&text, 1, puzzle, seems_backwards, fault) && check_puzzle(puzzle, fault);
}

static bool load_lines(const struct command *command, struct input *input, struct text *lines,
                       struct fault *fault)
{
    bool has_doubted = false;
    for (struct line line; input_line(input, &line);) {
        struct games_puzzle puzzle;
        struct fault cause;
        bool seems_backwards = false;
        if (line_is_blank_or_comment(&line) || command_skips(command, line.text))
            continue;
        if (line.problem || !read_line(line.text, &puzzle, &seems_backwards, &cause))
            return fault_set(fault, "%s, line %" PRId64 ": %s", input->name, line.number,
                             line.problem ? line.problem : cause.message);
        if (seems_backwards && !has_doubted)
            warn_target_is_first(input->name, line.number, &puzzle);
        has_doubted = has_doubted || seems_backwards;
        text_printf(lines, "%s\n", puzzle_line(&puzzle).text);
    }
    if (input->error)
        return fault_set(fault, "cannot read %s: %s", input->name, input->error);
    return lines->length > 0 ||
           fault_set(fault, "%s has no puzzles; write one a line, as in 253 25 9 1 4 4 7",
                     input->name);
}

bool sheet_load(const struct arguments *arguments, struct text *lines, struct fault *fault)
{
    const struct setting *path = &arguments->options[PUZZLES];
    if (!path->given)
        return true;
    if (arguments->mode->run != countdown_deal && arguments->operand_count == 0 &&
        strcmp(path->text, "-") == 0)
        return fault_set(fault, "--puzzles needs a file here, as the answers come from the input");
    struct input input = input_open(path->text, UNKNOWN_FILE);
    bool loaded = load_lines(arguments->command, &input, lines, fault);
    input_close(&input);
    return loaded;
}

static bool make_hand(struct games_puzzle *puzzle, size_t number, struct fault *fault)
{
    puzzle->fractions = true;
    puzzle->least_tiles = puzzle->tile_count;
    if (puzzle->target == 24 && puzzle->tile_count <= GAMES_MAX_LISTED_TILES)
        return true;
    return fault_set(
        fault, "puzzle %zu is no hand of 24; write 24 and then up to %d cards, as in 24 3 3 8 8",
        number, GAMES_MAX_LISTED_TILES);
}

bool sheet_read(const char *lines, enum games_rounds_kind kind, struct sheet *sheet,
                struct fault *fault)
{
    char *copy = copy_string(lines ? lines : "");
    bool fine = *copy || fault_set(fault, "it has no puzzles");
    for (char *rest = copy; fine && rest && *rest;) {
        sheet->puzzles =
            reserve(sheet->puzzles, &sheet->capacity, sheet->count + 1, sizeof *sheet->puzzles);
        struct games_puzzle *puzzle = &sheet->puzzles[sheet->count++];
        fine = read_line(split_off(&rest, '\n'), puzzle, NULL, fault) &&
               (kind != GAMES_ROUNDS_24 || make_hand(puzzle, sheet->count, fault));
    }
    free(copy);
    return fine;
}

bool sheet_has_shape(const struct setting *settings)
{
    return settings[SIZE].given || settings[MAX_NUMBER].given || settings[MAX_TARGET].given;
}

bool sheet_is_wanted(const struct setting *settings)
{
    return sheet_has_shape(settings) || settings[LEVEL].number == LEVEL_STARTER ||
           settings[LEVEL].number == LEVEL_RISING;
}

static bool explain_shortage(const struct setting *settings, const struct sheet *sheet,
                             struct fault *fault)
{
    struct phrase advice = {""};
    bool is_starter = settings[LEVEL].number == LEVEL_STARTER;
    if (sheet->count > 0)
        advice = phrase_join(advice.text, ", or ", "ask for fewer");
    if (settings[LARGE].given && !settings[MAX_NUMBER].given)
        advice = phrase_join(advice.text, ", or ", "change --large");
    if (sheet_has_shape(settings) || is_starter)
        advice = phrase_join(advice.text, ", or ", "change --size, --max-number or --max-target");
    if (settings[LEVEL].given && !is_starter)
        advice = phrase_join(advice.text, ", or ", "leave out --level");
    if (settings[TECHNIQUE].given)
        advice = phrase_join(advice.text, ", or ", "leave out --technique");
    if (sheet->count == 0)
        return fault_set(fault, "few or no puzzles are like that; %s", advice.text);
    return fault_set(fault, "found only %s like that, of the %s wanted; %s",
                     counted((int64_t)sheet->count, "puzzle", "different puzzles").text,
                     grouped((int64_t)sheet->capacity).text, advice.text);
}

static bool explain_refusal(enum games_status status, const struct setting *settings,
                            const struct sheet *sheet, struct fault *fault)
{
    switch (status) {
    case GAMES_TOO_RARE:
        return explain_shortage(settings, sheet, fault);
    case GAMES_TOO_MANY_TILES:
        return fault_set(
            fault, "--level and --technique go up to --size %d; with more tiles, use --solvable",
            GAMES_MAX_LISTED_TILES);
    case GAMES_TOO_FEW_TILES:
        return fault_set(fault, "--large asks for more tiles than --size has");
    case GAMES_OVERFLOW:
        return fault_set(fault, "so many tiles up to --max-number could overflow 64 bits when "
                                "multiplied; lower it, or --size");
    case GAMES_INVALID:
        return fault_set(
            fault,
            "a hand of 24 has its own shape; --size, --max-number and --max-target are for tv");
    default:
        return describe_refusal(status, sheet->puzzles, fault);
    }
}

bool sheet_deal(const struct setting *settings, const struct games_rounds_rules *rules,
                uint64_t seed, struct sheet *sheet, struct fault *fault)
{
    int most =
        settings[LEVEL].given || settings[TECHNIQUE].given ? MOST_GRADED_PUZZLES : MOST_PUZZLES;
    if (rules->rounds > most)
        return fault_set(fault, "the limit is %s puzzles where none may come twice%s",
                         grouped(most).text, most < MOST_PUZZLES ? " and each is graded" : "");
    size_t large_count = settings[LARGE].given ? (size_t)settings[LARGE].count : 0;
    int *large = allocate(large_count, sizeof *large);
    for (size_t i = 0; i < large_count; i++)
        large[i] = (int)setting_item(&settings[LARGE], (int64_t)i);
    struct games_sheet_rules wanted = {.kind = rules->kind,
                                       .level = rules->level,
                                       .is_rising = settings[LEVEL].number == LEVEL_RISING,
                                       .solvable = rules->solvable,
                                       .technique = drill_wanted(settings),
                                       .size = (int)settings[SIZE].number,
                                       .max_number = settings[MAX_NUMBER].number,
                                       .max_target = settings[MAX_TARGET].number,
                                       .large = large,
                                       .large_count = large_count};
    size_t count = (size_t)rules->rounds;
    struct games_puzzle *puzzles = allocate(count, sizeof *puzzles);
    struct games_sheet_result result;
    enum games_status status = games_sheet_deal(&wanted, seed, puzzles, count, &result);
    free(large);
    *sheet = (struct sheet){puzzles, result.count, count, result.easiest, result.hardest};
    return status == GAMES_OK || explain_refusal(status, settings, sheet, fault);
}

void sheet_note_range(const struct sheet *sheet)
{
    bool is_short = sheet->easiest != GAMES_LEVEL_EASY || sheet->hardest != GAMES_LEVEL_EXPERT;
    if (sheet->easiest == GAMES_LEVEL_ANY || sheet->count < 2 || !is_short)
        return;
    struct phrase range =
        phrase_printf("go from %s to %s", level_name(sheet->easiest), level_name(sheet->hardest));
    if (sheet->easiest == sheet->hardest)
        range = phrase_printf("are all %s", level_name(sheet->easiest));
    remark("these %s, as the other levels have few or no such puzzles", range.text);
}

bool sheet_looks_like_24(const struct sheet *sheet)
{
    for (size_t i = 0; i < sheet->count; i++)
        if (sheet->puzzles[i].target != 24 || sheet->puzzles[i].tile_count != 4)
            return false;
    return sheet->count > 1;
}

void sheet_doubt_level(const struct sheet *sheet, enum games_level level)
{
    for (size_t i = 0; i < sheet->count; i++)
        if (!games_puzzle_is_starter(&sheet->puzzles[i]))
            return;
    if (sheet->count > 1 && level == GAMES_LEVEL_ANY)
        remark("warning: this looks like a starter's sheet; for its rules, add --level starter");
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->puzzles);
    *sheet = (struct sheet){0};
}
