/* Routes as people write them. */
#include "support.h"

static dungeon_status parse(const char *text, char **moves, dungeon_error *error) {
    /* No NUL follows, so that a sanitizer sees a look past the end. */
    size_t count = strlen(text);
    char *copy = malloc(count + !count);
    for (size_t i = 0; copy && i < count; i++)
        copy[i] = text[i];
    dungeon_status status = dungeon_parse_route(copy, count, (dungeon_cell){0, 0}, NULL, moves, error);
    free(copy);
    return status;
}

static void every_spelling_gives_the_same_moves(void **state) {
    (void)state;
    static const char *const texts[] = {
        "RRDLU",
        "\xEF\xBB\xBFr, r, d,\r\nl u\n",
        "right -> right -> down -> left -> up",
        "RIGHT-> RIGHT -> DOWN => LEFT --> UP.",
        "RightRightDownLeftUp",
        "Path: go right, right and down, then left; up",
        "east east south west north",
        "[\"R\", \"R\", \"D\", \"L\", \"U\"]",
        "R→R→D→L→U",
        "R > R > D > L > U",
        "R-R-D-L-U",
        "→→↓←↑",
        "→ -> → -> ↓ -> ← -> ↑",
        "➡\xEF\xB8\x8F➡\xEF\xB8\x8F⬇\xEF\xB8\x8F⬅⬆",
        ">>v<^",
        "右 -> 右 -> 下 -> 左 -> 上",
        "向右，向右，向下，往左、往上。",
        "(0,0) -> (0,1) -> (0,2) -> (1,2) -> (1,1) -> (0,1)",
        "(0, 0)→(0, 1)→(0, 2)→(1, 2)→(1, 1)→(0, 1)",
        "[[0,0],[0,1],[0,2],[1,2],[1,1],[0,1]]",
        "0,0\n0,1\n0,2\n1,2\n1,1\n0,1\n",
    };
    for (int i = 0; i < COUNT(texts); i++) {
        char *moves;
        dungeon_error error;
        must(parse(texts[i], &moves, &error));
        assert_string_equal(moves, "RRDLU");
        dungeon_free(moves);
    }
}

static void diagonals_and_links_are_read_back(void **state) {
    (void)state;
    static const char *const texts[] = {"R↘(5,1)↗", "right d+r (5, 1) R+U", "→ ↘ (5,1) ↗",
                                        "(0,0) -> (0,1) -> (1,2) -> (5,1) -> (4,2)"};
    dungeon_options options = dungeon_defaults();
    options.moves = DUNGEON_EIGHT_WAYS;
    options.level = &(dungeon_level){.tiles = &(dungeon_tile){.link = "stairs"}, .tile_count = 1};
    for (int i = 0; i < COUNT(texts); i++) {
        char *moves;
        dungeon_error error;
        must(dungeon_parse_route(texts[i], strlen(texts[i]), (dungeon_cell){0, 0}, &options, &moves, &error));
        assert_string_equal(moves, texts[0]);
        dungeon_free(moves);
    }
}

static void a_route_may_have_no_moves(void **state) {
    (void)state;
    static const char *const texts[] = {"", " \n", "(0,0)"};
    for (int i = 0; i < COUNT(texts); i++) {
        char *moves;
        dungeon_error error;
        must(parse(texts[i], &moves, &error));
        assert_string_equal(moves, "");
        dungeon_free(moves);
    }
}

static void what_might_be_a_move_is_never_dropped(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"RRQ", "move 3"},
        {"R2 D2", "move 2"},
        {"2R", "move 1"},
        {"R↓R", "move 2"},
        {"R→→D", "move 2"},
        {"→RD", "move 1"},
        {"R <- D", "move 2"},
        {"rudder", "at 'er'"},
        {"R\xFF", "\\xff"},
        {"(0,0) R", "move 1"},
        {"(1,1) -> (1,2)", "not the start 0,0"},
        {"(0,0) -> (1,1)", "from 0,0 to 1,1"},
        {"(0,0) -> (0,0)", "not one step"},
        {"(0,0) -> (0,-1)", "at '-1)'"},
        {"(0,0) -> (0.1)", "at '.1)'"},
        {"(0 -> 0) (0,1)", "move 1"},
        {"(0,0) -> (1", "no column"},
        {"(0,0) -> (0,18446744073709551617)", "move 1"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char *moves;
        dungeon_error error;
        assert_int_equal(parse(cases[i][0], &moves, &error), DUNGEON_BAD_ARGUMENT);
        assert_null(moves);
        if (!strstr(error.message, cases[i][1]))
            give_up(error.message, __FILE__, __LINE__);
    }
    char *moves;
    assert_int_equal(dungeon_parse_route("R\0D", 3, (dungeon_cell){0, 0}, NULL, &moves, NULL), DUNGEON_BAD_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_same_moves),
        cmocka_unit_test(diagonals_and_links_are_read_back),
        cmocka_unit_test(a_route_may_have_no_moves),
        cmocka_unit_test(what_might_be_a_move_is_never_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
