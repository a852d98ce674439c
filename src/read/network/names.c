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
    while (!names->text || names->capacity - names->used <= NUMBER_BYTES + (field.end - field.start))
        if (!(names->text = dg_grow(options, names->text, &names->capacity, 1)))
            return -1;
    if (2 * names->count >= names->slot_count && !double_slots(names, options))
        return -1;
    char *name = names->text + names->used + NUMBER_BYTES, *end = name;
    for (const char *at = field.start; at < field.end; at++) {
        const bool is_fixed_space = *at == '\xC2' && field.end - at > 1 && at[1] == '\xA0';
        *end++ = (char)(is_fixed_space ? ' ' : *at);
        at += is_fixed_space || (*at == field.quote && at[1] == field.quote);
    }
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

bool dg_has_name(const dg_names *names, const char *name) {
    return names->count > 0 && *find_slot(names, name, strlen(name));
}

void dg_close_names(dg_names *names, const dungeon_options *options) {
    dg_release(options, names->text);
    dg_release(options, names->slots);
}

const char **dg_list_names(const dg_names *names, const dungeon_options *options) {
    const char **list = (const char **)dg_allocate(options, names->count, sizeof *list);
    for (int64_t node = 0, at = NUMBER_BYTES; list && node < names->count; node++, at = after_name(names, at))
        list[node] = names->text + at;
    return list;
}

/* Drops case, spaces and a last "." or ".0". A Latin letter with an accent becomes ?, however Unicode composes it. */
static dg_field fold(const char *name, char *folded, size_t capacity) {
    const char *end = name + strlen(name);
    if ((size_t)(end - name) > capacity)
        return (dg_field){name, end, 0};
    char *to = folded;
    for (dg_character next; name < end; name += next.bytes) {
        uint32_t code;
        dg_decode_utf8(name, (size_t)(end - name), &code);
        next = dg_read_character(name, end);
        if (code >= 0x300 && code < 0x370 && to > folded)
            to[-1] = '?';
        else if (code >= 0xC0 && code < 0x250)
            *to++ = '?';
        else if (next.meaning >= DG_FOREIGN_LETTER)
            to = (char *)memcpy(to, name, (size_t)next.bytes) + next.bytes;
        else if (next.meaning > ' ')
            *to++ = (char)(dg_is_letter(next.meaning) ? next.meaning | ' ' : next.meaning);
    }
    to -= to - folded > 2 && memcmp(to - 2, ".0", 2) == 0 ? 2 : to > folded && to[-1] == '.';
    return (dg_field){folded, to, 0};
}

static bool is_number(const char *name) {
    return !name[strspn(name, "-.0123456789")];
}

dungeon_status dg_check_spellings(dg_text *text, const char *const *list, int64_t count) {
    const dungeon_options *options = text->options;
    dg_names folded = {0};
    char room[256];
    int64_t node = 0, first = 0;
    while (node < count && (first = dg_add_name(&folded, fold(list[node], room, sizeof room), options)) == node)
        node++;
    dg_close_names(&folded, options);
    if (first < 0)
        return dg_no_memory(text->error);
    if (node == count)
        return DUNGEON_OK;
    /* pandas writes 7 as 7.0 in a column that has a gap. */
    if (is_number(list[first]) && is_number(list[node]))
        return dg_fail(text->error, DUNGEON_BAD_INPUT,
                       "%s: ambiguous: names are text, so '%.99s' and '%.99s' would be two nodes; write them one way",
                       options->name, list[first], list[node]);
    dungeon_error note;
    dg_describe(&note, DUNGEON_OK, "%s: note: '%.99s' and '%.99s' are two nodes; if they are one, write them one way",
                options->name, list[first], list[node]);
    if (options->note)
        options->note(options->context, note.message);
    return DUNGEON_OK;
}
