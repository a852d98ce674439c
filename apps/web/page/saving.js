// What goes out of the page: the map as a file, its picture, and a link.
import { element, enable, find, onClicks, say } from "./dom.js";
import { levelFileOf } from "./level_file.js";
import { fragmentOf } from "./link.js";
import { pictureFile } from "./picture.js";
import { state } from "./store.js";
import { bytesOf } from "./wasm.js";

/** @type {import("./state.js").State | undefined} The state that the link in the address stands for. */
let linked;

/** Puts the link to the present state into the address. @param {string} fragment */
export function markLinked(fragment) {
    linked = state;
    history.replaceState(history.state, "", fragment);
}

async function share() {
    const field = find("link", HTMLInputElement);
    const shared = state;
    const fragment = await fragmentOf(shared);
    if (state !== shared) return;
    markLinked(fragment);
    field.value = location.href;
    element("shared").hidden = false;
    field.select();
    const advice = "It holds the whole map, and can be pasted into any copy of this page.";
    try {
        await navigator.clipboard.writeText(field.value);
        say("link-note", `Copied. ${advice}`);
    } catch {
        say("link-note", `Copy this link. ${advice}`);
    }
}

export function showSaving() {
    enable("save-map", state.source.length);
    enable("save-bare", state.source.length);
    if (state === linked) return;
    // A link to an earlier state would mislead.
    element("shared").hidden = true;
    if (location.hash && history.state) history.replaceState(history.state, "", location.href.split("#")[0]);
}

/** @param {Blob | undefined} content @param {string} ending of the file's name */
function download(content, ending) {
    if (!content) return;
    const href = URL.createObjectURL(content);
    const name = (state.name.replace(/(\.level)?\.[^.]*$/, "") || "dungeon") + ending;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function watchSaving() {
    onClicks({
        share,
        save: () => download(pictureFile(), ".svg"),
        "save-map": () => download(new Blob([levelFileOf(state)]), ".level"),
        "save-bare": () =>
            download(new Blob([bytesOf(state.source).slice()]), typeof state.source === "string" ? ".txt" : ".npy"),
    });
}
