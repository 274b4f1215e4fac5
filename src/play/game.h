/*
 * What the turn loop needs of a game. A game is a state and text moves. It reports what each move
 * did and can draw its state, and it never knows where a move came from: a person, the computer's
 * own choice, or a save that is being played again. Callbacks marked optional may be NULL.
 */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "cli/command.h"
#include "cli/report.h"
#include "games/coach.h"
#include "term/view.h"

enum turn_kind {
    TURN_PERSON,
    TURN_COMPUTER,
    TURN_BREAK, /* a computer's turn that waits for a person to go on; a pipe goes on at once */
    TURN_OVER
};

struct turn {
    enum turn_kind kind;
    int64_t milliseconds; /* the computer's pause or the person's clock; 0 for none */
    bool same_clock;      /* the clock runs on from the move before */
    bool same_line;       /* what was being typed as the clock ran out stays on the line */
    const char *hidden;   /* if set, who is to move; what they type must not be shown */
    const char *penalty;  /* if set, the move played for a refused line; and there are no hints */
    const char *answer;   /* if set, this word is a move even if it is also "quit" or "help" */
    bool may_undo;        /* the game is over, unless a person at a terminal now plays "undo" */
};

/* How a game ended for the person, or for the first of two. */
enum contest { NO_CONTEST, WON, LOST, DRAWN };

struct outcome {
    struct text summary;
    struct text remarks; /* on the person's play, a line for each */
    struct text share;   /* for passing on to friends, if the game has such a thing */
    struct text pace;    /* "1200,3400": when each point was scored, for a later run to race */
    enum contest contest;
    bool scored;
    int64_t score;
    bool is_endless; /* it could go on for ever, so the score at which it is left may be a best */

    /* If a flag asked the person for a rule in play: "ask-large", and their "--large 1,3". */
    const char *asked;
    struct text answers;

    /* If a lost game can be taken up again for no record: "rung 3", and the option for that. */
    struct phrase restart_place, restart_option;
};

/* A finished round, for the history. */
struct round_record {
    bool exact;
    int points;
    struct phrase level;
    struct phrase again; /* the command line that plays it again, less the word "games" */
    int rating;          /* the puzzle's, or GAMES_UNRATED */
    enum games_technique needs;
};

struct game {
    const char *title;
    const char *moves; /* what to type in line mode, in one sentence */
    struct unit unit;  /* what a personal best counts; NULLs if the game has none */
    bool fewer_is_better;
    bool is_autosaved;   /* at a terminal, as it is long */
    bool has_rating;     /* its stats are led by the player's rating */
    bool is_race;        /* its clock never stops, and once resumed it sets no record */
    bool has_tiles;      /* so its moves are sums, and in a large window its board is zoomed */
    bool choose_is_pure; /* `choose` changes nothing, so resuming need not call it */
    bool never_repeats;  /* even from one seed, so its ending offers no replay */
    size_t state_size;

    /* Optional. Adds the lines that a new game needs from a file, for its save to hold. */
    bool (*load)(const struct arguments *arguments, struct text *data, struct fault *fault);

    /* Sets up a zeroed state, or says what is wrong. `destroy` follows either way. */
    bool (*create)(void *state, const struct arguments *arguments, uint64_t seed,
                   struct fault *fault);
    void (*destroy)(void *state);

    /* Optional. Reads what it needs from the records of the person at the terminal. */
    void (*load_records)(void *state, struct text *warnings);

    /* Optional. Notes the options that have no effect on this game. */
    void (*note_ignored)(const void *state, const struct arguments *arguments);

    /* Optional. If the operands seem not to be meant as moves, writes "to ..., run '...'". */
    void (*advise_on_operands)(const struct arguments *arguments, struct text *advice);

    /* Optional. If the mode's rules do not hold now, adds those that do and returns new `moves`. */
    const char *(*own_rules)(const void *state, struct text *rules);

    /* Adds fields to the open start event, and says how the game begins. */
    void (*start)(const void *state, struct report *report);

    /* Optional. Asks the person's question again, after resuming. */
    void (*recap)(const void *state, struct report *report);

    struct turn (*turn)(const void *state);

    /* For games with a computer's turn. Writes its move, unplayed. It may draw random numbers. */
    void (*choose)(void *state, struct text *move);

    /* Plays a move for whoever has the turn, or changes nothing and says why not. */
    bool (*move)(void *state, const char *text, struct report *report, struct fault *fault);

    /* Optional. Adds the time that a person has just spent on their turn. */
    void (*add_time)(void *state, int64_t milliseconds);

    /* For games with a clock. Ends a turn whose time ran out, with what had been typed. */
    void (*time_up)(void *state, const char *typed, struct report *report);

    /* Adds fields to the open hint event, and writes the advice. It must not change the game. */
    void (*hint)(void *state, struct report *report, struct text *advice);

    /* Adds fields to the open end event, says how the game ended, and fills in the outcome. */
    void (*finish)(const void *state, struct report *report, struct outcome *outcome);

    void (*draw)(const void *state, struct view *view);

    /* Optional, for games in rounds. A round that cannot be described is not recorded. */
    bool (*in_round)(const void *state);
    bool (*describe_round)(const void *state, struct round_record *round);

    /* Optional. Whether the words around the game must be ones that a small child can read. */
    bool (*is_for_child)(const void *state);

    /* Optional. What to put before a line that is entered on the screen, to make it a move. */
    const char *(*line_prefix)(const void *state, const char *line);
};

#endif
