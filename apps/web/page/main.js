// Joins the fields to the state, and the state to what is shown.
import { textOf } from "./cells.js";
import { element, find, labelOf, make, onClick, say } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { forgetLink, openLink, watchFiles } from "./files.js";
import { loadLibrary, Refusal } from "./library.js";
import { fragmentIn } from "./link.js";
import { readingOf, solutionOf } from "./model.js";
import { pause, showMode, watchModes } from "./modes.js";
import { change, earlier, onChange, replace, state, undo } from "./store.js";

/** @import {Reading} from "./library.js" */

/** A text box lays out all that it holds at every change. */
const LONGEST_SHOWN = 500000;

const FIELDS = /** @type {const} */ ([
    "number",
    "format",
    "skip-rows",
    "decimal",
    "wall",
    "from",
    "to",
    "max-health",
    "route",
    "health",
]);

const sourceBox = find("source", HTMLTextAreaElement);
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement | HTMLSelectElement} */ (element(name));

/** @type {unknown} What the box's text came from. */
let boxed;

/** @param {Reading | undefined} reading */
function showSource(reading) {
    const origin = typeof state.source === "string" ? state.source : reading;
    if (origin === boxed) return;
    boxed = origin;
    const text = typeof origin === "string" ? origin : origin ? textOf(origin.map) : "";
    const fits = text.length <= LONGEST_SHOWN;
    sourceBox.value = fits ? text : "";
    sourceBox.placeholder = fits ? "Paste a map here, or drop a file anywhere." : "This map is too long to show here.";
}

/** @param {Refusal} refusal */
function showFault({ message, line }) {
    const text = typeof state.source === "string" && line ? state.source.split(/\r\n|\r|\n/, line)[line - 1] : "";
    say("input-error", state.source.length ? message : "");
    say("faulty-line", text && text.length <= 200 ? `${line} | ${text}` : "");
}

/** @param {string} name */
const unfold = (name) => field(name).closest("details")?.setAttribute("open", "");

function render() {
    forgetLink();
    for (const name of FIELDS) {
        if (field(name).value.trim() === state[name]) continue;
        field(name).value = state[name];
        if (state[name]) unfold(name);
    }
    find("undo", HTMLButtonElement).disabled = !earlier.length;

    const outcome = readingOf(state);
    const reading = outcome instanceof Refusal ? undefined : outcome;
    showSource(reading);
    showFault(outcome instanceof Refusal ? outcome : new Refusal(""));
    say("notes", reading?.notes.join("\n") ?? "");
    const advice = `${element("input-error").textContent} ${element("notes").textContent}`;
    FIELDS.filter((name) => advice.includes(`“${labelOf(name)}`)).forEach(unfold);
    element("chooser").hidden = (reading?.count ?? 1) === 1;
    say("count", `of ${reading?.count}`);
    find("number", HTMLInputElement).max = String(reading?.count ?? 1);

    const solution = reading && solutionOf(state, reading.map);
    say("rule-error", solution instanceof Refusal ? solution.message : "");
    element("solved").hidden = !solution || solution instanceof Refusal;
    if (reading && solution && !(solution instanceof Refusal)) return showMode(reading.map, solution);
    pause();
    say("answer", "No answer yet");
    say(
        "detail",
        !state.source.length
            ? "Paste a map, or pick an example."
            : `See the message under ${reading ? "Rules" : "Map"}.`,
    );
}

function watchFields() {
    sourceBox.addEventListener("input", () => change({ source: (boxed = sourceBox.value), name: "" }, "typing"));
    for (const name of FIELDS)
        field(name).addEventListener("input", () => change({ [name]: field(name).value.trim() }));
    for (const mode of ["edit", "fill", "trace"])
        element(`mode-${mode}`).addEventListener("change", () => change({ mode }));
    const examples = field("example");
    examples.append(...Object.keys(EXAMPLES).map((name) => make("option", "", name)));
    examples.addEventListener("change", () => replace(EXAMPLES[examples.value]));
    onChange(() => {
        if (EXAMPLES[examples.value]?.source !== state.source) examples.value = "";
        render();
    });
    onClick("undo", undo);
}

async function start() {
    await loadLibrary();
    // On a phone the answer comes below the fields, and should be in sight.
    if (matchMedia("(min-width: 56rem)").matches) unfold("from");
    watchFields();
    watchFiles();
    watchModes();
    const fragment = fragmentIn(location.hash);
    if (!fragment) return replace(EXAMPLES[(field("example").value = Object.keys(EXAMPLES)[0])]);
    render();
    await openLink(fragment);
}

start().catch((error) => say("answer", `This browser cannot run the page: ${error}`));
