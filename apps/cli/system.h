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

/* Whether both paths lead to one regular file, through any links. `other` may be NULL, for standard input. */
bool cli_is_same_file(const char *path, const char *other);

/* The rest set errno when they fail. */

/* Stores the path of an existing file, with all links followed. */
enum { CLI_LONGEST_PATH = 4096 };
bool cli_resolve(const char *path, char resolved[CLI_LONGEST_PATH]);

/* Calls `each` with every name in the folder, in no order. It may remove files meanwhile. */
bool cli_list_folder(const char *path, void (*each)(void *context, const char *name), void *context);

/* True too if there is no such file. */
bool cli_remove(const char *path);

/* Replaces `to`, if there is such a file. */
bool cli_rename(const char *from, const char *to);

/* True too if it is there already. */
bool cli_make_folder(const char *path);

/* Opens a temporary file that is to replace `path`; or a device, a pipe or an open descriptor itself. One at a time. */
FILE *cli_create(const char *path);

/* Closes that file. If `keep` is set and all of it is on the disk, it takes its place; otherwise it is removed. */
bool cli_finish(FILE *file, bool keep);

#endif
