/* Each request is served by a process of its own, which adopts whatever the solution starts. It sends back its
 * progress and its reports, and cleans up as soon as nobody listens, even if the caller was killed outright. */
#include "descendants.h"
#include "file.h"
#include "os/os.h"
#include "trial.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A report that waits for those of earlier requests. */
typedef struct queued {
    judge_report report;
    struct queued *next;
} queued;

typedef struct job {
    pid_t worker;
    bool has_reported, is_done;
    queued *reports;
} job;

typedef struct pool {
    const judge_request *requests;
    job *jobs;
    struct pollfd sockets[DG_MAX_THREADS];
    int64_t serving[DG_MAX_THREADS]; /* the request at each socket */
    int running;
    judge_activity activity;
} pool;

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

/* Sends or receives the report, and then the cells of its grids. */
static bool transfer_report(int socket, judge_report *report, bool sending) {
    bool done = transfer(socket, report, sizeof *report, sending);
    judge_grid *grids[] = {&report->map, &report->earlier, &report->needs, &report->answers, NULL};
    for (judge_grid **each = grids; *each; each++) {
        judge_grid *grid = *each;
        bool has_cells = done && grid->cells;
        if (!sending)
            *grid = has_cells ? judge_new_grid(grid->rows, grid->cols) : (judge_grid){0};
        if (has_cells)
            done = grid->cells && transfer(socket, grid->cells, (size_t)cell_count(grid) * sizeof(int64_t), sending);
    }
    return done;
}

static void send_report(int socket, judge_report *report) {
    if (transfer(socket, &(judge_activity){0}, sizeof(judge_activity), true))
        transfer_report(socket, report, true);
}

static dungeon_status start_worker(pool *workers, int64_t index, dungeon_error *error) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return dg_io_error(error, errno, "cannot start", "a process");
    pid_t made = fork();
    if (made < 0) {
        int code = errno;
        close(ends[0]);
        close(ends[1]);
        return dg_io_error(error, code, "cannot start", "a process");
    }
    workers->jobs[index].worker = made;
    workers->serving[workers->running] = index;
    workers->sockets[workers->running++] = (struct pollfd){.fd = ends[0], .events = POLLIN};
    if (made == 0) {
        for (int i = 0; i < workers->running; i++)
            close(workers->sockets[i].fd);
        setsid(); /* out of the terminal's reach, so that it lives to clean up */
        signal(SIGPIPE, SIG_IGN);
        signal(SIGCHLD, SIG_DFL);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        adopt_orphans();
        judge_file(&workers->requests[index], ends[1], send_report);
        _exit(0);
    }
    close(ends[1]);
    return DUNGEON_OK;
}

static void end_worker(pool *workers, int slot) {
    job *ended = &workers->jobs[workers->serving[slot]];
    close(workers->sockets[slot].fd);
    while (waitpid(ended->worker, NULL, 0) < 0 && errno == EINTR)
        continue;
    ended->is_done = true;
    workers->sockets[slot] = workers->sockets[--workers->running];
    workers->serving[slot] = workers->serving[workers->running];
}

/* False once the worker has no more to say. */
static bool receive(pool *workers, int slot) {
    int socket = workers->sockets[slot].fd;
    judge_activity activity;
    if (!transfer(socket, &activity, sizeof activity, false))
        return false;
    if (*activity.text) {
        workers->activity = activity;
        return true;
    }
    queued **last = &workers->jobs[workers->serving[slot]].reports, *next = calloc(1, sizeof *next);
    if (!next || !transfer_report(socket, &next->report, false)) {
        if (next)
            clear_grids(&next->report);
        free(next);
        return false;
    }
    while (*last)
        last = &(*last)->next;
    *last = next;
    return true;
}

/* Without a listener, drops them. */
static void pass_reports(job *served, const judge_request *request, const judge_listener *listener) {
    for (queued *first; (first = served->reports); free(first)) {
        if (listener)
            listener->report(listener->context, request, &first->report);
        served->has_reported = true;
        served->reports = first->next;
        clear_grids(&first->report);
    }
    if (listener && served->is_done && !served->has_reported)
        listener->report(
            listener->context, request,
            &(judge_report){.outcome = {JUDGE_NO_VERDICT, .text = "the process that judged it was killed"}});
}

dungeon_status judge_run(const judge_request *requests, int64_t count, const judge_listener *listener,
                         dungeon_error *error) {
    enum { EVERY_MS = 50 };
    pool workers = {.requests = requests, .jobs = calloc((size_t)count + 1, sizeof(job)), .activity = {"building"}};
    if (!workers.jobs)
        return dg_no_memory(error);
    dungeon_status status = DUNGEON_OK;
    int64_t most = dg_min(dg_processors(), DG_MAX_THREADS), started = 0, reported = 0;
    while (reported < count && status == DUNGEON_OK) {
        while (started < count && workers.running < most && status == DUNGEON_OK)
            status = start_worker(&workers, started++, error);
        if (poll(workers.sockets, (nfds_t)workers.running, EVERY_MS) > 0)
            for (int slot = workers.running - 1; slot >= 0; slot--)
                if (workers.sockets[slot].revents && !receive(&workers, slot))
                    end_worker(&workers, slot);
        do
            pass_reports(&workers.jobs[reported], &requests[reported], listener);
        while (workers.jobs[reported].is_done && ++reported < count);
        if (listener->progress(listener->context, started - workers.running, workers.activity.text))
            status = dg_fail(error, DUNGEON_CANCELLED, "cancelled");
    }
    while (workers.running > 0)
        end_worker(&workers, 0);
    for (; reported < count; reported++)
        pass_reports(&workers.jobs[reported], NULL, NULL);
    free(workers.jobs);
    return status;
}
