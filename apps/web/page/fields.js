// Joins the text fields to the state, and lists beside the answer those that are set.
import { element, labelOf, makeButton } from "./dom.js";
import { remembering } from "./model.js";
import { cleared, ENDS, inForce, LEGEND, MENDS, OPTIONS, PLAY } from "./state.js";
import { change, state } from "./store.js";

/** @import {Option, State} from "./state.js" */

const PAUSE_MS = 2000;
const LIST = new Intl.ListFormat("en-GB");

const FIELDS = /** @type {const} */ ([...MENDS, ...ENDS, ...PLAY, "other-tiles", "number", "route", "health"]);

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} */ (element(name));

/** @type {{target: EventTarget | null, time: number} | undefined} */
let typing;

/** Keys typed into one field without a pause are one step. A paste is a step of its own. @param {Event} event */
export function gestureOf(event) {
    const { target, timeStamp: time } = event;
    const isKey =
        event instanceof InputEvent &&
        (event.data?.length === 1 || /^(deleteContent|insertLineBreak|insertComposition)/.test(event.inputType));
    if (!isKey || event.inputType === "insertFromPaste") return (typing = undefined);
    if (typing?.target !== target || time - typing.time > PAUSE_MS) typing = { target, time };
    return Object.assign(typing, { time });
}

/** @param {string} name */
export const unfold = (name) => document.getElementById(name)?.closest("details")?.setAttribute("open", "");

/** @param {State} ruled @param {Option} name */
function tellOption(ruled, name) {
    if (name === "tile" || name === "tile-id") return labelOf(name);
    const part = field(name);
    const choice = part instanceof HTMLSelectElement && [...part.options].find(({ value }) => value === ruled[name]);
    return `${labelOf(name)}: ${choice ? choice.text : ruled[name].trim()}`;
}

/** @param {State} ruled @param {Option[]} names */
export const tellOptions = (ruled, names) => LIST.format(names.map((name) => `“${tellOption(ruled, name)}”`));

/** @type {(...values: string[]) => void} */
const showInForce = remembering(() => {
    const set = inForce(state).filter((name) => !LEGEND.some((part) => part === name));
    /** @param {string} text @param {Option[]} names */
    const remover = (text, names) =>
        makeButton(text, () => {
            change(cleared(names));
            element("grid").focus({ preventScroll: true });
        });
    const buttons = set.map((name) =>
        Object.assign(remover(tellOption(state, name), [name]), { className: "rule", title: "Remove this rule" }),
    );
    element("in-force").replaceChildren(...(set.length ? ["In force", ...buttons] : []));
    if (set.length > 1) element("in-force").append(remover("Remove all", set));
});

export function showFields() {
    for (const name of FIELDS) {
        // A menu that was given a value that it lacks shows nothing, and yet reads as empty.
        if (field(name).value === state[name] && !field(name).matches("select")) continue;
        const isNew = field(name).value !== state[name];
        field(name).value = state[name];
        if (isNew && state[name]) unfold(name);
    }
    showInForce(...OPTIONS.map((name) => state[name]));
}

export function watchFields() {
    addEventListener("focusout", () => (typing = undefined));
    for (const name of FIELDS) {
        field(name).addEventListener("input", (event) => change({ [name]: field(name).value }, gestureOf(event)));
    }
}
