/* Any game, stopped after any turn and resumed, ends with the unbroken game's events and records.
 */
#include "games/random.h"
#include "menu/menu_items.h"
#include "play/ending.h"
#include "store/autosave.h"
#include "suite.h"
#include "support/child.h"
#include "support/test.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SEEDS = 3, MOST_TURNS = 40 };

struct test_case {
    const char *words;
    const char *moves;
    bool ranked; /* not for an endless game, in which each stop may set a best */
};

#define SUMS "pass|undo|done|step 1+2|step 3*4|step 5+6|step 7+8|step 9-1|step 100+2|step *2|2+3"

static const struct test_case examples[] = {
    {"rpsls --opponent adaptive --best-of 9", "rock|paper|rock|sp|junk", true},
    {"rpsls --opponent human", "0|1|2|3|4", false},
    {"rpsls ladder", "0|1|2|3|4", true},
    {"fizzbuzz --mistakes 9 --clock 4 --limit 30 --rule 3=Fizz\u00A0", "junk", true},
    {"fizzbuzz --arcade", "f|junk", false},
    {"highlow --strategy random --lies 1 --max 9999", "h|l|h|l|undo|u", true},
    {"highlow guess --lies 1 --max 6", "1|2|3|4|5|6|7", true},
    {"countdown --level rising", SUMS, true},
    {"countdown --max-number 2 --max-target 4 --turns 12", "1+1|1+2|2*2|2-1|pass", true},
    {"countdown --strict --max-number 2 --max-target 4", "1+1|1+2|2*2|junk", false},
    {"tv --rounds 3 --ask-large --opponent novice", "0|1|2|3|4|" SUMS, true},
    {"tv --large 1,3 --opponent human", "declare 500|pass|400|" SUMS, true},
    {"tv --level child --clock 30 --rounds 4", SUMS, true},
    {"24 --rounds 4 --clock 9", SUMS, true},
    {"daily", SUMS, false}};

struct player {
    const struct test_case *example;
    struct arguments arguments;
    struct report report;
    struct session session;
    struct games_random choices;
};

/* The start and the end of a sitting are left out of the events, as only a broken game has them. */
static void sit_down(struct player *player)
{
    player->report.json = false;
    assert_true(session_open(&player->session, &player->arguments, &player->report));
    session_start(&player->session);
    player->report.json = true;
}

static void finish(struct session *session)
{
    struct ending ending = end_sitting(session);
    ending_free(&ending);
}

static void stop(struct player *player, bool killed)
{
    player->report.json = false;
    if (!killed)
        finish(&player->session);
    assert_int_equal(player->session.warnings.length, 0);
    session_close(&player->session);
}

/* Only a game with no chosen seed is ranked, so the seed goes into the save instead. */
static void plant_save(struct player *player, uint64_t seed)
{
    const struct mode *mode = player->arguments.mode;
    struct setup setup;
    struct save save = {0};
    struct text lines = {0};
    struct fault fault;
    assert_true(setup_new(&setup, &player->arguments, &fault));
    setup.seed = seed;
    setup.ranked = player->example->ranked;
    player->arguments.continues = mode->game->is_autosaved;
    if (mode->game->is_autosaved)
        assert_true(autosave_add(&save, autosave_slot(setup.title.text, NULL).text, &fault));
    else
        assert_true(save_open(&save, "game", &lines, &fault));
    player->arguments.common[COMMON_SAVE] =
        (struct setting){.text = "game", .given = !mode->game->is_autosaved};
    setup_write(&setup, &lines);
    assert_true(save_write(&save, &lines, false, &fault));
    save_close(&save);
    text_free(&lines);
    setup_free(&setup);
}

/* One of a list such as "rock|paper". */
static struct phrase any_of(const char *list, struct games_random *random)
{
    int64_t bars = 0;
    for (const char *at = list; *at; at++)
        bars += *at == '|';
    for (int64_t skipped = games_random_between(random, 0, bars); skipped > 0; skipped--)
        list += strcspn(list, "|") + 1;
    return phrase_printf("%.*s", (int)strcspn(list, "|"), list);
}

