/* From a command's arguments to its flags' values and its operands. */
#include "cli.h"
#include "output.h"
#include "read/level/rule_file.h"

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
    *health = dungeon_none(&call->options);
    return cli_number(call, "health", *health + 1, INT64_MAX, health);
}

bool cli_take_health(const cli_call *call, int64_t *health, int64_t *noted_cap) {
    const int64_t cap = call->options.max_health;
    char note[128];
    if (!cli_health(call, health))
        return false;
    if (cap > 0 && *health > cap && cap != *noted_cap) {
        snprintf(note, sizeof note,
                 "note: --health %" PRId64 " is above --max-health, so the knight starts with %" PRId64, *health, cap);
        cli_note(note);
        *noted_cap = cap;
    }
    return true;
}

const char *cli_given_route(const cli_call *call) {
    const char *route = cli_value(call, "route");
    return route && cli_flag_at(call->command, cli_find_flag(call->command, "--route"))->value ? route : NULL;
}

bool cli_take_isa(dungeon_options *options) {
    const char *isa = getenv("DUNGEON_ISA");
    dungeon_error error;
    if (!isa || !*isa || dungeon_set_option(options, "isa", isa, &error) == DUNGEON_OK)
        return true;
    cli_say("DUNGEON_ISA: %s", error.message);
    return false;
}

/* A second value of these would look as if it added to the first. */
static const char *advice_on_repeating(const cli_flag *flag) {
    if (strcmp(flag->name, "wall") == 0)
        return "can name only one token besides X; give the walls one mark";
    return strcmp(flag->name, "rules") == 0 ? "can name only one file; put the rules together" : NULL;
}

/* The list ends with NULL. It is made with room for `most` values when it gets its first. */
static bool append(const char ***list, const char *value, int most) {
    if (!*list)
        *list = (const char **)calloc((size_t)most + 1, sizeof **list);
    if (!*list)
        return false;
    const char **end = *list;
    while (*end)
        end++;
    *end = value;
    return true;
}

/* `count` is that of all the arguments. Returns how many it took, or 0 after it has complained. */
static int take_flag(cli_call *call, char **arguments, int count) {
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
    const char **list = call->all_values[index];
    if (!flag->value && attached)
        cli_say("--%s takes no value; see 'dungeon %s --help'", flag->name, command);
    else if (!value)
        cli_say("--%s needs a value: --%s %s", flag->name, flag->name, flag->value);
    else if (list && advice_on_repeating(flag) && strcmp(*list, value) != 0)
        cli_say("--%s %s", flag->name, advice_on_repeating(flag));
    else if (!append(&call->all_values[index], value, count))
        cli_say("out of memory");
    else {
        call->values[index] = value;
        return flag->value && !attached ? 2 : 1;
    }
    return 0;
}

static dungeon_status set_option(dungeon_options *options, const cli_flag *flag, const char *value,
                                 dungeon_error *error) {
    if (flag->value)
        return dungeon_set_option(options, flag->name, value, error);
    const bool denies = strncmp(flag->name, "no-", 3) == 0;
    return dungeon_set_option(options, flag->name + (denies ? 3 : 0), denies ? "no" : "yes", error);
}

static dungeon_status take_chargers(const char *const *values, dungeon_options *options, dungeon_error *error) {
    while (values[options->charger_count])
        options->charger_count++;
    dungeon_cell *chargers = calloc((size_t)options->charger_count + 1, sizeof *chargers);
    if (!(options->chargers = chargers))
        return dg_no_memory(error);
    for (; *values; values++) {
        dungeon_options parsed = dungeon_defaults();
        dungeon_set_option(&parsed, "from", *values, NULL);
        if (parsed.from.place != DUNGEON_AT_CELL)
            return dg_fail(error, DUNGEON_BAD_ARGUMENT, "--charger takes ROW,COL counted from 0, not '%.60s'", *values);
        *chargers++ = parsed.from.cell;
    }
    return DUNGEON_OK;
}

