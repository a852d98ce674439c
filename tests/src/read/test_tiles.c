/* Levels of one character a cell. */
#include "support.h"

static const char *const legend[] = {"#│T\xB2=X", ".==0", "~=-5", "!♥⚔\xEF\xB8\x8F=+12", "@=start", ">=goal", NULL};

static dungeon_options with(const char *const *tiles) {
    dungeon_options options = dungeon_defaults();
    options.tiles = tiles;
    return options;
}

/* Compares the rows and the marked ends, or else the message, with `expected`. */
static void expect(const char *level, dungeon_options options, const char *expected) {
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_error error;
    char got[1024] = "";
    if (dungeon_open_bytes(level, strlen(level), &options, &reader, &error) || dungeon_next_map(reader, &map, &error)) {
        if (!strstr(error.message, expected))
            give_up(error.message, __FILE__, __LINE__);
        dungeon_close(reader);
        return;
    }
    int64_t cells[64];
    char *at = got;
    must(dungeon_copy_cells(map, NULL, (dungeon_cell){0, 0}, map->rows, map->cols, cells, &error));
    for (int i = 0; i < map->rows * map->cols; i++) {
        at += cells[i] == DUNGEON_WALL ? sprintf(at, "X") : sprintf(at, "%d", (int)cells[i]);
        *at++ = (i + 1) % map->cols ? ' ' : '/';
    }
    dungeon_marked_ends(reader, &options);
    if (options.from.place == DUNGEON_AT_CELL)
        at += sprintf(at, " from %d,%d", (int)options.from.cell.row, (int)options.from.cell.col);
    if (options.to.place == DUNGEON_AT_CELL)
        at += sprintf(at, " to %d,%d", (int)options.to.cell.row, (int)options.to.cell.col);
    for (int i = 0; i < options.goal_count; i++)
        at += sprintf(at, " or %d,%d", (int)options.goals[i].row, (int)options.goals[i].col);
    assert_string_equal(got, expected);
    assert_false(dungeon_has_more(reader));
    dungeon_close(reader);
}

static void levels(void **state) {
    (void)state;
    const dungeon_options options = with(legend);
    expect("#@~\n!=>\n", options, "X 0 -5/12 0 0/ from 0,1 to 1,2");
    expect("\xEF\xBB\xBF\r\n@♥│\r\n⚔⚔\xEF\xB8\x8F>\r\n\r\n", options, "0 12 X/12 12 0/ from 0,0 to 1,2");
    expect("  @\n~  \n\n\xB2>.>", options, "X X 0 X/-5 X X X/X X X X/X 0 0 0/ from 0,2 or 3,1 or 3,3");
    expect("@ > \n #", with((const char *[]){" =1", "@>#=2", NULL}), "2 1 2 1/1 2 X X/");
    expect("type octile\r\nheight 1\r\nwidth 3\r\nmap\r\n@T>\r\n", options, "0 X 0/ from 0,0 to 0,2");
}

static void other_options(void **state) {
    (void)state;
    dungeon_options options = with(legend);
    options.skip_rows = 1;
    options.skip_cols = 2;
    options.wall = "-5";
    expect("Level 1\n0 @~\n1 !>", options, "0 X/12 0/ from 0,0 to 1,1");
    expect("Level 1\n0 @?", options, ":2:4: the character '?'");
    options = with(legend);
    options.from.place = DUNGEON_TOP_RIGHT;
    options.to = (dungeon_end){DUNGEON_AT_CELL, {0, 1}};
    expect("@@>>", options, "0 0 0 0/ to 0,1");
    expect("..", options, "0 0/ to 0,1");
    options.format = DUNGEON_JSON;
    expect("..", options, "no format but plain");
}

static void refusals(void **state) {
    (void)state;
    const dungeon_options options = with(legend);
    expect("@.\n♥é>", options, ":2:2: the character 'é' has no meaning");
    expect("\n @  >", options, ":2:3: the character ' ' has no meaning");
    expect("\n@>\n.@", options, ":3:2: a second start, after the one in line 2");
    expect(".>", options, "no tile for '@=start'");
    expect("@.", options, "no tile for '>=goal'");
    expect(" \n\n", options, "no cells");
    expect("type octile\nheight 2\nwidth 2\nmap\n@>\n", options, "promises 2 x 2 cells, but the level has 1 x 2");
    expect(".", with((const char *[]){".#=0", "#=X", NULL}), "two meanings");
    expect(".", with((const char *[]){"e\xCC\x81=0", NULL}), "one code point");
    static const char *const malformed[] = {".", "=0", ".=", ".=1.5", ".=wall", ".=9223372036854775808"};
    for (int i = 0; i < COUNT(malformed); i++)
        expect(".", with((const char *[]){malformed[i], NULL}), "X, start or goal");
}

static void short_lines_do_not_fill_the_disk(void **state) {
    (void)state;
    enum { SIDE = 100000 };
    char *level = zeroed(3 * SIDE + 1, 1);
    for (int i = 0; i < 3 * SIDE; i++)
        level[i] = i >= SIDE && i % 2 ? '\n' : '.';
    expect(level, with(legend), "too short to fill");
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels),
        cmocka_unit_test(other_options),
        cmocka_unit_test(refusals),
        cmocka_unit_test(short_lines_do_not_fill_the_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
