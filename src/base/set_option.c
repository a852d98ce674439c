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

/* Returns what the option takes if `value` is not that, and "" if there is no such option. */
static const char *set(dungeon_options *options, const char *name, const char *value) {
    const int64_t count = read_count(value, '\0');
    if (strcmp(name, "from") == 0)
        return set_end(&options->from, value);
    if (strcmp(name, "to") == 0)
        return set_end(&options->to, value);
    if (strcmp(name, "moves") == 0) {
        options->moves = strcmp(value, "4") == 0 ? DUNGEON_FOUR_WAYS : DUNGEON_TOWARD;
        return CHOICE(value, "toward", "4") >= 0 ? NULL : "toward or 4";
    }
    if (strcmp(name, "gains") == 0) {
        options->gains = (dungeon_gains)CHOICE(value, "once", "repeat");
        return (int)options->gains >= 0 ? NULL : "once or repeat";
    }
    if (strcmp(name, "min-health") == 0) {
        options->has_min_health = 1;
        options->min_health = count;
        return count >= 0 ? NULL : "a whole number from 0 to 2^63 - 1";
    }
    if (strcmp(name, "max-health") == 0) {
        options->max_health = count;
        return count >= 1 ? NULL : "a whole number from 1 to 2^63 - 1";
    }
    if (strcmp(name, "threads") == 0) {
        options->threads = (int)dg_min(count, INT32_MAX);
        return count >= 1 && count <= INT32_MAX ? NULL : "a whole number from 1";
    }
    if (strcmp(name, "skip-rows") == 0) {
        options->skip_rows = count;
        return count >= 0 ? NULL : "a whole number from 0";
    }
    if (strcmp(name, "skip-cols") == 0) {
        options->skip_cols = count;
        return count >= 0 ? NULL : "a whole number from 0";
    }
    if (strcmp(name, "algorithm") == 0) {
        options->algorithm = (dungeon_algorithm)CHOICE(value, "auto", "table", "rolling", "bisect");
        return (int)options->algorithm >= 0 ? NULL : "auto, table, rolling or bisect";
    }
    if (strcmp(name, "format") == 0) {
        options->format = (dungeon_format)CHOICE(value, "auto", "plain", "json", "sized", "cases", "npy");
        return (int)options->format >= 0 ? NULL : "plain, json, sized, cases or npy";
    }
    if (strcmp(name, "decimal") == 0) {
        options->decimal = (unsigned char)value[0];
        return CHOICE(value, ".", ",") >= 0 ? NULL : "'.' or ','";
    }
    options->wall = value;
    return strcmp(name, "wall") == 0 ? NULL : "";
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
    const char *wanted = set(&changed, name, value);
    if (wanted && !*wanted)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "there is no option '%.40s'", name);
    if (wanted)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s takes %s, not '%.60s'", dg_spell(options, name, NULL).text,
                       wanted, value);
    for (size_t at = options->size; at < sizeof changed; at++)
        if (((const char *)&changed)[at] != 0)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "this program was built before there was an option '%s'", name);
    changed.size = options->size;
    memcpy(options, &changed, options->size < sizeof changed ? options->size : sizeof changed);
    return DUNGEON_OK;
}
