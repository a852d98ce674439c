#include "choose.h"

#include <ctype.h>
#include <stdlib.h>

/* ---- By name ---- */

/* The latest of several versions wins, as it would in Python. */
enum { IN_SOLUTION = 100, LIKE_USUAL = 200, USUAL = 400 };

static const char *last_part(const char *path) {
    return strrchr(path, '.') ? strrchr(path, '.') + 1 : path;
}

static int rank_of(const char *path) {
    char plain[JUDGE_NAME_SIZE + 1] = ".", *to = plain + 1; /* in lower case, without underscores and versions */
    long versions = 0;
    for (char *at = (char *)path; *at;) {
        if (strncmp(at, "_v", 2) == 0 && isdigit((unsigned char)at[2]))
            versions += dg_min(strtol(at + 2, &at, 10), IN_SOLUTION);
        else if (*at++ != '_')
            *to++ = (char)tolower((unsigned char)at[-1]);
    }
    const char *name = last_part(plain);
    bool is_usual =
        !strcmp(name, "calculateminimumhp") || !strcmp(name, "minpoints") || !strcmp(name, "mininitialpoints");
    return (is_usual                    ? USUAL
            : strstr(name, "minimumhp") ? LIKE_USUAL
                                        : 0) +
           (strstr(plain, ".solution.") ? IN_SOLUTION : 0) + (int)dg_min(versions, IN_SOLUTION - 1);
}

/* Whether `wanted` is one of the parts of the path, or several in a row. */
static bool answers_to(const char *path, const char *wanted) {
    for (const char *at = path; wanted && *wanted && (at = strstr(at, wanted)); at++)
        if ((at == path || at[-1] == '.') && (at[strlen(wanted)] == '.' || !at[strlen(wanted)]))
            return true;
    return false;
}

/* ---- By behaviour ---- */

enum { PROBES = 4, RIGHT = 10 };

/* Small, with answers that are hard to hit by chance, and fit for SPOJ's programs too. */
static judge_grid probe_map(const solution *judged, int index, bool is_square) {
    static const int64_t shapes[PROBES][2] = {{3, 4}, {4, 3}, {3, 3}, {4, 5}};
    const gen_limits *limits = &judged->request->limits;
    return judge_generate((gen_recipe){.kind = GEN_UNIFORM,
                                       .rows = gen_clamp(shapes[index][0], limits->min_rows, limits->max_rows),
                                       .cols = gen_clamp(shapes[index][!is_square], limits->min_cols, limits->max_cols),
                                       .min = gen_clamp(-90, limits->min, limits->max),
                                       .max = gen_clamp(20, limits->min, limits->max),
                                       .seed = (uint64_t)index,
                                       .zero_ends = limits->zero_ends || (limits->min <= 0 && limits->max >= 0)});
}

/* RIGHT for each right answer, and 1 for any other number. */
static int probe(solution *judged, int32_t entry, dungeon_format format, judge_outcome *last) {
    int score = 0;
    forget_maps(judged);
    judged->entry = entry;
    judged->format = format;
    judged->own_timeout = 1;
    for (int i = 0; i < PROBES; i++) {
        judge_grid map = probe_map(judged, i, judged->omits_rows);
        /* Two maps in a row tell a count of cases from a count of rows, even where the answers are wrong. */
        if (format == DUNGEON_CASES && !judged->previous.cells && map.cells)
            judged->previous = judge_copy_grid(&map);
        *last = try_map(judged, &map);
        free(map.cells);
        score += last->verdict == JUDGE_ACCEPTED ? RIGHT : last->is_number;
        if (last->verdict == JUDGE_TIMEOUT)
            break;
    }
    judged->own_timeout = 0;
    forget_maps(judged);
    return score;
}

/* Sets the solution to the format that fits best, and returns its score; or 0 after storing why none will do. */
static int find_format(solution *judged, int32_t entry, judge_outcome *outcome) {
    static const dungeon_format formats[] = {DUNGEON_SIZED, DUNGEON_CASES, DUNGEON_PLAIN, DUNGEON_JSON};
    const judge_request *request = judged->request;
    judge_outcome first, last;
    if (request->format != DUNGEON_DETECT)
        return (int)dg_max(1, probe(judged, entry, request->format, &last));
    dungeon_format best = DUNGEON_SIZED;
    int best_score = probe(judged, entry, best, &first);
    for (int i = 1; i < 4 && best_score < 2 * RIGHT; i++) {
        int score = probe(judged, entry, formats[i], &last);
        /* The rarer formats have to prove themselves. */
        if (score > best_score && (score >= 2 * RIGHT || formats[i] == DUNGEON_CASES)) {
            best = formats[i];
            best_score = score;
        }
    }
    judged->omits_rows = true;
    bool takes_squares = best_score < 2 * RIGHT && probe(judged, entry, DUNGEON_SIZED, &last) == PROBES * RIGHT;
    judged->omits_rows = judged->prints_words = false;
    judged->format = best_score > 0 && !takes_squares ? best : DUNGEON_DETECT;
    if (takes_squares)
        return fail_with(outcome, &judged->code, JUDGE_NO_VERDICT,
                         "%s reads one size, and so only square maps; have it read the rows and then the columns",
                         request->path);
    if (best_score == 0)
        fail_with(outcome, &judged->code, JUDGE_NO_VERDICT,
                  "%s is a whole program that gives no answer for any usual input; to judge it all the same, give %s. "
                  "On ROWS COLS and then the cells, it %s %s",
                  request->path, dg_spell(request->options, "format", "sized").text,
                  first.verdict == JUDGE_WRONG_ANSWER ? "printed" : "failed:", *first.text ? first.text : "nothing");
    return best_score;
}

