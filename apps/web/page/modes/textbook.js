// The three textbook methods, as they stand after some of their steps.
import { boardOf, mark, markBest, showInstead, spokenNeed } from "../board.js";
import { indexOf, isSame, nameOf } from "../cells.js";
import { orderOf, reach, sumAt, trials } from "../library.js";
import { remembering } from "../model.js";
import { showNeed, tellSum, tellWhyNoNeeds } from "../words.js";

/** @import {Cell} from "../cells.js" */
/** @import {Solution, Trial} from "../library.js" */
/** @import {Solved} from "../model.js" */
/** @import {Words} from "../words.js" */

/**
 * @typedef {object} Method
 * @property {number} count of steps
 * @property {(done: number) => import("./mode.js").View} show
 * @property {(cell: Cell) => number} turnOf the step, from 0, that deals with a cell; or -1
 */

const MOST_SLOTS_QUOTED = 12;

/** @param {Solved} scene */
export function whyNotTextbook({ solution }) {
    if (!solution.isToward)
        return "This is for moves toward the goal. Change “Moves”, under Rules, or pick another example.";
    return solution.whyNoNeeds ? tellWhyNoNeeds(solution) : "";
}

/** @param {Solution} solution */
export const formulaOf = ({ least }) => `need = max(${least}, least need of the next cells − this cell)`;

/** Of a long line, the part round one slot. @param {string[]} slots @param {number} focus */
function quote(slots, focus) {
    const first = Math.max(0, Math.min(focus - MOST_SLOTS_QUOTED / 2, slots.length - MOST_SLOTS_QUOTED));
    const end = first + MOST_SLOTS_QUOTED;
    return [...(first ? ["…"] : []), ...slots.slice(first, end), ...(end < slots.length ? ["…"] : [])].join(", ");
}

/** The table keeps every need, and the rolling line only the latest in each slot. @param {Solved} scene @param {boolean} isRolling @returns {Method} */
function filling(scene, isRolling) {
    const { map, solution } = scene;
    const { count, line, cellAt, turnOf, slots } = orderOf(map, isRolling);
    const needAt = (/** @type {number} */ turn) =>
        turn < 0 ? "·" : showNeed(solution.needs[indexOf(map, cellAt(turn))]);
    const whyColumn = " This map is wider than it is tall, so a column takes less memory than a row.";
    const opening = isRolling
        ? `A need rests only on the cell beside it and on the ${line} before. So one ${line} is enough, if each need overwrites the one that it has just used.${line === "column" ? whyColumn : ""}`
        : "A cell’s need is the least health on arriving there. It rests on the cells after it, so the table fills backward from the goal.";

    /** @param {number} done */
    const show = (done) => {
        const cursor = cellAt(Math.max(done - 1, 0));
        const held = isRolling ? slots(done) : [];
        const slot = done ? held.indexOf(done - 1) : -1;
        const replaced = slot < 0 ? -1 : slots(done - 1)[slot];
        const sources = done && sumAt(cursor).reason !== "wall" ? sumAt(cursor).ways : [];
        const board = boardOf(scene, cursor, (cell, look, need) => {
            const turn = turnOf(cell);
            const isKept = turn >= 0 && turn < done && (!isRolling || held.includes(turn));
            const isReplaced = turn >= 0 && turn === replaced;
            showInstead(look, isKept || isReplaced ? need : undefined);
            if (isKept) mark(look, "filled", spokenNeed(need));
            if (isReplaced) mark(look, "replaced", "just overwritten");
            if (done === count && !isRolling) markBest(look, cell, scene);
            else if (sources.some((way) => isSame(way.cell, cell))) look.classes.push("source");
        });
        /** @type {Words} */
        const words = done ? tellSum(cursor) : [formulaOf(solution), opening];
        if (done === 1 && line === "column") words[1] += whyColumn;
        if (replaced >= 0) words[1] += ` It overwrites the ${needAt(replaced)} of ${nameOf(cellAt(replaced))}.`;
        if (done === count && solution.health >= 0n) words[1] += " This is the start, so that is the answer.";
        const trail = isRolling ? `${line} = [${quote(held.map(needAt), slot)}]` : "";
        return { board, words, trail, picture: { showNeed: true } };
    };
    return { count, turnOf, show };
}

/** @param {Trial} trial @returns {Words} */
function tellTrial({ health, getsThrough, furthest, low, high }) {
    const failure = furthest ? `he gets no further than ${nameOf(furthest)}` : "he dies on the first cell";
    let range = `So the answer lies from ${low} to ${high}: try the middle.`;
    if (high < 0n) range = `So he needs at least ${low}: try about twice as much.`;
    if (high === low) range = `So the answer is ${low}.`;
    return [`With ${health} ${getsThrough ? "he gets through" : failure}`, range];
}

/** @param {Solved} scene @returns {Method} */
function bisecting(scene) {
    const tried = trials();
    const opening = tried.length
        ? "Whether one health is enough takes a single pass from the start. Double it until he gets through, and then halve the range."
        : "No health gets through, so there is nothing to search for.";

    /** @param {number} done */
    const show = (done) => {
        const trial = done ? tried[done - 1] : undefined;
        const healths = trial && reach(trial.health);
        const board = boardOf(scene, trial?.furthest ?? scene.solution.start, (cell, look) => {
            const health = healths?.[indexOf(scene.map, cell)] ?? -1n;
            showInstead(look, health < 0n ? undefined : health);
            if (health >= 0n) mark(look, "filled", `health ${health}`);
        });
        const outcomes = tried
            .slice(0, done)
            .map(({ health, getsThrough }) => `${health}\u00A0${getsThrough ? "✓" : "✗"}`);
        /** @type {Words} */
        const words = trial ? tellTrial(trial) : ["health = most health after the cells before + this cell", opening];
        return { board, words, trail: `tried = [${quote(outcomes, done)}]` };
    };
    return { count: tried.length, turnOf: () => -1, show };
}

const methodOnce = remembering(
    (
        /** @type {Solved["map"]} */ map,
        /** @type {Solution} */ solution,
        /** @type {string} */ name,
        /** @type {Solved["kind"]} */ kind,
    ) => {
        const scene = { maps: [map], index: 0, map, solution, kind };
        return name === "bisect" ? bisecting(scene) : filling(scene, name === "rolling");
    },
);

/** @param {Solved} scene @param {string} name */
export const methodOf = (scene, name) => methodOnce(scene.map, scene.solution, name, scene.kind);
