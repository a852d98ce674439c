/* Cells without brackets. They are read as rows until the first lines show them to be sized, or cases; and while they
 * could be either, both readings stay alive, since the cells come in the same order. */
#include "read/rows.h"

typedef struct reading {
    const dg_line *header, *first;
    dg_rows *rows;
    dg_cases *cases;
    bool may_be_sized; /* the first cells may be a size or a count */
    bool more_rows;
} reading;

static dungeon_status read_row(dg_text *text, reading *plain) {
    DG_TRY(dg_read_row(text, plain->rows));
    return dg_find_row(text, plain->rows, &plain->more_rows);
}

/* The first two cells, if they could be a size. */
static bool find_size(const reading *plain, int64_t size[2]) {
    const dg_rows *rows = plain->rows;
    size[0] = rows->opening[0];
    size[1] = rows->grid->width == 1 ? rows->second_row : rows->opening[1];
    return plain->may_be_sized && dg_min(size[0], size[1]) >= 1 && dg_max(size[0], size[1]) <= DG_MAX_SIDE;
}

static dungeon_status resume_sized(dg_text *text, const reading *plain, const int64_t size[2]) {
    plain->rows->touching = false;
    return dg_resume_sized(text, plain->cases, plain->rows->grid, size, plain->first->first.place,
                           dg_stored(text->store) - 2);
}

static dungeon_status refuse_if_ambiguous(dg_text *text, const reading *plain) {
    const dg_grid *grid = plain->rows->grid;
    const dg_place place = plain->first->first.place;
    const int64_t *opening = plain->rows->opening;
    int64_t size[2];
    const bool is_sized = find_size(plain, size) && (!plain->header->number || grid->separator == ' ') &&
                          size[0] * size[1] == grid->rows * grid->width - 2;
    if (is_sized && grid->width == 1)
        dg_note(text, place, "these lines are read as one column; if the first two are a size, say %s",
                dg_advise(text, "format", "sized"));
    else if (is_sized && (grid->width == 2 || grid->rows == 1))
        return dg_fault(text, place,
                        "ambiguous: '" DG_N " " DG_N "' is the size of a " DG_N " x " DG_N
                        " map (%s), or the first cells of a " DG_N " x " DG_N " map (%s); say which",
                        size[0], size[1], size[0], size[1], dg_advise(text, "format", "sized"), grid->rows, grid->width,
                        dg_advise(text, "format", "plain"));
    if (!text->options->format && grid->width == 3 && grid->separator == ' ' && opening[1] == DUNGEON_WALL &&
        grid->rows > 1 && opening[0] == grid->rows - 1 && opening[2] == 3)
        return dg_fault(text, place,
                        "ambiguous: '" DG_N
                        " x 3' is the size of the map below (%s), or its first row, with a wall (%s); say which",
                        opening[0], dg_advise_number(text, "skip-rows", place.line),
                        dg_advise(text, "format", "plain"));
    return DUNGEON_OK;
}

/* Numbers that may be labels stay cells, since nothing else shows what they are. */
static void note_doubts(dg_text *text, const reading *plain) {
    const dg_line *first = plain->first;
    const dg_rows *rows = plain->rows;
    const dg_grid *grid = rows->grid;
    const int64_t corner = rows->opening[0];
    const int64_t empty_columns = rows->hole_count > 0 && rows->holes[0].position == 0
                                      ? rows->holes[0].count - (grid->separator == '|' && !rows->skipped)
                                      : 0;
    const bool counts = (first->counts_up && !rows->skipped) ||
                        (grid->width > 2 && (corner == 0 || corner == 1) && rows->opening[1] == corner + 1 &&
                         rows->opening[2] == corner + 2 && rows->skipped);
    const bool set_apart = corner == 0 || rows->rules > 0 || first->all_quoted ||
                           (grid->width > 2 && rows->second_row != grid->width + 1 && !text->options->format);
    if (rows->labels)
        dg_note(text, (dg_place){first->number, 1}, "skipped the first column, as the labels of the rows");
    else if (counts && set_apart && grid->width > 1 && grid->rows > 1)
        dg_note(text, first->first.place,
                "the first row counts " DG_N " " DG_N " ..., and is read as cells; if it is a header, say %s", corner,
                corner + 1, dg_advise_number(text, "skip-rows", first->number));
    const bool is_index = rows->count_from >= 0 && !text->options->format && grid->width > 1 &&
                          (grid->rows > 2 || (grid->rows == 2 && grid->width > 2));
    if (!rows->labels && (is_index || (!rows->skipped && !first->cut && dg_header_omits_a_field(plain->header, first))))
        dg_note(text, first->first.place, "%s, which is read as cells; if it is labels, say %s",
                is_index ? "the rows count up in the first column" : "the header has no name for the first column",
                dg_advise_number(text, "skip-cols", rows->skipped + empty_columns + 1));
    if (rows->blank_line)
        dg_note_blank_line(text, rows->blank_line);
}

