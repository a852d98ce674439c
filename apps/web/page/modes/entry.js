// Typing into the selected cell, as in a spreadsheet: nothing changes until the entry ends.
import { nameOf } from "../cells.js";
import { element, find, say } from "../dom.js";
import { refresh, state } from "../store.js";
import { complain } from "./mode.js";

/** @import {Cell} from "../cells.js" */

const field = find("value", HTMLInputElement);

/** @type {string | undefined} What has been typed so far. */
export let draft;
/** Begun by typing over the cell, so that left and right leave it instead of moving the caret. */
let isOverwriting = false;

/** @param {string} noun @param {Cell} cursor @param {string} text */
export function showEntry(noun, cursor, text) {
    say("value-label", `${noun} ${nameOf(cursor)}`);
    if (draft === undefined && field.value !== text) field.value = text;
}

/** @param {string} [typed] the first character; without one, the old text is selected */
export function beginEntry(typed) {
    field.focus({ preventScroll: true });
    isOverwriting = typed !== undefined;
    if (typed === undefined) return field.select();
    draft = field.value = typed;
    refresh();
}

/** @param {(text: string) => boolean} take false if it cannot be a cell @param {(arrow: string) => void} moveOn from the cell that took it */
export function watchEntry(take, moveOn) {
    const commit = () => {
        const text = draft?.trim();
        draft = undefined;
        const isTaken = !text || take(text);
        if (isTaken) refresh();
        else complain(`“${text}” is neither X nor a whole number within ±(2^63 − 1), so the cell is as it was.`);
        return isTaken;
    };
    field.addEventListener("input", () => {
        draft = field.value;
        refresh();
    });
    field.addEventListener("blur", () => {
        // It is still the active element when only the window has lost the focus.
        if (document.activeElement === field) return;
        isOverwriting = false;
        if (draft !== undefined) commit();
    });
    field.addEventListener("keydown", (event) => {
        const key = event.key === "Tab" && isOverwriting ? (event.shiftKey ? "ArrowLeft" : "ArrowRight") : event.key;
        const isMove = /^Arrow(Up|Down)$/.test(key) || (isOverwriting && /^Arrow(Left|Right)$/.test(key));
        if (event.isComposing || !(isMove || key === "Enter" || key === "Escape")) return;
        event.preventDefault();
        if (key === "Escape") draft = undefined;
        if (commit() && isMove) moveOn(key);
        // A phone's keyboard stays up for the learner's next cell.
        if (isOverwriting || key !== "Enter" || state.mode !== "quiz") element("grid").focus({ preventScroll: true });
    });
}
