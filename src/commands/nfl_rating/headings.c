/*
 * Understands headings, however a site spells them, and from them tells which rows are headers.
 *
 * A heading is first reduced to a key, of its letters and digits in lower case, less any footnote
 * mark or suffix that a script has added. Words such as "passing" and "total" are then peeled off
 * either end, until what is left names a figure: "Total Pass Yds.1" becomes "totalpassyds", then
 * "passyds", then "yds". Any other key is looked up whole, as a label or as a part of the game.
 */
#include "commands/nfl_rating/read.h"

#include <string.h>
#include <strings.h>

/* Returns the size of a note such as "[a]" that ends the first `length` bytes of a cell, or 0. */
static size_t note_size(const char *cell, size_t length)
{
    enum { LONGEST_NOTE = 16 };
    for (size_t size = 2; cell[length - 1] == ']' && size < length && size <= LONGEST_NOTE; size++)
        if (cell[length - size] == '[')
            return size;
    return 0;
}

size_t unmarked_length(const char *cell, const char *others)
{
    size_t length = strlen(cell);
    while (length > 1 && !is_ascii_letter(cell[length - 1]) && !is_ascii_digit(cell[length - 1])) {
        const char *last_three = length > 3 ? cell + length - 3 : "";
        if (note_size(cell, length) > 0)
            length -= note_size(cell, length);
        else if (starts_with(last_three, "\u2020") || starts_with(last_three, "\u2021"))
            length -= 3;
        else if (cell[length - 1] == ' ' || is_among(cell[length - 1], others))
            length--;
        else
            break;
    }
    return length;
}

/* Leaves off what pandas and R add to a repeated heading: "Yds.1", "Yds...12", "Yds_x". */
static size_t length_without_suffix(const char *cell)
{
    size_t length = unmarked_length(cell, "");
    if (length > 3 && strchr("_.", cell[length - 2]) && strchr("xy", cell[length - 1]))
        return length - 2;
    size_t at = length;
    while (at > 0 && is_ascii_digit(cell[at - 1]))
        at--;
    return at > 0 && at < length && cell[at - 1] == '.' ? at : length;
}

/* Keeps % and / as words, since they are all that tells Cmp% from Cmp and Y/A from Ya. */
static struct phrase key_of(const char *cell)
{
    struct phrase key = {""};
    size_t length = length_without_suffix(cell);
    char *out = key.text;
    for (size_t i = 0; i < length && out + 4 < key.text + sizeof key.text; i++) {
        if (is_ascii_letter(cell[i]))
            *out++ = (char)(cell[i] | ('a' - 'A'));
        else if (is_ascii_digit(cell[i]))
            *out++ = cell[i];
        else if (cell[i] == '/')
            out = stpcpy(out, "per");
        else if (cell[i] == '%' || (cell[i] == '+' && i > 0)) /* "Cmp+" is an index, too */
            out = stpcpy(out, "pct");
    }
    *out = '\0';
    return key;
}

/* Removes the first of the words that starts or ends the key, unless it is all of it. */
static bool strip_affix(char *key, const char *const *affixes)
{
    size_t length = strlen(key);
    for (; *affixes; affixes++) {
        size_t size = strlen(*affixes);
        if (size >= length)
            continue;
        if (starts_with(key, *affixes)) {
            memmove(key, key + size, length - size + 1);
            return true;
        }
        if (strcmp(key + length - size, *affixes) == 0) {
            key[length - size] = '\0';
            return true;
        }
    }
    return false;
}

static int figure_named(const char *key)
{
    static const char *const spellings[] = {
        [COMPLETIONS] = "c|cmp|cmps|com|comp|comps|compl|completion|completions|complete|completed",
        [ATTEMPTS] = "a|att|atts|attempt|attempts|attempted",
        [YARDS] = "y|yd|yds|yrds|yard|yards|yardage",
        [TOUCHDOWNS] = "td|tds|touchdown|touchdowns|tdp",
        [INTERCEPTIONS] = "i|in|int|ints|interception|interceptions|intercepted|picks"};
    for (int figure = 0; figure < FIGURES; figure++)
        if (is_one_of(key, spellings[figure]))
            return figure;
    return UNKNOWN_MEANING;
}

/* Whether a key is so short that it may well stand for something else. Game books use "IN". */
static bool is_initial(const char *key)
{
    return strlen(key) == 1 || strcmp(key, "in") == 0;
}

/* Takes a word off the front of a key, and any "per" after it. */
static bool take_word(const char **key, const char *const *words)
{
    for (; *words; words++) {
        if (starts_with(*key, *words)) {
            *key += strlen(*words);
            *key += starts_with(*key, "per") ? strlen("per") : 0;
            return true;
        }
    }
    return false;
}