static bool is_network(const cli_call *call) {
    const char *format = cli_value(call, "format");
    return call->command->reads_maps && format && strcmp(format, "edges") == 0;
}

static bool is_listed(const cli_flag *flag, const char *names) {
    char key[40];
    snprintf(key, sizeof key, " %s ", flag->name);
    return strstr(names, key);
}

/* On a network the ends are names, which mean nothing until it has been read. */
static dungeon_status take_value(cli_call *call, const cli_flag *flag, const char *value, dungeon_error *error) {
    static const char for_networks[] = " from to both-ways min-health max-health scale format skip-rows skip-cols "
                                       "decimal strict threads no-mmap health route json output ";
    const bool is_end = is_listed(flag, " from to ");
    if (is_network(call) && !is_listed(flag, for_networks))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "--%s is for maps, and --format edges reads a network; %s",
                       flag->name,
                       is_listed(flag, " charger ") ? "a charger there is an edge from a node to itself with a gain"
                                                    : "leave it out");
    if (!is_network(call) && is_listed(flag, " both-ways "))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "--both-ways is for a network; say --format edges too");
    if (!flag->is_option || (is_end && is_network(call)))
        return DUNGEON_OK;
    const dungeon_status status = set_option(&call->options, flag, value, error);
    if (status != DUNGEON_OK && is_end && call->command->run_on_network && !strchr(value, ','))
        snprintf(error->message + strlen(error->message), sizeof error->message - strlen(error->message),
                 "; for a node of a network, say --format edges");
    return status;
}

/* Turns the flags into options, once all of them are known. */
static dungeon_status take_options(cli_call *call, char **rules, dungeon_error *error) {
    dungeon_options *options = &call->options;
    const cli_flag *flag;
    if (is_network(call) && !call->command->run_on_network)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "%s takes only maps; solve, check and table take --format edges",
                       call->command->name);
    for (int i = 0; (flag = cli_flag_at(call->command, i)); i++)
        for (const char **value = call->all_values[i]; value && *value; value++)
            DG_TRY(take_value(call, flag, *value, error));
    options->map_files = !cli_value(call, "no-mmap");
    options->tiles = cli_values(call, "tile");
    options->tile_ids = cli_values(call, "tile-id");
    options->rules_name = cli_value(call, "rules");
    if (options->rules_name)
        DG_TRY(dg_load_rules(options->rules_name, options, rules, error));
    options->rules = *rules;
    return take_chargers(cli_values(call, "charger"), options, error);
}

/* Operands move to the front of the same array. */
static int parse(cli_call *call, int count, char **arguments) {
    for (int i = 0, taken; i < count; i += taken) {
        char *argument = arguments[i];
        taken = 1;
        if (call->dashes_at >= 0 || argument[0] != '-' || !argument[1]) {
            arguments[call->operand_count++] = argument;
        } else if (strcmp(argument, "--") == 0) {
            call->dashes_at = call->operand_count;
        } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            return CLI_WANTS_HELP;
        } else if ((taken = take_flag(call, arguments + i, count)) == 0) {
            return CLI_FAILED;
        }
    }
    arguments[call->operand_count] = NULL;
    return CLI_DONE;
}

int cli_run(const cli_command *command, int count, char **arguments) {
    cli_call call = {.command = command, .operands = arguments, .dashes_at = -1, .options = dungeon_defaults()};
    char *rules = NULL;
    dungeon_error error;
    cli_listen(&call.options);
    int status = parse(&call, count, arguments);
    if (status == CLI_DONE && take_options(&call, &rules, &error) != DUNGEON_OK)
        status = cli_fail("%s", error.message);
    if (status == CLI_DONE && !(cli_take_isa(&call.options) && cli_check_outputs(&call)))
        status = CLI_FAILED;
    if (status == CLI_DONE)
        status = is_network(&call) ? command->run_on_network(&call) : command->run(&call);
    dungeon_free(rules);
    free((void *)call.options.chargers);
    for (int i = 0; i < CLI_MAX_FLAGS; i++)
        free((void *)call.all_values[i]);
    return status;
}
