#include "cli.h"

#include <errno.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static char temporary[4096];

int cli_write_failed(const char *name) {
    /* Whoever closed the pipe, as `head` does, has no use for a message. */
    if (errno != EPIPE)
        cli_say("cannot write %s: %s", name, strerror(errno ? errno : EIO));
    return CLI_FAILED;
}

bool cli_has_ending(const char *path, const char *ending) {
    return path && strlen(path) >= strlen(ending) && strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

dungeon_format cli_format_of(const char *path, dungeon_format otherwise) {
    if (cli_has_ending(path, ".npy"))
        return DUNGEON_NPY;
    if (cli_has_ending(path, ".json") || cli_has_ending(path, ".jsonl"))
        return DUNGEON_JSON;
    return cli_has_ending(path, ".csv") ? DUNGEON_PLAIN : otherwise;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Beside the target, because a rename cannot cross file systems. */
static FILE *open_temporary(const char *target, mode_t mode) {
    const char *slash = strrchr(target, '/');
    int folder = slash ? (int)(slash + 1 - target) : 0;
    if (snprintf(temporary, sizeof temporary, "%.*s.dungeon-XXXXXX", folder, target) >= (int)sizeof temporary) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return NULL;
    cli_remove_on_signal(temporary);
    fchmod(descriptor, mode);
    FILE *file = fdopen(descriptor, "wb");
    if (!file) {
        close(descriptor);
        unlink(temporary);
        cli_remove_on_signal(NULL);
    }
    return file;
}

bool cli_open_output(cli_output *output, const char *path) {
    *output = (cli_output){.file = stdout, .name = "standard output"};
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return true;
    output->name = path;
    output->file = NULL;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        output->file = fopen(path, "wb");
    } else if (!exists || access(path, W_OK) == 0) {
        /* A link stays a link. */
        output->target = exists ? realpath(path, NULL) : strdup(path);
        if (output->target)
            output->file = open_temporary(output->target, exists ? old.st_mode & 0777 : new_file_mode());
    }
    if (output->file) {
        static char buffer[1 << 18];
        setvbuf(output->file, buffer, _IOFBF, sizeof buffer);
        return true;
    }
    cli_write_failed(path);
    free(output->target);
    return false;
}

int cli_close_output(cli_output *output, int status) {
    bool written = !ferror(output->file);
    written &= (output->file == stdout ? fflush(stdout) : fclose(output->file)) == 0;
    if (status != CLI_FAILED && (!written || (output->target && rename(temporary, output->target) != 0)))
        status = cli_write_failed(output->name);
    if (output->target && status == CLI_FAILED)
        unlink(temporary);
    cli_remove_on_signal(NULL);
    free(output->target);
    return status;
}