/* "C/ATT", "Att-Comp" and "CMP-ATT-INT" each head several figures in one cell. */
static bool read_shared_heading(const char *key, struct heading *heading)
{
    static const char *const completions[] = {"completions", "completed", "comper", "comp", "com",
                                              "cmp",         "cpper",     "c",      NULL};
    static const char *const attempts[] = {"attempts", "attempted", "att", "at", "a", NULL};
    if (strlen(key) < 3 || strcmp(key, "cat") == 0)
        return false;
    heading->attempts_first = take_word(&key, attempts);
    if (!take_word(&key, completions))
        return false;
    if (!heading->attempts_first && !take_word(&key, attempts))
        return false;
    heading->with_interceptions = figure_named(key) == INTERCEPTIONS;
    return !*key || heading->with_interceptions;
}

/* Removes the "p" or "pa" of "pYds" and "PaTD". */
static bool strip_initial(char *key)
{
    for (size_t size = 1; size <= 2 && strncmp(key, "pa", size) == 0; size++) {
        if (strlen(key) > size + 1 && figure_named(key + size) != UNKNOWN_MEANING) {
            memmove(key, key + size, strlen(key + size) + 1);
            return true;
        }
    }
    return false;
}

static bool read_figure_heading(struct heading *heading)
{
    static const char *const passing[] = {"passing", "passes", "passer", "pass", "thrown", NULL};
    static const char *const neutral[] = {"gained", NULL};
    static const char *const vague[] = {"numberof", "sumof",  "noof",   "num", "totals", "total",
                                        "gross",    "career", "season", "qb",  NULL};
    struct phrase key = heading->key;
    bool says_passing = false;
    bool is_vague = false;
    while ((heading->meaning = figure_named(key.text)) == UNKNOWN_MEANING) {
        if (read_shared_heading(key.text, heading)) {
            heading->meaning = COMPLETIONS_AND_ATTEMPTS;
            break;
        }
        if (strip_affix(key.text, passing) || strip_initial(key.text))
            says_passing = true;
        else if (strip_affix(key.text, vague))
            is_vague = true;
        else if (!strip_affix(key.text, neutral))
            return false;
    }

    /* "Total Yds" and "Total TD" count the runs too. */
    if (!says_passing && strstr(heading->key.text, "total") &&
        (heading->meaning == YARDS || heading->meaning == TOUCHDOWNS)) {
        heading->meaning = UNKNOWN_MEANING;
        return false;
    }

    heading->strength = is_vague || is_initial(key.text) ? VAGUE : PLAIN;
    if (says_passing) {
        heading->strength = SPECIFIC;
        heading->section = PASSING;
    }
    return true;
}

static bool read_label_heading(struct heading *heading)
{
    static const struct {
        int meaning;
        enum strength strength;
        const char *spellings;
    } labels[] = {
        {NAME, MOST_SPECIFIC, "playerdisplayname|displayname|fullname|playerfullname"},
        {NAME, SPECIFIC,
         "player|playername|players|passer|passername|passerplayername|quarterback|qbname|athlete|"
         "athletename|athletedisplayname"},
        {NAME, PLAIN, "name|names"},
        {NAME, VAGUE, "qb|rowlabels"},
        {FIRST_NAME, PLAIN, "firstname|namefirst|first"},
        {LAST_NAME, PLAIN, "lastname|namelast|surname|last"},
        {SEASON, SPECIFIC, "season|seasonyear"},
        {SEASON, PLAIN, "year|yearid"},
        {SEASON, VAGUE, "yr"},
        {WEEK, PLAIN, "week|wk"},
        {WEEK, VAGUE, "date|gamedate"},
        {TEAM, PLAIN, "team|tm|recentteam|teamname|school|club"},
        {OPPONENT, PLAIN, "opp|opponent|opponentteam"},
        {PLAYER_ID, PLAIN,
         "playerid|playeradditional|9999|pfrid|pfrplayerid|gsisid|athleteid|passerid|"
         "passerplayerid"},
        {OWN_RATING, PLAIN,
         "passerrating|passrating|passingrating|passrate|passrtg|qbrating|qbrate|qbrat|passeff|"
         "passefficiency|passingefficiency"},
        {OWN_RATING, VAGUE, "rate|rating|rtg|rtng|rat|eff|effic|efficiency"},
        {YARDS_PER_ATTEMPT, PLAIN,
         "ypera|ypa|ydsperatt|yardsperattempt|passydsperatt|passingyardsperattempt"},
        {NET_YARDS_PER_ATTEMPT, PLAIN, "nypera|passnetydsperatt"},
        {SACK_YARDS, PLAIN,
         "syl|scky|skyds|sckyds|sackyds|sackyards|sackyardslost|sackedyds|sackedyards|"
         "sackedyardslost|passsackedyds|ydslost|yardslost|ydsl|loss|lost"},
        {PLAYS, PLAIN, "ply|plays"},
    };
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (is_one_of(heading->key.text, labels[i].spellings)) {
            heading->meaning = labels[i].meaning;
            heading->strength = labels[i].strength;
            return true;
        }
    }
    return false;
}

