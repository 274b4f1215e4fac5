#include "play/resume.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "play/scores.h"
#include "play/seed.h"

static bool agrees_with_save(const struct session *session, const struct arguments *given,
                             const struct arguments *saved)
{
    uint64_t seed = 0;
    if (chosen_seed(given, &seed) && seed != session->save.seed)
        return usage_error(session->report,
                           "%s holds a game with seed %" PRIu64
                           "; leave out --%s to resume it, or save to another file",
                           session->save_path, session->save.seed,
                           given->common[COMMON_SEED].given ? "seed" : "daily");

    for (int i = 0; given->command->options[i].name; i++) {
        const struct option *option = &given->command->options[i];
        if ((option->traits & SETS_RULES) && given->options[i].given &&
            (!saved->options[i].text || given->options[i].number != saved->options[i].number))
            return usage_error(session->report,
                               "--%s conflicts with %s, which holds a game of '%s'; leave it out "
                               "to resume that game, or save to another file",
                               option->name, session->save_path, session->rule_set.bytes);
    }
    return true;
}

static bool replay(struct session *session, const struct arguments *saved, struct fault *fault)
{
    struct report silent = {.hushed = true};
    struct text moves = {0};
    text_put(&moves, text_string(&session->save.moves));
    bool fine = session->game->create(session->state, saved, session->save.seed, &silent) ||
                fault_set(fault, "its options do not go together");
    for (char *rest = moves.bytes; fine && *rest;)
        fine = session_turn(session).kind == TURN_PLAYER
                   ? session->game->move(session->state, split_off(&rest, '\n'), &silent, fault)
                   : fault_set(fault, "it has moves after the game's end");
    text_free(&moves);
    report_free(&silent);
    return fine;
}

/* The save holds its rules as a command line, so the usual parser checks them. */
static bool restore(struct session *session, const struct arguments *given, struct fault *fault)
{
    struct text line = {0};
    if (given->mode->name)
        text_printf(&line, "%s\n", given->mode->name);
    text_put(&line, text_string(&session->save.options));
    char **words = allocate(line.length, sizeof *words);
    int count = 0;
    for (char *rest = line.bytes; *rest;)
        words[count++] = split_off(&rest, '\n');

    struct arguments saved;
    struct fault cause;
    bool sound = arguments_parse(&saved, given->command, count, words, &cause) &&
                 replay(session, &saved, &cause);
    if (sound) {
        add_rule_set(&session->rule_set, &saved);
        session->resumed = agrees_with_save(session, given, &saved);
    }
    arguments_free(&saved);
    free(words);
    text_free(&line);
    return sound || datafile_damaged(fault, session->save_path, cause.message);
}

static bool is_same_game(const struct session *session, const struct arguments *given,
                         struct fault *fault)
{
    return strcmp(session->save.game.text, mode_title(given->command, given->mode).text) == 0 ||
           fault_set(fault, "%s holds another game, %s, and was left as it is", session->save_path,
                     quoted(session->save.game.text).text);
}

bool resume_saved_game(struct session *session, const struct arguments *arguments)
{
    struct text body = {0};
    struct fault fault;
    bool sound = datafile_read(session->save_path, save_kind, &body, &fault);
    bool has_game = body.bytes != NULL;
    if (sound && has_game)
        sound = save_parse(&session->save, body.bytes, session->save_path, &fault) &&
                is_same_game(session, arguments, &fault) && restore(session, arguments, &fault);
    text_free(&body);
    if (!sound)
        report_fault(session->report, STATUS_FAILED, NO_LINE, &fault);
    return sound && (session->resumed || !has_game);
}
