/* See scan.h. */
#include "read/grid/scan.h"

#include "read/grid/scan_avx2.h"

/* Shorter runs are over before the vector code has got going. */
enum { SHORTEST_VECTOR_RUN = 24, MOST_DIGITS = 9 };

/* Returns the cell's end, or NULL. */
DG_INLINE const char *read_cell(const char *at, int32_t *cell) {
    if (*at == 'X') {
        *cell = INT32_MIN;
        return at + 1;
    }
    bool negative = *at == '-';
    const char *first = at + negative;
    int32_t value = 0;
    for (at = first; at < first + MOST_DIGITS && dg_is_digit(*at); at++)
        value = value * 10 + (*at - '0');
    *cell = negative ? -value : value;
    return at > first ? at : NULL;
}

DG_INLINE const char *skip_spaces(const char *at, const char *end) {
    while (at < end && *at == ' ')
        at++;
    return at;
}

/* Returns the start of the next cell if the gap is `marks`, give or take spaces; otherwise NULL. */
DG_INLINE const char *read_gap(const char *at, const char *end, const char *marks) {
    const char *start = at;
    for (at = skip_spaces(at, end); *marks; at = skip_spaces(at + 1, end), marks++)
        if (at >= end || *at != *marks)
            return NULL;
    return at > start && at <= end && dg_may_start_cell(*at) ? at : NULL;
}

#ifdef DG_HAS_AVX2
/* Returns how many cells it read. The scan stays at the start of a cell. */
static int64_t read_run(const dg_grid *grid, dg_scan *scan, int64_t most) {
    const char *at = scan->at;
    int64_t count = dg_scan_run_avx2(&at, scan->end, grid->separator, scan->cells + scan->count, most);
    const char *next = skip_spaces(at, scan->end);
    if (count > 0 && !dg_may_start_cell(*next)) {
        /* The last separator belongs to a longer gap, so give its cell back. */
        for (next = at - 1; next > scan->at && dg_may_start_cell(next[-1]);)
            next--;
        count--;
    }
    scan->at = next;
    return count;
}
#else
#define read_run(grid, scan, most) 0
#endif

void dg_scan_cells(dg_isa isa, const dg_grid *grid, dg_scan *scan) {
    const char cell_gap[2] = {(char)(grid->separator == ' ' ? '\0' : grid->separator), '\0'};
    const int64_t width = grid->width == 0 || grid->any_width ? INT64_MAX : grid->width;
    const char *const vector_from = scan->at + 8;
    bool trusted = scan->position == DG_UNKNOWN_POSITION || grid->any_width;
    int64_t position = dg_max(scan->position, 0);
    int64_t vector_rest = dg_has_avx2(isa) && grid->separator ? 0 : INT64_MAX; /* no vector code before this count */

    while (scan->at < scan->end && scan->count < scan->room) {
        int64_t most = dg_min(width - 1 - position, scan->room - scan->count - 1);
        if (scan->count >= vector_rest && most >= SHORTEST_VECTOR_RUN && scan->at >= vector_from) {
            int64_t count = read_run(grid, scan, most);
            scan->count += count;
            position += count;
            if (count < SHORTEST_VECTOR_RUN / 2)
                vector_rest = scan->count + 256;
            if (scan->at >= scan->end)
                break;
        }
        const char *after = read_cell(scan->at, &scan->cells[scan->count]);
        if (!after)
            break;
        const char *next = grid->separator && position + 1 < width ? read_gap(after, scan->end, cell_gap) : NULL;
        if (next) {
            position++;
        } else if (*grid->row_gap && (trusted || position + 1 == width) &&
                   (next = read_gap(after, scan->end, grid->row_gap))) {
            if (scan->row_ends++ == 0)
                scan->first_row_cells = scan->count + 1;
            position = 0;
            trusted = grid->any_width;
        } else {
            break;
        }
        scan->count++;
        scan->at = next;
    }
    scan->position = position;
}
