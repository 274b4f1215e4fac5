/* The arena: a tournament in which every bot and program plays every other, and its tables. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "commands/rpsls/program.h"
#include "commands/rpsls/rpsls.h"
#include "play/seed.h"
#include "table/table_writer.h"

enum { A_PROGRAM = -1, PROGRESS_MILLISECONDS = 500 };

struct entrant {
    const char *name;
    int kind; /* of bot */
    int number;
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
    int64_t next_progress;
    bool progress_shown;
};

struct seat {
    struct entrant *entrant;
    struct games_rpsls_bot *bot; /* or else the program plays */
    struct program program;
    int move; /* NO_MOVE if it has failed */
    struct fault failure;
    int64_t wins;
};

static void enter(struct arena *arena, const char *name, int kind)
{
    arena->entrants = reserve(arena->entrants, &arena->capacity, (size_t)arena->count + 1,
                              sizeof(struct entrant));
    arena->entrants[arena->count] =
        (struct entrant){.name = name, .kind = kind, .number = arena->count};
    arena->count++;
}

static void enter_all(struct arena *arena, const struct arguments *arguments)
{
    for (int i = 0; i < arguments->occurrence_count; i++) {
        const struct occurrence *given = &arguments->occurrences[i];
        if (given->option == &arguments->command->options[PROGRAM])
            enter(arena, given->text, A_PROGRAM);
        if (given->option == &arguments->command->options[BOT]) {
            int kind = rpsls_bot_named(given->text);
            enter(arena, games_rpsls_bot_name(kind), kind);
        }
    }
    if (arena->count < 2) {
        int entered = arena->count == 1 ? arena->entrants[0].kind : A_PROGRAM;
        for (int kind = 0; games_rpsls_bot_name(kind); kind++)
            if (kind != entered)
                enter(arena, games_rpsls_bot_name(kind), kind);
    }
    for (int i = 0; i < arena->count; i++)
        arena->entrants[i].nets = allocate((size_t)arena->count, sizeof(int64_t));
}

static void show_progress(struct arena *arena, int64_t now, int64_t round)
{
    if (now < arena->next_progress)
        return;
    arena->next_progress = now + PROGRESS_MILLISECONDS;
    arena->progress_shown = true;
    write_stderr(phrase_printf("\rMatch %d of %d, round %-10s", arena->matches_played + 1,
                               arena->count * (arena->count - 1) / 2, grouped(round).text)
                     .text);
}

static void clear_progress(struct arena *arena)
{
    if (arena->progress_shown)
        write_stderr(phrase_printf("\r%44s\r", "").text);
    arena->progress_shown = false;
}

static int next_move(struct arena *arena, struct seat *seat, int64_t deadline)
{
    if (seat->bot)
        return games_rpsls_bot_choose(seat->bot, &arena->random).move;
    const char *line = program_line(&seat->program, deadline, &seat->failure);
    int move = NO_MOVE;
    return line && rpsls_read_move(line, arena->classic, &move, &seat->failure) ? move : NO_MOVE;
}

