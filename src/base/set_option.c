/* Options from text, so that every front end spells them the same way. */
#include "base/isa.h"

/* The number that the text has up to `end`, or -1. */
static int64_t read_count(const char *text, char end) {
    int64_t count = *text == end ? -1 : 0;
    for (; count >= 0 && *text != end; text++)
        count =
            *text < '0' || *text > '9' || count > (INT64_MAX - (*text - '0')) / 10 ? -1 : count * 10 + (*text - '0');
    return count;
}

static int index_of(const char *text, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    return -1;
}
#define CHOICE(text, ...) index_of(text, (const char *const[]){__VA_ARGS__, NULL})

static const char *set_end(dungeon_end *end, const char *text) {
    int corner = CHOICE(text, "top-left", "top-right", "bottom-left", "bottom-right");
    const char *comma = strchr(text, ',');
    *end = (dungeon_end){.place = corner >= 0 ? (dungeon_place)(DUNGEON_TOP_LEFT + corner) : DUNGEON_AT_CELL};
    if (comma)
        end->cell = (dungeon_cell){read_count(text, ','), read_count(comma + 1 + (comma[1] == ' '), '\0')};
    bool valid = comma ? end->cell.row >= 0 && end->cell.col >= 0 : corner >= 0;
    return valid ? NULL : "ROW,COL counted from 0, or top-left, top-right, bottom-left or bottom-right";
}

/* Reads a decimal number from 0, such as 12, 0.5 or 2e-3, up to `end`. It is -1 if the text is none. strtod would
 * follow the program's locale. */
static double read_decimal(const char *text, char end) {
    double digits = 0, power = 1;
    int64_t exponent = 0, count = 0;
    bool in_fraction = false;
    for (text += strspn(text, " "); (*text >= '0' && *text <= '9') || (*text == '.' && !in_fraction); text++) {
        in_fraction |= *text == '.';
        if (*text == '.')
            continue;
        digits = digits * 10 + (*text - '0');
        exponent -= in_fraction;
        count++;
    }
    if (*text == 'e' || *text == 'E') {
        const int64_t written = read_count(text + 1 + (text[1] == '-' || text[1] == '+'), end);
        if (written < 0 || written > 99)
            return -1;
        exponent += text[1] == '-' ? -written : written;
    } else if (*text != end) {
        return -1;
    }
    for (int64_t i = 0; i < dg_abs(exponent); i++)
        power *= 10;
    return count == 0 || count > 99 ? -1 : exponent < 0 ? digits / power : digits * power;
}

static const char *set_switch(int *field, const char *text, const char *off, const char *on) {
    *field = CHOICE(text, off, on);
    return *field >= 0 ? NULL : "yes or no";
}

// clang-format off
/* Every option, with the field that is not zero when it is set. Its position is its bit in `given`. */
#define OPTIONS(X)                                                                                                     \
    X(FROM, "from", from.place) X(TO, "to", to.place) X(MOVES, "moves", moves) X(GAINS, "gains", gains)                \
    X(LOSSES, "losses", losses_once) X(MIN_HEALTH, "min-health", has_min_health)                                       \
    X(MAX_HEALTH, "max-health", max_health || options->full_start) X(THREADS, "threads", threads)                      \
    X(SKIP_ROWS, "skip-rows", skip_rows) X(SKIP_COLS, "skip-cols", skip_cols) X(ALGORITHM, "algorithm", algorithm)     \
    X(FORMAT, "format", format) X(DECIMAL, "decimal", decimal) X(WALL, "wall", wall) X(SCALE, "scale", scale)          \
    X(OTHER_TILES, "other-tiles", other_tiles) X(STRICT_READING, "strict", strict)                                     \
    X(BOTH_WAYS, "both-ways", both_ways) X(CORNER_CUTTING, "corner-cutting", no_corner_cutting)                        \
    X(TERRAIN, "terrain", terrain) X(CELL_SIZE, "cell-size", cell_size != 0) X(MAX_SLOPE, "max-slope", max_slope != 0)
// clang-format on
#define AS_CONSTANT(constant, name, field) constant,
#define AS_NAME(constant, name, field) name,
#define AS_TEST(constant, name, field) options->field ? true : false,
enum { OPTIONS(AS_CONSTANT) };
static const char *const option_names[] = {OPTIONS(AS_NAME) NULL};

bool dg_option_is_set(const dungeon_options *options, const char *name) {
    const bool is_set[] = {OPTIONS(AS_TEST)};
    const int option = index_of(name, option_names);
    return option >= 0 && (is_set[option] || options->given >> option & 1 || (option == TO && options->goal_count));
}

