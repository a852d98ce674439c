// Maps, and places on them.

/**
 * @typedef {{row: number, col: number}} Cell
 * @typedef {{rows: number, cols: number, cells: BigInt64Array, tiles?: string[]}} Dungeon a level has the tile of each
 *     cell, which is "" past the end of a short line
 */

export const WALL = -(2n ** 63n);

/** @param {Cell} cell */
export const nameOf = (cell) => `${cell.row},${cell.col}`;

/** @param {string} name @returns {Cell | undefined} */
export function cellNamed(name) {
    const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(name);
    return match ? { row: Number(match[1]), col: Number(match[2]) } : undefined;
}

/** @param {Cell | undefined} a @param {Cell | undefined} b */
export const isSame = (a, b) => a !== undefined && a.row === b?.row && a.col === b.col;

/** @param {{cols: number}} map @param {Cell} cell */
export const indexOf = (map, cell) => cell.row * map.cols + cell.col;

/** @param {Dungeon} map @param {number} index @returns {Cell} */
export const cellAt = (map, index) => ({ row: Math.floor(index / map.cols), col: index % map.cols });

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** The nearest cell of the map. @param {{rows: number, cols: number}} map @param {Cell} cell @returns {Cell} */
export const inside = (map, { row, col }) => ({ row: clamp(row, 0, map.rows - 1), col: clamp(col, 0, map.cols - 1) });

/** @param {Cell} a @param {Cell} b */
const distance = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col);

/** Whether `cell` lies in the rectangle of the other two. @param {Cell} a @param {Cell} cell @param {Cell} b */
export const isBetween = (a, cell, b) => distance(a, cell) + distance(cell, b) === distance(a, b);

/** Which of the nine cells round `from`, in reading order, `to` is; or -1 if it is further. @param {Cell} from @param {Cell} to */
export function directionOf(from, to) {
    const [down, right] = [to.row - from.row, to.col - from.col];
    return Math.abs(down) > 1 || Math.abs(right) > 1 ? -1 : 3 * down + right + 4;
}

/** As text that the library reads back. @param {bigint} value */
export const spell = (value) => (value === WALL ? "X" : String(value));

/** @param {string[]} words one for each cell @param {number} cols */
export const rowsOf = (words, cols) =>
    Array.from({ length: words.length / cols }, (_, row) => words.slice(row * cols, (row + 1) * cols));

/** In brackets, which no other format can be mistaken for. @param {string[][]} rows */
export function textOf(rows) {
    const width = rows.length === 1 ? 0 : rows.flat().reduce((widest, word) => Math.max(widest, word.length), 0);
    return `[${rows.map((row) => `[${row.map((word) => word.padStart(width)).join(", ")}]`).join(",\n ")}]`;
}

/** @param {Dungeon[]} maps */
export const textOfMaps = (maps) =>
    maps.map((map) => textOf(rowsOf(Array.from(map.cells, spell), map.cols))).join("\n\n");

/** Values of cells as the state holds them: "0,1=5 2,2=X". @param {Map<string, bigint>} values by the cell's name */
export const listOf = (values) => Array.from(values, ([name, value]) => `${name}=${spell(value)}`).join(" ");

/** @param {string} list */
export const valuesIn = (list) =>
    new Map(
        Array.from(list.matchAll(/(\d+,\d+)=(X|-?\d+)/g), ([, name, value]) => [
            name,
            value === "X" ? WALL : BigInt(value),
        ]),
    );
