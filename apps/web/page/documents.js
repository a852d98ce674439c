// Each map is a document of its own, with its rules and its steps for Undo. This opens documents, keeps each change,
// and gives each an entry in the browser's history, so that Back returns to the one before.
import { say } from "./dom.js";
import { mapsOf } from "./model.js";
import { EMPTY, isSameWork, pick, VIEW } from "./state.js";
import { listHeadings, load, oldTimelines, openStorage, remove, swap } from "./storage.js";
import { nearest, notify, resume, state, stepBack, stepForward, timeline } from "./store.js";

/** @import {State} from "./state.js" */
/** @import {Document} from "./storage.js" */
/** @import {Notice, Step, Timeline} from "./store.js" */

/** Every change writes the document's steps again, so only this much of their text is stored on each side. */
const MOST_FOR_STEPS = 1 << 20;
const LONGEST_MOVE_MS = 3000;
const UNTITLED_LIFE_MS = 30 * 24 * 3600 * 1000;

/** @type {Document} The open one, as it was last written or read. */
export let current = { id: "", revision: "", time: 0, title: "", past: [], state: EMPTY, future: [] };
/** @type {Map<string, Document>} What this tab has written and the browser has not yet taken, by id. */
const unkept = new Map();
/** @type {Set<string>} Those of them that it has refused. */
const refused = new Set();
/** How many documents Undo has left, and Redo can return to. */
let undone = 0;
/** Until when Undo or Redo waits for the browser's history to move. It never says if it has nowhere to go. */
let movingUntil = 0;
/** Called when the list of documents may have changed. */
let onStored = () => {};

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {State} titled */
function titleOf(titled) {
    if (!titled.source.length) return "";
    const map = mapsOf(titled)?.map;
    return titled.name || (map ? `${map.rows} × ${map.cols} ${map.tiles ? "level" : "map"}` : "Unfinished map");
}

/** A revision begins with the mark of the tab that wrote it. */
const TAB = newId();
const newRevision = () => `${TAB} ${newId()}`;

function showRefused() {
    const text = "The browser cannot keep this map for your next visit. Save it as a file.";
    say("unkept", refused.has(current.id) ? text : "");
}

/** Stores a document, and says whether the browser took it. @param {Document} document @param {string} [known] the revision that it should replace */
async function write(document, known) {
    const { id, past, future } = document;
    unkept.set(id, document);
    try {
        const steps = { past: nearest(past, MOST_FOR_STEPS), future: nearest(future, MOST_FOR_STEPS) };
        const replaced = await swap({ ...document, ...steps });
        const isTheirs = replaced && known && replaced.revision !== known && !replaced.revision.startsWith(TAB);
        if (isTheirs) separate(replaced);
        if (unkept.get(id) === document) unkept.delete(id);
        refused.delete(id);
    } catch {
        refused.add(id);
    }
    showRefused();
    onStored();
    return !refused.has(id);
}

/** Another tab had changed the same document. Its version is put back, and ours goes on as a copy. @param {Document} theirs */
function separate(theirs) {
    const ours = { .../** @type {Document} */ (unkept.get(theirs.id)), id: newId() };
    write(ours);
    write(theirs);
    if (current.id !== theirs.id) return;
    current = ours;
    history.replaceState({ ...history.state, id: ours.id }, "");
    notify("Another tab has changed this map too, so this one goes on as a copy. Both are under “Recent maps”.");
}

/** What is only looked at is kept for this tab alone, so that it cannot replace another tab's work. @param {string} id @param {State} [viewed] */
function tabView(id, viewed) {
    try {
        if (viewed) sessionStorage.setItem(`dungeon-view ${id}`, JSON.stringify(pick(viewed, VIEW)));
        return JSON.parse(sessionStorage.getItem(`dungeon-view ${id}`) ?? "{}");
    } catch {
        return {};
    }
}

