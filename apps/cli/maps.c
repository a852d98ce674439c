/* From operands to maps. */
#include "cli.h"
#include "explain/explain.h"
#include "route.h"

#include <stdlib.h>

static dungeon_status open_operand(const char *operand, dungeon_options options, const char **name,
                                   dungeon_reader **reader, dungeon_error *error) {
    bool is_stdin = strcmp(operand, "-") == 0;
    const char *first = operand + strspn(operand, " \t\r\n");
    bool is_map = (*first == '[' || *first == '{') && cli_look_at(operand) == CLI_MISSING;
    options.name = *name = is_stdin ? "<stdin>" : is_map ? "<argument>" : operand;
    if (is_map)
        return dungeon_open_bytes(operand, strlen(operand), &options, reader, error);
    if (is_stdin && cli_is_terminal(stdin))
        cli_say("type or paste a map, and then press %s", cli_end_of_input);
    return dungeon_open_file(is_stdin ? NULL : operand, &options, reader, error);
}

typedef struct visitor {
    cli_call *call;
    cli_map_fn each;
    void *context;
    cli_route route;
} visitor;

static int visit(visitor *self, dungeon_reader *reader, cli_map input) {
    dungeon_options *options = &self->call->options, unmarked = *options;
    dungeon_error error;
    if (dungeon_next_map(reader, &input.map, &error) != DUNGEON_OK)
        return cli_fail("%s", error.message);
    input.more_follow = dungeon_has_more(reader);
    dungeon_marked_ends(reader, options);
    char *moves = NULL;
    bool parsed = !self->route.value || cli_parse_route(&self->route, input.map, options, &moves, &error) == DUNGEON_OK;
    input.moves = moves;
    int status = parsed ? self->each(self->call, &input, self->context) : cli_fail_on(&input, &error);
    dungeon_free(moves);
    *options = unmarked;
    return status != CLI_FAILED && ferror(stdout) ? cli_write_failed("standard output") : status;
}

static int each_map_of(const char *operand, visitor *self) {
    cli_map input = {0};
    dungeon_reader *reader;
    dungeon_error error;
    if (self->route.value && strcmp(self->route.value, "@-") == 0 && strcmp(operand, "-") == 0)
        return cli_fail("standard input cannot hold both the route and the map; put one of them in a file");
    if (open_operand(operand, self->call->options, &input.name, &reader, &error) != DUNGEON_OK)
        return cli_fail("%s", error.message);
    cli_blame_faults_on(input.name);
    int worst = CLI_DONE;
    for (; worst != CLI_FAILED && dungeon_has_more(reader); input.index++)
        worst = (int)dg_max(worst, visit(self, reader, input));
    dungeon_close(reader);
    return worst;
}

int cli_each_map(cli_call *call, cli_map_fn each, void *context) {
    const char *route = cli_value(call, "route");
    bool takes_route = route && cli_flag_at(call->command, cli_find_flag(call->command, "--route"))->value;
    visitor self = {call, each, context, {.value = takes_route ? route : NULL}};
    int worst = call->operand_count == 0 ? each_map_of("-", &self) : CLI_DONE;
    for (int i = 0; i < call->operand_count && worst != CLI_FAILED; i++)
        worst = (int)dg_max(worst, each_map_of(call->operands[i], &self));
    free(self.route.text);
    return worst;
}

void cli_say_of(const cli_map *input, const char *message) {
    size_t length = strlen(input->name);
    if (strncmp(message, input->name, length) == 0 && message[length] == ':')
        cli_say("%s", message);
    else if (input->index > 0 || input->more_follow)
        cli_say("%s, map %" PRId64 ": %s", input->name, input->index + 1, message);
    else
        cli_say("%s: %s", input->name, message);
}

int cli_say_impossible(const cli_call *call, const cli_map *input, dungeon_obstacle obstacle) {
    const dungeon_options *options = &call->options;
    const char *advice = explain_four_ways_help(input->map, options) ? "; with --moves 4 there is a way" : "";
    char reason[256];
    if (obstacle == DUNGEON_CAP)
        snprintf(reason, sizeof reason,
                 "the cap is too low: every open route needs more than --max-health %" PRId64 " at some cell%s",
                 options->max_health, advice);
    else
        snprintf(reason, sizeof reason, "the walls leave no route%s%s",
                 options->moves == DUNGEON_TOWARD ? " that only moves toward the goal" : "", advice);
    cli_say_of(input, reason);
    return CLI_NO;
}
