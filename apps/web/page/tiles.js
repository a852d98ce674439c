// The legend of a level, which the state holds as the lines "CHARS=WORDS" of one option or "IDS=WORDS" of another.
// A tile is one character or one tile number, as text. Only the library knows what the words mean.

/** @import {State} from "./state.js" */

/**
 * @typedef {object} Kind of level
 * @property {"tile" | "tile-id"} option that holds its legend
 * @property {(names: string) => string[]} tilesIn the part of a line before its "="; of a range, only its ends
 * @property {(names: string, tile: string) => string | undefined} without that part less a tile, if it names the tile
 * @property {(count: number) => string} spare the tiles to give out, by a count from 0
 */

const SPARE_CHARACTERS = "~!^*%&+$:;abcdefghijklmnopqrstuvwyzABCDEFHIJKLMNOPQRTUVWYZ";

/** A variation selector only says how to draw the character before it. @param {string} text */
export const charactersIn = (text) => [...text.replace(/[\uFE00-\uFE0F]/g, "")];

/** Makes a blank tile visible. @param {string} tile */
export const showTile = (tile) => (tile === " " ? "␣" : tile === "\t" ? "⇥" : tile);

/** @type {Kind} */
export const CHARACTERS = {
    option: "tile",
    tilesIn: charactersIn,
    without: (names, tile) => (names.includes(tile) ? charactersIn(names).join("").replaceAll(tile, "") : undefined),
    spare: (count) => SPARE_CHARACTERS[count] ?? String.fromCodePoint(0xc0 + count),
};

/** Each number or range of "1,5,20-35". @param {string} names */
const rangesIn = (names) =>
    Array.from(names.matchAll(/(-?\d+)(?:\s*-\s*(-?\d+))?/g), ([, low, high = low]) => [BigInt(low), BigInt(high)]);

/** @type {Kind} */
export const IDS = {
    option: "tile-id",
    tilesIn: (names) => rangesIn(names).flat().map(String),
    without(names, tile) {
        if (!/^-?\d+$/.test(tile)) return undefined;
        const [ranges, id] = [rangesIn(names), BigInt(tile)];
        if (!ranges.some(([low, high]) => low <= id && id <= high)) return undefined;
        return ranges
            .flatMap(([low, high]) => [
                [low, high < id ? high : id - 1n],
                [low > id ? low : id + 1n, high],
            ])
            .filter(([low, high]) => low <= high)
            .map(([low, high]) => (low === high ? low : `${low}-${high}`))
            .join();
    },
    spare: String,
};

/** The kind of level that the legend is for, if there is a legend. @param {Partial<State>} state */
export function kindOf(state) {
    if (state["tile-id"]) return IDS;
    return state.tile || state["other-tiles"] ? CHARACTERS : undefined;
}

/** The least legend that makes a map a level: one of its tiles, without a meaning. @param {State} state @param {string} option */
export function listing({ source }, option) {
    const [tile = "0"] = (option === "tile" ? /\S/u : /\d+/).exec(typeof source === "string" ? source : "") ?? [];
    return { [option]: `${tile}=` };
}

/** @param {string} legend */
export const linesIn = (legend) =>
    legend
        .split("\n")
        .filter((line) => line.trim())
        .map((line) => {
            const [, names = line, words = ""] = /^(.+)=(.*)$/su.exec(line) ?? [];
            return { names, words };
        });

/** @param {ReturnType<typeof linesIn>} lines */
const legendOf = (lines) => lines.map(({ names, words }) => `${names}=${words}`).join("\n");

/** The legend as the library takes it, without the tiles that are only listed. @param {string} legend */
export const meaningful = (legend) => legendOf(linesIn(legend).filter(({ words }) => words.trim()));

/** @param {State} state @param {Kind} kind */
export const namedTiles = (state, kind) => linesIn(state[kind.option]).flatMap(({ names }) => kind.tilesIn(names));

/** The words of one tile, as they were typed. @param {State} state @param {Kind} kind @param {string} tile */
export const wordsOf = (state, kind, tile) =>
    linesIn(state[kind.option]).find(({ names }) => kind.without(names, tile) !== undefined)?.words ?? "";

/**
 * Gives a tile a line of its own, or with no words at all takes it out of the legend.
 * @param {State} state @param {Kind} kind @param {string} tile @param {string} [words] @returns {Partial<State>}
 */
export function withWords(state, kind, tile, words) {
    const own = words === undefined ? [] : [{ names: tile, words }];
    const lines = linesIn(state[kind.option]).flatMap((line) => {
        const rest = kind.without(line.names, tile);
        return rest === undefined ? [line] : [...(rest ? [{ ...line, names: rest }] : []), ...own.splice(0)];
    });
    return { [kind.option]: legendOf([...lines, ...own]) };
}
