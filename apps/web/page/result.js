// Shows the answer and the open tab, and passes keys and clicks to that tab's mode.
import { boardOf } from "./board.js";
import { inside, isSame } from "./cells.js";
import { element, enable, onClicks, say } from "./dom.js";
import { reveal, showBoard, watchGrid } from "./grid.js";
import { editing, startStroke } from "./modes/edit.js";
import { beginEntry, draft, showEntry, watchEntry } from "./modes/entry.js";
import { complaint, forgetComplaint } from "./modes/mode.js";
import { quizzing } from "./modes/quiz.js";
import { tracing } from "./modes/trace.js";
import { pause, watching, watchSteps } from "./modes/watch.js";
import { showPicture } from "./picture.js";
import { showRemarks } from "./remarks.js";
import { look, state } from "./store.js";
import { orRefusal, Refusal } from "./wasm.js";
import { tellAnswer, tellQuestion } from "./words.js";

/** @import {Cell} from "./cells.js" */
/** @import {Board} from "./grid.js" */
/** @import {Scene, Solved} from "./model.js" */
/** @import {Mode} from "./modes/mode.js" */

/** @type {Map<string, Mode<Solved>>} */
const MODES = new Map(Object.entries({ edit: editing, fill: watching, quiz: quizzing, trace: tracing }));

/** @type {Record<string, Cell | undefined>} */
const ARROW_KEYS = {
    ArrowRight: { row: 0, col: 1 },
    ArrowLeft: { row: 0, col: -1 },
    ArrowDown: { row: 1, col: 0 },
    ArrowUp: { row: -1, col: 0 },
};

/** @type {{name: string, mode: Mode<Solved>, scene: Solved, cursor: Cell} | undefined} What is on the screen. */
let shown;

/** Stands in for a mode that cannot show the map. @param {string} objection @returns {Mode<Solved>} */
const objecting = (objection) => ({
    show: (scene) => ({ board: boardOf(scene, undefined), words: ["", ""], error: objection }),
    choose() {},
    actions: () => ({}),
});

/** @param {Board} board @returns {Board} */
function withDraft(board) {
    const text = draft;
    if (text === undefined) return board;
    return { ...board, lookOf: (cell) => ({ ...board.lookOf(cell), ...(isSame(cell, board.cursor) && { text }) }) };
}

/** @param {[string, string]} words */
function showAnswer([headline, detail]) {
    say("answer", headline);
    say("detail", detail);
}

/** @param {string} reason */
export function showNoResult(reason) {
    say("question", tellQuestion());
    showRemarks(undefined, undefined);
    shown = undefined;
    pause();
    element("board").hidden = true;
    showAnswer(["No answer yet", reason]);
    showPicture(undefined);
}

/** @param {Scene} next */
export function showResult(next) {
    // A map without a solution can still be edited, which is the one mode that does without.
    const scene = /** @type {Solved} */ (next);
    const name = next.solution && MODES.has(state.mode) ? state.mode : "edit";
    const wanted = MODES.get(name) ?? editing;
    const objection = wanted.objection?.(scene);
    const view = objection ? new Refusal(objection) : orRefusal(() => wanted.show(scene));
    const mode = view instanceof Refusal ? objecting(view.message) : wanted;
    if (mode !== watching) pause();

    element("board").hidden = false;
    element("result").dataset.mode = objection ? "none" : name;
    for (const tab of MODES.keys()) {
        element(`mode-${tab}`).ariaPressed = String(tab === name);
        enable(`mode-${tab}`, tab === "edit" || next.solution);
    }
    enable("jump-tightest", next.solution?.tightest);

    const { board, words, answer, trail, error, picture, entry } = view instanceof Refusal ? mode.show(scene) : view;
    shown = { name, mode, scene, cursor: board.cursor ?? { row: 0, col: 0 } };
    say("question", tellQuestion(next.solution));
    showAnswer(next.refusal ? ["No answer yet", ""] : (answer ?? tellAnswer(scene.map, scene.solution)));
    // A remark would give away an answer that the mode hides.
    showRemarks(answer ? undefined : next.solution, next.refusal);
    if (entry !== undefined) showEntry(name === "quiz" ? "Need of" : "Cell", shown.cursor, entry);
    say("sum", words[0]);
    say("reason", words[1]);
    say("trail", trail ?? "");
    say("mode-error", complaint || (error ?? ""));
    showBoard(withDraft(board));
    showPicture(picture === null ? undefined : next.solution, { ...picture, title: state.name });
}

/** @param {Cell} cell */
const choose = (cell) => shown?.mode.choose(shown.scene, cell);

/** @param {Cell} from @param {string} key */
function chooseBeside(from, key) {
    const step = ARROW_KEYS[key];
    if (!shown || !step) return;
    const cell = inside(shown.scene.map, { row: from.row + step.row, col: from.col + step.col });
    if (!isSame(cell, shown.cursor)) choose(cell);
}

/** Puts text into the selected cell, if the open tab takes it as one cell. @param {string} text */
export const takeCell = (text) => shown?.mode.take?.(shown.scene, shown.cursor, text) ?? false;

/** @param {string} name */
const actionFor = (name) => shown?.mode.actions(shown.scene, shown.cursor)[name];

/** What a key does, if it is the open tab's. They work wherever the focus is, unless a control there has a use for them. @param {KeyboardEvent} event */
function keyAction({ key, target, ctrlKey, metaKey, altKey }) {
    if (!shown || ctrlKey || metaKey || altKey || !(target instanceof Element)) return undefined;
    if (target !== document.body && !target.closest("#result, header")) return undefined;
    if (target.matches("input, select") || (target.matches("button") && (key === "Enter" || key === " ")))
        return undefined;
    const { cursor, mode } = shown;
    if (ARROW_KEYS[key]) return () => chooseBeside(cursor, key);
    if (mode.take && /^[-+\d]$/.test(key)) return () => beginEntry(key);
    if (mode.take && (key === "Enter" || key === "F2")) return () => beginEntry();
    return actionFor(key) ?? actionFor(key.toUpperCase());
}

/** @param {Cell | undefined} cell */
function jumpTo(cell) {
    if (cell && shown?.mode.take) choose(cell);
    if (cell) reveal(cell);
}

export function watchResult() {
    const grid = element("grid");
    /** @type {Cell | undefined} */
    let entered;
    for (const type of ["keydown", "pointerdown", "input"]) addEventListener(type, forgetComplaint, true);
    addEventListener("keydown", (event) => {
        const action = keyAction(event);
        if (!action) return;
        event.preventDefault();
        grid.focus({ preventScroll: true });
        action();
    });
    element("board").addEventListener(
        "click",
        ({ target }) => target instanceof HTMLButtonElement && actionFor(`#${target.id}`)?.(),
    );
    grid.addEventListener("dblclick", () => shown?.mode.take && !grid.matches(".painting") && beginEntry());
    watchGrid(choose, () => (shown?.name === "edit" ? startStroke() : undefined));
    watchSteps();
    element("value").addEventListener("keydown", () => (entered = shown?.cursor));
    watchEntry(takeCell, (arrow) => entered && chooseBeside(entered, arrow));
    for (const mode of MODES.keys()) {
        element(`mode-${mode}`).addEventListener("click", () => {
            look({ mode, cursor: "" });
            grid.focus({ preventScroll: true });
        });
    }
    onClicks({
        "jump-start": () => jumpTo(shown?.scene.solution?.start),
        "jump-tightest": () => jumpTo(shown?.scene.solution?.tightest),
        "jump-goal": () => jumpTo(shown?.scene.solution?.goal),
    });
}
