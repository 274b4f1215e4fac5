/* Gathers the menu's items, and remembers what was chosen for each. */
#include "menu/menu_items.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "cli/dates.h"
#include "play/game.h"
#include "store/autosave.h"
#include "store/datafile.h"
#include "store/streak.h"

enum { MOST_MISSED = 12, EARLIER_DAYS = 14 };

struct gathering {
    struct menu_items *items;
    struct streak streak;
    struct phrase missed[MOST_MISSED]; /* command lines, latest first */
    int missed_count;
    struct phrase practice[EARLIER_DAYS + 1]; /* how it went, by the days since that puzzle's own */
};

const char *list_heading(enum list_name name)
{
    static const char *const headings[] = {
        [UNFINISHED_LIST] = "Each goes on from where you left it.",
        [DAYS_LIST] = "These are practice, and leave your streak as it is.",
        [MISSED_LIST] = "Solve one without a hint, and it leaves the list.",
        [TOOLS_LIST] = "Each leaves its results on the normal screen."};
    return headings[name];
}

/* A puzzle stays on the list from its last miss until it is solved without a hint. */
static void note_round(struct gathering *found, const struct history_entry *round)
{
    int at = 0;
    while (at < found->missed_count && strcmp(found->missed[at].text, round->again) != 0)
        at++;
    if (at < found->missed_count) {
        found->missed_count--;
        memmove(found->missed + at, found->missed + at + 1,
                (size_t)(found->missed_count - at) * sizeof *found->missed);
    }
    if (strcmp(round->outcome, "exact") == 0 || strcmp(round->level, "-") == 0)
        return;
    memmove(found->missed + 1, found->missed, sizeof found->missed - sizeof *found->missed);
    found->missed[0] = phrase_printf("%s", round->again);
    found->missed_count += found->missed_count < MOST_MISSED;
}

static void note_practice(struct gathering *found, const struct history_entry *game)
{
    const char *option = strstr(game->again, " --date ");
    struct games_date date;
    if (!option || strcmp(game->outcome, "over") != 0 ||
        !read_iso_date(option + strlen(" --date "), &date))
        return;
    int64_t ago = found->items->day - games_date_to_days(date);
    if (ago >= 0 && ago <= EARLIER_DAYS)
        found->practice[ago] = phrase_printf("Practised: %" PRId64 " points", game->score);
}

static void visit(void *context, const struct history_entry *entry)
{
    struct gathering *gathering = context;
    streak_visit(&gathering->streak, entry);
    if (entry->is_round)
        note_round(gathering, entry);
    else
        note_practice(gathering, entry);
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
        return phrase_printf("%s%s%s", begun ? "Under way" : "Not played yet",
                             length > 0 ? ". Streak " : "",
                             length > 0 ? as_integer(length).text : "");
    return phrase_printf("%s", otherwise);
}

static void add_item(struct menu_items *items, enum list_name name, struct menu_item item)
{
    struct menu_list *list = &items->lists[name];
    assert(list->count < MAX_ITEMS);
    list->items[list->count++] = item;
}

static void add_earlier_days(struct gathering *found, const struct command *command,
                             const struct mode *mode)
{
    for (int64_t ago = 1; ago <= EARLIER_DAYS; ago++) {
        struct games_date date = games_date_from_days(found->items->day - ago);
        const struct played_day *played = streak_find(&found->streak, found->items->day - ago);
        struct menu_item item = {MENU_TODAY,
                                 day_text(date),
                                 {"Not played"},
                                 .words = phrase_printf("%s --date %s",
                                                        mode_short_title(command, mode).text,
                                                        date_text(date).text)};
        if (played)
            item.about = phrase_printf("Done: %" PRId64 " points", played->score);
        else if (*found->practice[ago].text)
            item.about = found->practice[ago];
        bool can_count = ago == 1 && !played && has_first_attempt(command, mode, date);
        if (can_count) {
            item.title = phrase_printf("Yesterday's puzzle");
            item.about = phrase_printf("Finish it today, and it counts");
        }
        add_item(found->items, can_count ? FRONT_LIST : DAYS_LIST, item);
    }
}

static void add_entry(struct gathering *found, const struct command *command,
                      const struct menu_entry *entry)
{
    const struct mode *mode = find_mode(
        command, phrase_printf("%.*s", (int)strcspn(entry->words, " "), entry->words).text);
    const char *name = command->alias ? command->alias : command->name;
    bool is_daily = mode && mode->is_daily;
    struct menu_item item = {.part = entry->part,
                             .title = phrase_printf("%s", entry->title),
                             .about = phrase_printf("%s", entry->about),
                             .words = phrase_printf("%s", entry->words),
                             .entry = entry};
    if (!mode || !mode->has_shortcut)
        item.words = phrase_printf("%s%s%s", name, *entry->words ? " " : "", entry->words);
    if (is_daily)
        item.about = describe_today(&found->streak, has_first_attempt(command, mode, local_today()),
                                    entry->about);
    add_item(found->items, entry->part == MENU_TOOLS ? TOOLS_LIST : FRONT_LIST, item);
    if (is_daily)
        add_earlier_days(found, command, mode);
}

