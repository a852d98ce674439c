/* Breadth first over cells, health and the gains that are used. A cell is visited again only if no earlier visit had as
 * much health and every gain that is left now. */
#include "solve/search/shortest.h"
#include "solve/search/paths.h"
#include "solve/search/repeat.h"

enum { SMALL_MAP = 1 << 16, MOST_GAINS = 64, MOST_VISITS = 1 << 19, MOST_COMPARISONS = 1 << 21 };

typedef struct visit {
    int64_t health; /* after the cell */
    uint64_t used;
    uint32_t cell, previous, rival; /* the next in the cell's list; visit 0 stands for none */
    uint32_t moves;
} visit;

typedef struct spot {
    uint64_t bit; /* of its gain, if that applies once */
    int64_t to_goal;
    uint32_t visits; /* a list of those that no other outdoes */
} spot;

typedef struct tour {
    dg_level *level;
    spot *spots;
    dg_list visits;
    int64_t comparisons;
} tour;

static bool outdoes(const visit *one, const visit *other) {
    return one->health >= other->health && !(one->used & ~other->used);
}

static dungeon_status enter(tour *search, visit next) {
    const dg_level *level = search->level;
    spot *here = &search->spots[next.cell];
    visit *visits = search->visits.items;
    if (level->labels[next.cell] <= 0 || level->labels[next.cell] > next.health)
        return DUNGEON_OK;
    next.health = dg_after(level, next.health, next.used & here->bit ? 0 : dg_value(level, next.cell));
    next.used |= here->bit;
    for (uint32_t *link = &here->visits; *link; search->comparisons++) {
        visit *rival = &visits[*link];
        if (outdoes(rival, &next))
            return DUNGEON_OK;
        if (!outdoes(&next, rival)) {
            link = &rival->rival;
            continue;
        }
        *link = rival->rival;
        rival->health = rival->moves == next.moves ? 0 : rival->health; /* there is no need to go on from it */
    }
    next.rival = here->visits;
    here->visits = (uint32_t)search->visits.count;
    visit *added = dg_extend(search->level, &search->visits, 1, sizeof next);
    if (!added)
        return DUNGEON_NO_MEMORY;
    *added = next;
    return DUNGEON_OK;
}

static dungeon_status write_moves(const tour *search, const visit *last, dg_list *route) {
    const visit *visits = search->visits.items;
    route->count = 0;
    char *moves = dg_extend(search->level, route, last->moves, 1);
    if (!moves)
        return DUNGEON_NO_MEMORY;
    for (; last->moves > 0; last = &visits[last->previous])
        for (int direction = 0; direction < 4; direction++)
            if (visits[last->previous].cell + search->level->steps[direction] == last->cell)
                moves[last->moves - 1] = DG_MOVES[direction];
    return DUNGEON_OK;
}

static dungeon_status survey(tour *search) {
    dg_level *level = search->level;
    dg_reset_to_moves(level);
    DG_TRY(dg_spread_from_goals(level, INT64_MAX, 0, false));
    uint64_t bit = level->options->gains == DUNGEON_ONCE;
    for (uint32_t cell = 0; cell < level->size; cell++) {
        search->spots[cell].to_goal = level->labels[cell] - 2;
        if (dg_is_gain(level, cell)) {
            search->spots[cell].bit = bit;
            bit *= 2;
        }
    }
    /* Where gains apply once, these are still lower bounds. */
    return dg_label_needs(level);
}

dungeon_status dg_try_shortest(dg_level *level, int64_t health, int64_t known, dg_list *route, bool *found) {
    *found = false;
    if (level->size > SMALL_MAP || (level->options->gains == DUNGEON_ONCE && level->gain_count > MOST_GAINS))
        return DUNGEON_OK;
    tour search = {.level = level, .spots = dg_reserve(level, level->size, sizeof *search.spots)};
    if (!search.spots || !dg_extend(level, &search.visits, 1, sizeof(visit)))
        return DUNGEON_NO_MEMORY;
    DG_TRY(survey(&search));
    DG_TRY(enter(&search, (visit){.health = health, .cell = level->start}));
    for (uint32_t i = 1;
         i < search.visits.count && search.visits.count < MOST_VISITS && search.comparisons < MOST_COMPARISONS; i++) {
        const visit here = ((const visit *)search.visits.items)[i];
        *found = here.health > 0 && level->marks[here.cell] & DG_GOAL;
        if (*found)
            return write_moves(&search, &here, route);
        for (int direction = 0; direction < 4; direction++) {
            visit next = {here.health, here.used, here.cell + level->steps[direction], i, 0, here.moves + 1};
            if (next.moves + search.spots[next.cell].to_goal < known)
                DG_TRY(enter(&search, next));
        }
    }
    dg_drop(level, search.visits.items);
    return DUNGEON_OK;
}
