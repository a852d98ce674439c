// The three things to do with a solved map: edit it, fill its table, and trace a route on it.
import { editingBoard, fillingBoard, tracingBoard } from "./board.js";
import { cellsAlong, distance, fillOrder, indexOf, isBetween, movesBetween, movesIn, nameOf, spell } from "./cells.js";
import { element, find, onClick, say } from "./dom.js";
import { showPicture } from "./files.js";
import { showBoard, watchGrid } from "./grid.js";
import { after, orRefusal, readCell, Refusal, richestRoute, WALL } from "./library.js";
import { attemptOf, rulesOf, withCell } from "./model.js";
import { change, state } from "./store.js";
import { tellAnswer, tellAttempt, tellSum } from "./words.js";

/** @import {Board} from "./grid.js" */
/** @import {Cell, Dungeon, Solution} from "./library.js" */

/**
 * @typedef {object} Mode
 * @property {() => {board: Board, words: [string, string], error?: string, route?: string}} show
 * @property {(cell: Cell) => void} choose
 * @property {(key: string) => boolean | void} press false for a key that it has no use for
 */

/** @type {Record<string, string | undefined>} */
const ARROW_KEYS = { ArrowRight: "R", ArrowLeft: "L", ArrowDown: "D", ArrowUp: "U" };

/** @type {Dungeon} */
let map;
/** @type {Solution} */
let solution;
let cursor = { row: 0, col: 0 };

// ---- Editing ----

const valueField = find("value", HTMLInputElement);

/** @param {bigint} value */
const setCell = (value) => change(withCell(map, cursor, value), `cell ${nameOf(cursor)}`);
const toggleWall = () => setCell(map.cells[indexOf(map, cursor)] === WALL ? 0n : WALL);

/** Both ends are named, because a corner alone would move the other one. @param {"from" | "to"} end */
const setEnd = (end) => change({ from: nameOf(solution.start), to: nameOf(solution.goal), [end]: nameOf(cursor) }, end);

/** @param {boolean} isFinal */
function takeValue(isFinal) {
    const value = readCell(valueField.value, state.wall);
    if (value !== undefined) setCell(value);
    else if (isFinal || valueField.value.length > 1) {
        say("mode-error", `“${valueField.value}” is neither X nor a whole number within ±(2^63 − 1).`);
    }
    return value !== undefined;
}

/** @type {Mode} */
const editing = {
    show() {
        cursor = { row: Math.min(cursor.row, map.rows - 1), col: Math.min(cursor.col, map.cols - 1) };
        say("value-label", `Cell ${nameOf(cursor)}`);
        if (document.activeElement !== valueField) valueField.value = spell(map.cells[indexOf(map, cursor)]);
        return { board: editingBoard(map, solution, cursor), words: tellSum(cursor) };
    },
    choose(cell) {
        cursor = { row: Math.max(cell.row, 0), col: Math.max(cell.col, 0) };
        showMode(map, solution);
    },
    press(key) {
        const move = ARROW_KEYS[key];
        if (move) return this.choose(after(cursor, move));
        if (key === "Home" || key === "End") return this.choose(key === "Home" ? solution.start : solution.goal);
        if (/^x$/i.test(key)) return toggleWall();
        if (/^[sg]$/i.test(key)) return setEnd(/s/i.test(key) ? "from" : "to");
        if (!/^([-+\d]|Enter)$/.test(key)) return false;
        valueField.focus();
        valueField.select();
        // A digit is left to the browser, which now types it into the field.
        return key === "Enter";
    },
};

// ---- Filling ----

/** @type {ReturnType<typeof setInterval> | undefined} */
let player;

const total = () => fillOrder(solution).count;
const filled = () => Math.max(0, Math.min(Math.floor(Number(state.filled)) || 0, total()));

export function pause() {
    clearInterval(player);
    player = undefined;
    say("play", "Play");
    element("story").ariaLive = "polite";
}

/** @param {number} count */
function fillTo(count) {
    pause();
    change({ filled: String(Math.max(0, Math.min(count, total()))) });
}

/** Slow enough to read on a small map, and over in half a minute on any. */
function playOrPause() {
    const WHOLE_MS = 30000;
    if (player) return pause();
    if (filled() === total()) fillTo(0);
    const interval = Math.min(Math.max(WHOLE_MS / total(), 50), 1200);
    const advance = () => {
        change({ filled: String(Math.min(filled() + Math.ceil((total() * interval) / WHOLE_MS - 0.001), total())) });
        if (filled() === total()) pause();
    };
    player = setInterval(advance, interval);
    say("play", "Pause");
    element("story").ariaLive = "off";
    advance();
}

