#include "generate.h"
#include "random.h"

#define COUNT(array) ((int64_t)(sizeof(array) / sizeof((array)[0])))

const gen_limits gen_known_limits[] = {
    {"leetcode", 1, 1, 200, 200, -1000, 1000, false, DUNGEON_JSON},
    {"nowcoder", 1, 1, 1000, 1000, -1000, 1000, false, DUNGEON_SIZED},
    {"gfg", 1, 1, 1000, 1000, -1000, 1000, false, DUNGEON_CASES},
    {"spoj", 2, 2, 500, 500, -1000, 1000, true, DUNGEON_CASES},
    {0},
};

const char *const gen_stage_names[GEN_STAGES] = {"small", "trap", "extreme", "medium", "largest"};

/* The first few maps are dealt out evenly, so that a short suite has some of each stage. */
int64_t gen_stage_size(gen_stage stage, int64_t total) {
    enum { DEALT = 4 * GEN_STAGES };
    static const int64_t percent_before[GEN_STAGES + 1] = {0, 65, 80, 89, 99, 100};
    int64_t dealt = dg_min(total, DEALT), rest = total - dealt;
    return (dealt + GEN_STAGES - 1 - stage) / GEN_STAGES + (rest * percent_before[stage + 1] + 99) / 100 -
           (rest * percent_before[stage] + 99) / 100;
}

/* Small values make ties and exact zeros likely. A range that lies far from 0 is left whole. */
static void narrow(gen_recipe *recipe, int64_t reach) {
    if (recipe->min < reach && recipe->max > -reach) {
        recipe->min = dg_max(recipe->min, -reach);
        recipe->max = dg_min(recipe->max, reach);
    }
}

static void use_pattern(gen_recipe *recipe, gen_pattern pattern) {
    recipe->kind = GEN_EXTREME;
    recipe->seed = recipe->seed - recipe->seed % GEN_PATTERNS + pattern;
}

/* Each pass goes through every shape up to its side: 1x1, 1x2, 2x1, 2x2, 1x3, 3x1, 2x3 and so on. */
static void small_map(gen_recipe *recipe, const gen_limits *limits, int64_t index) {
    static const struct {
        gen_kind kind;
        int64_t side, reach;
    } passes[] = {
        {GEN_HARSH, 3, 9},           {GEN_UNIFORM, 4, 3},  {GEN_UNIFORM, 2, 1}, {GEN_HARSH, 10, 40},
        {GEN_UNIFORM, 5, 9},         {GEN_UNIFORM, 2, 2},  {GEN_UNIFORM, 4, 1}, {GEN_PLANTED, 4, 20},
        {GEN_UNIFORM, 6, INT64_MAX}, {GEN_UNIFORM, 4, 5},  {GEN_UNIFORM, 2, 4}, {GEN_UNIFORM, 5, 2},
        {GEN_HARSH, 4, INT64_MAX},   {GEN_UNIFORM, 6, 30},
    };
    int64_t round = 0, pass = 0, side = 0;
    for (int64_t i = 0; i < COUNT(passes); i++)
        round += passes[i].side * passes[i].side;
    for (index %= round; index >= passes[pass].side * passes[pass].side; pass++)
        index -= passes[pass].side * passes[pass].side;
    while ((side + 1) * (side + 1) <= index)
        side++;
    index -= side * side;
    recipe->kind = passes[pass].kind;
    recipe->rows = limits->min_rows + (index % 2 ? side : index / 2);
    recipe->cols = limits->min_cols + (index % 2 ? index / 2 : side);
    narrow(recipe, passes[pass].reach);
}

static void trap_map(gen_recipe *recipe, int64_t index) {
    static const int64_t shapes[][2] = {{4, 4}, {3, 3},   {6, 6}, {2, 5}, {5, 2},  {4, 5},
                                        {5, 4}, {20, 20}, {3, 4}, {4, 3}, {9, 10}, {40, 40}};
    const int64_t *shape = shapes[index % COUNT(shapes)];
    recipe->kind = GEN_TRAP;
    recipe->rows = shape[0] + recipe->zero_ends;
    recipe->cols = shape[1] + recipe->zero_ends;
    if (index / COUNT(shapes) % 3 < 2)
        narrow(recipe, 3 * recipe->rows);
}

