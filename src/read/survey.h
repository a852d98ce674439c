/* What a line is made of, before it is known whether it is a title, a header, a size or a row. */
#ifndef DG_SURVEY_H
#define DG_SURVEY_H

#include "read/lexer.h"

typedef struct dg_tally {
    int64_t count, numeric;
} dg_tally;

typedef struct dg_survey {
    int64_t line;
    char separator;   /* its own; a space if it has none */
    dg_tally fields;  /* those that hold something */
    dg_tally tokens;  /* however they are separated */
    int64_t cells;    /* numbers and walls */
    int64_t leading;  /* empty fields before the first that holds something */
    bool has_empties; /* between fields or after them */
    bool indented, all_quoted;
    bool has_letter, letter_after_first_field;
    bool counts_up;  /* from first.value, which is 0 or 1 */
    bool is_rule;    /* only dashes and the like, as under a Markdown header */
    bool cut;        /* the line goes on past what was seen */
    dg_token first;  /* DG_END if the line holds nothing */
    dg_token flawed; /* the first token that is no cell; DG_END if there is none */
} dg_survey;

/* Looks at the line ahead. `separator` is 0 to find the line's own. */
void dg_survey_ahead(dg_lexer ahead, char separator, dg_survey *survey);

/* Reads through a line of any length. `token` gets the one that ends it. */
void dg_survey_through(dg_lexer *lexer, dg_token *token, dg_survey *survey);

#endif
