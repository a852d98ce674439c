/* Puts a suite of tests in a folder, without losing the user's own files or mixing two suites. */
#include "suite_folder.h"

enum { LONGEST_NAME = 1024 };

typedef struct suite_folder {
    const char *path;
    int digits;                  /* in a new test's number */
    char old_test[LONGEST_NAME]; /* the name of one that was found, or empty */
    bool removes, failed;
} suite_folder;

typedef struct file_path {
    char text[CLI_LONGEST_PATH];
} file_path;

static const char *const endings[] = {".in", ".out", ".ans"};

/* ---- The tests that are there ---- */

static bool holds_map(const char *path) {
    static const dungeon_format formats[] = {DUNGEON_SIZED, DUNGEON_CASES, DUNGEON_PLAIN, DUNGEON_JSON, DUNGEON_NPY};
    dungeon_options options = dungeon_defaults();
    bool found = false;
    for (size_t i = 0; i < sizeof formats / sizeof *formats && !found; i++) {
        dungeon_reader *reader;
        const dungeon_map *map;
        options.format = formats[i];
        found = dungeon_open_file(path, &options, &reader, NULL) == DUNGEON_OK &&
                dungeon_next_map(reader, &map, NULL) == DUNGEON_OK;
        dungeon_close(reader);
    }
    return found;
}

/* An ending alone does not make a test: a.out is a program, and Makefile.in is a template. So the name must be a
 * number, or the input must have an answer or hold a map. */
static void visit_name(void *context, const char *name) {
    suite_folder *folder = context;
    const char *ending = strrchr(name, '.');
    file_path files[3];
    bool exists[3], has_ending = false;
    for (int i = 0; i < 3 && ending; i++)
        has_ending |= strcmp(ending, endings[i]) == 0;
    if (!has_ending || name[0] == '.')
        return;
    for (int i = 0; i < 3; i++) {
        snprintf(files[i].text, CLI_LONGEST_PATH, "%s/%.*s%s", folder->path, (int)(ending - name), name, endings[i]);
        exists[i] = cli_look_at(files[i].text) == CLI_FILE;
    }
    bool is_number = name + strspn(name, "0123456789") == ending;
    if (!is_number && !(exists[0] && (exists[1] || exists[2] || holds_map(files[0].text))))
        return;
    if (!*folder->old_test || strcmp(name, folder->old_test) < 0)
        snprintf(folder->old_test, sizeof folder->old_test, "%s", name);
    for (int i = 0; i < 3 && folder->removes; i++) {
        if (!cli_remove(files[i].text)) {
            cli_write_failed(files[i].text);
            folder->failed = true;
        }
    }
}

/* ---- The new tests ---- */

/* The files of a suite are counted from 0: each map, and then its answer. */
static file_path new_file(const suite_folder *folder, const char *prefix, int64_t file) {
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/%s%0*" PRId64 "%s", folder->path, prefix, folder->digits, file / 2 + 1,
             endings[file % 2]);
    return path;
}

static int replace_old_tests(suite_folder *folder, const char *prefix, int64_t count) {
    folder->removes = true;
    if (!cli_list_folder(folder->path, visit_name, folder))
        return cli_write_failed(folder->path);
    for (int64_t file = 0; file < 2 * count; file++) {
        file_path from = new_file(folder, prefix, file), to = new_file(folder, "", file);
        if (!cli_rename(from.text, to.text))
            return cli_write_failed(to.text);
    }
    return folder->failed ? CLI_FAILED : CLI_DONE;
}

int cli_write_suite(const char *path, int64_t count, bool force, cli_test_fn write_test, void *context) {
    suite_folder folder = {.path = path, .digits = (int)dg_max(snprintf(NULL, 0, "%" PRId64, count), 2)};
    if (strlen(path) >= CLI_LONGEST_PATH - LONGEST_NAME)
        return cli_fail("cannot write in %s: the name is too long", path);
    if (!cli_make_folder(path) || !cli_list_folder(path, visit_name, &folder))
        return cli_write_failed(path);
    if (*folder.old_test && !force)
        return cli_fail("%s already has tests, such as %s; name another folder, or add --force to replace them all",
                        path, folder.old_test);
    /* Beside older tests, the new ones have hidden names until the last of them is written. */
    const char *prefix = *folder.old_test ? ".new-" : "";
    for (int64_t index = 0; index < count; index++) {
        cli_show_progress("writing: %" PRId64 " of %" PRId64, index + 1, count);
        file_path map = new_file(&folder, prefix, 2 * index), answer = new_file(&folder, prefix, 2 * index + 1);
        if (!write_test(context, index, map.text, answer.text)) {
            for (int64_t file = 0; file <= 2 * index; file++) {
                file_path written = new_file(&folder, prefix, file);
                cli_remove(written.text);
            }
            return CLI_FAILED;
        }
    }
    return *prefix ? replace_old_tests(&folder, prefix, count) : CLI_DONE;
}
