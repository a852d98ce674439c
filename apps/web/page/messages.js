// The library's messages as the page shows them: with the place in words, and buttons that go there or follow the advice.
import { find, make, makeButton } from "./dom.js";
import { unfold } from "./fields.js";
import { change, state } from "./store.js";
import { kindOf, listing } from "./tiles.js";

/** @import {Advice} from "./wasm.js" */

const box = find("source", HTMLTextAreaElement);

/**
 * Selects what a message quotes, if that stands at its place, and otherwise puts the caret there.
 * @param {number} line @param {number} column in characters; both count from 1 @param {string} message
 */
function select(line, column, message) {
    const lines = box.value.split("\n", line);
    const characters = [...(lines.pop() ?? "")];
    const before = characters.slice(0, column - 1).join("");
    const first = lines.reduce((sum, earlier) => sum + earlier.length + 1, before.length);
    const [, quoted = ""] = /(?:^|\s)'(.+?)'(?!\w)/.exec(message) ?? [];
    box.focus();
    box.setSelectionRange(first, first + (box.value.startsWith(quoted, first) ? quoted.length : 0));

    // Browsers do not scroll to a selection that a script makes, so this measures a copy of the text before it.
    const { font, lineHeight } = getComputedStyle(box);
    const copy = document.body.appendChild(make("span", "ruler", before));
    copy.style.font = font;
    box.scrollTo(copy.offsetWidth - box.clientWidth / 2, lines.length * parseFloat(lineHeight) - box.clientHeight / 2);
    copy.remove();
}

/** Advice with a value that can be taken as it stands. @param {Advice} advice */
const isReady = ({ name, value }) =>
    /^(skip-|moves)/.test(name) ? /^\d+$/.test(value) : /^(format|decimal|wall)$/.test(name) && value;

/** @param {string} message @param {Advice[]} advice */
export function messageOf(message, advice) {
    const [prefix = "", line, column] = /^map(?::(\d+))?(?::(\d+))?: (?:note: )?/.exec(message) ?? [];
    const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
    // Tabs are escaped for a terminal's sake.
    const text = message.slice(prefix.length).replaceAll("\\x09", "\t");
    const part = make("div", "message", place + (place ? text : text.replace(/^./, (first) => first.toUpperCase())));
    const buttons = make("div", "bar");
    if (line && typeof state.source === "string" && box.value) {
        const button = makeButton("Show the place", () => select(Number(line), Number(column ?? 1), text));
        buttons.append(Object.assign(button, { className: "place" }));
    }
    const named = new Map(
        advice.filter(({ spelling }) => message.includes(spelling)).map((one) => [one.spelling, one]),
    );
    for (const one of named.values()) {
        unfold(one.name);
        if (isReady(one)) buttons.append(makeButton(`Use ${one.spelling}`, () => change({ [one.name]: one.value })));
    }
    if (text.startsWith("no cells") && box.value.trim() && !kindOf(state))
        buttons.append(makeButton("Read it as a level", () => change(listing(state, "tile"))));
    if (buttons.childElementCount) part.append(buttons);
    return part;
}

/** Goes to the fault that keeps the text from being read, if there is one. A note is no reason to move the caret. */
export function selectFault() {
    const button = document.querySelector("#input-error button.place");
    if (button instanceof HTMLElement) button.click();
}
