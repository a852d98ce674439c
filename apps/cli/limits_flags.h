/* The flags that generate and judge share. */
#ifndef CLI_LIMITS_FLAGS_H
#define CLI_LIMITS_FLAGS_H

#include "cli.h"
#include "generate/generate.h"

/* Takes --limits, and then --rows, --cols, --min-side, --min, --max, --ends and --format over it. A cell may lie
 * within `reach` of 0. False after it has complained. */
bool cli_take_limits(const cli_call *call, int64_t reach, gen_limits *limits);

#endif
