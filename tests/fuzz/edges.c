/* Fuzzes the reader of edges. It must give a sound network with distinct names, or a message of one line. */
#include "base/base.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition) ((condition) ? (void)0 : abort())

static void check_graph(const dungeon_graph *graph, bool both_ways) {
    const int32_t *offsets = graph->offsets, *targets = graph->targets;
    const int64_t *costs = graph->costs;
    require(offsets[0] == 0 && offsets[graph->node_count] > 0 && !(both_ways && offsets[graph->node_count] % 2));
    for (int64_t node = 0; node < graph->node_count; node++) {
        require(*graph->names[node] && offsets[node] + both_ways <= offsets[node + 1]);
        for (int64_t other = 0; other < node; other++)
            require(strcmp(graph->names[node], graph->names[other]) != 0);
        for (int32_t edge = offsets[node]; edge < offsets[node + 1]; edge++)
            require(targets[edge] >= 0 && targets[edge] < graph->node_count && costs[edge] != INT64_MIN);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    dungeon_options options = dungeon_defaults();
    dungeon_reader *reader;
    const dungeon_graph *graph;
    dungeon_error error;
    options.format = DUNGEON_EDGES;
    options.both_ways = size % 2 == 0;
    options.scale = size % 3 ? 1000 : 0;
    options.skip_cols = size % 7 == 0;
    options.strict = size % 11 == 0;
    require(dungeon_open_bytes(data, size, &options, &reader, NULL) == DUNGEON_OK);
    if (dungeon_read_graph(reader, &graph, &error) == DUNGEON_OK)
        check_graph(graph, options.both_ways);
    else
        require(error.status == DUNGEON_BAD_INPUT && !graph && !strchr(error.message, '\n'));
    dungeon_close(reader);
    return 0;
}
