// What the library makes of a state.
import { clamp } from "./cells.js";
import { read, readTile, solve, splitLevel } from "./library.js";
import { EMPTY, isRule, MENDS, OPTIONS, pick } from "./state.js";
import { CHARACTERS, IDS, kindOf, meaningful, wordsOf } from "./tiles.js";
import { orRefusal, Refusal } from "./wasm.js";

/** @import {Dungeon} from "./cells.js" */
/** @import {Reading, Solution} from "./library.js" */
/** @import {State} from "./state.js" */
/** @import {Kind} from "./tiles.js" */

/**
 * @typedef {object} Scene
 * @property {Dungeon[]} maps
 * @property {number} index
 * @property {Dungeon} map the one that is shown
 * @property {Kind} [kind] of level, unless the map is one of numbers
 * @property {Solution} [solution]
 * @property {Refusal} [refusal] why there is no solution
 *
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

/** The options as the library takes them. @param {State} state @returns {import("./wasm.js").Options} */
export const optionsOf = (state) => ({
    ...pick(state, OPTIONS),
    tile: meaningful(state.tile),
    "tile-id": meaningful(state["tile-id"]),
});

/** Reads a level whatever its legend lacks. A tile that has no good meaning counts as 0. @param {State} state @param {Kind} kind */
function readUnfinished(state, kind) {
    const anyTiles = { "other-tiles": "0", "tile-id": kind === IDS ? "0=0" : "" };
    const reading = read(state.source, { ...pick(state, MENDS), ...anyTiles });
    for (const { cells, tiles = [] } of reading.maps) {
        const values = new Map();
        for (const tile of new Set(tiles)) {
            const value = tile && orRefusal(() => readTile(wordsOf(state, kind, tile) || state["other-tiles"]));
            values.set(tile, value instanceof Refusal ? 0n : value);
        }
        tiles.forEach((tile, index) => tile && (cells[index] = values.get(tile)));
    }
    return reading;
}

/** A level file stays in the box only if the fields cannot take it, and its rules must not apply unseen. @param {State["source"]} source */
function refuseLevelFile(source) {
    const level = typeof source === "string" ? splitLevel(source) : undefined;
    if (!level) return undefined;
    const [name] = level.rules.find(([rule]) => !isRule(rule)) ?? [];
    if (!name) return new Refusal("After the rules, write the line “map”, and then the map.");
    return new Refusal(`The page has no rule “${name}”. Correct that line, or for terrain use the dungeon command.`);
}

/** A half-typed rule or meaning must not hide the map, so this reads round it, and `refusal` tells of it. @param {State} state @returns {(Reading & {kind?: Kind, refusal?: Refusal}) | Refusal} */
function readLeniently(state) {
    const unsplit = orRefusal(() => refuseLevelFile(state.source));
    if (unsplit) return unsplit;
    const [options, legendKind] = [optionsOf(state), kindOf(state)];
    const hasMeanings = options.tile || options["tile-id"] || options["other-tiles"];
    const first = legendKind && !hasMeanings ? new Refusal("") : orRefusal(() => read(state.source, options));
    if (!(first instanceof Refusal)) return { ...first, kind: legendKind };
    // The reader asks for tiles where a text looks like a level.
    const isLevel = !legendKind && first.advice.some(({ name }) => name === "tile");
    const kind = isLevel ? CHARACTERS : legendKind;
    const second = orRefusal(() => (kind ? readUnfinished(state, kind) : read(state.source, pick(state, MENDS))));
    if (second instanceof Refusal) return legendKind ? second : first;
    return { ...second, kind, refusal: first };
}

const readOnce = remembering((/** @type {State["source"]} */ source, /** @type {string} */ options) =>
    readLeniently({ ...EMPTY, ...JSON.parse(options), source }),
);

/** @param {State} state */
export const readingOf = (state) => readOnce(state.source, JSON.stringify(pick(state, OPTIONS)));

/** The maps, and the one that is shown, unless the source is refused. @param {State} state @returns {Scene | undefined} */
export function mapsOf(state) {
    const reading = readingOf(state);
    if (reading instanceof Refusal) return undefined;
    const { maps, kind, refusal } = reading;
    const index = clamp(Math.floor(Number(state.number) - 1) || 0, 0, maps.length - 1);
    return { maps, index, map: maps[index], kind, refusal };
}

// The C code keeps the map last solved, so this is the only caller of solve().
const solveOnce = remembering(
    (/** @type {State["source"]} */ source, /** @type {number} */ index, /** @type {string} */ options) =>
        orRefusal(() => solve(source, index, JSON.parse(options))),
);

/** The same, with its solution or the reason that it has none. @param {State} state @returns {Scene | undefined} */
export function sceneOf(state) {
    const scene = mapsOf(state);
    if (!scene || scene.refusal) return scene;
    const outcome = solveOnce(state.source, scene.index, JSON.stringify(optionsOf(state)));
    return outcome instanceof Refusal ? { ...scene, refusal: outcome } : { ...scene, solution: outcome };
}