static const char *set_terrain(dungeon_options *options, const char *text) {
    const char *second = strchr(text, ','), *third = second ? strchr(second + 1, ',') : NULL;
    options->terrain = 1;
    options->moves = options->moves || options->given >> MOVES & 1 ? options->moves : DUNGEON_EIGHT_WAYS;
    options->height_scale = 1000000000;
    options->level_cost = read_decimal(text, ',');
    options->up_cost = third ? read_decimal(second + 1, ',') : -1;
    options->down_cost = third ? read_decimal(third + 1, '\0') : -1;
    const bool valid = options->level_cost >= 0 && options->up_cost >= 0 && options->down_cost >= 0;
    return valid ? NULL : "LEVEL,UP,DOWN, which are three numbers from 0";
}

/* Returns what the option takes, if `value` is not that. */
static const char *set(dungeon_options *options, int option, const char *value) {
    const int64_t count = read_count(value, '\0');
    switch (option) {
    case FROM:
    case TO:
        return set_end(option == FROM ? &options->from : &options->to, value);
    case MOVES:
        options->moves = (dungeon_moves)(4 * CHOICE(value, "toward", "4", "8"));
        return (int)options->moves >= 0 ? NULL : "toward, 4 or 8";
    case GAINS:
        options->gains = (dungeon_gains)CHOICE(value, "once", "repeat");
        return (int)options->gains >= 0 ? NULL : "once or repeat";
    case LOSSES:
        return set_switch(&options->losses_once, value, "repeat", "once") ? "repeat or once" : NULL;
    case MIN_HEALTH:
        options->has_min_health = 1;
        options->min_health = count;
        return count >= 0 ? NULL : "a whole number from 0 to 2^63 - 1";
    case MAX_HEALTH:
        options->full_start = strcmp(value, "start") == 0;
        options->max_health = dg_max(count, 0);
        return count >= 1 || options->full_start ? NULL : "a whole number from 1 to 2^63 - 1, or start";
    case THREADS:
        options->threads = (int)dg_min(count, INT32_MAX);
        return count >= 1 && count <= INT32_MAX ? NULL : "a whole number from 1";
    case SKIP_ROWS:
    case SKIP_COLS:
        *(option == SKIP_ROWS ? &options->skip_rows : &options->skip_cols) = count;
        return count >= 0 ? NULL : "a whole number from 0";
    case ALGORITHM:
        options->algorithm = (dungeon_algorithm)CHOICE(value, "auto", "table", "rolling", "bisect");
        return (int)options->algorithm >= 0 ? NULL : "auto, table, rolling or bisect";
    case FORMAT:
        options->format = (dungeon_format)CHOICE(value, "auto", "plain", "json", "sized", "cases", "npy", "edges");
        return (int)options->format >= 0 ? NULL : "plain, json, sized, cases, npy or edges";
    case DECIMAL:
        options->decimal = (unsigned char)value[0];
        return CHOICE(value, ".", ",") >= 0 ? NULL : "'.' or ','";
    case SCALE:
        options->scale = count;
        return count >= 1 ? NULL : "a whole number from 1";
    case STRICT_READING:
    case BOTH_WAYS:
        return set_switch(option == BOTH_WAYS ? &options->both_ways : &options->strict, value, "no", "yes");
    case CORNER_CUTTING:
        return set_switch(&options->no_corner_cutting, value, "yes", "no");
    case TERRAIN:
        return set_terrain(options, value);
    case CELL_SIZE:
    case MAX_SLOPE:
        *(option == CELL_SIZE ? &options->cell_size : &options->max_slope) = read_decimal(value, '\0');
        return read_decimal(value, '\0') > 0 ? NULL : "a number above 0";
    default:
        *(option == WALL ? &options->wall : &options->other_tiles) = value;
        return NULL;
    }
}

dungeon_status dungeon_set_option(dungeon_options *options, const char *name, const char *value, dungeon_error *error) {
    dungeon_options changed;
    if (!options || !name || !value)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "setting an option takes options, a name and a value");
    DG_TRY(dg_take_options(options, &changed, error));
    if (strcmp(name, "isa") == 0) {
        dg_isa isa;
        DG_TRY(dg_choose_isa(value, &isa, error));
        options->isa = dg_isa_name(isa);
        return DUNGEON_OK;
    }
    const int option = index_of(name, option_names);
    if (option < 0)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "there is no option '%.40s'", name);
    const char *wanted = set(&changed, option, value);
    if (wanted)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s takes %s, not '%.60s'", dg_spell(options, name, NULL).text,
                       wanted, value);
    for (size_t at = options->size; at < sizeof changed; at++)
        if (((const char *)&changed)[at] != 0)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "this program was built before there was an option '%s'", name);
    changed.size = options->size;
    changed.given |= UINT64_C(1) << option;
    memcpy(options, &changed, options->size < sizeof changed ? options->size : sizeof changed);
    return DUNGEON_OK;
}
