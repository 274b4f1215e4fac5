/*
 * The stats command. One pass over the history adds up each game that was asked for, with its
 * rounds by week and by level. The page starts with the figures that matter most, and goes on to a
 * calendar and small charts.
 */
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/dates.h"
#include "cli/values.h"
#include "play/game.h"
#include "store/progress.h"
#include "store/scores.h"
#include "store/streak.h"

enum { WEEKS = 6, DAYS_IN_A_WEEK = 7, MAX_GAMES = 24, GAMES_AVERAGED = 10, BAR_LENGTH = 10 };

static const char *const level_names[] = {"starter", "child",  "easy", "medium",
                                          "hard",    "expert", NULL};
enum { LEVELS = COUNT_OF(level_names) - 1 };

/* Some rounds that had an exact answer to find. */
struct rounds_total {
    int64_t rounds;
    int64_t *times; /* of those in which it was found, in milliseconds */
    size_t exact, capacity;
};

/* A game, as its latest sitting left it. */
struct game_result {
    uint32_t identity;
    bool is_left, is_won, is_lost;
    bool has_fair_score;
    int64_t score;
};

struct game_total {
    const struct command *command;
    const struct mode *mode;
    struct phrase name;          /* as the history has it */
    struct game_result *results; /* oldest first */
    size_t played, capacity;
    struct rounds_total weeks[WEEKS]; /* this week first */
    struct rounds_total levels[LEVELS];
};

struct stats {
    int64_t today, monday;
    struct game_total games[MAX_GAMES]; /* those that were asked for */
    int game_count;
    bool has_rating, has_streak;  /* one of those games has */
    struct rounds_total weeks[2]; /* this week and last, in all of them */
    struct progress progress;
    struct streak streak;
    struct scores scores;
};

/* Adds one mode of a command, or with NULL each that is a game. */
static void add_games(struct stats *stats, const struct command *command, const struct mode *only)
{
    for (const struct mode *mode = command->modes; mode->rules; mode++) {
        if (!mode->game || (only && mode != only))
            continue;
        assert(stats->game_count < MAX_GAMES);
        stats->games[stats->game_count++] = (struct game_total){
            .command = command, .mode = mode, .name = mode_title(command, mode)};
        stats->has_rating |= mode->game->has_rating;
        stats->has_streak |= mode->is_daily;
    }
}

/* The operands name a command, a mode, both or nothing: "countdown", "tv" or "countdown tv". */
static bool select_games(struct stats *stats, const struct arguments *arguments,
                         struct fault *fault)
{
    if (arguments->operand_count == 0) {
        for (suite command = arguments->commands; *command; command++)
            add_games(stats, *command, NULL);
        return true;
    }
    const struct command *command =
        find_command(arguments->commands, arguments->operands[0], fault);
    if (!command)
        return false;
    const char *last = arguments->operands[arguments->operand_count - 1];
    const struct mode *mode = find_mode(command, last);
    bool is_game = (mode ? mode : command->modes)->game != NULL;
    if (!is_game || arguments->operand_count > (mode ? 2 : 1))
        return fault_set(fault, "%s is not a game; name one such as tv or highlow",
                         quoted(last).text);
    add_games(stats, command, mode);
    return true;
}

static void count_round(struct rounds_total *total, const struct history_entry *round)
{
    total->rounds++;
    if (strcmp(round->outcome, "exact") != 0)
        return;
    total->times = reserve(total->times, &total->capacity, total->exact + 1, sizeof *total->times);
    total->times[total->exact++] = round->milliseconds;
}

static void add_round(struct stats *stats, struct game_total *game,
                      const struct history_entry *round)
{
    int level = find_choice(round->level, level_names);
    if (level < 0)
        return;
    count_round(&game->levels[level], round);
    int64_t sunday = stats->monday + DAYS_IN_A_WEEK - 1;
    int64_t weeks_ago = (sunday - round->day) / DAYS_IN_A_WEEK;
    if (round->day > sunday || weeks_ago >= WEEKS)
        return;
    count_round(&game->weeks[weeks_ago], round);
    if ((size_t)weeks_ago < COUNT_OF(stats->weeks))
        count_round(&stats->weeks[weeks_ago], round);
}

/* A hash of a game's rules and seed, but for its large tiles, which may be chosen as it goes. */
static uint32_t identity_of(const char *command)
{
    const char *large = strstr(command, " --ask-large");
    if (!large)
        large = strstr(command, " --large ");
    const char *rest = large ? strstr(large + 1, " --") : NULL;
    if (!rest)
        return text_hash(command, strlen(command));
    return text_hash_more(text_hash(command, (size_t)(large - command)), rest, strlen(rest));
}

