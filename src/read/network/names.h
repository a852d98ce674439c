/* Numbers the nodes of a network, in the order in which their names first come. */
#ifndef DG_NAMES_H
#define DG_NAMES_H

#include "read/grid/parser.h"
#include "read/network/fields.h"

/* Starts zeroed. */
typedef struct dg_names {
    char *text; /* each name as its node's number in four bytes, its own bytes, and a NUL */
    int64_t used, capacity, count;
    int64_t *slots; /* a hash table of where each name's own bytes start, or 0 */
    int64_t slot_count;
} dg_names;

/* The field's node, which is added if it is new; or -1 if there is no memory. */
int32_t dg_add_name(dg_names *names, dg_field field, const dungeon_options *options);

bool dg_has_name(const dg_names *names, const char *name);
void dg_close_names(dg_names *names, const dungeon_options *options);

/* A new block with each node's name, or NULL. */
const char **dg_list_names(const dg_names *names, const dungeon_options *options);

/* Tells of two names that look like one, since a slip would quietly cut the network in two there. */
dungeon_status dg_check_spellings(dg_text *text, const char *const *list, int64_t count);

#endif
