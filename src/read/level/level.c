/* Brings a level's rules together. The caller's options come first, then the level's own, and then a file of rules. */
#include "read/level/level.h"

#include "read/level/tile_words.h"
#include "read/number.h"

#include <stdio.h>

typedef enum kind { OPTION, SWITCH, TILE, CHARGER, UNKNOWN } kind;

/* A level holds rules only: nothing that names a file, or says how to compute or what to print. */
static const struct {
    const char *name;
    kind kind;
} known_rules[] = {
    {"from", OPTION},     {"to", OPTION},         {"moves", OPTION},      {"gains", OPTION},
    {"losses", OPTION},   {"min-health", OPTION}, {"max-health", OPTION}, {"no-corner-cutting", SWITCH},
    {"tile", TILE},       {"tile-id", TILE},      {"other-tiles", TILE},  {"wall", OPTION},
    {"format", OPTION},   {"decimal", OPTION},    {"skip-rows", OPTION},  {"skip-cols", OPTION},
    {"scale", OPTION},    {"terrain", OPTION},    {"cell-size", OPTION},  {"max-slope", OPTION},
    {"charger", CHARGER},
};

enum { KNOWN_RULES = sizeof known_rules / sizeof *known_rules };

static int index_of(const dg_rule *rule) {
    int i = 0;
    while (i < KNOWN_RULES && strcmp(known_rules[i].name, rule->name) != 0)
        i++;
    return i;
}

static kind kind_of(const dg_rule *rule) {
    return index_of(rule) < KNOWN_RULES ? known_rules[index_of(rule)].kind : UNKNOWN;
}

/* Sets the option that a rule names, unless it is set already. */
static dungeon_status apply_rule(const dg_rule *rule, dungeon_options *options, dungeon_error *error) {
    const bool is_switch = kind_of(rule) == SWITCH, is_denial = strncmp(rule->name, "no-", 3) == 0;
    const char *name = rule->name + (is_denial ? 3 : 0), *value = !is_switch ? rule->value : is_denial ? "no" : "yes";
    if ((kind_of(rule) != OPTION && !is_switch) || dg_option_is_set(options, name))
        return DUNGEON_OK;
    return dungeon_set_option(options, name, value, error);
}

static void apply_rules(const dg_level_reader *self, dungeon_options *options) {
    for (const dg_rule_file *file = self->files; file < self->files + 2; file++)
        for (int64_t i = 0; i < file->count; i++)
            apply_rule(&file->rules[i], options, NULL);
    if (options->charger_count == 0) {
        options->chargers = self->chargers;
        options->charger_count = self->charger_count;
    }
}

static void spell_rule(const char *name, const char *value, char *text, size_t capacity) {
    snprintf(text, capacity, value ? "%s %s" : "%s", name, value);
}

static bool parse_cell(const char *text, dungeon_cell *cell) {
    dungeon_options scratch = dungeon_defaults();
    dungeon_set_option(&scratch, "from", text, NULL);
    *cell = scratch.from.cell;
    return scratch.from.place == DUNGEON_AT_CELL;
}

/* `earlier` is the last rule of that name in the same file, or NULL. */
static dungeon_status check_rule(const dg_rule *rule, const dg_rule *earlier, dungeon_error *error) {
    const kind found = kind_of(rule);
    dungeon_options scratch = dungeon_defaults();
    dungeon_error fault;
    dungeon_cell cell;
    dg_wall wall;
    scratch.spell = spell_rule;
    char bare[24] = "";
    if (found == UNKNOWN && sscanf(rule->name + strspn(rule->name, "-"), "%23[a-z-]", bare) == 1 &&
        kind_of(&(dg_rule){.name = bare}) != UNKNOWN)
        return dg_refuse_rule(rule, error, "'%.40s' is no rule; write just '%s', and then a space before any value",
                              rule->name, bare);
    if (found == UNKNOWN) {
        char names[KNOWN_RULES * 20];
        for (int i = 0, used = 0; i < KNOWN_RULES; i++)
            used += snprintf(names + used, 20, "%s%s", i ? ", " : "", known_rules[i].name);
        return dg_refuse_rule(rule, error,
                              "'%.40s' is no rule; if the map starts here, put the line 'map' above it. "
                              "The rules are %s",
                              rule->name, names);
    }
    if (found == SWITCH && *rule->value)
        return dg_refuse_rule(rule, error, "%s takes no value; leave the line out to turn it off", rule->name);
    if (found == CHARGER && !parse_cell(rule->value, &cell))
        return dg_refuse_rule(rule, error, "charger takes ROW,COL counted from 0, not '%.60s'", rule->value);
    if (apply_rule(rule, &scratch, &fault) != DUNGEON_OK || dg_parse_wall(scratch.wall, &wall, &fault) != DUNGEON_OK)
        return dg_refuse_rule(rule, error, "%s", fault.message);
    const bool repeats = found == CHARGER || strncmp(rule->name, "tile", 4) == 0;
    if (earlier && !repeats && strcmp(earlier->value, rule->value) != 0)
        return dg_refuse_rule(rule, error, "line %" PRId64 " gives %s another value; keep one", earlier->line,
                              rule->name);
    return DUNGEON_OK;
}

