/* Health step by step: two routes side by side if they fit. */
#include "explain_print.h"

enum { FIELDS = 4, NOTE_WIDTH = 9, STEP_HEADING = 4 };

typedef struct table {
    const explain_facts *facts;
    const explain_route *route;
    const char *name;
    int widths[FIELDS];
} table;

typedef struct entry {
    explain_word fields[FIELDS];
    const char *note;
} entry;

static const entry headings = {{{"move"}, {"cell"}, {"value"}, {"health"}}, ""};

static entry entry_at(const table *steps, int64_t index) {
    const explain_route *route = steps->route;
    entry line = {.note = ""};
    if (index >= route->step_count)
        return line;
    explain_step step = route->steps[index];
    int64_t number = steps->facts->shown[index];
    if (number > 0)
        line.fields[0].text[0] = route->path.moves[number - 1];
    line.fields[1] = explain_cell(step.cell);
    line.fields[2] = explain_value(step.value);
    line.fields[3] = step.value == DUNGEON_WALL ? (explain_word){""} : explain_number(step.health);
    if (step.health < explain_least(&steps->facts->options))
        line.note = step.value == DUNGEON_WALL ? "stopped" : "dies";
    else if (route->verdict->survives && number == route->marked)
        line.note = "tightest";
    else if (step.value > 0 && step.health == steps->facts->options.max_health)
        line.note = "at cap";
    return line;
}

static table measure(const explain_facts *facts, const explain_route *route) {
    const char *name = route == &facts->best ? "Best route" : route == &facts->own ? "Your route" : "Richest route";
    table steps = {facts, route, name, {0}};
    for (int64_t index = -1; index < route->step_count; index++) {
        entry line = index < 0 ? headings : entry_at(&steps, index);
        for (int i = 0; i < FIELDS; i++)
            steps.widths[i] = explain_wider(steps.widths[i], line.fields[i].text);
    }
    return steps;
}

static int width_of(const table *steps) {
    return steps->widths[0] + steps->widths[1] + steps->widths[2] + steps->widths[3] + 2 * FIELDS + NOTE_WIDTH;
}

/* Returns the spaces that it leaves unprinted at its end, as it takes those of the entry before it. */
static int put_entry(const table *steps, const entry *line, int owed) {
    for (int i = 0; i < FIELDS; i++) {
        owed += 2 + steps->widths[i];
        if (line->fields[i].text[0]) {
            printf("%*s", owed, line->fields[i].text);
            owed = 0;
        }
    }
    if (!*line->note)
        return owed + NOTE_WIDTH;
    bool in_colour = cli_wants_colour(stdout);
    const char *colour = steps->route == &steps->facts->best ? EXPLAIN_TIGHT_COLOUR : EXPLAIN_RIVAL_COLOUR;
    printf("%*s %s%s%s", owed, "", in_colour ? colour : "", line->note, in_colour ? EXPLAIN_PLAIN : "");
    return NOTE_WIDTH - 1 - (int)strlen(line->note);
}

static int step_width(const explain_facts *facts) {
    return explain_wider(STEP_HEADING, explain_number(facts->shown[facts->shown_count - 1]).text) + 2;
}

static void print_side_by_side(const table *tables, int count) {
    const explain_facts *facts = tables->facts;
    printf("\n%*s  %s", step_width(facts), "", tables[0].name);
    if (count > 1)
        printf("%*s%s", width_of(&tables[0]) - (int)strlen(tables[0].name), "", tables[1].name);
    for (int64_t index = -1; index < tables[0].route->step_count || index < tables[count - 1].route->step_count;
         index++) {
        if (index > 0 && facts->shown[index] > facts->shown[index - 1] + 1)
            printf("\n%*s", step_width(facts), ":");
        printf("\n%*s", step_width(facts), index < 0 ? "step" : explain_number(facts->shown[index]).text);
        for (int i = 0, owed = 0; i < count; i++) {
            entry line = index < 0 ? headings : entry_at(&tables[i], index);
            owed = put_entry(&tables[i], &line, owed);
        }
    }
    putchar('\n');
    for (int i = 0; i < count; i++)
        if (tables[i].route->overflows)
            printf("  %s: further on, health passes 2^63 - 1.\n", tables[i].name);
}

void explain_print_steps(const explain_facts *facts) {
    table tables[] = {measure(facts, &facts->best), measure(facts, facts->rival ? facts->rival : &facts->best)};
    int count = facts->rival ? 2 : 1;
    if (step_width(facts) + width_of(&tables[0]) + width_of(&tables[1]) <= EXPLAIN_WIDTH) {
        print_side_by_side(tables, count);
        return;
    }
    for (int i = 0; i < count; i++)
        print_side_by_side(&tables[i], 1);
}
