/* One sitting of a game, as both front ends see it: turns in, a save and a record out. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include <stdbool.h>

#include "play/game.h"
#include "play/setup.h"
#include "store/save.h"
#include "store/streak.h"

enum entry_kind {
    ENTRY_MOVE,     /* a person's */
    ENTRY_COMPUTER, /* the computer's choice */
    ENTRY_CLOCK,    /* time ran out; its text is what had been typed */
    ENTRY_HINT,
    ENTRY_TIME,  /* milliseconds that a person spent on their turn */
    ENTRY_RANKED /* "no" once the game can set no record */
};

struct entry {
    enum entry_kind kind;
    const char *text;
};

/* What a game or a round has taken so far. */
struct effort {
    int64_t hints, milliseconds;
};

/* A game in play, as its log makes it. */
struct play {
    const struct game *game;
    struct setup setup;
    void *state;
    struct effort effort, round_effort;
    int64_t clock_used; /* milliseconds */
    bool in_round;
    bool begun;         /* a person has moved, or asked for a hint */
    struct text advice; /* the last hint, until the next move */
};

/* Makes the state that a game begins with, once it has its setup. Free it afterwards either way. */
bool play_begin(struct play *play, struct fault *fault);
void play_free(struct play *play);

struct turn play_turn(const struct play *play);
bool play_is_over(const struct play *play);
bool play_is_for_child(const struct play *play);

/* Applies an entry, or changes nothing and says why not. Every turn goes through here. */
bool log_apply(struct play *play, struct entry entry, struct report *report, struct fault *fault);

void log_write(struct entry entry, struct text *log);

/* Applies the lines of a log, and reports nothing. */
bool log_replay(struct play *play, char *lines, struct fault *fault);

/* Adds the rules now in force, and returns the sentence that says what to type. */
const char *add_rules_in_play(const struct play *play, struct text *rules);

/* Adds the rules that a command line asks for, or its mode's usual ones if it is wrong. */
void add_rules_asked_for(const struct arguments *arguments, struct text *rules);

/* Trouble with a file never stops a game. Each function adds a line to `warnings` instead. */

/* What one sitting of a game means for the records. */
struct sitting {
    bool resumed;
    bool first_attempt; /* at a daily game, so it counts for the streak */
    bool kept;          /* it is unfinished, and its save is up to date */

    /* Once it has been recorded */
    bool is_best;
    int64_t streak;
};

/* Adds the round that has just ended. Practice is not rated. */
void records_add_round(const struct play *play, bool is_practice, struct text *warnings);

/* Adds a sitting, and keeps its score if that is a best. False if it is not in the history. */
bool records_add_game(const struct play *play, const struct outcome *outcome,
                      struct sitting *sitting, struct text *warnings);

struct session {
    struct play play;
    struct report *report;
    struct sitting sitting;
    bool advanced;        /* a turn or a hint has been taken in this sitting */
    int64_t waited;       /* milliseconds of this turn that are not in the log yet */
    struct text warnings; /* lines about trouble with files, for the front end to show and clear */

    enum { NOT_SAVED, SAVED_TO_FILE, SAVED_AUTOMATICALLY } saving;
    struct phrase slot; /* of an automatic save */
    struct save save;
    struct text log; /* its latest lines, until they reach the save */
    bool save_failed;
    struct text opening; /* what to say about the save as the game starts, if anything */

    /* Once it is finished */
    struct text summary, share;
    struct text last_words; /* the lines after the summary, down to the command that repeats it */
    struct phrase restart_place, restart_option; /* as in the outcome */
    int64_t contests[DRAWN + 1]; /* how this game and those before it in a run of rematches ended */
};

/* Sets a game up or resumes its save, or reports why it cannot. Close the session either way. */
bool session_open(struct session *session, const struct arguments *arguments,
                  struct report *report);

/* Replaces a finished game with a new one under the same rules, or with the restart on offer. */
void session_rematch(struct session *session, bool restarts);
void session_close(struct session *session);

/* Whether this is a daily game at a terminal that does not count for the streak. */
bool session_is_practice(const struct session *session);

void session_start(struct session *session);

/* Whether a line is `quit`, `help` or `hint`, and not a move. */
bool session_is_request(const struct session *session, const char *line);

enum reply { REPLY_IDLE, REPLY_PLAYED, REPLY_REFUSED, REPLY_HELP, REPLY_HINT, REPLY_QUIT };

/* Acts on a person's line. The front end shows the fault or the help, as each has its own way. */
enum reply session_submit(struct session *session, const struct line *line, struct fault *fault);

/* To follow a refusal in a turn that has a penalty. */
void session_penalise(struct session *session);

/* Plays the computer's turn, or ends a break. */
void session_play_computer(struct session *session);

/* Milliseconds left of this turn's clock or pause. The front end adds to `waited` as they pass. */
int64_t session_time_left(const struct session *session);

/* Ends a person's turn whose clock has run out. */
void session_time_up(struct session *session, const char *typed);

/* Reports the end, keeps the records, and sums the game up. */
void session_finish(struct session *session);

#endif
