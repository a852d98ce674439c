/* What a line is made of, before it is known whether it is prose, a header, a size or a row. */
#ifndef DG_LINE_H
#define DG_LINE_H

#include "read/parser.h"

typedef enum dg_line_kind { DG_BLANK, DG_COMMENT, DG_RULE, DG_ROW, DG_PROSE } dg_line_kind;

typedef struct dg_tally {
    int64_t count, numeric;
} dg_tally;

typedef struct dg_line {
    dg_line_kind kind; /* a row has no letter and no bracket, but may still be faulty */
    int64_t number;
    dg_layout layout;
    dg_tally fields; /* those that hold something */
    dg_tally words;  /* however they are separated */
    int64_t leading; /* empty fields before the first that holds something */
    bool indented, all_quoted, has_empties, has_bracket, has_negative, has_number_field;
    bool counts_up; /* from 0 or 1, perhaps after a word */
    bool ends_in_colon, short_rule;
    bool only_numeric; /* like a row, though it may start with a sign */
    bool is_heading;   /* a comment such as "## Output" */
    bool cut;          /* it goes on past what was seen */

    /* The head is what may be a label: the first field, the fields to skip, or the words up to a colon. */
    int colon_tokens;
    uint64_t head_hash;
    int64_t rest_values;
    bool rest_is_prose;
    int64_t text_fields, last_values; /* the fields up to the last that is text, and the values after them */

    dg_token first;  /* DG_END if the line holds nothing */
    dg_token flawed; /* the first token after the head that is no value; DG_END if there is none */
} dg_line;

/* Looks at the line that `ahead` stands before, and moves past it. Without a separator, it finds the line's own. */
void dg_survey(dg_lexer *ahead, dg_layout layout, int64_t skip_cols, dg_line *line);

/* The same for the next line that is neither blank, a comment nor a rule. */
void dg_survey_next(dg_lexer *ahead, int64_t skip_cols, dg_line *line);

DG_INLINE bool dg_is_mostly_numeric(dg_tally tally) {
    return 2 * tally.numeric > tally.count;
}

/* Whether a comment would be a row of `fields` if its # were a wall, or a cell that went wrong. */
bool dg_comment_fits(const dg_text *text, const dg_line *line, int64_t fields);

/* How the first field of a row shows that it is a label. */
typedef enum dg_labels { DG_NO_LABELS, DG_ANY_LABELS, DG_COUNTING_LABELS, DG_WORD_LABELS } dg_labels;

/* Going by the line above it, and the one below. */
dg_labels dg_find_labels(const dg_line *header, const dg_line *row, const dg_line *below);

/* Whether the header may stand over a column of labels that it has no field for. Spaces cannot show an empty field,
 * and R leaves it out. */
bool dg_header_omits_a_field(const dg_line *header, const dg_line *row);

#endif