/* The latest game with these rules and this seed that was left unfinished, or NULL. */
static struct game_result *find_unfinished(const struct game_total *game, uint32_t identity)
{
    enum { MOST_GAMES_BACK = 500 };
    for (size_t ago = 1; ago <= game->played && ago <= MOST_GAMES_BACK; ago++) {
        struct game_result *result = &game->results[game->played - ago];
        if (result->is_left && result->identity == identity)
            return result;
    }
    return NULL;
}

/* A later sitting replaces the one before. In version 1 of the history, any line may be one. */
static void add_sitting(struct game_total *game, const struct history_entry *entry)
{
    uint32_t identity = identity_of(entry->again);
    struct game_result *result =
        entry->sitting == FIRST_SITTING ? NULL : find_unfinished(game, identity);
    if (!result) {
        game->results = reserve(game->results, &game->capacity, game->played + 1, sizeof *result);
        result = &game->results[game->played++];
    }
    *result = (struct game_result){.identity = identity,
                                   .is_left = strcmp(entry->outcome, "left") == 0,
                                   .is_won = strcmp(entry->outcome, "won") == 0,
                                   .is_lost = strcmp(entry->outcome, "lost") == 0,
                                   .has_fair_score = entry->scored && !entry->unranked,
                                   .score = entry->score};
}

static void add_entry(void *context, const struct history_entry *entry)
{
    struct stats *stats = context;
    progress_visit(&stats->progress, entry);
    streak_visit(&stats->streak, entry);
    for (struct game_total *game = stats->games; game < stats->games + stats->game_count; game++) {
        if (strcmp(game->name.text, entry->game) != 0)
            continue;
        if (entry->is_round)
            add_round(stats, game, entry);
        else
            add_sitting(game, entry);
        return;
    }
}

/* The best of a game's personal bests, under any rules, or NULL. */
static const struct score *best_score(const struct stats *stats, const struct game_total *game)
{
    const struct score *best = NULL;
    for (size_t i = 0; i < stats->scores.count; i++) {
        const struct score *score = &stats->scores.list[i];
        if (!starts_with(score->rules, game->name.text))
            continue;
        const char *options = score->rules + strlen(game->name.text);
        bool is_other_mode = *options && !starts_with(options, " --");
        if (!is_other_mode && score_beats(score, best, game->mode->game->fewer_is_better))
            best = score;
    }
    return best;
}