static void extreme_map(gen_recipe *recipe, int64_t index) {
    static const int64_t shapes[][2] = {{3, 4}, {1, 1},  {1, 7},  {7, 1},   {2, 2},  {5, 3},
                                        {8, 8}, {2, 40}, {40, 2}, {24, 25}, {60, 60}};
    recipe->rows = shapes[index / GEN_PATTERNS % COUNT(shapes)][0];
    recipe->cols = shapes[index / GEN_PATTERNS % COUNT(shapes)][1];
    use_pattern(recipe, (gen_pattern)(index % GEN_PATTERNS));
}

static void medium_map(gen_recipe *recipe, int64_t index, uint64_t random) {
    static const gen_kind kinds[] = {GEN_HARSH, GEN_UNIFORM, GEN_HARSH, GEN_PLANTED};
    static const int64_t reaches[] = {INT64_MAX, INT64_MAX, 9};
    int64_t longest = 20 + index % 10 * 12;
    recipe->kind = kinds[index % COUNT(kinds)];
    recipe->rows = random_between(&random, 1, dg_min(longest, recipe->rows));
    recipe->cols = random_between(&random, 1, dg_min(longest, recipe->cols));
    narrow(recipe, reaches[index % COUNT(reaches)]);
}

static void largest_map(gen_recipe *recipe, int64_t index) {
    enum { WHOLE, WIDE, TALL };
    static const struct {
        int shape;
        gen_kind kind;
        gen_pattern pattern;
    } maps[] = {
        {WHOLE, GEN_EXTREME, GEN_ALL_MIN},
        {WIDE, GEN_HARSH, 0},
        {TALL, GEN_HARSH, 0},
        {WHOLE, GEN_HARSH, 0},
        {WHOLE, GEN_TRAP, 0},
        {WHOLE, GEN_EXTREME, GEN_GAINS_FIRST},
        {WHOLE, GEN_UNIFORM, 0},
        {WHOLE, GEN_EXTREME, GEN_ALL_MAX},
        {WHOLE, GEN_PLANTED, 0},
        {WIDE, GEN_EXTREME, GEN_ALL_MIN},
        {TALL, GEN_EXTREME, GEN_ALL_MIN},
        {WHOLE, GEN_EXTREME, GEN_ALL_ZERO},
        {WHOLE, GEN_EXTREME, GEN_LOSSES_FIRST},
    };
    index %= COUNT(maps);
    recipe->kind = maps[index].kind;
    if (recipe->kind == GEN_EXTREME)
        use_pattern(recipe, maps[index].pattern);
    if (maps[index].shape == WIDE)
        recipe->rows = 1;
    if (maps[index].shape == TALL)
        recipe->cols = 1;
}

static gen_recipe whole_size(const gen_limits *limits, uint64_t seed) {
    return (gen_recipe){.rows = limits->max_rows,
                        .cols = limits->max_cols,
                        .min = limits->min,
                        .max = limits->max,
                        .seed = seed,
                        .zero_ends = limits->zero_ends};
}

gen_recipe gen_suite_recipe(const gen_limits *limits, uint64_t seed, gen_stage stage, int64_t index) {
    uint64_t random = random_branch(seed, (uint64_t)index * GEN_STAGES + stage);
    gen_recipe recipe = whole_size(limits, random_bits(&random));
    if (stage == GEN_SMALL)
        small_map(&recipe, limits, index);
    else if (stage == GEN_TRAPS)
        trap_map(&recipe, index);
    else if (stage == GEN_EXTREMES)
        extreme_map(&recipe, index);
    else if (stage == GEN_MEDIUM)
        medium_map(&recipe, index, random);
    else
        largest_map(&recipe, index);
    recipe.rows = gen_clamp(recipe.rows, limits->min_rows, limits->max_rows);
    recipe.cols = gen_clamp(recipe.cols, limits->min_cols, limits->max_cols);
    return recipe;
}

static gen_recipe suite_map(const gen_order *order, int64_t index) {
    gen_stage stage = GEN_SMALL;
    for (; index >= gen_stage_size(stage, order->count); stage++)
        index -= gen_stage_size(stage, order->count);
    return gen_suite_recipe(&order->limits, order->seed, stage, index);
}

gen_recipe gen_ordered_recipe(const gen_order *order, int64_t index) {
    gen_recipe recipe =
        order->is_suite ? suite_map(order, index) : whole_size(&order->limits, order->seed + (uint64_t)index);
    recipe.walls = order->walls;
    if (order->has_kind)
        recipe.kind = order->kind;
    return recipe;
}
