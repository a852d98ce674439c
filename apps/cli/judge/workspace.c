#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static const int watched[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
enum { WATCHED = sizeof watched / sizeof *watched };

static struct sigaction before[WATCHED];
static volatile sig_atomic_t stop_signal;
static bool is_open;
static int wake[2];
static char folder[PATH_SIZE / 2];

static void on_signal(int number) {
    int code = errno;
    if (number != SIGCHLD)
        stop_signal = number;
    (void)!write(wake[1], "", 1);
    errno = code;
}

void open_workspace(void) {
    if (pipe(wake) != 0)
        give_up("cannot make a pipe: %s", strerror(errno));
    for (int i = 0; i < 2; i++) {
        fcntl(wake[i], F_SETFD, FD_CLOEXEC);
        fcntl(wake[i], F_SETFL, O_NONBLOCK);
    }
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < WATCHED; i++)
        if (sigaction(watched[i], NULL, &before[i]) == 0 && (before[i].sa_handler != SIG_IGN || watched[i] == SIGCHLD))
            sigaction(watched[i], &action, NULL);
    adopt_strays();
    is_open = true;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place) {
    (void)about, (void)kind, (void)place;
    remove(path);
    return 0;
}

void close_workspace(void) {
    enum { OPEN_FOLDERS = 16 };
    if (!is_open)
        return;
    is_open = false;
    stop_child();
    if (*folder)
        nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    cli_clear_progress();
    for (int i = 0; i < WATCHED; i++)
        sigaction(watched[i], &before[i], NULL);
    close(wake[0]);
    close(wake[1]);
    if (stop_signal)
        raise(stop_signal);
}

void heed_signals(void) {
    if (stop_signal)
        abandon();
}

int wake_descriptor(void) {
    return wake[0];
}

void abandon(void) {
    close_workspace();
    _exit(CLI_FAILED);
}

void *enough(void *block) {
    if (!block)
        give_up("out of memory");
    return block;
}

char *scratch_path(char path[PATH_SIZE], const char *name) {
    if (!*folder) {
        const char *given = getenv("TMPDIR"), *parent = given && *given ? given : "/tmp";
        char made[sizeof folder];
        snprintf(made, sizeof made, "%s/dungeon-judge-XXXXXX", parent);
        if (!mkdtemp(made))
            give_up("cannot make a folder in %s: %s; set TMPDIR to another place", parent, strerror(errno));
        memcpy(folder, made, sizeof folder);
    }
    snprintf(path, PATH_SIZE, "%s/%s", folder, name);
    return path;
}

double seconds_now(void) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
}
