/* All that the command asks of the system beyond ISO C and os.h; the judge has its own. A port adds a system_NAME.c. */
#ifndef CLI_SYSTEM_H
#define CLI_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Readies the standard streams and the signals, and gives the arguments in UTF-8 where the system has them otherwise.
 * It ignores SIGPIPE and SIGXFSZ, which a child process inherits unless it resets them. */
char **cli_start(int *count, char **arguments);

/* The line to print, before exit 2, if a mapped file fails. Borrowed. */
void cli_set_fault_message(const char *line);

/* The keys that end typed input. */
extern const char cli_end_of_input[];

/* What sets a path's folders apart. */
extern const char cli_path_separators[];

int64_t cli_milliseconds(void);
bool cli_is_terminal(FILE *file);

typedef enum cli_path_kind { CLI_MISSING, CLI_FILE, CLI_FOLDER } cli_path_kind;
cli_path_kind cli_look_at(const char *path);
void cli_remove(const char *path);

/* The rest set errno when they fail. */

/* True too if it is there already. */
bool cli_make_folder(const char *path);

/* Opens a temporary file that is to replace `path`; or a device, a pipe or an open descriptor itself. One at a time. */
FILE *cli_create(const char *path);

/* Closes that file. If `keep` is set and all of it is on the disk, it takes its place; otherwise it is removed. */
bool cli_finish(FILE *file, bool keep);

#endif
