/* A folder of tests, in which each map NAME.in has its answer in NAME.out or NAME.ans. */
#ifndef CLI_SUITE_FOLDER_H
#define CLI_SUITE_FOLDER_H

#include "cli.h"

/* Writes the map with that index, and its answer. False after it has complained. */
typedef bool (*cli_test_fn)(void *context, int64_t index, const char *map_path, const char *answer_path);

/* Fills the folder with `count` numbered tests. If it has tests already, it is refused unless `force` is set, and then
 * they are all removed. If a test cannot be written, the folder keeps the files that it had. Returns the exit code. */
int cli_write_suite(const char *folder, int64_t count, bool force, cli_test_fn write_test, void *context);

#endif
