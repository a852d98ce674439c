/* A container's limits, in either version of Linux's control groups. Past its memory, malloc still succeeds and the
 * process is killed later; past its processors, threads only wait for each other. */
#include "os/posix/posix.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATH = 4096 };

static FILE *open_in(const char *folder, const char *name) {
    char path[LONGEST_PATH];
    return snprintf(path, sizeof path, "%s/%s", folder, name) < (int)sizeof path ? fopen(path, "re") : NULL;
}

/* The file's first number, or its second. "No limit" is spelled "max" or -1, and so comes out below 1. */
static int64_t number_in(const char *folder, const char *name, bool second) {
    char text[64], *rest;
    FILE *file = open_in(folder, name);
    if (!file)
        return 0;
    int64_t first = strtoll(fgets(text, sizeof text, file) ? text : "", &rest, 10);
    fclose(file);
    return second ? strtoll(rest, NULL, 10) : first;
}

static int64_t memory_of(const char *group, bool version_2) {
    return number_in(group, version_2 ? "memory.max" : "memory.limit_in_bytes", false);
}

static int64_t processors_of(const char *group, bool version_2) {
    int64_t quota = number_in(group, version_2 ? "cpu.max" : "cpu.cfs_quota_us", false);
    int64_t period = quota > 0 ? number_in(group, version_2 ? "cpu.max" : "cpu.cfs_period_us", version_2) : 0;
    return period > 0 ? (quota - 1) / period + 1 : 0;
}

static bool is_listed(const char *word, const char *list) {
    for (size_t length; *list; list += length + (list[length] == ',')) {
        length = strcspn(list, ",");
        if (length == strlen(word) && strncmp(list, word, length) == 0)
            return true;
    }
    return false;
}

/* A limit on any group above ours holds too. Going up also finds a container's own group where that is mounted as
 * the top, and the path is the host's. */
static int64_t lowest_limit(const char *root, const char *controller, int64_t (*limit_of)(const char *, bool)) {
    int64_t lowest = INT64_MAX;
    char line[LONGEST_PATH], group[LONGEST_PATH];
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (!groups)
        return lowest;
    /* Each line is NUMBER:CONTROLLERS:PATH, with no controllers in version 2. */
    while (fgets(line, sizeof line, groups)) {
        char *controllers = strchr(line, ':'), *path = controllers ? strchr(++controllers, ':') : NULL;
        if (!path)
            continue;
        *path++ = '\0';
        path[strcspn(path, "\n")] = '\0';
        bool version_2 = !*controllers;
        if (!version_2 && !is_listed(controller, controllers))
            continue;
        for (char *end = path + strlen(path); end; end = strrchr(path, '/')) {
            *end = '\0';
            int length =
                snprintf(group, sizeof group, "%s/sys/fs/cgroup/%s%s", root, version_2 ? "" : controller, path);
            int64_t limit = length < (int)sizeof group ? limit_of(group, version_2) : 0;
            if (limit > 0 && limit < lowest)
                lowest = limit;
        }
    }
    fclose(groups);
    return lowest;
}

int64_t dg_cgroup_processors(const char *root) {
    return lowest_limit(root, "cpu", processors_of);
}

int64_t dg_cgroup_memory(const char *root) {
    return lowest_limit(root, "memory", memory_of);
}
