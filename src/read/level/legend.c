/* Reads "CHARS=WORDS" and "IDS=WORDS" into ranges of symbols, and looks symbols up in them. */
#include "read/level/legend.h"

#include "read/level/tile_words.h"
#include "read/store.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_RANGES = 1 << 16 };

typedef struct dg_symbol_range {
    int rank;
    int64_t first, last;
    int64_t meaning;
} dg_symbol_range;

static bool is_named(const dg_meaning *meaning, const char *name) {
    return strcmp(meaning->rule.name, name) == 0;
}

static dungeon_status refuse(const dg_rule *rule, const char *cause, const dungeon_options *options,
                             dungeon_error *error) {
    return dg_refuse_rule(rule, error, "%s '%.80s': %s",
                          rule->file ? rule->name : dg_spell(options, rule->name, NULL).text, rule->value, cause);
}

/* The range is for the meaning last added. */
static dungeon_status add_range(dg_legend *legend, int64_t first, int64_t last, const dungeon_options *options,
                                dungeon_error *error) {
    const dg_meaning *meaning = &legend->meanings[legend->count - 1];
    if (legend->range_count == MOST_RANGES)
        return refuse(&meaning->rule, "past the limit of 65536 characters or ranges", options, error);
    if (legend->range_count == legend->range_capacity &&
        !(legend->ranges = dg_grow(options, legend->ranges, &legend->range_capacity, sizeof *legend->ranges)))
        return dg_no_memory(error);
    legend->ranges[legend->range_count++] = (dg_symbol_range){meaning->rank, first, last, legend->count - 1};
    return DUNGEON_OK;
}

static bool joins_characters(uint32_t code) {
    return (code >= 0x300 && code <= 0x36F) || code == 0x200D || (code >= 0x1F3FB && code <= 0x1F3FF);
}

static dungeon_status add_characters(dg_legend *legend, const dg_rule *rule, const char *end,
                                     const dungeon_options *options, dungeon_error *error) {
    const char *at = rule->value;
    /* In "M = -10" the spaces are layout, and in ". =0" the space is a tile. */
    for (const bool spaced = end[1] == ' '; spaced && end > at + 1 && end[-1] == ' ';)
        end--;
    for (uint32_t code; at < end;) {
        at += dg_decode_symbol(at, (size_t)(end - at), &code);
        if (joins_characters(code) || code == '\n' || code == '\r')
            return refuse(rule,
                          "a tile is one code point, so it cannot be a line break, combining mark or joined emoji",
                          options, error);
        if (!dg_is_variation_selector(code))
            DG_TRY(add_range(legend, code, code, options, error));
    }
    return DUNGEON_OK;
}

/* Moves past the number and the spaces after it. */
static bool take_id(const char **at, int64_t *id) {
    char *end;
    errno = 0;
    *id = strtoll(*at, &end, 10);
    const bool valid = errno == 0 && end > *at;
    *at = end + strspn(end, " ");
    return valid;
}

static dungeon_status add_ids(dg_legend *legend, const dg_rule *rule, const char *end, const dungeon_options *options,
                              dungeon_error *error) {
    for (const char *at = rule->value; at <= end; at++) {
        int64_t first;
        bool valid = take_id(&at, &first);
        int64_t last = first;
        if (valid && *at == '-') {
            at++;
            valid = take_id(&at, &last) && last >= first;
        }
        if (!valid || (*at != ',' && at != end))
            return refuse(rule, "give numbers and rising ranges with commas between them, as in 1,5,20-35=X", options,
                          error);
        DG_TRY(add_range(legend, first, last, options, error));
    }
    return DUNGEON_OK;
}

/* Finds the sign that parts the symbols from their words. It is the last one, because '=' can be a tile too. */
static dungeon_status find_equals(const dg_rule *rule, const char **equals, const dungeon_options *options,
                                  dungeon_error *error) {
    *equals = strrchr(rule->value, '=');
    if (!*equals || *equals == rule->value)
        return refuse(rule, "give the tiles, then '=', and then what they mean", options, error);
    for (const char *at = rule->value + 1; at < *equals; at++)
        if (*at == '=' && dg_starts_with_tile_word(at + 1, (size_t)(*equals - at - 1)))
            return refuse(rule,
                          "several tiles are run together; give each meaning by itself, or if '=' is a tile, name it "
                          "first",
                          options, error);
    return DUNGEON_OK;
}

