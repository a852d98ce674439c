/* Small maps side by side, a map a lane, each by the rolling-row loop. */

KERNEL_PART bool sweep_stack(const dg_view *first, int64_t map_step, const constants *with, dungeon_type type,
                             rule kind, lane *spares) {
    const variant as = {(int)dg_max(type, LANE_BYTES), kind, false, false};
    vec line[DG_STACK_SIDE];
    for (int64_t col = 0; col < first->cols; col++)
        line[col] = col == first->cols - 1 ? v_all(0) : with->no_way;
    vec overflow = v_all(0), right = with->no_way;
    for (int64_t row = first->rows - 1; row >= 0; row--) {
        right = with->no_way;
        for (int64_t col = first->cols - 1; col >= 0; col--) {
            const char *at = dg_address(first, row, col);
            lane halves[2][LANES];
#pragma GCC unroll 8
            for (int i = 0; i < LANES; i++) {
                int64_t cell = dg_load(at + i * map_step, type);
                halves[0][i] = (lane)cell;
                halves[1][i] = (lane)(cell >> 32);
            }
            vec words[2];
            memcpy(words, halves, sizeof words);
            right = line[col] = sweep_cell(words, 0, line[col], right, with, as, &overflow);
        }
    }
    memcpy(spares, &right, sizeof right);
    return !v_any_top_bit(overflow);
}

KERNEL_PART bool sweep_stack_of(const dg_view *first, int64_t map_step, const constants *with, rule kind,
                                lane *spares) {
    switch (first->type) {
    case DUNGEON_INT8:
        return sweep_stack(first, map_step, with, DUNGEON_INT8, kind, spares);
    case DUNGEON_INT16:
        return sweep_stack(first, map_step, with, DUNGEON_INT16, kind, spares);
    case DUNGEON_INT32:
        return sweep_stack(first, map_step, with, DUNGEON_INT32, kind, spares);
    default:
        return sweep_stack(first, map_step, with, DUNGEON_INT64, kind, spares);
    }
}

TARGET static bool solve_stack(const dg_view *first, int64_t map_step, const dg_rules *rules, int64_t *answers) {
    const constants with = make_constants(rules, -1);
    const rule kind = rule_of(rules, LANE_MAX);
    lane spares[LANES];
    bool fits = kind == FREE     ? sweep_stack_of(first, map_step, &with, FREE, spares)
                : kind == WALLED ? sweep_stack_of(first, map_step, &with, WALLED, spares)
                                 : sweep_stack_of(first, map_step, &with, CAPPED, spares);
    if (!fits || !can_widen(spares, LANES))
        return false;
    widen(spares, answers, LANES, LANE_MAX);
    return true;
}
