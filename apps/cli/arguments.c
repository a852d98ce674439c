/* From a command's arguments to its flags' values and its operands. */
#include "cli.h"

#include <errno.h>
#include <stdlib.h>

bool cli_number(const cli_call *call, const char *name, int64_t least, int64_t most, int64_t *number) {
    const char *text = cli_value(call, name);
    if (!text)
        return true;
    char *end;
    errno = 0;
    int64_t value = strtoll(text, &end, 10);
    if (errno != 0 || end == text || *end || value < least || value > most) {
        cli_say("--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name, least, most, text);
        return false;
    }
    *number = value;
    return true;
}

bool cli_health(const cli_call *call, int64_t *health) {
    int64_t cap = call->options.max_health;
    *health = dungeon_none(&call->options);
    if (!cli_number(call, "health", *health + 1, INT64_MAX, health))
        return false;
    if (cap > 0 && *health > cap)
        cli_say("note: --health %" PRId64 " is above --max-health, so the knight starts with %" PRId64, *health, cap);
    return true;
}

bool cli_take_isa(dungeon_options *options) {
    const char *isa = getenv("DUNGEON_ISA");
    dungeon_error error;
    if (!isa || !*isa || dungeon_set_option(options, "isa", isa, &error) == DUNGEON_OK)
        return true;
    cli_say("DUNGEON_ISA: %s", error.message);
    return false;
}

/* Returns how many arguments it took, or 0 after it has complained. */
static int take_flag(cli_call *call, char **arguments, const char **tiles) {
    const char *argument = arguments[0];
    const char *command = call->command->name;
    int index = cli_find_flag(call->command, argument);
    const cli_flag *flag = cli_flag_at(call->command, index);
    if (!flag) {
        cli_say("%s has no option '%s'; see 'dungeon %s --help'", command, argument, command);
        return 0;
    }
    bool is_long = argument[1] == '-';
    const char *rest = argument + 2 + (is_long ? strlen(flag->name) : 0);
    const char *attached = *rest ? rest + is_long : NULL;
    const char *value = !flag->value ? "" : attached ? attached : arguments[1];
    dungeon_error error;
    if (!flag->value && attached)
        cli_say("--%s takes no value; see 'dungeon %s --help'", flag->name, command);
    else if (!value)
        cli_say("--%s needs a value: --%s %s", flag->name, flag->name, flag->value);
    else if (strcmp(flag->name, "wall") == 0 && call->values[index] && strcmp(call->values[index], value) != 0)
        cli_say("--wall can name only one token besides X; give the walls one mark");
    else if (flag->is_option && dungeon_set_option(&call->options, flag->name, value, &error) != DUNGEON_OK)
        cli_say("%s", error.message);
    else {
        call->values[index] = value;
        if (strcmp(flag->name, "tile") == 0) {
            call->options.tiles = tiles;
            while (*tiles)
                tiles++;
            *tiles = value;
        }
        return flag->value && !attached ? 2 : 1;
    }
    return 0;
}

static int parse_and_run(const cli_command *command, int count, char **arguments, const char **tiles) {
    /* Operands move to the front of the same array. */
    cli_call call = {.command = command, .operands = arguments, .dashes_at = -1, .options = dungeon_defaults()};
    cli_listen(&call.options);
    for (int i = 0, taken; i < count; i += taken) {
        char *argument = arguments[i];
        taken = 1;
        if (call.dashes_at >= 0 || argument[0] != '-' || !argument[1]) {
            arguments[call.operand_count++] = argument;
        } else if (strcmp(argument, "--") == 0) {
            call.dashes_at = call.operand_count;
        } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            return CLI_WANTS_HELP;
        } else if ((taken = take_flag(&call, arguments + i, tiles)) == 0) {
            return CLI_FAILED;
        }
    }
    arguments[call.operand_count] = NULL;
    if (!cli_take_isa(&call.options))
        return CLI_FAILED;
    call.options.map_files = !cli_value(&call, "no-mmap");
    return command->run(&call);
}

int cli_run(const cli_command *command, int count, char **arguments) {
    const char **tiles = calloc((size_t)count + 1, sizeof *tiles);
    int status = tiles ? parse_and_run(command, count, arguments, tiles) : cli_fail("out of memory");
    free(tiles);
    return status;
}
