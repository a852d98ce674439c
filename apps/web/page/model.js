// The state of the page, and what the library makes of it.
import { cellsAlong, indexOf, movesIn, nameOf, textOf } from "./cells.js";
import { follow, orRefusal, read, readCell, Refusal, solve } from "./library.js";

/** @import {Cell, Dungeon, Solution, Verdict} from "./library.js" */

/** All that a link carries besides the map. Each is the text of the field of that name. */
export const DEFAULTS = {
    name: "",
    number: "",
    format: "",
    "skip-rows": "",
    decimal: "",
    wall: "",
    from: "",
    to: "",
    "max-health": "",
    mode: "edit",
    filled: "0",
    route: "",
    health: "",
};

/**
 * @typedef {typeof DEFAULTS & {source: string | Uint8Array}} State
 * @typedef {{moves: string, cells: Cell[], health: bigint, isWhole: boolean, verdict: Verdict}} Attempt
 */

/**
 * Redoes `work` only when one of its arguments has changed.
 * @template {unknown[]} A
 * @template T
 * @param {(...values: A) => T} work
 * @returns {(...values: A) => T | Refusal}
 */
function remembering(work) {
    /** @type {{values: A, result: T | Refusal} | undefined} */
    let last;
    return (...values) => {
        if (!last || last.values.some((value, i) => value !== values[i])) {
            last = { values, result: orRefusal(() => work(...values)) };
        }
        return last.result;
    };
}

/** @param {string} number counted from 1 */
const indexFrom = (number) => Math.min(Math.max(Number(number) - 1, 0), 2 ** 31 - 1);

const readOnce = remembering(
    /** @param {string | Uint8Array} source @param {string[]} fields */
    (source, ...[name, number, format, skipRows, decimal, wall]) =>
        read(source, name || "map", { format, "skip-rows": skipRows, decimal, wall }, indexFrom(number)),
);

const solveOnce = remembering(
    /** @param {Dungeon} map @param {string[]} fields */
    (map, ...[from, to, cap]) => solve(map, { from, to, "max-health": cap }),
);

/** @param {State} state */
export const readingOf = ({ source, name, number, format, decimal, wall, ...state }) =>
    readOnce(source, name, number, format, state["skip-rows"], decimal, wall);

/** @param {State} state */
export const rulesOf = (state) => ({ from: state.from, to: state.to, "max-health": state["max-health"] });

/** @param {State} state @param {Dungeon} map */
export const solutionOf = (state, map) => solveOnce(map, state.from, state.to, state["max-health"]);

/**
 * The reader's own route, as far as it goes.
 * @param {State} state @param {Dungeon} map @param {Solution} solution @returns {Attempt | Refusal}
 */
export function attemptOf(state, map, solution) {
    const typed = state.health ? readCell(state.health) : undefined;
    if (state.health && (typed === undefined || typed < 1n)) {
        return new Refusal("The starting health must be a whole number from 1 to 2^63 - 1.");
    }
    const health = typed ?? solution.health;
    const moves = movesIn(state.route);
    const cells = cellsAlong(solution, moves);
    // An unfinished route is checked as a whole one to its last cell. A faulty one gets the library's message.
    const end = cells.length > moves.length ? cells[moves.length] : solution.goal;
    const rules = { ...rulesOf(state), from: nameOf(solution.start), to: nameOf(end) };
    const isWhole = nameOf(end) === nameOf(solution.goal);
    return orRefusal(() => ({ moves, cells, health, isWhole, verdict: follow(map, rules, moves, health) }));
}

/** @param {Dungeon} map @param {Cell} cell @param {bigint} value */
export function withCell(map, cell, value) {
    const cells = map.cells.slice();
    cells[indexOf(map, cell)] = value;
    return { source: textOf({ ...map, cells }), number: "", format: "", "skip-rows": "", decimal: "" };
}
