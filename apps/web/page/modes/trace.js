// Leading the knight along a route of one's own, the best or the richest.
import { boardOf, markRoute } from "../board.js";
import { cellAt, indexOf, isBetween, isSame, nameOf, WALL } from "../cells.js";
import { enable, find } from "../dom.js";
import { reveal } from "../grid.js";
import { firstMoves, follow, lead, readCell, richestRoute } from "../library.js";
import { remembering } from "../model.js";
import { change, state } from "../store.js";
import { orRefusal, Refusal } from "../wasm.js";
import { show } from "../words.js";
import { complain } from "./mode.js";

/** @import {Cell} from "../cells.js" */
/** @import {Attempt, Solution} from "../library.js" */
/** @import {Solved} from "../model.js" */
/** @import {Words} from "../words.js" */

/** The health under “Start with”. If that is empty or refused, he starts with the answer. @param {Solution} solution */
function startingOf(solution) {
    const [typed, lowest] = [state.health.trim() ? readCell(state.health) : undefined, solution.least ? 1n : 0n];
    if (typed !== undefined && typed >= lowest) return { typed };
    return {
        error:
            state.health.trim() && `“Start with” takes a whole number from ${lowest} to 2^63 − 1, so it is not used.`,
    };
}

const attemptOnce = remembering(
    (/** @type {Solution} */ solution, /** @type {string} */ route, /** @type {bigint | undefined} */ typed) =>
        orRefusal(() => follow(route, typed ?? solution.health)),
);

/** @param {Solved} scene */
const attemptOf = ({ solution }) => attemptOnce(solution, state.route, startingOf(solution).typed);

const richestOf = remembering((/** @type {Solution} */ solution) =>
    solution.isToward && solution.goals.length === 1 ? orRefusal(richestRoute) : {},
);

/** @param {Solution} solution @param {Attempt} attempt @returns {Words} */
function tellAttempt(solution, { route, isWhole, health, fate }) {
    const { typed = health } = startingOf(solution);
    const richest = isWhole ? richestOf(solution) : {};
    const lesson = !(richest instanceof Refusal) && richest.moves === route.moves ? richest.words : "";
    return [`Your route ${fate}.`, `${typed > health ? "He cannot start with more than the cap. " : ""}${lesson}`];
}

/** The moves so far and their cells. A faulty route counts as none. @param {Solved} scene */
function tracedOf(scene) {
    const attempt = attemptOf(scene);
    if (attempt instanceof Refusal)
        return { route: { moves: "", path: [] }, cells: [scene.solution.start], isWhole: false };
    return { ...attempt, cells: attempt.route.path.map((index) => cellAt(scene.map, index)) };
}

/** @type {import("./mode.js").Mode<Solved>} */
export const tracing = {
    show(scene) {
        const { map, solution } = scene;
        const attempt = attemptOf(scene);
        find("health", HTMLInputElement).placeholder = solution.health < 0n ? "" : String(solution.health);
        enable("trace-best", solution.best);
        enable("trace-richest", solution.best && solution.isToward && solution.goals.length === 1);
        enable("jump-death", !(attempt instanceof Refusal) && attempt.death);
        if (attempt instanceof Refusal)
            return { board: boardOf(scene, solution.start), words: ["", ""], error: attempt.message, picture: null };

        const { route, health, healths, death } = attempt;
        const board = boardOf(scene, cellAt(map, route.path[route.path.length - 1]), (cell, look) => {
            const step = markRoute(look, map, cell, route, "own");
            const left = isSame(cell, death) ? healths.at(-1) : healths[step ?? -1];
            if (left !== undefined && health >= 0n && map.cells[indexOf(map, cell)] !== WALL) {
                look.aside = `♥\uFE0E${show(left)}`;
                look.label += `, health ${left}`;
            }
            if (!isSame(cell, death)) return;
            look.classes.push("death");
            look.tag = "dies";
        });
        const { typed, error } = startingOf(solution);
        return { board, words: tellAttempt(solution, attempt), error, picture: { route: route.moves, health: typed } };
    },
    /** Toward the goal, it keeps as much of the route as can still lead to the cell. */
    choose(scene, cell) {
        const { start, goals, isToward } = scene.solution;
        const { route, cells, isWhole } = tracedOf(scene);
        if (scene.map.cells[indexOf(scene.map, cell)] === WALL) return complain(`${nameOf(cell)} is a wall.`);
        if (isToward && !goals.some((goal) => isBetween(start, cell, goal)))
            return complain("He only moves toward the goal.");
        if (!isToward && isWhole) return complain("He is at the goal. Take a move back, or clear the route.");
        const kept = isToward ? cells.filter((step) => isBetween(start, step, cell)) : cells;
        const way = lead(kept[kept.length - 1], cell);
        if (way === undefined)
            return complain(`Walls keep him from getting to ${nameOf(cell)} from ${nameOf(kept[kept.length - 1])}.`);
        change({ route: firstMoves(route, kept.length - 1) + way });
    },
    actions(scene) {
        const clear = () => change({ route: "" });
        const back = () => change({ route: firstMoves(tracedOf(scene).route, -1) });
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
                const richest = richestOf(scene.solution);
                if (richest instanceof Refusal) return complain(richest.message);
                change({ route: richest.moves ?? "" });
                revealDeath();
            },
        };
    },
};