static struct phrase choose_move(struct player *player, bool takes_hints)
{
    const struct play *play = &player->session.play;
    const char *moves = player->example->moves;
    const char *solution = strstr(text_string(&play->advice), " = ");
    uint64_t luck = games_random_up_to(&player->choices, 9);
    if (luck < 2 && takes_hints)
        return phrase_printf("hint");
    if (luck < 5 && solution)
        return phrase_printf("%s", solution + strlen(" = "));
    if (luck < 9 && whose_turn(play).answer)
        return phrase_printf("%s", whose_turn(play).answer);
    return any_of(moves, &player->choices);
}

static void take_a_turn(struct player *player, bool takes_hints)
{
    struct session *session = &player->session;
    struct turn turn = whose_turn(&session->play);
    if (turn.kind != TURN_PERSON) {
        session_play_computer(session);
        return;
    }
    if (turn.milliseconds > 0 && session_time_left(session) == 0) {
        session_time_up(session, "1+2");
        return;
    }
    struct line line;
    struct fault fault;
    do
        line_from_text(&line, choose_move(player, takes_hints).text);
    while (session_submit(session, &line, &fault) == REPLY_REFUSED);
}

/* A kill comes just after a turn. Leaving comes after some thought, which must not be forgotten. */
static void play_game(struct player *player, uint64_t seed, bool broken)
{
    struct games_random stops = games_random_seeded(~seed);
    sit_down(player);
    for (int turn = 0; turn < MOST_TURNS && !play_is_over(&player->session.play); turn++) {
        uint64_t luck = broken ? games_random_up_to(&stops, 2) : 2;
        if (luck == 0) {
            stop(player, true);
            sit_down(player);
        }
        int64_t longest = whose_turn(&player->session.play).milliseconds;
        player->session.waited += games_random_between(&player->choices, 1, longest * 9 / 8 + 99);
        if (luck == 1) {
            stop(player, false);
            sit_down(player);
        }
        take_a_turn(player, seed % SEEDS > 0);
    }
    finish(&player->session);
    session_close(&player->session);
}

static void play_into_file(const struct test_case *example, uint64_t seed, bool broken)
{
    struct player player = {.example = example,
                            .report = {.interactive = true, .silent = true},
                            .choices = games_random_seeded(seed)};
    assert_true(read_menu_line(all_commands(), example->words, &player.arguments));
    if (!player.arguments.mode->is_daily)
        plant_save(&player, seed);

    int results = dup(STDOUT_FILENO);
    int file = open("events", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(file, STDOUT_FILENO);
    play_game(&player, seed, broken);
    output_flush();
    dup2(results, STDOUT_FILENO);
    close(results);
    close(file);
    arguments_free(&player.arguments);
    report_free(&player.report);
}

static void play_and_read_records(const struct test_case *example, uint64_t seed, bool broken,
                                  struct text *everything)
{
    play_into_file(example, seed, broken);
    assert_int_equal(run_shell("cat events; games stats; games scores --json | cut -d, -f1-5;"
                               "grep -w round games-suite/history;"
                               "tail -n 1 games-suite/history | cut -f 1-8;"
                               "rm -rf games-suite game",
                               everything),
                     0);
}

TEST(a_broken_game_ends_as_the_unbroken_one)
{
    struct text unbroken = {0};
    struct text broken = {0};
    int bests = 0;
    int helped = 0;
    for (uint64_t seed = 0; seed < SEEDS * COUNT_OF(examples); seed++) {
        play_and_read_records(&examples[seed / SEEDS], seed, false, &unbroken);
        play_and_read_records(&examples[seed / SEEDS], seed, true, &broken);
        assert_non_null(strstr(unbroken.bytes, ": 1 game"));
        assert_string_equal(broken.bytes, unbroken.bytes);
        bests += strstr(unbroken.bytes, "\"event\":\"score\"") != NULL;
        helped += strstr(unbroken.bytes, "\thelped\t") != NULL;
    }
    assert_true(bests > 0 && helped > 0);
    text_free(&unbroken);
    text_free(&broken);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_broken_game_ends_as_the_unbroken_one)};
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
