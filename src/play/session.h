/* One sitting of a game, as both front ends see it: turns in, a save and a record out. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include <stdbool.h>

#include "play/records.h"
#include "store/save.h"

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
