/* What the commands do under --format edges. network.c finds networks and their nodes, and trips.c answers. */
#ifndef CLI_NETWORK_H
#define CLI_NETWORK_H

#include "cli.h"

typedef struct cli_network {
    const dungeon_graph *graph;
    const char *name;    /* of its file */
    int64_t start, goal; /* -1 if not given */
    int64_t health;      /* that of --health, or dungeon_none */
    int64_t *route;      /* the nodes of --route, where that takes a value and was given; else NULL */
    int64_t route_count;
} cli_network;

/* Reads the network of the one operand, or of standard input, and returns what `use` does. */
int cli_with_network(cli_call *call, int (*use)(const cli_call *call, const cli_network *input));

/* These double a name's quotes and make its control codes harmless. The second puts it in quotes if it could not
 * otherwise be read back from between arrows or such separators. */
void cli_write_inside_quotes(FILE *file, const char *name);
void cli_write_name(FILE *file, const char *name, const char *separators);

int cli_solve_network(cli_call *call);
int cli_check_network(cli_call *call);
int cli_tabulate_network(cli_call *call);

#endif
