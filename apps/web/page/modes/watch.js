// Stepping through a textbook method, by hand or played.
import { clamp } from "../cells.js";
import { element, find, isPressed, say } from "../dom.js";
import { look, state } from "../store.js";
import { methodOf, whyNotTextbook } from "./textbook.js";

/** @import {Solved} from "../model.js" */
/** @import {Method} from "./textbook.js" */

const WHOLE_PLAY_MS = 30000;

const slider = find("progress", HTMLInputElement);

/** @type {{method: Method, timer: ReturnType<typeof setInterval>} | undefined} */
let player;

/** @param {Method} method */
const doneOf = (method) => clamp(Math.floor(Number(state.filled)) || 0, 0, method.count);

/** @param {Method} method @param {number} done */
const stepTo = (method, done) => look({ filled: String(clamp(done, 0, method.count)) });

export function pause() {
    clearInterval(player?.timer);
    player = undefined;
    say("play", "Play");
    element("story").ariaLive = "polite";
}

/** Slow enough to read on a small map, and over in half a minute on any. @param {Method} method */
function playOrPause(method) {
    if (player) return pause();
    const interval = clamp(WHOLE_PLAY_MS / method.count, 50, 1200);
    const stride = Math.ceil((method.count * interval) / WHOLE_PLAY_MS - 0.001);
    const advance = (from = doneOf(method)) => {
        stepTo(method, from + stride);
        if (doneOf(method) === method.count) pause();
    };
    // The cell under the pointer must not scroll away in the middle of a click.
    player = { method, timer: setInterval(() => isPressed || advance(), interval) };
    say("play", "Pause");
    element("story").ariaLive = "off";
    advance(doneOf(method) === method.count ? 0 : doneOf(method));
}

/** @type {import("./mode.js").Mode<Solved>} */
export const watching = {
    objection: whyNotTextbook,
    show(scene) {
        // The library may refuse this method, and then the menu is the way out.
        find("method", HTMLSelectElement).value = ["rolling", "bisect"].includes(state.method) ? state.method : "";
        say("progress-label", "");
        const method = methodOf(scene, state.method);
        if (player && player.method !== method) pause();
        Object.assign(slider, { max: method.count, value: doneOf(method) });
        say("progress-label", `${doneOf(method)} of ${method.count}`);
        return method.show(doneOf(method));
    },
    choose(scene, cell) {
        const method = methodOf(scene, state.method);
        pause();
        if (method.turnOf(cell) >= 0) stepTo(method, method.turnOf(cell) + 1);
    },
    actions(scene) {
        const method = methodOf(scene, state.method);
        const goTo = (/** @type {number} */ done) => () => {
            pause();
            stepTo(method, done);
        };
        const [step, back, play] = [goTo(doneOf(method) + 1), goTo(doneOf(method) - 1), () => playOrPause(method)];
        const keys = { Enter: step, Backspace: back, " ": play, Home: goTo(0), End: goTo(method.count) };
        return { ...keys, "#fill-step": step, "#fill-back": back, "#play": play };
    },
};

export function watchSteps() {
    slider.addEventListener("input", () => {
        pause();
        look({ filled: slider.value });
    });
    const method = find("method", HTMLSelectElement);
    method.addEventListener("change", () => look({ method: method.value, filled: "0" }));
}
