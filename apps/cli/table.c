#include "cli.h"
#include "write/writer.h"

#include <errno.h>
#include <stdlib.h>

typedef struct table {
    int64_t health; /* 0 for the table of needs */
    cli_output output;
    map_writer writer;
    bool any_written;
    int write_error;
} table;

static int write_row(void *context, dungeon_cell first, const int64_t *values, int64_t count) {
    enum { BATCH = 1024 };
    table *out = context;
    (void)first;
    if (out->output.file == stdout)
        cli_clear_progress();
    int64_t cells[BATCH];
    for (int64_t done = 0; done < count; done += BATCH) {
        int64_t part = count - done < BATCH ? count - done : BATCH;
        for (int64_t i = 0; i < part; i++)
            cells[i] = values[done + i] > 0 ? values[done + i] : DUNGEON_WALL;
        if (!write_cells(&out->writer, cells, part)) {
            out->write_error = errno;
            return 1;
        }
    }
    return 0;
}

static int write_table(cli_call *call, const cli_map *input, void *context) {
    table *out = context;
    if (out->any_written && (out->writer.format == DUNGEON_NPY || out->writer.separator))
        return cli_fail("%s holds one table, and there are several maps; write text instead, or give one map",
                        out->output.name);
    if (out->any_written && out->writer.format == DUNGEON_PLAIN)
        fputc('\n', out->output.file);
    out->any_written = true;
    dungeon_cell start, goal;
    dungeon_error error;
    if (dungeon_ends(input->map, &call->options, &start, &goal, &error) != DUNGEON_OK)
        return cli_fail_on(input, &error);
    if (!begin_map(&out->writer, llabs(goal.row - start.row) + 1, llabs(goal.col - start.col) + 1))
        return cli_write_failed(out->output.name);
    dungeon_status status = dungeon_table(input->map, &call->options, out->health, write_row, out, &error);
    if (status == DUNGEON_CANCELLED) {
        errno = out->write_error;
        return cli_write_failed(out->output.name);
    }
    return status == DUNGEON_OK ? CLI_DONE : cli_fail_on(input, &error);
}

static int run(cli_call *call) {
    const char *path = cli_value(call, "output");
    table out = {0};
    if (!cli_health(call, &out.health) || !cli_open_output(&out.output, path))
        return CLI_FAILED;
    out.writer = (map_writer){.file = out.output.file,
                              .format = cli_format_of(path, DUNGEON_PLAIN),
                              .separator = cli_has_ending(path, ".csv") ? ',' : '\0',
                              .npy_type = DUNGEON_INT64};
    return cli_close_output(&out.output, cli_each_map(call, write_table, &out));
}

const cli_command table_command = {
    .name = "table",
    .summary = "the need of every cell",
    .usage = "Usage: dungeon table [MAP...] [OPTIONS]\n\n"
             "Prints the need of every cell between start and goal: the least health on\n"
             "arriving there, before the cell applies. X means that there is no way on.\n",
    .flags =
        (const cli_flag[]){
            {"output", "FILE", "write to FILE: .csv, .json, .npy (int64, with 0 for X), or else text", .letter = 'o'},
            {.name = "health",
             .value = "N",
             .help = "instead, the most health after each cell when starting with N; X where he cannot arrive alive"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon table '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
                "  dungeon table '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --health 7 -o forward.csv\n",
    .run = run,
};
