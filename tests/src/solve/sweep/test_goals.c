/* Several goals toward the goal, beside the reference's answer for each of them in turn. */
#include "support.h"

#include "solve/sweep/sweep.h"

static huge need_to(const grid *map, trip way) {
    huge *needs = reference_needs(map, way);
    const huge need = needs[way.start.row * map->cols + way.start.col];
    free(needs);
    return need;
}

/* The nearest of the best, and of those the first; -1 if none can be reached. */
static int64_t best_goal(const grid *map, trip way, const dungeon_options *options, huge *least) {
    int64_t best = -1;
    for (int64_t i = 0; i < options->goal_count; i++) {
        way.goal = options->goals[i];
        const huge need = need_to(map, way);
        if (need &&
            (best < 0 || need < *least ||
             (need == *least && dg_distance(way.start, way.goal) < dg_distance(way.start, options->goals[best])))) {
            best = i;
            *least = need;
        }
    }
    return best;
}

static void expect_best_goal(const grid *map, dungeon_type type, trip way, const dungeon_cell *goals, int64_t count) {
    packed cells = pack(map, type, (layout)random_between(0, LAYOUT_COUNT - 1));
    dungeon_options options = options_for(way);
    options.to = (dungeon_end){DUNGEON_DEFAULT_PLACE, {0, 0}};
    options.goals = goals;
    options.goal_count = count;
    options.route = 1;
    options.threads = 2;
    huge least = 0, uncapped;
    const int64_t best = best_goal(map, way, &options, &least);

    dungeon_error error;
    dg_frame frame;
    int64_t chosen;
    must(dg_make_frame(&cells.map, &options, &frame, &error));
    must(dg_choose_goal(&frame, &options, &chosen, &error));
    dungeon_result *result;
    must(dungeon_solve(&cells.map, &options, &result, &error));
    assert_int_equal(result->health, (int64_t)least);
    if (best >= 0) {
        assert_int_equal(chosen, best);
        assert_memory_equal(&result->goal, &goals[best], sizeof *goals);
    } else {
        way.cap = 0;
        const bool has_way = best_goal(map, way, &options, &uncapped) >= 0;
        assert_int_equal(result->obstacle, has_way ? DUNGEON_CAP : DUNGEON_WALLS);
        way.goal = goals[chosen];
        assert_int_equal(need_to(map, way) != 0, has_way);
    }
    dungeon_free(result);
    release_packed(&cells);
}

static void try_maps(int rounds, int64_t longest_side, int most_goals) {
    static const int64_t sizes[] = {[1] = 127, [2] = 32767, [4] = INT32_MAX, [8] = INT64_C(1) << 50};
    for (int round = 0; round < rounds; round++) {
        const dungeon_type type = (dungeon_type)(1 << round % 4);
        /* Small cells make many ties. */
        const int64_t size = random_between(0, 1) ? 2 : sizes[type];
        grid map = random_grid(random_between(1, longest_side), random_between(1, longest_side), -size,
                               size / random_between(1, 4));
        if (random_between(0, 1))
            add_walls(&map, (int)random_between(1, 300));
        trip way = random_trip(&map);
        way.cap = random_between(0, 1) ? 0 : random_between(1, size * longest_side / 4);
        dungeon_cell goals[24];
        const int64_t count = random_between(2, most_goals);
        for (int i = 0; i < count; i++) {
            goals[i] = random_trip(&map).goal;
            if (i > 0 && random_between(0, 3) == 0)
                goals[i].col = goals[i - 1].col;
        }
        expect_best_goal(&map, type, way, goals, count);
        free(map.cells);
    }
}

static void small_maps_crowded_with_goals(void **state) {
    (void)state;
    seed_random(31);
    try_maps(4000, 9, 8);
}

static void maps_of_several_bands(void **state) {
    (void)state;
    seed_random(32);
    try_maps(120, 400, 24);
}

/* The goals lie along the far side, so that the best one can be in any tile of any thread. */
static void a_map_of_several_tiles_across(void **state) {
    (void)state;
    seed_random(33);
    grid map = random_grid(130, 34000, -100, 20);
    for (int64_t col = 0; col < map.cols; col++)
        map.cells[col] = 0;
    dungeon_cell goals[] = {{129, 33999}, {129, 100}, {129, 20000}, {129, 9000}};
    expect_best_goal(&map, DUNGEON_INT8, whole_map(&map), goals, COUNT(goals));
    free(map.cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_maps_crowded_with_goals),
        cmocka_unit_test(maps_of_several_bands),
        cmocka_unit_test(a_map_of_several_tiles_across),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
