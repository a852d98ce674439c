// Holds the state of the open document and its steps for Undo. Everything that changes the state comes through here.
import { EMPTY, isSameWork } from "./state.js";

/** @import {State, VIEW} from "./state.js" */
/**
 * @typedef {{past: State[], state: State, future: State[]}} Timeline the nearest step of each list is its last
 * @typedef {{label: string, fields: Partial<State>}} Offer a button that sets those fields
 * @typedef {{text: string, offer?: Offer}} Notice
 * @typedef {Partial<State> & {notice?: Notice}} Step the fields that change, and what to say about that
 */

const MOST_STEPS = 200;
const MOST_BYTES = 1 << 28;

export let state = EMPTY;
/** @type {Notice | undefined} What the last step did that nobody asked for, or why it was not taken. */
export let notice;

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

/**
 * One step of the history.
 * @param {Step} step
 * @param {object} [gesture] changes in a row with the same one, such as a stroke of paint, are one step
 */
export function change({ notice: told, ...fields }, gesture) {
    const next = { ...state, ...fields };
    const isNewStep = !gesture || gesture !== lastGesture;
    notice = told ?? (isNewStep ? undefined : notice);
    if (!isSameWork(next, state)) {
        if (isNewStep) past = nearest([...past, state], MOST_BYTES);
        [future, lastGesture] = [[], gesture];
    }
    state = next;
    refresh();
}

/** @param {Partial<Pick<State, (typeof VIEW)[number]>>} fields */
export function look(fields) {
    state = { ...state, ...fields };
    refresh();
}

/** @param {string} text */
export function notify(text) {
    notice = { text };
    refresh();
}

/** @param {State[]} from @param {State[]} to */
function travel(from, to) {
    const next = from.pop();
    if (!next) return;
    to.push(state);
    [state, notice, lastGesture] = [next, undefined, undefined];
    refresh();
}

export const stepBack = () => travel(past, future);
export const stepForward = () => travel(future, past);

/** @returns {Timeline} */
export const timeline = () => ({ past, state, future });

/** Takes up another document. @param {Timeline} kept @param {Notice} [told] @param {object} [gesture] that made it */
export function resume(kept, told, gesture) {
    [past, state, future] = [[...kept.past], kept.state, [...kept.future]];
    [notice, lastGesture] = [told, gesture];
    refresh();
}
