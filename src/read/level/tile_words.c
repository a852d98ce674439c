/* Turns the words that say what a tile means into a dungeon_tile. */
#include "read/level/tile_words.h"

#include "read/number.h"

#define BLANKS " \t"

static const struct {
    const char *word;
    unsigned flag;
} plain_words[] = {
    {"x", DUNGEON_TILE_WALL},    {"wall", DUNGEON_TILE_WALL},     {"start", DUNGEON_TILE_START},
    {"goal", DUNGEON_TILE_GOAL}, {"repeat", DUNGEON_TILE_REPEAT}, {"required", DUNGEON_TILE_REQUIRED},
    {"once", DUNGEON_TILE_ONCE},
};

/* The words that take a name, and the field that keeps it. */
static const struct {
    const char *word;
    size_t field;
} named_words[] = {
    {"key", offsetof(dungeon_tile, key)},   {"door", offsetof(dungeon_tile, door)},
    {"lock", offsetof(dungeon_tile, lock)}, {"link", offsetof(dungeon_tile, link)},
    {"to", offsetof(dungeon_tile, to)},     {"at", offsetof(dungeon_tile, at)},
};

enum {
    PLAIN_WORDS = sizeof plain_words / sizeof *plain_words,
    NAMED_WORDS = sizeof named_words / sizeof *named_words,
};

static const char *name_of(const dungeon_tile *tile, int word) {
    return *(const char *const *)(const void *)((const char *)tile + named_words[word].field);
}

/* What follows `word`, if the text starts with it in either case. Otherwise NULL. */
static const char *after(const char *text, const char *word) {
    for (; *word; word++, text++)
        if ((*text | ('a' - 'A')) != *word)
            return NULL;
    return text;
}

/* Where the name begins, if the text starts with that word and a colon. Otherwise NULL. */
static const char *after_colon(const char *text, int word) {
    const char *rest = after(text, named_words[word].word);
    rest = rest ? rest + strspn(rest, BLANKS) : "";
    return *rest == ':' ? rest + 1 + strspn(rest + 1, BLANKS) : NULL;
}

bool dg_starts_with_tile_word(const char *text, size_t length) {
    const char *end = text + length, *word = text + strspn(text, BLANKS), *digit = word + strspn(word, "+-");
    const char *rest = *digit >= '0' && *digit <= '9' ? digit + 1 : NULL;
    for (int i = 0; i < PLAIN_WORDS && !rest; i++)
        rest = after(word, plain_words[i].word);
    for (int i = 0; i < NAMED_WORDS && !rest; i++)
        rest = after_colon(word, i);
    return rest && rest < end;
}

#define refuse(fault, ...) (dg_describe(fault, DUNGEON_BAD_ARGUMENT, __VA_ARGS__), false)

static bool take_name(const char *name, int word, dungeon_tile *tile, dungeon_error *fault) {
    const char *kind = named_words[word].word;
    if (!*name || strpbrk(name, BLANKS ":"))
        return refuse(fault, "'%s:' takes one name without spaces or colons, as in %s:red", kind, kind);
    if (name_of(tile, word))
        return refuse(fault, "a tile can have only one '%s:'", kind);
    memcpy((char *)tile + named_words[word].field, (const void *)&name, sizeof name);
    return true;
}

static bool take_number(const char *word, const dungeon_options *options, dungeon_tile *tile, dungeon_error *fault) {
    dg_decimal number;
    dg_flaw flaw = strlen(word) > DG_MAX_NUMBER_BYTES ? DG_NOT_A_NUMBER : dg_parse_decimal(word, '.', false, &number);
    if (flaw == DG_NO_FLAW)
        flaw = dg_scaled_value(&number, dg_cell_scale(options), &tile->value);
    if (flaw == DG_FRACTION)
        return refuse(fault, "'%.40s' is a fraction; to multiply all numbers by 100 and round them down, say %s", word,
                      dg_spell(options, "scale", "100").text);
    if (flaw == DG_OUT_OF_RANGE)
        return refuse(fault, "'%.40s' is out of range; keep numbers within 2^63 - 1 of zero", word);
    return flaw == DG_NO_FLAW ||
           refuse(fault,
                  "'%.40s' is no tile word; use a number, X, start, goal, once, repeat, required, key:NAME, door:NAME, "
                  "lock:NAME, link:NAME, to:NAME or at:NAME, with commas between them",
                  word);
}

static bool take_word(const char *word, const dungeon_options *options, dungeon_tile *tile, int *numbers,
                      dungeon_error *fault) {
    for (int i = 0; i < PLAIN_WORDS; i++) {
        const char *rest = after(word, plain_words[i].word);
        if (rest && !*rest) {
            tile->flags |= plain_words[i].flag;
            return true;
        }
    }
    for (int i = 0; i < NAMED_WORDS; i++)
        if (after_colon(word, i))
            return take_name(after_colon(word, i), i, tile, fault);
    return take_number(word, options, tile, fault) && (++*numbers == 1 || refuse(fault, "a tile has only one number"));
}

bool dg_parse_tile_words(char *words, const dungeon_options *options, dungeon_tile *tile, dungeon_error *fault) {
    int count = 0, numbers = 0;
    *tile = (dungeon_tile){0};
    for (char *next = words; next; count++) {
        char *word = next + strspn(next, BLANKS), *end = word + strcspn(word, ",");
        next = *end ? end + 1 : NULL;
        while (end > word && strchr(BLANKS, end[-1]))
            end--;
        *end = '\0';
        if (!take_word(word, options, tile, &numbers, fault))
            return false;
    }
    if (tile->flags & DUNGEON_TILE_ONCE && tile->flags & DUNGEON_TILE_REPEAT)
        return refuse(fault, "a number applies either once or at each entry; keep one of 'once' and 'repeat'");
    if (tile->flags & DUNGEON_TILE_WALL)
        tile->value = DUNGEON_WALL;
    return tile->value != DUNGEON_WALL || count == 1 ||
           refuse(fault, "a wall cannot be entered, so it takes no other word");
}

bool dg_same_tile(const dungeon_tile *a, const dungeon_tile *b) {
    for (int i = 0; i < NAMED_WORDS; i++)
        if (strcmp(name_of(a, i) ? name_of(a, i) : "", name_of(b, i) ? name_of(b, i) : "") != 0)
            return false;
    return a->value == b->value && a->flags == b->flags;
}
