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

static const struct datafile_kind choices_kind = {"choices", 1};

/* What the menu needs from the history. */
struct records {
    int64_t today;
    struct streak streak;
    struct phrase missed[MOST_MISSED]; /* command lines, latest first */
    size_t missed_count;
    struct phrase practice[EARLIER_DAYS + 1]; /* how it went, for the puzzle of so many days ago */
};

const char *const list_headings[LIST_COUNT] = {
    [UNFINISHED_LIST] = "Each goes on from where you left it.",
    [DAYS_LIST] = "These are practice, and leave your streak as it is.",
    [MISSED_LIST] = "Solve one without a hint, and it leaves the list.",
    [TOOLS_LIST] = "Each leaves its results on the normal screen."};

/* A puzzle stays on the list from its last miss until it is solved without a hint. */
static void note_round(struct records *records, const struct history_entry *round)
{
    struct phrase *missed = records->missed;
    for (size_t i = 0; i < records->missed_count; i++) {
        if (strcmp(missed[i].text, round->again) == 0) {
            records->missed_count--;
            memmove(missed + i, missed + i + 1, (records->missed_count - i) * sizeof *missed);
            break;
        }
    }
    bool has_exact_answer = strcmp(round->level, "-") != 0;
    if (!has_exact_answer || strcmp(round->outcome, "exact") == 0)
        return;
    memmove(missed + 1, missed, (MOST_MISSED - 1) * sizeof *missed);
    missed[0] = phrase_printf("%s", round->again);
    if (records->missed_count < MOST_MISSED)
        records->missed_count++;
}

static void note_practice(struct records *records, const struct history_entry *game)
{
    const char *option = strstr(game->again, " --date ");
    struct games_date date;
    if (!option || strcmp(game->outcome, "over") != 0 ||
        !read_iso_date(option + strlen(" --date "), &date))
        return;
    int64_t ago = records->today - games_date_to_days(date);
    if (ago > 0 && ago <= EARLIER_DAYS)
        records->practice[ago] = phrase_printf("Practised: %" PRId64 " points", game->score);
}

static void note_entry(void *context, const struct history_entry *entry)
{
    struct records *records = context;
    streak_visit(&records->streak, entry);
    if (entry->is_round)
        note_round(records, entry);
    else
        note_practice(records, entry);
}

static struct menu_item *add_item(struct menu_list *list, enum menu_part part, const char *title,
                                  const char *about)
{
    assert(list->count < MAX_ITEMS);
    struct menu_item *item = &list->items[list->count++];
    *item = (struct menu_item){
        .part = part, .title = phrase_printf("%s", title), .about = phrase_printf("%s", about)};
    return item;
}

static bool has_first_attempt(const struct command *command, const struct mode *mode,
                              struct games_date day)
{
    return autosave_exists(autosave_slot(mode_title(command, mode).text, &day).text);
}

static struct phrase describe_today(const struct records *records, bool begun,
                                    const char *otherwise)
{
    const struct played_day *played = streak_find(&records->streak, records->today);
    int64_t length = streak_length(&records->streak, records->today);
    if (played)
        return phrase_printf("Done: %" PRId64 " points. Streak %" PRId64, played->score, length);
    if (length > 0)
        return phrase_printf("%s. Streak %" PRId64, begun ? "Under way" : "Not played yet", length);
    return phrase_printf("%s", begun ? "Under way" : otherwise);
}

static void add_earlier_day(struct menu_items *items, const struct records *records,
                            const struct command *command, const struct mode *mode, int ago)
{
    struct games_date date = games_date_from_days(records->today - ago);
    const struct played_day *played = streak_find(&records->streak, records->today - ago);
    struct phrase about = {"Not played"};
    if (played)
        about = phrase_printf("Done: %" PRId64 " points", played->score);
    else if (*records->practice[ago].text)
        about = records->practice[ago];

    struct menu_item *item = NULL;
    if (ago == 1 && !played && has_first_attempt(command, mode, date))
        item = add_item(&items->lists[FRONT_LIST], MENU_TODAY, "Yesterday's puzzle",
                        "Finish it today, and it counts");
    else
        item = add_item(&items->lists[DAYS_LIST], MENU_TODAY, day_text(date).text, about.text);
    item->words =
        phrase_printf("%s --date %s", mode_short_title(command, mode).text, date_text(date).text);
}

