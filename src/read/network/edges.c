/* See edges.h. */
#include "read/network/edges.h"

#include <stdio.h>
#include <stdlib.h>

#define SEPARATORS ";,\t| " /* of two that fit as many lines, the first counts */

enum { FROM, TO, COST, ROLES, LABEL = ROLES, NO_ROLE };
enum { LINES_TO_SEE = 50, MOST_EDGES = 1000000000 };

typedef struct edge {
    int32_t from, to;
    int64_t cost;
} edge;

typedef struct reading {
    dg_text *text;
    dg_names *names;
    edge *edges;
    int64_t count, capacity;
    dg_fields line;
    int64_t line_number, first_line; /* of this line, and of the first edge */
    char separator;
    int columns[ROLES];
    int width;              /* of the header, or 0 */
    int64_t unknown_header; /* the line of a header whose words are not known, or 0 */
    dg_plain_field its_ends[2];
} reading;

/* Counts characters, so it is only for messages. */
static dg_place place_of(const reading *self, const char *at) {
    dg_place place = {self->line_number, 1};
    for (const char *byte = self->line.start; byte < at; byte++)
        place.column += (*byte & 0xC0) != 0x80;
    return place;
}

#define refuse(self, at, ...) dg_fault((self)->text, place_of(self, at), __VA_ARGS__)
#define shown(field) dg_quote((field).start, (field).end).text

/* By a heading's first word, so that "Cost (Wh)" and "from_node" count. */
static int role_of(dg_field heading) {
    static const char *const words[] = {
        [FROM] = " from source src u origin start tail node1 fromnodeid ",
        [TO] = " to target dst v destination dest end head node2 tonodeid ",
        [COST] = " cost costs weight weights w ",
        [LABEL] = "  id index key unnamed ",
    };
    dg_plain_field plain;
    char key[20];
    dg_make_plain(heading, &plain);
    snprintf(key, sizeof key, " %.*s ", (int)dg_min((int64_t)strcspn(plain.text, " _.:(["), 16), plain.text);
    int role = 0;
    while (role < NO_ROLE && !strstr(words[role], key))
        role++;
    return role;
}

/* Counts the fields of each role, and stores the column of its last. */
static void find_roles(const dg_fields *line, int *counts, int *columns) {
    memset(counts, 0, (NO_ROLE + 1) * sizeof *counts);
    for (int column = 0; column < dg_min(line->count, DG_MOST_FIELDS); column++) {
        const int role = role_of(line->at[column]);
        counts[role]++;
        columns[role] = column;
    }
}

/* Whether it has the fields of an edge, and one of them could be the cost. */
static bool has_number(const dg_fields *line) {
    for (int column = 0; line->count >= ROLES && column < dg_min(line->count, DG_MOST_FIELDS); column++)
        if (dg_looks_numeric(line->at[column]))
            return true;
    return false;
}

/* How well a separator fits a line. A space counts for less, since names may have spaces. */
static int rate(const dg_fields *line, char separator) {
    if (!has_number(line))
        return line->count > 1 && separator != ' ';
    dg_plain_field last;
    dg_decimal number;
    dg_make_plain(line->at[dg_min(line->count, DG_MOST_FIELDS) - 1], &last);
    const bool ends_in_number = dg_parse_decimal(last.text, 0, false, &number) != DG_NOT_A_NUMBER;
    return LINES_TO_SEE * (1 + (separator != ' ') + 4 * ends_in_number);
}

static char find_separator(const char *start, const char *end, int64_t skipped) {
    char best = ' ';
    int most = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        int score = 0, lines = 0;
        dg_fields line;
        for (const char *at = start; at < end && lines < LINES_TO_SEE;) {
            at = dg_find_line(at, end, &line);
            if (line.start == line.end || *line.start == '#')
                continue;
            dg_split_fields(&line, *separator, skipped, DG_MOST_FIELDS);
            score += rate(&line, *separator);
            lines++;
        }
        best = (char)(score > most ? *separator : best);
        most = (int)dg_max(most, score);
    }
    return best;
}

