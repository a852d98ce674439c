// What stands below the answer: the library's remarks on it, and the page's notice of the last step.
import { isSame, nameOf } from "./cells.js";
import { element, make, makeButton } from "./dom.js";
import { tryFreeMovement } from "./library.js";
import { messageOf } from "./messages.js";
import { remembering } from "./model.js";
import { change, notice } from "./store.js";

/** @import {Solution} from "./library.js" */
/** @import {Advice, Refusal} from "./wasm.js" */

const MOST_STARTS_OFFERED = 12;
/** Trying free movement can take far longer than the answer did, so on a larger map it waits for a pause. */
const MOST_CELLS_AT_ONCE = 2500;
const PAUSE_MS = 1000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {{remark?: string, advice?: Advice[]}} told */
function addRemark({ remark, advice = [] }) {
    if (remark) element("remarks").append(messageOf(remark, advice));
}

/** @param {Solution} solution */
function offerStarts({ start, starts }) {
    const bar = make("div", "bar", `The level has ${starts.length} starts. This answer is from`);
    for (const cell of starts.slice(0, MOST_STARTS_OFFERED)) {
        const button = makeButton(nameOf(cell), () => change({ from: nameOf(cell) }));
        bar.append(Object.assign(button, { ariaPressed: String(isSame(cell, start)) }));
    }
    element("remarks").append(bar);
}

const showOnce = remembering(
    (/** @type {Solution | undefined} */ solution, /** @type {Refusal | undefined} */ refusal) => {
        clearTimeout(timer);
        element("remarks").replaceChildren();
        if (!solution) return addRemark({ remark: refusal?.message, advice: refusal?.advice });
        if (solution.starts.length > 1) offerStarts(solution);
        if (solution.remark) addRemark(solution);
        else if (solution.needs.length <= MOST_CELLS_AT_ONCE) addRemark(tryFreeMovement());
        else timer = setTimeout(() => addRemark(tryFreeMovement()), PAUSE_MS);
    },
);

const showNotice = remembering((/** @type {typeof notice} */ told) => {
    const offer = told?.offer;
    const buttons = offer ? [makeButton(offer.label, () => change(offer.fields))] : [];
    element("notice").replaceChildren(...(told ? [told.text, ...buttons] : []));
});

/** @param {Solution | undefined} solution @param {Refusal | undefined} refusal why there is none */
export function showRemarks(solution, refusal) {
    showOnce(solution, refusal);
    showNotice(notice);
}
