// A scrolling grid that keeps elements only for the cells in sight, so that its speed does not depend on the map.
import { inside, isSame } from "./cells.js";
import { element, make, write } from "./dom.js";

/** @import {Cell} from "./cells.js" */

/**
 * @typedef {object} Look
 * @property {string} text
 * @property {string} aside the smaller line
 * @property {string} corner such as the arrow of a route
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
/** Round the cells, for the cursor's outline. */
const PAD = 3;
const SMALLEST_CELL = 46;
const LARGEST_CELL = 92;

const viewport = element("grid");
const sheet = element("sheet");

/** @type {Board | undefined} */
let board;
let size = { width: 0, height: 0, margin: 0 };
/** @type {Cell | undefined} Where the pointer last was, during a drag. */
let dragged;

/** @param {Board} shown */
function measure({ rows, cols, characters }) {
    const margin = 12 + 7 * String(rows - 1).length;
    const tallest = parseFloat(getComputedStyle(viewport).maxHeight) - RULER - 2 * PAD;
    const fitting = Math.floor(Math.min((viewport.offsetWidth - margin - 2 * PAD) / cols, tallest / rows));
    const height = Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fitting));
    return { width: Math.max(height, Math.ceil(characters * height * 0.2) + 10), height, margin };
}

/**
 * Elements are used again, since a click on one that is replaced meanwhile is lost.
 * @param {Element} parent @param {number[]} indices @param {() => HTMLElement} create
 * @param {(child: HTMLElement, index: number) => void} update
 */
function fill(parent, indices, create, update) {
    while (parent.childElementCount > indices.length) parent.lastElementChild?.remove();
    while (parent.childElementCount < indices.length) parent.append(create());
    indices.forEach((index, i) => update(/** @type {HTMLElement} */ (parent.children[i]), index));
}

function makeCell() {
    const part = Object.assign(make("div", ""), { role: "gridcell" });
    part.append(make("b", ""), make("small", ""), make("i", "corner"), make("i", "tag"));
    return part;
}

/** @param {HTMLElement} part @param {Board} shown @param {Cell} cell */
function showCell(part, shown, cell) {
    const look = shown.lookOf(cell);
    const isCursor = isSame(cell, shown.cursor);
    part.className = ["cell", look.heat < 0 ? "loss" : "gain", isCursor ? "cursor" : "", ...look.classes].join(" ");
    Object.assign(part, { id: `cell-${cell.row}-${cell.col}`, ariaLabel: look.label });
    Object.assign(part, { ariaColIndex: cell.col + 1, ariaSelected: isCursor });
    part.style.setProperty("--heat", `${Math.round(Math.abs(look.heat) * 100)}%`);
    part.style.translate = `${size.margin + PAD + cell.col * size.width}px ${RULER + PAD + cell.row * size.height}px`;
    [look.text, look.aside, look.corner, look.tag].forEach((text, i) => write(part.children[i], text));
    if (isCursor) viewport.setAttribute("aria-activedescendant", part.id);
}

/** @param {string} id @param {number[]} indices @param {(index: number) => string} placeOf */
const showRuler = (id, indices, placeOf) =>
    fill(
        element(id),
        indices,
        () => make("span", ""),
        (mark, index) => {
            write(mark, String(index));
            mark.style.translate = placeOf(index);
        },
    );

/** @param {number} scrolled @param {number} room @param {number} step @param {number} count */
function inSight(scrolled, room, step, count) {
    const first = Math.max(0, Math.floor(scrolled / step) - 1);
    const end = Math.min(count, Math.ceil((scrolled + room) / step));
    return Array.from({ length: end - first }, (_, i) => first + i);
}

function paint() {
    const shown = board;
    if (!shown) return;
    const rows = inSight(viewport.scrollTop, viewport.clientHeight, size.height, shown.rows);
    const cols = inSight(viewport.scrollLeft, viewport.clientWidth, size.width, shown.cols);
    viewport.removeAttribute("aria-activedescendant");
    const makeRow = () => Object.assign(make("div", ""), { role: "row" });
    fill(element("rows"), rows, makeRow, (line, row) => {
        line.ariaRowIndex = String(row + 1);
        fill(line, cols, makeCell, (part, col) => showCell(part, shown, { row, col }));
    });
    showRuler("col-ruler", cols, (col) => `${size.margin + PAD + col * size.width}px 0`);
    showRuler("row-ruler", rows, (row) => `0 ${PAD + row * size.height}px`);
}

