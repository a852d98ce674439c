/* The level file: the line "dungeon level 1", a line for each rule, the line "map", and then the map. docs/levels.md
 * defines it. This part only takes the lines apart, and level.c gives them their meaning. Front ends may include it. */
#ifndef DG_RULE_FILE_H
#define DG_RULE_FILE_H

#include "base/base.h"

/* How many bytes are looked at to tell whether a text is a level file. */
enum { DG_LEVEL_PEEK = 2000 };

typedef struct dg_rule {
    const char *name, *value; /* the value is "" for a switch */
    const char *file;         /* NULL for a rule that the caller's options gave */
    int64_t line;
} dg_rule;

/* Starts zeroed, and stays so if the text is no level file. */
typedef struct dg_rule_file {
    dg_rule *rules;
    int64_t count;
    int64_t lines; /* that were read, the line "map" included */
    bool has_map;
    char *text; /* holds the names and values */
} dg_rule_file;

/* If the input is a level file, this reads it up to its map. Otherwise it takes nothing from the input. */
struct dg_input;
dungeon_status dg_read_rule_file(struct dg_input *input, const char *name, dg_rule_file *file, dungeon_error *error);
void dg_close_rule_file(dg_rule_file *file, const dungeon_options *options);

/* Fails with the rule's file and line, or as a bad argument if it is from no file. */
dungeon_status dg_refuse_rule(const dg_rule *rule, dungeon_error *error, const char *format, ...) DG_PRINTF(3);

/* Tells `rule` of each rule of a level file in UTF-8, without checking its value. Stores the offset at which the map
 * starts, which is 0 if the text is no level file. */
dungeon_status dg_split_level(const char *text, size_t count, const dungeon_options *options,
                              void (*rule)(void *context, const char *name, const char *value), void *context,
                              size_t *map_offset, dungeon_error *error);

/* Reads a file as the text that the option `rules` takes, and stores that for dungeon_free. */
dungeon_status dg_load_rules(const char *path, const dungeon_options *options, char **text, dungeon_error *error);

#endif
