/* A random map, written in a random format and spelling, reads back the same; and a fault put into it is found
 * where it is. Most maps are clean and long enough for the fast path, and a few for its threads. */
#include "support.h"

typedef struct style {
    const char *before, *row_start, *separator, *row_end, *last_row_end;
    dungeon_format format;
} style;

static const style styles[] = {
    {"", "", " ", "\n", "\n", DUNGEON_PLAIN},
    {"", "  ", "   ", " \n", "", DUNGEON_PLAIN},
    {"\xEF\xBB\xBF", "", ",", "\r\n", "\r\n", DUNGEON_PLAIN},
    {"# a comment\n", "", ", ", "\r", "\r", DUNGEON_PLAIN},
    {"", "", "\t", "\n", "\n\n", DUNGEON_PLAIN},
    {"sep=;\r\n", ";", ";", ";;\r\n", ";;\r\n;;;\r\n", DUNGEON_PLAIN},
    {"```\n", "| ", " | ", " |\n", " |\n```\n", DUNGEON_PLAIN},
    {"dungeon = [", "[", ",", "],", "]]", DUNGEON_JSON},
    {"[", "[", " ", "]\n ", "]]\n", DUNGEON_JSON},
    {"int map[9][9] = {\n", "    {", ", ", "},\n", "},\n};\n", DUNGEON_JSON},
    {"[\n", " [\n  ", ",\n  ", "\n ],\n", "\n ]\n]", DUNGEON_JSON},
    {"", "[", ", ", "]\n", "]\n", DUNGEON_JSON},
    {"", "", " ", "\n", "\n", DUNGEON_SIZED},
    {"", "", " ", " ", "", DUNGEON_SIZED},
    {"", "", "\n", "\n", "\n", DUNGEON_SIZED},
    {"1\n", "", " ", " \r\n", "\r\n", DUNGEON_CASES},
};

typedef struct page {
    char *bytes;
    size_t length, read;
    int64_t line, column;
} page;

static void put(page *text, const char *words) {
    for (const char *at = words; *at; at++) {
        text->bytes[text->length++] = *at;
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
            text->line++, text->column = 1;
        else
            text->column += (*at & 0xC0) != 0x80 && *at != '\xEF';
    }
}

static void put_cell(page *text, int64_t cell, bool oddly) {
    static const char *const spellings[][2] = {{"", ""}, {"00", ""}, {"", "."}, {"", ".0"}, {"", "0e-1"}};
    const char *const *spelling = spellings[oddly ? random_between(0, COUNT(spellings) - 1) : 0];
    const char *quote = oddly && random_between(0, 3) == 0 ? "\"" : "";
    const char *sign = oddly && random_between(0, 1) ? (cell < 0 ? "\xE2\x88\x92" : "+") : (cell < 0 ? "-" : "");
    char word[48];
    if (cell == DUNGEON_WALL)
        snprintf(word, sizeof word, "%s%s%s", quote, oddly ? "-99999999" : "X", quote);
    else
        snprintf(word, sizeof word, "%s%s%s%lld%s%s", quote, sign, spelling[0], llabs(cell), spelling[1], quote);
    put(text, word);
}

/* Writes "?" for the cell at `fault`, if there is one, and stores its place. */
static page write_map(const grid *map, const style *how, int64_t fault, int64_t place[2]) {
    static const int64_t rarities[] = {1, 40, 5000, INT32_MAX, INT32_MAX};
    const int64_t rarity = random_of(rarities);
    page text = {.bytes = zeroed(map->rows * map->cols * 48 + 64, 1), .line = 1, .column = 1};
    char size[48];
    snprintf(size, sizeof size, "%" PRId64 " %" PRId64 "\n", map->rows, map->cols);
    put(&text, how->before);
    put(&text, how->format >= DUNGEON_SIZED ? size : "");
    for (int64_t i = 0; i < map->rows * map->cols; i++) {
        put(&text, i % map->cols ? how->separator : how->row_start);
        if (i == fault) {
            place[0] = text.line;
            place[1] = text.column;
            put(&text, "?");
        } else {
            put_cell(&text, map->cells[i], random_between(1, rarity) == 1);
        }
        if (i % map->cols == map->cols - 1)
            put(&text, i / map->cols == map->rows - 1 ? how->last_row_end : how->row_end);
    }
    return text;
}

