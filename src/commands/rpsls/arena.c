/* The arena: a tournament in which every bot and program plays every other, and its tables. */
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/rpsls/program.h"
#include "commands/rpsls/rpsls.h"
#include "play/seed.h"
#include "table/table_writer.h"

enum { PROGRESS_MILLISECONDS = 500 };

struct entrant {
    const char *name; /* of a bot, or a program's command */
    int bot_kind;     /* NO_BOT for a program */
    int number;       /* in the order of entry */
    int64_t wins, losses, ties;
    int64_t *nets; /* against each entrant, by number */
};

struct arena {
    struct report *report;
    bool classic;
    int64_t rounds, clock;
    struct games_random random;
    struct entrant *entrants;
    size_t capacity;
    int count, matches_played;
    int64_t next_progress; /* the time at which to show it */
    bool progress_shown;
};

/* An entrant during one match. */
struct seat {
    struct entrant *entrant;
    struct games_rpsls_bot *bot; /* NULL if the program plays */
    struct program program;
    int move; /* NO_MOVE if the program has failed */
    struct fault failure;
    int64_t wins;
};

static void enter(struct arena *arena, const char *name, int bot_kind)
{
    int number = arena->count++;
    arena->entrants =
        reserve(arena->entrants, &arena->capacity, (size_t)arena->count, sizeof *arena->entrants);
    arena->entrants[number] = (struct entrant){name, bot_kind, .number = number};
}

static void enter_all(struct arena *arena, const struct arguments *arguments)
{
    int last_bot = NO_BOT;
    for (int i = 0; i < arguments->occurrence_count; i++) {
        const struct occurrence *given = &arguments->occurrences[i];
        if (given->option == &arguments->command->options[PROGRAM])
            enter(arena, given->text, NO_BOT);
        if (given->option == &arguments->command->options[BOT]) {
            last_bot = rpsls_bot_named(given->text);
            enter(arena, games_rpsls_bot_name(last_bot), last_bot);
        }
    }
    if (arena->count < 2)
        for (int kind = 0; games_rpsls_bot_name(kind); kind++)
            if (kind != last_bot)
                enter(arena, games_rpsls_bot_name(kind), kind);
    assert(arena->count >= 2);
    for (int i = 0; i < arena->count; i++)
        arena->entrants[i].nets = allocate((size_t)arena->count, sizeof(int64_t));
}

static void show_progress(struct arena *arena, int64_t now, int64_t round)
{
    if (now < arena->next_progress)
        return;
    arena->next_progress = now + PROGRESS_MILLISECONDS;
    arena->progress_shown = true;
    int matches = arena->count * (arena->count - 1) / 2;
    struct phrase progress = phrase_printf("\rMatch %d of %d, round %-10s",
                                           arena->matches_played + 1, matches, grouped(round).text);
    write_stderr(progress.text);
}

static int next_move(struct arena *arena, struct seat *seat, int64_t deadline)
{
    if (seat->bot)
        return games_rpsls_bot_choose(seat->bot, &arena->random).move;
    const char *line = program_read_line(&seat->program, deadline, &seat->failure);
    int move = NO_MOVE;
    if (!line || !rpsls_read_move(line, arena->classic, &move, &seat->failure))
        return NO_MOVE;
    return move;
}

static void settle_round(struct seat *seat, int rival_move)
{
    seat->wins += games_rpsls_winner(seat->move, rival_move) == GAMES_RPSLS_PLAYER;
    if (seat->bot)
        games_rpsls_bot_learn(seat->bot, rival_move, seat->move);
    else
        program_send_line(&seat->program, games_rpsls_number_to_name(rival_move));
}

/* Returns how many rounds were played before anyone failed. Both clocks run at once. */
static int64_t play_rounds(struct arena *arena, struct seat seats[2])
{
    for (int64_t round = 0; round < arena->rounds; round++) {
        int64_t now = program_clock();
        show_progress(arena, now, round + 1);
        for (int side = 0; side < 2; side++)
            seats[side].move = next_move(arena, &seats[side], now + arena->clock);
        if (seats[0].move == NO_MOVE || seats[1].move == NO_MOVE)
            return round;
        for (int side = 0; side < 2; side++)
            settle_round(&seats[side], seats[!side].move);
    }
    return arena->rounds;
}

static void record_match(struct arena *arena, const struct seat seats[2])
{
    struct report *report = arena->report;
    int64_t ties = arena->rounds - seats[0].wins - seats[1].wins;
    event_open(report, "match");
    list_open(report, "players");
    for (int side = 0; side < 2; side++) {
        struct entrant *entrant = seats[side].entrant;
        entrant->wins += seats[side].wins;
        entrant->losses += seats[!side].wins;
        entrant->ties += ties;
        entrant->nets[seats[!side].entrant->number] = seats[side].wins - seats[!side].wins;
        list_add_text(report, entrant->name);
    }
    list_close(report);
    list_open(report, "wins");
    for (int side = 0; side < 2; side++)
        list_add_decimal(report, as_integer(seats[side].wins).text);
    list_close(report);
    field_integer(report, "ties", ties);
    event_close(report);
    output_flush();
}

/* Keeps the end of a long name, as commands tend to start alike: with the path of one folder. */
static struct phrase quoted_end(const char *name)
{
    enum { SHOWN = 60 };
    size_t length = strlen(name);
    if (length <= SHOWN)
        return phrase_printf("'%s'", name);
    const char *end = name + length - SHOWN;
    while (is_utf8_continuation(*end))
        end++;
    return phrase_printf("'...%s'", end);
}

