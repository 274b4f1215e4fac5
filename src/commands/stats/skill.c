/* The part of the stats page on skill: the rating, its trend, and how each technique is going. */
#include "commands/stats/stats.h"

#include <inttypes.h>

static void show_technique(enum games_technique technique,
                           const struct games_technique_record *record, struct report *report)
{
    event_open(report, "technique");
    field_text(report, "technique", games_technique_name(technique));
    field_integer(report, "rounds", record->rounds);
    field_integer(report, "exact", record->wins);
    field_integer(report, "recent_rounds", games_recent_rounds(record));
    field_integer(report, "recent_exact", games_recent_wins(record));
    event_close(report);

    struct text line = {0};
    text_printf(&line, "  %6s %6" PRId64 "  ", games_technique_name(technique), record->rounds);
    add_share(&line, record->wins, record->rounds, report->unicode);
    say(report, "%s  %2d of %d", line.bytes, games_recent_wins(record),
        games_recent_rounds(record));
    text_free(&line);
}

static void show_techniques(const struct games_skill *skill, struct report *report)
{
    bool has_heading = false;
    for (enum games_technique each = GAMES_TECHNIQUE_ADD; each <= GAMES_TECHNIQUE_DIVIDE; each++) {
        if (skill->records[each].rounds == 0)
            continue;
        if (!has_heading)
            say(report,
                "\nBy the technique that a puzzle needs\n   Needs Rounds  Exact            Lately");
        has_heading = true;
        show_technique(each, &skill->records[each], report);
    }
}

void show_skill(const struct progress *progress, struct report *report)
{
    const struct games_skill *skill = &progress->skill;
    enum games_technique weakest = games_skill_weakest(skill);
    int rounds = 0;
    int trend = progress_trend(progress, &rounds);
    event_open(report, "skill");
    field_integer(report, "rating", skill->rating);
    field_integer(report, "rounds", skill->rounds);
    field_integer(report, "trend", trend);
    field_text(report, "weakest", games_technique_name(weakest));
    event_close(report);
    show_techniques(skill, report);
}

void say_skill(const struct progress *progress, struct report *report)
{
    const struct games_skill *skill = &progress->skill;
    enum games_technique weakest = games_skill_weakest(skill);
    int rounds = 0;
    int trend = progress_trend(progress, &rounds);
    if (skill->rounds == 0) {
        say(report, "Rating     none yet; play 'games train' to get one");
        return;
    }
    struct phrase movement =
        phrase_printf("%s %d", trend > 0 ? "up" : "down", trend > 0 ? trend : -trend);
    say_styled(report, STYLE_BOLD, "Rating     %d, %s over the last %s", skill->rating,
               trend == 0 ? "steady" : movement.text,
               rounds == 1 ? "round" : counted(rounds, "round", "rounds").text);
    if (weakest != GAMES_NO_TECHNIQUE)
        say(report, "Weakest    %s, which this drills:\n  %s", games_technique_name(weakest),
            drill_command(weakest).text);
}
