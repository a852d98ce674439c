/* Solves every map of a file, or of standard input, in any format and of any size. */
#include <dungeon.h>
#include <inttypes.h>
#include <stdio.h>

static dungeon_status solve_each(dungeon_reader *reader, dungeon_error *error) {
    const dungeon_map *map;
    dungeon_status status;
    while ((status = dungeon_next_map(reader, &map, error)) == DUNGEON_OK && map) {
        dungeon_result *result;
        dungeon_options options = dungeon_defaults();
        dungeon_marked_ends(reader, &options); /* a level's own rules */
        status = dungeon_solve(map, &options, &result, error);
        if (status != DUNGEON_OK)
            break;
        if (!result->obstacle)
            printf("%" PRId64 "\n", result->health);
        else
            puts("impossible");
        dungeon_free(result);
    }
    return status;
}

int main(int argc, char **argv) {
    dungeon_reader *reader;
    dungeon_error error;
    dungeon_status status = dungeon_open_file(argc > 1 ? argv[1] : NULL, NULL, &reader, &error);
    if (status == DUNGEON_OK)
        status = solve_each(reader, &error);
    dungeon_close(reader);
    if (status != DUNGEON_OK)
        fprintf(stderr, "%s\n", error.message);
    return status != DUNGEON_OK;
}
