/* The library in one call, and then with a route. Build: cc minimal.c $(pkg-config --cflags --libs dungeon) */
#include <dungeon.h>
#include <inttypes.h>
#include <stdio.h>

int main(void) {
    const int32_t cells[] = {-2, -3, 3, -5, -10, 1, 10, 30, -5};
    printf("%" PRId64 "\n", dungeon_min_health(cells, 3, 3));

    dungeon_map map = dungeon_view(cells, DUNGEON_INT32, 3, 3);
    dungeon_options options = dungeon_defaults();
    options.from.place = DUNGEON_BOTTOM_LEFT;
    options.route = 1;
    dungeon_result *result;
    dungeon_error error;
    if (dungeon_solve(&map, &options, &result, &error) != DUNGEON_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    if (result->health > 0)
        printf("%" PRId64 " by %s\n", result->health, result->route);
    else
        puts("impossible");
    dungeon_free(result);
    return 0;
}
