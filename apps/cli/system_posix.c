/* The command on a POSIX system. */
#include "system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

const char cli_end_of_input[] = "Ctrl-D on a new line";
const char cli_path_separators[] = "/";

static char temporary[CLI_LONGEST_PATH], target[CLI_LONGEST_PATH];
static volatile sig_atomic_t has_temporary;
static const char *fault_message = "";
static int output_flags;
static pid_t owner; /* of all these: a forked copy of the process leaves them alone */

static void remove_temporary(void) {
    if (has_temporary)
        unlink(temporary);
    has_temporary = false;
}

static void clean_up(void) {
    if (getpid() != owner)
        return;
    remove_temporary();
    if (output_flags & O_NONBLOCK)
        fcntl(STDOUT_FILENO, F_SETFL, output_flags);
}

static void on_fault(int number) {
    static atomic_flag reporting = ATOMIC_FLAG_INIT;
    (void)number;
    while (atomic_flag_test_and_set(&reporting))
        pause(); /* another thread is about to end the process */
    /* Earlier results stand. Only the library touches a mapping, so the fault cannot have interrupted stdio. */
    fflush(stdout);
    (void)!write(STDERR_FILENO, fault_message, strlen(fault_message));
    clean_up();
    _exit(2);
}

static void on_stop(int number) {
    clean_up();
    signal(number, SIG_DFL);
    raise(number);
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

char **cli_start(int *count, char **arguments) { /* NOLINT(readability-non-const-parameter): Windows sets it */
    (void)count;
    /* The next file opened would take the place of a closed stream. Opened the wrong way, the stream still fails. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    /* Another program may have left it in non-blocking mode, in which stdio gives up on a full pipe. */
    output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    if (output_flags & O_NONBLOCK)
        fcntl(STDOUT_FILENO, F_SETFL, output_flags & ~O_NONBLOCK);
    owner = getpid();
    atexit(clean_up);

    static const int stops[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGABRT,   SIGALRM, SIGTERM,
                                SIGUSR1, SIGUSR2, SIGXCPU, SIGVTALRM, SIGPROF};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        struct sigaction before;
        if (sigaction(stops[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            handle(stops[i], on_stop);
    }
    handle(SIGBUS, on_fault);
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
    return arguments;
}

void cli_set_fault_message(const char *line) {
    fault_message = line;
}

int64_t cli_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool cli_is_terminal(FILE *file) {
    return isatty(fileno(file));
}

cli_path_kind cli_look_at(const char *path) {
    struct stat found;
    if (stat(path, &found) != 0)
        return CLI_MISSING;
    return S_ISDIR(found.st_mode) ? CLI_FOLDER : CLI_FILE;
}

static bool is_same(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

bool cli_is_same_file(const char *path, const char *other) {
    struct stat first, second;
    return stat(path, &first) == 0 && S_ISREG(first.st_mode) &&
           (other ? stat(other, &second) : fstat(STDIN_FILENO, &second)) == 0 && is_same(&first, &second);
}

bool cli_resolve(const char *path, char resolved[CLI_LONGEST_PATH]) {
    char *found = realpath(path, NULL);
    if (!found)
        return false;
    snprintf(resolved, CLI_LONGEST_PATH, "%s", found);
    free(found);
    return true;
}

bool cli_list_folder(const char *path, void (*each)(void *context, const char *name), void *context) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, NULL);
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        each(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

bool cli_remove(const char *path) {
    return unlink(path) == 0 || errno == ENOENT;
}

bool cli_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool cli_make_folder(const char *path) {
    return mkdir(path, 0777) == 0 || errno == EEXIST;
}

/* Stores the path of `name` in the folder of the target. */
static bool beside_target(char *path, const char *name) {
    const char *slash = strrchr(target, '/');
    int folder = slash && *name != '/' ? (int)(slash + 1 - target) : 0;
    errno = ENAMETOOLONG;
    return snprintf(path, CLI_LONGEST_PATH, "%.*s%s", folder, target, name) < CLI_LONGEST_PATH;
}

/* Its number if the target is in /dev/fd, by whatever path; otherwise -1. */
static int descriptor_of_target(void) {
    char folder[CLI_LONGEST_PATH], *end;
    struct stat ours, descriptors;
    const char *slash = strrchr(target, '/'), *name = slash ? slash + 1 : target;
    long number = strtol(name, &end, 10);
    bool is_one = end > name && !*end && number <= INT16_MAX && beside_target(folder, ".") &&
                  stat(folder, &ours) == 0 && stat("/dev/fd", &descriptors) == 0 && is_same(&ours, &descriptors);
    return is_one ? (int)number : -1;
}

/* On Linux, such a link stands for another process's open file. */
static bool target_is_in_proc(void) {
    struct stat link, proc;
    return lstat(target, &link) == 0 && stat("/proc/self", &proc) == 0 && link.st_dev == proc.st_dev;
}

/* Beside the target, because a rename cannot cross file systems. */
static int open_temporary(void) {
    struct stat old;
    mode_t mask = umask(0);
    umask(mask);
    bool exists = stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return open(target, O_WRONLY);
    if ((exists && access(target, W_OK) != 0) || !beside_target(temporary, ".dungeon-XXXXXX"))
        return -1;
    /* No signal may come between making the file and noting it. */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    int descriptor = mkstemp(temporary);
    has_temporary = descriptor >= 0;
    sigprocmask(SIG_SETMASK, &before, NULL);
    if (descriptor >= 0)
        fchmod(descriptor, exists ? old.st_mode & 0777 : 0666 & ~mask);
    return descriptor;
}

/* A link stays a link, whether or not its target exists. */
static int open_through_links(const char *path) {
    char next[CLI_LONGEST_PATH], link[CLI_LONGEST_PATH];
    struct stat found;
    if (stat(path, &found) != 0 && errno != ENOENT) /* as for a stranger's link in /tmp, which Linux will not follow */
        return -1;
    target[0] = '\0';
    for (int links = 0; links <= MOST_LINKS; links++, path = link) {
        if (!beside_target(next, path))
            return -1;
        memcpy(target, next, sizeof target);
        int descriptor = descriptor_of_target();
        if (descriptor >= 0)
            return dup(descriptor);
        if (target_is_in_proc())
            return open(target, O_WRONLY | O_APPEND);
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return open_temporary();
        link[length] = '\0';
    }
    errno = ELOOP;
    return -1;
}

FILE *cli_create(const char *path) {
    int descriptor = open_through_links(path);
    FILE *file = descriptor < 0 || fcntl(descriptor, F_SETFD, FD_CLOEXEC) != 0 ? NULL : fdopen(descriptor, "wb");
    if (!file && descriptor >= 0) {
        int code = errno == EINVAL ? EBADF : errno; /* it is open only for reading */
        close(descriptor);
        remove_temporary();
        errno = code;
    }
    return file;
}

/* Without this, a power cut could leave the new name on a file that is still empty. */
static bool sync_file(int descriptor) {
#ifdef F_BARRIERFSYNC
    if (fcntl(descriptor, F_BARRIERFSYNC) == 0) /* on macOS, fsync lets the drive reorder */
        return true;
#endif
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool cli_finish(FILE *file, bool keep) {
    keep = keep && fflush(file) == 0 && (!has_temporary || sync_file(fileno(file)));
    keep &= fclose(file) == 0;
    if (keep && (!has_temporary || rename(temporary, target) == 0)) {
        has_temporary = false;
        return true;
    }
    int code = errno;
    remove_temporary();
    errno = code;
    return false;
}
