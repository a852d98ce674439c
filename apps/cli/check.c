/* dungeon check: whether a health gets through, or what a route needs. */
#include "explain/explain.h"
#include "network.h"

typedef struct finding {
    int64_t none;
    explain_verdict verdict;
    bool is_settled;      /* whether he survives */
    dungeon_result *left; /* NULL without --most-left */
    explain_obstacle why; /* zero unless the map is impossible */
} finding;

static void print_json(const finding *found) {
    const explain_verdict *verdict = &found->verdict;
    const bool tells_survival = verdict->health != found->none || !verdict->survives;
    if (tells_survival)
        printf("{\"survives\":%s", !found->is_settled ? "null" : verdict->survives ? "true" : "false");
    else
        printf("{\"needs\":%" PRId64, verdict->route.needs);
    if (tells_survival && verdict->has_route)
        cli_print_health("needs", verdict->route.needs, found->none);
    cli_print_health(verdict->low == verdict->high ? "best" : "low", verdict->low, found->none);
    if (verdict->low != verdict->high)
        cli_print_health("high", verdict->high, found->none);
    if (verdict->has_route && !verdict->survives)
        cli_print_cell("dies_at", verdict->route.dies_at);
    if (found->left)
        cli_print_health("left", explain_is_range(found->left) ? found->none : found->left->health, found->none);
    if (found->left && explain_is_range(found->left)) {
        cli_print_health("left_low", found->left->low, found->none);
        cli_print_health("left_high", found->left->high, found->none);
    }
}

static void print_words(const finding *found, const dungeon_options *options) {
    const explain_verdict *verdict = &found->verdict;
    const dungeon_result *left = found->left;
    if (found->is_settled)
        fputs(explain_verdict_line(options, verdict).text, stdout);
    else
        printf("undecided with %" PRId64 ": the best route needs %s", verdict->health,
               explain_amount(options, verdict->low, verdict->high).text);
    if (left && left->low != found->none)
        printf("; the most that he can have left is %s", explain_amount(options, left->low, left->high).text);
    putchar('\n');
}

/* After DUNGEON_UNDECIDED, `found` is filled in all the same. */
static dungeon_status find(const cli_call *call, const cli_map *input, finding *found, dungeon_error *error) {
    const dungeon_options *options = &call->options;
    explain_verdict *verdict = &found->verdict;
    dungeon_status status = explain_judge(input->map, options, input->moves, input->health, verdict, error);
    if (status != DUNGEON_OK && status != DUNGEON_UNDECIDED)
        return status;
    found->is_settled = status == DUNGEON_OK;
    if (verdict->obstacle)
        DG_TRY(explain_why_impossible(input->map, options, verdict->obstacle, &found->why, error));
    if (!cli_value(call, "most-left"))
        return status;
    status = dungeon_most_left(input->map, options, input->health, &found->left, error);
    /* This search starts from the given health, so it may settle what the other could not. */
    if (found->left && !found->is_settled) {
        verdict->survives = found->left->health != found->none;
        found->is_settled = verdict->survives || status == DUNGEON_OK;
    }
    return status;
}

static int check_map(cli_call *call, const cli_map *input, void *context) {
    (void)context;
    finding found = {.none = dungeon_none(&call->options)};
    dungeon_error error;
    const dungeon_status status = find(call, input, &found, &error);
    const bool has_result = status == DUNGEON_OK || status == DUNGEON_UNDECIDED;
    cli_clear_progress();
    if (has_result && cli_value(call, "json")) {
        print_json(&found);
        cli_end_json(input, found.why.blockage);
    } else if (has_result) {
        if (input->start_count > 1)
            printf("from %s: ", explain_cell(input->start).text);
        print_words(&found, &call->options);
    }
    if (status != DUNGEON_OK || found.verdict.obstacle)
        cli_say_of(input, status != DUNGEON_OK ? error.message : found.why.reason.text);
    dungeon_free(found.left);
    dungeon_free(found.why.blockage);
    if (status != DUNGEON_OK)
        return has_result ? CLI_UNDECIDED : CLI_FAILED;
    return found.verdict.survives ? CLI_DONE : CLI_NO;
}

static int run(cli_call *call) {
    if (!cli_value(call, "health") && !cli_value(call, "route"))
        return cli_fail("check needs --health N, --route MOVES or both; see 'dungeon check --help'");
    if (cli_value(call, "most-left") && (!cli_value(call, "health") || cli_value(call, "route")))
        return cli_fail("--most-left looks at every route from one health; give it --health N, and no --route");
    call->options.ranges = 1;
    return cli_each_map(call, check_map, NULL);
}

const cli_command check_command = {
    .name = "check",
    .summary = "whether a health gets through, or what a route needs",
    .usage = "Usage: dungeon check [MAP...] --health N | --route MOVES [OPTIONS]\n\n"
             "Tells whether some route gets through with a health, or what a given route needs\n"
             "beside the best. With both, whether that route survives, and where it dies.\n"
             "A \"no\" is exit 1, and a question with too many choices to settle is exit 2.\n",
    .flags =
        (const cli_flag[]){
            {.name = "health", .value = "N", .help = "the starting health"},
            {.name = "route",
             .value = "MOVES",
             .help = "as RRDD, in words or arrows, or its cells; on a network as 'A -> B -> C'; or @FILE to read it"},
            {.name = "most-left", .help = "with --health, also the most health with which he can stand on a goal"},
            {.name = "json", .help = "one object on a line for each result"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon check '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --health 7\n"
                "  dungeon check '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route DDRR\n",
    .run = run,
    .run_on_network = cli_check_network,
};
