/* Text without brackets. It is read as rows until its first lines show it to be sized, or cases; and while it
 * could be either, both readings stay alive, since the cells come in the same order. */
#include "read/head.h"
#include "read/rows.h"

typedef struct reading {
    dg_head head;
    dg_rows rows;
    bool may_be_other; /* the first row may be a size or a count */
    bool more_rows;
} reading;

static dungeon_status read_row(dg_text *text, reading *plain) {
    DG_TRY(dg_read_row(text, &plain->rows));
    return dg_find_row(text, &plain->rows, &plain->more_rows);
}

static dungeon_status read_first_row(dg_text *text, reading *plain) {
    const dg_head *head = &plain->head;
    dg_rows *rows = &plain->rows;
    dg_release(text->options, rows->holes);
    *rows = (dg_rows){
        .grid = {.room = INT64_MAX, .separator = head->row.separator, .learns_row_gap = !head->labelled},
        .first_line = head->row.line,
        .labelled = head->labelled,
        .labels_count = head->labelled && head->header.leading == head->row.leading,
        .first_column_counts = !head->labelled,
    };
    dg_next(text);
    return read_row(text, plain);
}

/* A header such as ",0,1,2" has no letter. Only the line below shows that it is no row. */
static dungeon_status reread_under_counting_header(dg_text *text, reading *plain) {
    dg_head *head = &plain->head;
    if (!plain->more_rows || head->labelled || !head->row.counts_up)
        return DUNGEON_OK;
    dg_survey header = head->row, below;
    header.fields.count = plain->rows.grid.width;
    dg_survey_ahead(dg_peek(text), header.separator, &below);
    if (!dg_has_label(&header, &below))
        return DUNGEON_OK;
    head->header = header;
    head->row = below;
    head->labelled = true;
    dg_note(text, (dg_place){header.line, 1}, "skipped a header of column numbers, and the first column as labels");
    dg_empty_store(text->store);
    dg_unlex(&text->lexer, &text->token);
    return read_first_row(text, plain);
}

static bool starts_with_size(const reading *plain) {
    const int64_t *size = plain->rows.opening;
    return plain->may_be_other && dg_min(size[0], size[1]) >= 1 && dg_max(size[0], size[1]) <= DG_MAX_SIDE;
}

static dungeon_status resume_sized(dg_text *text, const reading *plain, dungeon_map *map) {
    map->rows = plain->rows.opening[0];
    map->cols = plain->rows.opening[1];
    return dg_resume_sized(text, map, plain->head.row.first.place, dg_stored(text->store) - 2);
}

/* After rows of two cells and then one that is not. If it is no sized map either, the first fault stands. */
static dungeon_status fall_back_on_sized(dg_text *text, const reading *plain, dungeon_map *map) {
    dungeon_error as_plain = *text->error;
    dungeon_status status = resume_sized(text, plain, map);
    if (status == DUNGEON_BAD_INPUT)
        *text->error = as_plain;
    return status;
}

static dungeon_status refuse_if_ambiguous(dg_text *text, const reading *plain) {
    const dg_grid *grid = &plain->rows.grid;
    const int64_t *opening = plain->rows.opening;
    const dg_place place = plain->head.row.first.place;
    if ((grid->width == 2 || (grid->rows == 1 && grid->width > 2)) && starts_with_size(plain) &&
        opening[0] * opening[1] == grid->rows * grid->width - 2)
        return dg_fault(text, place,
                        "ambiguous: '%" PRId64 " %" PRId64 "' is the size of a %" PRId64 " x %" PRId64
                        " map (%s), or the first cells of a %" PRId64 " x %" PRId64 " map (%s); say which",
                        opening[0], opening[1], opening[0], opening[1], dg_advise(text, "format", "sized"), grid->rows,
                        grid->width, dg_advise(text, "format", "plain"));
    if (text->format == DUNGEON_DETECT && grid->width == 3 && grid->separator == ' ' && opening[1] == DUNGEON_WALL &&
        grid->rows > 1 && opening[0] == grid->rows - 1 && opening[2] == 3)
        return dg_fault(text, place,
                        "ambiguous: '%" PRId64
                        " x 3' is the size of the map below (%s), or its first row, with a wall (%s); say which",
                        opening[0], dg_spell_number(text, "skip-rows", place.line).text,
                        dg_advise(text, "format", "plain"));
    return DUNGEON_OK;
}

