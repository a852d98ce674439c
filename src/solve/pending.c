/* Calls that the search does not serve yet. */
#include "base/base.h"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#define PENDING { return dg_fail(error, DUNGEON_BAD_ARGUMENT, "this call is not built yet"); }
dungeon_status dungeon_most_left(const dungeon_map *map, const dungeon_options *options, int64_t health, dungeon_result **result, dungeon_error *error) PENDING
dungeon_status dungeon_find_blockage(const dungeon_map *map, const dungeon_options *options, dungeon_obstacle obstacle, dungeon_blockage **blockage, dungeon_error *error) PENDING
dungeon_status dungeon_solve_graph(const dungeon_graph *graph, int64_t start, int64_t goal, const dungeon_options *options, dungeon_trip **trip, dungeon_error *error) PENDING
dungeon_status dungeon_check_trip(const dungeon_graph *graph, const int64_t *nodes, int64_t count, int64_t health, const dungeon_options *options, dungeon_trip **trip, dungeon_error *error) PENDING
dungeon_status dungeon_graph_table(const dungeon_graph *graph, int64_t node, int64_t health, const dungeon_options *options, int64_t *values, dungeon_error *error) PENDING
