/* The first lines of a sheet, and what they say: which is a title or a header, and which fields are labels. */
#ifndef DG_HEAD_H
#define DG_HEAD_H

#include "read/grid/line.h"

typedef enum dg_labels {
    DG_NO_LABELS,
    DG_WORD_LABELS,    /* only the labels show it, so each must be a word */
    DG_HEADED_LABELS,  /* the header shows it */
    DG_POSSIBLE_LABELS /* the header has a field too few, but may be a title */
} dg_labels;

typedef struct dg_head {
    dg_line top;     /* the title or header; blank if there is none */
    dg_line rows[3]; /* the next lines that hold something; the first is a row, sound or damaged */
    dg_labels labels;
    int64_t label_fields; /* before the cells of each row, counting empty ones */
    bool is_header;       /* `top` names each column */
    bool is_damaged;      /* the first row looks like text, but has cells that must not be lost */
} dg_head;

/* Whether a sheet starts with the line that `ahead` stands before. If not, `top` is that line. */
bool dg_find_head(const dg_text *text, dg_lexer ahead, dg_head *head);

/* Whether rows start with a word, or with a label such as "Row 0:". */
DG_INLINE bool dg_has_word_label(const dg_line *row) {
    return row->last_values > 0 && row->last_values == row->fields - 1 && !row->has_bracket &&
           (row->first.has_letter || row->label_tokens);
}

#endif
