/*
 * The habits that the opponent looks for. A habit counts what the player did in each situation,
 * measured round the circle from some anchor, such as their own last move.
 */
#ifndef CORE_RPSLS_HABITS_H
#define CORE_RPSLS_HABITS_H

#include "core/rpsls/clues.h"

/* How many sightings of a situation a habit remembers, roughly. */
enum { BRIEF = 5, LONG = 80 };

struct habit {
    uint8_t clues[SITUATION_CLUES];
    uint8_t anchor;
    uint8_t memory;

    /*
     * In the phrase, 1, 2 and 3 stand for the player's latest moves, M for the computer's last, A
     * for the anchor, R for the last result, X for the expected move and a final S for the step to
     * it.
     */
    const char *phrase;
};

/* The plainest come first, as the first that fits is given as the reason. */
static const struct habit habits[] = {
    {{NO_CLUE}, NO_CLUE, LONG, "you favour X"},
    {{NO_CLUE}, NO_CLUE, BRIEF, "you favour X"},
    {{YOUR_1}, NO_CLUE, LONG, "after 1 you play X"},
    {{YOUR_1}, NO_CLUE, BRIEF, "after 1 you play X"},
    {{NO_CLUE}, YOUR_1, LONG, "you S"},
    {{NO_CLUE}, YOUR_1, BRIEF, "you S"},
    {{MY_1}, NO_CLUE, LONG, "after my M you play X"},
    {{RESULT_1}, YOUR_1, LONG, "after R you S"},
    {{RESULT_1}, YOUR_1, BRIEF, "after R you S"},
    {{NO_CLUE}, MY_1, LONG, "you react to my last move, so X after M"},
    {{NO_CLUE}, MY_1, BRIEF, "you react to my last move, so X after M"},
    {{YOUR_1, YOUR_2}, NO_CLUE, LONG, "after 2 then 1 you play X"},
    {{YOUR_1, YOUR_2}, NO_CLUE, BRIEF, "after 2 then 1 you play X"},
    {{YOUR_1, YOUR_2, YOUR_3}, NO_CLUE, LONG, "after 3, 2, 1 you play X"},
    {{YOUR_1, MY_1}, NO_CLUE, LONG, "after your 1 meets my M you play X"},
    {{YOUR_1, MY_1, YOUR_2}, NO_CLUE, LONG, "after 2, then 1 against M, you play X"},
    {{YOUR_1, MY_1, YOUR_2, MY_2}, NO_CLUE, LONG, "after two rounds like those you play X"},
    {{NO_CLUE}, LAST_SUM, BRIEF, "you answer a round like 1 against M with X"},
    {{NO_CLUE}, LAST_SUM, LONG, "you answer a round like 1 against M with X"},
    {{RESULT_1, RESULT_2}, YOUR_1, LONG, "after two such results you S"},
    {{STEP_1}, YOUR_1, BRIEF, "2 then 1 leads you on to X"},
    {{STEP_1}, YOUR_1, LONG, "2 then 1 leads you on to X"},
    {{STEP_1, RESULT_1}, YOUR_1, LONG, "2, 1 and R lead you on to X"},
    {{STEP_1, RESULT_1, RESULT_2}, YOUR_1, LONG, "2, 1 and two such results lead you on to X"},
    {{STEP_1, STEP_2}, YOUR_1, LONG, "a rhythm like 3, 2, 1 leads you on to X"},
    {{STEP_1, STEP_2, STEP_3}, YOUR_1, LONG, "a rhythm like 3, 2, 1 leads you on to X"},
    {{STEP_1, STEP_2, RESULT_1}, YOUR_1, LONG, "3, 2, 1 and R lead you on to X"},
    {{BEAT}, YOUR_1, LONG, "on this beat of your rhythm you S"},
    {{NO_CLUE}, YOURS_AFTER_RUN + YOU, LONG, "your last such run led to A, so now X"},
    {{NO_CLUE}, YOURS_AFTER_RUN + ME, LONG, "you last met such moves with A, so now X"},
    {{NO_CLUE}, YOURS_AFTER_RUN + BOTH, LONG, "you last followed such rounds with A, so now X"},
    {{NO_CLUE}, MINE_AFTER_RUN + YOU, LONG, "I last met such moves with A, so you play X"},
    {{NO_CLUE}, MINE_AFTER_RUN + ME, LONG, "my last such run led to A, so you play X"},
    {{NO_CLUE}, MINE_AFTER_RUN + BOTH, LONG, "I last followed such rounds with A, so you play X"},
    {{NO_CLUE}, YOUR_RAREST, LONG, "you have played A least, and that leads you to X"},
    {{NO_CLUE}, MY_RAREST, LONG, "I have played A least, so you play X"},
    {{RANKING + YOURS}, COMMONEST + YOURS, LONG, "you have played A most, and that leads you to X"},
    {{RANKING + YOURS_AFTER_3},
     COMMONEST + YOURS_AFTER_3,
     LONG,
     "after 3, 2, 1 it is the turn of X"},
    {{RANKING + MINE}, COMMONEST + MINE, LONG, "I have played A most, so you play X"},
    {{RANKING + MINE_AFTER_1}, COMMONEST + MINE_AFTER_1, LONG, "I follow M with A, so you play X"},
    {{RANKING + MINE_AFTER_2},
     COMMONEST + MINE_AFTER_2,
     LONG,
     "I often play A here, so you play X"},
    {{RANKING + MINE_AFTER_ROUND},
     COMMONEST + MINE_AFTER_ROUND,
     LONG,
     "I often play A here, so you play X"},
    {{RANKING + MINE_LATELY_AFTER_2},
     COMMONEST + MINE_LATELY_AFTER_2,
     LONG,
     "I often play A here, so you play X"},
    {{RANKING + MINE_LATELY_AFTER_ROUND},
     COMMONEST + MINE_LATELY_AFTER_ROUND,
     LONG,
     "I often play A here, so you play X"},
};

enum { HABITS = sizeof habits / sizeof *habits };

#endif
