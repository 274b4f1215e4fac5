/* The stats command: first the figures that matter most, and then a calendar and small charts. */
#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/dates.h"
#include "play/game.h"
#include "store/progress.h"
#include "store/scores.h"
#include "store/streak.h"

enum { WEEKS = 6, DAYS_IN_A_WEEK = 7, LEVEL_COUNT = 6, MAX_GAMES = 24, LATELY = 10 };
#define LEVEL_NAMES "starter|child|easy|medium|hard|expert"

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
    size_t games, capacity;
    struct rounds_total weeks[WEEKS], levels[LEVEL_COUNT]; /* this week first */
};

struct stats {
    int64_t today, monday;
    struct progress progress;
    struct streak streak;
    struct scores scores;
    struct game_total games[MAX_GAMES];
    int game_count;
};

/* Starts the totals, with one for each game in the suite. */
void stats_begin(struct stats *stats, suite commands);

/* A history_visitor, whose context is the stats. */
void stats_visit(void *context, const struct history_entry *entry);

/* The best of a game's personal bests, under any rules, or NULL. */
const struct score *best_score(const struct stats *stats, const struct game_total *game);

/* Adds one total to another. */
void add_rounds(struct rounds_total *sum, const struct rounds_total *more);

/* Needs an exact answer. It reorders the times. */
int64_t median_time(struct rounds_total *total);

/* A bar, and the percentage that it shows. */
void add_share(struct text *line, int64_t part, int64_t whole, bool unicode);

/* The rating and the weakest technique, for the top of the page. */
void say_skill(const struct progress *progress, struct report *report);

/* Its events, and a table of the techniques. */
void show_skill(const struct progress *progress, struct report *report);

void stats_free(struct stats *stats);

void stats_begin(struct stats *stats, suite commands)
{
    enum { THURSDAY = 3 }; /* day 0 was one */
    int64_t today = games_date_to_days(local_today());
    *stats = (struct stats){.today = today,
                            .monday = today - (today + THURSDAY) % DAYS_IN_A_WEEK,
                            .progress = progress_start()};
    for (suite command = commands; *command; command++) {
        for (const struct mode *mode = (*command)->modes; mode->rules; mode++) {
            assert(stats->game_count < MAX_GAMES);
            if (mode->game)
                stats->games[stats->game_count++] = (struct game_total){
                    .command = *command, .mode = mode, .name = mode_title(*command, mode)};
        }
    }
}

static void count_round(struct rounds_total *total, const struct history_entry *round)
{
    total->rounds++;
    if (strcmp(round->outcome, "exact") != 0)
        return;
    total->times = reserve(total->times, &total->capacity, total->exact + 1, sizeof *total->times);
    total->times[total->exact++] = round->milliseconds;
}

static void add_round(const struct stats *stats, struct game_total *game,
                      const struct history_entry *round)
{
    int level = place_in(round->level, LEVEL_NAMES);
    if (level < 0)
        return;
    count_round(&game->levels[level], round);
    int64_t days_before_sunday = stats->monday + DAYS_IN_A_WEEK - 1 - round->day;
    if (days_before_sunday >= 0 && days_before_sunday / DAYS_IN_A_WEEK < WEEKS)
        count_round(&game->weeks[days_before_sunday / DAYS_IN_A_WEEK], round);
}

/*
 * The game that a line goes on with, or NULL: a recent one with its rules and seed that was left. A
 * line from version 1 of the history does not say which sitting it is, so it may go on with one
 * too.
 */
static struct game_result *earlier_sitting(const struct game_total *game,
                                           const struct history_entry *entry, uint32_t identity)
{
    enum { MOST_GAMES_BETWEEN = 500 };
    if (entry->sitting == FIRST_SITTING)
        return NULL;
    for (size_t ago = 1; ago <= game->games && ago <= MOST_GAMES_BETWEEN; ago++) {
        struct game_result *result = &game->results[game->games - ago];
        if (result->is_left && result->identity == identity)
            return result;
    }
    return NULL;
}

/* A hash of a game's rules and seed, but for its large tiles, which may be chosen as it goes. */
static uint32_t identity_of(const char *command)
{
    const char *asked = strstr(command, " --ask-large");
    const char *start = asked ? asked : strstr(command, " --large ");
    const char *rest = start ? strstr(start + 1, " --") : NULL;
    if (!rest)
        return text_hash(command, strlen(command));
    return text_hash_more(text_hash(command, (size_t)(start - command)), rest, strlen(rest));
}

