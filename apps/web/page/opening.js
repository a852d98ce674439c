// What comes into the page: pasted text, files and links. Each opens as a new document, with only its own rules.
import { create, reopen, reopenLatest } from "./documents.js";
import { find, onClicks } from "./dom.js";
import { openExample } from "./examples.js";
import { tellOptions } from "./fields.js";
import { fieldsIn } from "./level_file.js";
import { fragmentIn, MOST_SOURCE_BYTES, stateOf } from "./link.js";
import { selectFault } from "./messages.js";
import { mapsOf } from "./model.js";
import { markLinked } from "./saving.js";
import { EMPTY, ENDS, inForce, LEGEND, pick, PLAY } from "./state.js";
import { change, notice, notify, state } from "./store.js";
import { Refusal } from "./wasm.js";

/** @import {State} from "./state.js" */

/** Names the rules of the open map that a new one lacks, and offers them. @param {Partial<State>} opened */
function leftBehind(opened) {
    const scene = mapsOf({ ...EMPTY, ...opened });
    const mayBeLevel = !scene || scene.kind || state["tile-id"];
    const rules = inForce(state, [...(mayBeLevel ? LEGEND : []), ...ENDS, ...PLAY]);
    if (inForce(opened).length || rules.length === 0) return undefined;
    return {
        text: `This is a new map, without ${tellOptions(state, rules)} of the one before.`,
        offer: { label: "Use the same rules", fields: pick(state, rules) },
    };
}

/** @param {string | Uint8Array} content @param {string} name @param {object} [gesture] of the typing that it begins */
export function openContent(content, name, gesture) {
    const opened = fieldsIn(content);
    const rules = inForce(opened);
    if (rules.length && !opened.source.length) {
        const text = `That holds rules without a map, so this map now has ${tellOptions({ ...EMPTY, ...opened }, rules)}.`;
        return change({ ...opened, source: state.source, notice: { text } });
    }
    // An empty document is waiting for its map, with any rules that were set for it.
    if (!state.source.length && !rules.length) change({ ...opened, name, notice }, gesture);
    else create({ ...opened, name, notice: leftBehind(opened) }, { gesture });
    if (!gesture) selectFault();
}

/** Unlike Blob.text, a FileReader also reads UTF-16. @param {File} file @returns {Promise<string>} */
function textOf(file) {
    const reader = new FileReader();
    reader.readAsText(file);
    return new Promise((resolve, reject) => {
        reader.onload = () => resolve(String(reader.result));
        reader.onerror = () => reject(reader.error);
    });
}

/** @param {File | undefined} file */
async function openFile(file) {
    if (!file) return;
    try {
        if (file.size > MOST_SOURCE_BYTES) throw new Refusal("it is too large for the page; use the dungeon command");
        const text = await textOf(file);
        openContent(text.includes("\0") ? new Uint8Array(await file.arrayBuffer()) : text, file.name);
    } catch (error) {
        notify(`Cannot open ${file.name}: ${error instanceof Error ? error.message : error}`);
    }
}

/** @param {string} fragment */
export async function openLink(fragment) {
    try {
        const { source, ...settings } = await stateOf(fragment);
        create({ mode: EMPTY.mode, method: EMPTY.method, ...fieldsIn(source), ...settings });
        markLinked(fragment);
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (!history.state) await openLatest();
        notify(error.message);
    }
}

export async function openLatest() {
    if (!(await reopenLatest())) openExample();
}

/** Shows the document that this entry of the browser's history stands for, or else the link in the address. */
export async function followHistory() {
    const fragment = fragmentIn(location.hash) && location.hash;
    if (await reopen(history.state?.id)) return;
    history.replaceState(null, "");
    await (fragment ? openLink(fragment) : openLatest());
}

/** @param {(text: string) => boolean} takeCell puts text into the selected cell, if it is one cell's worth */
export function watchOpening(takeCell) {
    const chooser = find("file", HTMLInputElement);
    chooser.addEventListener("change", () => openFile(chooser.files?.[0]).then(() => (chooser.value = "")));
    onClicks({ open: () => chooser.click() });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
        if (event.dataTransfer?.files.length) event.preventDefault();
        openFile(event.dataTransfer?.files[0]);
    });
    addEventListener("paste", (event) => {
        if (!event.clipboardData || document.activeElement?.matches("input, textarea")) return;
        event.preventDefault();
        const text = event.clipboardData.getData("text/plain");
        const fragment = fragmentIn(text);
        if (fragment) openLink(fragment);
        else if (!text.trim()) openFile(event.clipboardData.files[0]);
        else if (/[\s[]/.test(text.trim()) || !takeCell(text.trim())) openContent(text, "");
    });
    addEventListener("popstate", followHistory);
}