static dungeon_status read_header(reading *self) {
    const dg_fields *line = &self->line;
    int counts[NO_ROLE + 1], columns[NO_ROLE + 1];
    find_roles(line, counts, columns);
    self->width = line->count;
    if (counts[FROM] == 1 && counts[TO] == 1 && (counts[COST] ? counts[COST] : counts[NO_ROLE]) == 1) {
        columns[COST] = columns[counts[COST] ? COST : NO_ROLE];
        memcpy(self->columns, columns, sizeof self->columns);
        self->unknown_header = 0;
        return DUNGEON_OK;
    }
    bool is_in_order = line->count == ROLES && !self->unknown_header;
    for (int role = 0; role < ROLES && is_in_order; role++)
        is_in_order = role_of(line->at[role]) == role || role_of(line->at[role]) == NO_ROLE;
    if (!is_in_order)
        return refuse(self, line->start,
                      "'%s' is no edge, and as a header it does not say which columns to use; name exactly one column "
                      "each 'from', 'to' and 'cost', or if the line is a title, say %s",
                      shown(*line), dg_advise_skipping(self->text, self->line_number));
    memcpy(self->columns, (int[]){FROM, TO, COST}, sizeof self->columns);
    for (int role = FROM; role <= TO; role++)
        snprintf(self->its_ends[role].text, sizeof self->its_ends[role].text, "%.*s",
                 (int)(line->at[role].end - line->at[role].start), line->at[role].start);
    self->unknown_header = self->line_number;
    return DUNGEON_OK;
}

static dungeon_status read_cost(reading *self, dg_field field, int64_t *cost) {
    const dungeon_options *options = self->text->options;
    dg_plain_field plain;
    dg_decimal number;
    dg_make_plain(field, &plain);
    dg_flaw flaw = dg_parse_decimal(plain.text, options->decimal, self->separator == ';', &number);
    if (!flaw) {
        /* Rounding the gain down rounds the cost up. */
        number.negative = !number.negative;
        flaw = dg_scaled_value(&number, options->scale, cost);
    }
    switch (flaw) {
    case DG_NO_FLAW:
        *cost = -*cost;
        return DUNGEON_OK;
    case DG_FRACTION:
        return refuse(self, field.start,
                      "'%s' is a fraction, and costs are whole numbers; to multiply them and round up, say %s",
                      shown(field), dg_advise(self->text, "scale", "100"));
    case DG_OUT_OF_RANGE:
        return refuse(self, field.start, "'%s' is out of range; keep costs%s within 2^63 - 1 of zero", shown(field),
                      options->scale > 1 ? ", times the scale," : "");
    case DG_MARK_IN_DOUBT:
        return refuse(self, field.start, "'%s' is ambiguous; say which is the decimal mark with %s or %s", shown(field),
                      dg_advise(self->text, "decimal", "."), dg_advise(self->text, "decimal", ","));
    default:
        return refuse(self, field.start, "the cost '%s' is not a number; correct it, or remove the edge", shown(field));
    }
}

static dungeon_status read_name(reading *self, dg_field field, int32_t *node) {
    uint32_t code = 0;
    for (const char *at = field.start; at < field.end;) {
        const int bytes = dg_decode_utf8(at, (size_t)(field.end - at), &code);
        if (!bytes)
            return refuse(self, at, "the name '%s' is not UTF-8; save the file as UTF-8 text", shown(field));
        at += bytes;
    }
    *node = dg_add_name(self->names, field, self->text->options);
    return *node < 0 ? dg_no_memory(self->text->error) : DUNGEON_OK;
}

static dungeon_status read_edge(reading *self) {
    static const char *const parts[] = {"node to start from", "node to lead to", "cost"};
    dg_fields *line = &self->line;
    dg_field fields[ROLES];
    if (!self->width && line->filled == ROLES && line->count <= DG_MOST_FIELDS) {
        /* The table may start in a later column, or be lined up with runs of tabs. */
        for (int column = 0, kept = 0; column < line->count; column++)
            if (line->at[column].start < line->at[column].end)
                line->at[kept++] = line->at[column];
        line->count = ROLES;
    }
    const int width = self->width ? self->width : ROLES;
    if (line->count > width || (line->count < width && self->separator == ' '))
        return refuse(self, line->start, "this line has %d field%s, but %s %d%s", line->count, dg_plural(line->count),
                      self->width ? "the header has" : "from, to and cost make", width,
                      line->count < width ? ""
                      : self->width       ? "; quote any name that has the separator in it"
                                          : "; quote any name that has the separator in it, or add a header that names "
                                            "the columns 'from', 'to' and 'cost'");
    for (int role = 0; role < ROLES; role++) {
        const int column = self->columns[role];
        fields[role] = column < line->count ? line->at[column] : (dg_field){line->end, line->end, 0};
        if (fields[role].start == fields[role].end)
            return refuse(self, fields[role].start, "this edge has no %s; each line has from, to and cost",
                          parts[role]);
    }
    edge read;
    DG_TRY(read_cost(self, fields[COST], &read.cost));
    DG_TRY(read_name(self, fields[FROM], &read.from));
    DG_TRY(read_name(self, fields[TO], &read.to));
    if (self->count == MOST_EDGES)
        return refuse(self, line->start, "too many edges: the limit is %d", MOST_EDGES);
    if (self->count == self->capacity &&
        !(self->edges = dg_grow(self->text->options, self->edges, &self->capacity, sizeof read)))
        return dg_no_memory(self->text->error);
    self->first_line = self->count ? self->first_line : self->line_number;
    self->edges[self->count++] = read;
    return DUNGEON_OK;
}

