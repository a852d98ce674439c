// Changes to the map that is shown. Each returns the fields of the next state, with the source written anew.
import { cellAt, cellNamed, indexOf, inside, isSame, listOf, nameOf, spell, valuesIn, WALL } from "./cells.js";
import { read, readCell } from "./library.js";
import { cleared, NO_WORK, pick, READING } from "./state.js";

/** @import {Cell, Dungeon} from "./cells.js" */
/** @import {Scene} from "./model.js" */
/** @import {State} from "./state.js" */

/**
 * The maps in the form in which the source has them: numbers, or the code points of tiles.
 * @typedef {object} Notation
 * @property {Dungeon[]} maps
 * @property {(meaning: bigint | "start" | "goal") => bigint} encode
 * @property {(maps: Dungeon[]) => Partial<State>} write
 */

const SPARE_TILES = "~!^*%&+$:;abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ";
/** @type {Record<string, string>} */
const USUAL_TILES = { X: "#", 0: ".", start: "@", goal: ">" };

/** @param {Dungeon} map @param {string[]} words one for each cell */
const rowsOf = ({ rows, cols }, words) =>
    Array.from({ length: rows }, (_, row) => words.slice(row * cols, (row + 1) * cols));

/** In brackets, which no other format can be mistaken for. @param {Dungeon} map */
export function textOf(map) {
    const words = Array.from(map.cells, spell);
    const width = map.rows === 1 ? 0 : words.reduce((widest, word) => Math.max(widest, word.length), 0);
    const padded = words.map((word) => word.padStart(width));
    return `[${rowsOf(map, padded)
        .map((row) => `[${row.join(", ")}]`)
        .join(",\n ")}]`;
}

/** @param {Scene} scene @returns {Notation} */
const inNumbers = ({ maps }) => ({
    maps,
    encode: (meaning) => (typeof meaning === "bigint" ? meaning : 0n),
    write: (edited) => ({ source: edited.map(textOf).join("\n\n") }),
});

/** Each cell keeps its own character, and a value that has no tile is given one. @param {State} state @returns {Notation} */
function inTiles(state) {
    /** @type {Map<string, bigint | string>} */
    const meanings = new Map();
    for (const line of state.tile.split("\n")) {
        const [, characters = "", meaning = ""] = /^(.+)=(.*)$/.exec(line) ?? [];
        for (const character of characters) meanings.set(character, readCell(meaning) ?? meaning.trim());
    }
    const codeOf = (/** @type {string} */ character) => BigInt(character.codePointAt(0) ?? 0);
    const byCode = Array.from(meanings.keys(), (character) => `${character}=${codeOf(character)}`).join("\n");
    let { tile } = state;

    /** @type {Notation["encode"]} */
    const encode = (meaning) => {
        for (const [character, known] of meanings) if (known === meaning && character !== " ") return codeOf(character);
        const word = typeof meaning === "bigint" ? spell(meaning) : meaning;
        let spare = [...(USUAL_TILES[word] ?? ""), ...SPARE_TILES].find((character) => !meanings.has(character));
        for (let code = 0xc0; !spare; code++)
            if (!meanings.has(String.fromCodePoint(code))) spare = String.fromCodePoint(code);
        meanings.set(spare, meaning);
        tile = `${tile.trimEnd()}\n${spare}=${word}`;
        return codeOf(spare);
    };
    /** What lies past the end of a short line is a wall. @param {Dungeon} map */
    const linesOf = (map) => {
        const characters = Array.from(map.cells, (code) =>
            String.fromCodePoint(Number(code > 0n ? code : encode(code))),
        );
        return rowsOf(map, characters)
            .map((row) => `${row.join("")}\n`)
            .join("");
    };
    return {
        maps: read(state.source, { ...pick(state, READING), tile: byCode }).maps,
        encode,
        write: (edited) => ({ source: edited.map(linesOf).join("\n"), tile }),
    };
}

/**
 * The other maps of the source stay. What was set in order to read the old text does not apply to the new.
 * @param {State} state @param {Scene} scene @param {(map: Dungeon, encode: Notation["encode"]) => Dungeon} edit
 * @returns {Partial<State>}
 */
function rewritten(state, scene, edit) {
    const { maps, encode, write } = state.tile.trim() ? inTiles(state) : inNumbers(scene);
    const edited = maps.map((map, index) => (index === scene.index ? edit(map, encode) : map));
    return { ...cleared(READING), ...write(edited), name: state.name.replace(/\.[^.]*$/, ".txt") };
}

/** A level cannot be read without the tiles of its start and of one goal. @param {Dungeon} map @param {Cell} cell */
export const isOnlyMark = ({ start, goals = [] }, cell) =>
    isSame(cell, start) || (goals.length === 1 && isSame(cell, goals[0]));

