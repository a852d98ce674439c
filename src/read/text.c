#include "read/text.h"

#include "base/frame.h"
#include "read/opening.h"
#include "read/rows.h"

#include <stdio.h>

static dungeon_status read_lines(dg_text *text, dg_document *document, dg_grid *grid) {
    dg_prose *prose = &document->prose;
    dg_cases *cases = &document->cases;
    dg_rows rows = {.grid = grid, .labels = prose->labels};
    const dg_line *first = &prose->line;
    dg_edge edge = {DG_LINES, .fields = first->cut ? INT32_MAX : first->fields.count,
                    .separator = first->layout.separator, .labelled = prose->headed};
    if (cases->read < cases->promised) {
        DG_TRY(dg_read_sized(text, cases, grid));
    } else {
        *cases = (dg_cases){0};
        DG_TRY(dg_account_for_prose(text, prose, edge));
        DG_TRY(dg_read_plain(text, &prose->header, first, &rows, cases));
    }
    edge.fields = grid->width + (rows.labels ? 1 : rows.skipped);
    edge.labelled = rows.skipped > 0;
    edge.touching = rows.touching && !cases->promised;
    return cases->read < cases->promised ? DUNGEON_OK : dg_find_grid(text, prose, edge);
}

/* Lines such as "- [1, 2]" or "d.push_back({1, 2});" are rows of one map. Text after several rows starts another. */
static dungeon_status read_brackets(dg_text *text, dg_prose *prose, dg_grid *grid) {
    dg_brackets map = {.grid = grid};
    const dg_form form = prose->form;
    for (bool continued = false; !continued || prose->continues; continued = true) {
        if (continued && grid->rows == 1)
            dg_note(text, text->token.place,
                    "skipped the text between the rows, which are read as one map; for a map of one row, write [[..]]");
        DG_TRY(dg_read_brackets(text, &prose->opening, &map));
        dg_edge edge = {form, grid->rows, grid->width + text->options->skip_cols, map.last_line, .touching = true};
        edge.separator = (char)(grid->separator ? grid->separator : ' ');
        edge.mark = prose->opening.mark;
        edge.semicolons = map.semicolons;
        edge.goes_on = form == DG_BARE_ROWS && !map.semicolons && (continued || grid->rows == 1);
        if (!continued)
            DG_TRY(dg_account_for_prose(text, prose, edge));
        DG_TRY(dg_find_grid(text, prose, edge));
    }
    if (form == DG_BARE_ROWS && map.wrapped_after > (map.semicolons ? 0 : 1) && (grid->rows == 1 || map.semicolons))
        return dg_fault(
            text, map.start,
            "ambiguous: these brackets hold one row, or a row on each line; write [[..]] for one row, or else remove them");
    return dg_check_thousands(text, grid);
}

/* (K) and (P) are decoration only where they agree with the options. */
static dungeon_status check_marks(dg_text *text, const dg_grid *grid) {
    dungeon_options ends = dungeon_defaults();
    ends.from = text->options->from;
    ends.to = text->options->to;
    const dungeon_map shape = {&ends, DUNGEON_INT8, .rows = grid->rows, .cols = grid->width};
    dg_frame frame;
    if (dg_make_frame(&shape, &ends, &frame, NULL) != DUNGEON_OK)
        return DUNGEON_OK;
    dg_spelling advice[2] = {{""}, {""}};
    dg_place place = {0};
    for (int i = 1; i >= 0; i--) {
        const int64_t index = grid->marks[i].index - (dg_stored(text->store) - grid->rows * grid->width);
        const dungeon_cell end = i ? frame.goal : frame.start;
        char cell[48];
        snprintf(cell, sizeof cell, DG_CELL, index / grid->width, index % grid->width);
        if (grid->marks[i].place.line)
            advice[i] = dg_spell(text->options, i ? "to" : "from", cell);
        if (grid->marks[i].place.line && index != end.row * grid->width + end.col)
            place = grid->marks[i].place;
    }
    if (!place.line)
        return DUNGEON_OK;
    return dg_fault(
        text, place,
        "this cell is marked as an end of the route, but is not the one in use; remove the mark, or say %s%s%s",
        advice[0].text, *advice[0].text && *advice[1].text ? " and " : "", advice[1].text);
}

static dungeon_status find_first_grid(dg_text *text, dg_prose *prose) {
    const dungeon_options *options = text->options;
    if (options->skip_cols && options->format > DUNGEON_JSON)
        return dg_fail(text->error, DUNGEON_BAD_ARGUMENT, "%s is for rows, and a sized map has none; leave it out",
                       dg_advise(text, "skip-cols", NULL));
    text->token.kind = DG_NEWLINE;
    for (int64_t line = 0; line < options->skip_rows && text->token.kind == DG_NEWLINE; line++)
        dg_finish_line(text);
    return dg_find_grid(text, prose, (dg_edge){0});
}

dungeon_status dg_read_text(dg_text *text, dg_document *document, dungeon_map *map) {
    dg_prose *prose = &document->prose;
    text->is_first_map = !prose->form;
    if (text->is_first_map)
        DG_TRY(find_first_grid(text, prose));
    const int64_t rows = prose->stretch.sizes[0], cols = prose->stretch.sizes[1];
    const bool declares_rows =
        (prose->stretch.two_dimensional || (prose->opening.mark == '(' && prose->opening.depth > 1)) &&
        prose->form == DG_BARE_ROWS;
    const bool may_be_flat =
        prose->form != DG_NESTED_ROWS && !text->options->format && document->cases.read == document->cases.promised;
    const dg_place place = {prose->form == DG_LINES ? prose->line.number : text->token.place.line, 1};
    const dg_place no_data = prose->no_data_place;
    dg_grid grid = {.room = INT64_MAX};
    DG_TRY(prose->form == DG_LINES ? read_lines(text, document, &grid) : read_brackets(text, prose, &grid));
    if (may_be_flat && grid.rows == 1 && grid.width > 1 && !grid.is_sized &&
        (declares_rows || (rows > 1 && cols > 1 && grid.width / rows == cols && grid.width % rows == 0)))
        return dg_fault(
            text, place,
            "ambiguous: this is one row, or all the rows that the text beside it promises; give each row its own line or brackets, or for one row write [[..]]");
    if (no_data.line && text->store->has_wall)
        return dg_fault(
            text, no_data,
            "the header gives this value to cells without data, and the map has some; to make them walls, say %s",
            dg_advise(text, "wall", prose->no_data.text));
    if (grid.marks[0].place.line || grid.marks[1].place.line)
        DG_TRY(check_marks(text, &grid));
    document->has_more = prose->form != DG_NO_GRID;
    map->rows = grid.rows;
    map->cols = grid.width;
    return DUNGEON_OK;
}
