// The C library and its features. Every number that the page shows comes from here.
import { cellAt } from "./cells.js";
import { bytesOf, call, functions, orRefusal, Refusal } from "./wasm.js";

/** @import {Cell, Dungeon} from "./cells.js" */
/** @import {Advice, Options} from "./wasm.js" */

/**
 * A health or a need that does not exist is NO_WAY, or OUTSIDE where no route passes.
 * @typedef {{maps: Dungeon[], notes: string[], advice: Advice[]}} Reading
 * @typedef {{moves: string, path: number[]}} Route `path` has the index of each cell that he enters
 *
 * @typedef {object} Solution
 * @property {Cell} start
 * @property {Cell[]} starts all that a level's tiles mark
 * @property {Cell[]} goals
 * @property {Cell} goal the first; or toward several, the one that he reaches and that the needs are for
 * @property {boolean} isToward whether he only moves toward the goal
 * @property {bigint} least the least health allowed
 * @property {string} rules in force that are not the usual puzzle's, as sentences
 * @property {bigint} health the answer; of a range, what the best route found needs
 * @property {string} [range] in words, if the answer is only known to lie in one
 * @property {string} [remark] why it is impossible or a range
 * @property {Advice[]} advice in that remark
 * @property {BigInt64Array} [blockage] REACHED or BLOCKED for such cells of an impossible map, and 0 for the rest
 * @property {Route | undefined} best
 * @property {Cell | undefined} tightest
 * @property {{count: number, first: string[]}} events of the best route with free movement, in words and in order
 * @property {BigInt64Array} needs laid out as the cells are
 * @property {"too large" | "vary" | undefined} whyNoNeeds
 *
 * @typedef {object} Attempt a route, which may be unfinished, and what becomes of him on it
 * @property {Route} route
 * @property {boolean} isWhole
 * @property {bigint} health that he starts with
 * @property {BigInt64Array} healths after each cell, up to the one where he dies
 * @property {Cell | undefined} death
 * @property {string} fate the words that follow "Your route"
 *
 * @typedef {{health: bigint, getsThrough: boolean, low: bigint, high: bigint, furthest: Cell | undefined}} Trial
 * @typedef {{title: string, route?: string, health?: bigint, showNeed?: boolean, question?: boolean}} Style
 */

export const NO_WAY = -1n;
export const OUTSIDE = -2n;
export const REACHED = 1n;
export const BLOCKED = 2n;

// In the order of the C enums.
const STATES = /** @type {const} */ ([undefined, "too large", "vary"]);
const REASONS = /** @type {const} */ (["unreached", "wall", "dead end", "over cap", "clamped", "difference"]);
const SLIPS = /** @type {const} */ ([
    "right",
    "has no way",
    "has a way",
    "not clamped",
    "added",
    "wrong next",
    "ignored cell",
    "ignored next",
    "too low",
    "too high",
]);

/** @param {BigInt64Array} pair @returns {Cell} */
const cellOf = (pair) => ({ row: Number(pair[0]), col: Number(pair[1]) });

/** @param {Record<string, any>} given @returns {Route} */
const routeOf = ({ moves, path }) => ({ moves, path: Array.from(path, Number) });

/** A link is one move, spelt as the cell that it leads to. @param {Route} route @param {number} count if negative, all but so many */
export const firstMoves = (route, count) => (route.moves.match(/\(.*?\)|./gu) ?? []).slice(0, count).join("");

/** @param {string | Uint8Array} source @param {Options} options @returns {Reading} */
export function read(source, options) {
    const bytes = bytesOf(source);
    const given = call("read_maps", [bytes, bytes.length], options);
    const maps = Array.from(given.widths, (width, i) => {
        const symbols = given.symbols?.splice(0, Number(given.symbol_counts[i]));
        const tiles = symbols && Array.from(given.tiles[i], (tile) => symbols[tile]);
        return { rows: given.cells[i].length / Number(width), cols: Number(width), cells: given.cells[i], tiles };
    });
    return { maps, notes: given.notes ?? [], advice: given.advice };
}

/** The number or the wall that a tile's words make. @param {string} words */
export const readTile = (words) =>
    read("a", { "other-tiles": words.trim() || "0", from: "0,0", to: "0,0", moves: "4" }).maps[0].cells[0];

/** The rules and the map of a level file, or nothing for any other text. @param {string} text */
export function splitLevel(text) {
    const bytes = bytesOf(text);
    const { names = [], values, offset } = call("split_level", [bytes, bytes.length]);
    /** @type {[string, string][]} */
    const rules = Array.from(names, (name, i) => [name, values[i]]);
    return offset ? { rules, map: new TextDecoder().decode(bytes.subarray(Number(offset))) } : undefined;
}