static void add_entries(struct gathering *found, enum menu_part part)
{
    for (suite command = found->items->commands; *command; command++)
        for (const struct menu_entry *entry = (*command)->menu; entry && entry->title; entry++)
            if (entry->part == part)
                add_entry(found, *command, entry);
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
        add_item(items, UNFINISHED_LIST,
                 (struct menu_item){MENU_TODAY, about, .words = title, .continues = true});
    }
}

/* However many games were left, they take one row. */
static void add_continue(struct menu_items *items)
{
    const struct menu_list *games = &items->lists[UNFINISHED_LIST];
    if (games->count == 1)
        add_item(items, FRONT_LIST,
                 (struct menu_item){MENU_TODAY,
                                    {"Continue"},
                                    games->items[0].title,
                                    games->items[0].words,
                                    .continues = true});
    if (games->count > 1)
        add_item(items, FRONT_LIST,
                 (struct menu_item){MENU_TODAY,
                                    {"Continue"},
                                    phrase_printf("%d unfinished games", games->count),
                                    .opens = UNFINISHED_LIST});
}

/* "952 from 25 50 75 100 3 6", from the command line that plays it. */
static struct phrase missed_title(const char *line)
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

static void add_missed(const struct gathering *found)
{
    for (int i = 0; i < found->missed_count; i++)
        add_item(found->items, MISSED_LIST,
                 (struct menu_item){.title = missed_title(found->missed[i].text),
                                    .words = found->missed[i]});
    if (found->missed_count > 0)
        add_item(found->items, FRONT_LIST,
                 (struct menu_item){MENU_PROGRESS,
                                    {"Puzzles I missed"},
                                    phrase_printf("%d to try again", found->missed_count),
                                    .opens = MISSED_LIST});
}

static void add_all_items(struct gathering *found)
{
    struct menu_items *items = found->items;
    add_entries(found, MENU_TODAY);
    for (suite command = items->commands; *command; command++)
        add_unfinished(items, *command);
    add_continue(items);
    for (enum menu_part part = MENU_NUMBERS; part <= MENU_TOOLS; part++)
        add_entries(found, part);
    add_missed(found);
    add_item(
        items, FRONT_LIST,
        (struct menu_item){
            MENU_PROGRESS, {"Earlier days"}, {"Daily puzzles, for practice"}, .opens = DAYS_LIST});
    add_item(items, FRONT_LIST,
             (struct menu_item){
                 MENU_TOOLS, {"Tools"}, {"Ciphers, passers, population"}, .opens = TOOLS_LIST});
}

int count_choices(const struct menu_item *item)
{
    int count = 0;
    while (item->entry && count < MAX_MENU_CHOICES && item->entry->choices[count].label)
        count++;
    return count;
}

/* A line that names nothing on today's menu is passed over. */
int count_values(const struct menu_choice *choice)
{
    int count = 0;
    while (choice->values[count].name)
        count++;
    return count;
}

static const struct datafile_kind choices_kind = {"choices", 1};

static void choices_read(struct text *lines)
{
    struct datafile file;
    struct fault fault;
    if (!datafile_open_state(&file, &choices_kind, TO_READ, &fault) ||
        !datafile_read(&file, lines, &fault))
        text_cut(lines, 0);
    datafile_close(&file);
}

/* Reading it first keeps us from replacing a file that is newer, or not ours. */
static void choices_write(const char *lines)
{
    struct datafile file;
    struct text old = {0};
    struct fault fault;
    if (datafile_open_state(&file, &choices_kind, TO_CHANGE, &fault) &&
        datafile_read(&file, &old, &fault))
        datafile_write(&file, lines, &fault);
    datafile_close(&file);
    text_free(&old);
}

static void recall_choice(struct menu_item *item, const char *title, const char *label,
                          const char *value)
{
    for (int i = 0; strcmp(item->title.text, title) == 0 && i < count_choices(item); i++) {
        const struct menu_choice *choice = &item->entry->choices[i];
        for (int pick = 0; pick < count_values(choice); pick++)
            if (strcmp(choice->label, label) == 0 && is_one_of(value, choice->values[pick].name))
                item->picks[i] = pick;
    }
}

static void recall_choices(struct menu_items *items)
{
    struct text lines = {0};
    choices_read(&lines);
    for (char *rest = lines.bytes; rest;) {
        char *value = split_off(&rest, '\n');
        const char *title = split_off(&value, '\t');
        const char *label = split_off(&value, '\t');
        for (struct menu_list *list = items->lists; value && list < items->lists + LIST_COUNT;
             list++)
            for (int i = 0; i < list->count; i++)
                recall_choice(&list->items[i], title, label, value);
    }
    text_free(&lines);
}

static void add_choice_lines(const struct menu_item *item, struct text *lines)
{
    for (int i = 0; i < count_choices(item); i++)
        if (item->picks[i] > 0)
            text_printf(lines, "%s\t%s\t%s\n", item->title.text, item->entry->choices[i].label,
                        item->entry->choices[i].values[item->picks[i]].name);
}

void remember_choices(const struct menu_items *items)
{
    struct text lines = {0};
    for (const struct menu_list *list = items->lists; list < items->lists + LIST_COUNT; list++)
        for (int i = 0; i < list->count; i++)
            add_choice_lines(&list->items[i], &lines);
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
    add_all_items(&gathering);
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
        add_words(line, item->entry->choices[i].values[item->picks[i]].words, separator);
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
