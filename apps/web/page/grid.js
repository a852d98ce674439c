// A scrolling grid that keeps elements only for the cells in sight, so that its speed does not depend on the map.
import { clamp, inside, isSame } from "./cells.js";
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
 * @property {boolean} isLevel whether the cells are tiles, which can be read when they are small
 * @property {Cell | undefined} cursor
 * @property {(cell: Cell) => Look} lookOf
 */

const RULER = 22;
/** Round the cells, for the cursor's outline. */
const PAD = 3;
/** Cells are this large where the map has to scroll anyway, and no smaller than the next where it then fits. */
const USUAL_CELL = 46;
const SMALLEST_CELL = 22;
const LARGEST_CELL = 92;

const viewport = element("grid");
const sheet = element("sheet");

/** @type {Board | undefined} */
let board;
let size = { width: 0, height: 0, margin: 0 };
/** @type {Cell | undefined} Where the pointer last was, during a drag. */
let dragged;

/** @param {Board} shown */
function measure({ rows, cols, characters, isLevel }) {
    const margin = 12 + 7 * String(rows - 1).length;
    const tallest = parseFloat(getComputedStyle(viewport).maxHeight) - RULER - 2 * PAD;
    const across = Math.floor((viewport.offsetWidth - margin - 2 * PAD) / cols);
    const narrowest = Math.max(SMALLEST_CELL, 7 * characters + 6);
    const least = isLevel ? narrowest : across < narrowest ? USUAL_CELL : Math.min(USUAL_CELL, across);
    const height = clamp(Math.min(across, Math.floor(tallest / rows)), Math.min(least, USUAL_CELL), LARGEST_CELL);
    const text = height < USUAL_CELL ? narrowest : Math.ceil(characters * height * 0.2) + 10;
    return { width: Math.max(height, text), height, margin };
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

/** Scrolls just enough to show the cell and its neighbours, or if it is far away, puts it in the middle. @param {Cell} cell */
export function reveal({ row, col }) {
    /** @param {number} scrolled @param {number} room @param {number} index @param {number} step */
    const near = (scrolled, room, index, step) => {
        const spare = room >= 3 * step ? step : 0;
        const least = Math.min(Math.max(scrolled, (index + 1) * step + 2 * PAD + spare - room), index * step - spare);
        return Math.abs(least - scrolled) > 3 * step ? (index + 0.5) * step - room / 2 : least;
    };
    viewport.scrollLeft = near(viewport.scrollLeft, viewport.clientWidth - size.margin, col, size.width);
    viewport.scrollTop = near(viewport.scrollTop, viewport.clientHeight - RULER, row, size.height);
    paint();
}

/** @param {Board} next */
export function showBoard(next) {
    const [cursorMoved, old] = [!isSame(next.cursor, board?.cursor), size];
    board = next;
    // The cells stay where they are under a brush.
    if (dragged) return paint();
    const [left, top] = [viewport.scrollLeft, viewport.scrollTop];
    size = measure(next);
    Object.assign(viewport, { ariaRowCount: next.rows, ariaColCount: next.cols });
    for (const [name, pixels] of Object.entries({ ...size, ruler: RULER })) {
        sheet.style.setProperty(`--${name}`, `${pixels}px`);
    }
    sheet.classList.toggle("roomy", size.width >= 70 && next.characters <= 4);
    sheet.classList.toggle("dense", size.height < 40);
    sheet.style.width = `${size.margin + next.cols * size.width + 2 * PAD}px`;
    sheet.style.height = `${RULER + next.rows * size.height + 2 * PAD}px`;
    element("jumps").hidden = sheet.offsetWidth <= viewport.clientWidth && sheet.offsetHeight <= viewport.clientHeight;
    // A longer number widens every column, and the cell that took it must stay where it is on the screen.
    if (next.cursor && !cursorMoved) {
        const { row, col } = next.cursor;
        viewport.scrollTo(left + col * (size.width - old.width), top + row * (size.height - old.height));
    }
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

/** Scrolls the grid, and the page by what is left over. @param {number} x @param {number} y */
function pan(x, y) {
    const top = viewport.scrollTop;
    viewport.scrollBy(x, y);
    scrollBy(0, y - (viewport.scrollTop - top));
}

/**
 * @param {(cell: Cell) => void} choose
 * @param {() => ((cells: Cell[]) => void) | undefined} startStroke gives what to do with the cells of a drag, if anything
 */
export function watchGrid(choose, startStroke) {
    /** @type {ReturnType<typeof startStroke>} */
    let stroke;
    /** @type {Map<number, PointerEvent>} The last event of each pointer that is down while the brush is in hand. */
    const pointers = new Map();
    /** @type {Cell[]} A finger paints nothing until it moves on or lifts, since a second one may join it to pan. */
    const held = [];
    viewport.addEventListener("scroll", paint);
    addEventListener("resize", () => board && showBoard(board));
    viewport.addEventListener("click", (event) => {
        const cell = cellHit(event);
        if (cell) choose(cell);
    });
    viewport.addEventListener("pointerdown", (event) => {
        const cell = event.button === 0 ? cellHit(event) : undefined;
        if (pointers.size) [stroke, held.length] = [undefined, 0];
        else if (!cell) return;
        else {
            // This ends any typing, before the cursor moves.
            viewport.focus({ preventScroll: true });
            if (!(stroke = startStroke())) return;
            held.push((dragged = cell));
        }
        pointers.set(event.pointerId, event);
        viewport.setPointerCapture(event.pointerId);
        if (event.pointerType !== "touch") stroke?.(held.splice(0));
    });
    viewport.addEventListener("pointermove", (event) => {
        const last = pointers.get(event.pointerId);
        if (!last || !dragged) return;
        pointers.set(event.pointerId, event);
        if (!stroke)
            return pan((last.clientX - event.clientX) / pointers.size, (last.clientY - event.clientY) / pointers.size);
        const cells = cellsCrossed(dragged, event);
        dragged = cells.at(-1) ?? dragged;
        if (cells.length) stroke([...held.splice(0), ...cells]);
    });
    viewport.addEventListener("pointerup", () => held.length && stroke?.(held.splice(0)));
    viewport.addEventListener("lostpointercapture", (event) => {
        if (event.target !== viewport || !pointers.delete(event.pointerId) || pointers.size) return;
        [dragged, held.length] = [undefined, 0];
        if (board) showBoard(board);
    });
}