/** One number or wall, read as a map of one cell. @param {string} text @param {string} wall */
export function readCell(text, wall = "") {
    const reading = orRefusal(() => read(text, { wall, format: "plain" }));
    if (reading instanceof Refusal || reading.notes.length || reading.maps.length > 1) return undefined;
    return reading.maps[0].cells.length === 1 ? reading.maps[0].cells[0] : undefined;
}

/** @param {number} side @param {bigint} seed @returns {Dungeon} */
export const exercise = (side, seed) => ({ rows: side, cols: side, cells: call("make_exercise", [side, seed]).cells });

/** @param {string | Uint8Array} source @param {number} index of the map in it @param {Options} options @returns {Solution} */
export function solve(source, index, options) {
    const bytes = bytesOf(source);
    const given = call("solve", [bytes, bytes.length, index], options);
    const { least, rules, health, range, remark, advice, blockage, needs } = given;
    return {
        ...{ least, rules, health, range, remark, advice, blockage, needs },
        start: cellOf(given.start),
        starts: (given.starts ?? []).map(cellOf),
        goals: (given.goals ?? [given.goal]).map(cellOf),
        goal: cellOf(given.goal),
        isToward: given.is_toward > 0n,
        best: given.path && routeOf(given),
        tightest: given.tightest && cellOf(given.tightest),
        events: { count: Number(given.event_count ?? 0), first: given.events ?? [] },
        whyNoNeeds: STATES[given.state],
    };
}

// ---- The rest is about the map last solved. ----

/** Says so if free movement would lower the answer. @returns {{remark?: string, advice?: Advice[]}} */
export const tryFreeMovement = () => call("try_free_movement");

/** How a cell comes by its need. @param {Cell} cell */
export function sumAt({ row, col }) {
    const { sum, needs, cells = [] } = call("sum_at", [row, col]);
    /** @type {bigint[]} */
    const [reason, value, least, next, need] = sum;
    /** @type {{need: bigint, cell: Cell}[]} */
    const ways = Array.from(needs, (_, i) => ({ need: needs[i], cell: cellOf(cells[i]) }));
    return { reason: REASONS[Number(reason)], value, least, next, need, ways };
}

/** @param {Cell} cell @param {bigint} guess a wall for no way on */
export const checkGuess = ({ row, col }, guess) => SLIPS[functions.check_guess(row, col, guess)];

/** The order in which a method works out the needs, in turns from 0. @param {Dungeon} map @param {boolean} isRolling */
export function orderOf(map, isRolling) {
    const [count, length, byColumns] = Array.from(call("order", [+isRolling]).order, Number);
    return {
        count,
        line: byColumns ? "column" : "row",
        /** @param {number} turn */
        cellAt: (turn) => cellAt(map, functions.index_at_turn(+isRolling, turn)),
        /** -1 where no route passes. @param {Cell} cell */
        turnOf: ({ row, col }) => functions.turn_of(+isRolling, row, col),
        /** The turn whose need is in each slot of the rolling line, or -1. @param {number} done */
        slots: (done) => Array.from({ length }, (_, slot) => functions.turn_in_slot(done, slot)),
    };
}

/** Each health that bisection tries. @returns {Trial[]} */
export const trials = () =>
    Array.from(call("bisect").trials ?? [], (trial) => ({
        health: trial[0],
        getsThrough: trial[1] > 0n,
        low: trial[2],
        high: trial[3],
        furthest: trial[4] ? cellOf(trial.subarray(5)) : undefined,
    }));

/** The most health after each cell. @param {bigint} health at the start @returns {BigInt64Array} */
export const reach = (health) => call("reach", [health]).healths;

/** @param {string} text a route as people write it @param {bigint} starting @returns {Attempt} */
export function follow(text, starting) {
    const given = call("follow", [text.trim(), starting]);
    const { whole, health, healths, death, fate } = given;
    return { route: routeOf(given), isWhole: whole > 0n, health, healths, death: death && cellOf(death), fate };
}

/** The moves of a shortest way round the walls, and if it can round the goals. @param {Cell} from @param {Cell} to @returns {string | undefined} */
export function lead(from, to) {
    const find = (/** @type {boolean} */ avoidsGoals) =>
        call("lead", [from.row, from.col, to.row, to.col, +avoidsGoals]).moves;
    return find(true) ?? find(false);
}

/** The route whose cells add up to the most, and what that teaches. @returns {{moves?: string, words?: string}} */
export const richestRoute = () => call("find_richest");

/** @param {Style} style @param {boolean} isDark @returns {string} */
export const drawSvg = ({ title, route, health = NO_WAY, showNeed = false, question = false }, isDark) =>
    call("draw", [title, +(route !== undefined), route ?? "", health, +showNeed, +question, +isDark]).svg;
