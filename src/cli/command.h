/*
 * How a command describes itself. Parsing, help, the manual page, completions and the menu all
 * come from these tables. Each table ends with an entry that is all zero.
 */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/report.h"

enum option_kind {
    OPTION_FLAG,
    OPTION_INTEGER,
    OPTION_INTEGERS, /* one or more, with commas between */
    OPTION_DECIMAL,  /* kept in thousandths */
    OPTION_CHOICE,   /* one of its `choices` */
    OPTION_TEXT,
    OPTION_FILE
};

enum option_trait {
    REPEATS = 1 << 0,
    SETS_RULES = 1 << 1, /* it is kept in a save, and gives the game a personal best of its own */
    SETS_NO_RECORD = 1 << 2, /* it is kept in a save, and with it a game sets no record */
    NEEDS_PERSON = 1 << 3,   /* it is a time, which piped play ignores */
    ONE_GAME_ONLY = 1 << 4   /* a rematch goes without it */
};

struct arguments;

/* Other help for an option, in the modes where its own would be wrong. It states any default. */
struct mode_wording {
    unsigned modes;
    const char *help;
    const char *value; /* NULL for the option's own */
};

enum { MAX_WORDINGS = 4 };

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order suits the tables */
struct option {
    const char *name;
    enum option_kind kind;
    const char *value; /* what help calls its value */
    const char *help;
    const char *const *choices; /* a table of names, as cli/values.h describes */
    const char *default_text;   /* the default, as it would be typed */
    int64_t least, most;
    unsigned modes; /* the modes that take it, as a set of IN_MODE; 0 for all */
    /* For a default that holds only sometimes, which `help` must then describe. */
    bool (*default_holds)(const struct arguments *arguments);
    unsigned traits;
    const char *clashes;      /* the options that it cannot go with, as "quiet|json" */
    const char *ignored_with; /* the options that leave it with no effect */
    struct mode_wording wordings[MAX_WORDINGS];
};

#define IN_MODE(mode) (1U << (mode))
#define ANY_INTEGER .least = INT64_MIN, .most = INT64_MAX

/* Options that every command takes, and after them those that every game takes. */
enum common_option {
    COMMON_JSON,
    COMMON_EXPLAIN,
    COMMON_COLOR,
    COMMON_NO_COLOR,
    COMMON_HELP,
    COMMON_SEED,
    COMMON_DAILY,
    COMMON_PLAIN,
    COMMON_SAVE,
    COMMON_OPTIONS
};
extern const struct option common_options[COMMON_OPTIONS + 1];

