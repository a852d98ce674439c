/* What may be written where. A command's outputs are the values of its flags --output and --report. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "cli.h"
#include "write/writer.h"

/* Each of these returns false after it has complained. */

/* Refuses an output that is a source file, or one of the inputs that the command line shows: an operand, standard
 * input, or the value of a flag that takes a FILE, a PATH or @FILE. Every command passes this before it runs. */
bool cli_check_outputs(const cli_call *call);

/* The same check for an input that a command finds by itself, such as a file in a folder. */
bool cli_check_input(const cli_call *call, const char *input);

/* Sets the writer's format and separator if the path's ending names them, and otherwise leaves them alone.
 * Refuses an ending that promises a format in which maps are not written. The path may be NULL. */
bool cli_take_format(const char *path, map_writer *writer);

#endif
