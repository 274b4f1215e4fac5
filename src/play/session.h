/* One sitting of a game, as both front ends see it. session.c explains the log and the save. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/game.h"
#include "play/setup.h"
#include "store/save.h"

/* What a person has used on a game or a round so far. */
struct effort {
    int64_t hints, milliseconds;
};

/* A game in play: its setup, and all that follows from the entries of its log. */
struct play {
    const struct game *game;
    struct setup setup;
    void *state;
    struct effort effort, round_effort;
    int64_t clock_used; /* milliseconds of the clock that is running */
    bool in_round;
    bool begun;         /* a person has moved, or asked for a hint */
    struct text advice; /* the last hint, until the next move */
};

/* Makes the game's first state from its setup. Free the play afterwards either way. */
bool play_begin(struct play *play, struct fault *fault);
void play_free(struct play *play);

/* Applies the lines of a log, and reports nothing. */
bool play_replay(struct play *play, char *lines, struct fault *fault);

struct turn whose_turn(const struct play *play);
bool play_is_over(const struct play *play);
bool play_is_for_child(const struct play *play);

/* Adds the rules now in force, and returns the sentence that says what to type. */
const char *add_rules_in_play(const struct play *play, struct text *rules);

/* Adds the rules that a command line asks for, or its mode's usual ones if it is wrong. */
void add_rules_asked_for(const struct arguments *arguments, struct text *rules);

struct session {
    struct play play;
    struct report *report;
    bool resumed;
    bool advanced;        /* a turn or a hint has been taken in this sitting */
    bool first_attempt;   /* at a daily game, so it counts for the streak */
    int64_t waited;       /* milliseconds of this turn that are not in the log yet */
    struct text warnings; /* lines about trouble with files, for the front end to show and clear */

    enum { NOT_SAVED, SAVED_TO_FILE, SAVED_AUTOMATICALLY } saving;
    struct phrase slot; /* of an automatic save */
    struct save save;
    struct text log; /* the lines that are not in the save yet */
    bool save_failed;
};

/* Sets a game up or resumes its save, or reports why it cannot. Close the session either way. */
bool session_open(struct session *session, const struct arguments *arguments,
                  struct report *report);
void session_close(struct session *session);

/* Replaces a finished game with a new one under its rules. The option is as for setup_sequel. */
void session_rematch(struct session *session, const char *restart_option);

/* Whether this is a daily game at a terminal that does not count for the streak. */
bool session_is_practice(const struct session *session);

/* Adds what there is to say of the save as the game starts, if anything. */
void session_add_opening(const struct session *session, struct text *opening);

/* Reports the start of the sitting. */
void session_start(struct session *session);

/* Whether a line is `quit`, `help` or `hint`, and not a move. */
bool session_is_request(const struct session *session, const char *line);

enum reply { REPLY_IDLE, REPLY_PLAYED, REPLY_REFUSED, REPLY_HELP, REPLY_HINT, REPLY_QUIT };

/* Acts on a person's line. The front end shows the fault or the help, as each has its own way. */
enum reply session_submit(struct session *session, const struct line *line, struct fault *fault);

/* Plays the turn's penalty, after a line has been refused. */
void session_penalise(struct session *session);

/* Plays the computer's turn, or ends a break. */
void session_play_computer(struct session *session);

/* Milliseconds left of this turn's clock or pause. The front end adds to `waited` as they pass. */
int64_t session_time_left(const struct session *session);

/* Ends a person's turn whose clock has run out. */
void session_time_up(struct session *session, const char *typed);

/* Brings the save up to date, with the time spent on this turn, as a person leaves. */
void session_save(struct session *session);

#endif
