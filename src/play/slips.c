/* Tells a slip from moves that only look like one, by rehearsing the game in silence. */
#include "play/slips.h"

#include <unistd.h>

#include "play/seed.h"
#include "play/session.h"

enum { SEEDS_TRIED = 16 };

void advise_on_slip(const struct arguments *arguments, struct text *advice)
{
    const struct game *game = arguments->mode->game;
    const struct setting *save = &arguments->common[COMMON_SAVE];
    bool resumes = save->given && access(save->text, F_OK) == 0;
    if (game->advise_on_slip && arguments->operand_count > 0 && !resumes)
        game->advise_on_slip(arguments, advice);
}

/* Where there is a penalty, a line that is no move is played as one, and is no error. */
static bool refuses_one(struct session *session, const struct arguments *arguments)
{
    for (int used = 0; used < arguments->operand_count;) {
        struct turn turn = play_turn(&session->play);
        if (turn.kind == TURN_OVER || turn.penalty)
            return false;
        if (turn.kind != TURN_PERSON) {
            session_play_computer(session);
            continue;
        }
        struct line line;
        struct fault fault;
        line_from_text(&line, arguments->operands[used++]);
        enum reply reply = session_submit(session, &line, &fault);
        if (reply == REPLY_REFUSED || reply == REPLY_QUIT)
            return reply == REPLY_REFUSED;
    }
    return false;
}

/* Options that are wrong are left for the real game to report. */
static bool refuses_with_seed(const struct arguments *arguments, uint64_t seed)
{
    struct report silent = {.hushed = true};
    struct session session = {.play.game = arguments->mode->game, .report = &silent};
    struct fault fault;
    bool is_set_up = setup_new(&session.play.setup, arguments, &fault);
    session.play.setup.seed = seed;
    bool refused =
        is_set_up && play_begin(&session.play, &fault) && refuses_one(&session, arguments);
    session_close(&session);
    report_free(&silent);
    return refused;
}

/* With no seed chosen, moves that are legal only on a lucky deal count as refused. */
bool would_refuse_operands(const struct arguments *arguments)
{
    uint64_t seed = 0;
    if (chosen_seed(arguments, &seed))
        return refuses_with_seed(arguments, seed);
    for (seed = 0; seed < SEEDS_TRIED; seed++)
        if (refuses_with_seed(arguments, seed))
            return true;
    return false;
}
