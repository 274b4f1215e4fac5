/*
 * The sprint is a game of rounds with one clock for them all, and no review until the end, when it
 * goes over the puzzles that were missed and those that were slowest.
 *
 * A run's pace is the time of each solve in milliseconds, as in "1200,3400". The history keeps it,
 * so that a later run can be told how many the best one had solved by now.
 */
#include "commands/numbers_countdown/rounds/rounds.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "store/history.h"

enum { SLOWEST_SHOWN = 3, SPRINT_MILLISECONDS = GAMES_SPRINT_SECONDS * 1000 };

/* A puzzle to go over at the end. */
struct timed_puzzle {
    struct games_puzzle puzzle;
    struct games_solution easiest;
    int64_t milliseconds;
};

struct sprint {
    struct rounds rounds; /* first, as the functions for rounds take the same state */
    int64_t elapsed, dealt_at;
    struct text pace, best_pace;
    int64_t best_score;
    struct timed_puzzle misses[GAMES_SPRINT_MISSES];
    struct timed_puzzle slowest[SLOWEST_SHOWN + 1]; /* the slowest first, and room to drop one */
    int miss_count, slow_count;
};

static void destroy(void *state)
{
    struct sprint *sprint = state;
    rounds_destroy(&sprint->rounds);
    text_free(&sprint->pace);
    text_free(&sprint->best_pace);
}

/* As with the personal bests, the first run to reach a score holds it, and --rpn has its own. */
static void find_best_run(void *context, const struct history_entry *entry)
{
    struct sprint *sprint = context;
    if (!entry->pace || entry->unranked || entry->score <= sprint->best_score)
        return;
    bool was_postfix = strstr(entry->again, " --rpn") != NULL;
    if (was_postfix != sprint->rounds.notation.postfix)
        return;
    sprint->best_score = entry->score;
    text_set(&sprint->best_pace, entry->pace);
}

/* A history that cannot be read is reported when there is a run to add to it. */
static void load_records(void *state, struct text *warnings)
{
    struct fault fault;
    history_read(find_best_run, state, warnings, &fault);
}

static void add_time(void *state, int64_t milliseconds)
{
    struct sprint *sprint = state;
    sprint->elapsed += milliseconds;
}

static int64_t solved(const struct sprint *sprint)
{
    return sprint->rounds.board->seats[0].score;
}

static int64_t solved_by(const char *pace, int64_t elapsed)
{
    for (int64_t count = 0;; count++) {
        char *end = NULL;
        if (strtoll(pace, &end, 10) > elapsed || end == pace)
            return count;
        pace = end + (*end == ',');
    }
}

static struct phrase describe_pace(const struct sprint *sprint, int64_t elapsed)
{
    if (sprint->best_score == 0)
        return phrase_printf("Solved: %" PRId64, solved(sprint));
    return phrase_printf("Solved: %" PRId64 " (best run had %" PRId64 ")", solved(sprint),
                         solved_by(sprint->best_pace.bytes, elapsed));
}

static int passes_left(const struct sprint *sprint)
{
    return GAMES_SPRINT_MISSES - games_sprint_misses(sprint->rounds.core);
}

static void start(const void *state, struct report *report)
{
    (void)state;
    field_optional(report, "rounds", false, 0);
}

/* A break comes first, so that nobody sees a puzzle before they are ready. */
static struct turn turn(const void *state)
{
    const struct sprint *sprint = state;
    const struct games_rounds_board *board = sprint->rounds.board;
    if (board->phase == GAMES_PHASE_OVER)
        return (struct turn){.kind = TURN_OVER};
    if (board->phase == GAMES_PHASE_DEALING)
        return (struct turn){.kind = board->round == 0 ? TURN_BREAK : TURN_COMPUTER,
                             .same_clock = true};
    return (struct turn){
        .kind = TURN_PERSON, .milliseconds = SPRINT_MILLISECONDS, .same_clock = true};
}

