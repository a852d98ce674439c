/* Reads what --map names. */
#include "judge.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct reading {
    cli_call call;
    const gen_limits *limits;
    grid_list list;
} reading;

static const char *unfit(const grid *map) {
    for (int64_t i = 0; i < cell_count(map); i++) {
        if (map->cells[i] == DUNGEON_WALL)
            return "it has a wall, and the problem that the judge sets has none";
        if (llabs(map->cells[i]) > INT32_MAX)
            return "a cell does not fit the 32-bit integers that a solution is given";
    }
    return NULL;
}

static int keep_map(cli_call *call, const cli_map *input, void *context) {
    reading *read = context;
    grid_list *list = &read->list;
    if (input->map->rows * input->map->cols > MOST_CELLS)
        return cli_fail("%s: the judge takes maps of at most %d cells", input->name, MOST_CELLS);
    grid map = new_grid(input->map->rows, input->map->cols);
    dungeon_error error;
    dungeon_status status =
        dungeon_copy_cells(input->map, &call->options, (dungeon_cell){0}, map.rows, map.cols, map.cells, &error);
    const char *fault = status == DUNGEON_OK ? unfit(&map) : error.message;
    if (fault) {
        free_grid(&map);
        cli_say_of(input, fault);
        return CLI_FAILED;
    }
    if (!is_within(&map, read->limits))
        cli_say_of(input, "note: this map is outside the limits, so a right solution may fail on it");
    list->maps = enough(realloc(list->maps, (size_t)(list->count + 1) * sizeof *list->maps));
    list->names = enough(realloc(list->names, (size_t)(list->count + 1) * sizeof *list->names));
    list->maps[list->count] = map;
    list->names[list->count++] = enough(strdup(input->name));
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
static void read_file(reading *read, const char *path, dungeon_format given) {
    struct stat about;
    dungeon_format second = given == DUNGEON_DETECT && cli_has_ending(path, ".in") ? DUNGEON_SIZED : given;
    bool in_doubt = stat(path, &about) == 0 && S_ISREG(about.st_mode) && !starts_as(path, DUNGEON_DETECT);
    char *operands[] = {(char *)path, NULL};
    cli_call call = read->call;
    call.options.format = in_doubt && starts_as(path, second) ? second : DUNGEON_DETECT;
    call.operands = operands;
    call.operand_count = 1;
    if (cli_each_map(&call, keep_map, read) == CLI_FAILED)
        abandon();
}

static int is_input(const struct dirent *entry) {
    return entry->d_name[0] != '.' && cli_has_ending(entry->d_name, ".in");
}

static int may_be_map(const struct dirent *entry) {
    const char *name = entry->d_name;
    return name[0] != '.' && !cli_has_ending(name, ".out") && !cli_has_ending(name, ".ans") &&
           !cli_has_ending(name, ".md");
}

static void read_folder(reading *read, const char *folder, dungeon_format given) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_input, alphasort);
    if (count == 0) {
        free(entries);
        count = scandir(folder, &entries, may_be_map, alphasort);
    }
    if (count < 0)
        give_up("cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        char path[PATH_SIZE];
        struct stat about;
        snprintf(path, sizeof path, "%s%s%s", folder, cli_has_ending(folder, "/") ? "" : "/", entries[i]->d_name);
        if (stat(path, &about) != 0 || !S_ISDIR(about.st_mode))
            read_file(read, path, given);
        free(entries[i]);
    }
    free(entries);
}

grid_list read_own_maps(const cli_call *call, const char *path, const gen_limits *limits) {
    reading read = {.call = *call, .limits = limits};
    struct stat about;
    if (stat(path, &about) == 0 && S_ISDIR(about.st_mode))
        read_folder(&read, path, call->options.format);
    else
        read_file(&read, path, call->options.format);
    if (read.list.count == 0)
        give_up("there are no maps in %s", path);
    return read.list;
}

void free_grid_list(grid_list *list) {
    for (int64_t i = 0; i < list->count; i++) {
        free_grid(&list->maps[i]);
        free(list->names[i]);
    }
    free(list->maps);
    free(list->names);
}
