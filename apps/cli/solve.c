/* dungeon solve: the least starting health, and the route. */
#include "explain/explain.h"
#include "network.h"

static void print_route_cells(dungeon_cell at, const char *moves, bool as_json) {
    const char *between = "";
    do {
        printf(as_json ? "%s[%" PRId64 ",%" PRId64 "]" : "%s(%" PRId64 ",%" PRId64 ")", between, at.row, at.col);
        between = as_json ? "," : " ";
    } while (dungeon_next_cell(&moves, &at));
}

static void print_json(const cli_call *call, const dungeon_map *map, dungeon_cell start, const dungeon_result *result) {
    const int64_t none = dungeon_none(&call->options);
    printf("{\"rows\":%" PRId64 ",\"cols\":%" PRId64, map->rows, map->cols);
    cli_print_health("health", explain_is_range(result) ? none : result->health, none);
    if (explain_is_range(result)) {
        cli_print_health("low", result->low, none);
        cli_print_health("high", result->high, none);
    }
    if (!result->route) {
        fputs(call->options.route ? ",\"route\":null,\"tightest\":null" : "", stdout);
        fputs(cli_value(call, "cells") ? ",\"cells\":null" : "", stdout);
        return;
    }
    fputs(",\"route\":\"", stdout);
    fputs(result->route, stdout);
    putchar('"');
    cli_print_cell("tightest", result->tightest);
    if (call->options.goal_count > 0)
        cli_print_cell("goal", result->goal);
    if (cli_value(call, "cells")) {
        fputs(",\"cells\":[", stdout);
        print_route_cells(start, result->route, true);
        putchar(']');
    }
}

static void print_lines(const cli_call *call, dungeon_cell start, const dungeon_result *result) {
    if (explain_is_range(result))
        puts(explain_amount(&call->options, result->low, result->high).text);
    else
        puts(result->obstacle ? "impossible" : explain_number(result->health).text);
    if (cli_value(call, "route"))
        puts(result->route ? result->route : "");
    if (cli_value(call, "cells") && result->route)
        print_route_cells(start, result->route, false);
    if (cli_value(call, "cells"))
        putchar('\n');
}

static int print_result(const cli_call *call, const cli_map *input, const dungeon_result *result) {
    dungeon_cell start, goal;
    dungeon_error error;
    explain_obstacle why = {0};
    if (dungeon_ends(input->map, &call->options, &start, &goal, &error) != DUNGEON_OK ||
        (result->obstacle && explain_why_impossible(input->map, &call->options, result->obstacle, &why, &error)))
        return cli_fail_on(input, &error);
    cli_clear_progress();
    if (cli_value(call, "json")) {
        print_json(call, input->map, start, result);
        cli_end_json(input, why.blockage);
    } else {
        print_lines(call, start, result);
    }
    if (result->obstacle)
        cli_say_of(input, why.reason.text);
    dungeon_free(why.blockage);
    return result->obstacle ? CLI_NO : CLI_DONE;
}

static int solve_map(cli_call *call, const cli_map *input, void *context) {
    (void)context;
    dungeon_result *result;
    dungeon_error error;
    const dungeon_status solved = dungeon_solve(input->map, &call->options, &result, &error);
    if (!result)
        return cli_fail_on(input, &error);
    const int status = print_result(call, input, result);
    dungeon_free(result);
    if (solved == DUNGEON_OK || status == CLI_FAILED)
        return status;
    cli_say_of(input, error.message);
    return CLI_UNDECIDED;
}

static int run(cli_call *call) {
    call->options.route = cli_value(call, "route") || cli_value(call, "cells");
    call->options.ranges = 1;
    return cli_each_map(call, solve_map, NULL);
}

const cli_command solve_command = {
    .name = "solve",
    .summary = "the least starting health, and the route",
    .usage = "Usage: dungeon solve [MAP...] [OPTIONS]\n\n"
             "Prints the least starting health for each map, or 'impossible' (exit 1). A level\n"
             "with several starts has a result for each. Where it has too many choices to\n"
             "settle, the result is the range in which the answer lies (exit 2).\n",
    .flags =
        (const cli_flag[]){
            {.name = "route", .help = "also the moves, or on a network the nodes, on a second line"},
            {.name = "cells", .help = "also the route as its cells, on a line of its own"},
            {.name = "json", .help = "one object on a line for each result"},
            {"algorithm", "NAME", "{}; auto is the fast one, and the rest are textbook methods",
             .choices = "auto table rolling bisect", .is_option = true},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon solve --route '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
                "  dungeon solve --from bottom-left --max-health 20 '[[0,X,-3],[-4,9,-8]]'\n"
                "  dungeon solve --moves 4 --route '[[0,X,0,0,0],[0,-3,0,X,0]]'\n"
                "  echo '@M!M>' | dungeon solve --moves 4 --losses once --tile @=start \\\n"
                "      --tile '>=goal' --tile M=-10 --tile '!=4'\n"
                "  printf 'home,pass,30\\npass,lake,-20\\n' | dungeon solve --format edges \\\n"
                "      --from home --to lake --route\n",
    .run = run,
    .run_on_network = cli_solve_network,
};
