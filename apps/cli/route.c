/* From --route to each map's moves. */
#include "route.h"

#include "os/os.h"

#include <errno.h>
#include <stdlib.h>

/* The most text that the longest route here could take: as a list of cells, or if very long, as letters set apart. */
static int64_t most_bytes(const dungeon_options *options, dungeon_cell start, dungeon_cell goal) {
    int64_t moves = dg_abs(goal.row - start.row) + dg_abs(goal.col - start.col);
    if (options->moves != DUNGEON_TOWARD || options->terrain || options->goal_count > 0)
        moves = DUNGEON_MAX_MOVES;
    return (1 << 20) + dg_min(64 * moves, 2 * moves + (128 << 20));
}

/* Stops at a NUL, which no route has. EFBIG past `most` bytes. */
static int read_text(cli_route *route, int file, int64_t most) {
    int64_t size;
    if (dg_file_size(file, &size, NULL) && size > most)
        return EFBIG;
    for (size_t capacity = 0, count = 1; count > 0;) {
        if ((int64_t)route->length > most)
            return EFBIG;
        if (!route->text || route->length == capacity) {
            capacity = (size_t)dg_min(2 * (int64_t)capacity + 4096, most + 1);
            char *grown = realloc(route->text, capacity);
            if (!grown)
                return ENOMEM;
            route->text = grown;
        }
        char *end = route->text + route->length;
        int code = dg_read_some(file, end, capacity - route->length, &count);
        if (code != 0)
            return code;
        route->length += count;
        if (memchr(end, '\0', count))
            break;
    }
    return 0;
}

dungeon_status cli_read_route(cli_route *route, int64_t most, dungeon_error *error) {
    const char *path = route->value + 1;
    int file, code = dg_open_file(strcmp(path, "-") == 0 ? NULL : path, &file);
    if (code == 0) {
        code = read_text(route, file, most);
        dg_close_file(file);
    }
    if (code == EFBIG)
        return dg_fail(error, DUNGEON_TOO_LARGE,
                       "the route @%.600s is too long: the longest one allowed here takes at most %" PRId64 " bytes",
                       path, most);
    return code == 0 ? DUNGEON_OK : dg_io_error(error, code, "cannot read the route", path);
}

dungeon_status cli_parse_route(cli_route *route, const dungeon_map *map, const dungeon_options *options, char **moves,
                               dungeon_error *error) {
    dungeon_cell start, goal;
    DG_TRY(dungeon_ends(map, options, &start, &goal, error));
    if (route->value[0] != '@')
        return dungeon_parse_route(route->value, strlen(route->value), start, options, moves, error);
    if (!route->text)
        DG_TRY(cli_read_route(route, most_bytes(options, start, goal), error));
    return dungeon_parse_route(route->text, route->length, start, options, moves, error);
}