/** Stores the open document at once if it has changed, since a page that is closing cannot count on doing so. */
export function keep() {
    tabView(current.id, state);
    if (isSameWork(state, current.state)) return;
    const { past, future } = timeline();
    if (!future.length && !current.future.includes(state)) undone = 0;
    // Typing can empty a map, which Undo must still be able to bring back on a later visit.
    const [known, title] = [current.revision, titleOf(state) || current.title];
    current = {
        id: current.id,
        revision: newRevision(),
        time: Date.now(),
        title,
        past: [...past],
        state,
        future: [...future],
    };
    write(current, known);
}

/** @param {Timeline} steps @param {boolean} isOwn @returns {Document} */
const documentOf = ({ past, state: latest, future }, isOwn) => ({
    id: newId(),
    revision: newRevision(),
    time: Date.now(),
    title: isOwn ? titleOf(latest) : "",
    past,
    state: latest,
    future,
});

/** @param {Document} document @param {Notice} [notice] @param {object} [gesture] */
function enter(document, notice, gesture) {
    // A new entry of the history has no state until it is given a document.
    if (history.state?.id === undefined) history.replaceState({ id: document.id, follows: current.id !== "" }, "");
    else if (history.state.id !== document.id) {
        history.pushState({ id: document.id, follows: true }, "", location.href.split("#")[0]);
        undone = 0;
    }
    /** A later release may have more fields. @param {State} stored */
    const whole = (stored) => ({ ...EMPTY, ...stored });
    const viewed = { ...whole(document.state), ...tabView(document.id) };
    current = { ...document, past: document.past.map(whole), state: viewed, future: document.future.map(whole) };
    resume(current, notice, gesture);
    showRefused();
    onStored();
}

/**
 * Opens a new document, which has nothing of the one before but the tab that is open.
 * @param {Step} fields
 * @param {{isOwn?: boolean, gesture?: object}} how `isOwn` is false for what the page itself supplies
 */
export function create({ notice, ...fields }, { isOwn = true, gesture } = {}) {
    const first = { ...EMPTY, mode: state.mode, method: state.method, ...fields };
    const document = documentOf({ past: [], state: first, future: [] }, isOwn);
    write(document);
    enter(document, notice, gesture);
}

/** Opens a document that was kept, and says whether there is one. @param {string | undefined} id */
export async function reopen(id) {
    const entry = history.state?.id;
    const document = id && (unkept.get(id) ?? (await load(id)));
    // The user may have gone elsewhere meanwhile.
    if (history.state?.id !== entry) return true;
    // The user's own Back and Forward end a run of Undo.
    [undone, movingUntil] = [movingUntil ? undone : 0, 0];
    if (document) enter(document);
    return Boolean(document);
}

/** Opens the document that was changed last, and says whether there is one. */
export const reopenLatest = async () => reopen([...unkept.keys()].at(-1) ?? (await listHeadings())[0]?.id);

/** Deletes the open document for good. */
export async function deleteCurrent() {
    unkept.delete(current.id);
    await remove(current.id);
    history.replaceState(null, "");
    current = { ...current, id: "" };
}

// Opening a document counts as a step, so Undo and Redo go on into the browser's history.
export const canUndo = () => timeline().past.length > 0 || history.state?.follows;
export const canRedo = () => timeline().future.length > 0 || undone > 0;

/** @param {1 | -1} direction */
function move(direction) {
    [movingUntil, undone] = [Date.now() + LONGEST_MOVE_MS, undone - direction];
    history.go(direction);
}

export function undo() {
    if (Date.now() < movingUntil || !canUndo()) return;
    if (timeline().past.length) stepBack();
    else move(-1);
}

export function redo() {
    if (Date.now() < movingUntil || !canRedo()) return;
    if (timeline().future.length) stepForward();
    else move(1);
}

/** @param {() => void} showList */
export async function watchDocuments(showList) {
    onStored = showList;
    await openStorage();
    for (const old of oldTimelines()) if (await write(documentOf(old, true))) old.forget();
    for (const { id, time, title } of await listHeadings())
        if (!title && time < Date.now() - UNTITLED_LIFE_MS) remove(id);
    addEventListener("beforeunload", (event) => {
        if ([...refused].some((id) => unkept.get(id)?.title)) event.preventDefault();
    });
}
