// Calls the C code, by the convention of bridge.h.
import code from "dungeon.wasm";
import { labelOf } from "./dom.js";

/**
 * @typedef {Record<string, string>} Options named as the command's flags; a legend has one value a line
 * @typedef {{name: string, value: string, spelling: string}} Advice an option that a message may suggest
 */

/** What the library would not do, in its own words. */
export class Refusal extends Error {
    /** @param {string} message @param {Advice[]} advice @param {string} option the one whose value is at fault */
    constructor(message, advice = [], option = "") {
        super(message);
        this.advice = advice;
        this.option = option;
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
export let functions;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {number[]} The arguments of the last call of `solve`, which the C code goes on using. */
let lent = [];
/** @type {Record<string, any>} What the call in hand has given so far. */
let given;

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** @param {number} address */
function textAt(address) {
    const bytes = new Uint8Array(memory.buffer, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {number} address of the name @param {unknown} value */
function take(address, value) {
    const name = textAt(address);
    if (name.endsWith("[]")) (given[name.slice(0, -2)] ??= []).push(value);
    else given[name] = value;
}

/** @type {Record<string, (...values: number[]) => void>} */
const callbacks = {
    give_number: take,
    give_string: (name, text) => take(name, textAt(text)),
    give_numbers: (name, numbers, count) => take(name, new BigInt64Array(memory.buffer, numbers, count).slice()),
    spell(nameAddress, valueAddress, text, capacity) {
        const [name, value] = [textAt(nameAddress), valueAddress ? textAt(valueAddress) : ""];
        const spelling = `“${labelOf(name)}${value && `: ${value}`}”`;
        encoder.encodeInto(spelling, new Uint8Array(memory.buffer, text, capacity).fill(0).subarray(0, -1));
        given.advice.push({ name, value, spelling });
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

/** @param {string | Uint8Array} source */
export const bytesOf = (source) => (typeof source === "string" ? encoder.encode(source) : source);

/**
 * Calls a function of the bridge and returns what it gave, or throws a Refusal.
 * @param {string} name
 * @param {(number | bigint | string | Uint8Array | BigInt64Array)[]} values
 * @param {Options} options an empty one is left at its default
 */
export function call(name, values = [], options = {}) {
    /** @type {number[]} */
    let blocks = [];
    /** @param {string | Uint8Array | BigInt64Array} data */
    const copyIn = (data) => {
        // A NUL must not cut the text short unseen.
        const view = typeof data === "string" ? encoder.encode(`${data.replaceAll("\0", "?")}\0`) : data;
        const block = functions.malloc(view.byteLength + 1) >>> 0;
        if (!block) throw new Refusal("out of memory");
        blocks.push(block);
        new Uint8Array(memory.buffer, block).set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
        return block;
    };
    given = { advice: [] };
    try {
        functions.begin();
        for (const [option, text] of Object.entries(options)) {
            // A space can be a tile.
            for (const value of option.startsWith("tile") ? text.split("\n") : [text.trim()]) {
                if (value.trim()) functions.set_option(copyIn(option), copyIn(value));
                if (given.error) throw new Refusal(given.error, given.advice, option);
            }
        }
        functions[name](...values.map((v) => (typeof v === "number" || typeof v === "bigint" ? v : copyIn(v))));
    } finally {
        if (name === "solve") [lent, blocks] = [blocks, lent];
        blocks.forEach((block) => functions.free(block));
    }
    if (given.error) throw new Refusal(given.error, given.advice);
    return given;
}
