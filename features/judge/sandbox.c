/* Landlock decides which files can be opened. The seccomp filter refuses the system calls that Landlock does not cover.
 * The kernel's constants are spelled out here, because its headers are often old or not installed. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for syscall and O_PATH
#include "sandbox.h"

#include <unistd.h>

/* The filter must know the processor, as the kernel's audit system numbers it. */
#if defined __linux__ && defined __x86_64__ && defined __LP64__
#define PROCESSOR 0xC000003E
#elif defined __linux__ && defined __AARCH64EL__ && defined __LP64__
#define PROCESSOR 0xC00000B7
#endif

#ifdef PROCESSOR

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

/* Newer system calls have the same number on every processor. */
enum { PIDFD_SIGNAL = 424, IO_URING = 425, CLOSE_RANGE = 436, OPENAT2 = 437, FIRST_UNKNOWN_CALL = 451 };
enum { CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF };

/* ---- Landlock ---- */

enum { EXECUTE = 1, WRITE_FILE = 2, READ_FILE = 4, READ_FOLDER = 8, REMOVE = 16 | 32, MAKE_FOLDER_OR_FILE = 128 | 256 };
enum { MOVE = 1 << 13, TRUNCATE = 1 << 14, SCOPE_SIGNALS = 2 };

/* The versions that brought those three. An older one forbids every move, and the filter stands in for the others. */
enum { HAS_MOVE = 2, HAS_TRUNCATE = 3, HAS_SCOPES = 6 };

static uint64_t known_rights(int version) {
    return (MOVE - 1) | (version >= HAS_MOVE ? MOVE : 0) | (version >= HAS_TRUNCATE ? TRUNCATE : 0);
}

static bool allow(const sandbox *box, const char *path, uint64_t rights) {
    enum { PATH_BENEATH = 1 };
    struct {
        uint64_t rights;
        int32_t place;
    } rule = {rights & known_rights(box->version), open(path, O_PATH | O_CLOEXEC)};
    struct stat about;
    if (rule.place < 0)
        return false;
    if (fstat(rule.place, &about) == 0 && !S_ISDIR(about.st_mode))
        rule.rights &= EXECUTE | WRITE_FILE | READ_FILE;
    bool is_added = syscall(ADD_RULE, box->rules, PATH_BENEATH, &rule, 0) == 0;
    close(rule.place);
    return is_added;
}

int sandbox_version(void) {
    enum { ASK_VERSION = 1 };
    long version = syscall(CREATE_RULESET, NULL, (size_t)0, ASK_VERSION);
    return version > 0 && prctl(PR_GET_SECCOMP) >= 0 ? (int)version : 0;
}

/* Symbolic links and named pipes cannot be made, since the judge itself opens files in that folder. */
bool open_sandbox(sandbox *box, int version, const char *folder) {
    struct {
        uint64_t files, network, scopes;
    } handled = {known_rights(version), 0, version >= HAS_SCOPES ? SCOPE_SIGNALS : 0};
    *box = (sandbox){version, (int)syscall(CREATE_RULESET, &handled, sizeof handled, 0)};
    return box->rules >= 0 && allow(box, "/dev/null", READ_FILE | WRITE_FILE) &&
           allow(box, folder,
                 EXECUTE | WRITE_FILE | READ_FILE | READ_FOLDER | REMOVE | MAKE_FOLDER_OR_FILE | MOVE | TRUNCATE);
}

void allow_reading(const sandbox *box, const char *path) {
    if (box->version > 0)
        allow(box, path, EXECUTE | READ_FILE | READ_FOLDER);
}

/* ---- The seccomp filter, in classic BPF ---- */

typedef struct instruction {
    uint16_t code;
    uint8_t skip_if_true, skip_if_false;
    uint32_t value;
} instruction;

typedef struct filter {
    instruction steps[512];
    unsigned short count;
} filter;

enum { LOAD = 0x20, AND = 0x54, IF_EQUAL = 0x15, IF_AT_LEAST = 0x35, RETURN = 0x06 };
enum { CALL_AT = 0, PROCESSOR_AT = 4, ARGUMENTS_AT = 16, ALLOW = 0x7FFF0000, FAIL_WITH = 0x50000 };

static void add(filter *program, uint16_t code, uint32_t value, uint8_t skip_if_true, uint8_t skip_if_false) {
    program->steps[program->count++] = (instruction){code, skip_if_true, skip_if_false, value};
}

/* Settles the call as `outcome` if the masked bits of one of its arguments equal `value`. */
static void settle_if(filter *program, uint32_t call, uint32_t argument, uint32_t mask, uint32_t value,
                      uint32_t outcome) {
    add(program, IF_EQUAL, call, 0, 5);
    add(program, LOAD, ARGUMENTS_AT + 8 * argument, 0, 0);
    add(program, AND, mask, 0, 0);
    add(program, IF_EQUAL, value, 0, 1);
    add(program, RETURN, outcome, 0, 0);
    add(program, LOAD, CALL_AT, 0, 0);
}

static void refuse(filter *program, const uint32_t *calls, uint32_t error) {
    for (; *calls; calls++) {
        add(program, IF_EQUAL, *calls, 0, 1);
        add(program, RETURN, FAIL_WITH | error, 0, 0);
    }
}

