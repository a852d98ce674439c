// Starts the page, and shows the state whenever it changes.
import { enable, holdStillWhilePressed, onClicks, say } from "./dom.js";
import { openExample, showExample, watchExamples } from "./examples.js";
import { showFields, watchFields } from "./fields.js";
import { dropOldLink, openAddress, openLink, watchFiles } from "./files.js";
import { sceneOf } from "./model.js";
import { draft } from "./modes/entry.js";
import { showNoResult, showResult, watchResult } from "./result.js";
import { showSource, watchSource } from "./source.js";
import { EMPTY } from "./state.js";
import { keepSoon, watchStorage } from "./storage.js";
import { notice, onChange, redo, state, timeline, undo } from "./store.js";
import { loadLibrary } from "./wasm.js";

function render() {
    dropOldLink();
    keepSoon();
    enable("undo", timeline().past.length);
    enable("redo", timeline().future.length);
    enable("save-map", state.source.length);
    say("notice", notice);
    showExample();
    showFields();
    showSource();
    const scene = sceneOf(state);
    if (scene) showResult(scene);
    else showNoResult(state.source.length ? "See the message under Map." : "Paste a map, or pick an example.");
}

function watchHistory() {
    onClicks({ undo, redo });
    addEventListener("keydown", (event) => {
        const key = event.key.toLowerCase();
        if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || draft !== undefined)
            return;
        event.preventDefault();
        if (key === "y" || event.shiftKey) redo();
        else undo();
    });
}

async function start() {
    await loadLibrary();
    onChange(render);
    holdStillWhilePressed();
    watchStorage();
    watchHistory();
    watchExamples();
    watchFields();
    watchSource(openLink);
    watchFiles();
    watchResult();
    if (await openAddress()) return;
    if (state === EMPTY) openExample();
    else render();
}

start().catch((error) => say("answer", `This browser cannot run the page: ${error}`));
