/* Levels of characters and of tile numbers, and files that carry their rules. */
#include "read/level/rule_file.h"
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
        if (strchr(expected, '/') || !strstr(error.message, expected))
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
    for (int i = 0; options.level && options.level->start_count > 1 && i < options.level->start_count; i++)
        at += sprintf(at, " start %d,%d", (int)options.level->starts[i].row, (int)options.level->starts[i].col);
    if (options.moves)
        at += sprintf(at, " moves %d", (int)options.moves);
    if (options.max_health)
        at += sprintf(at, " cap %d", (int)options.max_health);
    at += sprintf(at, "%s%s", options.full_start ? " full" : "", options.no_corner_cutting ? " no corners" : "");
    for (int i = 0; i < options.charger_count; i++)
        at += sprintf(at, " charger %d,%d", (int)options.chargers[i].row, (int)options.chargers[i].col);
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
    expect("\n@> \t\n.@", options, "0 0/0 0/ to 0,1 start 0,0 start 1,1");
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
    expect("@@>>", options, "0 0 0 0/ to 0,1 start 0,0 start 0,1");
    expect("..", options, "0 0/ to 0,1");
    options.format = DUNGEON_JSON;
    expect("..", options, "no format but plain");
}

static void refusals(void **state) {
    (void)state;
    const dungeon_options options = with(legend);
    expect("@.\n♥é>", options, ":2:2: the character 'é' has no meaning");
    expect("\n @  >", options, ":2:3: the character ' ' has no meaning");
    expect("@\n@..\t>", options, ":2:4: a tab");
    expect("@a\n'ab\a>", options, ":1:2: the characters 'a', ''', 'b', '\\x07' have no meaning");
    expect(".>", options, "no tile for '@=start'");
    expect("@.", options, "no tile for '>=goal'");
    expect(" \n\n", options, "no cells");
    expect("type octile\nheight 2\nwidth 2\nmap\n@>\n", options, "promises 2 x 2 cells, but the level has 1 x 2");
    expect(".", with((const char *[]){".#=0", "#=X", NULL}), "two meanings");
    expect(".", with((const char *[]){"e\xCC\x81=0", NULL}), "one code point");
    static const char *const faults[][2] = {
        {".", "then '='"},
        {"=0", "then '='"},
        {".=", "'' is no tile word"},
        {".=1,", "'' is no tile word"},
        {".=-1 once", "'-1 once' is no tile word"},
        {".=keys:a", "no tile word"},
        {".=1.5", "fraction"},
        {".=9223372036854775808", "out of range"},
        {".=1,2", "only one number"},
        {".=once,repeat", "keep one"},
        {".=X,start", "a wall"},
        {".=key:", "one name"},
        {".=key:a required", "one name"},
        {".=key:a,key:b", "only one 'key:'"},
        {"#=X .=0 @=start >=goal", "run together"},
        {"#=X,.=0", "run together"},
        {"M=-1.=0", "run together"},
        {"K=key:a D=door:a", "run together"},
    };
    for (int i = 0; i < COUNT(faults); i++)
        expect(".", with((const char *[]){faults[i][0], NULL}), faults[i][1]);
    expect(".", with((const char *[]){".=key:a", ".=key:b", NULL}), "two meanings");
}

static void words(void **state) {
    (void)state;
    dungeon_options options = with((const char *[]){"M = -10 , ONCE,required", "#=Wall", "-=|=repeat,3", "-=3,repeat",
                                                    "K=key:Red,door: b,lock:c,link:d,to:e,at:f", "unused=7", NULL});
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_error error;
    options.other_tiles = "-1";
    must(dungeon_open_bytes("MK=#\n\xB2 ?", 8, &options, &reader, &error));
    must(dungeon_next_map(reader, &map, &error));
    dungeon_marked_ends(reader, &options);
    const dungeon_level *level = options.level;
    const struct {
        const char *symbol;
        int64_t value;
        unsigned flags;
    } expected[] = {
        {"M", -10, DUNGEON_TILE_ONCE | DUNGEON_TILE_REQUIRED},
        {"K", 0, 0},
        {"=", 3, DUNGEON_TILE_REPEAT},
        {"#", DUNGEON_WALL, DUNGEON_TILE_WALL},
        {"\xEF\xBF\xBD", -1, 0},
        {" ", -1, 0},
        {"?", -1, 0},
        {"", DUNGEON_WALL, DUNGEON_TILE_WALL},
    };
    assert_int_equal(level->tile_count, COUNT(expected));
    for (int i = 0; i < COUNT(expected); i++) {
        const dungeon_tile *tile = &level->tiles[level->cells[i]];
        assert_string_equal(tile->symbol, expected[i].symbol);
        assert_int_equal(tile->value, expected[i].value);
        assert_int_equal(tile->flags, expected[i].flags);
        assert_int_equal(tile->key != NULL, i == 1);
    }
    const dungeon_tile *k = &level->tiles[level->cells[1]];
    char names[32];
    snprintf(names, sizeof names, "%s %s %s %s %s %s", k->key, k->door, k->lock, k->link, k->to, k->at);
    assert_string_equal(names, "Red b c d e f");
    dungeon_close(reader);

    options = with((const char *[]){"a=-0.25", "b=2", NULL});
    options.scale = 10;
    expect("ab", options, "-3 20/");
    options.other_tiles = "1";
    expect("a    \n  \n b?\t\nb", options, "-3 10 10/X X X/10 20 10/20 X X/");
}

