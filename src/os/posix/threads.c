/* The thread pool, on POSIX threads. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for sched_getaffinity */
#include "os/posix/posix.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <unistd.h>

int dg_processors(void) {
    int64_t count = sysconf(_SC_NPROCESSORS_ONLN), quota = dg_cgroup_processors("");
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        count = CPU_COUNT(&allowed);
#endif
    return count < 1 ? 1 : (int)(quota < count ? quota : count);
}

struct dg_pool {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    void (*work)(void *context, dg_pool *pool, int worker);
    void *context;
};

void dg_lock(dg_pool *pool) {
    if (pool)
        pthread_mutex_lock(&pool->lock);
}

void dg_unlock(dg_pool *pool) {
    if (pool)
        pthread_mutex_unlock(&pool->lock);
}

void dg_wait(dg_pool *pool) {
    if (pool)
        pthread_cond_wait(&pool->changed, &pool->lock);
}

void dg_wake_all(dg_pool *pool) {
    if (pool)
        pthread_cond_broadcast(&pool->changed);
}

typedef struct pool_thread {
    pthread_t thread;
    dg_pool *pool;
    int worker;
} pool_thread;

static void *begin(void *argument) {
    pool_thread *self = argument;
    self->pool->work(self->pool->context, self->pool, self->worker);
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

void dg_run_pool(int size, void (*work)(void *context, dg_pool *pool, int worker), void *context) {
    if (size <= 1) {
        work(context, NULL, 0);
        return;
    }
    dg_pool pool = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, work, context};
    pool_thread threads[DG_MAX_THREADS];
    sigset_t before;
    block_signals(&before);
    int started = 1;
    for (; started < size && started < DG_MAX_THREADS; started++) {
        threads[started] = (pool_thread){.pool = &pool, .worker = started};
        if (pthread_create(&threads[started].thread, NULL, begin, &threads[started]) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    work(context, &pool, 0);
    for (int worker = 1; worker < started; worker++)
        pthread_join(threads[worker].thread, NULL);
    pthread_cond_destroy(&pool.changed);
    pthread_mutex_destroy(&pool.lock);
}
