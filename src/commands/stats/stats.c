/* The stats command: first the figures that matter most, and then a calendar and small charts. */
#include "commands/stats/stats.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/dates.h"
#include "play/game.h"

enum { BAR = 10, SECONDS_A_BLOCK = 6 };

static void say_week(const struct stats *stats, int64_t monday, struct report *report)
{
    static const char *const marks[][2] = {{".", "#"}, {"·", "●"}};
    struct text line = {0};
    text_printf(&line, "  %6s ", day_text(games_date_from_days(monday)).text);
    for (int64_t day = monday; day < monday + DAYS_IN_A_WEEK && day <= stats->today; day++)
        text_printf(&line, " %s", marks[report->unicode][streak_find(&stats->streak, day) != NULL]);
    say(report, "%s", line.bytes);
    text_free(&line);
}

static void show_streak(const struct stats *stats, struct report *report)
{
    const struct streak *streak = &stats->streak;
    event_open(report, "daily");
    field_integer(report, "played", (int64_t)streak->count);
    field_integer(report, "streak", streak_length(streak, stats->today));
    field_integer(report, "best_streak", streak_best(streak));
    event_close(report);
    if (streak->count == 0)
        return;
    say(report, "\nDays played: %zu\n          M T W T F S S", streak->count);
    for (int64_t ago = WEEKS - 1; ago >= 0; ago--)
        if (stats->monday - (ago - 1) * DAYS_IN_A_WEEK > streak->days[0].day)
            say_week(stats, stats->monday - ago * DAYS_IN_A_WEEK, report);
}

static void add_bar(struct text *line, int64_t filled, bool unicode)
{
    static const char *const blocks[][2] = {{".", "#"}, {"·", "█"}};
    for (int64_t i = 0; i < BAR; i++)
        text_put(line, blocks[unicode][i < filled]);
}

void add_share(struct text *line, int64_t part, int64_t whole, bool unicode)
{
    add_bar(line, (2 * part * BAR + whole) / (2 * whole), unicode);
    text_printf(line, " %3s%%", as_decimal(games_fraction_make(100 * part, whole), 0).text);
}

/* `by` is "week" or "level". The label is for people, and the key for JSON. */
static void show_rounds(const struct game_total *game, struct rounds_total *total, const char *by,
                        const char *label, const char *key, struct report *report)
{
    if (total->rounds == 0)
        return;
    int64_t exact = (int64_t)total->exact;
    int64_t median = exact > 0 ? median_time(total) : 0;
    event_open(report, by);
    field_text(report, "game", game->name.text);
    field_text(report, by, key);
    field_integer(report, "rounds", total->rounds);
    field_integer(report, "exact", exact);
    field_optional(report, "median_milliseconds", exact > 0, median);
    event_close(report);

    struct text line = {0};
    text_printf(&line, "  %6s %6" PRId64 "  ", label, total->rounds);
    add_share(&line, exact, total->rounds, report->unicode);
    if (exact > 0) {
        text_put(&line, "  ");
        add_bar(&line, median / 1000 / SECONDS_A_BLOCK + 1, report->unicode);
        text_printf(&line, " %3s s", as_decimal(games_fraction_make(median, 1000), 0).text);
    }
    say(report, "%s", line.bytes);
    text_free(&line);
}

static void show_charts(const struct stats *stats, struct game_total *game, struct report *report)
{
    int64_t lately = 0;
    for (int week = 0; week < WEEKS; week++)
        lately += game->weeks[week].rounds;
    if (lately > 0)
        say_styled(report, STYLE_DIM, "    Week Rounds  Exact            Median time");
    for (int64_t ago = WEEKS - 1; ago >= 0; ago--) {
        struct games_date monday = games_date_from_days(stats->monday - ago * DAYS_IN_A_WEEK);
        show_rounds(game, &game->weeks[ago], "week", day_text(monday).text, date_text(monday).text,
                    report);
    }
    say_styled(report, STYLE_DIM, "   Level Rounds  Exact            Median time");
    for (int level = 0; level < LEVEL_COUNT; level++) {
        struct phrase name = word_at(LEVEL_NAMES, level);
        show_rounds(game, &game->levels[level], "level", name.text, name.text, report);
    }
}

