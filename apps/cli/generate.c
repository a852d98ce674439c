/* `dungeon generate`: reads from the flags which maps are wanted, and writes them to a file or a folder. */
#include "limits_flags.h"
#include "output.h"
#include "suite_folder.h"

#include <stdlib.h>

typedef struct order {
    gen_order maps;
    bool to_folder;
    const char *path;
    map_writer writer;
    bool noted_kind, noted_reading;
} order;

static bool take_kind(const char *name, gen_kind *kind) {
    for (*kind = 0; *kind < GEN_KINDS; ++*kind) {
        size_t length = strlen(gen_kind_names[*kind]);
        if (!name ||
            (strncmp(name, gen_kind_names[*kind], length) == 0 && (!name[length] || strcmp(name + length, "s") == 0)))
            return true;
    }
    cli_say("--kind takes uniform, harsh, planted, trap, extreme, maze or exercise, not '%s'", name);
    return false;
}

static bool take_walls(const char *text, int64_t *walls) {
    char *end = NULL;
    double fraction = text ? strtod(text, &end) : 0;
    if (text && (end == text || *end || !(fraction >= 0 && fraction <= 1))) {
        cli_say("--walls takes a fraction from 0 to 1, such as 0.1, not '%s'", text);
        return false;
    }
    *walls = (int64_t)(fraction * (double)GEN_ALL_WALLS);
    return true;
}

/* A new name without an ending is a folder if there may be several maps to put in it. */
static bool names_folder(const char *path, bool several) {
    if (!path || !*path || strcmp(path, "-") == 0)
        return false;
    if (cli_look_at(path) != CLI_MISSING)
        return cli_look_at(path) == CLI_FOLDER;
    const char *name = cli_file_name(path);
    return !*name || (several && !strchr(name, '.'));
}

/* .npy has no mark for a wall, and any integer would be read back as a cell. So a map that may have walls is written
 * in floats, with NaN for them. Either way, the type is the narrowest that holds every cell exactly. */
static bool choose_npy_type(order *job) {
    int64_t reach = dg_max(-job->maps.limits.min, job->maps.limits.max);
    job->writer.npy_floats = job->maps.walls > 0 || job->maps.kind == GEN_MAZE;
    if (!job->writer.npy_floats) {
        job->writer.npy_type = DUNGEON_INT8;
        while (reach > INT64_MAX >> (64 - 8 * job->writer.npy_type))
            job->writer.npy_type *= 2;
    } else if (reach <= INT64_C(1) << 53) {
        job->writer.npy_type = reach <= 1 << 24 ? DUNGEON_INT32 : DUNGEON_INT64;
    } else {
        cli_say("walls in .npy are NaN, and floats do not hold cells beyond 2^53 exactly; narrow --min and --max, or "
                "write text");
        return false;
    }
    return true;
}

static bool choose_format(const cli_call *call, order *job) {
    dungeon_format asked = call->options.format, *format = &job->writer.format;
    if (!job->to_folder && !cli_take_format(job->path, &job->writer))
        return false;
    if (*format != DUNGEON_DETECT && asked != DUNGEON_DETECT && *format != asked) {
        cli_say("the ending of %s promises another format than --format %s; change one of them", job->path,
                cli_value(call, "format"));
        return false;
    }
    dungeon_format usual = job->to_folder ? DUNGEON_SIZED : job->maps.count > 1 ? DUNGEON_JSON : DUNGEON_PLAIN;
    if (*format == DUNGEON_DETECT)
        *format = asked != DUNGEON_DETECT ? asked : cli_value(call, "limits") ? job->maps.limits.format : usual;
    return *format != DUNGEON_NPY || choose_npy_type(job);
}

static bool take_order(const cli_call *call, order *job) {
    bool has_limits = cli_value(call, "limits"), has_count = cli_value(call, "count");
    bool has_rows = cli_value(call, "rows"), has_cols = cli_value(call, "cols");
    int64_t seed = GEN_DEFAULT_SEED;
    *job = (order){.maps = {.count = 1, .potions = GEN_USUAL_POTIONS, .has_kind = cli_value(call, "kind")},
                   .path = cli_value(call, "output")};
    if (!cli_take_limits(call, INT64_MAX, &job->maps.limits) || !cli_number(call, "seed", 0, INT64_MAX, &seed) ||
        !cli_number(call, "count", 1, INT32_MAX, &job->maps.count) ||
        !cli_number(call, "potions", 0, INT64_MAX, &job->maps.potions) ||
        !take_kind(cli_value(call, "kind"), &job->maps.kind) || !take_walls(cli_value(call, "walls"), &job->maps.walls))
        return false;
    if (cli_value(call, "potions") && job->maps.kind != GEN_MAZE) {
        cli_say("--potions is for --kind maze");
        return false;
    }
    if (call->operand_count > 0 || (!has_limits && !(has_rows && has_cols))) {
        cli_say("give the size as --rows R --cols C, or name --limits; see 'dungeon generate --help'");
        return false;
    }
    job->to_folder = names_folder(job->path, has_count || has_limits);
    job->maps.is_suite = has_limits && (job->to_folder || (has_count && !has_rows && !has_cols));
    if (job->maps.is_suite && !has_count)
        job->maps.count = GEN_DEFAULT_CASES;
    job->maps.seed = (uint64_t)seed;
    if (cli_value(call, "force") && !job->to_folder) {
        cli_say("--force replaces the tests in a folder; name one with -o DIR/");
        return false;
    }
    return choose_format(call, job);
}

