/* The rules in force and the meanings of tiles, in words. */
#include "cells.h"
#include "explain.h"

enum { MOST_SYMBOLS_LISTED = 8 };

typedef bool (*tile_test)(const dungeon_options *options, const dungeon_tile *tile);

static bool is_gain(const dungeon_options *options, const dungeon_tile *tile) {
    (void)options;
    return tile->value > 0 && !(tile->flags & DUNGEON_TILE_WALL);
}

static bool is_loss(const dungeon_options *options, const dungeon_tile *tile) {
    (void)options;
    return tile->value < 0 && !(tile->flags & DUNGEON_TILE_WALL);
}

/* Whether its own `once` or `repeat` differs from the options' rule. */
static bool is_exception(const dungeon_options *options, const dungeon_tile *tile) {
    return explain_applies_once(options, tile, tile->value) != explain_applies_once(options, NULL, tile->value);
}

static bool is_odd_gain(const dungeon_options *options, const dungeon_tile *tile) {
    return is_gain(options, tile) && is_exception(options, tile);
}

static bool is_odd_loss(const dungeon_options *options, const dungeon_tile *tile) {
    return is_loss(options, tile) && is_exception(options, tile);
}

static bool is_required(const dungeon_options *options, const dungeon_tile *tile) {
    (void)options;
    return tile->flags & DUNGEON_TILE_REQUIRED;
}

static int64_t count_tiles(const dungeon_options *options, tile_test test) {
    int64_t count = 0;
    for (int64_t i = 0; options->level && i < options->level->tile_count; i++)
        count += test(options, &options->level->tiles[i]);
    return count;
}

static void add_symbols(explain_paragraph *words, const dungeon_options *options, tile_test test) {
    const int64_t count = count_tiles(options, test);
    for (int64_t i = 0, listed = 0; listed < dg_min(count, MOST_SYMBOLS_LISTED); i++)
        if (test(options, &options->level->tiles[i]))
            explain_add(words, "%s'%s'", explain_separator(listed++, count),
                        explain_name(options->level->tiles[i].symbol).text);
    if (count > MOST_SYMBOLS_LISTED)
        explain_add(words, " and others");
}

static explain_paragraph how_often(const dungeon_options *options, bool of_gains) {
    static const char *const phrases[] = {"at each entry", "only once"};
    const tile_test is_odd = of_gains ? is_odd_gain : is_odd_loss;
    const int64_t odd = count_tiles(options, is_odd);
    const bool all_are_odd = odd > 0 && odd == count_tiles(options, of_gains ? is_gain : is_loss);
    const bool once = explain_applies_once(options, NULL, of_gains ? 1 : -1) != all_are_odd;
    explain_paragraph words = {""};
    explain_add(&words, "%s", phrases[once]);
    if (odd > 0 && !all_are_odd) {
        explain_add(&words, " (but ");
        add_symbols(&words, options, is_odd);
        explain_add(&words, " %s)", phrases[!once]);
    }
    return words;
}

static void add_free_moves(explain_paragraph *words, const dungeon_options *options) {
    const bool is_four = options->moves == DUNGEON_FOUR_WAYS;
    explain_add(words, "Moves go in %s directions%s", is_four ? "four" : "eight",
                !is_four && options->no_corner_cutting ? ", without cutting corners" : "");
    if (!options->terrain) {
        const explain_paragraph gains = how_often(options, true), losses = how_often(options, false);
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
    if (count_tiles(options, is_required) > 0) {
        explain_add(&words, "A goal counts only after every ");
        add_symbols(&words, options, is_required);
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