static struct unit unit_of(const struct game_total *game)
{
    static const struct unit points = {"point", "points"};
    return game->mode->game->unit.one ? game->mode->game->unit : points;
}

static void say_average(const struct game_total *game, struct report *report)
{
    int count = 0;
    double sum = 0;
    for (size_t i = game->games; i > 0 && count < LATELY; i--) {
        count += game->results[i - 1].has_fair_score;
        sum += game->results[i - 1].has_fair_score ? (double)game->results[i - 1].score : 0;
    }
    if (count > 1)
        say(report, "  You averaged %.1f %s in the last %d.", sum / count, unit_of(game).many,
            count);
}

/* False if there is nothing to show. */
static bool show_game(const struct stats *stats, struct game_total *game, struct report *report)
{
    const struct score *best = best_score(stats, game);
    int64_t rounds = 0;
    int64_t won = 0;
    int64_t lost = 0;
    for (int level = 0; level < LEVEL_COUNT; level++)
        rounds += game->levels[level].rounds;
    for (size_t i = 0; i < game->games; i++) {
        won += game->results[i].is_won;
        lost += game->results[i].is_lost;
    }
    if (game->games == 0 && rounds == 0 && !best)
        return false;
    event_open(report, "game");
    field_text(report, "game", game->name.text);
    field_integer(report, "played", (int64_t)game->games);
    field_integer(report, "won", won);
    field_integer(report, "lost", lost);
    field_optional(report, "best", best != NULL, best ? best->best : 0);
    event_close(report);

    struct phrase tally = phrase_printf(" (matches: %" PRId64 " won, %" PRId64 " lost)", won, lost);
    if (game->games > 0 || rounds > 0)
        say_styled(report, STYLE_BOLD, "\n%s: %s%s", game->mode->game->title,
                   game->games > 0 ? counted((int64_t)game->games, "game", "games").text
                                   : "no game finished",
                   won + lost > 0 ? tally.text : "");
    say_average(game, report);
    if (rounds > 0)
        show_charts(stats, game, report);
    return true;
}

struct selection {
    const struct command *command; /* NULL for all */
    const struct mode *mode;       /* likewise */
};

static bool read_selection(const struct arguments *arguments, struct selection *selection,
                           struct fault *fault)
{
    if (arguments->operand_count == 0)
        return true;
    const char *last = arguments->operands[arguments->operand_count - 1];
    selection->command = find_command(arguments->commands, arguments->operands[0], fault);
    if (!selection->command)
        return false;
    selection->mode = find_mode(selection->command, last);
    bool is_game = (selection->mode ? selection->mode : selection->command->modes)->game != NULL;
    if (!is_game || arguments->operand_count > (selection->mode ? 2 : 1))
        return fault_set(fault, "%s is not a game; name one such as tv or highlow",
                         quoted(last).text);
    return true;
}

static bool is_selected(struct selection selection, const struct game_total *game)
{
    return (!selection.command || selection.command == game->command) &&
           (!selection.mode || selection.mode == game->mode);
}

static void say_streak(const struct stats *stats, struct report *report)
{
    int64_t length = streak_length(&stats->streak, stats->today);
    int64_t best = streak_best(&stats->streak);
    if (best == 0)
        say(report, "Streak     none yet; play 'games daily' to start one");
    else if (length == best)
        say_styled(report, STYLE_BOLD, "Streak     %s, your longest yet",
                   counted(length, "day", "days").text);
    else
        say_styled(report, STYLE_BOLD, "Streak     %s; your longest was %s",
                   length > 0 ? counted(length, "day", "days").text : "none now",
                   counted(best, "day", "days").text);
}

