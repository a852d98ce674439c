/* A trial runs in a process of its own, which adopts whatever the solution starts. It sends back its progress and
 * its report, and cleans up as soon as nobody listens, even if the caller was killed outright. */
#include "family.h"
#include "trial.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static bool transfer(int socket, void *bytes, size_t count, bool sending) {
    for (char *at = bytes; count > 0;) {
        ssize_t done = sending ? write(socket, at, count) : read(socket, at, count);
        if (done == 0 || (done < 0 && errno != EINTR))
            return false;
        at += done > 0 ? done : 0;
        count -= done > 0 ? (size_t)done : 0;
    }
    return true;
}

/* Sends or receives the report, and then its maps' cells. Either way, those are freed with free_report. */
static bool transfer_report(int socket, judge_report *report, bool sending) {
    bool done = transfer(socket, report, sizeof *report, sending);
    judge_grid *maps[] = {&report->map, &report->earlier, NULL};
    for (judge_grid **map = maps; *map; map++) {
        if (!sending)
            **map = done && (*map)->cells ? judge_new_grid((*map)->rows, (*map)->cols) : (judge_grid){0};
        size_t bytes = (size_t)cell_count(*map) * sizeof(int64_t);
        done = done && ((*map)->cells ? transfer(socket, (*map)->cells, bytes, sending) : sending || bytes == 0);
    }
    return done;
}

static void work(const judge_request *request, int socket) {
    setsid(); /* out of the terminal's reach, so that it lives to clean up */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    adopt_orphans();
    judge_report report = {0};
    run_trial(request, socket, &report);
    if (transfer(socket, &(judge_activity){0}, sizeof(judge_activity), true))
        transfer_report(socket, &report, true);
}

static dungeon_status listen_to(int socket, const judge_listener *listener, dungeon_error *error) {
    enum { EVERY_MS = 50 };
    for (judge_activity activity = {"building"}; *activity.text;) {
        if (listener->progress(listener->context, activity.text))
            return dg_fail(error, DUNGEON_CANCELLED, "cancelled");
        struct pollfd watched = {.fd = socket, .events = POLLIN};
        if (poll(&watched, 1, EVERY_MS) > 0 && !transfer(socket, &activity, sizeof activity, false))
            break;
    }
    judge_report report = {0};
    bool came = transfer_report(socket, &report, false);
    if (came)
        listener->report(listener->context, &report);
    free(report.map.cells);
    free(report.earlier.cells);
    return came ? DUNGEON_OK : dg_fail(error, DUNGEON_IO_ERROR, "the judge's worker ended without a report");
}

dungeon_status judge_run(const judge_request *request, const judge_listener *listener, dungeon_error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return dg_io_error(error, errno, "cannot start", "a process");
    pid_t worker = fork();
    if (worker == 0) {
        close(ends[0]);
        work(request, ends[1]);
        _exit(0);
    }
    dungeon_status status = worker < 0 ? dg_io_error(error, errno, "cannot start", "a process") : DUNGEON_OK;
    close(ends[1]);
    if (worker > 0)
        status = listen_to(ends[0], listener, error);
    close(ends[0]);
    while (worker > 0 && waitpid(worker, NULL, 0) < 0 && errno == EINTR)
        continue;
    return status;
}
