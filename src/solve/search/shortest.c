/* Breadth first over cells, health and the events that have happened. A cell is visited again only if no earlier visit
 * had as much health, every potion that is left now, and the same other events behind it. */
#include "solve/search/shortest.h"
#include "solve/search/dijkstra.h"
#include "solve/search/label.h"
#include "solve/search/laps.h"

enum { SMALL_MAP = 1 << 16, MOST_EVENTS = 64, MOST_VISITS = 1 << 19, MOST_COMPARISONS = 1 << 21 };

typedef struct visit {
    int64_t health; /* after the cell */
    uint64_t used;
    uint32_t cell, previous, rival; /* the next in the cell's list; visit 0 stands for none */
    uint32_t moves;
} visit;

typedef struct spot {
    uint64_t bit; /* of its event */
    int64_t to_goal;
    uint32_t visits; /* a list of those that no other outdoes */
} spot;

typedef struct tour {
    dg_grid *grid;
    spot *spots;
    uint64_t potions, required; /* the bits of plain potions, and of required cells */
    const dg_words *events[MOST_EVENTS];
    int32_t *keys;
    dg_list visits;
    int64_t comparisons;
} tour;

static bool outdoes(const tour *search, const visit *one, const visit *other) {
    return one->health >= other->health && !((one->used ^ other->used) & (one->used | ~search->potions));
}

static bool may_enter(const tour *search, const dg_words *words, visit next) {
    if (!words->door && !words->lock)
        return true;
    search->keys[words->door] = search->keys[words->lock] = 0;
    for (uint64_t rest = next.used; rest; rest &= rest - 1)
        dg_trade_keys(search->events[dg_trailing_zeros(rest)], search->keys, 1);
    return dg_may_enter(words, search->keys, !(next.used & search->spots[next.cell].bit));
}

static dungeon_status enter(tour *search, visit next) {
    dg_graph *graph = &search->grid->graph;
    spot *here = &search->spots[next.cell];
    visit *visits = search->visits.items;
    const dg_words *words = dg_words_of(search->grid, next.cell);
    const int64_t value = dg_value(search->grid, next.cell);
    next.health = dg_after(graph, next.health, next.used & here->bit && dg_applies_once(words, value) ? 0 : value);
    if (graph->labels[next.cell] <= 0 || next.health < graph->labels[next.cell] || !may_enter(search, words, next))
        return DUNGEON_OK;
    next.used |= here->bit;
    for (uint32_t *link = &here->visits; *link; search->comparisons++) {
        visit *rival = &visits[*link];
        if (outdoes(search, rival, &next))
            return DUNGEON_OK;
        if (!outdoes(search, &next, rival)) {
            link = &rival->rival;
            continue;
        }
        *link = rival->rival;
        rival->health = rival->moves == next.moves ? 0 : rival->health; /* there is no need to go on from it */
    }
    DG_APPEND(&graph->work, search->visits, visit, next.health, next.used, next.cell, next.previous, here->visits,
              next.moves);
    here->visits = (uint32_t)search->visits.count - 1;
    return DUNGEON_OK;
}

/* Returns false if there are too many. */
static bool number_events(tour *search) {
    const dg_grid *grid = search->grid;
    int count = 0;
    for (uint32_t cell = 0; cell < grid->graph.size; cell++) {
        if (search->spots[cell].to_goal < 0)
            continue;
        const dg_words *words = dg_words_of(grid, cell);
        const bool has_words = words->key || words->lock || words->is_required;
        if (!has_words && !dg_applies_once(words, dg_value(grid, cell)))
            continue;
        if (count == MOST_EVENTS)
            return false;
        const uint64_t bit = search->spots[cell].bit = UINT64_C(1) << count;
        search->events[count++] = words;
        search->potions |= !has_words && dg_value(grid, cell) > 0 ? bit : 0;
        search->required |= words->is_required ? bit : 0;
    }
    return true;
}

/* Finds lower bounds for each cell: the moves to a goal, and as its label the health to leave it with. */
static dungeon_status find_bounds(tour *search) {
    dg_grid *grid = search->grid;
    dg_graph *graph = &grid->graph;
    dg_labels found = {.is_in_doubt = true};
    for (uint32_t cell = 0; cell < graph->size; cell++)
        graph->labels[cell] = graph->marks[cell] & DG_WALL ? DG_NO_WAY : dg_unreached(-1);
    DG_TRY(dg_dijkstra_from_goals(grid, (dg_spread){.most = INT64_MAX}));
    for (uint32_t cell = 0; cell < graph->size; cell++)
        search->spots[cell].to_goal = graph->labels[cell] - 2;
    if (!grid->counts.monsters && !grid->counts.one_way_links) {
        DG_TRY(dg_mark_chargers(graph));
        DG_TRY(dg_label_needs(graph, DG_NOWHERE, &found));
    }
    for (uint32_t cell = 0; found.is_in_doubt && cell < graph->size; cell++)
        graph->labels[cell] = search->spots[cell].to_goal >= 0;
    return DUNGEON_OK;
}

dungeon_status dg_try_shortest(dg_grid *grid, int64_t health, dg_list *route) {
    dg_graph *graph = &grid->graph;
    tour search = {.grid = grid};
    if (graph->size > SMALL_MAP)
        return DUNGEON_OK;
    DG_RESERVE(&graph->work, search.spots, graph->size);
    DG_RESERVE(&graph->work, search.keys, grid->legend.name_count);
    DG_APPEND(&graph->work, search.visits, visit, 0);
    DG_TRY(find_bounds(&search));
    if (number_events(&search))
        DG_TRY(enter(&search, (visit){.health = health, .cell = graph->start}));
    for (uint32_t i = 1;
         i < search.visits.count && search.visits.count < MOST_VISITS && search.comparisons < MOST_COMPARISONS; i++) {
        const visit here = DG_ITEM(search.visits, visit, i);
        if (here.health > 0 && graph->marks[here.cell] & DG_GOAL && !(search.required & ~here.used)) {
            route->count = here.moves + 1;
            for (; i; i = DG_ITEM(search.visits, visit, i).previous)
                DG_ITEM(*route, uint32_t, DG_ITEM(search.visits, visit, i).moves) =
                    DG_ITEM(search.visits, visit, i).cell;
            break;
        }
        const int count = here.health > 0 ? graph->find_arcs(graph, here.cell, false, graph->arcs) : 0;
        for (int arc = 0; arc < count; arc++) {
            const visit next = {here.health, here.used, graph->arcs[arc].to, i, 0, here.moves + 1};
            if (next.moves + search.spots[next.cell].to_goal < route->count - 1)
                DG_TRY(enter(&search, next));
        }
    }
    return DUNGEON_OK;
}