static void say_week_in_brief(const struct stats *stats, struct selection selection, int ago,
                              struct report *report)
{
    struct rounds_total total = {0};
    for (int i = 0; i < stats->game_count; i++)
        if (is_selected(selection, &stats->games[i]))
            add_rounds(&total, &stats->games[i].weeks[ago]);
    struct phrase speed = {""};
    if (total.exact > 0)
        speed = phrase_printf(", typically in %s s",
                              as_decimal(games_fraction_make(median_time(&total), 1000), 0).text);
    if (total.rounds > 0)
        say(report, "%s week  %s, %s%% exact%s", ago == 0 ? "This" : "Last",
            counted(total.rounds, "puzzle", "puzzles").text,
            as_decimal(games_fraction_make(100 * (int64_t)total.exact, total.rounds), 0).text,
            speed.text);
    free(total.times);
}

static void say_bests(const struct stats *stats, struct selection selection, struct report *report)
{
    const char *label = "Bests";
    for (const struct game_total *game = stats->games; game < stats->games + stats->game_count;
         game++) {
        const struct score *best = is_selected(selection, game) ? best_score(stats, game) : NULL;
        if (!best)
            continue;
        const char *options = best->rules + strlen(game->name.text);
        say(report, "%-10s %s in %s%s", label, in_units(best->best, unit_of(game)).text,
            mode_short_title(game->command, game->mode).text, options);
        label = "";
    }
}

static void show_selection(struct stats *stats, struct selection selection, struct report *report)
{
    bool has_rating = false;
    bool has_streak = false;
    for (int i = 0; i < stats->game_count; i++) {
        const struct mode *mode = stats->games[i].mode;
        if (is_selected(selection, &stats->games[i])) {
            has_rating = has_rating || mode->game->has_rating;
            has_streak = has_streak || mode->is_daily;
        }
    }
    if (has_rating)
        say_skill(&stats->progress, report);
    if (has_streak)
        say_streak(stats, report);
    say_week_in_brief(stats, selection, 0, report);
    say_week_in_brief(stats, selection, 1, report);
    say_bests(stats, selection, report);

    if (has_rating && !report->json)
        show_skill(&stats->progress, report);
    if (has_streak)
        show_streak(stats, report);
    bool shown = has_rating || has_streak;
    for (int i = 0; i < stats->game_count; i++)
        if (is_selected(selection, &stats->games[i]))
            shown = show_game(stats, &stats->games[i], report) || shown;
    if (has_rating && report->json) /* last, as scripts may take the first line for the streak */
        show_skill(&stats->progress, report);
    if (!shown)
        say(report, "You have not finished that game at a terminal yet.");
}

static void run(const struct arguments *arguments, struct report *report)
{
    struct selection selection = {0};
    struct fault fault;
    if (!read_selection(arguments, &selection, &fault)) {
        usage_error(report, "%s", fault.message);
        return;
    }
    struct stats stats;
    stats_begin(&stats, arguments->commands);
    struct text warnings = {0};
    bool has_history = history_read(stats_visit, &stats, &warnings, &fault);
    if (has_history && !scores_read(&stats.scores, &fault)) {
        text_printf(&warnings, "warning: the bests are left out: %s\n", fault.message);
        stats.scores.count = 0;
    }
    if (report->sink) /* the menu's page */
        text_put(report->sink, has_history ? text_string(&warnings) : fault.message);
    else if (has_history)
        remark_lines(&warnings);
    else
        report_fault(report, STATUS_FAILED, NO_LINE, &fault);
    if (has_history)
        show_selection(&stats, selection, report);
    text_free(&warnings);
    stats_free(&stats);
}

static const struct mode modes[] = {
    {.operands = "[GAME]",
     .rules =
         "Shows your progress, from a history of the games played at a terminal: your rating at "
         "the numbers round, with its trend and your weakest technique; the daily "
         "streak; and for the numbers games the share of exact answers "
         "and their median time, by week and by level. Puzzles with no exact answer are left "
         "out, and an answer after a hint is not counted as exact. A best is as in 'games scores'.",
     .run = run,
     .no_working = true},
    {0},
};

static const struct sample examples[] = {
    {"", "See everything."}, {"tv", "See just the television round."}, {0}};

static const struct menu_entry menu[] = {
    {"Your progress", "Rating, streak and speed", MENU_PROGRESS, .words = ""}, {0}};

const struct command stats_command = {"stats", "Show your rating, your streak and your progress",
                                      modes, .examples = examples, .menu = menu};
