/* Files. Each is a handle, of which Windows uses only 32 bits; so none is ever in text mode. */
#include "os/os.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { MOST_AT_ONCE = 1 << 30, LONGEST_PATH = 4096 };

static HANDLE handle_of(int file) {
    return LongToHandle(file);
}

int dg_last_error(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_USER_MAPPED_FILE:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_INSUFFICIENT_BUFFER:
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_INVALID_HANDLE:
        return EBADF;
    default:
        return EIO;
    }
}

void dg_error_text(int code, char *text, size_t capacity) {
    strerror_s(text, capacity, code);
}

static int take(HANDLE handle, int *file) {
    *file = HandleToLong(handle);
    return handle == INVALID_HANDLE_VALUE ? dg_last_error() : 0;
}

int dg_open_file(const char *path, int *file) {
    HANDLE handle = INVALID_HANDLE_VALUE, self = GetCurrentProcess();
    wchar_t wide[LONGEST_PATH];
    *file = -1;
    if (!path) {
        bool copied =
            DuplicateHandle(self, GetStdHandle(STD_INPUT_HANDLE), self, &handle, 0, FALSE, DUPLICATE_SAME_ACCESS);
        return copied ? take(handle, file) : EBADF;
    }
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, LONGEST_PATH))
        return dg_last_error();
    /* A spreadsheet keeps its file open for writing. */
    DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    int code = take(CreateFileW(wide, GENERIC_READ, shared, NULL, OPEN_EXISTING, 0, NULL), file);
    DWORD attributes = code == EACCES ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) ? EISDIR : code;
}

const char *dg_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : "%TEMP%";
}

int dg_open_temporary(int *file) {
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH];
    *file = -1;
    DWORD length = GetEnvironmentVariableW(L"TMPDIR", folder, MAX_PATH);
    if (length >= MAX_PATH)
        return ENAMETOOLONG;
    if ((length == 0 && !GetTempPathW(MAX_PATH + 1, folder)) || !GetTempFileNameW(folder, L"dun", 0, path))
        return dg_last_error();
    DWORD flags = FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE;
    int code = take(CreateFileW(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, flags, NULL), file);
    if (code != 0)
        DeleteFileW(path);
    return code;
}

void dg_close_file(int file) {
    CloseHandle(handle_of(file));
}

bool dg_file_size(int file, int64_t *size, int64_t *position) {
    LARGE_INTEGER bytes, at = {.QuadPart = 0};
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK || !GetFileSizeEx(handle_of(file), &bytes) ||
        (position && !SetFilePointerEx(handle_of(file), at, &at, FILE_CURRENT)))
        return false;
    *size = bytes.QuadPart;
    if (position)
        *position = at.QuadPart;
    return true;
}

dg_stamp dg_stamp_file(int file) {
    FILE_BASIC_INFO times;
    FILE_STANDARD_INFO sizes;
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK ||
        !GetFileInformationByHandleEx(handle_of(file), FileBasicInfo, &times, sizeof times) ||
        !GetFileInformationByHandleEx(handle_of(file), FileStandardInfo, &sizes, sizeof sizes))
        return (dg_stamp){0};
    return (dg_stamp){sizes.EndOfFile.QuadPart, sizes.NumberOfLinks, times.LastWriteTime.QuadPart,
                      times.ChangeTime.QuadPart};
}

void dg_will_read(int file, int64_t offset, int64_t bytes) {
    (void)file, (void)offset, (void)bytes;
}

static DWORD part_of(size_t bytes) {
    return bytes < MOST_AT_ONCE ? (DWORD)bytes : MOST_AT_ONCE;
}

static OVERLAPPED place_at(int64_t offset) {
    return (OVERLAPPED){.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
}

int dg_read_some(int file, void *buffer, size_t capacity, size_t *count) {
    DWORD got = 0;
    /* Whoever writes nothing to a pipe has not closed it. */
    while (ReadFile(handle_of(file), buffer, part_of(capacity), &got, NULL))
        if (got > 0 || !PeekNamedPipe(handle_of(file), NULL, 0, NULL, NULL, NULL)) {
            *count = got;
            return 0;
        }
    *count = 0;
    return GetLastError() == ERROR_BROKEN_PIPE || GetLastError() == ERROR_HANDLE_EOF ? 0 : dg_last_error();
}

int dg_read_at(int file, void *buffer, size_t wanted, int64_t offset, size_t *count) {
    *count = 0;
    for (DWORD got = 1; got > 0 && *count < wanted; *count += got) {
        OVERLAPPED place = place_at(offset + (int64_t)*count);
        if (!ReadFile(handle_of(file), (char *)buffer + *count, part_of(wanted - *count), &got, &place))
            return GetLastError() == ERROR_HANDLE_EOF ? 0 : dg_last_error();
    }
    return 0;
}

int dg_write_at(int file, const void *bytes, size_t count, int64_t offset) {
    DWORD put;
    for (size_t done = 0; done < count; done += put) {
        OVERLAPPED place = place_at(offset + (int64_t)done);
        if (!WriteFile(handle_of(file), (const char *)bytes + done, part_of(count - done), &put, &place))
            return dg_last_error();
    }
    return 0;
}

const char *dg_map_file(int file, int64_t offset, int64_t bytes) {
    HANDLE section = bytes > PTRDIFF_MAX ? NULL : CreateFileMappingW(handle_of(file), NULL, PAGE_READONLY, 0, 0, NULL);
    if (!section)
        return NULL;
    const char *mapping = MapViewOfFile(section, FILE_MAP_READ, (DWORD)(offset >> 32), (DWORD)offset, (size_t)bytes);
    CloseHandle(section); /* the view keeps it */
    return mapping;
}

bool dg_is_in_large_page(int file, int64_t offset) {
    (void)file, (void)offset;
    return false;
}

void dg_unmap(const char *mapping, int64_t bytes) {
    (void)bytes;
    if (mapping)
        UnmapViewOfFile(mapping);
}
