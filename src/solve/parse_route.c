/* Routes as people write them: letters, words, arrows, or a list of cells. */
#include "base/frame.h"
#include "base/route.h"

/* A route is written in names, in arrows or in cells. Beside names or cells, an arrow to the right only joins them.
 * Diagonals go with names or arrows, and are known here by their digits on a numeric keypad. On a level with links, a
 * cell among the moves is where one leads. */
typedef enum kind { FILLER, NAME, ARROW, TYPED_ARROW, DIAGONAL, NUMBER, UNKNOWN } kind;

typedef struct token {
    kind kind;
    char move;
    size_t length;
} token;

/* In lower case, a longer spelling before its own beginning, and each followed by a space. */
static const struct {
    kind kind;
    char move;
    const char *spellings;
} vocabulary[] = {
    {FILLER, 0, "then and go moves move route path "},
    {DIAGONAL, '9', "u+r r+u ↗ "},
    {DIAGONAL, '7', "u+l l+u ↖ "},
    {DIAGONAL, '3', "d+r r+d ↘ "},
    {DIAGONAL, '1', "d+l l+d ↙ "},
    {NAME, 'R', "right east r 右 "},
    {NAME, 'L', "left west l 左 "},
    {NAME, 'D', "down south d 下 "},
    {NAME, 'U', "up north u 上 "},
    {TYPED_ARROW, 'R', "--> -> => "},
    {TYPED_ARROW, 'L', "<-- <- "},
    {ARROW, 'R', "> → ⇒ ⟶ ➔ ➜ ➡ "},
    {ARROW, 'L', "< ← ⇐ ⟵ ⬅ "},
    {ARROW, 'D', "v ↓ ⇓ ⬇ "},
    {ARROW, 'U', "^ ↑ ⇑ ⬆ "},
    {FILLER, 0, ", ; : . - = ( ) [ ] { } \" ' ` * ， ； ： 、 。 （ ） 向 往 "},
    {FILLER, 0, "\xC2\xA0 \xE3\x80\x80 \xEF\xBB\xBF \xEF\xB8\x8F "}, /* wide spaces, the byte order mark, "as emoji" */
};

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static char lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static bool is_move(char c) {
    return lower(c) == 'r' || lower(c) == 'l' || lower(c) == 'd' || lower(c) == 'u';
}

static token next_token(const char *text, size_t left) {
    size_t length = 0;
    while (length < left && is_digit(text[length]))
        length++;
    if (length > 0)
        return (token){length <= 10 ? NUMBER : UNKNOWN, 0, length};
    if (*text == ' ' || (*text >= '\t' && *text <= '\r'))
        return (token){FILLER, 0, 1};
    /* No word starts with two such letters, and a route of millions of moves is mostly them. */
    if (left > 1 && is_move(text[0]) && is_move(text[1]))
        return (token){NAME, (char)(lower(*text) - 'a' + 'A'), 1};
    if (left > 1 && (*text == '-' || *text == '.') && is_digit(text[1]))
        return (token){UNKNOWN, 0, 1};
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++) {
        for (const char *word = vocabulary[i].spellings; *word; word = strchr(word, ' ') + 1) {
            for (length = 0; length < left && word[length] != ' ' && word[length] == lower(text[length]);)
                length++;
            if (word[length] == ' ')
                return (token){vocabulary[i].kind, vocabulary[i].move, length};
        }
    }
    return (token){UNKNOWN, 0, 1};
}

typedef struct parser {
    kind written_in;
    char *moves;
    int64_t length, bytes;
    bool has_diagonals, has_links;
    bool may_join;   /* a move or a cell came last */
    int64_t numbers; /* so far */
    dungeon_cell at, next;
} parser;

static kind main_kind(const char *text, size_t count, bool has_links) {
    kind found = TYPED_ARROW;
    bool has_numbers = false;
    for (size_t at = 0; at < count;) {
        token next = next_token(text + at, count - at);
        if (next.kind == NAME || (next.kind == NUMBER && !has_links))
            return next.kind;
        found = next.kind == ARROW ? ARROW : found;
        has_numbers |= next.kind == NUMBER && found != ARROW;
        at += next.length;
    }
    return has_numbers ? NUMBER : found;
}

static bool has_links(const dungeon_level *level) {
    for (int64_t i = 0; level && i < level->tile_count; i++)
        if (level->tiles[i].link || level->tiles[i].to)
            return true;
    return false;
}

