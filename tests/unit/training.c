/* A player's rating, and the rounds, lessons and second tries that training gives them. */
#include "games/training.h"
#include "support/digest.h"
#include "support/test.h"

TEST(the_rating_moves_fast_at_first_and_then_settles)
{
    struct games_skill skill = games_skill_start();
    games_skill_add(&skill, 1200, GAMES_TECHNIQUE_ADD, true);
    assert_int_equal(skill.rating, 1200 + 320 / 2);
    games_skill_add(&skill, 1360 - 400, GAMES_TECHNIQUE_ADD, false);
    assert_int_equal(skill.rating, 1360 - 242); /* ten elevenths of 266 */

    skill = (struct games_skill){.rating = 1500, .rounds = 1000};
    games_skill_add(&skill, 1500, GAMES_NO_TECHNIQUE, false);
    assert_int_equal(skill.rating, 1500 - 24 / 2);
    skill = (struct games_skill){.rating = 10};
    games_skill_add(&skill, 10, GAMES_TECHNIQUE_ADD, false);
    assert_int_equal(skill.rating, 0);
    skill = (struct games_skill){.rating = GAMES_HIGHEST_RATING - 10};
    games_skill_add(&skill, skill.rating, GAMES_TECHNIQUE_ADD, true);
    assert_int_equal(skill.rating, GAMES_HIGHEST_RATING);
    games_skill_add(&skill, GAMES_UNRATED, GAMES_TECHNIQUE_ADD, false);
    assert_true(skill.rating == GAMES_HIGHEST_RATING && skill.rounds == 1);
}

static void add_results(struct games_skill *skill, enum games_technique needs, int wins, int misses)
{
    for (int i = 0; i < misses + wins; i++)
        games_skill_add(skill, skill->rating, needs, i >= misses);
}

TEST(the_weakest_technique_is_the_one_missed_of_late)
{
    struct games_skill skill = games_skill_start();
    add_results(&skill, GAMES_TECHNIQUE_ADD, 3, 0);
    assert_int_equal(games_skill_weakest(&skill), GAMES_NO_TECHNIQUE);
    add_results(&skill, GAMES_TECHNIQUE_NESTED, 0, 1);
    add_results(&skill, GAMES_TECHNIQUE_SPLIT, 2, 8);
    assert_int_equal(games_skill_weakest(&skill), GAMES_TECHNIQUE_SPLIT);
    add_results(&skill, GAMES_TECHNIQUE_SPLIT, 17, 0);
    const struct games_technique_record *split = &skill.records[GAMES_TECHNIQUE_SPLIT];
    assert_true(split->rounds == 27 && split->wins == 19);
    assert_true(games_recent_rounds(split) == 20 && games_recent_wins(split) == 19);
    assert_int_equal(games_skill_weakest(&skill), GAMES_TECHNIQUE_NESTED);
    add_results(&skill, GAMES_TECHNIQUE_DIVIDE, 0, 2);
    assert_int_equal(games_skill_weakest(&skill), GAMES_TECHNIQUE_DIVIDE);
}

TEST(of_two_as_weak_the_simpler_is_the_weakest)
{
    struct games_skill skill = games_skill_start();
    add_results(&skill, GAMES_TECHNIQUE_ADD, 1, 2);
    add_results(&skill, GAMES_TECHNIQUE_SPLIT, 1, 2);
    assert_int_equal(games_miss_percent(&skill.records[GAMES_TECHNIQUE_ADD]), (200 + 2 * 30) / 5);
    assert_int_equal(games_skill_weakest(&skill), GAMES_TECHNIQUE_ADD);
}

struct course {
    struct games_rounds *game;
    const struct games_rounds_board *rounds;
    struct games_training *training;
    const struct games_training_board *board;
};

static struct course begin(struct games_skill skill)
{
    struct course course = {.game =
                                games_rounds_new(&(struct games_rounds_rules){.rounds = 999}, 1)};
    course.rounds = games_rounds_view(course.game);
    course.training = games_training_new(course.game, &skill, 1);
    course.board = games_training_view(course.training);
    return course;
}

static void end(struct course course)
{
    games_training_free(course.training);
    games_rounds_free(course.game);
}

static void deal(struct course course)
{
    struct games_puzzle puzzle;
    assert_int_equal(games_training_pick(course.training, &puzzle), GAMES_OK);
    assert_int_equal(games_training_deal(course.training, &puzzle), GAMES_OK);
    assert_int_equal(course.rounds->best.distance, 0);
}

static void play(struct course course, bool solves)
{
    struct games_working working = course.rounds->seats[0].working;
    struct games_verdict verdict;
    games_working_read(&working, course.rounds->best.expression, (struct games_notation){0},
                       &verdict, NULL);
    games_rounds_answer(course.game, &working,
                        solves ? &(struct games_number){verdict.value, verdict.used} : NULL);
    games_training_review(course.training);
}

TEST(it_finds_a_players_level_and_lets_them_solve_seven_in_ten)
{
    enum { SETTLING = 20, ROUNDS = 60 };
    struct games_random luck = games_random_seeded(5);
    for (int truth = 900; truth <= 1900; truth += 1000) {
        struct course course = begin(games_skill_start());
        int chances = 0;
        for (int round = 0; round < ROUNDS; round++) {
            deal(course);
            int chance = games_chance_per_mille(
                truth, games_puzzle_rating(&course.rounds->puzzle, course.rounds->difficulty));
            chances += round >= SETTLING ? chance : 0;
            play(course, games_random_between(&luck, 1, 1000) <= chance);
        }
        assert_in_range(course.board->skill.rating, truth - 150, truth + 150);
        assert_in_range(chances / (ROUNDS - SETTLING), 580, 850);
        end(course);
    }
}

