/* Follows the lower need through a block of cells. */
#include "solve/knight.h"

dg_knight dg_start_knight(const dg_frame *frame, dg_health health) {
    return (dg_knight){
        .frame = frame, .health = dg_capped(&frame->rules, health), .lowest = {INT64_MAX, 0}, .tightest = frame->start};
}

void dg_visit(dg_knight *knight, dungeon_cell at, int64_t cell) {
    knight->health = dg_enter(&knight->frame->rules, knight->health, cell);
    if (dg_health_below(knight->health, knight->lowest)) {
        knight->lowest = knight->health;
        knight->tightest = at;
    }
}

void dg_walk(dg_knight *knight, const dg_view *cells, const int64_t *needs, char *route) {
    const dg_frame *frame = knight->frame;
    const char letters[2] = {dg_move_letter(frame, false), dg_move_letter(frame, true)};
    for (int64_t row = 0, col = 0; row < cells->rows && col < cells->cols;) {
        dg_visit(knight, dg_on_map(frame, knight->row, knight->col), dg_cell(cells, row, col));
        int64_t right = needs[row * (cells->cols + 1) + col + 1];
        int64_t below = needs[(row + 1) * (cells->cols + 1) + col];
        /* A tie goes sideways on the map, which is down in a transposed frame. */
        bool down = right == below ? frame->transposed : dg_is_lower(below, right);
        bool at_goal = knight->row == frame->rows - 1 && knight->col == frame->cols - 1;
        route[knight->row + knight->col] = (char)(at_goal ? '\0' : letters[down]);
        row += down;
        col += !down;
        knight->row += down;
        knight->col += !down;
    }
}