static ptrdiff_t dribble(void *context, void *buffer, size_t capacity) {
    page *text = context;
    size_t count = (size_t)random_between(1, random_between(0, 3) ? 9 : 9000);
    count = count < capacity ? count : capacity;
    count = count < text->length - text->read ? count : text->length - text->read;
    memcpy(buffer, text->bytes + text->read, count);
    text->read += count;
    return (ptrdiff_t)count;
}

static dungeon_reader *open_somehow(page *text, const grid *map, const style *how) {
    const char *isas[3];
    dungeon_options options = dungeon_defaults();
    options.isa = isas[random_between(0, list_isas(isas) - 1)];
    options.threads = (int)random_between(1, 3);
    options.wall = "-99999999";
    /* Narrow maps and single rows may rightly be ambiguous. */
    if (map->cols <= 3 || map->rows == 1 || random_between(0, 3) == 0)
        options.format = how->format;
    dungeon_reader *reader;
    dungeon_error error;
    must(text->length < 500000 && random_between(0, 1)
             ? dungeon_open_stream(dribble, text, &options, &reader, &error)
             : dungeon_open_bytes(text->bytes, text->length, &options, &reader, &error));
    return reader;
}

static void expect_map(dungeon_reader *reader, const grid *map) {
    const dungeon_map *read;
    dungeon_error error;
    must(dungeon_next_map(reader, &read, &error));
    assert_true(read && read->rows == map->rows && read->cols == map->cols);
    int64_t *cells = zeroed(map->rows * map->cols, sizeof *cells);
    must(dungeon_copy_cells(read, NULL, (dungeon_cell){0, 0}, map->rows, map->cols, cells, &error));
    assert_memory_equal(cells, map->cells, (size_t)(map->rows * map->cols) * sizeof *cells);
    assert_false(dungeon_has_more(reader));
    free(cells);
}

static void round_trip(int64_t rows, int64_t cols, const style *how, bool with_fault) {
    static const int64_t sizes[] = {9, 127, 128, 1000, 1000, 32768, 9999999, INT64_C(1) << 31, INT64_MAX / 2};
    int64_t size = random_of(sizes);
    grid map = random_grid(rows, cols, -size, size);
    add_walls(&map, (int)random_between(0, 1) * 50);
    map.cells[random_between(0, rows * cols - 1)] = -random_of(sizes);
    int64_t place[2] = {0};
    page text = write_map(&map, how, with_fault ? random_between(cols, rows * cols - 1) : -1, place);
    dungeon_reader *reader = open_somehow(&text, &map, how);
    if (with_fault) {
        const dungeon_map *read;
        dungeon_error error;
        if (dungeon_next_map(reader, &read, &error) != DUNGEON_BAD_INPUT)
            give_up(text.bytes, __FILE__, __LINE__);
        if (error.line != place[0] || error.column != place[1])
            give_up(error.message, __FILE__, __LINE__);
    } else {
        expect_map(reader, &map);
    }
    dungeon_close(reader);
    free(text.bytes);
    free(map.cells);
}

static void small_maps(void **state) {
    (void)state;
    seed_random(1);
    for (int round = 0; round < 4000; round++) {
        int64_t rows = random_between(1, 12);
        int64_t cols = random_between(1, round % 2 ? 6 : 150);
        round_trip(rows, cols, &random_of(styles), rows > 1 && round % 3 == 0);
    }
}

static void maps_that_threads_share(void **state) {
    (void)state;
    static const int64_t widths[] = {1, 3, 40, 1000, 70000, 200000};
    seed_random(2);
    for (int round = 0; round < 3 * COUNT(styles); round++) {
        int64_t cols = random_of(widths);
        round_trip(400000 / cols, cols, &styles[round / 3], round % 3 == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_maps),
        cmocka_unit_test(maps_that_threads_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