/* A line above the first edge may be a title or a header. */
static dungeon_status read_top_line(reading *self) {
    const dg_fields *line = &self->line;
    const char separator = self->separator;
    if (self->width && !self->unknown_header)
        return read_edge(self);
    bool counts_up = !self->width && separator != ' ' && line->count == ROLES;
    for (int column = 0; column < ROLES && counts_up; column++)
        counts_up = line->at[column].end == line->at[column].start + 1 && *line->at[column].start == '0' + column;
    if (counts_up)
        return refuse(self, line->start,
                      "ambiguous: this line is an edge, or the numbers of the columns; put the header "
                      "'from%cto%ccost' above it, or in its place",
                      separator, separator);
    if (has_number(line))
        return read_edge(self);
    int counts[NO_ROLE + 1], columns[NO_ROLE + 1];
    find_roles(line, counts, columns);
    dg_fields words = *line;
    dg_split_fields(&words, ' ', 0, DG_MOST_FIELDS);
    const bool is_title = separator == ' ' ? line->count > ROLES && !(counts[FROM] && counts[TO])
                                           : line->filled == 1 && !(words.count == ROLES && has_number(&words));
    return is_title ? dg_skip(self->text, place_of(self, line->start), "the title") : read_header(self);
}

/* The first byte of the line that is not in the set, or its end. */
static const char *skip_all(const dg_fields *line, const char *set) {
    const char *at = line->start;
    while (at < line->end && dg_is_one_of(*at, set))
        at++;
    return at;
}

/* A comment may also be an edge whose first name starts as it does, or a header as numpy.savetxt writes it. */
static dungeon_status read_comment(reading *self, const char *start, const char *text) {
    dg_fields line = self->line;
    int counts[NO_ROLE + 1], columns[NO_ROLE + 1];
    if (has_number(&line) && line.count <= dg_max(self->width, ROLES) && !dg_is_one_of(*text, " \t#"))
        return refuse(self, start,
                      "ambiguous: this line is a comment, or an edge; put a space after the %.*s, or quote the name",
                      (int)(text - start), start);
    line.start = text;
    dg_split_fields(&line, self->separator, self->text->options->skip_cols, DG_MOST_FIELDS);
    find_roles(&line, counts, columns);
    if (!self->count && !self->width && line.count == ROLES && counts[FROM] && counts[TO] && counts[COST])
        memcpy(self->columns, columns, sizeof self->columns);
    return DUNGEON_OK;
}

static bool starts_with(const char *at, const char *end, const char *text) {
    return (size_t)(end - at) >= strlen(text) && memcmp(at, text, strlen(text)) == 0;
}

static dungeon_status read_line(reading *self) {
    dg_fields *line = &self->line;
    const int cost = self->columns[COST];
    const char *nul = memchr(line->start, 0, (size_t)(line->end - line->start)), *first = skip_all(line, " \t");
    if (nul)
        return refuse(self, nul, "a NUL byte, so this is not text; save the edges as UTF-8 text");
    /* A name may have a # in it, so a comment can only follow a cost that is the last field. */
    const int last_used = cost + 1 == dg_max(self->width, ROLES) ? cost : DG_MOST_FIELDS;
    dg_split_fields(line, self->separator, self->text->options->skip_cols, last_used);
    if (starts_with(first, line->end, "#") || starts_with(first, line->end, "//"))
        return read_comment(self, first, first + (*first == '#' ? 1 : 2));
    if (!line->filled || skip_all(line, "-=+:| ") == line->end || starts_with(first, line->end, "```"))
        return DUNGEON_OK;
    if (line->open_quote)
        return refuse(self, line->open_quote, "nothing closes this quote at the end of its field");
    if (starts_with(first, line->end, "%%MatrixMarket"))
        return refuse(self, first, "this is a Matrix Market file; keep only its lines of from, to and cost");
    return self->count ? read_edge(self) : read_top_line(self);
}

static dungeon_status read_lines(reading *self, dg_input *input) {
    const dungeon_options *options = self->text->options;
    dg_fields *line = &self->line;
    for (size_t held; (held = dg_need_bytes(input, DG_LOOKAHEAD)) > 0;) {
        const char *end = input->at + (held < DG_LOOKAHEAD ? held : DG_LOOKAHEAD);
        input->at = dg_find_line(input->at, end, line);
        self->line_number++;
        if (line->end - line->start > DG_LOOKAHEAD - 2)
            return refuse(self, line->start, "this line is past the limit of 64 KiB; give each edge a line");
        if (self->line_number <= options->skip_rows)
            continue;
        const bool is_stated = !self->separator && line->end - line->start == 5 && !memcmp(line->start, "sep=", 4);
        if (!self->separator)
            self->separator = (char)(is_stated ? line->start[4] : find_separator(line->start, end, options->skip_cols));
        if (!is_stated)
            DG_TRY(read_line(self));
    }
    if (!self->count)
        return dg_fault(self->text, ((dg_place){dg_max(self->line_number, 1), 1}),
                        "no edges; give a line for each, with from, to and cost, as in 'home,pass,30'");
    return DUNGEON_OK;
}

