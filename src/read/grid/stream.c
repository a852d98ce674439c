/* See stream.h. */
#include "read/grid/stream.h"

/* What a title or a name may take up. More than that is prose, in which the wrong grid might be taken for the map. */
enum { MOST_SKIPPED_LINES = 32, MOST_SKIPPED_TOKENS = 64 };

static dungeon_status refuse_prose(dg_text *text, dg_place place, dg_excerpt shown) {
    if (text->options->strict)
        return dg_skip(text, place, "the text '%s'", shown.text);
    return dg_fault(
        text, place,
        "'%s' is no part of a grid, and maps are only looked for in prose or code of up to 1 MiB; give the grid alone",
        shown.text);
}

/* Whether the bracket that is the current token leads to a cell, or to too many more brackets. */
static bool opens_grid(dg_text *text) {
    dg_lexer ahead = dg_look_ahead(&text->lexer, DG_LOOKAHEAD);
    dg_token token;
    int depth = 1;
    do
        dg_lex(&ahead, &token);
    while ((token.kind == DG_NEWLINE || token.kind == DG_OPEN) && (depth += token.kind == DG_OPEN) <= DG_MAX_DEPTH);
    return depth > 1 ? !token.has_letter : token.looks_numeric && (text->token.spaced || text->token.place.column == 1);
}

/* Skips to the end of the line, or to a map in brackets. That may have a name, as in "grid = [[", and more of a JSON
 * record after it. */
static dungeon_status skip_text(dg_text *text, dg_stream *stream, dg_excerpt *key, bool after_map) {
    const dg_token *token = &text->token;
    const dg_excerpt shown = token->mark == '[' ? (dg_excerpt){"["} : dg_quote(token->start, text->lexer.end);
    const dg_place place = token->place;
    bool may_open = true, has_text = false;
    if (after_map && (token->kind == DG_WORD || token->kind == DG_VALUE))
        return refuse_prose(text, place, shown);
    for (int count = 0; !dg_ends_line(token); count++, dg_next(text)) {
        stream->at_brackets = token->kind == DG_OPEN && opens_grid(text);
        if (token->kind == DG_BINARY || token->flaw == DG_TOO_LONG)
            return dg_refuse_token(text, token, false);
        if (count == MOST_SKIPPED_TOKENS || (stream->at_brackets && !may_open))
            return refuse_prose(text, place, shown);
        if (stream->at_brackets)
            break;
        has_text |= token->kind == DG_WORD || token->kind == DG_VALUE;
        may_open = !has_text || dg_is_key(token);
        if (token->has_letter)
            *key = dg_shorten(token->text);
    }
    return has_text ? dg_skip(text, place, "the text '%s'", shown.text) : DUNGEON_OK;
}

static dungeon_status enter_sheet(dg_text *text, const dg_stream *stream) {
    const dg_line *top = &stream->head.top, *row = stream->head.rows;
    /* It is more likely the answer than one more map. */
    if (stream->maps > 0 && row->tokens == 1 && row[1].kind != DG_ROW)
        return refuse_prose(text, row->first.place, dg_shorten(row->first.text));
    return top->kind && top->fields > 0 ? dg_skip(text, top->first.place, "the title or header '%s'",
                                                  dg_quote(top->first.start, top->start.end).text)
                                        : DUNGEON_OK;
}

dungeon_status dg_seek_map(dg_text *text, dg_stream *stream) {
    const dg_token *token = &text->token;
    const dungeon_format format = text->options->format;
    dg_excerpt key = {""};
    stream->at_brackets = false;
    stream->has_more = true;
    text->lexer.layout = (dg_layout){0};
    DG_TRY(skip_text(text, stream, &key, true));
    for (int lines = 0; token->kind == DG_NEWLINE;) {
        const dg_lexer ahead = dg_look_ahead(&text->lexer, DG_DOCUMENT_BYTES);
        if (dg_find_head(text, ahead, &stream->head) && format != DUNGEON_JSON)
            return enter_sheet(text, stream);
        const dg_line *line = &stream->head.top;
        dg_next(text);
        if ((line->kind || token->after_comment) && ++lines > MOST_SKIPPED_LINES * (line->kind ? 1 : 32))
            return refuse_prose(text, token->place, dg_quote(token->start, text->lexer.end));
        DG_TRY(skip_text(text, stream, &key, false));
    }
    stream->has_more = stream->at_brackets;
    if (stream->maps == 0)
        stream->key = key;
    if (stream->at_brackets && ((format && format != DUNGEON_JSON) || strcmp(key.text, stream->key.text) != 0))
        return refuse_prose(text, token->place, dg_quote(token->start, text->lexer.end));
    return DUNGEON_OK;
}
