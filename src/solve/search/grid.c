/* Lays a map out for searching, and gives its arcs. */
#include "solve/search/grid.h"

enum { MOST_LINKS = 1 << 24 };

/* A charger's gain counts as 0 here, since the search itself fills him up there. */
static int64_t change_at(const dg_grid *grid, uint32_t cell) {
    return !grid->cells.origin || grid->graph.marks[cell] & DG_CHARGER ? 0 : dg_value(grid, cell);
}

static int find_arcs(const dg_graph *graph, uint32_t cell, bool backward, dg_arc *arcs) {
    const dg_grid *grid = (const dg_grid *)graph;
    int count = 0;
    for (int direction = 0; direction < graph->step_count; direction++) {
        arcs[count].to = cell + graph->steps[direction];
        count += dg_may_step(grid, cell, direction);
    }
    if (graph->edges[0].offsets)
        count = dg_edge_arcs(graph, cell, backward, arcs, count);
    const int64_t own = backward ? change_at(grid, cell) : 0;
    for (int i = 0; i < count; i++)
        arcs[i].change = backward ? own : change_at(grid, arcs[i].to);
    return count;
}

/* A gain that is no charger is no larger than any loss beside it. */
static int64_t potential(const dg_graph *graph, uint32_t cell) {
    return dg_max(change_at((const dg_grid *)graph, cell), 0);
}

dungeon_status dg_for_each_block(dg_grid *grid, dg_block_fn *visit) {
    enum { BLOCK_CELLS = 1 << 18, LONGEST_LINE = 1 << 13 };
    dg_work *work = &grid->graph.work;
    const dungeon_map *map = grid->frame->map;
    const bool by_rows = dg_rows_are_lines(grid->frame);
    const int64_t line = dg_min(by_rows ? map->cols : map->rows, LONGEST_LINE);
    const int64_t rows = by_rows ? BLOCK_CELLS / line : line, cols = by_rows ? line : BLOCK_CELLS / line;
    dg_window window = {.options = work->options};
    dungeon_status status = DUNGEON_OK;
    for (int64_t row = 0; row < map->rows && status == DUNGEON_OK; row += rows) {
        for (int64_t col = 0; col < map->cols && status == DUNGEON_OK; col += cols) {
            dg_rect area = {row, col, dg_min(rows, map->rows - row), dg_min(cols, map->cols - col)};
            dg_view cells;
            status = dg_fetch(map, &window, area, &cells, work->error);
            if (status == DUNGEON_OK) {
                visit(grid, area, &cells);
                status = dg_count_work(work, area.rows * area.cols / 16);
            }
        }
    }
    dg_close_window(map, &window);
    return dg_verified(map, status, work->error);
}

/* Counts every gain as a potion and every loss as a monster, for count_kinds to sort out. */
static void load_block(dg_grid *grid, dg_rect area, const dg_view *view) {
    const dg_rules rules = grid->frame->rules;
    const dg_view cells = *view;
    int64_t gains = 0, losses = 0, largest = grid->largest;
    for (int64_t row = 0; row < area.rows; row++) {
        uint32_t first = dg_index(grid, (dungeon_cell){area.row + row, area.col});
        int64_t *labels = grid->graph.labels + first;
        uint8_t *marks = grid->graph.marks + first;
        for (int64_t col = 0; col < area.cols; col++) {
            int64_t value = dg_cell(&cells, row, col);
            bool is_wall = dg_is_wall(&rules, value);
            int64_t unless_wall = (int64_t)is_wall - 1;
            value &= unless_wall;
            labels[col] = dg_unreached(value) & unless_wall;
            marks[col] = is_wall;
            gains += value > 0;
            losses += value < 0;
            largest = dg_max(largest, value < 0 ? ~value : value);
        }
    }
    grid->counts.potions += gains;
    grid->counts.monsters += losses;
    grid->largest = largest;
}

