// Holds the state and its history. Everything that changes the state comes through here.
import { labelOf } from "./dom.js";
import { fits } from "./library.js";
import { mapsOf } from "./model.js";
import { cleared, EMPTY, isSameWork } from "./state.js";

/** @import {State, VIEW} from "./state.js" */
/** @typedef {{past: State[], state: State, future: State[]}} Timeline the nearest step of each list is its last */

const MOST_STEPS = 200;
const MOST_BYTES = 1 << 28;

export let state = EMPTY;
/** What the last step did that nobody asked for, or why it was not taken. */
export let notice = "";

/** @type {State[]} */
let past = [];
/** @type {State[]} */
let future = [];
/** @type {object | undefined} */
let lastGesture;

/** Shows the state again. */
export let refresh = () => {};

/** @param {() => void} render */
export function onChange(render) {
    refresh = render;
}

/** The nearest steps whose sources fit. @param {State[]} steps @param {number} room */
export function nearest(steps, room) {
    let first = steps.length;
    while (first > 0 && steps.length - first < MOST_STEPS && (room -= steps[first - 1].source.length) >= 0) first--;
    return steps.slice(first);
}

/** @param {State} next @param {Partial<State>} fields those that were set on purpose */
function endsOffTheMap(next, fields) {
    const ends = /** @type {const} */ (["from", "to"]).filter((end) => next[end] && !(end in fields));
    const map = ends.length ? mapsOf(next)?.map : undefined;
    return map ? ends.filter((end) => !fits(map, { [end]: next[end] })) : [];
}

/**
 * One step of the history.
 * @param {Partial<State>} fields
 * @param {object} [gesture] changes in a row with the same one, such as a stroke of paint, are one step
 */
export function change(fields, gesture) {
    const next = { ...state, ...fields };
    const lost = endsOffTheMap(next, fields);
    notice = lost.map((end) => `“${labelOf(end)}: ${next[end]}” is off this map, so it was reset.`).join(" ");
    if (!isSameWork(next, state)) {
        const isNewStep = !gesture || gesture !== lastGesture;
        if (isNewStep && state !== EMPTY) past = nearest([...past, state], MOST_BYTES);
        [future, lastGesture] = [[], gesture];
    }
    state = { ...next, ...cleared(lost) };
    refresh();
}

/** Another map, with nothing kept from the one before but the mode. @param {Partial<State>} fields */
export const replace = (fields) => change({ ...EMPTY, mode: state.mode, method: state.method, ...fields });

/** @param {Partial<Pick<State, (typeof VIEW)[number]>>} fields */
export function look(fields) {
    state = { ...state, ...fields };
    refresh();
}

/** @param {string} text */
export function notify(text) {
    notice = text;
    refresh();
}

/** @param {State[]} from @param {State[]} to */
function travel(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(state);
    [state, notice, lastGesture] = [next, "", undefined];
    refresh();
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** @returns {Timeline} */
export const timeline = () => ({ past, state, future });

/** @param {Timeline} kept */
export function resume(kept) {
    ({ past, state, future } = kept);
}
