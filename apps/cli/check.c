/* dungeon check: whether a health gets through, or what a route needs. */
#include "cli.h"

/* Each health is `none` where there is none. */
typedef struct finding {
    int64_t none, health, best;
    const dungeon_verdict *route; /* NULL if none was given */
    bool survives, knows_best;
} finding;

static void print_json_health(const finding *found, const char *key, int64_t health) {
    if (health != found->none)
        printf("\"%s\":%" PRId64, key, health);
    else
        printf("\"%s\":null", key);
}

static void print_json(const finding *found) {
    const dungeon_verdict *route = found->route;
    putchar('{');
    if (found->health != found->none || !found->survives)
        printf("\"survives\":%s,", found->survives ? "true" : "false");
    if (route)
        print_json_health(found, "needs", route->needs);
    if (route && found->knows_best)
        putchar(',');
    if (found->knows_best)
        print_json_health(found, "best", found->best);
    if (route && !found->survives)
        printf(",\"dies_at\":{\"row\":%" PRId64 ",\"col\":%" PRId64 "}", route->dies_at.row, route->dies_at.col);
    puts("}");
}

static void print_words(const finding *found) {
    const dungeon_verdict *route = found->route;
    if (found->health != found->none || !found->survives) {
        fputs(found->survives ? "survives" : "does not survive", stdout);
        if (found->health != found->none)
            printf(" with %" PRId64, found->health);
        if (route && !found->survives)
            printf(", dies at %" PRId64 ",%" PRId64, route->dies_at.row, route->dies_at.col);
        fputs(": ", stdout);
    }
    if (route && route->needs != found->none)
        printf("this route needs %" PRId64 "; ", route->needs);
    else if (route)
        printf("this route %s; ", route->obstacle == DUNGEON_WALLS ? "runs into a wall" : "needs more than the cap");
    if (!found->knows_best)
        puts("the best route is not known");
    else if (found->best != found->none)
        printf("the best route needs %" PRId64 "\n", found->best);
    else
        puts("the map is impossible");
}

static int check_map(cli_call *call, const cli_map *input, void *health) {
    finding found = {.none = dungeon_none(&call->options), .health = *(const int64_t *)health};
    dungeon_verdict *route = NULL;
    dungeon_result *best = NULL;
    dungeon_error error;
    if (input->moves && dungeon_check_route(input->map, &call->options, input->moves, found.health, NULL, NULL, &route,
                                            &error) != DUNGEON_OK)
        return cli_fail_on(input, &error);
    /* A given route has its verdict even where the best one is too hard to find. */
    found.knows_best = dungeon_solve(input->map, &call->options, &best, &error) == DUNGEON_OK;
    if (!found.knows_best && !(route && error.status == DUNGEON_UNDECIDED)) {
        dungeon_free(route);
        return cli_fail_on(input, &error);
    }
    cli_clear_progress();
    found.route = route;
    found.best = found.knows_best ? best->health : found.none;
    found.survives = route ? route->survives : found.best != found.none && found.best <= found.health;
    if (cli_value(call, "json"))
        print_json(&found);
    else
        print_words(&found);
    if (!found.knows_best)
        cli_say_of(input, error.message);
    else if (found.best == found.none)
        cli_say_impossible(call, input, best->obstacle);
    dungeon_free(route);
    dungeon_free(best);
    return found.survives ? CLI_DONE : CLI_NO;
}

static int run(cli_call *call) {
    int64_t health;
    if (!cli_value(call, "health") && !cli_value(call, "route"))
        return cli_fail("check needs --health N, --route MOVES or both; see 'dungeon check --help'");
    return cli_health(call, &health) ? cli_each_map(call, check_map, &health) : CLI_FAILED;
}

const cli_command check_command = {
    .name = "check",
    .summary = "whether a health gets through, or what a route needs",
    .usage = "Usage: dungeon check [MAP...] --health N | --route MOVES [OPTIONS]\n\n"
             "Tells whether some route gets through with a health, or what a given route needs\n"
             "beside the best. With both, whether that route survives, and where it dies.\n"
             "A \"no\" is exit 1.\n",
    .flags =
        (const cli_flag[]){
            {.name = "health", .value = "N", .help = "the starting health"},
            {.name = "route",
             .value = "MOVES",
             .help = "as RRDD, in words or arrows, or its cells; or @FILE to read it"},
            {.name = "json", .help = "one object on a line for each map"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon check '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --health 7\n"
                "  dungeon check '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route DDRR\n",
    .run = run,
};
