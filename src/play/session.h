/* One game from start to end, as both front ends see it: turns in, a save and a record out. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include <stdbool.h>

#include "play/records.h"
#include "store/save.h"

struct session {
    struct play play;
    struct report *report;
    struct save save;
    struct text own_save; /* its path, if the save is one of ours and goes when the game is over */
    struct records records;
    bool resumed;
    bool played;         /* someone has moved since it was opened */
    struct text warning; /* trouble with a file, for the front end to show and then clear */

    /* Once it is finished */
    struct text summary, remarks, share;
    int64_t contests[DRAWN + 1]; /* how this game and those before it in a run of rematches ended */
};

/* Sets a game up or resumes its save, or reports why it cannot. Close the session either way. */
bool session_open(struct session *session, const struct arguments *arguments,
                  struct report *report);

/* Replaces a finished game with a new one under the same rules. */
void session_rematch(struct session *session);
void session_close(struct session *session);

void session_start(struct session *session);
struct turn session_turn(const struct session *session);

enum reply { REPLY_IDLE, REPLY_PLAYED, REPLY_REFUSED, REPLY_HELP, REPLY_HINT, REPLY_QUIT };

/* Whether a line is `quit`, `help` or `hint`, and not a move. */
bool session_is_request(const struct session *session, const char *line);

/* Acts on a person's line. The front end shows the fault or the help, as each has its own way to.
 */
enum reply session_submit(struct session *session, const struct line *line, struct fault *fault);

/* To follow a refusal in a turn that has a penalty. */
void session_penalise(struct session *session);

/* Plays the computer's turn, or ends a break. */
void session_play_computer(struct session *session);

/* Ends a person's turn whose clock has run out. */
void session_time_up(struct session *session, const char *typed);

/* Reports the end, keeps the records, and sums the game up. */
void session_finish(struct session *session);

/* Adds the rules, and what to type. */
void session_add_help(const struct session *session, struct text *text);

#endif
