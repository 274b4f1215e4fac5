/* The spellings of column headings that statistics sites use. */
#include "commands/nfl_rating/headings.h"

#include <string.h>

#include "commands/nfl_rating/cells.h"

/* Where the name itself ends. pandas and R mark a repeated one: "Yds.1", "Yds...12", "Yds_x". */
static size_t own_length(const char *cell)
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
    size_t length = own_length(cell);
    char *out = key.text;
    for (size_t i = 0; i < length && out + 4 < key.text + sizeof key.text; i++) {
        if (cell[i] == '%' || cell[i] == '/' || (cell[i] == '+' && i > 0))
            out = stpcpy(out, cell[i] == '/' ? "per" : "pct");
        else if (is_ascii_letter(cell[i]) || is_ascii_digit(cell[i]))
            *out++ = (char)(is_ascii_letter(cell[i]) ? cell[i] | ('a' - 'A') : cell[i]);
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
        [INTERCEPTIONS] = "i|int|ints|interception|interceptions|intercepted|picks"};
    for (int figure = 0; figure < FIGURES; figure++)
        if (is_one_of(key, spellings[figure]))
            return figure;
    return UNKNOWN_MEANING;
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
    if (!take_word(&key, completions) || !(heading->attempts_first || take_word(&key, attempts)))
        return false;
    heading->with_interceptions = figure_named(key) == INTERCEPTIONS;
    return !*key || heading->with_interceptions;
}

/* "pYds" and "PaTD" */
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
    static const char *const idle[] = {"gained", NULL};
    static const char *const fillers[] = {"numberof", "noof",   "num",    "totals", "total",
                                          "gross",    "career", "season", "qb",     NULL};
    struct phrase key = heading->key;
    bool says_passing = false;
    bool has_filler = false;
    while ((heading->meaning = figure_named(key.text)) == UNKNOWN_MEANING) {
        if (read_shared_heading(key.text, heading)) {
            heading->meaning = COMPLETIONS_AND_ATTEMPTS;
            break;
        }
        if (strip_affix(key.text, passing) || strip_initial(key.text))
            says_passing = true;
        else if (strip_affix(key.text, fillers))
            has_filler = true;
        else if (!strip_affix(key.text, idle))
            return false;
    }

    /* "Total Yds" and "Total TD" count the runs too. */
    if (!says_passing && strstr(heading->key.text, "total") &&
        (heading->meaning == YARDS || heading->meaning == TOUCHDOWNS)) {
        heading->meaning = UNKNOWN_MEANING;
        return false;
    }

    /* "Pass Yds" beats "Yds", and that beats "Career Yds" and "Y". */
    bool vague = has_filler || strlen(key.text) == 1;
    heading->strength = says_passing ? 2 : !vague;
    heading->section = says_passing ? PASSING : NO_SECTION;
    return true;
}

static bool read_label_heading(struct heading *heading)
{
    static const struct {
        int meaning, strength;
        const char *spellings;
    } labels[] = {
        {NAME, 3, "playerdisplayname|displayname|fullname|playerfullname"},
        {NAME, 2,
         "player|playername|players|passer|passername|passerplayername|quarterback|qbname|athlete|"
         "athletename|athletedisplayname"},
        {NAME, 1, "name|names"},
        {NAME, 0, "qb"},
        {FIRST_NAME, 0, "firstname|namefirst|first"},
        {LAST_NAME, 0, "lastname|namelast|surname|last"},
        {SEASON, 2, "season|seasonyear"},
        {SEASON, 1, "year|yearid"},
        {SEASON, 0, "yr"},
        {WEEK, 1, "week|wk"},
        {WEEK, 0, "date|gamedate"},
        {TEAM, 0, "team|tm|recentteam|teamname|school|club"},
        {OPPONENT, 0, "opp|opponent|opponentteam"},
        {PLAYER_ID, 0,
         "playerid|playeradditional|9999|pfrid|pfrplayerid|gsisid|athleteid|passerid|"
         "passerplayerid"},
        {OWN_RATING, 1,
         "passerrating|passrating|passingrating|passrate|passrtg|qbrating|qbrate|qbrat|passeff|"
         "passefficiency|passingefficiency"},
        {OWN_RATING, 0, "rate|rating|rtg|rtng|rat|eff|effic|efficiency"},
        {YARDS_PER_ATTEMPT, 0,
         "ypera|ypa|ydsperatt|yardsperattempt|passydsperatt|passingyardsperattempt"},
        {NET_YARDS_PER_ATTEMPT, 0, "nypera|passnetydsperatt"},
        {SACK_YARDS, 0,
         "syl|scky|skyds|sckyds|sackyds|sackyards|sackyardslost|sackedyds|sackedyards|"
         "sackedyardslost|passsackedyds|ydslost|yardslost|ydsl|loss|lost"},
        {PLAYS, 0, "ply|plays"},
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

static enum section section_named(const char *key)
{
    if (is_one_of(key, "passing|pass|passes|passingstats"))
        return PASSING;
    if (is_one_of(key, "sk|sck|sack|sacks|sacked"))
        return SACKS;
    if (is_one_of(
            key,
            "rushing|rush|rushes|rushingstats|car|carries|rushatt|rushingatt|receiving|rec|"
            "receptions|tgt|"
            "targets|scrimmage|totalyds|fumbles|scoring|defense|defensive|definterceptions|kicking|"
            "punting|punts|returns|kickreturns|puntreturns"))
        return NOT_PASSING;
    return NO_SECTION;
}

struct heading read_heading(const char *cell)
{
    struct heading heading = {.key = key_of(cell)};
    if (!read_figure_heading(&heading) && !read_label_heading(&heading))
        heading.section = section_named(heading.key.text);
    return heading;
}

enum section read_group(const char *cell)
{
    return section_named(key_of(cell).text);
}
