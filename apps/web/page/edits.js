// Changes to the map that is shown. Each returns a step for the store, with the source written anew. Here a cell is a
// word: its tile in a level, and otherwise its number or X.
import { cellNamed, indexOf, inside, nameOf, rowsOf, spell, textOf, WALL } from "./cells.js";
import { tellOptions } from "./fields.js";
import { readCell } from "./library.js";
import { cleared, inForce, MENDS, NO_WORK } from "./state.js";
import { CHARACTERS, charactersIn, IDS, namedTiles, withWords, wordsOf } from "./tiles.js";

/** @import {Cell, Dungeon} from "./cells.js" */
/** @import {Scene} from "./model.js" */
/** @import {State} from "./state.js" */
/** @import {Step} from "./store.js" */
/** @import {Kind} from "./tiles.js" */

/** @type {Record<string, string>} */
const USUAL_TILES = { X: "#", 0: ".", start: "@", goal: ">" };

/** @param {Dungeon} map */
const wordsIn = (map) => map.tiles ?? Array.from(map.cells, spell);

/** @param {Dungeon} map @param {Cell} cell */
export const wordAt = (map, cell) => map.tiles?.[indexOf(map, cell)] ?? spell(map.cells[indexOf(map, cell)]);

/** Spells alike the meanings that are one word. @param {string} words */
function plainly(words) {
    const value = readCell(words, "wall");
    return value === undefined ? words.trim().toLowerCase() : spell(value);
}

/** A change in the making, which may have to add tiles to the legend. */
class Edit {
    /** @param {State} state @param {Scene} scene */
    constructor(state, scene) {
        this.state = state;
        this.scene = scene;
        /** @type {string[]} What is done besides what was asked. */
        this.remarks = [];
    }

    /** The tiles in the legend or on the map. @param {Kind} kind */
    tiles(kind) {
        return new Set([...namedTiles(this.state, kind), ...new Set(this.scene.map.tiles)].filter(Boolean));
    }

    /** The word for a plain number, X, start or goal. A level without such a tile is given one. @param {string} meaning */
    wordFor(meaning) {
        const { kind } = this.scene;
        if (!kind) return meaning;
        const tiles = this.tiles(kind);
        const known = [USUAL_TILES[meaning] ?? " ", ...tiles].find(
            (tile) => tile !== " " && plainly(wordsOf(this.state, kind, tile)) === meaning,
        );
        if (known) return known;
        let spare = kind === CHARACTERS ? USUAL_TILES[meaning] : undefined;
        for (let count = 0; !spare || tiles.has(spare) || wordsOf(this.state, kind, spare); count++)
            spare = kind.spare(count);
        this.state = { ...this.state, ...withWords(this.state, kind, spare, meaning) };
        this.remarks.push(`The legend has a new tile: ${spare} means ${meaning}.`);
        return spare;
    }

    /** The word for what was typed, if it can be a cell. A level's own tiles come first. @param {string} text */
    wordTyped(text) {
        const { kind } = this.scene;
        if (kind && this.tiles(kind).has(text)) return text;
        const value = readCell(text, this.state.wall);
        if (value !== undefined) return kind === IDS && value !== WALL ? spell(value) : this.wordFor(spell(value));
        return kind === CHARACTERS && charactersIn(text.trim()).length === 1 ? charactersIn(text.trim())[0] : undefined;
    }

    /** What lies past the end of a short line stays so, unless the line now goes on after it. @param {string[]} row */
    lineOf(row) {
        const [first, last] = [row.findIndex(Boolean), row.findLastIndex(Boolean)];
        const canIndent = !wordsOf(this.state, CHARACTERS, " ") && !this.state["other-tiles"];
        const filler = (/** @type {number} */ col) => (canIndent && col < first ? " " : this.wordFor("X"));
        const tiles = row.slice(0, last + 1).map((tile, col) => tile || filler(col));
        return `${tiles.join("")}\n`;
    }

    /** The step that puts `words` in place of the map's own. The other maps of the source stay. @param {string[]} words @returns {Step} */
    finish(words, cols = this.scene.map.cols) {
        const { maps, index, kind } = this.scene;
        const texts = maps.map((map, number) => {
            const rows = number === index ? rowsOf(words, cols) : rowsOf(wordsIn(map), map.cols);
            if (kind !== CHARACTERS) return textOf(rows.map((row) => row.map((word) => word || "X")));
            // An empty line at either end would not be read as a row.
            for (const row of [rows[0], rows[rows.length - 1]]) if (!row.some(Boolean)) row[0] = this.wordFor("X");
            return rows.map((row) => this.lineOf(row)).join("");
        });
        // A level's numbers are in its legend, which is not written anew.
        const mends = inForce(this.state, MENDS).filter((name) => !kind || (name !== "wall" && name !== "scale"));
        if (mends.length)
            this.remarks.push(`The text is written anew, and no longer needs ${tellOptions(this.state, mends)}.`);
        return {
            ...cleared(mends),
            ...(kind && { [kind.option]: this.state[kind.option] }),
            source: texts.join(kind === CHARACTERS ? "\n" : "\n\n"),
            notice: this.remarks.length ? { text: this.remarks.join(" ") } : undefined,
        };
    }
}

/** What lies under walls, by the name of the cell. @param {State} state @param {Scene} scene */
const coveredOf = (state, scene) =>
    new Map(
        Array.from((state.covered[scene.index] ?? "").matchAll(/(\d+,\d+)=(\S+)/g), ([, name, word]) => [
            name,
            decodeURIComponent(word),
        ]),
    );

