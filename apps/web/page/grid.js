// A scrolling grid that keeps elements only for the cells in sight, so that its speed does not depend on the map.
import { isSame } from "./cells.js";
import { element, make } from "./dom.js";

/** @import {Cell} from "./library.js" */

/**
 * @typedef {object} Look
 * @property {string} text
 * @property {string} aside the smaller line
 * @property {string} arrow
 * @property {string} tag
 * @property {string} label what a screen reader says
 * @property {string[]} classes
 * @property {number} heat from -1 to 1
 *
 * @typedef {object} Board
 * @property {number} rows
 * @property {number} cols
 * @property {number} characters of the longest text
 * @property {Cell | undefined} cursor
 * @property {(cell: Cell) => Look} lookOf
 */

const RULER = 22;
const SMALLEST_CELL = 46;
const LARGEST_CELL = 92;

const viewport = element("grid");
const sheet = element("sheet");

/** @type {Board | undefined} */
let board;
let size = { width: 0, height: 0, margin: 0 };

/** @param {Board} shown */
function measure({ rows, cols, characters }) {
    const margin = 12 + 7 * String(rows - 1).length;
    const tallest = parseFloat(getComputedStyle(viewport).maxHeight) - RULER;
    const fitting = Math.floor(Math.min((viewport.offsetWidth - margin - 4) / cols, (tallest - 4) / rows));
    const height = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
    return { width: Math.max(height, Math.ceil(characters * height * 0.2) + 10), height, margin };
}

/** @param {HTMLElement} part @param {number} x @param {number} y */
function placed(part, x, y) {
    part.style.translate = `${x}px ${y}px`;
    return part;
}

/** @param {Board} shown @param {Cell} cell */
function cellElement(shown, cell) {
    const look = shown.lookOf(cell);
    const isCursor = isSame(cell, shown.cursor);
    const part = make("div", ["cell", look.heat < 0 ? "loss" : "gain", ...look.classes].join(" "));
    part.classList.toggle("cursor", isCursor);
    Object.assign(part, { id: `cell-${cell.row}-${cell.col}`, role: "gridcell", ariaLabel: look.label });
    Object.assign(part, { ariaColIndex: cell.col + 1, ariaSelected: isCursor });
    part.style.setProperty("--heat", `${Math.round(Math.abs(look.heat) * 100)}%`);
    part.append(make("b", "", look.text), make("small", "", look.aside));
    if (look.arrow) part.append(make("i", "arrow", look.arrow));
    if (look.tag) part.append(make("i", "tag", look.tag));
    if (isCursor) viewport.setAttribute("aria-activedescendant", part.id);
    return placed(part, size.margin + cell.col * size.width, RULER + cell.row * size.height);
}

/** @param {number} scrolled @param {number} room @param {number} step @param {number} count */
function inSight(scrolled, room, step, count) {
    const first = Math.max(0, Math.floor(scrolled / step) - 1);
    const end = Math.min(count, Math.ceil((scrolled + room) / step) + 1);
    return Array.from({ length: end - first }, (_, i) => first + i);
}

function paint() {
    const shown = board;
    if (!shown) return;
    const rows = inSight(viewport.scrollTop, viewport.clientHeight, size.height, shown.rows);
    const cols = inSight(viewport.scrollLeft, viewport.clientWidth, size.width, shown.cols);
    viewport.removeAttribute("aria-activedescendant");
    const lines = rows.map((row) => {
        const line = Object.assign(make("div", ""), { role: "row", ariaRowIndex: row + 1 });
        line.append(...cols.map((col) => cellElement(shown, { row, col })));
        return line;
    });
    element("rows").replaceChildren(...lines);
    element("col-ruler").replaceChildren(
        ...cols.map((col) => placed(make("span", "", `${col}`), size.margin + col * size.width, 0)),
    );
    element("row-ruler").replaceChildren(
        ...rows.map((row) => placed(make("span", "", `${row}`), 0, row * size.height)),
    );
}

/** Scrolls no further than it takes to show the cell and its neighbours. @param {Cell} cell */
function reveal({ row, col }) {
    /** @param {number} scrolled @param {number} room @param {number} index @param {number} step */
    const near = (scrolled, room, index, step) => {
        const spare = room >= 3 * step ? step : 0;
        return Math.min(Math.max(scrolled, (index + 1) * step + spare - room), index * step - spare);
    };
    viewport.scrollLeft = near(viewport.scrollLeft, viewport.clientWidth - size.margin, col, size.width);
    viewport.scrollTop = near(viewport.scrollTop, viewport.clientHeight - RULER, row, size.height);
}

/** @param {Board} next @param {Cell} [wanted] a cell to scroll to */
export function showBoard(next, wanted) {
    const cursorMoved = next.cursor && !isSame(next.cursor, board?.cursor);
    board = next;
    size = measure(next);
    Object.assign(viewport, { ariaRowCount: next.rows, ariaColCount: next.cols });
    for (const [name, pixels] of Object.entries({ ...size, ruler: RULER })) {
        sheet.style.setProperty(`--${name}`, `${pixels}px`);
    }
    sheet.classList.toggle("roomy", size.width >= 70 && next.characters <= 4);
    sheet.style.width = `${size.margin + next.cols * size.width + 2}px`;
    sheet.style.height = `${RULER + next.rows * size.height + 2}px`;
    const target = wanted ?? (cursorMoved ? next.cursor : undefined);
    if (target) reveal(target);
    paint();
    element("jumps").hidden = sheet.offsetWidth <= viewport.clientWidth && sheet.offsetHeight <= viewport.clientHeight;
}

/** @param {(cell: Cell) => void} choose */
export function watchGrid(choose) {
    viewport.addEventListener("scroll", paint);
    addEventListener("resize", () => board && showBoard(board));
    viewport.addEventListener("click", (event) => {
        const part = event.target instanceof Element ? event.target.closest(".cell") : null;
        const [, row, col] = part?.id.split("-") ?? [];
        if (part) choose({ row: Number(row), col: Number(col) });
    });
}
