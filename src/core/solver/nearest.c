/*
 * Finds how near the tiles come to a target. If the best so far for 952 is 3 away, only the window
 * from 950 to 954 is of interest. If the last step adds a 2, the other tiles must make 948 to 952;
 * if it multiplies by 7, they must make 136. Each such window is a goal for a smaller set, and so
 * on until the set is small enough to have a list. Each improvement narrows all of the windows.
 */
#include "core/solver/solver.h"
#include "core/solver/window.h"

/* What a set of tiles is asked for, and the step that would turn that into its parent's goal. */
struct goal {
    struct goal *parent;
    enum operation operation;
    uint64_t known;
    struct window window;
};

struct search {
    struct tile_sets *sets;
    uint64_t target;
    int size; /* of the sets now being tried */
    int sets_done, sets_total;
    struct nearest best;
};

static struct window window_to_beat(const struct search *search)
{
    uint64_t target = search->target;
    uint64_t distance = search->best.distance;
    if (distance == 0)
        return (struct window){1, 0};
    uint64_t low = distance > target ? 1 : target - distance + 1;
    uint64_t high = distance > INT64_MAX - target ? INT64_MAX : target + distance - 1;
    return (struct window){low, high};
}

/* After an improvement, shrinks every window on the way back to the target. */
static void narrow(const struct search *search, struct goal *goal)
{
    if (!goal->parent) {
        goal->window = window_to_beat(search);
        return;
    }
    narrow(search, goal->parent);
    goal->window = preimage(goal->operation, goal->known, goal->parent->window, goal->window.high);
}

static void try_value(struct search *search, struct goal *goal, uint64_t value)
{
    /* A window cannot tell whether its divisions are exact, so redo the steps forwards. */
    for (const struct goal *step = goal; step->parent && value > 0; step = step->parent)
        value = operate(step->operation, step->known, value);
    uint64_t distance = value > search->target ? value - search->target : search->target - value;
    if (value > 0 && distance < search->best.distance) {
        search->best = (struct nearest){distance, search->size};
        narrow(search, goal);
    }
}

static void look_up(struct search *search, unsigned set, struct goal *goal)
{
    const struct value_list *list = values_of(search->sets, set);
    const uint64_t *end = list->values + list->count;
    for (const uint64_t *value = first_at_least(list, goal->window.low);
         value < end && *value <= goal->window.high; value++)
        try_value(search, goal, *value);
}

static void search_set(struct search *search, unsigned set, struct goal *goal);

static void search_split(struct search *search, struct split split, struct goal *goal)
{
    const struct value_list *part = values_of(search->sets, split.part);
    uint64_t ceiling = search->sets->ceiling[split.rest];
    bool listed = search->sets->size[split.rest] <= listed_size(search->size);
    for (size_t i = 0; i < part->count && !window_is_empty(goal->window); i++) {
        for (enum operation operation = 0; operation < OPERATIONS; operation++) {
            uint64_t known = part->values[i];
            struct window window = preimage(operation, known, goal->window, ceiling);
            if (window_is_empty(window))
                continue;
            struct goal next = {goal, operation, known, window};
            if (listed)
                look_up(search, split.rest, &next);
            else
                search_set(search, split.rest, &next);
        }
    }
}

/* Reports that a split of a set is next, and returns whether the search may go on. */
static bool report_progress(struct search *search, unsigned set, struct split split,
                            int splits_done)
{
    int splits = splits_done + 1;
    while (next_split(search->sets, set, &split))
        splits++;
    int percent = (100 * search->sets_done + 100 * splits_done / splits) / search->sets_total;
    return games_sets_report(search->sets, search->size, percent);
}

static void search_set(struct search *search, unsigned set, struct goal *goal)
{
    bool reports = !goal->parent && search->sets->progress;
    int done = 0;
    for (struct split split = {0}; next_split(search->sets, set, &split); done++) {
        if (window_is_empty(goal->window) ||
            (reports && !report_progress(search, set, split, done)))
            return;
        search_split(search, split, goal);
    }
}

static void search_sets_of_size(struct search *search)
{
    const struct tile_sets *sets = search->sets;
    search->sets_done = search->sets_total = 0;
    for (unsigned set = 0; (set = next_set(sets, set, search->size)) != 0;)
        search->sets_total++;

    for (unsigned set = 0; (set = next_set(sets, set, search->size)) != 0; search->sets_done++) {
        struct goal goal = {.window = window_to_beat(search)};
        if (window_is_empty(goal.window) || sets->status != GAMES_OK)
            return;
        if (search->size <= listed_size(search->size))
            look_up(search, set, &goal);
        else
            search_set(search, set, &goal);
    }
}

struct nearest games_find_nearest(struct tile_sets *sets, const struct games_puzzle *puzzle)
{
    struct search search = {.sets = sets,
                            .target = (uint64_t)puzzle->target,
                            .size = puzzle->least_tiles > 1 ? puzzle->least_tiles : 1,
                            .best = {.distance = UINT64_MAX}};
    for (; search.size <= sets->tile_count && search.best.distance > 0; search.size++)
        search_sets_of_size(&search);
    return search.best;
}
