// What each cell looks like in each of the three modes.
import { cellsAlong, distance, fillOrder, indexOf, isBetween, isSame, nameOf } from "./cells.js";
import { after, sumAt, WALL } from "./library.js";
import { show } from "./words.js";

/** @import {Board, Look} from "./grid.js" */
/** @import {Cell, Dungeon, Solution} from "./library.js" */
/** @import {Attempt} from "./model.js" */

/** @param {BigInt64Array} values */
function rangeOf(values) {
    let [least, most] = [0n, 0n];
    for (const value of values) {
        if (value < least && value !== WALL) least = value;
        if (value > most) most = value;
    }
    return { least, most };
}

/** What stays the same while the cursor moves. @param {Dungeon} map @param {Solution} solution */
function survey(map, solution) {
    const { least, most } = rangeOf(map.cells);
    const longest = Math.max(show(least).length, show(most).length, show(rangeOf(solution.needs).most).length);
    return { least, most, longest, best: solution.route === undefined ? [] : cellsAlong(solution, solution.route) };
}

/** @type {WeakMap<Solution, ReturnType<typeof survey>>} */
const surveys = new WeakMap();

/**
 * @param {Dungeon} map
 * @param {Solution} solution
 * @param {Cell | undefined} cursor
 * @param {(cell: Cell, look: Look, need: string, markBest: () => void) => void} adjust
 * @returns {Board}
 */
function boardWith(map, solution, cursor, adjust) {
    const facts = surveys.get(solution) ?? survey(map, solution);
    surveys.set(solution, facts);
    const { start, goal } = solution;
    /** @param {Cell} cell */
    const lookOf = (cell) => {
        const value = map.cells[indexOf(map, cell)];
        const need = solution.needs[indexOf(map, cell)];
        const inside = isBetween(start, cell, goal);
        const scale = Number(value < 0n ? -facts.least : facts.most);
        /** @type {Look} */
        const look = {
            text: show(value),
            aside: "",
            arrow: "",
            tag: [isSame(cell, start) && "start", isSame(cell, goal) && "goal"].filter(Boolean).join(", "),
            label: `${nameOf(cell)}: ${value === WALL ? "wall" : value}`,
            classes: [value === WALL ? "wall" : "", inside ? "" : "outside"],
            heat: value === WALL || !value ? 0 : Number(value) / scale,
        };
        const markBest = () => {
            if (!markRoute(look, cell, facts.best, solution.route ?? "", "best")) return;
            if (isSame(cell, solution.tightest)) mark(look, "tightest", "tightest");
        };
        adjust(cell, look, inside ? show(need < 0n ? WALL : need) : "", markBest);
        if (look.tag) look.label += `, ${look.tag}`;
        return look;
    };
    return { rows: map.rows, cols: map.cols, characters: facts.longest, cursor, lookOf };
}

/** @param {Look} look @param {string} name @param {string} spoken */
function mark(look, name, spoken) {
    look.classes.push(name);
    look.label += `, ${spoken}`;
}

/** @param {Look} look @param {Cell} cell @param {Cell[]} cells @param {string} moves @param {"best" | "own"} kind */
function markRoute(look, cell, cells, moves, kind) {
    const step = cells.length ? distance(cells[0], cell) : 0;
    if (!isSame(cell, cells[step])) return false;
    mark(look, kind, kind === "best" ? "on the best route" : "on your route");
    look.arrow = { R: "→", L: "←", D: "↓", U: "↑" }[moves[step]] ?? "";
    return true;
}

/** @param {Dungeon} map @param {Solution} solution @param {Cell} cursor */
export const editingBoard = (map, solution, cursor) =>
    boardWith(map, solution, cursor, (cell, look, need, markBest) => {
        if (need && look.text !== "X") {
            look.aside = need;
            look.label += need === "X" ? ", no way on" : `, needs ${need}`;
        }
        markBest();
    });

/** @param {Dungeon} map @param {Solution} solution @param {number} filled */
export function fillingBoard(map, solution, filled) {
    const order = fillOrder(solution);
    const cursor = order.cellAt(Math.max(filled - 1, 0));
    const hasSum = filled > 0 && map.cells[indexOf(map, cursor)] !== WALL;
    const sources = hasSum ? sumAt(cursor).ways.map(({ move }) => after(cursor, move)) : [];
    return boardWith(map, solution, cursor, (cell, look, need, markBest) => {
        const isFilled = need !== "" && order.turnOf(cell) < filled;
        [look.text, look.aside] = look.text === "X" ? ["X", ""] : [isFilled ? need : "", look.text];
        if (isFilled) mark(look, "filled", need === "X" ? "no way on" : `needs ${need}`);
        else look.classes.push("waiting");
        if (filled === order.count) markBest();
        else if (sources.some((source) => isSame(source, cell))) look.classes.push("source");
    });
}

/** @param {Dungeon} map @param {Solution} solution @param {Attempt | undefined} attempt */
export const tracingBoard = (map, solution, attempt) =>
    boardWith(map, solution, attempt?.cells.at(-1), (cell, look) => {
        if (!attempt || !markRoute(look, cell, attempt.cells, attempt.moves, "own")) return;
        const health = attempt.verdict.healths[distance(solution.start, cell)];
        if (health !== undefined) {
            look.aside = `♥\uFE0E${show(health)}`;
            look.label += `, health ${health}`;
        }
        if (isSame(cell, attempt.verdict.death)) {
            look.classes.push("death");
            look.tag = "dies";
        }
    });
