/* Decides where results may go and in what format, and opens and closes their files. */
#include "output.h"

#include <ctype.h>
#include <errno.h>

int cli_write_failed(const char *name) {
    /* Whoever closed the pipe, as `head` does, has no use for a message. */
    if (errno != EPIPE)
        cli_say("cannot write %s: %s", name, strerror(errno ? errno : EIO));
    return CLI_FAILED;
}

const char *cli_file_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, cli_path_separators));)
        path = separator + 1;
    return path;
}

bool cli_has_ending(const char *path, const char *ending) {
    if (!path || strlen(path) < strlen(ending))
        return false;
    for (path += strlen(path) - strlen(ending); *path && tolower((unsigned char)*path) == *ending; path++)
        ending++;
    return !*path;
}

/* `endings` has a space after each of them. */
static bool has_any_ending(const char *path, const char *endings) {
    for (size_t length; (length = strcspn(endings, " ")) > 0; endings += length + 1) {
        char ending[16];
        snprintf(ending, sizeof ending, "%.*s", (int)length, endings);
        if (cli_has_ending(path, ending))
            return true;
    }
    return false;
}

bool cli_take_format(const char *path, map_writer *writer) {
    static const char other_formats[] =
        ".xlsx .xlsm .xls .ods .numbers .docx .doc .odt .rtf .pdf .html .htm .xml .yaml .yml .toml .geojson "
        ".png .svg .jpg .jpeg .gif .bmp .webp .tif .tiff .pgm .ppm .asc .tmx .tmj .tsx .tsj .ldtk "
        ".npz .mat .h5 .hdf5 .nc .zarr .parquet .feather .arrow .pkl .pickle .rds .db .sqlite "
        ".zip .tar .tgz .gz .bz2 .xz .zst .7z ";
    if (has_any_ending(path, other_formats)) {
        cli_say("cannot write %s: dungeon does not write maps or tables as %s; end the name with .txt, .csv, .tsv, "
                ".json or .npy",
                path, strrchr(path, '.'));
        return false;
    }
    if (cli_has_ending(path, ".npy")) {
        writer->format = DUNGEON_NPY;
    } else if (has_any_ending(path, ".json .jsonl .ndjson ")) {
        writer->format = DUNGEON_JSON;
    } else if (has_any_ending(path, ".csv .tsv ")) {
        writer->format = DUNGEON_PLAIN;
        writer->separator = cli_has_ending(path, ".csv") ? ',' : '\t';
    }
    return true;
}

static const char *const output_flags[] = {"output", "report", NULL};

/* NULL if the flag was not given, or names standard output. */
static const char *output_path(const cli_call *call, const char *flag) {
    const char *path = cli_value(call, flag);
    return path && strcmp(path, "-") != 0 ? path : NULL;
}

/* A solution may also be handed in as NAME.py.txt. */
static bool names_source(const char *path) {
    static const char sources[] = ".c .h .cc .cpp .cxx .c++ .hpp .cs .go .java .kt .scala .js .cjs .mjs .ts .mts .py "
                                  ".python .python3 .ipynb .rs .rb .php .swift .dart .lua .pl .hs .jl .r .sh .md "
                                  ".markdown ";
    char name[CLI_LONGEST_PATH];
    snprintf(name, sizeof name, "%.*s", (int)strlen(path) - (cli_has_ending(path, ".txt") ? 4 : 0), path);
    return has_any_ending(name, sources);
}

bool cli_check_input(const cli_call *call, const char *input) {
    bool is_stdin = strcmp(input, "-") == 0;
    for (const char *const *flag = output_flags; *flag; flag++) {
        const char *path = output_path(call, *flag);
        if (path && cli_is_same_file(path, is_stdin ? NULL : input)) {
            cli_say("--%s %s would replace the input %s; give the output another name", *flag, path,
                    is_stdin ? "<stdin>" : input);
            return false;
        }
    }
    return true;
}

/* NULL unless the flag's value names a file to read. */
static const char *input_path(const cli_flag *flag, const char *value) {
    for (const char *const *output = output_flags; *output; output++)
        if (strcmp(flag->name, *output) == 0)
            return NULL;
    if (!flag->value)
        return NULL;
    return strstr(flag->value, "FILE") || strstr(flag->value, "PATH") ? value : *value == '@' ? value + 1 : NULL;
}

bool cli_check_outputs(const cli_call *call) {
    bool is_safe = cli_check_input(call, "-");
    for (int i = 0; i < call->operand_count && is_safe; i++)
        is_safe = cli_check_input(call, call->operands[i]);
    const cli_flag *flag;
    for (int i = 0; is_safe && (flag = cli_flag_at(call->command, i)); i++) {
        for (const char **value = call->all_values[i]; is_safe && value && *value; value++) {
            const char *input = input_path(flag, *value);
            is_safe = !input || cli_check_input(call, input);
        }
    }
    for (const char *const *output = output_flags; *output && is_safe; output++) {
        const char *path = output_path(call, *output);
        char target[CLI_LONGEST_PATH];
        if (!path || cli_look_at(path) == CLI_FOLDER)
            continue;
        is_safe = !names_source(path) && !(cli_resolve(path, target) && names_source(target));
        if (!is_safe)
            cli_say("--%s %s names a source file, which dungeon never writes; give the output another name", *output,
                    path);
    }
    return is_safe;
}

bool cli_open_output(cli_output *output, const char *path) {
    static char buffer[1 << 18];
    *output = (cli_output){stdout, "standard output"};
    if (!path || strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return true;
    *output = (cli_output){cli_create(path), path};
    if (output->file)
        setvbuf(output->file, buffer, _IOFBF, sizeof buffer);
    else
        cli_write_failed(path);
    return output->file != NULL;
}

int cli_close_output(cli_output *output, int status) {
    bool whole = status != CLI_FAILED && !ferror(output->file);
    whole &= output->file == stdout ? fflush(stdout) == 0 : cli_finish(output->file, whole);
    return whole || status == CLI_FAILED ? status : cli_write_failed(output->name);
}
