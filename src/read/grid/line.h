/* Counts what a line is made of, before it is known whether it is a title, a header, a size or a row. */
#ifndef DG_LINE_H
#define DG_LINE_H

#include "read/grid/parser.h"

/* A row is mostly numbers or missing values, so it may still be faulty. A comment starts with #, and has no words. */
typedef enum dg_line_kind { DG_BLANK, DG_RULE, DG_COMMENT, DG_TEXT, DG_ROW } dg_line_kind;

/* Whole numbers that rise or fall by the same step. */
typedef struct dg_series {
    int64_t count, first, step; /* the count is -1 once the numbers are no such series */
    int64_t rising, last;       /* the same count for numbers that only have to rise */
} dg_series;

typedef struct dg_line {
    dg_line_kind kind;
    dg_lexer start;
    dg_layout layout;
    int64_t leading, fields;   /* empty fields before the first that holds something; fields that hold something */
    int64_t columns, trailing; /* all fields up to the last that holds something; empty ones after it */
    int64_t tokens, numeric;   /* outside the fields that the user skips */
    int64_t last_values;       /* the fields at its end that are values */
    int64_t number_fields;     /* that are one number */
    int64_t longest_run;       /* of values side by side, outside brackets */
    int64_t index_fields;      /* the fields at its start with a name such as "id" */
    int64_t axis_fields;       /* the fields at its start with a name such as "x" */
    int64_t column_field;      /* the last with a name such as "col" or "value", from 1; or 0 */
    int64_t numbered_fields;   /* that end in a digit */
    int64_t total_field;       /* the first with a name such as "Total", from 1; or 0 */
    int64_t end_column, open_brackets;
    dg_series series;    /* its fields, but for a first that is a word */
    int label_tokens;    /* of a label such as "Row 0:", which counts as one field */
    uint64_t label_hash; /* of the first field */
    char last_byte;
    bool has_letter, has_negative, has_phrase; /* a phrase has a space beside a visible separator, or within a field */
    bool has_bracket, is_nested;               /* brackets that may hold cells; two that open together */
    bool is_cut;                               /* it goes on past what was seen */
    bool ends_text;
    dg_token first;
} dg_line;

/* Looks at the line that `ahead` stands before, and moves past it. Without a separator, it finds the line's own. */
void dg_classify_line(const dg_text *text, dg_lexer *ahead, dg_layout layout, dg_line *line);

void dg_extend_series(dg_series *series, int64_t number);

/* In the corner of a table, a small x may be the name of an axis and no wall. */
DG_INLINE bool dg_may_name_corner(const dg_token *token) {
    return token->has_letter || dg_is(token, "x");
}

/* After the first that holds something. */
DG_INLINE bool dg_has_empty_field(const dg_line *line) {
    return line->leading + line->fields < line->columns + line->trailing;
}

/* Whether at least `least` numbers count up by one, from 0 or 1. */
DG_INLINE bool dg_counts_up(dg_series series, int64_t least) {
    return series.count >= least && series.step == 1 && (series.first == 0 || series.first == 1);
}

/* Whether a line that is no row, and stands beside rows of `width` cells, is one of them that went wrong. */
bool dg_is_damaged_row(const dg_text *text, const dg_line *line, int64_t width, char separator, bool touching);

/* Says that the line which `first` starts is a comment or a row. */
dungeon_status dg_refuse_hash(dg_text *text, const dg_token *first);

#endif
