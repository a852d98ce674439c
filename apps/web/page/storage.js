// Keeps the state and its nearest steps in the browser: for a reload of this tab, and for the next visit.
import { say } from "./dom.js";
import { packBytes, unpackBytes } from "./link.js";
import { EMPTY, isSameWork } from "./state.js";
import { nearest, resume, state, timeline } from "./store.js";

/** @import {State} from "./state.js" */

const KEY = "dungeon-1";
const DELAY_MS = 500;
/** Browsers give a page about five million characters. */
const MOST_FOR_STEPS = 1 << 19;
const MOST_FOR_STATE = 5 << 20;

let kept = EMPTY;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {string} _ @param {unknown} value */
const packing = (_, value) => (value instanceof Uint8Array ? { bytes: packBytes(value) } : value);

/** @param {Omit<State, "source"> & {source: string | {bytes: string}}} stored @returns {State} */
const unpacked = ({ source, ...fields }) => ({
    ...EMPTY,
    ...fields,
    source: typeof source === "string" ? source : unpackBytes(source.bytes),
});

function write() {
    if (state.source.length > MOST_FOR_STATE) return false;
    const [past, future] = [timeline().past, timeline().future].map((steps) => nearest(steps, MOST_FOR_STEPS));
    const text = JSON.stringify({ past, state, future }, packing);
    try {
        // Only looking round in this tab must not replace the work of another.
        const isOurs = localStorage.getItem(KEY) === sessionStorage.getItem(KEY);
        if (isOurs || !isSameWork(state, kept)) localStorage.setItem(KEY, text);
        sessionStorage.setItem(KEY, text);
        return true;
    } catch {
        return false;
    }
}

/** Whether the state is safe. */
function keep() {
    if (state !== kept && write()) kept = state;
    say("unkept", state === kept ? "" : "The browser cannot keep this map for your next visit. Save it as a file.");
    return state === kept;
}

export function keepSoon() {
    clearTimeout(timer);
    timer = setTimeout(keep, DELAY_MS);
}

/** Takes up the work that was kept, if there is any. */
export function watchStorage() {
    try {
        const text = sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "";
        const stored = JSON.parse(text);
        resume({ past: stored.past.map(unpacked), state: unpacked(stored.state), future: stored.future.map(unpacked) });
        sessionStorage.setItem(KEY, text);
    } catch {
        // Nothing was kept, or the browser forbids it: keep() says so.
    }
    kept = state;
    addEventListener("beforeunload", (event) => keep() || event.preventDefault());
    // Phones close pages without that event.
    document.addEventListener("visibilitychange", keep);
}