/* Whether the second line settles that the first was a size or a count. */
static dungeon_format detect_format(dg_text *text, const reading *plain) {
    const dg_rows *rows = plain->rows;
    if (!plain->may_be_sized || !plain->more_rows || rows->grid->width > 2 || rows->tail.count > 0 ||
        rows->opening[0] < 1)
        return DUNGEON_PLAIN;
    dg_lexer ahead = dg_look_ahead(&text->lexer);
    dg_line second;
    dg_survey(&ahead, (dg_layout){0}, 0, &second);
    const bool is_pair = second.fields.count == 2 && second.words.count == 2 && !second.cut;
    if (rows->grid->width == 1)
        return is_pair && second.rest_values == 1 && second.first.value >= 1 && !second.leading && !second.has_empties
                   ? DUNGEON_CASES
                   : DUNGEON_PLAIN;
    return rows->opening[1] >= 1 && !(second.fields.count == 2 && second.layout.separator == rows->grid->separator)
               ? DUNGEON_SIZED
               : DUNGEON_PLAIN;
}

static dungeon_status read_rows(dg_text *text, reading *plain) {
    dg_rows *rows = plain->rows;
    dg_grid *grid = rows->grid;
    DG_TRY(read_row(text, plain));
    /* Under a header, separated cells are a table. */
    const bool is_table = rows->skipped || rows->hole_count > 0 || plain->first->layout.side_bars ||
                          plain->first->layout.semicolons ||
                          (plain->header->fields.count > 1 && grid->separator != ' ');
    plain->may_be_sized = !text->options->format && !is_table;
    const dungeon_format format = detect_format(text, plain);
    if (format == DUNGEON_SIZED)
        return resume_sized(text, plain, rows->opening);
    if (format == DUNGEON_CASES) {
        *plain->cases = (dg_cases){.promised = rows->opening[0], .place = plain->first->first.place};
        return dg_read_sized(text, plain->cases, grid);
    }
    dungeon_status status = DUNGEON_OK;
    while (plain->more_rows && status == DUNGEON_OK)
        status = read_row(text, plain);
    int64_t size[2];
    if (rows->misshapen && grid->width <= 2 && dg_stored(text->store) >= 2 && !rows->tail.count &&
        find_size(plain, size)) {
        /* If it is no sized map either, the first fault stands. */
        const dungeon_error as_rows = *text->error;
        status = resume_sized(text, plain, size);
        if (status == DUNGEON_BAD_INPUT)
            *text->error = as_rows;
        return status;
    }
    DG_TRY(status);
    DG_TRY(dg_check_thousands(text, grid));
    DG_TRY(refuse_if_ambiguous(text, plain));
    note_doubts(text, plain);
    return DUNGEON_OK;
}

dungeon_status dg_read_plain(dg_text *text, const dg_line *header, const dg_line *first, dg_rows *rows,
                             dg_cases *cases) {
    const dungeon_options *options = text->options;
    text->lexer.layout = first->layout;
    if (options->format == DUNGEON_CASES)
        DG_TRY(dg_read_count(text, cases));
    if (options->format == DUNGEON_CASES || options->format == DUNGEON_SIZED)
        return dg_read_sized(text, cases, rows->grid);
    rows->grid->separator = first->layout.separator;
    rows->first_line = first->number;
    rows->colon_labels = rows->labels && first->colon_tokens;
    rows->skipped =
        rows->labels ? first->leading + 1 - (first->leading > 0 && first->layout.separator == '|') : options->skip_cols;
    const dungeon_status status = read_rows(text, &(reading){header, first, rows, cases, false, false});
    dg_release(options, rows->holes);
    return status;
}