static void start_map(order *job, int64_t index, gen_stream *stream) {
    gen_recipe recipe = gen_ordered_recipe(&job->maps, index);
    gen_start(stream, &recipe);
    if (stream->why_not_kind && job->maps.has_kind && !job->noted_kind) {
        cli_say("note: %s; without that, a map is %s instead", stream->why_not_kind,
                gen_kind_names[stream->recipe.kind]);
        job->noted_kind = true;
    } else if (recipe.kind == GEN_MAZE && stream->maze.potions < recipe.potions && !job->noted_kind) {
        cli_say("note: a maze of this size and range has room for only %" PRId64 " potions", stream->maze.potions);
        job->noted_kind = true;
    }
}

/* Where the format cannot say all that a reader must know. */
static void note_how_to_read(order *job, const gen_stream *stream) {
    const gen_recipe *recipe = &stream->recipe;
    if (job->noted_reading)
        return;
    if (job->writer.npy_floats)
        cli_say("note: the walls in this .npy are NaN; read it with --wall nan");
    else if (job->writer.format == DUNGEON_SIZED && recipe->cols == 2)
        cli_say("note: a size above two columns looks like one more row; read such a map with --format sized");
    else if (job->writer.format == DUNGEON_PLAIN && stream->looks_sized)
        cli_say("note: the first cells look like a size, and the range has no others; read it with --format plain");
    else
        return;
    job->noted_reading = true;
}

static bool write_map(order *job, gen_stream *stream, FILE *file) {
    enum { BATCH = 4096 };
    int64_t cells[BATCH], total = stream->recipe.rows * stream->recipe.cols;
    note_how_to_read(job, stream);
    job->writer.file = file;
    if (!begin_map(&job->writer, stream->recipe.rows, stream->recipe.cols))
        return false;
    for (int64_t done = 0; done < total; done += BATCH) {
        int64_t count = dg_min(total - done, BATCH);
        gen_next(stream, cells, count);
        if (!write_cells(&job->writer, cells, count))
            return false;
        if (job->maps.count == 1 && done % (64 * BATCH) == 0 && !cli_is_terminal(file))
            cli_show_progress("writing: %.0f%%", 100.0 * (double)done / (double)total);
    }
    return true;
}

/* The first map is already started. */
static int write_file(order *job, const char *path, gen_stream *stream, int64_t count) {
    cli_output output;
    if (!cli_open_output(&output, path))
        return CLI_FAILED;
    if (job->writer.format == DUNGEON_CASES)
        fprintf(output.file, "%" PRId64 "\n", count);
    bool written = write_map(job, stream, output.file);
    for (int64_t index = 1; written && index < count; index++) {
        start_map(job, index, stream);
        written = write_map(job, stream, output.file);
    }
    return cli_close_output(&output, written ? CLI_DONE : cli_write_failed(output.name));
}

/* Solving the file itself takes little memory, and the answer is that of what was really written. */
static int write_answer(const order *job, const char *map_path, const char *answer_path) {
    dungeon_options options = dungeon_defaults();
    options.format = job->writer.format;
    options.wall = job->writer.npy_floats ? "nan" : NULL;
    if (job->maps.kind == GEN_MAZE)
        options.moves = DUNGEON_FOUR_WAYS;
    dungeon_reader *reader;
    const dungeon_map *map;
    dungeon_result *result = NULL;
    dungeon_error error;
    if (dungeon_open_file(map_path, &options, &reader, &error) == DUNGEON_OK &&
        dungeon_next_map(reader, &map, &error) == DUNGEON_OK)
        dungeon_solve(map, &options, &result, &error);
    dungeon_close(reader);
    if (!result)
        return cli_fail("cannot write %s: %s", answer_path, error.message);
    int64_t health = result->health;
    dungeon_free(result);
    cli_output output;
    if (!cli_open_output(&output, answer_path))
        return CLI_FAILED;
    if (health > 0)
        fprintf(output.file, "%" PRId64 "\n", health);
    else
        fputs("impossible\n", output.file);
    return cli_close_output(&output, CLI_DONE);
}

