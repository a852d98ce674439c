/* The command on Windows. Inside it, all text is UTF-8 and all output is binary, as it is elsewhere. */
#include "cli.h"
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#include <shellapi.h>

enum { LONGEST_PATH = 4096, SHARED = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

const char cli_end_of_input[] = "Ctrl-Z and Enter on a new line";
const char cli_path_separators[] = "/\\";

static wchar_t temporary[LONGEST_PATH + 32], target[LONGEST_PATH];
static volatile bool has_temporary;
static const char *fault_message = "";
static UINT code_page;

#define NO_JUDGE "the judge needs a POSIX system; on Windows, run it in WSL"

static int refuse_to_judge(cli_call *call) {
    (void)call;
    fputs("dungeon: " NO_JUDGE "\n", stderr);
    return CLI_FAILED;
}

const cli_command judge_command = {.name = "judge", .summary = NO_JUDGE, .run = refuse_to_judge};

static void remove_temporary(void) {
    if (has_temporary)
        DeleteFileW(temporary);
    has_temporary = false;
}

static void clean_up(void) {
    remove_temporary();
    SetConsoleOutputCP(code_page);
}

static BOOL WINAPI on_stop(DWORD event) {
    (void)event;
    clean_up();
    return FALSE; /* the default handler then ends the process */
}

static LONG WINAPI on_fault(EXCEPTION_POINTERS *fault) {
    if (fault->ExceptionRecord->ExceptionCode != EXCEPTION_IN_PAGE_ERROR) {
        clean_up();
        return EXCEPTION_CONTINUE_SEARCH;
    }
    fflush(stdout);
    fputs(fault_message, stderr);
    fflush(stderr);
    clean_up();
    _exit(CLI_FAILED);
}

static HANDLE handle_of(FILE *file) {
    return (HANDLE)_get_osfhandle(_fileno(file)); /* NOLINT(performance-no-int-to-ptr) */
}

static char *to_utf8(const wchar_t *wide) {
    int bytes = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)bytes);
    if (!text)
        exit(CLI_FAILED);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, bytes, NULL, NULL);
    return text;
}

char **cli_start(int *count, char **arguments) {
    for (FILE **stream = (FILE *[]){stdout, stderr, NULL}; *stream; stream++) {
        DWORD mode;
        _setmode(_fileno(*stream), _O_BINARY);
        if (GetConsoleMode(handle_of(*stream), &mode)) {
            SetConsoleMode(handle_of(*stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            setvbuf(*stream, NULL, _IOFBF, BUFSIZ); /* a console garbles UTF-8 that comes a byte at a time */
        }
    }
    code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(clean_up);
    SetConsoleCtrlHandler(on_stop, TRUE);
    SetUnhandledExceptionFilter(on_fault);
    SetDllDirectoryW(L""); /* never load a library from the current folder */

    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    if (!wide || !(arguments = calloc((size_t)*count + 1, sizeof *arguments)))
        exit(CLI_FAILED);
    for (int i = 0; i < *count; i++)
        arguments[i] = to_utf8(wide[i]);
    LocalFree(wide);
    return arguments;
}

void cli_set_fault_message(const char *line) {
    fault_message = line;
}

int64_t cli_milliseconds(void) {
    return (int64_t)GetTickCount64();
}

bool cli_is_terminal(FILE *file) {
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

static bool succeeded(bool success) {
    if (!success)
        errno = dg_last_error();
    return success;
}

static bool to_wide(const char *path, wchar_t *wide) {
    return succeeded(MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH));
}

cli_path_kind cli_look_at(const char *path) {
    wchar_t wide[LONGEST_PATH];
    DWORD attributes = to_wide(path, wide) ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return CLI_MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? CLI_FOLDER : CLI_FILE;
}

void cli_remove(const char *path) {
    wchar_t wide[LONGEST_PATH];
    if (to_wide(path, wide))
        DeleteFileW(wide);
}

bool cli_make_folder(const char *path) {
    wchar_t wide[LONGEST_PATH];
    return to_wide(path, wide) && (succeeded(CreateDirectoryW(wide, NULL)) || errno == EEXIST);
}

/* Beside the target, because a rename cannot cross drives. It is shared so that it can be removed while it is open. */
static HANDLE open_temporary(void) {
    wchar_t *name = NULL;
    DWORD length = GetFullPathNameW(target, LONGEST_PATH, temporary, &name);
    SetLastError(ERROR_PATH_NOT_FOUND);
    for (DWORD attempt = 0; length > 0 && length < LONGEST_PATH && name; attempt++) {
        swprintf(name, 32, L".dungeon-%lx-%lx", GetCurrentProcessId(), attempt);
        HANDLE handle = CreateFileW(temporary, GENERIC_WRITE, SHARED, NULL, CREATE_NEW, 0, NULL);
        has_temporary = handle != INVALID_HANDLE_VALUE;
        if (has_temporary || GetLastError() != ERROR_FILE_EXISTS)
            return handle;
    }
    return INVALID_HANDLE_VALUE;
}

FILE *cli_create(const char *path) {
    if (!to_wide(path, target))
        return NULL;
    HANDLE handle = CreateFileW(target, GENERIC_WRITE, SHARED, NULL, OPEN_EXISTING, 0, NULL);
    if (handle == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_NOT_FOUND) {
        handle = open_temporary();
    } else if (handle != INVALID_HANDLE_VALUE && GetFileType(handle) == FILE_TYPE_DISK) {
        GetFinalPathNameByHandleW(handle, target, LONGEST_PATH, 0); /* a link stays a link */
        CloseHandle(handle);
        handle = open_temporary();
    }
    if (!succeeded(handle != INVALID_HANDLE_VALUE))
        return NULL;
    return _fdopen(_open_osfhandle((intptr_t)handle, _O_WRONLY | _O_BINARY), "wb");
}

bool cli_finish(FILE *file, bool keep) {
    keep = keep && fflush(file) == 0 && (!has_temporary || succeeded(FlushFileBuffers(handle_of(file))));
    keep &= fclose(file) == 0;
    if (keep && (!has_temporary || succeeded(MoveFileExW(temporary, target, MOVEFILE_REPLACE_EXISTING)))) {
        has_temporary = false;
        return true;
    }
    remove_temporary();
    return false;
}
