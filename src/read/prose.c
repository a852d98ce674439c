#include "read/prose.h"
#include "read/ranking.h"
#include "read/skipping.h"

enum { MOST_NOTES = 10 };

static dungeon_status end_line(dg_text *text, dg_prose *prose) {
    dg_stretch *stretch = &prose->stretch;
    const dg_line *line = &prose->line;
    if (!stretch->line_is_open)
        return DUNGEON_OK;
    stretch->line_is_open = false;
    const bool is_answer = stretch->answer || stretch->explaining;
    if (line->kind >= DG_ROW && !is_answer && !stretch->has_line && stretch->before.form &&
        stretch->before.form != DG_NESTED_ROWS)
        DG_TRY(dg_check_below(text, line, &stretch->before));
    if (line->kind != DG_BLANK && line->kind != DG_RULE && !is_answer)
        dg_suspect(&prose->suspects, line);
    if (line->kind == DG_PROSE)
        prose->header = *line;
    if (line->kind == DG_BLANK && stretch->answer == DG_ANSWER_TABLE)
        stretch->answer = DG_ANSWER_GIVEN;
    stretch->has_line |= line->kind >= DG_ROW;
    stretch->before.touching &= line->kind != DG_BLANK;
    stretch->after_blank = line->kind == DG_BLANK || (stretch->after_blank && line->kind < DG_ROW);
    return DUNGEON_OK;
}

/* Stops at a grid of the least rank or more, before anything of it is read, so it can be called again. */
static dungeon_status scan(dg_text *text, dg_prose *prose) {
    const dg_token *token = &text->token;
    dg_stretch *stretch = &prose->stretch;
    for (prose->form = DG_NO_GRID;; dg_next(text)) {
        if (dg_ends_line(token))
            DG_TRY(end_line(text, prose));
        if (token->kind == DG_NEWLINE)
            dg_look_at_line(text, prose);
        if (token->kind == DG_OPEN)
            DG_TRY(dg_look_at_bracket(text, prose));
        if (prose->form || token->kind == DG_END)
            return DUNGEON_OK;
        DG_TRY(dg_skip_token(text, prose));
        if (token->kind != DG_NEWLINE && !dg_is_name(token)) {
            stretch->after_group = token->kind == DG_CLOSE || (token->mark == ',' && stretch->after_group);
            stretch->after_item = token->kind == DG_CLOSE || token->mark == ',';
        }
    }
}

/* The rank of the next grid that is surer than the one found, if the look ahead reaches one. */
static int rank_ahead(dg_text *text, const dg_prose *prose) {
    dungeon_error error;
    const dg_lexer lexer = dg_look_ahead(&text->lexer);
    dg_text trial = *text;
    dg_prose copy = *prose;
    trial.lexer = lexer;
    trial.error = &error;
    copy.least_rank = prose->rank + 1;
    copy.after_map = true;
    if (scan(&trial, &copy) != DUNGEON_OK)
        return prose->rank;
    return copy.form ? copy.rank : lexer.cut ? LIKELY : prose->rank;
}

static void note_stretch(dg_text *text, dg_prose *prose) {
    const dg_stretch *stretch = &prose->stretch;
    const bool beside_lines = prose->form == DG_LINES || stretch->before.form == DG_LINES;
    if (!stretch->place.line || !(stretch->has_number || beside_lines || (!prose->form && stretch->has_line)) ||
        ++prose->notes > MOST_NOTES)
        return;
    const char *more = prose->notes == MOST_NOTES ? "; more text is skipped without a note" : "";
    if (stretch->last_line > stretch->place.line)
        dg_note(text, stretch->place, "skipped the text from '%s' to line " DG_N "%s", dg_shorten(stretch->seen).text,
                stretch->last_line, more);
    else
        dg_note(text, stretch->place, "skipped the %s '%s'%s", prose->form == DG_LINES ? "title or header" : "text",
                dg_shorten(stretch->seen).text, more);
}

