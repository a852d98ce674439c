// What comes into the page and goes out of it: files and links.
import { element, find, onClicks, say } from "./dom.js";
import { fragmentIn, fragmentOf, MOST_SOURCE_BYTES, stateOf } from "./link.js";
import { mapsOf } from "./model.js";
import { pictureFile } from "./picture.js";
import { selectFault } from "./source.js";
import { pick, RULES, SETTINGS } from "./state.js";
import { notify, refresh, replace, state } from "./store.js";
import { bytesOf, Refusal } from "./wasm.js";

/** @import {State} from "./state.js" */

/** @type {State | undefined} The state that the link in the address stands for. */
let linked;

/** Text where it is plain UTF-8, so that it can be edited. The library reads the rest as it is. @param {Uint8Array} bytes */
function sourceOf(bytes) {
    try {
        return bytes.includes(0) ? bytes : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    } catch {
        return bytes;
    }
}

/** @param {File | undefined} file */
async function openFile(file) {
    if (!file) return;
    try {
        if (file.size > MOST_SOURCE_BYTES) throw new Refusal("it is too large for the page; use the dungeon command");
        const opened = { source: sourceOf(new Uint8Array(await file.arrayBuffer())), name: file.name };
        // Another level in the same tiles is played by the same rules.
        const isLevel = state.tile.trim() && mapsOf({ ...state, ...opened });
        replace({ ...(isLevel && pick(state, [...RULES, "tile"])), ...opened });
        selectFault();
    } catch (error) {
        notify(`Cannot open ${file.name}: ${error instanceof Error ? error.message : error}`);
    }
}

/** @param {State} a @param {typeof SETTINGS & {source: Uint8Array}} b */
function isSameLink(a, b) {
    const bytes = bytesOf(a.source);
    const fields = /** @type {(keyof typeof SETTINGS)[]} */ (Object.keys(SETTINGS));
    return (
        fields.every((name) => a[name] === b[name]) &&
        bytes.length === b.source.length &&
        bytes.every((byte, i) => byte === b.source[i])
    );
}

/** @param {string} fragment */
export async function openLink(fragment) {
    try {
        const opened = await stateOf(fragment);
        // A reload finds its own link in the address, which is no new step.
        if (isSameLink(state, opened)) refresh();
        else replace({ ...opened, source: sourceOf(opened.source) });
        linked = state;
        history.replaceState(null, "", fragment);
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify(error.message);
    }
}

/** Opens the link in the address, and says whether there was one. */
export async function openAddress() {
    const fragment = location.hash;
    if (fragmentIn(fragment)) await openLink(fragment);
    return Boolean(fragmentIn(fragment));
}

async function share() {
    const field = find("link", HTMLInputElement);
    const shared = state;
    history.replaceState(null, "", await fragmentOf(shared));
    linked = shared;
    field.value = location.href;
    element("shared").hidden = false;
    field.select();
    const advice = "It holds the whole map, and can be pasted into the map box of any copy of this page.";
    try {
        await navigator.clipboard.writeText(field.value);
        say("link-note", `Copied. ${advice}`);
    } catch {
        say("link-note", `Copy this link. ${advice}`);
    }
}

/** A link to an earlier state would mislead, and a reload would go back to it. */
export function dropOldLink() {
    if (state === linked) return;
    element("shared").hidden = true;
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}

/** @param {Blob | undefined} content @param {string} name */
function download(content, name) {
    if (!content) return;
    const href = URL.createObjectURL(content);
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function watchFiles() {
    const chooser = find("file", HTMLInputElement);
    chooser.addEventListener("change", () => openFile(chooser.files?.[0]).then(() => (chooser.value = "")));
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
        if (event.dataTransfer?.files.length) event.preventDefault();
        openFile(event.dataTransfer?.files[0]);
    });
    addEventListener("hashchange", openAddress);
    onClicks({
        open: () => chooser.click(),
        share,
        save: () => download(pictureFile(), `${state.name.replace(/\.[^.]*$/, "") || "dungeon"}.svg`),
        "save-map": () => download(new Blob([bytesOf(state.source).slice()]), state.name || "dungeon.txt"),
    });
}
