/* Runs the steps of stage 2, and then reads the chosen spans in order, with a note on the text between them. */
#include "read/document/document.h"

/* The bytes before and after each layer, at which the other steps may look. */
enum { MARGIN = 16 };

/* Moves forward, and returns the place there. */
static dg_place go_to(dg_document *document, int32_t offset) {
    const char *both = document->layers[DG_BOTH];
    while (document->read_to < offset) {
        const char *at = both + document->read_to;
        const dg_character next = dg_read_character(at, both + document->size);
        document->place.column += next.meaning != DG_FILLER;
        if (next.meaning == '\n' || next.meaning == DG_SOFT_SPACE || (next.meaning == '\r' && at[1] != '\n'))
            document->place = (dg_place){document->place.line + 1, 1};
        document->read_to += next.bytes;
    }
    return document->place;
}

/* What the body has between two maps. */
typedef struct prose {
    dg_place place; /* of its first word or number; line 0 if it has none */
    dg_excerpt shown;
    int64_t last_line;
    bool has_number; /* other than in "m = 3" or "map[3]", which are part of a declaration */
    dg_excerpt key;  /* the last name before a : or an = */
} prose;

static prose read_prose(const dg_text *text, const dg_document *document, int32_t end) {
    dg_lexer lexer = text->lexer;
    lexer.at = document->layers[DG_BODY] + document->read_to;
    lexer.end = document->layers[DG_BODY] + dg_max(end, document->read_to);
    lexer.place = document->place;
    lexer.layout = (dg_layout){0};
    const ptrdiff_t across = document->layers[DG_BOTH] - document->layers[DG_BODY];
    prose found = {0};
    dg_excerpt word = {""};
    bool declares = false;
    dg_token token;
    for (dg_lex(&lexer, &token); token.kind != DG_END; dg_lex(&lexer, &token)) {
        if (dg_is_hash(&token)) {
            dg_skip_line(&lexer);
        } else if (token.has_letter || token.has_digit) {
            if (!found.place.line) {
                found.place = token.place;
                found.shown = dg_quote(token.start + across, lexer.end + across);
            }
            found.last_line = token.place.line;
            found.has_number |= token.looks_numeric && (!declares || document->next > 0);
            found.has_number |= token.text[0] == '.' && document->next > 0; /* a method may do anything to the map */
            word = dg_shorten(token.text);
        }
        if (dg_is_key(&token))
            found.key = word;
        declares = dg_is_key(&token) || token.mark == '[';
    }
    return found;
}

bool dg_seek_span(dg_text *text, dg_document *document) {
    const dg_span *const spans = document->spans, *const end = spans + document->count;
    const dg_span *last = document->next > 0 ? spans + document->next - 1 : NULL, *span = spans + document->next;
    const dg_span *other = NULL; /* a grid that is outranked */
    for (; span < end && span->rank != document->best; span++)
        other = !other && span->rank >= DG_ONE_LINE ? span : other;
    if (last)
        go_to(document, last->end);
    const prose text_before = read_prose(text, document, span < end ? span->first : document->size);
    const dg_place place = text_before.place;
    const bool beside_sheet = (span < end && span->form == DG_SHEET) || (last && last->form == DG_SHEET);
    if (text_before.last_line > place.line && (text_before.has_number || beside_sheet || last))
        dg_report(text, DG_SKIPPED, place, "the text from '%s' to line " DG_N, text_before.shown.text,
                  text_before.last_line);
    else if (place.line &&
             (text_before.has_number || beside_sheet || (last && place.line > document->place.line && span == end)))
        dg_report(text, DG_SKIPPED, place, "the %s '%s'",
                  span < end && span->form == DG_SHEET ? "title or header" : "text", text_before.shown.text);
    if (other && other->layer == DG_COMMENTS)
        dg_report(text, DG_SKIPPED, go_to(document, other->start), "the grid in this comment");
    const size_t letters = strcspn(text_before.key.text, "0123456789");
    if (!last)
        document->first_key = text_before.key;
    else if (span < end && letters > 1 && *document->first_key.text &&
             strncmp(text_before.key.text, document->first_key.text, letters) != 0)
        dg_note(text, go_to(document, span->start), "'%s' is read as one more map; if it is none, remove it",
                text_before.key.text);
    document->next = span - spans;
    return span < end;
}

dungeon_status dg_read_next_span(dg_text *text, dg_document *document, dg_list *list, dg_grid *grid) {
    const dg_span *span = &document->spans[document->next++];
    const char *both = document->layers[DG_BOTH], *at = both + span->objection_at;
    if (span->objection == DG_OPERATED_ON)
        return dg_fault(text, go_to(document, span->objection_at),
                        "'%s' may change the cells of the map beside it; work it out and give the result, or remove it",
                        dg_quote(at, at + 1 + strcspn(at + 1, " ()[]{}")).text);
    const dg_place place = go_to(document, span->start);
    DG_TRY(dg_read_span(text, document, span, place, list, grid));
    if (span->objection == DG_CLOSED_TWICE)
        return dg_fault(text, go_to(document, span->objection_at),
                        "']' closes no bracket, so the map may have ended too early; check the brackets");
    if (span->objection == DG_MAY_BE_FLAT && grid->is_flat && !text->options->format)
        return dg_fault(
            text, go_to(document, span->first),
            "ambiguous: this is one row, or all the rows that the text before it promises; give each row its own line or brackets, or for one row write [[..]]");
    if (span->has_named_rows && span->form == DG_LOOSE)
        dg_report(text, DG_SKIPPED, place, "the text between the rows that start here, which are read as one map");
    return DUNGEON_OK;
}

dungeon_status dg_open_document(dg_text *text, dg_document *document) {
    dg_lexer *lexer = &text->lexer;
    const int32_t size = (int32_t)(lexer->end - lexer->at), room = size + 2 * MARGIN;
    *document = (dg_document){dg_allocate(text->options, DG_LAYERS, (size_t)room), .size = size, .place = lexer->place};
    if (!document->bytes)
        return dg_no_memory(text->error);
    memset(document->bytes, 0, DG_LAYERS * (size_t)room);
    for (int layer = 0; layer < DG_LAYERS; layer++)
        document->layers[layer] = document->bytes + layer * room + MARGIN;
    memcpy(document->layers[DG_BODY], lexer->at, (size_t)size);
    lexer->input = NULL;
    dg_unwrap(document, *lexer);
    text->is_trial = true;
    DG_TRY(dg_find_spans(text, document));
    DG_TRY(dg_rank_spans(text, document));
    text->is_trial = false;
    text->error->status = DUNGEON_OK;
    if (document->best != DG_NO_MAP) {
        dg_seek_span(text, document);
        return DUNGEON_OK;
    }
    const prose all = read_prose(text, document, size);
    if (!all.place.line)
        return dg_fault(text, document->place,
                        "no cells: the map is empty, or all comments; give rows of numbers, such as [[-2,-3],[1,4]]");
    return dg_fault(text, all.place,
                    "no cells: '%s' is not a row of numbers%s, and no map follows; give rows such as [[-2,-3],[1,4]]",
                    all.shown.text, text->options->format ? " in the format that was named" : "");
}

void dg_close_document(dg_document *document, const dungeon_options *options) {
    dg_release(options, document->bytes);
    dg_release(options, document->spans);
}
