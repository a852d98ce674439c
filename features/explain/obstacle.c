/* Why a map is impossible, and where it is blocked, in words. */
#include "cells.h"
#include "explain.h"

enum { MOST_PLACES_LISTED = 6 };

/* In a level, `with_tiles` adds what stands at each place. */
static void add_places(explain_paragraph *words, const dungeon_options *options, const dungeon_blockage *blockage,
                       bool with_tiles) {
    for (int64_t i = 0; i < dg_min(blockage->count, MOST_PLACES_LISTED); i++) {
        const dungeon_tile *tile = with_tiles ? explain_tile_at(options, blockage->cells[i]) : NULL;
        explain_add(words, "%s", explain_separator(i, blockage->count));
        if (tile)
            explain_add(words, "'%s' at ", explain_name(tile->symbol).text);
        explain_add(words, "%s", explain_cell(blockage->cells[i]).text);
        if (tile && blockage->obstacle == DUNGEON_DOOR && (tile->door || tile->lock))
            explain_add(words, " (key %s)", explain_name(tile->door ? tile->door : tile->lock).text);
    }
    if (blockage->count > MOST_PLACES_LISTED)
        explain_add(words, " and %" PRId64 " more", blockage->count - MOST_PLACES_LISTED);
}

/* The start or the only goal, if that is a wall. */
static dungeon_status find_walled_end(const dungeon_map *map, const dungeon_options *options, const char **end,
                                      dungeon_error *error) {
    dungeon_cell ends[2];
    DG_TRY(dungeon_ends(map, options, &ends[0], &ends[1], error));
    for (int i = options->goal_count < 2; i >= 0; i--) {
        int64_t value;
        DG_TRY(dungeon_copy_cells(map, options, ends[i], 1, 1, &value, error));
        if (value == DUNGEON_WALL)
            *end = i == 0 ? "start" : "goal";
    }
    return DUNGEON_OK;
}

/* Whether the level has more to stop him than its walls. */
static bool has_conditions(const dungeon_level *level) {
    for (int64_t i = 0; level && i < level->tile_count; i++)
        if (level->tiles[i].door || level->tiles[i].lock || level->tiles[i].flags & DUNGEON_TILE_REQUIRED)
            return true;
    return false;
}

static void tell_walls(explain_obstacle *why, const dungeon_options *options, const char *walled_end, int64_t count) {
    explain_paragraph *words = &why->reason;
    const bool has_slopes = options->terrain && options->max_slope > 0 && !walled_end && count == 0;
    why->name = has_slopes ? "every route is closed or too steep" : "walls close every route";
    if (walled_end)
        explain_add(words, "the %s is a wall", walled_end);
    else if (has_slopes)
        explain_add(words, "every open route has a move that is steeper than %s",
                    dg_spell(options, "max-slope", explain_decimal(options->max_slope).text).text);
    else if (why->blockage && count == 0 && options->moves != DUNGEON_TOWARD && !options->terrain)
        explain_add(words, "%s", why->name = "no stairs or teleporter leads to the goal's floor");
    else
        explain_add(words, "the walls leave no route%s",
                    explain_moves_freely(options) ? "" : " that only moves toward the goal");
    if (count <= (walled_end != NULL))
        return;
    if (count == 1)
        explain_add(words, "; removing the wall at ");
    else
        explain_add(words, "; removing the %" PRId64 " walls at ", count);
    add_places(words, options, why->blockage, false);
    explain_add(words, " opens a way%s",
                has_conditions(options->level) ? " to a goal, leaving aside doors and required cells" : "");
}

static void tell_cap(explain_obstacle *why, const dungeon_options *options, int64_t count) {
    why->name = "the cap is too low";
    explain_add(&why->reason, "%s: every open route needs more than %s at some cell", why->name,
                dg_spell(options, "max-health", explain_number(options->max_health).text).text);
    if (count > 0)
        explain_add(&why->reason, "; the route that comes closest fails at %s",
                    explain_cell(why->blockage->cells[0]).text);
}

static bool has_key(const dungeon_level *level, const char *name) {
    for (int64_t i = 0; i < level->rows * level->cols; i++) {
        const char *key = level->tiles[level->cells[i]].key;
        if (key && strcmp(key, name) == 0)
            return true;
    }
    return false;
}

static void tell_doors(explain_obstacle *why, const dungeon_options *options, int64_t count) {
    why->name = "a door stays shut";
    if (count == 0) {
        explain_add(&why->reason, "%s: he cannot get the key", why->name);
        return;
    }
    const dungeon_cell first = why->blockage->cells[0];
    const dungeon_tile *tile = explain_tile_at(options, first);
    const char *key = tile->door ? tile->door : tile->lock;
    /* A door counts as reached once he can get a key to it, even if he has to spend that key elsewhere. */
    const bool run_out = why->blockage->reached[first.row * options->level->cols + first.col];
    explain_add(&why->reason, "%s: %s ", why->name,
                run_out ? "he cannot get enough keys in time for" : "he cannot get the key to");
    add_places(&why->reason, options, why->blockage, true);
    if (!has_key(options->level, key))
        explain_add(&why->reason, "; no cell has key:%s", explain_name(key).text);
}

static void tell_required(explain_obstacle *why, const dungeon_options *options, int64_t count) {
    why->name = count > 0 ? "a required cell is out of reach" : "no route enters every required cell";
    if (count == 0) {
        explain_add(&why->reason, "%s and then a goal", why->name);
        return;
    }
    if (count == 1)
        explain_add(&why->reason, "%s: ", why->name);
    else
        explain_add(&why->reason, "%" PRId64 " required cells are out of reach: ", count);
    add_places(&why->reason, options, why->blockage, true);
}

dungeon_status explain_why_impossible(const dungeon_map *map, const dungeon_options *given, dungeon_obstacle obstacle,
                                      explain_obstacle *why, dungeon_error *error) {
    *why = (explain_obstacle){.name = ""};
    dungeon_options options;
    const char *walled_end = NULL;
    DG_TRY(dg_take_options(given, &options, error));
    DG_TRY(find_walled_end(map, &options, &walled_end, error));
    /* The cause can be told without its places, so only the user's own cancelling ends this. */
    if ((explain_moves_freely(&options) || map->rows * map->cols <= EXPLAIN_MOST_CELLS_HELD) &&
        dungeon_find_blockage(map, &options, obstacle, &why->blockage, error) == DUNGEON_CANCELLED)
        return DUNGEON_CANCELLED;
    const int64_t count = why->blockage ? why->blockage->count : 0;
    if (obstacle == DUNGEON_CAP)
        tell_cap(why, &options, count);
    else if (obstacle == DUNGEON_DOOR)
        tell_doors(why, &options, count);
    else if (obstacle == DUNGEON_REQUIRED)
        tell_required(why, &options, count);
    else
        tell_walls(why, &options, walled_end, count);
    explain_word hint = explain_free_movement(map, &options, dungeon_none(&options));
    if (*hint.text)
        explain_add(&why->reason, "; %s", hint.text);
    return DUNGEON_OK;
}
