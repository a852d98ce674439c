/* Takes a line of a table apart into fields. Unlike the lexer of maps, it keeps their bytes, since they are names. */
#ifndef DG_FIELDS_H
#define DG_FIELDS_H

#include "read/number.h"

enum { DG_MOST_FIELDS = 64 };

/* Without its quotes and the space round it. */
typedef struct dg_field {
    const char *start, *end;
    char quote; /* stands for itself where it is doubled; 0 if the field had none */
} dg_field;

typedef struct dg_fields {
    const char *start, *end; /* of the line, without its break */
    int count, filled;       /* the fields up to the last that is not empty, and those that are not */
    const char *open_quote;  /* one that nothing closes, or NULL */
    dg_field at[DG_MOST_FIELDS];
} dg_fields;

/* Sets the line's bounds, and returns where the next one starts. */
const char *dg_find_line(const char *at, const char *end, dg_fields *line);

/* A separator of ' ' is any run of space. A comment may follow any field from `last_used` on. Fields past the most
 * are counted but not kept. */
void dg_split_fields(dg_fields *line, char separator, int64_t skipped, int last_used);

/* With look-alikes turned into ASCII and in lower case, for a number or a keyword. Empty if it is too long for one. */
typedef struct dg_plain_field {
    char text[DG_MAX_NUMBER_BYTES + 1];
} dg_plain_field;
void dg_make_plain(dg_field field, dg_plain_field *plain);

/* Whether it starts as a number does, or stands for a missing one. */
bool dg_looks_numeric(dg_field field);

#endif