static bool is_language(const char *key)
{
    return strcmp(key, "eng") == 0 || (strlen(key) == 2 && !is_one_of(key, "id|no"));
}

/* "player_name_en", "name_ja", "athlete_short_name" and "player_last_name" */
static bool read_name_heading(struct heading *heading)
{
    static const char *const people[] = {"player", "athlete", "passer", "qb", NULL};
    static const char *const forms[] = {"full", "display", "short", "common", "english", NULL};
    const char *key = heading->key.text;
    bool names_person = take_word(&key, people);
    if (names_person && is_one_of(key, "firstname|lastname")) {
        heading->meaning = *key == 'f' ? FIRST_NAME : LAST_NAME;
        return true;
    }
    take_word(&key, forms);
    bool says_name = take_word(&key, (const char *const[]){"name", NULL});
    take_word(&key, forms);
    bool is_name = says_name ? !*key || is_language(key) : names_person && strcmp(key, "en") == 0;
    if (is_name) {
        heading->meaning = NAME;
        heading->strength = PLAIN;
    }
    return is_name;
}

static enum section section_named(const char *key)
{
    if (is_one_of(key, "passing|pass|passes|passingstats"))
        return PASSING;
    if (is_one_of(key, "sk|sck|sack|sacks|sacked"))
        return SACKS;
    if (is_one_of(key, "rushing|rush|rushes|rushingstats|car|carries|rushatt|rushingatt|receiving|"
                       "rec|receptions|tgt|targets|scrimmage|totalyds|fumbles|scoring|defense|"
                       "defensive|definterceptions|kicking|punting|punts|returns|kickreturns|"
                       "puntreturns"))
        return NOT_PASSING;
    return NO_SECTION;
}

struct heading read_heading(const char *cell)
{
    struct heading heading = {.key = key_of(cell)};
    if (!read_figure_heading(&heading) && !read_label_heading(&heading) &&
        !read_name_heading(&heading))
        heading.section = section_named(heading.key.text);
    return heading;
}

enum section read_group(const char *cell)
{
    return section_named(key_of(cell).text);
}

static struct phrase trimmed(const char *cell)
{
    struct phrase copy = phrase_printf("%s", cell);
    return phrase_printf("%s", trim(copy.text));
}

int chosen_column(const struct row *header, const char *choice)
{
    for (size_t i = 0; i < header->count; i++)
        if (strcasecmp(trimmed(header->cells[i]).text, choice) == 0)
            return (int)i;
    int64_t number = 0;
    if (games_integer_parse(choice, &number) == GAMES_OK)
        return number >= 1 && (uint64_t)number <= header->count ? (int)number - 1 : NO_COLUMN;

    struct phrase key = key_of(choice);
    for (size_t i = 0; key.text[0] && i < header->count; i++)
        if (strcmp(key_of(header->cells[i]).text, key.text) == 0)
            return (int)i;
    return NO_COLUMN;
}

/* A column's number fits any row at all, so it shows a header only while there is none yet. */
static bool has_chosen_heading(const struct row *row, const char *choice)
{
    int64_t number = 0;
    if (!choice || (row->follows_header && games_integer_parse(choice, &number) == GAMES_OK))
        return false;
    int column = chosen_column(row, choice);
    return column != NO_COLUMN && *trimmed(row->cells[column]).text;
}

bool has_letter(const char *text)
{
    while (*text && !is_ascii_letter(*text))
        text++;
    return *text != '\0';
}

/* Every row without numbers is tried as a header, so this skips the cells that it can. */
static unsigned figures_headed(const struct row *row)
{
    unsigned in_words = 0;
    unsigned with_initials = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (!has_letter(row->cells[i]) || (i > 0 && strcmp(row->cells[i], row->cells[i - 1]) == 0))
            continue;
        struct heading heading = {.key = key_of(row->cells[i])};
        unsigned figures = read_figure_heading(&heading) ? BIT(heading.meaning) : 0;
        if (heading.meaning == COMPLETIONS_AND_ATTEMPTS)
            figures = BIT(COMPLETIONS) | BIT(ATTEMPTS) |
                      (heading.with_interceptions ? BIT(INTERCEPTIONS) : 0);
        with_initials |= figures;
        in_words |= is_initial(heading.key.text) ? 0 : figures;
    }

    /* "C" and "A" may be a position and an away game, so they count only in a full set. */
    return with_initials == BIT(FIGURES) - 1 ? with_initials : in_words;
}

