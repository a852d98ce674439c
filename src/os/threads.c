#ifdef __linux__
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include <sched.h>
#endif

#include "os/os.h"

#include <pthread.h>
#include <signal.h>
#include <unistd.h>

int dg_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    if (online > 0)
        return (int)online;
#endif
    return 1;
}

struct dg_crew {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    void (*work)(void *context, dg_crew *crew, int member);
    void *context;
};

void dg_lock(dg_crew *crew) {
    if (crew)
        pthread_mutex_lock(&crew->lock);
}

void dg_unlock(dg_crew *crew) {
    if (crew)
        pthread_mutex_unlock(&crew->lock);
}

void dg_wait(dg_crew *crew) {
    if (crew)
        pthread_cond_wait(&crew->changed, &crew->lock);
}

void dg_wake_all(dg_crew *crew) {
    if (crew)
        pthread_cond_broadcast(&crew->changed);
}

typedef struct hand {
    pthread_t thread;
    dg_crew *crew;
    int member;
} hand;

static void *begin(void *argument) {
    hand *self = argument;
    self->crew->work(self->crew->context, self->crew, self->member);
    return NULL;
}

/* The program's signals stay with the program's threads. Faults have to reach the thread that caused them. */
static void block_signals(sigset_t *before) {
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGSEGV);
    pthread_sigmask(SIG_BLOCK, &blocked, before);
}

void dg_run_crew(int size, void (*work)(void *context, dg_crew *crew, int member), void *context) {
    if (size <= 1) {
        work(context, NULL, 0);
        return;
    }
    dg_crew crew = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, work, context};
    hand hands[DG_MAX_THREADS];
    sigset_t before;
    block_signals(&before);
    int started = 1;
    for (; started < size && started < DG_MAX_THREADS; started++) {
        hands[started] = (hand){.crew = &crew, .member = started};
        if (pthread_create(&hands[started].thread, NULL, begin, &hands[started]) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    work(context, &crew, 0);
    for (int member = 1; member < started; member++)
        pthread_join(hands[member].thread, NULL);
    pthread_cond_destroy(&crew.changed);
    pthread_mutex_destroy(&crew.lock);
}
