/* A knight on his way, with the lowest that his health has been. */
#ifndef DG_KNIGHT_H
#define DG_KNIGHT_H

#include "base/frame.h"

typedef struct dg_knight {
    const dg_frame *frame;
    int64_t row, col; /* the cell that he is about to enter */
    dg_health health, lowest;
    dungeon_cell tightest;
} dg_knight;

static inline dg_knight dg_start_knight(const dg_frame *frame, dg_health health) {
    return (dg_knight){
        .frame = frame, .health = dg_capped(&frame->rules, health), .lowest = {INT64_MAX, 0}, .tightest = frame->start};
}

static inline void dg_arrive(dg_knight *knight, dungeon_cell at, dg_health health) {
    knight->health = health;
    if (dg_health_below(health, knight->lowest)) {
        knight->lowest = health;
        knight->tightest = at;
    }
}

/* Applies the cell `at` on the map. */
static inline void dg_visit(dg_knight *knight, dungeon_cell at, int64_t cell) {
    dg_arrive(knight, at, dg_enter(&knight->frame->rules, knight->health, cell));
}

#endif
