// The box that holds the map's text, and what the reader has to say about it.
import { element, find, make, makeButton, say } from "./dom.js";
import { textOf } from "./edits.js";
import { gestureOf, unfold } from "./fields.js";
import { fragmentIn } from "./link.js";
import { readingOf, remembering } from "./model.js";
import { NO_WORK } from "./state.js";
import { change, state } from "./store.js";
import { Refusal } from "./wasm.js";

/** @import {Reading} from "./library.js" */
/** @import {Advice} from "./wasm.js" */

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
    const text =
        typeof origin === "string" ? origin : origin instanceof Refusal ? "" : origin.maps.map(textOf).join("\n\n");
    const fits = text.length <= LONGEST_SHOWN;
    box.value = fits ? text : "";
    box.placeholder = fits
        ? "Paste a map or a link here, or drop a file anywhere."
        : "This map is too long to show here.";
}

/** Selects the word at a place, which the library counts in characters from 1. @param {number} line @param {number} column */
function select(line, column) {
    const lines = box.value.split("\n", line);
    const text = lines.pop() ?? "";
    const before = Array.from(text)
        .slice(0, column - 1)
        .join("");
    const first = lines.reduce((sum, earlier) => sum + earlier.length + 1, before.length);
    const length = /^[^\s,;|\]}]+|^./u.exec(text.slice(before.length))?.[0].length ?? 0;
    box.focus();
    box.setSelectionRange(first, first + length);
    // Browsers do not scroll to a selection that a script makes.
    const { lineHeight, fontSize } = getComputedStyle(box);
    box.scrollTop = lines.length * parseFloat(lineHeight) - box.clientHeight / 2;
    box.scrollLeft = before.length * parseFloat(fontSize) * 0.6 - box.clientWidth / 2;
}

/** Advice with a value that can be taken as it stands. @param {Advice} advice */
const isReady = ({ name, value }) =>
    name.startsWith("skip-") ? /^\d+$/.test(value) : /^(format|decimal|wall)$/.test(name) && value;

/** One of the library's messages, with its place in words, and buttons that follow it. @param {string} message @param {Advice[]} advice */
function messageOf(message, advice) {
    const [prefix = "", line, column] = /^map(?::(\d+))?(?::(\d+))?: (?:note: )?/.exec(message) ?? [];
    const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
    // Tabs are escaped for a terminal's sake.
    const part = make("div", "message", place + message.slice(prefix.length).replaceAll("\\x09", " "));
    const buttons = make("div", "bar");
    if (line && typeof state.source === "string" && box.value) {
        buttons.append(
            Object.assign(
                makeButton("Show the place", () => select(Number(line), Number(column ?? 1))),
                { className: "place" },
            ),
        );
    }
    const named = new Map(
        advice.filter(({ spelling }) => message.includes(spelling)).map((one) => [one.spelling, one]),
    );
    for (const one of named.values()) {
        unfold(one.name);
        if (isReady(one)) buttons.append(makeButton(`Use ${one.spelling}`, () => change({ [one.name]: one.value })));
    }
    if (buttons.childElementCount) part.append(buttons);
    return part;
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

/** Selects the place that the first message names, if there is one. */
export function selectFault() {
    const button = document.querySelector("button.place");
    if (button instanceof HTMLElement) button.click();
}

/** @param {(fragment: string) => void} openLink */
export function watchSource(openLink) {
    box.addEventListener("input", (event) => {
        const gesture = gestureOf(event);
        const fragment = gesture ? undefined : fragmentIn(box.value);
        boxed = fragment ? undefined : box.value;
        if (fragment) return openLink(fragment);
        change({ source: box.value, name: "", covered: {}, ...(!gesture && { ...NO_WORK, number: "" }) }, gesture);
        if (!gesture) selectFault();
    });
}