/* Maps in brackets that follow one another may not all be meant as maps. */
static dungeon_status check_next_map(dg_text *text, dg_prose *prose) {
    const dg_stretch *stretch = &prose->stretch;
    const dg_edge *before = &stretch->before;
    const dg_place place = text->token.place;
    const char *name = stretch->name.text;
    const size_t letters = strcspn(name, "0123456789");
    const bool is_listed = before->form == DG_NESTED_ROWS && !stretch->place.line && text->depth > 0 &&
                           dg_bracket_at(text, text->depth)->holds_maps;
    if (is_listed && before->rows == 1 && text->token.mark == '{')
        return dg_fault(text, place, "ambiguous: maps of one row, or rows in doubled braces; write single braces");
    if (before->form == DG_LINES && before->touching && !stretch->has_line && !stretch->line_started)
        return dg_fault(text, place, "ambiguous: one more row, or a new map; put brackets round all rows or none");
    if (is_listed && !prose->noted_list)
        dg_note(text, place, "brackets three deep are read as a list of maps");
    prose->noted_list |= is_listed;
    if (!before->form)
        prose->first_name = stretch->name;
    if (letters > 1 && *prose->first_name.text && strncmp(name, prose->first_name.text, letters) != 0 &&
        prose->notes++ < MOST_NOTES)
        dg_note(text, place, "'%s' is read as one more map; if it is none, remove it", name);
    return DUNGEON_OK;
}

dungeon_status dg_find_grid(dg_text *text, dg_prose *prose, dg_edge before) {
    const dg_stretch *stretch = &prose->stretch;
    prose->under_input = stretch->under_input;
    prose->after_map = before.form != DG_NO_GRID;
    prose->stretch = (dg_stretch){.before = before, .at_map = before.form >= DG_BARE_ROWS, .line_started = true};
    prose->previous.kind = before.form >= DG_BARE_ROWS ? DG_CLOSE : DG_NEWLINE;
    prose->previous.place.line = prose->header.number = prose->header.fields.count = prose->suspects.count = 0;
    prose->previous.has_letter = prose->continues = false;
    prose->previous.text[0] = '\0';
    text->lexer.layout = (dg_layout){0};
    DG_TRY(scan(text, prose));
    while (prose->form && !prose->continues && prose->rank < SURE && prose->rank >= prose->rank_checked) {
        prose->rank_checked = prose->rank + 1;
        prose->least_rank = (int)dg_max(prose->least_rank, rank_ahead(text, prose));
        DG_TRY(scan(text, prose));
    }
    if (prose->form) {
        prose->least_rank = (int)dg_max(prose->least_rank, prose->continues ? 0 : prose->rank);
        if (prose->form != DG_LINES && stretch->operation.line)
            return dg_refuse_operation(text, stretch->operation, stretch->operator_text.text);
        return prose->form == DG_LINES || prose->continues ? DUNGEON_OK : check_next_map(text, prose);
    }
    if (prose->after_map) {
        for (; text->depth > 0; text->depth--)
            if (dg_bracket_at(text, text->depth)->holds_maps)
                return dg_refuse_unclosed(text);
        note_stretch(text, prose);
        return DUNGEON_OK;
    }
    DG_TRY(dg_check_alone(text, &prose->suspects));
    if (stretch->place.line)
        return dg_fault(text, stretch->place,
                        "no cells: '%s' is not a row of numbers%s, and none follows; give rows such as [[-2,-3],[1,4]]",
                        dg_shorten(stretch->seen).text, text->options->format ? " in the format that was named" : "");
    return dg_fault(text, text->token.place,
                    "no cells: the map is empty, or all comments; give rows of numbers, such as [[-2,-3],[1,4]]");
}

dungeon_status dg_account_for_prose(dg_text *text, dg_prose *prose, dg_edge grid) {
    grid.touching = !prose->stretch.after_blank;
    if (grid.form != DG_NESTED_ROWS)
        DG_TRY(dg_check_above(text, &prose->suspects, &grid, prose->header.number, !prose->after_map));
    note_stretch(text, prose);
    return DUNGEON_OK;
}
