/* Maps in brackets: whether a bracket opens one (opening.c), and reading it (brackets.c). A row is a group of numbers,
 * and a map a group of rows; names before them, and the parentheses of a call round one group, mean nothing. */
#ifndef DG_OPENING_H
#define DG_OPENING_H

#include "read/grid.h"

enum { DG_MAX_DEPTH = 8 };

/* What stands before a parenthesis. A constructor is a container whose one argument is no row of a map. */
typedef enum dg_name { DG_NO_NAME, DG_CONTAINER_NAME, DG_CONSTRUCTOR_NAME, DG_OTHER_NAME } dg_name;

typedef struct dg_opening {
    int depth; /* brackets up to the first row's own; past DG_MAX_DEPTH if there are too many */
    dg_place too_deep;
    bool is_row;
    char mark; /* of that row */
    dg_name name;
    int64_t cells; /* as far as it was looked at */
    int map_depth; /* which of the brackets is round the rows; 0 if they are bare */
    bool ends_statement, row_follows;
} dg_opening;

bool dg_is_key(const dg_token *token);
bool dg_is_name(const dg_token *token);
dg_name dg_name_of(const dg_token *token);

/* `ahead` stands just after the bracket `mark`. */
dg_opening dg_look_at_opening(dg_lexer ahead, char mark, dg_name name, bool starts_line);

/* Whether another row comes after the one that `ahead` stands after, with only a comma between, or perhaps a
 * semicolon. */
bool dg_row_follows(dg_lexer ahead, char mark, bool past_semicolon);

typedef struct dg_brackets {
    dg_grid *grid;
    dg_place start;
    int64_t last_line;
    bool semicolons;       /* they ended the rows, within one pair of brackets */
    int64_t wrapped_after; /* the cells on the first line of a row that takes several */
} dg_brackets;

/* From the first of the opening brackets, to past the map's closing one or its last bare row. Brackets further out
 * stay open. May be called again for more bare rows. */
dungeon_status dg_read_brackets(dg_text *text, const dg_opening *opening, dg_brackets *map);

#endif
