/* `dungeon draw`: from flags to a style, and from the picture to a file. */
#include "draw/draw.h"
#include "cli.h"

#include <errno.h>

typedef dungeon_status (*draw_fn)(const dungeon_map *map, const dungeon_options *options, const draw_style *style,
                                  explain_write_fn write, void *context, dungeon_error *error);

typedef struct picture {
    draw_fn draw;
    draw_style style;
    cli_output output;
    int write_error;
} picture;

static int write_bytes(void *context, const void *bytes, size_t count) {
    picture *out = context;
    cli_clear_progress();
    if (fwrite(bytes, 1, count, out->output.file) == count)
        return 0;
    out->write_error = errno;
    return 1;
}

/* Without its folders, which mean nothing to whoever is shown the picture. */
static const char *title_of(const cli_map *input) {
    if (strcmp(input->name, "<stdin>") == 0 || strcmp(input->name, "<argument>") == 0)
        return NULL;
    return cli_file_name(input->name);
}

static int draw_map(cli_call *call, const cli_map *input, void *context) {
    picture *out = context;
    /* What follows may be a fault instead of a map, and then the reader has the better message. */
    if (input->index == 0 && input->more_follow)
        return CLI_DONE;
    if (input->index > 0)
        return cli_fail("%s holds several maps, and a picture shows one; give one map", input->name);
    if (input->start_count > 1)
        return cli_fail("%s has %" PRId64 " starts, and a picture shows one; choose it as in --from %" PRId64
                        ",%" PRId64,
                        input->name, input->start_count, input->start.row, input->start.col);
    if (!out->style.title)
        out->style.title = title_of(input);
    out->style.route = input->moves;
    out->style.health = input->health;
    dungeon_error error;
    dungeon_status status = out->draw(input->map, &call->options, &out->style, write_bytes, out, &error);
    if (status == DUNGEON_CANCELLED) {
        errno = out->write_error;
        return cli_write_failed(out->output.name);
    }
    return status == DUNGEON_OK ? CLI_DONE : cli_fail_on(input, &error);
}

/* NULL after it has complained. */
static draw_fn choose_format(const char *path) {
    if (!path)
        cli_say("draw needs -o FILE.svg or -o FILE.png, or -o - for SVG on standard output");
    else if (cli_has_ending(path, ".svg") || strcmp(path, "-") == 0 || strncmp(path, "/dev/", 5) == 0)
        return draw_svg;
    else if (!cli_has_ending(path, ".png"))
        cli_say("cannot tell what kind of picture %s is to be; end its name with .svg or .png", path);
    else
#ifdef DRAW_HAS_PNG
        return draw_png;
#else
        cli_say("this dungeon was built with DUNGEON_PNG off; write an .svg");
#endif
    return NULL;
}

static int run(cli_call *call) {
    const char *path = cli_value(call, "output"), *show = cli_value(call, "show");
    picture out = {.style = {.title = cli_value(call, "title"), .show_need = show && strcmp(show, "need") == 0}};
    if (show && !out.style.show_need && strcmp(show, "cell") != 0)
        return cli_fail("--show takes cell or need, not '%s'", show);
    const char *theme = cli_value(call, "theme");
    out.style.dark = theme && strcmp(theme, "dark") == 0;
    if (theme && !out.style.dark && strcmp(theme, "light") != 0)
        return cli_fail("--theme takes light or dark, not '%s'", theme);
    out.style.question = cli_value(call, "question");
    out.style.has_health = cli_value(call, "health");
    if (call->operand_count > 1)
        return cli_fail("a picture shows one map, and %d were given; name the picture with -o", call->operand_count);
    if (!(out.draw = choose_format(path)) || !cli_open_output(&out.output, path))
        return CLI_FAILED;
    return cli_close_output(&out.output, cli_each_map(call, draw_map, &out));
}

const cli_command draw_command = {
    .name = "draw",
    .summary = "a picture of the map, the route and health along it",
    .usage = "Usage: dungeon draw [MAP] -o FILE [OPTIONS]\n\n"
             "Draws a heat map with the best route and its tightest cell, and below it health\n"
             "along the route. A small map shows its numbers; a large one is reduced to fit\n"
             "a screen. A level shows its own characters, and terrain its hills. An impossible\n"
             "map shows what he can reach, and where he is blocked.\n",
    .flags =
        (const cli_flag[]){
            {.name = "output", .letter = 'o', .value = "FILE", .help = ".svg or .png; - is SVG on standard output"},
            {.name = "show", .value = "cell|need", .help = "what the colours stand for; by default the cells"},
            {.name = "route", .value = "MOVES", .help = "your own route, to set beside the best; or @FILE"},
            {.name = "health", .value = "N", .help = "follow your route, or else the best, starting with N"},
            {.name = "question", .help = "for a worksheet: nothing that gives the answer away"},
            {.name = "theme", .value = "light|dark", .help = "by default light"},
            {.name = "title", .value = "TEXT", .help = "instead of the file's name"},
            {0},
        },
    .reads_maps = true,
    .examples = "  dungeon draw '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' -o classic.svg\n"
                "  dungeon draw examples/maps/caves.csv --show need -o needs.png\n",
    .run = run,
};
