/* How each language is built and started. */
#include "source.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <strings.h>

enum { TOOL_SECONDS = 120, TOOL_MEGABYTES = 4096, MOST_ARGUMENTS = 32 };

typedef struct language {
    const char *names[7]; /* for --language, and after a dot as a file's ending */
    bool (*build)(source *code);
    void (*start)(source *code, bool curt);
} language;

typedef struct tool {
    const char *variable; /* of the environment, which may name another */
    const char *programs[4];
    const char *what, *package;
} tool;

static const tool c_compiler = {"DUNGEON_CC", {"cc", "gcc", "clang"}, "a C compiler", "gcc"};
static const tool cpp_compiler = {"DUNGEON_CXX", {"c++", "g++", "clang++"}, "a C++ compiler", "g++"};
static const tool clang = {"DUNGEON_CXX", {"clang++"}, "Clang, since the source uses C++ that GCC lacks", "clang"};
static const tool python = {"DUNGEON_PYTHON", {"python3"}, "Python 3", "python3"};
static const tool java_compiler = {"DUNGEON_JAVAC", {"javac"}, "a Java development kit", "default-jdk-headless"};
static const tool java = {"DUNGEON_JAVA", {"java"}, "a Java development kit", "default-jdk-headless"};
static const tool node = {"DUNGEON_NODE", {"node", "nodejs"}, "Node.js", "nodejs"};

/* The arguments end with NULL, and empty ones are left out. */
static void start_tool(const tool *needed, child_role role, const char *const *settings, ...) {
    char *arguments[MOST_ARGUMENTS];
    int count = 1;
    va_list given;
    va_start(given, settings);
    while ((arguments[count] = va_arg(given, char *)))
        count += *arguments[count] != '\0';
    va_end(given);
    const char *const chosen[] = {getenv(needed->variable), NULL};
    const char *const *programs = *chosen && **chosen ? chosen : needed->programs;
    for (int i = 0; programs[i]; i++) {
        arguments[0] = (char *)programs[i];
        if (start_child(arguments, settings, role) == 0)
            return;
    }
    give_up("cannot run %s: install %s (on Debian or Ubuntu: apt install %s), or name one in %s", programs[0],
            needed->what, needed->package, needed->variable);
}

static bool tool_succeeds(void) {
    return await_child(NULL, 0, TOOL_SECONDS, TOOL_MEGABYTES) == CHILD_ENDED && child.status == 0;
}

static bool harness_starts(void) {
    child_text line;
    if (await_child(NULL, 0, TOOL_SECONDS, TOOL_MEGABYTES) != CHILD_REPLIED)
        return false;
    take_reply(&line);
    return true;
}

/* A tool that fails without pointing at a line has not found fault with the solution. */
static bool errors_name_a_line(void) {
    static const char *const marks[] = {": error", ": fatal error"};
    for (int i = 0; i < 2; i++)
        for (const char *at = child.errors.text; (at = strstr(at, marks[i])); at++)
            if (at > child.errors.text && at[-1] >= '0' && at[-1] <= '9')
                return true;
    return false;
}

static _Noreturn void blame_tools(const source *code) {
    const char *words = child.errors.text;
    give_up("the tools for %s do not work here: %.*s", code->path, (int)strcspn(words, "\n"),
            *words ? words : "they gave no reason");
}

static FILE *create(char path[PATH_SIZE], const char *name) {
    FILE *file = fopen(scratch_path(path, name), "w");
    if (!file)
        give_up("cannot write %s: %s", path, strerror(errno));
    return file;
}

static void finish(FILE *file, const char *text, const char *path) {
    if (fputs(text, file) < 0 || fclose(file) != 0)
        give_up("cannot write %s: %s", path, strerror(errno));
}

/* ---- C and C++ ---- */

static void start_native(source *code, bool curt) {
    char options[160];
    snprintf(options, sizeof options, "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:symbolize=%d", !curt);
    const char *settings[] = {"ASAN_OPTIONS", options, "UBSAN_OPTIONS", "", "LSAN_OPTIONS", "", NULL};
    int failure = start_child((char *[]){code->program, NULL}, settings, AS_HARNESS);
    if (failure)
        give_up("cannot run %s: %s; set TMPDIR to a place where programs may run", code->program, strerror(failure));
}

