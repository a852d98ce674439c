// Places on a map, and ways between them.
import { after, WALL } from "./library.js";

/** @import {Cell, Dungeon, Solution} from "./library.js" */

/** @param {Cell} cell */
export const nameOf = (cell) => `${cell.row},${cell.col}`;

/** @param {Cell | undefined} a @param {Cell | undefined} b */
export const isSame = (a, b) => a !== undefined && a.row === b?.row && a.col === b.col;

/** @param {Dungeon} map @param {Cell} cell */
export const indexOf = (map, cell) => cell.row * map.cols + cell.col;

/** @param {Cell} a @param {Cell} b */
export const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);

/** Whether `cell` lies in the rectangle of the other two. @param {Cell} a @param {Cell} cell @param {Cell} b */
export const isBetween = (a, cell, b) => distance(a, cell) + distance(cell, b) === distance(a, b);

/** Sideways, and then up or down. @param {Cell} from @param {Cell} to */
export function movesBetween(from, to) {
    const across = (to.col < from.col ? "L" : "R").repeat(Math.abs(to.col - from.col));
    return across + (to.row < from.row ? "U" : "D").repeat(Math.abs(to.row - from.row));
}

/** @param {string} typed */
export const movesIn = (typed) => typed.toUpperCase().replace(/[\s,]/g, "");

/** The cells of a route, up to its first move that leads no nearer the goal. @param {Solution} ends @param {string} moves */
export function cellsAlong({ start, goal }, moves) {
    const cells = [start];
    for (const move of moves) {
        const cell = after(cells[cells.length - 1], move);
        if (distance(cell, goal) !== distance(start, goal) - cells.length) break;
        cells.push(cell);
    }
    return cells;
}

/** The table fills row by row, from the goal to the start. @param {Solution} ends */
export function fillOrder({ start, goal }) {
    const width = Math.abs(start.col - goal.col) + 1;
    return {
        count: width * (Math.abs(start.row - goal.row) + 1),
        /** @param {Cell} cell */
        turnOf: (cell) => Math.abs(cell.row - goal.row) * width + Math.abs(cell.col - goal.col),
        /** @param {number} turn @returns {Cell} */
        cellAt: (turn) => ({
            row: goal.row + Math.sign(start.row - goal.row) * Math.floor(turn / width),
            col: goal.col + Math.sign(start.col - goal.col) * (turn % width),
        }),
    };
}

/** As text that the library reads back. @param {bigint} value */
export const spell = (value) => (value === WALL ? "X" : String(value));

/** In brackets, which no other format can be mistaken for. @param {Dungeon} map */
export function textOf({ rows, cols, cells }) {
    const words = Array.from(cells, spell);
    const width = rows === 1 ? 0 : words.reduce((widest, word) => Math.max(widest, word.length), 0);
    const padded = words.map((word) => word.padStart(width));
    const lines = Array.from(
        { length: rows },
        (_, row) => `[${padded.slice(row * cols, (row + 1) * cols).join(", ")}]`,
    );
    return `[${lines.join(",\n ")}]`;
}
