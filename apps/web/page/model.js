// What the library makes of a state.
import { clamp } from "./cells.js";
import { read, solve } from "./library.js";
import { pick, READING, RULES } from "./state.js";
import { orRefusal, Refusal } from "./wasm.js";

/** @import {Cell, Dungeon} from "./cells.js" */
/** @import {Solution} from "./library.js" */
/** @import {State} from "./state.js" */

/**
 * @typedef {{maps: Dungeon[], index: number, map: Dungeon, solution?: Solution, refusal?: Refusal}} Scene
 * @typedef {Scene & {solution: Solution}} Solved
 */

/**
 * Redoes `work` only when one of its arguments has changed.
 * @template {unknown[]} A
 * @template T
 * @param {(...values: A) => T} work
 * @returns {(...values: A) => T}
 */
export function remembering(work) {
    /** @type {{values: A, result: T} | undefined} */
    let last;
    return (...values) => {
        if (!last || last.values.some((value, i) => value !== values[i])) last = { values, result: work(...values) };
        return last.result;
    };
}

const readOnce = remembering((/** @type {State["source"]} */ source, /** @type {string} */ text) => {
    const options = JSON.parse(text);
    const reading = orRefusal(() => read(source, options));
    // An end that is half typed is the solver's to refuse, so that the map stays in sight.
    const isEndAtFault = reading instanceof Refusal && ["from", "to"].includes(reading.option);
    return isEndAtFault ? orRefusal(() => read(source, { ...options, from: "", to: "" })) : reading;
});

// The C code keeps the map last solved, so this is the only caller of solve().
const solveOnce = remembering((/** @type {Dungeon} */ map, /** @type {string} */ rules) =>
    orRefusal(() => solve(map, JSON.parse(rules))),
);

/** The reader checks marks such as (K) against the ends. @param {State} state */
export const readingOf = (state) => readOnce(state.source, JSON.stringify(pick(state, [...READING, "from", "to"])));

/** The maps, and the one that is shown, unless the source is refused. @param {State} state @returns {Scene | undefined} */
export function mapsOf(state) {
    const reading = readingOf(state);
    if (reading instanceof Refusal) return undefined;
    const index = clamp(Math.floor(Number(state.number) - 1) || 0, 0, reading.maps.length - 1);
    return { maps: reading.maps, index, map: reading.maps[index] };
}

/** The same, with its solution or the reason that it has none. @param {State} state @returns {Scene | undefined} */
export function sceneOf(state) {
    const scene = mapsOf(state);
    if (!scene) return undefined;
    const outcome = solveOnce(scene.map, JSON.stringify(pick(state, RULES)));
    return outcome instanceof Refusal ? { ...scene, refusal: outcome } : { ...scene, solution: outcome };
}
