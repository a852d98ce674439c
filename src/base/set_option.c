/* Options from text, so that every face spells them the same way. */
#include "base/isa.h"

/* Reads digits, and returns what follows them, or NULL if there are none or too many. */
static const char *read_count(const char *text, int64_t *count) {
    const char *start = text;
    for (*count = 0; *text >= '0' && *text <= '9'; text++) {
        if (*count > (INT64_MAX - (*text - '0')) / 10)
            return NULL;
        *count = *count * 10 + (*text - '0');
    }
    return text > start ? text : NULL;
}

static bool is_count(const char *text, int64_t least, int64_t most, int64_t *count) {
    const char *end = read_count(text, count);
    return end && !*end && *count >= least && *count <= most;
}

static int index_of(const char *text, const char *const *names) {
    for (int i = 0; names[i]; i++)
        if (strcmp(text, names[i]) == 0)
            return i;
    return -1;
}

static bool is_end(const char *text, dungeon_end *end) {
    int corner = index_of(text, (const char *const[]){"top-left", "top-right", "bottom-left", "bottom-right", NULL});
    *end = (dungeon_end){.place = corner >= 0 ? (dungeon_place)(DUNGEON_TOP_LEFT + corner) : DUNGEON_AT_CELL};
    if (corner >= 0)
        return true;
    const char *comma = read_count(text, &end->cell.row);
    return comma && *comma == ',' && is_count(comma + 1 + (comma[1] == ' '), 0, INT64_MAX, &end->cell.col);
}

/* Returns what the option takes if `value` is not that, and "" if there is no such option. */
static const char *set(dungeon_options *options, const char *name, const char *value) {
    int64_t count;
    if (strcmp(name, "from") == 0 || strcmp(name, "to") == 0) {
        dungeon_end end;
        if (!is_end(value, &end))
            return "ROW,COL counted from 0, or top-left, top-right, bottom-left or bottom-right";
        *(name[0] == 'f' ? &options->from : &options->to) = end;
    } else if (strcmp(name, "max-health") == 0) {
        if (!is_count(value, 1, INT64_MAX, &count))
            return "a whole number from 1 to 2^63 - 1";
        options->max_health = count;
    } else if (strcmp(name, "threads") == 0) {
        if (!is_count(value, 1, INT32_MAX, &count))
            return "a whole number from 1";
        options->threads = (int)count;
    } else if (strcmp(name, "skip-rows") == 0) {
        if (!is_count(value, 0, INT64_MAX, &count))
            return "a whole number from 0";
        options->skip_rows = count;
    } else if (strcmp(name, "algorithm") == 0) {
        int index = index_of(value, (const char *const[]){"auto", "table", "rolling", "bisect", NULL});
        if (index < 0)
            return "auto, table, rolling or bisect";
        options->algorithm = (dungeon_algorithm)index;
    } else if (strcmp(name, "format") == 0) {
        int index = index_of(value, (const char *const[]){"auto", "plain", "json", "sized", "cases", "npy", NULL});
        if (index < 0)
            return "plain, json, sized, cases or npy";
        options->format = (dungeon_format)index;
    } else if (strcmp(name, "decimal") == 0) {
        if (index_of(value, (const char *const[]){".", ",", NULL}) < 0)
            return "'.' or ','";
        options->decimal = (unsigned char)value[0];
    } else if (strcmp(name, "wall") == 0) {
        options->wall = value;
    } else {
        return "";
    }
    return NULL;
}

dungeon_status dungeon_set_option(dungeon_options *options, const char *name, const char *value, dungeon_error *error) {
    dungeon_options checked;
    if (!options || !name || !value)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "setting an option takes options, a name and a value");
    DG_TRY(dg_take_options(options, &checked, error));
    if (strcmp(name, "isa") == 0) {
        dg_isa isa;
        DG_TRY(dg_choose_isa(value, &isa, error));
        options->isa = dg_isa_name(isa);
        return DUNGEON_OK;
    }
    const char *wanted = set(options, name, value);
    if (wanted && !*wanted)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "there is no option '%.40s'", name);
    if (wanted)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "--%s takes %s, not '%.60s'", name, wanted, value);
    return DUNGEON_OK;
}
