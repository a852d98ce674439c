/* solve, check and table on a network. */
#include "explain/explain.h"
#include "network.h"
#include "output.h"

#include <stdlib.h>

static int fail_on(const cli_network *input, const dungeon_error *error) {
    return cli_fail("%s: %s", input->name, error->message);
}

static void say_why_impossible(const cli_call *call, const cli_network *input, dungeon_obstacle obstacle) {
    const char *start = input->graph->names[input->start], *goal = input->graph->names[input->goal];
    if (obstacle == DUNGEON_CAP)
        cli_say("%s: every way from '%.200s' to '%.200s' needs more than --max-health %" PRId64, input->name, start,
                goal, call->options.max_health);
    else
        cli_say("%s: no edges lead from '%.200s' to '%.200s'%s", input->name, start, goal,
                call->options.both_ways ? "" : "; each goes one way, unless --both-ways is given");
}

static void end_json(void) {
    cli_print_notes();
    puts("}");
}

static void print_trip_json(const cli_call *call, const dungeon_graph *graph, const dungeon_trip *trip) {
    printf("{\"nodes\":%" PRId64, graph->node_count);
    cli_print_health("health", trip->health, dungeon_none(&call->options));
    for (int64_t i = 0; i < trip->count; i++) {
        fputs(i ? "," : ",\"route\":[", stdout);
        cli_print_text(graph->names[trip->nodes[i]]);
    }
    for (int64_t i = 0; i < trip->count; i++)
        printf("%s%" PRId64, i ? "," : "],\"healths\":[", trip->healths[i]);
    fputs(trip->count ? "]" : call->options.route ? ",\"route\":null,\"healths\":null" : "", stdout);
    end_json();
}

static void print_trip_lines(const cli_call *call, const dungeon_graph *graph, const dungeon_trip *trip) {
    puts(trip->obstacle ? "impossible" : explain_number(trip->health).text);
    for (int64_t i = 0; i < trip->count; i++) {
        fputs(i ? " -> " : "", stdout);
        cli_write_name(stdout, graph->names[trip->nodes[i]], trip->count == 1 ? " ," : "");
    }
    fputs(call->options.route ? "\n" : "", stdout);
}

static int solve(const cli_call *call, const cli_network *input) {
    dungeon_trip *trip;
    dungeon_error error;
    if (dungeon_solve_graph(input->graph, input->start, input->goal, &call->options, &trip, &error) != DUNGEON_OK)
        return fail_on(input, &error);
    const dungeon_obstacle obstacle = trip->obstacle;
    cli_clear_progress();
    (cli_value(call, "json") ? print_trip_json : print_trip_lines)(call, input->graph, trip);
    dungeon_free(trip);
    if (obstacle)
        say_why_impossible(call, input, obstacle);
    return obstacle ? CLI_NO : CLI_DONE;
}

int cli_solve_network(cli_call *call) {
    call->options.route = cli_value(call, "route") != NULL;
    if (!cli_value(call, "from") || !cli_value(call, "to"))
        return cli_fail("a network has no corners, so name both ends with --from NAME and --to NAME");
    return cli_with_network(call, solve);
}

/* `given` is NULL without --route. Returns whether he survives. */
static bool print_verdict(const cli_call *call, const cli_network *input, const dungeon_trip *best,
                          const dungeon_trip *given) {
    const int64_t none = dungeon_none(&call->options);
    const bool survives = given ? given->dies_at < 0 : !best->obstacle && best->health <= input->health;
    const char *dies_at = given && !survives ? input->graph->names[given->nodes[given->dies_at]] : NULL;
    const bool tells_survival = input->health != none || !survives;
    if (cli_value(call, "json")) {
        printf("{\"survives\":%s", survives ? "true" : "false");
        if (given)
            cli_print_health("needs", given->health, none);
        cli_print_health("best", best->health, none);
        if (dies_at) {
            fputs(",\"dies_at\":", stdout);
            cli_print_text(dies_at);
        }
        end_json();
        return survives;
    }
    fputs(!tells_survival ? "" : survives ? "survives" : "does not survive", stdout);
    if (input->health != none)
        printf(" with %" PRId64, input->health);
    if (dies_at) {
        fputs(", dies at ", stdout);
        cli_write_name(stdout, dies_at, "");
    }
    fputs(tells_survival ? ": " : "", stdout);
    if (given)
        printf("this route needs %s; ", given->obstacle ? "more than the cap" : explain_number(given->health).text);
    if (best->obstacle)
        puts("the trip is impossible");
    else
        printf("the best route needs %" PRId64 "\n", best->health);
    return survives;
}

