/* The marks that the parts of a picture share. */
#include "paint.h"

draw_box draw_around(draw_point centre, double width, double height) {
    return (draw_box){centre.x - width / 2, centre.y - height / 2, width, height};
}

void draw_rule(draw_canvas *canvas, draw_point from, draw_point to, draw_pen pen) {
    canvas->line(canvas, (draw_point[]){from, to}, 2, pen);
}

void draw_frame(draw_canvas *canvas, draw_box box, draw_pen pen) {
    double right = box.x + box.width, bottom = box.y + box.height;
    draw_point corners[] = {{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}, {box.x, box.y}};
    canvas->line(canvas, corners, 5, pen);
}

void draw_mark_cell(draw_canvas *canvas, draw_box box, draw_colour colour) {
    double width = box.height > 40 ? 4.5 : 2.5;
    draw_frame(canvas, box, (draw_pen){colour == DRAW_YELLOW ? DRAW_BLACK : DRAW_WHITE, width + 2, 0});
    draw_frame(canvas, box, (draw_pen){colour, width, 0});
}

void draw_mark_death(draw_canvas *canvas, draw_point centre) {
    canvas->dot(canvas, centre, 8, DRAW_GROUND);
    canvas->dot(canvas, centre, 7, DRAW_OTHER);
    for (int slope = -3; slope <= 3; slope += 6)
        draw_rule(canvas, (draw_point){centre.x - 3, centre.y - slope}, (draw_point){centre.x + 3, centre.y + slope},
                  (draw_pen){DRAW_GROUND, 1.8, 0});
}

void draw_mark_start(draw_canvas *canvas, draw_point centre) {
    canvas->dot(canvas, centre, 6.5, DRAW_GROUND);
    canvas->dot(canvas, centre, 5.5, DRAW_INK);
    canvas->dot(canvas, centre, 3.5, DRAW_GROUND);
}

void draw_mark_goal(draw_canvas *canvas, draw_point centre) {
    canvas->dot(canvas, centre, 6.5, DRAW_GROUND);
    canvas->dot(canvas, centre, 5.5, DRAW_INK);
}

void draw_mark_stop(draw_canvas *canvas, draw_point centre) {
    canvas->dot(canvas, centre, 6, DRAW_GROUND);
    canvas->dot(canvas, centre, 5, DRAW_OTHER);
}

void draw_mark_event(draw_canvas *canvas, draw_point centre, const char *label) {
    double half = draw_max(draw_text_width(label, 10) / 2 - 4, 0.05);
    draw_point left = {centre.x - half, centre.y}, right = {centre.x + half, centre.y};
    draw_rule(canvas, left, right, (draw_pen){DRAW_WHITE, 17, 0});
    draw_rule(canvas, left, right, (draw_pen){DRAW_GREEN, 15, 0});
    canvas->text(canvas, (draw_point){centre.x, centre.y + 3.6}, label, (draw_font){10, DRAW_WHITE, DRAW_CENTRE, true});
}

int64_t draw_round_interval(double least) {
    for (int64_t power = 1;; power *= 10) {
        if ((double)power >= least)
            return power;
        if ((double)(2 * power) >= least)
            return 2 * power;
        if ((double)(5 * power) >= least || power > INT64_MAX / 10)
            return 5 * power;
    }
}