/* The move that deals is a number of large tiles, which the core ignores in a sprint. */
static void choose(void *state, struct text *move)
{
    (void)state;
    text_put(move, "0");
}

static void keep_if_slow(struct sprint *sprint, struct timed_puzzle timed)
{
    int at = sprint->slow_count;
    for (; at > 0 && sprint->slowest[at - 1].milliseconds < timed.milliseconds; at--)
        sprint->slowest[at] = sprint->slowest[at - 1];
    sprint->slowest[at] = timed;
    if (sprint->slow_count < SLOWEST_SHOWN)
        sprint->slow_count++;
}

static void end_puzzle(struct sprint *sprint, struct report *report)
{
    const struct games_rounds_board *board = sprint->rounds.board;
    struct timed_puzzle timed = {board->puzzle, board->best, sprint->elapsed - sprint->dealt_at};
    sprint->dealt_at = sprint->elapsed;
    if (board->seats[0].points == 0) {
        assert(sprint->miss_count < GAMES_SPRINT_MISSES);
        sprint->misses[sprint->miss_count++] = timed;
    } else if (sprint->elapsed > 0) { /* piped play takes no time */
        keep_if_slow(sprint, timed);
        text_printf(&sprint->pace, "%s%" PRId64, sprint->pace.length > 0 ? "," : "",
                    sprint->elapsed);
    }
    if (board->phase != GAMES_PHASE_OVER)
        say(report, "%s. Passes left: %d.", describe_pace(sprint, sprint->elapsed).text,
            passes_left(sprint));
}

static bool take_move(void *state, const char *text, struct report *report, struct fault *fault)
{
    struct sprint *sprint = state;
    if (!rounds_move(&sprint->rounds, text, report, fault))
        return false;
    if (!is_in_round(&sprint->rounds))
        end_puzzle(sprint, report);
    return true;
}

static void time_up(void *state, const char *typed, struct report *report)
{
    struct sprint *sprint = state;
    rounds_time_up(&sprint->rounds, typed, report);
    games_rounds_stop(sprint->rounds.core);
    end_puzzle(sprint, report);
}

static struct phrase summary_of(const struct sprint *sprint)
{
    struct phrase score = solved(sprint) > 0 ? counted(solved(sprint), "puzzle", "puzzles")
                                             : (struct phrase){"no puzzles"};
    if (!is_over(&sprint->rounds))
        return phrase_printf("You left early, with %s solved.", score.text);
    return phrase_printf("%s You solved %s.",
                         sprint->rounds.timed_out ? "Time is up." : "That was your third pass.",
                         score.text);
}

/* Adds a heading and then a line for each puzzle, or two where one would pass `width`. */
static void add_puzzles(const struct sprint *sprint, const char *heading,
                        const struct timed_puzzle *puzzles, int count, size_t width,
                        struct text *lines)
{
    if (count > 0)
        text_printf(lines, "%s%s", lines->length > 0 ? "\n" : "", heading);
    for (int i = 0; i < count; i++) {
        const struct timed_puzzle *timed = &puzzles[i];
        struct phrase time = phrase_printf("%3" PRId64 " s  ", (timed->milliseconds + 500) / 1000);
        struct phrase puzzle =
            phrase_printf("  %s%3" PRId64 " from %s:", sprint->elapsed > 0 ? time.text : "",
                          timed->puzzle.target, tiles_text(&timed->puzzle).text);
        struct phrase way = in_notation(timed->easiest.expression, sprint->rounds.notation);
        bool fits = strlen(puzzle.text) + 2 + strlen(way.text) <= width;
        text_printf(lines, "\n%s%s%s", puzzle.text, fits ? "  " : "\n             ", way.text);
    }
}

static void add_review_of_run(const struct sprint *sprint, size_t width, struct text *lines)
{
    add_puzzles(sprint, "Missed, with the easiest way:", sprint->misses, sprint->miss_count, width,
                lines);
    add_puzzles(sprint, "Slowest, with the easiest way:", sprint->slowest, sprint->slow_count,
                width, lines);
}