static void add_entry(struct menu_items *items, const struct records *records,
                      const struct command *command, const struct menu_entry *entry)
{
    struct menu_list *list = &items->lists[entry->part == MENU_TOOLS ? TOOLS_LIST : FRONT_LIST];
    struct menu_item *item = add_item(list, entry->part, entry->title, entry->about);
    const struct mode *mode = find_mode(command, phrase_before(entry->words, " ").text);
    const char *name = command->alias ? command->alias : command->name;
    item->entry = entry;
    item->words = phrase_join(mode && mode->has_shortcut ? "" : name, " ", entry->words);
    if (!mode || !mode->is_daily)
        return;
    item->about =
        describe_today(records, has_first_attempt(command, mode, local_today()), entry->about);
    for (int ago = 1; ago <= EARLIER_DAYS; ago++)
        add_earlier_day(items, records, command, mode, ago);
}

static void add_entries(struct menu_items *items, const struct records *records,
                        enum menu_part part)
{
    for (suite command = items->commands; *command; command++)
        for (const struct menu_entry *entry = (*command)->menu; entry && entry->title; entry++)
            if (entry->part == part)
                add_entry(items, records, *command, entry);
}

static void add_if_unfinished(struct menu_list *list, const struct command *command,
                              const struct mode *mode)
{
    struct phrase words = mode_title(command, mode);
    if (!mode->game || !mode->game->is_autosaved ||
        !autosave_is_waiting(autosave_slot(words.text, NULL).text))
        return;
    struct phrase title =
        phrase_printf("%s%s", mode->game->title, mode->is_daily ? ", as practice" : "");
    struct menu_item *item = add_item(list, MENU_TODAY, title.text, "");
    item->words = words;
    item->continues = true;
}

/* However many games were left, they take one row of the front list. */
static void add_unfinished(struct menu_items *items)
{
    struct menu_list *games = &items->lists[UNFINISHED_LIST];
    for (suite command = items->commands; *command; command++)
        for (const struct mode *mode = (*command)->modes; mode->rules; mode++)
            add_if_unfinished(games, *command, mode);
    if (games->count == 0)
        return;
    struct menu_item *item = add_item(&items->lists[FRONT_LIST], MENU_TODAY, "Continue", "");
    if (games->count == 1) {
        item->about = games->items[0].title;
        item->words = games->items[0].words;
        item->continues = true;
    } else {
        item->about = phrase_printf("%d unfinished games", games->count);
        item->opens = UNFINISHED_LIST;
    }
}

static struct phrase word_after(const char *line, const char *option, const char *otherwise)
{
    const char *found = strstr(line, option);
    return phrase_before(found ? found + strlen(option) : otherwise, " ");
}

/* "952 from 25 50 75 100 3 6", from the command line that plays it. */
static struct phrase missed_title(const char *line)
{
    struct phrase title = phrase_printf("%3s from %s", word_after(line, "--target ", "24").text,
                                        word_after(line, "--tiles ", "").text);
    for (char *comma = title.text; (comma = strchr(comma, ',')) != NULL;)
        *comma = ' ';
    return title;
}

static void add_missed(struct menu_items *items, const struct records *records)
{
    if (records->missed_count == 0)
        return;
    for (size_t i = 0; i < records->missed_count; i++) {
        struct phrase title = missed_title(records->missed[i].text);
        add_item(&items->lists[MISSED_LIST], MENU_TODAY, title.text, "")->words =
            records->missed[i];
    }
    struct phrase about = phrase_printf("%zu to try again", records->missed_count);
    add_item(&items->lists[FRONT_LIST], MENU_PROGRESS, "Puzzles I missed", about.text)->opens =
        MISSED_LIST;
}

static void add_all_items(struct menu_items *items, const struct records *records)
{
    struct menu_list *front = &items->lists[FRONT_LIST];
    add_entries(items, records, MENU_TODAY);
    add_unfinished(items);
    for (enum menu_part part = MENU_NUMBERS; part <= MENU_TOOLS; part++)
        add_entries(items, records, part);
    add_missed(items, records);
    add_item(front, MENU_PROGRESS, "Earlier days", "Daily puzzles, for practice")->opens =
        DAYS_LIST;
    add_item(front, MENU_TOOLS, "Tools", "Ciphers, passers, population")->opens = TOOLS_LIST;
}

int count_choices(const struct menu_item *item)
{
    int count = 0;
    while (item->entry && count < MAX_MENU_CHOICES && item->entry->choices[count].label)
        count++;
    return count;
}

