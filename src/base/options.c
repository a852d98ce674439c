/* Checks the options of a caller that was built against any version. */
#include "base/base.h"

/* No released dungeon_options ends before this field. */
#define FIRST_OPTIONS_SIZE (offsetof(dungeon_options, context) + sizeof(void *))

static const char *out_of_range(const dungeon_options *options) {
    if ((unsigned)options->from.place > DUNGEON_AT_CELL)
        return "from.place";
    if ((unsigned)options->to.place > DUNGEON_AT_CELL)
        return "to.place";
    if (options->max_health < 0)
        return "max_health";
    if ((unsigned)options->algorithm > DUNGEON_BISECT)
        return "algorithm";
    if ((unsigned)options->format > DUNGEON_EDGES)
        return "format";
    if (options->decimal != 0 && options->decimal != '.' && options->decimal != ',')
        return "decimal";
    if (options->skip_rows < 0)
        return "skip_rows";
    if (options->skip_cols < 0)
        return "skip_cols";
    if (options->moves != DUNGEON_TOWARD && options->moves != DUNGEON_FOUR_WAYS && options->moves != DUNGEON_EIGHT_WAYS)
        return "moves";
    if ((unsigned)options->gains > DUNGEON_REPEAT)
        return "gains";
    if (options->has_min_health && options->min_health < 0)
        return "min_health";
    if (options->goal_count < 0 || (options->goal_count > 0 && !options->goals))
        return "goal_count";
    if (options->charger_count < 0 || (options->charger_count > 0 && !options->chargers))
        return "charger_count";
    if (options->scale < 0)
        return "scale";
    if (options->height_scale < 0)
        return "height_scale";
    return options->threads < 0 ? "threads" : NULL;
}

dungeon_status dg_take_options(const dungeon_options *given, dungeon_options *options, dungeon_error *error) {
    *options = dungeon_defaults();
    if (!given)
        return DUNGEON_OK;
    if (given->size < FIRST_OPTIONS_SIZE || given->size > 4096)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the options' size is not set; start from dungeon_defaults()");
    for (size_t at = sizeof *options; at < given->size; at++)
        if (((const char *)given)[at] != 0)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "an option is set that version " DUNGEON_VERSION " lacks");
    memcpy(options, given, given->size < sizeof *options ? given->size : sizeof *options);
    options->size = sizeof *options;
    const char *field = out_of_range(options);
    if (field)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the option %s is out of range", field);
    if (!options->allocator.allocate != !options->allocator.release)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "an allocator needs both its functions");
    if (options->terrain && !options->moves && !options->given)
        options->moves = DUNGEON_EIGHT_WAYS;
    return DUNGEON_OK;
}
