/* See names.h. */
#include "read/network/names.h"

#include "read/store.h"

enum { NUMBER_BYTES = sizeof(int32_t) };

/* The slot that has the name, or the empty one where it belongs. The hash is FNV-1a. */
static int64_t *find_slot(const dg_names *names, const char *name, size_t length) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)name[i]) * UINT64_C(0x100000001B3);
    for (hash ^= hash >> 32;; hash++) {
        int64_t *slot = &names->slots[hash & (uint64_t)(names->slot_count - 1)];
        if (!*slot || (strncmp(names->text + *slot, name, length) == 0 && !names->text[*slot + (int64_t)length]))
            return slot;
    }
}

static int64_t after_name(const dg_names *names, int64_t at) {
    return at + (int64_t)strlen(names->text + at) + 1 + NUMBER_BYTES;
}

static bool double_slots(dg_names *names, const dungeon_options *options) {
    dg_release(options, names->slots);
    names->slot_count = dg_max(2 * names->slot_count, 16);
    if (!(names->slots = dg_allocate(options, names->slot_count, sizeof *names->slots)))
        return false;
    memset(names->slots, 0, (size_t)names->slot_count * sizeof *names->slots);
    for (int64_t at = NUMBER_BYTES; at < names->used; at = after_name(names, at))
        *find_slot(names, names->text + at, strlen(names->text + at)) = at;
    return true;
}

int32_t dg_add_name(dg_names *names, dg_field field, const dungeon_options *options) {
    while (names->capacity - names->used <= NUMBER_BYTES + (field.end - field.start))
        if (!(names->text = dg_grow(options, names->text, &names->capacity, 1)))
            return -1;
    if (2 * names->count >= names->slot_count && !double_slots(names, options))
        return -1;
    char *name = names->text + names->used + NUMBER_BYTES, *end = name;
    for (const char *at = field.start; at < field.end; at += 1 + (*at == field.quote && at[1] == field.quote))
        *end++ = *at;
    *end = '\0';
    int64_t *slot = find_slot(names, name, (size_t)(end - name));
    if (!*slot) {
        memcpy(name - NUMBER_BYTES, &(int32_t){(int32_t)names->count++}, NUMBER_BYTES);
        *slot = name - names->text;
        names->used = end + 1 - names->text;
    }
    int32_t node;
    memcpy(&node, names->text + *slot - NUMBER_BYTES, NUMBER_BYTES);
    return node;
}

bool dg_has_name(const dg_names *names, const char *name, size_t length) {
    return names->count > 0 && *find_slot(names, name, length);
}

const char **dg_list_names(const dg_names *names, const dungeon_options *options) {
    const char **list = (const char **)dg_allocate(options, names->count, sizeof *list);
    for (int64_t node = 0, at = NUMBER_BYTES; list && node < names->count; node++, at = after_name(names, at))
        list[node] = names->text + at;
    return list;
}