/* A program that fails loses the remaining rounds. If both fail at once, those are ties. */
static void play_match(struct arena *arena, struct entrant *first, struct entrant *second)
{
    struct seat seats[2] = {{.entrant = first}, {.entrant = second}};
    for (int side = 0; side < 2; side++) {
        const struct entrant *entrant = seats[side].entrant;
        if (entrant->bot_kind == NO_BOT)
            program_start(&seats[side].program, entrant->name);
        else
            seats[side].bot =
                check_allocation(games_rpsls_bot_new(entrant->bot_kind, arena->classic));
    }
    int64_t played = play_rounds(arena, seats);
    for (int side = 0; side < 2; side++) {
        if (seats[side].bot)
            games_rpsls_bot_free(seats[side].bot);
        else
            program_stop(&seats[side].program, seats[side].move != NO_MOVE);
    }
    if (arena->progress_shown)
        write_stderr(phrase_printf("\r%44s\r", "").text);
    arena->progress_shown = false;

    for (int side = 0; side < 2; side++) {
        if (seats[side].move != NO_MOVE)
            seats[side].wins += arena->rounds - played;
        else
            complain(arena->report, NO_LINE, "%s forfeits against %s from round %" PRId64 ": %s",
                     quoted_end(seats[side].entrant->name).text,
                     quoted_end(seats[!side].entrant->name).text, played + 1,
                     seats[side].failure.message);
    }
    record_match(arena, seats);
    arena->matches_played++;
}

static int64_t net_wins(const struct entrant *entrant)
{
    return entrant->wins - entrant->losses;
}

static int best_first(const void *left, const void *right)
{
    const struct entrant *a = left;
    const struct entrant *b = right;
    if (net_wins(a) == net_wins(b))
        return a->number - b->number;
    return net_wins(a) > net_wins(b) ? -1 : 1;
}

static void print_league(const struct arena *arena)
{
    static const struct table_column columns[] = {
        {"#", .numeric = true},    {"Net", .numeric = true},  {"Won", .numeric = true},
        {"Lost", .numeric = true}, {"Tied", .numeric = true}, {"Player", .numeric = false}};
    struct table_writer writer = {
        .columns = columns, .column_count = COUNT_OF(columns), .color = arena->report->color};
    for (int i = 0; i < arena->count; i++) {
        const struct entrant *entrant = &arena->entrants[i];
        const int64_t figures[] = {i + 1, net_wins(entrant), entrant->wins, entrant->losses,
                                   entrant->ties};
        for (size_t figure = 0; figure < COUNT_OF(figures); figure++)
            table_writer_add(&writer, grouped(figures[figure]).text);
        table_writer_add(&writer, entrant->name);
    }
    table_writer_flush(&writer);
    table_writer_free(&writer);
}

/* Prints the columns of the cross table from `first` to just before `end`. */
static void print_band(const struct arena *arena, int first, int end, int width)
{
    struct text line = {0};
    for (int column = first; column < end; column++)
        text_printf(&line, "%*d", width, column + 1);
    say_styled(arena->report, STYLE_BOLD, "\n   %s", text_string(&line));
    for (int row = 0; row < arena->count; row++) {
        text_cut(&line, 0);
        for (int column = first; column < end; column++) {
            int64_t net = arena->entrants[row].nets[arena->entrants[column].number];
            text_printf(&line, "%*s", width, row == column ? "." : as_integer(net).text);
        }
        say(arena->report, "%3d%s", row + 1, text_string(&line));
    }
    text_free(&line);
}

/* A wide table goes out in bands that fit 80 columns. */
static void print_cross_table(const struct arena *arena)
{
    int width = snprintf(NULL, 0, "  -%" PRId64, arena->rounds);
    int band = 76 / width;
    say(arena->report, "\nNet wins of each row against each column, by the numbers above:");
    for (int first = 0; first < arena->count; first += band)
        print_band(arena, first, first + band < arena->count ? first + band : arena->count, width);
}

static void write_standing(const struct entrant *entrant, struct report *report)
{
    event_open(report, "standing");
    field_text(report, "player", entrant->name);
    field_integer(report, "net", net_wins(entrant));
    field_integer(report, "wins", entrant->wins);
    field_integer(report, "losses", entrant->losses);
    field_integer(report, "ties", entrant->ties);
    event_close(report);
}

void rpsls_run_arena(const struct arguments *arguments, struct report *report)
{
    uint64_t seed = 0;
    if (!chosen_seed(arguments, &seed))
        seed = fresh_seed();
    int64_t clock = arguments->options[CLOCK].number;
    struct arena arena = {.report = report,
                          .classic = arguments->options[CLASSIC].given,
                          .rounds = arguments->options[ROUNDS].number,
                          .clock = clock > 0 ? clock : INT32_MAX,
                          .random = games_random_seeded(seed),
                          .next_progress = INT64_MAX};
    if (isatty(STDERR_FILENO))
        arena.next_progress = program_clock() + PROGRESS_MILLISECONDS;
    enter_all(&arena, arguments);
    for (int first = 0; first < arena.count; first++)
        for (int second = first + 1; second < arena.count; second++)
            play_match(&arena, &arena.entrants[first], &arena.entrants[second]);

    qsort(arena.entrants, (size_t)arena.count, sizeof *arena.entrants, best_first);
    for (int i = 0; i < arena.count; i++)
        write_standing(&arena.entrants[i], report);
    if (!report->json) {
        print_league(&arena);
        print_cross_table(&arena);
    }
    for (int i = 0; i < arena.count; i++)
        free(arena.entrants[i].nets);
    free(arena.entrants);
}