static void add_game(struct game_total *game, const struct history_entry *entry)
{
    uint32_t identity = identity_of(entry->again);
    struct game_result *result = earlier_sitting(game, entry, identity);
    if (!result) {
        game->results = reserve(game->results, &game->capacity, game->games + 1, sizeof *result);
        result = &game->results[game->games++];
    }
    *result = (struct game_result){.identity = identity,
                                   .is_left = strcmp(entry->outcome, "left") == 0,
                                   .is_won = strcmp(entry->outcome, "won") == 0,
                                   .is_lost = strcmp(entry->outcome, "lost") == 0,
                                   .has_fair_score = entry->scored && !entry->unranked,
                                   .score = entry->score};
}

void stats_visit(void *context, const struct history_entry *entry)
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
            add_game(game, entry);
        return;
    }
}

const struct score *best_score(const struct stats *stats, const struct game_total *game)
{
    const struct score *best = NULL;
    for (size_t i = 0; i < stats->scores.count; i++) {
        const struct score *score = &stats->scores.list[i];
        if (!starts_with(score->rules, game->name.text))
            continue;
        const char *options = score->rules + strlen(game->name.text);
        if (*options && !starts_with(options, " --")) /* it is one of this command's other modes */
            continue;
        if (!best || (game->mode->game->fewer_is_better ? score->best < best->best
                                                        : score->best > best->best))
            best = score;
    }
    return best;
}

void add_rounds(struct rounds_total *sum, const struct rounds_total *more)
{
    sum->rounds += more->rounds;
    sum->times = reserve(sum->times, &sum->capacity, sum->exact + more->exact, sizeof *sum->times);
    for (size_t i = 0; i < more->exact; i++)
        sum->times[sum->exact++] = more->times[i];
}

static int compare_times(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

int64_t median_time(struct rounds_total *total)
{
    qsort(total->times, total->exact, sizeof *total->times, compare_times);
    int64_t lower = total->times[(total->exact - 1) / 2];
    return lower + (total->times[total->exact / 2] - lower) / 2;
}

void stats_free(struct stats *stats)
{
    for (int i = 0; i < stats->game_count; i++) {
        for (int week = 0; week < WEEKS; week++)
            free(stats->games[i].weeks[week].times);
        for (int level = 0; level < LEVEL_COUNT; level++)
            free(stats->games[i].levels[level].times);
        free(stats->games[i].results);
    }
    scores_free(&stats->scores);
    streak_free(&stats->streak);
}

static void show_technique(enum games_technique technique,
                           const struct games_technique_record *record, struct report *report)
{
    event_open(report, "technique");
    field_text(report, "technique", games_technique_name(technique));
    field_integer(report, "rounds", record->rounds);
    field_integer(report, "exact", record->wins);
    field_integer(report, "recent_rounds", games_recent_rounds(record));
    field_integer(report, "recent_exact", games_recent_wins(record));
    event_close(report);

    struct text line = {0};
    text_printf(&line, "  %6s %6" PRId64 "  ", games_technique_name(technique), record->rounds);
    add_share(&line, record->wins, record->rounds, report->unicode);
    say(report, "%s  %2d of %d", line.bytes, games_recent_wins(record),
        games_recent_rounds(record));
    text_free(&line);
}

static void show_techniques(const struct games_skill *skill, struct report *report)
{
    bool has_heading = false;
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++) {
        if (skill->records[each].rounds == 0)
            continue;
        if (!has_heading)
            say(report,
                "\nBy the technique that a puzzle needs\n   Needs Rounds  Exact            Lately");
        has_heading = true;
        show_technique(each, &skill->records[each], report);
    }
}

void show_skill(const struct progress *progress, struct report *report)
{
    const struct games_skill *skill = &progress->skill;
    enum games_technique weakest = games_skill_weakest(skill);
    int rounds = 0;
    int trend = progress_trend(progress, &rounds);
    event_open(report, "skill");
    field_integer(report, "rating", skill->rating);
    field_integer(report, "rounds", skill->rounds);
    field_integer(report, "trend", trend);
    field_text(report, "weakest", games_technique_name(weakest));
    event_close(report);
    show_techniques(skill, report);
}

void say_skill(const struct progress *progress, struct report *report)
{
    const struct games_skill *skill = &progress->skill;
    enum games_technique weakest = games_skill_weakest(skill);
    int rounds = 0;
    int trend = progress_trend(progress, &rounds);
    if (skill->rounds == 0) {
        say(report, "Rating     none yet; play 'games train' to get one");
        return;
    }
    struct phrase movement =
        phrase_printf("%s %d", trend > 0 ? "up" : "down", trend > 0 ? trend : -trend);
    say_styled(report, STYLE_BOLD, "Rating     %d, %s over the last %s", skill->rating,
               trend == 0 ? "steady" : movement.text,
               rounds == 1 ? "round" : counted(rounds, "round", "rounds").text);
    if (weakest != GAMES_NO_TECHNIQUE)
        say(report, "Weakest    %s, which this drills:\n  %s", games_technique_name(weakest),
            drill_command(weakest).text);
}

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
