/* `dungeon explain`: from flags to a request, and from the text to standard output. */
#include "cli.h"
#include "explain/tell.h"

typedef struct printout {
    int64_t maps_told;
    bool has_printed;
    explain_word heading; /* it waits for the text, since a failure prints nothing */
} printout;

static int write_text(void *context, const void *bytes, size_t count) {
    printout *out = context;
    cli_clear_progress();
    if (*out->heading.text)
        printf("%s== %s ==\n\n", out->has_printed ? "\n" : "", out->heading.text);
    out->heading.text[0] = '\0';
    out->has_printed = true;
    fwrite(bytes, 1, count, stdout); /* cli_each_map sees a failure */
    return 0;
}

static int explain_map(cli_call *call, const cli_map *input, void *context) {
    printout *out = context;
    out->maps_told += input->start_index == 0;
    if (input->start_count > 1)
        out->heading = explain_format("Map %" PRId64 ", from %s", out->maps_told, explain_cell(input->start).text);
    else if (out->maps_told > 1 || input->more_follow || call->operand_count > 1)
        out->heading = explain_format("Map %" PRId64, out->maps_told);
    explain_request request = {
        .moves = input->moves, .all = cli_value(call, "all"), .in_colour = cli_wants_colour(stdout)};
    explain_outcome outcome;
    dungeon_error error;
    if (explain_tell(input->map, &call->options, &request, write_text, out, &outcome, &error) != DUNGEON_OK)
        return cli_fail_on(input, &error);
    return outcome == EXPLAIN_POSSIBLE ? CLI_DONE : outcome == EXPLAIN_IMPOSSIBLE ? CLI_NO : CLI_UNDECIDED;
}

static int run(cli_call *call) {
    return cli_each_map(call, explain_map, &(printout){0});
}

const cli_command explain_command = {
    .name = "explain",
    .summary = "why that is the answer, for a person to read",
    .usage = "Usage: dungeon explain [MAP...] [OPTIONS]\n\n"
             "Shows the map and its needs with the best route marked, health step by step, the\n"
             "tightest cell, and what the richest route would need. A level is shown in its\n"
             "own characters, with its fights, gains, keys and doors in order. Of a large map\n"
             "it shows the part around the tightest cell. An impossible map is exit 1, and the\n"
             "text says where it is blocked.\n",
    .flags =
        (const cli_flag[]){
            {.name = "route", .value = "MOVES", .help = "your own route, to set beside the best; or @FILE"},
            {"algorithm", "NAME", "show a textbook method at work: {}", .choices = "table rolling bisect",
             .is_option = true},
            {.name = "all", .help = "every cell and step, however wide or long"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
                "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route RDRD\n"
                "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --algorithm rolling\n",
    .run = run,
};
