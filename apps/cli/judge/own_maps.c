/* Reads what --map names. */
#include "front.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *unfit(const judge_grid *map) {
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
    own_maps *own = &run->own;
    if (input->map->rows * input->map->cols > JUDGE_MOST_CELLS)
        return cli_fail("%s: the judge takes maps of at most %d cells", input->name, JUDGE_MOST_CELLS);
    judge_grid map = judge_new_grid(input->map->rows, input->map->cols);
    if (!map.cells)
        return cli_fail("out of memory");
    dungeon_error error;
    dungeon_status status =
        dungeon_copy_cells(input->map, &call->options, (dungeon_cell){0}, map.rows, map.cols, map.cells, &error);
    const char *fault = status == DUNGEON_OK ? unfit(&map) : error.message;
    if (fault) {
        free(map.cells);
        cli_say_of(input, fault);
        return CLI_FAILED;
    }
    if (!judge_is_within(&map, &run->request.limits))
        cli_say_of(input, "note: this map is outside the limits, so a right solution may fail on it");
    judge_grid *maps = realloc(own->maps, (size_t)(own->count + 1) * sizeof *maps);
    char **names = realloc(own->names, (size_t)(own->count + 1) * sizeof *names);
    *own = (own_maps){maps ? maps : own->maps, names ? names : own->names, own->count};
    if (!maps || !names) {
        free(map.cells);
        return cli_fail("out of memory");
    }
    maps[own->count] = map;
    names[own->count++] = strdup(input->name);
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

static int is_input(const struct dirent *entry) {
    return entry->d_name[0] != '.' && cli_has_ending(entry->d_name, ".in");
}

static int may_be_map(const struct dirent *entry) {
    const char *name = entry->d_name;
    return name[0] != '.' && !cli_has_ending(name, ".out") && !cli_has_ending(name, ".ans") &&
           !cli_has_ending(name, ".md");
}

static bool read_folder(judging *run, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_input, alphasort);
    if (count == 0) {
        free(entries);
        count = scandir(folder, &entries, may_be_map, alphasort);
    }
    bool read = count >= 0;
    if (!read)
        cli_say("cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        char path[4096];
        struct stat about;
        snprintf(path, sizeof path, "%s%s%s", folder, cli_has_ending(folder, "/") ? "" : "/", entries[i]->d_name);
        if (stat(path, &about) != 0 || !S_ISDIR(about.st_mode))
            read = read && read_file(run, path);
        free(entries[i]);
    }
    free(entries);
    return read;
}

bool read_own_maps(judging *run, const char *path) {
    struct stat about;
    if (!(stat(path, &about) == 0 && S_ISDIR(about.st_mode) ? read_folder(run, path) : read_file(run, path)))
        return false;
    if (run->own.count == 0)
        cli_say("there are no maps in %s", path);
    run->request.maps = run->own.maps;
    run->request.map_count = run->own.count;
    return run->own.count > 0;
}

void free_own_maps(own_maps *own) {
    for (int64_t i = 0; i < own->count; i++) {
        free(own->maps[i].cells);
        free(own->names[i]);
    }
    free(own->maps);
    free(own->names);
}
