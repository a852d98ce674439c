/* Finds the files to judge, and reads what --map names. */
#include "front.h"
#include "judge/blocks.h"
#include "output.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool add_name(name_list *list, const char *name) {
    char **grown = realloc(list->names, (size_t)(list->count + 1) * sizeof *grown);
    list->names = grown ? grown : list->names;
    if (!grown || !(grown[list->count] = strdup(name))) {
        cli_say("out of memory");
        return false;
    }
    list->count++;
    return true;
}

static void free_names(name_list *list) {
    for (int64_t i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
}

static bool is_folder(const char *path) {
    return cli_look_at(path) == CLI_FOLDER;
}

/* Adds the paths of what is not hidden, in order. */
static bool list_folder(const char *folder, name_list *paths) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    bool listed = count >= 0;
    if (!listed)
        cli_say("cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s%s%s", folder, cli_has_ending(folder, "/") ? "" : "/", entries[i]->d_name);
        listed = listed && (entries[i]->d_name[0] == '.' || add_name(paths, path));
        free(entries[i]);
    }
    free(entries);
    return listed;
}

/* ---- Solutions ---- */

/* A link to a folder or to nothing gets a row that says so. A pipe or a device could hold up the whole run. */
static bool deserves_row(const char *path) {
    struct stat about;
    return stat(path, &about) != 0 || S_ISDIR(about.st_mode) || (S_ISREG(about.st_mode) && may_be_submission(path));
}

/* What is found below joins the end of the list. A link to a folder is not followed, since it may lead in a circle. */
static void add_folder(judging *run, const char *folder, name_list *skipped) {
    name_list paths = {0};
    bool is_whole = list_folder(folder, &paths);
    for (int64_t i = 0; i < paths.count; i++) {
        const char *path = paths.names[i];
        struct stat about;
        if (lstat(path, &about) != 0 || !S_ISDIR(about.st_mode))
            is_whole &= add_name(deserves_row(path) ? &run->files : skipped, path);
        else if (!cli_has_ending(path, "/node_modules") && !cli_has_ending(path, "/__pycache__"))
            is_whole &= list_folder(path, &paths);
    }
    run->status = is_whole ? run->status : CLI_FAILED;
    free_names(&paths);
}