int count_values(const struct menu_choice *choice)
{
    int count = 0;
    while (choice->values[count].name)
        count++;
    return count;
}

const struct menu_value *picked_value(const struct menu_item *item, int choice)
{
    assert(choice < count_choices(item));
    return &item->entry->choices[choice].values[item->picks[choice]];
}

static void pick_value(struct menu_item *item, const char *label, const char *value)
{
    for (int i = 0; i < count_choices(item); i++) {
        const struct menu_choice *choice = &item->entry->choices[i];
        for (int pick = 0; pick < count_values(choice); pick++)
            if (strcmp(choice->label, label) == 0 && is_one_of(value, choice->values[pick].name))
                item->picks[i] = pick;
    }
}

/* A line is an item's title, a label and a value. One that is not on today's menu is skipped. */
static void recall_choice(struct menu_items *items, char *line)
{
    const char *title = split_off(&line, '\t');
    const char *label = split_off(&line, '\t');
    if (!line)
        return;
    for (struct menu_list *list = items->lists; list < items->lists + LIST_COUNT; list++)
        for (int i = 0; i < list->count; i++)
            if (strcmp(list->items[i].title.text, title) == 0)
                pick_value(&list->items[i], label, line);
}

static bool read_choices(struct datafile *file, enum datafile_use use, struct text *lines)
{
    struct fault ignored;
    return datafile_open_state(file, &choices_kind, use, &ignored) &&
           datafile_read(file, lines, &ignored);
}

static void recall_choices(struct menu_items *items)
{
    struct datafile file;
    struct text lines = {0};
    if (read_choices(&file, TO_READ, &lines))
        for (char *rest = lines.bytes; rest;)
            recall_choice(items, split_off(&rest, '\n'));
    datafile_close(&file);
    text_free(&lines);
}

static void add_choice_lines(const struct menu_item *item, struct text *lines)
{
    for (int i = 0; i < count_choices(item); i++)
        if (item->picks[i] > 0)
            text_printf(lines, "%s\t%s\t%s\n", item->title.text, item->entry->choices[i].label,
                        picked_value(item, i)->name);
}

/* Reading the file first keeps us from replacing one that is newer, or not ours. */
void remember_choices(const struct menu_items *items)
{
    struct datafile file;
    struct text lines = {0};
    struct fault ignored;
    if (read_choices(&file, TO_CHANGE, &lines)) {
        text_cut(&lines, 0);
        for (const struct menu_list *list = items->lists; list < items->lists + LIST_COUNT; list++)
            for (int i = 0; i < list->count; i++)
                add_choice_lines(&list->items[i], &lines);
        datafile_write(&file, lines.bytes, &ignored);
    }
    datafile_close(&file);
    text_free(&lines);
}

void menu_items_load(struct menu_items *items, suite commands, struct text *warnings)
{
    *items = (struct menu_items){.commands = commands, .day = games_date_to_days(local_today())};
    struct records records = {.today = items->day};
    struct fault fault; /* `games stats` reports it */
    autosave_tidy(local_yesterday());
    history_read(note_entry, &records, warnings, &fault);
    add_all_items(items, &records);
    streak_free(&records.streak);
    recall_choices(items);
}

bool menu_items_are_stale(const struct menu_items *items)
{
    return items->day != games_date_to_days(local_today());
}

void add_item_line(const struct menu_item *item, struct text *line)
{
    text_put(line, item->words.text);
    for (int i = 0; i < count_choices(item); i++)
        if (*picked_value(item, i)->words)
            text_printf(line, " %s", picked_value(item, i)->words);
}

bool read_menu_line(suite commands, const char *line, struct arguments *arguments)
{
    struct fault fault;
    struct phrase name = phrase_before(line, " ");
    const struct command *command = find_command(commands, name.text, &fault);
    *arguments = (struct arguments){0};
    if (!command)
        return false;
    if (!find_mode(command, name.text)) { /* the name of a mode stays, as its first word */
        line += strlen(name.text);
        line += strspn(line, " ");
    }
    if (!arguments_parse_text(arguments, command, line, ' ', &fault))
        return false;
    arguments->commands = commands;
    arguments->from_menu = true;
    return true;
}

bool read_item(suite commands, const struct menu_item *item, struct arguments *arguments)
{
    struct text line = {0};
    add_item_line(item, &line);
    bool read = read_menu_line(commands, line.bytes, arguments);
    arguments->continues = item->continues;
    text_free(&line);
    return read;
}
