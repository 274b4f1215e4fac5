/* Gathers the menu's items, and remembers what was chosen for each. docs/formats.md has that file.
 */
#include "menu/menu_items.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "cli/dates.h"
#include "play/records.h"
#include "play/seed.h"
#include "store/datafile.h"
#include "store/streak.h"

static const struct datafile_kind choices_kind = {"choices", 1};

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

static struct phrase describe_today(const struct streak *streak, const char *otherwise)
{
    int64_t today = games_date_to_days(local_today());
    const struct played_day *played = streak_find(streak, today);
    int64_t length = streak_length(streak, today);
    struct text path = {0};
    struct text game = {0};
    uint64_t seed = 0;
    bool begun = peek_own_save(DAILY_SAVE, &path, &game, &seed) && seed == date_seed(local_today());
    text_free(&path);
    text_free(&game);
    if (played)
        return phrase_printf("Done: %" PRId64 " points. Streak %" PRId64, played->score, length);
    if (begun || length > 0)
        return phrase_printf("%s. Streak %" PRId64, begun ? "Under way" : "Not played yet", length);
    return phrase_printf("%s", otherwise);
}

static struct menu_item *add_item(struct menu_items *items, struct menu_item item)
{
    assert(items->count < MAX_ITEMS);
    items->list[items->count] = item;
    return &items->list[items->count++];
}

static void add_unfinished(struct menu_items *items)
{
    struct text path = {0};
    struct text game = {0};
    uint64_t seed = 0;
    if (peek_own_save(UNFINISHED_SAVE, &path, &game, &seed)) {
        struct arguments arguments;
        add_words(&items->unfinished, game.bytes, '\n');
        text_printf(&items->unfinished, "\n--save=%s", path.bytes);
        if (read_menu_line(items->commands, items->unfinished.bytes, &arguments) &&
            arguments.mode->game)
            add_item(items,
                     (struct menu_item){.kind = ITEM_CONTINUE,
                                        .part = MENU_TODAY,
                                        .title = "Continue",
                                        .about = phrase_printf("%s", arguments.mode->game->title)});
        arguments_free(&arguments);
    }
    text_free(&path);
    text_free(&game);
}

static void add_part(struct menu_items *items, enum menu_part part, const struct streak *streak)
{
    for (suite command = items->commands; *command; command++) {
        for (const struct menu_entry *entry = (*command)->menu; entry && entry->title; entry++) {
            if (entry->part != part)
                continue;
            struct phrase about = part == MENU_TODAY ? describe_today(streak, entry->about)
                                                     : phrase_printf("%s", entry->about);
            add_item(items, (struct menu_item){.part = part,
                                               .title = entry->title,
                                               .about = about,
                                               .command = *command,
                                               .entry = entry});
        }
    }
    if (part == MENU_TODAY)
        add_unfinished(items);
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
    struct text path = {0};
    struct datafile file = {0};
    struct fault fault;
    if (state_path("choices", false, &path, &fault) &&
        datafile_read(path.bytes, choices_kind, &file, &fault))
        for (char *rest = file.body.bytes; rest;)
            recall_choice(items, split_off(&rest, '\n'));
    text_free(&file.body);
    text_free(&path);
}

static void add_choice_lines(const struct menu_items *items, struct text *lines)
{
    for (const struct menu_item *item = items->list; item < items->list + items->count; item++)
        for (int i = 0; i < count_choices(item); i++)
            if (item->picks[i] > 0)
                text_printf(lines, "%s\t%s\t%s\n", item->title, item->entry->choices[i].label,
                            word_at(item->entry->choices[i].values, item->picks[i]).text);
}

void remember_choices(const struct menu_items *items)
{
    struct text path = {0};
    struct text contents = {0};
    struct datafile old = {0};
    struct fault fault;
    text_printf(&contents, "games-suite %s %d\n", choices_kind.name, choices_kind.version);
    add_choice_lines(items, &contents);
    text_put(&contents, "end\n");
    int fd =
        state_path("choices", true, &path, &fault) ? datafile_lock(path.bytes, true, &fault) : -1;
    if (fd >= 0 && datafile_read(path.bytes, choices_kind, &old, &fault))
        datafile_replace(&fd, path.bytes, &contents, &fault);
    if (fd >= 0)
        close(fd);
    text_free(&old.body);
    text_free(&contents);
    text_free(&path);
}

void menu_items_load(struct menu_items *items, suite commands)
{
    *items = (struct menu_items){.commands = commands};
    struct gathering gathering = {.items = items};
    struct fault fault; /* `games stats` reports it */
    history_read(visit, &gathering, &fault);
    for (enum menu_part part = MENU_TODAY; part <= MENU_TOOLS; part++)
        add_part(items, part, &gathering.streak);
    streak_free(&gathering.streak);
    recall_choices(items);
}

void menu_items_free(struct menu_items *items)
{
    text_free(&items->unfinished);
}

void add_words(struct text *line, const char *words, char separator)
{
    text_repeat(line, separator, line->length > 0 && *words);
    for (; *words; words++)
        text_add(line, *words == ' ' ? &separator : words, 1);
}

void add_item_line(const struct menu_items *items, const struct menu_item *item, char separator,
                   struct text *line)
{
    if (item->kind == ITEM_CONTINUE && separator == '\n')
        text_put(line, items->unfinished.bytes);
    if (item->kind != ITEM_ENTRY)
        return;
    const struct mode *mode = find_mode(
        item->command,
        phrase_printf("%.*s", (int)strcspn(item->entry->words, " "), item->entry->words).text);
    if (!mode || !mode->has_shortcut)
        add_words(line, item->command->alias ? item->command->alias : item->command->name,
                  separator);
    add_words(line, item->entry->words, separator);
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