/** Scrolls no further than it takes to show the cell and its neighbours. @param {Cell} cell */
export function reveal({ row, col }) {
    /** @param {number} scrolled @param {number} room @param {number} index @param {number} step */
    const near = (scrolled, room, index, step) => {
        const spare = room >= 3 * step ? step : 0;
        return Math.min(Math.max(scrolled, (index + 1) * step + 2 * PAD + spare - room), index * step - spare);
    };
    viewport.scrollLeft = near(viewport.scrollLeft, viewport.clientWidth - size.margin, col, size.width);
    viewport.scrollTop = near(viewport.scrollTop, viewport.clientHeight - RULER, row, size.height);
    paint();
}

/** @param {Board} next */
export function showBoard(next) {
    const cursorMoved = !isSame(next.cursor, board?.cursor);
    board = next;
    // The cells stay where they are under a brush.
    if (dragged) return paint();
    size = measure(next);
    Object.assign(viewport, { ariaRowCount: next.rows, ariaColCount: next.cols });
    for (const [name, pixels] of Object.entries({ ...size, ruler: RULER })) {
        sheet.style.setProperty(`--${name}`, `${pixels}px`);
    }
    sheet.classList.toggle("roomy", size.width >= 70 && next.characters <= 4);
    sheet.style.width = `${size.margin + next.cols * size.width + 2 * PAD}px`;
    sheet.style.height = `${RULER + next.rows * size.height + 2 * PAD}px`;
    element("jumps").hidden = sheet.offsetWidth <= viewport.clientWidth && sheet.offsetHeight <= viewport.clientHeight;
    if (next.cursor && cursorMoved) reveal(next.cursor);
    else paint();
}

/** @param {Event} event @returns {Cell | undefined} */
function cellHit({ target }) {
    const [, row, col] = (target instanceof Element && target.closest(".cell")?.id.split("-")) || [];
    return row ? { row: Number(row), col: Number(col) } : undefined;
}

/** The cells after `from` up to the pointer, with no gap however fast it moved. @param {Cell} from @param {PointerEvent} event */
function cellsCrossed(from, { clientX, clientY }) {
    const { left, top } = sheet.getBoundingClientRect();
    const to = inside(board ?? { rows: 1, cols: 1 }, {
        row: Math.floor((clientY - top - RULER - PAD) / size.height),
        col: Math.floor((clientX - left - size.margin - PAD) / size.width),
    });
    const count = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
    return Array.from({ length: count }, (_, i) => ({
        row: from.row + Math.round(((to.row - from.row) * (i + 1)) / count),
        col: from.col + Math.round(((to.col - from.col) * (i + 1)) / count),
    }));
}

/**
 * @param {(cell: Cell) => void} choose
 * @param {() => ((cells: Cell[]) => void) | undefined} startStroke gives what to do with the cells of a drag, if anything
 */
export function watchGrid(choose, startStroke) {
    /** @type {ReturnType<typeof startStroke>} */
    let stroke;
    viewport.addEventListener("scroll", paint);
    addEventListener("resize", () => board && showBoard(board));
    viewport.addEventListener("click", (event) => {
        const cell = cellHit(event);
        if (cell) choose(cell);
    });
    viewport.addEventListener("pointerdown", (event) => {
        const cell = event.button === 0 ? cellHit(event) : undefined;
        if (!cell) return;
        // This ends any typing, before the cursor moves.
        viewport.focus({ preventScroll: true });
        if (!(stroke = startStroke())) return;
        viewport.setPointerCapture(event.pointerId);
        stroke([(dragged = cell)]);
    });
    viewport.addEventListener("pointermove", (event) => {
        const cells = dragged ? cellsCrossed(dragged, event) : [];
        dragged = cells.at(-1) ?? dragged;
        if (cells.length) stroke?.(cells);
    });
    viewport.addEventListener("lostpointercapture", (event) => {
        if (event.target !== viewport) return;
        dragged = undefined;
        if (board) showBoard(board);
    });
}
