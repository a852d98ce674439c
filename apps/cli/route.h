/* The value of --route. Its moves depend on the map, since a list of cells must begin at the start. */
#ifndef CLI_ROUTE_H
#define CLI_ROUTE_H

#include "base/base.h"

typedef struct cli_route {
    const char *value; /* the route itself, or @FILE */
    char *text;        /* of that file, once the first map has told how much to read; for the owner to free */
    size_t length;
} cli_route;

/* Reads the file that the value names, if it has at most so many bytes. */
dungeon_status cli_read_route(cli_route *route, int64_t most, dungeon_error *error);

/* Stores the moves, for dungeon_free. */
dungeon_status cli_parse_route(cli_route *route, const dungeon_map *map, const dungeon_options *options, char **moves,
                               dungeon_error *error);

#endif
