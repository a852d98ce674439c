/* dungeon table: the need of every cell, or the most health there. */
#include "network.h"
#include "output.h"

#include <errno.h>

typedef struct table {
    int64_t none;
    int64_t rows, cols; /* of a table that is yet to begin; then 0 */
    cli_output output;
    map_writer writer;
    bool any_written;
    int write_error;
} table;

/* Only with its first cell, so that a table that is refused leaves no trace. */
static bool begin_table(table *out) {
    if (out->any_written && out->writer.format == DUNGEON_PLAIN)
        fputc('\n', out->output.file);
    bool begun = begin_map(&out->writer, out->rows, out->cols);
    out->any_written = true;
    out->rows = out->cols = 0;
    return begun;
}

static int write_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    enum { BATCH = 1024 };
    table *out = context;
    (void)first;
    if (out->output.file == stdout)
        cli_clear_progress();
    bool written = out->rows == 0 || begin_table(out);
    for (int64_t done = 0; written && done < count; done += BATCH) {
        int64_t cells[BATCH], part = dg_min(count - done, BATCH);
        for (int64_t i = 0; i < part; i++)
            cells[i] = values[done + i] != out->none ? values[done + i] : DUNGEON_WALL;
        written = write_cells(&out->writer, cells, part);
    }
    out->write_error = written ? 0 : errno;
    return !written;
}

static int write_table(cli_call *call, const cli_map *input, void *context) {
    table *out = context;
    if (out->any_written && (out->writer.format == DUNGEON_NPY || out->writer.separator))
        return cli_fail("%s holds one table, and there are several; write text instead, or give one map with one start",
                        out->output.name);
    const bool whole_map = call->options.moves != DUNGEON_TOWARD || call->options.terrain;
    dungeon_cell start, goal;
    dungeon_error error;
    if (dungeon_ends(input->map, &call->options, &start, &goal, &error) != DUNGEON_OK)
        return cli_fail_on(input, &error);
    out->none = out->writer.npy_wall = dungeon_none(&call->options);
    out->rows = whole_map ? input->map->rows : dg_abs(goal.row - start.row) + 1;
    out->cols = whole_map ? input->map->cols : dg_abs(goal.col - start.col) + 1;
    dungeon_status status = dungeon_table(input->map, &call->options, input->health, write_row, out, &error);
    if (status == DUNGEON_CANCELLED) {
        errno = out->write_error;
        return cli_write_failed(out->output.name);
    }
    return status == DUNGEON_OK ? CLI_DONE : cli_fail_on(input, &error);
}

static int run(cli_call *call) {
    const char *path = cli_value(call, "output");
    table out = {.writer = {.format = DUNGEON_PLAIN, .npy_type = DUNGEON_INT64}};
    if (!cli_take_format(path, &out.writer) || !cli_open_output(&out.output, path))
        return CLI_FAILED;
    out.writer.file = out.output.file;
    return cli_close_output(&out.output, cli_each_map(call, write_table, &out));
}

const cli_command table_command = {
    .name = "table",
    .summary = "the need of every cell",
    .usage = "Usage: dungeon table [MAP...] [OPTIONS]\n\n"
             "Prints the need of every cell between start and goal: the least health on\n"
             "arriving there, before the cell applies. X means that there is no way on.\n"
             "With --moves 4 or 8, and on terrain, the table covers the whole map.\n"
             "On a network, it has a line for each node: its name and its need.\n",
    .flags =
        (const cli_flag[]){
            {"output", "FILE",
             "write to FILE: .csv, .tsv, .json, .npy (int64, with 0 for X, or -1 under --min-health 0), or else text",
             .letter = 'o'},
            {.name = "health",
             .value = "N",
             .help = "instead, the most health after each cell when starting with N; X where he cannot arrive alive"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon table '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
                "  dungeon table '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --health 7 -o forward.csv\n",
    .run = run,
    .run_on_network = cli_tabulate_network,
};
