/* The text of `dungeon explain`, for every front end. All facts are gathered first, so a failure writes nothing. */
#ifndef EXPLAIN_TELL_H
#define EXPLAIN_TELL_H

#include "words.h"

/* Zero is the default of every field. The options' `algorithm` asks for a textbook method at work. */
typedef struct explain_request {
    const char *moves; /* the user's own route, to set beside the best */
    bool all;          /* every cell and step, instead of those that matter most; messages spell it as an option */
    bool in_colour;    /* with a terminal's escape codes */
} explain_request;

typedef enum explain_outcome { EXPLAIN_POSSIBLE, EXPLAIN_IMPOSSIBLE, EXPLAIN_UNKNOWN } explain_outcome;

dungeon_status explain_tell(const dungeon_map *map, const dungeon_options *options, const explain_request *request,
                            explain_write_fn write, void *context, explain_outcome *outcome, dungeon_error *error);

/* The same as a string for the caller to free(), or NULL on failure. */
dungeon_status explain_text(const dungeon_map *map, const dungeon_options *options, const explain_request *request,
                            char **text, dungeon_error *error);

#endif
