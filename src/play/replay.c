/* Applies the entries of a log to a game: as they happen, to resume a save, and to undo a move. */
#include "play/replay.h"

#include <stdlib.h>
#include <string.h>

static void free_state(struct play *play)
{
    if (play->state)
        play->game->destroy(play->state);
    free(play->state);
    play->state = NULL;
}

bool play_begin(struct play *play, struct fault *fault)
{
    free_state(play);
    play->state = allocate(1, play->game->state_size);
    play->hints = 0;
    return play->game->create(play->state, &play->setup.arguments, play->setup.seed, fault);
}

static void give_hint(struct play *play, struct report *report)
{
    play->hints++;
    play->setup.ranked = false;
    text_cut(&play->advice, 0);
    event_open(report, "hint");
    play->game->hint(play->state, report, &play->advice);
    field_text(report, "text", play->advice.bytes);
    event_close(report);
    say_styled(report, STYLE_ACCENT, "Hint: %s", play->advice.bytes);
}

static bool fits_turn(const struct play *play, enum entry_kind kind)
{
    struct turn turn = play->game->turn(play->state);
    switch (kind) {
    case ENTRY_RANKED:
        return true;
    case ENTRY_COMPUTER:
        return turn.kind == TURN_COMPUTER || turn.kind == TURN_BREAK;
    case ENTRY_CLOCK:
        return turn.kind == TURN_PERSON && turn.milliseconds > 0;
    default:
        return turn.kind == TURN_PERSON;
    }
}

bool play_entry(struct play *play, struct entry entry, struct report *report, struct fault *fault)
{
    if (!fits_turn(play, entry.kind))
        return fault_set(fault, "it has a move out of turn");
    if (entry.kind == ENTRY_RANKED)
        play->setup.ranked = false;
    else if (entry.kind == ENTRY_HINT)
        give_hint(play, report);
    else if (entry.kind == ENTRY_CLOCK)
        play->game->time_up(play->state, entry.text, report);
    else if (!play->game->move(play->state, entry.text, report, fault))
        return false;
    if (play->keeps_log)
        log_add(&play->log, entry);
    return true;
}

/* The computer chooses again, only so that its random numbers go on from where they were. */
static bool replay_line(struct play *play, char *line, struct report *silent, struct fault *fault)
{
    struct entry entry;
    if (strlen(line) > MAX_LINE + strlen("computer "))
        return fault_set(fault, LINE_TOO_LONG);
    if (!entry_read(line, &entry))
        return fault_set(fault, "it has a line starting %s", quoted(line).text);
    if (entry.kind == ENTRY_COMPUTER && fits_turn(play, entry.kind) && play->game->choose) {
        struct text unused = {0};
        play->game->choose(play->state, &unused);
        text_free(&unused);
    }
    return play_entry(play, entry, silent, fault);
}

bool play_again(struct play *play, char *lines, struct fault *fault)
{
    struct report silent = {.hushed = true};
    bool fine = true;
    while (fine && lines && *lines)
        fine = replay_line(play, split_off(&lines, '\n'), &silent, fault);
    report_free(&silent);
    return fine;
}

void play_free(struct play *play)
{
    free_state(play);
    setup_free(&play->setup);
    text_free(&play->log.lines);
    text_free(&play->advice);
}