static bool write_test(void *context, int64_t index, const char *map_path, const char *answer_path) {
    gen_stream stream;
    start_map(context, index, &stream);
    return write_file(context, map_path, &stream, 1) == CLI_DONE &&
           write_answer(context, map_path, answer_path) == CLI_DONE;
}

static int run(cli_call *call) {
    order job;
    if (!take_order(call, &job))
        return CLI_FAILED;
    if (job.to_folder)
        return cli_write_suite(job.path, job.maps.count, cli_value(call, "force"), write_test, &job);
    if (job.maps.count > 1 && job.writer.format != DUNGEON_JSON && job.writer.format != DUNGEON_CASES)
        return cli_fail("this format holds one map; for several, use --format json, --format cases or -o DIR/");
    if (job.writer.format == DUNGEON_NPY && !job.path && cli_is_terminal(stdout))
        return cli_fail(".npy is not for a terminal; add -o FILE");
    int64_t most = job.maps.limits.max_cases;
    if (most > 0 && job.maps.count > most && job.writer.format == DUNGEON_CASES) {
        if (!cli_value(call, "format"))
            return cli_fail("%s allows %" PRId64
                            " maps in a file; use -o DIR/ for a file each, or --format cases for one file all the same",
                            job.maps.limits.name, most);
        cli_say("note: %s allows only %" PRId64 " maps in a file", job.maps.limits.name, most);
    }
    if (job.maps.count > 1 && job.writer.format == DUNGEON_JSON && cli_has_ending(job.path, ".json"))
        cli_say(
            "note: several maps take a line each, which is JSON Lines and not one JSON value; name the file .jsonl");
    gen_stream stream;
    start_map(&job, 0, &stream);
    return write_file(&job, job.path, &stream, job.maps.count);
}

const cli_command generate_command = {
    .name = "generate",
    .summary = "seeded test maps, alone or with their answers",
    .usage = "Usage: dungeon generate --rows R --cols C [OPTIONS]\n"
             "       dungeon generate --limits NAME -o DIR [OPTIONS]\n\n"
             "Writes maps of any size; the same flags give the same maps everywhere.\n"
             "The second form writes a suite of mixed shapes and kinds, the strongest first.\n",
    .flags =
        (const cli_flag[]){
            {.name = "rows", .value = "R", .help = "how many rows; in a suite, at most"},
            {.name = "cols", .value = "C", .help = "how many columns; in a suite, at most"},
            {.name = "kind",
             .value = "NAME",
             .choices = "uniform harsh planted trap extreme maze exercise",
             .help = "{}; by default uniform"},
            {.name = "min", .value = "V", .help = "the lowest cell; by default -1000"},
            {.name = "max", .value = "V", .help = "the highest cell; by default 1000"},
            {.name = "walls", .value = "FRACTION", .help = "the share of cells that are walls, from 0 to 1"},
            {.name = "potions", .value = "N", .help = "how many gains a maze has; by default at most 16"},
            {.name = "seed", .value = "N", .help = "by default 1"},
            {.name = "count", .value = "N", .help = "how many maps; by default 1, or 1000 in a suite"},
            {.name = "format",
             .value = "NAME",
             .is_option = true,
             .choices = "plain json sized cases npy",
             .help = "{}"},
            {.name = "output",
             .letter = 'o',
             .value = "PATH",
             .help =
                 "a file (.csv, .tsv, .json, .jsonl, .npy, or else text), or a folder (DIR/) for .in and .out pairs"},
            {.name = "force", .help = "replace all the tests that the folder already has"},
            {.name = "limits", .value = "NAME", .choices = "leetcode nowcoder gfg spoj", .help = "{}"},
            {.name = "min-side", .value = "N", .help = "in a suite, at least N rows and columns"},
            {.name = "ends", .value = "zero|any", .help = "whether the first and last cell are 0"},
            {0},
        },
    .examples = "  dungeon generate --rows 4 --cols 6 --kind trap --min -9 --max 9\n"
                "  dungeon generate --rows 11 --cols 21 --kind maze --min -20 --max 20\n"
                "  dungeon generate --rows 500 --cols 500 --kind harsh -o harsh.npy\n"
                "  dungeon generate --limits leetcode --count 20 -o tests/\n",
    .run = run,
};
