/* Gathers the menu's items, and remembers what was chosen for each. */
#include "menu/menu_items.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "cli/dates.h"
#include "play/game.h"
#include "store/autosave.h"
#include "store/choices.h"
#include "store/streak.h"

struct gathering {
    struct menu_items *items;
    struct streak streak;
};

/* A puzzle stays on the list from its last miss until it is solved without a hint. */
static void note_round(struct menu_items *items, const struct history_entry *round)
{
    int at = 0;
    while (at < items->missed_count && strcmp(items->missed[at].text, round->again) != 0)
        at++;
    if (at < items->missed_count) {
        items->missed_count--;
        memmove(items->missed + at, items->missed + at + 1,
                (size_t)(items->missed_count - at) * sizeof *items->missed);
    }
    if (strcmp(round->outcome, "exact") == 0 || strcmp(round->level, "-") == 0)
        return;
    memmove(items->missed + 1, items->missed, sizeof items->missed - sizeof *items->missed);
    items->missed[0] = phrase_printf("%s", round->again);
    items->missed_count += items->missed_count < MAX_MISSED;
}

static void visit(void *context, const struct history_entry *entry)
{
    struct gathering *gathering = context;
    streak_visit(&gathering->streak, entry);
    if (entry->is_round)
        note_round(gathering->items, entry);
}

static bool has_first_attempt(const struct command *command, const struct mode *mode,
                              struct games_date day)
{
    return autosave_exists(autosave_slot(mode_title(command, mode).text, &day).text);
}

static struct phrase describe_today(const struct streak *streak, bool begun, const char *otherwise)
{
    int64_t today = games_date_to_days(local_today());
    const struct played_day *played = streak_find(streak, today);
    int64_t length = streak_length(streak, today);
    if (played)
        return phrase_printf("Done: %" PRId64 " points. Streak %" PRId64, played->score, length);
    if (begun || length > 0)
        return phrase_printf("%s. Streak %" PRId64, begun ? "Under way" : "Not played yet", length);
    return phrase_printf("%s", otherwise);
}

static void add_item(struct menu_items *items, struct menu_item item)
{
    assert(items->count < MAX_ITEMS);
    items->list[items->count++] = item;
}

static void add_entry(struct menu_items *items, const struct command *command,
                      const struct menu_entry *entry, const struct streak *streak)
{
    const struct mode *mode = find_mode(
        command, phrase_printf("%.*s", (int)strcspn(entry->words, " "), entry->words).text);
    const char *name = command->alias ? command->alias : command->name;
    struct menu_item item = {.part = entry->part,
                             .title = entry->title,
                             .about = phrase_printf("%s", entry->about),
                             .words = phrase_printf("%s", entry->words),
                             .entry = entry};
    if (!mode || !mode->has_shortcut)
        item.words = phrase_printf("%s%s%s", name, *entry->words ? " " : "", entry->words);
    if (mode && mode->is_daily)
        item.about =
            describe_today(streak, has_first_attempt(command, mode, local_today()), entry->about);
    add_item(items, item);

    struct games_date yesterday = local_yesterday();
    if (mode && mode->is_daily && has_first_attempt(command, mode, yesterday) &&
        !streak_find(streak, games_date_to_days(yesterday)))
        add_item(items, (struct menu_item){ITEM_YESTERDAY,
                                           MENU_TODAY,
                                           "Yesterday's puzzle",
                                           {"Finish it today, and it counts"},
                                           .words = phrase_printf("%s --date %s", item.words.text,
                                                                  date_text(yesterday).text)});
}

static void add_unfinished(struct menu_items *items, const struct command *command)
{
    for (const struct mode *mode = command->modes; mode->rules; mode++) {
        struct phrase title = mode_title(command, mode);
        if (!mode->game || !mode->game->is_long ||
            !autosave_is_waiting(autosave_slot(title.text, NULL).text))
            continue;
        struct phrase about =
            phrase_printf("%s%s", mode->game->title, mode->is_daily ? ", as practice" : "");
        add_item(items,
                 (struct menu_item){ITEM_CONTINUE, MENU_TODAY, "Continue", about, .words = title});
    }
}