static int splits_among_picks(int misses)
{
    struct games_skill skill = {.rating = 1550, .rounds = 1000};
    add_results(&skill, GAMES_TECHNIQUE_SPLIT, 10 - misses, misses);
    skill.rating = 1550;
    struct course course = begin(skill);
    int splits = 0;
    for (int round = 0; round < 30; round++) {
        deal(course);
        splits += games_rounds_advice(course.game)->needs == GAMES_TECHNIQUE_SPLIT;
        games_rounds_answer(course.game, &course.rounds->seats[0].working, NULL);
    }
    end(course);
    return splits;
}

TEST(what_is_missed_comes_up_more)
{
    assert_true(splits_among_picks(10) >= splits_among_picks(0) + 5);
}

static const struct games_puzzle split = {754, {100, 75, 4, 7, 6, 1}, 6, 1, false};

TEST(a_lesson_is_offered_at_first_and_after_two_misses)
{
    static const struct {
        bool is_offered, solves;
    } rounds[] = {{true, true}, {false, false}, {false, false}, {true, true}, {false, true}};
    struct course course = begin(games_skill_start());
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        assert_int_equal(games_training_deal(course.training, &split), GAMES_OK);
        assert_int_equal(course.board->lesson,
                         rounds[i].is_offered ? GAMES_TECHNIQUE_SPLIT : GAMES_NO_TECHNIQUE);
        play(course, rounds[i].solves);
    }
    assert_int_equal(course.board->wins, 3);
    end(course);
}

TEST(a_hint_loses_the_round_which_comes_back_unrated)
{
    struct course course = begin(games_skill_start());
    struct games_advice advice;
    assert_int_equal(games_training_deal(course.training, &split), GAMES_OK);
    assert_int_equal(games_rounds_hint(course.game, &advice), GAMES_OK);
    play(course, true);
    assert_true(course.board->change < 0 && course.board->wins == 0);
    for (int round = 2; round <= 3; round++) {
        deal(course);
        assert_int_equal(games_training_retry(course.training), GAMES_INVALID);
        play(course, true);
    }

    deal(course);
    int64_t postponed = course.rounds->puzzle.target;
    int rating = course.board->skill.rating;
    assert_int_equal(games_training_retry(course.training), GAMES_OK);
    assert_true(course.rounds->round == 4 && course.rounds->puzzle.target == 754);
    assert_null(games_training_offer(course.training));
    play(course, true);
    assert_int_equal(course.board->skill.rating, rating);
    deal(course);
    assert_true(course.rounds->round == 5 && course.rounds->puzzle.target == postponed);
    end(course);
}

TEST(a_hint_cannot_be_shaken_off_by_a_second_try)
{
    struct course course = begin(games_skill_start());
    for (int round = 1; round <= 3; round++) {
        deal(course);
        play(course, false);
    }
    deal(course);
    struct games_advice advice;
    assert_non_null(games_training_offer(course.training));
    assert_int_equal(games_rounds_hint(course.game, &advice), GAMES_OK);
    assert_null(games_training_offer(course.training));
    end(course);
}

TEST(a_step_ends_the_offer_of_a_second_try)
{
    struct course course = begin(games_skill_start());
    for (int round = 1; round <= 3; round++) {
        deal(course);
        play(course, false);
    }
    assert_int_equal(games_training_deal(course.training, &split), GAMES_OK);
    assert_non_null(games_training_offer(course.training));
    struct games_working working = course.rounds->seats[0].working;
    struct games_verdict verdict;
    games_working_read(&working, "4-1", (struct games_notation){0}, &verdict, NULL);
    games_rounds_work(course.game, &working);
    assert_null(games_training_offer(course.training));
    end(course);
}

/* Deals may improve from release to release: take a new digest when they do. */
TEST(picks_are_as_they_were)
{
    uint64_t digest = 0;
    struct course course = begin(games_skill_start());
    for (int round = 0; round < 40; round++) {
        deal(course);
        digest_number(&digest, course.rounds->puzzle.target);
        play(course, round % 4 != 3);
    }
    assert_int_equal(digest, UINT64_C(0x5b49692caa48987b));
    end(course);
}

TEST(there_are_puzzles_for_every_rating)
{
    for (int rating = 0; rating <= GAMES_HIGHEST_RATING; rating += GAMES_HIGHEST_RATING) {
        struct course course = begin((struct games_skill){.rating = rating});
        deal(course);
        assert_int_equal(games_level_of(GAMES_ROUNDS_TV, course.rounds->difficulty),
                         rating == 0 ? GAMES_LEVEL_EASY : GAMES_LEVEL_EXPERT);
        end(course);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rating_moves_fast_at_first_and_then_settles),
        cmocka_unit_test(the_weakest_technique_is_the_one_missed_of_late),
        cmocka_unit_test(of_two_as_weak_the_simpler_is_the_weakest),
        cmocka_unit_test(it_finds_a_players_level_and_lets_them_solve_seven_in_ten),
        cmocka_unit_test(what_is_missed_comes_up_more),
        cmocka_unit_test(a_lesson_is_offered_at_first_and_after_two_misses),
        cmocka_unit_test(a_hint_loses_the_round_which_comes_back_unrated),
        cmocka_unit_test(a_hint_cannot_be_shaken_off_by_a_second_try),
        cmocka_unit_test(a_step_ends_the_offer_of_a_second_try),
        cmocka_unit_test(picks_are_as_they_were),
        cmocka_unit_test(there_are_puzzles_for_every_rating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