static int check(const cli_call *call, const cli_network *input) {
    const dungeon_options *options = &call->options;
    dungeon_trip *best = NULL, *given = NULL;
    dungeon_error error;
    dungeon_status status = DUNGEON_OK;
    if (input->route)
        status =
            dungeon_check_trip(input->graph, input->route, input->route_count, input->health, options, &given, &error);
    status = status ? status : dungeon_solve_graph(input->graph, input->start, input->goal, options, &best, &error);
    cli_clear_progress();
    const int code = status ? fail_on(input, &error) : print_verdict(call, input, best, given) ? CLI_DONE : CLI_NO;
    if (!status && best->obstacle)
        say_why_impossible(call, input, best->obstacle);
    dungeon_free(best);
    dungeon_free(given);
    return code;
}

int cli_check_network(cli_call *call) {
    if (!cli_value(call, "route") && !(cli_value(call, "health") && cli_value(call, "from") && cli_value(call, "to")))
        return cli_fail("on a network, check needs --route NAMES, or else --health N, --from NAME and --to NAME");
    return cli_with_network(call, check);
}

/* A spreadsheet would run a name that starts as a formula does, so an apostrophe goes before it. */
static void write_sheet_name(FILE *file, const char *name) {
    const char *first = name + strspn(name, " \t");
    const bool is_number = *name == '-' && name[1] && !name[1 + strspn(name + 1, "0123456789.")];
    const bool is_formula = *first && strchr("=+-@", *first) && !is_number;
    if (!is_formula) {
        cli_write_name(file, name, ",;");
        return;
    }
    fputs("\"'", file);
    cli_write_inside_quotes(file, name);
    fputc('"', file);
}

static void write_table(FILE *file, const map_writer *style, const cli_network *input, const int64_t *values,
                        int64_t none) {
    const bool is_json = style->format == DUNGEON_JSON;
    if (style->separator)
        fprintf(file, "node%c%s\n", style->separator, input->health == none ? "need" : "health");
    for (int64_t node = 0; node < input->graph->node_count; node++) {
        const char *name = input->graph->names[node];
        if (is_json) {
            fputc(node ? ',' : '{', file);
            cli_write_text(file, name);
        } else if (style->separator) {
            write_sheet_name(file, name);
        } else {
            cli_write_name(file, name, " ");
        }
        fputc(is_json ? ':' : style->separator ? style->separator : ' ', file);
        fputs(values[node] != none ? explain_number(values[node]).text : is_json ? "null" : "X", file);
        fputs(is_json ? "" : "\n", file);
    }
    fputs(is_json ? "}\n" : "", file);
}

static int tabulate(const cli_call *call, const cli_network *input) {
    const int64_t none = dungeon_none(&call->options), end = input->health == none ? input->goal : input->start;
    const char *path = cli_value(call, "output");
    map_writer style = {.format = DUNGEON_PLAIN};
    cli_output output;
    dungeon_error error;
    if (cli_has_ending(path ? path : "", ".npy"))
        return cli_fail("cannot write %s: an .npy file has no room for names; end it with .csv, .tsv or .json", path);
    if (!cli_take_format(path, &style) || !cli_open_output(&output, path))
        return CLI_FAILED;
    int64_t *values = calloc((size_t)input->graph->node_count, sizeof *values);
    int status = values ? CLI_DONE : cli_fail("out of memory");
    if (values && dungeon_graph_table(input->graph, end, input->health, &call->options, values, &error) != DUNGEON_OK)
        status = fail_on(input, &error);
    cli_clear_progress();
    if (status == CLI_DONE)
        write_table(output.file, &style, input, values, none);
    free(values);
    return cli_close_output(&output, status);
}

int cli_tabulate_network(cli_call *call) {
    if (!cli_value(call, cli_value(call, "health") ? "from" : "to"))
        return cli_fail("on a network, table needs --to NAME, or else --health N and --from NAME");
    return cli_with_network(call, tabulate);
}