static int compare_times(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static int64_t median_time(struct rounds_total *total)
{
    assert(total->exact > 0);
    qsort(total->times, total->exact, sizeof *total->times, compare_times);
    int64_t lower = total->times[(total->exact - 1) / 2];
    return lower + (total->times[total->exact / 2] - lower) / 2;
}

static void free_totals(struct rounds_total *totals, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(totals[i].times);
}

static void stats_free(struct stats *stats)
{
    for (int i = 0; i < stats->game_count; i++) {
        free_totals(stats->games[i].weeks, WEEKS);
        free_totals(stats->games[i].levels, LEVELS);
        free(stats->games[i].results);
    }
    free_totals(stats->weeks, COUNT_OF(stats->weeks));
    scores_free(&stats->scores);
    streak_free(&stats->streak);
}

static struct phrase rounded(int64_t numerator, int64_t denominator)
{
    return as_decimal(games_fraction_make(numerator, denominator), 0);
}

static struct unit unit_of(const struct game_total *game)
{
    return game->mode->game->unit.one ? game->mode->game->unit : (struct unit){"point", "points"};
}

static void say_rating(const struct progress *progress, struct report *report)
{
    const struct games_skill *skill = &progress->skill;
    if (skill->rounds == 0) {
        say(report, "Rating     none yet; play 'games train' to get one");
        return;
    }
    int rounds = 0;
    int trend = progress_trend(progress, &rounds);
    struct phrase movement = phrase_printf("%s %d", trend > 0 ? "up" : "down", abs(trend));
    say_styled(report, STYLE_BOLD, "Rating     %d, %s over the last %s", skill->rating,
               trend == 0 ? "steady" : movement.text,
               rounds == 1 ? "round" : counted(rounds, "round", "rounds").text);
    enum games_technique weakest = games_skill_weakest(skill);
    if (weakest != GAMES_NO_TECHNIQUE)
        say(report, "Weakest    %s, which this drills:\n  %s", games_technique_name(weakest),
            drill_command(weakest).text);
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

static void say_week(const char *label, struct rounds_total *week, struct report *report)
{
    if (week->rounds == 0)
        return;
    struct phrase speed = {""};
    if (week->exact > 0)
        speed = phrase_printf(", typically in %s s", rounded(median_time(week), 1000).text);
    say(report, "%s  %s, %s%% exact%s", label, counted(week->rounds, "puzzle", "puzzles").text,
        rounded(100 * (int64_t)week->exact, week->rounds).text, speed.text);
}

static void say_bests(const struct stats *stats, struct report *report)
{
    const char *label = "Bests";
    for (int i = 0; i < stats->game_count; i++) {
        const struct game_total *game = &stats->games[i];
        const struct score *best = best_score(stats, game);
        if (!best)
            continue;
        const char *options = best->rules + strlen(game->name.text);
        say(report, "%-10s %s in %s%s", label, in_units(best->best, unit_of(game)).text,
            mode_short_title(game->command, game->mode).text, options);
        label = "";
    }
}

static struct phrase bar(int64_t filled, bool unicode)
{
    const char *full = unicode ? "█" : "#";
    const char *empty = unicode ? "·" : ".";
    struct phrase blocks = {""};
    for (int64_t i = 0; i < BAR_LENGTH; i++)
        blocks = phrase_join(blocks.text, "", i < filled ? full : empty);
    return blocks;
}

/* The columns that every chart starts with: "    easy      3  ███████···  67%" */
static struct phrase row_start(const char *label, int64_t rounds, int64_t exact, bool unicode)
{
    int64_t filled = (2 * exact * BAR_LENGTH + rounds) / (2 * rounds);
    return phrase_printf("  %6s %6" PRId64 "  %s %3s%%", label, rounds, bar(filled, unicode).text,
                         rounded(100 * exact, rounds).text);
}

static void show_technique(const char *name, const struct games_technique_record *record,
                           struct report *report)
{
    event_open(report, "technique");
    field_text(report, "technique", name);
    field_integer(report, "rounds", record->rounds);
    field_integer(report, "exact", record->wins);
    field_integer(report, "recent_rounds", games_recent_rounds(record));
    field_integer(report, "recent_exact", games_recent_wins(record));
    event_close(report);
    say(report, "%s  %2d of %d",
        row_start(name, record->rounds, record->wins, report->unicode).text,
        games_recent_wins(record), games_recent_rounds(record));
}

static void show_skill(const struct progress *progress, struct report *report)
{
    const struct games_skill *skill = &progress->skill;
    int rounds = 0;
    event_open(report, "skill");
    field_integer(report, "rating", skill->rating);
    field_integer(report, "rounds", skill->rounds);
    field_integer(report, "trend", progress_trend(progress, &rounds));
    field_text(report, "weakest", games_technique_name(games_skill_weakest(skill)));
    event_close(report);

    bool has_heading = false;
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++) {
        if (skill->records[each].rounds == 0)
            continue;
        if (!has_heading)
            say(report,
                "\nBy the technique that a puzzle needs\n   Needs Rounds  Exact            Lately");
        has_heading = true;
        show_technique(games_technique_name(each), &skill->records[each], report);
    }
}

static void say_calendar_row(const struct stats *stats, int64_t monday, struct report *report)
{
    const char *played = report->unicode ? "●" : "#";
    const char *missed = report->unicode ? "·" : ".";
    struct phrase row = phrase_printf("  %6s ", day_text(games_date_from_days(monday)).text);
    for (int64_t day = monday; day < monday + DAYS_IN_A_WEEK && day <= stats->today; day++)
        row = phrase_join(row.text, " ", streak_find(&stats->streak, day) ? played : missed);
    say_text(report, row.text);
}

static void show_calendar(const struct stats *stats, struct report *report)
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
    for (int64_t ago = WEEKS - 1; ago >= 0; ago--) {
        int64_t monday = stats->monday - ago * DAYS_IN_A_WEEK;
        if (streak->days[0].day < monday + DAYS_IN_A_WEEK)
            say_calendar_row(stats, monday, report);
    }
}

/* `by` is "week" or "level". The label is for people, and the key for JSON. */
static void show_rounds(const struct game_total *game, struct rounds_total *total, const char *by,
                        const char *label, const char *key, struct report *report)
{
    enum { MILLISECONDS_A_BLOCK = 6000 };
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

    struct phrase row = row_start(label, total->rounds, exact, report->unicode);
    struct phrase time_bar = bar(median / MILLISECONDS_A_BLOCK + 1, report->unicode);
    if (exact > 0)
        row = phrase_printf("%s  %s %3s s", row.text, time_bar.text, rounded(median, 1000).text);
    say_text(report, row.text);
}

static bool has_rounds(const struct rounds_total *totals, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (totals[i].rounds > 0)
            return true;
    return false;
}

