// The C library and its features. Every number that the page shows comes from here.
import { cellAt, nameOf } from "./cells.js";
import { bytesOf, call, functions, orRefusal, Refusal } from "./wasm.js";

/** @import {Cell, Dungeon} from "./cells.js" */
/** @import {Advice, Options} from "./wasm.js" */

/**
 * A health or a need that does not exist is NO_WAY, or OUTSIDE where no route passes.
 * @typedef {"walls" | "cap" | undefined} Obstacle
 * @typedef {{maps: Dungeon[], notes: string[], advice: Advice[]}} Reading
 * @typedef {{moves: string, path: number[]}} Route `path` has the index of each cell that he enters
 *
 * @typedef {object} Solution
 * @property {Cell} start
 * @property {Cell[]} goals
 * @property {Cell} goal the first; or toward several, the one that he reaches and that the needs are for
 * @property {boolean} isToward whether he only moves toward the goal
 * @property {bigint} least the least health allowed
 * @property {bigint} health
 * @property {Obstacle} obstacle
 * @property {boolean} fourWaysHelp whether a map that is impossible toward the goal is not in four directions
 * @property {Route | undefined} best
 * @property {Cell | undefined} tightest
 * @property {{count: number, first: Cell[]}} gains those that the best route takes in four directions, in order
 * @property {BigInt64Array} needs laid out as the cells are
 * @property {"too large" | "vary" | undefined} whyNoNeeds
 *
 * @typedef {object} Attempt a route, which may be unfinished, and what becomes of him on it
 * @property {Route} route
 * @property {boolean} isWhole
 * @property {bigint} health that he starts with
 * @property {BigInt64Array} healths after each cell, up to the one where he dies
 * @property {Cell | undefined} death
 * @property {bigint | undefined} needs unknown for an unfinished route that ends where he was before
 * @property {Obstacle} obstacle
 *
 * @typedef {{health: bigint, getsThrough: boolean, low: bigint, high: bigint, furthest: Cell | undefined}} Trial
 * @typedef {{title: string, route?: string, health?: bigint, showNeed?: boolean, question?: boolean}} Style
 */

export const NO_WAY = -1n;
export const OUTSIDE = -2n;

// In the order of the C enums.
const OBSTACLES = /** @type {const} */ ([undefined, "walls", "cap"]);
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

/** @param {string | Uint8Array} source @param {Options} options @returns {Reading} */
export function read(source, options) {
    const bytes = bytesOf(source);
    const { cells, widths, starts, goals, notes = [], advice } = call("read_maps", [bytes, bytes.length], options);
    const maps = Array.from(widths, (width, i) => ({
        rows: cells[i].length / Number(width),
        cols: Number(width),
        cells: cells[i],
        start: starts[i][0] < 0n ? undefined : cellOf(starts[i]),
        goals: Array.from({ length: goals[i].length / 2 }, (_, n) => cellOf(goals[i].subarray(2 * n))),
    }));
    return { maps, notes, advice };
}

/** One number or wall, read as a map of one cell. @param {string} text @param {string} wall */
export function readCell(text, wall = "") {
    const reading = orRefusal(() => read(text, { wall, format: "plain" }));
    if (reading instanceof Refusal || reading.notes.length || reading.maps.length > 1) return undefined;
    return reading.maps[0].cells.length === 1 ? reading.maps[0].cells[0] : undefined;
}

/** @param {Dungeon} map @param {Options} ends */
export const fits = (map, ends) =>
    !(orRefusal(() => call("check_ends", [map.rows, map.cols], ends)) instanceof Refusal);

/** @param {number} side @param {bigint} seed @returns {Dungeon} */
export const exercise = (side, seed) => ({ rows: side, cols: side, cells: call("make_exercise", [side, seed]).cells });

/** The ends that tiles mark apply where the rules name none. @param {Dungeon} map @param {Options} rules @returns {Solution} */
export function solve(map, rules) {
    const marked = rules.to.trim() ? [] : (map.goals ?? []);
    const several = marked.length > 1 ? marked : [];
    const from = rules.from.trim() || (map.start ? nameOf(map.start) : "");
    const to = marked.length === 1 ? nameOf(marked[0]) : rules.to;
    const goals = BigInt64Array.from(several.flatMap(({ row, col }) => [BigInt(row), BigInt(col)]));
    const given = call("solve", [map.cells, map.rows, map.cols, goals, several.length], { ...rules, from, to });
    return {
        start: cellOf(given.start),
        goals: several.length ? several : [cellOf(given.goal)],
        goal: cellOf(given.goal),
        isToward: rules.moves.trim() !== "4",
        least: given.least,
        health: given.health,
        obstacle: OBSTACLES[given.obstacle],
        fourWaysHelp: given.four_ways_help > 0n,
        best: given.path && routeOf(given),
        tightest: given.tightest && cellOf(given.tightest),
        gains: { count: Number(given.taken ?? 0), first: (given.gains ?? []).map(cellOf) },
        needs: given.needs,
        whyNoNeeds: STATES[given.state],
    };
}

// ---- The rest is about the map last solved. ----

/** How a cell comes by its need. @param {Cell} cell */
export function sumAt({ row, col }) {
    const { sum, moves, needs, cells = [] } = call("sum_at", [row, col]);
    /** @type {bigint[]} */
    const [reason, value, least, next, need] = sum;
    /** @type {{move: string, need: bigint, cell: Cell}[]} */
    const ways = Array.from(needs, (_, i) => ({ move: moves[i], need: needs[i], cell: cellOf(cells[i]) }));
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
    const { whole, health, healths, death, needs, obstacle } = given;
    const fate = { death: death && cellOf(death), needs, obstacle: OBSTACLES[obstacle] };
    return { route: routeOf(given), isWhole: whole > 0n, health, healths, ...fate };
}

/** The moves of a shortest way round the walls, if there is one. @param {Cell} from @param {Cell} to @returns {string | undefined} */
export const lead = (from, to) => call("lead", [from.row, from.col, to.row, to.col]).moves;

/** @returns {string | undefined} */
export const richestRoute = () => call("find_richest").moves;

/** What a route's cells add up to. @param {string} moves @returns {bigint} */
export const totalOf = (moves) => call("total_of", [moves]).total;

/** @param {Style} style @param {boolean} isDark @returns {string} */
export const drawSvg = ({ title, route = "", health = NO_WAY, showNeed = false, question = false }, isDark) =>
    call("draw", [title, route, health, +showNeed, +question, +isDark]).svg;