static void copy_block(dg_grid *grid, dg_rect area, const dg_view *cells) {
    const dungeon_type type = grid->cells.type;
    for (int64_t row = 0; row < area.rows; row++) {
        for (int64_t col = 0; col < area.cols; col++) {
            char *to = (char *)dg_address(&grid->cells, area.row + row, area.col + col);
            int64_t value = dg_cell(cells, row, col);
            if (type == DUNGEON_INT16)
                *(int16_t *)to = (int16_t)value;
            else if (type == DUNGEON_INT32)
                *(int32_t *)to = (int32_t)value;
            else
                *(int64_t *)to = value;
        }
    }
}

dungeon_status dg_hold_cells(dg_grid *grid) {
    const dungeon_map *map = grid->frame->map;
    if (grid->cells.origin || grid->graph.work.options->terrain)
        return DUNGEON_OK;
    if (!map->source)
        return dg_fetch(map, NULL, (dg_rect){0, 0, map->rows, map->cols}, &grid->cells, grid->graph.work.error);
    dungeon_type type = grid->largest <= INT32_MAX ? DUNGEON_INT32 : DUNGEON_INT64;
    type = grid->largest <= INT16_MAX ? DUNGEON_INT16 : type;
    DG_TRY(dg_check_fits(&grid->graph, grid->graph.size, type));
    const char *copy = dg_reserve_unset(&grid->graph.work, map->rows * map->cols, type);
    grid->cells = (dg_view){copy, map->rows, map->cols, map->cols * type, type, type};
    return copy ? dg_for_each_block(grid, copy_block) : DUNGEON_NO_MEMORY;
}

/* `links` gets the cells at which a link begins or ends. */
static dungeon_status count_kinds(dg_grid *grid, dg_list *links) {
    dg_graph *graph = &grid->graph;
    dg_counts *counts = &grid->counts;
    if (graph->work.options->terrain) {
        *counts = (dg_counts){0};
        return DUNGEON_OK;
    }
    if (counts->potions || grid->legend.level)
        DG_TRY(dg_hold_cells(grid));
    if (grid->legend.level) {
        *counts = (dg_counts){0};
    } else {
        counts->fountains = grid->legend.words->gains_once ? 0 : counts->potions;
        counts->potions -= counts->fountains;
        counts->monsters *= grid->legend.words->loses_once;
    }
    for (uint32_t cell = 0; grid->legend.level && cell < graph->size; cell++) {
        if (graph->marks[cell] & DG_WALL)
            continue;
        const dg_words *words = dg_words_of(grid, cell);
        const int64_t value = dg_value(grid, cell);
        *(words->gains_once ? &counts->potions : &counts->fountains) += value > 0;
        counts->monsters += value < 0 && words->loses_once;
        counts->doors += words->door != 0;
        counts->locks += words->lock != 0;
        counts->required += words->is_required;
        counts->one_way_links += words->to != 0;
        if (words->link || words->to || words->at)
            DG_APPEND(&graph->work, *links, uint32_t, cell);
    }
    for (int64_t i = 0; grid->legend.level && !counts->doors && !counts->locks && i < grid->legend.level->tile_count;
         i++)
        grid->legend.words[i].key = 0;
    graph->passes_goals |= counts->required > 0;
    for (int64_t i = 0; !graph->passes_goals && grid->cells.origin && i < graph->goals.count; i++) {
        const uint32_t goal = DG_ITEM(graph->goals, uint32_t, i);
        *(dg_words_of(grid, goal)->gains_once ? &counts->potions : &counts->fountains) -= dg_value(grid, goal) > 0;
    }
    return DUNGEON_OK;
}

/* Any loop that gains has two cells that gain to and fro, unless it takes a one-way link between two gains that repeat.
 */