/* A contest's input may start with its numbers of nodes and edges, and one more. */
static bool may_be_sizes(const reading *self, const char *const *list) {
    const int64_t nodes = strtoll(list[self->edges->from], NULL, 10), edges = strtoll(list[self->edges->to], NULL, 10);
    return !self->width && edges == self->count - 1 && edges > 1 && nodes >= self->names->count - 2 && nodes > 2;
}

/* Some doubts can only be seen once all names are known. */
static dungeon_status check_names(reading *self, const char *const *list) {
    const dg_place header = {self->unknown_header, 1};
    for (int role = FROM; role <= TO && header.line; role++)
        if (dg_has_name(self->names, self->its_ends[role].text))
            return dg_fault(self->text, header,
                            "'%s' is a node, so this line is an edge whose cost is not a number; correct it, or if the "
                            "line is a header, name its columns 'from', 'to' and 'cost'",
                            dg_shorten(self->its_ends[role].text).text);
    DG_TRY(dg_check_spellings(self->text, list, self->names->count));
    if (may_be_sizes(self, list))
        dg_note(self->text, ((dg_place){self->first_line, 1}),
                "this line is read as an edge; if it counts the nodes and the edges, say %s",
                dg_advise_skipping(self->text, self->first_line));
    return header.line ? dg_skip(self->text, header, "the header above from, to and cost") : DUNGEON_OK;
}

/* A counting sort by the node that each edge leaves. */
static dungeon_status make_graph(reading *self, dungeon_graph *graph) {
    const dungeon_options *options = self->text->options;
    const int64_t nodes = self->names->count, ways = options->both_ways ? 2 : 1;
    int32_t *offsets = dg_allocate(options, nodes + 1, sizeof *offsets);
    int32_t *targets = dg_allocate(options, ways * self->count, sizeof *targets);
    int64_t *costs = dg_allocate(options, ways * self->count, sizeof *costs);
    *graph = (dungeon_graph){nodes, offsets, targets, DUNGEON_INT32, costs, DUNGEON_INT64, NULL};
    if (!offsets || !targets || !costs || !(graph->names = dg_list_names(self->names, options)))
        return dg_no_memory(self->text->error);
    memset(offsets, 0, ((size_t)nodes + 1) * sizeof *offsets);
    for (int64_t i = 0; i < ways * self->count; i++)
        offsets[i % ways ? self->edges[i / ways].to : self->edges[i / ways].from]++;
    for (int64_t node = 0; node < nodes; node++)
        offsets[node + 1] += offsets[node];
    for (int64_t i = ways * self->count; i-- > 0;) {
        const edge read = self->edges[i / ways];
        const int32_t at = --offsets[i % ways ? read.to : read.from];
        targets[at] = i % ways ? read.from : read.to;
        costs[at] = read.cost;
    }
    return check_names(self, graph->names);
}

dungeon_status dg_read_edges(dg_text *text, dg_input *input, dg_network *network) {
    reading self = {.text = text, .names = &network->names, .columns = {0, 1, 2}};
    dungeon_status status = read_lines(&self, input);
    status = status ? status : make_graph(&self, &network->graph);
    dg_release(text->options, self.edges);
    return status;
}

void dg_close_network(dg_network *network, const dungeon_options *options) {
    dg_release(options, (void *)network->graph.offsets);
    dg_release(options, (void *)network->graph.targets);
    dg_release(options, (void *)network->graph.costs);
    dg_release(options, (void *)network->graph.names);
    dg_close_names(&network->names, options);
}

void dg_note_edges(dg_text *text, const dg_input *input) {
    dg_fields line;
    int counts[NO_ROLE + 1], columns[NO_ROLE + 1];
    dg_find_line(input->at, input->at + dg_min(input->end - input->at, 200), &line);
    for (const char *separator = SEPARATORS; *separator; separator++) {
        dg_split_fields(&line, *separator, 0, DG_MOST_FIELDS);
        find_roles(&line, counts, columns);
        if (counts[FROM] && counts[TO] && counts[COST]) {
            dg_note(text, ((dg_place){1, 1}), "this is read as a map; if its lines are the edges of a network, say %s",
                    dg_advise(text, "format", "edges"));
            return;
        }
    }
}