/* The first argument of these calls is a process: it must be 0, or the one that enters the sandbox. */
static void refuse_for_others(filter *program, const uint32_t *calls) {
    for (const uint32_t *call = calls; *call; call++) {
        settle_if(program, *call, 0, UINT32_MAX, 0, ALLOW);
        settle_if(program, *call, 0, UINT32_MAX, (uint32_t)getpid(), ALLOW);
    }
    refuse(program, calls, EPERM);
}

/* Before version 3, Landlock lets a file be emptied by opening it with O_TRUNC and without asking to write. */
static void refuse_emptying(filter *program, uint32_t call, uint32_t flags_argument) {
    enum { MODE = 3 };
    settle_if(program, call, flags_argument, MODE | O_TRUNC, O_TRUNC, FAIL_WITH | EACCES);
    settle_if(program, call, flags_argument, MODE | O_TRUNC, MODE | O_TRUNC, FAIL_WITH | EACCES);
}

static void guard_files(filter *program, int version) {
    enum { IOCTL_KIND = 0xFF00, TERMINAL_KIND = 0x5400 };
    refuse(program,
           (const uint32_t[]){SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr,
                              SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, 0},
           EPERM);
    /* Other kinds of ioctl set a file's flags. The harmless ones that runtimes use count among the terminal's. */
    settle_if(program, SYS_ioctl, 1, IOCTL_KIND, TERMINAL_KIND, ALLOW);
    refuse(program, (const uint32_t[]){SYS_ioctl, 0}, ENOTTY);
#ifdef SYS_open /* x86-64 also has the older forms */
    refuse(program, (const uint32_t[]){SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat, 0},
           EPERM);
    if (version < HAS_TRUNCATE)
        refuse_emptying(program, SYS_open, 1);
#endif
    if (version < HAS_TRUNCATE) {
        refuse_emptying(program, SYS_openat, 2);
        refuse(program, (const uint32_t[]){SYS_truncate, 0}, EACCES);
    }
}

static void guard_network_and_processes(filter *program, int version) {
    enum { DATAGRAM = 2 };
    /* One of a pair of datagram sockets could still send to any local address. */
    settle_if(program, SYS_socketpair, 1, DATAGRAM, DATAGRAM, FAIL_WITH | EPERM);
    refuse(program, (const uint32_t[]){SYS_socket,     SYS_shmget,      SYS_shmat,       SYS_shmctl,     SYS_msgget,
                                       SYS_msgsnd,     SYS_msgrcv,      SYS_msgctl,      SYS_semget,     SYS_semop,
                                       SYS_semtimedop, SYS_semctl,      SYS_mq_open,     SYS_mq_unlink,  SYS_keyctl,
                                       SYS_add_key,    SYS_request_key, SYS_setpriority, SYS_ioprio_set, 0},
           EPERM);
    refuse_for_others(program, (const uint32_t[]){SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler,
                                                  SYS_sched_setparam, SYS_sched_setattr, 0});
    if (version >= HAS_SCOPES)
        return;
    refuse_for_others(
        program, (const uint32_t[]){SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, 0});
    refuse(program, (const uint32_t[]){PIDFD_SIGNAL, 0}, EPERM);
    /* The owner of a descriptor is sent SIGIO. */
    settle_if(program, SYS_fcntl, 1, UINT32_MAX, F_SETOWN, FAIL_WITH | EPERM);
    settle_if(program, SYS_fcntl, 1, UINT32_MAX, F_SETOWN_EX, FAIL_WITH | EPERM);
}

/* Calls that the filter cannot look into, or does not know, seem absent. Libraries then turn to older ones. */
static bool install_filter(int version) {
    enum { FILTER_MODE = 2 };
    filter program = {0};
    add(&program, LOAD, PROCESSOR_AT, 0, 0);
    add(&program, IF_EQUAL, PROCESSOR, 0, 2);
    add(&program, LOAD, CALL_AT, 0, 0);
    add(&program, IF_AT_LEAST, FIRST_UNKNOWN_CALL, 0, 1);
    add(&program, RETURN, FAIL_WITH | ENOSYS, 0, 0);
    refuse(&program, (const uint32_t[]){IO_URING, OPENAT2, 0}, ENOSYS);
    guard_files(&program, version);
    guard_network_and_processes(&program, version);
    add(&program, RETURN, ALLOW, 0, 0);
    struct {
        unsigned short count;
        const instruction *steps;
    } whole = {program.count, program.steps};
    return prctl(PR_SET_SECCOMP, FILTER_MODE, &whole) == 0;
}

/* Root gives up its capabilities. Files that are open already, such as a report, close when the next program starts. */
bool enter_sandbox(const sandbox *box) {
    enum { CAPABILITIES_VERSION = 0x20080522, ON_EXEC = 4 };
    uint32_t header[2] = {CAPABILITIES_VERSION, 0}, no_capabilities[6] = {0};
    return box->version == 0 ||
           (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 && syscall(SYS_capset, header, no_capabilities) == 0 &&
            syscall(CLOSE_RANGE, 3, UINT32_MAX, ON_EXEC) == 0 && syscall(RESTRICT_SELF, box->rules, 0) == 0 &&
            install_filter(box->version));
}

#else

int sandbox_version(void) {
    return 0;
}

bool open_sandbox(sandbox *box, int version, const char *folder) {
    (void)box, (void)version, (void)folder;
    return false;
}

void allow_reading(const sandbox *box, const char *path) {
    (void)box, (void)path;
}

bool enter_sandbox(const sandbox *box) {
    return box->version == 0;
}

#endif

void close_sandbox(sandbox *box) {
    if (box->version > 0)
        close(box->rules);
    box->version = 0;
}
