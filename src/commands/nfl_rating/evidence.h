/* Letting a table's own rating, or its yards per attempt, choose and check how it is read. */
#ifndef COMMANDS_NFL_RATING_EVIDENCE_H
#define COMMANDS_NFL_RATING_EVIDENCE_H

#include "commands/nfl_rating/rows.h"

struct finding {
    struct layout layout;
    bool confirmed;    /* the rows fit this layout, and no other as well */
    int64_t last_line; /* up to which the rows had nothing to tell; INT64_MAX once they have told */
    struct fault remark; /* for the user, if its `kind` is set */
    bool is_warning;
};

/* Looks at the rows to come, and leaves them unread. */
struct finding weigh_evidence(const struct layouts *layouts, const struct table_reader *table,
                              char separator, enum games_formula formula);

#endif
