/* Turns cells into the bytes of a text or .npy file. */
#include "write/writer.h"

#include <inttypes.h>
#include <string.h>

/* Version 1.0: the magic, a length, and a dictionary padded so that the cells start at a multiple of 64. */
static void write_npy_header(const map_writer *writer) {
    enum { PREFIX = 10, TOTAL = 128 };
    char dictionary[TOTAL];
    snprintf(dictionary, sizeof dictionary,
             "{'descr': '%c%c%d', 'fortran_order': False, 'shape': (%" PRId64 ", %" PRId64 "), }",
             writer->npy_type == DUNGEON_INT8 ? '|' : '<', writer->npy_floats ? 'f' : 'i', (int)writer->npy_type,
             writer->rows, writer->cols);
    fprintf(writer->file, "\x93NUMPY\x01%c%c%c%-*s\n", 0, TOTAL - PREFIX, 0, TOTAL - PREFIX - 1, dictionary);
}

bool begin_map(map_writer *writer, int64_t rows, int64_t cols) {
    writer->rows = rows;
    writer->cols = cols;
    writer->row = writer->col = 0;
    if (writer->format == DUNGEON_NPY)
        write_npy_header(writer);
    else if (writer->format == DUNGEON_JSON)
        fputs("[[", writer->file);
    else if (writer->format == DUNGEON_SIZED || writer->format == DUNGEON_CASES)
        fprintf(writer->file, "%" PRId64 " %" PRId64 "\n", rows, cols);
    return !ferror(writer->file);
}

static char *put_number(char *to, int64_t cell) {
    char digits[20];
    int count = 0;
    uint64_t rest = cell < 0 ? -(uint64_t)cell : (uint64_t)cell;
    do
        digits[count++] = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    *to = '-';
    to += cell < 0;
    while (count > 0)
        *to++ = digits[--count];
    return to;
}

static char *put_text(char *to, const char *text) {
    while (*text)
        *to++ = *text++;
    return to;
}

static char *put_text_cell(map_writer *writer, char *to, int64_t cell) {
    bool is_json = writer->format == DUNGEON_JSON;
    to = cell != DUNGEON_WALL ? put_number(to, cell) : put_text(to, is_json ? "\"X\"" : "X");
    if (++writer->col < writer->cols) {
        *to = (char)(is_json ? ',' : writer->separator ? writer->separator : ' ');
        return to + 1;
    }
    writer->col = 0;
    writer->row++;
    return put_text(to, !is_json ? "\n" : writer->row < writer->rows ? "],[" : "]]\n");
}

/* NaN is given by its bits, so that every system writes the same file. */
static uint64_t float_bits(int64_t cell, dungeon_type width) {
    float narrow = (float)cell;
    double wide = (double)cell;
    uint32_t narrow_bits = 0x7FC00000;
    uint64_t wide_bits = 0x7FF8000000000000;
    if (cell != DUNGEON_WALL) {
        memcpy(&narrow_bits, &narrow, sizeof narrow);
        memcpy(&wide_bits, &wide, sizeof wide);
    }
    return width == DUNGEON_INT32 ? narrow_bits : wide_bits;
}

/* Always eight bytes, little-endian; the next cell overwrites those that are too many. */
static char *put_npy_cell(const map_writer *writer, char *to, int64_t cell) {
    uint64_t bits = writer->npy_floats ? float_bits(cell, writer->npy_type)
                                       : (uint64_t)(cell == DUNGEON_WALL ? writer->npy_wall : cell);
    for (int i = 0; i < 8; i++)
        to[i] = (char)(bits >> 8 * i);
    return to + writer->npy_type;
}

bool write_cells(map_writer *writer, const int64_t *cells, int64_t count) {
    enum { BATCH = 1024, LONGEST_CELL = 24 };
    char buffer[BATCH * LONGEST_CELL];
    for (int64_t done = 0; done < count;) {
        char *to = buffer;
        int64_t end = count - done < BATCH ? count : done + BATCH;
        if (writer->format == DUNGEON_NPY)
            while (done < end)
                to = put_npy_cell(writer, to, cells[done++]);
        else
            while (done < end)
                to = put_text_cell(writer, to, cells[done++]);
        if (fwrite(buffer, 1, (size_t)(to - buffer), writer->file) != (size_t)(to - buffer))
            return false;
    }
    return true;
}
