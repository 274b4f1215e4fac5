/* Applies the entries of a log to a game, and turns them into lines and back. */
#include "play/log.h"

#include <stdlib.h>
#include <string.h>

#include "cli/values.h"

static const char *const entry_words[] = {
    [ENTRY_MOVE] = "move", [ENTRY_COMPUTER] = "computer", [ENTRY_CLOCK] = "clock",
    [ENTRY_HINT] = "hint", [ENTRY_TIME] = "time",         [ENTRY_RANKED] = "ranked"};

#define MOST_MILLISECONDS (INT64_C(1) << 50) /* 35,000 years, so that no sum overflows */

bool play_begin(struct play *play, struct fault *fault)
{
    play->state = allocate(1, play->game->state_size);
    play->setup.arguments.data = play->setup.data.bytes;
    return play->game->create(play->state, &play->setup.arguments, play->setup.seed, fault);
}

void play_free(struct play *play)
{
    if (play->state)
        play->game->destroy(play->state);
    free(play->state);
    setup_free(&play->setup);
    text_free(&play->advice);
    *play = (struct play){.game = play->game};
}

struct turn play_turn(const struct play *play)
{
    return play->game->turn(play->state);
}

bool play_is_over(const struct play *play)
{
    return play_turn(play).kind == TURN_OVER;
}

bool play_is_for_child(const struct play *play)
{
    return play->game->is_for_child && play->game->is_for_child(play->state);
}

static bool fits_turn(const struct play *play, enum entry_kind kind)
{
    struct turn turn = play_turn(play);
    switch (kind) {
    case ENTRY_RANKED:
        return true;
    case ENTRY_COMPUTER:
        return turn.kind == TURN_COMPUTER || turn.kind == TURN_BREAK;
    case ENTRY_CLOCK:
        return turn.kind == TURN_PERSON && turn.milliseconds > 0;
    case ENTRY_MOVE:
        return turn.kind == TURN_PERSON || turn.may_undo;
    default:
        return turn.kind == TURN_PERSON;
    }
}

static void give_hint(struct play *play, struct report *report)
{
    play->effort.hints++;
    play->round_effort.hints++;
    play->begun = true;
    play->setup.ranked = false;
    text_cut(&play->advice, 0);
    event_open(report, "hint");
    play->game->hint(play->state, report, &play->advice);
    field_text(report, "text", play->advice.bytes);
    event_close(report);
    say_styled(report, STYLE_ACCENT, "Hint: %s", play->advice.bytes);
}

static bool spend_time(struct play *play, const char *text, struct fault *fault)
{
    int64_t spent = 0;
    if (!read_integer(text, "a time", 0, MOST_MILLISECONDS - play->effort.milliseconds, &spent,
                      fault))
        return false;
    play->effort.milliseconds += spent;
    play->round_effort.milliseconds += spent;
    play->clock_used += spent;
    if (play->game->spend)
        play->game->spend(play->state, spent);
    return true;
}

static bool take_turn(struct play *play, struct entry entry, struct report *report,
                      struct fault *fault)
{
    const struct game *game = play->game;
    if (entry.kind == ENTRY_CLOCK)
        game->time_up(play->state, entry.text, report);
    else if (!game->move(play->state, entry.text, report, fault))
        return false;
    text_cut(&play->advice, 0);
    play->begun = play->begun || entry.kind != ENTRY_COMPUTER;
    if (play->clock_used > 0 && !play_turn(play).same_clock)
        play->clock_used = 0;

    bool in_round = game->in_round && game->in_round(play->state);
    if (in_round && !play->in_round)
        play->round_effort = (struct effort){0};
    play->in_round = in_round;
    return true;
}

bool log_apply(struct play *play, struct entry entry, struct report *report, struct fault *fault)
{
    if (!fits_turn(play, entry.kind))
        return fault_set(fault, "it has a move out of turn");
    switch (entry.kind) {
    case ENTRY_RANKED:
        play->setup.ranked = false;
        return true;
    case ENTRY_HINT:
        give_hint(play, report);
        return true;
    case ENTRY_TIME:
        return spend_time(play, entry.text, fault);
    default:
        return take_turn(play, entry, report, fault);
    }
}

void log_write(struct entry entry, struct text *log)
{
    text_printf(log, "%s%s%s\n", entry_words[entry.kind], *entry.text ? " " : "", entry.text);
}

static bool read_entry(char *line, struct entry *entry, struct fault *fault)
{
    const char *word = split_off(&line, ' ');
    if (line && strlen(line) > MAX_LINE)
        return fault_set(fault, LINE_TOO_LONG);
    for (size_t kind = 0; kind < COUNT_OF(entry_words); kind++) {
        *entry = (struct entry){(enum entry_kind)kind, line ? line : ""};
        if (strcmp(word, entry_words[kind]) == 0)
            return true;
    }
    return fault_set(fault, "it has a line starting %s", quoted(word).text);
}

/* The computer chooses again, only so that its random numbers go on from where they were. */
static bool replay_line(struct play *play, char *line, struct report *silent, struct fault *fault)
{
    struct entry entry = {0};
    if (!read_entry(line, &entry, fault))
        return false;
    if (entry.kind == ENTRY_COMPUTER && fits_turn(play, entry.kind) && play->game->choose &&
        !play->game->chooses_purely) {
        struct text unused = {0};
        play->game->choose(play->state, &unused);
        text_free(&unused);
    }
    return log_apply(play, entry, silent, fault);
}

bool log_replay(struct play *play, char *lines, struct fault *fault)
{
    struct report silent = {.hushed = true};
    bool fine = true;
    while (fine && lines && *lines)
        fine = replay_line(play, split_off(&lines, '\n'), &silent, fault);
    report_free(&silent);
    return fine;
}