dungeon_status dg_open_legend(dg_legend *legend, int64_t most_rules, const dungeon_options *options,
                              dungeon_error *error) {
    legend->meanings = dg_allocate(options, most_rules, sizeof *legend->meanings);
    return legend->meanings ? DUNGEON_OK : dg_no_memory(error);
}

dungeon_status dg_add_meaning(dg_legend *legend, dg_rule rule, int rank, const dungeon_options *options,
                              dungeon_error *error) {
    dg_meaning *meaning = &legend->meanings[legend->count++];
    *meaning = (dg_meaning){.rule = rule, .rank = rank};
    const char *equals = NULL;
    if (!is_named(meaning, "other-tiles"))
        DG_TRY(find_equals(&rule, &equals, options, error));
    const char *words = equals ? equals + 1 : rule.value;
    if (!(meaning->words = dg_allocate(options, (int64_t)strlen(words) + 1, 1)))
        return dg_no_memory(error);
    memcpy(meaning->words, words, strlen(words) + 1);
    dungeon_error fault;
    if (!dg_parse_tile_words(meaning->words, options, &meaning->tile, &fault))
        return refuse(&rule, fault.message, options, error);
    if (!equals) {
        legend->others = legend->others ? legend->others : &meaning->tile;
        return DUNGEON_OK;
    }
    if (legend->range_count > 0 && legend->of_ids != is_named(meaning, "tile-id"))
        return refuse(&rule, "a level has either characters or tile numbers, and both are given meanings", options,
                      error);
    legend->of_ids = is_named(meaning, "tile-id");
    return (legend->of_ids ? add_ids : add_characters)(legend, &rule, equals, options, error);
}

static int by_rank_and_symbol(const void *left, const void *right) {
    const dg_symbol_range *a = left, *b = right;
    return a->rank != b->rank ? a->rank - b->rank : (a->first > b->first) - (a->first < b->first);
}

dungeon_status dg_check_legend(dg_legend *legend, dungeon_error *error) {
    if (legend->range_count == 0)
        return DUNGEON_OK;
    qsort(legend->ranges, (size_t)legend->range_count, sizeof *legend->ranges, by_rank_and_symbol);
    const dg_symbol_range *furthest = legend->ranges;
    for (const dg_symbol_range *range = furthest; range < legend->ranges + legend->range_count; range++) {
        const dg_meaning *earlier = &legend->meanings[dg_min(range->meaning, furthest->meaning)];
        const dg_meaning *later = &legend->meanings[dg_max(range->meaning, furthest->meaning)];
        if (range->rank == furthest->rank && range->first <= furthest->last &&
            !dg_same_tile(&earlier->tile, &later->tile))
            return dg_refuse_rule(&later->rule, error,
                                  "'%.60s' and '%.60s' give one %s two meanings; to give it both, write their words "
                                  "together, with commas between them",
                                  earlier->rule.value, later->rule.value, legend->of_ids ? "number" : "character");
        if (range->rank != furthest->rank || range->last > furthest->last)
            furthest = range;
    }
    return DUNGEON_OK;
}

void dg_close_legend(dg_legend *legend, const dungeon_options *options) {
    for (int64_t i = 0; i < legend->count; i++)
        dg_release(options, legend->meanings[i].words);
    dg_release(options, legend->meanings);
    dg_release(options, legend->ranges);
}

const dungeon_tile *dg_find_named(const dg_legend *legend, int64_t symbol) {
    for (int64_t i = 0; i < legend->range_count; i++)
        if (legend->ranges[i].first <= symbol && symbol <= legend->ranges[i].last)
            return &legend->meanings[legend->ranges[i].meaning].tile;
    return NULL;
}

const dungeon_tile *dg_find_meaning(const dg_legend *legend, int64_t symbol) {
    /* Tiled marks a flipped or turned tile in the top four of 32 bits, and may write the result with a sign. */
    enum { TILED_ID = (1 << 28) - 1 };
    const bool is_flipped = dg_abs(symbol) > TILED_ID && symbol >= INT32_MIN && symbol <= UINT32_MAX;
    const dungeon_tile *tile = dg_find_named(legend, symbol);
    if (!tile && is_flipped)
        tile = dg_find_named(legend, symbol & TILED_ID);
    return tile ? tile : legend->others;
}
