#include "limits_flags.h"

static bool take_name(const char *name, gen_limits *limits) {
    for (const gen_limits *known = gen_known_limits; known->name; known++) {
        *limits = *known;
        if (!name || strcmp(name, known->name) == 0)
            return true;
    }
    cli_say("--limits takes leetcode, nowcoder, gfg or spoj, not '%s'", name);
    return false;
}

static bool take_sides(const cli_call *call, gen_limits *limits) {
    if (!cli_number(call, "rows", 1, INT32_MAX, &limits->max_rows) ||
        !cli_number(call, "cols", 1, INT32_MAX, &limits->max_cols))
        return false;
    int64_t side = limits->min_rows;
    if (!cli_number(call, "min-side", 1, dg_min(limits->max_rows, limits->max_cols), &side))
        return false;
    limits->min_rows = dg_min(side, limits->max_rows);
    limits->min_cols = dg_min(side, limits->max_cols);
    return true;
}

static bool take_cells(const cli_call *call, int64_t reach, gen_limits *limits) {
    const char *ends = cli_value(call, "ends");
    if (!cli_number(call, "min", -reach, reach, &limits->min) || !cli_number(call, "max", -reach, reach, &limits->max))
        return false;
    if (limits->min > limits->max) {
        cli_say("--min %" PRId64 " is above --max %" PRId64 "; give both, the lower one as --min", limits->min,
                limits->max);
        return false;
    }
    if (ends && strcmp(ends, "zero") != 0 && strcmp(ends, "any") != 0) {
        cli_say("--ends takes zero or any, not '%s'", ends);
        return false;
    }
    if (ends)
        limits->zero_ends = strcmp(ends, "zero") == 0;
    return true;
}

bool cli_take_limits(const cli_call *call, int64_t reach, gen_limits *limits) {
    if (!take_name(cli_value(call, "limits"), limits) || !take_sides(call, limits) || !take_cells(call, reach, limits))
        return false;
    if (call->options.format != DUNGEON_DETECT)
        limits->format = call->options.format;
    return true;
}