static void settle_round(struct seat *seat, int rival_move)
{
    seat->wins += games_rpsls_winner(seat->move, rival_move) == GAMES_RPSLS_PLAYER;
    if (seat->bot)
        games_rpsls_bot_learn(seat->bot, rival_move, seat->move);
    else
        program_tell(&seat->program, games_rpsls_number_to_name(rival_move));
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

/* Long commands tend to start alike, as the paths to a class's programs do. */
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

/* If both fail in one round, the rest are ties. */
static void play_match(struct arena *arena, struct entrant *first, struct entrant *second)
{
    struct seat seats[2] = {{.entrant = first}, {.entrant = second}};
    for (struct seat *seat = seats; seat < seats + 2; seat++) {
        if (seat->entrant->kind == A_PROGRAM)
            program_start(&seat->program, seat->entrant->name);
        else
            seat->bot = check_allocation(games_rpsls_bot_new(seat->entrant->kind, arena->classic));
    }
    int64_t played = play_rounds(arena, seats);
    for (struct seat *seat = seats; seat < seats + 2; seat++) {
        seat->wins += seat->move == NO_MOVE ? 0 : arena->rounds - played;
        if (!seat->bot)
            program_stop(&seat->program, seat->move != NO_MOVE);
        games_rpsls_bot_free(seat->bot);
    }
    clear_progress(arena);
    for (int side = 0; side < 2; side++)
        if (seats[side].move == NO_MOVE)
            complain(arena->report, NO_LINE, "%s forfeits against %s from round %" PRId64 ": %s",
                     quoted_end(seats[side].entrant->name).text,
                     quoted_end(seats[!side].entrant->name).text, played + 1,
                     seats[side].failure.message);
    record_match(arena, seats);
    arena->matches_played++;
}

static int best_first(const void *left, const void *right)
{
    const struct entrant *a = left;
    const struct entrant *b = right;
    int64_t lead = (a->wins - a->losses) - (b->wins - b->losses);
    if (lead == 0)
        return a->number - b->number;
    return lead > 0 ? -1 : 1;
}

static void print_league(const struct arena *arena)
{
    static const struct table_column columns[] = {{"#", true, false},    {"Net", true, false},
                                                  {"Won", true, false},  {"Lost", true, false},
                                                  {"Tied", true, false}, {"Player", false, false}};
    struct table_writer writer = {
        .columns = columns, .column_count = COUNT_OF(columns), .color = arena->report->color};
    for (int i = 0; i < arena->count; i++) {
        const struct entrant *entrant = &arena->entrants[i];
        const int64_t figures[] = {i + 1, entrant->wins - entrant->losses, entrant->wins,
                                   entrant->losses, entrant->ties};
        for (size_t figure = 0; figure < COUNT_OF(figures); figure++)
            table_writer_add(&writer, grouped(figures[figure]).text);
        table_writer_add(&writer, entrant->name);
    }
    table_writer_flush(&writer);
    table_writer_free(&writer);
}

/* Row -1 holds the headings. A wide table goes out in bands that fit 80 columns. */
static void print_cross_table(const struct arena *arena)
{
    int width = snprintf(NULL, 0, "  -%" PRId64, arena->rounds);
    int band = 76 / width;
    struct text line = {0};
    say(arena->report, "\nNet wins of each row against each column, by the numbers above:");
    for (int first = 0; first < arena->count; first += band) {
        for (int row = -1; row < arena->count; row++) {
            text_set(&line, row < 0 ? "\n   " : phrase_printf("%3d", row + 1).text);
            for (int column = first; column < first + band && column < arena->count; column++) {
                int64_t figure = row < 0
                                     ? column + 1
                                     : arena->entrants[row].nets[arena->entrants[column].number];
                text_printf(&line, "%*s", width, row == column ? "." : as_integer(figure).text);
            }
            say_styled(arena->report, row < 0 ? STYLE_BOLD : STYLE_PLAIN, "%s", line.bytes);
        }
    }
    text_free(&line);
}

static void report_standings(const struct arena *arena)
{
    for (const struct entrant *entrant = arena->entrants; entrant < arena->entrants + arena->count;
         entrant++) {
        event_open(arena->report, "standing");
        field_text(arena->report, "player", entrant->name);
        field_integer(arena->report, "net", entrant->wins - entrant->losses);
        field_integer(arena->report, "wins", entrant->wins);
        field_integer(arena->report, "losses", entrant->losses);
        field_integer(arena->report, "ties", entrant->ties);
        event_close(arena->report);
    }
    if (!arena->report->json) {
        print_league(arena);
        print_cross_table(arena);
    }
}

void run_arena(const struct arguments *arguments, struct report *report)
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
                          .next_progress = isatty(STDERR_FILENO)
                                               ? program_clock() + PROGRESS_MILLISECONDS
                                               : INT64_MAX};
    enter_all(&arena, arguments);
    for (int first = 0; first < arena.count; first++)
        for (int second = first + 1; second < arena.count; second++)
            play_match(&arena, &arena.entrants[first], &arena.entrants[second]);
    qsort(check_allocation(arena.entrants), (size_t)arena.count, sizeof *arena.entrants,
          best_first);
    report_standings(&arena);
    for (int i = 0; i < arena.count; i++)
        free(arena.entrants[i].nets);
    free(arena.entrants);
}
