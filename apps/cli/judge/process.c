#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INPUT, OUTPUT, ERRORS, PIPES };
enum { LOOK_EVERY_MS = 40, STACK_BYTES = 256 << 20, FLOOD_BYTES = 1 << 20 };

child_news child;

static pid_t leader; /* of its own session, and so of its own process group; 0 for none */
static child_role role;
static int ends[PIPES] = {-1, -1, -1};
static size_t output_bytes;

/* Clear of the descriptors that the child is given. */
static void open_pipe(int *reading, int *writing) {
    enum { FIRST_FREE = 5 };
    int made[2];
    if (pipe(made) != 0 || (*reading = fcntl(made[0], F_DUPFD_CLOEXEC, FIRST_FREE)) < 0 ||
        (*writing = fcntl(made[1], F_DUPFD_CLOEXEC, FIRST_FREE)) < 0)
        give_up("cannot make a pipe: %s", strerror(errno));
    close(made[0]);
    close(made[1]);
}

static void close_end(int which) {
    if (ends[which] >= 0)
        close(ends[which]);
    ends[which] = -1;
}

static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

static void become_child(char *const *arguments, const char *const *settings, const int *far_ends) {
    setsid();
    follow_parent();
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_STACK, STACK_BYTES);
    int nothing = open("/dev/null", O_RDWR);
    dup2(role == AS_COMMAND ? far_ends[INPUT] : nothing, STDIN_FILENO);
    dup2(role == AS_COMMAND ? far_ends[OUTPUT] : role == AS_TOOL ? far_ends[ERRORS] : nothing, STDOUT_FILENO);
    dup2(far_ends[ERRORS], STDERR_FILENO);
    if (nothing > STDERR_FILENO)
        close(nothing);
    if (role == AS_HARNESS) {
        dup2(far_ends[INPUT], 3);
        dup2(far_ends[OUTPUT], 4);
    }
    for (; settings && *settings; settings += 2)
        setenv(settings[0], settings[1], 1);
    execvp(arguments[0], arguments);
}

int start_child(char *const *arguments, const char *const *settings, child_role as) {
    int far_ends[PIPES], hearing, telling, code = 0;
    stop_child();
    role = as;
    output_bytes = child.output.length = child.errors.length = 0;
    child.output.text[0] = child.errors.text[0] = '\0';
    open_pipe(&far_ends[INPUT], &ends[INPUT]);
    open_pipe(&ends[OUTPUT], &far_ends[OUTPUT]);
    open_pipe(&ends[ERRORS], &far_ends[ERRORS]);
    open_pipe(&hearing, &telling);
    pid_t made = fork();
    if (made < 0)
        give_up("cannot start a process: %s", strerror(errno));
    if (made == 0) {
        become_child(arguments, settings, far_ends);
        code = errno;
        (void)!write(telling, &code, sizeof code);
        _exit(127);
    }
    leader = made;
    close(telling);
    for (int i = 0; i < PIPES; i++) {
        close(far_ends[i]);
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
    }
    if (read(hearing, &code, sizeof code) > 0)
        stop_child();
    close(hearing);
    return code;
}

static void append(child_text *to, const char *bytes, size_t count, bool keep_end) {
    size_t room = sizeof to->text - 1 - to->length;
    if (count > room && keep_end) {
        to->length -= count - room;
        memmove(to->text, to->text + (count - room), to->length);
        room = count;
    }
    for (size_t i = 0; i < count && i < room; i++)
        to->text[to->length++] = (char)(bytes[i] ? bytes[i] : '?');
    to->text[to->length] = '\0';
}

/* Whether anything came. */
static bool collect(int which) {
    char bytes[sizeof child.output.text - 1];
    ssize_t got = ends[which] < 0 ? 0 : read(ends[which], bytes, sizeof bytes);
    if (got == 0)
        close_end(which);
    if (got <= 0)
        return false;
    if (which == OUTPUT)
        output_bytes += (size_t)got;
    append(which == OUTPUT ? &child.output : &child.errors, bytes, (size_t)got, which == ERRORS && role != AS_TOOL);
    return true;
}

