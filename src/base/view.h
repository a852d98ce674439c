/* Cells in memory, at any strides. Flipping or transposing a view moves no cell. */
#ifndef DG_VIEW_H
#define DG_VIEW_H

#include "base/base.h"

typedef struct dg_rect {
    int64_t row, col, rows, cols;
} dg_rect;

typedef struct dg_view {
    const char *origin;
    int64_t rows, cols;
    int64_t row_step, col_step; /* in bytes */
    dungeon_type type;
} dg_view;

/* Through memcpy, because cells need not be aligned. */
DG_INLINE int64_t dg_load(const char *at, dungeon_type type) {
    int16_t i16;
    int32_t i32;
    int64_t i64;
    if (type == DUNGEON_INT8)
        return *(const int8_t *)at;
    if (type == DUNGEON_INT16)
        return *(int16_t *)memcpy(&i16, at, sizeof i16);
    if (type == DUNGEON_INT32)
        return *(int32_t *)memcpy(&i32, at, sizeof i32);
    return *(int64_t *)memcpy(&i64, at, sizeof i64);
}

DG_INLINE int64_t dg_type_max(dungeon_type type) {
    return INT64_MAX >> (64 - 8 * (int)type);
}

DG_INLINE const char *dg_address(const dg_view *view, int64_t row, int64_t col) {
    return view->origin + (row * view->row_step + col * view->col_step);
}

DG_INLINE int64_t dg_cell(const dg_view *view, int64_t row, int64_t col) {
    return dg_load(dg_address(view, row, col), view->type);
}

DG_INLINE dg_view dg_part(dg_view view, dg_rect area) {
    view.origin = dg_address(&view, area.row, area.col);
    view.rows = area.rows;
    view.cols = area.cols;
    return view;
}

DG_INLINE dg_view dg_transpose(dg_view view) {
    return (dg_view){view.origin, view.cols, view.rows, view.col_step, view.row_step, view.type};
}

DG_INLINE dg_rect dg_transpose_rect(dg_rect area) {
    return (dg_rect){area.col, area.row, area.cols, area.rows};
}

DG_INLINE bool dg_contains(dg_rect outer, dg_rect inner) {
    return inner.row >= outer.row && inner.row + inner.rows <= outer.row + outer.rows && inner.col >= outer.col &&
           inner.col + inner.cols <= outer.col + outer.cols;
}

DG_INLINE bool dg_bit(const uint8_t *bits, int64_t index) {
    return bits[index >> 3] >> (index & 7) & 1;
}

DG_INLINE void dg_set_bit(uint8_t *bits, int64_t index) {
    bits[index >> 3] |= (uint8_t)(1 << (index & 7));
}

#endif