static void show_charts(const struct stats *stats, struct game_total *game, struct report *report)
{
    if (has_rounds(game->weeks, WEEKS))
        say_styled(report, STYLE_DIM, "    Week Rounds  Exact            Median time");
    for (int64_t ago = WEEKS - 1; ago >= 0; ago--) {
        struct games_date monday = games_date_from_days(stats->monday - ago * DAYS_IN_A_WEEK);
        show_rounds(game, &game->weeks[ago], "week", day_text(monday).text, date_text(monday).text,
                    report);
    }
    if (has_rounds(game->levels, LEVELS))
        say_styled(report, STYLE_DIM, "   Level Rounds  Exact            Median time");
    for (int i = 0; i < LEVELS; i++)
        show_rounds(game, &game->levels[i], "level", level_names[i], level_names[i], report);
}

static void say_average(const struct game_total *game, struct report *report)
{
    int count = 0;
    double sum = 0;
    for (size_t ago = 1; ago <= game->played && count < GAMES_AVERAGED; ago++) {
        const struct game_result *result = &game->results[game->played - ago];
        if (result->has_fair_score) {
            count++;
            sum += (double)result->score;
        }
    }
    if (count > 1)
        say(report, "  You averaged %.1f %s in the last %d.", sum / count, unit_of(game).many,
            count);
}

/* False if there is nothing to show. */
static bool show_game(const struct stats *stats, struct game_total *game, struct report *report)
{
    const struct score *best = best_score(stats, game);
    bool is_in_history = game->played > 0 || has_rounds(game->levels, LEVELS);
    if (!is_in_history && !best)
        return false;
    int64_t won = 0;
    int64_t lost = 0;
    for (size_t i = 0; i < game->played; i++) {
        won += game->results[i].is_won;
        lost += game->results[i].is_lost;
    }
    event_open(report, "game");
    field_text(report, "game", game->name.text);
    field_integer(report, "played", (int64_t)game->played);
    field_integer(report, "won", won);
    field_integer(report, "lost", lost);
    field_optional(report, "best", best != NULL, best ? best->best : 0);
    event_close(report);

    struct phrase games = counted((int64_t)game->played, "game", "games");
    struct phrase tally = phrase_printf(" (matches: %" PRId64 " won, %" PRId64 " lost)", won, lost);
    if (is_in_history)
        say_styled(report, STYLE_BOLD, "\n%s: %s%s", game->mode->game->title,
                   game->played > 0 ? games.text : "no game finished",
                   won + lost > 0 ? tally.text : "");
    say_average(game, report);
    show_charts(stats, game, report);
    return true;
}

static void show_page(struct stats *stats, struct report *report)
{
    if (stats->has_rating)
        say_rating(&stats->progress, report);
    if (stats->has_streak)
        say_streak(stats, report);
    say_week("This week", &stats->weeks[0], report);
    say_week("Last week", &stats->weeks[1], report);
    say_bests(stats, report);

    if (stats->has_rating && !report->json)
        show_skill(&stats->progress, report);
    if (stats->has_streak)
        show_calendar(stats, report);
    bool shown = stats->has_rating || stats->has_streak;
    for (int i = 0; i < stats->game_count; i++)
        shown |= show_game(stats, &stats->games[i], report);
    if (stats->has_rating && report->json) /* last, as scripts take line 1 for the streak */
        show_skill(&stats->progress, report);
    if (!shown)
        say(report, "You have not finished that game at a terminal yet.");
}

/* In the menu, where there is no stderr to see, trouble with the files goes on the page. */
static bool read_records(struct stats *stats, struct report *report)
{
    struct text warnings = {0};
    struct fault fault;
    bool has_history = history_read(add_entry, stats, &warnings, &fault);
    if (has_history && !scores_read(&stats->scores, &fault))
        text_printf(&warnings, "warning: the bests are left out: %s\n", fault.message);
    if (report->sink)
        text_put(report->sink, has_history ? text_string(&warnings) : fault.message);
    else if (has_history)
        remark_lines(&warnings);
    else
        report_fault(report, STATUS_FAILED, NO_LINE, &fault);
    text_free(&warnings);
    return has_history;
}

static void run(const struct arguments *arguments, struct report *report)
{
    enum { THURSDAY = 3 }; /* day 0 was one */
    int64_t today = games_date_to_days(local_today());
    struct stats stats = {.today = today,
                          .monday = today - (today + THURSDAY) % DAYS_IN_A_WEEK,
                          .progress = progress_start()};
    struct fault fault;
    if (!select_games(&stats, arguments, &fault))
        usage_error(report, "%s", fault.message);
    else if (read_records(&stats, report))
        show_page(&stats, report);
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

static const struct example examples[] = {
    {"", "See everything."}, {"tv", "See just the television round."}, {0}};

static const struct menu_entry menu[] = {
    {"Your progress", "Rating, streak and speed", MENU_PROGRESS, .words = ""}, {0}};

const struct command stats_command = {"stats", "Show your rating, your streak and your progress",
                                      modes, .examples = examples, .menu = menu};
