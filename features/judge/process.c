#include "process.h"
#include "descendants.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum { INPUT, OUTPUT, ERRORS, REPLIES };
enum { LOOK_EVERY_MS = 40, MEMORY_EVERY = 3, STACK_BYTES = 256 << 20, FLOOD_BYTES = 1 << 20 };

static const double LOOK_EVERY = (double)LOOK_EVERY_MS / 1000;

double seconds_now(void) {
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    return (double)clock.tv_sec + (double)clock.tv_nsec / 1e9;
}

/* Clear of the descriptors that the child is given. */
static bool open_pipe(int *reading, int *writing) {
    enum { FIRST_FREE = 5 };
    int made[2];
    *reading = *writing = -1;
    if (pipe(made) != 0)
        return false;
    *reading = fcntl(made[0], F_DUPFD_CLOEXEC, FIRST_FREE);
    *writing = fcntl(made[1], F_DUPFD_CLOEXEC, FIRST_FREE);
    close(made[0]);
    close(made[1]);
    return *reading >= 0 && *writing >= 0;
}

static void close_end(int *end) {
    if (*end >= 0)
        close(*end);
    *end = -1;
}

static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

static void become_child(char *const *arguments, surroundings *place, const int *far_ends, bool is_harness) {
    setsid();
    follow_parent();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, STACK_BYTES);
    if (place && (chdir(place->folder) != 0 || !enter_sandbox(&place->box)))
        return;
    dup2(is_harness ? open("/dev/null", O_RDONLY | O_CLOEXEC) : far_ends[INPUT], STDIN_FILENO);
    dup2(far_ends[OUTPUT], STDOUT_FILENO);
    dup2(far_ends[ERRORS], STDERR_FILENO);
    if (is_harness) {
        dup2(far_ends[INPUT], 3);
        dup2(far_ends[REPLIES], 4);
    }
    if (place)
        environ = place->variables;
    execvp(arguments[0], arguments);
}

static void clear(capture *stream) {
    stream->text[stream->length = stream->total = 0] = '\0';
}

int start_child(child *process, char *const *arguments, surroundings *place, bool is_harness) {
    int far_ends[CHILD_PIPES], hearing, telling;
    stop_child(process);
    process->is_harness = is_harness;
    clear(&process->output);
    clear(&process->errors);
    clear(&process->replies);
    bool ready = open_pipe(&hearing, &telling) & (int)open_pipe(&far_ends[INPUT], &process->ends[INPUT]);
    for (int i = OUTPUT; i < CHILD_PIPES; i++)
        ready &= open_pipe(&process->ends[i], &far_ends[i]);
    pid_t made = ready ? fork() : -1;
    if (made == 0) {
        become_child(arguments, place, far_ends, is_harness);
        (void)!write(telling, &errno, sizeof errno);
        _exit(127);
    }
    int code = made < 0 ? errno : 0;
    process->leader = made < 0 ? 0 : made;
    close_end(&telling);
    for (int i = 0; i < CHILD_PIPES; i++) {
        close_end(&far_ends[i]);
        if (made < 0)
            close_end(&process->ends[i]);
        else
            fcntl(process->ends[i], F_SETFL, O_NONBLOCK);
    }
    if (read(hearing, &code, sizeof code) > 0)
        stop_child(process);
    close_end(&hearing);
    return code;
}

/* Whether anything came. */
static bool collect(child *process, int which) {
    capture *to = which == OUTPUT ? &process->output : which == ERRORS ? &process->errors : &process->replies;
    char bytes[sizeof to->text / 2 - 1];
    ssize_t got = process->ends[which] < 0 ? 0 : read(process->ends[which], bytes, sizeof bytes);
    if (got == 0)
        close_end(&process->ends[which]);
    if (got <= 0)
        return false;
    size_t count = (size_t)got, room = sizeof to->text - 1 - to->length;
    if (count > room) {
        char *middle = to->text + sizeof to->text / 2;
        to->length -= count - room;
        memmove(middle, middle + (count - room), to->length - sizeof to->text / 2);
    }
    for (size_t i = 0; i < count; i++)
        to->text[to->length++] = (char)(bytes[i] ? bytes[i] : '?');
    to->text[to->length] = '\0';
    to->total += count;
    return true;
}

static void drain(child *process, int which) {
    enum { MOST_READS = 64 };
    for (int reads = 0; reads < MOST_READS && collect(process, which);)
        reads++;
}

void stop_child(child *process) {
    if (!process->leader)
        return;
    /* The group's number stays the leader's until it is waited for, so it cannot be someone else's. */
    kill(-process->leader, SIGKILL);
    waitpid(process->leader, &process->status, 0);
    kill_descendants(process->leader);
    process->leader = 0;
    close_end(&process->ends[INPUT]);
    for (int which = OUTPUT; which < CHILD_PIPES; which++) {
        drain(process, which);
        close_end(&process->ends[which]);
    }
}