/** @param {State} state @param {Scene} scene @param {Map<string, string>} covered */
const withCovered = (state, scene, covered) => ({
    covered: {
        ...state.covered,
        [scene.index]: Array.from(covered, ([name, word]) => `${name}=${encodeURIComponent(word)}`).join(" "),
    },
});

/**
 * Puts what was typed, or else a plain meaning, into cells. Gives nothing if the text cannot be a cell.
 * @param {State} state @param {Scene} scene @param {Cell[]} cells @param {{text: string} | {meaning: string}} content
 * @returns {Step | undefined}
 */
export function withCells(state, scene, cells, content) {
    const [{ map, kind }, edit] = [scene, new Edit(state, scene)];
    const word = "text" in content ? edit.wordTyped(content.text) : edit.wordFor(content.meaning);
    if (word === undefined) return undefined;
    const changed = cells.filter((cell) => wordAt(map, cell) !== word);
    if (changed.length === 0) return {};
    const isWall = (kind ? plainly(wordsOf(edit.state, kind, word)) : word) === "X";
    const [words, covered] = [[...wordsIn(map)], coveredOf(state, scene)];
    for (const cell of changed) {
        const index = indexOf(map, cell);
        if (!isWall) covered.delete(nameOf(cell));
        else if (map.cells[index] !== WALL && words[index] !== "0") covered.set(nameOf(cell), words[index]);
        words[index] = word;
    }
    return { ...edit.finish(words), ...withCovered(state, scene, covered) };
}

/** A wall that is taken away gives back what it covered. @param {State} state @param {Scene} scene @param {Cell} cell */
export function withWallToggled(state, scene, cell) {
    if (scene.map.cells[indexOf(scene.map, cell)] !== WALL) return withCells(state, scene, [cell], { meaning: "X" });
    const text = coveredOf(state, scene).get(nameOf(cell));
    return withCells(state, scene, [cell], text ? { text } : { meaning: "0" });
}

/** Moves a level's own tile for an end if only floor is lost by that, and otherwise sets the rule. @param {State} state @param {Scene} scene @param {Cell} cell @param {"from" | "to"} end @returns {Step} */
export function withEnd(state, scene, cell, end) {
    const { map, kind, solution } = scene;
    const meaning = end === "from" ? "start" : "goal";
    const meaningOf = (/** @type {string} */ tile) => kind && tile && plainly(wordsOf(state, kind, tile));
    const marks = new Set([...new Set(map.tiles)].filter((tile) => meaningOf(tile) === meaning));
    if (kind && !state[end] && meaningOf(wordAt(map, cell)) === "0" && (marks.size || !solution)) {
        const [edit, words] = [new Edit(state, scene), [...wordsIn(map)]];
        const marked = words.flatMap((word, index) => (marks.has(word) ? [index] : []));
        // A level that has several gets one more.
        if (marked.length === 1) words[marked[0]] = wordAt(map, cell);
        words[indexOf(map, cell)] = edit.wordFor(meaning);
        return { ...edit.finish(words), route: "" };
    }
    // A corner alone had put the other end opposite it, where that should stay.
    const other = end === "from" ? "to" : "from";
    const place = end === "from" ? solution?.goal : solution?.start;
    const isImplied = !kind && state[end] && !cellNamed(state[end]) && !state[other];
    return { ...(place && isImplied ? { [other]: nameOf(place) } : {}), [end]: nameOf(cell), route: "" };
}

/**
 * Adds a row or a column of floor before the one numbered `at`, or removes that one. The ends move with their cells.
 * @param {State} state @param {Scene} scene @param {"row" | "col"} axis @param {number} at @param {1 | -1} growth
 * @returns {Step}
 */
export function withLine(state, scene, axis, at, growth) {
    const edit = new Edit(state, scene);
    const rows = rowsOf(wordsIn(scene.map), scene.map.cols);
    const floor = growth > 0 ? edit.wordFor("0") : "";
    /** @template T @param {T[]} list @param {T} added */
    const resize = (list, added) => (growth > 0 ? list.splice(at, 0, added) : list.splice(at, 1));
    if (axis === "row") resize(rows, Array(scene.map.cols).fill(floor));
    // An empty line parts two floors, and must go on doing so.
    else rows.forEach((row) => resize(row, row.some(Boolean) ? floor : ""));

    const size = { rows: rows.length, cols: rows[0].length };
    const moved = (/** @type {Cell} */ cell) => ({
        ...cell,
        [axis]: cell[axis] + (cell[axis] >= at + +(growth < 0) ? growth : 0),
    });
    const [from, to] = [state.from, state.to].map((name) => {
        const cell = cellNamed(name);
        return cell ? nameOf(inside(size, moved(cell))) : name;
    });
    /** @type {Map<string, string>} */
    const covered = new Map();
    for (const [name, word] of coveredOf(state, scene)) {
        const cell = cellNamed(name);
        if (cell && (growth > 0 || cell[axis] !== at)) covered.set(nameOf(moved(cell)), word);
    }
    return { ...edit.finish(rows.flat(), size.cols), ...NO_WORK, from, to, ...withCovered(state, scene, covered) };
}

/** A map of floor. A level keeps its tiles, and has its start and its goal in two corners. @param {State} state @param {Kind | undefined} kind @param {number} rows @param {number} cols */
export function blankMap(state, kind, rows, cols) {
    const map = { rows, cols, cells: new BigInt64Array() };
    const edit = new Edit({ ...state, ...cleared(MENDS) }, { maps: [map], index: 0, map, kind });
    const words = Array(rows * cols).fill(edit.wordFor("0"));
    if (kind) [words[0], words[words.length - 1]] = [edit.wordFor("start"), edit.wordFor("goal")];
    return edit.finish(words);
}
