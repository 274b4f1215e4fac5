/* One game from start to end, with all that the games share: seed, save, hints and records. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include <stdbool.h>

#include "play/game.h"
#include "play/save.h"

struct session {
    const struct game *game;
    const struct mode *mode;
    struct report *report;
    void *state;
    struct save save; /* its moves are kept only if there is a `save_path` */
    const char *save_path;
    struct text rule_set;
    bool resumed, played;
    struct text warning; /* trouble with a file, for the front end to show and then clear */
};

/*
 * Sets a game up, or reports why it cannot. Close the session afterwards either way. Unless it is
 * a `rematch`, the game has the chosen seed if there is one, and resumes its save if there is one.
 */
bool session_open(struct session *session, const struct arguments *arguments, struct report *report,
                  bool rematch);
void session_close(struct session *session);

void session_start(struct session *session);
struct turn session_turn(const struct session *session);

enum reply { REPLY_IDLE, REPLY_PLAYED, REPLY_REFUSED, REPLY_HELP, REPLY_HINT, REPLY_QUIT };

/* Acts on a line. The front end shows the fault or the help, as each has its own way to. */
enum reply session_submit(struct session *session, const struct line *line, struct fault *fault);

/* To follow a refusal: plays the turn's penalty, if it has one. */
void session_penalise(struct session *session);

/* Reports the end, records a personal best, and sums the game up in a line. */
struct phrase session_finish(struct session *session, bool *is_best);

/* Adds the rules, and what to type. */
void session_add_help(const struct session *session, struct text *text);

#endif
