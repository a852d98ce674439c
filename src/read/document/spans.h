/* What the steps of stage 2 share: the copies of a document, and the spans of it that might be grids. */
#ifndef DG_SPANS_H
#define DG_SPANS_H

#include "read/grid/grid.h"

/* The copies of the text. Each byte keeps its offset in all three, and each character its line and column. */
typedef enum dg_layer {
    DG_BODY,     /* without the comments */
    DG_COMMENTS, /* the comments alone, with NUL bytes between them */
    DG_BOTH,     /* for reading the words round a span */
    DG_LAYERS
} dg_layer;

/* A grid of a higher rank makes all those of lower ranks prose. choose.c says which gets which. */
typedef enum dg_rank {
    DG_NO_MAP,
    DG_FEW_NUMBERS, /* These two count only in a text that has little else. */
    DG_FRAGMENT,
    DG_ONE_LINE,
    DG_NAMED_ROWS,
    DG_TABLE,
    DG_WHOLE_TEXT,
    DG_MARKED,
    DG_NAMED_INPUT,
} dg_rank;

typedef enum dg_form {
    DG_SHEET,
    DG_NESTED, /* rows within brackets */
    DG_LOOSE,  /* a row in brackets, or several one after another */
} dg_form;

/* Why a span that stage 1 could read is refused all the same. */
typedef enum dg_objection { DG_NO_OBJECTION, DG_OPERATED_ON, DG_CLOSED_TWICE, DG_MAY_BE_FLAT } dg_objection;

typedef struct dg_span {
    dg_layer layer;
    dg_form form;
    int32_t start, first, end; /* a sheet starts with its header, and `first` is its first row */
    int32_t limit;             /* the end of its comment, or of the body */
    dg_rank rank;
    dg_objection objection;
    int32_t objection_at;
    dg_sense name;         /* of the known word before it */
    int32_t rows, numbers; /* as far as its brackets or its first lines show them */
    unsigned steps;        /* see dg_step_bit */
    bool starts_line;
    bool in_sentence;      /* a word comes right before its bracket; or it is a sheet within brackets */
    bool has_named_rows;   /* each row has a word before it, with no header or brackets to bind them */
    bool is_mixed;         /* its brackets hold as many other things as rows, as {{0, 0}, 5} does */
    bool has_semicolons;   /* between its loose rows */
    bool is_commented_out; /* it is some rows of another grid */
} dg_span;

typedef struct dg_document {
    char *bytes; /* of all the layers */
    char *layers[DG_LAYERS];
    int32_t size;
    dg_span *spans;
    int64_t count, capacity, next;
    int64_t prose_lines; /* of the body: those with words outside any sheet */
    dg_rank best;
    dg_excerpt first_key; /* the name of the first map */
    int32_t read_to;      /* the text before this offset is dealt with, */
    dg_place place;       /* and this is its place */
} dg_document;

/* Fills the layers, given the text in the body. */
void dg_unwrap(dg_document *document, dg_lexer lexer);
dungeon_status dg_find_spans(dg_text *text, dg_document *document);

/* Puts the spans in order, joins loose rows, and sets each rank and the best. */
dungeon_status dg_rank_spans(dg_text *text, dg_document *document);

/* A grid that is small enough for a worked example. Any other has no rows. */
enum { DG_EXAMPLE_CELLS = 144 };
typedef struct dg_example {
    int64_t rows, cols, cells[DG_EXAMPLE_CELLS];
} dg_example;

/* Copies the grid that was just read. */
void dg_keep_example(const dg_store *store, const dg_grid *grid, dg_example *example);

/* Whether `table` holds the health that each cell of `map` needs. */
bool dg_follows_from(const dg_example *table, const dg_example *map);

/* Turns text into spaces, but for its line breaks. */
void dg_blank(char *from, const char *to);

/* Has stage 1 read a span's first map. */
dungeon_status dg_read_span(dg_text *text, const dg_document *document, const dg_span *span, dg_place place,
                            dg_list *list, dg_grid *grid);

/* Whether the name that ends at `end` has that sense in some part, as intArrayOf has in "Array". */
bool dg_name_has_part(const char *start, const char *end, dg_sense sense);

/* A solution lists its moves as pairs such as {0, 1}. A span's `steps` has a bit for each such row, and DG_NO_STEP if
 * it has a larger number. */
enum { DG_NO_STEP = 1 << 9 };
DG_INLINE unsigned dg_step_bit(int64_t down, int64_t right) {
    return 1U << (3 * down + right + 4);
}

DG_INLINE bool dg_is_name_byte(char byte) {
    return dg_is_letter(byte) || dg_is_digit(byte) || byte == '_';
}

DG_INLINE bool dg_is_line_break(char byte) {
    return byte == '\n' || byte == '\r' || byte == DG_SOFT_BREAK;
}

#endif
