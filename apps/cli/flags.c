/* The flags that commands share, and finding a flag in a command's table. */
#include "cli.h"

#define CORNERS "top-left top-right bottom-left bottom-right"

const cli_flag cli_map_flags[] = {
    {"from", "CELL", "the start: ROW,COL from 0, or {}; on a network, a name", .choices = CORNERS, .is_option = true},
    {"to", "CELL", "the goal; a corner given alone makes the other end the opposite corner", .choices = CORNERS,
     .is_option = true},
    {"moves", "toward|4|8", "only toward the goal (the default); up, down, left and right anywhere; or diagonally too",
     .is_option = true},
    {"no-corner-cutting", NULL, "allow a diagonal only where neither cell beside it is a wall", .is_option = true},
    {"corner-cutting", NULL, "allow every diagonal (the default), whatever the level's rules say", .is_option = true},
    {"gains", "once|repeat", "whether a gain applies at its first entry (the default), or at each", .is_option = true},
    {"losses", "repeat|once", "whether a loss applies at each entry (the default), or at its first", .is_option = true},
    {"wall", "TOKEN", "what marks a wall besides X: -9999, '#', null, nan", .is_option = true},
    {"min-health", "N", "health must always be at least N; by default 1", .is_option = true},
    {"max-health", "N",
     "healing past N is lost, and nobody starts with more. If N is the word {}, the cap is whatever he starts with",
     .choices = "start", .is_option = true},
    {.name = "tile",
     .value = "CHARS=WORDS",
     .help = "the map is one character a cell, and each of CHARS means WORDS, with commas between them: a number, X, "
             "start, goal, once, repeat, required, key:NAME, door:NAME, lock:NAME, link:NAME, to:NAME or at:NAME. "
             "Repeat it for each kind of cell"},
    {.name = "tile-id", .value = "IDS=WORDS", .help = "the same for a map of tile numbers, as in 1,5,20-35=X"},
    {"other-tiles", "WORDS", "what the characters or tile numbers that are not named mean", .is_option = true},
    {.name = "rules",
     .value = "FILE",
     .help = "take rules and tiles from a level file without a map; flags and a level's own rules override them"},
    {"terrain", "LEVEL,UP,DOWN",
     "the cells are heights, and a move costs LEVEL x its length + UP x the rise - DOWN x the fall", .is_option = true},
    {"cell-size", "METRES", "on terrain, the length of a move along a row", .is_option = true},
    {"max-slope", "SLOPE", "on terrain, close the moves that rise or fall more than SLOPE x their length",
     .is_option = true},
    {.name = "charger", .value = "ROW,COL", .help = "on terrain, a cell that fills him up; repeat it for each"},
    {"scale", "N", "allow fractions: multiply cells by N and round them down, or costs and round them up",
     .is_option = true},
    {"both-ways", NULL, "on a network, each edge also leads back at the same cost", .is_option = true},
    {"format", "NAME", "{}. All are detected but the last, a network with from, to and cost on each line",
     .choices = "plain json sized cases npy edges", .is_option = true},
    {"skip-rows", "N", "skip the first N lines", .is_option = true},
    {"skip-cols", "N", "skip the first N fields of each row", .is_option = true},
    {"decimal", ".|,", "the decimal mark, where 1.000 or 1,000 is in doubt", .is_option = true},
    {"strict", NULL, "fail on anything that would be skipped with a note", .is_option = true},
    {"threads", "N", "at most N threads; by default one for each processor", .is_option = true},
    {.name = "no-mmap", .help = "read files instead of mapping them"},
    {0},
};

const cli_flag *cli_flag_at(const cli_command *command, int index) {
    int own = 0;
    while (command->flags && command->flags[own].name)
        own++;
    if (index < own)
        return index < 0 ? NULL : &command->flags[index];
    return command->reads_maps && cli_map_flags[index - own].name ? &cli_map_flags[index - own] : NULL;
}

static int find_name(const cli_command *command, const char *name, size_t length, char letter) {
    const cli_flag *flag;
    for (int i = 0; i < CLI_MAX_FLAGS && (flag = cli_flag_at(command, i)); i++)
        if (letter ? flag->letter == letter
                   : *flag->name == *name && strncmp(flag->name, name, length) == 0 && !flag->name[length])
            return i;
    return -1;
}

int cli_find_flag(const cli_command *command, const char *argument) {
    if (strncmp(argument, "--", 2) == 0)
        return find_name(command, argument + 2, strcspn(argument + 2, "="), 0);
    return argument[0] == '-' ? find_name(command, "", 0, argument[1]) : -1;
}

const char *const *cli_values(const cli_call *call, const char *name) {
    static const char *const none[] = {NULL};
    int index = find_name(call->command, name, strlen(name), 0);
    return index >= 0 && call->all_values[index] ? call->all_values[index] : none;
}

const char *cli_value(const cli_call *call, const char *name) {
    int index = find_name(call->command, name, strlen(name), 0);
    return index < 0 ? NULL : call->values[index];
}