/** @param {State} state @param {Scene} scene */
const coveredOf = (state, scene) => valuesIn(state.covered[scene.index] ?? "");

/** @param {State} state @param {Scene} scene @param {Cell[]} cells @param {bigint} value @returns {Partial<State>} */
export function withCells(state, scene, cells, value) {
    const valueAt = (/** @type {Cell} */ cell) => scene.map.cells[indexOf(scene.map, cell)];
    const changed = cells.filter((cell) => valueAt(cell) !== value && !isOnlyMark(scene.map, cell));
    if (changed.length === 0) return {};
    const covered = coveredOf(state, scene);
    for (const cell of changed) {
        if (value === WALL && valueAt(cell)) covered.set(nameOf(cell), valueAt(cell));
        else covered.delete(nameOf(cell));
    }
    const fields = rewritten(state, scene, (map, encode) => {
        const next = map.cells.slice();
        for (const cell of changed) next[indexOf(map, cell)] = encode(value);
        return { ...map, cells: next };
    });
    return { ...fields, covered: { ...state.covered, [scene.index]: listOf(covered) } };
}

/** @param {State} state @param {Scene} scene @param {Cell} cell */
export function withWallToggled(state, scene, cell) {
    const isWall = scene.map.cells[indexOf(scene.map, cell)] === WALL;
    return withCells(state, scene, [cell], isWall ? (coveredOf(state, scene).get(nameOf(cell)) ?? 0n) : WALL);
}

/** @param {State} state @param {Scene} scene @param {Cell} cell @param {"from" | "to"} end @returns {Partial<State>} */
export function withEnd(state, scene, cell, end) {
    const { start, goals = [] } = scene.map;
    const marked = end === "from" ? (start ? [start] : []) : goals;
    if (marked.length && !isOnlyMark(scene.map, cell)) {
        const fields = rewritten(state, scene, (map, encode) => {
            const cells = map.cells.slice();
            // A level that has several goals gets one more.
            if (marked.length === 1) cells[indexOf(map, marked[0])] = encode(0n);
            cells[indexOf(map, cell)] = encode(end === "from" ? "start" : "goal");
            return { ...map, cells };
        });
        return { ...fields, [end]: "", route: "" };
    }
    // A corner alone had put the other end opposite it, where that should stay.
    const other = end === "from" ? "to" : "from";
    const place = end === "from" ? scene.solution?.goal : scene.solution?.start;
    const isImplied = state[end] && !cellNamed(state[end]) && !state[other];
    return { ...(place && isImplied ? { [other]: nameOf(place) } : {}), [end]: nameOf(cell), route: "" };
}

/**
 * Adds a row or a column of zeros before the one numbered `at`, or removes that one. The ends move with their cells.
 * @param {State} state @param {Scene} scene @param {"row" | "col"} axis @param {number} at @param {1 | -1} growth
 * @returns {Partial<State>}
 */
export function withLine(state, scene, axis, at, growth) {
    const [rows, cols] = [
        scene.map.rows + (axis === "row" ? growth : 0),
        scene.map.cols + (axis === "col" ? growth : 0),
    ];
    const moved = (/** @type {Cell} */ cell) => ({
        ...cell,
        [axis]: cell[axis] + (cell[axis] >= at + +(growth < 0) ? growth : 0),
    });
    const isGone = (/** @type {Cell} */ cell) => growth < 0 && cell[axis] === at;
    const fields = rewritten(state, scene, (map, encode) => {
        const cells = new BigInt64Array(rows * cols).fill(growth > 0 ? encode(0n) : 0n);
        map.cells.forEach((value, index) => {
            const cell = cellAt(map, index);
            if (!isGone(cell)) cells[indexOf({ cols }, moved(cell))] = value;
        });
        const { start, goals = [] } = scene.map;
        for (const mark of [...(goals.every(isGone) ? goals : []), ...(start && isGone(start) ? [start] : [])]) {
            cells[indexOf({ cols }, inside({ rows, cols }, mark))] = map.cells[indexOf(map, mark)];
        }
        return { rows, cols, cells };
    });
    const [from, to] = [state.from, state.to].map((name) => {
        const cell = cellNamed(name);
        return cell ? nameOf(inside({ rows, cols }, moved(cell))) : name;
    });
    /** @type {Map<string, bigint>} */
    const covered = new Map();
    for (const [name, value] of coveredOf(state, scene)) {
        const cell = cellNamed(name);
        if (cell && !isGone(cell)) covered.set(nameOf(moved(cell)), value);
    }
    return { ...fields, ...NO_WORK, from, to, covered: { ...state.covered, [scene.index]: listOf(covered) } };
}