/** @type {Mode} */
const filling = {
    show() {
        Object.assign(element("progress"), { max: total(), value: filled() });
        say("progress-label", `${filled()} of ${total()}`);
        /** @type {[string, string]} */
        const words = filled()
            ? tellSum(fillOrder(solution).cellAt(filled() - 1))
            : [
                  "need = max(1, least need of the next cells − this cell)",
                  "A cell’s need is the least health on arriving there. It rests on the cells after it, so the table " +
                      "fills backward from the goal.",
              ];
        if (filled() === total() && solution.health) words[1] += " This is the start, so that is the answer.";
        return { board: fillingBoard(map, solution, filled()), words };
    },
    choose(cell) {
        if (isBetween(solution.start, cell, solution.goal)) fillTo(fillOrder(solution).turnOf(cell) + 1);
    },
    press(key) {
        const move = ARROW_KEYS[key];
        if (move) return this.choose(after(fillOrder(solution).cellAt(Math.max(filled() - 1, 0)), move));
        if (key === " ") return playOrPause();
        const count = { Enter: filled() + 1, Backspace: filled() - 1, Home: 0, End: total() }[key];
        return count === undefined ? false : fillTo(count);
    },
};

// ---- Tracing ----

/** @type {Cell | undefined} */
let death;

/** @type {Mode} */
const tracing = {
    show() {
        find("health", HTMLInputElement).placeholder = solution.health ? String(solution.health) : "";
        const attempt = attemptOf(state, map, solution);
        death = attempt instanceof Refusal ? undefined : attempt.verdict.death;
        find("jump-death", HTMLButtonElement).disabled = !death;
        if (attempt instanceof Refusal) {
            return { board: tracingBoard(map, solution, undefined), words: ["", ""], error: attempt.message };
        }
        const route = attempt.isWhole ? attempt.moves : "";
        return { board: tracingBoard(map, solution, attempt), words: tellAttempt(solution, attempt), route };
    },
    /** Keeps as much of the route as can still lead to the cell. */
    choose(cell) {
        if (!isBetween(solution.start, cell, solution.goal)) return;
        const kept = traced().filter((step) => isBetween(solution.start, step, cell));
        change({ route: [...kept, cell].map((step, i) => movesBetween(kept[Math.max(i - 1, 0)], step)).join("") });
    },
    press(key) {
        const cells = traced();
        const last = cells[cells.length - 1];
        const move = ARROW_KEYS[key];
        if (move) return this.choose(after(last, move));
        if (key === "Home") return this.choose(solution.start);
        return key === "Backspace" ? this.choose(cells[Math.max(distance(solution.start, last) - 1, 0)]) : false;
    },
};

const traced = () => cellsAlong(solution, movesIn(state.route));

function traceRichest() {
    const route = orRefusal(() => richestRoute(map, rulesOf(state)));
    if (typeof route !== "string") return say("mode-error", route?.message ?? "Walls close every route.");
    change({ route });
    jumpTo(death);
}

// ---- All three ----

const modeName = () => (state.mode === "fill" || state.mode === "trace" ? state.mode : "edit");
const mode = () => ({ edit: editing, fill: filling, trace: tracing })[modeName()];

/** @param {Dungeon} nextMap @param {Solution} nextSolution @param {Cell} [wanted] a cell to scroll to */
export function showMode(nextMap, nextSolution, wanted) {
    if (nextSolution !== solution || state.mode !== "fill") pause();
    [map, solution] = [nextMap, nextSolution];
    element("result").dataset.mode = modeName();
    find(`mode-${modeName()}`, HTMLInputElement).checked = true;
    find("jump-tightest", HTMLButtonElement).disabled = find("trace-best", HTMLButtonElement).disabled =
        !solution.tightest;
    const [headline, detail] = tellAnswer(map, solution);
    const { board, words, error, route } = mode().show();
    say("answer", headline);
    say("detail", detail);
    say("sum", words[0]);
    say("reason", words[1]);
    say("mode-error", error ?? "");
    showBoard(board, wanted);
    showPicture(map, route ?? "", headline);
}

/** @param {Cell | undefined} cell */
function jumpTo(cell) {
    if (cell && modeName() === "edit") cursor = cell;
    showMode(map, solution, cell);
}

export function watchModes() {
    watchGrid((cell) => mode().choose(cell));
    element("grid").addEventListener("keydown", (event) => {
        if (!event.ctrlKey && !event.metaKey && !event.altKey && mode().press(event.key) !== false)
            event.preventDefault();
    });
    element("grid").addEventListener("dblclick", () => modeName() === "edit" && editing.press("Enter"));
    valueField.addEventListener("input", () => takeValue(false));
    valueField.addEventListener("keydown", ({ key }) => {
        if (key !== "Escape" && !(key === "Enter" && takeValue(true))) return;
        element("grid").focus();
        showMode(map, solution);
    });
    element("progress").addEventListener("input", () => fillTo(find("progress", HTMLInputElement).valueAsNumber));
    for (const [id, action] of Object.entries({
        "make-wall": toggleWall,
        "make-start": () => setEnd("from"),
        "make-goal": () => setEnd("to"),
        "fill-back": () => fillTo(filled() - 1),
        "fill-step": () => fillTo(filled() + 1),
        play: playOrPause,
        "trace-clear": () => change({ route: "" }),
        "trace-best": () => change({ route: solution.route ?? "" }),
        "trace-richest": traceRichest,
        "jump-start": () => jumpTo(solution.start),
        "jump-tightest": () => jumpTo(solution.tightest),
        "jump-death": () => jumpTo(death),
        "jump-goal": () => jumpTo(solution.goal),
    })) {
        onClick(id, action);
    }
}