static void note_doubts(dg_text *text, const reading *plain) {
    const dg_head *head = &plain->head;
    const dg_rows *rows = &plain->rows;
    const int64_t first = rows->opening[0];
    bool like_a_header = first == 0 || (head->header.line == 0 && (rows->ruled || head->row.all_quoted));
    if (head->row.counts_up && like_a_header && rows->grid.width > 1 && !head->labelled)
        dg_note(text, head->row.first.place,
                "the first row counts %" PRId64 " %" PRId64 " ..., and is read as cells; if it is a header, say %s",
                first, first + 1, dg_spell_number(text, "skip-rows", head->row.line).text);
    if (!head->labelled && !head->row.cut && dg_header_omits_a_field(&head->header, &head->row))
        dg_note(text, head->row.first.place,
                "the header has no name for the first column, which is read as cells; if it is labels, remove it");
    else if (head->header.line > 0 && rows->first_column_counts && rows->grid.rows > 2 && rows->grid.width > 1)
        dg_note(text, head->row.first.place,
                "the first column counts up, and is read as cells; if it is labels, empty its field in the header");
    if (rows->blank_line)
        dg_note_blank_line(text, rows->blank_line);
}

/* Stores the format if the second line settles that the first was no row. */
static void detect_from_second_line(dg_text *text, const reading *plain) {
    const dg_rows *rows = &plain->rows;
    if (!plain->may_be_other || !plain->more_rows || rows->grid.width > 2 || rows->tail.count > 0 ||
        rows->opening[0] < 1)
        return;
    dg_survey second;
    dg_survey_ahead(dg_peek(text), 0, &second);
    if (rows->grid.width == 1 && second.cells == 2 && second.tokens.count == 2 && second.fields.count == 2 &&
        second.leading == 0 && !second.has_empties && !second.cut && second.first.value >= 1)
        text->format = DUNGEON_CASES;
    bool fits_plain = second.fields.count == 2 && second.separator == rows->grid.separator;
    if (rows->grid.width == 2 && rows->opening[1] >= 1 && !fits_plain && second.tokens.count > 0)
        text->format = DUNGEON_SIZED;
}

static dungeon_status read_rows(dg_text *text, reading *plain, dungeon_map *map) {
    dg_head *head = &plain->head;
    dg_rows *rows = &plain->rows;
    /* As early as can be, so that the first fault is the one reported. */
    bool judged = !head->row.cut;
    if (judged)
        DG_TRY(dg_judge_head(text, head, head->row.fields.count));
    DG_TRY(read_first_row(text, plain));
    if (!judged)
        DG_TRY(dg_judge_head(text, head, rows->grid.width + head->labelled));
    DG_TRY(reread_under_counting_header(text, plain));

    /* Under a header, separated cells are a table. */
    bool is_table = head->labelled || rows->hole_count > 0 || (head->header.line > 0 && head->row.separator != ' ');
    plain->may_be_other = text->format == DUNGEON_DETECT && !is_table;
    detect_from_second_line(text, plain);
    if (text->format == DUNGEON_SIZED)
        return resume_sized(text, plain, map);
    if (text->format == DUNGEON_CASES) {
        text->maps_promised = rows->opening[0];
        text->count_place = head->row.first.place;
        return dg_read_sized(text, map);
    }

    dungeon_status status = DUNGEON_OK;
    while (plain->more_rows && status == DUNGEON_OK)
        status = read_row(text, plain);
    if (status == DUNGEON_BAD_INPUT && rows->misshapen && rows->grid.width == 2 && rows->tail.count == 0 &&
        starts_with_size(plain))
        return fall_back_on_sized(text, plain, map);
    DG_TRY(status);
    DG_TRY(refuse_if_ambiguous(text, plain));
    note_doubts(text, plain);
    map->rows = rows->grid.rows;
    map->cols = rows->grid.width;
    return DUNGEON_OK;
}

dungeon_status dg_read_plain(dg_text *text, dungeon_map *map) {
    reading plain = {0};
    DG_TRY(dg_read_head(text, &plain.head));
    if (text->format == DUNGEON_SIZED || text->format == DUNGEON_CASES) {
        plain.head.labelled = false;
        DG_TRY(dg_judge_head(text, &plain.head, plain.head.row.fields.count));
        dg_next(text);
        return dg_read_sized(text, map);
    }
    dungeon_status status = read_rows(text, &plain, map);
    dg_release(text->options, plain.rows.holes);
    return status;
}
