#include "descendants.h"

#ifdef __linux__

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct process {
    pid_t id, parent, session;
    int64_t pages, ticks;
    bool is_dead;
} process;

static bool has_children(void) {
    siginfo_t about;
    return waitid(P_ALL, 0, &about, WEXITED | WNOHANG | WNOWAIT) == 0 || errno != ECHILD;
}

void adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void follow_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static bool read_process(const char *id, process *found) {
    enum {
        STATE = 3,
        PARENT = 4,
        SESSION = 6,
        FIRST_TIME = 14,
        LAST_TIME = 17,
        PAGES = 24
    }; /* fields of the stat file */
    char path[300], text[1024];
    snprintf(path, sizeof path, "/proc/%s/stat", id);
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    char *at = strrchr(text, ')');
    if (!at || strlen(at) < 4)
        return false;
    *found = (process){.id = (pid_t)strtol(id, NULL, 10), .is_dead = at[2] == 'Z'};
    at += 3;
    int64_t fields[PAGES + 1];
    for (int i = STATE + 1; i <= PAGES; i++)
        fields[i] = strtoll(at, &at, 10);
    found->parent = (pid_t)fields[PARENT];
    found->session = (pid_t)fields[SESSION];
    found->pages = fields[PAGES];
    for (int i = FIRST_TIME; i <= LAST_TIME; i++)
        found->ticks += fields[i];
    return true;
}

/* Adds up `visit` over the leader's session. Only a thorough search, which is slow, also finds the orphans that have
 * left it. */
static int64_t sum_over_descendants(pid_t leader, bool is_thorough, int64_t (*visit)(const process *)) {
    int64_t sum = 0;
    DIR *all = opendir("/proc");
    if (!all)
        return 0;
    process found;
    for (const struct dirent *entry; (entry = readdir(all));) {
        pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
        if (id > 0 && (is_thorough || getsid(id) == leader) && read_process(entry->d_name, &found) &&
            (found.session == leader || found.parent == getpid()))
            sum += visit(&found);
    }
    closedir(all);
    return sum;
}

static int64_t kill_one(const process *stray) {
    if (kill(stray->id, SIGKILL) != 0)
        return 0;
    return waitpid(stray->id, NULL, 0) > 0 || !stray->is_dead;
}

/* Each round hands the judge the children of those it killed. */
void kill_descendants(pid_t leader) {
    enum { MOST_ROUNDS = 1000 };
    for (int round = 0; round < MOST_ROUNDS && has_children(); round++)
        if (sum_over_descendants(leader, true, kill_one) == 0)
            return;
}

static int64_t ticks_of(const process *member) {
    return member->ticks;
}

static int64_t resident_kilobytes(const process *member) {
    return member->pages * (sysconf(_SC_PAGESIZE) >> 10);
}

/* Slow, since the kernel walks every page. */
static int64_t proportional_kilobytes(const process *member) {
    char text[256];
    snprintf(text, sizeof text, "/proc/%ld/smaps_rollup", (long)member->id);
    FILE *file = fopen(text, "r");
    if (!file)
        return resident_kilobytes(member);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    const char *share = strstr(text, "\nPss:");
    return share ? strtoll(share + 5, NULL, 10) : 0;
}

double descendants_seconds(pid_t leader) {
    if (access("/proc/self/stat", R_OK) != 0)
        return -1;
    return (double)sum_over_descendants(leader, false, ticks_of) / (double)sysconf(_SC_CLK_TCK);
}

bool descendants_exceed(pid_t leader, int64_t megabytes) {
    return sum_over_descendants(leader, true, resident_kilobytes) >> 10 > megabytes &&
           sum_over_descendants(leader, true, proportional_kilobytes) >> 10 > megabytes;
}

#else

void adopt_orphans(void) {
}

void follow_parent(void) {
}

void kill_descendants(pid_t leader) {
    (void)leader;
}

double descendants_seconds(pid_t leader) {
    (void)leader;
    return -1;
}

bool descendants_exceed(pid_t leader, int64_t megabytes) {
    (void)leader, (void)megabytes;
    return false;
}

#endif
