#include "cli.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static const char *_Atomic unfinished_file;
static char fault_message[512];

void cli_remove_on_signal(const char *path) {
    unfinished_file = path;
}

void cli_blame_faults_on(const char *name) {
    char safe[300];
    dg_escape(safe, sizeof safe, name, strlen(name));
    snprintf(fault_message, sizeof fault_message,
             "dungeon: %s: the file shrank or failed while it was read; try again when nothing writes to it\n", safe);
}

static void remove_unfinished_file(void) {
    const char *path = unfinished_file;
    if (path)
        unlink(path);
}

static void on_fault(int number) {
    static atomic_flag reporting = ATOMIC_FLAG_INIT;
    (void)number;
    while (atomic_flag_test_and_set(&reporting))
        pause(); /* another thread is about to end the process */
    remove_unfinished_file();
    /* Earlier results stand. Only the library touches a mapping, so the fault cannot have interrupted stdio. */
    fflush(stdout);
    (void)!write(STDERR_FILENO, fault_message, strlen(fault_message));
    _exit(CLI_FAILED);
}

static void on_stop(int number) {
    remove_unfinished_file();
    signal(number, SIG_DFL);
    raise(number);
}

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void cli_guard_signals(void) {
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        struct sigaction before;
        if (sigaction(stops[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            handle(stops[i], on_stop);
    }
    cli_blame_faults_on("input");
    handle(SIGBUS, on_fault);
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
}