static bool has_replied(const child *process) {
    return strchr(process->replies.text, '\n');
}

static bool has_ended(const child *process) {
    siginfo_t about = {0};
    return waitid(P_PID, (id_t)process->leader, &about, WEXITED | WNOHANG | WNOWAIT) != 0 || about.si_pid != 0;
}

/* Waits a moment at most, and moves past the bytes that are done with. False if the work is to stop. */
static bool exchange(child *process, const char **bytes, size_t *count) {
    if (*count == 0 && !process->is_harness)
        close_end(&process->ends[INPUT]);
    struct pollfd watched[CHILD_PIPES + 1] = {[INPUT] = {.fd = *count ? process->ends[INPUT] : -1, .events = POLLOUT},
                                              [CHILD_PIPES] = {.fd = process->lifeline, .events = POLLIN}};
    for (int which = OUTPUT; which < CHILD_PIPES; which++)
        watched[which] = (struct pollfd){.fd = process->ends[which], .events = POLLIN};
    /* A child whose output has closed is about to end. */
    poll(watched, CHILD_PIPES + 1, process->ends[OUTPUT] < 0 ? 1 : LOOK_EVERY_MS);
    for (int which = OUTPUT; which < CHILD_PIPES; which++)
        if (watched[which].revents)
            collect(process, which);
    ssize_t sent = watched[INPUT].revents ? write(process->ends[INPUT], *bytes, *count) : 0;
    size_t done = sent >= 0 ? (size_t)sent : errno == EAGAIN ? 0 : *count;
    *bytes += done;
    *count -= done;
    return !watched[CHILD_PIPES].revents;
}

/* Reading processor time is slow, so the wall clock stands in for it until the first look. */
typedef struct stopwatch {
    double started, last_busy; /* by the wall clock */
    double before, used;       /* the processor time before the start, and since */
    bool has_looked;
} stopwatch;

static void look_at(stopwatch *timer, pid_t leader) {
    double now = seconds_now(), total = descendants_seconds(leader), waited = now - timer->started;
    if (!timer->has_looked)
        timer->before = total - (waited < LOOK_EVERY ? waited : LOOK_EVERY);
    double used = total < 0 ? waited / 2 : total - timer->before;
    if (used > timer->used) {
        timer->used = used;
        timer->last_busy = now;
    }
    timer->has_looked = true;
}

/* The wall clock is for a child that sleeps or is stuck, and leaves room for a very busy machine. */
static bool has_run_out(const stopwatch *timer, double seconds) {
    double now = seconds_now();
    return timer->used > seconds || now - timer->last_busy > 2 * seconds + 1 || now - timer->started > 20 * seconds + 5;
}

static child_event watch(child *process, const char *bytes, size_t count, double seconds, int64_t megabytes,
                         stopwatch *timer) {
    while (!has_replied(process)) {
        if (!process->leader || has_ended(process))
            return CHILD_ENDED;
        if ((process->is_harness ? process->replies.total : process->output.total) > FLOOD_BYTES)
            return CHILD_FLOODED;
        if (seconds_now() > process->next_look) {
            look_at(timer, process->leader);
            if (has_run_out(timer, seconds))
                return CHILD_TIMED_OUT;
            if (++process->looks % MEMORY_EVERY == 0 && descendants_exceed(process->leader, megabytes))
                return CHILD_OUT_OF_MEMORY;
            process->next_look = seconds_now() + LOOK_EVERY;
        }
        if (!exchange(process, &bytes, &count))
            return CHILD_CANCELLED;
    }
    return CHILD_REPLIED;
}

child_event await_child(child *process, const void *bytes, size_t count, double seconds, int64_t megabytes) {
    if (count > 0) {
        clear(&process->output);
        clear(&process->errors);
    }
    stopwatch timer = {.started = seconds_now(), .last_busy = seconds_now()};
    child_event event = watch(process, count > 0 ? bytes : "", count, seconds, megabytes, &timer);
    process->seconds = seconds_now() - timer.started;
    if (process->seconds > LOOK_EVERY && process->leader) {
        look_at(&timer, process->leader);
        process->seconds = timer.used;
    }
    if (event == CHILD_REPLIED) {
        drain(process, OUTPUT);
        drain(process, ERRORS);
    } else {
        stop_child(process);
    }
    return event == CHILD_ENDED && has_replied(process) ? CHILD_REPLIED : event;
}

void take_reply(child *process, capture *line) {
    capture *replies = &process->replies;
    line->length = strcspn(replies->text, "\n");
    memcpy(line->text, replies->text, line->length);
    line->text[line->length] = '\0';
    replies->total = replies->length -= line->length + 1;
    memmove(replies->text, replies->text + line->length + 1, replies->length + 1);
}