static void move_to(parser *route, dungeon_cell next) {
    route->bytes += dg_write_move(route->at, next, route->moves + route->bytes);
    route->length++;
    route->at = next;
    route->may_join = true;
}

static dungeon_status take_number(parser *route, const char *digits, size_t length, dungeon_error *error) {
    int64_t value = 0;
    for (size_t i = 0; i < length; i++)
        value = value * 10 + (digits[i] - '0');
    route->next = (dungeon_cell){route->next.col, value};
    route->may_join = ++route->numbers % 2 == 0;
    if (!route->may_join)
        return DUNGEON_OK;
    const dungeon_cell at = route->at, next = route->next;
    const bool is_first = route->numbers == 2 && route->length == 0;
    const bool is_diagonal = dg_abs(next.row - at.row) == 1 && dg_abs(next.col - at.col) == 1;
    if (is_first && dg_distance(at, next) == 0)
        return DUNGEON_OK;
    if (is_first && !route->has_links)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "the route's first cell is " DG_CELL ", not the start " DG_CELL
                       "; cells are ROW,COL counted from 0",
                       next.row, next.col, at.row, at.col);
    if (route->has_links ? dg_distance(at, next) == 0
                         : dg_distance(at, next) != 1 && !(is_diagonal && route->has_diagonals))
        return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                       "move %" PRId64 " of the route, from " DG_CELL " to " DG_CELL ", is not one step%s",
                       route->length + 1, at.row, at.col, next.row, next.col,
                       route->has_diagonals ? "" : " up, down, left or right");
    move_to(route, next);
    return DUNGEON_OK;
}

static dungeon_status parse(parser *route, const char *text, size_t count, dungeon_error *error) {
    for (size_t at = 0; at < count;) {
        token next = next_token(text + at, count - at);
        if (next.kind == NUMBER && (route->written_in == NUMBER || route->has_links)) {
            DG_TRY(take_number(route, text + at, next.length, error));
        } else if (next.kind == route->written_in && route->numbers % 2 == 0) {
            move_to(route, dg_after_move(route->at, next.move));
        } else if (next.kind == DIAGONAL && route->numbers % 2 == 0) {
            move_to(route, (dungeon_cell){route->at.row + (next.move > '5' ? -1 : 1),
                                          route->at.col + (next.move == '9' || next.move == '3' ? 1 : -1)});
        } else if (next.kind != NAME && next.move == 'R' && route->may_join) {
            route->may_join = false;
        } else if (next.kind != FILLER) {
            char shown[24];
            dg_escape(shown, sizeof shown, text + at, count - at);
            return dg_fail(error, DUNGEON_BAD_ARGUMENT,
                           "move %" PRId64 " of the route cannot be read, at '%s'; write every move as R, L, D or U, "
                           "as a word or as an arrow, or list the cells as (ROW,COL)",
                           route->length + 1, shown);
        }
        at += next.length;
    }
    if (route->numbers % 2)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "the route's last cell has a row but no column");
    return DUNGEON_OK;
}

dungeon_status dungeon_parse_route(const char *text, size_t count, dungeon_cell start, const dungeon_options *given,
                                   char **moves, dungeon_error *error) {
    if (moves)
        *moves = NULL;
    if (!moves || (!text && count > 0) || count > PTRDIFF_MAX / 4 || start.row < 0 || start.col < 0 ||
        start.row > DG_MAX_SIDE || start.col > DG_MAX_SIDE)
        return dg_fail(error, DUNGEON_BAD_ARGUMENT, "reading a route takes text, a start and a place for the moves");
    dungeon_options options;
    DG_TRY(dg_take_options(given, &options, error));
    parser route = {
        .has_diagonals = options.moves == DUNGEON_EIGHT_WAYS, .has_links = has_links(options.level), .at = start};
    route.written_in = main_kind(text, count, route.has_links);
    /* Only a link can take more bytes than it was written in. */
    route.moves = dg_allocate_for_caller(&options, (int64_t)count * (1 + route.has_links) + 1);
    if (!route.moves)
        return dg_no_memory(error);
    dungeon_status status = parse(&route, text, count, error);
    if (status == DUNGEON_OK)
        *moves = route.moves;
    else
        dungeon_free(route.moves);
    return status;
}