static void add_part(struct menu_items *items, enum menu_part part, const struct streak *streak)
{
    for (suite command = items->commands; *command; command++)
        for (const struct menu_entry *entry = (*command)->menu; entry && entry->title; entry++)
            if (entry->part == part)
                add_entry(items, *command, entry, streak);
    for (suite command = items->commands; *command && part == MENU_TODAY; command++)
        add_unfinished(items, *command);
    if (part == MENU_PROGRESS && items->missed_count > 0)
        add_item(items, (struct menu_item){
                            .kind = ITEM_MISSED,
                            .part = part,
                            .title = "Puzzles I missed",
                            .about = phrase_printf("%d to try again", items->missed_count)});
}

int count_choices(const struct menu_item *item)
{
    int count = 0;
    while (item->entry && count < MAX_MENU_CHOICES && item->entry->choices[count].label)
        count++;
    return count;
}

/* A line that names nothing on today's menu is passed over. */
static void recall_choice(struct menu_items *items, char *line)
{
    const char *title = split_off(&line, '\t');
    const char *label = split_off(&line, '\t');
    for (struct menu_item *item = items->list; line && item < items->list + items->count; item++) {
        for (int i = 0; strcmp(item->title, title) == 0 && i < count_choices(item); i++) {
            const struct menu_choice *choice = &item->entry->choices[i];
            if (strcmp(choice->label, label) == 0 && is_one_of(line, choice->values))
                item->picks[i] = place_in(line, choice->values);
        }
    }
}

static void recall_choices(struct menu_items *items)
{
    struct text lines = {0};
    choices_read(&lines);
    for (char *rest = lines.bytes; rest;)
        recall_choice(items, split_off(&rest, '\n'));
    text_free(&lines);
}

void remember_choices(const struct menu_items *items)
{
    struct text lines = {0};
    for (const struct menu_item *item = items->list; item < items->list + items->count; item++)
        for (int i = 0; i < count_choices(item); i++)
            if (item->picks[i] > 0)
                text_printf(&lines, "%s\t%s\t%s\n", item->title, item->entry->choices[i].label,
                            word_at(item->entry->choices[i].values, item->picks[i]).text);
    choices_write(text_string(&lines));
    text_free(&lines);
}

void menu_items_load(struct menu_items *items, suite commands)
{
    *items = (struct menu_items){.commands = commands, .day = games_date_to_days(local_today())};
    struct gathering gathering = {.items = items};
    struct fault fault; /* `games stats` reports it */
    autosave_tidy(local_yesterday());
    history_read(visit, &gathering, &items->warnings, &fault);
    for (enum menu_part part = MENU_TODAY; part <= MENU_TOOLS; part++)
        add_part(items, part, &gathering.streak);
    streak_free(&gathering.streak);
    recall_choices(items);
}

void menu_items_free(struct menu_items *items)
{
    text_free(&items->warnings);
}

bool menu_items_are_stale(const struct menu_items *items)
{
    return items->day != games_date_to_days(local_today());
}

void add_words(struct text *line, const char *words, char separator)
{
    text_repeat(line, separator, line->length > 0 && *words);
    for (; *words; words++)
        text_add(line, *words == ' ' ? &separator : words, 1);
}

void add_item_line(const struct menu_item *item, char separator, struct text *line)
{
    add_words(line, item->words.text, separator);
    for (int i = 0; i < count_choices(item); i++)
        add_words(line, word_at(item->entry->choices[i].words, item->picks[i]).text, separator);
}

struct phrase missed_title(const char *line)
{
    const char *target = strstr(line, "--target ");
    const char *tiles = strstr(line, "--tiles ");
    target = target ? target + strlen("--target ") : "24";
    tiles = tiles ? tiles + strlen("--tiles ") : "";
    struct phrase title = phrase_printf("%3.*s from %.*s", (int)strcspn(target, " "), target,
                                        (int)strcspn(tiles, " "), tiles);
    for (char *comma = title.text; (comma = strchr(comma, ',')) != NULL;)
        *comma = ' ';
    return title;
}

bool read_menu_line(suite commands, const char *line, struct arguments *arguments)
{
    struct fault fault;
    size_t length = strcspn(line, "\n");
    struct phrase name = phrase_printf("%.*s", (int)length, line);
    const struct command *command = find_command(commands, name.text, &fault);
    *arguments = (struct arguments){0};
    if (!command)
        return false;
    const char *words =
        find_mode(command, name.text) ? line : line + length + (line[length] != '\0');
    if (!arguments_parse_text(arguments, command, words, '\n', &fault))
        return false;
    arguments->commands = commands;
    arguments->from_menu = true;
    return true;
}
