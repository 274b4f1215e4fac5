/* A lesson of one screen on each technique. No example has six tiles, so none is ever dealt. */
#include "commands/numbers_countdown/rounds/rounds.h"

#include "cli/values.h"

static const struct lesson {
    const char *idea, *puzzle, *thinking, *answer;
} lessons[] = {
    [GAMES_TECHNIQUE_ADD] =
        {"Before you multiply anything, see how near the large tiles get by themselves. If they "
         "are close, the small tiles only have to make up the difference.",
         "181 from 100 75 3 2", "100 + 75 is 175, which is 6 too few. The 3 and the 2 make a 6.",
         "100 + 75 + 3 * 2"},
    [GAMES_TECHNIQUE_ADJUST] =
        {"Multiply to land near the target, above it or below, with a large tile if you have one. "
         "Then make the gap from the tiles that are left. If you cannot, try landing on the other "
         "side.",
         "446 from 75 6 5 1",
         "6 * 75 is 450, which is 4 too many. The 5 and the 1 make a 4, so take that away.",
         "75 * 6 - (5 - 1)"},
    [GAMES_TECHNIQUE_FACTOR] =
        {"Ask which times tables the target is in, or a number next to it. Divide, and split up "
         "what is left again. A number is in the 9 times table if its digits add up to 9 or 18.",
         "504 from 9 8 4 3",
         "5 + 0 + 4 is 9, so try the 9: 504 is 9 * 56. 56 is 8 * 7, and the 4 and the 3 make a 7.",
         "9 * 8 * (4 + 3)"},
    [GAMES_TECHNIQUE_SPLIT] =
        {"Get near by multiplying a large tile. If the gap is in the times table that you used, "
         "change the large tile before you multiply. A small tile then counts many times over.",
         "657 from 100 75 6 3",
         "6 * 100 + 75 is 675, which is 18 too many. 18 is 6 * 3, so take the 3 from the 100 "
         "first.",
         "(100 - 3) * 6 + 75"},
    [GAMES_TECHNIQUE_NESTED] =
        {"Find a tile that divides the target, and put it aside for the last step. That leaves a "
         "smaller target. Solve that with the other tiles, by getting near and adjusting.",
         "435 from 10 9 5 3",
         "435 ends in 5, and is 5 * 87. For the 87, 9 * 10 is 90, which is 3 too many.",
         "(10 * 9 - 3) * 5"},
    [GAMES_TECHNIQUE_DIVIDE] =
        {"Multiply far past the target, and divide at the end. A large tile that you add or take "
         "away before dividing counts as a small one: divided by 25, a 50 is 2 and a 100 is 4.",
         "146 from 100 75 50 25",
         "50 * 75 / 25 is 150, which is 4 too many. 4 is 100 / 25, so take the 100 away first.",
         "(75 * 50 - 100) / 25"},
};

enum games_technique lesson_on_offer(const struct rounds *game)
{
    if (game->training)
        return games_training_view(game->training)->lesson;
    return game->board->round == 1 ? game->drill : GAMES_NO_TECHNIQUE;
}

struct phrase lesson_offer_text(const struct rounds *game)
{
    const char *technique = games_technique_name(lesson_on_offer(game));
    if (!technique)
        return (struct phrase){""};
    return phrase_printf("The technique here is '%s', and it has a lesson.", technique);
}

static void add_lesson(struct text *text, enum games_technique technique, bool unicode)
{
    assert(technique != GAMES_NO_TECHNIQUE);
    const struct lesson *lesson = &lessons[technique];
    text_printf(text, "%s\n\nMake %s.\n\n", lesson->idea, lesson->puzzle);
    add_typeset(text, lesson->thinking, unicode);
    text_put(text, "\n\nThe answer is ");
    add_typeset(text, lesson->answer, unicode);
    text_put(text, ".");
}

bool lesson_open(struct rounds *game, const char *name, struct report *report, struct fault *fault)
{
    int64_t chosen = game->training ? lesson_on_offer(game) : game->drill;
    if (*name && !read_choice(name, "a lesson", technique_names, &chosen, fault))
        return false;
    if (chosen == GAMES_NO_TECHNIQUE)
        return fault_set(fault, "say which, as in lesson split; it may be %s",
                         list_choices(technique_names).text);
    enum games_technique technique = (enum games_technique)chosen;
    game->open_lesson = technique;

    struct text text = {0};
    add_lesson(&text, technique, report->unicode || report->json);
    event_open(report, "lesson");
    field_text(report, "technique", games_technique_name(technique));
    field_text(report, "text", text.bytes);
    event_close(report);
    say_styled(report, STYLE_BOLD, "\nLesson: %s", games_technique_name(technique));
    say_wrapped(report, text.bytes);
    say(report, "%s", "");
    text_free(&text);
    return true;
}

void lesson_draw(enum games_technique technique, struct view *view)
{
    struct text text = {0};
    add_lesson(&text, technique, view->canvas->unicode);
    view_centre(view, 1, STYLE_ACCENT, "Lesson: %s", games_technique_name(technique));
    view_paragraph(view, 3, view->message_row - 3, STYLE_PLAIN, text.bytes);
    text_free(&text);
}
