/* Finds the command, and runs it. */
#include "cli.h"

extern const cli_command solve_command, check_command, table_command, explain_command, draw_command, generate_command,
    judge_command;

static const cli_command *const commands[] = {
    &solve_command, &check_command,    &table_command, &explain_command,
    &draw_command,  &generate_command, &judge_command, NULL,
};

static int print_overview(FILE *to) {
    fputs("Usage: dungeon COMMAND [ARGUMENTS]\n\n"
          "Finds the least health with which a knight can cross a map of gains and losses,\n"
          "never falling below 1. He moves toward the goal, or freely through a level with\n"
          "monsters, keys and stairs. It also finds the least charge for a trip.\n\nCommands:\n",
          to);
    for (int i = 0; commands[i]; i++)
        fprintf(to, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    fputs("\nExample:\n  dungeon solve --route '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n\n"
          "Exit codes: 0 done, 1 a true \"no\", 2 could not do it.\n"
          "See 'dungeon COMMAND --help' for more, and 'dungeon --version'.\n",
          to);
    return to == stdout ? CLI_DONE : CLI_FAILED;
}

static int print_version(void) {
    dungeon_options options = dungeon_defaults();
    if (!cli_take_isa(&options))
        return CLI_FAILED;
    printf("dungeon %s (%s)\n", dungeon_version(), dungeon_isa(&options));
    return CLI_DONE;
}

static int dispatch(int count, char **arguments) {
    if (count == 0)
        return print_overview(stderr);
    const char *first = arguments[0];
    if (strcmp(first, "--version") == 0 || strcmp(first, "-V") == 0)
        return print_version();
    /* These two serve packaging/, and not people. */
    if (strcmp(first, "--complete") == 0)
        return cli_complete(commands, count - 1, arguments + 1);
    if (strcmp(first, "--man-sections") == 0)
        return cli_print_man_sections(commands);
    bool wants_help = strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0;
    if (wants_help && count == 1)
        return print_overview(stdout);
    const char *name = arguments[wants_help];
    const cli_command *command = cli_find_command(commands, name);
    if (!command)
        return cli_fail("there is no command '%s'; try 'dungeon solve MAP', or see 'dungeon --help'", name);
    if (!command->flags)
        return command->run(NULL);
    int status = wants_help ? CLI_WANTS_HELP : cli_run(command, count - 1, arguments + 1);
    return status == CLI_WANTS_HELP ? cli_print_help(command) : status;
}

int main(int argc, char **argv) {
    argv = cli_start(&argc, argv);
    int status = dispatch(argc > 0 ? argc - 1 : 0, argv + 1);
    cli_clear_progress();
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != CLI_FAILED)
        return cli_write_failed("standard output");
    return status;
}
