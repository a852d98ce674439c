/* The lines above the first row: comments, a `sep=` line, titles and a header. */
#ifndef DG_HEAD_H
#define DG_HEAD_H

#include "read/parser.h"
#include "read/survey.h"

enum { DG_MAX_SUSPECTS = 8 };

/* A line that was skipped, but would be a damaged row if the rows turn out to be about as wide. */
typedef struct dg_suspect {
    bool is_comment; /* then `fields.count` is its width with # as a wall */
    char separator;
    dg_tally fields, tokens;
    dg_token flawed;
} dg_suspect;

typedef struct dg_head {
    char stated_separator; /* by `sep=` */
    dg_survey row;         /* the first row, which the lexer stands before */
    dg_survey header;      /* the last title; its line is 0 if there is none */
    bool labelled;         /* the first field of each row is a label */
    int64_t first_title_line;
    dg_excerpt first_title;
    int suspect_count;
    dg_suspect suspects[DG_MAX_SUSPECTS];
} dg_head;

/* Reads up to the first row, or fails if there is none. May be called again after a row that was a header. */
dungeon_status dg_read_head(dg_text *text, dg_head *head);

/* Whether the header may stand over a column of labels that it has no field for. Spaces cannot show an empty field,
 * and R leaves it out. */
bool dg_header_omits_a_field(const dg_survey *header, const dg_survey *row);

/* Whether `row` starts with a label, going by the line above it. */
bool dg_has_label(const dg_survey *header, const dg_survey *row);

/* Once the width is known: refuses the first damaged row above, or else notes what was skipped. */
dungeon_status dg_judge_head(dg_text *text, const dg_head *head, int64_t fields);

#endif
