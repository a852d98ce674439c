/* The flags that commands share, and finding a flag in a command's table. */
#include "cli.h"

#define CORNERS "top-left top-right bottom-left bottom-right"

const cli_flag cli_map_flags[] = {
    {"from", "CELL", "the start: ROW,COL from 0, or {}", .choices = CORNERS, .is_option = true},
    {"to", "CELL", "the goal; a corner given alone makes the other end the opposite corner", .choices = CORNERS,
     .is_option = true},
    {"moves", "toward|4", "only toward the goal (the default), or up, down, left and right anywhere",
     .is_option = true},
    {"gains", "once|repeat", "whether a gain applies at its first entry (the default), or at each", .is_option = true},
    {"wall", "TOKEN", "what marks a wall besides X: -9999, '#', null, nan", .is_option = true},
    {"min-health", "N", "health must always be at least N; by default 1", .is_option = true},
    {"max-health", "N", "healing past N is lost, and nobody starts with more", .is_option = true},
    {"format", "NAME", "{}; by default detected", .choices = "plain json sized cases npy", .is_option = true},
    {.name = "tile",
     .value = "CHARS=VALUE",
     .help = "the map is one character a cell, and each of CHARS is VALUE: a number, X, start or goal; repeat it for "
             "each kind of cell"},
    {"skip-rows", "N", "skip the first N lines", .is_option = true},
    {"skip-cols", "N", "skip the first N fields of each row", .is_option = true},
    {"decimal", ".|,", "the decimal mark, where 1.000 or 1,000 is in doubt", .is_option = true},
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
        if (letter ? flag->letter == letter : strlen(flag->name) == length && strncmp(flag->name, name, length) == 0)
            return i;
    return -1;
}

int cli_find_flag(const cli_command *command, const char *argument) {
    if (strncmp(argument, "--", 2) == 0)
        return find_name(command, argument + 2, strcspn(argument + 2, "="), 0);
    return argument[0] == '-' ? find_name(command, "", 0, argument[1]) : -1;
}

const char *cli_value(const cli_call *call, const char *name) {
    int index = find_name(call->command, name, strlen(name), 0);
    return index < 0 ? NULL : call->values[index];
}