static dungeon_options with_ids(const char *const *ids) {
    dungeon_options options = dungeon_defaults();
    options.tile_ids = ids;
    return options;
}

static void tile_numbers(void **state) {
    (void)state;
    dungeon_options options = with_ids((const char *[]){"-1, 5,20 - 35=X", "30-40=wall", "-9--7=-1", "0=start", NULL});
    expect("0,-1,-8\n20,40,X", options, "0 X -1/X X X/ from 0,0");
    expect("[[0,19],[41,19]]", options, "tile numbers 19, 41 have no meaning, first at cell 0,1");
    options.other_tiles = "0.5";
    options.scale = 4;
    expect("0,19,-8", options, "0 2 -4/ from 0,0");
    expect("0,2147483653,-2147483643,2147483654", options, "0 X X 2/ from 0,0"); /* Tiled's flipped tiles */
    expect("1", with_ids((const char *[]){"1-9=X", "2=X", "9-12=0", NULL}), "give one number two meanings");
    static const char *const malformed[] = {"a=X", "1,=X", "3-1=X", "1 2=X", "1-=X", "99999999999999999999=X"};
    for (int i = 0; i < COUNT(malformed); i++)
        expect("1", with_ids((const char *[]){malformed[i], NULL}), "rising ranges");
    options.tiles = legend;
    expect("1", options, "either characters or tile numbers");
}

#define FIRST "dungeon level 1\n"

static void level_files(void **state) {
    (void)state;
    const dungeon_options plain = dungeon_defaults();
    expect(FIRST "moves 8\nno-corner-cutting\nmax-health start\ntile #=X\ntile  =-1\ntile @=start\nmap\n# @", plain,
           "X -1 0/ from 0,2 moves 8 full no corners");
    expect(
        "\xEF\xBB\xBF\r\n# mine\r\n Dungeon Level 1 \r\n\r\n\tmoves\t4 \r\n#\r\ntile    .=1\r\ntile '# =2'\r\nmap \r\n#. ",
        plain, "2 1 2/ moves 4");
    expect(FIRST "wall -9\nskip-rows 1\ncharger 0,1\ncharger 1, 1\nfrom 1,0\nmap\n7\n1 -9\n3 4\n", plain,
           "1 X/3 4/ from 1,0 charger 0,1 charger 1,1");
    expect("My cave\nmap\n-1 2\n3 4\n", plain, "-1 2/3 4/");
    expect("Dungeon level 3\n-1 2\n3 4\n", plain, "-1 2/3 4/");
    dungeon_options options = with(legend);
    options.skip_rows = 1;
    expect("Dungeon level 1\n#@>", options, "X 0 0/ from 0,1 to 0,2");

    static const char *const faults[][2] = {
        {"dungeon level 2\nmap\n1", ":1:1: this line names version '2'"},
        {"My cave\n" FIRST "moves 4\nmap\n-1 2", ":3:1: this looks like a rule"},
        {"dungeon level v1\r\n max-health 4\r\nmap\r\n-1 2", ":2:1: this looks like a rule"},
        {FIRST "moves 4\n", ":2:1: this file has rules, but no line 'map'"},
        {FIRST "\noutput x.txt\nmap\n1", ":3:1: 'output' is no rule"},
        {FIRST "rules other.txt\nmap\n1", ":2:1: 'rules' is no rule"},
        {FIRST "--moves 4\nmap\n1", ":2:1: '--moves' is no rule"},
        {FIRST "moves 5\nmap\n1", ":2:1: moves takes"},
        {FIRST "moves 4\r\nmoves 8\nmap\n1", ":3:1: line 2 gives moves another value"},
        {FIRST "no-corner-cutting no\nmap\n1", ":2:1: no-corner-cutting takes no value"},
        {FIRST "charger top-left\nmap\n1", ":2:1: charger takes"},
        {FIRST "wall a b\nmap\n1", ":2:1: a wall"},
        {FIRST "tile a=1\n\ntile a=2\nmap\na", ":4:1: 'a=1' and 'a=2'"},
        {FIRST "tile a=one\nmap\na", ":2:1: tile 'a=one': 'one' is no tile word"},
        {FIRST "tile a=1\nmap\na\nab", ":5:2: the character 'b'"},
        {FIRST "map\n1 2\n3 4y\n5 6", ":4:3: '4y'"},
    };
    for (int i = 0; i < COUNT(faults); i++)
        expect(faults[i][0], plain, faults[i][1]);
}

