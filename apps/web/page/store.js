// Holds the state, and the earlier ones for Undo.
import { DEFAULTS } from "./model.js";

/** @import {State} from "./model.js" */

const MOST_UNDOS = 50;

/** @type {State} */
export let state = { ...DEFAULTS, source: "" };

/** @type {State[]} */
export const earlier = [];
let lastCause = "";
let listener = () => {};

/** @param {() => void} render */
export function onChange(render) {
    listener = render;
}

/**
 * @param {Partial<State>} fields
 * @param {string} [cause] makes the change one to undo; changes in a row with the same cause are undone together
 */
export function change(fields, cause) {
    if (cause && cause !== lastCause && earlier.push(state) > MOST_UNDOS) earlier.shift();
    lastCause = cause ?? lastCause;
    state = { ...state, ...fields };
    listener();
}

/** Another map, with nothing kept from the one before but the mode. @param {Partial<State>} fields */
export function replace(fields) {
    lastCause = "";
    change({ ...DEFAULTS, mode: state.mode, ...fields }, state.source.length || earlier.length ? "replace" : undefined);
}

export function undo() {
    lastCause = "";
    change({ ...earlier.pop(), mode: state.mode });
}