/* Chargers are taken from the first file that has any. */
static dungeon_status take_file(dg_level_reader *self, const dg_rule_file *file) {
    const dg_rule *last[KNOWN_RULES + 1] = {0};
    const bool takes_chargers = self->charger_count == 0;
    for (int64_t i = 0; i < file->count; i++) {
        const dg_rule *rule = &file->rules[i];
        DG_TRY(check_rule(rule, last[index_of(rule)], self->tiles.error));
        last[index_of(rule)] = rule;
        if (kind_of(rule) != CHARGER || !takes_chargers)
            continue;
        if (!self->chargers && !(self->chargers = dg_allocate(self->tiles.options, file->count, sizeof(dungeon_cell))))
            return dg_no_memory(self->tiles.error);
        parse_cell(rule->value, &self->chargers[self->charger_count++]);
    }
    return DUNGEON_OK;
}

/* Rules under a title, or under a first line that is misspelt, must not be skipped as if they were prose. */
static dungeon_status refuse_stray_rules(dg_input *input, dungeon_error *error) {
    char text[DG_LEVEL_PEEK + 1] = "", first[20], second[2];
    const size_t available = dg_need_bytes(input, DG_LEVEL_PEEK);
    memcpy(text, input->at, available < DG_LEVEL_PEEK ? available : DG_LEVEL_PEEK);
    dg_rule stray = {.name = first, .file = input->options->name};
    int64_t number = 1;
    for (char *line = text, *end; (end = strchr(line, '\n')) != NULL; line = end + 1, number++) {
        *end = '\0';
        const int words = sscanf(line, "%19s %1s", first, second);
        if (words == 1 && stray.line && strcmp(first, "map") == 0)
            return dg_refuse_rule(&stray, error,
                                  "this looks like a rule of a level; to have it read, make 'dungeon level 1', with "
                                  "that version number, the first line of the file");
        if (words > 0 && !stray.line && number > input->options->skip_rows && kind_of(&stray) != UNKNOWN)
            stray.line = number;
    }
    return DUNGEON_OK;
}

