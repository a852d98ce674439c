/* The thread pool, on the threads of Windows. */
#include "os/os.h"

#include "base/compiler.h"

#include <process.h>
#include <windows.h>

int dg_processors(void) {
    DWORD_PTR allowed = 0, all;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
    /* There is no mask for a process that spans groups of processors. */
    return allowed ? dg_count_bits(allowed) : DG_MAX_THREADS;
}

struct dg_pool {
    SRWLOCK lock;
    CONDITION_VARIABLE changed;
    void (*work)(void *context, dg_pool *pool, int worker);
    void *context;
    volatile LONG workers; /* that have taken a number */
};

void dg_lock(dg_pool *pool) {
    if (pool)
        AcquireSRWLockExclusive(&pool->lock);
}

void dg_unlock(dg_pool *pool) {
    if (pool)
        ReleaseSRWLockExclusive(&pool->lock);
}

void dg_wait(dg_pool *pool) {
    if (pool)
        SleepConditionVariableSRW(&pool->changed, &pool->lock, INFINITE, 0);
}

void dg_wake_all(dg_pool *pool) {
    if (pool)
        WakeAllConditionVariable(&pool->changed);
}

static unsigned __stdcall begin(void *argument) {
    dg_pool *pool = argument;
    pool->work(pool->context, pool, (int)InterlockedIncrement(&pool->workers));
    return 0;
}

void dg_run_pool(int size, void (*work)(void *context, dg_pool *pool, int worker), void *context) {
    dg_pool pool = {SRWLOCK_INIT, CONDITION_VARIABLE_INIT, work, context, 0};
    HANDLE threads[DG_MAX_THREADS];
    int started = 1;
    for (; started < size && started < DG_MAX_THREADS; started++)
        /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        if (!(threads[started] = (HANDLE)_beginthreadex(NULL, 0, begin, &pool, 0, NULL)))
            break;
    work(context, size > 1 ? &pool : NULL, 0);
    while (--started > 0) {
        WaitForSingleObject(threads[started], INFINITE);
        CloseHandle(threads[started]);
    }
}
