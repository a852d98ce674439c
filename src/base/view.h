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
    union {
        int8_t i8;
        int16_t i16;
        int32_t i32;
        int64_t i64;
    } cell;
    switch (type) {
    case DUNGEON_INT8:
        memcpy(&cell.i8, at, 1);
        return cell.i8;
    case DUNGEON_INT16:
        memcpy(&cell.i16, at, 2);
        return cell.i16;
    case DUNGEON_INT32:
        memcpy(&cell.i32, at, 4);
        return cell.i32;
    default:
        memcpy(&cell.i64, at, 8);
        return cell.i64;
    }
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

#endif
