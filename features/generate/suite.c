/* Suites of maps within a site's limits. */
#include "generate.h"
#include "random.h"

#define COUNT(array) ((int64_t)(sizeof(array) / sizeof((array)[0])))

const gen_limits gen_known_limits[] = {
    {"leetcode", 1, 1, 200, 200, -1000, 1000, false, DUNGEON_JSON, 0},
    {"nowcoder", 1, 1, 1000, 1000, -1000, 1000, false, DUNGEON_SIZED, 0},
    {"gfg", 1, 1, 1000, 1000, -1000, 1000, false, DUNGEON_CASES, 0},
    {"spoj", 2, 2, 500, 500, -1000, 1000, true, DUNGEON_CASES, 5},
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
    recipe->goal_sign = (pattern == GEN_LAST_GAIN) - (pattern == GEN_LAST_LOSS);
    pattern = pattern == GEN_LAST_GAIN ? GEN_ALL_MIN : pattern == GEN_LAST_LOSS ? GEN_ALL_ZERO : pattern;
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

static void medium_map(gen_recipe *recipe, int64_t index, uint64_t random) {
    static const gen_kind kinds[] = {GEN_HARSH, GEN_UNIFORM, GEN_HARSH, GEN_PLANTED};
    static const int64_t reaches[] = {INT64_MAX, INT64_MAX, 9};
    int64_t longest = 20 + index % 10 * 12;
    recipe->kind = kinds[index % COUNT(kinds)];
    recipe->rows = random_between(&random, 1, dg_min(longest, recipe->rows));
    recipe->cols = random_between(&random, 1, dg_min(longest, recipe->cols));
    narrow(recipe, reaches[index % COUNT(reaches)]);
}

enum { WHOLE = INT32_MAX };

/* A map that is in the suite for a reason. Its sides are brought within the limits. */
typedef struct chosen_map {
    int64_t rows, cols;
    gen_kind kind;
    gen_pattern pattern; /* of an extreme map */
    int64_t reach;       /* of its values, or 0 for the whole range */
} chosen_map;

static const chosen_map largest[] = {
    {WHOLE, WHOLE, GEN_EXTREME, GEN_ALL_MIN, 0},
    {1, WHOLE, GEN_HARSH, 0, 0},
    {WHOLE, 1, GEN_HARSH, 0, 0},
    {WHOLE, WHOLE, GEN_TRAP, 0, 0},
    {WHOLE, WHOLE, GEN_HARSH, 0, 0},
    {WHOLE, WHOLE, GEN_EXTREME, GEN_GAINS_FIRST, 0},
    {WHOLE, WHOLE, GEN_UNIFORM, 0, 0},
    {WHOLE, WHOLE, GEN_EXTREME, GEN_ALL_MAX, 0},
    {WHOLE, WHOLE, GEN_PLANTED, 0, 0},
    {1, WHOLE, GEN_EXTREME, GEN_ALL_MIN, 0},
    {WHOLE, 1, GEN_EXTREME, GEN_ALL_MIN, 0},
    {WHOLE, WHOLE, GEN_EXTREME, GEN_ALL_ZERO, 0},
    {WHOLE, WHOLE, GEN_EXTREME, GEN_LOSSES_FIRST, 0},
};

/* What a short suite starts with. Each comment names what that map is the first to catch. */
static const chosen_map strongest[] = {
    {WHOLE, WHOLE, GEN_TRAP, 0, 0},                /* forward tables, exponential time, small buffers */
    {60, 41, GEN_HARSH, 0, 0},                     /* a wrong sign, border or choice; rows for columns */
    {5, 8, GEN_EXTREME, GEN_LOSSES_FIRST, 9},      /* a need that is not raised to 1, in the last row too */
    {8, 5, GEN_EXTREME, GEN_LOSSES_FIRST, 0},      /* and in the last column */
    {3, 4, GEN_EXTREME, GEN_LAST_GAIN, 40},        /* and at the goal */
    {WHOLE, WHOLE, GEN_EXTREME, GEN_ALL_MIN, 0},   /* a bound, an infinity or a type that is too small */
    {1, 1, GEN_EXTREME, GEN_ALL_MAX, 0},           /* the goal's own need, and an answer of 1 */
    {1, WHOLE, GEN_HARSH, 0, 0},                   /* one row */
    {WHOLE, 1, GEN_HARSH, 0, 0},                   /* one column */
    {1, 1, GEN_EXTREME, GEN_ALL_MIN, 0},           /* one cell that is a loss */
    {WHOLE, WHOLE, GEN_EXTREME, GEN_ALL_ZERO, 0},  /* a memo that takes 0 or 1 for "unknown"; searches that prune */
    {2, 2, GEN_EXTREME, GEN_CHESSBOARD, 0},        /* the cells beside the goal */
    {WHOLE, 90, GEN_TRAP, 0, 0},                   /* a forward table that favours one direction */
    {WHOLE, WHOLE, GEN_HARSH, 0, 0},               /* methods that are only nearly right */
    {9, 6, GEN_EXTREME, GEN_GAINS_FIRST, 0},       /* gains that are not carried forward */
    {1, 9, GEN_EXTREME, GEN_LOSSES_FIRST, 0},      /* one row, by its total */
    {9, 1, GEN_EXTREME, GEN_LOSSES_FIRST, 0},      /* one column, by its total */
    {14, 19, GEN_HARSH, 0, 8},                     /* ties and zeros */
    {WHOLE, WHOLE, GEN_EXTREME, GEN_ALL_MAX, 0},   /* sums of gains that overflow */
    {WHOLE, WHOLE, GEN_EXTREME, GEN_LAST_LOSS, 1}, /* a memo that takes -1 or "false" for "unknown" */
};

static void use_chosen(gen_recipe *recipe, const chosen_map *chosen) {
    recipe->rows = chosen->rows;
    recipe->cols = chosen->cols;
    recipe->kind = chosen->kind;
    recipe->centred = true;
    if (chosen->kind == GEN_EXTREME)
        use_pattern(recipe, chosen->pattern);
    if (chosen->reach > 0)
        narrow(recipe, chosen->reach);
}

/* The stage opens with the extreme maps among the strongest, so that the judge's core has each of them too. They are
 * cut to a size that is still far too large for exponential time. */
static void extreme_map(gen_recipe *recipe, int64_t index) {
    static const int64_t shapes[][2] = {{3, 4}, {1, 7},  {7, 1},  {2, 2},   {5, 3},
                                        {8, 8}, {2, 40}, {40, 2}, {24, 25}, {60, 60}};
    for (const chosen_map *each = strongest; each < strongest + COUNT(strongest); each++) {
        if (each->kind == GEN_EXTREME && index-- == 0) {
            use_chosen(recipe, &(chosen_map){dg_min(each->rows, 60), dg_min(each->cols, 60), each->kind, each->pattern,
                                             each->reach});
            return;
        }
    }
    recipe->rows = shapes[index / GEN_PATTERNS % COUNT(shapes)][0];
    recipe->cols = shapes[index / GEN_PATTERNS % COUNT(shapes)][1];
    use_pattern(recipe, (gen_pattern)(index % GEN_PATTERNS));
}

static gen_recipe within(gen_recipe recipe, const gen_limits *limits) {
    recipe.rows = gen_clamp(recipe.rows, limits->min_rows, limits->max_rows);
    recipe.cols = gen_clamp(recipe.cols, limits->min_cols, limits->max_cols);
    return recipe;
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
        use_chosen(&recipe, &largest[index % COUNT(largest)]);
    return within(recipe, limits);
}

static gen_recipe suite_map(const gen_order *order, int64_t index) {
    if (index < COUNT(strongest)) {
        gen_recipe recipe = whole_size(&order->limits, random_branch(order->seed, ~(uint64_t)index));
        use_chosen(&recipe, &strongest[index]);
        return within(recipe, &order->limits);
    }
    int64_t rest = order->count - COUNT(strongest);
    gen_stage stage = GEN_SMALL;
    for (index -= COUNT(strongest); index >= gen_stage_size(stage, rest); stage++)
        index -= gen_stage_size(stage, rest);
    return gen_suite_recipe(&order->limits, order->seed, stage, index);
}

gen_recipe gen_ordered_recipe(const gen_order *order, int64_t index) {
    gen_recipe recipe =
        order->is_suite ? suite_map(order, index) : whole_size(&order->limits, order->seed + (uint64_t)index);
    recipe.walls = order->walls;
    recipe.potions = order->potions;
    if (order->has_kind)
        recipe.kind = order->kind;
    return recipe;
}
