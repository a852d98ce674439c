// The C library, through bridge.c. Every number that the page shows comes from here.
import code from "dungeon.wasm";
import { labelOf } from "./dom.js";

/**
 * @typedef {{row: number, col: number}} Cell
 * @typedef {{rows: number, cols: number, cells: BigInt64Array}} Dungeon
 * @typedef {Record<string, string>} Options named as the command's flags; an empty one is left at its default
 * @typedef {"walls" | "cap" | undefined} Obstacle
 * @typedef {{map: Dungeon, count: number, notes: string[]}} Reading
 *
 * @typedef {object} Solution
 * @property {Cell} start
 * @property {Cell} goal
 * @property {bigint} health 0 if none gets through
 * @property {Obstacle} obstacle
 * @property {string | undefined} route
 * @property {Cell | undefined} tightest
 * @property {BigInt64Array} needs laid out as the cells are; -1 for no way on, and -2 where no route passes
 *
 * @typedef {object} Verdict
 * @property {bigint} needs 0 if no health is enough
 * @property {Obstacle} obstacle
 * @property {Cell | undefined} death
 * @property {BigInt64Array} healths after each cell that he enters
 */

export const WALL = -(2n ** 63n);

/** @type {Obstacle[]} */
const OBSTACLES = [undefined, "walls", "cap"];

/** What the library would not do, in its own words. */
export class Refusal extends Error {
    /** @param {string} message */
    constructor(message, line = 0) {
        super(message);
        this.line = line;
    }
}

/** @template T @param {() => T} work @returns {T | Refusal} */
export function orRefusal(work) {
    try {
        return work();
    } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
    }
}

/** @type {Record<string, (...values: (number | bigint)[]) => number>} */
let functions;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {Record<string, any>} What the call in hand has given so far. */
let given;

/** @param {number} address */
function textAt(address) {
    const bytes = new Uint8Array(memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @type {Record<string, (...values: number[]) => void>} */
const callbacks = {
    give_number: (name, number) => (given[textAt(name)] = number),
    give_string(name, text) {
        if (textAt(name) === "note") given.notes.push(textAt(text));
        else given[textAt(name)] = textAt(text);
    },
    give_numbers(name, numbers, count) {
        given[textAt(name)] = new BigInt64Array(memory.buffer, numbers, count).slice();
    },
    spell(name, value, text, capacity) {
        const spelling = `“${labelOf(textAt(name))}${value ? `: ${textAt(value)}` : ""}”`;
        const room = new Uint8Array(memory.buffer, text, capacity).fill(0);
        new TextEncoder().encodeInto(spelling, room.subarray(0, -1));
    },
};

export async function loadLibrary() {
    // The C runtime links these three for its streams, which the library never uses.
    const BAD_DESCRIPTOR = 8;
    const refuse = () => BAD_DESCRIPTOR;
    const system = { fd_close: refuse, fd_seek: refuse, fd_write: refuse };
    const { instance } = await WebAssembly.instantiate(code, { page: callbacks, wasi_snapshot_preview1: system });
    functions = /** @type {any} */ (instance.exports);
    memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    functions._initialize();
}

/**
 * Calls a function of the bridge and returns what it gave, or throws a Refusal.
 * @param {string} name
 * @param {Dungeon | undefined} map
 * @param {Options} options
 * @param {(number | bigint | string | Uint8Array)[]} values
 */
function call(name, map, options, ...values) {
    /** @type {number[]} */
    const blocks = [];
    /** @param {string | Uint8Array} data */
    const copyIn = (data) => {
        // A NUL must not cut the text short unseen.
        const bytes = typeof data === "string" ? new TextEncoder().encode(`${data.replaceAll("\0", "?")}\0`) : data;
        const block = functions.malloc(bytes.length + 1) >>> 0;
        if (!block) throw new Refusal("out of memory");
        blocks.push(block);
        new Uint8Array(memory.buffer, block).set(bytes);
        return block;
    };
    given = { notes: [] };
    try {
        functions.begin(map ? copyIn(new Uint8Array(map.cells.buffer)) : 0, map?.rows ?? 0, map?.cols ?? 0);
        for (const [option, value] of Object.entries(options)) {
            if (value) functions.set_option(copyIn(option), copyIn(value));
        }
        if (!given.error) {
            functions[name](...values.map((v) => (typeof v === "number" || typeof v === "bigint" ? v : copyIn(v))));
        }
    } finally {
        blocks.forEach((block) => functions.free(block));
    }
    if (given.error) throw new Refusal(given.error, Number(given.line ?? 0));
    return given;
}

/** @param {BigInt64Array} pair @returns {Cell} */
const cellOf = (pair) => ({ row: Number(pair[0]), col: Number(pair[1]) });

/**
 * @param {string | Uint8Array} source
 * @param {string} name what messages call it
 * @param {Options} options
 * @param {number} index which map, from 0; the last, if there are fewer
 * @returns {Reading}
 */
export function read(source, name, options, index = 0) {
    const bytes = typeof source === "string" ? new TextEncoder().encode(source) : source;
    const { size, cells, count, notes } = call("read_map", undefined, options, bytes, bytes.length, name, index);
    return { map: { rows: Number(size[0]), cols: Number(size[1]), cells }, count: Number(count), notes };
}

/** One number or wall, read as a map of one cell. @param {string} text @param {string} wall */
export function readCell(text, wall = "") {
    const reading = orRefusal(() => read(text, "cell", { wall, format: "plain" }));
    if (reading instanceof Refusal || reading.count > 1 || reading.notes.length) return undefined;
    return reading.map.cells.length === 1 ? reading.map.cells[0] : undefined;
}

/** @param {Dungeon} map @param {Options} options @returns {Solution} */
export function solve(map, options) {
    const { start, goal, health, obstacle, route, tightest, needs } = call("solve", map, options);
    const ends = { start: cellOf(start), goal: cellOf(goal) };
    return { ...ends, health, obstacle: OBSTACLES[obstacle], route, tightest: tightest && cellOf(tightest), needs };
}

/** @param {Cell} cell @param {string} move */
export const after = ({ row, col }, move) =>
    cellOf(new BigInt64Array(memory.buffer, functions.after_move(row, col, move.charCodeAt(0)), 2));

/** How a cell of the map last solved comes by its need. @param {Cell} cell */
export function sumAt({ row, col }) {
    const { sum, moves, needs } = call("sum_at", undefined, {}, row, col);
    const ways = Array.from(String(moves), (move, i) => ({ move, need: BigInt(needs[i]) }));
    return { reason: ["unreached", "wall", "dead end", "over cap"][sum[0]], value: sum[1], need: sum[2], ways };
}

/** @param {Dungeon} map @param {Options} options @param {string} moves @param {bigint} health @returns {Verdict} */
export function follow(map, options, moves, health) {
    const { needs, obstacle, death, healths } = call("follow", map, options, moves, health);
    return { needs, obstacle: OBSTACLES[obstacle], death: death && cellOf(death), healths };
}

/** @param {Dungeon} map @param {Options} options @returns {string | undefined} */
export function richestRoute(map, options) {
    return call("find_richest", map, options).route;
}

/**
 * @param {Dungeon} map
 * @param {Options} options
 * @param {{showNeed: boolean, title: string, route: string}} style
 * @returns {string}
 */
export function drawSvg(map, options, style) {
    return call("draw", map, options, Number(style.showNeed), style.title, style.route).svg;
}
