// What a cell looks like in every mode, and the marks that the modes add.
import { cellAt, directionOf, indexOf, isSame, nameOf, WALL } from "./cells.js";
import { BLOCKED, OUTSIDE, REACHED } from "./library.js";
import { remembering } from "./model.js";
import { show, showNeed } from "./words.js";

/** @import {Cell, Dungeon} from "./cells.js" */
/** @import {Board, Look} from "./grid.js" */
/** @import {Route, Solution} from "./library.js" */
/** @import {Scene} from "./model.js" */

const ARROWS = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"].map((arrow) => arrow && `${arrow}\uFE0E`);
const LINK = "⇢";

/** @param {Iterable<bigint>} values */
function rangeOf(values) {
    let [least, most] = [0n, 0n];
    for (const value of values) {
        if (value < least && value !== WALL) least = value;
        if (value > most) most = value;
    }
    return { least, most };
}

const survey = remembering((/** @type {Dungeon} */ map, /** @type {Solution | undefined} */ solution) => {
    const { least, most } = rangeOf(map.cells);
    const widest = [least, most, rangeOf(solution?.needs ?? []).most];
    const goals = new Set(solution?.goals.map(nameOf));
    // In a level the needs are small print, which is left out where it does not fit.
    const texts = map.tiles ? [...new Set(map.tiles)] : widest.map(show);
    return { least, most, goals, characters: texts.reduce((longest, text) => Math.max(longest, text.length), 1) };
});

/** The steps at which a route enters each cell, by the cell's index. */
const visitsOf = remembering((/** @type {Route} */ route) => {
    /** @type {Map<number, number[]>} */
    const visits = new Map();
    route.path.forEach((index, step) => visits.get(index)?.push(step) ?? visits.set(index, [step]));
    return visits;
});

/**
 * @param {Scene} scene
 * @param {Cell | undefined} cursor
 * @param {(cell: Cell, look: Look, need: bigint) => void} adjust
 * @returns {Board}
 */
export function boardOf({ map, solution }, cursor, adjust = () => {}) {
    const { least, most, goals, characters } = survey(map, solution);
    /** @param {Cell} cell */
    const lookOf = (cell) => {
        const value = map.cells[indexOf(map, cell)];
        const need = solution?.needs[indexOf(map, cell)] ?? OUTSIDE;
        const tile = map.tiles?.[indexOf(map, cell)];
        const isOutside = need === OUTSIDE && solution && !solution.whyNoNeeds;
        const ends = [isSame(cell, solution?.start) && "start", goals.has(nameOf(cell)) && "goal"];
        /** @type {Look} */
        const look = {
            text: tile ?? show(value),
            aside: "",
            corner: "",
            tag: ends.filter(Boolean).join(", "),
            label: `${nameOf(cell)}: ${tile ? `${tile}, ` : ""}${value === WALL ? "wall" : value}`,
            classes: [
                value === WALL ? "wall" : "",
                isOutside ? "outside" : "",
                tile === undefined ? "" : tile ? "tile-cell" : "void",
            ],
            heat: value === WALL || !value ? 0 : Number(value) / Number(value < 0n ? -least : most),
        };
        adjust(cell, look, value === WALL ? OUTSIDE : need);
        if (look.tag) look.label += `, ${look.tag}`;
        return look;
    };
    return { rows: map.rows, cols: map.cols, characters, isLevel: Boolean(map.tiles), cursor, lookOf };
}

/** @param {Look} look @param {string} name @param {string} spoken */
export function mark(look, name, spoken) {
    look.classes.push(name);
    look.label += `, ${spoken}`;
}

/** @param {bigint} need */
export const spokenNeed = (need) => (need < 0n ? "no way on" : `needs ${need}`);

/** Makes the cell's own number the small one, to leave room for a method's. @param {Look} look @param {bigint} [value] */
export function showInstead(look, value) {
    if (look.classes.includes("wall")) return;
    [look.text, look.aside] = [value === undefined ? "" : showNeed(value), look.text];
    if (value === undefined) look.classes.push("waiting");
}

/**
 * Returns the last step at which the route enters the cell, if it does.
 * @param {Look} look @param {Dungeon} map @param {Cell} cell @param {Route} route @param {"best" | "own"} kind
 */
export function markRoute(look, map, cell, route, kind) {
    const steps = visitsOf(route).get(indexOf(map, cell));
    if (!steps) return undefined;
    mark(look, kind, kind === "best" ? "on the best route" : "on your route");
    const onward = steps
        .filter((step) => step + 1 < route.path.length)
        .map((step) => cellAt(map, route.path[step + 1]));
    look.corner = [...new Set(onward.map((next) => ARROWS[directionOf(cell, next)] ?? LINK))].join("");
    return steps.at(-1);
}

/** The best route; or where there is none, what he can reach and what blocks him. @param {Look} look @param {Cell} cell @param {Scene} scene */
export function markBest(look, cell, { map, solution }) {
    if (solution?.best) markRoute(look, map, cell, solution.best, "best");
    if (solution?.blockage?.[indexOf(map, cell)] === REACHED) mark(look, "reached", "he can reach it");
    if (solution?.blockage?.[indexOf(map, cell)] === BLOCKED) mark(look, "blocked", "he is blocked here");
    if (isSame(cell, solution?.tightest)) mark(look, "tightest", "tightest");
}