static dungeon_status check_loops(const dg_grid *grid, const dg_list *links) {
    uint32_t entrance = DG_NOWHERE, exit = DG_NOWHERE;
    for (int64_t i = 0; i < links->count; i++) {
        const uint32_t cell = DG_ITEM(*links, uint32_t, i);
        const dg_words *words = dg_words_of(grid, cell);
        const bool is_fountain = dg_value(grid, cell) > 0 && !words->gains_once;
        entrance = is_fountain && words->to ? cell : entrance;
        exit = is_fountain && words->at ? cell : exit;
    }
    if (entrance == DG_NOWHERE || exit == DG_NOWHERE)
        return DUNGEON_OK;
    const dungeon_cell to = dg_place(grid, entrance), at = dg_place(grid, exit);
    return dg_fail(grid->graph.work.error, DUNGEON_BAD_INPUT,
                   "the 'to' cell " DG_CELL " and the 'at' cell " DG_CELL " both have a gain that repeats, so a loop "
                   "through them could gain without end; put one of the gains on a cell of its own",
                   to.row, to.col, at.row, at.col);
}

static dungeon_status add_links(dg_grid *grid, const dg_list *links) {
    dg_graph *graph = &grid->graph;
    const uint32_t *cells = links->items;
    if (links->count * links->count > MOST_LINKS || graph->size > INT32_MAX)
        return dg_fail(graph->work.error, DUNGEON_TOO_LARGE,
                       "too large: %" PRId64 " cells have links, and the limit is 4096 on a map of up to 2^31 cells",
                       links->count);
    DG_TRY(check_loops(grid, links));
    dg_list targets = {0};
    int32_t *offsets;
    DG_RESERVE(&graph->work, offsets, (int64_t)graph->size + 1);
    for (int64_t from = 0; from < links->count; from++) {
        const dg_words *words = dg_words_of(grid, cells[from]);
        for (int64_t to = 0; to < links->count; to++)
            if (dg_links_to(words, dg_words_of(grid, cells[to])))
                DG_APPEND(&graph->work, targets, int32_t, (int32_t)cells[to]);
        offsets[cells[from] + 1] = (int32_t)targets.count;
    }
    for (uint32_t cell = 0; cell < graph->size; cell++)
        offsets[cell + 1] = (int32_t)dg_max(offsets[cell + 1], offsets[cell]);
    return dg_add_edges(graph, &(dungeon_graph){graph->size, offsets, targets.items, .index_type = DUNGEON_INT32});
}

dungeon_status dg_open_grid(dg_grid *grid, const dg_frame *frame, const dungeon_options *options, bool passes_goals,
                            dungeon_error *error) {
    const dungeon_map *map = frame->map;
    const int64_t width = map->cols + 1;
    dg_graph *graph = &grid->graph;
    *grid = (dg_grid){.frame = frame, .width = (uint32_t)width};
    *graph = (dg_graph){.work = dg_start_work(options, error),
                        .rules = frame->rules,
                        .start = dg_index(grid, frame->start),
                        .passes_goals = passes_goals,
                        .find_arcs = find_arcs,
                        .potential = potential,
                        .step_count = options->moves == DUNGEON_EIGHT_WAYS ? 8 : 4};
    for (int direction = 0; direction < 8; direction++)
        graph->steps[direction] = (uint32_t)(dg_row_steps[direction] * width + dg_col_steps[direction]);
    /* One column of walls lies between each row and the next, and one more wall comes first. */
    DG_TRY(dg_open_graph(graph, (map->rows + 2) * width + 1));
    for (int64_t row = 0; row <= map->rows + 2; row++) {
        const size_t walls = row == 0 || row == map->rows + 1 ? (size_t)width : 1;
        memset(graph->labels + row * width, 0, walls * sizeof *graph->labels);
        memset(graph->marks + row * width, DG_WALL, walls);
        DG_TRY(dg_count_work(&graph->work, width / 16)); /* the first touch of each page is slow */
    }
    DG_TRY(dg_for_each_block(grid, load_block));
    for (int64_t i = 0; i < dg_max(options->goal_count, 1); i++)
        DG_TRY(dg_add_goal(graph, dg_index(grid, options->goal_count ? options->goals[i] : frame->goal)));
    dg_list links = {0};
    DG_TRY(dg_read_legend(&graph->work, &grid->legend));
    DG_TRY(count_kinds(grid, &links));
    graph->has_exact_potential = !grid->counts.one_way_links;
    return links.count ? add_links(grid, &links) : DUNGEON_OK;
}
