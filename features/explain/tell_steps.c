/* Health step by step: two routes side by side if they fit. */
#include "base/route.h"
#include "facts.h"

/* The third field is a level's tile or a terrain's height, and other maps go without it. */
enum { FIELDS = 5, NOTE_WIDTH = 9, STEP_HEADING = 4 };

typedef struct table {
    const explain_facts *facts;
    const explain_route *route;
    const char *name;
    int widths[FIELDS]; /* with the spaces before each */
} table;

typedef struct entry {
    explain_word fields[FIELDS];
    const char *note;
} entry;

static entry headings_of(const dungeon_options *options) {
    if (options->terrain)
        return (entry){{{"move"}, {"cell"}, {"height"}, {"change"}, {"charge"}}, ""};
    return (entry){{{"move"}, {"cell"}, explain_format("%s", options->level ? "tile" : ""), {"value"}, {"health"}}, ""};
}

/* Index -1 is the headings. */
static entry entry_at(const table *steps, int64_t index) {
    const dungeon_options *options = &steps->facts->options;
    const explain_route *route = steps->route;
    entry line = {.note = ""};
    if (index < 0 || index >= route->step_count)
        return index < 0 ? headings_of(options) : line;
    const explain_step step = route->steps[index];
    const int64_t number = steps->facts->shown[index];
    const bool is_wall = step.value == DUNGEON_WALL;
    if (number > 0)
        dg_write_move(step.from, step.cell, line.fields[0].text);
    line.fields[1] = explain_cell(step.cell);
    if (options->terrain && !is_wall)
        line.fields[2] = explain_tenths(step.height);
    else if (options->level)
        line.fields[2] = explain_name(explain_tile_at(options, step.cell)->symbol);
    line.fields[3] = explain_value(step.value);
    line.fields[4] = is_wall ? (explain_word){""} : explain_number(step.health);
    if (step.health < explain_least(options))
        line.note = is_wall ? "stopped" : "dies";
    else if (index > 0 && steps->facts->shown[index - 1] == number - 1 &&
             explain_on_arrival(route->steps[index - 1].health, step.value, step.health) < step.health)
        line.note = "charged";
    else if (route->walk.verdict.survives && number == route->walk.marked &&
             explain_same_cell(step.cell, route->walk.verdict.tightest))
        line.note = "tightest";
    else if (step.value > 0 && step.health == (options->full_start ? route->walk.health : options->max_health))
        line.note = "at cap";
    return line;
}

static table measure(const explain_facts *facts, const explain_route *route) {
    const char *name = route == &facts->best ? "Best route" : route == &facts->own ? "Your route" : "Richest route";
    table steps = {facts, route, name, {0}};
    for (int64_t index = -1; index < route->step_count; index++) {
        entry line = entry_at(&steps, index);
        for (int i = 0; i < FIELDS; i++)
            if (*line.fields[i].text)
                steps.widths[i] = 2 + explain_wider(steps.widths[i] - 2, line.fields[i].text);
    }
    return steps;
}

static int width_of(const table *steps) {
    int width = NOTE_WIDTH;
    for (int i = 0; i < FIELDS; i++)
        width += steps->widths[i];
    return width;
}

static void put_entry(explain_printer *out, const table *steps, int64_t index) {
    const entry line = entry_at(steps, index);
    for (int i = 0; i < FIELDS; i++)
        explain_put_right(out, line.fields[i].text, steps->widths[i]);
    out->owed++;
    explain_put_marked(out, line.note, steps->route == &steps->facts->best ? EXPLAIN_CRUCIAL : EXPLAIN_ON_RIVAL);
    out->owed += NOTE_WIDTH - 1 - explain_width(line.note);
}

static int step_width(const explain_facts *facts) {
    return explain_wider(STEP_HEADING, explain_number(facts->shown[facts->shown_count - 1]).text) + 2;
}

static void print_side_by_side(explain_printer *out, const table *tables, int count) {
    const explain_facts *facts = tables->facts;
    explain_end_line(out);
    out->owed = step_width(facts) + 2;
    for (int i = 0; i < count; i++) {
        explain_put(out, tables[i].name);
        out->owed += width_of(&tables[i]) - explain_width(tables[i].name);
    }
    explain_end_line(out);
    const int64_t rows = dg_max(tables[0].route->step_count, tables[count - 1].route->step_count);
    for (int64_t index = -1; index < rows; index++) {
        if (index > 0 && facts->shown[index] > facts->shown[index - 1] + 1) {
            explain_put_right(out, ":", step_width(facts));
            explain_end_line(out);
        }
        explain_put_right(out, index < 0 ? "step" : explain_number(facts->shown[index]).text, step_width(facts));
        for (int i = 0; i < count; i++)
            put_entry(out, &tables[i], index);
        explain_end_line(out);
    }
    for (int i = 0; i < count; i++)
        if (tables[i].route->walk.overflows)
            explain_put(out, explain_format("  %s: further on, health passes 2^63 - 1.\n", tables[i].name).text);
}

void explain_tell_steps(explain_printer *out, const explain_facts *facts) {
    explain_paragraph words = {""};
    explain_add(&words, "%s after each cell, starting with %" PRId64 ":", facts->options.terrain ? "Charge" : "Health",
                facts->result->health);
    explain_print_paragraph(out, &words);
    table tables[] = {measure(facts, &facts->best), measure(facts, facts->rival ? facts->rival : &facts->best)};
    int count = facts->rival ? 2 : 1;
    if (step_width(facts) + width_of(&tables[0]) + width_of(&tables[1]) <= EXPLAIN_WIDTH) {
        print_side_by_side(out, tables, count);
        return;
    }
    for (int i = 0; i < count; i++)
        print_side_by_side(out, &tables[i], 1);
}
