/* From operands to maps. */
#include "cli.h"
#include "route.h"

#include <stdlib.h>

bool cli_open_operand(const cli_call *call, const char *operand, const char **name, dungeon_reader **reader) {
    const bool is_stdin = strcmp(operand, "-") == 0;
    const char *first = operand + strspn(operand, " \t\r\n"), *route = cli_given_route(call);
    const bool is_map = (*first == '[' || *first == '{') && cli_look_at(operand) == CLI_MISSING;
    dungeon_options options = call->options;
    dungeon_error error;
    if (is_stdin && route && strcmp(route, "@-") == 0) {
        cli_say("standard input cannot hold both the route and the map; put one of them in a file");
        return false;
    }
    options.name = *name = is_stdin ? "<stdin>" : is_map ? "<argument>" : operand;
    if (is_stdin && cli_is_terminal(stdin))
        cli_say("type or paste %s, and then press %s", options.format == DUNGEON_EDGES ? "the edges" : "a map",
                cli_end_of_input);
    const dungeon_status status = is_map ? dungeon_open_bytes(operand, strlen(operand), &options, reader, &error)
                                         : dungeon_open_file(is_stdin ? NULL : operand, &options, reader, &error);
    if (status != DUNGEON_OK)
        cli_say("%s", error.message);
    cli_blame_faults_on(*name);
    return status == DUNGEON_OK;
}

typedef struct visitor {
    cli_call *call;
    cli_map_fn each;
    void *context;
    cli_route route;
    bool undecided;    /* some result was */
    int64_t noted_cap; /* that last lowered --health */
} visitor;

static int visit_start(visitor *self, cli_map input) {
    char *moves = NULL;
    dungeon_error error;
    if (self->route.value &&
        cli_parse_route(&self->route, input.map, &self->call->options, &moves, &error) != DUNGEON_OK)
        return cli_fail_on(&input, &error);
    input.moves = moves;
    const int status = self->each(self->call, &input, self->context);
    dungeon_free(moves);
    self->undecided |= status == CLI_UNDECIDED;
    if (status != CLI_FAILED && ferror(stdout))
        return cli_write_failed("standard output");
    return status == CLI_UNDECIDED ? CLI_DONE : status;
}

static int visit_starts(visitor *self, cli_map input) {
    dungeon_options *options = &self->call->options;
    input.start_count = options->level && !options->from.place ? dg_max(1, options->level->start_count) : 1;
    if (input.start_count == 1)
        return visit_start(self, input);
    const dungeon_cell *starts = options->level->starts;
    if (self->route.value)
        return cli_fail("%s has %" PRId64 " starts, and a route has one; choose it, as with --from %" PRId64
                        ",%" PRId64,
                        input.name, input.start_count, starts->row, starts->col);
    int worst = CLI_DONE;
    for (; input.start_index < input.start_count && worst != CLI_FAILED; input.start_index++) {
        input.start = starts[input.start_index];
        options->from = (dungeon_end){DUNGEON_AT_CELL, input.start};
        const int status = visit_start(self, input);
        worst = (int)dg_max(worst, status);
    }
    return worst;
}

static int visit(visitor *self, dungeon_reader *reader, cli_map input) {
    dungeon_options *options = &self->call->options, unmarked = *options;
    dungeon_error error;
    cli_forget_printed_notes();
    if (dungeon_next_map(reader, &input.map, &error) != DUNGEON_OK)
        return cli_fail("%s", error.message);
    input.more_follow = dungeon_has_more(reader);
    dungeon_marked_ends(reader, options);
    /* The least health and the cap may be rules of the map itself, so this comes after reading it. */
    const int status =
        cli_take_health(self->call, &input.health, &self->noted_cap) ? visit_starts(self, input) : CLI_FAILED;
    *options = unmarked;
    return status;
}

static int each_map_of(const char *operand, visitor *self) {
    cli_map input = {0};
    dungeon_reader *reader;
    if (!cli_open_operand(self->call, operand, &input.name, &reader))
        return CLI_FAILED;
    int worst = CLI_DONE;
    for (; worst != CLI_FAILED && dungeon_has_more(reader); input.index++)
        worst = (int)dg_max(worst, visit(self, reader, input));
    dungeon_close(reader);
    return worst;
}

int cli_each_map(cli_call *call, cli_map_fn each, void *context) {
    visitor self = {call, each, context, .route = {.value = cli_given_route(call)}};
    int worst = call->operand_count == 0 ? each_map_of("-", &self) : CLI_DONE;
    for (int i = 0; i < call->operand_count && worst != CLI_FAILED; i++)
        worst = (int)dg_max(worst, each_map_of(call->operands[i], &self));
    free(self.route.text);
    return self.undecided ? CLI_FAILED : worst;
}

void cli_say_of(const cli_map *input, const char *message) {
    const size_t length = strlen(input->name);
    char map[32] = "", start[64] = "";
    if (input->index > 0 || input->more_follow)
        snprintf(map, sizeof map, ", map %" PRId64, input->index + 1);
    if (input->start_count > 1)
        snprintf(start, sizeof start, ", start %" PRId64 ",%" PRId64, input->start.row, input->start.col);
    if (strncmp(message, input->name, length) == 0 && message[length] == ':')
        cli_say("%s", message);
    else
        cli_say("%s%s%s: %s", input->name, map, start, message);
}
