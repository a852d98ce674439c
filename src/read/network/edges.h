/* Reads a network from a line for each edge: from, to and cost. */
#ifndef DG_EDGES_H
#define DG_EDGES_H

#include "read/network/names.h"

/* Starts zeroed, and must be closed even after a failure. */
typedef struct dg_network {
    dungeon_graph graph;
    dg_names names;
} dg_network;

dungeon_status dg_read_edges(dg_text *text, dg_input *input, dg_network *network);
void dg_close_network(dg_network *network, const dungeon_options *options);

/* For text that is about to be read as a map: a note, if the bytes in hand start with the header of a network. */
void dg_note_edges(dg_text *text, const dg_input *input);

#endif
