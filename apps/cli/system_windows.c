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

enum { SHARED = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

const char cli_end_of_input[] = "Ctrl-Z and Enter on a new line";
const char cli_path_separators[] = "/\\";

static wchar_t temporary[CLI_LONGEST_PATH + 32], target[CLI_LONGEST_PATH];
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
    return succeeded(MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, CLI_LONGEST_PATH));
}

cli_path_kind cli_look_at(const char *path) {
    wchar_t wide[CLI_LONGEST_PATH];
    DWORD attributes = to_wide(path, wide) ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return CLI_MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? CLI_FOLDER : CLI_FILE;
}

/* Opens a file only to ask about it, which needs no access. */
static HANDLE open_to_ask(const char *path) {
    wchar_t wide[CLI_LONGEST_PATH];
    return to_wide(path, wide) ? CreateFileW(wide, 0, SHARED, NULL, OPEN_EXISTING, 0, NULL) : INVALID_HANDLE_VALUE;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE handle = path ? open_to_ask(path) : handle_of(stdin);
    bool found = GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, about);
    if (path)
        CloseHandle(handle);
    return found;
}

bool cli_is_same_file(const char *path, const char *other) {
    BY_HANDLE_FILE_INFORMATION first, second;
    return identify(path, &first) && identify(other, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber && first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

bool cli_resolve(const char *path, char resolved[CLI_LONGEST_PATH]) {
    wchar_t wide[CLI_LONGEST_PATH] = L"";
    HANDLE handle = open_to_ask(path);
    bool found = succeeded(GetFinalPathNameByHandleW(handle, wide, CLI_LONGEST_PATH, 0) &&
                           WideCharToMultiByte(CP_UTF8, 0, wide, -1, resolved, CLI_LONGEST_PATH, NULL, NULL));
    CloseHandle(handle);
    return found;
}

bool cli_list_folder(const char *path, void (*each)(void *context, const char *name), void *context) {
    wchar_t pattern[CLI_LONGEST_PATH + 2];
    WIN32_FIND_DATAW entry;
    if (!to_wide(path, pattern))
        return false;
    wmemcpy(pattern + wcslen(pattern), L"/*", 3);
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return succeeded(GetLastError() == ERROR_FILE_NOT_FOUND);
    do {
        char *name = to_utf8(entry.cFileName);
        each(context, name);
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool cli_remove(const char *path) {
    wchar_t wide[CLI_LONGEST_PATH];
    return to_wide(path, wide) && (succeeded(DeleteFileW(wide)) || errno == ENOENT);
}

bool cli_rename(const char *from, const char *to) {
    wchar_t wide_from[CLI_LONGEST_PATH], wide_to[CLI_LONGEST_PATH];
    return to_wide(from, wide_from) && to_wide(to, wide_to) &&
           succeeded(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING));
}

bool cli_make_folder(const char *path) {
    wchar_t wide[CLI_LONGEST_PATH];
    return to_wide(path, wide) && (succeeded(CreateDirectoryW(wide, NULL)) || errno == EEXIST);
}

/* Beside the target, because a rename cannot cross drives. It is shared so that it can be removed while it is open. */
static HANDLE open_temporary(void) {
    wchar_t *name = NULL;
    DWORD length = GetFullPathNameW(target, CLI_LONGEST_PATH, temporary, &name);
    SetLastError(ERROR_PATH_NOT_FOUND);
    for (DWORD attempt = 0; length > 0 && length < CLI_LONGEST_PATH && name; attempt++) {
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
        GetFinalPathNameByHandleW(handle, target, CLI_LONGEST_PATH, 0); /* a link stays a link */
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