static dungeon_status read_shared_rules(dg_rule_file *file, const dungeon_options *options, dungeon_error *error) {
    const char *text = options->rules + (strncmp(options->rules, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    dg_rule place = {.file = options->rules_name ? options->rules_name : "<rules>", .line = 1};
    dungeon_options silent = dungeon_defaults();
    dg_input input;
    silent.allocator = options->allocator;
    dg_input_from_bytes(&input, text, strlen(text), &silent);
    DG_TRY(dg_read_rule_file(&input, place.file, file, error));
    if (file->lines == 0)
        return dg_refuse_rule(&place, error, "a file of rules starts with the line 'dungeon level 1'");
    place.line = file->lines;
    return file->has_map ? dg_refuse_rule(&place, error, "a file of rules has no map; remove it, and this line")
                         : DUNGEON_OK;
}

static dungeon_status add_given(dg_legend *legend, const char *name, const char *const *values,
                                const dungeon_options *options, dungeon_error *error) {
    for (; values && *values; values++)
        DG_TRY(dg_add_meaning(legend, (dg_rule){.name = name, .value = *values}, 0, options, error));
    return DUNGEON_OK;
}

static int64_t count_of(const char *const *values) {
    int64_t count = 0;
    while (values && values[count])
        count++;
    return count;
}

static dungeon_status make_legend(dg_level_reader *self, const dungeon_options *options, dungeon_error *error) {
    dg_legend *legend = &self->legend;
    const int64_t given = count_of(options->tiles) + count_of(options->tile_ids) + 1;
    DG_TRY(dg_open_legend(legend, given + self->files[0].count + self->files[1].count, options, error));
    DG_TRY(add_given(legend, "tile", options->tiles, options, error));
    DG_TRY(add_given(legend, "tile-id", options->tile_ids, options, error));
    DG_TRY(add_given(legend, "other-tiles", (const char *[]){options->other_tiles, NULL}, options, error));
    for (int f = 0; f < 2; f++)
        for (int64_t i = 0; i < self->files[f].count; i++)
            if (kind_of(&self->files[f].rules[i]) == TILE)
                DG_TRY(dg_add_meaning(legend, self->files[f].rules[i], f + 1, options, error));
    return dg_check_legend(legend, error);
}

/* Among characters, the option `wall` makes walls of the tiles that are just that number. */
static dungeon_status prepare_characters(dg_legend *legend, const dungeon_options *options, dungeon_error *error) {
    dg_wall wall;
    if (options->format > DUNGEON_PLAIN)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "a level of characters takes no format but plain; leave out %s",
                       dg_spell(options, "format", NULL).text);
    DG_TRY(dg_parse_wall(options->wall, &wall, error));
    dungeon_tile marked = {0};
    if (!wall.is_number || dg_scaled_value(&wall.number, dg_cell_scale(options), &marked.value) != DG_NO_FLAW)
        return DUNGEON_OK;
    for (int64_t i = 0; i < legend->count; i++)
        if (dg_same_tile(&legend->meanings[i].tile, &marked))
            legend->meanings[i].tile = (dungeon_tile){.value = DUNGEON_WALL, .flags = DUNGEON_TILE_WALL};
    return DUNGEON_OK;
}

dungeon_status dg_start_level(dg_level_reader *self, dungeon_options *options, dg_input *input, dungeon_error *error) {
    dg_rule_file *own = &self->files[0], *shared = &self->files[1];
    self->tiles = (dg_tile_map){.legend = &self->legend, .options = options, .error = error};
    if (options->rules)
        DG_TRY(read_shared_rules(shared, options, error));
    DG_TRY(dg_read_rule_file(input, options->name, own, error));
    if (own->lines == 0)
        DG_TRY(refuse_stray_rules(input, error));
    DG_TRY(take_file(self, own));
    DG_TRY(take_file(self, shared));
    if (own->lines > 0 && !own->has_map)
        return dg_refuse_rule(&(dg_rule){.file = options->name, .line = own->lines}, error,
                              "this file has rules, but no line 'map'; put that and the map below them, or give the "
                              "file with %s",
                              dg_spell(options, "rules", NULL).text);
    self->lines = own->lines;
    self->tiles.first_line = own->lines + 1;
    apply_rules(self, options);
    DG_TRY(make_legend(self, options, error));
    self->by_ids = self->legend.of_ids;
    self->by_characters = self->legend.count > 0 && !self->by_ids;
    if (self->by_ids) /* the scale is for what the numbers stand for */
        options->scale = options->height_scale = 0;
    return self->by_characters ? prepare_characters(&self->legend, options, error) : DUNGEON_OK;
}

void dg_close_level_reader(dg_level_reader *self) {
    const dungeon_options *options = self->tiles.options;
    if (!options)
        return;
    dg_close_rule_file(&self->files[0], options);
    dg_close_rule_file(&self->files[1], options);
    dg_release(options, self->chargers);
    dg_close_legend(&self->legend, options);
    dg_close_tiles(&self->tiles);
}

static void apply_tiles(const dg_tile_map *tiles, dungeon_options *options) {
    const dungeon_cell *goals = tiles->ends + tiles->level.start_count;
    if (!options->level)
        options->level = &tiles->level;
    if (!options->from.place && tiles->level.start_count == 1)
        options->from = (dungeon_end){DUNGEON_AT_CELL, tiles->ends[0]};
    if (options->to.place || options->goal_count > 0)
        return;
    if (tiles->goal_count == 1) {
        options->to = (dungeon_end){DUNGEON_AT_CELL, goals[0]};
    } else if (tiles->goal_count > 1) {
        options->goals = goals;
        options->goal_count = tiles->goal_count;
    }
}

void dg_apply_level(const dg_level_reader *self, bool has_rules, dungeon_options *given) {
    /* The caller's struct may be that of another version, and so of another size. */
    dungeon_options options;
    if (dg_take_options(given, &options, NULL) != DUNGEON_OK)
        return;
    apply_rules(self, &options);
    if (self->tiles.ends)
        apply_tiles(&self->tiles, &options);
    options.given |= has_rules ? DG_HAS_INPUT_RULES : 0;
    options.size = given->size;
    memcpy(given, &options, given->size < sizeof options ? given->size : sizeof options);
}
