/* From the command line to a network, and between its nodes and their names. */
#include "network.h"
#include "route.h"

#include <stdlib.h>

#define SPACE " \t\r\n"

void cli_write_inside_quotes(FILE *file, const char *name) {
    for (char safe[256]; *name;) {
        const size_t length = strcspn(name, "\"");
        name += length ? dg_escape(safe, sizeof safe, name, length) : 1;
        fputs(length ? safe : "\"\"", file);
    }
}

void cli_write_name(FILE *file, const char *name, const char *separators) {
    const bool is_quoted = strpbrk(name, separators) || strchr(name, '"') || strstr(name, "->") ||
                           strchr("@ ", *name) || name[strlen(name) - 1] == ' ';
    fputs(is_quoted ? "\"" : "", file);
    cli_write_inside_quotes(file, name);
    fputs(is_quoted ? "\"" : "", file);
}

static bool differs_in_case_alone(const char *a, const char *b) {
    while (*a && *b && (*a | ' ') == (*b | ' '))
        a++, b++;
    return !*a && !*b;
}

/* It looks first among the nodes that `previous` leads to, unless that is -1. Returns -1 after it has complained. */
static int64_t find_node(const cli_network *input, const char *flag, const char *name, int64_t previous) {
    const dungeon_graph *graph = input->graph;
    const int32_t *offsets = graph->offsets, *targets = graph->targets;
    const char *alike = NULL;
    for (int32_t edge = previous < 0 ? 0 : offsets[previous]; edge < offsets[previous + 1]; edge++)
        if (strcmp(graph->names[targets[edge]], name) == 0)
            return targets[edge];
    for (int64_t node = 0; node < graph->node_count; node++) {
        if (strcmp(graph->names[node], name) == 0)
            return node;
        alike = differs_in_case_alone(graph->names[node], name) ? graph->names[node] : alike;
    }
    cli_say("%s: --%s names '%.200s', but no edge has such a node; %s '%.200s'", input->name, flag, name,
            alike ? "there is one named" : "the first is named", alike ? alike : graph->names[0]);
    return -1;
}

/* Ends the name at `name` with a NUL, takes its quotes off, and returns the rest of the text. */
static char *cut_name(char *name, const char *separator) {
    char *to = name, *at = name;
    if (*at == '"') {
        for (at++; *at && (*at != '"' || *++at == '"');)
            *to++ = *at++;
    }
    char *end = strstr(at, separator), *rest = end ? end + strlen(separator) : at + strlen(at);
    for (end = end ? end : rest; end > at && strchr(SPACE, end[-1]);)
        end--;
    memmove(to, at, (size_t)(end - at));
    to[end - at] = '\0';
    return rest;
}

/* The names are set apart by the first of these that the text has. */
static int parse_route(cli_network *input, char *text) {
    static const char *const separators[] = {"->", "→", "\n", "\t", ",", " "};
    size_t length = strlen(text), kind = 0;
    while (length > 0 && strchr(SPACE, text[length - 1]))
        text[--length] = '\0';
    text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (kind + 1 < sizeof separators / sizeof *separators && !strstr(text, separators[kind]))
        kind++;
    if (!(input->route = calloc(length / 2 + 1, sizeof *input->route)))
        return cli_fail("out of memory");
    int64_t node = -1;
    for (char *name; *(name = text + strspn(text, SPACE));) {
        text = cut_name(name, separators[kind]);
        if ((node = find_node(input, "route", name, node)) < 0)
            return CLI_FAILED;
        input->route[input->route_count++] = node;
    }
    if (node < 0)
        return cli_fail("--route takes the names of the nodes, as in 'home -> pass -> lake'");
    if ((input->start >= 0 && input->start != *input->route) || (input->goal >= 0 && input->goal != node))
        return cli_fail("%s: the route leads from '%.200s' to '%.200s', which is not what --from and --to say",
                        input->name, input->graph->names[*input->route], input->graph->names[node]);
    input->start = *input->route;
    input->goal = node;
    return CLI_DONE;
}

static int take_route(cli_network *input, const char *value) {
    cli_route route = {.value = value};
    dungeon_error error;
    if (*value == '@' && cli_read_route(&route, INT64_C(1) << 28, &error) != DUNGEON_OK) {
        free(route.text);
        return cli_fail("%s", error.message);
    }
    const size_t length = route.text ? route.length : strlen(value);
    char *text = calloc(length + 1, 1);
    int status = text ? CLI_DONE : cli_fail("out of memory");
    if (text && strlen(memcpy(text, route.text ? route.text : value, length)) < length)
        status = cli_fail("the route %s has a NUL byte; save it as UTF-8 text", value);
    status = status ? status : parse_route(input, text);
    free(route.text);
    free(text);
    return status;
}

static int take_nodes(const cli_call *call, const char *route, cli_network *input) {
    const char *from = cli_value(call, "from"), *to = cli_value(call, "to");
    if ((from && (input->start = find_node(input, "from", from, -1)) < 0) ||
        (to && (input->goal = find_node(input, "to", to, -1)) < 0))
        return CLI_FAILED;
    return route ? take_route(input, route) : CLI_DONE;
}

int cli_with_network(cli_call *call, int (*use)(const cli_call *call, const cli_network *input)) {
    const char *operand = call->operand_count ? call->operands[0] : "-", *route = cli_given_route(call);
    cli_network input = {.start = -1, .goal = -1};
    dungeon_reader *reader;
    dungeon_error error;
    int64_t noted_cap = 0;
    if (call->operand_count > 1)
        return cli_fail("a network is one file, and '%s' is a second; quote a name that has spaces", call->operands[1]);
    if (!cli_take_health(call, &input.health, &noted_cap) || !cli_open_operand(call, operand, &input.name, &reader))
        return CLI_FAILED;
    int status = dungeon_read_graph(reader, &input.graph, &error) == DUNGEON_OK ? take_nodes(call, route, &input)
                                                                                : cli_fail("%s", error.message);
    status = status ? status : use(call, &input);
    free(input.route);
    dungeon_close(reader);
    return status;
}
