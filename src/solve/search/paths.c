/* A loss belongs to a cell and not to a move, so the first label that a cell gets is its last. Dijkstra's search
 * therefore queues each cell once, and can keep the loss in the label's place until then. */
#include "solve/search/paths.h"

DG_INLINE bool is_closed(const dg_level *level, uint32_t from, int direction) {
    uint32_t owner = direction < 2 ? from : from + level->steps[direction];
    return level->marks[owner] & (direction % 2 ? DG_CLOSED_DOWN : DG_CLOSED_RIGHT);
}

void dg_seed(dg_level *level, uint32_t cell, int64_t most) {
    int64_t *label = &level->labels[cell];
    if (*label >= 0 || ~*label >= most)
        return;
    *label = 1 + ~*label;
    dg_widen(&level->labelled, cell);
    dg_push(level->queue, cell, (uint64_t)*label);
}

enum { BATCH = 256, WORK_AT_ONCE = 1 << 16 };

/* Takes cells off a list, and stores their neighbours that are yet to be reached. That is a coin toss, so there is no
 * branch on it. */
DG_INLINE size_t gather(dg_level *level, uint32_t *list, bool fenced, uint32_t *found) {
    const int64_t *labels = level->labels;
    const size_t width = level->width;
    size_t count = 0;
    do {
        const size_t cell = dg_take_cell(level->queue, list),
                     beside[4] = {cell + 1, cell + width, cell - 1, cell - width};
        for (int direction = 0; direction < 4; direction++) {
            found[count] = (uint32_t)beside[direction];
            count += labels[beside[direction]] < 0 && !(fenced && is_closed(level, (uint32_t)cell, direction));
        }
    } while (*list && count <= BATCH - 4);
    return count;
}

DG_INLINE dungeon_status spread(dg_level *level, int64_t most, uint32_t until, bool fenced) {
    dg_queue *queue = level->queue;
    int64_t *labels = level->labels;
    const size_t width = level->width;
    dg_span labelled = level->labelled;
    dungeon_status status = DUNGEON_OK;
    int64_t work = 0;
    for (uint32_t list = 0; status == DUNGEON_OK && (list || (list = dg_pop_list(queue)) != 0);) {
        const uint64_t key = queue->key, room = (uint64_t)most - key;
        if (dg_is_lower(labels[until], (int64_t)key))
            break;
        uint32_t found[BATCH];
        const size_t count = gather(level, &list, fenced, found);
        for (size_t i = 0; i < count; i++) {
            int64_t *label = labels + found[i];
            const uint64_t loss = ~(uint64_t)*label; /* past any room, if it has just been labelled */
            if (loss > room)
                continue;
            *label = (int64_t)(key + loss);
            dg_prefetch(label - width);
            dg_prefetch(label + width);
            dg_push(queue, found[i], key + loss);
            dg_widen(&labelled, found[i]);
        }
        work += (int64_t)count;
        if (work >= WORK_AT_ONCE) {
            status = dg_count_work(level, work);
            work = 0;
        }
    }
    level->labelled = labelled;
    dg_clear_queue(queue);
    return status == DUNGEON_OK ? dg_count_work(level, work) : status;
}

dungeon_status dg_spread(dg_level *level, int64_t most, uint32_t until, bool fenced) {
    return fenced ? spread(level, most, until, true) : spread(level, most, until, false);
}

dungeon_status dg_spread_from_goals(dg_level *level, int64_t most, uint32_t until, bool fenced) {
    for (int64_t i = 0; i < level->goal_count; i++)
        dg_seed(level, dg_index(level, level->goals[i]), most);
    return dg_spread(level, most, until, fenced);
}

dungeon_status dg_check_length(const dg_level *level, int64_t length, bool is_whole) {
    if (length <= DUNGEON_MAX_MOVES)
        return DUNGEON_OK;
    return dg_fail(level->error, DUNGEON_TOO_LARGE,
                   "the route is too long to write: it has %s%" PRId64
                   " moves, and the limit is %d; the answer alone can still be had",
                   is_whole && length < INT64_MAX ? "" : "at least ", length, DUNGEON_MAX_MOVES);
}

static int came_by(const dg_level *level, uint32_t cell) {
    return level->marks[cell] / (2 * DG_SEEN);
}

static dungeon_status write_moves(dg_level *level, uint32_t from, uint32_t end, dg_list *route) {
    int64_t length = 0;
    for (uint32_t cell = end; cell != from; cell -= level->steps[came_by(level, cell)])
        length++;
    DG_TRY(dg_check_length(level, route->count + length, false));
    char *moves = dg_extend(level, route, length, 1);
    if (!moves)
        return DUNGEON_NO_MEMORY;
    for (uint32_t cell = end; cell != from; cell -= level->steps[came_by(level, cell)])
        moves[--length] = DG_MOVES[came_by(level, cell)];
    return DUNGEON_OK;
}

dungeon_status dg_explore(dg_level *level, dg_quest quest, uint32_t *at, dg_list *route) {
    const uint32_t from = *at;
    uint8_t *marks = level->marks;
    dg_span seen = {from, from};
    dungeon_status status = DUNGEON_OK;
    *at = 0;
    if (!(marks[from] & DG_WALL))
        dg_push(level->queue, from, 0);
    marks[from] |= DG_SEEN;
    for (uint32_t list = 0; !*at && status == DUNGEON_OK && (list || (list = dg_pop_list(level->queue)) != 0);) {
        uint32_t cell = dg_take_cell(level->queue, &list);
        *at = quest.is_end(level, cell, quest.context) ? cell : 0;
        for (int direction = 0; direction < 4 && !(marks[cell] & DG_GOAL); direction++) {
            uint32_t next = cell + level->steps[direction];
            if (marks[next] & (DG_WALL | DG_SEEN) || !quest.may_step(level, cell, direction))
                continue;
            marks[next] |= (uint8_t)(DG_SEEN + 2 * DG_SEEN * direction);
            dg_widen(&seen, next);
            dg_push(level->queue, next, 0);
        }
        status = dg_count_work(level, 1);
    }
    dg_clear_queue(level->queue);
    if (status == DUNGEON_OK && *at && route)
        status = write_moves(level, from, *at, route);
    for (size_t cell = seen.first; cell <= seen.last; cell++)
        marks[cell] %= DG_SEEN;
    return status;
}

bool dg_any_step(const dg_level *level, uint32_t from, int direction) {
    (void)level, (void)from, (void)direction;
    return true;
}

bool dg_step_downhill(const dg_level *level, uint32_t from, int direction) {
    int64_t label = level->labels[from + level->steps[direction]];
    if (label <= 0 || is_closed(level, from, direction))
        return false;
    for (int other = 0; other < 4; other++) {
        int64_t rival = level->labels[from + level->steps[other]];
        if (rival > 0 && rival < label && !is_closed(level, from, other))
            return false;
    }
    return true;
}

bool dg_is_goal(const dg_level *level, uint32_t cell, const void *unused) {
    (void)unused;
    return level->marks[cell] & DG_GOAL;
}

dungeon_status dg_descend(dg_level *level, uint32_t from, dg_list *route) {
    return dg_explore(level, (dg_quest){dg_step_downhill, dg_is_goal, NULL}, &from, route);
}
