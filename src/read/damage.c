#include "read/damage.h"

static bool is_numeric(const dg_line *line) {
    return dg_is_mostly_numeric(line->fields) || dg_is_mostly_numeric(line->words);
}

/* Text, and then nothing but values. */
static bool starts_with_labels(const dg_line *line) {
    return line->text_fields > 0 && line->last_values > 1 && !line->has_bracket && !line->first.looks_numeric;
}

void dg_suspect(dg_suspects *suspects, const dg_line *line) {
    const bool matters = line->kind == DG_COMMENT ? line->words.numeric + 1 >= line->words.count &&
                                                        (line->first.looks_numeric || line->rest_values)
                                                  : is_numeric(line) || line->has_number_field;
    if (!matters || dg_means(line->first.text, DG_NO_DATA))
        return;
    if (suspects->count == DG_KEPT_SUSPECTS)
        memmove(suspects->lines + 1, suspects->lines + 2, (size_t)(--suspects->count - 1) * sizeof *line);
    suspects->lines[suspects->count++] = *line;
}

static bool fills_a_row(const dg_line *line, const dg_edge *grid) {
    return line->fields.count == grid->fields && (line->layout.separator == grid->separator || grid->fields == 1);
}

/* About as wide as a row and mostly numbers; or right beside the grid, exactly as wide, with a likely cell. */
static bool is_damaged(const dg_line *line, const dg_edge *grid, bool touching) {
    if (dg_is_ellipsis(&line->first) || (line->cut && !line->has_bracket && is_numeric(line)))
        return true;
    if (line->kind == DG_ROW)
        return fills_a_row(line, grid);
    if ((line->layout.separator == ' ' && grid->separator != ' ') ||
        (line->has_bracket && line->colon_tokens && grid->form == DG_LINES))
        return false;
    const dg_tally tally = line->layout.separator == grid->separator ? line->fields : line->words;
    const bool about_as_wide = dg_abs(tally.count - grid->fields) <= dg_max(1, grid->fields / 4) ||
                               tally.numeric == grid->fields || (line->cut && grid->fields > tally.count);
    const bool is_title =
        grid->fields == 2 && line->first.has_letter && (grid->separator == ' ' || !line->has_negative);
    return (about_as_wide && dg_is_mostly_numeric(tally)) ||
           (touching && fills_a_row(line, grid) && !line->colon_tokens && !is_title &&
            (grid->separator == ' ' ? line->has_negative : line->has_number_field));
}

static dungeon_status refuse(dg_text *text, const dg_line *line, bool labelled, bool fits, bool may_be_title) {
    const bool first_is_flawed = line->first.kind != DG_VALUE && line->first.kind != DG_END && !labelled;
    const dg_token *flawed = first_is_flawed ? &line->first : &line->flawed;
    if (flawed->kind == DG_END)
        return dg_fault(
            text, ((dg_place){line->number, 1}),
            "this line looks like a row, but its brackets or the text beside it set it apart from any map; make it like the other rows, with a minus sign for a loss, or remove it");
    dg_describe_token(text, flawed, fits && !line->has_bracket, may_be_title);
    return DUNGEON_BAD_INPUT;
}

dungeon_status dg_check_above(dg_text *text, const dg_suspects *suspects, const dg_edge *grid, int64_t line_above,
                              bool is_first_map) {
    for (const dg_line *line = suspects->lines; line < suspects->lines + suspects->count; line++) {
        if (line->kind == DG_COMMENT && grid->form == DG_LINES && dg_comment_fits(text, line, grid->fields))
            return dg_refuse_hash(text, &line->first);
        const bool is_header = grid->labelled && line->number == line_above && line->counts_up;
        if (line->kind == DG_COMMENT || is_header ||
            !is_damaged(line, grid, line->number == line_above && grid->touching))
            continue;
        /* A word that starts a line is a label sooner than a wall, and one before a whole row of losses is no title. */
        const bool is_label = line->first.has_letter && !line->first.looks_numeric && !grid->labelled;
        const bool may_be_title = is_first_map && !(line->words.numeric == grid->fields &&
                                                    line->words.count > grid->fields && line->has_negative);
        return refuse(text, line, grid->labelled && line->flawed.kind != DG_END,
                      (fills_a_row(line, grid) || line->cut) && !is_label, may_be_title);
    }
    return DUNGEON_OK;
}

dungeon_status dg_check_below(dg_text *text, const dg_line *line, const dg_edge *grid) {
    bool damaged = is_damaged(line, grid, grid->touching) ||
                   (line->kind == DG_PROSE && grid->touching && line->first.looks_numeric && is_numeric(line));
    /* No header stands below, so there a line of words needs only the fields of a row. */
    if (!damaged && grid->form == DG_LINES && grid->touching && fills_a_row(line, grid) && !line->ends_in_colon) {
        dg_lexer ahead = dg_look_ahead(&text->lexer);
        dg_line next;
        dg_survey(&ahead, (dg_layout){0}, text->options->skip_cols, &next);
        damaged = grid->separator != ' ' || grid->fields == 1 || (next.kind == DG_ROW && fills_a_row(&next, grid));
    }
    return damaged ? refuse(text, line, grid->labelled, fills_a_row(line, grid), false) : DUNGEON_OK;
}

dungeon_status dg_check_alone(dg_text *text, const dg_suspects *suspects) {
    for (const dg_line *line = suspects->lines; line < suspects->lines + suspects->count; line++) {
        if (line->kind == DG_COMMENT && line->words.count > 1 && dg_comment_fits(text, line, line->words.count))
            return dg_refuse_hash(text, &line->first);
        if (line->kind == DG_PROSE && starts_with_labels(line))
            return dg_fault(text, line->first.place,
                            "'%s' is not a number; correct it, or if each row starts with such text, say %s",
                            dg_show(&line->first), dg_advise_number(text, "skip-cols", line->text_fields));
        if (line->kind == DG_PROSE && is_numeric(line) && line->fields.count > text->options->skip_cols)
            return refuse(text, line, false,
                          (line->first.kind == DG_VALUE || !line->first.has_letter || line->first.looks_numeric) &&
                              (line->last_values > 0 || line->fields.numeric == line->fields.count),
                          false);
    }
    return DUNGEON_OK;
}