/* The copy tells the harness what to call, and the compiler what to call the file. */
static void write_native_copy(const source *code, const function_list *found, int chosen) {
    char path[PATH_SIZE];
    FILE *file = create(path, "solution.inc");
    fputs("#line 1 \"", file);
    for (const unsigned char *at = (const unsigned char *)code->path; *at; at++)
        fprintf(file, *at < ' ' || strchr("\"\\?", *at) ? "\\%03o" : "%c", *at);
    fprintf(file, "\"\n%s\n\n", code->text);
    if (chosen >= 0)
        fprintf(file, "#define DUNGEON_FUNCTION %s\n", found->names[chosen]);
    finish(file, chosen >= 0 && found->in_solution[chosen] ? "#define DUNGEON_MEMBER\n" : "", path);
}

typedef struct native_build {
    source *code;
    const tool *compiler;
    const char *function;
} native_build;

static bool compiles(const native_build *build, const char *sanitizers, bool with_everything) {
    char harness[PATH_SIZE], scratch[PATH_SIZE], beside[PATH_SIZE], define[NAME_SIZE + 32];
    source *code = build->code;
    bool is_cpp = build->compiler != &c_compiler;
    const char *standard = !is_cpp ? "-std=gnu11" : with_everything ? "-std=gnu++2b" : "-std=gnu++2a";
    const char *slash = strrchr(code->path, '/');
    snprintf(beside, sizeof beside, "-iquote%.*s.", slash ? (int)(slash + 1 - code->path) : 0, code->path);
    snprintf(define, sizeof define, "-DDUNGEON_NAME=\"%s\"", build->function);
    const char *settings[] = {"TMPDIR", scratch_path(scratch, ""), "LC_ALL", "C", NULL};
    start_tool(build->compiler, AS_TOOL, settings, standard, is_cpp ? "-O0" : "-O1", "-g1", "-w",
               is_cpp ? "" : "-fgnu89-inline", sanitizers, *sanitizers ? "-fno-sanitize-recover=all" : "",
               with_everything ? "-DDUNGEON_EVERY_HEADER" : "", beside, define, "-DDUNGEON_SOURCE=\"solution.inc\"",
               scratch_path(harness, is_cpp ? "harness.cpp" : "harness.c"), "-o",
               scratch_path(code->program, "solution"), "-lm", NULL);
    return tool_succeeds();
}

/* LeetCode's Clang takes a lambda that captures a variable-length table, and C++23's `this auto`. */
static bool compiler_falls_short(const source *code) {
    const char *errors = child.errors.text;
    return strstr(errors, "sorry, unimplemented") ||
           (strstr(code->text, "this auto") &&
            (strstr(errors, "identifier before 'this'") || strstr(errors, "expected parameter declarator")));
}

/* What the usual headers and standard lack may be in the slow headers, or in C++23. */
static bool compiles_somehow(native_build *build, const char *sanitizers) {
    bool asks_for_it = strstr(build->code->text, "views::") || strstr(build->code->text, "this auto");
    if (compiles(build, sanitizers, asks_for_it))
        return true;
    if (build->compiler == &cpp_compiler && compiler_falls_short(build->code)) {
        build->compiler = &clang;
        if (compiles(build, sanitizers, asks_for_it))
            return true;
    }
    child_text first = child.errors;
    if (!asks_for_it && strstr(first.text, "error") && compiles(build, sanitizers, true))
        return true;
    if (compiler_falls_short(build->code))
        give_up("%s uses C++ that the compiler here lacks: install Clang 18 or later, and name it in %s",
                build->code->path, clang.variable);
    child.errors = first;
    return false;
}

static bool build_native(source *code, const tool *compiler) {
    function_list found;
    find_functions(code->text, compiler != &c_compiler, code->wanted, &found);
    /* Without a function it is still compiled, since a syntax error may have hidden one. */
    int chosen = found.count > 0 ? choose_function(&found, code->wanted, code->path) : -1;
    native_build build = {code, compiler, chosen >= 0 ? found.names[chosen] : ""};
    write_native_copy(code, &found, chosen);
    if (compiles_somehow(&build, "-fsanitize=address,undefined")) {
        start_native(code, true);
        if (harness_starts())
            return true;
    } else if (errors_name_a_line()) {
        return false;
    }
    if (compiles_somehow(&build, "")) {
        cli_say("note: the sanitizers do not work here, so a bad index or an overflow may go unseen");
        return true;
    }
    if (!errors_name_a_line() && !strstr(child.errors.text, "ndefined "))
        blame_tools(code);
    return false;
}

static bool build_c(source *code) {
    return build_native(code, &c_compiler);
}

