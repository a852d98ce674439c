/* Where results go, and in what format. */
#include "cli.h"

#include <ctype.h>
#include <errno.h>

int cli_write_failed(const char *name) {
    /* Whoever closed the pipe, as `head` does, has no use for a message. */
    if (errno != EPIPE)
        cli_say("cannot write %s: %s", name, strerror(errno ? errno : EIO));
    return CLI_FAILED;
}

const char *cli_file_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, cli_path_separators));)
        path = separator + 1;
    return path;
}

bool cli_has_ending(const char *path, const char *ending) {
    if (!path || strlen(path) < strlen(ending))
        return false;
    for (path += strlen(path) - strlen(ending); *path && tolower((unsigned char)*path) == *ending; path++)
        ending++;
    return !*path;
}

dungeon_format cli_format_of(const char *path, dungeon_format otherwise) {
    if (cli_has_ending(path, ".npy"))
        return DUNGEON_NPY;
    if (cli_has_ending(path, ".json") || cli_has_ending(path, ".jsonl"))
        return DUNGEON_JSON;
    return cli_has_ending(path, ".csv") ? DUNGEON_PLAIN : otherwise;
}

bool cli_open_output(cli_output *output, const char *path) {
    static char buffer[1 << 18];
    *output = (cli_output){stdout, "standard output"};
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return true;
    *output = (cli_output){cli_create(path), path};
    if (output->file)
        setvbuf(output->file, buffer, _IOFBF, sizeof buffer);
    else
        cli_write_failed(path);
    return output->file != NULL;
}

int cli_close_output(cli_output *output, int status) {
    bool whole = status != CLI_FAILED && !ferror(output->file);
    whole &= output->file == stdout ? fflush(stdout) == 0 : cli_finish(output->file, whole);
    return whole || status == CLI_FAILED ? status : cli_write_failed(output->name);
}
