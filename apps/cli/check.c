#include "cli.h"

#include <stdlib.h>

typedef struct question {
    int64_t health; /* 0 if not given */
    char *moves;    /* NULL if not given */
    bool as_json;
} question;

static void print_json_health(const char *key, int64_t health) {
    if (health > 0)
        printf("\"%s\":%" PRId64, key, health);
    else
        printf("\"%s\":null", key);
}

static void print_json(const question *asked, bool survives, int64_t best, const dungeon_verdict *route) {
    putchar('{');
    if (asked->health || !survives)
        printf("\"survives\":%s,", survives ? "true" : "false");
    if (route) {
        print_json_health("needs", route->needs);
        putchar(',');
    }
    print_json_health("best", best);
    if (route && !survives)
        printf(",\"dies_at\":{\"row\":%" PRId64 ",\"col\":%" PRId64 "}", route->dies_at.row, route->dies_at.col);
    puts("}");
}

static void print_words(const question *asked, bool survives, int64_t best, const dungeon_verdict *route) {
    if (asked->health || !survives) {
        fputs(survives ? "survives" : "does not survive", stdout);
        if (asked->health)
            printf(" with %" PRId64, asked->health);
        if (route && !survives)
            printf(", dies at %" PRId64 ",%" PRId64, route->dies_at.row, route->dies_at.col);
        fputs(": ", stdout);
    }
    if (route && route->needs > 0)
        printf("this route needs %" PRId64 "; ", route->needs);
    else if (route)
        printf("this route %s; ", route->obstacle == DUNGEON_WALLS ? "runs into a wall" : "needs more than the cap");
    if (best > 0)
        printf("the best route needs %" PRId64 "\n", best);
    else
        puts("the map is impossible");
}

static int check_map(cli_call *call, const cli_map *input, void *context) {
    const question *asked = context;
    dungeon_verdict *route = NULL;
    dungeon_result *best = NULL;
    dungeon_error error;
    if ((asked->moves && dungeon_check_route(input->map, &call->options, asked->moves, asked->health, NULL, NULL,
                                             &route, &error) != DUNGEON_OK) ||
        dungeon_solve(input->map, &call->options, &best, &error) != DUNGEON_OK) {
        dungeon_free(route);
        return cli_fail_on(input, &error);
    }
    cli_clear_progress();
    bool survives = route ? route->survives : best->health > 0 && best->health <= asked->health;
    (asked->as_json ? print_json : print_words)(asked, survives, best->health, route);
    if (best->health == 0)
        cli_say_impossible(call, input, best->obstacle);
    dungeon_free(route);
    dungeon_free(best);
    return survives ? CLI_DONE : CLI_NO;
}

static int run(cli_call *call) {
    question asked = {.as_json = cli_value(call, "json")};
    const char *route = cli_value(call, "route");
    if (!cli_health(call, &asked.health))
        return CLI_FAILED;
    if (!asked.health && !route)
        return cli_fail("check needs --health N, --route MOVES or both; see 'dungeon check --help'");
    if (route && !(asked.moves = cli_read_moves(route)))
        return CLI_FAILED;
    int status = cli_each_map(call, check_map, &asked);
    free(asked.moves);
    return status;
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
            {.name = "route", .value = "MOVES", .help = "moves of R, L, D and U, or @FILE to read them"},
            {.name = "json", .help = "one object on a line for each map"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon check '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --health 7\n"
                "  dungeon check '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route DDRR\n",
    .run = run,
};
