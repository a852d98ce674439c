// The box that holds the map's text, and what the reader has to say about it.
import { textOfMaps } from "./cells.js";
import { element, find, say } from "./dom.js";
import { gestureOf } from "./fields.js";
import { fieldsIn } from "./level_file.js";
import { fragmentIn } from "./link.js";
import { messageOf } from "./messages.js";
import { readingOf, remembering } from "./model.js";
import { openContent, openLink } from "./opening.js";
import { cleared, MENDS } from "./state.js";
import { change, state } from "./store.js";
import { Refusal } from "./wasm.js";

/** @import {Reading} from "./library.js" */

/** A text box lays out all that it holds at every change. */
const LONGEST_SHOWN = 500000;

const box = find("source", HTMLTextAreaElement);

/** @type {unknown} What the box's text came from. */
let boxed;

/** @param {Reading | Refusal} reading */
function showText(reading) {
    const origin = typeof state.source === "string" ? state.source : reading;
    if (origin === boxed) return;
    boxed = origin;
    const text = typeof origin === "string" ? origin : origin instanceof Refusal ? "" : textOfMaps(origin.maps);
    const fits = text.length <= LONGEST_SHOWN;
    box.value = fits ? text : "";
    box.placeholder = fits
        ? "Paste a map or a link here, or drop a file anywhere."
        : "This map is too long to show here.";
}

const showMessages = remembering((/** @type {Reading | Refusal} */ reading) => {
    const isRefused = reading instanceof Refusal;
    const errors = isRefused && (state.source.length || reading.option) ? [reading.message] : [];
    element("input-error").replaceChildren(...errors.map((error) => messageOf(error, reading.advice)));
    element("notes").replaceChildren(
        ...(isRefused ? [] : reading.notes).map((note) => messageOf(note, reading.advice)),
    );
    const count = isRefused ? 1 : reading.maps.length;
    element("chooser").hidden = count === 1;
    say("count", `of ${count}`);
    find("number", HTMLInputElement).max = String(count);
});

export function showSource() {
    showText(readingOf(state));
    showMessages(readingOf(state));
}

/** In a sheet with tabs, Tab types one. Shift+Tab, or Escape and then Tab, still leaves the box. */
function watchTab() {
    let lastKey = "";
    box.addEventListener("keydown", (event) => {
        const isTyped = event.key === "Tab" && !event.shiftKey && lastKey !== "Escape" && box.value.includes("\t");
        lastKey = event.key;
        if (!isTyped) return;
        event.preventDefault();
        box.setRangeText("\t", box.selectionStart, box.selectionEnd, "end");
        editText((boxed = box.value));
    });
}

/** Rules that are written above the map move to their fields, and mends go with the last of the text. @param {string} source @param {object} [gesture] */
function editText(source, gesture) {
    const fields = fieldsIn(source);
    const mends = source.trim() ? {} : cleared(MENDS);
    change({ ...(fields.source.length ? fields : { source }), ...mends, covered: {} }, gesture);
}

export function watchSource() {
    // Text that takes the place of all the old text is another map. Anything less is an edit of this one. A script that
    // fills the box gives no warning, and replaces it all.
    let isReplacing = true;
    box.addEventListener("beforeinput", () => {
        isReplacing = !(box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd)).trim();
    });
    box.addEventListener("input", (event) => {
        const isNew = isReplacing;
        isReplacing = true;
        // One insertion of several lines can bring an event for each.
        if (box.value === boxed) return;
        boxed = box.value;
        const gesture = gestureOf(event);
        const fragment = gesture ? undefined : fragmentIn(box.value);
        if (fragment) openLink(fragment);
        else if (isNew) openContent(box.value, "", gesture);
        else editText(box.value, gesture);
    });
    watchTab();
}