/* By name, so that a student who handed in only a compiled file is not overlooked. */
static void note_skipped(const name_list *skipped) {
    char names[1024] = "";
    int64_t named = 0;
    for (; named < skipped->count && strlen(names) < sizeof names / 2; named++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", named ? ", " : "", skipped->names[named]);
    if (skipped->count > 0)
        cli_say("note: skipped %" PRId64 " file%s that cannot be a solution: %s%s", skipped->count,
                skipped->count > 1 ? "s" : "", names, named < skipped->count ? " and more" : "");
}

bool find_files(judging *run) {
    name_list skipped = {0};
    for (char **operand = run->call->operands; *operand; operand++) {
        run->has_rows |= is_folder(*operand) || operand[1];
        if (is_folder(*operand))
            add_folder(run, *operand, &skipped);
        else if (!add_name(&run->files, *operand))
            run->status = CLI_FAILED;
    }
    note_skipped(&skipped);
    free_names(&skipped);
    if (run->files.count == 0)
        cli_say("there are no solutions in %s", run->call->operands[0]);
    for (int64_t i = 0; i < run->files.count; i++)
        if (!cli_check_input(run->call, run->files.names[i]))
            return false;
    return run->files.count > 0;
}

/* ---- Maps ---- */

static const char *unfit(const judge_grid *map, const dungeon_options *rules) {
    if (rules->level || rules->moves || rules->max_health || rules->has_min_health || rules->terrain ||
        rules->from.place || rules->to.place || rules->goal_count || rules->charger_count)
        return "it has rules of its own, and the problem that the judge sets has none";
    for (int64_t i = 0; i < cell_count(map); i++) {
        if (map->cells[i] == DUNGEON_WALL)
            return "it has a wall, and the problem that the judge sets has none";
        if (llabs(map->cells[i]) > INT32_MAX)
            return "a cell does not fit the 32-bit integers that a solution is given";
    }
    return NULL;
}

static int keep_map(cli_call *call, const cli_map *input, void *context) {
    judging *run = context;
    if (input->map->rows * input->map->cols > JUDGE_MOST_CELLS)
        return cli_fail("%s: the judge takes maps of at most %d cells", input->name, JUDGE_MOST_CELLS);
    judge_grid map = judge_new_grid(input->map->rows, input->map->cols);
    if (!map.cells)
        return cli_fail("out of memory");
    dungeon_error error;
    dungeon_status status =
        dungeon_copy_cells(input->map, &call->options, (dungeon_cell){0}, map.rows, map.cols, map.cells, &error);
    const char *fault = status == DUNGEON_OK ? unfit(&map, &call->options) : error.message;
    if (fault) {
        free(map.cells);
        cli_say_of(input, fault);
        return CLI_FAILED;
    }
    if (!judge_is_within(&map, &run->request.limits))
        cli_say_of(input, "note: this map is outside the limits, so a right solution may fail on it");
    judge_grid *maps = realloc(run->maps, (size_t)(run->map_names.count + 1) * sizeof *maps);
    run->maps = maps ? maps : run->maps;
    if (!maps || !add_name(&run->map_names, input->name)) {
        free(map.cells);
        return maps ? CLI_FAILED : cli_fail("out of memory");
    }
    maps[run->map_names.count - 1] = map;
    return CLI_DONE;
}

static bool starts_as(const char *path, dungeon_format format) {
    dungeon_options options = dungeon_defaults();
    options.format = format;
    dungeon_reader *reader;
    const dungeon_map *map;
    bool reads = dungeon_open_file(path, &options, &reader, NULL) == DUNGEON_OK &&
                 dungeon_next_map(reader, &map, NULL) == DUNGEON_OK;
    dungeon_close(reader);
    return reads;
}

/* --format is first of all how a command wants its input, so it only settles files that are in doubt. */
static bool read_file(judging *run, const char *path) {
    dungeon_format given = run->call->options.format;
    struct stat about;
    dungeon_format second = given == DUNGEON_DETECT && cli_has_ending(path, ".in") ? DUNGEON_SIZED : given;
    bool in_doubt = stat(path, &about) == 0 && S_ISREG(about.st_mode) && !starts_as(path, DUNGEON_DETECT);
    char *operands[] = {(char *)path, NULL};
    cli_call call = *run->call;
    call.options.format = in_doubt && starts_as(path, second) ? second : DUNGEON_DETECT;
    call.operands = operands;
    call.operand_count = 1;
    return cli_each_map(&call, keep_map, run) != CLI_FAILED;
}

/* Compares the answers that lie beside a file of maps, if any do, with the true ones of those from `first` on. */
static void check_answers(judging *run, const char *path, const char *ending, int64_t first) {
    const char *dot = strrchr(cli_file_name(path), '.');
    char name[4096], word[64], truth[32];
    snprintf(name, sizeof name, "%.*s%s", (int)(dot ? dot - path : (ptrdiff_t)strlen(path)), path, ending);
    FILE *file = cli_look_at(name) == CLI_FILE ? fopen(name, "r") : NULL;
    if (!file)
        return;
    (void)!fscanf(file, "\xEF\xBB\xBF");
    for (int64_t i = first; i <= run->map_names.count; i++) {
        snprintf(truth, sizeof truth, "%" PRId64, i < run->map_names.count ? judge_health(&run->maps[i]) : 0);
        const char *due = i < run->map_names.count ? truth : "nothing";
        const char *given = fscanf(file, "%63s", word) == 1 ? word : "nothing";
        if (strcmp(given, due) != 0) {
            cli_say("%s disagrees with the true answer: for map %" PRId64 " of %s it has %s, where %s is right", name,
                    i - first + 1, path, given, due);
            run->status = (int)dg_max(run->status, CLI_NO);
            break;
        }
    }
    fclose(file);
}

static bool read_folder(judging *run, const char *folder) {
    name_list paths = {0};
    bool read = list_folder(folder, &paths), has_inputs = false;
    for (int64_t i = 0; i < paths.count; i++)
        has_inputs |= cli_has_ending(paths.names[i], ".in");
    for (int64_t i = 0; i < paths.count && read; i++) {
        const char *path = paths.names[i];
        bool is_other = cli_has_ending(path, ".out") || cli_has_ending(path, ".ans") || cli_has_ending(path, ".md");
        bool is_input = (has_inputs ? cli_has_ending(path, ".in") : !is_other) && !is_folder(path);
        read = !(is_other || is_input) || cli_check_input(run->call, path);
        if (!read || !is_input)
            continue;
        int64_t first = run->map_names.count;
        if ((read = read_file(run, path))) {
            check_answers(run, path, ".out", first);
            check_answers(run, path, ".ans", first);
        }
    }
    free_names(&paths);
    return read;
}

bool read_own_maps(judging *run, const char *path) {
    if (!(is_folder(path) ? read_folder(run, path) : read_file(run, path)))
        return false;
    if (run->map_names.count == 0)
        cli_say("there are no maps in %s", path);
    run->request.maps = run->maps;
    run->request.map_count = run->map_names.count;
    return run->map_names.count > 0;
}

void free_inputs(judging *run) {
    for (int64_t i = 0; i < run->map_names.count; i++)
        free(run->maps[i].cells);
    free(run->maps);
    free_names(&run->map_names);
    free_names(&run->files);
}
