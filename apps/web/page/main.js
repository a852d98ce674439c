// Starts the page, and shows the state whenever it changes.
import { canRedo, canUndo, keep, redo, undo, watchDocuments } from "./documents.js";
import { enable, holdStillWhilePressed, onClicks, say } from "./dom.js";
import { showExample, watchExamples } from "./examples.js";
import { showFields, watchFields } from "./fields.js";
import { showLegend, watchLegend } from "./legend.js";
import { sceneOf } from "./model.js";
import { draft } from "./modes/entry.js";
import { followHistory, watchOpening } from "./opening.js";
import { showRecent, watchRecent } from "./recent.js";
import { showNoResult, showResult, takeCell, watchResult } from "./result.js";
import { showSaving, watchSaving } from "./saving.js";
import { showSource, watchSource } from "./source.js";
import { onChange, state } from "./store.js";
import { loadLibrary } from "./wasm.js";

function render() {
    try {
        keep();
        enable("undo", canUndo());
        enable("redo", canRedo());
        showSaving();
        showExample();
        showFields();
        showSource();
        const scene = sceneOf(state);
        const fault = showLegend(scene);
        if (scene) showResult(fault && scene.refusal ? { ...scene, refusal: fault } : scene);
        else showNoResult(state.source.length ? "See the message under Map." : "Paste a map, or pick an example.");
    } catch (error) {
        // Even a fault of the page itself must not leave the last map's answer standing.
        showNoResult(`The page failed on this map: ${error}`);
        reportError(error);
    }
}

function watchUndo() {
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
    await watchDocuments(showRecent);
    onChange(render);
    holdStillWhilePressed();
    watchUndo();
    watchExamples();
    watchRecent();
    watchFields();
    watchSource();
    watchLegend();
    watchOpening(takeCell);
    watchSaving();
    watchResult();
    await followHistory();
}

start().catch((error) => say("answer", `This browser cannot run the page: ${error}`));
