/* The rules in force and the meanings of tiles, in words. */
#include "cells.h"
#include "explain.h"

enum { MOST_SYMBOLS_LISTED = 8 };

/* What a tile may be. An exception has its own `once` or `repeat`, which differs from the options' rule. */
enum { GAIN = 1, LOSS = 2, EXCEPTION = 4, REQUIRED = 8 };

static bool has_all(const dungeon_options *options, const dungeon_tile *tile, int traits) {
    const int64_t value = tile->flags & DUNGEON_TILE_WALL ? 0 : tile->value;
    const bool differs = explain_applies_once(options, tile, value) != explain_applies_once(options, NULL, value);
    const int its = (value > 0 ? GAIN : 0) | (value < 0 ? LOSS : 0) | (differs ? EXCEPTION : 0) |
                    (tile->flags & DUNGEON_TILE_REQUIRED ? REQUIRED : 0);
    return (its & traits) == traits;
}

static int64_t count_tiles(const dungeon_options *options, int traits) {
    int64_t count = 0;
    for (int64_t i = 0; options->level && i < options->level->tile_count; i++)
        count += has_all(options, &options->level->tiles[i], traits);
    return count;
}

static void add_symbols(explain_paragraph *words, const dungeon_options *options, int traits) {
    const int64_t count = count_tiles(options, traits);
    for (int64_t i = 0, listed = 0; listed < dg_min(count, MOST_SYMBOLS_LISTED); i++)
        if (has_all(options, &options->level->tiles[i], traits))
            explain_add(words, "%s'%s'", explain_separator(listed++, count),
                        explain_name(options->level->tiles[i].symbol).text);
    if (count > MOST_SYMBOLS_LISTED)
        explain_add(words, " and others");
}

/* `kind` is GAIN or LOSS. */
static explain_paragraph how_often(const dungeon_options *options, int kind) {
    static const char *const phrases[] = {"at each entry", "only once"};
    const int64_t odd = count_tiles(options, kind | EXCEPTION);
    const bool all_are_odd = odd > 0 && odd == count_tiles(options, kind);
    const bool once = explain_applies_once(options, NULL, kind == GAIN ? 1 : -1) != all_are_odd;
    explain_paragraph words = {""};
    explain_add(&words, "%s", phrases[once]);
    if (odd > 0 && !all_are_odd) {
        explain_add(&words, " (but ");
        add_symbols(&words, options, kind | EXCEPTION);
        explain_add(&words, " %s)", phrases[!once]);
    }
    return words;
}

static void add_free_moves(explain_paragraph *words, const dungeon_options *options) {
    const bool is_four = options->moves == DUNGEON_FOUR_WAYS;
    explain_add(words, "Moves go in %s directions%s", is_four ? "four" : "eight",
                !is_four && options->no_corner_cutting ? ", without cutting corners" : "");
    if (!options->terrain) {
        const explain_paragraph gains = how_often(options, GAIN), losses = how_often(options, LOSS);
        if (strcmp(gains.text, losses.text) == 0)
            explain_add(words, ". Gains and losses apply %s. ", gains.text);
        else
            explain_add(words, ". Gains apply %s, and losses %s. ", gains.text, losses.text);
        return;
    }
    if (options->max_slope > 0)
        explain_add(words, ", on slopes of up to %s", explain_decimal(options->max_slope).text);
    explain_add(words, ". A move costs %s times its length, plus %s times the rise, less %s times the fall. ",
                explain_decimal(options->level_cost).text, explain_decimal(options->up_cost).text,
                explain_decimal(options->down_cost).text);
    if (options->cell_size > 0)
        explain_add(words, "The cell size is %s. ", explain_decimal(options->cell_size).text);
}

explain_paragraph explain_rules(const dungeon_options *options, bool in_full) {
    explain_paragraph words = {""};
    const char *health = options->terrain ? "The charge" : "Health";
    if (explain_moves_freely(options))
        add_free_moves(&words, options);
    else if (in_full || options->level)
        explain_add(&words, "Each move goes toward the goal. ");
    if (count_tiles(options, REQUIRED) > 0) {
        explain_add(&words, "A goal counts only after every ");
        add_symbols(&words, options, REQUIRED);
        explain_add(&words, ". ");
    }
    if (in_full || explain_least(options) != 1)
        explain_add(&words, "%s must stay at least %" PRId64 ". ", health, explain_least(options));
    if (options->full_start)
        explain_add(&words, "%s starts full, and never rises above that. ", health);
    else if (options->max_health)
        explain_add(&words, "%s is capped at %" PRId64 ". ", health, options->max_health);
    if (*words.text)
        words.text[strlen(words.text) - 1] = '\0';
    return words;
}

static explain_word meaning_of(const dungeon_tile *tile) {
    static const char *const flags[] = {"wall", "start", "goal", "once", "repeat", "required"};
    static const char *const kinds[] = {"key", "door", "lock", "link", "to", "at"};
    const char *const names[] = {tile->key, tile->door, tile->lock, tile->link, tile->to, tile->at};
    explain_paragraph words = {""};
    if (tile->value != 0 && !(tile->flags & DUNGEON_TILE_WALL))
        explain_add(&words, ", %s", explain_value(tile->value).text);
    for (unsigned i = 0; i < sizeof flags / sizeof *flags; i++)
        if (tile->flags & 1U << i)
            explain_add(&words, ", %s", flags[i]);
    for (unsigned i = 0; i < sizeof kinds / sizeof *kinds; i++)
        if (names[i])
            explain_add(&words, ", %s:%s", kinds[i], explain_name(names[i]).text);
    return explain_format("%s", *words.text ? words.text + 2 : "0");
}

explain_legend explain_legend_of(const dungeon_level *level) {
    enum { MOST_BYTES_OF_SYMBOLS = 20 };
    uint8_t is_on_map[(UINT16_MAX + 1) / 8] = {0};
    for (int64_t i = 0; i < level->rows * level->cols; i++)
        is_on_map[level->cells[i] / 8] |= (uint8_t)(1 << level->cells[i] % 8);
    explain_legend legend = {0};
    for (int64_t i = 0; i < dg_min(level->tile_count, UINT16_MAX + 1); i++) {
        const dungeon_tile *tile = &level->tiles[i];
        if (!(is_on_map[i / 8] >> i % 8 & 1) || !*tile->symbol)
            continue;
        const explain_word meaning = meaning_of(tile);
        const explain_word symbol = explain_name(strcmp(tile->symbol, " ") == 0 ? "space" : tile->symbol);
        int key = 0;
        while (key < legend.count && strcmp(legend.keys[key].meaning.text, meaning.text) != 0)
            key++;
        if (key == EXPLAIN_MOST_KEYS)
            continue;
        explain_word *symbols = &legend.keys[key].symbols;
        if (key == legend.count)
            legend.keys[legend.count++] = (explain_key){tile, symbol, meaning};
        else if (!strstr(symbols->text, "..."))
            *symbols = explain_format("%s %s", symbols->text,
                                      strlen(symbols->text) < MOST_BYTES_OF_SYMBOLS ? symbol.text : "...");
    }
    return legend;
}
