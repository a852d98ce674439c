/* What the commands share. Each command is one file that defines a cli_command, listed in main.c. */
#ifndef CLI_H
#define CLI_H

#include "base/base.h"
#include "system.h"

/* Exit codes. With several results, the highest counts. */
enum { CLI_DONE = 0, CLI_NO = 1, CLI_FAILED = 2 };

/* For a map whose answer is only known as a range. The run goes on to the other maps, and then ends as CLI_FAILED. */
enum { CLI_UNDECIDED = 3 };

/* ---- flags.c and arguments.c ---- */

typedef struct cli_flag {
    const char *name;    /* without the dashes; NULL ends a list */
    const char *value;   /* what the help calls it, or its choices as "a|b"; NULL if the flag takes none */
    const char *help;    /* {} stands for the choices */
    const char *choices; /* the words that complete its value, with spaces between them */
    char letter;         /* the short form, if any */
    bool is_option; /* dungeon_set_option takes it; a flag without a value as "yes", or if it starts with no- as "no" */
} cli_flag;

typedef struct cli_call cli_call;

typedef struct cli_command {
    const char *name, *summary;
    const char *usage;     /* the help's text above the flags */
    const cli_flag *flags; /* NULL if this system lacks the command: then `run` says so, whatever is asked */
    bool reads_maps;       /* it takes cli_map_flags too */
    const char *examples;
    int (*run)(cli_call *call);
    int (*run_on_network)(cli_call *call); /* instead, under --format edges; NULL if it takes only maps */
} cli_command;

enum { CLI_MAX_FLAGS = 48 };

struct cli_call {
    const cli_command *command;
    char **operands; /* ends with NULL */
    int operand_count;
    int dashes_at; /* how many operands came before "--", or -1 */
    dungeon_options options;
    const char *values[CLI_MAX_FLAGS];      /* the last of each flag */
    const char **all_values[CLI_MAX_FLAGS]; /* each ends with NULL */
};

extern const cli_flag cli_map_flags[];

/* Parses the arguments after the command's name, and runs it unless they ask for help. */
enum { CLI_WANTS_HELP = -1 };
int cli_run(const cli_command *command, int count, char **arguments);

/* A command's own flags come first, and then the shared ones. NULL past either end, and -1 if there is none. */
const cli_flag *cli_flag_at(const cli_command *command, int index);
int cli_find_flag(const cli_command *command, const char *argument);

/* Applies DUNGEON_ISA. False after it has complained. */
bool cli_take_isa(dungeon_options *options);

/* NULL if the flag was not given, and "" if it takes no value. */
const char *cli_value(const cli_call *call, const char *name);

/* Every value of a flag that may be repeated, in order, and then NULL. */
const char *const *cli_values(const cli_call *call, const char *name);

/* Leaves `*number` alone if the flag was not given. False after it has complained. */
bool cli_number(const cli_call *call, const char *name, int64_t least, int64_t most, int64_t *number);

/* --health, or dungeon_none without it. False after it has complained. */
bool cli_health(const cli_call *call, int64_t *health);

/* The same, with a note if the cap lowers it and is not the one that was last noted. */
bool cli_take_health(const cli_call *call, int64_t *health, int64_t *noted_cap);

/* The value of --route, where that takes one; else NULL. */
const char *cli_given_route(const cli_call *call);

/* ---- help.c: each list of commands ends with NULL ---- */

const cli_command *cli_find_command(const cli_command *const *commands, const char *name);
int cli_print_help(const cli_command *command);
int cli_print_man_sections(const cli_command *const *commands);

/* Prints what the last of a command line's words could be. CLI_NO if it names a file. */
int cli_complete(const cli_command *const *commands, int count, char **words);

/* ---- report.c: all of these write to standard error, with control characters made harmless ---- */

void cli_say(const char *format, ...) DG_PRINTF(1);

/* Says it, and comes to CLI_FAILED. */
#define cli_fail(...) (cli_say(__VA_ARGS__), CLI_FAILED)

/* Says it, and keeps it for cli_print_notes. */
void cli_note(const char *message);

/* The file to name if a mapping faults. */
void cli_blame_faults_on(const char *name);

/* A line that the next one replaces. Only on a terminal, and only once the run has taken a moment. */
void cli_show_progress(const char *format, ...) DG_PRINTF(1);
void cli_clear_progress(void);

/* Sends the library's notes and progress to the functions above. */
void cli_listen(dungeon_options *options);

/* Whether it is a terminal that takes colour, and NO_COLOR is not set. */
bool cli_wants_colour(FILE *file);

/* ---- json.c: these print to standard output, and a member comes with a comma before it ---- */

/* A JSON string. Bytes that are no UTF-8 become U+FFFD. */
void cli_write_text(FILE *file, const char *text);
#define cli_print_text(text) cli_write_text(stdout, text)

/* The value is null if it equals `none`. */
void cli_print_health(const char *key, int64_t health, int64_t none);
void cli_print_cell(const char *key, dungeon_cell cell);

/* The member "notes", if any are kept. Notes that were printed are forgotten before the next map is read. */
void cli_keep_note(const char *message);
void cli_print_notes(void);
void cli_forget_printed_notes(void);

/* ---- maps.c ---- */

typedef struct cli_map {
    const dungeon_map *map;
    const char *name;  /* of its file */
    int64_t index;     /* in that file, from 0 */
    bool more_follow;  /* in that file */
    const char *moves; /* those of --route, where that takes a value and was given; else NULL */
    int64_t health;    /* that of --health, or dungeon_none under this map's rules */

    /* A level with several starts is visited once for each, with that start as the options' `from`. */
    int64_t start_index, start_count; /* otherwise 0 and 1 */
    dungeon_cell start;               /* only if there are several */
} cli_map;

/* Stores a reader, and what messages call its input. False after it has complained. */
bool cli_open_operand(const cli_call *call, const char *operand, const char **name, dungeon_reader **reader);

typedef int (*cli_map_fn)(cli_call *call, const cli_map *input, void *context);

/* Calls `each` for the maps of every operand, or of standard input, until one gives CLI_FAILED. Meanwhile
 * the call's options have the map's own rules and ends. */
int cli_each_map(cli_call *call, cli_map_fn each, void *context);

/* Says something of a map, naming it. */
void cli_say_of(const cli_map *input, const char *message);
#define cli_fail_on(input, error) (cli_say_of(input, (error)->message), CLI_FAILED)

/* Ends a result's JSON object and its line, after adding "start", "blocked_at" and "notes" where they apply. */
void cli_end_json(const cli_map *input, const dungeon_blockage *blockage);

/* ---- output.c ---- */

/* A file that appears whole or not at all. One can be open at a time. */
typedef struct cli_output {
    FILE *file;
    const char *name;
} cli_output;

/* NULL and "-" are standard output. False after it has complained. */
bool cli_open_output(cli_output *output, const char *path);

/* Keeps the file unless `status` is CLI_FAILED. Returns `status`, or CLI_FAILED if writing failed. */
int cli_close_output(cli_output *output, int status);

/* Reports errno, and returns CLI_FAILED. */
int cli_write_failed(const char *name);

/* Without its folders. */
const char *cli_file_name(const char *path);

/* `ending` is in lower case, and the path in either. */
bool cli_has_ending(const char *path, const char *ending);

#endif
