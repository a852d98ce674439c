// The picture of the open tab, as features/draw makes it.
import { enable, find, say } from "./dom.js";
import { drawSvg } from "./library.js";
import { remembering } from "./model.js";
import { orRefusal, Refusal } from "./wasm.js";

/** @import {Solution, Style} from "./library.js" */

const DELAY_MS = 120;

const picture = find("picture", HTMLImageElement);
const darkness = matchMedia("(prefers-color-scheme: dark)");

/** @type {Style | undefined} */
let style;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {boolean} isDark */
function draw(isDark) {
    const wanted = style;
    const svg = wanted && orRefusal(() => drawSvg(wanted, isDark));
    say("picture-error", svg instanceof Refusal ? svg.message : "");
    return typeof svg === "string" ? new Blob([svg], { type: "image/svg+xml" }) : undefined;
}

function redraw() {
    const svg = draw(darkness.matches);
    picture.hidden = !svg;
    picture.classList.remove("stale");
    URL.revokeObjectURL(picture.src);
    if (svg) picture.src = URL.createObjectURL(svg);
    picture.alt = style?.question
        ? "The map, without its answer."
        : "The map with its best route, and health along it.";
}

/** Once the typing pauses, and only if an argument has changed. @type {(...parts: unknown[]) => void} */
const redrawSoon = remembering(() => {
    picture.classList.add("stale");
    clearTimeout(timer);
    timer = setTimeout(redraw, DELAY_MS);
});

/** @param {Solution | undefined} solution @param {Style} [next] */
export function showPicture(solution, next) {
    style = solution && next;
    enable("save", style);
    redrawSoon(solution, next?.title, next?.route, next?.health, next?.showNeed, next?.question);
}

/** A file is for paper and slides, so it is light whatever the theme. */
export const pictureFile = () => draw(false);

darkness.addEventListener("change", redraw);
