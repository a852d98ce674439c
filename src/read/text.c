/* See text.h. */
#include "read/text.h"

#include "base/frame.h"

#include <stdio.h>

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

/* A level is drawn with signs such as # and ., or in lines of one length without spaces; and it has few digits. */
static bool looks_like_a_level(dg_lexer ahead) {
    int64_t lines = 0, length = 0, first_length = 0, drawn = 0, signs = 0, of_cells = 0;
    bool is_block = true;
    for (dg_character next; ahead.at < ahead.end; ahead.at += next.bytes) {
        next = dg_read_character(ahead.at, ahead.end);
        if (dg_is_one_of(next.meaning, "\r\n")) {
            first_length = first_length ? first_length : length;
            is_block &= length == 0 || length == first_length;
            length = 0;
            continue;
        }
        const bool is_of_cells = dg_is_digit(next.meaning) || dg_is_one_of(next.meaning, ",;\t[]{}");
        lines += length++ == 0;
        is_block &= next.meaning != ' ';
        drawn += next.meaning != ' ';
        of_cells += is_of_cells;
        signs += !is_of_cells && !dg_is_letter(next.meaning) && !dg_is_one_of(next.meaning, " ()/");
    }
    return lines > 1 && 4 * of_cells < drawn && (is_block || 2 * signs > drawn);
}

/* Excel's "sep=;". */
static void read_stated_separator(dg_text *text) {
    const dg_lexer ahead = dg_look_ahead(&text->lexer, DG_LOOKAHEAD);
    const char *at = ahead.at + (ahead.at < ahead.end && *ahead.at == '"');
    if (ahead.end - at < 5 || (*at | ' ') != 's' || memcmp(at + 1, "ep=", 3) != 0 || !dg_is_one_of(at[4], ",;|\t"))
        return;
    text->separator = at[4];
    dg_finish_line(text);
}

static dungeon_status start(dg_text *text, dg_maps *maps) {
    static const char matrix_market[] = "%%MatrixMarket";
    const dungeon_options *options = text->options;
    if (options->skip_cols && options->format > DUNGEON_JSON)
        return dg_fail(text->error, DUNGEON_BAD_ARGUMENT, "%s is for rows, and a sized map has none; leave it out",
                       dg_advise(text, "skip-cols", NULL));
    text->token = (dg_token){.kind = DG_NEWLINE, .start = text->lexer.at};
    for (int64_t line = 0; line < options->skip_rows && text->token.kind == DG_NEWLINE; line++)
        dg_finish_line(text);
    read_stated_separator(text);
    DG_TRY(dg_read_raster_header(text, &maps->raster));
    if (maps->raster.place.line && !options->terrain)
        dg_note(text, maps->raster.place,
                "this is a raster, and its cells are read as gains and losses; if they are heights, say %s",
                dg_advise(text, "terrain", "LEVEL,UP,DOWN"));
    if (maps->raster.size[0] && maps->raster.size[1])
        return DUNGEON_OK;
    maps->may_be_level = !options->wall && looks_like_a_level(dg_look_ahead(&text->lexer, DG_LOOKAHEAD / 16));
    const dg_lexer all = dg_look_ahead(&text->lexer, DG_DOCUMENT_BYTES);
    const size_t size = (size_t)(all.end - all.at);
    if (size >= strlen(matrix_market) && memcmp(all.at, matrix_market, strlen(matrix_market)) == 0)
        return dg_fault(text, all.place,
                        "this is a Matrix Market file, with a line for each cell; save the matrix as CSV or .npy");
    const bool is_document = !all.cut && !options->strict && !memchr(all.at, 0, size);
    DG_TRY(is_document ? dg_open_document(text, &maps->document) : dg_seek_map(text, &maps->stream));
    if (!is_document && !maps->stream.has_more)
        return dg_fault(text, text->token.place,
                        "no cells: the map is empty; give rows of numbers, such as [[-2,-3],[1,4]]");
    return DUNGEON_OK;
}

static dungeon_status read_grid(dg_text *text, dg_maps *maps, dg_grid *grid) {
    dg_stream *stream = &maps->stream;
    dg_list *list = &maps->list;
    if (dg_list_goes_on(list))
        return list->depth > 0 ? dg_read_brackets(text, list, grid) : dg_read_sized(text, false, list, grid);
    *list = (dg_list){0};
    if (maps->document.bytes)
        return dg_read_next_span(text, &maps->document, list, grid);
    if (!stream->has_more)
        return dg_read_cells(text, maps->raster.size, maps->raster.place, list, grid);
    return stream->at_brackets ? dg_read_brackets(text, list, grid) : dg_read_sheet(text, &stream->head, list, grid);
}

static dungeon_status read_map(dg_text *text, dg_maps *maps, dungeon_map *map) {
    dg_grid grid = {.room = INT64_MAX};
    if (text->is_first_map)
        DG_TRY(start(text, maps));
    DG_TRY(read_grid(text, maps, &grid));
    if (grid.marks[0].place.line || grid.marks[1].place.line)
        DG_TRY(check_marks(text, &grid));
    map->rows = grid.rows;
    map->cols = grid.width;
    maps->stream.maps++;
    maps->has_more = dg_list_goes_on(&maps->list);
    if (maps->has_more)
        return DUNGEON_OK;
    if (maps->document.bytes) {
        maps->has_more = dg_seek_span(text, &maps->document);
        return DUNGEON_OK;
    }
    DG_TRY(dg_seek_map(text, &maps->stream));
    maps->has_more = maps->stream.has_more;
    return DUNGEON_OK;
}

dungeon_status dg_read_text(dg_text *text, dg_maps *maps, dungeon_map *map) {
    text->is_first_map = maps->stream.maps == 0;
    const dungeon_status status = read_map(text, maps, map);
    if (status != DUNGEON_BAD_INPUT || !text->is_first_map || !maps->may_be_level)
        return status;
    return dg_fault(
        text, ((dg_place){text->lines_above + text->options->skip_rows + 1, 1}),
        "no cells: this looks like a level with a character for each cell; give each character a meaning, as in %s",
        dg_advise(text, "tile", ".=0"));
}
