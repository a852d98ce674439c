// Leading the knight along a route of one's own, the best or the richest.
import { boardOf, markRoute } from "../board.js";
import { cellAt, indexOf, isBetween, isSame, nameOf, WALL } from "../cells.js";
import { enable, find } from "../dom.js";
import { reveal } from "../grid.js";
import { follow, lead, readCell, richestRoute, totalOf } from "../library.js";
import { remembering } from "../model.js";
import { change, state } from "../store.js";
import { orRefusal, Refusal } from "../wasm.js";
import { show } from "../words.js";
import { complain } from "./mode.js";

/** @import {Cell} from "../cells.js" */
/** @import {Attempt, Solution} from "../library.js" */
/** @import {Solved} from "../model.js" */
/** @import {Words} from "../words.js" */

const attemptOnce = remembering(
    (/** @type {Solution} */ solution, /** @type {string} */ route, /** @type {string} */ health) => {
        const [typed, lowest] = [health ? readCell(health) : undefined, solution.least ? 1n : 0n];
        if (health && (typed === undefined || typed < lowest)) {
            return new Refusal(`“Start with” takes a whole number from ${lowest} to 2^63 − 1.`);
        }
        return orRefusal(() => follow(route, typed ?? solution.health));
    },
);

/** @param {Solved} scene */
const attemptOf = ({ solution }) => attemptOnce(solution, state.route, state.health.trim());

const richestOf = remembering((/** @type {Solution} */ solution) =>
    solution.isToward && solution.goals.length === 1 ? orRefusal(richestRoute) : undefined,
);

/** @param {Solution} solution @param {Attempt} attempt */
function tellRichness(solution, { route, isWhole, needs }) {
    if (!isWhole || !solution.best || route.moves !== richestOf(solution)) return "";
    const [total, best] = [route.moves, solution.best.moves].map((moves) => show(totalOf(moves)));
    const sum = ` It is the richest route: its cells add up to ${total}`;
    if (needs === solution.health) return `${sum}. Here the richest is as good as any, which is not always so.`;
    const lesson =
        "What counts is how low health sinks on the way, not where it ends: a gain cannot undo a loss that has killed him.";
    return `${sum}, and the best route’s to ${best}. ${lesson}`;
}

/** @param {Solved} scene @param {Attempt} attempt @returns {Words} */
function tellAttempt({ map, solution }, attempt) {
    const { route, isWhole, health, healths, death, needs, obstacle } = attempt;
    const last = isWhole ? "the goal" : nameOf(cellAt(map, route.path[route.path.length - 1]));
    const isCapped = state.health.trim() && health !== readCell(state.health);
    const starting = `Starting with ${health}${isCapped ? " (the cap)" : ""}`;
    let fate = death ? `He cannot get past ${nameOf(death)}` : `At ${last}`;
    if (health >= 0n)
        fate = `${starting}, he ${death ? `dies at ${nameOf(death)}` : `has ${healths.at(-1)} at ${last}`}`;

    if (needs === undefined) return [fate, solution.health < 0n ? "" : `The best route needs ${solution.health}.`];
    const cost = obstacle === "walls" ? "runs into a wall" : obstacle ? "needs more than the cap" : `needs ${needs}`;
    let rest = `${isWhole ? "This route" : "So far this route"} ${cost}`;
    if (isWhole && !obstacle && needs === solution.health) rest += ", which no route beats";
    else if (solution.health >= 0n) rest += `; the best needs ${solution.health}`;
    return [fate, `${rest}.${tellRichness(solution, attempt)}`];
}

/** The moves so far and their cells. A faulty route counts as none. @param {Solved} scene */
function tracedOf(scene) {
    const attempt = attemptOf(scene);
    if (attempt instanceof Refusal) return { moves: "", cells: [scene.solution.start], isWhole: false };
    const { moves, path } = attempt.route;
    return { moves, cells: path.map((index) => cellAt(scene.map, index)), isWhole: attempt.isWhole };
}

/** @type {import("./mode.js").Mode<Solved>} */
export const tracing = {
    show(scene) {
        const { map, solution } = scene;
        const attempt = attemptOf(scene);
        find("health", HTMLInputElement).placeholder = solution.health < 0n ? "" : String(solution.health);
        enable("trace-best", solution.best);
        enable("trace-richest", solution.isToward && solution.goals.length === 1);
        enable("jump-death", !(attempt instanceof Refusal) && attempt.death);
        if (attempt instanceof Refusal)
            return { board: boardOf(scene, solution.start), words: ["", ""], error: attempt.message };

        const { route, health, healths, death, isWhole } = attempt;
        const board = boardOf(scene, cellAt(map, route.path[route.path.length - 1]), (cell, look) => {
            const step = markRoute(look, indexOf(map, cell), route, "own");
            const left = isSame(cell, death) ? healths.at(-1) : healths[step ?? -1];
            if (left !== undefined && health >= 0n && map.cells[indexOf(map, cell)] !== WALL) {
                look.aside = `♥\uFE0E${show(left)}`;
                look.label += `, health ${left}`;
            }
            if (!isSame(cell, death)) return;
            look.classes.push("death");
            look.tag = "dies";
        });
        const picture = { route: isWhole ? route.moves : "", health: state.health.trim() ? health : undefined };
        return { board, words: tellAttempt(scene, attempt), picture };
    },
    /** Toward the goal, it keeps as much of the route as can still lead to the cell. */
    choose(scene, cell) {
        const { start, goals, isToward } = scene.solution;
        const { moves, cells, isWhole } = tracedOf(scene);
        if (scene.map.cells[indexOf(scene.map, cell)] === WALL) return complain(`${nameOf(cell)} is a wall.`);
        if (isToward && !goals.some((goal) => isBetween(start, cell, goal)))
            return complain("He only moves toward the goal.");
        if (!isToward && isWhole) return complain("He is at the goal. Take a move back, or clear the route.");
        const kept = isToward ? cells.filter((step) => isBetween(start, step, cell)) : cells;
        const way = lead(kept[kept.length - 1], cell);
        if (way === undefined)
            return complain(`Walls keep him from getting to ${nameOf(cell)} from ${nameOf(kept[kept.length - 1])}.`);
        change({ route: moves.slice(0, kept.length - 1) + way });
    },
    actions(scene) {
        const clear = () => change({ route: "" });
        const back = () => change({ route: tracedOf(scene).moves.slice(0, -1) });
        const revealDeath = () => {
            const attempt = attemptOf(scene);
            if (!(attempt instanceof Refusal) && attempt.death) reveal(attempt.death);
        };
        return {
            Home: clear,
            Backspace: back,
            "#trace-clear": clear,
            "#trace-back": back,
            "#trace-best": () => change({ route: scene.solution.best?.moves ?? "" }),
            "#jump-death": revealDeath,
            "#trace-richest"() {
                const route = richestOf(scene.solution);
                if (typeof route !== "string") return complain(route?.message ?? "Walls close every route.");
                change({ route });
                revealDeath();
            },
        };
    },
};
