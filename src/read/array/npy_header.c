/* The header is a Python dictionary: {'descr': '<i4', 'fortran_order': False, 'shape': (3, 3), } */
#include "read/array/npy_header.h"
#include "read/number.h"

typedef struct cursor {
    const char *at, *end;
} cursor;

static bool take(cursor *text, const char *word) {
    while (text->at < text->end && (*text->at == ' ' || *text->at == '\n' || *text->at == '\t'))
        text->at++;
    size_t length = strlen(word);
    bool found = (size_t)(text->end - text->at) >= length && memcmp(text->at, word, length) == 0;
    text->at += found ? length : 0;
    return found;
}

typedef struct string {
    char text[32];
} string;

static bool take_string(cursor *text, string *found) {
    if (!take(text, "'") && !take(text, "\""))
        return false;
    const char *close = memchr(text->at, text->at[-1], (size_t)(text->end - text->at));
    if (!close || close - text->at >= (ptrdiff_t)sizeof found->text)
        return false;
    *found = (string){""};
    memcpy(found->text, text->at, (size_t)(close - text->at));
    text->at = close + 1;
    return true;
}

typedef struct fields {
    string descr;
    bool has_descr, has_order, has_shape, structured, by_columns;
    int dimensions;
    int64_t sides[2];
} fields;

static bool take_shape(cursor *text, fields *found) {
    if (!take(text, "("))
        return false;
    for (found->dimensions = 0; !take(text, ")"); found->dimensions++) {
        if (text->at == text->end || !dg_is_digit(*text->at))
            return false;
        int64_t side = 0;
        for (; text->at < text->end && dg_is_digit(*text->at); text->at++)
            side = dg_min(side * 10 + (*text->at - '0'), (int64_t)DG_MAX_SIDE + 1);
        if (found->dimensions < 2)
            found->sides[found->dimensions] = side;
        take(text, "L"); /* Python 2 */
        if (!take(text, ",") && (text->at == text->end || *text->at != ')'))
            return false;
    }
    return true;
}

static bool take_field(cursor *text, fields *found) {
    string key;
    if (!take_string(text, &key) || !take(text, ":"))
        return false;
    if (strcmp(key.text, "descr") == 0) {
        found->structured = take(text, "[");
        return found->has_descr = !found->structured && take_string(text, &found->descr);
    }
    if (strcmp(key.text, "fortran_order") == 0) {
        found->by_columns = take(text, "True");
        return found->has_order = found->by_columns || take(text, "False");
    }
    return strcmp(key.text, "shape") == 0 && (found->has_shape = take_shape(text, found));
}

static bool take_dictionary(cursor text, fields *found) {
    if (!take(&text, "{"))
        return false;
    while (!take(&text, "}")) {
        if (!take_field(&text, found))
            return false;
        take(&text, ",");
    }
    return take(&text, "") && text.at == text.end && found->has_descr && found->has_order && found->has_shape;
}

static dungeon_status interpret(const dg_input *input, const fields *found, dg_npy_header *header,
                                dungeon_error *error) {
    if (strchr(found->descr.text, 'O'))
        return dg_npy_fault(error, input, "%s",
                            "an array of Python objects, which is never unpickled; save it with .astype('int64')");
    if (!dg_parse_encoding(found->descr.text, &header->encoding))
        return dg_npy_fault(error, input, "the array's type '%s' is no integer or float; save it with .astype('int64')",
                            found->descr.text);
    if (found->dimensions != 2)
        return dg_npy_fault(error, input, "the array has %d dimension%s, and a map has two; reshape it",
                            found->dimensions, found->dimensions == 1 ? "" : "s");
    header->rows = found->sides[0];
    header->cols = found->sides[1];
    header->by_columns = found->by_columns;
    if (header->rows == 0 || header->cols == 0)
        return dg_npy_fault(error, input, "%s", "no cells: the array is empty; a map has at least one cell");
    if (header->rows > DG_MAX_SIDE || header->cols > DG_MAX_SIDE)
        return dg_npy_fault(error, input, "%s",
                            "the array's shape is past the limit of 2^31 - 1 rows or columns; split the map");
    return DUNGEON_OK;
}

dungeon_status dg_read_npy_header(dg_input *input, dg_npy_header *header, dungeon_error *error) {
    enum { MAGIC_BYTES = 6, LONGEST_PREFIX = 12 };
    if (!dg_starts_with(input, DG_NPY_MAGIC, MAGIC_BYTES))
        return dg_npy_fault(error, input,
                            "no .npy array starts at byte %" PRId64 "; save it with numpy.save, or leave out %s",
                            dg_input_offset(input), dg_spell(input->options, "format", NULL).text);
    const char *cut_off = "the .npy file is cut off in its header; save or copy it again";
    if (dg_need_bytes(input, LONGEST_PREFIX) < LONGEST_PREFIX)
        return dg_npy_fault(error, input, "%s", cut_off);
    const unsigned char *bytes = (const unsigned char *)input->at;
    if (bytes[6] < 1 || bytes[6] > 3 || bytes[7] != 0)
        return dg_npy_fault(error, input, ".npy version %d.%d is unknown; save it as 1.0, 2.0 or 3.0", bytes[6],
                            bytes[7]);
    size_t prefix = bytes[6] == 1 ? 10 : LONGEST_PREFIX;
    uint64_t length = 0;
    for (size_t i = prefix - 1; i >= 8; i--)
        length = length << 8 | bytes[i];
    if (length > DG_LOOKAHEAD)
        return dg_npy_fault(
            error, input, "the .npy header claims %" PRIu64 " bytes, far more than a map's has; save it again", length);
    input->at += prefix;
    if (dg_need_bytes(input, (size_t)length) < length)
        return dg_npy_fault(error, input, "%s", cut_off);
    fields found = {0};
    if (!take_dictionary((cursor){input->at, input->at + length}, &found))
        return dg_npy_fault(error, input, "%s",
                            found.structured ? "an array of records is no map; save one field of it"
                                             : "the .npy header is damaged; save the array again with numpy.save");
    input->at += length;
    return interpret(input, &found, header, error);
}