void stop_child(void) {
    enum { MOST_LAST_READS = 64 };
    if (!leader)
        return;
    /* The group's number stays the leader's until it is waited for, so it cannot be someone else's. */
    kill(-leader, SIGKILL);
    waitpid(leader, &child.status, 0);
    kill_strays(leader);
    leader = 0;
    close_end(INPUT);
    for (int which = OUTPUT; which <= ERRORS; which++) {
        for (int reads = 0; reads < MOST_LAST_READS && collect(which);)
            reads++;
        close_end(which);
    }
}

bool child_is_running(void) {
    return leader != 0;
}

static bool has_replied(void) {
    return role == AS_HARNESS && strchr(child.output.text, '\n');
}

static bool has_ended(void) {
    siginfo_t about = {0};
    return waitid(P_PID, (id_t)leader, &about, WEXITED | WNOHANG | WNOWAIT) != 0 || about.si_pid != 0;
}

/* Waits a moment at most. Returns how many of the bytes are done with. */
static size_t exchange(const char *bytes, size_t count) {
    if (count == 0 && role != AS_HARNESS)
        close_end(INPUT);
    struct pollfd watched[] = {[INPUT] = {.fd = count > 0 ? ends[INPUT] : -1, .events = POLLOUT},
                               [OUTPUT] = {.fd = ends[OUTPUT], .events = POLLIN},
                               [ERRORS] = {.fd = ends[ERRORS], .events = POLLIN},
                               [PIPES] = {.fd = wake_descriptor(), .events = POLLIN}};
    char wakes[64];
    poll(watched, PIPES + 1, LOOK_EVERY_MS);
    if (watched[PIPES].revents)
        (void)!read(watched[PIPES].fd, wakes, sizeof wakes);
    heed_signals();
    collect(OUTPUT);
    collect(ERRORS);
    ssize_t sent = watched[INPUT].revents ? write(ends[INPUT], bytes, count) : 0;
    return sent >= 0 ? (size_t)sent : errno == EAGAIN ? 0 : count;
}

static child_event watch(const char *bytes, size_t count, double seconds, int64_t megabytes) {
    static double next_look;
    double now = seconds_now(), deadline = now + seconds;
    for (size_t done = 0; !has_replied();) {
        if (!leader || has_ended())
            return CHILD_ENDED;
        if (output_bytes > FLOOD_BYTES)
            return CHILD_FLOODED;
        if (now > deadline)
            return CHILD_LATE;
        if (now > next_look) {
            if (megabytes_in_use(leader) > megabytes)
                return CHILD_GREEDY;
            next_look = seconds_now() + LOOK_EVERY_MS / 1000.0;
        }
        done += exchange(bytes + done, count - done);
        /* A long gap means that the judge itself was held up, as by Ctrl-Z, and could not serve the child. */
        double gap = seconds_now() - now;
        deadline += gap > 0.5 ? gap : 0;
        now += gap;
    }
    return CHILD_REPLIED;
}

child_event await_child(const void *bytes, size_t count, double seconds, int64_t megabytes) {
    child_event event = watch(count > 0 ? bytes : "", count, seconds, megabytes);
    if (event != CHILD_REPLIED)
        stop_child();
    return event == CHILD_ENDED && has_replied() ? CHILD_REPLIED : event;
}

void take_reply(child_text *line) {
    line->length = strcspn(child.output.text, "\n");
    memcpy(line->text, child.output.text, line->length);
    line->text[line->length] = '\0';
    child.output.length -= line->length + 1;
    memmove(child.output.text, child.output.text + line->length + 1, child.output.length + 1);
    output_bytes = child.output.length;
    child.errors.text[child.errors.length = 0] = '\0';
}
