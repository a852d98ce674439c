/* dungeon solve: the least starting health, and the route. */
#include "cli.h"

static void print_json(const dungeon_map *map, const dungeon_options *options, const dungeon_result *result) {
    printf("{\"rows\":%" PRId64 ",\"cols\":%" PRId64 ",\"health\":", map->rows, map->cols);
    if (result->obstacle == DUNGEON_NO_OBSTACLE)
        printf("%" PRId64, result->health);
    else
        fputs("null", stdout);
    if (result->route) {
        fputs(",\"route\":\"", stdout);
        fputs(result->route, stdout);
        printf("\",\"tightest\":{\"row\":%" PRId64 ",\"col\":%" PRId64 "}", result->tightest.row, result->tightest.col);
        if (options->goal_count > 0)
            printf(",\"goal\":{\"row\":%" PRId64 ",\"col\":%" PRId64 "}", result->goal.row, result->goal.col);
    } else if (options->route) {
        fputs(",\"route\":null,\"tightest\":null", stdout);
    }
    puts("}");
}

static int solve_map(cli_call *call, const cli_map *input, void *as_json) {
    dungeon_result *result;
    dungeon_error error;
    if (dungeon_solve(input->map, &call->options, &result, &error) != DUNGEON_OK)
        return cli_fail_on(input, &error);
    cli_clear_progress();
    if (*(const bool *)as_json)
        print_json(input->map, &call->options, result);
    else if (result->obstacle == DUNGEON_NO_OBSTACLE)
        printf("%" PRId64 "\n", result->health);
    else
        puts("impossible");
    if (!*(const bool *)as_json && call->options.route)
        puts(result->route ? result->route : "");
    int status = result->obstacle == DUNGEON_NO_OBSTACLE ? CLI_DONE : cli_say_impossible(call, input, result->obstacle);
    dungeon_free(result);
    return status;
}

static int run(cli_call *call) {
    bool as_json = cli_value(call, "json");
    call->options.route = cli_value(call, "route") != NULL;
    return cli_each_map(call, solve_map, &as_json);
}

const cli_command solve_command = {
    .name = "solve",
    .summary = "the least starting health, and the route",
    .usage = "Usage: dungeon solve [MAP...] [OPTIONS]\n\n"
             "Prints the least starting health for each map, or 'impossible' (exit 1).\n",
    .flags =
        (const cli_flag[]){
            {.name = "route", .help = "also the moves, on a second line"},
            {.name = "json", .help = "one object on a line for each map"},
            {"algorithm", "NAME", "{}; auto is the fast one, and the rest are textbook methods",
             .choices = "auto table rolling bisect", .is_option = true},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon solve --route '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
                "  dungeon solve --from bottom-left --max-health 20 '[[0,X,-3],[-4,9,-8]]'\n"
                "  dungeon solve --moves 4 --route '[[0,X,0,0,0],[0,-3,0,X,0]]'\n",
    .run = run,
};