enum color_choice { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

struct game;

/* One way to use a command. The first is the default. Operands pick a later one with no name. */
struct mode {
    const char *name;
    const char *operands; /* as shown in the usage line; NULL if it takes none */
    const char *rules;
    const char *summary;     /* for all but the first, in at most 57 characters */
    const struct game *game; /* either a game for the turn loop, or a function */
    void (*run)(const struct arguments *arguments, struct report *report);
    bool is_daily; /* its seed is a date, and the first attempt at today's counts for a streak */
    bool has_shortcut; /* its name works as a command */
    bool seeded;       /* it is no game, but takes a seed */
    bool no_working;   /* so --explain has nothing to show */
};

/* An example in help. The most useful come first. `words` follows the command's name. */
struct example {
    const char *words;
    const char *meaning;
};

enum { MAX_MENU_VALUES = 7 };

/* Something that is chosen on screen. The first value is the default. */
struct menu_choice {
    const char *label;
    struct menu_value {
        const char *name;  /* "Easy" */
        const char *words; /* "--level easy" */
    } values[MAX_MENU_VALUES + 1];
};

enum { MAX_MENU_CHOICES = 5 };

/* The parts of the menu, in order. */
enum menu_part { MENU_TODAY, MENU_NUMBERS, MENU_GAMES, MENU_PROGRESS, MENU_TOOLS };

struct menu_entry {
    const char *title;
    const char *about; /* in at most 32 characters */
    enum menu_part part;
    const char *words;
    struct menu_choice choices[MAX_MENU_CHOICES];
};

struct command {
    const char *name;
    const char *summary;
    const struct mode *modes;
    const struct option *options;
    const struct example *examples;
    const struct menu_entry *menu; /* NULL to stay out of the menu */
    const char *alias;
    const char *skipped_lines; /* lines of input to skip as if they were blank, as "a|b" */
};

static inline bool command_skips(const struct command *command, const char *line)
{
    return command->skipped_lines && is_one_of(line, command->skipped_lines);
}

/* The commands, ending with NULL. */
typedef const struct command *const *suite;

enum { MAX_OPTIONS = 32 };

struct setting {
    const char *text; /* NULL if it was not given and has no default */
    int64_t number;   /* for a choice, its index in the table */
    int64_t count;    /* of a list of integers */
    bool given;
    bool by_letter; /* it was last given as -h, and not as --help */
};

struct occurrence {
    const struct option *option;
    const char *text;
};

struct arguments {
    suite commands;
    const struct command *command;
    const struct mode *mode;
    struct setting common[COMMON_OPTIONS];
    struct setting options[MAX_OPTIONS]; /* in the order of the command's table */
    struct occurrence *occurrences;      /* every option given, in order */
    int occurrence_count;
    const char **operands;
    int operand_count;
    char *own_text;   /* the words, if they were read from one text */
    const char *data; /* for a game: the lines that it loaded from a file, or NULL */
    bool from_menu;
    bool continues;   /* the menu asks for the game of this mode that was left */
    bool *wants_next; /* if the menu has another puzzle to follow: set to go on to it */
};

/* arguments.c */

/* Reads the words after a command's name. They must outlive `arguments`, which must be freed. */
bool arguments_parse(struct arguments *arguments, const struct command *command, int count,
                     char *const *words, struct fault *fault);

/* The same for words in one text, of which it keeps its own copy. */
bool arguments_parse_text(struct arguments *arguments, const struct command *command,
                          const char *text, char separator, struct fault *fault);
void arguments_free(struct arguments *arguments);

/* Steps `*position` from 0 through the values of a repeated option. NULL after the last. */
const char *arguments_next(const struct arguments *arguments, int option, int *position);

/* One of a list of integers, which repeats for as long as it is needed. */
int64_t setting_item(const struct setting *setting, int64_t index);

/* Whether an option has a default, among these arguments. */
bool option_has_default(const struct option *option, const struct arguments *arguments);

/* The value last given for the option with that name: empty for a flag, and NULL if none was. */
const char *option_text(const struct arguments *arguments, const char *name);

/* Says on stderr that an option has no effect, if it was given. `why` is like "with --json". */
void note_ignored(const struct arguments *arguments, const char *name, const char *why);

/* Says so for each option that the tables show to have no effect. */
void note_ignored_options(const struct arguments *arguments);

/* Adds one word, in quotes if a shell would need them. */
void add_shell_word(struct text *line, const char *word);

/* Adds the command line that was given, less its operands: "games rot13 --shift 3". */
void add_command_and_options(struct text *line, const struct arguments *arguments);

/* command.c */

/* What help calls an option's value: "N", or its choices as "a|b|c". Empty for a flag. */
struct phrase option_value(const struct option *option);

/* Why a common option has no effect in a mode, or NULL if it has one. */
const char *why_ignored(const struct option *option, const struct mode *mode);

bool option_fits_mode(const struct option *option, const struct command *command,
                      const struct mode *mode);

/* The letter that is short for the option with this name, in any command that has it; or 0. */
char option_letter(const char *name);

/* The name that a letter is short for, or NULL. */
const char *option_for_letter(char letter);

/* The options that a command takes: its own, then the common ones. NULL past the last. */
const struct option *option_at(const struct command *command, int index);

/* "numbers-countdown tv" */
struct phrase mode_title(const struct command *command, const struct mode *mode);

/* The least that runs a mode: "tv", or "rpsls arena". */
struct phrase mode_short_title(const struct command *command, const struct mode *mode);

/* The other words that run a command: its alias, and its modes that have shortcuts. */
struct phrase short_forms(const struct command *command, const char *joint);

struct phrase mode_names(const struct command *command, const char *joint);

/* The mode with that name, or NULL. */
const struct mode *find_mode(const struct command *command, const char *name);

/*
 * Finds a command by its name or alias, or by the name of one of its modes that has a shortcut.
 * NULL, with a fault that suggests the nearest, if there is none.
 */
const struct command *find_command(suite commands, const char *name, struct fault *fault);

#endif