static bool build_cpp(source *code) {
    return build_native(code, &cpp_compiler);
}

/* ---- Java ---- */

/* All that is added shares a line with the source, so that its line numbers stay true. */
static bool build_java(source *code) {
    char harness[PATH_SIZE], pair[PATH_SIZE], scratch[PATH_SIZE], nowhere[PATH_SIZE];
    const char *body = loosen_java(code->text);
    FILE *file = create(code->program, "Solution.java");
    fputs("import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; "
          "import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.stream.*; "
          "import javafx.util.*; ",
          file);
    if (body)
        fprintf(file, "%.*sclass Solution { %s\n}", (int)(body - code->text), code->text, body);
    finish(file, body ? "" : code->text, code->program);
    start_tool(&java_compiler, AS_TOOL, NULL, "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
               "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-g",
               "-cp", scratch_path(nowhere, "none"), "-d", scratch_path(scratch, ""), code->program,
               scratch_path(harness, "Harness.java"), scratch_path(pair, "Pair.java"), NULL);
    if (tool_succeeds())
        return true;
    if (!errors_name_a_line())
        blame_tools(code);
    return false;
}

static void start_java(source *code, bool curt) {
    char heap[32], scratch[PATH_SIZE];
    (void)curt;
    snprintf(heap, sizeof heap, "-Xmx%" PRId64 "m", code->megabytes * 3 / 4);
    start_tool(&java, AS_HARNESS, NULL, heap, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow",
               "-cp", scratch_path(scratch, ""), "dungeon.Harness", code->program, code->path, NULL);
}

/* ---- Python and JavaScript ---- */

static bool copy_script(source *code) {
    finish(create(code->program, "solution.txt"), code->text, code->program);
    return true;
}

static void start_python(source *code, bool curt) {
    char harness[PATH_SIZE];
    (void)curt;
    start_tool(&python, AS_HARNESS, (const char *[]){"PYTHONHASHSEED", "0", NULL}, "-B", "-Xutf8",
               scratch_path(harness, "harness.py"), code->program, code->path, NULL);
}

static void start_node(source *code, bool curt) {
    char harness[PATH_SIZE];
    (void)curt;
    start_tool(&node, AS_HARNESS, NULL, "--stack-size=50000", scratch_path(harness, "harness.cjs"), code->program,
               code->path, NULL);
}

/* ---- All of them ---- */

static const language languages[] = {
    {{"c"}, build_c, start_native},
    {{"c++", "cpp", "cc", "cxx", "hpp"}, build_cpp, start_native},
    {{"python", "py", "python3"}, copy_script, start_python},
    {{"java"}, build_java, start_java},
    {{"javascript", "js", "cjs", "mjs"}, copy_script, start_node},
};

static const language *find_language(const char *name) {
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        for (const char *const *known = languages[i].names; *known; known++)
            if (strcasecmp(name, *known) == 0)
                return &languages[i];
    return NULL;
}

static char *read_text(const char *path) {
    enum { LONGEST = 1 << 20 };
    FILE *file = fopen(path, "rb");
    char *text = enough(calloc(LONGEST + 2, 1));
    size_t length = file ? fread(text, 1, LONGEST + 1, file) : 0;
    if (!file || ferror(file))
        give_up("cannot read %s: %s", path, strerror(errno));
    fclose(file);
    if (length > LONGEST || strlen(text) < length)
        give_up("%s is not source text in UTF-8 of at most 1 MiB; for a program, use 'dungeon judge -- COMMAND'", path);
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        memmove(text, text + 3, length - 2);
    return text;
}

void read_source(source *code, const char *language_name) {
    const char *dot = strrchr(code->path, '.');
    code->text = read_text(code->path);
    code->language = find_language(language_name ? language_name : dot ? dot + 1 : "");
    if (!code->language && language_name)
        give_up("--language takes c, c++, python, java or javascript, not '%s'", language_name);
    if (!code->language)
        give_up("%s does not end in .c, .cpp, .py, .java or .js; give --language, or for any other language use "
                "'dungeon judge -- COMMAND'",
                code->path);
}

bool build_source(source *code) {
    char path[PATH_SIZE];
    for (const harness_file *file = harness_files; file->name; file++)
        finish(create(path, file->name), (const char *)file->text, path);
    bool built = code->language->build(code);
    stop_child();
    return built;
}

void start_harness(source *code, bool curt) {
    code->language->start(code, curt);
    if (!harness_starts())
        blame_tools(code);
}