static void finish(const void *state, struct report *report, struct outcome *outcome)
{
    enum { LINE_WIDTH = 79 };
    const struct sprint *sprint = state;
    field_integer(report, "score", solved(sprint));
    field_integer(report, "rounds", solved(sprint) + sprint->miss_count);
    field_bool(report, "game_over", is_over(&sprint->rounds));
    *outcome = (struct outcome){.scored = true, .score = solved(sprint), .is_endless = true};
    if (sprint->pace.length > 0)
        text_put(&outcome->pace, sprint->pace.bytes);
    text_put(&outcome->summary, summary_of(sprint).text);
    add_review_of_run(sprint, LINE_WIDTH, &outcome->remarks);
    say_styled(report, STYLE_BOLD, "%s", outcome->summary.bytes);
    if (!report->interactive && outcome->remarks.length > 0) /* a person gets them in any case */
        say(report, "%s", outcome->remarks.bytes);
}

static void draw_start(const struct sprint *sprint, struct view *view)
{
    int y = view->area.height / 2 - 5;
    view_centre(view, y, STYLE_BOLD, "How many can you solve in three minutes?");
    view_paragraph(view, y + 2, 2, STYLE_PLAIN,
                   "Make each target exactly, and press Enter.\nPress ! to pass. Your third pass "
                   "ends the run.");
    if (sprint->best_score > 0)
        view_centre(view, y + 5, STYLE_GOOD, "Your best run solved %" PRId64 ".",
                    sprint->best_score);
    view_centre(view, y + 7, STYLE_ACCENT, "Press Enter when you are ready.");
}

static void draw_ending(const struct sprint *sprint, struct view *view)
{
    enum { WIDTH = BOARD_LEAST_WIDTH - 2 };
    struct text lines = {0};
    add_review_of_run(sprint, WIDTH, &lines);
    int y = (view->area.height - BOARD_HEIGHT) / 2;
    view_centre(view, y++, STYLE_SELECTED, " %s ", summary_of(sprint).text);
    for (const char *line = text_string(&lines); *line; line += *line == '\n') {
        int length = (int)strcspn(line, "\n");
        view_print(view, (view->area.width - WIDTH) / 2, ++y,
                   *line == ' ' ? STYLE_PLAIN : STYLE_BOLD, "%.*s", length, line);
        line += length;
    }
    text_free(&lines);
}

static void draw(const void *state, struct view *view)
{
    const struct sprint *sprint = state;
    const struct games_rounds_board *board = sprint->rounds.board;
    view->message_row = view->area.height - 2;
    if (board->round == 0) {
        draw_start(sprint, view);
    } else if (board->phase == GAMES_PHASE_OVER) {
        draw_ending(sprint, view);
    } else {
        view_centre(view, 0, STYLE_BOLD, "%s   Passes left: %d   Make %" PRId64,
                    describe_pace(sprint, view->clock_total - view->clock_left).text,
                    passes_left(sprint), board->puzzle.target);
        rounds_draw_puzzle(&sprint->rounds, view);
    }
}

const struct game sprint_game = {
    .title = "Sprint",
    .moves = "Type an exact answer, or pass. An answer that misses counts as a pass.",
    .unit = {"puzzle", "puzzles"},
    .is_race = true,
    .has_tiles = true,
    .choose_is_pure = true,
    .state_size = sizeof(struct sprint),
    .create = rounds_create,
    .destroy = destroy,
    .load_records = load_records,
    .advise_on_operands = advise_on_puzzle,
    .start = start,
    .recap = rounds_recap,
    .turn = turn,
    .choose = choose,
    .move = take_move,
    .add_time = add_time,
    .time_up = time_up,
    .hint = rounds_hint,
    .finish = finish,
    .draw = draw,
    .line_prefix = rounds_line_prefix,
};
