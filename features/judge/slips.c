#include "slips.h"
#include "base/base.h"

#include <stdlib.h>

typedef enum slip_kind {
    BORDER_0,
    BORDER_1,
    MAX_FOR_MIN,
    MAX_WITH_BORDER,
    ADDED,
    NO_CLAMP,
    CLAMP_0,
    PASSES_0,
    ABSOLUTE,
    IGNORED
} slip_kind;

enum { GOAL = 1, LAST_ROW = 2, LAST_COLUMN = 4, INNER = 8, EVERYWHERE = 15 };

/* Kinds with the same words are one mistake, written in two ways. */
static const char border[] = "a border of 0 or 1 where infinity is needed";
static const char border_why[] =
    "The cells past the edge look cheaper than any real one, so the knight leaves the map. "
    "Only the step out of the goal may cost 1.";
static const char maximum[] = "max where min is needed";
static const char maximum_why[] = "The knight chooses his way, so he needs the lower of the next two needs.";
static const struct {
    const char *what, *why;
} kinds[SLIP_KINDS] = {
    {border, border_why},
    {border, border_why},
    {maximum, maximum_why},
    {maximum, maximum_why},
    {"the cell added and not subtracted", "A loss raises the need and a gain lowers it: need = next need - cell."},
    {"a clamp that is missing", "A gain cannot help a knight who is dead before it, so every need is max(1, ...)."},
    {"a clamp to 0 and not 1", "The knight dies at 0, so every need is max(1, ...)."},
    {"a clamp that lets a need of 0 through", "The knight dies at 0, so test for need <= 0, and not need < 0."},
    {"the cell's absolute value", "A gain is no loss: need = max(1, next need - cell)."},
    {"a cell that is left out", "Every cell counts, the first and the last too: need = max(1, next need - cell)."},
};

static int64_t need_with(slip_kind kind, int place, int64_t right, int64_t down, int64_t cell) {
    int64_t next = place == GOAL ? 1 : dg_min(right, down);
    if (kind == BORDER_0 || kind == BORDER_1)
        next = place == INNER ? next : dg_min(next, kind == BORDER_1);
    if ((kind == MAX_FOR_MIN || kind == MAX_WITH_BORDER) && place == INNER)
        next = dg_max(right, down);
    if (kind == MAX_WITH_BORDER && place == GOAL)
        next = 0;
    int64_t loss = kind == ADDED ? cell : kind == ABSOLUTE ? dg_abs(cell) : kind == IGNORED ? 0 : -cell;
    return kind == NO_CLAMP || (kind == PASSES_0 && next + loss == 0) ? next + loss
                                                                      : dg_max(next + loss, kind != CLAMP_0);
}

static int64_t work_back(const judge_grid *map, int slip, int64_t infinity) {
    slip_kind kind = (slip_kind)(slip / 32);
    int places = slip / 2 % 16;
    int64_t *row = calloc((size_t)map->cols + 1, sizeof *row);
    if (!row)
        return INT64_MIN;
    for (int64_t c = 0; c <= map->cols; c++)
        row[c] = infinity;
    for (int64_t r = map->rows - 1; r >= 0; r--) {
        for (int64_t c = map->cols - 1; c >= 0; c--) {
            bool last_row = r == map->rows - 1, last_col = c == map->cols - 1;
            int place = last_row ? (last_col ? GOAL : LAST_ROW) : (last_col ? LAST_COLUMN : INNER);
            /* Any other kind leaves a cell right. */
            row[c] = need_with(places & place ? kind : (slip_kind)SLIP_KINDS, place, row[c + 1], row[c],
                               *cell_at(map, r, c));
        }
    }
    int64_t answer = slip % 2 ? dg_max(row[0], 1) : row[0];
    free(row);
    return answer;
}

int64_t answer_with_slip(const judge_grid *map, int slip) {
    return slip / 2 % 16 ? work_back(map, slip, INT64_MAX) : INT64_MIN;
}

int64_t answer_with_border(const judge_grid *map, int64_t infinity) {
    return work_back(map, 0, infinity);
}

bool name_slip(const bool ruled_out[SLIPS], char *text, size_t size) {
    static const char *const place_names[] = {"at the goal", "in the last row", "in the last column",
                                              "in the inner cells"};
    int kind = -1, always = EVERYWHERE, ever = 0;
    for (int slip = 0; slip < SLIPS; slip++) {
        if (ruled_out[slip])
            continue;
        if (kind >= 0 && kinds[kind].what != kinds[slip / 32].what)
            return false;
        kind = slip / 32;
        always &= slip / 2;
        ever |= slip / 2 % 16;
    }
    if (kind < 0)
        return false;
    /* Only the places that every fitting slip has, and none where it could be all. */
    char where[128] = "";
    for (int i = 0; i < 4 && ever != EVERYWHERE; i++)
        if (always >> i & 1)
            snprintf(where + strlen(where), sizeof where - strlen(where), "%s%s", *where ? " and " : " ",
                     place_names[i]);
    snprintf(text, size, "Every answer matches the right method with one slip: %s%s. %s", kinds[kind].what, where,
             kinds[kind].why);
    return true;
}