struct header_survey survey_header(const struct row *row, const char *const *chosen)
{
    struct header_survey survey = {.figures = figures_headed(row)};
    for (int figure = 0; figure < FIGURES; figure++) {
        if (has_chosen_heading(row, chosen[figure]))
            survey.figures |= BIT(figure);
        if (survey.figures & BIT(figure))
            survey.figure_count++;
    }
    for (size_t i = 0; survey.figure_count > 0 && i < row->count; i++) {
        struct heading heading = read_heading(row->cells[i]);
        survey.names_other_section |= heading.section == NOT_PASSING;
        survey.has_splits |= is_one_of(heading.key.text, "split|splits");
        survey.has_own_figures |=
            heading.meaning == OWN_RATING || heading.meaning == YARDS_PER_ATTEMPT;
    }
    return survey;
}

/* A sentence has words of both cases, and a line of headings does not. */
static bool looks_like_headings(const struct row *words)
{
    enum { FEWEST_WORDS = 4 };
    size_t lower_case = 0;
    for (size_t i = 0; i < words->count; i++)
        lower_case += is_ascii_lower(*words->cells[i]);
    return words->count >= FEWEST_WORDS && (lower_case == 0 || lower_case == words->count);
}

/*
 * Two of the figures make a header, which may be that of another table. A comment needs all five,
 * and so does a line of words, unless R printed it or it starts a section of a box score.
 */
int count_headings(const struct row *row, const void *context)
{
    const struct request *request = context;
    struct header_survey survey = survey_header(row, request->chosen);
    int count = survey.figure_count;
    if (count == FIGURES)
        return count;
    if (row->separator != ' ')
        return count > 1 && !starts_with(row->cells[0], "# ") ? count : 0;
    bool starts_section =
        survey.names_other_section || ((row->follows_header || row->is_printout) && count > 1);
    return starts_section && looks_like_headings(row) ? count : 0;
}

bool may_head_names(const struct row *header)
{
    struct phrase key = key_of(header->cells[0]);
    const char *passing = strstr(key.text, "passing");
    return !key.text[0] || (passing && strcmp(passing, "passing") == 0);
}

int label_column(const struct row *header)
{
    static const int labels[] = {NAME, LAST_NAME, TEAM, OPPONENT, SEASON, WEEK};
    for (size_t label = 0; label < COUNT_OF(labels); label++)
        for (size_t i = 0; i < header->count; i++)
            if (read_heading(header->cells[i]).meaning == labels[label])
                return (int)i;
    return may_head_names(header) ? 0 : NO_COLUMN;
}

/* A script that adds a column for the year or the file puts it in each header too. */
static bool is_added_column(const struct row *row, const struct row *header, size_t column,
                            const char *const *chosen)
{
    for (int meaning = 0; meaning <= NAME; meaning++)
        if (chosen[meaning] && chosen_column(header, chosen[meaning]) == (int)column)
            return false;
    int meaning = read_heading(header->cells[column]).meaning;
    return meaning > NAME && meaning != COMPLETIONS_AND_ATTEMPTS &&
           read_heading(row->cells[column]).meaning == UNKNOWN_MEANING;
}

bool repeats_header(const struct row *row, const struct row *header, const char *const *chosen)
{
    if (row->count != header->count || row->separator != header->separator)
        return false;
    for (size_t i = 0; i < row->count; i++)
        if (strcmp(row->cells[i], header->cells[i]) != 0 &&
            !is_added_column(row, header, i, chosen))
            return false;
    return true;
}

bool heads_stat_lines(const struct row *header)
{
    size_t left = header->count;
    for (int figure = INTERCEPTIONS; figure >= 0; figure--) {
        if (left == 0)
            return false;
        struct heading heading = read_heading(header->cells[--left]);
        if (figure == ATTEMPTS && heading.meaning == COMPLETIONS_AND_ATTEMPTS &&
            !heading.attempts_first)
            break;
        if (heading.meaning != figure)
            return false;
    }
    return left <= 1;
}

/* As "Player,Stat,Value" and "Ann,Yds,380" do. */
bool holds_one_statistic(const char *line)
{
    const char *separator = strpbrk(line, SEPARATORS);
    if (!separator)
        return false;
    struct phrase cells = phrase_printf("%s", line);
    bool has_number = false;
    bool names_figure = false;
    bool heads_statistics = false;
    for (char *rest = cells.text; rest;) {
        struct heading heading = read_heading(split_off(&rest, *separator));
        const char *key = heading.key.text;
        if (heads_statistics && is_one_of(key, "value|stat|statvalue"))
            return true;
        heads_statistics |= is_one_of(key, "stat|statistic|stattype|statname|metric|variable");
        has_number |= *key && !has_letter(key);
        names_figure |= heading.meaning < FIGURES && !is_initial(key);
    }
    return has_number && names_figure;
}
