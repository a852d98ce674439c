/* What is known of the prose so far. */
#ifndef DG_STRETCH_H
#define DG_STRETCH_H

#include "read/damage.h"
#include "read/opening.h"

/* The text between two grids. */
typedef struct dg_stretch {
    dg_edge before;
    dg_place place; /* of its first word or number */
    char seen[2 * sizeof(dg_excerpt) + 8];
    int64_t last_line;
    bool has_word, has_number, has_line;
    int64_t sizes[2];     /* its last two numbers */
    bool two_dimensional; /* it has a type such as int[][] */

    enum { DG_NO_ANSWER, DG_ANSWER_AWAITED, DG_ANSWER_TABLE, DG_ANSWER_GIVEN } answer;
    int64_t answer_line;
    int64_t quiet_depth; /* within these brackets is an answer; or 0 */
    bool explaining;     /* up to the next example */
    bool under_input;

    bool at_map;        /* only closing brackets and arguments have come since it */
    bool number_beside; /* on the last line of the map before */
    bool line_started, line_is_open, line_has_key;
    bool after_blank;
    bool after_item, after_group; /* of a list: a comma or a closing bracket came last; the item was a group */
    dg_excerpt name;              /* the last key */
    dg_place operation;           /* on whatever comes next; line 0 if there is none */
    dg_excerpt operator_text;
} dg_stretch;

typedef struct dg_prose {
    /* What was found. For lines the current token ends the line above; otherwise it is the first bracket. */
    dg_form form;
    dg_line line, header;
    dg_labels labels;
    bool headed; /* the header shows labels, even if fields are skipped instead */
    dg_opening opening;
    bool continues; /* more rows of the map before */

    int rank, least_rank;
    int rank_checked; /* for lower ranks, a surer grid has been looked for */
    bool after_map, under_input, noted_list, noted_name;
    int notes;
    char stated_separator;
    dg_excerpt first_name;
    dg_wall no_data; /* a raster's missing value, which stands in for a wall that nobody named */
    dg_place no_data_place;

    dg_stretch stretch;
    dg_token previous;
    dg_suspects suspects;
} dg_prose;

#endif