static void options_override_a_level_and_that_its_rules(void **state) {
    (void)state;
    static const char level[] = FIRST "moves 4\nmax-health 5\ntile ab=2\nmap\nabcd";
    dungeon_options options = with((const char *[]){"a=1", NULL});
    options.rules = FIRST "moves 8\nmax-health start\nto 0,1\ntile abc=3\nother-tiles 4\ncharger 0,0";
    expect(level, options, "1 2 3 4/ to 0,1 moves 4 cap 5 charger 0,0");
    options.other_tiles = "X";
    options.max_health = 9;
    options.chargers = &(dungeon_cell){0, 2};
    options.charger_count = 1;
    dungeon_set_option(&options, "moves", "toward", NULL);
    expect(level, options, "1 2 3 X/ to 0,1 cap 9 charger 0,2");
    options.rules_name = "game.rules";
    options.rules = "moves 4";
    expect(level, options, "game.rules:1:1: a file of rules starts with");
    options.rules = level;
    expect(level, options, "game.rules:5:1: a file of rules has no map");
}

static void list_rule(void *list, const char *name, const char *value) {
    sprintf((char *)list + strlen(list), "%s(%s)", name, value);
}

static void a_level_is_split_without_being_checked(void **state) {
    (void)state;
    static const char level[] = "\xEF\xBB\xBF" FIRST "moves 9\nboth-ways\ntile \" a=?\"\nmap\r\nMAP";
    char list[64] = "";
    size_t offset;
    dungeon_error error;
    must(dg_split_level(level, strlen(level), NULL, list_rule, list, &offset, &error));
    assert_string_equal(list, "moves(9)both-ways()tile( a=?)");
    assert_string_equal(level + offset, "MAP");
    must(dg_split_level("\xEF\xBB\xBF[[1]]", 8, NULL, list_rule, list, &offset, &error));
    assert_int_equal(offset, 0);
}

typedef struct budget {
    int left, held;
} budget;

static void *allocate(void *context, size_t bytes) {
    budget *blocks = context;
    if (blocks->left-- == 0)
        return NULL;
    blocks->held++;
    return malloc(bytes);
}

static void release(void *context, void *block) {
    ((budget *)context)->held--;
    free(block);
}

static void each_allocation_may_fail(void **state) {
    (void)state;
    static const char *const maps[] = {"tile a=start\nmap\na\n", "tile-id 7=start\nmap\n7\n"};
    for (int i = 0; i < COUNT(maps); i++) {
        char level[2000], *at = level + sprintf(level, FIRST);
        for (int n = 100; n < 170; n++)
            at += sprintf(at, i ? "tile-id %d=key:k\n" : "tile %d=key:k\n", n);
        sprintf(at, "%s", maps[i]);
        for (int allowed = 0, left = -1; left < 0; allowed++) {
            budget blocks = {allowed, 0};
            dungeon_options options = dungeon_defaults();
            options.allocator = (dungeon_allocator){allocate, release, &blocks};
            options.rules = FIRST "charger 0,0";
            dungeon_reader *reader;
            const dungeon_map *map;
            dungeon_status status = dungeon_open_bytes(level, strlen(level), &options, &reader, NULL);
            status = status ? status : dungeon_next_map(reader, &map, NULL);
            dungeon_close(reader);
            left = blocks.left;
            assert_int_equal(status, left < 0 ? DUNGEON_NO_MEMORY : DUNGEON_OK);
            assert_int_equal(blocks.held, 0);
        }
    }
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
        cmocka_unit_test(words),
        cmocka_unit_test(tile_numbers),
        cmocka_unit_test(level_files),
        cmocka_unit_test(options_override_a_level_and_that_its_rules),
        cmocka_unit_test(a_level_is_split_without_being_checked),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(short_lines_do_not_fill_the_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