static bool is_right(solution *judged, const attempt *function) {
    judge_outcome last;
    return probe(judged, function->entry, DUNGEON_DETECT, &last) == PROBES * RIGHT;
}

/* ---- Both ---- */

/* A helper such as need(map, row, column) looks just like a function that takes the sizes. */
static bool is_helper(solution *judged, const attempt_list *list, const attempt *sized, const char *wanted) {
    bool has_other_kind = false;
    for (const attempt *other = list->items; other < list->items + list->count; other++) {
        if (other->kind == TAKES_MAP && strcmp(other->path, sized->path) == 0)
            return true;
        has_other_kind |= other->kind == TAKES_MAP;
    }
    if (answers_to(last_part(sized->path), wanted) || (sized->rank >= USUAL && !has_other_kind))
        return false;
    return (has_other_kind && sized->rank < USUAL) || !is_right(judged, sized);
}

void list_attempts(solution *judged, char *reply, const char *wanted, attempt_list *list) {
    attempt_list all = {0};
    int32_t entry = 0;
    for (char *rest = NULL, *word = strtok_r(reply, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        attempt next = {.entry = entry++};
        next.kind = strstr(word, "/sizes") ? TAKES_SIZES_TOO : strstr(word, "/program") ? WHOLE_PROGRAM : TAKES_MAP;
        snprintf(next.path, sizeof next.path, "%.*s", (int)strcspn(word, "/"), word);
        next.rank = rank_of(next.path);
        int place = all.count < JUDGE_MOST_ATTEMPTS ? all.count++ : all.count - 1;
        for (; place > 0 && all.items[place - 1].rank < next.rank; place--)
            all.items[place] = all.items[place - 1];
        all.items[place] = next;
    }
    list->count = 0;
    for (const attempt *each = all.items; each < all.items + all.count; each++) {
        /* Beside a function with the usual name, main is only its driver. */
        bool is_driver = each->kind == WHOLE_PROGRAM && list->count > 0 && list->items[0].rank >= LIKE_USUAL;
        if (each->kind == TAKES_SIZES_TOO ? !is_helper(judged, &all, each, wanted)
                                          : !is_driver || answers_to(each->path, wanted))
            list->items[list->count++] = *each;
    }
    for (attempt *each = list->items; each < list->items + list->count; each++) {
        each->name = (int)(last_part(each->path) - each->path);
        for (const attempt *other = list->items; other < list->items + list->count; other++)
            if (other != each && strcmp(last_part(other->path), last_part(each->path)) == 0)
                each->name = 0;
    }
}

bool take_attempt(solution *judged, const attempt *chosen, judge_outcome *outcome) {
    bool is_taken = judged->entry == chosen->entry && judged->format != DUNGEON_DETECT;
    if (judged->served > 0)
        forget_maps(judged);
    judged->entry = chosen->entry;
    if (!is_taken)
        judged->format = chosen->kind == WHOLE_PROGRAM ? judged->request->format : DUNGEON_DETECT;
    return chosen->kind != WHOLE_PROGRAM || judged->format != DUNGEON_DETECT ||
           find_format(judged, chosen->entry, outcome);
}

/* No name tells: a program that answers comes first, then the last function that is right, and then whatever is alone.
 */
static const attempt *choose_by_trying(solution *judged, const attempt_list *list) {
    const attempt *program = NULL, *function = NULL, *end = list->items + list->count;
    int functions = 0, score = 0;
    judge_outcome refusal;
    for (const attempt *each = list->items; each < end && !program; each++)
        if (each->kind == WHOLE_PROGRAM)
            program = each;
    if (program && (score = find_format(judged, program->entry, &refusal)) >= PROBES)
        return program;
    for (int i = list->count - 1; i >= 0; i--) {
        if (list->items[i].kind == WHOLE_PROGRAM)
            continue;
        function = &list->items[i];
        functions++;
        if (is_right(judged, function))
            return function;
    }
    return functions == 1 && score == 0 ? function : program;
}

const attempt *choose_attempt(solution *judged, const attempt_list *list, const char *wanted, judge_outcome *outcome) {
    const char *path = judged->request->path;
    const attempt *chosen = NULL;
    char names[1024] = "";
    for (const attempt *each = list->items; each < list->items + list->count; each++) {
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", *names ? ", " : "",
                 each->path + each->name);
        if (wanted && (strcmp(each->path, wanted) == 0 || (!chosen && answers_to(each->path, wanted))))
            chosen = each;
    }
    if (!wanted && list->count > 0)
        chosen = list->count == 1 || list->items[0].rank >= LIKE_USUAL ? list->items : choose_by_trying(judged, list);
    if (list->count == 0)
        fail_with(outcome, &judged->code, JUDGE_NO_VERDICT,
                  "%s: no function takes just the map, as LeetCode's calculateMinimumHP does, and no program reads "
                  "one from standard input",
                  path);
    else if (!chosen && wanted)
        fail_with(outcome, &judged->code, JUDGE_NO_VERDICT, "%s: no function '%s' takes just the map; these do: %s",
                  path, wanted, names);
    else if (!chosen)
        fail_with(outcome, &judged->code, JUDGE_NO_VERDICT,
                  "%s: several functions could be the solution: %s; pick one with %s, or judge each with %s", path,
                  names, dg_spell(judged->request->options, "function", "NAME").text,
                  dg_spell(judged->request->options, "all", NULL).text);
    return chosen;
}
