// What comes into the page and goes out of it: files, links and the picture.
import { element, find, onClick, say } from "./dom.js";
import { drawSvg, orRefusal, Refusal } from "./library.js";
import { fragmentIn, fragmentOf, MOST_SOURCE_BYTES, stateOf } from "./link.js";
import { rulesOf } from "./model.js";
import { replace, state } from "./store.js";

/** @import {Dungeon} from "./library.js" */

const PICTURE_DELAY_MS = 120;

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
        replace({ source: sourceOf(new Uint8Array(await file.arrayBuffer())), name: file.name });
    } catch (error) {
        say("input-error", `Cannot open ${file.name}: ${error instanceof Error ? error.message : error}`);
    }
}

/** @param {string} fragment */
export async function openLink(fragment) {
    try {
        const linked = await stateOf(fragment);
        replace({ ...linked, source: sourceOf(linked.source) });
        if (location.hash !== fragment) history.replaceState(null, "", fragment);
    } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        say("input-error", error.message);
    }
}

async function share() {
    const field = find("link", HTMLInputElement);
    history.replaceState(null, "", await fragmentOf(state));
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

/** A link to an earlier state would mislead. */
export function forgetLink() {
    element("shared").hidden = true;
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
}

const picture = find("picture", HTMLImageElement);
/** @type {(() => void) | undefined} */
let pendingPicture;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pictureTimer;
/** @type {unknown[]} */
let pictured = [];

/** Draws once the typing pauses. @param {Dungeon} map @param {string} route @param {string} description */
export function showPicture(map, route, description) {
    const rules = rulesOf(state);
    const style = { showNeed: state.mode === "fill", title: state.name, route };
    const wanted = [map, ...Object.values(rules), ...Object.values(style)];
    if (wanted.every((part, i) => part === pictured[i])) return;
    pictured = wanted;
    pendingPicture = () => {
        pendingPicture = undefined;
        const svg = orRefusal(() => drawSvg(map, rules, style));
        picture.hidden = find("save", HTMLButtonElement).disabled = svg instanceof Refusal;
        say("picture-error", svg instanceof Refusal ? svg.message : "");
        if (svg instanceof Refusal) return;
        URL.revokeObjectURL(picture.src);
        picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
        picture.alt = `The map with its best route, and health along it. ${description}`;
    };
    clearTimeout(pictureTimer);
    pictureTimer = setTimeout(() => pendingPicture?.(), PICTURE_DELAY_MS);
}

function savePicture() {
    pendingPicture?.();
    const download = `${state.name.replace(/\.[^.]*$/, "") || "dungeon"}.svg`;
    if (!picture.hidden) Object.assign(document.createElement("a"), { href: picture.src, download }).click();
}

export function watchFiles() {
    const chooser = find("file", HTMLInputElement);
    onClick("open", () => chooser.click());
    chooser.addEventListener("change", () => openFile(chooser.files?.[0]).then(() => (chooser.value = "")));
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
        if (event.dataTransfer?.files.length) event.preventDefault();
        openFile(event.dataTransfer?.files[0]);
    });
    addEventListener("hashchange", () => fragmentIn(location.hash) && openLink(location.hash));
    element("source").addEventListener("paste", (event) => {
        const fragment = fragmentIn(event.clipboardData?.getData("text") ?? "");
        if (!fragment) return;
        event.preventDefault();
        openLink(fragment);
    });
    onClick("share", share);
    onClick("save", savePicture);
}
